### The list of keys. A letter is its own name in every language.

keys-key = Key
keys-action = On the board
keys-arrows-name = Arrows
keys-arrows = Move one cell
keys-row-ends-name = Home, End
keys-row-ends = Ends of the row; with Ctrl, corners
keys-column-ends = Ends of the column
keys-open = Open, or chord on a number
keys-flag = Flag or unflag; on a number, flag its neighbours if they must all be mines
keys-next-move = Nearest number that has a move
keys-next-number = Next or previous unfinished number
keys-around = Read what is around, or the 5×5 cells
keys-row = Read the row
keys-status = Read the status
keys-hint = Hint, and again for the move
keys-explain = Explain the mines that a hint rests on
keys-odds = Probabilities, after a hint that names a guess and in Review
keys-lesson = The lesson of the pattern on show, or the list of lessons; Escape leaves
keys-step-name = Comma, full stop
keys-step = In Review, step back or forward; Escape leaves
keys-pause = Pause or resume, a replay too
keys-list = List the keys, from anywhere on the page
keys-new-game = New game, from anywhere on the page
key-name = { $key ->
    [Enter] Enter
    [Space] Space
    [ArrowUp] Up arrow
    [ArrowDown] Down arrow
    [ArrowLeft] Left arrow
    [ArrowRight] Right arrow
    [Home] Home
    [End] End
    [PageUp] Page Up
    [PageDown] Page Down
   *[other] { $key }
}
key-with-shift = Shift+{ $key }
key-with-control = Ctrl+{ $key }
keys-up = Move up
keys-down = Move down
keys-left = Move left
keys-right = Move right
keys-row-start = Start of the row
keys-row-end = End of the row
keys-column-top = Top of the column
keys-column-foot = Foot of the column
keys-open-too = A second key that opens
keys-number-after = Next unfinished number
keys-number-before = Previous unfinished number
keys-neighbours = Read what is around
keys-area = Read the 5×5 cells
keys-step-back = In Review, step back
keys-step-forward = In Review, step forward
