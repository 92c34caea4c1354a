// The offline copy: making it, trusting it, mending it and updating it.

import { BEGINNER, expect, Game } from "./game.js";
import { cut, fallbackPage, NOT_FOUND, test } from "./host.js";

const expectCopy = (game, status) =>
  expect(game.page.locator("html")).toHaveAttribute("data-offline", status);

async function makeCopy(game, host) {
  await game.load(host.address);
  await game.remember();
  await expectCopy(game, "ready");
}

async function switchOff(game) {
  await game.press("Settings");
  await game.switch("Remember on this device").click();
  await game.press("Remove and switch off");
  await game.keys("Escape");
  await expect.poll(() => game.page.evaluate(() => caches.keys())).toEqual([]);
}

/** Stops the host and empties the browser's own cache, so that only the offline copy can answer. */
async function expectPlayableOffline(game, host, address = host.address) {
  host.stop();
  const session = await game.page.context().newCDPSession(game.page);
  await session.send("Network.clearBrowserCache");
  await game.load(`${address}#${BEGINNER}`);
  await game.expectFace(4, 4, "0");
  await expectCopy(game, "ready");
}

/** Has the browser fetch the host's new release, which then waits. */
async function fetchRelease({ page }) {
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const waiting = async () => (await navigator.serviceWorker.ready).waiting?.state;
  await expect.poll(() => page.evaluate(waiting)).toBe("installed");
}

test("with the server gone, shared links, hints, the daily and files still work", async ({ game, host }) => {
  await makeCopy(game, host);
  await expectPlayableOffline(game, host, `${host.address}?utm_source=chat`);
  await game.press("Hint");
  await expect(game.page.locator("[data-badge]").first()).toBeVisible();
  await game.press("Daily");
  await expect(game.announcer).toContainText("Daily");
  await game.dropFile(Buffer.of(5, 5, 0, 1, 0, 0));
  await game.expectState("won");
});

test("the page can be installed", async ({ game, page, context, host }) => {
  await makeCopy(game, host);
  const session = await context.newCDPSession(page);
  const { url, errors } = await session.send("Page.getAppManifest");
  expect({ url, errors }).toEqual({ url: `${host.address}app.webmanifest`, errors: [] });
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // Every test profile is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("Remember off and on again makes a new copy, and each change is told", async ({ game, page, host }) => {
  await game.load(host.address);
  await page.evaluate(() => {
    window.changes = [];
    addEventListener("offlinechange", () => changes.push(document.documentElement.dataset.offline));
  });
  await game.remember();
  await expectCopy(game, "ready");
  await switchOff(game);
  await game.remember();
  await expect.poll(() => page.evaluate(() => changes)).toEqual(["ready", undefined, "ready"]);
  await expectPlayableOffline(game, host);
});

for (const [from, to] of [
  ["", "index.html"],
  ["index.html", ""],
]) {
  test(`the copy works where the host redirects /${from} to /${to}`, async ({ game, host }) => {
    host.interfere = (name) => name === from && { status: 302, headers: { Location: `./${to}` }, body: "" };
    await makeCopy(game, host);
    await expectPlayableOffline(game, host);
    await expectPlayableOffline(game, host, `${host.address}index.html`);
  });
}

const stalePage = ({ body }) => ({ body: String(body).replaceAll(/app-\w+/g, "app-000000000000") });

for (const [fault, file, spoil] of [
  ["a cut wasm", "minesweeper_bg.wasm", cut],
  ["its fallback page", "minesweeper.js", fallbackPage],
  ["a stale page", "index.html", stalePage],
]) {
  /** Switches Remember on while the host spoils the file that many times. */
  const rememberWithFault = async (game, host, times) => {
    await game.load(host.address);
    let spoilt = 0;
    host.interfere = (name, reply) => name.endsWith(file) && spoilt++ < times && spoil(reply);
    await game.remember();
    await expect.poll(() => spoilt).toBeGreaterThan(0);
  };

  test(`the copy is sound where the host serves ${fault} once`, async ({ game, host }) => {
    await rememberWithFault(game, host, 1);
    await expectCopy(game, "ready");
    await expectPlayableOffline(game, host);
  });

  test(`no copy is kept while the host serves ${fault}, and a later visit makes one`, async ({
    game,
    page,
    host,
  }) => {
    await rememberWithFault(game, host, Infinity);
    await expectCopy(game, "failed");
    expect(await page.evaluate(() => caches.keys())).toEqual([]);
    host.interfere = () => {};
    await game.reload();
    await expectCopy(game, "ready");
    await expectPlayableOffline(game, host);
  });
}

test("a copy that the browser has cleared is made again", async ({ game, page, host }) => {
  await makeCopy(game, host);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await game.reload();
  await expectCopy(game, "ready");
  await expectPlayableOffline(game, host);
});

test("a damaged file of the copy is not used, and is mended", async ({ game, page, host }) => {
  await makeCopy(game, host);
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.put(document.getElementById("boot").dataset.wasm, new Response("damaged"));
  });
  await game.reload();
  await expectCopy(game, "ready");
  await expectPlayableOffline(game, host);
});

test("a copy that fails to start is kept while the host is away, and else made again", async ({
  game,
  page,
  host,
}) => {
  await makeCopy(game, host);
  await page.addInitScript(() => {
    if (location.search) WebAssembly.instantiateStreaming = () => Promise.reject(new Error("cannot start"));
  });
  const failToStart = async () => {
    await page.goto(`${host.address}?fail`);
    await expect(page.locator("#failure")).toContainText("failed to load");
  };
  host.interfere = () => NOT_FOUND;
  // The code is fetched again only once the fate of the copy is settled.
  const settled = page.waitForResponse(
    (reply) => reply.url().endsWith("minesweeper.js") && reply.request().resourceType() === "fetch",
  );
  await failToStart();
  await settled;
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);

  host.interfere = () => {};
  await failToStart();
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([]);
  await game.load(host.address);
  await expectCopy(game, "ready");
  game.errors.length = 0;
  await expectPlayableOffline(game, host);
});

for (const missing of ["icon-512.png", "offline.js", "service-worker.js"]) {
  test(`without ${missing}, only the player who asks for the copy is told`, async ({ game, page, host }) => {
    host.interfere = (name) => name.endsWith(missing) && NOT_FOUND;
    await page.addInitScript(() => {
      window.told = 0;
      addEventListener("nooffline", () => window.told++);
    });
    await game.load(host.address);
    await game.remember();
    await expectCopy(game, "failed");
    expect(await page.evaluate(() => window.told)).toBe(1);
    await game.reload();
    await expectCopy(game, "failed");
    expect(await page.evaluate(() => window.told)).toBe(0);
    game.errors.length = 0;
  });
}

test("a copy that failed is made when the connection comes back", async ({ game, context, host }) => {
  host.interfere = (name) => name === "icon-512.png" && NOT_FOUND;
  await game.load(host.address);
  await game.remember();
  await expectCopy(game, "failed");
  host.interfere = () => {};
  await context.setOffline(true);
  await context.setOffline(false);
  await expectCopy(game, "ready");
  game.errors.length = 0;
});

test.describe("a new release", () => {
  test.beforeEach(({ game, host }) => makeCopy(game, host));

  test("takes over between games, never during one", async ({ game, page, host }) => {
    await game.press("Sample");
    await game.cell(3, 1).click();
    host.release();
    await fetchRelease(game);
    await game.winQuickly();
    await expect(page).toHaveTitle("Minesweeper");
    await game.press("New game");
    await expect(page).toHaveTitle("New Minesweeper");
    await game.press("Last game");
    await game.expectState("won");
  });

  test("comes with a reload once the game is over", async ({ game, page, host }) => {
    await game.press("Sample");
    await game.cell(3, 1).click();
    host.release();
    await fetchRelease(game);
    await game.reload();
    await game.winQuickly();
    await expect(page).toHaveTitle("Minesweeper");
    await page.reload();
    await expect(page).toHaveTitle("New Minesweeper");
    await game.expectState("won");
  });

  test("waits for a game in another tab", async ({ game, page, context, host }) => {
    const other = await new Game(await context.newPage()).load(`${host.address}#${BEGINNER}`);
    await other.cell(3, 1).click();
    host.release();
    await fetchRelease(game);
    await other.winQuickly();
    await expect(page).toHaveTitle("Minesweeper");
    await other.page.close();
    await game.press("Sample", "New game");
    await expect(page).toHaveTitle("New Minesweeper");
  });
});

test("an offline copy of release 1 updates to this release", async ({ game, page, host }) => {
  host.releaseOne();
  await game.load(host.address);
  await game.remember();
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  await expect(page).toHaveTitle("Old Minesweeper");
  host.release();
  await page.evaluate(() => navigator.serviceWorker.ready.then((registration) => void registration.update()));
  await expect(page).toHaveTitle("New Minesweeper");
  await expectCopy(game, "ready");
  await expectPlayableOffline(game, host);
});
