// The simple screen and the result, by hit test and with nothing scrolled, in three languages.

import { touched } from "./fingers.js";
import { areReachable, BEGINNER, EXPERT, expect, PHONE, test } from "./game.js";

const PHONES = [touched(360, 640), touched(393, 660), touched(852, 345)];
const HEADER_BUTTONS = "header button:not(.before-grid)";
const CONTROLS = "#app :is(button, input, select, summary, textarea, a)";

async function expectInView(page, ...selectors) {
  for (const selector of selectors) {
    await expect.poll(() => page.locator(selector).evaluateAll(areReachable), selector).toBe(true);
  }
}

/** The names of the controls that a press at their centre would reach. */
function controlsInView(page) {
  return page.locator(CONTROLS).evaluateAll((controls) =>
    controls
      .filter((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        return width > 1 && control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      })
      .map((control) => control.textContent),
  );
}

const isScrolling = (element) => element.scrollHeight > element.clientHeight + 1;

let groupLink;

/** A link with five results, all better than a loss and than a slow win. */
async function makeGroupLink(stranger) {
  const racer = await stranger({
    locale: "en",
    viewport: { width: 1280, height: 900 },
    isMobile: false,
    hasTouch: false,
  });
  let link = BEGINNER;
  for (const name of ["Otter", "Heron", "Lynx", "Stoat", "Hare"]) {
    await racer.load(link);
    await racer.winQuickly();
    await racer.page.getByLabel("Your name").fill(name);
    link = await racer.resultLink();
  }
  return link;
}

for (const locale of ["en", "de", "ja"]) {
  for (const screen of PHONES) {
    test.describe(`${locale} at ${screen.viewport.width}×${screen.viewport.height}`, () => {
      test.use({ ...screen, locale });

      test("there are at most 8 controls, and the result shows all that matters", async ({
        game,
        page,
        stranger,
      }) => {
        for (const link of [undefined, EXPERT]) {
          await game.load(link);
          const controls = await controlsInView(page);
          expect(controls.length, `${controls}`).toBeLessThanOrEqual(8);
          await expectInView(page, HEADER_BUTTONS, ".toolbar button", ".play-actions button");
        }
        groupLink ??= await makeGroupLink(stranger);
        await game.load(groupLink);
        const essentials = [
          ".result h2",
          "#stats b",
          "#race-line",
          "tbody tr:first-child:not(#help *)",
          ".own",
          ".name-field input",
          ".result-actions button",
          ".saving [role=switch]",
        ];
        await game.winQuickly();
        await expectInView(page, ...essentials);
        await game.load(groupLink);
        await game.lose();
        await expect(page.locator(".message")).toBeVisible();
        await expectInView(page, "[role=gridcell]", ".result", ".brief-actions button");
        await page.locator(".brief-actions button").first().tap();
        await expectInView(page, ...essentials);
      });
    });
  }

  test.describe(`${locale} on the smallest phone`, () => {
    test.use({ ...PHONE, locale });

    test("a hint, a loss's reason and Review have room on Expert", async ({ game, page }) => {
      const expectRoom = async (...selectors) => {
        await expectInView(page, ...selectors);
        expect(await page.locator(".dock").evaluate(isScrolling)).toBe(false);
      };
      await game.load(EXPERT);
      for (const step of [".play-actions button:nth-child(2)", ".message button:visible"]) {
        await page.locator(step).first().tap();
        await page.locator("[data-badge]").first().waitFor();
        await expectRoom(".message", ".play-actions button");
      }
      await game.lose();
      await expect(page.locator(".praise")).not.toBeEmpty();
      await expectRoom(".praise", ".brief-actions button");
      await page.locator(".brief-actions button:not(.fit)").first().tap();
      await page.locator(".lesser button").last().tap();
      await page.locator(".frame").evaluate((frame) => frame.scrollTo(9999, 9999));
      await page.locator(".review .square").last().tap();
      await expectRoom(
        ".message",
        ".review button",
        ".review-extras :is(button, select)",
        "[data-face=exploded]",
      );
    });
  });

  test.describe(`${locale} on a laptop`, () => {
    test.use({ viewport: { width: 1024, height: 600 }, locale });

    test("there are at most 16 controls, and the game fits the screen", async ({ game, page }) => {
      await game.load(EXPERT);
      expect((await controlsInView(page)).length).toBeLessThanOrEqual(16);
      await expectInView(page, "[role=gridcell]", HEADER_BUTTONS, ".quiet button", ".play-actions button");
      await game.lose();
      await expectInView(page, "#stats b", ".name-field input", ".result-actions button");
      expect(await page.locator(".app").evaluate((app) => app.scrollHeight)).toBeLessThanOrEqual(600);
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap straight after the winning one reaches nothing in the sheet", async ({
    game,
    page,
    friend,
  }) => {
    await friend.load(BEGINNER);
    await friend.winQuickly();
    await game.load(await friend.resultLink());
    // Holding the sheet at its first moment makes the test independent of the machine's speed.
    const session = await page.context().newCDPSession(page);
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await game.winQuickly();
    await expect(page.locator(".raised")).toBeFocused();
    const { x, y } = await game.button("Review").boundingBox();
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(page.locator(".raised")).toBeVisible();
    await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
    // Playwright scrolls the page each time that it finds a button deaf.
    await expectInView(page, ".result-actions button");
    await game.press("See board");
    await expectInView(page, "[role=gridcell]");
  });

  test("the result asks about saving until it is answered, and then offers Install", async ({
    game,
    page,
  }) => {
    await game.load();
    await game.winAfresh();
    await game.winAfresh();
    await expect(page.locator(".praise")).toContainText(/best|2 wins in a row/);
    await game.press("Result");
    await game.switch("Remember on this device").tap();
    await expect(game.notice).toContainText("now remembers");
    await page.evaluate(() => {
      const prompt = () => document.body.setAttribute("data-prompted", "");
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    });
    await game.press("Install");
    await expect(page.locator("body[data-prompted]")).toHaveCount(1);
    await game.winAfresh();
    await game.press("Result");
    await expect(page.locator(".raised")).toBeVisible();
    await expect(page.locator(".saving")).toHaveCount(0);
  });

  test("iOS is told how to install, and No thanks ends the question", async ({ game, page }) => {
    await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
    await game.load();
    await game.winAfresh();
    await game.press("Result", "No thanks");
    await game.winAfresh();
    await game.press("Result");
    await expect(page.locator(".raised")).not.toContainText(/Remember|Home Screen/);
    await game.remember();
    await expect(page.locator(".raised")).toContainText("Add to Home Screen");
  });

  test("Level has the best times, a new board offers Last game, and More leads to the help", async ({
    game,
    page,
  }) => {
    await game.load();
    await game.winAfresh();
    await page.getByRole("button", { name: /^Level/ }).tap();
    await expect(game.button("Beginner")).toHaveAccessibleDescription(/9×9, best \d/);
    await game.press("Expert");
    await page.locator(".message").getByRole("button", { name: "Last game" }).tap();
    await game.expectState("won");
    await game.press("How to play");
    await game.settled();
    await expect(game.dialog.getByRole("heading", { name: "How to play" })).toBeFocused();
    await expect(game.dialog.getByText("Open every cell that has no mine")).toBeInViewport();
  });
});
