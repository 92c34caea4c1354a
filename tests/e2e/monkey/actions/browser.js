// What the browser does to the page: Back, a new size, a reload and a slow line.

import { setTimeout as delay } from "node:timers/promises";
import { check } from "../checks.js";
import { clickCell } from "./board.js";

/** A little more than the time within which the tab's history entry has the latest move. */
const TAB_WRITE_MILLIS = 600;
/** The board that holds the place of a kept game is a Beginner one. */
const WAITING_CELLS = 81;
const SCREENS = [
  { width: 1280, height: 900 },
  { width: 393, height: 660 },
  { width: 852, height: 345 },
];

/** Opens a layer, and closes whatever is on top with the browser's Back. */
export async function goBack(monkey) {
  await monkey.pressOne(["More", "Result", "Standings"]);
  await monkey.look();
  await monkey.pressOne(["Match", "This week"]);
  await monkey.look();
  await monkey.page.evaluate(() =>
    new Promise((resolve) => {
      addEventListener("popstate", resolve, { once: true });
      history.back();
    }).then(() => {}),
  );
}

export async function resize(monkey) {
  await monkey.page.setViewportSize(monkey.pick(SCREENS));
  // The cells take their new size in the frame after.
  await monkey.page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

/** The same game must come back. With Remember off, it first presses a cell while the later part is held up. */
export async function reload(monkey) {
  const { game, page } = monkey;
  if (monkey.seen.remembers) return game.reload();
  await page.waitForTimeout(TAB_WRITE_MILLIS);
  const asked = new Promise((resolve) => page.route("**/split_later.wasm", resolve, { times: 1 }));
  await page.reload();
  await game.grid.waitFor();
  if (await page.locator("[role=grid].waiting").count()) {
    // The referee hears nothing of this press, so it must change nothing.
    await game.nth(monkey.below(WAITING_CELLS)).dispatchEvent("click");
  } else {
    await check(monkey, "reload");
    await clickCell(monkey);
  }
  await (await asked).continue();
  await game.loaded();
}

/** From now on, every file comes after this delay. */
export async function slowLine(monkey) {
  const isFirst = monkey.lineMillis === undefined;
  monkey.lineMillis = monkey.pick([0, 150, 600]);
  if (!isFirst) return;
  await monkey.page.route("**/*.{wasm,ftl}", async (route) => {
    await delay(monkey.lineMillis);
    await route.fallback();
  });
}
