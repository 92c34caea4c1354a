// What the page weighs, how soon it can be played, and what it holds as games go by.

import { gzipSync } from "node:zlib";
import { expect, test } from "../game.js";
import { test as base } from "../host.js";
import { weigh } from "../weight.js";
import { printTable, quantile } from "./timing.js";

test("weight", async ({ game }) => {
  const { files, total, firstView } = await weigh(game);
  const rows = Object.entries({ ...files, "Before the first move": total, "First view": firstView });
  printTable(
    ["Fetched", "Gzipped, kB"],
    rows.map(([name, bytes]) => [name, (bytes / 1000).toFixed(1)]),
  );
});

base("a playable board on a slow line", async ({ browser, host }) => {
  const zipped = new Map();
  host.interfere = (path, { headers, body }) => {
    if (!zipped.has(path)) zipped.set(path, gzipSync(body));
    return { headers: { ...headers, "Content-Encoding": "gzip" }, body: zipped.get(path) };
  };
  const rows = [];
  for (const [name, hash, selector] of [
    ["A fresh board", "", "[role=gridcell]"],
    ["A no-guess link", "#f1p-DA1Y0MAC-02R48", "[data-state=playing]"],
  ]) {
    const times = [];
    for (let run = 0; run < 6; run++) {
      const page = await browser.newPage();
      const session = await page.context().newCDPSession(page);
      await session.send("Network.enable");
      const line = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
      await session.send("Network.emulateNetworkConditions", line);
      await page.goto(host.address + hash, { waitUntil: "commit" });
      const shown = await page.waitForFunction(
        (part) => document.querySelector(part) && performance.now(),
        selector,
      );
      times.push(await shown.jsonValue());
      await page.close();
    }
    rows.push([name, (quantile(times.slice(1), 0.5) / 1000).toFixed(2)]);
  }
  printTable(["At 1.6 Mbit/s and 150 ms", "Median, s"], rows);
});

/** Runs in the page: loses games on these levels in turn, and looks into some. */
async function play({ games, levels }) {
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const press = (name) => {
    [...document.querySelectorAll("button")].find((button) => button.textContent === name).click();
    return pause();
  };
  for (let game = 1; game <= games; game++) {
    await press(levels[game % levels.length]);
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
    // A change of level makes the cells anew, which would hide anything that they gather.
    const levels =
      games < 1000 ? ["Beginner", "Intermediate", "Expert", "Beginner", "Beginner"] : ["Beginner"];
    await page.evaluate(play, { games: games - played, levels });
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
  const [games, nodes, listeners, memory] = rows.at(-1).map((figure, place) => figure - rows[0][place]);
  // A message on show can be a few nodes and a button longer than another.
  expect(nodes).toBeLessThanOrEqual(10);
  expect(listeners).toBeLessThanOrEqual(5);
  expect(memory * 1024).toBeLessThanOrEqual(games * 2000);
});
