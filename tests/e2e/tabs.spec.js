// The journal between tabs and between devices.

import { areReachable, BEGINNER, expect, test } from "./game.js";

test.beforeEach(async ({ game }) => {
  await game.load();
  await game.remember();
});

async function beginExpert(game) {
  await game.press("Expert");
  await game.cell(4, 4).click();
  await game.expectState("playing");
  return game.faces();
}

test("two tabs that win at once keep both results", async ({ game }) => {
  const other = await game.newTab();
  for (let round = 0; round < 2; round++) await Promise.all([game.winAfresh(), other.winAfresh()]);
  for (const tab of [game, other]) await expect.poll(async () => (await tab.counts())[0]).toBe(4);
});

test("a new tab leaves an open tab's game alone, and a reload brings that back", async ({ game }) => {
  const faces = await beginExpert(game);
  const other = await game.newTab();
  await other.expectState("ready");
  await other.press("Sample");
  await other.cell(3, 1).click();
  await game.reload();
  expect(await game.faces()).toEqual(faces);
});

test("a closed tab's game comes back, whatever an older tab has dealt since", async ({ game }) => {
  const other = await game.newTab();
  const faces = await beginExpert(other);
  await expect.poll(async () => (await other.history()).Wins).toBe("0");
  await other.page.close();
  await game.press("New game");
  await game.reload();
  expect(await game.faces()).toEqual(faces);
});

test("neither New game in a second tab nor a slip mended by Last game ends a streak", async ({ game }) => {
  for (const _ of [1, 2]) await game.winAfresh();
  await game.begin();
  await (await game.newTab()).press("New game");
  await game.press("New game");
  expect(await game.counts()).toEqual([2, 0, 1, 0]);
  await game.press("Last game");
  await game.winQuickly();
  expect(await game.counts()).toEqual([3, 0, 0, 3]);
});

test("resuming from History takes a game over, and its tab stops and says so", async ({ game }) => {
  const faces = await beginExpert(game);
  const other = await game.newTab();
  await other.press("Expert", "History", "Games");
  await other.dialog.getByRole("button", { name: /^Resume/ }).click();
  await expect.poll(() => other.faces()).toEqual(faces);
  await expect(game.notice).toContainText("another tab");
  await game.expectState("ready");
});

test("two devices that import each other's files have all the games", async ({ game, friend }) => {
  await friend.load();
  for (const _ of [1, 2]) await game.winAfresh();
  for (const _ of [1, 2, 3]) await friend.begin().then(() => friend.lose());
  const devices = [game, friend];
  for (const device of devices) await device.press("Settings");
  const files = [await friend.export(), await game.export()];
  for (const [place, device] of devices.entries()) {
    await expect(await device.import(files[place])).toContainText(`${3 - place} games were added`);
    await expect(await device.import(files[place])).toContainText("nothing that was not here already");
    await device.press("Close");
    expect(await device.counts()).toEqual([2, 3, 0, 0]);
  }
});

test("the daily in two tabs stays with the one that is played, and gets no mark", async ({ game, page }) => {
  await game.press("Daily");
  await game.expectState("playing");
  const idle = await game.newTab(page.url());
  await idle.expectState("playing");
  await page.locator("[data-face=hidden]").first().click({ button: "right" });
  const later = await game.newTab(page.url());
  await expect(later.page.locator("[data-face=flag]")).toHaveCount(1);
  await game.blunder();
  expect(await game.copy("Copy result")).not.toContain("resumed");
  await expect(idle.page.locator("[data-face=flag]")).toHaveCount(0);
});

test("of two tabs on one board, the first past the opening counts", async ({ game }) => {
  const [first, second] = [await game.newTab(BEGINNER), await game.newTab(BEGINNER)];
  await first.cell(3, 1).click();
  await expect.poll(async () => (await second.history()).Wins).toBe("0");
  await second.winQuickly();
  await first.winQuickly();
  expect((await first.counts())[0]).toBe(1);
});

/** Runs in the page: keeps every connection, so that a test can close them as iOS does. */
function keepConnections() {
  const transaction = IDBDatabase.prototype.transaction;
  window.connections = new Set();
  IDBDatabase.prototype.transaction = function (...values) {
    window.connections.add(this);
    if (window.isFull && values[1] === "readwrite") throw new DOMException("", "QuotaExceededError");
    return transaction.apply(this, values);
  };
}

test("a closed connection and a lost database heal, and cleared data stays gone", async ({ game, page }) => {
  await page.addInitScript(keepConnections);
  await game.reload();
  await game.winAfresh();
  const close = () => page.evaluate(() => [...window.connections].map((connection) => connection.close()));
  const lose = () => page.evaluate(() => void indexedDB.deleteDatabase("minesweeper:journal"));
  for (const [wins, harm] of [close, close, lose].entries()) {
    await harm();
    await game.winAfresh();
    await expect.poll(async () => (await (await game.newTab()).counts())[0]).toBe(wins + 2);
  }
  await expect(page.locator("#storage-warning")).toHaveCount(0);
  await page.evaluate(() => localStorage.clear());
  await lose();
  await game.winAfresh();
  await expect(page.locator("html")).toHaveAttribute("data-memory", "off");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("while games are not saved a phone shows it, with Export", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.addInitScript(keepConnections);
  await game.reload();
  await page.evaluate(() => Object.assign(window, { isFull: true }).isFull);
  await game.begin();
  await expect(page.locator("#storage-warning")).toContainText("Not saved");
  expect(await game.button("Export").evaluateAll(areReachable)).toBe(true);
  expect(JSON.parse(await game.saved("Export")).entries.length).toBeGreaterThan(0);
});

test("an import of many batches is stored whole, and reaches another tab", async ({ game }) => {
  await game.winAfresh();
  const other = await game.newTab();
  await game.press("Settings");
  const file = JSON.parse(await game.saved("Export"));
  const { game: won } = file.entries.find((entry) => entry.game.status === "won");
  file.entries = Array.from({ length: 1200 }, (_, id) => ({ game: { ...won, id: (id + 1).toString(16) } }));
  await expect(await game.import(Buffer.from(JSON.stringify(file)))).toContainText("1200 games were added");
  await expect.poll(async () => (await other.counts())[0]).toBe(1201);
  await game.reload();
  expect((await game.counts())[0]).toBe(1201);
});
