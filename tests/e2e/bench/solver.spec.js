// The worker's own wasm, timed from a job's bytes to its answer's.

import { readFileSync } from "node:fs";
import { test } from "../game.js";
import { isolate, printTable, quantile } from "./timing.js";

const varint = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...varint(Math.floor(value / 128))]);

// Jobs as postcard writes them: the variant, then the fields.
const deals = (width, height, mines, count, first = [height >> 1, width >> 1]) =>
  Array.from({ length: count }, (_, code) => [
    0,
    width,
    height,
    ...varint(mines),
    1,
    ...varint(code),
    ...first,
  ]);
const searches = (width, height, mines, grade) =>
  Array.from({ length: 300 }, (_, place) => [
    ...[9, width, height, ...varint(mines), grade === 3 ? 0 : 1, ...varint(place * 1_000_000)],
    ...[height >> 1, width >> 1, grade],
  ]);
const GRADED = ["9x9/10", "16x16/40", "30x16/99"].flatMap((setup) =>
  ["Easy", "Medium", "Hard", "Fiendish"].map((name, grade) => [
    `${name} ${setup}`,
    searches(...setup.split(/\D/).map(Number), grade),
  ]),
);
function position({ width, height, mines, rows }) {
  const numbers = [...rows.join("")].flatMap((cell) => (cell === "." ? [0] : [1, Number(cell)]));
  return [width, height, ...varint(mines), ...varint(width * height), ...numbers];
}
const odds = (item) => [2, ...position(item)];
const hint = (item) => [1, ...position(item), 0, 0, 0];
const read = (name) =>
  readFileSync(new URL(`../../data/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map(JSON.parse);

test("the solver in wasm", async ({ game, page }) => {
  const [usual, hard] = [read("bench-positions"), read("hard-positions")];
  const work = {
    "No-guess 9x9/10": deals(9, 9, 10, 1000),
    "No-guess 16x16/40": deals(16, 16, 40, 1000),
    "No-guess 30x16/99": deals(30, 16, 99, 1000),
    "No-guess 30x16/170": deals(30, 16, 170, 300),
    "No-guess 50x50/500": deals(50, 50, 500, 300),
    "No-guess 50x50/999": deals(50, 50, 999, 100),
    "Exact probabilities, Expert": usual.filter(({ width }) => width === 30).map(odds),
    "Exact probabilities, 50x50": usual.filter(({ width }) => width === 50).map(odds),
    "A hint, Expert": usual.filter(({ width }) => width === 30).map(hint),
    "Probabilities, hard positions": hard.map(odds),
    "A hint, hard positions": hard.map(hint),
    ...Object.fromEntries(GRADED),
  };
  await isolate(page);
  await game.load();
  const folder = (await page.locator("#boot").getAttribute("data-worker")).replace("worker.js", "");
  await page.addScriptTag({ url: `${folder}solver.js` });
  await page.evaluate(
    async (wasm) => void (await wasm_bindgen({ module_or_path: wasm })),
    `${folder}solver_bg.wasm`,
  );
  const rows = [];
  for (const [name, jobs] of Object.entries(work)) {
    const times = await page.evaluate(
      (text) =>
        JSON.parse(text).map((job) => {
          const [bytes, start] = [Uint8Array.from(job), performance.now()];
          if (!wasm_bindgen.serve(bytes)) throw new Error("the solver could not read a job");
          return performance.now() - start;
        }),
      JSON.stringify(jobs),
    );
    rows.push([name, ...[0.5, 0.99].map((share) => quantile(times, share).toFixed(3))]);
  }
  printTable(["In wasm", "Median, ms", "99th, ms"], rows);
});
