import { BEGINNER, expect } from "./game.js";

/** Takes the page through each of its states, and calls `look` in each. */
export async function tour(game, look) {
  const inDialog = async (state, isSecond) => {
    await game.dialog.waitFor();
    await expect(game.dialog.locator(":focus"), state).toHaveAccessibleName(/\S/);
    await look(state);
    if (isSecond) {
      await game.keys("Escape");
      await game.button("Close").waitFor();
    }
    await game.keys("Escape");
    await game.dialog.waitFor({ state: "hidden" });
  };
  await game.load(BEGINNER);
  await game.cell(3, 1).click();
  await game.cell(1, 0).click({ button: "right" });
  await look("in play");
  await game.wholeHint();
  await look("hint");
  await game.press("Pause");
  await look("paused");
  await game.press("Resume");
  await game.press("More");
  await inDialog("more");
  await game.keys("?");
  await inDialog("keys");
  await game.custom(4, 9, 10);
  await inDialog("custom");
  await game.press("Settings");
  await game.switch("Ask before opening").click();
  await game.page.getByText("Change a key").click();
  await game.page.getByLabel("Move up").press("f");
  await inDialog("settings");
  await game.cell(0, 0).click();
  await inDialog("asking");
  await game.toggleSetting("Ask before opening");
  await game.lose();
  await game.page
    .locator(".result")
    .getByText(/guess|worked out/)
    .waitFor();
  await look("lost");
  await game.press("Learn");
  await inDialog("lessons");
  await game.press("Learn", "1-2-1");
  await game.grid.locator("[data-badge=safe]").first().waitFor();
  await game.dialog.waitFor({ state: "hidden" });
  await look("lesson");
  await game.press("Leave lesson");
  await game.press("Clear");
  await game.winQuickly();
  await look("won");
  if (await game.button("Result").isVisible()) await game.press("Result");
  await game.page.getByText("More statistics").click();
  await look("statistics");
  await game.press("Review", "Next guess", "Probabilities");
  await game.grid.locator("small").first().waitFor();
  await look("review");
  await game.press("Leave review");
  await game.load(BEGINNER);
  await game.winQuickly();
  await game.load(await game.resultLink());
  await game.cell(3, 1).click();
  await look("racing");
  await game.press("Review");
  await inDialog("spoiler");
  await game.lose();
  await look("verdict");
  await game.press("Match");
  await look("match");
  if (await game.button("See board").isVisible()) await game.press("See board");
  await game.toggle("No guessing");
  await game.page.locator("header .level").click();
  await inDialog("grades");
  await game.toggle("No guessing");
  await game.press("Daily");
  await game.blunder();
  await look("daily");
  await game.press("Beginner");
  await game.winAfresh();
  await look("best time");
  await game.winAfresh();
  await game.remember();
  await game.press("History");
  await inDialog("history");
  await game.press("History", "Games");
  await inDialog("history's games");
  await game.press("History", "Details");
  await inDialog("history's details");
  await game.press("History", "Details", "Reset this level");
  await inDialog("resetting", true);
  await game.press("Settings");
  await game.switch("Remember on this device").click();
  await inDialog("forgetting", true);
}
