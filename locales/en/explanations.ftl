### Hints, and the reasons for a loss. For the eye, a cell or a clue is the mark that it has on the board.

clue = { $number ->
    [0] the clear cell at { $cell }
   *[other] the { $number } at { $cell }
}
    .shown = { $cell }
risk-estimated = an estimated { $percent }%

## Where to look

hint-warning = A hint ends this game’s claim to a best time. Press { KEY("H") } again to have one.
hint-warning-by-touch = A hint ends this game’s claim to a best time. Ask again to have one.
no-layout-fits = No layout of the mines fits these numbers.
no-number-yet = No cell is open yet, so there is no number to look at.
good-start = The first cell is always safe, and { $cell } is a good start.
look-at = Look at { $clue }.
look-at-pair = Look at { $one } and { $other }.
look-around = Look at the numbers around { $clue }.
look-at-mine-count = { $mines ->
    [one] Look at the mine count: this board has 1 mine.
   *[other] Look at the mine count: this board has { $mines } mines.
}
look-for-guess = Look for a guess around { $clue }.
look-for-guess-inland = Look for a guess away from the numbers.

## Reasons

complete = { $mines ->
    [0] { $clue } touches no mine.
    [one] { $clue } already touches a mine.
   *[other] { $clue } already touches { $mines } mines.
}
no-room = { $mines ->
    [one] { $clue } has only 1 hidden neighbour.
   *[other] { $clue } has only { $mines } hidden neighbours.
}
no-room-left = { $mines ->
    [one] { $clue } has only 1 neighbour not proved safe.
   *[other] { $clue } has only { $mines } neighbours not proved safe.
}
shares = { $heavy } shares cells with { $light }: { $directions }.
shares-other-room = The first has other room only { $directions }.
    .shown = { $heavy }’s only other room is at { $mark }.
shares-at-least = At least { $mines } of the first one’s mines must be there, and that completes the second.
    .shown = At least { $mines } of { $heavy }’s mines must be in the { $mark } cells, and that completes { $light }.
shares-at-most = The second lets at most { $mines } of them hold a mine, so the first needs its others.
    .shown = { $light } lets at most { $mines } of the { $mark } cells hold a mine, so { $heavy } needs its others.
shares-none = The second has all its mines elsewhere, so the first needs its others.
    .shown = { $light } has all its mines outside the { $mark } cells, so { $heavy } needs its others.
proved-mines = { $mines ->
    [one] The numbers prove the 1 marked mine.
   *[other] The numbers prove the { $mines } marked mines.
}
    .shown = { $mines ->
        [one] { $mark } is a proved mine.
       *[other] Each { $mark } is a proved mine.
    }
all-mines-found = { $mines ->
    [one] The only mine is accounted for.
   *[other] All { $mines } mines are accounted for.
}
counted = Every layout that fits the numbers and the mine count agrees.
    .shown = All layouts that fit the numbers and the mine count agree.
supposed-mine = A mine at { $cell } leads to a dead end.
supposed-safe = Taking { $cell } as safe leads to a dead end.
suppose-mine = Suppose that { $cell } is a mine.
suppose-safe = Suppose that { $cell } is safe.
case-mine = First case: { $cell } is a mine.
case-safe = Second case: { $cell } is safe.
then-mines = Then { $clue } needs mines { $directions }.
    .shown = Then { $clue } needs a mine in each of its other cells: { $mark }.
then-safe = Then { $clue } is complete, with no mine { $directions }.
    .shown = Then { $clue } is complete, and its other cells are safe: { $mark }.
breaks-too-many = Now { $clue } touches too many mines.
breaks-too-few = Now { $clue } has no room for its mines.
count-left = Mines left, besides those marked: { $left }.
count-one = { $clue } still needs { $need }.
count-take = Take { $clue }.
count-sum = These share no undecided cell, and need { $need } between them.
    .shown = { $clues } share no undecided cell, and need { $need } in all.
count-too-many = That is more mines than the board has.
count-no-room = The rest do not fit in the other cells.
count-none-elsewhere = That leaves none for the other cells.
could-be-mine = It could be a mine: the numbers allow mines at { $places }.
    .shown = It could be a mine: the numbers allow one at each { $mark }.

## Conclusions

so-mine = So { $cell } is a mine.
so-mines = So it has mines { $directions }.
    .shown = So each { $mark } is a mine.
so-safe = So { $cell } is safe.
so-neighbour-safe = So its neighbour { $direction }, at { $cell }, is safe.
    .shown = So { $cell } is safe.
so-wrong-flag = So the flag at { $cell } is wrong.
    .shown = So the flag { $cell } is wrong.
no-safe-cell = No cell is certain to be safe.
no-safe-cell-found = There are too many layouts to count, and no safe cell was found.
best-guess = The best guess is { $cell }, with a risk of { $risk }.
guess-has-flag = It has a flag.
safer-cells-help-less = Safer cells would help less.

## What can follow

hint-way-to-move = Ask again for the move.
hint-way-to-mines = { KEY("E") } explains the mines.
hint-way-to-steps = { KEY("E") } gives the reason step by step.
reason-step = Step { $step } of { $steps }.
    .shown = { $step }/{ $steps }.
slipped = Slip { $slips }: nothing opened.
hint-way-to-next-mine = { KEY("E") } explains the next.
hint-way-to-odds = { KEY("O") } shows every cell’s probability.
odds-exact = Each hidden cell shows its exact chance of a mine.
odds-estimated = There are too many layouts to count, so each hidden cell shows an estimate of its chance of a mine.
odds-hidden = Probabilities hidden.
odds-dot = A grey dot is a certain mine.

## Judging a press

opened-proved-mine = A mistake: { $cell } was provably a mine.
    .shown = A mistake: that was provably a mine.
trusted-wrong-flag = A mistake: the flag at { $cell } was provably wrong.
    .shown = A mistake: the flag { $cell } was provably wrong.
guessed = A guess: { $cell } had a risk of { $risk }.
    .shown = A guess, with a risk of { $risk }.
forced-guess = A forced guess: no cell was safe, and { $cell } had a risk of { $risk }.
    .shown = A forced guess, with a risk of { $risk }.
was-safe = But { $cell } was safe.
was-safest = No cell had a lower risk.
was-right-try = It was the right try, and bad luck.
lowest-risk = The lowest risk was { $risk }, at { $cell }.
may-have-been-forced = There were too many layouts to tell if it was forced.
hesitated = { $seconds ->
    [one] This press took 1 second.
   *[other] This press took { $seconds } seconds.
}

## The patterns

pattern-named = Pattern: { $pattern }. { KEY("L") } opens its lesson.
