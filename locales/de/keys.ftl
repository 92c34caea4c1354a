keys-key = Taste
keys-action = Auf dem Brett
keys-arrows-name = Pfeile
keys-arrows = Ein Feld weiter
keys-row-ends-name = Pos1, Ende
keys-row-ends = Enden der Zeile; mit Strg die Ecken
keys-column-ends = Enden der Spalte
keys-open = Öffnen, oder Chord auf einer Zahl
keys-flag = Flagge setzen oder entfernen; auf einer Zahl ihre Nachbarn markieren, wenn alle Minen sein müssen
keys-next-move = Nächstgelegene Zahl mit einem Zug
keys-next-number = Nächste oder vorige unfertige Zahl
keys-around = Die Umgebung oder die 5×5 Felder vorlesen
keys-row = Die Zeile vorlesen
keys-status = Den Stand vorlesen
keys-hint = Tipp, und noch einmal für den Zug
keys-explain = Die Minen erklären, auf denen ein Tipp beruht
keys-odds = Risiken, nach einem Tipp zum Raten und in der Analyse
keys-lesson = Die Lektion zum gezeigten Muster oder die Liste der Lektionen; Escape beendet sie
keys-step-name = Komma, Punkt
keys-step = In der Analyse ein Schritt zurück oder vor; Escape beendet sie
keys-pause = Pausieren oder fortsetzen, auch ein Replay
keys-list = Die Tasten zeigen, überall auf der Seite
keys-new-game = Neues Spiel, überall auf der Seite
key-name = { $key ->
    [Enter] Enter
    [Space] Leertaste
    [ArrowUp] Pfeil hoch
    [ArrowDown] Pfeil runter
    [ArrowLeft] Pfeil links
    [ArrowRight] Pfeil rechts
    [Home] Pos1
    [End] Ende
    [PageUp] Bild auf
    [PageDown] Bild ab
   *[other] { $key }
}
key-with-shift = Umschalt+{ $key }
key-with-control = Strg+{ $key }
keys-up = Nach oben
keys-down = Nach unten
keys-left = Nach links
keys-right = Nach rechts
keys-row-start = Anfang der Zeile
keys-row-end = Ende der Zeile
keys-column-top = Anfang der Spalte
keys-column-foot = Ende der Spalte
keys-open-too = Zweite Taste zum Öffnen
keys-number-after = Nächste unfertige Zahl
keys-number-before = Vorige unfertige Zahl
keys-neighbours = Die Umgebung vorlesen
keys-area = Die 5×5 Felder vorlesen
keys-step-back = In der Analyse ein Schritt zurück
keys-step-forward = In der Analyse ein Schritt vor
