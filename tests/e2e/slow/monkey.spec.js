import { expect, test } from "../game.js";
import { runMonkey } from "../monkey/run.js";

test("the page agrees with the core through 10,000 mixed actions", async ({ game }) => {
  test.setTimeout(3_600_000);
  const tally = await runMonkey(game, Number(process.env.MONKEY_SEED ?? 2), 10_000);
  expect(Object.keys(tally).sort()).toEqual(["lost", "playing", "ready", "won"]);
});
