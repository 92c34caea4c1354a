// On a phone the screen belongs to the board: its room, the map, the pinch, and what must be in view.

import { fingers, touched } from "./fingers.js";
import { areReachable, BEGINNER, EXPERT, expect, test } from "./game.js";
import { boardLink } from "./reference.js";

const FRESH_EXPERT = boardLink("e", 1);
const LARGEST = boardLink([50, 50, 400], 1);

const box = (page, selector) => page.locator(selector).boundingBox();
const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const cellSize = async (game) => (await game.cell(0, 0).boundingBox()).width;
const expectInView = (locator) =>
  expect.poll(() => locator.evaluateAll(areReachable), String(locator)).toBe(true);
const expectUntouched = async (game) => expect(new Set(await game.faces())).toEqual(new Set(["hidden"]));

/** How far the frame is scrolled sideways, from 0 to 1. */
const scrolled = (page) =>
  page.locator(".frame").evaluate((it) => it.scrollLeft / (it.scrollWidth - it.clientWidth));

/** Runs in the page: how many of the cells lie wholly in the frame. */
function countInFrame(cells) {
  const frame = document.querySelector(".frame").getBoundingClientRect();
  return cells
    .map((cell) => cell.getBoundingClientRect())
    .filter(({ left, right }) => left > frame.left - 1 && right < frame.right + 1)
    .filter(({ top, bottom }) => top > frame.top - 1 && bottom < frame.bottom + 1).length;
}

for (const [width, height] of [
  [360, 640],
  [375, 630],
  [393, 660],
  [412, 720],
  [852, 345],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use(touched(width, height));
    const isUpright = height > width;

    for (const [name, link, columns, rows] of [
      ["Expert", FRESH_EXPERT, 30, 16],
      ["50×50", LARGEST, 50, 50],
    ]) {
      test(`on ${name} a swipe, the map and a pinch move the board alone, and play no move`, async ({
        game,
        page,
      }) => {
        await game.freezeTime();
        await game.load(link);
        // The link's notice has the map's place at first.
        await page.clock.runFor(5000);
        const [hand, frame, map] = [
          await fingers(page),
          await box(page, ".frame"),
          await box(page, ".map svg"),
        ];
        const [size, bar, centre] = [await cellSize(game), await box(page, ".toolbar"), middle(frame)];
        expect(size).toBeGreaterThanOrEqual(27);
        if (isUpright) expect([frame.x, frame.width]).toEqual([0, width]);
        if (isUpright && rows === 16) expect(frame.height, "all the rows").toBe(rows * size);
        expect(map.height).toBe(24);
        expect(map.y - frame.y - frame.height).toBeGreaterThanOrEqual(12);

        await hand.swipe(centre, { x: centre.x - 120, y: centre.y });
        await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
        const along = (share) => ({ x: map.x + 1 + (map.width - 2) * share, y: middle(map).y });
        await page.touchscreen.tap(along(1).x, along(1).y);
        await expect.poll(() => scrolled(page)).toBeCloseTo(1);
        await expectInView(game.cell(columns - 1, 0));
        for (const above of [2, 10]) await page.touchscreen.tap(centre.x, map.y - above);
        expect(await scrolled(page), "after taps in the dead space").toBeCloseTo(1);
        await hand.swipe(along(0.8), along(0.5));
        await expect.poll(() => scrolled(page)).toBeCloseTo(0.5, 1);
        await expect.poll(async () => middle(await box(page, ".map i")).x).toBeCloseTo(middle(map).x, -1);

        const held = async () => (centre.x - (await game.grid.boundingBox()).x) / (await cellSize(game));
        const column = await held();
        await hand.pinch(centre, 100, 150);
        await expect.poll(() => cellSize(game)).toBe(Math.round(size * 1.5));
        expect(await held()).toBeCloseTo(column, 0);
        expect(await box(page, ".toolbar")).toEqual(bar);
        await hand.pinch(centre, 300, 30);
        await expect
          .poll(() => page.locator("[role=gridcell]").evaluateAll(countInFrame))
          .toBe(columns * rows);
        expect(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY])).toEqual([1, 0, 0]);
        await expectUntouched(game);
      });
    }

    test("Review shows a whole Beginner board and all its controls, and Ask leaves its cell in view", async ({
      game,
      page,
    }) => {
      await game.load(BEGINNER);
      await game.lose();
      await game.press("Review");
      await expect(page.locator("#guesses")).not.toContainText("…");
      await expectInView(page.locator("[role=gridcell]"));
      await expectInView(page.locator(":is(.review, .review-extras) :is(button, input, select)"));

      await game.load(FRESH_EXPERT);
      await page.getByRole("button", { name: "touch screen reader" }).dispatchEvent("click");
      const cell = game.cell(29, 15);
      await cell.tap();
      await game.dialog.waitFor();
      await expect(cell).toHaveCSS("outline-width", "3px");
      await expect(cell).toHaveCSS("outline-style", "solid");
      // A modal dialog leaves nothing behind it to hit.
      await expect(cell).toBeInViewport({ ratio: 0.95 });
      const [own, dialog] = [await cell.boundingBox(), await game.dialog.boundingBox()];
      expect(own.y + own.height <= dialog.y || own.x + own.width <= dialog.x).toBe(true);
    });
  });
}

test.describe("on the commonest phone", () => {
  test.use(touched(393, 660));

  test("190 Expert cells are in view, and Intermediate is whole from 390 px", async ({ game, page }) => {
    await game.load(EXPERT);
    const cells = page.locator("[role=gridcell]");
    await game.press("New game");
    expect(await cells.evaluateAll(countInFrame)).toBeGreaterThanOrEqual(190);
    await page.setViewportSize({ width: 390, height: 660 });
    await game.press("Intermediate");
    await expect(cells).toHaveCount(256);
    await expectInView(cells);
  });

  test("a short notice takes the map's place for a while, and a hint moves no cell", async ({
    game,
    page,
  }) => {
    await game.freezeTime();
    await game.load(EXPERT);
    await game.cell(7, 7).press("f");
    await game.switch("Tap to flag").tap();
    const [frame, size] = [await box(page, ".frame"), await cellSize(game)];
    await game.grid.locator("[data-face='1']").first().tap();
    await expect(game.notice).toHaveText("Hold to chord");
    await expectInView(game.notice);
    await expect(page.locator(".map")).toBeHidden();
    expect(await box(page, ".frame")).toEqual(frame);
    await page.clock.runFor(4100);
    await expect(game.notice).toBeHidden();
    await expectInView(page.locator(".map"));
    expect(await box(page, ".frame")).toEqual(frame);
    await page.clock.resume();
    await game.wholeHint();
    await expectInView(page.locator("[data-badge]"));
    expect([(await box(page, ".frame")).y, await cellSize(game)]).toEqual([frame.y, size]);
  });

  test("on a zoomed page a pinch is the browser's, and swipes reach the last cell", async ({
    game,
    page,
  }) => {
    await game.freezeTime();
    await game.load(FRESH_EXPERT);
    const [hand, size] = [await fingers(page), await cellSize(game)];
    const scale = () => page.evaluate(() => visualViewport.scale);
    await hand.session.send("Emulation.setPageScaleFactor", { pageScaleFactor: 1.2 });
    await expect(page.locator("html")).not.toHaveAttribute("data-pinches");
    await hand.pinch({ x: 130, y: 250 }, 100, 160);
    await expect.poll(scale).toBeGreaterThan(1.3);
    expect(await cellSize(game)).toBeCloseTo(size);
    const isLastColumnSeen = () =>
      game
        .cell(29, 8)
        .evaluate(
          (it) => it.getBoundingClientRect().right < visualViewport.offsetLeft + visualViewport.width + 1,
        );
    const seen = await page.evaluate(() => ({ x: visualViewport.width, y: visualViewport.height / 2 }));
    for (let swipes = 0; swipes < 8 && !(await isLastColumnSeen()); swipes++) {
      await hand.swipe({ x: seen.x - 5, y: seen.y }, { x: 5, y: seen.y });
    }
    expect(await isLastColumnSeen()).toBe(true);
    await expectUntouched(game);
  });

  test("the screen stays awake while the clock runs, and only then", async ({ game, page }) => {
    await page.addInitScript(() => {
      window.locks = 0;
      navigator.wakeLock.request = async () => {
        window.locks++;
        return { release: () => window.locks-- };
      };
    });
    for (const [step, locks] of [
      [() => game.load(BEGINNER), 0],
      [() => game.cell(3, 1).tap(), 1],
      [() => game.press("Pause"), 0],
      [() => game.press("Resume"), 1],
      [() => game.winQuickly(), 0],
    ]) {
      await step();
      await expect.poll(() => page.evaluate(() => window.locks), String(step)).toBe(locks);
    }
  });

  test("a graded opening and the mine that went off are brought into view", async ({ game, page }) => {
    await game.load("f3x-Q9H4SKDT-07525D");
    const open = page.locator("[role=gridcell]:not([data-face=hidden])");
    await expect(open).toHaveCount(72);
    await expectInView(open);
    await game.load(EXPERT);
    const mine = game.nth((await game.layout()).mines.findLast((index) => index % 30 === 29));
    await expect(mine).not.toBeInViewport();
    await mine.dispatchEvent("click");
    await expect(page.locator(".praise")).not.toBeEmpty();
    await expectInView(page.locator("[data-face=exploded]"));
  });

  test("a dialog's first focus is its title, and no field has text under 16 px", async ({ game, page }) => {
    const expectLargeFields = async () => {
      const fields = page.locator("input:not([type=radio], [type=range], [type=file]), select, textarea");
      const sizes = await fields.evaluateAll((all) =>
        all.map((it) => Number.parseFloat(getComputedStyle(it).fontSize)),
      );
      expect(sizes.length).toBeGreaterThan(0);
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
    };
    await game.load(BEGINNER);
    for (const name of ["More", "Settings", "Custom", "History"]) {
      await game.press(name);
      await expect(page.locator("#dialog-title"), name).toBeFocused();
      await expectLargeFields();
      await game.keys("Escape");
      await game.settled();
    }
    await game.winQuickly();
    for (const name of ["Result", "Review"]) {
      await game.press(name);
      await expectLargeFields();
    }
  });

  test("the current level only closes the Level menu while a game is under way", async ({ game }) => {
    await game.load(BEGINNER);
    await game.cell(3, 1).tap();
    const faces = await game.faces();
    await game.press("Beginner");
    await expect(game.dialog).toBeHidden();
    expect(await game.faces()).toEqual(faces);
    await game.winQuickly();
    await game.press("Beginner");
    await game.expectState("ready");
  });
});

test("Ctrl with the wheel resizes the cells, until the level changes", async ({ game, page }) => {
  await game.load(EXPERT);
  const size = await cellSize(game);
  await game.cell(15, 8).hover();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect.poll(() => cellSize(game)).toBeGreaterThan(size);
  const larger = await cellSize(game);
  await game.press("New game");
  expect(await cellSize(game)).toBe(larger);
  await game.press("Beginner", "Expert");
  await expect.poll(() => cellSize(game)).toBe(size);
});
