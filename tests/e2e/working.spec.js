// Whatever takes a slow phone long shows that the page is working, before the work begins.

import { fingers } from "./fingers.js";
import { EXPERT, expect, PHONE, test } from "./game.js";
import { boardLink } from "./reference.js";

const LARGEST = boardLink([50, 50, 999], 1, 1275);

test.use(PHONE);

const sign = (game) => game.page.locator(".working:visible");

/** The page draws once it has had a frame, so this keeps it where it was for as long as the test looks. */
function holdFrames(game) {
  return game.page.evaluate(() => {
    const [request, held] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (callback) => held.push(callback);
    window.letFramesGo = () => {
      window.requestAnimationFrame = request;
      for (const callback of held) request(callback);
    };
  });
}

/** Checks that `act` first shows only the sign, and then `outcome` without it. */
async function expectSignBefore(game, outcome, act) {
  await holdFrames(game);
  await act();
  await expect(sign(game), outcome).toHaveText("One moment…");
  await expect(sign(game)).toBeInViewport({ ratio: 1 });
  await expect(game.page.locator(outcome)).toHaveCount(0);
  await game.page.evaluate(() => window.letFramesGo());
  await expect(game.page.locator(outcome).first()).toBeAttached();
  await expect(sign(game)).toHaveCount(0);
}

test("on the largest board, the sign comes before each long drawing", async ({ game }) => {
  await game.load(LARGEST);
  const { safe, mines } = await game.layout();
  const faces = await game.faces();
  const click = (locator) => () => locator.dispatchEvent("click");
  await click(game.nth(safe.find((index) => faces[index] === "hidden")))();
  await expectSignBefore(game, ".paused", click(game.button("Pause")));
  await expectSignBefore(game, "[role=grid]:not(.covered)", click(game.button("Resume")));
  await expectSignBefore(game, "dialog[open]", click(game.button("More")));
  await game.press("Settings");
  await expectSignBefore(game, "[data-theme=dark]", click(game.dialog.getByRole("radio", { name: "Dark" })));
  await expectSignBefore(game, "dialog:not([open])", click(game.button("Close")));
  await expectSignBefore(game, "[data-state=lost]", click(game.nth(mines[0])));
  await expectSignBefore(game, "[data-state=ready]", click(game.button("New game")));
});

test("a key that comes before the drawing acts on what is about to be shown", async ({ game }) => {
  await game.load(LARGEST);
  await game.press("More");
  await game.dialog.waitFor();
  await holdFrames(game);
  await game.keys("Escape", "?");
  await game.page.evaluate(() => window.letFramesGo());
  await expect(game.dialog).toHaveAccessibleName("Keys");
});

test("a press on the largest board, and all of Expert, are drawn at once", async ({ game }) => {
  for (const link of [LARGEST, EXPERT]) {
    await game.load(link);
    await holdFrames(game);
    await game.page.locator("[data-face=hidden]").first().dispatchEvent("contextmenu");
    await expect(game.page.locator("[data-face=flag]")).toHaveCount(1);
  }
  await game.button("New game").dispatchEvent("click");
  await game.expectState("ready");
  await expect(sign(game)).toHaveCount(0);
});

test("the sign stays while a language is on its way", async ({ game, page }) => {
  let arrive;
  const arrival = new Promise((resolve) => {
    arrive = resolve;
  });
  await page.route("**/locales/de/*", (route) => arrival.then(() => route.continue()));
  await game.load();
  await game.press("Settings");
  await game.dialog.getByLabel("Language", { exact: true }).selectOption("Deutsch");
  await expect(sign(game)).toHaveText("One moment…");
  arrive();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect(sign(game)).toHaveCount(0);
});

test("a double tap's second half opens no cell, however long it waits behind the drawing", async ({
  game,
  page,
}) => {
  await game.load(LARGEST);
  const [{ safe }, opening] = [await game.layout(), await game.faces()];
  await game.nth(safe.find((index) => opening[index] === "hidden")).dispatchEvent("click");
  await game.press("Pause");
  const { x, y } = await game.button("Resume").boundingBox();
  const [{ session }, start] = [await fingers(page), Date.now() / 1000];
  async function tap(seconds) {
    const send = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + seconds });
    await send("touchStart", { x: x + 20, y: y + 20 });
    await send("touchEnd");
  }
  await tap(0);
  await expect(game.announcer).toContainText("Resumed");
  const [before, said] = [await game.faces(), await game.announcer.textContent()];
  // The page hears of the second tap well after the longest gap of a double tap.
  await page.waitForTimeout(700);
  await tap(0.2);
  expect([await game.faces(), await game.announcer.textContent()]).toEqual([before, said]);
  await tap(0.8);
  await expect(game.announcer).not.toHaveText(said);
});
