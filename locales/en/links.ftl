### What the first part of the page says of links and of the daily.

link-too-long = That link is too long, over 64 kB.
chat-too-long = That text is too long, over 1 MB. Paste only the end of the chat.
link-not-a-board = That holds no board: it has no board’s code or link.
link-cut-short = That link is damaged: it is cut short.
link-wrong-character = That link is damaged: a character in it is wrong or missing.
link-check = That link is damaged: its check characters do not match, so a character was changed.
link-extra-characters = That link is damaged: extra characters are stuck to its end.
link-first-cell = That link is damaged: its first cell is off the board.
link-mines = That link is damaged: its mines do not fit its mine count or its first cell.
link-mine-count = That link is damaged: its mine count is impossible, as this size takes 1 to { $most }.
link-size = That link is damaged: its size is impossible, as sides run from 5 to 50.
link-newer = That link is from a newer release (format { $version }), or else damaged. Reload between games to update.
took-last-board = That text also has links to other boards, which were left out.
daily-done = Today’s is done
daily-ready = Today’s board is ready.
todays-board = Today's board
daily-not-yet = That day’s board is not out yet.
file-reading = Reading the file…

## Another program's link

unplayable-size = That board cannot be played here, as sides run from 5 to 50.
unplayable-mines = That board cannot be played here, as its size takes 1 to { $most } mines.
foreign-seed = That is a seed of Tatham’s Mines, which only that program can turn into a board. Open a cell there, then send the game ID.
foreign-position = That is a position, which cannot be played here. Send its board as a link, an MBF file or a replay instead.
foreign-raw-replay = That is a RAWVF replay, which cannot be opened here. Send the AVF, RMV, MVF or EVF file instead.
