// The journal between tabs and between devices.

import { expect, test } from "./game.js";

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
  await other.press("Expert", "History");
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
