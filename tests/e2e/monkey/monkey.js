// What the monkey remembers between actions, and the small steps that actions share.

import { readPage } from "./read-page.js";
import { Referee } from "./referee.js";

export class Monkey {
  /** What the page showed at the last look. */
  seen;
  /** What the referee made of the game in play at the last check. */
  core;
  /** The moves of the game in play, and whether its first cell was opened for the player. */
  play = { given: false, moves: [] };
  /** Every game so far. A daily, a race or Last game may lead back to one of them. */
  plays = new Set();
  /** Whether the last action may have brought back one of those games. */
  mayReturn = false;
  tapsFlag = false;
  hasGrade = false;
  lastClicked;
  /** How long each file takes to come, once the line has been slowed. */
  lineMillis;
  links = [];
  replays = [];
  switchedOn = new Set();
  referee = new Referee();

  constructor(game, seed) {
    Object.assign(this, { game, page: game.page, seed });
  }

  /** A seeded random whole number from 0 up to, but not including, the bound. */
  below(bound) {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.seed / 2 ** 32) * bound);
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  async look() {
    this.seen = await readPage(this.game);
  }

  ruling(play) {
    return this.referee.ruling(this.seen.link, play);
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

  /** Gives either answer to a question that the page has asked. */
  async answer() {
    if (!this.seen.hasDialog) return;
    const answers = this.page.locator("dialog .buttons button");
    await answers.nth(this.below(await answers.count())).click();
    await this.look();
  }
}
