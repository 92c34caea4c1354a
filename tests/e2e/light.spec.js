// What the page weighs, and that it does nothing unasked.

import { BEGINNER, expect, PHONE, test } from "./game.js";
import { weigh } from "./weight.js";

test("the page is within its size budget", async ({ game }) => {
  const { files, total, firstView } = await weigh(game);
  console.log(`\nGzipped: ${total} bytes before the first move, ${firstView} for the first view`);
  expect(Object.keys(files).filter((name) => name.endsWith(".wasm"))).toEqual(["minesweeper_bg.wasm"]);
  expect(total).toBeLessThanOrEqual(150_000);
  expect(firstView).toBeLessThanOrEqual(14_000);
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
      const asked = new Promise((resolve) => page.route("**/*.wasm", resolve));
      await page.goto("./", { waitUntil: "commit" });
      await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
      const before = await boxes();
      await (await asked).continue();
      await game.cell(0, 0).waitFor();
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
  await expect(game.notice).toContainText(/guess|mistake/);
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
