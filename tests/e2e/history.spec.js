// The History dialog. `tests/core` has its figures.

import { areReachable, BEGINNER, expect, PHONE, test } from "./game.js";

test.use(PHONE);

/** Wins once, and imports so many copies of that game. */
async function withWins(game, wins) {
  await game.load();
  await game.winAfresh();
  await game.press("Settings");
  const file = JSON.parse(await game.saved("Export"));
  const won = file.entries.findLast((entry) => entry.game.status === "won").game;
  file.entries = Array.from({ length: wins }, (_, copy) => ({
    game: { ...won, id: `${copy + 1}`.padStart(16, "0"), at: won.at - copy - 1 },
  }));
  await expect(await game.import(Buffer.from(JSON.stringify(file)))).toContainText(
    `${wins} games were added`,
  );
  await game.press("Close");
}

test("it opens on four figures and the chart, and one tap shows the list under its controls", async ({
  game,
}) => {
  await withWins(game, 25);
  await game.press("History");
  await expect(game.dialog.locator("dt")).toHaveText(["Wins", "Losses", "Abandoned", "Streak"]);
  await expect(game.dialog.getByRole("img")).toBeInViewport();
  expect(await game.button("Games").evaluateAll(areReachable)).toBe(true);
  await game.button("Games").tap();
  for (const part of [
    game.dialog.getByRole("combobox", { name: "Sort by" }),
    game.dialog.locator("li").first(),
  ]) {
    await expect.poll(() => part.evaluateAll(areReachable)).toBe(true);
  }
});

test("the last Show more games hands focus on, and Back from a replay finds History where it was", async ({
  game,
  page,
}) => {
  await withWins(game, 25);
  await game.press("History", "Games");
  await game.button("Show more games").press("Enter");
  const [replay, body] = [game.dialog.locator("li button").nth(20), game.dialog.locator(".body")];
  await expect(replay).toBeFocused();
  await replay.scrollIntoViewIfNeeded();
  const scrolled = await body.evaluate((it) => it.scrollTop);
  await game.keys("Enter");
  await expect(game.button("Step forward")).toBeVisible();
  await game.settled();
  await page.goBack();
  await expect(replay).toBeFocused();
  await expect.poll(() => body.evaluate((it) => it.scrollTop)).toBe(scrolled);
});

test("a win that does not count says why", async ({ game }) => {
  await game.load(BEGINNER);
  await game.winQuickly();
  await game.press("History", "Games");
  await expect(game.dialog.getByRole("listitem")).toContainText("this is a shared board");
});

for (const [locale, line] of [
  ["es-MX", /^[^;]+,\d+\.\d{3},/],
  ["es-ES", /;\d+,\d{3};/],
]) {
  test(`the CSV has the decimal mark of ${locale}, whatever the page's language`, async ({ stranger }) => {
    const game = await (await stranger({ locale })).load(BEGINNER);
    await game.page.locator("nav [aria-haspopup]").click();
    await chooseLanguage(game, "Ajustes", "English");
    await game.lose();
    await game.press("History", "Games");
    expect((await game.saved("Save as CSV")).toString().split("\r\n")[1]).toMatch(line);
  });
}

test("in Russian, no number in the details breaks", async ({ game }) => {
  await game.load();
  await game.page.locator("nav [aria-haspopup]").click();
  await chooseLanguage(game, "Settings", "Русский");
  await game.page.locator("nav [aria-haspopup]").click();
  await game.press("История", "Подробнее");
  const linesOfNumber = (label) => {
    const [text, range] = [label.firstChild, document.createRange()];
    range.setStart(text, text.data.indexOf("100"));
    range.setEnd(text, text.data.indexOf("100") + 3);
    return range.getClientRects().length;
  };
  expect(await game.dialog.locator("dt", { hasText: "100" }).evaluate(linesOfNumber)).toBe(1);
});

/** More must be open. */
async function chooseLanguage(game, settings, name) {
  const before = await game.page.locator("html").getAttribute("lang");
  await game.button(settings).click();
  await game.page.locator(".language select").selectOption(name);
  await expect(game.page.locator("html")).not.toHaveAttribute("lang", before);
  await game.keys("Escape");
  await expect(game.dialog).toBeHidden();
}
