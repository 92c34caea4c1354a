// What the page weighs, and how soon it can be played.

import { brotliCompressSync, gzipSync } from "node:zlib";
import { Game, test } from "../game.js";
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

const LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const PACKERS = { gzip: gzipSync, br: brotliCompressSync };
const [BOARD, IN_PLAY] = ["[role=gridcell]", "[data-state=playing]"];
const VISITS = [
  { name: "A fresh board", shows: BOARD },
  { name: "The later part", shows: "[data-memory]" },
  { name: "A no-guess link", hash: "#f1p-DA1Y0MAC-02R48", shows: IN_PLAY },
  { name: "Remember on, with the offline copy", returns: true, shows: IN_PLAY },
  {
    name: "Remember on, with no copy and an empty cache",
    returns: true,
    serviceWorkers: "block",
    shows: IN_PLAY,
  },
];

/** The milliseconds from the first request until the page shows what the visit is for. */
async function timeVisit(browser, address, { hash = "", shows, returns, serviceWorkers }) {
  const page = await browser.newPage({ serviceWorkers });
  const session = await page.context().newCDPSession(page);
  if (returns) {
    const game = await new Game(page).load(address);
    await game.remember();
    await game.begin();
    if (!serviceWorkers) await page.locator("[data-offline=ready]").waitFor();
    await page.goto("about:blank");
  }
  await session.send("Network.enable");
  await session.send("Network.clearBrowserCache");
  await session.send("Network.emulateNetworkConditions", LINE);
  await page.goto(address + hash, { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    (part) => document.querySelector(part) && performance.now(),
    shows,
  );
  return shown.jsonValue().finally(() => page.close());
}

base("a playable board on a slow line", async ({ browser, host }) => {
  const rows = VISITS.map(({ name }) => [name]);
  for (const [encoding, pack] of Object.entries(PACKERS)) {
    const packed = new Map();
    host.interfere = (path, { headers, body }) => {
      if (!packed.has(path)) packed.set(path, pack(body));
      return { headers: { ...headers, "Content-Encoding": encoding }, body: packed.get(path) };
    };
    // This visit packs the files, and is not counted.
    await timeVisit(browser, host.address, VISITS[3]);
    for (const [place, visit] of VISITS.entries()) {
      const times = [];
      for (let run = 0; run < 5; run++) times.push(await timeVisit(browser, host.address, visit));
      rows[place].push((quantile(times, 0.5) / 1000).toFixed(2));
    }
  }
  printTable(["At 1.6 Mbit/s and 150 ms", "Gzip, s", "Brotli, s"], rows);
});
