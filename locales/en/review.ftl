### The result of a game, and its replay.

result-bbbv = 3BV
result-rate = 3BV/s
result-presses = { $presses ->
    [one] press
   *[other] presses
}
result-efficiency = efficiency
more-statistics = More statistics
see-board = See board
remember-gives = Keeps your name, streak and history, and works offline.
remember-decline = No thanks
install = Install
install-on-ios = To install it, tap your browser’s Share, then Add to Home Screen.
statistic-bbbv = { $solved } of { $bbbv }
statistic-bbbv-meaning = Solved, of the fewest clicks that clear this board. 3BV/s is how many you solved a second.
statistic-presses-name = Presses
statistic-presses = { $presses }: { $left } left, { $right } right, { $chords } chord, { $wasted } wasted
statistic-presses-meaning = Left opens and right flags. A wasted press is any of these that changed nothing.
statistic-efficiency-name = Efficiency
statistic-efficiency-meaning = 3BV solved for each press. A first cell that was opened for you counts as one. Also called IOE.
statistic-estimate-name = Estimated time
statistic-estimate-meaning = How long the whole board would have taken at this pace.

## Controls

replay = Replay
step = Step
step-of = { $step } of { $steps }
step-back = Step back
step-forward = Step forward
play = Play
pause-replay = Pause replay
leave-review = Leave review
area-reading = From column { $column }.
neighbours = { $hidden ->
    [0] { $flags } flagged, 0 hidden.
    [8] 0 flagged, 8 hidden: all round.
   *[other] { $flags } flagged, { $hidden } hidden: { $directions }.
}
neighbours-others = { $cells }.
row-reading = Row { $row }: { $runs }.
run = { $length ->
    [1] { $start } { $face }
   *[other] { $start } to { $end } { $face }
}
run-of-numbers = { $length ->
    [1] { $start } is { $face }
   *[other] { $start } to { $end } are { $face }
}
status-won = Won.
status-lost = Lost.
status-place = Row { $row }, column { $column }.
status-counts = { $mines ->
    [one] 1 mine left
   *[other] { $mines } mines left
}, { cells } to go.
status-too-many-flags = { $flags ->
    [one] 1 flag too many
   *[other] { $flags } flags too many
}, { cells } to go.
status-time = { $seconds ->
    [one] 1 second.
   *[other] { $seconds } seconds.
}
declined-reviewing = This is a replay. Leave review to play.
declined-hint = A hint needs a game in play.
declined-explain = There is no hint whose mines to explain.
declined-odds = Probabilities come with a hint that names a guess, and in Review.
next-guess = Next guess
next-hesitation = Next hesitation
probabilities = Probabilities
save-replay = Save replay
speed = Speed
speed-half = ½×
speed-real = 1×
speed-double = 2×
speed-quadruple = 4×
speed-by-ear = By ear

## What is said

review-own = { $steps ->
    [one] Replay of your game, with 1 step.
   *[other] Replay of your game, with { $steps } steps.
}
    .shown = Your game.
review-ghost = { $steps ->
    [one] Replay of the ghost’s game, with 1 step.
   *[other] Replay of the ghost’s game, with { $steps } steps.
}
    .shown = The ghost’s game.
review-past = { $steps ->
    [one] Replay of your game of { $time }, with 1 step.
   *[other] Replay of your game of { $time }, with { $steps } steps.
}
    .shown = Your game of { $time }.
review-start = The start, before the first step.
review-step = Step { $step } of { $steps }: { $place }.
    .shown = Step { $step } of { $steps }.
review-chord = Step { $step } of { $steps }: chord at { $place }.
    .shown = Step { $step } of { $steps }, a chord.
review-step-won = That won the game.
review-step-lost = That opened a mine and lost the game.
review-playing = Playing.
review-paused = Replay paused.
review-judging = Looking for the risky moves…
review-guesses = { $count ->
    [0] No move was a guess.
    [one] 1 risky move, marked on the timeline.
   *[other] { $count } risky moves, marked on the timeline.
}
review-hesitations = { $count ->
    [one] 1 long hesitation is marked.
   *[other] { $count } long hesitations are marked.
}
review-saved = The download of { $file } was started.
review-left = Back in your game.
