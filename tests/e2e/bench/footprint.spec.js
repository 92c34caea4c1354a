// What the page weighs, and how soon it can be played.

import { gzipSync } from "node:zlib";
import { test } from "../game.js";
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
