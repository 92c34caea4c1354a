// Starts the WebAssembly, says so on the page if that fails, and tells the game of the offline copy.

/** @typedef {import("./offline.js").Status} Status */

const root = document.documentElement;
const failure = document.getElementById("failure");
const { js, wasm, offlineJs } = document.getElementById("boot")?.dataset ?? {};
/** @type {Promise<typeof import("./offline.js")> | undefined} */
let offline;
let offlineFailures = 0;
/** Whether the player has switched Remember on during this visit, and has yet to hear how that went. */
let isAnswerOwed = false;

/** @param {Status} status */
function showStatus(status) {
  if (status !== root.dataset.offline) {
    if (status) root.dataset.offline = status;
    else delete root.dataset.offline;
    dispatchEvent(new Event("offlinechange"));
  }
  if (status === "failed" && isAnswerOwed) dispatchEvent(new Event("nooffline"));
  if (status) isAnswerOwed = false;
}

/** Installs, updates and removes the offline copy, as the game's `data-memory` asks. */
async function followMemory() {
  const isWanted = () => root.dataset.memory !== "off";
  if (!isWanted()) {
    isAnswerOwed = true;
    showStatus(undefined);
    // The code for the offline copy is fetched only if there is a copy, or is to be one.
    if (!offline && !navigator.serviceWorker?.controller) return;
  }
  try {
    if (!offlineJs || !navigator.serviceWorker) throw new Error("no offline copy is possible here");
    // A browser remembers a failed import by its address.
    offline ??= import(offlineFailures ? `${offlineJs}?retry=${offlineFailures}` : offlineJs);
    (await offline).keepCopy(isWanted(), root.dataset.memory === "between-games", showStatus);
  } catch {
    if (isWanted()) showStatus("failed");
    if (!offline) return;
    offline = undefined;
    setTimeout(followMemory, Math.min(1000 * 2 ** offlineFailures++, 30_000));
  }
}

/** The host's service worker names its release, and this page's code is in a folder named by its own. */
async function lookForRelease() {
  try {
    const response = await fetch("service-worker.js", {
      cache: "no-store",
      signal: AbortSignal.timeout(5000),
    });
    const release = (await response.text()).match(/^const RELEASE = "(\w+)"/)?.[1];
    if (release && !js?.includes(`/app-${release}/`)) dispatchEvent(new Event("newrelease"));
  } catch {
    // With no connection there is nothing to tell.
  }
}

async function start() {
  /** @type {{ default: (options: { module_or_path: string | undefined }) => Promise<unknown> }} */
  const bindings = await import(String(js));
  await bindings.default({ module_or_path: wasm });
}

/** Clears the way for the next visit: a cache may hold the very file that failed. */
async function dropCachedFiles() {
  if (offlineJs && navigator.serviceWorker?.controller) await (await import(offlineJs)).discardCopy();
  const refresh = async (/** @type {string} */ url) => (await fetch(url, { cache: "reload" })).blob();
  const scripts = [...document.querySelectorAll("link")].filter(({ rel }) => rel === "modulepreload");
  await Promise.allSettled([String(wasm), ...scripts.map(({ href }) => href)].map(refresh));
}

/** @param {unknown} error */
function showStartFailure(error) {
  console.error(error);
  document.getElementById("loading")?.replaceChildren();
  if (!failure || failure.textContent) return;
  failure.textContent =
    typeof WebAssembly === "object"
      ? "The game failed to load. Check the connection, then reload the page."
      : "The game failed to load: it needs WebAssembly, which is missing or switched off in this browser.";
}

Object.assign(window, { lookForRelease });
// An offline copy looks for its own updates, and takes them by itself.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && offlineJs && !navigator.serviceWorker?.controller) lookForRelease();
});
new MutationObserver(followMemory).observe(root, { attributeFilter: ["data-memory"] });

// guard.js may have found the browser too old.
if (!failure?.textContent) {
  start().catch((/** @type {unknown} */ error) => {
    showStartFailure(error);
    dropCachedFiles().catch(console.warn);
  });
}
