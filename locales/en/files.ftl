### Replay and board files.

open-file = Open file
open-file-does = A replay or a board
save-board = Save board
save-board-does = As an MBF file
board-saved = The download of { $file } was started.

## A replay from a file

file-won = { $player } won { $board } in { $time }.
file-won-unnamed = An unnamed player won { $board } in { $time }.
file-lost = { $player } lost { $board } after { $time }.
file-lost-unnamed = An unnamed player lost { $board } after { $time }.
file-rate = { $rate } 3BV/s
review-file = { $steps ->
    [one] The replay has 1 step.
   *[other] The replay has { $steps } steps.
}
race-it = Race it
race-it-warning = If you watch first, a race says that you knew the mines.
gives-file-ghost = The link gives exactly this board, and the replay as a ghost to race.

## Our own export

import-title = Import this file?
import-warning = It holds saved data from this game. Importing adds its games to your history.

## A file that gives nothing

file-not-opened = The browser could not read that file. It may be a folder, or have been moved.
file-reader-not-loaded = The file reader failed to load. Check the connection, then open the file again.
file-reader-stopped = That replay could not be read: it is damaged, or has a kind of event that the reader does not know.
file-empty = That file is empty.
file-too-large = That file is too large, over { $megabytes } MB.
file-foreign = That file holds no board, replay or export from this game.
file-not-text = That file is not a replay (AVF, MVF, RMV or EVF) or a board (MBF), and it is not UTF-8 text, as an export or a chat must be.
file-unknown-version = That file is in a version of { $format } that cannot be opened here.
file-cut-short = That { $format } file is damaged: it is cut short.
file-damaged = That { $format } file is damaged: a value in it is impossible.
file-size = That file’s board is { $width }×{ $height }, and sides here run from 5 to 50.
file-mines = That file’s board has { $mines } mines, and its size takes 1 to { $most } here.
file-too-many-presses = That replay has too many presses, over 20,000.
file-first-cell = That replay does not follow the rules here: its first cell is a mine.
file-ends-early = That replay does not follow the rules here: its moves go on after the game is over.
file-other-ending = That replay does not follow the rules here: its moves do not give the result that it states.
file-unfinished = That replay is of an unfinished game: by the rules here, its moves neither win nor lose.
