// Links and files, going out and coming in.

import { expect } from "../../game.js";
import { boardLink } from "../../reference.js";

const NAMES = ["", "Ann", "ann", "<b>Bo</b>", "שרה"];

function goToHash(monkey, hash) {
  return monkey.page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        window.onhashchange = () => setTimeout(resolve, 5);
        location.hash = hash;
      }),
    hash,
  );
}

/** Types one of the addresses that name a board. */
export async function typeAddress(monkey) {
  await goToHash(monkey, monkey.pick(["daily", "daily", "daily-2026-12-25", "beginner", "expert"]));
  [monkey.play, monkey.mayReturn] = [{ moves: [] }, true];
}

/** Adds a table that is on offer, or chooses whose results are sent. */
export async function chooseTable(monkey) {
  const offers = monkey.seen.buttons.filter((name) => name.startsWith("Add "));
  await monkey.pressOne(["Send only mine", "Include the others", ...offers]);
  await monkey.look();
  await monkey.answer();
}

/** Takes one of the table's names, or pastes a message. The game stays as it was. */
export async function sayPlayedAlready(monkey) {
  const { dialog } = monkey.game;
  await monkey.pressOne(["Played already?"]);
  await dialog.waitFor();
  const names = dialog.locator(".names button");
  if (monkey.below(2) && (await names.count()) > 0)
    await names.nth(monkey.below(await names.count())).click();
  else {
    await dialog.getByLabel("Your message").fill(monkey.pick(["hello", ...monkey.links.slice(-2)]));
    await monkey.game.keys("Enter");
  }
  await monkey.game.press("Close");
}

/** Copies a finished game's result, and then opens a link, whole or cut. */
export async function openLink(monkey) {
  if (/won|lost/.test(monkey.core.state)) {
    await monkey.pressOne(["Result"]);
    await monkey.page.evaluate(() => document.querySelector(".statistics summary")?.click());
    if (monkey.seen.mode === "play") await monkey.page.getByLabel("Your name").fill(monkey.pick(NAMES));
    await monkey.game.press("Copy result");
    await monkey.look();
    if (monkey.seen.hasDialog) await monkey.game.dialog.locator(".main").click();
    monkey.links.push((await monkey.game.resultLink()).split("#")[1]);
  }
  // The last is large enough to be drawn a frame late.
  const sizes = ["b", "n", "m", [5, 5, 1 + monkey.below(24)], [50, 5, 30], [23, 22, 60]];
  const link =
    (monkey.below(2) ? monkey.pick(monkey.links) : undefined) ??
    boardLink(monkey.pick(sizes), monkey.below(2 ** 30), monkey.pick([undefined, 12]));
  if (monkey.page.url().endsWith(link)) return;
  const isCut = monkey.below(4) === 0;
  await goToHash(monkey, isCut ? `${link.slice(0, 12)}!${monkey.below(2 ** 30)}` : link);
  // A link to the board that is there already replaces nothing.
  const boardOf = (code) => code.match(/^.[123](.(?:-\w{6})?-\w+)-/)[1];
  if (isCut || boardOf(link) === boardOf(monkey.seen.link)) return;
  [monkey.play, monkey.mayReturn] = [{ moves: [] }, true];
}

/** Drops a board or a replay, whole or cut. It races a replay, or comes back to the board as it was. */
export async function dropFile(monkey) {
  if (monkey.seen.mode === "play" && /won|lost/.test(monkey.core.state)) {
    await monkey.pressOne(["Result"]);
    await monkey.look();
    await monkey.pressOne(["Review"]);
    monkey.replays.push(await monkey.game.saved("Save replay"));
    await monkey.game.keys("Escape");
  }
  const board = Buffer.of(7, 6, 0, 4, ...[0, 2, 3, 5].flatMap((row) => [monkey.below(7), row]));
  const [file, isCut] = [monkey.pick([board, ...monkey.replays.slice(-2)]), monkey.below(4) === 0];
  await monkey.game.dropFile(isCut ? file.subarray(0, monkey.below(file.length)) : file);
  await expect(monkey.page.locator("#tools-notice")).not.toContainText("Reading");
  if (isCut) return;
  if (file !== board) {
    await monkey.look();
    await monkey.pressOne(["Step forward", "Next guess", "Copy result"]);
    if ((await monkey.pressOne(["Race it", "Race it", "Leave review"])) !== "Race it") return;
  }
  [monkey.play, monkey.mayReturn] = [{ moves: [] }, true];
}
