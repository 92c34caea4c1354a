// What a long journal costs: at start-up, at a press, and when History opens.

import { expect, test } from "../game.js";
import { boardLink } from "../reference.js";
import { inDatabase } from "../storage.js";
import { isolate, printTable, quantile } from "./timing.js";

const RUNS = 9;

/** Copies of a real record, each with its own id, board, date and time. The latest thousand have replays. */
function copies(text, from, to) {
  const { game } = JSON.parse(text);
  return Array.from({ length: to - from }, (_, offset) => {
    const number = from + offset + 1;
    const id = number.toString(16).padStart(16, "0");
    const fields = {
      id,
      board: boardLink("b", number, 40),
      at: game.at - number * 60_000,
      millis: 9000 + ((number * 7919) % 5000),
    };
    return [
      `game:${id}`,
      JSON.stringify({ game: { ...game, ...fields, replay: number <= 1000 ? game.replay : null } }),
    ];
  });
}

/** Runs in the page: the time from a click until its effects, style and layout are done. */
async function timeClick(element) {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const start = performance.now();
  element.click();
  for (let turn = 0; turn < 8; turn++) await null;
  document.body.offsetHeight;
  return performance.now() - start;
}

test("a long journal", async ({ game, page }) => {
  await isolate(page);
  await page.addInitScript(() => {
    if (navigator.serviceWorker) navigator.serviceWorker.register = () => new Promise(() => {});
    new MutationObserver(() => {
      if (document.querySelector("[role=gridcell]")) window.shownAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true });
  });
  await game.load();
  await game.remember();
  await game.winAfresh();
  await game.press("New game");
  const [record] = await page.evaluate(inDatabase, { store: "entries" });
  const rows = [];
  let held = 0;
  for (const games of [0, 2000, 20_000]) {
    await page.evaluate(inDatabase, { store: "entries", put: copies(record, held, games), limit: 1 });
    held = games;
    const [starts, loads, presses, openings, sorts] = [[], [], [], [], []];
    for (let run = 0; run < RUNS; run++) {
      await game.reload();
      starts.push(await page.evaluate(() => window.shownAt));
      const isLoaded = () => document.documentElement.dataset.memory === "between-games" && performance.now();
      loads.push(await (await page.waitForFunction(isLoaded)).jsonValue());
      openings.push(await (await game.reach("History")).evaluate(timeClick));
      expect(Number(await game.dialog.locator("dd").first().textContent())).toBe(games + 1);
      await game.press("Games");
      await game.dialog.getByLabel("Sort by").selectOption("3BV/s");
      sorts.push(await game.switch("Reverse").evaluate(timeClick));
      await game.press("Close", "Intermediate");
      await game.cell(8, 8).click();
      const [{ safe }, faces] = [await game.layout(), await game.faces()];
      for (const cell of safe.filter((cell) => faces[cell] === "hidden").slice(0, 10)) {
        presses.push(await game.nth(cell).evaluate(timeClick));
      }
      await game.press("Beginner");
      await expect(page.locator("html")).toHaveAttribute("data-memory", "between-games");
    }
    rows.push([
      games,
      ...[starts, presses, openings, sorts, loads].map((times) => quantile(times, 0.5).toFixed(1)),
    ]);
  }
  printTable(
    ["Games", "Board shown, ms", "A press, ms", "History opens, ms", "A sort, ms", "Journal read, ms"],
    rows,
  );
});
