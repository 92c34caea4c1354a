// The page's storage, from outside the game.

/** Runs in the page: writes `put`, a list of keys and texts, into one store, and gives what the store holds. */
export function inDatabase({ store, put = [], limit }) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("minesweeper:journal");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(store, "readwrite");
      for (const [key, text] of put) transaction.objectStore(store).put(text, key);
      const all = transaction.objectStore(store).getAll(null, limit);
      transaction.oncomplete = () => resolve(all.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  });
}

/** An export of the first release, as the three keys that it kept in `localStorage`. */
export function releaseOneKeys(file) {
  const seal = (names) => {
    const lines = file.split("\n").filter((line) => names.includes(line.split(" ")[0]));
    const hash = [...Buffer.from(lines.join(""))].reduce(
      (hash, byte) => Math.imul(hash ^ byte, 0x01000193),
      0x811c9dc5,
    );
    return `minesweeper 1 ${((hash >>> 24) ^ hash) & 0xffffff}\n${lines.join("\n")}\n`;
  };
  return {
    "minesweeper:settings": seal(["settings"]),
    "minesweeper:play": seal(["game", "last", "abandoned"]),
    "minesweeper:history": seal(["changes", "level", "best"]),
  };
}
