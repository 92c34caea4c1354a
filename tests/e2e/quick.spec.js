// The shortcuts for ear, thumb and hand.

import AxeBuilder from "@axe-core/playwright";
import { BEGINNER, expect, PHONE, test } from "./game.js";

test("M, F and Enter win a game with few hints, with a sound for the moves only once that is on", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      start.call(this, when);
      window.notes++;
    };
  });
  await game.load(BEGINNER);
  await game.cell(4, 4).focus();
  await game.keys("m");
  expect(await page.evaluate(() => window.notes)).toBe(0);
  await game.toggleSetting("Sound");
  await game.cell(4, 4).focus();
  while ((await game.grid.getAttribute("data-state")) === "playing") {
    await game.keys("m");
    await expect(game.announcer).toContainText(/Flag \d|Chord to|No number has/);
    if (/No number has/.test(await game.announcer.textContent())) {
      await game.wholeHint();
      await page.locator("[data-badge=safe][tabindex='0']").focus();
    }
    await game.keys(/Flag \d/.test(await game.announcer.textContent()) ? "f" : "Enter");
  }
  await game.expectState("won");
  expect(await page.evaluate(() => window.notes)).toBeGreaterThan(20);
});

test("the asking dialog follows a run of moves, and keeps its focus", async ({ game }) => {
  await game.load(BEGINNER);
  await game.toggleSetting("Ask before opening");
  await game.cell(5, 5).dispatchEvent("click");
  await expect(game.button("Flag its mines")).toBeFocused();
  await game.keys("Enter");
  await expect(game.dialog.getByRole("alert")).toContainText("Flagged down-right");
  await expect(game.button("Next move")).toBeFocused();
  await game.keys("Enter");
  await expect(game.dialog.getByRole("heading")).not.toContainText("row 6, column 6");
  await game.keys("Escape");
  await expect(game.page.locator("[role=gridcell][tabindex='0']")).toBeFocused();
});

test("keys at the pointer act once, and leave fields and tabbed-to controls alone", async ({
  game,
  page,
}) => {
  await game.load(BEGINNER);
  await game.toggleSetting("Keys at the pointer");
  await game.cell(3, 1).hover();
  await game.keys("Space");
  await game.expectFace(3, 1, "3");
  await expect(game.dialog).toBeHidden();
  await game.cell(1, 0).click();
  await game.cell(0, 0).hover();
  await game.keys("f");
  await game.expectFace(0, 0, "flag");
  await game.keys("m");
  await game.cell(0, 1).hover();
  await game.cell(0, 0).hover();
  await game.keys("f");
  await game.expectFace(0, 0, "hidden");

  await game.cell(0, 1).hover();
  await (await game.codeField()).focus();
  await game.keys("f", "Tab", "Space");
  await expect(page.getByLabel("Code or link")).toHaveValue("f");
  await game.press("Close");
  await game.expectFace(0, 1, "hidden");

  await game.lose();
  await game.keys("Space");
  await game.expectState("ready");
});

test("question marks and dimmed numbers are named and readable, in the Classic theme too", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await game.load(BEGINNER);
  await game.press("Settings");
  for (const name of ["Question marks", "Dim finished numbers", "Flag from a number"])
    await game.switch(name).click();
  await game.press("Close");
  await game.cell(5, 5).click();
  await expect(game.cell(5, 5).locator(".finished")).toBeVisible();
  await game.cell(0, 0).click({ button: "right", clickCount: 2 });
  await expect(game.cell(0, 0)).toHaveAccessibleName("hidden, question mark");
  await game.expectFace(0, 0, "hidden");
  for (const theme of ["Dark", "Light", "Classic"]) {
    await game.press("Settings");
    await page.getByRole("radio", { name: theme }).check();
    await game.press("Close");
    expect((await new AxeBuilder({ page }).withRules("color-contrast").analyze()).violations).toEqual([]);
  }
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("the actions can go on the left, upright and on its side", async ({ game, page }) => {
    await game.load(BEGINNER);
    await game.toggleSetting("Actions on the left, on a phone");
    const left = async (part) => (await part.boundingBox()).x;
    expect(await left(game.switch("Tap to flag"))).toBeLessThan(await left(game.button("Hint")));
    await page.setViewportSize({ width: 852, height: 345 });
    await expect
      .poll(async () => (await left(game.grid)) - (await left(game.button("Hint"))))
      .toBeGreaterThan(0);
  });
});

test("keys at the pointer do nothing off the board, and work after a dialog", async ({ game, page }) => {
  await game.load(BEGINNER);
  await game.toggleSetting("Keys at the pointer");
  await game.cell(3, 1).click();
  await page.mouse.move(2, 400);
  await game.keys("Space");
  await expect(game.announcer).toHaveText("3 mines around");
  for (const [key, column] of [
    ["Escape", 0],
    ["Enter", 1],
  ]) {
    await game.press("More");
    await game.button("Close").focus();
    await game.keys(key);
    await game.cell(column, 5).hover();
    await game.keys("f");
    await game.expectFace(column, 5, "flag");
  }
  await game.press("New game");
  const code = await page.locator("#code").textContent();
  await game.keys("Space");
  await game.cell(0, 0).hover();
  await game.keys("f");
  await game.expectFace(0, 0, "flag");
  await expect(page.locator("#code")).toHaveText(code);
});
