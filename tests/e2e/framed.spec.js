// The snippet in `docs/hosting.md`, on a page of another origin.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BEGINNER, expect } from "./game.js";
import { test } from "./host.js";
import { ROOT } from "./paths.js";

const [SNIPPET] = readFileSync(join(ROOT, "docs/hosting.md"), "utf8").match(/<iframe[\s\S]*?<\/iframe>/);

/** Plays a move in the frame, and copies the board's link. */
async function copyLinkIn(snippet, { page, host, baseURL }) {
  const body = `<!doctype html><title>Blog</title>${snippet.replace(/src="[^"]*"/, `src="${baseURL}#${BEGINNER}"`)}`;
  host.interfere = () => ({ status: 200, headers: { "Content-Type": "text/html" }, body });
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${host.address}blog.html`);
  const frame = page.frameLocator("iframe");
  const cell = frame.locator("[data-memory] [role=gridcell]").nth(12);
  await cell.click();
  await expect(cell).toHaveAttribute("data-face", "3");
  const copy = frame.getByRole("button", { name: "Copy link", exact: true });
  if (!(await copy.isVisible())) await frame.getByRole("button", { name: "More", exact: true }).click();
  await copy.click();
  return frame;
}

test("in the documented iframe the game plays, copies and may share", async ({ page, host, baseURL }) => {
  const frame = await copyLinkIn(SNIPPET, { page, host, baseURL });
  await expect(frame.locator("#announcer")).toContainText("copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`${baseURL}#${BEGINNER}`);
  // Chromium on Linux has no share sheet, so only the permission can be checked.
  await expect(page.locator("iframe")).toHaveAttribute("allow", /\bweb-share\b/);
});
