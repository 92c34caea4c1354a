// Lessons, and learning from one's own games.

import { areReachable, BEGINNER, expect, PHONE, test } from "./game.js";

const card = (game) => game.page.getByRole("region", { name: "Lesson" });

/** Makes the move that the board marks. */
async function makeMarkedMove(game) {
  const marked = game.grid.locator("[data-badge=mine], [data-badge=safe], [data-badge=guess]").first();
  await marked.click({ button: (await marked.getAttribute("data-badge")) === "mine" ? "right" : "left" });
  await expect(card(game)).toContainText("Right.");
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a newcomer learns the basics by touch, and follows the yellow button to a first win", async ({
    game,
    page,
  }) => {
    await game.load();
    await expect(game.button("New here?")).toBeInViewport();
    await game.button("New here?").tap();
    await expect(card(game)).toContainText("Tap");
    await page.waitForTimeout(500);
    await game.grid.locator("[data-badge=safe]").tap();
    await expect(card(game)).toContainText("Press and hold it");
    expect(await card(game).evaluateAll(areReachable)).toBe(true);

    const touch = await page.context().newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [await game.centre(3, 3)],
    });
    await game.expectFace(3, 3, "flag");
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await game.grid.locator("[data-badge=clue]").tap();
    await game.cell(2, 3).tap();
    await game.expectState("won");

    const yellow = page.locator("button.main:visible");
    await expect(yellow).toHaveText("Play a guided game");
    await yellow.tap();
    await expect(page.locator("#board-name")).toHaveText("Easy Beginner");
    const isPlaying = async () => (await game.grid.getAttribute("data-state")) === "playing";
    const marked = game.grid.locator("[data-badge=mine][data-face=hidden], [data-badge=safe]");
    while (await isPlaying()) {
      await expect(game.notice).toContainText(/Your turn|Now /);
      await expect(game.grid.locator("[data-badge=clue]")).toHaveCount(1);
      if ((await game.notice.textContent()).includes("Your turn")) {
        await expect(yellow).toHaveText("Show the move");
        await game.press("Show the move");
      }
      await expect(game.notice).toContainText("Now ");
      const before = await game.faces();
      const isMine = (await marked.first().getAttribute("data-badge")) === "mine";
      await marked.first().focus();
      await game.keys(isMine ? "f" : "Enter");
      await expect.poll(() => game.faces()).not.toEqual(before);
    }
    await game.expectState("won");
    await expect(await game.reach("No guessing", game.switch("No guessing"))).not.toBeChecked();
  });
});

test("the first lesson is finished by keys and by ear, and the game waits behind it", async ({ game }) => {
  await game.load(BEGINNER);
  await game.cell(3, 1).click();
  const faces = await game.faces();
  await game.keys("l");
  await expect(game.button("The basics")).toBeFocused();
  await game.keys("Enter");
  await expect(game.announcer).toContainText("Press Enter to open row 2, column 2.");
  await expect(game.cell(1, 1)).toBeFocused();
  await game.keys("Enter");
  await expect(game.announcer).toContainText("row 4, column 4 is a mine");
  await game.keys(
    "ArrowDown",
    "ArrowDown",
    "ArrowRight",
    "ArrowRight",
    "f",
    "ArrowUp",
    "Enter",
    "m",
    "Enter",
  );
  await expect(game.announcer).toContainText("You won");
  await game.keys("Escape");
  await expect(game.button("Resume")).toBeFocused();
  await game.keys("Enter");
  await game.expectFace(3, 1, "3");
  expect(await game.faces()).toEqual(faces);
  await game.press("Learn");
  await expect(game.button("The basics")).toHaveAttribute("aria-description", "done");
});

test("a loss leads to its pattern's lesson, to its position, and to playing on", async ({ game, page }) => {
  await game.load(BEGINNER);
  const faces = await game.faces();
  await game.cell(3, 2).click();
  await game.press("Lesson: Corners");
  await expect(card(game)).toContainText("Example");
  await makeMarkedMove(game);
  await game.press("Next");
  await expect(card(game)).toContainText("0 of 5");
  await game.press("Hint");
  await game.grid.locator("[data-badge=mine]").click();
  await expect(card(game)).toContainText("The mines could lie like this");
  await expect(game.grid.locator("[data-face=mine], [data-face=exploded]")).toHaveCount(9);
  await game.press("Learn", "My mistakes");
  await expect(game.notice).toContainText("cost you most is Corners");
  await game.press("Hint");
  await makeMarkedMove(game);

  await game.press("Leave lesson", "Review", "Try this position");
  await expect(card(game)).toContainText("Your position");
  expect(await game.faces()).toEqual(faces);
  await game.press("Leave lesson", "Leave review", "Undo");
  await game.expectState("playing");
  await game.winQuickly();
  await expect(page.locator(".result")).toContainText("played on");
  expect(await game.counts()).toEqual([0, 1, 0, 0]);
});
