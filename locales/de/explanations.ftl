### Model-translated, and not checked by native speakers.

clue = { $number ->
    [0] das leere Feld in { $cell }
   *[other] die { $number } in { $cell }
}
    .shown = { $cell }
mark-safe = das sichere Feld
mark-mine = die markierte Mine
mark-guess = das markierte Ratefeld
mark-wrong-flag = mit dem Kreuz
risk-estimated = geschätzt { $percent } %

## Where to look

hint-warning = Mit einem Tipp setzt dieses Spiel keine Bestzeit mehr. Drücke noch einmal { KEY("H") }, um ihn zu bekommen.
hint-warning-by-touch = Mit einem Tipp setzt dieses Spiel keine Bestzeit mehr. Frag noch einmal, um ihn zu bekommen.
no-layout-fits = Keine Verteilung der Minen passt zu diesen Zahlen.
no-number-yet = Noch ist kein Feld offen, also gibt es keine Zahl zum Ansehen.
good-start = Das erste Feld ist immer sicher, und { $cell } ist ein guter Anfang.
look-at = Achte auf { $clue }.
look-at-pair = Achte auf { $one } und { $other }.
look-around = Achte auf die Zahlen um { $clue }.
look-at-mine-count = { $mines ->
    [one] Achte auf die Minenzahl: Dieses Brett hat 1 Mine.
   *[other] Achte auf die Minenzahl: Dieses Brett hat { $mines } Minen.
}
look-for-guess = Rate am besten rund um { $clue }.
look-for-guess-inland = Rate am besten abseits der Zahlen.

## Reasons

complete = { $mines ->
    [0] { $clue } berührt keine Mine.
    [one] { $clue } berührt schon eine Mine.
   *[other] { $clue } berührt schon { $mines } Minen.
}
no-room = { $mines ->
    [one] { $clue } hat nur 1 verdeckten Nachbarn.
   *[other] { $clue } hat nur { $mines } verdeckte Nachbarn.
}
no-room-left = { $mines ->
    [one] { $clue } hat nur 1 Nachbarn, der nicht als sicher bewiesen ist.
   *[other] { $clue } hat nur { $mines } Nachbarn, die nicht als sicher bewiesen sind.
}
shares-all = { $mines ->
    [one] { $heavy } muss die einzige Mine berühren, die { $light } hat.
   *[other] { $heavy } muss die { $mines } Minen berühren, die { $light } hat.
}
shares-last = { $mines ->
    [one] { $heavy } muss die letzte Mine berühren, die { $light } hat.
   *[other] { $heavy } muss die letzten { $mines } Minen berühren, die { $light } hat.
}
shares-too-few = { $mines ->
    [0] { $heavy } und { $light } können keine Mine teilen.
    [one] { $heavy } und { $light } können nur 1 Mine teilen.
   *[other] { $heavy } und { $light } können nur { $mines } Minen teilen.
}
shares-too-few-more = { $mines ->
    [0] { $heavy } kann keine weitere Mine teilen, denn { $light } hat schon alle.
    [one] { $heavy } und { $light } können nur noch 1 Mine teilen.
   *[other] { $heavy } und { $light } können nur noch { $mines } Minen teilen.
}
proved-mines = { $mines ->
    [one] Die Zahlen beweisen die 1 markierte Mine.
   *[other] Die Zahlen beweisen die { $mines } markierten Minen.
}
    .shown = { $mines ->
        [one] { $mark } ist eine bewiesene Mine.
       *[other] Wo { $mark } steht, ist eine Mine bewiesen.
    }
all-mines-found = { $mines ->
    [one] Die einzige Mine ist zugeordnet.
   *[other] Alle { $mines } Minen sind zugeordnet.
}
mines-unflagged = { $mines ->
    [one] 1 Mine ist übrig.
   *[other] { $mines } Minen sind übrig.
}
counted = Alle Verteilungen, die zu den Zahlen und zur Minenzahl passen, stimmen darin überein.
    .shown = Alle Verteilungen, die zu Zahlen und Minenzahl passen, stimmen überein.

## Conclusions

so-mine = Also ist { $cell } eine Mine.
so-mines = Also liegen ihre Minen { $directions }.
    .shown = Also liegt überall eine Mine, wo { $mark } steht.
so-safe = Also ist { $cell } sicher.
so-neighbour-safe = Also ist der Nachbar { $direction }, in { $cell }, sicher.
    .shown = Also ist { $cell } sicher.
so-wrong-flag = Also ist die Flagge in { $cell } falsch.
    .shown = Also ist die Flagge { $cell } falsch.
no-safe-cell = Kein Feld ist gewiss sicher.
no-safe-cell-found = Es gibt zu viele Verteilungen zum Zählen, und kein sicheres Feld wurde gefunden.
best-guess = Der beste Versuch ist { $cell }, mit einem Risiko von { $risk }.
guess-has-flag = Dort steht eine Flagge.
safer-cells-help-less = Sicherere Felder würden weniger helfen.

## What can follow

hint-way-to-move = Frag noch einmal nach dem Zug.
hint-way-to-mines = { KEY("E") } erklärt die Minen.
hint-way-to-next-mine = { KEY("E") } erklärt die nächste.
hint-way-to-odds = { KEY("O") } zeigt das Risiko jedes Felds.
odds-exact = Jedes verdeckte Feld zeigt seine genaue Minenwahrscheinlichkeit.
odds-estimated = Es gibt zu viele Verteilungen zum Zählen, daher zeigt jedes verdeckte Feld eine geschätzte Minenwahrscheinlichkeit.
odds-hidden = Risiken ausgeblendet.

## Judging a press

opened-proved-mine = Ein Fehler: { $cell } war beweisbar eine Mine.
    .shown = Ein Fehler: Das war beweisbar eine Mine.
trusted-wrong-flag = Ein Fehler: Die Flagge in { $cell } war beweisbar falsch.
    .shown = Ein Fehler: Die Flagge { $cell } war beweisbar falsch.
guessed = Geraten: { $cell } hatte ein Risiko von { $risk }.
    .shown = Geraten, mit einem Risiko von { $risk }.
forced-guess = Raten war nötig: Kein Feld war sicher, und { $cell } hatte ein Risiko von { $risk }.
    .shown = Raten war nötig, mit einem Risiko von { $risk }.
was-safe = Aber { $cell } war sicher.
was-safest = Kein Feld hatte ein kleineres Risiko.
lowest-risk = Das kleinste Risiko, { $risk }, hatte { $cell }.
may-have-been-forced = Es gab zu viele Verteilungen, um zu sagen, ob Raten nötig war.
hesitated = { $seconds ->
    [one] Dieser Zug dauerte 1 Sekunde.
   *[other] Dieser Zug dauerte { $seconds } Sekunden.
}

learn = Lernen
pattern-corner = Ecken
pattern-one-one = 1-1
pattern-one-two = 1-2
pattern-one-two-one = 1-2-1
pattern-one-two-two-one = 1-2-2-1
pattern-reduction = Zahlen reduzieren
pattern-mine-count = Minen zählen
pattern-guess = Klug raten
pattern-named = Muster: { $pattern }. { KEY("L") } öffnet seine Lektion.
pattern-lesson = Lektion: { $pattern }
busy-lesson = Die Lektion wird vorbereitet…
solver-failed-to-teach = Der Solver ließ sich nicht laden, und die Lektion braucht ihn. Prüfe die Verbindung und versuche es erneut.
