import { readFileSync } from "node:fs";
import { BEGINNER, expect, test } from "./game.js";
import { boardLink } from "./reference.js";

test("a newcomer wins a game, with nothing stored and nothing asked of another site", async ({
  game,
  page,
  baseURL,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await game.load();
  await expect(page.getByRole("grid", { name: "Minefield" }).getByRole("row")).toHaveCount(9);
  await expect(page.locator("#best-time")).not.toContainText(/\d/);
  await expect(game.button("Last game")).toBeDisabled();
  await game.expectState("ready");
  const place = await game.grid.boundingBox();

  await game.cell(4, 4).click();
  await game.win();
  await expect(game.announcer).toContainText("You won");
  await expect(page.locator("#mines-left")).toHaveText("0");
  await expect(page.locator("#best-time")).toContainText(/\d/);
  await expect(game.button("Play again")).toContainClass("main");
  expect(await game.grid.boundingBox()).toEqual(place);

  // The solver's worker starts from a blob in the page's memory, which asks nothing of any host.
  const fetched = requests.filter((url) => !url.startsWith(`blob:${new URL(baseURL).origin}/`));
  expect(fetched.filter((url) => !url.startsWith(baseURL))).toEqual([]);
  const stored = await page.evaluate(async () => [
    document.cookie.length + localStorage.length + sessionStorage.length,
    [
      ...(await caches.keys()),
      ...(await indexedDB.databases()),
      ...(await navigator.serviceWorker.getRegistrations()),
    ],
  ]);
  expect(stored).toEqual([0, []]);
});

test("a loss shows every mine and takes no more moves", async ({ game }) => {
  await game.load(BEGINNER);
  await game.cell(0, 0).click({ button: "right" });
  await game.cell(1, 0).click({ button: "right" });
  await game.cell(7, 1).click();
  await game.expectState("lost");
  await expect(game.announcer).toContainText("lost");
  const faces = await game.faces();
  expect([faces[0], faces[1], faces[4], faces[16]]).toEqual(["flag", "wrong-flag", "mine", "exploded"]);
  expect(faces.filter((face) => face === "mine")).toHaveLength(8);
  await game.cell(2, 0).click();
  expect(await game.faces()).toEqual(faces);
});

test("golden links give the same mines as natively", async ({ game }) => {
  await game.load();
  for (const line of readFileSync(new URL("../data/golden.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n")) {
    const { link, rows } = JSON.parse(line);
    await game.paste(link);
    await expect(game.page.locator("#code")).toHaveText(link);
    await game.nth(rows.join("").indexOf("*")).dispatchEvent("click");
    await game.expectState("lost");
    const mines = (await game.faces()).map((face) => (["mine", "exploded"].includes(face) ? "*" : "."));
    expect(mines.join(""), link).toBe(rows.join(""));
  }
});

test("a hidden mine and a hidden safe cell have the same markup", async ({ game }) => {
  await game.load(BEGINNER);
  const markup = await game.page
    .locator("[data-face=hidden]")
    .evaluateAll((cells) => cells.map((it) => it.outerHTML));
  expect(new Set(markup).size).toBe(1);
});

test("the digits have their classic colours and nothing is animated", async ({ game, page }) => {
  await game.load(BEGINNER);
  const colours = await game.cell(4, 1).evaluate((cell) =>
    [..."12345678"].map((face) => {
      cell.dataset.face = face;
      return getComputedStyle(cell.firstElementChild).color.match(/\d+/g).join();
    }),
  );
  expect(colours).toEqual([
    "0,0,255",
    "0,128,0",
    "255,0,0",
    "0,0,128",
    "128,0,0",
    "0,128,128",
    "0,0,0",
    "128,128,128",
  ]);
  await game.lose();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("the clock runs from the first cell, counts sleep, and stops at 999", async ({ game, page }) => {
  await game.freezeTime();
  await game.load(boardLink("b", 2));
  await page.clock.runFor(5000);
  await game.cell(4, 4).click();
  await page.clock.runFor(3500);
  await expect(game.clock).toHaveText("3");
  await page.clock.setSystemTime((await page.evaluate(() => Date.now())) - 60_000);
  await page.clock.runFor(1000);
  await expect(game.clock).toHaveText("4");
  await page.clock.setSystemTime((await page.evaluate(() => Date.now())) + 1_200_000);
  await page.clock.runFor(1000);
  await expect(game.clock).toHaveText("999");
  await game.win();
  await expect(page.locator("#stats")).toContainText("1205.50 s");
});

test("levels, Sample, Clear and Last game replace and bring back the board", async ({ game, page }) => {
  await game.load();
  await game.press("Sample");
  const opening = await game.faces();
  await game.cell(0, 0).click({ button: "right" });
  await game.press("Expert");
  await expect(page.getByRole("gridcell")).toHaveCount(480);
  await expect(game.button("Expert")).toHaveAttribute("aria-pressed", "true");
  await game.press("Last game");
  await game.expectFace(0, 0, "flag");
  await game.press("Clear");
  await expect.poll(() => game.faces()).toEqual(opening);
});

test("Custom shows the density and names a bad value", async ({ game, page }) => {
  await game.load(BEGINNER);
  const before = await game.faces();
  await game.custom(10, 51, 40);
  await expect(game.dialog.getByRole("alert")).toHaveText("Height must be a whole number from 5 to 50.");
  await expect(page.getByLabel("Height")).toBeFocused();
  expect(await game.faces()).toEqual(before);
  await page.getByLabel("Height").fill(" 10 ");
  await expect(game.dialog).toContainText("40.0%. Guesses are likely");
  await game.keys("Enter");
  await expect(page.getByRole("gridcell")).toHaveCount(100);
  await expect(game.announcer).toContainText("Custom 10×10 with 40 mines");
  await expect(game.button("Custom")).toBeFocused();
});

test("Custom names one range for the size, and its error goes once the value is right", async ({
  game,
  page,
}) => {
  await game.load();
  await game.custom(5, 5, 99);
  await expect(game.dialog.getByRole("alert")).toHaveText("Mines must be a whole number from 1 to 24.");
  await expect(game.dialog).not.toContainText("999");
  await page.getByLabel("Mines", { exact: true }).fill("9");
  await expect(game.dialog.getByRole("alert")).toBeEmpty();
  await expect(page.locator("[aria-invalid]")).toHaveCount(0);
});

test("No guessing stays on through the sample, and the page names the board's kind", async ({
  game,
  page,
}) => {
  await game.load();
  await game.switch("No guessing").click();
  await game.press("Sample");
  await expect(game.switch("No guessing")).toBeChecked();
  await expect(page.locator("#board-name")).toHaveText("Beginner");
  await game.press("New game");
  await expect(page.locator("#board-name")).toHaveText("No-guess Beginner");
});

test("the help is there, and the page says so, when the wasm does not load", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("failed to load");
  await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
});

test("the page says so when the wasm panics", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("grid").waitFor();
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("no entropy");
    };
  });
  await page.getByRole("button", { name: "New game" }).click();
  await expect(page.getByRole("alert")).toContainText("Reload the page");
});
