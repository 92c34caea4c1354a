// What the browser does to the page: Back, a new size and a reload.

import { check } from "../checks.js";
import { clickCell } from "./board.js";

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

/** With Remember off, it plays a cell before the later part of the page has come. */
export async function reload(monkey) {
  if (monkey.seen.remembers) return monkey.game.reload();
  [monkey.play, monkey.switchedOn, monkey.tapsFlag] = [{ moves: [] }, new Set(), false];
  const asked = new Promise((resolve) => monkey.page.route("**/split_later.wasm", resolve, { times: 1 }));
  await monkey.page.reload();
  await check(monkey, "reload");
  await clickCell(monkey);
  await (await asked).continue();
  await monkey.game.loaded();
  // The tab knows its own result in a race.
  monkey.mayReturn = true;
}
