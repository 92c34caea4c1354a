// The page's side of the service worker, which exists only while "Remember on this device" is on.

const scope = new URL(".", location.href).href;
const script = `${scope}service-worker.js`;
/** @type {HTMLLinkElement[]} */
let links = [];
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let isBetweenGames = false;
let isOutdated = false;
/** Installing and removing take turns. */
let queue = Promise.resolve();

/** @type {boolean | undefined} */
let wasWanted;

/**
 * @param {boolean} isWanted
 * @param {boolean} mayReload
 * @param {() => void} failed
 */
export function keepOffline(isWanted, mayReload, failed) {
  isBetweenGames = mayReload;
  update();
  if (isWanted === wasWanted) return;
  wasWanted = isWanted;
  for (const link of links) link.remove();
  const heads = isWanted ? { manifest: "app.webmanifest", "apple-touch-icon": "icon-192.png" } : {};
  links = Object.entries(heads).map(([rel, href]) =>
    Object.assign(document.createElement("link"), { rel, href }),
  );
  document.head.append(...links);
  // Offline or with storage blocked these fail, and the game goes on without them.
  queue = queue.then(() => (isWanted ? install : remove)(navigator.serviceWorker)).catch(failed);
}

/** @returns {void} */
function update() {
  if (!isBetweenGames) return;
  if (!isOutdated) {
    registration?.waiting?.postMessage("take over");
  } else if (navigator.serviceWorker.controller?.state === "activated") {
    // A reload waits for the worker to activate, and no game may begin once it has been asked for.
    document.body.inert = true;
    location.reload();
  }
}

/** @param {ServiceWorkerContainer} container */
async function install(container) {
  const ours = await container.register(script);
  let controller = container.controller;
  container.oncontrollerchange = () => {
    isOutdated ||= controller?.scriptURL === script;
    controller = container.controller;
    controller?.addEventListener("statechange", update);
    update();
  };
  ours.onupdatefound = () => ours.installing?.addEventListener("statechange", update);
  ours.installing?.addEventListener("statechange", update);
  registration = ours;
  update();
  const first = ours.active ? null : ours.installing;
  if (first) await new Promise((done) => first.addEventListener("statechange", done));
  if (first?.state === "redundant") throw new Error("a file could not be cached");
}

/** @param {ServiceWorkerContainer} container */
async function remove(container) {
  registration = undefined;
  const found = await container.getRegistration(scope);
  if ((found?.installing ?? found?.waiting ?? found?.active)?.scriptURL !== script) return;
  // A worker that is still installing would put its cache back.
  const filling = found?.installing;
  if (filling) await new Promise((done) => filling.addEventListener("statechange", done));
  await found?.unregister();
  const names = (await caches.keys()).filter((name) => name.startsWith(`minesweeper:${scope}:`));
  await Promise.all(names.map((name) => caches.delete(name)));
}
