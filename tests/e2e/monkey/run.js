// Seeded random use of the page. After each action the referee replays the presses that the monkey has
// made, and the page must show the same.

import { isSettled, test } from "../game.js";
import { nextAction } from "./actions/index.js";
import { check } from "./checks.js";
import { Monkey } from "./monkey.js";

/** Runs in the page, before its own scripts. */
function preparePage(seed) {
  // Fresh boards follow from the seed and the number of presses on buttons, so that a run can be repeated.
  let state = seed;
  addEventListener("click", () => state++, true);
  // Only the left button makes a double click, even if another button is pressed between its halves.
  addEventListener("pointerup", (it) => it.button === 0 && Object.assign(window, { lastClick: it }), true);
  // The rest of the bytes name games and tabs, which must differ across reloads.
  const fill = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => Object.assign(fill(bytes), [state, state >> 8, state >> 16, seed, 0]);
}

async function act(monkey, count) {
  const tally = {};
  await check(monkey, "load");
  for (let step = 1; step <= count; step++) {
    const action = nextAction(monkey);
    await action(monkey);
    await check(monkey, `step ${step}: ${action.name}`);
    tally[monkey.core.state] = (tally[monkey.core.state] ?? 0) + 1;
  }
  return tally;
}

/** Gives how many actions ended in each state of the game. */
export async function runMonkey(game, seed, count) {
  await game.page.addInitScript(preparePage, seed);
  await game.page.addInitScript(`window.isSettled = ${isSettled}`);
  await game.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.load();
  const monkey = new Monkey(game, seed);
  try {
    // Outside a step, Playwright searches all earlier calls for each new call's parent, so a run would slow down.
    return await test.step(`${count} actions`, () => act(monkey, count));
  } finally {
    monkey.referee.stop();
  }
}
