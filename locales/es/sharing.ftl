### Model-translated, and not checked by native speakers.

## The copied text

share-won = Buscaminas, { $board }: victoria en { $time }.
share-lost = Buscaminas, { $board }: derrota al { $progress } tras { $time }.
share-under-way = Buscaminas, { $board }: en curso, al { $progress }.
share-group = { $racers ->
    [one] Buscaminas, { $board }: 1 participante por ahora.
   *[other] Buscaminas, { $board }: { $racers } participantes por ahora.
}
share-row = { $place } { $name }: { $score }
share-own-row = { $place } { $name } (yo): { $score }
share-invitation-won = ¿Puedes ganarme? Aquí tienes el mismo tablero:
share-invitation-lost = ¿Puedes despejarlo? Aquí tienes el mismo tablero:
share-invitation = Te toca:
marked = { $text } ({ $marks })
mark-paused = con pausa
mark-hinted = con pistas
mark-strict = Estricto
mark-by-logic = solo con lógica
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
gives-part-of-standings = El enlace da exactamente este tablero, con parte de la tabla. El resto quedó fuera: no cabe en un mensaje.
link-is-local = Solo funciona en este equipo.

## A link that gives its board, but not all of its race

table-cut-short = Se perdió la clasificación, pues el enlace está dañado: está cortado.
table-changed = Se perdió la clasificación, pues el enlace está dañado: un carácter cambió.
table-impossible = Se perdió la clasificación, pues el enlace está dañado: un resultado es imposible.
chat-links-cut = { $links ->
    [one] 1 enlace del texto está dañado: está cortado, y pueden faltar resultados.
   *[other] { $links } enlaces del texto están dañados: están cortados, y pueden faltar resultados.
}
chat-links-changed = { $links ->
    [one] 1 enlace del texto está dañado: cambió un carácter, y pueden faltar resultados.
   *[other] { $links } enlaces del texto están dañados: cambiaron caracteres, y pueden faltar resultados.
}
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
racer-is-player = { $name } (tú)
your-name = Tu nombre
your-name-placeholder = Opcional
standings = Clasificación
standings-heading = Clasificación.
standings-place = Puesto
standings-racer = Nombre
standings-result = Tiempo
standings-row = { $place }, { $name }, { $score }.
standings-repeat = segundo resultado
score-lost = derrota al { $progress }
series-wins = { $name } { $rounds }
series-note = Rondas ganadas en la serie anterior: { $tally }.
this-board = Este tablero
match = Duelo
this-week = Esta semana
totals-round = Ronda { $round }
totals-sum = Total
totals-partial = Un enlace era demasiado largo para un mensaje y pueden faltar resultados.
table-full = La tabla está llena y guarda los 20 mejores.
table-left-out = Fuera: { $names }.
week-rule = Cada día da un punto por despejar el tablero y uno por cada rival que queda detrás.
match-rule = Una ronda cuenta cuando la han jugado dos personas, y la gana quien va delante.
match-round = Ronda { $round } de { $rounds }.
match-leader = En cabeza del duelo: { $names }, con { $rounds ->
        [one] 1 ronda
       *[other] { $rounds } rondas
    }.
match-leader-so-far = Por ahora va en cabeza: { $names }, con { $rounds ->
        [one] 1 ronda
       *[other] { $rounds } rondas
    }.
match-waits = { $count ->
    [1] La ronda { $rounds } espera a { $names }.
   *[other] Las rondas { $rounds } esperan a { $names }.
    }
week-leader = En cabeza de la semana: { $names }, con { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }.
match-note = El último duelo fue para { $names }.
week-note = La semana pasada fue para { $names }.
also-played = También han jugado: { $names }.
more-names = { $count } más
race-earlier-counts = Cuenta tu resultado anterior.
race-known-last = Un resultado con minas conocidas va al final.
name-taken = { $name } ya tiene un resultado aquí. Si eras tú, cuenta aquel y no este. Si no, elige otro nombre.
name-claim = Era yo
name-title = ¿Cuál es tu nombre?
name-otherwise = Si no, tu resultado se envía como { $name }.
names-in-group = Nombres del grupo
results-joined = La clasificación ha cambiado.
add-table = Añadir a { $names }
played-choose = Toca tu nombre para ver cómo te fue.
played-paste = ¿No estás? Pega el mensaje que enviaste.
own-message = Tu mensaje
sends-others = También envía los resultados de { $names }.
link-sends-others = El enlace también lleva los resultados de { $names }.
send-only-mine = Enviar solo el mío
sends-only-own = Solo se envían tus resultados.
send-everyone = Incluir a los demás
no-own-result = Ese texto no tiene ningún resultado de esta carrera. Pega el mensaje entero que enviaste, con su enlace.
challenge-first = Juega este tablero y envía tu resultado.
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
challenge-time = Baja de { $time }, la marca de { $name } en { $board }.
challenge-progress = Pasa del { $progress } de { $name } en { $board }.
lead-player = Vas por delante de { $name }.
lead-neither = Codo con codo con { $name }.
lead-ghost = { $name } va por delante.
race-progress = Tú { $player }, { $name } { $ghost }.
ghost-finished = { $name } ha terminado, con { $result }.
race-win = una victoria en { $time }
race-loss = una derrota al { $progress }
duel-won = Has ganado a { $rival } por { $margin }: { $better } frente a { $worse }.
duel-lost = { $rival } te ha ganado por { $margin }: { $better } frente a { $worse }.
duel-tied = Has empatado con { $rival }: { $better } frente a { $worse }.
race-chart = Casillas seguras abiertas
race-chart-description = Avance de ambos jugadores.
race-chart-moment = A los { $time }: tú { $player }, { $name } { $ghost }.

## The daily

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
