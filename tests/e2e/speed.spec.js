// The speed player's figures, the mouse's path, History's list, and other programs' links in the address.

import AxeBuilder from "@axe-core/playwright";
import { areReachable, BEGINNER, expect, PHONE, test } from "./game.js";

const figure = (page, name) =>
  page.locator(".statistics div", { has: page.getByText(name, { exact: true }) }).locator("dd");

test("the mouse's path is measured, drawn where the mouse went, and saved", async ({ game, page }) => {
  await game.load(BEGINNER);
  await game.win();
  await page.route("**/reader_bg.wasm", (route) => route.abort(), { times: 1 });
  const more = page.getByText("More statistics");
  await more.click();
  await expect(page.locator(".statistics")).toContainText("failed to load");
  game.errors.length = 0;
  await more.press("Enter");
  await more.press("Enter");
  await expect(figure(page, "ZiNi")).toHaveText(/^\d+The clicks/);
  const length = await figure(page, "Path length").textContent();
  expect(Number.parseInt(length, 10)).toBeGreaterThan(100);

  const expectPointerOnStep = async () => {
    await game.press("Step forward", "Step forward");
    const [tip, cell] = await Promise.all(
      [".pointer path", "[data-badge=step]"].map((part) => page.locator(part).boundingBox()),
    );
    expect(Math.hypot(tip.x - cell.x - cell.width / 2, tip.y - cell.y - cell.height / 2)).toBeLessThan(
      cell.width / 4,
    );
  };
  await game.press("Review");
  await expectPointerOnStep();
  const file = await game.saved("Save replay");
  await game.press("Leave review");
  await expect(page.locator(".pointer")).toBeHidden();

  await game.load();
  await game.dropFile(file);
  await expectPointerOnStep();
  await more.click();
  await expect(figure(page, "Path length")).toHaveText(length);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("History sorts by the keyboard, saves its list, and leads to practice", async ({ game, page }) => {
    await game.load();
    for (let wins = 0; wins < 5; wins++) await game.winAfresh();
    await game.begin();
    await game.lose();
    await game.press("History", "Details");
    await expect(page.getByRole("table", { name: "Where the time goes" })).toContainText("One number");
    await game.press("Games");
    await expect(
      page.getByRole("list", { name: "Latest games" }).getByRole("listitem").first(),
    ).toContainText("Lost");
    await page.getByRole("combobox", { name: "Outcome" }).press("ArrowDown");
    await expect(game.dialog.getByRole("alert")).toHaveText(/^Games in the list: [5-9]\.$/);
    const cutOff = (notice) => notice.scrollHeight - notice.clientHeight;
    expect(await game.dialog.getByRole("alert").evaluate(cutOff)).toBe(0);
    const order = page.getByRole("combobox", { name: "Sort by" });
    await order.press("ArrowDown");
    await order.press("ArrowDown");
    await expect(order).toBeFocused();
    const rows = await page
      .getByRole("list", { name: "Games", exact: true })
      .getByRole("listitem")
      .allTextContents();
    const listed = rows.map((row) => Number(row.match(/3BV (\d+)/)[1]));
    expect(listed).toEqual(listed.toSorted((one, other) => one - other));
    const lines = (await game.saved("Save as CSV")).toString().trim().split("\r\n").slice(1);
    expect(lines.map((line) => Number(line.split(",")[4]))).toEqual(listed);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await game.press("Details");
    await page.getByText("Best time for each 3BV").click();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    await page.getByRole("button", { name: /^Practise: / }).tap();
    await expect(game.dialog).toBeHidden();
    await expect(game.button("Leave lesson")).toBeVisible();
  });

  test("a file's figures are one tap from Review, and Back leads there again", async ({ game, page }) => {
    await game.load(BEGINNER);
    const file = await game.winAndSaveReplay();
    await game.load();
    await game.dropFile(file);
    const more = game.button("More statistics");
    for (let time = 0; time < 2; time++) {
      await expect.poll(() => more.evaluateAll(areReachable)).toBe(true);
      await more.tap();
      await expect(figure(page, "ZiNi")).toHaveText(/^\d+The clicks/);
      if (time === 0) expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      await page.goBack();
    }
    await game.press("Leave review");
  });

  test("another program's link opens in the page's address, and then leaves it", async ({
    game,
    page,
    baseURL,
  }) => {
    await game.load(`${baseURL}?b=0505&m=g0h21`);
    await expect(page).toHaveURL(/\/#f2g-050505-G0H21-/);
    await game.paste("9x9:3,8,mb3214227634531245fe40");
    await expect(page).toHaveURL(/\/#f2g-09090A-/);
    await game.expectFace(3, 8, "0");

    await game.load(`${baseURL}?board=30x16x99`);
    await expect(page.locator("[role=gridcell]")).toHaveCount(480);
    await expect(page).toHaveURL(baseURL);
    await game.load("9x9n10#12345");
    await expect(game.notice).toContainText("seed of Tatham’s Mines");
  });
});
