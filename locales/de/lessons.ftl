### Model-translated, and not checked by native speakers.

learn-pauses-game = Eine Lektion pausiert dein Spiel, das dann keine Bestzeit setzt.
learn-done = fertig
lesson = Lektion
lesson-basics = Die Grundlagen
lesson-basics-about = Alle Regeln in einer Minute
lesson-mistakes = Meine Fehler
lesson-mistakes-about = Übe, wo du verloren hast
lesson-replay-step = Deine Stellung
lesson-patterns = Muster
lesson-started = Lektion: { $title }.
lesson-left-for-review = Zurück im Replay.
lesson-example = Beispiel
mark-safe = das sichere Feld
mark-mine = die markierte Mine
mark-guess = das markierte Ratefeld
mark-wrong-flag = mit dem Kreuz
mark-shared = gemeinsam
mark-if-mine = angenommene Mine
mark-if-safe = angenommenes sicheres Feld
offer-first-step = Zeig warum
offer-next-step = Nächster Schritt
offer-previous-step = Voriger Schritt
pattern-corner = Ecken
pattern-one-one = 1-1
pattern-one-two = 1-2
pattern-one-two-one = 1-2-1
pattern-one-two-two-one = 1-2-2-1
pattern-reduction = Zahlen reduzieren
pattern-mine-count = Minen zählen
pattern-suppose = Annehmen
pattern-guess = Klug raten
pattern-lesson = Lektion: { $pattern }
text-to-copy = Text zum Kopieren
lesson-solved = { $solved } von { $of }
lesson-solved-more = { $solved } gelöst
lesson-next = Weiter
lesson-try-again = Noch einmal
lesson-more = Mehr üben
lesson-next-lesson = Nächste Lektion
lesson-first-game = Mit Anleitung spielen
leave-lesson = Lektion beenden
try-position = Stellung üben
try-position-before = Vor diesem Zug
try-position-shown = So, wie sie zu sehen ist

## The patterns, by the names that players use


idea-corner = Eine 1 an einer Ecke berührt nur ein verdecktes Feld, und das muss ihre Mine sein.
idea-one-one = Berührt eine 1 alle verdeckten Felder einer anderen, teilen sie eine Mine, und ihre übrigen Felder sind sicher.
idea-one-two = Eine 2 neben einer 1 kann nur eine Mine mit ihr teilen, also ist das letzte Feld der 2 eine Mine.
idea-one-two-one = Bei 1-2-1 an einer Wand liegen die Minen neben den Einsen, und das Feld neben der 2 ist sicher.
idea-one-two-two-one = Bei 1-2-2-1 an einer Wand liegen die Minen neben den Zweien, und die Felder neben den Einsen sind sicher.
idea-reduction = Ziehe von einer Zahl ihre Flaggen ab: Eine 3 mit zwei Flaggen wirkt wie eine 1. Suche dann 1-1 oder 1-2.
idea-mine-count = Gegen Ende hilft der Zähler. Brauchen die Zahlen alle übrigen Minen auf, sind die anderen Felder sicher.
idea-suppose = Wenn Paare nichts sagen, nimm ein Feld als Mine an und folge den Zahlen. Geht eine nicht auf, ist das Feld sicher.
idea-guess = Ist nichts gewiss, vergleiche die Risiken. Eine Mine unter vielen Feldern ist harmloser als eine unter zweien.

## The first lesson. $way is how the player presses.

basics-aim = Unter einigen Feldern liegt eine Mine. Öffne alle anderen, um zu gewinnen.
basics-open = { $way ->
    [touch] Tippe auf { $cell }, um es zu öffnen.
    [tap-to-flag] Halte { $cell } gedrückt, um es zu öffnen.
    [keys] Drücke { KEY("Enter") }, um { $cell } zu öffnen.
    [asking] Drücke auf { $cell } und wähle „Öffnen“.
   *[mouse] Klicke auf { $cell }, um es zu öffnen.
}
basics-number = Eine Zahl zählt die Minen in den acht Feldern ringsum. { $clue } berührt nur ein verdecktes Feld, also ist { $cell } eine Mine.
basics-flag = { $way ->
    [touch] Halte das Feld gedrückt, um eine Flagge zu setzen.
    [tap-to-flag] Tippe darauf, um eine Flagge zu setzen.
    [keys] Geh mit den Pfeiltasten dorthin und setze mit { KEY("F") } eine Flagge.
    [asking] Drücke darauf und wähle „Flagge setzen“.
   *[mouse] Setze mit einem Rechtsklick eine Flagge darauf.
}
basics-complete = { $clue } hat ihre eine Mine markiert, also ist { $cell } sicher.
basics-chord = { $way ->
    [touch] Tippe auf diese Zahl, um den Rest ringsum zu öffnen. Das ist ein Chord.
    [tap-to-flag] Halte diese Zahl gedrückt, um den Rest ringsum zu öffnen. Das ist ein Chord.
    [keys] Geh zu dieser Zahl und öffne mit { KEY("Enter") } den Rest ringsum. Das ist ein Chord.
    [asking] Drücke auf diese Zahl und wähle „Chord“, um den Rest ringsum zu öffnen.
    [both-buttons] Klicke mit beiden Tasten auf diese Zahl, um den Rest ringsum zu öffnen. Das ist ein Chord.
   *[mouse] Klicke auf diese Zahl, um den Rest ringsum zu öffnen. Das ist ein Chord.
}
basics-finish = Ein sicheres Feld fehlt noch. Finde eine weitere 1 an deiner Flagge und öffne das verdeckte Feld daneben. { KEY("M") } führt zu dieser 1.
    .shown = Ein sicheres Feld fehlt noch. Finde eine weitere 1 an deiner Flagge und öffne das verdeckte Feld daneben.
basics-done = Gewonnen: Alle sicheren Felder sind offen. Mehr Regeln gibt es nicht. Eine Schaltfläche nach dem Brett startet ein Spiel ohne Raten.
    .shown = Gewonnen: Alle sicheren Felder sind offen. Mehr Regeln gibt es nicht.
basics-not-that = Nicht ganz.

## Practice

lesson-now-flag = { $way ->
    [touch] Halte jetzt eine markierte Mine gedrückt, um eine Flagge zu setzen.
    [tap-to-flag] Tippe jetzt auf eine markierte Mine, um eine Flagge zu setzen.
    [keys] Setze jetzt mit { KEY("F") } eine Flagge auf eine markierte Mine.
    [asking] Drücke jetzt auf eine markierte Mine und wähle „Flagge setzen“.
   *[mouse] Setze jetzt per Rechtsklick eine Flagge auf eine markierte Mine.
}
lesson-now-open = Öffne jetzt ein markiertes sicheres Feld.
lesson-find-a-move = Öffne ein Feld, das sicher sein muss, oder setze eine Flagge auf eine gewisse Mine. { KEY("N") } geht die Zahlen durch, und { KEY("H") } zeigt die Lösung.
    .shown = Öffne ein Feld, das sicher sein muss, oder markiere eines, das eine Mine sein muss.
lesson-find-a-guess = Kein Feld ist gewiss sicher. Öffne das mit dem kleinsten Risiko.
lesson-right = Richtig.
lesson-not-counted = Es zählt nicht, da die Lösung gezeigt wurde.
lesson-progress = { $solved } von { $of } gelöst.
lesson-complete = Damit ist die Lektion geschafft.
lesson-disproved = Die Zahlen beweisen das Gegenteil.
lesson-unproved = Das beweisen die Zahlen nicht.
lesson-may-be-a-mine = Die Minen könnten so liegen wie jetzt auf dem Brett, mit einer in { $place }.
    .shown = Die Minen könnten so liegen, mit einer dort.
lesson-may-be-safe = Die Minen könnten so liegen wie jetzt auf dem Brett, ohne eine in { $place }.
    .shown = Die Minen könnten so liegen, ohne eine dort.
lesson-no-layout = Es gibt zu viele Möglichkeiten, um ein Gegenbeispiel zu finden.
lesson-mines-near = { $count ->
    [one] Ihre Mine in der Nähe liegt in { $places }.
   *[other] Ihre Minen in der Nähe liegen in { $places }.
}
lesson-riskier = Dieses Feld hat ein Risiko von { $risk }, und das kleinste ist { $lowest }.
lesson-enter-goes-on = Weiter mit { KEY("Enter") }.
lesson-enter-tries-again = Mit { KEY("Enter") } versuchst du es erneut.
mistakes-found = { $games ->
    [one] In 1 deiner letzten Niederlagen gab es einen besseren Zug. Hier ist sie, gespiegelt oder gedreht.
   *[other] In { $games } deiner letzten Niederlagen gab es einen besseren Zug. Hier sind sie, gespiegelt oder gedreht.
}
mistakes-costliest = { $games ->
    [one] Am meisten kostete dich das Muster { $pattern }: 1 Spiel.
   *[other] Am meisten kostete dich das Muster { $pattern }: { $games } Spiele.
}

declined-no-mistakes = Es gibt nichts zu üben: In keiner deiner letzten Niederlagen gab es einen besseren Zug.
declined-no-losses = Du hast noch kein verlorenes Spiel zum Lernen.
declined-losses-not-kept = Die Züge deiner Niederlagen wurden nicht behalten, also gibt es nichts zu üben.
lesson-flag-is-beside = Das ist eine Mine, aber der verpasste Zug liegt woanders.
declined-no-position = Vor dem ersten offenen Feld gibt es keine Stellung zum Üben.
declined-flag-is-proved = Diese Flagge ist richtig und gehört zur Aufgabe.
declined-answered = Diese Stellung ist beantwortet. Die Schaltflächen nach dem Brett führen weiter.
declined-lesson-over = Das war die letzte Stellung.
