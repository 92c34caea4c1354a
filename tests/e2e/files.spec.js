// Replay and board files in the browser. `tests/core` has the formats and the race.

import { readFileSync, writeFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { BEGINNER, expect, test } from "./game.js";

/** 5×5, with mines in the first and last cells. */
const BOARD = Buffer.of(5, 5, 0, 2, 0, 0, 4, 4);

test("a saved replay opens by the keyboard, with its name as text, and can be raced", async ({
  game,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(`${request.method()} ${request.url()}`));
  await game.load(BEGINNER);
  const opening = await game.faces();
  const [program, rest] = (await game.winAndSaveReplay()).toString("latin1").split("web\0");
  const file = Buffer.from(`${program}web\0<img src=x> Ren\xe9${rest}`, "latin1");

  await game.load();
  expect(fetched.filter((request) => request.includes("reader"))).toEqual([]);
  await game.openFile(file, (button) => button.press("Enter"));
  await expect(page.locator("#stats")).toContainText("<img src=x> Ren? won Beginner in");
  await expect(game.announcer).toContainText("Ren? won Beginner");
  await expect(page.getByRole("slider", { name: "Step" })).toHaveValue("0");
  await expect(game.button("Play")).toBeFocused();
  expect(new Set(await game.faces())).toEqual(new Set(["hidden"]));
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(fetched.filter((request) => !request.startsWith("GET"))).toEqual([]);

  await game.press("Race it");
  await expect(game.cell(4, 4)).toBeFocused();
  await expect(page).toHaveURL(/#r3g-/);
  await game.reload();
  expect(await game.faces()).toEqual(opening);
  await expect(page.getByRole("table", { name: "Standings" })).toContainText("<img src=x> Ren?");
});

test("a dropped board plays and saves, and a dropped export is offered for import", async ({
  game,
  page,
}) => {
  await game.load();
  await game.dropFile(BOARD);
  await game.expectState("won");
  await expect(page.locator("#code")).toHaveText(/^f2g-050502-G0001-/);
  expect(await game.saved("Save board")).toEqual(BOARD);

  await game.dropFile(readFileSync(new URL("../data/saved-2.json", import.meta.url)));
  await game.dialog.getByRole("button", { name: "Import" }).click();
  await expect(game.dialog.getByRole("alert")).toContainText("Imported.");
  await expect(game.dialog.getByRole("button")).toHaveText(["Close"]);
  await expect(game.dialog).not.toContainText("Importing adds");
  await expect(game.button("Close")).toBeFocused();
});

test("a bad file, a trap and a reader that does not load each say so, and the game stays", async ({
  game,
  page,
}) => {
  const notice = page.locator("#tools-notice");
  await game.load(BEGINNER);
  await game.cell(3, 1).click();
  const faces = await game.faces();
  await page.route("**/reader_bg.wasm", (route) => route.abort(), { times: 1 });
  await game.openFile(BOARD);
  await expect(notice).toContainText("reader failed to load");
  // An AVF file with a mine in row 99 of 8.
  await game.dropFile(Buffer.of(52, 0, 0, 0, 0, 3, 99, 99));
  await expect(notice).toContainText("could not be read");
  game.errors.length = 0;

  const large = test.info().outputPath("large.evf");
  writeFileSync(large, Buffer.alloc(17_000_000));
  await game.openFile(large, (button) => button.press("Enter"));
  await expect(notice).toHaveText("That file is too large, over 16 MB.");
  await game.dropFile(BOARD.subarray(0, 6));
  await expect(game.announcer).toContainText("That MBF file is damaged: it is cut short.");
  expect(await game.faces()).toEqual(faces);
  await expect(game.button("Pause")).toBeEnabled();
});

test("a chat in a text file opens its board", async ({ game, page }) => {
  await game.load();
  await game.openFile(Buffer.from(`Ann: try https://example.org/#${BEGINNER}\nBo: later`));
  await expect(page.locator("#code")).toHaveText(BEGINNER);
});
