### Model-translated, and not checked by native speakers.

## The copied text

share-won = Minesweeper, { $board }: gewonnen in { $time }.
share-lost = Minesweeper, { $board }: verloren bei { $progress } nach { $time }.
share-under-way = Minesweeper, { $board }: läuft noch, bei { $progress }.
share-group = { $racers ->
    [one] Minesweeper, { $board }: bisher 1 Person im Rennen.
   *[other] Minesweeper, { $board }: bisher { $racers } Personen im Rennen.
}
share-place = { $place }.
share-row = { $place } { $name }: { $score }
share-own-row = { $place } { $name } (ich): { $score }
share-race-my-ghost = Tritt gegen meinen Geist an:
marked = { $text } ({ $marks })
mark-paused = pausiert
mark-hinted = mit Tipps
mark-brought-back = zurückgeholt
mark-mines-known = Minen bekannt
mark-played-on = weitergespielt
mark-next-move-key = Zugtaste

## Copying

link-copied = Link kopiert.
result-copied = Ergebnis kopiert.
clipboard-refused = Die Zwischenablage ist nicht verfügbar: Kopiere den markierten Text.
gives-other-mines = Solange kein Feld offen ist, ergibt der Link andere Minen.
gives-board = Der Link ergibt genau dieses Brett.
gives-standings = Der Link ergibt genau dieses Brett, mit der Rangliste.
gives-board-and-ghost = Freunde bekommen genau dieses Brett, die Tabelle und dein Spiel als Gegner.
gives-board-without-ghost = Der Link ergibt genau dieses Brett, mit der Rangliste. Der Geist fehlt: Er ist zu lang für einen Link.
link-is-local = Er funktioniert nur auf diesem Computer.

## A link that gives no board

link-too-long = Der Link ist beschädigt: Er ist zu lang, über 64 kB.
chat-too-long = Der Text ist zu lang, über 1 MB. Füge nur das Ende des Chats ein.
link-not-a-board = Der Link ist beschädigt: Er beginnt nicht mit dem Code eines Bretts.
link-cut-short = Der Link ist beschädigt: Er ist abgeschnitten.
link-wrong-character = Der Link ist beschädigt: Ein Zeichen ist falsch oder fehlt.
link-check = Der Link ist beschädigt: Seine Prüfzeichen stimmen nicht, also wurde ein Zeichen geändert.
link-extra-characters = Der Link ist beschädigt: An seinem Ende hängen fremde Zeichen.
link-first-cell = Der Link ist beschädigt: Sein erstes Feld liegt außerhalb des Bretts.
link-mines = Der Link ist beschädigt: Seine Minen passen nicht zur Minenzahl oder zum ersten Feld.
link-mine-count = Der Link ist beschädigt: Seine Minenzahl ist unmöglich, denn diese Größe erlaubt 1 bis { $most }.
link-size = Der Link ist beschädigt: Seine Größe ist unmöglich, denn Seiten reichen von 5 bis 50.
link-newer = Der Link stammt aus einer neueren Version (Format { $version }) oder ist beschädigt. Lade die Seite zwischen zwei Spielen neu, um sie zu aktualisieren.

## A link that gives its board, but not all of its race

table-cut-short = Die Rangliste fehlt, denn der Link ist beschädigt: Er ist abgeschnitten.
table-changed = Die Rangliste fehlt, denn der Link ist beschädigt: Ein Zeichen wurde geändert.
table-impossible = Die Rangliste fehlt, denn der Link ist beschädigt: Ein Ergebnis darin ist unmöglich.
ghost-lost = Der Geist fehlt, denn das Replay im Link ist beschädigt.
ghost-cut-short = Es ist abgeschnitten.
ghost-changed = Ein Zeichen darin wurde geändert.
ghost-too-many-presses = Es hat zu viele Klicks, über 20.000.
ghost-off-board = Es enthält einen unmöglichen Zug außerhalb des Bretts.
ghost-time = Es enthält eine unmögliche Zeit.
ghost-first-cell = Es enthält einen unmöglichen Zug auf einem anderen ersten Feld.
ghost-after-the-end = Es enthält einen unmöglichen Zug nach dem Spielende.
ghost-no-result = Seine Züge gewinnen nicht und verlieren nicht.
ghost-answered = Das Ergebnis, auf das es antwortet, ist unmöglich.

## A race

race = Rennen
racer-player = Du
racer-ghost = Geist
racer-unnamed = Person { $number }
racer-is-player = { $name } (du)
rival-unnamed = den Geist
your-name = Dein Name
your-name-placeholder = Optional
share = Teilen
standings = Rangliste
standings-heading = Rangliste.
standings-place = Platz
standings-racer = Name
standings-result = Rennzeit
standings-row = { $place }, { $name }, { $score }.
score-lost = verloren bei { $progress }
series-round = Runde { $round }.
series-score = Runde { $round }. Bisher gewonnene Runden: { $tally }.
series-wins = { $name } { $rounds }
took-last-board = Der Text enthält Links zu mehreren Brettern, und dies ist das letzte.
results-joined = Die Ergebnisse stehen jetzt in der Rangliste.
already-played = Schon gespielt? Gib deinen Namen an und füge den Chat unter „Mehr“ ein, um deinen Platz zu sehen.
challenge-first = Spiele dieses Brett und sende dann dein Ergebnis. Alle, die „Revanche“ drücken, bekommen dasselbe.
race-only-result = Bisher gibt es nur dein Ergebnis. Sende es den anderen.
race-unplaced = Dein Ergebnis ist nicht unter den besten 20.
race-ahead = { $margin } vor { $rival }
race-behind = { $margin } hinter { $rival }
race-level = Gleichauf mit { $rival }
race-rank = Platz { $place } von { $racers }
race-time-differs = Zu schlagen sind { $time }, denn ein Rennen beginnt mit dem zweiten Zug.
race-place = { $place ->
    [1] Du bist auf dem ersten Platz von { $racers }.
    [2] Du bist auf dem zweiten Platz von { $racers }.
    [3] Du bist auf dem dritten Platz von { $racers }.
   *[other] Du bist auf Platz { $place } von { $racers }.
}
rematch = Revanche
watch-ghost = Geist ansehen
ghost-shows-mines = Das Replay des Geists zeigt die Minen.
spoiler-title = Zuerst den Geist ansehen?
spoiler-warning = Sein Replay zeigt die Minen. Du kannst trotzdem antreten, und dein Ergebnis sagt dann, dass du sie kanntest.
spoiler-answer = Trotzdem ansehen
challenge-time = { $board }: Unterbiete { $time }.
challenge-progress = { $board }: Schaffe mehr als { $progress }.
lead-player = Du liegst vorn.
lead-neither = Kopf an Kopf.
lead-ghost = Der Geist liegt vorn.
race-progress = Du { $player }, Geist { $ghost }.
ghost-finished = Der Geist ist fertig: { $result }.
race-win = Sieg in { $time }
race-loss = Niederlage bei { $progress }
duel-won = Du schlägst { $rival } um { $margin }: { $better } gegen { $worse }.
duel-lost = { $rival } schlägt dich um { $margin }: { $better } gegen { $worse }.
duel-lost-to-ghost = Der Geist schlägt dich um { $margin }: { $better } gegen { $worse }.
duel-tied = Unentschieden gegen { $rival }: { $better } gegen { $worse }.
race-chart = Offene sichere Felder
race-chart-description = Fortschritt beider Seiten.
race-chart-moment = Bei { $time }: du { $player }, Geist { $ghost }.

## The daily

daily-done = Heute erledigt
daily-week = Die letzten sieben Tage
daily-streak = { $days ->
    [0] Noch keine Serie
    [one] 1 Tag in Folge
   *[other] { $days } Tage in Folge
}
daily-next = Das nächste kommt in { $hours } Std. { $minutes } Min.
daily-unplayed = { $board }, nicht gespielt
daily-won = { $board }, gewonnen
daily-lost = { $board }, verloren
