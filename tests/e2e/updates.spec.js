// An open tab, once the host has a new release.

import { expect } from "./game.js";
import { test } from "./host.js";

const resume = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

test("a tab whose files have gone says why, and offers a reload between games", async ({
  game,
  page,
  host,
}) => {
  await game.load(host.address);
  await game.begin();
  await game.press("Settings", "Close");
  host.release();
  await game.dropFile(Buffer.from("anything"));
  await expect(game.notice).toContainText("new release");
  await expect(page.getByText("Check the connection")).toHaveCount(0);
  await expect(game.button("Reload for the new release")).toHaveCount(0);
  await game.press("New game", "Reload for the new release");
  await expect(page).toHaveTitle(/^New/);
  game.errors.length = 0;
});

test("a tab that is shown again learns of a new release", async ({ game, page, host }) => {
  await game.load(host.address);
  await game.press("Settings", "Close");
  host.release();
  await resume(page);
  await expect(game.button("Reload for the new release")).toBeVisible();
  game.errors.length = 0;
});

test("an offline copy that is shown again updates itself", async ({ game, page, host }) => {
  await game.load(host.address);
  await game.remember();
  await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
  host.release();
  await resume(page);
  await expect(page).toHaveTitle(/^New/);
});
