import { BEGINNER, EXPERT, expect, test } from "./game.js";

test("the grid is one tab stop, and keys move focus through it", async ({ game, page }) => {
  await page.setViewportSize({ width: 500, height: 400 });
  await game.load(EXPERT);
  await game.button("Hint").focus();
  await game.keys("Shift+Tab");
  await expect(game.cell(7, 7)).toHaveCSS("outline-style", "solid");
  for (const [key, column, row] of [
    ["ArrowRight", 8, 7],
    ["ArrowDown", 8, 8],
    ["ArrowLeft", 7, 8],
    ["ArrowUp", 7, 7],
    ["End", 29, 7],
    ["PageDown", 29, 15],
    ["Home", 0, 15],
    ["PageUp", 0, 0],
    ["Control+End", 29, 15],
    ["Control+Home", 0, 0],
  ]) {
    await game.keys(key);
    await expect(game.cell(column, row)).toBeFocused();
    const { x, y } = await game.centre(column, row);
    expect(
      await page.evaluate((at) => document.elementFromPoint(...at) === document.activeElement, [x, y]),
    ).toBe(true);
  }
  await game.keys("ArrowUp");
  await expect(game.announcer).toHaveText("Top edge");
  await game.keys("Tab");
  await expect(game.button("Hint")).toBeFocused();
});

test("keys flag, open, chord and read, on the cell that a reader focused", async ({ game, page }) => {
  await game.load(BEGINNER);
  await game.tapToFlag();
  await game.keys("f");
  await expect(page.locator("#mines-left")).toHaveText("10");
  await game.cell(7, 1).focus();
  await page.keyboard.down("f");
  await page.keyboard.down("f");
  await page.keyboard.up("f");
  await game.keys("Alt+f");
  await game.expectFace(7, 1, "flag");
  for (const [keys, said] of [
    [["Shift+N"], "1 flagged, 3 hidden: up-left, up, up-right."],
    [["Space"], "Opened: up-left is 1, up is 1, up-right is 1"],
    [["A"], "1. 1 flagged, 0 hidden."],
    [["r"], "Row 2: 1 to 4 hidden, 5 is 2, 6 to 7 are 1, 8 flagged, 9 hidden."],
    [["s"], "Row 2, column 7. 9 mines left, 20 cells to go"],
    [["End", "Enter"], "1 mine around"],
    [["Control+Home", "Enter"], "You lost"],
  ]) {
    await game.keys(...keys);
    await expect(game.announcer).toContainText(said);
  }
  await expect(game.cell(0, 0)).toBeFocused();
});

test("on a Russian layout the letter keys act by their place", async ({ game, page }) => {
  await game.load(BEGINNER);
  await game.cell(0, 0).focus();
  await game.cell(0, 0).dispatchEvent("keydown", { key: "а", code: "KeyF" });
  await game.expectFace(0, 0, "flag");
  await game.cell(0, 0).dispatchEvent("keydown", { key: "з", code: "KeyP" });
  await expect(game.button("Resume")).toBeFocused();
  await game.button("More").focus();
  await page.keyboard.press("p");
  await expect(game.cell(0, 0)).toBeFocused();
});

test("? lists the keys, and F2 deals from anywhere but a dialog", async ({ game }) => {
  await game.load(BEGINNER);
  await game.cell(2, 2).focus();
  await game.keys("?");
  await expect(game.dialog).toContainText("Next or previous unfinished number");
  await game.keys("F2", "Escape");
  await expect(game.cell(2, 2)).toBeFocused();
  await game.expectState("playing");
  await game.lose();
  await game.page.getByLabel("Your name").press("F2");
  await game.expectState("lost");
  await game.button("Sample").focus();
  await game.keys("F2");
  await game.expectState("ready");
});

test("focus goes to the board from a button that vanishes or is disabled", async ({ game }) => {
  for (const [focused, prepare] of Object.entries({
    Pause: () => {},
    Resume: () => game.press("Pause"),
    Review: () => game.lose(),
    Play: () => game.lose().then(() => game.press("Review")),
    "Show the move": () => game.press("Hint"),
  })) {
    await game.load(BEGINNER);
    await game.cell(3, 1).click();
    await prepare();
    await game.button(focused).focus();
    await game.keys("F2");
    await expect(game.grid.locator("[tabindex='0']"), focused).toBeFocused();
  }
});

test("Pause hides the board from eye and reader, and focus goes to Resume and back", async ({
  game,
  page,
}) => {
  await game.freezeTime();
  await game.load(BEGINNER);
  await expect(game.button("Pause")).toBeDisabled();
  await game.cell(3, 1).click();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  for (const [pause, resume] of [
    [() => game.keys("p"), () => game.keys("p")],
    [() => game.press("Pause"), () => game.press("Resume")],
  ]) {
    await page.clock.runFor(1000);
    await pause();
    await expect(game.button("Resume")).toBeFocused();
    await expect(game.announcer).toContainText("no best time");
    await expect(page.getByRole("gridcell")).toHaveCount(0);
    expect(new Set(await game.faces())).toEqual(new Set(["hidden"]));
    await page.clock.runFor(60_000);
    await resume();
    await expect(game.cell(3, 1)).toBeFocused();
  }
  await expect(game.clock).toHaveText("2");
});

test("Settings apply at once, leave the game alone and give focus back", async ({ game, page }) => {
  await game.freezeTime();
  await game.load(BEGINNER);
  await game.cell(3, 1).click();
  const before = await game.faces();
  await game.press("Settings");
  await page.getByRole("radio", { name: "Dark" }).check();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await page.getByRole("slider", { name: "Cell size" }).fill("24");
  await expect(game.switch("Auto cell size")).not.toBeChecked();
  await expect(game.cell(0, 0)).toHaveCSS("width", "24px");
  await game.switch("Precise clock").click();
  await page.clock.runFor(1500);
  await expect(game.clock).toHaveText(/^1\.(4[89]|50)$/);
  await game.switch("Hide clock").click();
  await expect(game.clock).not.toContainText(/\d/);
  await game.switch("Coordinates in cell names").click();
  await game.keys("Escape");
  await expect(game.button("More")).toBeFocused();
  await expect(game.cell(3, 1)).toHaveAccessibleName("3, row 2, column 4");
  expect(await game.faces()).toEqual(before);
  await game.load();
  await expect(game.clock).toHaveText("0");
});

test("an action moves to another key, a clash is named, and the lists follow", async ({ game, page }) => {
  await game.load(BEGINNER);
  await game.press("Settings", "WASD");
  await page.getByText("Change a key").click();
  const flag = page.getByLabel("Flag or unflag");
  await flag.press("w");
  await expect(page.locator(".clash").getByText("W is taken by “Move up”.")).toBeVisible();
  await expect(flag).toHaveValue("F");
  await flag.press("x");
  await expect(flag).toHaveValue("X");
  await game.press("Close");
  await game.cell(1, 1).focus();
  await game.keys("w", "a", "f", "x");
  await game.expectFace(0, 0, "flag");
  await expect(page.locator("#key-help")).toContainText("X flags");
  await expect(page.locator("#key-list").getByRole("row", { name: "W Move up" })).toHaveCount(1);
  await game.press("Settings", "Default keys", "Close");
  await game.cell(0, 0).focus();
  await game.keys("x", "f");
  await game.expectFace(0, 0, "hidden");
});

test("Change a key says what it did, restores a default, and keeps focus after a swap", async ({
  game,
  page,
}) => {
  await game.load(BEGINNER);
  await game.press("Settings");
  await page.getByText("Change a key").click();
  const [row, said] = [
    page.getByLabel("Read the row"),
    page.locator(".clash [role=alert]", { hasText: /./ }),
  ];
  for (const [key, value, words] of [
    ["x", "X", "“Read the row” is now on X."],
    ["F5", "X", "F5 cannot be used, since the browser needs it."],
    ["Backspace", "R", "“Read the row” is now on R."],
    ["s", "R", "S is taken by “Read the status”."],
  ]) {
    await row.press(key);
    await expect(row).toHaveValue(value);
    await expect(said).toHaveText(words);
  }
  await game.keys("Tab", "Enter");
  await expect(row).toHaveValue("S");
  await expect(row).toBeFocused();
});

test("Space acts on a control that Tab reached, even where it is the key for New game", async ({
  game,
  page,
}) => {
  await game.load(BEGINNER);
  await game.cell(3, 1).click();
  await game.press("Settings");
  await page.getByText("Change a key").click();
  await page.getByLabel("New game, from anywhere").press("Space");
  await game.press("Swap them", "Close");
  await game.button("More").focus();
  await game.keys("Shift+Tab", "Tab", "Space");
  await expect(game.dialog).toBeVisible();
  await game.keys("Escape");
  // The page hears a moment later that the browser has closed the dialog.
  await game.settled();
  await game.expectState("playing");
  await game.cell(3, 1).press("Space");
  await game.expectState("ready");
});

test("a key straight after Escape acts, however late the browser says that the dialog has closed", async ({
  game,
  page,
}) => {
  await game.load(BEGINNER);
  await page.evaluate(() => addEventListener("close", (event) => event.stopPropagation(), true));
  await game.press("More");
  await game.keys("Escape", "?");
  await expect(game.dialog).toHaveAccessibleName("Keys");
});
