import { expect, test } from "./game.js";
import { runMonkey } from "./monkey/run.js";

test("the page agrees with the core through 400 mixed actions", async ({ game }) => {
  test.slow();
  expect(Object.keys(await runMonkey(game, 1, 400))).toEqual(
    expect.arrayContaining(["ready", "playing", "lost"]),
  );
});
