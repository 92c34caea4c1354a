import { areReachable, BEGINNER, EXPERT, expect, test } from "./game.js";
import { LOOKS, testAgainstWcag } from "./looks.js";
import { tour } from "./tour.js";

testAgainstWcag("light", ["light high-contrast", "forced-colours"]);
testAgainstWcag("dark", ["dark high-contrast", "Classic"]);

function contrast(...colours) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const luminances = colours.map((colour) => {
    const [red, green, blue] = colour.match(/\d+/g).map((value) => linear(value / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(...luminances) / Math.min(...luminances);
}

for (const [look, media] of Object.entries(LOOKS)) {
  if (media.forcedColors) continue;
  test(`the ${look} look has eight distinct, readable digits`, async ({ game, page }) => {
    await page.emulateMedia(media);
    await game.load(BEGINNER);
    const ground = await page.locator(".frame").evaluate((frame) => getComputedStyle(frame).backgroundColor);
    const colours = await game.cell(4, 1).evaluate((cell) =>
      [..."12345678"].map((face) => {
        cell.dataset.face = face;
        return getComputedStyle(cell).color;
      }),
    );
    expect(new Set(colours).size).toBe(8);
    for (const colour of colours)
      expect(contrast(colour, ground), colour).toBeGreaterThan(look === "light" ? 3 : 4.5);
  });
}

test("under forced colours every face has a picture of its own", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.load(BEGINNER);
  for (const column of [0, 1]) await game.cell(column, 0).click({ button: "right" });
  await game.lose();
  const pictures = new Set();
  for (const face of ["hidden", "0", "flag", "wrong-flag", "mine", "exploded"]) {
    pictures.add((await page.locator(`[data-face="${face}"]`).first().screenshot()).toString("base64"));
  }
  expect(pictures.size).toBe(6);
});

for (const [name, { textSize = 16, ...viewport }] of Object.entries({
  "320 px": { width: 320, height: 568 },
  "320 px with text at 200%": { width: 320, height: 568, textSize: 32 },
  "200% zoom": { width: 640, height: 400 },
})) {
  test(`at ${name} nothing scrolls sideways but a wide board, and a dialog's way out is in view`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize(viewport);
    const session = await page.context().newCDPSession(page);
    await session.send("Page.setFontSizes", { fontSizes: { standard: textSize, fixed: textSize } });
    const overflow = () =>
      page
        .locator("html, dialog[open], dialog[open] .body")
        .evaluateAll((parts) => Math.max(...parts.map((it) => it.scrollWidth - it.clientWidth)));
    await tour(game, async (state) => {
      await expect(page.locator("html")).toHaveCSS("font-size", `${textSize}px`);
      expect(await overflow(), state).toBeLessThanOrEqual(0);
      const wayOut = game.dialog.getByRole("button", { name: /^(Close|Cancel)$/ });
      if (await game.dialog.isVisible()) expect(await wayOut.evaluateAll(areReachable), state).toBe(true);
    });
    await game.load(EXPERT);
    expect(await overflow()).toBeLessThanOrEqual(0);
  });
}
