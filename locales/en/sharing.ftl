### Links, copied results and races.

## The copied text

share-won = Minesweeper, { $board }: won in { $time }.
share-lost = Minesweeper, { $board }: lost at { $progress } after { $time }.
share-under-way = Minesweeper, { $board }: under way, at { $progress }.
share-both-times = { $time }, race time { $race }
share-race-my-ghost = Race my ghost:
marked = { $text } ({ $marks })
mark-paused = paused
mark-hinted = had hints
mark-brought-back = brought back
mark-mines-known = mines known

## Copying

link-copied = Link copied.
result-copied = Result copied.
clipboard-refused = The clipboard is not available: copy the selected text.
gives-other-mines = Until a cell is open, the link gives other mines.
gives-board = The link gives exactly this board.
gives-board-and-ghost = The link gives exactly this board, and your ghost to race.
gives-board-without-ghost = The link gives exactly this board. The ghost was left out: it is too long for a link.
link-is-local = It works only on this computer.

## A link that gives no board

link-too-long = That link is damaged: it is too long, over 64 kB.
link-not-a-board = That link is damaged: it does not start with a board’s code.
link-cut-short = That link is damaged: it is cut short.
link-wrong-character = That link is damaged: a character in it is wrong or missing.
link-check = That link is damaged: its check characters do not match, so a character was changed.
link-extra-characters = That link is damaged: extra characters are stuck to its end.
link-first-cell = That link is damaged: its first cell is off the board.
link-mine-count = That link is damaged: its mine count is impossible, as this size takes 1 to { $most }.
link-size = That link is damaged: its size is impossible, as sides run from 5 to 50.
link-newer = That link is from a newer release (format { $version }), or else damaged. Reload between games to update.

## A link that gives its board, and no ghost

ghost-lost = The ghost was lost, as the link’s replay is damaged.
ghost-cut-short = It is cut short.
ghost-changed = A character in it was changed.
ghost-too-many-presses = It has too many presses, over 20,000.
ghost-off-board = It has an impossible move, off the board.
ghost-time = It has an impossible time.
ghost-first-cell = It has an impossible move, at another first cell.
ghost-after-the-end = It has an impossible move, after the end of the game.
ghost-no-result = Its moves neither win nor lose.
ghost-answered = The result that it answers is impossible.

## A race

race = Race
racer-player = You
racer-ghost = Ghost
rematch = Rematch
watch-ghost = Watch ghost
ghost-shows-mines = The ghost’s replay shows the mines.
spoiler-title = Watch the ghost first?
spoiler-warning = Its replay shows the mines. You can still race, and your result will say that you knew them.
spoiler-answer = Watch anyway
challenge-time = Beat { $time } on { $board }.
challenge-progress = Get past { $progress } on { $board }.
lead-player = You are ahead.
lead-neither = Neck and neck.
lead-ghost = The ghost is ahead.
race-progress = You { $player }, ghost { $ghost }.
ghost-finished = The ghost has finished, with { $result }.
race-win = a win in { $time }
race-loss = a loss at { $progress }
player-beat-ghost = You beat the ghost by { $margin }: { $better } against { $worse }.
ghost-beat-player = The ghost beat you by { $margin }: { $better } against { $worse }.
player-tied-ghost = You tied with the ghost: { $better } against { $worse }.
reply-beat-challenge = The reply beat the challenge by { $margin }: { $better } against { $worse }.
challenge-beat-reply = The challenge beat the reply by { $margin }: { $better } against { $worse }.
reply-tied-challenge = The reply tied with the challenge: { $better } against { $worse }.
race-chart = Safe cells open
race-chart-description = Progress of both players.
race-chart-moment = At { $time }: you { $player }, ghost { $ghost }.
