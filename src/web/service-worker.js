// Serves the page from a cache, and only files that are the build's own. The build puts RELEASE and HASHES first.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `minesweeper:${scope}:`;
const CACHE = PREFIX + RELEASE;

/**
 * Gives the response back only if it holds the build's file.
 * @param {string} path
 * @param {Promise<Response | undefined>} pending
 * @returns {Promise<Response | undefined>}
 */
async function verified(path, pending) {
  try {
    const response = await pending;
    if (!response?.ok) return;
    const bytes = await response.arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    if (btoa(String.fromCharCode(...digest)) !== HASHES[path]) return;
    // A new response, since one that was redirected cannot answer a navigation.
    return new Response(bytes, { headers: response.headers });
  } catch {
    // A broken connection or cache gives no file, as a wrong hash does.
    return;
  }
}

/** @param {string} path */
function fromCache(path) {
  return verified(path, caches.match(scope + path, { cacheName: CACHE }));
}

/** @param {string} path */
async function fromHost(path) {
  // A bad reply must not stay in the browser's own cache, where the next visit would find it.
  const ask = (query = "") => verified(path, fetch(scope + path + query, { cache: "no-store" }));
  // The query gets past a CDN that holds an old file.
  return (await ask()) ?? ask(`?fresh=${Date.now()}`);
}

/**
 * The language that a file is part of, if any.
 * @param {string} path
 */
function languageOf(path) {
  return path.match(/\/locales\/([^/]+)\//)?.[1];
}

/** The languages that this release or the one before it has kept. */
async function keptLanguages() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return requests.flat().map(({ url }) => languageOf(url.slice(scope.length)));
}

/**
 * Fetches each file that is missing or damaged. It throws if one cannot be had.
 * @param {(string | undefined)[]} languages Those to keep. English is part of the page.
 */
async function fillCache(languages) {
  const isKept = (/** @type {string | undefined} */ language) =>
    !language || (language !== "en" && languages.includes(language));
  const cache = await caches.open(CACHE);
  const fill = async (/** @type {string} */ path) => {
    if (await fromCache(path)) return;
    const response = await fromHost(path);
    if (!response) throw new Error(`the host did not give this release's ${path}`);
    await cache.put(scope + path, response);
  };
  await Promise.all(
    Object.keys(HASHES)
      .filter((path) => isKept(languageOf(path)))
      .map(fill),
  );
}

async function install() {
  try {
    await fillCache(await keptLanguages());
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/** The release before stays, for a page that began a game just as this one took over. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Mends the copy, and tells the page that asked whether it is whole.
 * @param {ExtendableMessageEvent["source"]} page
 * @param {string} language The page's own.
 */
async function check(page, language) {
  try {
    await fillCache([language]);
    // A page that was loaded past the worker, as by a hard reload, has no controller yet.
    await worker.clients.claim();
    page?.postMessage({ release: RELEASE, isWhole: true });
  } catch {
    page?.postMessage({ release: RELEASE, isWhole: false });
  }
}

/** Another tab may be in the middle of a game. */
async function takeOverIfAlone() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter((page) => page.url.startsWith(scope)).length <= 1) await worker.skipWaiting();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const path = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  if (Object.hasOwn(HASHES, path)) return (await fromCache(path)) ?? fetch(request);
  // A page of the release before finds its own folder in that release's cache.
  const older = path.startsWith("app-") ? await caches.match(scope + path) : undefined;
  return older ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data?.check) event.waitUntil(check(event.source, event.data.check));
  // Pages of every release send these words.
  if (event.data === "take over") event.waitUntil(takeOverIfAlone());
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(respond(request));
});
