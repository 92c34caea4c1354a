### Model-translated, and not checked by native speakers.

result-bbbv = 3BV
result-rate = 3BV/s
result-presses = { $presses ->
    [one] Klick
   *[other] Klicks
}
result-efficiency = Effizienz
more-statistics = Mehr Statistik
see-board = Zum Brett
remember-gives = Behält Name, Serie und Verlauf und läuft offline.
remember-decline = Nein danke
install = Installieren
install-on-ios = Zum Installieren tippe im Browser auf Teilen und dann auf „Zum Home-Bildschirm“.
statistic-bbbv = { $solved } von { $bbbv }
statistic-bbbv-meaning = Gelöst, von den wenigsten Klicks, die dieses Brett räumen. 3BV/s sagt, wie viele du pro Sekunde gelöst hast.
statistic-presses-name = Klicks
statistic-presses = { $presses }: { $left } links, { $right } rechts, { $chords } Chord, { $wasted } vergeudet
statistic-presses-meaning = Links öffnet, rechts setzt Flaggen. Vergeudet ist jeder Klick, der nichts geändert hat.
statistic-efficiency-name = Effizienz
statistic-efficiency-meaning = Gelöste 3BV pro Klick. Ein für dich geöffnetes erstes Feld zählt als einer. Heißt auch IOE.
statistic-estimate-name = Geschätzte Zeit
statistic-estimate-meaning = So lange hätte das ganze Brett in diesem Tempo gedauert.

## Controls

replay = Replay
step = Schritt
step-of = { $step } von { $steps }
step-back = Schritt zurück
step-forward = Schritt vor
play = Abspielen
pause-replay = Replay anhalten
leave-review = Analyse beenden
area-reading = Ab Spalte { $column }.
neighbours = { $hidden ->
    [0] { $flags } mit Flagge, 0 verdeckt.
    [8] 0 mit Flagge, 8 verdeckt: ringsum.
   *[other] { $flags } mit Flagge, { $hidden } verdeckt: { $directions }.
}
neighbours-others = { $cells }.
row-reading = Zeile { $row }: { $runs }.
run = { $length ->
    [1] { $start } { $face }
   *[other] { $start } bis { $end } { $face }
}
run-of-numbers = { $length ->
    [1] { $start } ist { $face }
   *[other] { $start } bis { $end } sind { $face }
}
status-won = Gewonnen.
status-lost = Verloren.
status-place = Zeile { $row }, Spalte { $column }.
status-counts = Noch { $mines ->
    [one] 1 Mine
   *[other] { $mines } Minen
}, { cells } zu öffnen.
status-too-many-flags = { $flags ->
    [one] 1 Flagge
   *[other] { $flags } Flaggen
} zu viel, { cells } zu öffnen.
status-time = { $seconds ->
    [one] 1 Sekunde.
   *[other] { $seconds } Sekunden.
}
declined-reviewing = Das ist ein Replay. Verlasse die Analyse, um zu spielen.
declined-hint = Tipps gibt es nur in einem laufenden Spiel.
declined-explain = Es gibt keinen Tipp, dessen Minen zu erklären wären.
declined-odds = Risiken gibt es bei einem Tipp, der zum Raten rät, und in der Analyse.
next-guess = Zum Ratezug
next-hesitation = Zum Zögern
probabilities = Risiken
save-replay = Replay speichern
speed = Tempo
speed-half = ½×
speed-real = 1×
speed-double = 2×
speed-quadruple = 4×
speed-by-ear = Zum Hören

## What is said

review-own = { $steps ->
    [one] Replay deines Spiels, mit 1 Schritt.
   *[other] Replay deines Spiels, mit { $steps } Schritten.
}
    .shown = Dein Spiel.
review-ghost = { $steps ->
    [one] Replay des Geists, mit 1 Schritt.
   *[other] Replay des Geists, mit { $steps } Schritten.
}
    .shown = Das Spiel des Geists.
review-past = { $steps ->
    [one] Replay deines Spiels über { $time }, mit 1 Schritt.
   *[other] Replay deines Spiels über { $time }, mit { $steps } Schritten.
}
    .shown = Dein Spiel über { $time }.
review-start = Der Anfang, vor dem ersten Schritt.
review-step = Schritt { $step } von { $steps }: { $place }.
    .shown = Schritt { $step } von { $steps }.
review-chord = Schritt { $step } von { $steps }: Chord in { $place }.
    .shown = Schritt { $step } von { $steps }, ein Chord.
review-step-won = Damit war das Spiel gewonnen.
review-step-lost = Das traf eine Mine, und das Spiel war verloren.
review-playing = Das Replay läuft.
review-paused = Replay angehalten.
review-judging = Riskante Züge werden gesucht…
review-guesses = { $count ->
    [0] Kein Zug war geraten.
    [one] 1 riskanter Zug, auf der Zeitleiste markiert.
   *[other] { $count } riskante Züge, auf der Zeitleiste markiert.
}
review-hesitations = { $count ->
    [one] 1 langes Zögern ist markiert.
   *[other] { $count } Stellen mit langem Zögern sind markiert.
}
review-saved = Der Download von { $file } wurde gestartet.
review-left = Zurück in deinem Spiel.
