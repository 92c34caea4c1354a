### Hints, and the reasons for a loss. For the eye, a cell is the mark that it has on the board, and a clue is its value and its letter.

clue = { $number ->
    [0] the clear cell at { $cell }
   *[other] the { $number } at { $cell }
}
    .shown = the { $number } { $cell }
clue-again = { $which ->
    [first] the first { $number }
    [second] the second { $number }
   *[only] the { $number }
}
    .shown = { $cell }
risk-estimated = an estimated { $percent }%

## Where to look

hint-warning = A hint ends this game’s claim to a best time. Press { KEY("H") } again to have one.
hint-warning-by-touch = A hint ends this game’s claim to a best time. Ask again to have one.
no-layout-fits = There is no way to place the mines that fits these numbers.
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
still-needs = { $clue } already touches { $found ->
    [one] 1 mine
   *[other] { $found } mines
}, and needs { $need } more.
no-room = { $mines ->
    [one] { $clue } touches only 1 hidden cell.
   *[other] { $clue } touches only { $mines } hidden cells.
}
no-room-left = { $mines ->
    [one] { $clue } touches only 1 cell that could be a mine.
   *[other] { $clue } touches only { $mines } cells that could be mines.
}
no-other-room = { $count ->
    [one] { $clue } touches only 1 other hidden cell.
   *[other] { $clue } touches only { $count } other hidden cells.
}
shares = { $heavy } shares cells with { $light }: { $directions }.
shares-all = { $heavy } must have { $mines ->
    [one] 1 mine
   *[other] { $mines } mines
} in the shared cells.
    .shown = { $heavy } must have { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    } in the { $mark } cells.
shares-at-least = { $heavy } has only { $count ->
    [one] 1 other cell
   *[other] { $count } other cells
}, { $directions }, so at least { $mines ->
    [one] 1 mine is
   *[other] { $mines } mines are
} in the shared cells.
    .shown = { $heavy } has only { $count ->
        [one] 1 other cell
       *[other] { $count } other cells
    }, { $other }, so at least { $mines ->
        [one] 1 mine is
       *[other] { $mines } mines are
    } in the { $mark } cells.
shares-enough = That is all that { $light } needs.
shares-at-most = { $light } allows only { $mines ->
    [one] 1 mine
   *[other] { $mines } mines
} in the shared cells.
    .shown = { $light } allows only { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    } in the { $mark } cells.
shares-none = { $light } allows no more in the shared cells.
    .shown = { $light } allows no more in the { $mark } cells.
shares-needs-rest = { $heavy } needs { $need }, and has only { $count ->
    [one] 1 other cell
   *[other] { $count } other cells
}.
along-wall = A 2 can share only one mine with the 1 beside it, so its third cell has the other.
proved-mines = { $mines ->
    [one] The numbers prove the 1 marked mine.
   *[other] The numbers prove the { $mines } marked mines.
}
    .shown = { $mines ->
        [one] { $mark } is known to be a mine.
       *[other] Each { $mark } is known to be a mine.
    }
proved-safe = The cells marked safe can have no mine.
    .shown = There can be no mine at { $mark }.
all-mines-found = { $mines ->
    [one] The only mine is accounted for.
   *[other] All { $mines } mines are accounted for.
}
counted = Every way of placing the mines that fits the numbers agrees.
supposed-mine = A mine at { $cell } leads to a dead end.
supposed-safe = Taking { $cell } as safe leads to a dead end.
suppose-mine = Suppose that { $cell } is a mine.
suppose-safe = Suppose that { $cell } is safe.
case-mine = First case: { $cell } is a mine.
case-safe = Second case: { $cell } is safe.
then-mines = Then { $clue } needs mines { $directions }.
    .shown = Without { $other }, { $clue } needs a mine in each cell that it has left: { $mark }.
then-safe = Then { $clue } has all its mines, and none { $directions }.
    .shown = Then { $clue } has all its mines, so the rest round it is safe: { $mark }.
breaks-too-many = Now { $clue } touches too many mines.
breaks-too-few = Now { $clue } has no room for its mines.
count-left = Mines left, besides those marked: { $left }.
# It is a sentence or an item of a list, and gets its stop from what follows.
count-one = { $clue } needs { $need }
count-sum = These numbers touch different cells, and still need { $need ->
    [one] 1 mine
   *[other] { $need } mines
} in all.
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
so-all-safe = So each { $mark } is safe.
so-neighbour-safe = So its neighbour { $direction }, at { $cell }, is safe.
    .shown = So { $cell } is safe.
so-wrong-flag = So the flag at { $cell } is wrong.
    .shown = So the flag { $cell } is wrong.
no-safe-cell = No cell is certain to be safe.
no-safe-cell-found = There are too many possibilities to count, and no safe cell was found.
best-guess = The best guess is { $cell }, with a risk of { $risk }.
guess-has-flag = It has a flag.
safer-cells-help-less = Safer cells would help less.

## What can follow

hint-way-to-move = Ask again for the move.
hint-way-to-mines = { KEY("E") } explains the mines.
hint-way-to-steps = { KEY("E") } gives the reason step by step.
reason-step = Step { $step } of { $steps }.
    .shown = { $step }/{ $steps }.
slipped = Not opened ({ $slips } so far).
held-back = That one could be a mine, so it stays closed.
held-back-flag = No number shows that one to be a mine, so it gets no flag.
your-turn = Your turn.
your-turn-to-flag = Put a flag where a mine must be.
your-turn-to-open = Open a cell beside it that must be safe.
hint-way-to-next-mine = { KEY("E") } explains the next.
hint-way-to-odds = { KEY("O") } shows every cell’s probability.
odds-exact = Each hidden cell shows its exact chance of a mine.
odds-estimated = There are too many possibilities to count, so each hidden cell shows an estimate of its chance of a mine.
odds-hidden = Probabilities hidden.
odds-dot = A grey dot is a certain mine.

## Judging a press

opened-proved-mine = A mistake: the numbers showed that { $cell } was a mine.
    .shown = A mistake: the numbers showed that this was a mine.
trusted-wrong-flag = A mistake: the numbers showed that the flag at { $cell } was wrong.
    .shown = A mistake: the numbers showed that the flag { $cell } was wrong.
guessed = A guess: { $cell } had a risk of { $risk }.
    .shown = A guess, with a risk of { $risk }.
forced-guess = A forced guess: no cell was safe, and { $cell } had a risk of { $risk }.
    .shown = A forced guess, with a risk of { $risk }.
was-safe = But { $cell } was safe.
was-safest = No cell had a lower risk.
was-right-try = It was the right try, and bad luck.
lowest-risk = The lowest risk was { $risk }, at { $cell }.
may-have-been-forced = There were too many possibilities to tell if it was forced.
hesitated = { $seconds ->
    [one] This press took 1 second.
   *[other] This press took { $seconds } seconds.
}
verdict-mistake = This one could have been worked out.
verdict-needless-guess = That was a guess, but a safe cell could have been worked out.
verdict-forced-guess = Bad luck: you had to guess.
verdict-guess = That was a guess, and may have been just bad luck.

## The patterns

pattern-named = Pattern: { $pattern }. { KEY("L") } opens its lesson.
