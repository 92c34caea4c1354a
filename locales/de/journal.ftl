### Model-translated, and not checked by native speakers.

## History

history-level = Stufe
history-wins = Siege
history-losses = Verloren
history-abandoned = Verlassen
history-streak = Serie
history-win-rate = Siegquote
history-best-streak = Beste Serie
history-best-time = Bestzeit
history-average-time = Mittlere Zeit
history-best-rate = Beste 3BV/s
history-best-without-flags = Bestzeit ohne Flaggen
history-mistakes = Durch Fehler verloren
history-guesses = Durch Raten verloren
history-no-figure = –
history-chart = Siegzeiten
history-chart-win = Sieg { $number }
history-chart-description = Zeiten der letzten Siege, älteste zuerst: { $times }.
history-best-games = Bestzeiten
history-latest-games = Letzte Spiele
history-more = Mehr Spiele zeigen
history-repeat = Eine Wiederholung: Nur dein erstes Spiel auf diesem Brett zählt.
history-no-games = Auf dieser Stufe gibt es noch keine Spiele.
history-details = Details
history-won = Gewonnen in { $time }
history-played-on = Weitergespielt bis { $progress }
history-lost = Verloren bei { $progress }
history-left = Verlassen bei { $progress }
history-under-way = Läuft noch, bei { $progress }
history-replay-game = Replay { $time }
history-resume-game = Das Spiel bei { $progress } fortsetzen
history-lifetime = Das bleibt, bis die Seite geschlossen wird. „Auf diesem Gerät merken“ in den Optionen bewahrt es.
history-reset = Diese Stufe zurücksetzen
history-reset-title = { $level } zurücksetzen?
history-reset-warning = Spiele, Bestzeiten und Replays dieser Stufe werden von diesem Gerät entfernt. Tägliche Spiele bleiben samt Serie in der Liste. Der Import eines früheren Exports holt die Spiele zurück.
history-reset-answer = Zurücksetzen
history-is-reset = Der Verlauf für { $level } ist zurückgesetzt.

## Remember on this device

remember = Auf diesem Gerät merken
remember-about = Bewahrt deine Optionen, deinen Verlauf und dein Spiel in diesem Browser.
remember-works-offline = Die Seite funktioniert offline.
remember-on = Dieses Gerät merkt sich jetzt deine Spiele.
forget-title = Nichts mehr merken?
forget-warning = Das entfernt deine Bestzeiten, den Verlauf, gespeicherte Spiele und die Offline-Kopie von diesem Gerät. Um sie zu behalten, brich ab und nutze zuerst „Exportieren“.
forget-answer = Entfernen und ausschalten
forgotten = Alles, was dieses Spiel auf dem Gerät hatte, ist entfernt.
forgotten-elsewhere = „Auf diesem Gerät merken“ ist aus: Die Daten wurden anderswo entfernt.
storage-refused = Nichts lässt sich merken: Der Speicher dieses Browsers ist gesperrt oder voll.
storage-not-saved = Nicht gespeichert: Der Speicher dieses Browsers ist gesperrt oder voll. Du kannst weiterspielen, und „Exportieren“ in den Optionen bewahrt deine Spiele.
storage-newer = Nicht gespeichert: Der Verlauf auf diesem Gerät stammt aus einer neueren Version. Du kannst weiterspielen, und „Exportieren“ in den Optionen bewahrt diese Spiele.
storage-damaged-records = { $records ->
    [one] 1 gespeicherter Eintrag ist beschädigt und wurde beiseitegelegt.
   *[other] { $records } gespeicherte Einträge sind beschädigt und wurden beiseitegelegt.
} Der Rest deines Verlaufs ist vollständig.
storage-no-offline-copy = Die Seite funktioniert noch nicht offline: Ihre Kopie braucht https, eine Verbindung und freien Speicher.
stored-settings-unreadable = Die gespeicherten Optionen sind nicht lesbar.
stored-history-unreadable = Der gespeicherte Verlauf der ersten Version ist nicht lesbar und bleibt unverändert.
stored-game-unreadable = Das gespeicherte Spiel der ersten Version ist nicht lesbar und bleibt unverändert.

## Export and import

export = Exportieren
import = Importieren
exported = Der Download von { $file } wurde gestartet.
exported-in-part = Der Download von { $file } wurde gestartet. Der Datei fehlt, was nicht von diesem Gerät gelesen wurde.
imported = Importiert.
import-added = { $games ->
    [one] 1 Spiel wurde hinzugefügt.
   *[other] { $games } Spiele wurden hinzugefügt.
}
import-updated = { $games ->
    [one] 1 Spiel wurde aktualisiert.
   *[other] { $games } Spiele wurden aktualisiert.
}
import-old-counts = { $games ->
    [one] Die Zählung von 1 Spiel der ersten Version wurde übernommen.
   *[other] Die Zählung von { $games } Spielen der ersten Version wurde übernommen.
}
import-old-counts-left = Zählungen aus der ersten Version lassen sich nicht addieren, daher bleiben die vorhandenen. Die Bestzeiten beider bleiben erhalten.
import-progress = Import läuft: { $percent } %…
import-storing = Die Spiele werden gespeichert…
import-not-stored = Der Speicher dieses Browsers ist gesperrt oder hat dafür keinen Platz.
storage-warning = Nicht auf diesem Gerät gespeichert
import-settings = Die Optionen der Datei gelten jetzt, außer denen, die du hier geändert hast.
import-damaged = { $records ->
    [one] 1 beschädigter Eintrag wurde ausgelassen.
   *[other] { $records } beschädigte Einträge wurden ausgelassen.
}
import-nothing-new = Alles darin war schon hier.
import-refused = Nichts wurde importiert.
not-remembered = Das bleibt, bis die Seite geschlossen wird, außer du schaltest „Auf diesem Gerät merken“ ein.
data-not-opened = Die Datei ließ sich nicht öffnen.
data-too-large = Die Datei ist zu groß, über { $megabytes } MB.
data-foreign = Die Daten stammen nicht aus diesem Spiel, oder ihr Anfang ist beschädigt.
data-not-text = Die Datei ist kein UTF-8-Text. Falls ein Editor sie gespeichert hat, speichere sie erneut als UTF-8.
data-newer = Die Daten stammen aus einer neueren Version (Format { $version }).
data-cut-short = Die Daten sind beschädigt: Sie sind abgeschnitten.
data-changed = Die Daten sind beschädigt: Sie wurden gekürzt oder geändert.
data-line = Die Daten sind beschädigt: Zeile { $line } ist unmöglich.
