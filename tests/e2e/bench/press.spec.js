// A press, from its event to style and layout done, beside plain DOM calls that make the same changes.

import { test } from "../game.js";
import { boardLink, neighbours } from "../reference.js";
import { isolate, printTable, quantile } from "./timing.js";

const SAMPLES = 500;
const WARM_UP = 50;
/** Of the first thousand Expert codes, this has the largest opening at the centre. */
const LARGE = 441;

/** Runs in the page. `fresh` says that the board must start again before each press. */
async function measure({ cells: pressed, fresh, samples }) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const find = (selector, root = document) => [...root.querySelectorAll(selector)];
  const app = document.getElementById("app");
  const link = document.getElementById("code").textContent;
  function restart() {
    document.querySelector(".code-field input").value = link;
    document.querySelector(".code-field button").click();
  }
  const send = (cell, type, buttons) =>
    cell.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: "mouse", buttons }));
  async function time(cell) {
    send(cell, "pointerdown", 1);
    await frame();
    const start = performance.now();
    send(cell, "pointerup", 0);
    // Leptos runs its effects in microtasks.
    for (let turn = 0; turn < 3; turn++) await null;
    document.body.offsetHeight;
    return performance.now() - start;
  }
  // All that a press can change.
  const PARTS = "[role=gridcell], #announcer, #notice, #code, [role=grid], .status, .often button";
  const isLeaf = (part) => part.matches("[role=gridcell], [id]");
  const snapshot = () =>
    find(PARTS, app).map((part) => ({
      attributes: Object.fromEntries([...part.attributes].map(({ name, value }) => [name, value])),
      html: isLeaf(part) ? part.innerHTML : "",
    }));

  const result = { ours: [], plain: [], changed: [] };
  for (let sample = 0; sample < samples; sample++) {
    if (fresh || sample % pressed.length === 0) restart();
    await frame();
    const index = pressed[sample % pressed.length];
    const [copy, before] = [app.cloneNode(true), snapshot()];
    result.ours.push(await time(find("[role=gridcell]")[index]));
    const after = snapshot();

    const parts = find(PARTS, copy);
    const changes = after.flatMap(({ attributes, html }, at) => {
      const names = Object.keys({ ...attributes, ...before[at].attributes });
      const changed = names.filter((name) => attributes[name] !== before[at].attributes[name]);
      const template =
        html === before[at].html
          ? undefined
          : Object.assign(document.createElement("div"), { innerHTML: html });
      return changed.length || template
        ? [{ part: parts[at], changed, attributes, children: template && [...template.childNodes] }]
        : [];
    });
    result.changed.push(changes.filter(({ changed }) => changed.includes("data-face")).length);
    const cell = find("[role=gridcell]", copy)[index];
    copy.onpointerdown = (event) => {
      event.stopPropagation();
      cell.dataset.pressed = "down";
    };
    copy.onpointerup = (event) => {
      event.stopPropagation();
      delete cell.dataset.pressed;
      for (const { part, changed, attributes, children } of changes) {
        for (const name of changed)
          name in attributes ? part.setAttribute(name, attributes[name]) : part.removeAttribute(name);
        if (children) part.replaceChildren(...children.map((child) => child.cloneNode(true)));
      }
    };
    app.replaceWith(copy);
    await frame();
    result.plain.push(await time(cell));
    copy.replaceWith(app);
  }
  return result;
}

/** Hidden numbers, each of which opens alone. */
async function singles(game) {
  const [{ width, height, mines, safe }, faces] = [await game.layout(), await game.faces()];
  const isNumber = (cell) => neighbours(width, height, cell).some((near) => mines.includes(near));
  return safe.filter((cell) => faces[cell] === "hidden" && isNumber(cell)).slice(0, 100);
}

test("a press", async ({ game, page }) => {
  await isolate(page);
  const rows = [];
  for (const [name, link, first] of [
    ["One cell, Expert", boardLink("e", 1, 255)],
    ["One cell, 50x50/500", boardLink([50, 50, 500], 1, 1275)],
    ["A large opening, Expert", boardLink("e", LARGE), 255],
    ["A large opening, 30x16/20", boardLink([30, 16, 20], 1), 255],
  ]) {
    await game.load(link);
    const fresh = first !== undefined;
    const result = await page.evaluate(measure, {
      cells: fresh ? [first] : await singles(game),
      fresh,
      samples: SAMPLES + WARM_UP,
    });
    const [ours, plain, changed] = [result.ours, result.plain, result.changed].map((all) =>
      all.slice(WARM_UP),
    );
    const figures = [0.5, 0.99].flatMap((share) => {
      const [one, other] = [quantile(ours, share), quantile(plain, share)];
      return [one.toFixed(2), other.toFixed(2), `${(one / other).toFixed(2)}×`];
    });
    rows.push([name, Math.min(...changed), ...figures]);
  }
  printTable(["Press", "Cells", "Median, ms", "Plain DOM", "Ratio", "99th, ms", "Plain DOM", "Ratio"], rows);
});
