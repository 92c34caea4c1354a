// Every feature through the page, on a slow phone. Chromium slows only the page's own thread, so a worker's
// time is given apart: on such a phone it would be four times as long.

import { PHONE, test } from "../game.js";
import { boardLink, deal } from "../reference.js";
import { stopwatch } from "./stopwatch.js";
import { medianOf, printTable } from "./timing.js";

const RUNS = 3;
const SLOWDOWN = 4;
const BOARDS = { Beginner: boardLink("b", 2, 40), "50×50/999": boardLink([50, 50, 999], 1, 1275) };

// An action finds its control at full speed, and gives the function that is timed.
const send = async (locator, type = "click") => {
  const element = await locator.elementHandle();
  return () => element.dispatchEvent(type);
};
const press = (name) => async (game) => send(await game.reach(name));
const choose = (label, option) => async (game) => {
  const select = await game.dialog.getByLabel(label, { exact: true }).elementHandle();
  return () => select.selectOption(option);
};
const theme = (name) => (game) => send(game.dialog.getByRole("radio", { name }));
const cell = (kind, type) => async (game, board) => {
  const faces = await game.faces();
  return send(game.nth(board[kind].find((index) => faces[index] === "hidden")), type);
};
const drop = (game, board) => () => game.dropFile(board.file);

const pinch = (game) => () => game.grid.dispatchEvent("wheel", { ctrlKey: true, deltaY: -10 });

async function pasteChat(game, { result }) {
  await (await game.codeField()).fill(Array(20).fill(result).join(" nice one! "));
  return send(game.button("Load"));
}

async function changeSize(game, { width, height, mines }) {
  await game.press("Intermediate", "Custom");
  for (const [name, value] of Object.entries({ Width: width, Height: height, Mines: mines.length })) {
    await game.page.getByLabel(name, { exact: true }).fill(String(value));
  }
  return send(game.button("Play"));
}

const pressing = (name) => (game) => game.press(name);
const close = pressing("Close");
const backToEnglish = (game) => game.dialog.getByLabel("Sprache", { exact: true }).selectOption("English");

async function toggleStrict(game) {
  await game.toggle("Strict");
  await close(game);
}

async function closeAnyDialog(game) {
  if (await game.dialog.isVisible()) await close(game);
}

async function keepReplay(game, board) {
  board.file = await game.saved("Save replay");
}

const [DIALOG, PLAYING, FRESH] = ["dialog[open]", "[data-state=playing]", "[data-state=ready]"];
const without = (part) => `body:not(:has(${part}))`;

/** One visit, in order: the name, the action, what the page then shows, and any untimed step to the next row. */
const FEATURES = [
  ["A press", cell("safe"), PLAYING],
  ["A flag", cell("mines", "contextmenu"), "[data-face=flag]"],
  ["A hint", press("Hint"), "#notice:not([hidden])"],
  ["The hint's move", press("Show the move"), "[data-badge=safe], [data-badge=guess]", toggleStrict],
  ["A press under Strict", cell("safe"), PLAYING, toggleStrict],
  ["A step of a pinch", pinch, "body"],
  ["Pause", press("Pause"), ".paused"],
  ["Resume", press("Resume"), without(".paused")],
  ["More", press("More"), DIALOG],
  ["Closing a dialog", press("Close"), without(DIALOG)],
  ["Level", (game) => send(game.page.locator("header .level")), DIALOG, close],
  ["Settings", press("Settings"), "dialog select"],
  ["A change of theme", theme("Dark"), "[data-theme=dark]"],
  ["A change of language", choose("Language", "Deutsch"), "html[lang=de]", backToEnglish],
  ["The Classic theme", theme("Classic"), "[data-theme=classic]", resetTheme],
  ["Learn", press("Learn"), without(".menu")],
  ["A lesson", press("1-2-1"), "[data-badge=clue]"],
  ["Leaving a lesson", press("Leave lesson"), ".paused", pressing("Resume")],
  ["New game", press("New game"), FRESH],
  ["Last game", press("Last game"), PLAYING, resume],
  ["A loss's verdict", cell("mines"), "[data-state=lost]"],
  ["Result", press("Result"), ".raised"],
  ["Copy result", press("Copy result"), "body", closeAnyDialog],
  ["History", press("History"), ".history:not([aria-busy])", close],
  ["Opening Review", press("Review"), "#guesses:not(:empty)"],
  ["A step back from the loss", press("Step back"), without("[data-face=exploded]")],
  ["A step in Review", press("Step back"), ".review"],
  ["Probabilities", press("Probabilities"), "[data-percent]"],
  ["A step with probabilities", press("Step back"), "[data-percent]", keepReplay],
  ["Leaving Review", press("Leave review"), without(".review")],
  ["Clear", press("Clear"), PLAYING],
  ["A change to this size", changeSize, without(DIALOG)],
  ["A first press", (game) => send(game.cell(4, 4)), without(FRESH)],
  ["A file", drop, "#guesses:not(:empty)", pressing("Leave review")],
  ["A pasted chat", pasteChat, "#race-line"],
];

async function resetTheme(game) {
  await game.dialog.getByRole("radio", { name: "System" }).dispatchEvent("click");
  await close(game);
}

async function resume(game) {
  if (await game.button("Resume").isVisible()) await game.press("Resume");
}

/** Opens half of the safe cells, outwards from the first as a player would. Gives the rest in the same order. */
async function playHalf(game, link) {
  const board = deal(link);
  const { width, first } = board;
  const distance = (index) =>
    Math.hypot((index % width) - (first % width), Math.floor(index / width) - Math.floor(first / width));
  for (const cells of [board.safe, board.mines]) cells.sort((one, other) => distance(one) - distance(other));
  await game.load(link);
  await game.page.evaluate(
    (safe) => {
      const cells = document.querySelectorAll("[role=gridcell]");
      for (const index of safe) if (cells[index].dataset.face === "hidden") cells[index].click();
    },
    board.safe.slice(0, board.safe.length / 2),
  );
  return board;
}

async function friendsResult(friend, link) {
  await playHalf(friend, link);
  await friend.lose();
  return friend.copy("Copy result").finally(() => friend.page.goto("about:blank"));
}

test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

test("every feature on a slow phone", async ({ game, friend, page }) => {
  const time = await stopwatch(page, SLOWDOWN);
  const [head, rows] = [["Feature"], FEATURES.map(([name]) => [name])];
  for (const [boardName, link] of Object.entries(BOARDS)) {
    const result = await friendsResult(friend, link);
    const runs = FEATURES.map(() => []);
    for (let run = 0; run < RUNS; run++) {
      const board = { ...(await playHalf(game, link)), result };
      for (const [place, [name, action, shows, then]] of FEATURES.entries()) {
        await test.step(`${name}, ${boardName}`, async () => {
          runs[place].push(await time(await action(game, board), shows));
          await game.settled();
          await then?.(game, board);
        });
      }
    }
    head.push(`${boardName}, ms`, "Painted", "Worker", "Sign of work");
    for (const [place, times] of runs.entries()) {
      rows[place].push(
        ...["laidOut", "painted", "worker", "sign"].map((figure) => medianOf(times, figure).toFixed(0)),
      );
    }
  }
  printTable(head, rows);
});
