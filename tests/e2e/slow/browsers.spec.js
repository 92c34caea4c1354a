// The core games in Firefox and WebKit, with real mouse and key events.

import { readFileSync, writeFileSync } from "node:fs";
import { test as base, expect as baseExpect } from "@playwright/test";
import { BEGINNER, EXPERT } from "../game.js";
import { boardLink, deal } from "../reference.js";
import * as browsers from "./browsers.js";

const expect = baseExpect.configure({ timeout: 30_000 });
const GOLDEN = ["golden", "golden-no-guess"]
  .map((name) => new URL(`../../data/${name}.jsonl`, import.meta.url))
  .flatMap((file) => readFileSync(file, "utf8").trim().split("\n"))
  .map((line) => JSON.parse(line));

const [LEFT, MIDDLE, RIGHT] = ["left", "middle", "right"].map((button) => [`+${button}`, `-${button}`]);
// On BEGINNER, a 1, the mine it touches, and a safe cell that its chord opens.
const [NUMBER, MINE, SAFE] = [15, 16, 6];

class Game {
  constructor(driver, baseURL) {
    this.driver = driver;
    this.baseURL = baseURL;
  }

  async load(link) {
    await this.driver.goto("about:blank");
    await this.driver.goto(link ? `${this.baseURL}#${link}` : this.baseURL);
    await this.expect(link ? { code: link, state: "playing" } : { state: "ready" });
  }

  read() {
    return this.driver.run(() => {
      const cells = [...document.querySelectorAll("[role=gridcell]")];
      const text = (id) => document.getElementById(id)?.textContent.trim();
      return {
        state: document.querySelector("[role=grid]")?.dataset.state,
        faces: cells.map((cell) => cell.dataset.face),
        focus: cells.indexOf(document.activeElement),
        code: text("code"),
        minesLeft: text("mines-left"),
        best: text("best-time"),
        said: text("announcer"),
      };
    });
  }

  expect(facts) {
    return expect.poll(() => this.read()).toMatchObject(facts);
  }

  expectFace(index, face) {
    return expect.poll(async () => (await this.read()).faces[index]).toBe(face);
  }

  /** `target` is a cell's index or a button's text. */
  async press(target, steps = LEFT) {
    const [x, y] = await this.driver.run((target) => {
      const element =
        typeof target === "number"
          ? document.querySelectorAll("[role=gridcell]")[target]
          : [...document.querySelectorAll("button")].find((button) => button.textContent === target);
      element.scrollIntoView({ block: "center", inline: "center" });
      const box = element.getBoundingClientRect();
      return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    }, target);
    await this.driver.mouse(x, y, steps);
  }

  async keys(...keys) {
    for (const key of keys) await this.driver.key(...key.split("+"));
  }

  async tabToGrid() {
    for (let tabs = 0; tabs < 40 && (await this.read()).focus < 0; tabs++) await this.keys("Tab");
  }

  async win(open) {
    for (const index of deal((await this.read()).code).safe) {
      if ((await this.read()).faces[index] !== "hidden") continue;
      await open(index);
      await expect.poll(async () => (await this.read()).faces[index]).toMatch(/^\d$/);
    }
    await this.expect({ state: "won", minesLeft: "0", said: expect.stringContaining("You won") });
  }
}

for (const [name, launch] of Object.entries(browsers)) {
  const test = base.extend({
    driver: [
      // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
      async ({}, use) => {
        const driver = await launch();
        await use(driver);
        await driver.close();
      },
      { scope: "worker", timeout: 300_000 },
    ],
    game: ({ driver, baseURL }, use) => use(new Game(driver, baseURL)),
  });

  test.describe(name, () => {
    test("a fresh game is won with the mouse and sets a best time", async ({ game }) => {
      await game.load();
      await game.press(40);
      await game.expect({ state: "playing" });
      await game.win((index) => game.press(index));
      await game.expect({ best: expect.stringMatching(/\d/) });
    });

    test("a loss shows every mine and crosses out a wrong flag", async ({ game }) => {
      await game.load(BEGINNER);
      await game.press(SAFE, RIGHT);
      await game.press(NUMBER);
      await game.expect({ state: "lost", said: expect.stringContaining("You lost") });
      const { faces } = await game.read();
      expect(faces[SAFE]).toBe("wrong-flag");
      for (const mine of deal(BEGINNER).mines) expect(faces[mine]).toBe(mine === MINE ? "exploded" : "mine");
    });

    test("a right click flags and unflags, and a flagged cell does not open", async ({ game }) => {
      await game.load(BEGINNER);
      await game.press(MINE, RIGHT);
      await game.expectFace(MINE, "flag");
      await game.press(MINE);
      await game.expect({ state: "playing", minesLeft: "9", said: expect.stringContaining("flag off") });
      await game.press(MINE, RIGHT);
      await game.expectFace(MINE, "hidden");
    });

    for (const [way, steps] of Object.entries({
      "the left button": LEFT,
      "the middle button": MIDDLE,
      "both buttons, left first": ["+left", "+right", "-left", "-right"],
      "both buttons, right first": ["+right", "+left", "-right", "-left"],
    })) {
      test(`a number chords with ${way}`, async ({ game }) => {
        await game.load(BEGINNER);
        await game.press(MINE, RIGHT);
        await game.press(NUMBER, steps);
        await game.expectFace(SAFE, "1");
        await game.expect({ state: "playing", minesLeft: "9" });
      });
    }

    test("a game is won by keyboard alone", async ({ game }) => {
      const walkTo = async (index) => {
        const { focus } = await game.read();
        const steps = (by, back, on) => Array(Math.abs(by)).fill(by < 0 ? back : on);
        await game.keys(
          ...steps((index % 9) - (focus % 9), "ArrowLeft", "ArrowRight"),
          ...steps(Math.floor(index / 9) - Math.floor(focus / 9), "ArrowUp", "ArrowDown"),
        );
        await game.expect({ focus: index });
      };
      await game.load(BEGINNER);
      await game.tabToGrid();
      await game.expect({ focus: 40 });
      for (const [key, focus] of Object.entries({ End: 44, PageDown: 80, "Control+Home": 0 })) {
        await game.keys(key);
        await game.expect({ focus });
      }
      await walkTo(MINE);
      await game.keys("f", "ArrowLeft", " ");
      await game.expectFace(SAFE, "1");
      await game.win(async (index) => {
        await walkTo(index);
        await game.keys("Enter");
      });
      await game.keys("F2");
      await game.expect({ state: "ready" });
    });

    test("a dialog gives focus back to its cell", async ({ game }) => {
      await game.load(BEGINNER);
      await game.tabToGrid();
      await game.keys("Shift+?");
      await game.expect({ focus: -1 });
      await game.keys("Escape");
      await game.expect({ focus: 40 });
    });

    test("a copied link gives the same board", async ({ game }) => {
      await game.load();
      await game.press("Intermediate");
      await game.press(100);
      await game.expect({ state: "playing" });
      const { code, faces } = await game.read();
      await game.press("Copy link");
      await game.expect({ said: expect.stringContaining("copied") });

      await game.load();
      await game.press("More");
      await game.driver.run(() => document.querySelector("[aria-label='Code or link']").focus());
      await game.keys("Control+v", "Enter");
      await game.expect({ code, faces });
      await game.load(code);
      await game.expect({ faces });
    });

    test("the golden links give their boards", async ({ game }) => {
      for (const { link, rows } of GOLDEN) {
        const cells = rows.join("");
        await game.load(link);
        await game.press(cells.indexOf("*"));
        await game.expect({ state: "lost" });
        const shown = (await game.read()).faces.map((face) => (/mine|exploded/.test(face) ? "*" : "."));
        expect(shown.join(""), link).toBe(cells);
      }
    });

    for (const [width, height] of [
      [5, 50],
      [50, 5],
      [50, 50],
    ]) {
      test(`no scrollbar covers the last cell of ${width}×${height}`, async ({ game }, info) => {
        await game.load(boardLink([width, height, (width * height) / 5], 1, 0));
        await game.press(width * height - 1, RIGHT);
        writeFileSync(info.outputPath("corner.png"), await game.driver.screenshot());
        await game.expectFace(width * height - 1, "flag");
        const scrolls = await game.driver.run(() => {
          const frame = document.querySelector(".frame");
          return [frame.scrollWidth > frame.clientWidth, frame.scrollHeight > frame.clientHeight];
        });
        expect(scrolls).toEqual([width === 50, height === 50]);
      });
    }

    test("the policy lets a download through", async ({ game }) => {
      await game.load(BEGINNER);
      await expect.poll(() => game.driver.run(() => "memory" in document.documentElement.dataset)).toBe(true);
      const pressed = (name) => {
        const button = [...document.querySelectorAll("button")].find((it) => it.textContent.trim() === name);
        button?.click();
        return Boolean(button);
      };
      for (const name of ["More", "Settings", "Export"]) {
        await expect.poll(() => game.driver.run(pressed, name), name).toBe(true);
      }
      const saved = () => JSON.parse(readFileSync(`${game.driver.downloads}/minesweeper-data.json`));
      await expect(() => expect(saved().format).toBe("minesweeper")).toPass({ timeout: 30_000 });
    });

    test("Expert has square cells and does not widen the page", async ({ game }, info) => {
      await game.load(EXPERT);
      const { cell, overflow } = await game.driver.run(() => ({
        cell: document.querySelector("[role=gridcell]").getBoundingClientRect().toJSON(),
        overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
      }));
      writeFileSync(info.outputPath("expert.png"), await game.driver.screenshot());
      expect(cell.width).toBeGreaterThanOrEqual(24);
      expect(cell.height).toBeCloseTo(cell.width, 0);
      expect(overflow).toBe(0);
    });
  });
}
