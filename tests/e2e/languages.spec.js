// Choosing a language, fetching it, and whether its words fit.

import { readdirSync, readFileSync } from "node:fs";
import { areReachable, BEGINNER, EXPERT, expect } from "./game.js";
import { fallbackPage, test } from "./host.js";
import { ROOT } from "./paths.js";
import { boardLink } from "./reference.js";

/** Gives a function from the id of a plain message to its text in this language. */
function wordsOf(tag) {
  const files = readdirSync(`${ROOT}/locales/${tag}`).map((name) => `${ROOT}/locales/${tag}/${name}`);
  const text = files.map((file) => readFileSync(file, "utf8")).join("\n");
  return (id) => text.match(new RegExp(`^${id} = (.*)$`, "m"))[1];
}

const [de, ja] = ["de", "ja"].map(wordsOf);
const expectLanguage = (game, tag) => expect(game.page.locator("html")).toHaveAttribute("lang", tag);

test.describe("in a browser set to Austrian German", () => {
  test.use({ locale: "de-AT" });

  test("the page opens in German with no English first, and changes language in mid-game", async ({
    game,
    page,
  }) => {
    const fetched = new Set();
    page.on("request", (request) => fetched.add(request.url().match(/locales\/([^/]+)/)?.[1]));
    await page.addInitScript(() => {
      const look = () => (window.firstButton ??= document.querySelector(".toolbar button")?.textContent);
      new MutationObserver(look).observe(document, { childList: true, subtree: true });
    });
    await game.load(BEGINNER);
    expect(await page.evaluate(() => window.firstButton)).toBe(de("new-game"));
    await expect(page).toHaveTitle(de("title"));
    await expect(page.locator("#how-to-play")).not.toHaveText("How to play");
    await game.cell(3, 1).click();
    const faces = await game.faces();

    await game.press(de("more"), de("settings"));
    await page.getByLabel(de("language"), { exact: true }).selectOption("日本語");
    await expectLanguage(game, "ja");
    await expect(page.getByLabel(ja("language"), { exact: true })).toBeFocused();
    await expect(game.cell(0, 0)).toHaveText(ja("face-hidden"));
    await page.getByLabel(ja("language"), { exact: true }).selectOption("English");
    await game.press("Close");
    await expect(page.locator("#how-to-play")).toHaveText("How to play");
    expect([await game.faces(), [...fetched].filter(Boolean)]).toEqual([faces, ["de", "ja"]]);
    await game.cell(3, 2).click({ button: "right" });
    await expect(game.announcer).toHaveText("Flagged, 9 mines left");
  });

  test("a language that fails to load leaves the game in English until it comes", async ({ game, host }) => {
    host.interfere = (name, reply) => name.endsWith("play.ftl") && fallbackPage(reply);
    await game.load(`${host.address}#${BEGINNER}`);
    await expect(game.notice).toContainText("Deutsch failed to load");
    await expectLanguage(game, "en");
    await expect(game.button("New game")).toBeVisible();

    host.interfere = () => false;
    await (await game.page.context().newCDPSession(game.page)).send("Network.clearBrowserCache");
    await expectLanguage(game, "de");
  });

  test("the offline copy holds the languages that were used, also after a new release", async ({
    game,
    page,
    host,
  }) => {
    const keptLanguages = async () => {
      const newest = await caches.open((await caches.keys()).at(-1));
      return [
        ...new Set((await newest.keys()).flatMap(({ url }) => url.match(/locales\/([^/]+)/)?.[1] ?? [])),
      ];
    };
    await game.load(host.address);
    await game.press(de("more"), de("settings"));
    await game.switch(de("remember")).click();
    await expect(game.dialog).toContainText(de("remember-works-offline"));
    await page.getByLabel(de("language"), { exact: true }).selectOption("日本語");
    await expect.poll(() => page.evaluate(keptLanguages)).toEqual(["de", "ja"]);
    host.release();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await Promise.all([page.waitForEvent("load"), game.keys("Escape")]);
    await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
    expect((await page.evaluate(keptLanguages)).sort()).toEqual(["de", "ja"]);

    host.stop();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await game.reload();
    await expect(game.button(ja("new-game"))).toBeVisible();
  });
});

/** Runs in the page: the texts of controls that spill out of their box, or off the screen. */
function cutOff() {
  const controls = [
    ...document.querySelectorAll("button:not(.before-grid), select, h1, dt, th, .levels, nav"),
  ];
  const spills = (control) => {
    const { left, right, width } = control.getBoundingClientRect();
    const overflow = Math.max(
      control.scrollWidth - control.clientWidth,
      control.scrollHeight - control.clientHeight,
    );
    return width > 0 && (overflow > 2 || left < -1 || right > document.documentElement.clientWidth + 1);
  };
  const wide = document.documentElement.scrollWidth > document.documentElement.clientWidth;
  return [...controls.filter(spills).map((control) => control.textContent), ...(wide ? ["the page"] : [])];
}

const SCREENS = [
  [320, 568, BEGINNER],
  [393, 660, boardLink("m", 7, 136)],
  [852, 345, BEGINNER],
  [1280, 585, EXPERT],
];

for (const tag of readdirSync(`${ROOT}/locales`)) {
  test.describe(tag, () => {
    test.use({ locale: tag });

    test("no control is cut off, and the board and its actions stay in view", async ({ game, page }) => {
      const word = wordsOf(tag);
      const press = (id) => game.button(word(id)).first().dispatchEvent("click");
      await game.load();
      await expectLanguage(game, tag);
      for (const [width, height, link] of SCREENS) {
        const look = async (state, ...ids) => {
          expect.soft(await page.evaluate(cutOff), `${state} at ${width} px`).toEqual([]);
          for (const id of ids) {
            const control = game.button(word(id)).or(game.switch(word(id)));
            const isReachable = await control.evaluateAll(areReachable);
            expect.soft(isReachable, `${id} at ${width} px`).toBe(true);
          }
        };
        await page.setViewportSize({ width, height });
        await game.paste(link);
        await expect(page.locator("#code")).toHaveText(link);
        await expect.poll(() => page.getByRole("gridcell").evaluateAll(areReachable)).toBe(true);
        await look("in play", "new-game", "hint", "daily", "more");
        await game.lose();
        await look("lost", "undo", "play-again", width > 1000 ? "copy-result" : "result");
        if (width < 1000) {
          await press("result");
          await page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));
          await look("the sheet", "copy-result", "see-board", "review");
        }
        await press("review");
        await look("Review", "leave-review", "save-replay");
        if (width > 320) continue;
        for (const id of ["settings", "history", "learn"]) {
          await press("more");
          await game.dialog.waitFor();
          await look("More", "close");
          await press(id);
          await game.dialog.waitFor();
          await look(id, "close");
          await press(id === "learn" ? "pattern-one-two-one" : "close");
          await game.dialog.waitFor({ state: "hidden" });
        }
        await look("a lesson", "leave-lesson");
        await page.locator("header .level").click();
        await game.dialog.waitFor();
        await look("Level", "expert", "no-guessing");
        await press("expert");
        await game.dialog.waitFor({ state: "hidden" });
        await look("a board that scrolls", "fit");
      }
    });
  });
}
