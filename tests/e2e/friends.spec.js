// Racing by link, on phones that open each link in a new tab.

import { blunder, clear, lose, post, tap, totals, win } from "./chat.js";
import { areReachable, BEGINNER, expect, PHONE, test } from "./game.js";

test.use(PHONE);

async function playedAs(tab, name) {
  await tab.press("Played already?");
  await tab.dialog.getByRole("button", { name, exact: true }).tap();
  return tab;
}

/** Everyone whom a message's link holds, as a new phone finds them. */
async function namesIn(stranger, message) {
  const tab = await (await stranger(PHONE)).load(message.split("\n").at(-1));
  await tab.press("Played already?");
  await tab.dialog.waitFor();
  return (await tab.dialog.locator(".names button").allTextContents()).sort();
}

test("Race a friend goes there and back to the verdict", async ({ game, stranger }) => {
  await game.page.addInitScript(() => {
    navigator.share = async ({ text }) => void Object.assign(window, { shared: text });
  });
  await game.load();
  expect(await game.button("Race a friend").evaluateAll(areReachable)).toBe(true);
  await game.button("Race a friend").tap();
  await expect(game.page.locator(".news")).toContainText("then send your result");
  await game.expectState("playing");
  const opening = await game.faces();
  await clear(game);
  await game.page.getByLabel("Your name").fill("Ann");
  const yellow = game.page.locator("button.main:visible");
  await expect(yellow).toHaveText("Share");
  await yellow.tap();
  const challenge = await (await game.page.waitForFunction(() => window.shared)).jsonValue();
  expect(challenge).toMatch(/^💣 Minesweeper, no-guess Beginner: won in .*\nCan you beat me\?.*\nhttp\S+$/);

  const bo = await tap(await stranger(PHONE), challenge);
  await expect(bo.page.locator("#race-line")).toContainText("set by Ann");
  expect(await bo.faces()).toEqual(opening);
  for (const name of ["You", "Ann"]) {
    await expect(bo.page.getByRole("progressbar", { name })).toHaveAttribute("value", "0");
  }
  const reply = await post(bo, "Bo", blunder);
  await expect(bo.page.locator(".result")).toContainText(/Place 2 of 2.*behind Ann/);

  const ann = await playedAs(await tap(game, reply), "Ann");
  await expect(ann.dialog).toHaveAccessibleName("Place 1 of 2");
  await expect(ann.dialog).toContainText("You beat Bo by");
  await expect.poll(() => ann.button("Rematch").evaluateAll(areReachable)).toBe(true);
});

test("a best of five whose last replies cross names the round that waits, and ends 3–2", async ({
  game,
  stranger,
}) => {
  test.slow();
  const bo = await stranger(PHONE);
  const rematch = async (phone, name, message) => {
    const tab = await playedAs(await tap(phone, message), name);
    await tab.dialog.getByRole("button", { name: "Rematch" }).tap();
    await expect(tab.announcer).toContainText(/Round \d of/);
    return tab;
  };
  let reply;
  for (const [anns, bos] of [
    [win, lose],
    [lose, win],
    [win, lose],
    [lose, win],
  ]) {
    const tab = await (reply ? rematch(game, "Ann", reply) : game.load(BEGINNER));
    reply = await post(await tap(bo, await post(tab, "Ann", anns)), "Bo", bos);
  }
  const last = {
    Ann: await post(await rematch(game, "Ann", reply), "Ann", win),
    Bo: await post(await rematch(bo, "Bo", reply), "Bo", lose),
  };
  for (const [phone, name, other, table] of [
    [game, "Ann", "Bo", ["Ann (you) 3", "Bo 2"]],
    [bo, "Bo", "Ann", ["Ann 3", "Bo (you) 2"]],
  ]) {
    const tab = await tap(phone, last[other]);
    await tab.press("Standings");
    await expect(tab.dialog).toContainText(/Leading so far: .*, with 2 rounds/);
    await expect(tab.dialog).toContainText(`Round 5 waits for ${name}.`);
    await tab.press("Close", "Played already?");
    await tab.page.getByLabel("Your message").fill(last[name]);
    await tab.press("Load");
    await expect(tab.dialog).toContainText("Leading the match: Ann, with 3 rounds.");
    expect(await totals(tab, "Match")).toEqual(table);
  }
});

test.describe("with Remember on, one chat's names stay out of another", () => {
  const setDay = (phone, day) => phone.page.context().clock.setFixedTime(`2026-12-${day}T12:00:00Z`);
  const phoneOnMonday = async (stranger) => {
    const phone = await stranger(PHONE);
    await setDay(phone, 28);
    return phone;
  };
  const dailyOf = async (stranger, name) =>
    post(await (await phoneOnMonday(stranger)).load("daily"), name, blunder);

  test.beforeEach(async ({ game }) => {
    await setDay(game, 28);
    await (await game.load()).remember();
  });

  test("Tuesday's Daily leaves out Monday's table, until it is added", async ({ game, stranger }) => {
    await post(await tap(game, await dailyOf(stranger, "Heron")), "Me", clear);
    await setDay(game, 29);
    const tab = await game.newTab();
    await tab.press("Daily");
    await expect(tab.page.locator("header")).toContainText("Daily, 29 Dec");
    const message = await post(tab, "Me", clear);
    expect(message).not.toContain("Heron");
    expect(await namesIn(stranger, message)).toEqual(["Me"]);

    await tab.press("Add Heron");
    await expect(tab.page.getByText("Also sends the results of Heron.")).toBeVisible();
    expect(await totals(tab, "This week")).toEqual(["Me (you) 3", "Heron 0"]);
  });

  test("a person who is in both chats does not join their tables", async ({ game, stranger }) => {
    const otter = await tap(await phoneOnMonday(stranger), await dailyOf(stranger, "Heron"));
    const family = await post(otter, "Otter", clear);
    await otter.paste(await dailyOf(stranger, "Lynx"));
    await expect(otter.page.getByText("Also sends the results of Lynx.")).toBeVisible();
    const office = await otter.copy("Copy result");

    await post(await tap(game, family), "Me", clear);
    const tab = await tap(game, office);
    const message = await post(tab, "Me", () => tab.expectState("won"));
    expect(message).not.toContain("Heron");
    expect(await namesIn(stranger, message)).toEqual(["Lynx", "Me", "Otter"]);
    await expect(tab.button("Add Heron")).toBeVisible();
  });

  test("Copy link in a later round says whom it sends, and can leave them out", async ({
    game,
    stranger,
  }) => {
    const heron = await (await stranger(PHONE)).load(BEGINNER);
    const lynx = await tap(await stranger(PHONE), await post(heron, "Heron", win));
    await post(lynx, "Lynx", lose);
    await lynx.press("Rematch");
    const tab = await tap(game, await post(lynx, "Lynx", lose));

    await tab.press("More");
    await expect(tab.dialog).toContainText(
      /Copy link also sends the results of (Heron and Lynx|Lynx and Heron)/,
    );
    const alone = await (await stranger(PHONE)).load(await tab.copy("Send only mine"));
    expect(await alone.faces()).toEqual(await tab.faces());
    await expect(alone.button("Played already?")).toHaveCount(0);
    expect(await namesIn(stranger, await tab.page.url())).toEqual(["Heron", "Lynx"]);
  });
});
