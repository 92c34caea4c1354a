// A reload or a stray Back loses no game, and a file that comes late changes none.

import { BEGINNER, EXPERT, expect, PHONE } from "./game.js";
import { NOT_FOUND, test } from "./host.js";

const LATER = "split_later.wasm";

test.use({ ...PHONE, viewport: { width: 393, height: 660 } });

const root = (page) => page.locator("html");

/** Holds back every request for a file, and gives the function that lets them come. */
async function holdBack(page, file) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(`**/${file}`, (route) => released.then(() => route.continue()));
  return release;
}

/** Opens this share of the safe cells that are still hidden. */
async function playPart(game, share) {
  const [faces, { safe }] = [await game.faces(), await game.layout()];
  const hidden = safe.filter((index) => faces[index] === "hidden");
  await game.page.getByRole("gridcell").evaluateAll(
    (cells, part) => {
      for (const index of part) if (cells[index].dataset.face === "hidden") cells[index].click();
    },
    hidden.slice(0, hidden.length * share),
  );
  await game.expectState("playing");
}

async function challenge(friend) {
  await friend.load(BEGINNER);
  await friend.winQuickly();
  return friend.resultLink();
}

/** The browser's own Back. Playwright's calls into the page count as a tap, so this reads it by other means. */
async function backButton(page) {
  const session = await page.context().newCDPSession(page);
  const skipped = [];
  session.on("Audits.issueAdded", ({ issue }) => {
    if (JSON.stringify(issue).includes("NavigationEntryMarkedSkippable")) skipped.push(issue);
  });
  await session.send("Audits.enable");
  const read = async (expression) => (await session.send("Runtime.evaluate", { expression })).result.value;
  const press = async () => {
    const { currentIndex, entries } = await session.send("Page.getNavigationHistory");
    await session.send("Page.navigateToHistoryEntry", { entryId: entries[currentIndex - 1].id });
  };
  const expectWarning = async () => {
    await expect.poll(() => read("document.getElementById('announcer')?.textContent")).toContain("once more");
    expect(await read("document.getElementById('notice').textContent")).toContain("once more");
    expect(skipped).toEqual([]);
  };
  return { press, expectWarning };
}

const RETURNS = {
  "a reload": (game) => game.reload(),
  "leaving and coming back": async (game) => {
    await game.page.goto("about:blank");
    await game.page.goBack();
    await game.loaded();
  },
};

for (const [way, comeBack] of Object.entries(RETURNS)) {
  test(`${way} keeps the cells, flags, time and Last game, and stores nothing`, async ({ game, page }) => {
    await game.freezeTime();
    await game.load(BEGINNER);
    await game.cell(3, 1).tap();
    const lastGame = await game.faces();
    await game.paste(EXPERT);
    await expect(page.locator("#code")).toHaveText(EXPERT);
    await playPart(game, 0.5);
    await game.toggle("Tap to flag");
    const { mines } = await game.layout();
    for (const [round, mine] of mines.slice(0, 2).entries()) {
      await game.nth(mine).tap();
      await expect(game.nth(mine)).toHaveAttribute("data-face", "flag");
      await page.clock.runFor(7600);
      const [faces, time] = [await game.faces(), await game.clock.textContent()];
      expect(Number(time)).toBeGreaterThanOrEqual(7 * (round + 1));
      await comeBack(game);
      await expect.poll(() => game.faces()).toEqual(faces);
      await expect(game.clock).toHaveText(time);
    }
    await game.press("Last game");
    await expect.poll(() => game.faces()).toEqual(lastGame);
    const stored = async () => [localStorage.length, sessionStorage.length, await indexedDB.databases()];
    expect(await page.evaluate(stored)).toEqual([0, 0, []]);
  });
}

test("a resumed win sets no best time", async ({ game, page }) => {
  await game.load();
  await game.begin();
  await game.reload();
  await game.expectState("playing");
  await game.winQuickly();
  await expect(game.announcer).toContainText("the game was resumed");
  await expect(page.locator("#best-time")).not.toContainText(/\d/);
});

test("a race goes on after a reload, with its hint", async ({ game, friend }) => {
  await game.load(await challenge(friend));
  await game.cell(3, 1).tap();
  await game.wholeHint();
  const faces = await game.faces();
  await game.page.reload();
  await expect.poll(() => game.faces()).toEqual(faces);
  await game.winQuickly();
  expect(await game.copy("Copy result")).toMatch(/hint/);
});

test("a quick reload does not undo a loss", async ({ game }) => {
  await game.freezeTime();
  await game.load(BEGINNER);
  await game.cell(3, 1).tap();
  await game.lose();
  await game.page.reload();
  await game.expectState("lost");
});

for (const moment of ["before", "after"]) {
  test(`a ghost watched ${moment} a move marks the win after a reload`, async ({ game, friend }) => {
    await game.load(await challenge(friend));
    if (moment === "after") await game.cell(3, 1).tap();
    await game.press("Review", "Watch anyway");
    await game.reload();
    await game.expectState("playing");
    await game.winQuickly();
    expect(await game.copy("Copy result")).toContain("mines known");
  });
}

for (const [state, presses] of Object.entries({ "mid-game": [], "a pause": ["Pause"] })) {
  test(`the first Back in ${state} stays and warns, and the second leaves`, async ({ game, page }) => {
    await game.load(BEGINNER);
    const back = await backButton(page);
    for (const cell of [game.cell(3, 1), game.cell(1, 0)]) {
      if (await game.button("Resume").first().isVisible()) await game.button("Resume").first().tap();
      await cell.tap();
      await game.press(...presses);
      await expect.poll(() => page.evaluate(() => history.state)).toMatch(/^minesweeper:cover/);
      await back.press();
      await back.expectWarning();
    }
    await back.press();
    await page.waitForURL("about:blank");
    await page.goForward();
    await game.loaded();
    await expect(game.announcer).toContainText("Your game is back");
  });
}

test("the board takes no press until the tab's game is back, and says why", async ({ game, page }) => {
  await game.load();
  await game.begin();
  const faces = await game.faces();
  await page.waitForFunction(() => history.state.includes("on_board"));
  const release = await holdBack(page, LATER);
  await page.reload();
  await expect(game.notice).toContainText("Loading your game");
  await game.cell(4, 4).tap();
  await expect(game.notice).toContainText("waiting for the rest of the page");
  await expect(game.button("Try again")).toBeVisible();
  expect(new Set(await game.faces())).toEqual(new Set(["hidden"]));
  release();
  await expect.poll(() => game.faces()).toEqual(faces);
});

test("a player who will not wait gets a fresh board, and the kept game is Last game", async ({
  game,
  page,
}) => {
  await game.load(BEGINNER);
  await game.cell(3, 1).tap();
  const kept = await game.faces();
  await page.waitForFunction(() => history.state.includes("on_board"));
  const release = await holdBack(page, LATER);
  await page.reload();
  await game.begin();
  const fresh = await game.faces();
  release();
  await game.loaded();
  expect(await game.faces()).toEqual(fresh);
  await game.press("Last game");
  await expect.poll(() => game.faces()).toEqual(kept);
});

for (const [theme, system] of Object.entries({ Dark: "light", Light: "dark" })) {
  for (const keeper of ["tab", "device"]) {
    test.describe(() => {
      test.use({ colorScheme: system, serviceWorkers: "block" });
      test(`${theme}, kept by the ${keeper}, holds from the first paint`, async ({ game, page }) => {
        const colour = () => getComputedStyle(document.body).color;
        await game.load();
        const ofSystem = await page.evaluate(colour);
        if (keeper === "device") await game.remember();
        await game.press("Settings");
        await page.getByRole("radio", { name: theme, exact: true }).check();
        await game.press("Close");
        const chosen = await page.evaluate(colour);
        expect(chosen).not.toBe(ofSystem);
        await page.addInitScript(() => {
          window.colours = new Set();
          const look = () => {
            if (document.body) window.colours.add(getComputedStyle(document.body).color);
            requestAnimationFrame(look);
          };
          requestAnimationFrame(look);
        });
        const release = await holdBack(page, LATER);
        await game.settled();
        await page.reload();
        await game.grid.waitFor();
        release();
        await game.loaded();
        expect(await page.evaluate(() => [...window.colours])).toEqual([chosen]);
      });
    });
  }
}

test("both parts load from a host that gives .wasm another media type", async ({ game, host }) => {
  host.interfere = (name) =>
    name.endsWith(".wasm") && { headers: { "Content-Type": "application/octet-stream" } };
  await game.load(`${host.address}#${BEGINNER}`);
  await game.wholeHint();
});

test("the offline copy is made though offline.js fails at first", async ({ game, page, host }) => {
  host.interfere = (name) => name.endsWith("offline.js") && NOT_FOUND;
  await (await game.load(host.address)).remember();
  await expect(root(page)).toHaveAttribute("data-offline", "failed");
  host.interfere = () => {};
  await expect(root(page)).toHaveAttribute("data-offline", "ready", { timeout: 20_000 });
  game.errors = game.errors.filter((error) => !error.includes("404"));
});

test("404.html says that nothing is there, and needs no other file", async ({ page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto("404.html");
  await expect(page.getByRole("heading")).toHaveText("Not found");
  expect(asked).toEqual([page.url()]);
});

test.describe("in a browser set to German", () => {
  test.use({ locale: "de" });

  test("a language that stalls holds up no board, and comes in mid-game", async ({ game, page }) => {
    const release = await holdBack(page, "de/play.ftl");
    await page.goto(`./#${BEGINNER}`);
    await game.cell(3, 1).tap({ timeout: 8000 });
    const faces = await game.faces();
    await expect(root(page)).toHaveAttribute("lang", "en");
    release();
    await expect(root(page)).toHaveAttribute("lang", "de");
    expect(await game.faces()).toEqual(faces);
  });

  test("a language chosen offline leaves the page in German, and comes once online", async ({
    game,
    page,
    context,
  }) => {
    await game.load();
    await game.press("Mehr", "Optionen");
    await context.setOffline(true);
    await page.getByLabel("Sprache", { exact: true }).selectOption("日本語");
    await expect(game.dialog).toContainText("日本語 konnte nicht geladen werden");
    await expect(root(page)).toHaveAttribute("lang", "de");
    await context.setOffline(false);
    await expect(root(page)).toHaveAttribute("lang", "ja");
    game.errors = game.errors.filter((error) => !error.includes("ERR_INTERNET_DISCONNECTED"));
  });
});
