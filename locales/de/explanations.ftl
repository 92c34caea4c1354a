### Model-translated, and not checked by native speakers.

clue = { $number ->
    [0] das leere Feld in { $cell }
   *[other] die { $number } in { $cell }
}
    .shown = die { $number } { $cell }
clue-again = { $which ->
    [first] die erste { $number }
    [second] die zweite { $number }
   *[only] die { $number }
}
    .shown = { $cell }
risk-estimated = geschätzt { $percent } %

## Where to look

hint-warning = Mit einem Tipp setzt dieses Spiel keine Bestzeit mehr. Drücke noch einmal { KEY("H") }, um ihn zu bekommen.
hint-warning-by-touch = Mit einem Tipp setzt dieses Spiel keine Bestzeit mehr. Frag noch einmal, um ihn zu bekommen.
no-layout-fits = Die Minen können nicht so liegen, dass diese Zahlen stimmen.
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
still-needs = { $clue } berührt schon { $found ->
    [one] 1 Mine
   *[other] { $found } Minen
} und braucht noch { $need }.
no-room = { $mines ->
    [one] { $clue } hat nur 1 verdeckten Nachbarn.
   *[other] { $clue } hat nur { $mines } verdeckte Nachbarn.
}
no-room-left = { $mines ->
    [one] { $clue } hat nur 1 Nachbarn, der nicht als sicher bewiesen ist.
   *[other] { $clue } hat nur { $mines } Nachbarn, die nicht als sicher bewiesen sind.
}
no-other-room = { $clue } hat nur noch { $count ->
    [one] 1 weiteres Feld
   *[other] { $count } weitere Felder
}.
shares = { $heavy } und { $light } teilen die Felder { $directions } der ersten.
shares-all = { $heavy } muss { $mines ->
    [one] 1 Mine
   *[other] { $mines } Minen
} in den gemeinsamen Feldern haben.
    .shown = { $heavy } muss { $mines ->
        [one] 1 Mine
       *[other] { $mines } Minen
    } in den Feldern { $mark } haben.
shares-at-least = { $heavy } hat nur { $count ->
    [one] 1 weiteres Feld
   *[other] { $count } weitere Felder
} ({ $directions }), also { $mines ->
    [one] liegt mindestens 1 Mine
   *[other] liegen mindestens { $mines } Minen
} in den gemeinsamen Feldern.
    .shown = { $heavy } hat nur { $count ->
        [one] 1 weiteres Feld
       *[other] { $count } weitere Felder
    } ({ $other }), also { $mines ->
        [one] liegt mindestens 1 Mine
       *[other] liegen mindestens { $mines } Minen
    } in den Feldern { $mark }.
shares-enough = Mehr braucht { $light } nicht.
shares-at-most = { $light } erlaubt nur { $mines ->
    [one] 1 Mine
   *[other] { $mines } Minen
} in den gemeinsamen Feldern.
    .shown = { $light } erlaubt nur { $mines ->
        [one] 1 Mine
       *[other] { $mines } Minen
    } in den Feldern { $mark }.
shares-none = { $light } erlaubt keine weitere in den gemeinsamen Feldern.
    .shown = { $light } erlaubt keine weitere in den Feldern { $mark }.
shares-needs-rest = { $heavy } braucht { $need } und hat nur { $count ->
    [one] 1 weiteres Feld
   *[other] { $count } weitere Felder
}.
along-wall = Eine 2 kann mit der 1 daneben nur eine Mine teilen, also liegt die andere in ihrem dritten Feld.
proved-mines = { $mines ->
    [one] Die Zahlen beweisen die 1 markierte Mine.
   *[other] Die Zahlen beweisen die { $mines } markierten Minen.
}
    .shown = { $mines ->
        [one] { $mark } ist eine bewiesene Mine.
       *[other] Wo { $mark } steht, ist eine Mine bewiesen.
    }
proved-safe = In den als sicher markierten Feldern kann keine Mine liegen.
    .shown = Bei { $mark } kann keine Mine liegen.
all-mines-found = { $mines ->
    [one] Die einzige Mine ist zugeordnet.
   *[other] Alle { $mines } Minen sind zugeordnet.
}
counted = Das gilt, wie auch immer die Minen zu den Zahlen passen.
supposed-mine = Eine Mine in { $cell } führt zum Widerspruch.
supposed-safe = Ohne Mine in { $cell } gibt es einen Widerspruch.
suppose-mine = Angenommen, { $cell } ist eine Mine.
suppose-safe = Angenommen, { $cell } ist sicher.
case-mine = Erster Fall: { $cell } ist eine Mine.
case-safe = Zweiter Fall: { $cell } ist sicher.
then-mines = Dann braucht { $clue } Minen { $directions }.
    .shown = Ohne { $other } braucht { $clue } in jedem übrigen Feld eine Mine: { $mark }.
then-safe = Dann hat { $clue } alle ihre Minen, und keine { $directions }.
    .shown = Dann hat { $clue } alle ihre Minen, und der Rest ringsum ist sicher: { $mark }.
breaks-too-many = Jetzt berührt { $clue } zu viele Minen.
breaks-too-few = Jetzt hat { $clue } keinen Platz für ihre Minen.
count-left = Minen außer den markierten: { $left }.
count-one = { $clue } braucht noch { $need }
count-sum = Diese Zahlen berühren verschiedene Felder und brauchen zusammen noch { $need ->
    [one] 1 Mine
   *[other] { $need } Minen
}.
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
so-all-safe = Also ist jedes Feld { $mark } sicher.
so-neighbour-safe = Also ist der Nachbar { $direction }, in { $cell }, sicher.
    .shown = Also ist { $cell } sicher.
so-wrong-flag = Also ist die Flagge in { $cell } falsch.
    .shown = Also ist die Flagge { $cell } falsch.
no-safe-cell = Kein Feld ist gewiss sicher.
no-safe-cell-found = Es gibt zu viele Möglichkeiten zum Zählen, und kein sicheres Feld wurde gefunden.
best-guess = Der beste Versuch ist { $cell }, mit einem Risiko von { $risk }.
guess-has-flag = Dort steht eine Flagge.
safer-cells-help-less = Sicherere Felder würden weniger helfen.

## What can follow

hint-way-to-move = Frag noch einmal nach dem Zug.
hint-way-to-mines = { KEY("E") } erklärt die Minen.
hint-way-to-steps = { KEY("E") } erklärt es Schritt für Schritt.
reason-step = Schritt { $step } von { $steps }.
    .shown = { $step }/{ $steps }.
slipped = Nicht geöffnet (bisher { $slips }).
held-back = Das könnte eine Mine sein, darum bleibt es zu.
held-back-flag = Keine Zahl zeigt, dass dort eine Mine liegt, also kommt keine Flagge hin.
your-turn = Du bist dran.
your-turn-to-flag = Setze eine Flagge, wo eine Mine liegen muss.
your-turn-to-open = Öffne daneben ein Feld, das sicher sein muss.
hint-way-to-next-mine = { KEY("E") } erklärt die nächste.
hint-way-to-odds = { KEY("O") } zeigt das Risiko jedes Felds.
odds-exact = Jedes verdeckte Feld zeigt seine genaue Minenwahrscheinlichkeit.
odds-estimated = Es gibt zu viele Möglichkeiten zum Zählen, daher zeigt jedes verdeckte Feld eine geschätzte Minenwahrscheinlichkeit.
odds-hidden = Risiken ausgeblendet.
odds-dot = Ein grauer Punkt ist eine sichere Mine.

## Judging a press

opened-proved-mine = Ein Fehler: Die Zahlen zeigten, dass { $cell } eine Mine war.
    .shown = Ein Fehler: Die Zahlen zeigten, dass das eine Mine war.
trusted-wrong-flag = Ein Fehler: Die Zahlen zeigten, dass die Flagge in { $cell } falsch war.
    .shown = Ein Fehler: Die Zahlen zeigten, dass die Flagge { $cell } falsch war.
guessed = Geraten: { $cell } hatte ein Risiko von { $risk }.
    .shown = Geraten, mit einem Risiko von { $risk }.
forced-guess = Raten war nötig: Kein Feld war sicher, und { $cell } hatte ein Risiko von { $risk }.
    .shown = Raten war nötig, mit einem Risiko von { $risk }.
was-safe = Aber { $cell } war sicher.
was-safest = Kein Feld hatte ein kleineres Risiko.
was-right-try = Das war der richtige Versuch, und Pech.
lowest-risk = Das kleinste Risiko, { $risk }, hatte { $cell }.
may-have-been-forced = Es gab zu viele Möglichkeiten, um zu sagen, ob Raten nötig war.
hesitated = { $seconds ->
    [one] Dieser Zug dauerte 1 Sekunde.
   *[other] Dieser Zug dauerte { $seconds } Sekunden.
}
verdict-mistake = Das hätte man herausfinden können.
verdict-needless-guess = Das war geraten, dabei ließ sich ein sicheres Feld finden.
verdict-forced-guess = Pech: Du musstest raten.
verdict-guess = Das war geraten und vielleicht einfach Pech.

pattern-named = Muster: { $pattern }. { KEY("L") } öffnet seine Lektion.
