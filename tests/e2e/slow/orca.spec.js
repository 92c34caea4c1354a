// What the real Orca screen reader speaks, in Chromium and in Firefox.

import { test as base } from "@playwright/test";
import { BEGINNER, EXPERT } from "../game.js";
import { boardLink, deal } from "../reference.js";
import { Orca } from "./orca.js";

for (const browser of ["chromium", "firefox"]) {
  const test = base.extend({
    listen: async ({ baseURL }, use, info) => {
      let orca;
      await use(async (link) => {
        orca = new Orca(browser, `${baseURL}#${link}`);
        await orca.ready();
        return orca;
      });
      await orca.close();
    },
  });
}
