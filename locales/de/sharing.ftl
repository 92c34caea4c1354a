### Model-translated, and not checked by native speakers.

## The copied text

share-won = Minesweeper, { $board }: gewonnen in { $time }.
share-lost = Minesweeper, { $board }: verloren bei { $progress } nach { $time }.
share-under-way = Minesweeper, { $board }: läuft noch, bei { $progress }.
share-group = { $racers ->
    [one] Minesweeper, { $board }: bisher 1 Person im Rennen.
   *[other] Minesweeper, { $board }: bisher { $racers } Personen im Rennen.
}
share-row = { $place } { $name }: { $score }
share-own-row = { $place } { $name } (ich): { $score }
share-invitation-won = Schlägst du mich? Hier ist dasselbe Brett:
share-invitation-lost = Schaffst du es? Hier ist dasselbe Brett:
share-invitation = Du bist dran:
marked = { $text } ({ $marks })
mark-paused = pausiert
mark-hinted = mit Tipps
mark-strict = Streng
mark-by-logic = allein mit Logik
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
gives-part-of-standings = Der Link ergibt genau dieses Spielfeld, mit einem Teil der Tabelle. Der Rest fehlt: Er ist zu lang für eine Nachricht.
link-is-local = Er funktioniert nur auf diesem Computer.

## A link that gives its board, but not all of its race

table-cut-short = Die Rangliste fehlt, denn der Link ist beschädigt: Er ist abgeschnitten.
table-changed = Die Rangliste fehlt, denn der Link ist beschädigt: Ein Zeichen wurde geändert.
table-impossible = Die Rangliste fehlt, denn der Link ist beschädigt: Ein Ergebnis darin ist unmöglich.
chat-links-cut = { $links ->
    [one] 1 Link im Text ist beschädigt: Er ist abgeschnitten, daher können Ergebnisse fehlen.
   *[other] { $links } Links im Text sind beschädigt: Sie sind abgeschnitten, daher können Ergebnisse fehlen.
}
chat-links-changed = { $links ->
    [one] 1 Link im Text ist beschädigt: Ein Zeichen wurde geändert, daher können Ergebnisse fehlen.
   *[other] { $links } Links im Text sind beschädigt: Zeichen wurden geändert, daher können Ergebnisse fehlen.
}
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
racer-is-player = { $name } (du)
your-name = Dein Name
your-name-placeholder = Optional
standings = Rangliste
standings-heading = Rangliste.
standings-place = Platz
standings-racer = Name
standings-result = Rennzeit
standings-row = { $place }, { $name }, { $score }.
standings-repeat = zweites Ergebnis
score-lost = verloren bei { $progress }
series-wins = { $name } { $rounds }
series-note = Siege in der früheren Serie: { $tally }.
this-board = Dieses Brett
match = Match
this-week = Diese Woche
totals-round = Runde { $round }
totals-sum = Summe
totals-partial = Ein Link war zu lang für eine Nachricht, daher können Ergebnisse fehlen.
table-full = Die Tabelle ist voll und behält die besten 20.
table-left-out = Nicht mehr dabei: { $names }.
week-rule = Jeder Tag gibt einen Punkt fürs Räumen und einen für jede Person dahinter.
match-rule = Eine Runde zählt, sobald zwei sie gespielt haben. Wer vorn liegt, gewinnt sie.
match-round = Runde { $round } von { $rounds }.
match-leader = Im Match vorn: { $names }, mit { $rounds ->
        [one] 1 Runde
       *[other] { $rounds } Runden
    }.
match-leader-so-far = Bisher vorn: { $names }, mit { $rounds ->
        [one] 1 Runde
       *[other] { $rounds } Runden
    }.
match-waits = { $count ->
    [1] Runde { $rounds } wartet auf { $names }.
   *[other] Die Runden { $rounds } warten auf { $names }.
    }
week-leader = Diese Woche vorn: { $names }, mit { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkten
    }.
match-note = Das letzte Match ging an { $names }.
week-note = Die letzte Woche ging an { $names }.
also-played = Auch dabei: { $names }.
more-names = { $count } weitere
race-earlier-counts = Es zählt dein früheres Ergebnis.
race-known-last = Ein Ergebnis mit bekannten Minen steht hinten.
name-taken = { $name } hat hier schon ein Ergebnis. Warst du das, zählt jenes statt diesem. Sonst nimm einen anderen Namen.
name-claim = Das war ich
name-title = Welcher Name ist deiner?
name-otherwise = Sonst wird dein Ergebnis als { $name } gesendet.
names-in-group = Namen der Gruppe
results-joined = Die Rangliste hat sich geändert.
add-table = { $names } hinzufügen
played-choose = Tippe auf deinen Namen, um dein Ergebnis zu sehen.
played-paste = Nicht dabei? Füge die Nachricht ein, die du gesendet hast.
own-message = Deine Nachricht
sends-others = Sendet auch die Ergebnisse von { $names }.
link-sends-others = Der Link enthält auch die Ergebnisse von { $names }.
send-only-mine = Nur meins senden
sends-only-own = Nur deine Ergebnisse werden gesendet.
send-everyone = Die anderen mitsenden
no-own-result = Der Text enthält kein Ergebnis dieses Rennens. Füge deine ganze Nachricht samt Link ein.
challenge-first = Spiele dieses Brett und sende dann dein Ergebnis.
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
challenge-time = { $board }: Unterbiete { $time } von { $name }.
challenge-progress = { $board }: Schaffe mehr als { $progress } von { $name }.
lead-player = Du liegst vor { $name }.
lead-neither = Kopf an Kopf mit { $name }.
lead-ghost = { $name } liegt vorn.
race-progress = Du { $player }, { $name } { $ghost }.
ghost-finished = { $name } ist fertig: { $result }.
race-win = Sieg in { $time }
race-loss = Niederlage bei { $progress }
duel-won = Du schlägst { $rival } um { $margin }: { $better } gegen { $worse }.
duel-lost = { $rival } schlägt dich um { $margin }: { $better } gegen { $worse }.
duel-tied = Unentschieden gegen { $rival }: { $better } gegen { $worse }.
race-chart = Offene sichere Felder
race-chart-description = Fortschritt beider Seiten.
race-chart-moment = Bei { $time }: du { $player }, { $name } { $ghost }.

## The daily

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
