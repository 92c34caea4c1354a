### The names of the page's controls. Tests and assistive technology rely on the English ones.

# What this language calls itself, in the list of languages.
language-name = English
title = Minesweeper
stopped = The game has stopped on a fault of its own. Reload the page to play on.
level = Level
custom = Custom
no-guessing = No guessing
daily = Daily
settings = Settings
menu = Menu
new-game = New game
mines-left = Mines left
clock = Seconds
clock-hidden = –
minefield = Minefield
key-help = Arrow keys move, Enter opens, F flags, N goes to the next number, and ? lists every key.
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
messages = Messages

## Offers beside a message

offer-move = Show the move
offer-explain-mines = Explain the mines
offer-next-mine = Next mine
offer-odds = Show probabilities
offer-hide-odds = Hide probabilities
offer-ordinary = Play an ordinary board
offer-awaited-board = Go to that board
offer-retry = Try again
offer-remember = Keep it on this device
offer-reload = Reload for the new release
new-release = There is a new release, and this page cannot fetch its missing parts until you reload. You can finish your game first.

## The quiet controls

more-controls = More controls
copy-link = Copy link
copy-link-does = Share this board
copy-result = Copy result
copy-result-does = Share your progress
clear = Clear
clear-does = Restart these mines
last-game = Last game
last-game-does = Swap it back in
sample = Sample
sample-does = Try a game under way
code-field = Code or link
code-field-placeholder = Paste a code or link
load = Load
text-to-copy = Text to copy
best-time = Best time:
no-best-time = none
code = Code:

## Dialogs

close = Close
cancel = Cancel
keys = Keys
ask-title = { $face }, { $place }
ask-open = Open
ask-flag = Flag
ask-remove-flag = Remove flag
ask-chord = Chord
ask-flag-around = Flag its mines
ask-next-move = Next move
ask-around = Around
ask-next-number = Next number
ask-status = Status
custom-title = Custom board
custom-width = Width
custom-height = Height
custom-mines = Mines
custom-range = { $least } to { $most }
custom-bad-width = Width must be a whole number from { $least } to { $most }.
custom-bad-height = Height must be a whole number from { $least } to { $most }.
custom-bad-mines = Mines must be a whole number from { $least } to { $most }.
custom-density = Density: { $density }%
custom-no-density = Density: –
custom-guesses-likely = Guesses are likely at this density.

## Settings

settings-look = Look
settings-clock = Clock
settings-touch = Touch and screen readers
settings-quick = Quick play
settings-data = Your data
language = Language
language-of-browser = Same as the browser
language-about = All languages but English are model-translated, and not checked by native speakers.
language-failed = { $language } failed to load, so the game goes on in English. Check the connection.
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
theme-classic = Classic
cell-size = Cell size
cell-size-auto = Auto cell size
pixels = { $pixels } px
hold-time = Hold time
milliseconds = { $millis } ms
precise-clock = Precise clock
hide-clock = Hide clock
ask-before-opening = Ask before opening
coordinates = Coordinates in cell names
brief-speech = Brief speech
sound = Sound
flag-from-number = Flag from a number
dim-finished = Dim finished numbers
question-marks = Question marks
chord-with-both-buttons = Chord only with both buttons
keys-at-pointer = Keys at the pointer
actions-on-left = Actions on the left, on a phone
theme-about = System follows your device’s light or dark mode.
cell-size-about = Auto picks the size that suits the screen.
precise-clock-about = Shows hundredths of a second.
hide-clock-about = Shows the time only when the game is over.
hold-time-about = How long a finger must rest for a long press.
ask-before-opening-about = A tap on a cell asks what to do with it.
coordinates-about = A screen reader hears each cell’s row and column.
brief-speech-about = A screen reader gets shorter answers to each move.
sound-about = Short tones for moves, numbers and the end of a game.
flag-from-number-about = Pressing a number flags its neighbours if they must all be mines.
dim-finished-about = Fades a number that has no hidden neighbour left.
question-marks-about = Flagging a flag turns it into a question mark.
chord-with-both-buttons-about = A left click on a number opens nothing round it.
keys-at-pointer-about = Space opens the cell under the mouse, and F flags it.
actions-on-left-about = Puts the buttons under your left thumb.
