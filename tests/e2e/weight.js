import { gzipSync } from "node:zlib";

/** Loads the page and makes a first move. It gives the gzipped bytes of each file that was fetched. */
export async function weigh(game) {
  const bodies = [];
  game.page.context().on("response", (response) => bodies.push([response.url(), response.body()]));
  await game.load();
  await game.cell(4, 4).click();
  // A headless browser asks for no icon, and a real one does.
  const icon = new URL(await game.page.locator("link[rel=icon]").getAttribute("href"), game.page.url()).href;
  bodies.push([icon, (await game.page.request.get(icon)).body()]);
  const files = {};
  for (const [url, body] of bodies)
    files[url.split("/").at(-1) || "index.html"] = gzipSync(await body).length;
  const total = Object.values(files).reduce((sum, bytes) => sum + bytes);
  return { files, total, firstView: files["index.html"] + files["style.css"] };
}
