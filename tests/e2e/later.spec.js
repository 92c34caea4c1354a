// The page while it loads: the outline, the first part, and the later part that follows.

import { BEGINNER, expect, PHONE } from "./game.js";
import { cut, NOT_FOUND, test } from "./host.js";
import { boardLink } from "./reference.js";

const [FIRST, LATER] = ["minesweeper_bg.wasm", "split_later.wasm"];

/** Opens the page with one file held back, and gives the function that lets it come. */
async function openWithout(page, file, address = "./") {
  const asked = new Promise((resolve) => page.route(`**/${file}`, resolve, { times: 1 }));
  await page.goto("about:blank");
  await page.goto(address, { waitUntil: "commit" });
  const route = await asked;
  return () => route.continue();
}

async function tapOutline(page, column, row) {
  const { x, y, width } = await page.locator(".outline").boundingBox();
  await page.touchscreen.tap(x + ((column + 0.5) * width) / 9, y + ((row + 0.5) * width) / 9);
}

test.use(PHONE);

test("a tap on the outline shows at once, and opens that cell when the game comes", async ({
  game,
  page,
}) => {
  const release = await openWithout(page, FIRST);
  await tapOutline(page, 1, 1);
  await tapOutline(page, 7, 2);
  const pressed = await page.locator(".outline div").boundingBox();
  await release();
  await game.expectFace(7, 2, "0");
  expect(await game.cell(7, 2).boundingBox()).toEqual(pressed);
  const { safe } = await game.layout();
  expect(safe).toContain(2 * 9 + 7);
  await expect(game.cell(7, 2)).toHaveAttribute("tabindex", "0");
});

for (const [name, prepare] of Object.entries({
  "a link": () => `./#${BEGINNER.split("-").slice(0, 2).join("-")}`,
  "a saved game": async (game) => void (await (await game.load()).remember()),
})) {
  test.describe(() => {
    test.use({ serviceWorkers: "block" });
    test(`the outline takes no press and shows no cells where ${name} will come`, async ({ game, page }) => {
      const release = await openWithout(page, FIRST, await prepare(game));
      await tapOutline(page, 4, 4);
      await expect(page.locator(".outline")).toBeEmpty();
      await expect(page.locator(".outline div")).toHaveCount(0);
      await expect(page.locator(".outline")).toHaveCSS("background-image", "none");
      await release();
      await game.expectState("ready");
    });
  });
}

test("the first part plays a game to its time, and the result opens when the rest comes", async ({
  game,
  page,
}) => {
  const release = await openWithout(page, LATER, `./#${BEGINNER}`);
  await game.winQuickly();
  await expect(page.locator("#stats")).toContainText(/\d\.\d\d/);
  await game.press("Result");
  await expect(game.notice).toContainText("still loading");
  await release();
  await expect(game.button("See board")).toBeVisible();
  await expect(page.getByText("still loading").and(game.notice)).toHaveCount(0);
});

for (const [fault, spoil] of Object.entries({ missing: () => NOT_FOUND, cut })) {
  test.describe(() => {
    test.use({ serviceWorkers: "block" });
    test(`with the later part ${fault}, a fresh game can be played, and is saved once it comes`, async ({
      game,
      page,
      host,
    }) => {
      await (await game.load(host.address)).remember();
      host.release();
      host.interfere = (name, reply) => name.endsWith(LATER) && spoil(reply);
      await page.goto(`${host.address}?again`);
      await expect(game.notice).toContainText("waiting for the rest of the page");
      await game.begin();
      await expect(page.locator("#later-failure")).toBeInViewport();
      await game.winQuickly();
      host.interfere = () => {};
      await expect(page.locator("#later-failure")).toBeHidden({ timeout: 20_000 });
      await game.expectState("won");
      expect((await game.counts())[0]).toBe(1);
      await game.reload();
      expect((await game.counts())[0]).toBe(1);
      game.errors.length = 0;
    });
  });
}

test.describe(() => {
  test.use({ serviceWorkers: "block" });
  test("a returning player's board waits while the later part stalls, and is their own when it comes", async ({
    game,
    page,
  }) => {
    await (await game.load()).remember();
    await game.begin();
    const code = await page.locator("#code").textContent();
    const release = await openWithout(page, LATER);
    await game.cell(4, 4).tap();
    await expect(game.notice).toContainText("waiting for the rest of the page");
    await game.expectState("ready");
    await release();
    await expect(page.locator("#code")).toHaveText(code);
  });
});

for (const [name, viewport] of Object.entries({
  phone: PHONE.viewport,
  laptop: { width: 1280, height: 900 },
})) {
  test(`on a ${name}, the frame of a large board keeps its size when the map comes`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize(viewport);
    const release = await openWithout(page, LATER, `./#${boardLink([50, 50, 400], 1, 0)}`);
    await page.locator(".mapped [role=grid]").waitFor();
    const before = await page.locator(".frame").boundingBox();
    await release();
    await game.loaded();
    await expect(page.locator(".map svg")).toBeVisible();
    expect(await page.locator(".frame").boundingBox()).toEqual(before);
  });
}
