// What the page says when it cannot start, and what other programs read in its head.

import { readFileSync } from "node:fs";
import { parse } from "acorn";
import { expect } from "./game.js";
import { cut, fallbackPage, NOT_FOUND, test } from "./host.js";
import { ROOT } from "./paths.js";

async function expectFailure(page, words) {
  await expect(page.locator("#failure")).toContainText(words);
  await expect(page.getByText("Loading the game")).toBeHidden();
  await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
}

for (const [fault, spoil] of Object.entries({
  missing: () => NOT_FOUND,
  "the host's fallback page": fallbackPage,
  cut: ({ body }) => ({ body: String(body).slice(0, String(body).lastIndexOf("}")) }),
})) {
  test(`the page says so when boot.js is ${fault}`, async ({ page, host }) => {
    host.interfere = (name, reply) => name === "boot.js" && spoil(reply);
    await page.goto(host.address);
    await expectFailure(page, "failed to load");
  });
}

for (const [fault, file, spoil] of [
  ["a cut wasm", "minesweeper_bg.wasm", cut],
  ["its fallback page", "minesweeper.js", fallbackPage],
]) {
  test(`the next visit works after the host serves ${fault} once`, async ({ game, page, host }) => {
    let asked = 0;
    host.interfere = (name, reply) => name.endsWith(file) && asked++ === 0 && spoil(reply);
    await page.goto(host.address, { waitUntil: "networkidle" });
    await expectFailure(page, "failed to load");
    game.errors.length = 0;
    await game.load(host.address);
  });
}

test("a stale page says that it failed, and a reload mends it", async ({ game, page, host }) => {
  host.interfere = (name, { body }) =>
    !name && { body: String(body).replaceAll(/app-\w+/g, "app-000000000000") };
  await page.goto(host.address, { waitUntil: "networkidle" });
  await expectFailure(page, "failed to load");
  host.interfere = () => {};
  await game.reload();
  game.errors.length = 0;
});

/** Runs in the page: makes it deny all CSS that has one of these words. */
function denySupport(words) {
  const { supports } = CSS;
  CSS.supports = (...query) => !words.some((word) => query.join().includes(word)) && supports(...query);
}

for (const [feature, ...script] of [
  ["container query units", denySupport, ["cq"]],
  ["small viewport units", denySupport, ["svh"]],
  ["dialogs", () => delete window.HTMLDialogElement],
  ["CSS.supports", () => delete window.CSS],
]) {
  test(`a browser without ${feature} is told that it is too old`, async ({ game, page }) => {
    await page.addInitScript(...script);
    await page.goto("./", { waitUntil: "networkidle" });
    await expectFailure(page, "too old");
    await expect(game.grid).toHaveCount(0);
  });
}

test("a browser without newer CSS is not turned away", async ({ game, page }) => {
  await page.addInitScript(denySupport, ["round(", "light-dark(", "&", ":has("]);
  await game.load();
  await expect(page.locator("#failure")).toBeEmpty();
});

test("a browser from before ES2015 can parse the check of its age", () => {
  expect(() => parse(readFileSync(`${ROOT}/src/web/guard.js`, "utf8"), { ecmaVersion: 5 })).not.toThrow();
});

test("the link preview's picture and the touch icon need no script", async ({ request }) => {
  const html = await (await request.get("./")).text();
  const sizeOf = async (pattern) => {
    const png = await (await request.get(html.match(pattern)[1].split("/").at(-1))).body();
    return [png.readUInt32BE(16), png.readUInt32BE(20)];
  };
  expect(await sizeOf(/"og:image" content="(.*?)"/)).toEqual([1200, 630]);
  expect(await sizeOf(/"apple-touch-icon" href="(.*?)"/)).toEqual([192, 192]);
});
