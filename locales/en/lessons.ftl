### Learn: the lessons, the patterns' names, and puzzles from the player's own games.

learn-pauses-game = A lesson pauses your game, which then sets no best time.
learn-done = done
lesson = Lesson
lesson-basics = The basics
lesson-basics-about = All the rules, in a minute
lesson-mistakes = My mistakes
lesson-mistakes-about = Try again where you lost
lesson-replay-step = Your position
lesson-patterns = Patterns
lesson-started = Lesson: { $title }.
lesson-left-for-review = Back in the replay.
lesson-example = Example
mark-safe = the safe cell
mark-mine = the marked mine
mark-guess = the marked guess
mark-wrong-flag = that is crossed out
mark-shared = shared
mark-if-mine = supposed mine
mark-if-safe = supposed safe cell
offer-first-step = Show why
offer-next-step = Next step
offer-previous-step = Previous step
pattern-corner = Corners
pattern-one-one = 1-1
pattern-one-two = 1-2
pattern-one-two-one = 1-2-1
pattern-one-two-two-one = 1-2-2-1
pattern-reduction = Reducing a number
pattern-mine-count = Counting the mines
pattern-suppose = Supposing
pattern-guess = Choosing a guess
pattern-lesson = Lesson: { $pattern }
text-to-copy = Text to copy
lesson-solved = { $solved } of { $of }
lesson-solved-more = { $solved } solved
lesson-next = Next
lesson-try-again = Try again
lesson-more = More practice
lesson-next-lesson = Next lesson
lesson-first-game = Play a guided game
leave-lesson = Leave lesson
try-position = Try this position
try-position-before = Before this move
try-position-shown = As it is on show

## The patterns, by the names that players use


idea-corner = A 1 at a corner touches just one hidden cell, which must be its mine.
idea-one-one = Where one 1 touches all the hidden cells of another, they share a mine, and its other cells are safe.
idea-one-two = A 2 beside a 1 can share only one mine with it, so the 2’s last cell is a mine.
idea-one-two-one = In 1-2-1 along a wall, the mines are next to the 1s, and the cell next to the 2 is safe.
idea-one-two-two-one = In 1-2-2-1 along a wall, the mines are next to the 2s, and the cells next to the 1s are safe.
idea-reduction = Take a number’s flags from it: a 3 with two flags acts as a 1. Then look for 1-1 or 1-2.
idea-mine-count = Near the end, the counter is a clue. Where the numbers use up the mines that are left, the other cells are safe.
idea-suppose = When pairs tell nothing, suppose that a cell is a mine, and follow the numbers. If one of them breaks, the cell is safe.
idea-guess = Where nothing is certain, compare the risks. One mine among many cells is safer than one among two.

## The first lesson. $way is how the player presses.

basics-aim = Some of these cells hide a mine. Open all the others to win.
basics-open = { $way ->
    [touch] Tap { $cell } to open it.
    [tap-to-flag] Press and hold { $cell } to open it.
    [keys] Press { KEY("Enter") } to open { $cell }.
    [asking] Press { $cell }, and choose Open.
   *[mouse] Click { $cell } to open it.
}
basics-number = A number counts the mines in the eight cells around it. { $clue } touches only one hidden cell, so { $cell } is a mine.
basics-flag = { $way ->
    [touch] Press and hold it to put a flag on it.
    [tap-to-flag] Tap it to put a flag on it.
    [keys] Go there with the arrow keys, and press { KEY("F") } to put a flag on it.
    [asking] Press it, and choose Flag.
   *[mouse] Right-click it to put a flag on it.
}
basics-complete = { $clue } has its one mine flagged, so { $cell } is safe.
basics-chord = { $way ->
    [touch] Tap that number to open the rest around it. This is a chord.
    [tap-to-flag] Press and hold that number to open the rest around it. This is a chord.
    [keys] Go to that number, and press { KEY("Enter") } to open the rest around it. This is a chord.
    [asking] Press that number, and choose Chord to open the rest around it.
    [both-buttons] Click that number with both buttons to open the rest around it. This is a chord.
   *[mouse] Click that number to open the rest around it. This is a chord.
}
basics-finish = One safe cell is left. Find another 1 that touches your flag, and open the hidden cell beside it. { KEY("M") } goes to that 1.
    .shown = One safe cell is left. Find another 1 that touches your flag, and open the hidden cell beside it.
basics-done = You won: every safe cell is open. Those are all the rules. A button after the board starts a game that needs no guess.
    .shown = You won: every safe cell is open. Those are all the rules.
basics-not-that = Not quite.

## Practice

lesson-now-flag = { $way ->
    [touch] Now press and hold a marked mine to flag it.
    [tap-to-flag] Now tap a marked mine to flag it.
    [keys] Now press { KEY("F") } on a marked mine to flag it.
    [asking] Now press a marked mine, and choose Flag.
   *[mouse] Now right-click a marked mine to flag it.
}
lesson-now-open = Now open a marked safe cell.
lesson-find-a-move = Open a cell that must be safe, or flag one that must be a mine. { KEY("N") } goes round the numbers, and { KEY("H") } shows the answer.
    .shown = Open a cell that must be safe, or flag one that must be a mine.
lesson-find-a-guess = No cell is certain to be safe. Open the one with the lowest risk.
lesson-right = Right.
lesson-not-counted = It does not count, as the answer was shown.
lesson-progress = { $solved } of { $of } solved.
lesson-complete = That completes the lesson.
lesson-disproved = The numbers prove the opposite.
lesson-unproved = The numbers do not prove that.
lesson-may-be-a-mine = The mines could lie as the board now shows, with one at { $place }.
    .shown = The mines could lie like this, with one there.
lesson-may-be-safe = The mines could lie as the board now shows, with none at { $place }.
    .shown = The mines could lie like this, with none there.
lesson-no-layout = There are too many possibilities to find one that shows it.
lesson-mines-near = { $count ->
    [one] Its mine nearby is at { $places }.
   *[other] Its mines nearby are at { $places }.
}
lesson-riskier = That cell has a risk of { $risk }, and the lowest is { $lowest }.
lesson-enter-goes-on = { KEY("Enter") } goes on.
lesson-enter-tries-again = { KEY("Enter") } tries again.
mistakes-found = { $games ->
    [one] 1 of your latest losses had a better move. Here it is, mirrored or turned.
   *[other] { $games } of your latest losses had a better move. Here they are, mirrored or turned.
}
mistakes-costliest = { $games ->
    [one] The pattern that cost you most is { $pattern }, with 1 game.
   *[other] The pattern that cost you most is { $pattern }, with { $games } games.
}

declined-no-mistakes = There is nothing to try again: none of your latest losses had a better move.
declined-no-losses = You have no lost game to learn from yet.
declined-losses-not-kept = The moves of your losses were not kept, so there is nothing to practise.
lesson-flag-is-beside = That is a mine, but the move that you missed is elsewhere.
declined-no-position = There is no position to try before the first cell is open.
declined-flag-is-proved = That flag is right, and is part of the puzzle.
declined-answered = This position is answered. The buttons after the board go on.
declined-lesson-over = That was the last position.
