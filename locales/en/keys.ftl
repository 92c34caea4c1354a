### The list of keys. A letter is its own name in every language.

keys-key = Key
keys-action = On the board
keys-arrows-name = Arrows
keys-arrows = Move one cell
keys-row-ends-name = Home, End
keys-row-ends = Ends of the row; with Ctrl, corners
keys-column-ends-name = Page Up, Page Down
keys-column-ends = Ends of the column
keys-open-name = Enter, Space
keys-open = Open, or chord on a number
keys-flag = Flag or unflag; on a number, flag its neighbours if they must all be mines
keys-next-move = Nearest number that has a move
keys-with-shift = { $key }, Shift+{ $key }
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
