### The names of the page's controls. Tests and assistive technology rely on the English ones.

# What this language calls itself, in the list of languages.
language-name = English
title = Minesweeper
stopped = The game has stopped on a fault of its own. Reload the page to play on.
level = Level
custom = Custom
no-guessing = No guessing
daily = Daily
race-a-friend = Race a friend
settings = Settings
menu = Menu
more = More
may-need-guess = This board may need a guess.
last-game-kept = Last game brings back the one you left.
new-game = New game
mines-left = Mines left
clock = Seconds
clock-hidden = –
minefield = Minefield
key-help = { KEY("Enter") } opens, { KEY("F") } flags, { KEY("M") } goes to the next move, { KEY("N") } to the next number, and { KEY("?") } lists every key.
key-help-arrows = Arrow keys move.
key-help-moved = { $keys } move up, left, down and right.
skip-to-board = Go to the board
touch-reader = Using a touch screen reader? Ask before opening
touch-reader-on = Each cell now asks what to do and names its place. Settings switches this off.
tap-to-flag = Tap to flag
switch-on = On
switch-off = Off
hint = Hint
pause = Pause
paused-title = Paused
resume = Resume
fit = Fit
strict = Strict
messages = Messages

## Offers beside a message

offer-move = Show the move
offer-explain-mines = Explain the mines
offer-next-mine = Next mine
offer-odds = Show probabilities
offer-hide-odds = Hide probabilities
offer-ordinary = Play an ordinary board
offer-any-grade = Play any grade
offer-awaited-board = Go to that board
offer-retry = Try again
offer-basics = New here?
offer-reload = Reload for the new release
new-release = There is a new release, and this page cannot fetch its missing parts until you reload. You can finish your game first.
later-awaited = One moment: that part of the page is still loading.
waiting = Loading your game…
working = One moment…
waiting-for-later-part = Your game is waiting for the rest of the page to download. Check the connection, or press New game for a fresh board.
waiting-for-database = This browser’s storage has not answered, so your game is not back yet. You can wait, or press New game for a fresh board.
later-failed = Menus and saving have not loaded. Play on while the page tries again.

## The quiet controls

copy-link = Copy link
played-already = Played already?
share = Share
copy-result = Copy result
clear = Clear
clear-does = Restart these mines
last-game = Last game
last-game-does = Swap it back in
sample = Sample
sample-does = Try a game under way
code-field = Code or link
code-field-placeholder = Paste a code or link
load = Load
best-time = Best time:
code = Code:
language-failed = { $language } failed to load. Check the connection: the page keeps trying.
history = History
