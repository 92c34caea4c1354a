### Copied results and races.

## The copied text

share-won = Minesweeper, { $board }: won in { $time }.
share-lost = Minesweeper, { $board }: lost at { $progress } after { $time }.
share-under-way = Minesweeper, { $board }: under way, at { $progress }.
share-group = { $racers ->
    [one] Minesweeper, { $board }: 1 racer so far.
   *[other] Minesweeper, { $board }: { $racers } racers so far.
}
share-row = { $place } { $name }: { $score }
share-own-row = { $place } { $name } (me): { $score }
share-invitation-won = Can you beat me? Here is the same board:
share-invitation-lost = Can you clear it? Here is the same board:
share-invitation = Your turn:
marked = { $text } ({ $marks })
mark-paused = paused
mark-hinted = had hints
mark-strict = Strict
mark-by-logic = by logic alone
mark-brought-back = resumed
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
gives-part-of-standings = The link gives exactly this board, with part of the table. The rest was left out: it is too long for a message.
link-is-local = It works only on this computer.

## A link that gives its board, but not all of its race

table-cut-short = The standings were lost, as the link is damaged: it is cut short.
table-changed = The standings were lost, as the link is damaged: a character in it was changed.
table-impossible = The standings were lost, as the link is damaged: a result in it is impossible.
chat-links-cut = { $links ->
    [one] 1 link in that text is damaged: it is cut short, so results may be missing.
   *[other] { $links } links in that text are damaged: they are cut short, so results may be missing.
}
chat-links-changed = { $links ->
    [one] 1 link in that text is damaged: a character in it was changed, so results may be missing.
   *[other] { $links } links in that text are damaged: characters in them were changed, so results may be missing.
}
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
racer-is-player = { $name } (you)
your-name = Your name
your-name-placeholder = Optional
standings = Standings
standings-heading = Standings.
standings-place = Place
standings-racer = Racer
standings-result = Race time
standings-row = { $place }, { $name }, { $score }.
standings-repeat = second result
score-lost = lost at { $progress }
series-wins = { $name } { $rounds }
series-note = Rounds won in the earlier series: { $tally }.
this-board = This board
match = Match
this-week = This week
totals-round = Round { $round }
totals-sum = Total
totals-partial = A link was too long for a message, so some results may be missing.
table-full = The table is full, and keeps the best 20.
table-left-out = Left out: { $names }.
week-rule = Each day gives a point for clearing the board, and one for each racer placed lower.
match-rule = A round counts once two people have played it, and its leader wins it.
match-round = Round { $round } of { $rounds }.
match-leader = Leading the match: { $names }, with { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }.
match-leader-so-far = Leading so far: { $names }, with { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
    }.
match-waits = { $count ->
    [1] Round { $rounds } waits for { $names }.
   *[other] Rounds { $rounds } wait for { $names }.
    }
week-leader = Leading the week: { $names }, with { $points ->
        [one] 1 point
       *[other] { $points } points
    }.
match-note = The last match went to { $names }.
week-note = Last week went to { $names }.
also-played = Also played: { $names }.
more-names = { $count } more
race-earlier-counts = Your earlier result is the one that counts.
race-known-last = A result with the mines known is placed last.
name-taken = { $name } already has a result here. If that was you, it counts and this one does not. If not, take another name.
name-claim = That was me
name-title = Which name is yours?
name-otherwise = Otherwise your result is sent as { $name }.
names-in-group = The group’s names
results-joined = The standings have changed.
add-table = Add { $names }
played-choose = Tap your name to see how you did.
played-paste = Not there? Paste the message that you sent.
own-message = Your message
sends-others = Also sends the results of { $names }.
link-sends-others = Copy link also sends the results of { $names }.
send-only-mine = Send only mine
sends-only-own = Only your results are sent.
send-everyone = Include the others
no-own-result = That text has no result of this race. Paste the whole message that you sent, with its link.
challenge-first = Play this board, then send your result.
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
ghost-shows-mines = Your friend’s replay shows the mines.
spoiler-title = Watch the ghost first?
spoiler-warning = Its replay shows the mines. You can still race, and your result will say that you knew them.
spoiler-answer = Watch anyway
challenge-time = Beat { $time }, set by { $name } on { $board }.
challenge-progress = Get past { $progress }, reached by { $name } on { $board }.
lead-player = You are ahead of { $name }.
lead-neither = Neck and neck with { $name }.
lead-ghost = { $name } is ahead.
race-progress = You { $player }, { $name } { $ghost }.
ghost-finished = { $name } has finished, with { $result }.
race-win = a win in { $time }
race-loss = a loss at { $progress }
duel-won = You beat { $rival } by { $margin }: { $better } against { $worse }.
duel-lost = { $rival } beat you by { $margin }: { $better } against { $worse }.
duel-tied = You tied with { $rival }: { $better } against { $worse }.
race-chart = Safe cells open
race-chart-description = Progress of both players.
race-chart-moment = At { $time }: you { $player }, { $name } { $ghost }.

## The daily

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
