// A press, from its event to style and layout done, beside plain DOM calls that make the same changes.

import { test } from "../game.js";
import { boardLink, neighbours } from "../reference.js";
import { isolate, printTable, quantile } from "./timing.js";

const SAMPLES = 150;
const WARM_UP = 50;
/** Of the first thousand Expert codes, ranked by their opening at the centre: 500th, 100th, 10th and 1st. */
const OPENINGS = { median: 636, "1 in 10": 410, "1 in 100": 428, "1 in 1,000": 441 };

/** Runs in the page. A round starts the board again and presses `cells`, in the game and then in a copy of it. */
async function measure({ cells, rounds }) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const app = document.querySelector("main");
  const link = document.getElementById("code").textContent;
  // An opening brings Hint and Pause, so their row is filled anew. A later press only changes them.
  const actions = cells.length === 1 ? ".play-actions" : ".actions button";
  const parts = (root) => [
    ...root.querySelectorAll(
      `[role=gridcell], p [id], p[id], #announcer, [role=grid], .field, .message, .face path, .map path, ${actions}`,
    ),
  ];
  const cellsOf = (root) => root.querySelectorAll("[role=gridcell]");

  async function rest() {
    do await frame();
    while (document.querySelector(".working:not([hidden])"));
  }

  async function restart() {
    app.querySelector(".toolbar button").click();
    await rest();
    location.replace(`#${link}`);
    await frame();
    await rest();
  }

  async function time(cell, whileHeld) {
    const send = (type, buttons) =>
      cell.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: "mouse", buttons }));
    send("pointerdown", 1);
    await frame();
    whileHeld?.();
    // A hand holds the button too. On two cores, the threads that finish that frame would interrupt the timing.
    await new Promise((resolve) => setTimeout(resolve, 40));
    const start = performance.now();
    send("pointerup", 0);
    // Leptos runs its effects in microtasks.
    for (let turn = 0; turn < 8; turn++) await null;
    document.body.offsetHeight;
    const millis = performance.now() - start;
    if (cell.dataset.face === "hidden") throw new Error("the press had not been drawn when the timing ended");
    return millis;
  }

  function changesSince(before) {
    const [old, now] = [parts(before), parts(app)];
    return now.flatMap((part, at) => {
      const names = new Set([...part.getAttributeNames(), ...old[at].getAttributeNames()]);
      const attributes = [...names]
        .map((name) => [name, part.getAttribute(name)])
        .filter(([name, value]) => value !== old[at].getAttribute(name));
      const isRefilled =
        part.matches("[role=gridcell], [id], .play-actions") && part.innerHTML !== old[at].innerHTML;
      const children = isRefilled && [...part.cloneNode(true).childNodes];
      return attributes.length || children ? [{ at, attributes, children }] : [];
    });
  }

  await restart();
  const [pristine, script] = [app.cloneNode(true), []];
  let before = pristine;
  function noteChanges() {
    script.push(changesSince(before));
    before = app.cloneNode(true);
  }
  for (const cell of cells) {
    await time(cellsOf(app)[cell], noteChanges);
    noteChanges();
  }

  const [ours, plain] = [[], []];
  for (let round = 0; round < rounds; round++) {
    await restart();
    for (const cell of cells) ours.push(await time(cellsOf(app)[cell]));

    const copy = pristine.cloneNode(true);
    const [copied, steps] = [parts(copy), script.values()];
    const replay = (event) => {
      event.stopPropagation();
      for (const { at, attributes, children } of steps.next().value) {
        for (const [name, value] of attributes) {
          if (value === null) copied[at].removeAttribute(name);
          else copied[at].setAttribute(name, value);
        }
        if (children) copied[at].replaceChildren(...children.map((child) => child.cloneNode(true)));
      }
    };
    Object.assign(copy, { onpointerdown: replay, onpointerup: replay });
    app.replaceWith(copy);
    await frame();
    for (const cell of cells) plain.push(await time(cellsOf(copy)[cell]));
    copy.replaceWith(app);
  }
  const opened = script[1].filter(({ attributes }) =>
    attributes.some(([name]) => name === "data-face"),
  ).length;
  return { ours, plain, opened };
}

/** Hidden numbers, each of which opens alone. */
async function singles(game) {
  const [{ width, height, mines, safe }, faces] = [await game.layout(), await game.faces()];
  const isNumber = (cell) => neighbours(width, height, cell).some((near) => mines.includes(near));
  return safe.filter((cell) => faces[cell] === "hidden" && isNumber(cell)).slice(0, 50);
}

test("a press", async ({ game, page }) => {
  await isolate(page);
  const rows = [];
  for (const [name, link, first] of [
    ["One cell, Expert", boardLink("e", 1, 255)],
    ["One cell, 50x50/500", boardLink([50, 50, 500], 1, 1275)],
    ...Object.entries(OPENINGS).map(([rank, code]) => [`Expert opening, ${rank}`, boardLink("e", code), 255]),
  ]) {
    await game.load(link);
    const cells = first === undefined ? await singles(game) : [first];
    const result = await page.evaluate(measure, { cells, rounds: (WARM_UP + SAMPLES) / cells.length });
    const [ours, plain] = [result.ours.slice(WARM_UP), result.plain.slice(WARM_UP)];
    const figures = [0.5, 0.99].flatMap((share) => {
      const [one, other] = [quantile(ours, share), quantile(plain, share)];
      return [one.toFixed(2), other.toFixed(2), `${(one / other).toFixed(2)}×`];
    });
    rows.push([name, result.opened, ...figures]);
  }
  printTable(["Press", "Cells", "Median, ms", "Plain DOM", "Ratio", "99th, ms", "Plain DOM", "Ratio"], rows);
});
