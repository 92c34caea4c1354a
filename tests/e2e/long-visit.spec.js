// What the page holds as games go by, and as its parts come and go.

import { expect, test } from "./game.js";

const BATCH = 20;

/** Runs in the page: presses these buttons, or for "lose" hidden cells until the game is over. */
async function repeat({ times, steps }) {
  const { port1, port2 } = new MessageChannel();
  const pause = () =>
    new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  for (let time = 0; time < times; time++) {
    for (const step of steps) {
      while (step === "lose" && !document.getElementById("stats")) {
        const hidden = document.querySelectorAll("[data-face=hidden]");
        hidden[Math.floor(Math.random() * hidden.length)].click();
        await pause();
      }
      const named = (button) => button.textContent.trim() === step;
      if (step !== "lose") [...document.querySelectorAll("button")].find(named).click();
      await pause();
    }
  }
}

/** How the page's nodes, listeners and wasm memory grow over `times` rounds, after a first few. */
async function growth(page, steps, times) {
  const session = await page.context().newCDPSession(page);
  const after = async (times) => {
    // A handler's wasm memory is freed only once the browser has collected its element, and memory never shrinks.
    for (let done = 0; done < times; done += BATCH) {
      await page.evaluate(repeat, { times: BATCH, steps });
      await session.send("HeapProfiler.collectGarbage");
    }
    for (let pass = 0; pass < 3; pass++) {
      await page.waitForTimeout(300);
      await session.send("HeapProfiler.collectGarbage");
    }
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    return [nodes, jsEventListeners, await page.evaluate(() => window.memory.buffer.byteLength)];
  };
  const before = await after(BATCH);
  const [nodes, listeners, bytes] = (await after(times)).map((figure, place) => figure - before[place]);
  console.log(`\n${times} rounds from ${steps[0]}: ${nodes} nodes, ${listeners} listeners, ${bytes} bytes`);
  // A message on show can be a few nodes and a button longer than another.
  expect(nodes).toBeLessThanOrEqual(10);
  expect(listeners).toBeLessThanOrEqual(5);
  return bytes;
}

test.beforeEach(async ({ game, page }) => {
  test.slow();
  await page.addInitScript(() => {
    const start = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...values) => {
      const started = await start(...values);
      window.memory ??= started.instance.exports.memory;
      return started;
    };
  });
  await game.load();
});

test("a game leaves only its record behind", async ({ game, page }) => {
  await game.remember();
  const levels = ["Intermediate", "lose", "Expert", "lose", "Beginner", "lose", "New game"];
  expect(await growth(page, levels, 40)).toBeLessThanOrEqual(3 * 40 * 2000);
  // A change of level makes the cells anew, which would hide anything that they gather.
  expect(await growth(page, ["lose", "New game"], 400)).toBeLessThanOrEqual(400 * 2000);
});

test("dialogs, Review and lessons leave nothing behind, with no change of game", async ({ page }) => {
  await page.evaluate(repeat, { times: 1, steps: ["lose"] });
  const dialogs = ["More", "History", "Close", "More", "Settings", "Close", "Custom", "Cancel"];
  const steps = ["Review", "Leave review", ...dialogs, "Learn", "The basics", "Leave lesson"];
  // Memory grows by pages of 64 KiB, and a few bytes can cross into the next.
  expect(await growth(page, steps, 200)).toBeLessThanOrEqual(65_536);
});
