// What fits on each size of screen, by hit test, with nothing scrolled.

import { touched } from "./fingers.js";
import { areReachable, BEGINNER, EXPERT, expect, test } from "./game.js";
import { boardLink } from "./reference.js";

const INTERMEDIATE = boardLink("m", 7, 136);
const laptop = (width, height) => ({ viewport: { width, height } });

const cellSize = async (game) => (await game.cell(0, 0).boundingBox()).width;
const isWhole = (game) => game.page.getByRole("gridcell").evaluateAll(areReachable);
const overflows = (game) =>
  game.page
    .locator(".frame")
    .evaluate((it) => [it.scrollWidth > it.clientWidth, it.scrollHeight > it.clientHeight]);

async function expectReachable(...locators) {
  for (const locator of locators) expect(await locator.evaluateAll(areReachable), String(locator)).toBe(true);
}

for (const [screen, link, least] of [
  [laptop(1366, 657), EXPERT, 26],
  [laptop(1280, 585), EXPERT, 24],
  [laptop(1920, 950), EXPERT, 40],
  [touched(820, 1100), EXPERT, 24],
  [touched(393, 660), INTERMEDIATE, 24],
  [touched(852, 345), BEGINNER, 24],
]) {
  test.describe(`at ${screen.viewport.width}×${screen.viewport.height}`, () => {
    test.use(screen);

    test("the whole board is in view, and keeps its place through a hint and the end", async ({
      game,
      page,
    }) => {
      await game.load(link);
      const place = await game.grid.boundingBox();
      expect(await cellSize(game)).toBeGreaterThanOrEqual(least);
      expect(await isWhole(game)).toBe(true);
      await expect(game.switch("Fit")).toHaveCount(0);
      await game.wholeHint();
      await expectReachable(game.button("New game"), game.button("Hint"));
      await expect(game.notice).toBeInViewport({ ratio: 0.99 });
      expect(await game.grid.boundingBox()).toEqual(place);
      for (const end of [() => game.lose(), () => game.press("Clear").then(() => game.winQuickly())]) {
        await end();
        await page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));
        await expectReachable(page.locator("#stats b"), game.button("Play again"));
        expect(await game.grid.boundingBox()).toEqual(place);
      }
      await game.press("Review", "Step forward", "Step back");
      expect(await game.grid.boundingBox()).toEqual(place);
    });

    if (![1366, 393].includes(screen.viewport.width)) return;
    test("the main controls need no scroll, and tabbing through the game scrolls nothing", async ({
      game,
      page,
    }) => {
      await game.load(link);
      const buttons = ["New game", "Hint", "Daily", "More"].map((name) => game.button(name));
      await expectReachable(...buttons);
      do {
        await game.keys("Tab");
        expect(await page.evaluate(() => scrollY)).toBe(0);
      } while (!(await game.button("Hint").evaluate((hint) => hint === document.activeElement)));
    });
  });
}

for (const screen of [touched(360, 640), touched(375, 630), touched(393, 660), laptop(1366, 657)]) {
  test.describe(`the ending at ${screen.viewport.width}×${screen.viewport.height}`, () => {
    test.use(screen);

    test("a win and a loss leave the whole Beginner board, with Play again the one yellow button", async ({
      game,
      page,
    }) => {
      await game.load();
      const place = await game.grid.boundingBox();
      for (const [end, words] of [
        [() => game.winQuickly(), /You won.*first Beginner win/],
        [() => game.lose(), /You hit a mine.*(guess|worked out)/],
      ]) {
        await game.begin();
        await end();
        await expect(page.locator(".result")).toContainText(words);
        await expectReachable(
          page.getByRole("gridcell"),
          page.locator("#stats b"),
          game.button("Play again"),
        );
        await expect(page.locator(".main:visible")).toHaveText(["Play again"]);
        expect(await game.grid.boundingBox()).toEqual(place);
        await game.press("Play again");
        await game.expectState("ready");
      }
    });
  });
}

test.describe("on an upright phone", () => {
  test.use(touched(393, 660));

  test("Fit turns only the drawing, stays on, and never turns with coordinates", async ({ game, page }) => {
    await game.load(EXPERT);
    const markup = () => game.grid.evaluate((grid) => grid.innerHTML);
    const before = await markup();
    await game.switch("Fit").tap();
    await expect.poll(() => overflows(game)).toEqual([false, true]);
    expect((await game.grid.boundingBox()).width).toBe(16 * (await cellSize(game)));
    expect(await markup()).toBe(before);

    await game.cell(7, 7).focus();
    const from = await game.centre(7, 7);
    await game.keys("ArrowRight", "s");
    await expect(game.cell(7, 8)).toBeFocused();
    expect(await game.centre(7, 8)).toEqual({ x: from.x + (await cellSize(game)), y: from.y });
    await expect(game.announcer).toContainText("Row 9, column 8");

    await game.press("New game");
    await expect(game.switch("Fit")).toBeChecked();
    await game.toggleSetting("Coordinates in cell names");
    await expect.poll(() => overflows(game)).toEqual([true, false]);
    await page.setViewportSize({ width: 852, height: 345 });
    await expect.poll(() => isWhole(game)).toBe(true);
  });

  test("at 360 px Intermediate offers Fit, which makes it whole", async ({ game, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await game.load(INTERMEDIATE);
    expect(await isWhole(game)).toBe(false);
    await game.switch("Fit").tap();
    await expect.poll(() => isWhole(game)).toBe(true);
  });
});

test("the styles work with the features of newer browsers switched off", async ({ game, page }) => {
  // Nesting has no name to spoil, so it is looked for among the rules.
  const newer = /\b(round|light-dark|color-mix|subgrid|text-wrap|oklch)\b|:has\b|@(layer|property|scope)\b/g;
  await page.route(/\/$/, async (route) => {
    const response = await route.fetch();
    const spoil = (style) => style.replace(newer, (name) => `${name}-unknown`);
    const html = (await response.text()).replace(/<style.*?<\/style>/gs, spoil);
    await route.fulfill({
      response,
      body: html.replace(/<meta http-equiv="Content-Security-Policy".*?>/, ""),
    });
  });
  await page.emulateMedia({ colorScheme: "dark" });
  await game.load(BEGINNER);
  await game.cell(0, 0).focus();
  await game.keys("h", "ArrowUp");
  expect(await isWhole(game)).toBe(true);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(11, 21, 38)");
  await expect(page.locator(":focus")).toHaveCSS("outline-color", "rgb(242, 244, 249)");
  const frameOf = (cell) => getComputedStyle(cell, "::after").borderTop;
  expect(await page.locator("[data-badge=clue]").first().evaluate(frameOf)).toBe(
    "2px solid rgb(211, 173, 255)",
  );
  const nested = await page.evaluate(() => {
    const all = (rules) => [...rules].flatMap((rule) => [rule, ...all(rule.cssRules ?? [])]);
    const rules = [...document.styleSheets].flatMap((sheet) => all(sheet.cssRules));
    return rules.filter((rule) => rule.parentRule instanceof CSSStyleRule).map((rule) => rule.cssText);
  });
  expect(nested).toEqual([]);
});
