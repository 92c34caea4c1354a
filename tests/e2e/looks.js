// The looks that a system can ask for, and the check of each against WCAG.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./game.js";
import { tour } from "./tour.js";

export const LOOKS = {
  light: { colorScheme: "light" },
  dark: { colorScheme: "dark" },
  "light high-contrast": { colorScheme: "light", contrast: "more" },
  "dark high-contrast": { colorScheme: "dark", contrast: "more" },
  "forced-colours": { forcedColors: "active" },
};

export function testAgainstWcag(look) {
  test(`the ${look} look has no WCAG 2.2 AA violation in any state`, async ({ game, page }) => {
    test.slow();
    await page.emulateMedia(LOOKS[look]);
    await tour(game, async (state) => {
      const axe = new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]);
      // The help is the same in every state.
      const { violations } = await (state === "in play" ? axe : axe.exclude("#help"))
        .setLegacyMode()
        .analyze();
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        state,
      ).toEqual([]);
    });
  });
}
