// Works out which game is on the board after an action, and asks the referee how it should stand.

export async function followGame(monkey) {
  await monkey.look();
  monkey.play.given ??= monkey.seen.link.startsWith("f");
  if (monkey.mayReturn && monkey.seen.mode !== "paused") await followReturn(monkey);
  // A pause hides the faces that tell which game it is.
  monkey.mayReturn &&= monkey.seen.mode === "paused";
  monkey.plays.add(Object.assign(monkey.play, { link: monkey.seen.link }));
  monkey.core = await monkey.ruling(monkey.play);
}

/** Any earlier game on this board may come back, if it is whole. The native tests check which one. */
async function followReturn(monkey) {
  const earlier = [...monkey.plays].filter(({ link }) => link === monkey.seen.link);
  for (const play of [monkey.play, ...earlier]) {
    if (`${(await monkey.ruling(play)).faces}` !== `${monkey.seen.faces}`) continue;
    monkey.play = { ...play, moves: [...play.moves] };
    return;
  }
}
