// Which action comes next. To add one, write a function of the monkey and give it a row in WEIGHTS.

import { clickCell, dragMap, pressKey, restAndScroll, strictPress } from "./board.js";
import { goBack, reload, resize, slowLine } from "./browser.js";
import { pressButton, replaceGame, undo } from "./buttons.js";
import { changeSetting, visitLesson } from "./dialogs.js";
import { chooseTable, dropFile, openLink, sayPlayedAlready, typeAddress } from "./sharing.js";

const WEIGHTS = [
  [clickCell, 45],
  [pressKey, 25],
  [pressButton, 14],
  [replaceGame, 7],
  [openLink, 4],
  [changeSetting, 3],
  [reload, 2],
  [slowLine, 1],
  [resize, 1],
  [goBack, 2],
  [restAndScroll, 1],
  [strictPress, 2],
  [visitLesson, 2],
  [dropFile, 2],
  [dragMap, 1],
  [typeAddress, 1],
  [chooseTable, 2],
];
const AT_ANY_TIME = WEIGHTS.flatMap(([action, weight]) => Array(weight).fill(action));
const AFTER_A_GAME = [replaceGame, replaceGame, replaceGame, undo, dropFile];

export function nextAction(monkey) {
  // It is offered only until the first move, so it would seldom come up by weight.
  if (monkey.seen.buttons.includes("Played already?") && monkey.below(4) === 0) return sayPlayedAlready;
  const movesOn = /won|lost/.test(monkey.core.state) && monkey.below(3) === 0;
  return monkey.pick(movesOn ? AFTER_A_GAME : AT_ANY_TIME);
}
