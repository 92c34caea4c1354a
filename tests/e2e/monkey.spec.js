import { expect, test } from "./game.js";
import { monkey } from "./monkey.js";

test("the page agrees with the core through 400 mixed actions", async ({ game }) => {
  test.slow();
  expect(Object.keys(await monkey(game, 1, 400))).toEqual(
    expect.arrayContaining(["ready", "playing", "lost"]),
  );
});
