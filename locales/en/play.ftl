### The game as it is played. A message's `.shown` form, where it has one, is for the eye.

## Names

face-hidden = hidden
face-flag = flagged
face-clear = clear
face-mine = mine
face-exploded = exploded mine
face-wrong-flag = wrong flag
badge-clue = hint: look here
badge-safe = hint: safe
badge-mine = hint: mine
badge-guess = hint: best guess
badge-shared = hint: shared
badge-if-mine = supposed a mine
badge-if-safe = supposed safe
badge-wrong-flag = hint: wrong flag
cell-question = question mark
cell-chance = { $percent }% mine
cell-chance-estimated = estimated { $percent }% mine
cell-estimate = ~{ $percent }
place = row { $row }, column { $column }
up-left = up-left
up = up
up-right = up-right
left = left
right = right
down-left = down-left
down = down
down-right = down-right
between-sentences = { " " }
stop-between-sentences = { ". " }
list = { $list }, { $item }
list-and = { $list } and { $item }
list-of-places = { $list } and { $item }
decimal = { $whole }.{ $fraction }
seconds = { $seconds } s
percent = { $percent }%
cells = { $cells ->
    [one] 1 cell
   *[other] { $cells } cells
}
beginner = Beginner
intermediate = Intermediate
expert = Expert
custom-board = Custom { $width }×{ $height } with { $mines ->
    [one] 1 mine
   *[other] { $mines } mines
}
no-guess-board = no-guess { $level }
graded-board = { $grade } { $level }
grade-any = Any
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
grade-fiendish = Fiendish
daily-board = Daily, { $day } { $month } { $year }
daily-in-short = Daily, { $day } { $month }
months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec

## Answers to a press

opened-one = { $mines ->
    [0] No mines around
    [one] 1 mine around
   *[other] { $mines } mines around
}
opened-around = Opened: { $cells }
neighbour-is = { $direction } is { $face }
opened-many = { $count ->
    [one] Opened 1 cell, { $left } to go
   *[other] Opened { $count } cells, { $left } to go
}
flagged = { $mines ->
    [one] Flagged, 1 mine left
   *[other] Flagged, { $mines } mines left
}
flagged-too-many = { $flags ->
    [one] Flagged, 1 flag too many
   *[other] Flagged, { $flags } flags too many
}
unflagged = { $mines ->
    [one] Flag removed, 1 mine left
   *[other] Flag removed, { $mines } mines left
}
unflagged-too-many = { $flags ->
    [one] Flag removed, 1 flag too many
   *[other] Flag removed, { $flags } flags too many
}
flagged-around = Flagged { $directions }
mines-to-go = { $mines ->
    [one] 1 mine left
   *[other] { $mines } mines left
}
flags-too-many = { $flags ->
    [one] 1 flag too many
   *[other] { $flags } flags too many
}
questioned = Question mark
unquestioned = Question mark removed
no-flags-complete = Its flags are complete, so a chord opens the rest
no-flags-nothing-hidden = Nothing is hidden round it
no-flags-too-many = It has too many flags
no-flags-undecided = { $mines ->
    [one] Not certain: 1 more mine among { $hidden } hidden cells
   *[other] Not certain: { $mines } more mines among { $hidden } hidden cells
}
refused-flagged = Flagged; take the flag off first
refused-open = Already open
refused-flag-count = { $needs ->
    [one] Needs 1 flag, has { $has }
   *[other] Needs { $needs } flags, has { $has }
}
refused-nothing-to-open = Nothing left to open here
refused-over = The game is over. { KEY("F2") } starts a new game
    .shown = The game is over.
declined-dealing = The board is still being made
declined-waiting = The board has not loaded yet.
back-would-leave = Go Back once more to leave the game.
declined-paused = Paused.
declined-hold-to-chord = Hold to chord
declined-tap-to-chord = Tap to chord
declined-pause = Nothing to pause: the clock is not running.
declined-no-hidden-cell = No hidden cell is left.
declined-no-code = Type or paste a code or a link first.
declined-already-on-board = That game is on the board already.
paused = Paused. A paused game sets no best time.
resumed = Resumed.
best-time-forfeited = This game now sets no best time.
    .shown = No best time now.

## The end of a game

won = You won in { $time }!
won-best = That is your best time on { $board }.
    .shown = Your best time!
uncounted-cleared = It does not count for a best time: you had seen this board.
    .shown = No best time: you had seen this board.
uncounted-sample = It does not count for a best time: this is the sample.
    .shown = No best time: this is the sample.
uncounted-daily = It does not count for a best time: this is the daily board.
    .shown = No best time: this is the daily board.
uncounted-shared = It does not count for a best time: this is a shared board.
    .shown = No best time: this is a shared board.
uncounted-paused = It does not count for a best time: the game was paused.
    .shown = No best time: the game was paused.
uncounted-hinted = It does not count for a best time: the game had a hint.
    .shown = No best time: the game had a hint.
uncounted-strict = It does not count for a best time: the game was Strict.
    .shown = No best time: the game was Strict.
by-logic = Won by logic alone.
guided = You cannot lose this one. A letter marks the number to look at, and corners count as touching.
guided-kept = Your other game waits under Last game.
uncounted-brought-back = It does not count for a best time: the game was resumed.
    .shown = No best time: the game was resumed.
uncounted-mines-known = It does not count for a best time: the mines were known.
    .shown = No best time: the mines were known.
uncounted-played-on = It does not count for a best time: you played on after a loss.
    .shown = You played on after a loss, which stands.
uncounted-custom = It does not count for a best time: this is a custom board, whose times are in History.
    .shown = A custom board’s times are in History.
uncounted-first-cell = It does not count for a best time: the first cell alone won it.
    .shown = No best time: the first cell alone won it.
lost = { $count ->
    [one] You lost: mine at { $places }.
   *[other] You lost: mines at { $places }.
}
lost-wrong-flags = { $count ->
    [one] Wrong flag at { $places }.
   *[other] Wrong flags at { $places }.
}

## Moving about and reading the board

edge-top = Top edge
edge-bottom = Bottom edge
edge-left = Left edge
edge-right = Right edge
edge-first-cell = Top left corner
edge-last-cell = Bottom right corner
edge-only-number = This is the only one left.
move-chord = Chord to open { $count }
move-flag = { $count ->
    [one] Flag 1 mine
   *[other] Flag { $count } mines
}
no-move = No number has a move of its own. { KEY("N") } goes round the numbers, and { KEY("H") } gives a hint.
    .shown = No number has a move of its own.

## Brief speech

brief-opened = Opened { $count }
brief-flagged = Flagged
brief-unflagged = Removed
brief-move-chord = Chord
brief-move-flag = Flag
brief-no-move = No move. { KEY("N") } or { KEY("H") }
    .shown = No move.

## A new board

welcome = Open any cell: the first is safe. A number counts the mines around it.
new-game-dealt = New game: { $board }.
board-cleared = Cleared: { $board } again, with the same mines.
sample-dealt = Sample game: { $board }.
daily-dealt = { $board }: no-guess Intermediate.
shared-board-dealt = Shared board: { $board }.
race-dealt = A race on { $board }: play it, then send your result.
board-size = { $width } by { $height } with { $mines } mines.
opening = { $opened ->
    [one] 1 cell open from { $place }; { $left } to go.
   *[other] { $opened } cells open from { $place }; { $left } to go.
}
last-game-back = Last game: { $board }.
game-back = Your game is back: { $board }.
game-imported = Imported game: { $board }.
played-on = The last press is taken back, with { cells } to go. The loss stands, and there is no best time.
    .shown = The last press is taken back. The loss stands, and there is no best time.
back-unopened = No cell is open yet.
back-under-way = { cells } to go. The clock goes on from your next move.
back-won = Won in { $time }.
back-lost = Lost after { $time }.
last-game-dropped = Last game now holds the game you just left; the one before it is gone from there.
    .shown = The older Last game is gone.
game-taken-over = Your game has gone on in another tab or on another device, so it has stopped here. History has it.
no-board = No board that needs no guess was found: there are too many mines for the size. A button after the board offers an ordinary one.
    .shown = No board that needs no guess was found: there are too many mines for the size.
no-graded-board = The search found no board of this size with the grade { $grade }.
board-ready = { $board } is ready. A button after the board goes to it.
    .shown = { $board } is ready.

## The solver

busy-dealing = Making a board that needs no guess…
busy-hint = Looking for a hint…
busy-ruling = Checking that move…
busy-odds = Working out the chances…
solver-failed = The solver failed to load, and your game is as it was. Check the connection. A button after the board tries again.
    .shown = The solver failed to load, and your game is as it was. Check the connection.
solver-failed-to-judge = The solver failed to load, so it cannot say which moves were guesses.

## The result

result-won = You won
result = Result
result-best-is = Your best is { $time }.
praise-first-win = Your first { $level } win!
praise-first-win-of-visit = Your first { $level } win this visit!
praise-new-best = New best, by { $margin }!
praise-in-a-row = { $wins } wins in a row!
praise-cleared = Every mine found!
result-lost = You hit a mine
result-unit = s
review = Review
undo = Undo
play-again = Play again
replay-damaged = That saved game is damaged: its moves do not fit its board.

## Lessons and Strict

solver-failed-to-rule = The solver failed to load, so Strict opened nothing. Check the connection, or turn Strict off.
learn = Learn
busy-lesson = Preparing the lesson…
solver-failed-to-teach = The solver failed to load, and the lesson needs it. Check the connection, then try again.
