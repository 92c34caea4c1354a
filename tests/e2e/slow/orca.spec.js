// What the real Orca screen reader speaks, in Chromium and in Firefox.

import { BEGINNER, test as base, EXPERT } from "../game.js";
import { boardLink, deal } from "../reference.js";
import { Orca } from "./orca.js";

/** From the top left, this board opens but for the top right corner, which a mine shields. */
const SPARSE = 1159;

/** Moves from one place in reading order to another. */
async function walk(orca, width, from, to) {
  const steps = (by, back, on) => Array(Math.abs(by)).fill(by < 0 ? back : on);
  const across = steps((to % width) - (from % width), "Left", "Right");
  for (const key of [...across, ...steps(Math.floor(to / width) - Math.floor(from / width), "Up", "Down")]) {
    await orca.press(key);
  }
}

for (const browser of ["chromium", "firefox"]) {
  const test = base.extend({
    /** Opens a link, and tabs into the grid. */
    enter: async ({ baseURL }, use, info) => {
      let orca;
      await use(async (link) => {
        orca = new Orca(browser, `${baseURL}#${link}`);
        await orca.ready();
        await orca.tabTo("Minefield");
        return orca;
      });
      await orca?.close();
      if (info.status !== "passed") console.log(orca?.transcript.join("\n"));
    },
  });

  test.describe(`Orca in ${browser}`, () => {
    test("speaks the grid, single cells, flags, chords, hints, Last game and a copied link", async ({
      enter,
    }) => {
      const orca = await enter(BEGINNER);
      await orca.hears(/9 rows 9 columns/, /clear/);
      await walk(orca, 9, 40, 12);
      await orca.hears(/hidden/);
      await orca.press("Return", /3 mines around/);
      await orca.press("Return", /Needs 3 flags, has 0/);
      await orca.press("Return", /Needs 3 flags, has 0/);
      await orca.press("a", /3\. 0 flagged, 6 hidden/);
      await orca.press("Left", /hidden/);
      await orca.press("f", /Flagged, 9 mines left/);
      await orca.press("Up");
      await orca.press("f", /Flagged, 8 mines left/);
      await orca.press("f", /Flag removed/);
      await orca.press("h", /Look at/);
      await orca.press("h", /is safe/);
      await orca.press("F2", /New game: Beginner/);
      await orca.tabTo("Copy link");
      await orca.press("Return", /Link copied/);
      await orca.tabTo("Last game", "shift+Tab");
      await orca.press("Return", /Last game: Beginner\. \d+ cells to go/);
    });

    test("speaks the standings", async ({ enter, stranger }) => {
      let link = BEGINNER;
      for (const [name, end] of [
        ["Ann", "winQuickly"],
        ["Bo", "lose"],
      ]) {
        const racer = await (await stranger()).load(link);
        await racer[end]();
        await racer.page.getByLabel("Your name").fill(name);
        link = (await racer.resultLink()).split("#")[1];
      }
      const orca = await enter(link);
      await orca.press("s", /Standings\. 1, Ann, [\d.]+ s\. 2, Bo, lost at 67/);
    });

    test("leads to a win on no-guess Intermediate by what it says alone", async ({ enter }) => {
      const orca = await enter("f1p-DA1Y0MAC-02R48");
      while (!/You won/.test(orca.heard())) {
        await orca.press("m", /Flag \d|Chord to|No number has/);
        const found = orca.heard();
        if (/No number has/.test(found)) {
          await orca.press("h", /Look at/);
          await orca.press("h", /(is|are) safe/);
        }
        await orca.press(...(/Flag \d/.test(found) ? ["f", /Flagged/] : ["Return", /Opened|around|You won/]));
      }
      console.log(`Won with ${orca.transcript.filter((line) => line.startsWith("> ")).length} keys`);
    });

    test("speaks each step of the first lesson, and a pattern's example", async ({ enter }) => {
      const orca = await enter(BEGINNER);
      await orca.press("l", /The basics/);
      await orca.press("Return", /Press Enter to open row 2, column 2/);
      await orca.hears(/Focus mode/);
      await orca.press("Return", /row 4, column 4 is a mine/);
      await walk(orca, 5, 6, 18);
      await orca.press("f", /has its one mine flagged/);
      await orca.press("Up");
      await orca.press("Return", /One safe cell is left/);
      await orca.press("m", /Chord to open/);
      await orca.press("Return", /You won/);
      await orca.tabTo("Play a guided game");
      await orca.tabTo("Learn", "shift+Tab");
      await orca.press("Return", /The basics/);
      await orca.tabTo("Corners");
      await orca.press("Return", /A 1 at a corner/);
      await orca.press("f", /Right/);
    });

    test("speaks a large opening and a win", async ({ enter }) => {
      const { width, mines, safe } = deal(boardLink([30, 16, 2], SPARSE, 0));
      const orca = await enter(boardLink([30, 16, 2], SPARSE));
      await orca.press("Return", new RegExp(`Opened ${safe.length - 1} cells, 1 to go`));
      await walk(orca, width, 0, mines[0] + 1);
      await orca.press("Return", /You won in/);
    });

    test("speaks a loss on Expert, and its verdict", async ({ enter }) => {
      const { width, first, mines } = deal(EXPERT);
      const distance = (cell) => Math.abs((cell % width) - (first % width)) + Math.abs(cell - first) / width;
      const [mine] = mines.toSorted((one, other) => distance(one) - distance(other));
      const orca = await enter(EXPERT);
      await walk(orca, width, first, mine);
      const place = `row ${Math.floor(mine / width) + 1}, column ${(mine % width) + 1}`;
      await orca.press("Return", new RegExp(`You lost: mine at ${place}`), /A mistake|guess/);
    });
  });
}
