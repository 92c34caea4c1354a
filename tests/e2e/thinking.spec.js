// Grades, long reasons and Strict, on a phone with nothing stored.

import { readFileSync } from "node:fs";
import { areReachable, BEGINNER, expect, PHONE, test } from "./game.js";

const GOLDEN = readFileSync(new URL("../data/golden-grades.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.use(PHONE);

test("Level offers the grades with No guessing, and a graded board comes open and goes in a link", async ({
  game,
  page,
}) => {
  await game.load();
  await (await game.reach("No guessing", game.switch("No guessing"))).click();
  await page.getByRole("radio", { name: "Any", checked: true }).waitFor();
  for (const name of ["Hard", "Fiendish"]) {
    if (!(await game.dialog.isVisible())) await page.locator("header .level").click();
    expect(await page.getByRole("radio").evaluateAll(areReachable)).toBe(true);
    await page.getByRole("radio", { name, exact: true }).click();
    await expect(page.locator("#board-name")).toHaveText(`${name} Beginner`);
    await game.expectState("playing");
    await game.dialog.waitFor({ state: "hidden" });
  }
  const [faces, friend] = [await game.faces(), await game.newTab(await game.copy("Copy link"))];
  await expect(friend.page.locator("#board-name")).toHaveText("Fiendish Beginner");
  expect(await friend.faces()).toEqual(faces);
});

test("a long reason is shown step by step, and each step's marks are on the board", async ({ game }) => {
  await game.load(GOLDEN[3].link);
  const safe = game.grid.locator("[data-badge=safe][tabindex='0']");
  for (;;) {
    await game.wholeHint();
    await safe.waitFor();
    if (await game.button("Show why").isVisible()) break;
    await safe.dispatchEvent("click");
  }
  await game.press("Show why");
  await expect(game.notice).toContainText("Suppose that");
  await game.press("Next step", "Previous step");
  await expect(game.notice).toContainText("Suppose that");
  await game.press("Next step");
  while (await game.button("Next step").isVisible()) {
    await expect(game.grid.locator("[data-badge=if-mine], [data-badge=if-safe]").first()).toBeVisible();
    await expect(game.grid.locator("[data-badge=clue]")).toHaveCount(1);
    expect(await game.button("Next step").evaluateAll(areReachable)).toBe(true);
    await game.press("Next step");
  }
  await expect(game.announcer).toContainText(/So row \d, column \d is safe/);
  await expect(safe).toBeVisible();
});

test("Strict refuses a guess, twice running, and shows how it could be a mine", async ({ game }) => {
  await game.load(BEGINNER);
  await game.toggle("Strict");
  await game.press("Close");
  for (const [slips, row] of [
    [1, 0],
    [2, 1],
  ]) {
    await game.cell(1, row).dispatchEvent("click");
    await expect(game.notice).toContainText(`Not opened (${slips} so far).`);
    await expect(game.cell(1, row)).toHaveAttribute("data-badge", "if-mine");
    await game.expectFace(1, row, "hidden");
  }
});

test("the lesson on supposing goes through its example twice running, and then takes the move", async ({
  game,
}) => {
  await game.load();
  const card = game.page.getByRole("region", { name: "Lesson" }).getByRole("paragraph");
  for (let round = 0; round < 2; round++) {
    await game.press("Learn", "Supposing", "Show why");
    await expect(card).toBeHidden();
    while (await game.button("Next step").isVisible()) await game.press("Next step");
    await game.grid.locator("[data-badge=safe]").dispatchEvent("click");
    await expect(card).toContainText("Right.");
    await game.press("Leave lesson");
    await game.settled();
  }
});
