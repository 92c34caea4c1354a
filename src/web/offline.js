// The page's side of the service worker, which exists only while "Remember on this device" is on.

/** @typedef {"ready" | "failed" | undefined} Status */
/** @typedef {{ release: string, isWhole: boolean }} Report The worker's answer to a check. */

const container = navigator.serviceWorker;
const scope = new URL(".", location.href).href;
const script = `${scope}service-worker.js`;
const manifest = Object.assign(document.createElement("link"), { rel: "manifest", href: "app.webmanifest" });

/** @type {boolean | undefined} */
let isWanted;
let isBetweenGames = false;
/** Whether a reload would bring another release than this page's. */
let isOutdated = false;
/** @type {(status: Status) => void} */
let showStatus = () => {};
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** Installing and removing take turns. */
let queue = Promise.resolve();

/**
 * @param {boolean} wanted Whether there should be an offline copy.
 * @param {boolean} mayReload Whether a reload now would interrupt nothing.
 * @param {(status: Status) => void} onStatus
 */
export function keepCopy(wanted, mayReload, onStatus) {
  const isChange = wanted !== isWanted;
  [isWanted, isBetweenGames, showStatus] = [wanted, mayReload, onStatus];
  if (isChange) installOrRemove();
  moveToNewRelease();
}

/** Removes a copy that failed to start, so that the next visit makes another. It needs the host for that. */
export async function discardCopy() {
  const response = await fetch(script, { cache: "no-store" });
  if (response.ok) await remove();
}

function installOrRemove() {
  if (isWanted) document.head.append(manifest);
  else manifest.remove();
  // Offline or with storage blocked these fail, and the game goes on without them.
  queue = queue.then(isWanted ? install : remove).catch(() => void (isWanted && showStatus("failed")));
}

async function install() {
  const ours = await container.register(script);
  registration = ours;
  ours.onupdatefound = () => ours.installing?.addEventListener("statechange", moveToNewRelease);
  ours.installing?.addEventListener("statechange", moveToNewRelease);
  moveToNewRelease();
  // A worker that is already active does not install again, whatever became of its files.
  if (ours.active) {
    // Registering looks for no update, and an installed app may go for weeks without a reload.
    ours.update().catch(() => {});
    return askForCheck();
  }
  if ((await installed(ours)) === "redundant") throw new Error("a file could not be cached");
}

async function remove() {
  registration = undefined;
  isOutdated = false;
  const found = await container.getRegistration(scope);
  if (found && (found.installing ?? found.waiting ?? found.active)?.scriptURL === script) {
    // A worker that is still installing would put its cache back.
    await installed(found);
    await found.unregister();
  }
  const names = (await caches.keys()).filter((name) => name.startsWith(`minesweeper:${scope}:`));
  await Promise.all(names.map((name) => caches.delete(name)));
}

/**
 * Waits for any worker that is installing, and gives the state that it ends in.
 * @param {ServiceWorkerRegistration} registration
 */
async function installed({ installing }) {
  if (installing) await new Promise((done) => installing.addEventListener("statechange", done));
  return installing?.state;
}

function askForCheck() {
  registration?.active?.postMessage({ check: document.documentElement.lang });
}

/** @param {MessageEvent<Report>} event */
function takeReport({ data, source }) {
  if (!(source instanceof ServiceWorker) || source.scriptURL !== script) return;
  // The check may have put back files that were removed meanwhile.
  if (!isWanted) return installOrRemove();
  if (!data.isWhole) return showStatus("failed");
  // A worker that has yet to take control is asked again when it does.
  if (source !== container.controller) return;
  showStatus("ready");
  isOutdated = !import.meta.url.includes(`/app-${data.release}/`);
  moveToNewRelease();
}

function moveToNewRelease() {
  if (!isBetweenGames) return;
  if (!isOutdated) {
    registration?.waiting?.postMessage("take over");
  } else if (container.controller?.state === "activated") {
    // A reload waits for the worker to activate, and no game may begin once it has been asked for.
    document.body.inert = true;
    location.reload();
  }
}

container.addEventListener("message", takeReport);
container.addEventListener("controllerchange", () => {
  container.controller?.addEventListener("statechange", moveToNewRelease);
  askForCheck();
});
// The copy takes in each language as it comes into use.
new MutationObserver(askForCheck).observe(document.documentElement, { attributeFilter: ["lang"] });
// A copy that could not be made, or that the browser has cleared, gets another try.
addEventListener("online", () => isWanted && installOrRemove());
document.addEventListener("visibilitychange", () => isWanted && !document.hidden && installOrRemove());
