// The offline copy in Firefox and WebKit, whose service workers differ from Chromium's.

import { expect } from "@playwright/test";
import { test } from "../host.js";
import * as browsers from "./browsers.js";
import { press } from "./press.js";

for (const [name, launch] of Object.entries(browsers)) {
  test(`${name} plays offline after Remember has been on, off and on`, async ({ host }) => {
    const driver = await launch();
    const eventually = (...script) =>
      expect.poll(() => driver.run(...script), { message: String(script), timeout: 30_000 });
    const expectCopy = (status) =>
      eventually(() => document.documentElement.dataset.offline ?? "none").toBe(status);
    // Without this, the browser's own cache could stand in for the copy.
    host.interfere = (_, { headers }) => ({ headers: { ...headers, "Cache-Control": "no-store" } });
    try {
      await driver.goto(host.address);
      for (const [control, status] of [
        ["More", "none"],
        ["Settings", "none"],
        ["Remember on this device", "ready"],
        ["Remember on this device", "ready"],
        ["Remove and switch off", "none"],
        ["More", "none"],
        ["Settings", "none"],
        ["Remember on this device", "ready"],
      ]) {
        await eventually(press, control).toBe(true);
        await expectCopy(status);
      }
      host.stop();
      await driver.goto("about:blank");
      await driver.goto(host.address);
      await eventually(() => document.querySelectorAll("[role=gridcell]").length).toBe(81);
      await expectCopy("ready");
    } finally {
      await driver.close();
    }
  });
}
