### The figures of a player who plays for time.

## A game's figures

figure-zini = ZiNi
figure-zini-meaning = The clicks that a greedy search needs for this board, with flags and chords.
figure-throughput = Throughput
figure-throughput-meaning = 3BV solved for each useful click: one that opened a safe cell or flagged a mine.
figure-correctness = Correctness
figure-correctness-meaning = The share of all clicks that were useful.
figure-rqp = RQP
figure-rqp-meaning = The time divided by 3BV/s. Lower is better.
figure-stnb = STNB
figure-stnb-meaning = Speed for the board’s 3BV, on one scale for the three levels. Higher is better.
figure-clicks = Clicks a second
figure-clicks-meaning = Every click counts, useful or not.
figure-path = Path length
figure-path-meaning = How far the mouse moved over the board, in pixels at 16 to a cell.
figure-openings = Openings
figure-openings-meaning = Patches of blank cells, each of which one click opens.
figure-islands = Islands
figure-islands-meaning = Groups of numbers that no opening uncovers.
figures-awaited = Working out the rest…
figures-failed = Some figures failed to load. Check the connection, then open this again.

## History's figures and list

history-mean = Mean of latest { $wins }
history-untimed = The times leave out wins that set no best time, such as those on shared boards.
history-best-by-bbbv = Best time for each 3BV
history-bbbv = 3BV { $bbbv }
history-efficiency = { $percent } efficiency
list-title = Games
list-order = Sort by
list-date = Date
list-time = Time
list-reversed = Reverse
list-outcome = Outcome
list-any = All
list-won = Won
list-lost = Lost
list-unfinished = Unfinished
list-without-flags = Without flags
list-count = Games in the list: { $games }.
list-save = Save as CSV
list-saved = The download of { $file } was started.

## The list as a file

list-date-in-utc = Date (UTC)
list-seconds = Time (s)
list-efficiency-in-percent = Efficiency (%)
list-clicks = Clicks
list-board = Board
list-note = Note
list-yes = Yes
list-no = No

## Where the time goes

waits-title = Where the time goes
waits-too-few = Too few games so far: this takes { $needed } wins on this level without a hint, and you have { $wins }.
waits-awaited = Going through your latest wins…
waits-failed = The solver failed to load. Check the connection, then open History again.
waits-about = The wait before a move, over your latest { $wins } wins.
waits-need = The move needed
waits-median = Median wait
waits-moves = Moves
waits-costliest = Most time lost against your usual pace: { $need }.
waits-practise = Practise: { $lesson }
need-one-number = One number
need-other-pair = Another pair
need-deep-step = A deep step
need-guess = A guess
