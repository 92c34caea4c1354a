// The page as the tests see it, and a fixture that fails any test whose page logs an error.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { REFEREE } from "./paths.js";
import { boardLink, deal } from "./reference.js";

// *...*....
// ..*.211*.
// ...*10111
// ..*210000
// ..2100000
// **1001110
// ..1001*10
// ..1001110
// .*1000000
export const BEGINNER = boardLink("b", 2, 40);
export const EXPERT = boardLink("e", 660000000123, 217);
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Each way to the rest, with what may lie behind it. */
const BEHIND = {
  "header .level": ["Beginner", "Intermediate", "Expert", "Custom", "No guessing", "Strict"],
  ".brief-actions button:not(.fit) >> nth=0": [
    "Rematch",
    "Watch ghost",
    "Share",
    "Match",
    "This week",
    "Review",
  ],
  "nav [aria-haspopup]": [
    ...["Copy link", "Copy result", "Clear", "Last game", "Sample", "Open file", "Save board", "Load"],
    ...[
      "Race a friend",
      "Learn",
      "History",
      "Settings",
      "How to play",
      "Tap to flag",
      "Strict",
      "Review",
      "Rematch",
      "Match",
      "This week",
    ],
  ],
};

/**
 * Runs in the page: whether all is drawn, and the history has its extra entry while something covers the game, and
 * else only as the guard against Back.
 */
export function isSettled() {
  const has = (part) => Boolean(document.querySelector(part));
  if (has(".working:not([hidden])")) return false;
  const hasEntry = /^minesweeper:cover/.test(history.state);
  if (has("dialog[open], .raised, .review, .lesson")) return hasEntry;
  const hasBegun = has("[data-state=playing], .waiting, [data-state=ready] [data-face=flag]");
  return !hasEntry || (hasBegun && matchMedia("(any-pointer: coarse)").matches);
}

export class Game {
  constructor(page, errors = []) {
    this.page = page;
    this.grid = page.locator("[role=grid]");
    this.announcer = page.locator("#announcer");
    this.notice = page.locator("#notice");
    this.clock = page.locator("#clock");
    this.dialog = page.getByRole("dialog");
    this.errors = errors;
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  /** Loads the page anew, with a fragment or a whole link. */
  async load(link) {
    await this.settled();
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(link?.includes("://") ? link : `./${link ? `#${link}` : ""}`);
    await this.loaded();
    return this;
  }

  /** The later part of the page sets `data-memory` as it comes. A kept game may come later still. */
  loaded() {
    return this.page.locator("[data-memory] [role=grid]:not(.waiting[aria-busy])").waitFor();
  }

  /** As when a link is pasted into the address bar of an open tab. */
  async paste(link) {
    await this.settled();
    return this.page.evaluate((hash) => {
      location.hash = hash;
    }, link.split("#").at(-1));
  }

  cell(column, row) {
    return this.page.locator(`[role=row]:nth-child(${row + 1}) > [role=gridcell]:nth-child(${column + 1})`);
  }

  nth(index) {
    return this.page.locator("[role=gridcell]").nth(index);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  switch(name) {
    return this.page.getByRole("switch", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) {
      await (await this.reach(name)).click();
      await this.drawn();
    }
  }

  /** A large board is drawn a frame after the press that changes it. */
  drawn() {
    return this.page.locator(".working:not([hidden])").first().waitFor({ state: "detached" });
  }

  /** The control of this name, after opening Level, More or Result if it lies behind one. */
  async reach(name, control = this.button(name)) {
    const ways = Object.keys(BEHIND).filter((way) => BEHIND[way].includes(name));
    if (ways.length === 0 || (await control.isVisible())) return control;
    for (const way of ways) {
      if (!(await this.page.locator(way).isVisible())) continue;
      await this.page.locator(way).click();
      break;
    }
    return control;
  }

  async toggle(name) {
    await (await this.reach(name, this.switch(name))).click();
    await this.drawn();
    // Level stays open to show the grades.
    const isOnInLevel = this.dialog.getByRole("switch", { name: "No guessing", checked: true });
    if (name === "No guessing" && (await isOnInLevel.isVisible())) await this.press("Close");
  }

  /** Without a touch screen the switch is under More. */
  async tapToFlag() {
    await this.toggle("Tap to flag");
    if (await this.dialog.isVisible()) await this.press("Close");
  }

  codeField() {
    return this.reach("Load", this.page.getByLabel("Code or link"));
  }

  settled() {
    return this.page.waitForFunction(isSettled);
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async toggleSetting(name) {
    await this.press("Settings");
    await this.switch(name).click();
    await this.press("Close");
  }

  async custom(width, height, mines) {
    await this.press("Custom");
    for (const [name, value] of Object.entries({ Width: width, Height: height, Mines: mines })) {
      await this.page.getByLabel(name, { exact: true }).fill(String(value));
    }
    await this.press("Play");
  }

  faces() {
    return this.page
      .locator("[role=gridcell]")
      .evaluateAll((cells) => cells.map((cell) => cell.dataset.face));
  }

  async layout() {
    return deal(await this.page.locator("#code").textContent());
  }

  expectState(state) {
    return expect(this.grid).toHaveAttribute("data-state", state);
  }

  expectFace(column, row, face) {
    return expect(this.cell(column, row)).toHaveAttribute("data-face", face);
  }

  /** Opens every safe cell that is still hidden, by default with the mouse. */
  async win(open = (cell) => cell.click()) {
    const { safe } = await this.layout();
    for (;;) {
      const faces = await this.faces();
      const next = safe.find((index) => faces[index] === "hidden");
      if (next === undefined) return this.expectState("won");
      await open(this.nth(next));
      await expect(this.nth(next)).not.toHaveAttribute("data-face", "hidden");
    }
  }

  /** Wins from inside the page, where the way of pressing is not what is tested. */
  async winQuickly(safe) {
    await this.page.evaluate(
      (safe) => {
        const cells = document.querySelectorAll("[role=gridcell]");
        return safe.reduce(async (before, index) => {
          await before;
          if (cells[index].dataset.face !== "hidden") return;
          cells[index].click();
          await new Promise((resolve) => setTimeout(resolve));
        }, null);
      },
      safe ?? (await this.layout()).safe,
    );
    await this.expectState("won");
  }

  async lose() {
    const [faces, { mines }] = [await this.faces(), await this.layout()];
    await this.nth(mines.find((index) => faces[index] === "hidden")).click();
    await this.expectState("lost");
  }

  /** Wins a no-guess board, whose mines the referee knows. */
  async winNoGuess() {
    await this.expectState("playing");
    const link = await this.page.locator("#code").textContent();
    const input = `${JSON.stringify({ link, given: true, moves: [] })}\n`;
    await this.winQuickly(JSON.parse(execFileSync(REFEREE, { input })).safe);
  }

  /** Loses on a no-guess board, which the reference cannot deal. */
  async blunder() {
    await this.expectState("playing");
    while ((await this.grid.getAttribute("data-state")) === "playing") {
      await this.page.locator("[data-face=hidden]").first().dispatchEvent("click");
    }
    await this.expectState("lost");
  }

  /** Asks for a hint, and goes on to its last step. */
  async wholeHint() {
    await this.press("Hint");
    await expect(this.notice).toContainText("Look ");
    await this.press("Show the move");
  }

  async remember() {
    await this.press("Settings");
    await this.switch("Remember on this device").click();
    await expect(this.dialog).toContainText(/now remembers|will not work offline/);
    await this.press("Close");
  }

  /** This level's figures in History, by their names. */
  async history() {
    await this.press("History", "Details");
    await expect(this.dialog.locator("[aria-busy]")).toHaveCount(0);
    const read = (terms) => terms.map((term) => [term.textContent, term.nextElementSibling.textContent]);
    const figures = Object.fromEntries(await this.dialog.locator("dt").evaluateAll(read));
    await this.press("Close");
    return figures;
  }

  /** Wins, losses, abandoned games and the streak. */
  async counts() {
    const { Wins, Losses, Abandoned, Streak } = await this.history();
    return [Wins, Losses, Abandoned, Streak].map(Number);
  }

  /** Chooses a file in Settings, which must be open, and gives the dialog's message. */
  async import(file) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Import")]);
    const isPath = typeof file === "string";
    await chooser.setFiles(isPath ? file : { name: "data.txt", mimeType: "text/plain", buffer: file });
    return this.dialog.getByRole("alert");
  }

  /** Chooses a file by its path, or one with these bytes whose name says nothing of its format. */
  async openFile(file, press = (button) => button.click()) {
    const choosing = this.page.waitForEvent("filechooser");
    await press(await this.reach("Open file"));
    const isPath = typeof file === "string";
    await (await choosing).setFiles(
      isPath ? file : { name: "game.txt", mimeType: "text/plain", buffer: file },
    );
  }

  /** The bytes of the file that this button saves. */
  async saved(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return readFileSync(await download.path());
  }

  /** Wins the board, and gives the file that Review saves. */
  async winAndSaveReplay() {
    await this.winQuickly();
    await this.press("Review");
    return this.saved("Save replay");
  }

  dropFile(buffer) {
    return this.page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], "game"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [...buffer],
    );
  }

  /** The path of a new export. Settings must be open. */
  async export() {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press("Export")]);
    return download.path();
  }

  /** Another tab of the same browser profile. */
  async newTab(link) {
    const tab = new Game(await this.page.context().newPage(), this.errors);
    return tab.load(link);
  }

  async reload() {
    await this.settled();
    await this.page.reload();
    await this.loaded();
  }

  /** Begins a fresh game. One that its first cell wins would count for nothing. */
  async begin() {
    do {
      await this.press("New game");
      await this.cell(4, 4).click();
    } while ((await this.grid.getAttribute("data-state")) !== "playing");
  }

  async winAfresh() {
    await this.begin();
    await this.winQuickly();
  }

  async copy(name) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.press(name);
    await expect(this.announcer).toContainText("copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async resultLink() {
    return (await this.copy("Copy result")).split("\n").at(-1);
  }

  async centre(column, row) {
    const box = await this.cell(column, row).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** Freezes the page's time, so that `page.clock.runFor` alone moves it. Call it before `load`. */
  async freezeTime(at = "2031-03-04T12:00:00Z") {
    await this.page.clock.install({ time: new Date(at) - 3_600_000 });
    await this.page.clock.pauseAt(at);
  }
}

export const test = base.extend({
  game: async ({ page }, use) => {
    const game = new Game(page);
    await use(game);
    expect(game.errors).toEqual([]);
  },
  /** Opens the page in another browser profile, with these options. */
  stranger: async ({ browser, baseURL }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (options) => {
      contexts.push(await browser.newContext({ baseURL, ...options }));
      return new Game(await contexts.at(-1).newPage(), errors);
    });
    expect(errors).toEqual([]);
    for (const context of contexts) await context.close();
  },
  friend: async ({ stranger }, use) => use(await stranger()),
});

/** Runs in the page: whether a press on each element's corners and centre would reach it, as things stand. */
export function areReachable(elements) {
  return (
    elements.length > 0 &&
    elements.every((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return [0.15, 0.5, 0.85].every((share) =>
        element.contains(document.elementFromPoint(left + width * share, top + height * share)),
      );
    })
  );
}

export { expect };
