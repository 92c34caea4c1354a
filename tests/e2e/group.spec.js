// A group's race through a chat, and the daily.

import { BEGINNER, expect, test } from "./game.js";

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
  await expect(names(Cy)).toHaveText(["Bo", "Ann", "Di", "Cy"]);

  for (const [round, before] of [
    [2, "Bo 1"],
    [3, "Ann 1, Bo 1"],
  ]) {
    const results = [];
    for (const [place, [name, player]] of Object.entries(players).entries()) {
      await pasteChat(player, chat);
      await player.press("Rematch");
      await expect(player.page.locator("#series")).toHaveText(
        `Round ${round}. Rounds won before: ${before}.`,
      );
      await expect(code(player)).toHaveText(await code(Ann).textContent());
      results.push(await winIn(player, 10 + place, name));
    }
    chat = [...chat, ...results];
  }
  await pasteChat(Di, chat);
  await expect(Di.notice).toContainText("several boards");
  expect((await Di.copy("Copy result")).split("\n").slice(0, -1)).toEqual([
    "Minesweeper, Beginner: 4 racers so far.",
    "🥇 Ann: 10.00 s",
    "🥈 Bo: 11.00 s",
    "🥉 Cy: 12.00 s",
    "4. Di (me): 13.00 s",
    "Round 3. Rounds won before: Ann 1, Bo 1.",
    "Race my ghost:",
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
    [west, "2026-12-25"],
    [east, "2026-12-26"],
  ]) {
    await player.page.clock.setFixedTime(NOW);
    await player.load();
    await player.press("Daily");
    await expect(player.announcer).toContainText(`Daily ${date}`);
  }
  await expect(west.page.locator(".daily")).toContainText("7 h 30 min");
  await east.press("Daily 2026-12-25, not played");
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
