// What the page weighs, and what it holds as games go by.

import { test } from "../game.js";
import { weigh } from "../weight.js";
import { printTable } from "./timing.js";

test("weight", async ({ game }) => {
  const { files, total, firstView } = await weigh(game);
  const rows = Object.entries({ ...files, "Before the first move": total, "First view": firstView });
  printTable(
    ["Fetched", "Gzipped, kB"],
    rows.map(([name, bytes]) => [name, (bytes / 1000).toFixed(1)]),
  );
});

/** Runs in the page: loses games on each level in turn, and looks into some. */
async function play(games) {
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const press = (name) => {
    [...document.querySelectorAll("button")].find((button) => button.textContent === name).click();
    return pause();
  };
  for (let game = 1; game <= games; game++) {
    await press(["Beginner", "Intermediate", "Expert", "Beginner", "Beginner"][game % 5]);
    while (!document.getElementById("stats")) {
      const hidden = document.querySelectorAll("[data-face=hidden]");
      hidden[Math.floor(Math.random() * hidden.length)].click();
      await pause();
    }
    if (game % 10 === 5)
      for (const name of ["Review", "Leave review", "History", "Close", "Settings", "Close"])
        await press(name);
  }
  await press("New game");
}

test("1,000 games", async ({ game, page, context }) => {
  await page.addInitScript(() => {
    const start = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...values) => {
      const started = await start(...values);
      window.memory = started.instance.exports.memory;
      return started;
    };
  });
  await game.load();
  await game.remember();
  const session = await context.newCDPSession(page);
  const rows = [];
  let played = 0;
  for (const games of [100, 500, 1000]) {
    await page.evaluate(play, games - played);
    played = games;
    for (let pass = 0; pass < 3; pass++) {
      await page.waitForTimeout(300);
      await session.send("HeapProfiler.collectGarbage");
    }
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    rows.push([
      games,
      nodes,
      jsEventListeners,
      await page.evaluate(() => window.memory.buffer.byteLength / 1024),
    ]);
  }
  printTable(["After games", "DOM nodes", "Listeners", "Wasm memory, KiB"], rows);
});
