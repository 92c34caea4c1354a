// The journal in Firefox and WebKit, whose IndexedDB and locks differ from Chromium's.

import { expect, test } from "@playwright/test";
import { BEGINNER } from "../game.js";
import * as browsers from "./browsers.js";
import { press } from "./press.js";

// On BEGINNER, a hidden 3 and a mine.
const [SAFE, MINE] = [12, 0];

const open = (index) => document.querySelectorAll("[role=gridcell]")[index].click();
const face = (index) => document.querySelectorAll("[role=gridcell]")[index]?.dataset.face;
const losses = () =>
  [...document.querySelectorAll("dialog dt")].find((term) => term.textContent === "Losses")
    ?.nextElementSibling.textContent;
const databases = () => {
  indexedDB.databases().then((list) => Object.assign(window, { list }));
  return window.list?.length;
};

for (const [name, launch] of Object.entries(browsers)) {
  test(`${name} keeps a game and its history, and forgets them when told`, async ({ baseURL }) => {
    const driver = await launch();
    const eventually = (...script) =>
      expect.poll(() => driver.run(...script), { message: String(script), timeout: 30_000 });
    async function pressAll(...controls) {
      for (const control of controls) await eventually(press, control).toBe(true);
    }
    async function comeBack() {
      // A write is on its way for a moment, and the page shows no sign of its end.
      await new Promise((resolve) => setTimeout(resolve, 1000));
      await driver.goto("about:blank");
      await driver.goto(baseURL);
    }
    try {
      await driver.goto(`${baseURL}#${BEGINNER}`);
      await pressAll("More", "Settings", "Remember on this device");
      await eventually(() => document.documentElement.dataset.offline).toBe("ready");
      await pressAll("Close");
      await driver.run(open, SAFE);
      await comeBack();
      await eventually(face, SAFE).toBe("3");
      await driver.run(open, MINE);
      await comeBack();
      await pressAll("More", "History");
      await eventually(losses).toBe("1");
      await pressAll("Close", "More", "Settings", "Remember on this device", "Remove and switch off");
      await eventually(databases).toBe(0);
      await eventually(() => localStorage.length).toBe(0);
    } finally {
      await driver.close();
    }
  });
}
