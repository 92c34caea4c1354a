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
  await game.press("Result");
  await game.settled();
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

test("Back, or its own button, leads from How to play to the game", async ({ game, page }) => {
  await game.load(BEGINNER);
  await game.cell(3, 1).tap();
  const faces = await game.faces();
  for (const leave of [() => back(page), () => game.press("Back to the game")]) {
    await game.press("How to play");
    await expect(game.button("Back to the game")).toBeInViewport({ ratio: 1 });
    await game.settled();
    await leave();
    await expect(game.dialog).toBeHidden();
    await expect(game.grid).toBeInViewport();
    expect(await game.faces()).toEqual(faces);
  }
});

test("a second Back with no tap between closes Review, and skips no entry", async ({ game, page }) => {
  await game.load(BEGINNER);
  await game.lose();
  await game.press("Review", "More");
  await game.settled();
  const session = await page.context().newCDPSession(page);
  const issues = [];
  session.on("Audits.issueAdded", ({ issue }) => issues.push(JSON.stringify(issue)));
  await session.send("Audits.enable");
  // Playwright's own calls into the page count as a gesture, and `history.back()` is exempt from the skipping.
  const browserBack = async () => {
    const { currentIndex, entries } = await session.send("Page.getNavigationHistory");
    await session.send("Page.navigateToHistoryEntry", { entryId: entries[currentIndex - 1].id });
  };
  const read = async (expression) => (await session.send("Runtime.evaluate", { expression })).result.value;
  const entries = async () => (await session.send("Page.getNavigationHistory")).entries.map(({ id }) => id);
  const before = await entries();
  await browserBack();
  const isBackOnCover = `!document.querySelector("dialog[open]") && /^minesweeper:cover/.test(history.state)`;
  await expect.poll(() => read(isBackOnCover)).toBe(true);
  expect(await entries()).toEqual(before);
  await browserBack();
  await expect(page.locator(".brief-actions")).toBeVisible();
  expect(issues.filter((issue) => issue.includes("NavigationEntryMarkedSkippable"))).toEqual([]);
});

test("a tap on the board above the result's sheet closes it, and so does a drag down", async ({
  game,
  page,
}) => {
  const sheet = page.locator(".raised");
  await game.load(BEGINNER);
  await game.winQuickly();
  await game.press("Result");
  // The sheet ignores taps as it rises. Playwright would scroll the page to try again, and a drag then scrolls it back.
  await sheet.waitFor();
  await page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));
  await page.locator(".sheet-backdrop").tap({ position: { x: 20, y: 10 } });
  await expect(sheet).toBeHidden();
  const session = await page.context().newCDPSession(page);
  for (const [distance, stays] of [
    [20, true],
    [80, false],
  ]) {
    if (await sheet.isHidden()) await game.press("Result");
    const { x, y } = await sheet.boundingBox();
    const touch = (type, ...downs) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: downs.map((down) => ({ x: x + 100, y: y + 8 + down })),
      });
    await touch("touchStart", 0);
    await touch("touchMove", distance);
    await touch("touchEnd");
    await expect(sheet).toBeVisible({ visible: stays });
  }
  await game.expectState("won");
});
