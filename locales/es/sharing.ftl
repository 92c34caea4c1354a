### Model-translated, and not checked by native speakers.

## The copied text

share-won = Buscaminas, { $board }: victoria en { $time }.
share-lost = Buscaminas, { $board }: derrota al { $progress } tras { $time }.
share-under-way = Buscaminas, { $board }: en curso, al { $progress }.
share-group = { $racers ->
    [one] Buscaminas, { $board }: 1 participante por ahora.
   *[other] Buscaminas, { $board }: { $racers } participantes por ahora.
}
share-place = { $place }.
share-row = { $place } { $name }: { $score }
share-own-row = { $place } { $name } (yo): { $score }
share-race-my-ghost = Compite con mi fantasma:
marked = { $text } ({ $marks })
mark-paused = con pausa
mark-hinted = con pistas
mark-brought-back = recuperada
mark-mines-known = minas conocidas
mark-played-on = siguió jugando
mark-next-move-key = tecla de jugada

## Copying

link-copied = Enlace copiado.
result-copied = Resultado copiado.
clipboard-refused = El portapapeles no está disponible: copia el texto seleccionado.
gives-other-mines = Mientras no haya una casilla abierta, el enlace da otras minas.
gives-board = El enlace da justo este tablero.
gives-standings = El enlace da justo este tablero, con la clasificación.
gives-board-and-ghost = Tus amigos reciben justo este tablero, la clasificación y tu partida como rival.
gives-board-without-ghost = El enlace da justo este tablero, con la clasificación. Falta el fantasma: es demasiado largo para un enlace.
link-is-local = Solo funciona en este equipo.

## A link that gives no board

link-too-long = Ese enlace está dañado: es demasiado largo, más de 64 kB.
chat-too-long = Ese texto es demasiado largo, más de 1 MB. Pega solo el final del chat.
link-not-a-board = Ese enlace está dañado: no empieza por el código de un tablero.
link-cut-short = Ese enlace está dañado: está cortado.
link-wrong-character = Ese enlace está dañado: tiene un carácter erróneo o le falta uno.
link-check = Ese enlace está dañado: sus caracteres de control no coinciden, así que alguno cambió.
link-extra-characters = Ese enlace está dañado: tiene caracteres de más pegados al final.
link-first-cell = Ese enlace está dañado: su primera casilla queda fuera del tablero.
link-mines = Ese enlace está dañado: sus minas no encajan con su número de minas o su primera casilla.
link-mine-count = Ese enlace está dañado: su número de minas es imposible, pues este tamaño admite de 1 a { $most }.
link-size = Ese enlace está dañado: su tamaño es imposible, pues los lados van de 5 a 50.
link-newer = Ese enlace es de una versión más nueva (formato { $version }) o está dañado. Recarga entre partidas para actualizar.

## A link that gives its board, but not all of its race

table-cut-short = Se perdió la clasificación, pues el enlace está dañado: está cortado.
table-changed = Se perdió la clasificación, pues el enlace está dañado: un carácter cambió.
table-impossible = Se perdió la clasificación, pues el enlace está dañado: un resultado es imposible.
ghost-lost = Se perdió el fantasma, pues la repetición del enlace está dañada.
ghost-cut-short = Está cortada.
ghost-changed = Uno de sus caracteres cambió.
ghost-too-many-presses = Tiene demasiados clics, más de 20 000.
ghost-off-board = Tiene una jugada imposible, fuera del tablero.
ghost-time = Tiene un tiempo imposible.
ghost-first-cell = Tiene una jugada imposible, en otra primera casilla.
ghost-after-the-end = Tiene una jugada imposible, tras el final de la partida.
ghost-no-result = Sus jugadas ni ganan ni pierden.
ghost-answered = El resultado al que responde es imposible.

## A race

race = Carrera
racer-player = Tú
racer-ghost = Fantasma
racer-unnamed = Rival { $number }
racer-is-player = { $name } (tú)
rival-unnamed = tu rival fantasma
your-name = Tu nombre
your-name-placeholder = Opcional
share = Compartir
standings = Clasificación
standings-heading = Clasificación.
standings-place = Puesto
standings-racer = Nombre
standings-result = Tiempo
standings-row = { $place }, { $name }, { $score }.
score-lost = derrota al { $progress }
series-round = Ronda { $round }.
series-score = Ronda { $round }. Rondas ya ganadas: { $tally }.
series-wins = { $name } { $rounds }
took-last-board = Ese texto tiene enlaces a varios tableros, y este es el último.
results-joined = Los resultados se han sumado a la clasificación.
already-played = ¿Ya lo jugaste? Pon tu nombre y pega el chat en «Más» para ver tu puesto.
challenge-first = Juega este tablero y envía tu resultado. Todos los que pulsen Revancha reciben el mismo.
race-only-result = Por ahora solo está tu resultado. Envíalo a los demás.
race-unplaced = Tu resultado no está entre los 20 mejores.
race-ahead = { $margin } por delante de { $rival }
race-behind = { $margin } por detrás de { $rival }
race-level = Empate con { $rival }
race-rank = Puesto { $place } de { $racers }
race-time-differs = El tiempo a batir es { $time }: una carrera empieza en la segunda jugada.
race-place = { $place ->
    [1] Vas en primer lugar de { $racers }.
    [2] Vas en segundo lugar de { $racers }.
    [3] Vas en tercer lugar de { $racers }.
   *[other] Vas en el puesto { $place } de { $racers }.
}
rematch = Revancha
watch-ghost = Ver fantasma
ghost-shows-mines = La repetición del fantasma muestra las minas.
spoiler-title = ¿Ver primero al fantasma?
spoiler-warning = Su repetición muestra las minas. Podrás competir igualmente, y tu resultado dirá que las conocías.
spoiler-answer = Ver de todos modos
challenge-time = Baja de { $time } en { $board }.
challenge-progress = Pasa del { $progress } en { $board }.
lead-player = Vas por delante.
lead-neither = Codo con codo.
lead-ghost = El fantasma va por delante.
race-progress = Tú { $player }, fantasma { $ghost }.
ghost-finished = El fantasma ha terminado, con { $result }.
race-win = una victoria en { $time }
race-loss = una derrota al { $progress }
duel-won = Has ganado a { $rival } por { $margin }: { $better } frente a { $worse }.
duel-lost = { $rival } te ha ganado por { $margin }: { $better } frente a { $worse }.
duel-lost-to-ghost = El fantasma te ha ganado por { $margin }: { $better } frente a { $worse }.
duel-tied = Has empatado con { $rival }: { $better } frente a { $worse }.
race-chart = Casillas seguras abiertas
race-chart-description = Avance de ambos jugadores.
race-chart-moment = A los { $time }: tú { $player }, fantasma { $ghost }.

## The daily

daily-done = El de hoy está hecho
daily-week = Los últimos siete días
daily-streak = { $days ->
    [0] Aún sin racha
    [one] Racha de 1 día
   *[other] { $days } días seguidos
}
daily-next = El próximo llega en { $hours } h { $minutes } min.
daily-unplayed = { $board }, sin jugar
daily-won = { $board }, ganado
daily-lost = { $board }, perdido
