### Model-translated, and not checked by native speakers.

clue = { $number ->
    [0] das leere Feld in { $cell }
   *[other] die { $number } in { $cell }
}
    .shown = { $cell }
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
shares = { $heavy } und { $light } teilen die Felder { $directions } der ersten.
shares-other-room = Sonst hat die erste nur { $directions } Platz.
    .shown = Sonst hat { $heavy } nur bei { $mark } Platz.
shares-at-least = Dort hat die erste mindestens { $mines } ihrer Minen, und damit ist die zweite erfüllt.
    .shown = { $heavy } hat mindestens { $mines } ihrer Minen in den Feldern { $mark }, und damit ist { $light } erfüllt.
shares-at-most = Die zweite erlaubt dort höchstens { $mines }, also braucht die erste ihre übrigen Felder.
    .shown = { $light } erlaubt in den Feldern { $mark } höchstens { $mines }, also braucht { $heavy } ihre übrigen Felder.
shares-none = Die zweite hat alle ihre Minen anderswo, also braucht die erste ihre übrigen Felder.
    .shown = { $light } hat alle Minen außerhalb der Felder { $mark }, also braucht { $heavy } ihre übrigen Felder.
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
counted = Alle Verteilungen, die zu den Zahlen und zur Minenzahl passen, stimmen darin überein.
    .shown = Alle Verteilungen, die zu Zahlen und Minenzahl passen, stimmen überein.
supposed-mine = Eine Mine in { $cell } führt zum Widerspruch.
supposed-safe = Ohne Mine in { $cell } gibt es einen Widerspruch.
suppose-mine = Angenommen, { $cell } ist eine Mine.
suppose-safe = Angenommen, { $cell } ist sicher.
case-mine = Erster Fall: { $cell } ist eine Mine.
case-safe = Zweiter Fall: { $cell } ist sicher.
then-mines = Dann braucht { $clue } Minen { $directions }.
    .shown = Dann braucht { $clue } in jedem übrigen Feld eine Mine: { $mark }.
then-safe = Dann ist { $clue } erfüllt, ohne Mine { $directions }.
    .shown = Dann ist { $clue } erfüllt, und ihre übrigen Felder sind sicher: { $mark }.
breaks-too-many = Jetzt berührt { $clue } zu viele Minen.
breaks-too-few = Jetzt hat { $clue } keinen Platz für ihre Minen.
count-left = Minen außer den markierten: { $left }.
count-one = { $clue } braucht noch { $need }.
count-take = Dazu zählt { $clue }.
count-sum = Sie teilen kein ungeklärtes Feld und brauchen zusammen { $need }.
    .shown = { $clues } teilen kein ungeklärtes Feld und brauchen zusammen { $need }.
count-too-many = So viele Minen hat das Brett nicht.
count-no-room = Der Rest passt nicht in die anderen Felder.
count-none-elsewhere = Für die anderen Felder bleibt keine.
could-be-mine = Es könnte eine Mine sein: Die Zahlen erlauben Minen in { $places }.
    .shown = Es könnte eine Mine sein: Die Zahlen erlauben eine bei jedem { $mark }.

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
hint-way-to-steps = { KEY("E") } erklärt es Schritt für Schritt.
reason-step = Schritt { $step } von { $steps }.
    .shown = { $step }/{ $steps }.
slipped = Patzer { $slips }: nichts geöffnet.
hint-way-to-next-mine = { KEY("E") } erklärt die nächste.
hint-way-to-odds = { KEY("O") } zeigt das Risiko jedes Felds.
odds-exact = Jedes verdeckte Feld zeigt seine genaue Minenwahrscheinlichkeit.
odds-estimated = Es gibt zu viele Verteilungen zum Zählen, daher zeigt jedes verdeckte Feld eine geschätzte Minenwahrscheinlichkeit.
odds-hidden = Risiken ausgeblendet.
odds-dot = Ein grauer Punkt ist eine sichere Mine.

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
was-right-try = Das war der richtige Versuch, und Pech.
lowest-risk = Das kleinste Risiko, { $risk }, hatte { $cell }.
may-have-been-forced = Es gab zu viele Verteilungen, um zu sagen, ob Raten nötig war.
hesitated = { $seconds ->
    [one] Dieser Zug dauerte 1 Sekunde.
   *[other] Dieser Zug dauerte { $seconds } Sekunden.
}

pattern-named = Muster: { $pattern }. { KEY("L") } öffnet seine Lektion.
