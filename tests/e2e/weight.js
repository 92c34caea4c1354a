import { gzipSync } from "node:zlib";

/** They are held back, which shows that a board is playable without them. */
const LATER_FILES = /\/(split_later\.wasm|worker\.js|solver\.js|solver_bg\.wasm)$/;

const sum = (entries) => entries.reduce((total, [, bytes]) => total + bytes, 0);

/** Loads the page and makes a first move. It gives the gzipped bytes of each file that this needs. */
export async function weigh(game) {
  const bodies = new Map();
  game.page.context().on("response", (response) => {
    const name = response.url().split("/").at(-1) || "index.html";
    if (response.url().startsWith("http")) bodies.set(name, response.body());
  });
  await game.page.route(LATER_FILES, () => {});
  const asked = game.page.waitForRequest("**/split_later.wasm");
  await game.page.goto("./");
  await game.cell(4, 4).click();
  await game.expectFace(4, 4, "0");
  // A headless browser asks for no icon, and a real one does.
  const icon = await game.page.locator("link[rel=icon]").getAttribute("href");
  bodies.set(icon, (await game.page.request.get(new URL(icon, game.page.url()).href)).body());
  const sizes = [];
  for (const [name, body] of bodies) sizes.push([name, gzipSync(await body).length]);
  const firstView = sizes.filter(([name]) => /\.(html|css)$/.test(name));
  const laterPart = gzipSync(await (await game.page.request.get((await asked).url())).body()).length;
  return { files: Object.fromEntries(sizes), total: sum(sizes), firstView: sum(firstView), laterPart };
}
