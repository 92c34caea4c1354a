### History, saved data and its files.

## History

history-level = Level
history-wins = Wins
history-losses = Losses
history-abandoned = Abandoned
history-streak = Streak
history-win-rate = Win rate
history-best-streak = Best streak
history-best-time = Best time
history-average-time = Average time
history-best-rate = Best 3BV/s
history-best-without-flags = Best without flags
history-mistakes = Lost by a mistake
history-guesses = Lost by a guess
history-no-figure = –
history-chart = Winning times
history-chart-win = Win { $number }
history-chart-description = Times of the latest wins, oldest first: { $times }.
history-best-games = Best times
history-latest-games = Latest games
history-more = Show more games
history-repeat = A repeat: only your first game on this board counts.
history-no-games = No games on this level yet.
history-details = Details
history-won = Won in { $time }
history-played-on = Played on, to { $progress }
history-lost = Lost at { $progress }
history-left = Abandoned at { $progress }
history-under-way = Under way, at { $progress }
history-replay-game = Replay { $time }
history-resume-game = Resume the game at { $progress }
history-lifetime = This lasts until the page is closed. Remember on this device, in Settings, keeps it.
history-reset = Reset this level
history-reset-title = Reset { $level }?
history-reset-warning = Its games, best times and replays are removed from this device. Dailies stay listed, with your streak. Importing an earlier export restores the games.
history-reset-answer = Reset
history-is-reset = The history of { $level } is reset.

## Remember on this device

remember = Remember on this device
remember-about = Keeps your settings, history and game in this browser.
remember-works-offline = The page works offline.
remember-on = This device now remembers your games.
forget-title = Stop remembering?
forget-warning = This removes your best times, history, saved games and the offline copy from this device. To keep them, cancel and use Export first.
forget-answer = Remove and switch off
forgotten = Everything that this game kept on the device is removed.
forgotten-elsewhere = Remember on this device is off: its data was removed elsewhere.
storage-refused = Nothing can be remembered: this browser’s storage is blocked or full.
storage-not-saved = Not saved: this browser’s storage is blocked or full. You can play on, and Export in Settings keeps your games.
storage-newer = Not saved: the history on this device is from a newer release. You can play on, and Export in Settings keeps these games.
storage-damaged-records = { $records ->
    [one] 1 saved record is damaged, and was set aside. The rest of your history is whole.
   *[other] { $records } saved records are damaged, and were set aside. The rest of your history is whole.
}
storage-no-offline-copy = The page will not work offline yet: its copy needs https, a connection and free space.
stored-settings-unreadable = The saved settings cannot be read.
stored-history-unreadable = The saved history of the first release cannot be read, and is left as it is.
stored-game-unreadable = The saved game of the first release cannot be read, and is left as it is.

## Export and import

export = Export
import = Import
exported = The download of { $file } was started.
exported-in-part = The download of { $file } was started. The file lacks what has not been read from this device.
imported = Imported.
import-added = { $games ->
    [one] 1 game was added.
   *[other] { $games } games were added.
}
import-updated = { $games ->
    [one] 1 game was updated.
   *[other] { $games } games were updated.
}
import-old-counts = { $games ->
    [one] The count of 1 game from the first release was taken.
   *[other] The counts of { $games } games from the first release were taken.
}
import-old-counts-left = Counts from the first release cannot be added together, so those already here stay. The best times of both are kept.
import-progress = Importing: { $percent }%…
import-storing = Saving the games…
import-not-stored = This browser’s storage is blocked, or has no room for it.
storage-warning = Not saved on this device
import-settings = Its settings were taken, except those you had changed here.
import-damaged = { $records ->
    [one] 1 damaged record was left out.
   *[other] { $records } damaged records were left out.
}
import-nothing-new = It held nothing that was not here already.
import-refused = Nothing was imported.
not-remembered = It lasts until the page is closed, unless you switch on Remember on this device.
data-not-opened = The file could not be opened.
data-too-large = The file is too large, over { $megabytes } MB.
data-foreign = The data is not from this game, or its start is damaged.
data-not-text = The file is not UTF-8 text. If an editor has saved it, save it again as UTF-8.
data-newer = The data is from a newer release (format { $version }).
data-cut-short = The data is damaged: it is cut short.
data-changed = The data is damaged: it was cut or changed.
data-line = The data is damaged: line { $line } is impossible.
