// Visits to Settings, History and the lessons, which leave the game as it was.

import { expect } from "../../game.js";
import { HARMLESS_KEYS } from "./board.js";

const LESSONS = ["The basics", "1-2", "Counting the mines", "Supposing", "Choosing a guess", "My mistakes"];
const LANGUAGES = [
  ["Deutsch", "de"],
  ["日本語", "ja"],
];
const SWITCHES = [
  "Precise clock",
  "Hide clock",
  "Coordinates in cell names",
  "Brief speech",
  "Sound",
  "Dim finished numbers",
  "Flag from a number",
  "Question marks",
  "Remember on this device",
];

/** Changes a setting, or now and then visits History. */
export async function changeSetting(monkey) {
  const isInPlay = monkey.seen.mode === "play" && !/won|lost/.test(monkey.core.state);
  if (isInPlay && monkey.below(2)) {
    monkey.tapsFlag = !monkey.tapsFlag;
    return monkey.game.tapToFlag();
  }
  if (monkey.below(4) === 0) return visitHistory(monkey);
  if (monkey.below(4) === 0) return switchLanguage(monkey);
  const name = monkey.pick(SWITCHES);
  await monkey.game.press("Settings", monkey.pick(["Default keys", "WASD", "hjkl"]));
  await monkey.game.dialog.getByRole("switch", { name }).click();
  const isOn = (await monkey.game.dialog.getByRole("switch", { name, checked: true }).count()) > 0;
  monkey.switchedOn[isOn ? "add" : "delete"](name);
  const isForgetting = name.startsWith("Remember") && monkey.seen.remembers;
  await monkey.game.press(
    ...(isForgetting ? monkey.pick([["Cancel", "Close"], ["Remove and switch off"]]) : ["Close"]),
  );
}

/** Goes to another language and back, which makes the controls and the cells anew. */
async function switchLanguage(monkey) {
  await monkey.game.press("Settings");
  for (const [name, tag] of [monkey.pick(LANGUAGES), ["English", "en"]]) {
    await monkey.page.locator(".language select").selectOption(name);
    await expect(monkey.page.locator("html")).toHaveAttribute("lang", tag);
  }
  await monkey.game.press("Close");
}

/** Sorts or filters History, replays a finished game from it, and comes back to the board as it was. */
async function visitHistory(monkey) {
  await monkey.game.press("History", monkey.pick(["Games", "Games", "Details"]));
  const choice = monkey.game.dialog.getByRole("combobox", { name: monkey.pick(["Sort by", "Outcome"]) });
  if (await choice.isVisible()) await choice.selectOption({ index: monkey.below(4) });
  const replays = monkey.game.dialog.getByRole("button", { name: /^Replay/ });
  const count = await replays.count();
  if (count === 0) return monkey.game.press("Close");
  await replays.nth(monkey.below(count)).click();
  await monkey.game.press("Step forward");
  if (await monkey.game.button("More statistics").isVisible())
    await monkey.game.press("More statistics", "Close");
  await monkey.game.press("Leave review", "Close");
}

/** Presses anything in a lesson, and comes back to the board as it was. */
export async function visitLesson(monkey) {
  const direct = monkey.seen.buttons.filter((name) => /^(Lesson: |Try this position)/.test(name));
  if (!(await monkey.pressOne(direct))) await monkey.game.press("Learn", monkey.pick(LESSONS));
  for (let presses = 0; presses < 6; presses++) {
    await monkey.look();
    if (monkey.seen.hasDialog) return monkey.game.press("Close");
    if (monkey.seen.mode !== "lesson") return;
    await monkey.game.nth(monkey.below(monkey.seen.faces.length)).focus();
    await monkey.page.keyboard.press(monkey.pick(["Enter", "f", monkey.pick(HARMLESS_KEYS)]));
  }
  await monkey.look();
  await monkey.pressOne(["Leave lesson"]);
}
