// Each test has its own copy of the site and its own server, so that it can update one and stop the other.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { BEGINNER, test as base, expect, Game } from "./game.js";
import { DIST, SERVER } from "./paths.js";

const test = base.extend({
  site: async ({ game }, use, info) => {
    const folder = info.outputPath("site");
    cpSync(DIST, folder, { recursive: true });
    const server = spawn(SERVER, ["--port", "0", "--under", "/mines/", folder]);
    const ended = once(server, "exit");
    const [address] = String(await once(server.stdout, "data")).match(/http\S+/);
    const edit = (name, from, to) =>
      writeFileSync(`${folder}/${name}`, readFileSync(`${folder}/${name}`, "utf8").replace(from, to));
    const stop = () => server.kill() && ended;
    await game.load(address);
    await game.remember();
    await expect
      .poll(() => game.page.evaluate(() => navigator.serviceWorker.controller?.state))
      .toBe("activated");
    await use({
      address,
      folder,
      stop,
      async release() {
        edit("index.html", "<title>", "<title>New ");
        edit("service-worker.js", 'RELEASE = "', 'RELEASE = "new');
        await game.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
        const waiting = async () => (await navigator.serviceWorker.ready).waiting?.state;
        await expect.poll(() => game.page.evaluate(waiting)).toBe("installed");
      },
    });
    await stop();
  },
});

test("with the server gone, shared links, hints and the daily still work", async ({ game, site }) => {
  await site.stop();
  await game.load(`${site.address}?utm_source=chat#${BEGINNER}`);
  await game.wholeHint();
  await game.press("Daily");
  await expect(game.notice).toContainText("Daily");
});

test("the page can be installed", async ({ page, context, site }) => {
  const session = await context.newCDPSession(page);
  const { url, errors } = await session.send("Page.getAppManifest");
  expect({ url, errors }).toEqual({ url: `${site.address}app.webmanifest`, errors: [] });
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // Every test profile is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("a new release takes over between games, never during one", async ({ game, page, site }) => {
  await game.press("Sample");
  await game.cell(3, 1).click();
  await site.release();
  await game.winQuickly();
  await expect(page).toHaveTitle("Minesweeper");
  await game.press("New game");
  await expect(page).toHaveTitle("New Minesweeper");
  await game.press("Last game");
  await game.expectState("won");
});

test("a reload takes a new release once the game is over", async ({ game, page, site }) => {
  await game.press("Sample");
  await game.cell(3, 1).click();
  await site.release();
  await game.reload();
  await game.winQuickly();
  await expect(page).toHaveTitle("Minesweeper");
  await page.reload();
  await expect(page).toHaveTitle("New Minesweeper");
  await game.expectState("won");
});

test("a new release waits for a game in another tab", async ({ game, page, context, site }) => {
  const other = await new Game(await context.newPage()).load(`${site.address}#${BEGINNER}`);
  await other.cell(3, 1).click();
  await site.release();
  await other.winQuickly();
  await expect(page).toHaveTitle("Minesweeper");
  await other.page.close();
  await game.press("Sample", "New game");
  await expect(page).toHaveTitle("New Minesweeper");
});

test("an offline copy that cannot be made is reported", async ({ friend, site }) => {
  for (const missing of ["icon-512.png", "service-worker.js"]) {
    rmSync(`${site.folder}/${missing}`);
    await friend.load(site.address);
    await friend.press("Settings");
    await friend.switch("Remember on this device").click();
    await expect(friend.dialog, missing).toContainText("will not work offline yet");
    await friend.page.evaluate(() => localStorage.clear());
  }
  friend.errors.length = 0;
});
