import { gzipSync } from "node:zlib";

/** The page fetches these when it is idle, and a board is playable without them. */
const SOLVER_FILES = ["worker.js", "solver.js", "solver_bg.wasm"];

const sum = (entries) => entries.reduce((total, [, bytes]) => total + bytes, 0);

/** Loads the page and makes a first move. It gives the gzipped bytes of each file that this needs. */
export async function weigh(game) {
  const bodies = new Map();
  game.page.context().on("response", (response) => {
    const name = response.url().split("/").at(-1) || "index.html";
    if (response.url().startsWith("http") && !SOLVER_FILES.includes(name)) bodies.set(name, response.body());
  });
  await game.load();
  await game.cell(4, 4).click();
  // A headless browser asks for no icon, and a real one does.
  const icon = await game.page.locator("link[rel=icon]").getAttribute("href");
  bodies.set(icon, (await game.page.request.get(new URL(icon, game.page.url()).href)).body());
  const sizes = [];
  for (const [name, body] of bodies) sizes.push([name, gzipSync(await body).length]);
  const firstView = sizes.filter(([name]) => /\.(html|css)$/.test(name));
  return { files: Object.fromEntries(sizes), total: sum(sizes), firstView: sum(firstView) };
}
