### Model-translated, and not checked by native speakers.

language-name = Deutsch
title = Minesweeper
stopped = Das Spiel hat wegen eines eigenen Fehlers angehalten. Lade die Seite neu, um weiterzuspielen.
level = Stufe
custom = Eigenes
no-guessing = Ohne Raten
daily = Täglich
race-a-friend = Duell starten
settings = Optionen
menu = Menü
more = Mehr
may-need-guess = Auf diesem Brett musst du vielleicht raten.
last-game-kept = „Letztes Spiel“ holt das vorige zurück.
new-game = Neues Spiel
mines-left = Übrige Minen
clock = Sekunden
clock-hidden = –
minefield = Minenfeld
key-help = { KEY("Enter") } öffnet, { KEY("F") } setzt eine Flagge, { KEY("M") } geht zum nächsten Zug, { KEY("N") } zur nächsten Zahl, und { KEY("?") } zeigt alle Tasten.
key-help-arrows = Pfeiltasten bewegen.
key-help-moved = { $keys } bewegen nach oben, links, unten und rechts.
skip-to-board = Zum Brett springen
touch-reader = Screenreader auf einem Touchscreen? Vor dem Öffnen fragen
touch-reader-on = Jedes Feld fragt jetzt, was zu tun ist, und nennt seine Lage. In den Optionen schaltest du das aus.
tap-to-flag = Flaggen
switch-on = An
switch-off = Aus
hint = Tipp
pause = Pause
paused-title = Pausiert
resume = Weiter
fit = Passend
strict = Streng
messages = Meldungen

## Offers beside a message

offer-move = Zug zeigen
offer-explain-mines = Minen erklären
offer-next-mine = Nächste Mine
offer-odds = Risiken zeigen
offer-hide-odds = Risiken ausblenden
offer-ordinary = Normales Brett spielen
offer-any-grade = Beliebige Stufe spielen
offer-awaited-board = Zu diesem Brett
offer-retry = Erneut versuchen
offer-basics = Neu hier?
offer-reload = Neue Version laden
new-release = Es gibt eine neue Version. Fehlende Teile kann diese Seite erst nach dem Neuladen holen. Du kannst dein Spiel vorher beenden.
later-awaited = Einen Moment: Dieser Teil der Seite lädt noch.
waiting = Dein Spiel wird geladen…
working = Einen Moment…
waiting-for-later-part = Dein Spiel wartet, bis der Rest der Seite geladen ist. Prüfe die Verbindung oder starte ein neues Spiel.
waiting-for-database = Der Speicher dieses Browsers antwortet nicht, daher ist dein Spiel noch nicht zurück. Du kannst warten oder ein neues Spiel starten.
later-failed = Menüs und Speichern wurden nicht geladen. Spiel weiter, die Seite versucht es erneut.

## The quiet controls

copy-link = Link kopieren
played-already = Schon gespielt?
share = Teilen
copy-result = Ergebnis kopieren
clear = Von vorn
clear-does = Mit denselben Minen
last-game = Letztes Spiel
last-game-does = Zurückholen
sample = Beispiel
sample-does = Ein begonnenes Spiel
code-field = Code oder Link
code-field-placeholder = Code oder Link einfügen
load = Laden
best-time = Bestzeit:
code = Code:
language-failed = { $language } konnte nicht geladen werden. Prüfe die Verbindung: Die Seite versucht es weiter.
history = Verlauf
