// What a screen reader finds and sends. The real Orca is in slow/.

import { BEGINNER, expect, PHONE, test } from "./game.js";

const activate = (target) => target.dispatchEvent("click");

test("cells are named for their face, and keep their element when it changes", async ({ game }) => {
  await game.load(BEGINNER);
  const [cell, name] = [
    await game.cell(0, 0).elementHandle(),
    await game.cell(0, 0).locator("div").elementHandle(),
  ];
  await game.cell(0, 0).click({ button: "right" });
  for (const [column, row, said] of [
    [0, 0, "flagged"],
    [1, 0, "hidden"],
    [4, 4, "clear"],
    [4, 1, "2"],
  ]) {
    await expect(game.cell(column, row)).toHaveAccessibleName(said);
  }
  expect([await cell.evaluate((it) => it.isConnected), await name.evaluate((it) => it.isConnected)]).toEqual([
    true,
    false,
  ]);
  // With inline text Orca misses a large opening in Firefox.
  await expect(game.cell(4, 1).locator("> *")).toHaveCSS("display", "block");
  await expect(game.page.getByRole("status")).toHaveId("announcer");
});

test("mouse events with no pointer events, as Firefox sends for a reader, act once", async ({ game }) => {
  await game.load(BEGINNER);
  await game.tapToFlag();
  for (const type of ["mousedown", "mouseup", "click"])
    await game.cell(0, 0).dispatchEvent(type, { detail: 1 });
  await game.expectFace(0, 0, "flag");
});

test("pointers of no size leave the click alone to act", async ({ game }) => {
  await game.load(BEGINNER);
  for (const type of ["pointerdown", "pointerup"])
    await game.cell(0, 0).dispatchEvent(type, { pointerType: "touch", width: 0, height: 0 });
  await activate(game.cell(3, 1));
  await game.expectFace(3, 1, "3");
  await game.expectState("playing");
});

test("the live region is in the page, empty, before its first message", async ({ game, page }) => {
  await game.freezeTime();
  await game.load(BEGINNER);
  expect(await (await page.request.get("./")).text()).toContain('<div id="announcer" role="status"></div>');
  await expect(game.announcer).toBeEmpty();
  await page.clock.runFor(400);
  await expect(game.announcer).toContainText("Shared board");
});

test("a game is won with bare clicks alone, taking a flag off on the way", async ({ game }) => {
  await game.load(BEGINNER);
  const offer = game.page.getByRole("button", { name: "touch screen reader" });
  await offer.focus();
  expect((await offer.boundingBox()).width).toBeGreaterThan(100);
  await activate(offer);
  const choose = async (cell, choice) => {
    await activate(cell);
    await activate(game.button(choice));
    await expect(game.dialog).toBeHidden();
  };

  await activate(game.cell(1, 0));
  const choices = ["Open", "Flag", "Next move", "Hint", "Around", "Next number", "Read the row", "Status"];
  await expect(game.dialog.locator(".cell-choices button")).toHaveText(choices);
  await activate(game.button("Flag"));
  await expect(game.cell(1, 0)).toHaveAccessibleName("flagged, row 1, column 2");
  await expect(game.cell(1, 0)).toBeFocused();
  await choose(game.cell(1, 0), "Remove flag");
  await expect(game.announcer).toContainText("Flag removed");
  await choose(game.cell(1, 0), "Next number");
  await expect(game.cell(4, 1)).toBeFocused();
  await choose(game.cell(7, 1), "Cancel");
  await expect(game.cell(7, 1)).toBeFocused();
  await choose(game.cell(7, 1), "Flag");
  await activate(game.cell(6, 1));
  await activate(game.button("Chord"));
  await game.expectFace(6, 0, "1");
  // A move on a number leaves the dialog open for the next.
  await activate(game.button("Cancel"));
  await expect(game.dialog).toBeHidden();
  await game.win((cell) => choose(cell, "Open"));
  await expect(game.announcer).toContainText("You won");
});

test("the first tab stop leads to the board, and its help names M", async ({ game }) => {
  await game.load(BEGINNER);
  await game.keys("Tab");
  await expect(game.button("Go to the board")).toHaveAccessibleDescription(/M goes to the next move/);
  await game.keys("Enter");
  await expect(game.cell(4, 4)).toBeFocused();
});

test("after a dialog focus rests on the grid, where keys act, and old news is gone", async ({
  game,
  page,
}) => {
  await game.freezeTime();
  await game.load(BEGINNER);
  await game.cell(0, 0).focus();
  await game.keys("s", "?");
  await expect(game.dialog).toBeVisible();
  await expect(game.announcer).toBeEmpty();
  await game.keys("Escape");
  await expect(game.grid).toBeFocused();
  await game.keys("f");
  await game.expectFace(0, 0, "flag");
  await expect(game.grid).toBeFocused();
  await page.clock.runFor(300);
  await expect(game.cell(0, 0)).toBeFocused();
});

test.describe("with a phone's reader", () => {
  test.use(PHONE);
  const focused = (page) => page.locator(":focus");

  test("activating whatever has focus wins a daily, and ends on Copy result", async ({ game, page }) => {
    await game.load("f1p-DA1Y0MAC-02R48");
    await game.expectState("playing");
    await activate(page.getByRole("button", { name: "touch screen reader" }));
    await page.locator("[role=gridcell][tabindex='0']").focus();
    const names = await page.evaluate(async () => {
      const [names, grid] = [[], document.querySelector("[role=grid]")];
      while (grid.dataset.state === "playing" && names.length < 600) {
        names.push(document.activeElement.textContent);
        document.activeElement.click();
        do await new Promise((resolve) => setTimeout(resolve, 5));
        while (grid.ariaBusy);
      }
      return names;
    });
    await game.expectState("won");
    expect(names).toEqual(expect.arrayContaining(["Next move", "Chord", "Flag its mines"]));
    await expect(game.button("Copy result")).toBeFocused();
  });

  test("a step, a hint, a pause and a loss each leave focus at the next thing to do", async ({
    game,
    page,
  }) => {
    await game.load(BEGINNER);
    await activate(page.getByRole("button", { name: "touch screen reader" }));
    await activate(game.button("Hint"));
    for (const name of ["Show the move", "Open"]) {
      await expect(game.dialog.getByRole("button", { name, exact: true })).toBeFocused();
      await expect(game.dialog.getByRole("alert")).toContainText(`First button: ${name}.`);
      await activate(focused(page));
    }
    await activate(game.cell(1, 1));
    await activate(game.dialog.getByRole("button", { name: "Pause" }));
    await expect(game.button("Resume")).toBeFocused();
    await activate(focused(page));
    await activate(game.cell(1, 1));
    await activate(game.button("Up-left, hidden"));
    await expect(game.dialog.getByRole("alert")).toContainText("Hidden, row 1, column 1");
    await activate(game.button("Open"));
    await expect(game.button("Play again")).toBeFocused();
  });
});
