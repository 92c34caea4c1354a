import { readFile } from "node:fs/promises";
import { BEGINNER, EXPERT, expect, PHONE, test } from "./game.js";

const bar = (game, name) => game.page.getByRole("progressbar", { name });
const value = async (game, name) => Number(await bar(game, name).getAttribute("value"));

async function winAtPace(game, millis) {
  await game.win(async (cell) => {
    await game.page.clock.runFor(millis);
    await cell.dispatchEvent("click");
  });
}

test("two browsers race from the challenge to the reply and the rematch", async ({ game, friend }) => {
  for (const player of [game, friend]) await player.freezeTime();
  await game.load(BEGINNER);
  const opening = await game.faces();
  await winAtPace(game, 1000);
  await expect(game.page.locator("#stats")).toHaveText("17.00 s");
  await game.page.getByLabel("Your name").fill("Ann");

  await friend.load(await game.resultLink());
  const line = friend.page.locator("#race-line");
  await expect(line).toHaveText("Beat 17.00 s, set by Ann on Beginner.");
  await friend.page.clock.runFor(30_000);
  await expect(friend.announcer).toContainText("Beat 17.00 s");
  expect([await value(friend, "Ann"), await value(friend, "You")]).toEqual([0, 0]);

  await friend.cell(0, 0).click({ button: "right" });
  await friend.page.clock.runFor(3500);
  await expect(line).toContainText("Ann is ahead");
  // Four of the 23 cells that the opening left.
  expect([await value(friend, "Ann"), await value(friend, "You")]).toEqual([17, 0]);
  expect(await friend.faces()).toEqual(["flag", ...opening.slice(1)]);
  await winAtPace(friend, 500);
  await expect(line).toHaveText(/^Place 1 of 2 4\.50\ss ahead/);
  await friend.page.getByText("More statistics").click();
  await expect(friend.page.getByRole("img", { name: /Progress of both players.*you 100%/ })).toBeVisible();

  await friend.page.getByLabel("Your name").fill("Bo");
  const reply = await friend.resultLink();
  await game.paste(reply);
  await expect(game.page.locator("#race-line")).toHaveText(/^Place 2 of 2 4\.50\ss behind/);
  await game.load(reply);
  await expect(game.page.locator("#race-line")).toHaveText(
    "Beat 12.50 s, set by Bo on Beginner. Also played: Ann.",
  );
  expect(await game.faces()).toEqual(opening);

  await game.press("Rematch");
  await expect(game.announcer).toContainText("Round 2");
  await expect(bar(game, "Bo")).toHaveCount(0);
  await expect(game.page.locator("[role=gridcell]:focus")).toHaveCount(1);
});

test("the ghost's replay warns, and marks the result of who watched it", async ({ game, friend }) => {
  await game.load(BEGINNER);
  await game.lose();
  await friend.load(await game.resultLink());
  await expect(friend.page.locator("#race-line")).toContainText("Get past 67%");
  await friend.press("Review");
  await expect(friend.dialog).toContainText("shows the mines");
  await friend.press("Watch anyway");
  await expect(friend.button("Play")).toBeFocused();
  await friend.press("Step forward");
  await friend.expectFace(0, 0, "exploded");
  await friend.press("Leave review");
  await friend.expectFace(0, 0, "hidden");
  await friend.winQuickly();
  expect(await friend.copy("Copy result")).toContain("(mines known)");
});

test("a replay steps, scrubs, plays and saves, by mouse and by key", async ({ game, page }) => {
  await game.freezeTime();
  await game.load(BEGINNER);
  const opening = await game.faces();
  await winAtPace(game, 1000);
  const end = await game.faces();
  await page.getByText("More statistics").click();
  await expect(page.locator("dl")).toContainText("17 of 17");

  await game.press("Review");
  await page.clock.runFor(5000);
  expect(await game.faces()).toEqual(opening);
  const scrubber = page.getByRole("slider", { name: "Step" });
  await scrubber.fill("5");
  await expect(game.announcer).toContainText("Step 5 of 18");
  await game.press("Step back");
  await expect(scrubber).toHaveAttribute("aria-valuetext", "4 of 18");
  await page.getByLabel("Speed").selectOption("2×");
  await game.press("Play");
  await page.clock.runFor(2100);
  await game.press("Pause replay");
  await expect(scrubber).toHaveValue("8");

  await page.locator("[data-badge=step]").focus();
  await game.keys(".", ".", ",");
  await expect(game.announcer).toContainText("Step 9 of 18");
  const download = page.waitForEvent("download");
  await game.press("Save replay");
  expect((await download).suggestedFilename()).toBe("minesweeper.evf");
  expect([...(await readFile(await (await download).path())).subarray(0, 2)]).toEqual([4, 0x90]);
  await game.keys("Escape");
  await expect.poll(() => game.faces()).toEqual(end);

  await game.press("Review", "Play");
  await expect(page.getByLabel("Speed").locator(":checked")).toHaveText("1×");
  await page.clock.runFor(2100);
  await expect(scrubber).toHaveValue("3");
});

test("a loss on the first move has no estimated time, and Review opens at it", async ({ game, page }) => {
  await game.load(BEGINNER);
  await game.lose();
  await page.getByText("More statistics").click();
  await expect(page.locator("dt")).toHaveText([
    ...["3BV", "Presses", "Efficiency", "ZiNi", "Throughput", "Correctness", "RQP", "STNB"],
    ...["Clicks a second", "Path length", "Openings", "Islands"],
  ]);
  await game.press("Review");
  await expect(page.getByRole("slider", { name: "Step" })).toHaveAttribute("aria-valuetext", "1 of 1");
});

test("a cut replay gives the board and a message", async ({ game }) => {
  await game.load(BEGINNER);
  const opening = await game.faces();
  await game.winQuickly();
  await game.load((await game.resultLink()).slice(0, -9));
  await expect(game.notice).toContainText(/damaged.*cut short/);
  expect(await game.faces()).toEqual(opening);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("the bars stay in view and the board stays put", async ({ game, friend, page }) => {
    await friend.load(EXPERT);
    await friend.lose();
    await game.load(await friend.resultLink());
    await expect(game.page.locator("progress.ghost")).toBeInViewport();
    const top = () => game.grid.evaluate((grid) => grid.getBoundingClientRect().top + scrollY);
    const before = await top();
    await game.lose();
    await expect(await game.reach("Rematch")).toBeInViewport({ ratio: 1 });
    expect(await top()).toBe(before);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("stepping through a replay leaves its controls under the finger", async ({ game, page }) => {
    await game.load(EXPERT);
    for (const column of [0, 1])
      for (const row of [0, 15]) await game.cell(column, row).click({ button: "right" });
    await game.nth((await game.layout()).mines.at(-1)).click();
    await game.press("Review");
    await expect(game.button("Play")).toBeFocused();
    await page.getByRole("slider", { name: "Step" }).fill("0");
    const { x, y, width, height } = await game.button("Step forward").boundingBox();
    for (let step = 1; step <= 5; step++) {
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await expect(game.notice).toContainText(`Step ${step} of`);
    }
  });
});
