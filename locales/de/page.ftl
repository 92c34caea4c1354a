### Model-translated, and not checked by native speakers.

language-name = Deutsch
title = Minesweeper
stopped = Das Spiel hat wegen eines eigenen Fehlers angehalten. Lade die Seite neu, um weiterzuspielen.
level = Stufe
custom = Eigenes
no-guessing = Ohne Raten
daily = Täglich
settings = Optionen
menu = Menü
new-game = Neues Spiel
mines-left = Übrige Minen
clock = Sekunden
clock-hidden = –
minefield = Minenfeld
key-help = Pfeiltasten bewegen, Enter öffnet, F setzt eine Flagge, N geht zur nächsten Zahl, und ? zeigt alle Tasten.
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
messages = Meldungen

## Offers beside a message

offer-move = Zug zeigen
offer-explain-mines = Minen erklären
offer-next-mine = Nächste Mine
offer-odds = Risiken zeigen
offer-hide-odds = Risiken ausblenden
offer-ordinary = Normales Brett spielen
offer-awaited-board = Zu diesem Brett
offer-retry = Erneut versuchen
offer-remember = Auf diesem Gerät merken
offer-reload = Neue Version laden
new-release = Es gibt eine neue Version. Fehlende Teile kann diese Seite erst nach dem Neuladen holen. Du kannst dein Spiel vorher beenden.

## The quiet controls

more-controls = Weitere Funktionen
copy-link = Link kopieren
copy-link-does = Dieses Brett teilen
copy-result = Ergebnis kopieren
copy-result-does = Deinen Stand teilen
clear = Von vorn
clear-does = Mit denselben Minen
last-game = Letztes Spiel
last-game-does = Zurückholen
sample = Beispiel
sample-does = Ein begonnenes Spiel
code-field = Code oder Link
code-field-placeholder = Code oder Link einfügen
load = Laden
text-to-copy = Text zum Kopieren
best-time = Bestzeit:
no-best-time = keine
code = Code:

## Dialogs

close = Schließen
cancel = Abbrechen
keys = Tasten
ask-title = { $face }, { $place }
ask-open = Öffnen
ask-flag = Flagge setzen
ask-remove-flag = Flagge entfernen
ask-chord = Chord
ask-flag-around = Ihre Minen markieren
ask-next-move = Nächster Zug
ask-around = Umgebung
ask-next-number = Nächste Zahl
ask-status = Stand
custom-title = Eigenes Brett
custom-width = Breite
custom-height = Höhe
custom-mines = Minen
custom-range = { $least } bis { $most }
custom-bad-width = Die Breite muss eine ganze Zahl von { $least } bis { $most } sein.
custom-bad-height = Die Höhe muss eine ganze Zahl von { $least } bis { $most } sein.
custom-bad-mines = Die Minenzahl muss eine ganze Zahl von { $least } bis { $most } sein.
custom-density = Dichte: { $density } %
custom-no-density = Dichte: –
custom-guesses-likely = Bei dieser Dichte musst du wahrscheinlich raten.

## Settings

settings-look = Aussehen
settings-clock = Uhr
settings-touch = Touch und Screenreader
settings-quick = Schnelles Spiel
settings-data = Deine Daten
language = Sprache
language-of-browser = Wie im Browser
language-about = Alle Sprachen außer Englisch hat ein Sprachmodell übersetzt. Muttersprachler haben sie nicht geprüft.
language-failed = { $language } ließ sich nicht laden, daher geht das Spiel auf Englisch weiter. Prüfe die Verbindung.
theme = Design
theme-system = System
theme-light = Hell
theme-dark = Dunkel
theme-classic = Klassisch
cell-size = Feldgröße
cell-size-auto = Automatische Feldgröße
pixels = { $pixels } px
hold-time = Haltedauer
milliseconds = { $millis } ms
precise-clock = Genaue Uhr
hide-clock = Uhr ausblenden
ask-before-opening = Vor dem Öffnen fragen
coordinates = Koordinaten in Feldnamen
brief-speech = Kurze Ansagen
sound = Ton
flag-from-number = Flaggen von der Zahl aus
dim-finished = Fertige Zahlen abblenden
question-marks = Fragezeichen
chord-with-both-buttons = Chord nur mit beiden Maustasten
keys-at-pointer = Tasten wirken am Mauszeiger
actions-on-left = Aktionen links, auf dem Handy
theme-about = „System“ folgt dem hellen oder dunklen Modus deines Geräts.
cell-size-about = Automatisch wählt die Größe, die zum Bildschirm passt.
precise-clock-about = Zeigt Hundertstelsekunden.
hide-clock-about = Zeigt die Zeit erst, wenn das Spiel vorbei ist.
hold-time-about = Wie lange ein Finger für langes Drücken ruhen muss.
ask-before-opening-about = Ein Tippen auf ein Feld fragt, was damit geschehen soll.
coordinates-about = Ein Screenreader nennt Zeile und Spalte jedes Feldes.
brief-speech-about = Ein Screenreader bekommt kürzere Antworten auf jeden Zug.
sound-about = Kurze Töne für Züge, Zahlen und das Spielende.
flag-from-number-about = Ein Druck auf eine Zahl markiert ihre Nachbarn, wenn alle Minen sein müssen.
dim-finished-about = Lässt Zahlen ohne verdeckte Nachbarn verblassen.
question-marks-about = Erneutes Markieren macht aus einer Flagge ein Fragezeichen.
chord-with-both-buttons-about = Ein Linksklick auf eine Zahl öffnet nichts um sie herum.
keys-at-pointer-about = Die Leertaste öffnet das Feld unter der Maus, und F markiert es.
actions-on-left-about = Legt die Schaltflächen unter den linken Daumen.
