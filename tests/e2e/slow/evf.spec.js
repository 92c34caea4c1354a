// The page's replay files, as ms_toollib reads them.

import { execFileSync } from "node:child_process";
import { BEGINNER, EXPERT, expect, test } from "../game.js";
import { ROOT } from "../paths.js";
import { boardLink } from "../reference.js";

const flag = (game, column, row) => game.cell(column, row).click({ button: "right" });

async function savedAndRead(game) {
  const [file] = await Promise.all([game.page.waitForEvent("download"), game.press("Save replay")]);
  return JSON.parse(
    execFileSync(process.env.PEER_PYTHON, [`${ROOT}/tests/peers/read_evf.py`, await file.path()]),
  );
}

/** Each begins a game. The clock is frozen, and `wait` moves it. */
const STARTS = {
  "a fresh game": async (game) => {
    await game.load(boardLink("m", 7));
    await game.cell(8, 8).click();
  },
  "a link's game with flags, chords and wasted presses": async (game, wait) => {
    await game.load(BEGINNER);
    await flag(game, 7, 1);
    await wait(1234);
    for (const column of [6, 6, 4]) await game.cell(column, 1).click();
    for (const _ of [1, 2]) await flag(game, 0, 1);
  },
  "an Expert game with a long think": async (game, wait) => {
    await game.load(EXPERT);
    for (const _ of [1, 2]) await flag(game, 29, 15);
    await wait(70_000);
  },
  "a game flagged before its first cell": async (game) => {
    await game.load(boardLink("b", 2));
    await flag(game, 8, 8);
    await game.cell(4, 4).click();
    await flag(game, 8, 8);
  },
};

for (const [name, start] of Object.entries(STARTS)) {
  for (const isWon of [true, false]) {
    test(`ms_toollib agrees on ${name}, ${isWon ? "won" : "lost"}`, async ({ game, page }) => {
      const wait = (millis) => page.clock.runFor(millis);
      await game.freezeTime();
      await start(game, wait);
      await wait(2340);
      await (isWon ? game.win((cell) => cell.dispatchEvent("click")) : game.lose());
      const seconds = Number.parseFloat(await page.locator("#stats").textContent());
      const [solved, bbbv] = (await page.locator(".statistics dd").first().textContent())
        .match(/\d+/g)
        .map(Number);
      await game.press("Review");
      const read = await savedAndRead(game);
      expect(read).toMatchObject({ claims: false, is_completed: isWon, bbbv_solved: solved, bbbv });
      expect(Math.floor(read.last_millis / 10)).toBe(Math.round(seconds * 100));
    });
  }
}

test("ms_toollib reads back the length of the mouse's path", async ({ game, page }) => {
  await game.load(BEGINNER);
  await game.win();
  await page.getByText("More statistics").click();
  const shown = await page.locator("dt:text('Path length') + dd").textContent();
  await game.press("Review");
  expect(Math.round((await savedAndRead(game)).path)).toBe(Number.parseInt(shown, 10));
});
