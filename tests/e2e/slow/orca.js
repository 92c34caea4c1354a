// A player who has only a keyboard and the real Orca screen reader.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";

const SCRIPT = fileURLToPath(new URL("orca.sh", import.meta.url));
const MOST_TABS = 40;

export class Orca {
  /** Keys as "> Tab", and what orca.sh printed. */
  transcript = [];

  constructor(browser, url) {
    this.script = spawn("bash", [SCRIPT, browser, url], { stdio: ["pipe", "pipe", "inherit"] });
    this.ended = once(this.script, "exit");
    createInterface(this.script.stdout).on("line", (line) => this.transcript.push(line));
  }

  async ready() {
    const isOver = () => this.transcript.includes("[ready]") || this.script.exitCode !== null;
    await expect.poll(isOver, { timeout: 300_000, intervals: [100] }).toBe(true);
    expect(this.script.exitCode, "Orca and the browser are running").toBeNull();
  }

  async close() {
    this.script.kill();
    await this.ended;
  }

  /** What was spoken since the last key and not cut off, or nothing while Orca is still at work. */
  heard() {
    const last = this.transcript.findLastIndex((line) => line.startsWith("> ") || line === "[interrupt]");
    const lines = this.transcript.slice(last + 1);
    return lines.at(-1) === "[idle]" ? lines.filter((line) => !/^\[\w+\]$/.test(line)).join("\n") : "";
  }

  async hears(...phrases) {
    for (const phrase of phrases) {
      await expect.poll(() => this.heard(), { timeout: 30_000, intervals: [20] }).toMatch(phrase);
    }
  }

  /** Presses a key, by its xdotool name, and waits for the phrases or else for any speech. */
  async press(key, ...phrases) {
    this.transcript.push(`> ${key}`);
    this.script.stdin.write(`${key}\n`);
    await this.hears(/\S/, ...phrases);
  }

  /** Moves focus until a line of speech starts with `name`. */
  async tabTo(name, key = "Tab") {
    for (let tabs = 0; tabs < MOST_TABS; tabs++) {
      await this.press(key);
      if (`\n${this.heard()}`.includes(`\n${name}`)) return;
    }
    throw new Error(`${key} never reached ${name}`);
  }
}
