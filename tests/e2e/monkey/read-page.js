// Everything that the actions and checks need to know of the page, read in one call.

export const CELLS = "[role=gridcell]";

/** Waits until the page is at rest, and gives what it shows. */
export function readPage(game) {
  return game.page.evaluate(async (selector) => {
    const find = (part) => document.querySelector(part);
    const giveUpAt = performance.now() + 30_000;
    do {
      await new Promise((resolve) => setTimeout(resolve));
      if (performance.now() > giveUpAt) throw new Error("the page never came to rest");
    } while (!find(selector) || find("[aria-busy]") || !window.isSettled());
    return {
      link: find("#code").textContent,
      faces: [...document.querySelectorAll(selector)].map((cell) => cell.dataset.face),
      width: find("[role=row]").children.length,
      questions: [...document.querySelectorAll(selector)].flatMap((cell, index) =>
        cell.textContent.includes("question mark") ? [index] : [],
      ),
      state: find("[role=grid]").dataset.state,
      minesLeft: Number(find("#mines-left").textContent),
      mode:
        (find(".lesson") && "lesson") ??
        (find(".review") && "review") ??
        (find(".paused") && "paused") ??
        "play",
      hasDialog: Boolean(find("dialog[open]")),
      buttons: [...document.querySelectorAll("button:enabled")].map((it) => it.ariaLabel ?? it.textContent),
      hasSheet: Boolean(find(".raised")),
      remembers: localStorage.length > 0,
      failure: find("#failure").textContent,
    };
  }, CELLS);
}
