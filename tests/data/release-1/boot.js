// Starts the WebAssembly, and says so on the page if that fails.

const { js, wasm, offline } = document.getElementById("boot")?.dataset ?? {};
/** @type {Promise<typeof import("./offline.js")> | undefined} */
let keeper;
let wasOff = false;

// The game sets data-memory on the root. The code for the offline copy is fetched only if there is one, or is to be.
new MutationObserver(() => {
  const { memory } = document.documentElement.dataset;
  const isWanted = memory !== "off";
  // Only the player who has just asked for the copy hears that it failed.
  const isNews = isWanted && wasOff;
  const failed = () => void (isNews && dispatchEvent(new Event("nooffline")));
  wasOff = !isWanted;
  if (!offline || !navigator.serviceWorker) return failed();
  if (!isWanted && !keeper && !navigator.serviceWorker.controller) return;
  keeper ??= import(offline);
  keeper.then((module) => module.keepOffline(isWanted, memory === "between-games", failed)).catch(failed);
}).observe(document.documentElement, { attributeFilter: ["data-memory"] });

/** @returns {Promise<void>} */
async function start() {
  /** @type {{ default: (options: { module_or_path: string | undefined }) => Promise<unknown> }} */
  const bindings = await import(String(js));
  await bindings.default({ module_or_path: wasm });
}

start().catch((/** @type {unknown} */ error) => {
  console.error(error);
  const failure = document.getElementById("failure");
  if (failure && !failure.textContent) {
    failure.textContent =
      typeof WebAssembly === "object"
        ? "The game failed to load. Check the connection, then reload the page."
        : "The game failed to load: it needs WebAssembly, which is missing or switched off in this browser.";
  }
});
