### Model-translated, and not checked by native speakers.

## Names

face-hidden = verdeckt
face-flag = Flagge
face-clear = leer
face-mine = Mine
face-exploded = explodierte Mine
face-wrong-flag = falsche Flagge
badge-clue = Tipp: hier hinsehen
badge-safe = Tipp: sicher
badge-mine = Tipp: Mine
badge-guess = Tipp: bester Versuch
badge-shared = Tipp: gemeinsam
badge-if-mine = als Mine angenommen
badge-if-safe = als sicher angenommen
badge-wrong-flag = Tipp: falsche Flagge
cell-question = Fragezeichen
cell-chance = { $percent } % Mine
cell-chance-estimated = geschätzt { $percent } % Mine
cell-estimate = ~{ $percent }
place = Zeile { $row }, Spalte { $column }
up-left = oben links
up = oben
up-right = oben rechts
left = links
right = rechts
down-left = unten links
down = unten
down-right = unten rechts
between-sentences = { " " }
stop-between-sentences = { ". " }
list = { $list }, { $item }
list-and = { $list } und { $item }
list-of-places = { $list } und { $item }
decimal = { $whole },{ $fraction }
seconds = { $seconds } s
percent = { $percent } %
cells = { $cells ->
    [one] 1 Feld
   *[other] { $cells } Felder
}
beginner = Anfänger
intermediate = Mittel
expert = Experte
custom-board = Eigenes Brett { $width }×{ $height } mit { $mines ->
    [one] 1 Mine
   *[other] { $mines } Minen
}
no-guess-board = { $level } ohne Raten
graded-board = { $level } ({ $grade })
grade-any = Beliebig
grade-easy = Leicht
grade-medium = Mittel
grade-hard = Schwer
grade-fiendish = Teuflisch
daily-board = Tagesbrett, { $day }. { $month } { $year }
daily-in-short = Täglich, { $day }. { $month }
months = Jan. Feb. März Apr. Mai Juni Juli Aug. Sept. Okt. Nov. Dez.

## Answers to a press

opened-one = { $mines ->
    [0] Keine Minen ringsum
    [one] 1 Mine ringsum
   *[other] { $mines } Minen ringsum
}
opened-around = Geöffnet: { $cells }
neighbour-is = { $direction } ist { $face }
opened-many = { $count ->
    [one] 1 Feld geöffnet, noch { $left }
   *[other] { $count } Felder geöffnet, noch { $left }
}
flagged = { $mines ->
    [one] Flagge gesetzt, noch 1 Mine
   *[other] Flagge gesetzt, noch { $mines } Minen
}
flagged-too-many = { $flags ->
    [one] Flagge gesetzt, 1 Flagge zu viel
   *[other] Flagge gesetzt, { $flags } Flaggen zu viel
}
unflagged = { $mines ->
    [one] Flagge entfernt, noch 1 Mine
   *[other] Flagge entfernt, noch { $mines } Minen
}
unflagged-too-many = { $flags ->
    [one] Flagge entfernt, 1 Flagge zu viel
   *[other] Flagge entfernt, { $flags } Flaggen zu viel
}
flagged-around = Flagge gesetzt: { $directions }
mines-to-go = { $mines ->
    [one] noch 1 Mine
   *[other] noch { $mines } Minen
}
flags-too-many = { $flags ->
    [one] 1 Flagge zu viel
   *[other] { $flags } Flaggen zu viel
}
questioned = Fragezeichen
unquestioned = Fragezeichen entfernt
no-flags-complete = Ihre Flaggen sind vollständig, ein Chord öffnet also den Rest
no-flags-nothing-hidden = Ringsum ist nichts verdeckt
no-flags-too-many = Sie hat zu viele Flaggen
no-flags-undecided = { $mines ->
    [one] Nicht eindeutig: noch 1 Mine in { $hidden } verdeckten Feldern
   *[other] Nicht eindeutig: noch { $mines } Minen in { $hidden } verdeckten Feldern
}
refused-flagged = Hier steht eine Flagge; entferne sie zuerst
refused-open = Schon offen
refused-flag-count = { $needs ->
    [one] Braucht 1 Flagge, hat { $has }
   *[other] Braucht { $needs } Flaggen, hat { $has }
}
refused-nothing-to-open = Hier ist nichts mehr zu öffnen
refused-over = Das Spiel ist vorbei. { KEY("F2") } startet ein neues
    .shown = Das Spiel ist vorbei.
declined-dealing = Das Brett wird noch erstellt
declined-waiting = Das Feld ist noch nicht geladen.
back-would-leave = Noch einmal Zurück verlässt das Spiel.
declined-paused = Pausiert.
declined-hold-to-chord = Für einen Chord gedrückt halten
declined-tap-to-chord = Für einen Chord tippen
declined-pause = Nichts zu pausieren: Die Uhr läuft nicht.
declined-no-hidden-cell = Kein Feld ist mehr verdeckt.
declined-no-code = Gib zuerst einen Code oder Link ein.
declined-already-on-board = Dieses Spiel ist schon auf dem Brett.
paused = Pausiert. Ein pausiertes Spiel setzt keine Bestzeit.
resumed = Es geht weiter.
best-time-forfeited = Dieses Spiel setzt nun keine Bestzeit mehr.
    .shown = Keine Bestzeit mehr.

## The end of a game

won = Du hast in { $time } gewonnen!
won-best = Das ist deine Bestzeit für { $board }.
    .shown = Deine Bestzeit!
uncounted-cleared = Es zählt nicht als Bestzeit: Das Brett wurde von vorn gespielt.
    .shown = Keine Bestzeit: von vorn gespielt.
uncounted-sample = Es zählt nicht als Bestzeit: Das ist das Beispiel.
    .shown = Keine Bestzeit: Das ist das Beispiel.
uncounted-daily = Es zählt nicht als Bestzeit: Das ist das Tagesbrett.
    .shown = Keine Bestzeit: Das ist das Tagesbrett.
uncounted-shared = Es zählt nicht als Bestzeit: Das Brett wurde geteilt.
    .shown = Keine Bestzeit: geteiltes Brett.
uncounted-paused = Es zählt nicht als Bestzeit: Das Spiel wurde pausiert.
    .shown = Keine Bestzeit: Spiel pausiert.
uncounted-hinted = Es zählt nicht als Bestzeit: Es gab einen Tipp.
    .shown = Keine Bestzeit: Es gab einen Tipp.
uncounted-strict = Es zählt nicht als Bestzeit: Streng war an.
    .shown = Keine Bestzeit: Streng war an.
by-logic = Allein mit Logik gewonnen.
guided = Hier kannst du nicht verlieren. Ein Buchstabe zeigt die Zahl, um die es geht, und auch Ecken zählen als Nachbarn.
guided-kept = Dein anderes Spiel wartet unter „Letztes Spiel“.
uncounted-brought-back = Es zählt nicht als Bestzeit: Das Spiel wurde zurückgeholt.
    .shown = Keine Bestzeit: Spiel zurückgeholt.
uncounted-mines-known = Es zählt nicht als Bestzeit: Die Minen waren bekannt.
    .shown = Keine Bestzeit: Die Minen waren bekannt.
uncounted-played-on = Es zählt nicht als Bestzeit: Du hast nach einer Niederlage weitergespielt.
    .shown = Weitergespielt, die Niederlage bleibt.
uncounted-custom = Es zählt nicht als Bestzeit: Die Zeiten eines eigenen Bretts stehen im Verlauf.
    .shown = Die Zeiten eigener Bretter stehen im Verlauf.
uncounted-first-cell = Es zählt nicht als Bestzeit: Schon das erste Feld hat gewonnen.
    .shown = Keine Bestzeit: Schon das erste Feld gewann.
lost = { $count ->
    [one] Verloren: Mine in { $places }.
   *[other] Verloren: Minen in { $places }.
}
lost-wrong-flags = { $count ->
    [one] Falsche Flagge in { $places }.
   *[other] Falsche Flaggen in { $places }.
}

## Moving about and reading the board

edge-top = Oberer Rand
edge-bottom = Unterer Rand
edge-left = Linker Rand
edge-right = Rechter Rand
edge-first-cell = Ecke oben links
edge-last-cell = Ecke unten rechts
edge-only-number = Nur diese ist noch übrig.
move-chord = Chord öffnet { $count }
move-flag = { $count ->
    [one] 1 Mine markieren
   *[other] { $count } Minen markieren
}
no-move = Keine Zahl hat für sich einen Zug. { KEY("N") } geht die Zahlen durch, und { KEY("H") } gibt einen Tipp.
    .shown = Keine Zahl hat für sich einen Zug.

## Brief speech

brief-opened = { $count } geöffnet
brief-flagged = Gesetzt
brief-unflagged = Entfernt
brief-move-chord = Chord
brief-move-flag = Flagge
brief-no-move = Kein Zug. { KEY("N") } oder { KEY("H") }
    .shown = Kein Zug.

## A new board

welcome = Öffne ein Feld: Das erste ist sicher. Zahlen zählen die Minen ringsum.
new-game-dealt = Neues Spiel: { $board }.
board-cleared = Von vorn: wieder { $board }, mit denselben Minen.
sample-dealt = Beispielspiel: { $board }.
daily-dealt = { $board }: Mittel ohne Raten.
shared-board-dealt = Geteiltes Brett: { $board }.
race-dealt = Ein Rennen auf { $board }: Spiele es und sende dann dein Ergebnis.
board-size = { $width } mal { $height }, Minen: { $mines }.
opening = { $opened ->
    [one] 1 Feld ist von { $place } aus offen; noch { $left }.
   *[other] { $opened } Felder sind von { $place } aus offen; noch { $left }.
}
last-game-back = Letztes Spiel: { $board }.
game-back = Dein Spiel ist wieder da: { $board }.
game-imported = Importiertes Spiel: { $board }.
played-on = Der letzte Zug ist zurückgenommen, noch { cells }. Die Niederlage bleibt, und es gibt keine Bestzeit.
    .shown = Der letzte Zug ist zurückgenommen. Die Niederlage bleibt, es gibt keine Bestzeit.
back-unopened = Noch ist kein Feld offen.
back-under-way = Noch { cells }. Die Uhr läuft mit deinem nächsten Zug weiter.
back-won = Gewonnen in { $time }.
back-lost = Verloren nach { $time }.
last-game-dropped = „Letztes Spiel“ enthält jetzt das eben verlassene Spiel; das vorige ist dort nicht mehr.
    .shown = Das ältere letzte Spiel ist ersetzt.
game-taken-over = Dein Spiel ging in einem anderen Tab oder auf einem anderen Gerät weiter und endet deshalb hier. Es steht im Verlauf.
no-board = Kein Brett ohne Raten gefunden: Es sind zu viele Minen für diese Größe. Eine Schaltfläche nach dem Brett bietet ein normales an.
    .shown = Kein Brett ohne Raten gefunden: zu viele Minen für diese Größe.
no-graded-board = Die Suche fand kein Brett dieser Größe mit der Stufe { $grade }.
board-ready = { $board } ist bereit. Eine Schaltfläche nach dem Brett führt dorthin.
    .shown = { $board } ist bereit.

## The solver

busy-dealing = Ein Brett ohne Raten wird erstellt…
busy-hint = Ein Tipp wird gesucht…
busy-ruling = Der Zug wird geprüft…
busy-odds = Die Chancen werden berechnet…
solver-failed = Der Solver ließ sich nicht laden, dein Spiel ist unverändert. Prüfe die Verbindung. Eine Schaltfläche nach dem Brett versucht es erneut.
    .shown = Der Solver ließ sich nicht laden, dein Spiel ist unverändert. Prüfe die Verbindung.
solver-failed-to-judge = Der Solver ließ sich nicht laden und kann daher nicht sagen, welche Züge geraten waren.

result-won = Gewonnen
result = Ergebnis
result-best-is = Deine Bestzeit: { $time }.
praise-first-win = Dein erster Sieg auf { $level }!
praise-first-win-of-visit = Dein erster Sieg auf { $level } bei diesem Besuch!
praise-new-best = Neue Bestzeit, um { $margin }!
praise-in-a-row = { $wins } Siege in Folge!
praise-cleared = Alle Minen gefunden!
result-lost = Eine Mine erwischt
result-unit = s
review = Analyse
undo = Rückgängig
play-again = Noch einmal
replay-damaged = Dieses gespeicherte Spiel ist beschädigt: Seine Züge passen nicht zu seinem Brett.

## Lessons and Strict

solver-failed-to-rule = Der Solver ließ sich nicht laden, also hat Streng nichts geöffnet. Prüfe die Verbindung oder schalte Streng aus.
learn = Lernen
busy-lesson = Die Lektion wird vorbereitet…
solver-failed-to-teach = Der Solver ließ sich nicht laden, und die Lektion braucht ihn. Prüfe die Verbindung und versuche es erneut.
