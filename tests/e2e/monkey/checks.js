// What must hold after every action. To add a check, write a function that throws and list it in CHECKS.

import { expect } from "../game.js";
import { followGame } from "./follow-game.js";

const CHECKS = [boardAgreesWithReferee, nothingFailed];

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
