import { readFileSync } from "node:fs";
import { BEGINNER, expect, Game, test } from "./game.js";

const SAVED = new URL("../data/saved-1.txt", import.meta.url).pathname;

const traces = (page) =>
  page.evaluate(async () => ({
    keys: Object.keys(localStorage).sort(),
    caches: await caches.keys(),
    workers: (await navigator.serviceWorker.getRegistrations()).length,
  }));

async function counts(game) {
  await game.press("History");
  const figures = await game.dialog.locator("dd").allTextContents();
  await game.press("Close");
  return figures.map(Number);
}

test("the offer after a first best time keeps it through a reload", async ({ game, page }) => {
  await game.load();
  await game.winAfresh();
  const best = await page.locator("#best-time").textContent();
  expect(await traces(page)).toEqual({ keys: [], caches: [], workers: 0 });
  await game.press("Keep it on this device");
  await expect(game.notice).toContainText("now remembers");
  await game.reload();
  await expect(page.locator("#best-time")).toHaveText(best);
  await game.press("History", `Replay ${best}`, "Step forward");
  await expect(game.notice).toContainText("Step 1 of");
});

test("a reload brings back a game whose link is in the address bar, with its clock stopped", async ({
  game,
}) => {
  await game.load(BEGINNER);
  await game.remember();
  await game.cell(3, 1).click();
  await game.cell(0, 0).click({ button: "right" });
  const faces = await game.faces();
  await game.reload();
  await expect(game.announcer).toContainText("Your game is back");
  expect(await game.faces()).toEqual(faces);
  expect(game.page.url()).toContain(BEGINNER);
  await expect(game.button("Pause")).toBeDisabled();
});

test("two tabs that win at once keep both results", async ({ game, context }) => {
  await game.load();
  await game.remember();
  const other = await new Game(await context.newPage()).load();
  for (let round = 0; round < 2; round++) await Promise.all([game.winAfresh(), other.winAfresh()]);
  for (const tab of [game, other]) await expect.poll(async () => (await counts(tab))[0]).toBe(4);
});

test("a reload brings back this tab's game, whatever another tab has dealt since", async ({
  game,
  context,
}) => {
  await game.load();
  await game.remember();
  await game.press("Expert");
  await game.cell(4, 4).click();
  const [faces, other] = [await game.faces(), await new Game(await context.newPage()).load()];
  await other.press("Beginner", "Sample");
  await expect.poll(() => game.page.evaluate(() => localStorage["minesweeper:play"])).toContain("sample");
  await game.reload();
  expect(await game.faces()).toEqual(faces);
});

test("switching off asks, then removes all that is ours and nothing else", async ({
  game,
  page,
  context,
}) => {
  await game.load();
  await page.evaluate(() => {
    localStorage.neighbour = "kept";
    return caches.open("neighbour");
  });
  await game.remember();
  await page.evaluate(() => navigator.serviceWorker.ready);
  for (let tabs = 0; tabs < 2; tabs++) await new Game(await context.newPage()).load();
  await game.press("Settings");
  await game.switch("Remember on this device").click();
  await expect(game.button("Cancel")).toBeFocused();
  expect((await traces(page)).keys).toHaveLength(4);
  await game.press("Remove and switch off");
  await game.cell(0, 0).click();
  await expect.poll(() => traces(page)).toEqual({ keys: ["neighbour"], caches: ["neighbour"], workers: 0 });
});

test("a level's history is reset only after a question", async ({ game }) => {
  await game.load();
  await game.winAfresh();
  await game.press("History", "Reset this level", "Cancel");
  await expect(game.dialog).toHaveAccessibleName(/History/);
  await game.press("Close");
  expect(await counts(game)).toEqual([1, 0, 0, 1]);
  await game.press("History", "Reset this level", "Reset");
  expect(await counts(game)).toEqual([0, 0, 0, 0]);
});

test("export and import move the data, and a bad file changes nothing", async ({ game, friend }) => {
  const choose = async (who, files) => {
    const [chooser] = await Promise.all([who.page.waitForEvent("filechooser"), who.press("Import")]);
    await chooser.setFiles(files);
    return who.dialog.getByRole("alert");
  };
  const file = (buffer) => ({ name: "data.txt", mimeType: "text/plain", buffer });
  await game.load();
  await game.press("Settings");
  await expect(await choose(game, SAVED)).toContainText("Imported.");
  await expect(game.dialog.getByRole("radio", { name: "Dark" })).toBeChecked();
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.press("Export")]);

  await friend.load();
  await friend.press("Settings");
  await expect(await choose(friend, file(Buffer.alloc(2_000_000)))).toContainText("too large");
  await expect(await choose(friend, file(Buffer.from("<b>hello</b>")))).toContainText("not from this game");
  await friend.expectState("ready");
  await expect(await choose(friend, file(readFileSync(await download.path())))).toContainText("Imported.");
  await expect(friend.page.locator("#best-time")).toHaveText("4.32 s");
  expect(await friend.faces()).toEqual(await game.faces());
});

test("blocked storage gets a message and play goes on", async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await game.load();
  await game.press("Settings");
  await game.switch("Remember on this device").click();
  await expect(game.dialog.getByRole("alert")).toContainText("blocked or full");
  await expect(game.switch("Remember on this device")).not.toBeChecked();
  await game.press("Close");
  await game.winAfresh();
});

test("full storage gets a message and play goes on", async ({ game, page }) => {
  await game.load();
  await game.remember();
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage[key] = "x".repeat(size);
      } catch {
        size >>= 1;
      }
    }
  });
  await game.winAfresh();
  await expect(page.getByText("Not saved").filter({ visible: true }).first()).toBeVisible();
});

test("damaged data is reported and left as it is", async ({ game, page }) => {
  await game.load();
  await game.remember();
  await page.evaluate(() => localStorage.setItem("minesweeper:history", "oops"));
  await game.reload();
  await expect(game.announcer).toContainText("The saved history is damaged");
  await game.winAfresh();
  expect(await page.evaluate(() => localStorage.getItem("minesweeper:history"))).toBe("oops");
});
