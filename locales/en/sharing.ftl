### Links, copied results and races.

## The copied text

share-won = Minesweeper, { $board }: won in { $time }.
share-lost = Minesweeper, { $board }: lost at { $progress } after { $time }.
share-under-way = Minesweeper, { $board }: under way, at { $progress }.
share-group = { $racers ->
    [one] Minesweeper, { $board }: 1 racer so far.
   *[other] Minesweeper, { $board }: { $racers } racers so far.
}
share-place = { $place }.
share-row = { $place } { $name }: { $score }
share-own-row = { $place } { $name } (me): { $score }
share-race-my-ghost = Race my ghost:
marked = { $text } ({ $marks })
mark-paused = paused
mark-hinted = had hints
mark-brought-back = brought back
mark-mines-known = mines known
mark-played-on = played on
mark-next-move-key = next-move key

## Copying

link-copied = Link copied.
result-copied = Result copied.
clipboard-refused = The clipboard is not available: copy the selected text.
gives-other-mines = Until a cell is open, the link gives other mines.
gives-board = The link gives exactly this board.
gives-standings = The link gives exactly this board, with the standings.
gives-board-and-ghost = Friends get exactly this board, the standings, and a replay of you to race.
gives-board-without-ghost = The link gives exactly this board, with the standings. The ghost was left out: it is too long for a link.
link-is-local = It works only on this computer.

## A link that gives no board

link-too-long = That link is damaged: it is too long, over 64 kB.
chat-too-long = That text is too long, over 1 MB. Paste only the end of the chat.
link-not-a-board = That link is damaged: it does not start with a board’s code.
link-cut-short = That link is damaged: it is cut short.
link-wrong-character = That link is damaged: a character in it is wrong or missing.
link-check = That link is damaged: its check characters do not match, so a character was changed.
link-extra-characters = That link is damaged: extra characters are stuck to its end.
link-first-cell = That link is damaged: its first cell is off the board.
link-mines = That link is damaged: its mines do not fit its mine count or its first cell.
link-mine-count = That link is damaged: its mine count is impossible, as this size takes 1 to { $most }.
link-size = That link is damaged: its size is impossible, as sides run from 5 to 50.
link-newer = That link is from a newer release (format { $version }), or else damaged. Reload between games to update.

## A link that gives its board, but not all of its race

table-cut-short = The standings were lost, as the link is damaged: it is cut short.
table-changed = The standings were lost, as the link is damaged: a character in it was changed.
table-impossible = The standings were lost, as the link is damaged: a result in it is impossible.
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
racer-unnamed = Racer { $number }
racer-is-player = { $name } (you)
rival-unnamed = the ghost
your-name = Your name
your-name-placeholder = Optional
share = Share
standings = Standings
standings-heading = Standings.
standings-place = Place
standings-racer = Racer
standings-result = Race time
standings-row = { $place }, { $name }, { $score }.
score-lost = lost at { $progress }
series-round = Round { $round }.
series-score = Round { $round }. Rounds won before: { $tally }.
series-wins = { $name } { $rounds }
took-last-board = That text has links to several boards, and this is the last.
results-joined = The results have joined the standings.
already-played = Played this already? Give your name, then paste the chat under More to see your place.
challenge-first = Play this board, then send your result. Everyone who presses Rematch gets the same one.
race-only-result = Yours is the only result so far. Send it to the others.
race-unplaced = Your result is not among the best 20.
race-ahead = { $margin } ahead of { $rival }
race-behind = { $margin } behind { $rival }
race-level = Level with { $rival }
race-rank = Place { $place } of { $racers }
race-time-differs = The time to beat is { $time }, as a race starts at the second move.
race-place = { $place ->
    [1] You are first of { $racers }.
    [2] You are second of { $racers }.
    [3] You are third of { $racers }.
   *[other] You are in place { $place } of { $racers }.
}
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
duel-won = You beat { $rival } by { $margin }: { $better } against { $worse }.
duel-lost = { $rival } beat you by { $margin }: { $better } against { $worse }.
duel-lost-to-ghost = The ghost beat you by { $margin }: { $better } against { $worse }.
duel-tied = You tied with { $rival }: { $better } against { $worse }.
race-chart = Safe cells open
race-chart-description = Progress of both players.
race-chart-moment = At { $time }: you { $player }, ghost { $ghost }.

## The daily

daily-done = Today’s is done
daily-week = The last seven days
daily-streak = { $days ->
    [0] No streak yet
    [one] 1 day running
   *[other] { $days } days running
}
daily-next = The next one comes in { $hours } h { $minutes } min.
daily-unplayed = { $board }, not played
daily-won = { $board }, won
daily-lost = { $board }, lost
