// Presses on the buttons round the board.

const HARMLESS_BUTTONS = [
  ...[
    "Hint",
    "Pause",
    "Resume",
    "Copy link",
    "Copy result",
    "Review",
    "Watch ghost",
    "Leave review",
    "Leave review",
  ],
  ...[
    "Play",
    "Step forward",
    "Step back",
    "Next guess",
    "Probabilities",
    "Show the move",
    "Show probabilities",
    "Explain the mines",
    "Next mine",
    "Show why",
    "Next step",
    "Previous step",
    "Fit",
    "Result",
    "See board",
    "No thanks",
    "This board",
    "That was me",
    "Next hesitation",
  ],
];
const REPLACING_BUTTONS = [
  "New game",
  "Beginner",
  "Beginner",
  "Intermediate",
  "Expert",
  "Clear",
  "Sample",
  "Daily",
  "Rematch",
  "Race a friend",
  "Play again",
  "Today's board",
];

/** Presses a button that makes no move and keeps the game. */
export async function pressButton(monkey) {
  await monkey.pressOne(HARMLESS_BUTTONS);
  await monkey.look();
  await monkey.answer();
}

/** Puts another game on the board. */
export async function replaceGame(monkey) {
  if (monkey.below(2)) {
    await monkey.pressOne(monkey.seen.buttons.filter((name) => /^(More|Level,)/.test(name)));
    await monkey.look();
  }
  const grades = monkey.page.locator("[name=grade]:not(:checked)");
  if ((await grades.count()) > 0) {
    await grades.nth(monkey.below(4)).click();
    [monkey.play, monkey.mayReturn, monkey.hasGrade] = [{ moves: [] }, true, true];
    return monkey.game.dialog.waitFor({ state: "hidden" });
  }
  const days = monkey.seen.buttons.filter((name) => /^Daily, \d/.test(name));
  const name = await monkey.pressOne([...REPLACING_BUTTONS, "Last game", "No guessing", ...days]);
  // A search for a grade that finds nothing leaves the game as it was.
  monkey.mayReturn = monkey.hasGrade || /^(Daily|Rematch|Today|Last game)/.test(name);
  // In the Level menu, the level of a game under way only closes the menu.
  monkey.mayReturn ||=
    monkey.seen.hasDialog && monkey.seen.buttons.some((it) => it.startsWith("Level,") && it.endsWith(name));
  await monkey.look();
  if (monkey.seen.hasDialog) await monkey.game.press("Close");
  if (name) monkey.play = { moves: [] };
}

/** Takes back the press that lost. The core is given the game without it. */
export async function undo(monkey) {
  if (!monkey.seen.buttons.includes("Undo")) return;
  await monkey.pressOne(["Undo"]);
  const moves = [...monkey.play.moves];
  while ((await monkey.ruling({ ...monkey.play, moves })).state === "lost") moves.pop();
  monkey.play = { ...monkey.play, moves };
}
