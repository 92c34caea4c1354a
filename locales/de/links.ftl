link-too-long = Der Link ist zu lang, über 64 kB.
chat-too-long = Der Text ist zu lang, über 1 MB. Füge nur das Ende des Chats ein.
link-not-a-board = Darin ist kein Brett: Es fehlt ein Code oder Link dafür.
link-cut-short = Der Link ist beschädigt: Er ist abgeschnitten.
link-wrong-character = Der Link ist beschädigt: Ein Zeichen ist falsch oder fehlt.
link-check = Der Link ist beschädigt: Seine Prüfzeichen stimmen nicht, also wurde ein Zeichen geändert.
link-extra-characters = Der Link ist beschädigt: An seinem Ende hängen fremde Zeichen.
link-first-cell = Der Link ist beschädigt: Sein erstes Feld liegt außerhalb des Bretts.
link-mines = Der Link ist beschädigt: Seine Minen passen nicht zur Minenzahl oder zum ersten Feld.
link-mine-count = Der Link ist beschädigt: Seine Minenzahl ist unmöglich, denn diese Größe erlaubt 1 bis { $most }.
link-size = Der Link ist beschädigt: Seine Größe ist unmöglich, denn Seiten reichen von 5 bis 50.
link-newer = Der Link stammt aus einer neueren Version (Format { $version }) oder ist beschädigt. Lade die Seite zwischen zwei Spielen neu, um sie zu aktualisieren.
took-last-board = Der Text enthält auch Links zu anderen Brettern, die ausgelassen wurden.
daily-done = Heute erledigt
daily-ready = Das heutige Brett ist da.
todays-board = Heutiges Brett
daily-not-yet = Das Brett dieses Tages gibt es noch nicht.
file-reading = Die Datei wird gelesen…

## Another program's link

unplayable-size = Das Brett ist hier nicht spielbar, denn Seiten reichen von 5 bis 50.
unplayable-mines = Das Brett ist hier nicht spielbar, denn seine Größe erlaubt 1 bis { $most } Minen.
foreign-seed = Das ist ein Seed aus Tathams Mines, aus dem nur jenes Programm ein Brett machen kann. Öffne dort ein Feld und sende dann die Spiel-ID.
foreign-position = Das ist eine Stellung, die sich hier nicht spielen lässt. Sende ihr Brett stattdessen als Link, MBF-Datei oder Replay.
foreign-raw-replay = Das ist ein RAWVF-Replay, das sich hier nicht öffnen lässt. Sende stattdessen die AVF-, RMV-, MVF- oder EVF-Datei.
