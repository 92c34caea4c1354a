// The game's rules outside the browser: the program that `../referee.rs` builds.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { REFEREE } from "../paths.js";

export class Referee {
  #program = spawn(REFEREE, { stdio: ["pipe", "pipe", "inherit"] });
  #answers = createInterface(this.#program.stdout)[Symbol.asyncIterator]();

  /** The faces, state, counter and safe cells after these moves on the link's board. */
  async ruling(link, { given, moves }) {
    this.#program.stdin.write(`${JSON.stringify({ link, given, moves })}\n`);
    return JSON.parse((await this.#answers.next()).value);
  }

  stop() {
    this.#program.kill();
  }
}
