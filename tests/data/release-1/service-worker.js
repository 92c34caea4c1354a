// Serves the page from a cache. The build puts RELEASE and FILES before this text.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `minesweeper:${scope}:`;

/** @returns {Promise<void>} */
async function install() {
  // "no-cache" keeps an older release's page, still in the HTTP cache, out of this one's.
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  const cache = await caches.open(PREFIX + RELEASE);
  await cache.addAll(requests).catch(async (/** @type {unknown} */ error) => {
    await caches.delete(PREFIX + RELEASE);
    throw error;
  });
}

/** The release before stays, for a page that began a game just as this one took over. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Another tab may be in the middle of a game. */
async function takeOverIfAlone() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter((page) => page.url.startsWith(scope)).length <= 1) await worker.skipWaiting();
}

/**
 * @param {Request} request
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function respond(request, path) {
  // Each release's files have a folder of their own, so any cache may answer for those.
  const where = path.startsWith("app-") ? {} : { cacheName: PREFIX + RELEASE };
  const cached = await caches.match(path === "index.html" ? scope : scope + path, where);
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  event.respondWith(respond(request, request.url.slice(scope.length).replace(/[?#].*/, "")));
});
