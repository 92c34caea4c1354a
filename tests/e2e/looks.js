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

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** Classic is a setting, which the page keeps in an attribute. */
async function wear(page, look) {
  await page.emulateMedia({ contrast: null, forcedColors: null, ...(LOOKS[look] ?? LOOKS.light) });
  await page.evaluate(
    (theme) => {
      window.ownTheme ??= document.documentElement.dataset.theme ?? "";
      document.documentElement.dataset.theme = theme ?? window.ownTheme;
    },
    look === "Classic" ? "classic" : undefined,
  );
}

/** Checks one look against every rule. The `recoloured` ones have the same markup, and get the rules about colour. */
export function testAgainstWcag(look, recoloured) {
  test(`no state breaks WCAG 2.2 AA in these looks: ${[look, ...recoloured].join(", ")}`, async ({
    game,
    page,
  }) => {
    test.slow();
    await page.emulateMedia(LOOKS[look]);
    await tour(game, async (state) => {
      const expectNone = ({ violations }, look) =>
        expect
          .soft(
            violations.flatMap(({ id, nodes }) =>
              nodes.slice(0, 3).map((node) => `${id}: ${node.html} ${node.failureSummary}`),
            ),
            `${state}, ${look}`,
          )
          .toEqual([]);
      // The help is the same in every state.
      const exclude = state === "in play" ? [] : ["#help"];
      const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).withTags(WCAG);
      for (const part of exclude) axe.exclude(part);
      expectNone(await axe.setLegacyMode().analyze(), look);
      for (const other of recoloured) {
        await wear(page, other);
        // The builder has left axe in the page, and sending it again would take longer than the check.
        const check = async ([exclude, runOnly]) => {
          const { violations } = await window.axe.run({ exclude }, { runOnly, resultTypes: ["violations"] });
          return { violations };
        };
        expectNone(await page.evaluate(check, [exclude, COLOUR_RULES]), other);
      }
      await wear(page, look);
    });
  });
}
