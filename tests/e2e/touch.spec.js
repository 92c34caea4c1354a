import { fingers } from "./fingers.js";
import { BEGINNER, EXPERT, expect, PHONE, test } from "./game.js";
import { boardLink } from "./reference.js";

test.use(PHONE);

test.describe("with time held still", () => {
  test.beforeEach(async ({ game }) => {
    await game.freezeTime();
    await game.load(BEGINNER);
  });

  test("a tap with jitter opens, and on a number chords", async ({ game, page }) => {
    const [hand, { x, y }] = [await fingers(page), await game.centre(1, 0)];
    await hand.down({ x, y });
    await hand.move({ x: x + 4, y: y - 3 });
    await hand.up();
    await game.expectFace(1, 0, "2");
    await game.cell(6, 1).tap();
    await expect(game.announcer).toHaveText("Needs 1 flag, has 0");
  });

  for (const system of ["iOS", "Android"]) {
    test(`a long press on ${system} flags once, before the finger lifts`, async ({ game, page }) => {
      await game.cell(3, 1).tap();
      await page.evaluate(() =>
        Object.assign(navigator, { vibrate: () => Object.assign(window, { buzzed: true }) }),
      );
      const hand = await fingers(page);
      await hand.down(await game.centre(1, 0));
      await page.clock.runFor(340);
      await game.expectFace(1, 0, "hidden");
      await page.clock.runFor(20);
      await game.expectFace(1, 0, "flag");
      await expect(game.cell(1, 0)).toHaveAttribute("data-pressed", "held");
      if (system === "Android") await game.cell(1, 0).dispatchEvent("contextmenu");
      await hand.up();
      await game.cell(1, 0).dispatchEvent("click");
      await expect(game.announcer).toHaveText("Flagged, 9 mines left");
      expect(await page.evaluate(() => window.buzzed)).toBe(true);
    });
  }

  test("Tap to flag swaps the tap and the long press, at the hold time that is set", async ({
    game,
    page,
  }) => {
    await game.press("Settings");
    await page.getByRole("slider", { name: "Hold time" }).fill("150");
    await game.press("Close");
    await game.switch("Tap to flag").tap();
    await game.cell(7, 1).tap();
    await game.expectFace(7, 1, "flag");
    await game.cell(6, 1).tap();
    await expect(game.notice).toHaveText("Hold to chord");
    const hand = await fingers(page);
    await hand.down(await game.centre(6, 1));
    await page.clock.runFor(160);
    await expect(game.cell(6, 1)).toHaveAttribute("data-pressed", "held");
    await hand.up();
    await game.expectFace(6, 0, "1");
  });

  test("a touch of no size taps and holds as any other", async ({ game, page }) => {
    // Emulation gives every touch a size.
    await page.evaluate(() => {
      for (const side of ["width", "height"])
        Object.defineProperty(PointerEvent.prototype, side, { value: 0 });
    });
    await game.cell(3, 1).tap();
    await game.expectFace(3, 1, "3");
    const hand = await fingers(page);
    await hand.down(await game.centre(0, 0));
    await page.clock.runFor(400);
    await hand.up();
    await game.expectFace(0, 0, "flag");
  });

  test("two thumbs both open, and nothing can be selected meanwhile", async ({ game, page }) => {
    const hand = await fingers(page);
    const [left, right] = [
      { ...(await game.centre(1, 0)), id: 0 },
      { ...(await game.centre(8, 1)), id: 1 },
    ];
    await hand.down(left);
    await hand.down(left, right);
    await expect(page.locator("html")).toHaveCSS("user-select", "none");
    await hand.up(left);
    await hand.up();
    await game.expectFace(1, 0, "2");
    await game.expectFace(8, 1, "1");
    await expect(page.locator("html")).toHaveCSS("user-select", "auto");
  });

  test("a finger that rests and then scrolls leaves no flag and starts no clock", async ({ game, page }) => {
    const [hand, { x, y }] = [await fingers(page), await game.centre(1, 5)];
    await hand.down({ x, y });
    await page.clock.runFor(400);
    await game.expectFace(1, 5, "flag");
    await hand.move({ x, y: y - 60 });
    await hand.up();
    await game.expectFace(1, 5, "hidden");
    await page.clock.runFor(3000);
    await expect(game.clock).toHaveText("0");
  });

  test("with Tap to flag, the first tap on a fresh board opens", async ({ game }) => {
    await game.press("New game");
    await game.switch("Tap to flag").tap();
    await game.cell(4, 4).tap();
    await game.expectFace(4, 4, "0");
  });

  test("with Tap to flag, a finger that rests and then scrolls opens nothing", async ({ game, page }) => {
    await game.switch("Tap to flag").tap();
    const [hand, { x, y }, before] = [await fingers(page), await game.centre(2, 5), await game.faces()];
    await hand.down(await game.centre(1, 5));
    await page.clock.runFor(400);
    await hand.move({ x, y: y - 60 });
    await hand.up();
    await expect(page.locator("[data-pressed]")).toHaveCount(0);
    expect(await game.faces()).toEqual(before);
  });

  for (const [name, prepare] of Object.entries({
    Resume: (game) => game.button("Pause").tap(),
    // On a small tablet the dialog lies over the board.
    Cancel: (game) => game.page.setViewportSize({ width: 560, height: 900 }).then(() => game.press("Custom")),
  })) {
    test(`a double tap on ${name}, with the taps apart, leaves the game untouched`, async ({
      game,
      page,
    }) => {
      await game.load(boardLink("m", 1));
      await game.cell(0, 0).tap();
      const before = await game.faces();
      await prepare(game);
      const { x, y, height } = await game.button(name).boundingBox();
      const tap = (offset) => page.touchscreen.tap(x + 10 + offset, y + height / 2);
      await tap(0);
      await expect(game.button(name)).toBeHidden();
      await tap(25);
      expect(await game.faces()).toEqual(before);
      await page.clock.runFor(600);
      await tap(25);
      await expect.poll(() => game.faces()).not.toEqual(before);
    });
  }

  for (const [name, upset] of Object.entries({
    "a slide": (hand, { x, y }) => hand.move({ x: x + 20, y }),
    "a cancel": (hand) => hand.cancel(),
    "a pinch": async (hand, { x, y }) => {
      await hand.down({ x, y, id: 0 }, { x: x + 80, y, id: 1 });
      await hand.move({ x, y, id: 0 }, { x: x + 120, y, id: 1 });
    },
    "a hidden page": (_hand, _point, page) =>
      page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
  })) {
    test(`${name} plays no move and starts no clock`, async ({ game, page }) => {
      const [hand, point, before] = [await fingers(page), await game.centre(1, 0), await game.faces()];
      await hand.down(point);
      await upset(hand, point, page);
      await expect(page.locator("[data-pressed]")).toHaveCount(0);
      await page.clock.runFor(1000);
      if (name !== "a cancel") await hand.up();
      await page.clock.runFor(2000);
      expect(await game.faces()).toEqual(before);
      await expect(game.clock).toHaveText("0");
    });
  }
});

test("Fit leaves the cells of 50×50 large enough to hit", async ({ game }) => {
  await game.load(boardLink([50, 50, 400], 1));
  await game.toggle("Fit");
  await expect(game.cell(0, 0)).toHaveCSS("width", "24px");
});

test("two quick taps do not zoom", async ({ game, page }) => {
  await game.load(BEGINNER);
  const { session } = await fingers(page);
  await session.send("Input.synthesizeTapGesture", {
    ...(await game.centre(1, 0)),
    tapCount: 2,
    gestureSourceType: "touch",
  });
  await expect(game.grid).toHaveCSS("touch-action", "manipulation");
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

for (const [width, height] of [
  [360, 640],
  [640, 360],
]) {
  test(`at ${width}×${height} the bars stay in view and every corner can be tapped`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await game.load(boardLink([50, 50, 400], 1, 1275));
    await game.switch("Tap to flag").tap();
    for (const [column, row] of [
      [0, 0],
      [49, 0],
      [49, 49],
      [0, 49],
    ]) {
      await game
        .cell(column, row)
        .evaluate((cell) => cell.scrollIntoView({ block: "nearest", inline: "nearest" }));
      const { x, y } = await game.centre(column, row);
      await page.touchscreen.tap(x, y);
      await game.expectFace(column, row, "flag");
      for (const part of [page.locator("#mines-left"), game.clock, game.switch("Tap to flag")]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      expect((await game.switch("Tap to flag").boundingBox()).y).toBeGreaterThan(height * 0.66);
    }
    expect((await game.cell(0, 0).boundingBox()).width).toBeGreaterThanOrEqual(32);
  });
}

test("turning the phone keeps the game and the clock", async ({ game, page }) => {
  await game.freezeTime();
  await game.load(EXPERT);
  await game.nth((await game.layout()).mines[0]).click({ button: "right" });
  const before = await game.faces();
  await page.clock.runFor(2000);
  await page.setViewportSize({ width: 640, height: 360 });
  await page.clock.runFor(2000);
  await expect(game.clock).toHaveText("4");
  expect(await game.faces()).toEqual(before);
});
