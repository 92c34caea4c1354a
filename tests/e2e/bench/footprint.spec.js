// What the page weighs, and how soon it can be played.

import { brotliCompressSync, gzipSync } from "node:zlib";
import { Game, test } from "../game.js";
import { test as base } from "../host.js";
import { weigh } from "../weight.js";
import { medianOf, printTable } from "./timing.js";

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
  { name: "A no-guess link", hash: () => "#f1p-DA1Y0MAC-02R48", shows: IN_PLAY },
  { name: "A Daily's result shows its standings", hash: dailyResult, shows: "#race-line" },
  { name: "Remember on, with the offline copy", returns: true, shows: IN_PLAY },
  {
    name: "Remember on, with no copy and an empty cache",
    returns: true,
    serviceWorkers: "block",
    shows: IN_PLAY,
  },
];

/** Wins today's Daily, and gives the fragment of the link that holds its table. */
async function dailyResult(browser, address) {
  const context = await browser.newContext();
  const game = await new Game(await context.newPage()).load(address);
  await game.press("Daily");
  await game.winNoGuess();
  return new URL(await game.resultLink().finally(() => context.close())).hash;
}

/** Runs in the page. A file that is still on its way has no entry yet. */
function costOfShowing(part) {
  if (!document.querySelector(part)) return false;
  const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  return { millis: performance.now(), bytes: files.reduce((sum, file) => sum + file.transferSize, 0) };
}

/** The time and the bytes from the first request until the page shows what the visit is for. */
async function timeVisit(browser, address, { shows, returns, serviceWorkers }, hash = "") {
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
  const shown = await page.waitForFunction(costOfShowing, shows);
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
    await timeVisit(
      browser,
      host.address,
      VISITS.find(({ returns }) => returns),
    );
    for (const [place, visit] of VISITS.entries()) {
      const [hash, runs] = [await visit.hash?.(browser, host.address), []];
      for (let run = 0; run < 5; run++) runs.push(await timeVisit(browser, host.address, visit, hash));
      const median = (figure) => medianOf(runs, figure) / 1000;
      rows[place].push(median("millis").toFixed(2), median("bytes").toFixed(0));
    }
  }
  printTable(["At 1.6 Mbit/s and 150 ms", "Gzip, s", "kB", "Brotli, s", "kB"], rows);
});
