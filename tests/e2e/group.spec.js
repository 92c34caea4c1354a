// A group's race through a chat, and the daily.

import { blunder, clear, lose, post, tap, totals, win } from "./chat.js";
import { BEGINNER, expect, PHONE, test } from "./game.js";

/** Christmas Day in Los Angeles, and the 26th in Auckland. */
const NOW = "2026-12-26T00:30:00Z";
const [LOS_ANGELES, AUCKLAND] = ["America/Los_Angeles", "Pacific/Auckland"];

const names = (game) => game.page.getByRole("table", { name: "Standings" }).locator("td:nth-child(2)");
const code = (game) => game.page.locator("#code");

async function pasteChat(game, messages) {
  await (await game.codeField()).fill(messages.join(" nice one! "));
  await game.press("Load");
}

/** Wins in this many seconds, and gives the message for the chat. */
async function winIn(game, seconds, name) {
  const { mines } = await game.layout();
  await game.nth(mines[0]).click({ button: "right" });
  await game.page.clock.runFor(seconds * 1000);
  await game.win((cell) => cell.dispatchEvent("click"));
  await game.page.getByLabel("Your name").fill(name);
  return game.copy("Copy result");
}

test("four players on two branches, in two time zones, play three rounds", async ({ stranger }) => {
  test.slow();
  const players = {};
  for (const [name, timezoneId] of Object.entries({
    Ann: LOS_ANGELES,
    Bo: AUCKLAND,
    Cy: LOS_ANGELES,
    Di: AUCKLAND,
  })) {
    players[name] = await stranger({ timezoneId });
    await players[name].freezeTime(NOW);
    await players[name].load(name === "Ann" ? BEGINNER : undefined);
  }
  const { Ann, Bo, Cy, Di } = players;
  const ann = await winIn(Ann, 20, "Ann");
  for (const player of [Bo, Cy]) await pasteChat(player, [ann]);
  const [bo, cy] = [await winIn(Bo, 10, "Bo"), await winIn(Cy, 30, "Cy")];
  await pasteChat(Di, [cy]);
  await expect(names(Di)).toHaveText(["Ann", "Cy"]);
  let chat = [ann, bo, cy, await winIn(Di, 25, "Di")];
  await pasteChat(Cy, chat);
  await expect(names(Cy)).toHaveText(["Bo", "Ann", "Di", "Cy (you)"]);
  await Cy.expectState("won");
  await Cy.reload();
  await expect(names(Cy)).toHaveText(["Bo", "Ann", "Di", "Cy (you)"]);

  for (const [round, leaders] of [
    [2, "Bo"],
    [3, "Ann, Bo"],
  ]) {
    const results = [];
    for (const [place, [name, player]] of Object.entries(players).entries()) {
      await pasteChat(player, chat);
      await player.press("Rematch");
      await expect(player.page.locator("#race-line")).toContainText(
        `Round ${round} of 7. Leading the match: ${leaders}, with 1 round.`,
      );
      await expect(code(player)).toHaveText(await code(Ann).textContent());
      results.push(await winIn(player, 10 + place, name));
    }
    chat = [...chat, ...results];
  }
  await pasteChat(Di, chat);
  expect((await Di.copy("Copy result")).split("\n").slice(0, -1)).toEqual([
    "💣 Minesweeper, Beginner: 4 racers so far.",
    "🥇 Ann: 10.00 s",
    "🥈 Bo: 11.00 s",
    "🥉 Cy: 12.00 s",
    "(4) Di (me): 13.00 s",
    "Round 3 of 7. Leading the match: Ann, with 2 rounds.",
    "Can you beat me? Here is the same board:",
  ]);
});

test("a name is text, and typing it presses no key of the game", async ({ game, friend, page }) => {
  await game.load(BEGINNER);
  await game.lose();
  await page.getByLabel("Your name").pressSequentially("<b>p?h</b>\u202e");
  await friend.load(await game.resultLink());
  await expect(names(friend)).toHaveText(["<b>p?h</b>"]);
});

test("Share hands the message to the share sheet, and cancelling is no error", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ text }) => {
      window.shared = text;
      throw new DOMException("Share canceled", "AbortError");
    };
  });
  await game.load(BEGINNER);
  await game.lose();
  await game.press("Share");
  const shared = await page.evaluate(() => window.shared);
  await expect(game.notice).not.toContainText(/clipboard|fail/);
  expect(shared).toBe(await game.copy("Copy result"));
});

test("Back after a damaged link restarts nothing", async ({ game, page }) => {
  await game.load(BEGINNER);
  await game.cell(3, 1).click();
  await game.paste("f1b-0000");
  await expect(game.notice).toContainText("cut short");
  await page.goBack();
  await expect(page).toHaveURL(new RegExp(`#${BEGINNER}$`));
  await game.cell(1, 0).click();
  await game.expectFace(1, 0, "2");
  await game.expectFace(3, 1, "3");
});

test("the daily follows the player's own date, and a date has one board", async ({ stranger }) => {
  const [west, east] = [
    await stranger({ timezoneId: LOS_ANGELES }),
    await stranger({ timezoneId: AUCKLAND }),
  ];
  for (const [player, date] of [
    [west, "25 Dec 2026"],
    [east, "26 Dec 2026"],
  ]) {
    await player.page.clock.setFixedTime(NOW);
    await player.load();
    await player.press("Daily");
    await expect(player.announcer).toContainText(`Daily, ${date}`);
  }
  await expect(west.page.locator(".daily")).toContainText("7 h 30 min");
  await east.press("Daily, 25 Dec 2026, not played");
  await expect(code(east)).toHaveText(await code(west).textContent());
  expect(await east.faces()).toEqual(await west.faces());
});

test("a lost daily stays lost, in another tab too, and starts a streak", async ({ game, page }) => {
  await game.load();
  await game.press("Daily");
  await game.blunder();
  await expect(game.page.locator(".saving")).toContainText("streak");
  await game.remember();
  await game.reload();
  await game.expectState("lost");
  await expect(page.locator(".daily")).toContainText("1 day running");
  await expect(game.button("Daily")).toHaveAccessibleDescription("Today’s is done");
  const tab = await game.newTab(page.url());
  await tab.expectState("lost");
});

test.describe("on phones, with Remember off and each link in a new tab", () => {
  test("a reload keeps a loss, with nothing stored, and the address gives it to nobody", async ({
    stranger,
  }) => {
    const bo = await tap(
      await stranger(PHONE),
      await post(await (await stranger(PHONE)).load(BEGINNER), "Ann", win),
    );
    await post(bo, "Bo", lose);
    for (const _ of [1, 2]) {
      await bo.reload();
      await bo.expectState("lost");
    }
    expect(await bo.page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
    const cy = await bo.newTab(bo.page.url());
    await expect(cy.page.locator("#race-line")).toContainText("Also played: Bo.");
    await cy.expectState("playing");
  });

  test("three days of a week need nothing but the last link", async ({ stranger }) => {
    const [ann, bo] = [await stranger(PHONE), await stranger(PHONE)];
    const setDay = async (day) => {
      for (const phone of [ann, bo])
        await phone.page.context().clock.setFixedTime(`2026-12-${day}T12:00:00Z`);
    };
    await setDay(28);
    await (await ann.load()).press("Daily");
    let message = await post(await tap(bo, await post(ann, "Ann", clear)), "Bo", blunder);

    await setDay(29);
    let tab = await tap(bo, message);
    expect(await totals(tab, "This week")).toEqual(["Ann 2", "Bo 0"]);
    await tab.press("Today's board");
    await expect(tab.announcer).toContainText("Daily, 29 Dec 2026");
    await clear(tab);
    await tab.press("Copy result");
    await expect(tab.dialog).toContainText("Which name is yours?");
    await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await tab.dialog.getByRole("button", { name: "Bo" }).tap();
    await expect(tab.announcer).toContainText("copied");
    message = await post(await tap(ann, await tab.copy("Copy result")), "Ann", blunder);

    await setDay(30);
    tab = await tap(ann, message);
    await tab.press("Today's board");
    await expect(tab.announcer).toContainText("Daily, 30 Dec 2026");
    await clear(tab);
    await tab.button("Ann").tap();
    await expect(tab.page.getByLabel("Your name")).toHaveValue("Ann");
    expect(await totals(tab, "This week")).toEqual(["Ann (you) 3", "Bo 2"]);
    expect(await tab.copy("Copy result")).toContain("Leading the week: Ann, with 3 points.");
  });

  test("the field takes 24 code points, and asks about a name that has a result", async ({ stranger }) => {
    const phone = await (await stranger(PHONE)).load(BEGINNER);
    const tab = await tap(phone, await post(phone, "P1", lose));
    await tab.winQuickly();
    const field = tab.page.getByLabel("Your name");
    await field.fill("💣".repeat(30));
    await expect(field).toHaveValue("💣".repeat(24));
    await field.fill("P1");
    await expect(names(tab)).toHaveText(["You", "P1"]);
    await tab.press("That was me");
    await expect(names(tab)).toHaveText(["P1 (you)", "P1 second result"]);
  });
});
