// Seeded random use of the page. After each action the core replays the presses that the monkey has
// made, and the page must show the same.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { expect } from "./game.js";
import { REFEREE } from "./paths.js";
import { boardLink, neighbours } from "./reference.js";

const CELLS = "[role=gridcell]";
const HARMLESS_KEYS = [
  ..."amnrsheo,.pwdjk",
  "ArrowUp",
  "ArrowDown",
  "ArrowLeft",
  "ArrowRight",
  "Home",
  "End",
  "Shift+N",
  "Shift+A",
];
const HARMLESS_BUTTONS = [
  ...[
    "Hint",
    "Pause",
    "Resume",
    "Copy link",
    "Copy result",
    "Review",
    "Watch ghost",
    "Leave review",
    "Leave review",
  ],
  ...[
    "Play",
    "Step forward",
    "Step back",
    "Next guess",
    "Probabilities",
    "Show the move",
    "Show probabilities",
    "Explain the mines",
    "Next mine",
    "Show why",
    "Next step",
    "Fit",
    "Result",
    "See board",
    "No thanks",
    "This board",
    "That was me",
    "Next hesitation",
  ],
];
const REPLACING_BUTTONS = [
  "New game",
  "Beginner",
  "Beginner",
  "Intermediate",
  "Expert",
  "Clear",
  "Sample",
  "Daily",
  "Rematch",
  "Today's board",
];
const SCREENS = [
  { width: 1280, height: 900 },
  { width: 393, height: 660 },
  { width: 852, height: 345 },
];
const LESSONS = ["The basics", "1-2", "Counting the mines", "Supposing", "Choosing a guess", "My mistakes"];
const LANGUAGES = [
  ["Deutsch", "de"],
  ["日本語", "ja"],
];
const NAMES = ["", "Ann", "ann", "<b>Bo</b>", "שרה"];
const SWITCHES = [
  "Precise clock",
  "Hide clock",
  "Coordinates in cell names",
  "Brief speech",
  "Sound",
  "Dim finished numbers",
  "Flag from a number",
  "Question marks",
  "Remember on this device",
];

class Monkey {
  /** The presses on the board in play. */
  play = { given: false, moves: [] };
  /** Every game so far. A daily, a race or Last game may lead back to one of them. */
  plays = new Set();
  mayReturn = false;
  tapsFlag = false;
  hasGrade = false;
  links = [];
  replays = [];
  switchedOn = new Set();
  tally = {};

  constructor(game, seed) {
    Object.assign(this, { game, page: game.page, seed });
    this.referee = spawn(REFEREE, { stdio: ["pipe", "pipe", "inherit"] });
    this.rulings = createInterface(this.referee.stdout)[Symbol.asyncIterator]();
  }

  below(bound) {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.seed / 2 ** 32) * bound);
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  async look() {
    await this.game.settled();
    this.seen = await this.page.evaluate(async (selector) => {
      const find = (part) => document.querySelector(part);
      do await new Promise((resolve) => setTimeout(resolve));
      while (!find(selector) || find("[aria-busy]"));
      return {
        link: find("#code").textContent,
        faces: [...document.querySelectorAll(selector)].map((cell) => cell.dataset.face),
        width: find("[role=row]").children.length,
        questions: [...document.querySelectorAll(selector)].flatMap((cell, index) =>
          cell.textContent.includes("question mark") ? [index] : [],
        ),
        state: find("[role=grid]").dataset.state,
        minesLeft: Number(find("#mines-left").textContent),
        mode:
          (find(".lesson") && "lesson") ??
          (find(".review") && "review") ??
          (find(".paused") && "paused") ??
          "play",
        hasDialog: Boolean(find("dialog[open]")),
        buttons: [...document.querySelectorAll("button:enabled")].map((it) => it.ariaLabel ?? it.textContent),
        hasSheet: Boolean(find(".raised")),
        remembers: localStorage.length > 0,
        failure: find("#failure").textContent,
      };
    }, CELLS);
  }

  async ruling({ given, moves }) {
    this.referee.stdin.write(`${JSON.stringify({ link: this.seen.link, given, moves })}\n`);
    return JSON.parse((await this.rulings.next()).value);
  }

  /** Which of the games on a board comes back is for the native tests. It must be one of them, whole. */
  async followReturn() {
    const earlier = [...this.plays].filter(({ link }) => link === this.seen.link);
    for (const play of [this.play, ...earlier]) {
      if (`${(await this.ruling(play)).faces}` !== `${this.seen.faces}`) continue;
      this.play = { ...play, moves: [...play.moves] };
      return;
    }
  }

  async check(action) {
    await this.look();
    if (this.seen.buttons.includes("Keep apart")) await this.answer();
    this.play.given ??= this.seen.link.startsWith("f");
    if (this.mayReturn && this.seen.mode !== "paused") await this.followReturn();
    // A pause hides the faces that tell which game it is.
    this.mayReturn &&= this.seen.mode === "paused";
    this.plays.add(Object.assign(this.play, { link: this.seen.link }));
    this.core = await this.ruling(this.play);
    const { faces, state, minesLeft } = this.core;
    const expected = {
      play: { faces, state, minesLeft },
      paused: { faces: faces.map(() => "hidden") },
      review: {},
    };
    const agrees = Object.entries(expected[this.seen.mode]).every(
      ([name, value]) => `${this.seen[name]}` === `${value}`,
    );
    if (!agrees) expect(this.seen, action).toMatchObject(expected[this.seen.mode]);
    if (this.seen.failure || this.game.errors.length)
      throw new Error(`${action}: ${this.seen.failure} ${this.game.errors}`);
    this.tally[state] = (this.tally[state] ?? 0) + 1;
  }

  /** Mostly a safe cell, so that games get somewhere. */
  anyCell() {
    const any = this.below(this.seen.faces.length);
    return (this.below(4) > 0 && this.seen.mode === "play" ? this.pick(this.core.safe) : any) ?? any;
  }

  /** The hidden neighbours of a number, if they must all be mines. */
  minesRound(index) {
    const { faces, width } = this.seen;
    const near = neighbours(width, faces.length / width, index);
    const [hidden, flags] = ["hidden", "flag"].map((face) => near.filter((cell) => faces[cell] === face));
    return hidden.length + flags.length === Number(faces[index]) ? hidden : [];
  }

  /** A flag from a number is a plain flag to the core, and a question mark is nothing. */
  note(kind, index, flagsRound = kind === "open" && this.switchedOn.has("Flag from a number")) {
    if (this.seen.mode !== "play" || (kind === "flag" && this.seen.questions.includes(index))) return;
    const flags = flagsRound ? this.minesRound(index).map((cell) => ["flag", cell]) : [];
    this.play.moves.push(...(flags.length > 0 ? flags : [[kind, index]]));
  }

  /** Opens a layer, and closes whatever is on top with the browser's Back. */
  async back() {
    await this.pressOne(["More", "Result", "Standings"]);
    await this.look();
    await this.pressOne(["Match", "This week"]);
    await this.look();
    await this.page.evaluate(() =>
      new Promise((resolve) => {
        addEventListener("popstate", resolve, { once: true });
        history.back();
      }).then(() => {}),
    );
  }

  async click() {
    if (this.seen.hasSheet) return this.game.press("See board");
    if (this.seen.mode === "paused") return this.game.press("Resume");
    const [index, button] = [this.anyCell(), this.pick(["left", "left", "left", "left", "right", "middle"])];
    const [x, y, isNearLast] = await this.page.evaluate(
      async ([selector, index]) => {
        // The last action may still scroll to its cell in the next frame, which would spoil the aim.
        await new Promise(requestAnimationFrame);
        const cell = document.querySelectorAll(selector)[index];
        cell.scrollIntoView({ block: "center", inline: "center" });
        const box = cell.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        return [x, y, Math.hypot(x - window.lastPress?.x, y - window.lastPress?.y) < 13];
      },
      [CELLS, index],
    );
    // Two clicks in one place, one straight after the other, are a double click, which acts once.
    if (isNearLast || index === this.lastClicked) await this.page.waitForTimeout(510);
    if (button === "left") this.lastClicked = index;
    await this.page.mouse.click(x, y, { button });
    const isOpen = /\d/.test(this.seen.faces[index]);
    const isFirst = this.core.state === "ready" && this.seen.faces[index] === "hidden";
    if (button === "right") this.note("flag", index);
    else if (button === "left" && this.tapsFlag && !isFirst)
      this.note("flag", index, this.switchedOn.has("Flag from a number"));
    else if (button === "left" || isOpen) this.note("open", index);
  }

  /** A finger rests until it has flagged, and then scrolls, which takes the flag back. */
  async restAndScroll() {
    await this.page.evaluate(
      async ([selector, index]) => {
        const cell = document.querySelectorAll(selector)[index];
        const finger = { bubbles: true, pointerType: "touch", pointerId: 7, clientX: -99 };
        cell.dispatchEvent(new PointerEvent("pointerdown", finger));
        await new Promise((resolve) => setTimeout(resolve, 400));
        cell.dispatchEvent(new PointerEvent("pointercancel", finger));
      },
      [CELLS, this.anyCell()],
    );
  }

  async key() {
    if (this.seen.mode === "paused") return this.game.press("Resume");
    const [index, key] = [
      this.anyCell(),
      this.pick(["Enter", "Space", "f", this.pick(HARMLESS_KEYS), this.pick(HARMLESS_KEYS)]),
    ];
    await this.page.evaluate(
      ([selector, index]) => document.querySelectorAll(selector)[index].focus(),
      [CELLS, index],
    );
    await this.page.keyboard.press(key);
    if (key === "f") this.note("flag", index, true);
    else if (!HARMLESS_KEYS.includes(key)) this.note("open", index);
  }

  /** Opens a cell with Strict on, which is a move to the core only if it was no slip. */
  async strictPress() {
    const { mode, state, faces, questions, hasSheet } = this.seen;
    const index = this.anyCell();
    const isPlain = faces[index] === "hidden" && !questions.includes(index);
    if (mode !== "play" || state !== "playing" || hasSheet || !isPlain) return;
    await this.game.toggle("Strict");
    await this.game.press("Close");
    const before = await this.game.notice.textContent();
    await this.game.nth(index).focus();
    await this.page.keyboard.press("Enter");
    const isOpen = async () => (await this.game.faces())[index] !== "hidden";
    const isSlip = (text) => text !== before && text.startsWith("Slip");
    await expect
      .poll(async () => (await isOpen()) || isSlip(await this.game.notice.textContent()))
      .toBe(true);
    if (await isOpen()) this.note("open", index);
    await this.look();
    if (this.seen.hasSheet) await this.game.press("See board");
    await this.game.toggle("Strict");
    await this.game.press("Close");
  }

  /** Presses one of these buttons, if the page has it. */
  async pressOne(names) {
    const name = this.pick(names.filter((name) => this.seen.buttons.includes(name)));
    const press = (name) =>
      [...document.querySelectorAll("button")]
        .find((it) => (it.ariaLabel ?? it.textContent) === name)
        ?.click();
    await this.page.evaluate(press, name);
    return name;
  }

  async button() {
    await this.pressOne(HARMLESS_BUTTONS);
    await this.look();
    await this.answer();
  }

  /** Gives either answer to a question that the page has asked. */
  async answer() {
    if (!this.seen.hasDialog) return;
    const answers = this.page.locator("dialog .buttons button");
    await answers.nth(this.below(await answers.count())).click();
    await this.look();
  }

  async replace() {
    if (this.below(2)) {
      await this.pressOne(this.seen.buttons.filter((name) => /^(More|Level,)/.test(name)));
      await this.look();
    }
    const grades = this.page.locator("[name=grade]:not(:checked)");
    if ((await grades.count()) > 0) {
      await grades.nth(this.below(4)).click();
      [this.play, this.mayReturn, this.hasGrade] = [{ moves: [] }, true, true];
      return this.game.dialog.waitFor({ state: "hidden" });
    }
    const days = this.seen.buttons.filter((name) => /^Daily \d/.test(name));
    const name = await this.pressOne([...REPLACING_BUTTONS, "Last game", "No guessing", ...days]);
    // A search for a grade that finds nothing leaves the game as it was.
    this.mayReturn = this.hasGrade || /^(Daily|Rematch|Today|Last game)/.test(name);
    await this.look();
    if (this.seen.hasDialog) await this.game.press("Close");
    if (name) this.play = { moves: [] };
  }

  async link() {
    if (/won|lost/.test(this.core.state)) {
      await this.pressOne(["Result"]);
      await this.page.evaluate(() => document.querySelector(".statistics summary")?.click());
      if (this.seen.mode === "play") await this.page.getByLabel("Your name").fill(this.pick(NAMES));
      await this.game.press("Copy result");
      await this.look();
      if (this.seen.hasDialog) await this.game.dialog.locator(".main").click();
      this.links.push((await this.game.resultLink()).split("#")[1]);
    }
    const sizes = ["b", "n", "m", [5, 5, 1 + this.below(24)], [50, 5, 30]];
    const link =
      (this.below(2) ? this.pick(this.links) : undefined) ??
      boardLink(this.pick(sizes), this.below(2 ** 30), this.pick([undefined, 12]));
    if (this.page.url().endsWith(link)) return;
    const isCut = this.below(4) === 0;
    await this.page.evaluate(
      (hash) =>
        new Promise((resolve) => {
          window.onhashchange = () => setTimeout(resolve, 5);
          location.hash = hash;
        }),
      isCut ? `${link.slice(0, 12)}!${this.below(2 ** 30)}` : link,
    );
    // A link to the board that is there already replaces nothing.
    const boardOf = (code) => code.match(/^.[123](.(?:-\w{6})?-\w+)-/)[1];
    if (isCut || boardOf(link) === boardOf(this.seen.link)) return;
    [this.play, this.mayReturn] = [{ moves: [] }, true];
  }

  async setting() {
    const isInPlay = this.seen.mode === "play" && !/won|lost/.test(this.core.state);
    if (isInPlay && this.below(2)) {
      this.tapsFlag = !this.tapsFlag;
      return this.game.tapToFlag();
    }
    if (this.below(4) === 0) return this.history();
    if (this.below(4) === 0) return this.language();
    const name = this.pick(SWITCHES);
    await this.game.press("Settings", this.pick(["Default keys", "WASD", "hjkl"]));
    await this.game.dialog.getByRole("switch", { name }).click();
    const isOn = (await this.game.dialog.getByRole("switch", { name, checked: true }).count()) > 0;
    this.switchedOn[isOn ? "add" : "delete"](name);
    const isForgetting = name.startsWith("Remember") && this.seen.remembers;
    await this.game.press(
      ...(isForgetting ? this.pick([["Cancel", "Close"], ["Remove and switch off"]]) : ["Close"]),
    );
  }

  /** Goes to another language and back, which makes the controls and the cells anew. */
  async language() {
    await this.game.press("Settings");
    for (const [name, tag] of [this.pick(LANGUAGES), ["English", "en"]]) {
      await this.page.locator(".language select").selectOption(name);
      await expect(this.page.locator("html")).toHaveAttribute("lang", tag);
    }
    await this.game.press("Close");
  }

  /** Sorts or filters History, replays a finished game from it, and comes back to the board as it was. */
  async history() {
    await this.game.press("History");
    const choice = this.game.dialog.getByRole("combobox", { name: this.pick(["Sort by", "Outcome"]) });
    if (await choice.isVisible()) await choice.selectOption({ index: this.below(4) });
    const replays = this.game.dialog.getByRole("button", { name: /^Replay/ });
    const count = await replays.count();
    if (count === 0) return this.game.press("Close");
    await replays.nth(this.below(count)).click();
    await this.game.press("Step forward");
    if (await this.game.button("More statistics").isVisible())
      await this.game.press("More statistics", "Close");
    await this.game.press("Leave review");
  }

  /** Takes back the press that lost. The core is given the game without it. */
  async playOn() {
    if (!this.seen.buttons.includes("Play on")) return;
    await this.pressOne(["Play on"]);
    const moves = [...this.play.moves];
    while ((await this.ruling({ ...this.play, moves })).state === "lost") moves.pop();
    this.play = { ...this.play, moves };
  }

  /** Presses anything in a lesson, and comes back to the board as it was. */
  async lesson() {
    const direct = this.seen.buttons.filter((name) => /^(Lesson: |Try this position)/.test(name));
    if (!(await this.pressOne(direct))) await this.game.press("Learn", this.pick(LESSONS));
    for (let presses = 0; presses < 6; presses++) {
      await this.look();
      if (this.seen.hasDialog) return this.game.press("Close");
      if (this.seen.mode !== "lesson") return;
      await this.game.nth(this.below(this.seen.faces.length)).focus();
      await this.page.keyboard.press(this.pick(["Enter", "f", this.pick(HARMLESS_KEYS)]));
    }
    await this.look();
    await this.pressOne(["Leave lesson"]);
  }

  /** Drops a board or a replay, whole or cut. It races a replay, or comes back to the board as it was. */
  async file() {
    if (this.seen.mode === "play" && /won|lost/.test(this.core.state)) {
      await this.pressOne(["Review"]);
      this.replays.push(await this.game.saved("Save replay"));
      await this.game.keys("Escape");
    }
    const board = Buffer.of(7, 6, 0, 4, ...[0, 2, 3, 5].flatMap((row) => [this.below(7), row]));
    const [file, isCut] = [this.pick([board, ...this.replays.slice(-2)]), this.below(4) === 0];
    await this.game.dropFile(isCut ? file.subarray(0, this.below(file.length)) : file);
    await expect(this.page.locator("#tools-notice")).not.toContainText("Reading");
    if (isCut) return;
    if (file !== board) {
      await this.look();
      await this.pressOne(["Step forward", "Next guess", "Copy result"]);
      if ((await this.pressOne(["Race it", "Race it", "Leave review"])) !== "Race it") return;
    }
    [this.play, this.mayReturn] = [{ moves: [] }, true];
  }

  async resize() {
    await this.page.setViewportSize(this.pick(SCREENS));
    // The cells take their new size in the frame after.
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  /** With Remember off, it plays a cell before the later part of the page has come. */
  async reload() {
    if (this.seen.remembers) return this.game.reload();
    [this.play, this.switchedOn, this.tapsFlag] = [{ moves: [] }, new Set(), false];
    const asked = new Promise((resolve) => this.page.route("**/split_later.wasm", resolve, { times: 1 }));
    await this.page.reload();
    await this.check("reload");
    await this.click();
    await (await asked).continue();
    await this.game.loaded();
    // The tab knows its own result in a race.
    this.mayReturn = true;
  }
}

const WEIGHTS = {
  click: 45,
  key: 25,
  button: 14,
  replace: 7,
  link: 4,
  setting: 3,
  reload: 2,
  resize: 1,
  back: 2,
  restAndScroll: 1,
  strictPress: 2,
  lesson: 2,
  file: 2,
};
const ACTIONS = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));

/** Gives how many actions ended in each state of the game. */
export async function monkey(game, seed, count) {
  await game.page.addInitScript((seed) => {
    // Fresh boards follow from the seed and the number of presses on buttons, so that a run can be repeated.
    let state = seed;
    addEventListener("click", () => state++, true);
    addEventListener("pointerdown", (lastPress) => Object.assign(window, { lastPress }), true);
    // The rest of the bytes name games and tabs, which must differ across reloads.
    const fill = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (bytes) => Object.assign(fill(bytes), [state, state >> 8, state >> 16, seed, 0]);
  }, seed);
  await game.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.load();
  const ape = new Monkey(game, seed);
  try {
    await ape.check("load");
    for (let step = 1; step <= count; step++) {
      const goesOn = /won|lost/.test(ape.core.state) && ape.below(3) === 0;
      const action = ape.pick(goesOn ? ["replace", "replace", "replace", "playOn", "file"] : ACTIONS);
      await ape[action]();
      await ape.check(`step ${step}: ${action}`);
    }
  } finally {
    ape.referee.kill();
  }
  return ape.tally;
}
