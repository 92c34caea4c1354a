### Model-translated, and not checked by native speakers.

open-file = Datei öffnen
open-file-does = Replay oder Brett
save-board = Brett speichern
save-board-does = Als MBF-Datei
board-saved = Der Download von { $file } wurde gestartet.

## A replay from a file

file-won = { $player } gewann { $board } in { $time }.
file-won-unnamed = Jemand ohne Namen gewann { $board } in { $time }.
file-lost = { $player } verlor { $board } nach { $time }.
file-lost-unnamed = Jemand ohne Namen verlor { $board } nach { $time }.
file-rate = { $rate } 3BV/s
review-file = { $steps ->
    [one] Das Replay hat 1 Schritt.
   *[other] Das Replay hat { $steps } Schritte.
}
race-it = Antreten
race-it-warning = Wenn du zuerst zusiehst, vermerkt ein Rennen, dass du die Minen kanntest.
gives-file-ghost = Der Link ergibt genau dieses Brett und das Replay als Geist.

## Our own export

import-title = Diese Datei importieren?
import-warning = Sie enthält gespeicherte Daten dieses Spiels. Der Import fügt ihre Spiele deinem Verlauf hinzu.

## A file that gives nothing

file-not-opened = Der Browser konnte die Datei nicht lesen. Vielleicht ist sie ein Ordner oder wurde verschoben.
file-reader-not-loaded = Der Dateileser ließ sich nicht laden. Prüfe die Verbindung und öffne die Datei erneut.
file-reader-stopped = Das Replay ließ sich nicht lesen: Es ist beschädigt oder enthält eine unbekannte Art von Ereignis.
file-empty = Die Datei ist leer.
file-too-large = Die Datei ist zu groß, über { $megabytes } MB.
file-foreign = Die Datei enthält kein Brett, kein Replay und keinen Export dieses Spiels.
file-not-text = Die Datei ist kein Replay (AVF, MVF, RMV oder EVF) und kein Brett (MBF). Sie ist auch kein UTF-8-Text, wie es ein Export oder ein Chat sein muss.
file-unknown-version = Die Datei hat eine Version von { $format }, die sich hier nicht öffnen lässt.
file-cut-short = Die { $format }-Datei ist beschädigt: Sie ist abgeschnitten.
file-damaged = Die { $format }-Datei ist beschädigt: Ein Wert darin ist unmöglich.
file-size = Das Brett der Datei misst { $width }×{ $height }, und Seiten reichen hier von 5 bis 50.
file-mines = Das Brett der Datei hat { $mines } Minen, und seine Größe erlaubt hier 1 bis { $most }.
file-too-many-presses = Das Replay hat zu viele Klicks, über 20.000.
file-first-cell = Das Replay folgt nicht den hiesigen Regeln: Sein erstes Feld ist eine Mine.
file-ends-early = Das Replay folgt nicht den hiesigen Regeln: Seine Züge gehen nach dem Spielende weiter.
file-other-ending = Das Replay folgt nicht den hiesigen Regeln: Seine Züge ergeben nicht das angegebene Ergebnis.
file-unfinished = Das Replay zeigt ein unfertiges Spiel: Nach den hiesigen Regeln ist es weder gewonnen noch verloren.
