import { BEGINNER, EXPERT, expect, test } from "./game.js";

const pressed = (game) => game.page.locator("[data-pressed]");

async function point(game, column, row) {
  const { x, y } = await game.centre(column, row);
  await game.page.mouse.move(x, y);
}

/** Runs steps such as "+left" for a press and "-left" for a release. */
async function buttons(game, ...steps) {
  for (const step of steps) await game.page.mouse[step[0] === "+" ? "down" : "up"]({ button: step.slice(1) });
}

test.beforeEach(({ game }) => game.load(BEGINNER));

test("the left button looks pressed and opens where it is released", async ({ game }) => {
  await point(game, 0, 0);
  await buttons(game, "+left");
  await expect(game.cell(0, 0)).toHaveAttribute("data-pressed");
  await point(game, 1, 0);
  await expect(pressed(game)).toHaveCount(1);
  await buttons(game, "-left");
  await game.expectFace(1, 0, "2");
  await game.expectFace(0, 0, "hidden");
  await expect(pressed(game)).toHaveCount(0);
});

test("a press begun or ended off the board, or cut by a loss of focus, does nothing", async ({
  game,
  page,
}) => {
  const before = await game.faces();
  await page.mouse.move(5, 300);
  await buttons(game, "+left");
  await point(game, 1, 0);
  await buttons(game, "-left", "+left");
  await page.mouse.move(5, 300);
  await buttons(game, "-left");
  await point(game, 1, 0);
  await buttons(game, "+left");
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await expect(pressed(game)).toHaveCount(0);
  await buttons(game, "-left");
  expect(await game.faces()).toEqual(before);
});

test("the right button flags on press, with no context menu", async ({ game, page }) => {
  await page.evaluate(() =>
    addEventListener("contextmenu", (event) => (window.menuShown = !event.defaultPrevented)),
  );
  await point(game, 0, 0);
  await buttons(game, "+right");
  await game.expectFace(0, 0, "flag");
  await buttons(game, "-right", "+left", "-left");
  await game.expectFace(0, 0, "flag");
  expect(await page.evaluate(() => window.menuShown)).toBe(false);
});

for (const steps of [
  ["+middle", "-middle"],
  ["+left", "-left", "+left", "-left"],
  ["+left", "+right", "-left", "-right"],
  ["+left", "+right", "-right", "-left"],
  ["+right", "+left", "-left", "-right"],
  ["+right", "+left", "-right", "-left"],
]) {
  test(`${steps.join(" ")} on a number is one chord`, async ({ game, page }) => {
    await game.freezeTime();
    await game.load(BEGINNER);
    await game.cell(7, 1).click({ button: "right" });
    await point(game, 6, 1);
    const held = steps.findIndex((step) => step[0] === "-");
    await buttons(game, ...steps.slice(0, held));
    await expect(pressed(game)).toHaveCount(3);
    await buttons(game, ...steps.slice(held));
    await expect(game.announcer).toHaveText("Opened: up-left is 1, up is 1, up-right is 1");
    await expect(page.locator("#mines-left")).toHaveText("9");
    await expect(pressed(game)).toHaveCount(0);
  });
}

test("a click and a half is one flag and one chord", async ({ game }) => {
  await point(game, 7, 1);
  await buttons(game, "+right");
  await point(game, 6, 1);
  await buttons(game, "+left", "-left", "-right");
  await game.expectFace(7, 1, "flag");
  await expect(game.announcer).toHaveText("Opened: up-left is 1, up is 1, up-right is 1");
});

test("Control-click, with the menu event that macOS adds, toggles one flag", async ({ game, page }) => {
  for (const face of ["flag", "hidden"]) {
    await point(game, 1, 0);
    await page.keyboard.down("Control");
    await buttons(game, "+left");
    await game.cell(1, 0).dispatchEvent("contextmenu");
    await buttons(game, "-left");
    await page.keyboard.up("Control");
    await game.expectFace(1, 0, face);
  }
});

test("a click with any modifier flags, also while the key repeats", async ({ game, page }) => {
  for (const [turn, key] of ["Shift", "Alt", "Meta", "Control"].entries()) {
    await point(game, 0, 0);
    await page.keyboard.down(key);
    await buttons(game, "+left");
    await page.keyboard.down(key);
    await buttons(game, "-left");
    await page.keyboard.up(key);
    await game.expectFace(0, 0, turn % 2 ? "hidden" : "flag");
  }
});

test("a double click opens a hidden 1 beside a wrong flag, and does not chord it", async ({ game }) => {
  await game.freezeTime();
  await game.load(BEGINNER);
  await game.cell(8, 0).click({ button: "right" });
  await game.cell(8, 1).dblclick();
  await game.expectFace(8, 1, "1");
  await game.expectState("playing");
});

test("a double click on Last game swaps once", async ({ game }) => {
  await game.cell(3, 1).click();
  await game.press("Intermediate");
  await game.button("Last game").dblclick();
  await game.expectFace(3, 1, "3");
});

test("Space is Play again from a second after the mouse ended the game, and never after a key did", async ({
  game,
  page,
}) => {
  await game.freezeTime();
  await game.load(BEGINNER);
  await game.cell(0, 0).press("Space");
  await game.expectState("lost");
  await page.clock.runFor(2000);
  await game.keys("Space");
  await game.expectState("lost");

  await game.load(BEGINNER);
  await game.lose();
  await page.clock.runFor(990);
  await game.keys("Space");
  await game.expectState("lost");
  await page.clock.runFor(20);
  await game.keys("Space");
  await game.expectState("ready");
  expect(new Set(await game.faces())).toEqual(new Set(["hidden"]));
});

test("a refused press is shown", async ({ game }) => {
  await game.cell(3, 3).click();
  await expect(game.notice).toHaveText("Needs 2 flags, has 0");
});

test("a press outside a dialog closes it, and reaches nothing behind", async ({ game, page }) => {
  const before = await game.faces();
  await game.button("Learn").dblclick();
  await expect(game.dialog).toBeVisible();
  const { x, y } = await game.centre(0, 0);
  await page.mouse.dblclick(x, y);
  await expect(game.dialog).toBeHidden();
  expect(await game.faces()).toEqual(before);
});

test("with Tap to flag a click flags and a held button opens", async ({ game }) => {
  await game.tapToFlag();
  await game.cell(0, 0).click();
  await game.expectFace(0, 0, "flag");
  await point(game, 1, 0);
  await buttons(game, "+left");
  await expect(game.cell(1, 0)).toHaveAttribute("data-pressed", "held");
  await buttons(game, "-left");
  await expect(game.announcer).toHaveText("2 mines around");
});

test("a double click on Resume plays no move", async ({ game }) => {
  await game.load(EXPERT);
  await game.cell(19, 0).click();
  const before = await game.faces();
  await game.press("Pause");
  await game.button("Resume").dblclick({ delay: 30 });
  await expect(game.announcer).toHaveText("Resumed.");
  expect(await game.faces()).toEqual(before);
});

test("a double click on a cell does not answer Ask before opening", async ({ game, page }) => {
  await game.toggleSetting("Ask before opening");
  await game.cell(0, 0).click();
  await game.button("Open").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await game.press("Flag");
  await game.expectFace(0, 0, "flag");
});

test("a double click presses no button but the one that it began on", async ({ game, page }) => {
  await game.press("Sample");
  await game.switch("No guessing").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(game.switch("No guessing")).not.toBeChecked();
  await game.press("More");
  await game.switch("Tap to flag").dblclick();
  await expect(game.switch("Tap to flag")).not.toBeChecked();
});
