// What the reader weighs, and how long an Expert replay takes to open once it is loaded.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { EXPERT, expect, test } from "../game.js";
import { printTable, quantile } from "./timing.js";

const RUNS = 9;

/** Our own replays have no pointer path, so real ones are timed too where a folder of them is named. */
function realReplays(folder = process.env.MINESWEEPER_REPLAYS) {
  if (!folder) return [];
  const items = readFileSync(`${folder}/expected.jsonl`, "utf8").trim().split("\n").map(JSON.parse);
  const experts = items.filter(({ width, height, mines }) => `${[width, height, mines]}` === "30,16,99");
  return experts.map(({ file }) => [file, readFileSync(`${folder}/${file}`)]);
}

/** Runs in the page: the times from the next drop until Review is drawn, and until its guesses are marked. */
function timeNextDrop() {
  const when = async (isDone) => {
    do await new Promise(requestAnimationFrame);
    while (!isDone());
    return performance.now();
  };
  const measure = async ({ timeStamp }) => {
    const shown = await when(() => document.querySelector(".file-line"));
    const judged = await when(() => document.querySelector("#guesses").textContent);
    return [shown - timeStamp, judged - timeStamp];
  };
  window.timed = new Promise((resolve) => addEventListener("drop", resolve, { once: true })).then(measure);
}

test("opening an Expert replay", async ({ game, page }) => {
  await game.load(EXPERT);
  const own = await game.winAndSaveReplay();
  await game.load();
  const responses = ["reader.js", "reader_bg.wasm"].map((name) => page.waitForResponse(`**/${name}`));
  await game.dropFile(own);
  let bytes = 0;
  for (const response of responses) bytes += gzipSync(await (await response).body()).length;
  printTable(["Fetched", "Gzipped, kB"], [["The reader", (bytes / 1000).toFixed(1)]]);

  const rows = [];
  for (const [name, file] of [["Our own EVF", own], ...realReplays()]) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      await game.button("Leave review").dispatchEvent("click");
      await expect(page.locator(".file-line")).toHaveCount(0);
      await page.evaluate(timeNextDrop);
      await game.dropFile(file);
      runs.push(await page.evaluate(() => window.timed));
    }
    const [shown, judged] = [0, 1].map((column) => runs.map((times) => times[column]));
    const figures = [file.length / 1000, quantile(shown, 0.5), quantile(shown, 1), quantile(judged, 0.5)];
    rows.push([name, ...figures.map((figure) => figure.toFixed(0))]);
  }
  printTable(["Replay", "kB", "Review shown, ms", "Slowest", "Guesses marked, ms"], rows);
});
