// What the page weighs, and that it does nothing unasked.

import { readFileSync } from "node:fs";
import { BEGINNER, expect, PHONE, test } from "./game.js";
import { ROOT } from "./paths.js";
import { weigh } from "./weight.js";

test("the page is within its size budget", async ({ game }) => {
  const { files, total, firstView, laterPart } = await weigh(game);
  console.log(
    `\nGzipped: ${total} bytes before the first move, ${firstView} for the first view, ${laterPart} later`,
  );
  expect(Object.keys(files).filter((name) => name.endsWith(".wasm"))).toEqual(["minesweeper_bg.wasm"]);
  // What does not fit belongs in the later part: see docs/architecture.md.
  expect(total).toBeLessThanOrEqual(362_000);
  expect(firstView).toBeLessThanOrEqual(14_000);
  expect(laterPart).toBeLessThanOrEqual(441_000);
});

test("the build leaves every style rule as it was written", async ({ game, page }) => {
  const names = readFileSync(`${ROOT}/index.html`, "utf8").match(/style\/[\w/-]+\.css/g);
  const sources = names.map((name) => readFileSync(`${ROOT}/${name}`, "utf8"));
  await game.load();
  const [built, written] = await page.evaluate((sources) => {
    // A value with a variable in it is kept as text, with the spaces that CSS ignores.
    const spaced = (text) => text.replace(/\s+/g, " ").replace(/ ?([,/*]) ?|([:(]) | (\))/g, "$1$2$3");
    const rules = (sheet) => [...sheet.cssRules].map((rule) => spaced(rule.cssText));
    const parse = (text) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(text);
      return sheet;
    };
    return [[...document.styleSheets].flatMap(rules), sources.map(parse).flatMap(rules)];
  }, sources);
  expect(built).toEqual(written);
  // Safari before 16.4 drops a media query that is written as a range.
  expect(built.filter((rule) => /@media[^{]*[<>]/.test(rule))).toEqual([]);
});

for (const [name, options] of Object.entries({
  desktop: {},
  phone: PHONE,
  "narrow phone": { ...PHONE, viewport: { width: 320, height: 568 } },
})) {
  test.describe(name, () => {
    test.use(options);
    test("nothing moves when the wasm arrives", async ({ game, page }) => {
      const boxes = () => Promise.all([".frame", "#help"].map((part) => page.locator(part).boundingBox()));
      const asked = new Promise((resolve) => page.route("**/minesweeper_bg.wasm", resolve));
      await page.goto("./", { waitUntil: "commit" });
      await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
      const before = await boxes();
      await (await asked).continue();
      await game.loaded();
      expect(await boxes()).toEqual(before);
    });
  });
}

test("an idle page, and one with the game over, has no timers or frames", async ({ game, page }) => {
  await game.freezeTime();
  await page.addInitScript(() => {
    window.asked = 0;
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
      const real = window[name];
      window[name] = (...values) => {
        window.asked++;
        return real(...values);
      };
    }
  });

  const askedInAMinute = async () => {
    await page.clock.runFor(10_000);
    const before = await page.evaluate(() => window.asked);
    await page.clock.runFor(60_000);
    return (await page.evaluate(() => window.asked)) - before;
  };
  await game.load(BEGINNER);
  await game.toggleSetting("Precise clock");
  expect(await askedInAMinute()).toBe(0);
  await game.cell(3, 1).click();
  expect(await askedInAMinute()).toBeGreaterThan(60);
  await game.lose();
  await expect(page.locator(".result")).toContainText(/guess|worked out/);
  expect(await askedInAMinute()).toBe(0);
});

test("the policy refuses inline scripts and other origins", async ({ game, page }) => {
  await game.load();
  const refused = await page.evaluate(async () => {
    const directives = [];
    addEventListener("securitypolicyviolation", (event) => directives.push(event.effectiveDirective));
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    await fetch("data:text/plain,elsewhere").catch(() => {});
    while (directives.length < 2) await new Promise(requestAnimationFrame);
    return [window.ran, ...directives.sort()];
  });
  expect(refused).toEqual([undefined, "connect-src", "script-src-elem"]);
  game.errors.length = 0;
});

test("the policy lets a worker start from a blob and compile WebAssembly", async ({ game, page }) => {
  await game.load();
  const answer = await page.evaluate(() => {
    const source =
      "WebAssembly.compile(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)).then(() => 'compiled', String)";
    const blob = new Blob([`${source}.then(postMessage)`], { type: "text/javascript" });
    const worker = new Worker(URL.createObjectURL(blob));
    return new Promise((resolve) => {
      worker.onmessage = worker.onerror = (event) => resolve(event.data);
    });
  });
  expect(answer).toBe("compiled");
});
