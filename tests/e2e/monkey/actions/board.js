// Presses on the cells, by mouse, finger and keyboard.

import { expect } from "../../game.js";
import { neighbours } from "../../reference.js";
import { CELLS } from "../read-page.js";

/** A little more than the longest gap between two clicks that the page counts as a double click. */
const DOUBLE_CLICK_MILLIS = 550;
export const HARMLESS_KEYS = [
  ..."amnrsheo,.pwdjk",
  "ArrowUp",
  "ArrowDown",
  "ArrowLeft",
  "ArrowRight",
  "Home",
  "End",
  "Shift+N",
  "Shift+A",
];

/** Mostly a safe cell, so that games get somewhere. */
function anyCell(monkey) {
  const any = monkey.below(monkey.seen.faces.length);
  return (monkey.below(4) > 0 && monkey.seen.mode === "play" ? monkey.pick(monkey.core.safe) : any) ?? any;
}

/** The hidden neighbours of a number, if they must all be mines. */
function minesRound(monkey, index) {
  const { faces, width } = monkey.seen;
  const near = neighbours(width, faces.length / width, index);
  const [hidden, flags] = ["hidden", "flag"].map((face) => near.filter((cell) => faces[cell] === face));
  return hidden.length + flags.length === Number(faces[index]) ? hidden : [];
}

/** Notes a press for the referee, to whom a flag from a number is a plain flag and a question mark is nothing. */
function note(
  monkey,
  kind,
  index,
  flagsRound = kind === "open" && monkey.switchedOn.has("Flag from a number"),
) {
  if (monkey.seen.mode !== "play" || (kind === "flag" && monkey.seen.questions.includes(index))) return;
  const flags = flagsRound ? minesRound(monkey, index).map((cell) => ["flag", cell]) : [];
  monkey.play.moves.push(...(flags.length > 0 ? flags : [[kind, index]]));
}

export async function clickCell(monkey) {
  if (monkey.seen.hasSheet) return monkey.game.press("See board");
  if (monkey.seen.mode === "paused") return monkey.game.press("Resume");
  const [index, button] = [anyCell(monkey), monkey.pick(["left", "left", "left", "left", "right", "middle"])];
  const [x, y, isNearLast, sinceLast] = await monkey.page.evaluate(
    async ([selector, index]) => {
      // The last action may still scroll to its cell in the next frame, which would spoil the aim.
      await new Promise(requestAnimationFrame);
      const cell = document.querySelectorAll(selector)[index];
      cell.scrollIntoView({ block: "center", inline: "center" });
      const box = cell.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const last = window.lastClick;
      if (!last) return [x, y, false, Infinity];
      return [x, y, Math.hypot(x - last.x, y - last.y) < 13, performance.now() - last.timeStamp];
    },
    [CELLS, index],
  );
  // Two clicks in one place, one straight after the other, are a double click, which acts once.
  if ((isNearLast || index === monkey.lastClicked) && sinceLast < DOUBLE_CLICK_MILLIS)
    await monkey.page.waitForTimeout(DOUBLE_CLICK_MILLIS - sinceLast);
  if (button === "left") monkey.lastClicked = index;
  await monkey.page.mouse.click(x, y, { button });
  const isOpen = /\d/.test(monkey.seen.faces[index]);
  const isFirst = monkey.core.state === "ready" && monkey.seen.faces[index] === "hidden";
  if (button === "right") note(monkey, "flag", index);
  else if (button === "left" && monkey.tapsFlag && !isFirst)
    note(monkey, "flag", index, monkey.switchedOn.has("Flag from a number"));
  else if (button === "left" || isOpen) note(monkey, "open", index);
}

/** A finger rests until it has flagged, and then scrolls, which takes the flag back. */
export async function restAndScroll(monkey) {
  await monkey.page.evaluate(
    async ([selector, index]) => {
      const cell = document.querySelectorAll(selector)[index];
      const finger = { bubbles: true, pointerType: "touch", pointerId: 7, clientX: -99 };
      cell.dispatchEvent(new PointerEvent("pointerdown", finger));
      await new Promise((resolve) => setTimeout(resolve, 400));
      cell.dispatchEvent(new PointerEvent("pointercancel", finger));
    },
    [CELLS, anyCell(monkey)],
  );
}

/** Drags along the map of a board that scrolls sideways, which makes no move. */
export async function dragMap(monkey) {
  const { page, seen } = monkey;
  const box = await page.evaluate(() => document.querySelector(".map")?.getBoundingClientRect().toJSON());
  if (!box?.height || seen.hasSheet) return;
  const [from, to] = [0, 1].map(() => box.x + (box.width * (1 + monkey.below(9))) / 10);
  const y = box.y + box.height / 2;
  // A notice may have the map's place.
  if (
    !(await page.evaluate(([x, y]) => Boolean(document.elementFromPoint(x, y)?.closest(".map")), [from, y]))
  )
    return;
  await page.mouse.move(from, y);
  await page.mouse.down();
  await page.mouse.move(to, y - monkey.below(60));
  await page.mouse.up();
}

export async function pressKey(monkey) {
  if (monkey.seen.mode === "paused") return monkey.game.press("Resume");
  const [index, key] = [
    anyCell(monkey),
    monkey.pick(["Enter", "Space", "f", monkey.pick(HARMLESS_KEYS), monkey.pick(HARMLESS_KEYS)]),
  ];
  await monkey.page.evaluate(
    ([selector, index]) => document.querySelectorAll(selector)[index].focus(),
    [CELLS, index],
  );
  await monkey.page.keyboard.press(key);
  if (key === "f") note(monkey, "flag", index, true);
  else if (!HARMLESS_KEYS.includes(key)) note(monkey, "open", index);
}

/** Opens a cell with Strict on, which is a move to the core only if it was no slip. */
export async function strictPress(monkey) {
  const { mode, state, faces, questions, hasSheet } = monkey.seen;
  const index = anyCell(monkey);
  const isPlain = faces[index] === "hidden" && !questions.includes(index);
  if (mode !== "play" || state !== "playing" || hasSheet || !isPlain) return;
  await monkey.game.toggle("Strict");
  await monkey.game.press("Close");
  const before = await monkey.game.notice.textContent();
  await monkey.game.nth(index).focus();
  await monkey.page.keyboard.press("Enter");
  const isOpen = async () => (await monkey.game.faces())[index] !== "hidden";
  const isSlip = (text) => text !== before && text.startsWith("Not opened");
  await expect
    .poll(async () => (await isOpen()) || isSlip(await monkey.game.notice.textContent()))
    .toBe(true);
  if (await isOpen()) note(monkey, "open", index);
  await monkey.look();
  if (monkey.seen.hasSheet) await monkey.game.press("See board");
  await monkey.game.toggle("Strict");
  await monkey.game.press("Close");
}
