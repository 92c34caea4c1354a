// The browser's Back closes what is on top, and closing it by other means leaves no entry behind.

import { BEGINNER, expect, PHONE, test } from "./game.js";

test.use(PHONE);

const back = (page) => page.evaluate(() => history.back());
const layers = (page) => page.locator("dialog[open], .raised, .review, .lesson");

async function expectBackToLeave(game) {
  await game.settled();
  await game.page.goBack();
  expect(game.page.url()).toBe("about:blank");
}

test("Back closes a dialog, a lesson, Review and the sheet in turn, and keeps the game", async ({
  game,
  page,
}) => {
  await game.load(BEGINNER);
  await game.winQuickly();
  await back(page);
  await expect(layers(page)).toHaveCount(0);
  await game.press("Review", "Learn", "The basics", "More");
  for (const next of [".lesson", ".review", ".brief-actions"]) {
    await game.settled();
    await back(page);
    await expect(game.dialog).toBeHidden();
    await expect(page.locator(next)).toBeVisible();
  }
  await game.expectState("won");
  await expectBackToLeave(game);
});

test("closing by other means costs no Back, also twice running and across a reload", async ({
  game,
  page,
}) => {
  await game.load();
  await game.press("More", "Close", "More", "Settings");
  await game.keys("Escape");
  await game.press("More");
  await game.reload();
  await expect(layers(page)).toHaveCount(0);
  await expectBackToLeave(game);
});

test("popping opens no link, though Rematch has changed the address", async ({ game, page, friend }) => {
  await friend.load(BEGINNER);
  await friend.winQuickly();
  await game.load(await friend.resultLink());
  await game.winQuickly();
  await game.press("Rematch");
  await game.expectState("playing");
  const code = await page.locator("#code").textContent();
  expect(code).not.toBe(BEGINNER);
  await game.press("More");
  await game.settled();
  await back(page);
  await expect(game.dialog).toBeHidden();
  await expect(page.locator("#code")).toHaveText(code);
  await game.reload();
  await expect(page.locator("#code")).toHaveText(code);
  await expectBackToLeave(game);
});

test("after a race, See board says nothing, and Back from Review stays on the page", async ({
  game,
  page,
  friend,
}) => {
  await friend.load(BEGINNER);
  await friend.winQuickly();
  await game.load(await friend.resultLink());
  await game.winQuickly();
  await game.press("See board");
  await game.settled();
  await expect(game.notice).toBeEmpty();
  await game.press("Result", "Review");
  await game.settled();
  await back(page);
  await expect(page.locator(".brief-actions")).toBeVisible();
  await expectBackToLeave(game);
});

test("a link that is pasted while a dialog is open still opens", async ({ game, page }) => {
  await game.load();
  await game.press("More");
  await game.paste(BEGINNER);
  await expect(page.locator("#code")).toHaveText(BEGINNER);
  await expect(game.dialog).toBeHidden();
  await game.settled();
  expect(page.url()).toContain(BEGINNER);
});
