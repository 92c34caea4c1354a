### Model-translated, and not checked by native speakers.

## A game's figures

figure-zini = ZiNi
figure-zini-meaning = So viele Klicks braucht eine gierige Suche für dieses Brett, mit Flaggen und Chords.
figure-throughput = Durchsatz
figure-throughput-meaning = Gelöste 3BV pro nützlichem Klick, der ein sicheres Feld öffnete oder eine Mine markierte.
figure-correctness = Korrektheit
figure-correctness-meaning = Der Anteil der nützlichen an allen Klicks.
figure-rqp = RQP
figure-rqp-meaning = Die Zeit geteilt durch 3BV/s. Weniger ist besser.
figure-stnb = STNB
figure-stnb-meaning = Tempo gemessen am 3BV des Bretts, auf einer Skala für alle drei Stufen. Mehr ist besser.
figure-clicks = Klicks pro Sekunde
figure-clicks-meaning = Jeder Klick zählt, ob nützlich oder nicht.
figure-path = Weglänge
figure-path-meaning = Der Weg der Maus über das Brett, in Pixeln bei 16 pro Feld.
figure-openings = Öffnungen
figure-openings-meaning = Flächen aus leeren Feldern, die je ein Klick öffnet.
figure-islands = Inseln
figure-islands-meaning = Gruppen von Zahlen, die keine Öffnung aufdeckt.
figures-awaited = Der Rest wird berechnet…
figures-failed = Einige Werte ließen sich nicht laden. Prüfe die Verbindung und öffne dies erneut.

## History's figures and list

history-mean = Mittel der letzten { $wins }
history-untimed = In den Zeiten fehlen Siege, die für keine Bestzeit zählen, etwa auf geteilten Brettern.
history-best-by-bbbv = Bestzeit je 3BV
history-bbbv = 3BV { $bbbv }
history-efficiency = { $percent } Effizienz
list-title = Spiele
list-order = Sortieren nach
list-date = Datum
list-time = Zeit
list-reversed = Umgekehrt
list-outcome = Ausgang
list-any = Alle
list-won = Gewonnen
list-lost = Verloren
list-unfinished = Unfertig
list-without-flags = Ohne Flaggen
list-count = Spiele in der Liste: { $games }.
list-save = Als CSV speichern
list-saved = Der Download von { $file } wurde gestartet.

## The list as a file

list-date-in-utc = Datum (UTC)
list-seconds = Zeit (s)
list-efficiency-in-percent = Effizienz (%)
list-clicks = Klicks
list-board = Brett
list-note = Hinweis
list-yes = Ja
list-no = Nein

## Where the time goes

waits-title = Wo die Zeit bleibt
waits-too-few = Noch zu wenige Spiele: Nötig sind { $needed } Siege ohne Tipp auf dieser Stufe, und du hast { $wins }.
waits-awaited = Deine letzten Siege werden durchgesehen…
waits-failed = Der Solver ließ sich nicht laden. Prüfe die Verbindung und öffne den Verlauf erneut.
waits-about = Die Wartezeit vor einem Zug, über deine letzten { $wins } Siege.
waits-need = Der Zug brauchte
waits-median = Wartezeit (Median)
waits-moves = Züge
waits-costliest = Kostet gegenüber deinem üblichen Tempo am meisten: { $need }.
waits-practise = Üben: { $lesson }
need-one-number = Eine Zahl
need-other-pair = Anderes Paar
need-deep-step = Tiefer Schritt
need-guess = Raten
