// Remember on this device: what comes back, what is removed, and what a fault in storage does.

import { readFileSync } from "node:fs";
import { BEGINNER, expect, test } from "./game.js";
import { ROOT } from "./paths.js";
import { inDatabase, releaseOneKeys } from "./storage.js";

const SAVED = `${ROOT}/tests/data/saved-1.txt`;

const traces = (page) =>
  page.evaluate(async () => ({
    keys: [...Object.keys(localStorage), ...Object.keys(sessionStorage)].sort(),
    databases: (await indexedDB.databases()).length,
    caches: await caches.keys(),
    workers: (await navigator.serviceWorker.getRegistrations()).length,
  }));

test("the offer after a first best time keeps it through a reload", async ({ game, page }) => {
  await game.load();
  await game.winAfresh();
  const [best, code] = await Promise.all(["#best-time", "#code"].map((id) => page.locator(id).textContent()));
  expect(await traces(page)).toEqual({ keys: [], databases: 0, caches: [], workers: 0 });
  await game.switch("Remember on this device").click();
  await expect(game.notice).toContainText("now remembers");
  await game.press("Expert");
  await game.reload();
  await game.press("History", "Details");
  await page.getByRole("combobox", { name: "Level" }).selectOption("Beginner");
  await page
    .getByRole("list", { name: "Best times" })
    .getByRole("button", { name: `Replay ${best}` })
    .click();
  await game.press("Step forward");
  await expect(game.notice).toContainText("Step 1 of");
  await expect(page.locator("#best-time")).toHaveText(best);
  expect(await game.copy("Copy link")).toContain(code);
});

test("a reload brings back a game whose link is in the address bar, with its clock stopped", async ({
  game,
}) => {
  await game.load(BEGINNER);
  await game.remember();
  await game.cell(3, 1).click();
  await game.cell(0, 0).click({ button: "right" });
  const faces = await game.faces();
  await game.reload();
  await expect(game.announcer).toContainText("Your game is back");
  expect(await game.faces()).toEqual(faces);
  expect(game.page.url()).toContain(BEGINNER);
  await expect(game.button("Pause")).toBeDisabled();
});

test("Custom's last values and the mines of a lost board are known after a reload", async ({
  game,
  page,
}) => {
  await game.load(BEGINNER);
  await game.remember();
  await game.lose();
  await game.custom(8, 8, 10);
  await game.press("Beginner");
  for (const _ of [1, 2]) await game.winAfresh();
  await game.reload();
  await game.press("Custom");
  await expect(page.getByLabel("Width")).toHaveValue("8");
  await game.paste(BEGINNER);
  await expect(game.dialog).toBeHidden();
  await game.winQuickly();
  expect(await game.copy("Copy result")).toContain("(mines known)");
});

test("switching off asks, then removes all that is ours and nothing else", async ({ game, page }) => {
  await game.load();
  await page.evaluate(() => {
    localStorage.neighbour = "kept";
    return caches.open("neighbour");
  });
  await game.remember();
  await page.evaluate(() => navigator.serviceWorker.ready);
  const others = [await game.newTab(), await game.newTab()];
  await game.press("Settings");
  await game.switch("Remember on this device").click();
  await expect(game.button("Cancel")).toBeFocused();
  expect(await traces(page)).toMatchObject({ databases: 1, workers: 1 });
  await game.press("Remove and switch off");
  for (const tab of [game, ...others]) await tab.cell(0, 0).click();
  for (const tab of [game, ...others]) {
    await expect
      .poll(() => traces(tab.page))
      .toEqual({ keys: ["neighbour"], databases: 0, caches: ["neighbour"], workers: 0 });
  }
});

test("a level's history is reset only after a question, and stays so", async ({ game }) => {
  await game.load();
  await game.remember();
  await game.winAfresh();
  await game.press("History", "Details", "Reset this level", "Cancel");
  await expect(game.dialog).toHaveAccessibleName(/History/);
  await game.press("Close");
  expect(await game.counts()).toEqual([1, 0, 0, 1]);
  await game.press("History", "Details", "Reset this level", "Reset");
  await game.reload();
  expect(await game.counts()).toEqual([0, 0, 0, 0]);
});

test("History gives dates in the player's own time zone", async ({ browser, baseURL, game }) => {
  const context = await browser.newContext({ baseURL, timezoneId: "America/Los_Angeles", locale: "en-GB" });
  const there = new game.constructor(await context.newPage(), game.errors);
  await there.page.clock.setFixedTime("2026-12-26T00:30:00Z");
  await there.load(BEGINNER);
  await there.lose();
  await there.press("History", "Games");
  await expect(there.dialog.getByRole("listitem")).toHaveText(/^Lost at 67%25 Dec 2026/);
  await context.close();
});

test("export and import move the data, and a bad file changes nothing", async ({ game, friend }) => {
  await game.load();
  await game.press("Settings");
  await expect(await game.import(SAVED)).toContainText("Imported.");
  await expect(game.dialog.getByRole("radio", { name: "Dark" })).toBeChecked();
  const file = readFileSync(await game.export(), "utf8");

  await friend.load();
  await friend.press("Settings");
  await expect(await friend.import(Buffer.from(file.slice(0, 900)))).toContainText("cut short");
  await expect(await friend.import(Buffer.from("<b>hello</b>"))).toContainText("not from this game");
  await friend.expectState("ready");
  const asWindowsSavesIt = `\ufeff${file.replaceAll("\n", " \r\n\r\n")}`;
  await expect(await friend.import(Buffer.from(asWindowsSavesIt))).toContainText("4 games were added");
  await expect(friend.page.locator("#best-time")).toHaveText("4.32\u00a0s");
  expect(await friend.faces()).toEqual(await game.faces());
});

test("the first release's data opens whole, and its old keys then go", async ({ game, page }) => {
  await game.load();
  await page.evaluate(
    (keys) => void Object.assign(localStorage, keys),
    releaseOneKeys(readFileSync(SAVED, "utf8")),
  );
  for (const _ of ["migrating", "migrated"]) {
    await game.reload();
    await expect(page.locator("#code")).toHaveText(BEGINNER);
    await expect(game.clock).toHaveText("2.50");
    await expect(page.locator("#race-line")).toContainText("Beat");
    expect(await game.history()).toMatchObject({ Wins: "2", Losses: "1", "Best time": "4.32\u00a0s" });
    await expect.poll(() => page.evaluate(() => Object.keys(localStorage))).toEqual(["minesweeper:settings"]);
  }
  await game.press("Last game");
  await game.expectState("lost");
});

for (const store of ["localStorage", "indexedDB"]) {
  test(`with ${store} blocked there is a message, and play goes on`, async ({ game, page }) => {
    await page.addInitScript((store) => {
      const refuse = () => {
        throw new DOMException("denied", "SecurityError");
      };
      Object.defineProperty(window, store, { get: refuse });
    }, store);
    await game.load();
    await game.press("Settings");
    await game.switch("Remember on this device").click();
    await expect(game.dialog.getByRole("alert")).toContainText("blocked or full");
    await expect(game.switch("Remember on this device")).not.toBeChecked();
    await game.press("Close");
    await game.winAfresh();
  });
}

test("full storage gets a message, and the games are saved once there is room", async ({ game, page }) => {
  await game.load();
  await game.remember();
  await page.evaluate(() => {
    window.commit = IDBTransaction.prototype.commit;
    IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
  });
  await game.winAfresh();
  await expect(page.locator("#storage-warning")).toContainText("Not saved");
  await page.evaluate(() => void Object.assign(IDBTransaction.prototype, { commit: window.commit }));
  await game.winAfresh();
  await expect(page.locator("#storage-warning")).toBeHidden();
  await game.reload();
  expect(await game.counts()).toEqual([2, 0, 0, 2]);
});

test("a damaged record is reported and set aside alone", async ({ game, page }) => {
  await game.load();
  await game.remember();
  await game.winAfresh();
  await page.evaluate(inDatabase, { store: "entries", put: [["game:0000000000000001", '{"game":{"id']] });
  await game.reload();
  await expect(game.notice).toContainText("1 saved record is damaged");
  expect(await game.counts()).toEqual([1, 0, 0, 1]);
  await expect.poll(() => page.evaluate(inDatabase, { store: "set-aside" })).toEqual(['{"game":{"id']);
  expect(await page.evaluate(inDatabase, { store: "entries" })).toHaveLength(1);
});
