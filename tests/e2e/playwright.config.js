import { defineConfig } from "@playwright/test";
import { DIST, SERVER } from "./paths.js";

const port = process.env.TEST_PORT ?? "8573";
const baseURL = `http://127.0.0.1:${port}/games/mines/`;

export default defineConfig({
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "dot",
  timeout: 120_000,
  expect: { timeout: 10_000 },
  use: {
    baseURL,
    viewport: { width: 1280, height: 900 },
    actionTimeout: 30_000,
    // Where there is no graphics card, Chromium would spend most of its time on imitating one.
    launchOptions: { executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args: ["--disable-gpu"] },
  },
  projects: [
    { name: "chromium", testIgnore: ["slow/**", "bench/**"] },
    { name: "slow", testDir: "slow", timeout: 600_000 },
    { name: "bench", testDir: "bench", timeout: 1_200_000 },
  ],
  webServer: {
    command: `"${SERVER}" --port ${port} --under /games/mines/ "${DIST}"`,
    url: baseURL,
  },
});
