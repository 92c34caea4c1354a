// People in a chat, each on a phone that opens every link in a new tab.

import { areReachable, expect } from "./game.js";

export const [win, lose] = [(tab) => tab.winQuickly(), (tab) => tab.lose()];
/** The same for a no-guess board. */
export const [clear, blunder] = [(tab) => tab.winNoGuess(), (tab) => tab.blunder()];

/** Opens the message's link, and gives the new tab. */
export const tap = (phone, message) => phone.newTab(message.split("\n").at(-1));

/** Plays under this name, and gives the message for the chat. */
export async function post(tab, name, play) {
  await play(tab);
  if (await tab.button("Result").isVisible()) await tab.press("Result");
  await tab.page.getByLabel("Your name").fill(name);
  return tab.copy("Copy result");
}

/** Each name and its total in the table Match or This week. */
export async function totals(game, name) {
  if (await game.button(name).isVisible()) await game.button(name).tap();
  const rows = game.page.getByRole("table", { name }).locator("tbody tr");
  await expect.poll(() => rows.first().evaluateAll(areReachable)).toBe(true);
  return rows.evaluateAll((rows) =>
    rows.map((row) => `${row.cells[1].textContent} ${row.lastElementChild.textContent}`),
  );
}
