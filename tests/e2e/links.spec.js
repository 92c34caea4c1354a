import { BEGINNER, EXPERT, expect, PHONE, test } from "./game.js";
import { boardLink, checked } from "./reference.js";

test("a copied link opens the same board in another browser", async ({ game, friend, baseURL }) => {
  await game.load(`${baseURL}?utm_source=%25zz`);
  await game.press("Intermediate");
  await game.cell(3, 9).click();
  const link = await game.copy("Copy link");
  expect(link).toMatch(new RegExp(`^${baseURL}#f1m-`));
  await expect(game.page.locator("#tools-notice")).toContainText(
    "exactly this board. It works only on this computer",
  );

  await friend.load(link);
  await expect.poll(() => friend.faces()).toEqual(await game.faces());
  await expect(friend.cell(3, 9)).toHaveAttribute("tabindex", "0");
  await expect(friend.announcer).toContainText("Intermediate");
  await game.lose();
  await friend.lose();
  expect(await friend.faces()).toEqual(await game.faces());
});

test("a link stays in the address bar until the board is left, and then opens again", async ({
  game,
  page,
  baseURL,
}) => {
  await game.load();
  for (let time = 0; time < 2; time++) {
    await game.paste(BEGINNER);
    await game.cell(3, 1).click();
    await game.press("Clear");
    await expect(page).toHaveURL(`${baseURL}#${BEGINNER}`);
    await game.press("New game");
    await expect(page).toHaveURL(baseURL);
    await game.expectState("ready");
  }
});

test("the field takes a code or a whole message, and help anchors are no links", async ({ game, page }) => {
  await game.load("how-to-play");
  await expect(game.notice).not.toContainText("damaged");
  for (const [text, code] of [
    [` ${EXPERT.toLowerCase()} `, EXPERT],
    [`Try this (https://example.org/#${BEGINNER}).`, BEGINNER],
  ]) {
    await (await game.codeField()).fill(text);
    await game.keys("Enter");
    await expect(page.locator("#code")).toHaveText(code);
  }
});

test("a board from the code field or Daily survives a reload with nothing stored", async ({ game, page }) => {
  await game.load();
  await (await game.codeField()).fill(EXPERT);
  await game.press("Load");
  await game.reload();
  await expect(page.locator("#code")).toHaveText(EXPERT);
  await game.press("Daily");
  await expect(page).toHaveURL(/#f1p-DA1Y/);
  await game.reload();
  await expect(page.locator("#code")).toHaveText(/^f1p-DA1Y/);
});

test("Back after a damaged link restarts nothing", async ({ game, page }) => {
  await game.load(BEGINNER);
  await game.cell(3, 1).click();
  await game.paste(EXPERT.slice(0, -1));
  await expect(game.notice).toContainText("damaged");
  await page.goBack();
  await game.cell(1, 0).click();
  await game.expectFace(3, 1, "3");
  await expect(game.button("Last game")).toBeDisabled();
});

test("a bad link names its cause and leaves the game as it is", async ({ game }) => {
  await game.load(BEGINNER);
  await game.cell(3, 1).click();
  const before = await game.faces();
  for (const [link, cause] of [
    [EXPERT.slice(0, -1), "cut short"],
    [EXPERT.replace("K", "M"), "check"],
    [boardLink([60, 9, 10], 1), "size"],
    [boardLink([5, 5, 25], 1), "mine count"],
    [boardLink("b", 1, 81), "first cell"],
    [checked("b2b-00000001-"), "newer release"],
    ["x".repeat(70_000), "64 kB"],
    ["<img src=x onerror=alert(1)>%E0%A4%A", "holds no board"],
  ]) {
    await game.paste(link);
    await expect(game.announcer).toContainText(cause);
    await expect(game.notice).toContainText(/64 kB|no board/.test(cause) ? cause : "damaged");
    await expect(game.notice).toBeInViewport();
    expect(await game.faces()).toEqual(before);
  }
  await expect(game.button("Last game")).toBeDisabled();
});

for (const [state, clipboard] of [
  ["missing", () => Object.defineProperty(navigator, "clipboard", { value: undefined })],
  [
    "refusing",
    () => Object.assign(navigator.clipboard ?? {}, { writeText: () => Promise.reject(new Error("no")) }),
  ],
]) {
  test(`with the clipboard ${state}, the text appears selected in a field`, async ({
    game,
    page,
    baseURL,
  }) => {
    await page.addInitScript(clipboard);
    await game.load(BEGINNER);
    for (let time = 0; time < 2; time++) {
      await game.press("Copy link");
      const field = page.getByLabel("Text to copy");
      await expect(field).toBeFocused();
      const selected = await field.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd));
      expect(selected).toBe(`${baseURL}#${BEGINNER}`);
    }
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the code field's error is beside the field", async ({ game, page }) => {
    await game.load();
    await (await game.codeField()).fill(EXPERT.slice(0, -1));
    await game.keys("Enter");
    await expect(page.locator("#dialog-notice")).toContainText("cut short");
    await expect(page.locator("#dialog-notice")).toBeInViewport({ ratio: 0.9 });
  });

  test("a shared board scrolls to its first cell", async ({ game }) => {
    await game.load(boardLink([50, 50, 400], 1, 2449));
    await expect(game.cell(49, 48)).toBeInViewport({ ratio: 1 });
  });
});

test("the notice of a cut link goes with Back", async ({ game, page }) => {
  for (const start of [undefined, BEGINNER]) {
    await game.load(start);
    await game.paste(BEGINNER.slice(0, 12));
    await expect(game.notice).toContainText("damaged");
    await page.goBack();
    await expect(page.getByText("damaged")).toHaveCount(0);
  }
});
