// What must hold after every action. To add a check, write a function that throws and list it in CHECKS.

import { expect } from "../game.js";
import { followGame } from "./follow-game.js";

const CHECKS = [boardAgreesWithReferee, nothingFailed, focusWasNotDropped];

export async function check(monkey, action) {
  await followGame(monkey);
  for (const holds of CHECKS) await holds(monkey, action);
}

function boardAgreesWithReferee({ seen, core: { faces, state, minesLeft } }, action) {
  const expected = {
    play: { faces, state, minesLeft },
    paused: { faces: faces.map(() => "hidden") },
    review: {},
  }[seen.mode];
  // `expect` is slow, so it is called only to word a difference.
  const agrees = Object.entries(expected).every(([name, value]) => `${seen[name]}` === `${value}`);
  if (!agrees) expect(seen, action).toMatchObject(expected);
}

function nothingFailed({ seen, game }, action) {
  if (seen.failure || game.errors.length) throw new Error(`${action}: ${seen.failure} ${game.errors}`);
}

/** Focus may be on the body after a load or a press on nothing, but not because its control has gone. */
async function focusWasNotDropped({ page }, action) {
  const dropped = await page.evaluate(async () => {
    if (!("lastFocused" in window)) {
      const note = () => Object.assign(window, { lastFocused: document.activeElement });
      for (const name of ["focusin", "mouseup"]) addEventListener(name, note, true);
      note();
    }
    const isUsable = (it) => it.checkVisibility() && !it.disabled;
    const isOnControl = () => document.activeElement !== document.body && isUsable(document.activeElement);
    const isDropped = () => !isOnControl() && !isUsable(window.lastFocused);
    for (let frames = 0; frames < 30 && isDropped(); frames++) await new Promise(requestAnimationFrame);
    return isDropped() && window.lastFocused.outerHTML.slice(0, 200);
  });
  if (dropped) throw new Error(`${action}: focus fell to the body from ${dropped}`);
}
