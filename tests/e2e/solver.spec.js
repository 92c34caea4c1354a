import { readFileSync } from "node:fs";
import { BEGINNER, EXPERT, expect, PHONE, test } from "./game.js";
import { boardLink } from "./reference.js";

const GOLDEN = readFileSync(new URL("../data/golden-no-guess.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test("the golden no-guess links give their boards", async ({ game }) => {
  await game.load();
  for (const { link, rows } of GOLDEN) {
    const cells = rows.join("");
    await game.paste(link);
    await expect(game.page.locator("#code")).toHaveText(link);
    await expect(game.page.locator("#board-name")).toContainText(/^(No-guess|Daily)/);
    await game.nth(cells.indexOf("*")).dispatchEvent("click");
    await game.expectState("lost");
    const shown = (await game.faces()).map((face) => (/mine|exploded/.test(face) ? "*" : "."));
    expect(shown.join(""), link).toBe(cells);
  }
});

test("following the hints wins a no-guess game, which then sets no best time", async ({ game, page }) => {
  await game.load();
  await game.switch("No guessing").click();
  await game.cell(4, 4).click();
  await expect(game.grid).not.toHaveAttribute("data-state", "ready");
  while ((await game.grid.getAttribute("data-state")) === "playing") {
    await game.wholeHint();
    await expect(game.notice).toContainText("is safe");
    await page.locator("[data-badge=safe][tabindex='0']").click();
  }
  await game.expectState("won");
  await expect(page.locator("#best-time")).toBeEmpty();
});

test("H warns, says where to look, then moves focus to the move without playing it", async ({
  game,
  page,
}) => {
  await game.load();
  await game.press("Intermediate");
  await game.switch("No guessing").click();
  await game.cell(8, 8).click();
  await game.expectState("playing");
  const faces = await game.faces();
  await game.keys("h");
  await expect(game.announcer).toContainText("Press H again");
  await game.keys("h");
  await expect(game.announcer).toContainText("Look at");
  await expect(page.locator(":focus")).toHaveAttribute("data-badge", "clue");
  await game.keys("h");
  await expect(page.locator(":focus")).toHaveAccessibleName("hidden, hint: safe");
  expect(await game.faces()).toEqual(faces);
});

test("a guess offers probabilities, which are spoken with the cell", async ({ game, page }) => {
  await game.load(boardLink([5, 5, 17], 5, 12));
  await game.wholeHint();
  await expect(game.notice).toContainText("No cell is certain to be safe");
  await game.press("Show probabilities");
  await expect(game.cell(0, 0)).toHaveAccessibleName(/^hidden, (hint: best guess, )?\d+% mine$/);
  await expect(page.locator("[role=gridcell] > small")).toHaveCount(24);
  await game.press("Hide probabilities");
  await expect(page.locator("[role=gridcell] > small")).toHaveCount(0);
});

test("a loss gets a verdict, and Review marks its guesses", async ({ game, page }) => {
  await game.load(BEGINNER);
  await game.cell(0, 8).click();
  await game.cell(6, 6).click();
  await expect(page.locator(".result")).toContainText("This one could have been worked out.");
  await expect(game.announcer).toContainText("the numbers showed that row 7, column 7 was a mine");
  await game.press("Show why");
  await expect(game.notice).toContainText("The 1 A touches only 1 hidden cell");
  await expect(page.locator("[data-badge=clue] [data-letter=A]")).toBeVisible();
  await game.press("Review", "Next guess");
  await expect(page.locator(".guesses .risky")).toHaveAttribute("d", "M1 0v1M2 0v1");
  await expect(game.announcer).toContainText("A guess: row 9, column 1");
  await game.press("Probabilities");
  await expect(game.cell(6, 6)).toHaveAccessibleName("hidden, 100% mine");
});

test("an impossible no-guess link keeps the game and offers an ordinary board", async ({ game }) => {
  await game.load(BEGINNER);
  const faces = await game.faces();
  await game.paste(boardLink([5, 5, 20], 1, 12, "y"));
  await expect(game.announcer).toContainText("No board that needs no guess was found");
  expect(await game.faces()).toEqual(faces);
  await game.press("Play an ordinary board");
  await expect(game.page.locator("#code")).toHaveText(/^b1c-05050M-/);
});

test("a slow deal shows a busy board with its clock stopped, and New game cancels it", async ({
  game,
  context,
}) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await context.route("**/solver_bg.wasm", (route) => held.then(() => route.continue()).catch(() => {}));
  await game.load();
  await game.switch("No guessing").click();
  await game.custom(9, 9, 11);
  await game.cell(4, 4).click();
  await expect(game.grid).toHaveAttribute("aria-busy", "true");
  await expect(game.announcer).toContainText("Making a board");
  await expect(game.button("Pause")).toHaveCount(0);
  await expect(game.clock).toHaveText("0");
  await game.press("New game");
  await expect(game.grid).not.toHaveAttribute("aria-busy");
  release();
  await game.cell(0, 0).click();
  await game.expectFace(0, 0, "0");
  await expect(game.page.locator("#code")).toHaveText(/-000..$/);
});

for (const file of ["worker.js", "solver.js", "solver_bg.wasm"]) {
  test(`without ${file} the page says so, keeps the game, and tries again`, async ({ game, context }) => {
    await context.route(`**/${file}`, (route) => route.abort());
    await game.load(BEGINNER);
    await game.press("Hint");
    await expect(game.announcer).toContainText("The solver failed to load");
    await context.unrouteAll();
    await game.press("Try again");
    await expect(game.announcer).toContainText("Look at");
    game.errors.length = 0;
  });
}

test("once the page has been idle, hints outlast the connection", async ({ game, page, context }) => {
  const fetched = ["worker.js", "solver.js", "solver_bg.wasm"].map((file) =>
    page.waitForResponse(`**/${file}`),
  );
  await game.load(BEGINNER);
  for (const response of fetched) await (await response).finished();
  await context.setOffline(true);
  await game.wholeHint();
});

test("a hint's text uses the board's marks and no places, which only the ear gets", async ({
  game,
  page,
}) => {
  await game.load(BEGINNER);
  await game.wholeHint();
  await expect(game.announcer).toContainText(/row \d, column \d, is safe/);
  await expect(game.notice).not.toContainText(/row|column/);
  const marks = (selector, name) =>
    page
      .locator(selector)
      .evaluateAll(
        (parts, name) =>
          new Set(parts.map((part) => part.dataset[name] ?? part.textContent)).values().toArray().sort(),
        name,
      );
  expect(await marks("#notice .letter", "letter")).toEqual(await marks("[data-letter]", "letter"));
  expect(await marks("#notice .mark", "mark")).toEqual(["mine", "safe"]);
  expect(await marks("[data-badge]", "badge")).toEqual(["clue", "mine", "safe"]);
});

test("the worker that a hard position has swollen is ended, and the next job gets another", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    // It stands for a job after which the worker reports 150 MB.
    Worker.prototype.postMessage = function (message) {
      const hear = this.onmessage;
      this.onmessage = ({ data }) => hear(new MessageEvent("message", { data: [data[0], 150e6] }));
      post.call(this, message);
    };
  });
  await game.load(BEGINNER);
  for (const cell of [12, 1]) {
    await game.wholeHint();
    await expect.poll(() => page.workers().length).toBe(0);
    await game.nth(cell).click();
  }
});

test.describe("while the solver's download hangs", () => {
  // Only a custom board that needs no guess is dealt by the solver.
  const { link } = GOLDEN.find(({ link }) => link.startsWith("f1y-"));
  const askForBoard = async (game) => {
    await (await game.codeField()).fill(link);
    await game.press("Load");
  };
  let release;
  test.beforeEach(async ({ game, context }) => {
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await context.route("**/solver_bg.wasm", (route) => held.then(() => route.continue()).catch(() => {}));
    await game.freezeTime();
    await game.load(BEGINNER);
    await game.cell(3, 1).click();
    await askForBoard(game);
  });

  test("the game goes on, and the board is offered when it comes", async ({ game, page }) => {
    await game.cell(1, 0).click();
    await game.expectFace(1, 0, "2");
    release();
    await game.press("Go to that board");
    await expect(page.locator("#code")).toHaveText(link);
  });

  test("asking a second time still gives the board", async ({ game, page }) => {
    await page.clock.runFor(1000);
    await askForBoard(game);
    release();
    await expect(page.locator("#code")).toHaveText(link);
  });

  test("the wait ends after ten seconds, with a way to try again", async ({ game, page }) => {
    await page.clock.runFor(10_100);
    await expect(game.notice).toContainText("The solver failed to load");
    release();
    await game.press("Try again");
    await expect(page.locator("#code")).toHaveText(link);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a hint scrolls to its cell, clear of the bars", async ({ game, page }) => {
    await game.load(GOLDEN.find(({ link }) => link.startsWith("f1x")).link);
    await game.expectState("playing");
    await page.locator(".frame").evaluate((frame) => frame.scrollTo(frame.scrollLeft > 300 ? 0 : 999, 999));
    await game.wholeHint();
    const isOnTop = (cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return [2, height - 2].every((down) => document.elementFromPoint(x + width / 2, y + down) === cell);
    };
    await expect.poll(() => page.locator("[data-badge=safe][tabindex='0']").evaluate(isOnTop)).toBe(true);
  });
});

test.describe("far from a phone's hint", () => {
  test.use(PHONE);
  test("a hint's clues scroll into view with its move", async ({ game, page }) => {
    await game.load(EXPERT);
    await game.cell(19, 0).click();
    await page.locator(".frame").evaluate((frame) => frame.scrollTo(0, 999));
    await game.wholeHint();
    const covered = () =>
      page.locator("[data-badge]").evaluateAll((cells) =>
        cells.map((cell) => {
          const { x, y, width, height } = cell.getBoundingClientRect();
          return document.elementFromPoint(x + width / 2, y + height / 2) !== cell;
        }),
      );
    await expect.poll(async () => new Set(await covered())).toEqual(new Set([false]));
  });
});
