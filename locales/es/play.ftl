### Model-translated, and not checked by native speakers.

## Names

face-hidden = oculta
face-flag = bandera
face-clear = vacía
face-mine = mina
face-exploded = mina detonada
face-wrong-flag = bandera errónea
badge-clue = pista: mira aquí
badge-safe = pista: segura
badge-mine = pista: mina
badge-guess = pista: mejor apuesta
badge-shared = pista: compartida
badge-if-mine = supuesta mina
badge-if-safe = supuesta segura
badge-wrong-flag = pista: bandera errónea
cell-question = interrogante
cell-chance = { $percent } % de mina
cell-chance-estimated = { $percent } % de mina, estimado
cell-estimate = ~{ $percent }
place = fila { $row }, columna { $column }
up-left = arriba a la izquierda
up = arriba
up-right = arriba a la derecha
left = a la izquierda
right = a la derecha
down-left = abajo a la izquierda
down = abajo
down-right = abajo a la derecha
between-sentences = { " " }
stop-between-sentences = { ". " }
list = { $list }, { $item }
list-and = { $list } y { $item }
list-of-places = { $list } y { $item }
decimal = { $whole },{ $fraction }
seconds = { $seconds } s
percent = { $percent } %
cells = { $cells ->
    [one] 1 casilla
   *[other] { $cells } casillas
}
beginner = Principiante
intermediate = Medio
expert = Experto
custom-board = Propio de { $width }×{ $height } con { $mines ->
    [one] 1 mina
   *[other] { $mines } minas
}
no-guess-board = { $level } sin azar
graded-board = { $level } ({ $grade })
grade-any = Cualquiera
grade-easy = Fácil
grade-medium = Media
grade-hard = Difícil
grade-fiendish = Endiablada
daily-board = Diario, { $day } { $month } { $year }
daily-in-short = Diario, { $day } { $month }
months = ene feb mar abr may jun jul ago sept oct nov dic

## Answers to a press

opened-one = { $mines ->
    [0] Ninguna mina alrededor
    [one] 1 mina alrededor
   *[other] { $mines } minas alrededor
}
opened-around = Abiertas: { $cells }
neighbour-is = { $direction }, { $face }
opened-many = { $count ->
    [one] 1 casilla abierta, { $left } por abrir
   *[other] { $count } casillas abiertas, { $left } por abrir
}
flagged = { $mines ->
    [one] Bandera puesta, queda 1 mina
   *[other] Bandera puesta, quedan { $mines } minas
}
flagged-too-many = { $flags ->
    [one] Bandera puesta, sobra 1 bandera
   *[other] Bandera puesta, sobran { $flags } banderas
}
unflagged = { $mines ->
    [one] Bandera quitada, queda 1 mina
   *[other] Bandera quitada, quedan { $mines } minas
}
unflagged-too-many = { $flags ->
    [one] Bandera quitada, sobra 1 bandera
   *[other] Bandera quitada, sobran { $flags } banderas
}
flagged-around = Bandera puesta { $directions }
mines-to-go = { $mines ->
    [one] queda 1 mina
   *[other] quedan { $mines } minas
}
flags-too-many = { $flags ->
    [one] sobra 1 bandera
   *[other] sobran { $flags } banderas
}
questioned = Interrogante
unquestioned = Interrogante quitado
no-flags-complete = Ya tiene sus banderas, así que un acorde abre el resto
no-flags-nothing-hidden = No hay nada oculto a su alrededor
no-flags-too-many = Tiene demasiadas banderas
no-flags-undecided = { $mines ->
    [one] No hay certeza: 1 mina más entre { $hidden } casillas ocultas
   *[other] No hay certeza: { $mines } minas más entre { $hidden } casillas ocultas
}
refused-flagged = Tiene bandera; quítala primero
refused-open = Ya está abierta
refused-flag-count = { $needs ->
    [one] Necesita 1 bandera y tiene { $has }
   *[other] Necesita { $needs } banderas y tiene { $has }
}
refused-nothing-to-open = Aquí no queda nada por abrir
refused-over = La partida ha terminado. { KEY("F2") } empieza otra
    .shown = La partida ha terminado.
declined-dealing = Aún se está creando el tablero
declined-waiting = El tablero aún no se ha cargado.
back-would-leave = Vuelve atrás otra vez para salir del juego.
declined-paused = En pausa.
declined-hold-to-chord = Mantén pulsado para un acorde
declined-tap-to-chord = Toca para un acorde
declined-pause = No hay nada que pausar: el reloj no corre.
declined-no-hidden-cell = No queda ninguna casilla oculta.
declined-no-code = Escribe o pega primero un código o un enlace.
declined-already-on-board = Esa partida ya está en el tablero.
paused = En pausa. Una partida pausada no marca récord.
resumed = Seguimos.
best-time-forfeited = Esta partida ya no marca récord.
    .shown = Ya no marca récord.

## The end of a game

won = ¡Has ganado en { $time }!
won-best = Es tu récord en { $board }.
    .shown = ¡Tu récord!
uncounted-cleared = No cuenta como récord: el tablero se reinició.
    .shown = Sin récord: el tablero se reinició.
uncounted-sample = No cuenta como récord: es el ejemplo.
    .shown = Sin récord: es el ejemplo.
uncounted-daily = No cuenta como récord: es el tablero diario.
    .shown = Sin récord: es el tablero diario.
uncounted-shared = No cuenta como récord: es un tablero compartido.
    .shown = Sin récord: es un tablero compartido.
uncounted-paused = No cuenta como récord: la partida se pausó.
    .shown = Sin récord: la partida se pausó.
uncounted-hinted = No cuenta como récord: hubo una pista.
    .shown = Sin récord: hubo una pista.
uncounted-strict = No cuenta como récord: se jugó en Estricto.
    .shown = Sin récord: se jugó en Estricto.
by-logic = Ganada solo con lógica.
guided = Aquí no puedes perder. Una letra marca el número que hay que mirar, y las esquinas también cuentan como vecinas.
guided-kept = Tu otra partida espera en «Última partida».
uncounted-brought-back = No cuenta como récord: la partida se recuperó.
    .shown = Sin récord: la partida se recuperó.
uncounted-mines-known = No cuenta como récord: las minas se conocían.
    .shown = Sin récord: las minas se conocían.
uncounted-played-on = No cuenta como récord: seguiste jugando tras perder.
    .shown = Seguiste tras perder, y la derrota cuenta.
uncounted-custom = No cuenta como récord: es un tablero propio, cuyos tiempos están en Historial.
    .shown = Los tiempos de un tablero propio están en Historial.
uncounted-first-cell = No cuenta como récord: se ganó con la primera casilla.
    .shown = Sin récord: se ganó con la primera casilla.
lost = { $count ->
    [one] Has perdido: mina en { $places }.
   *[other] Has perdido: minas en { $places }.
}
lost-wrong-flags = { $count ->
    [one] Bandera errónea en { $places }.
   *[other] Banderas erróneas en { $places }.
}

## Moving about and reading the board

edge-top = Borde superior
edge-bottom = Borde inferior
edge-left = Borde izquierdo
edge-right = Borde derecho
edge-first-cell = Esquina superior izquierda
edge-last-cell = Esquina inferior derecha
edge-only-number = Es el único que queda.
move-chord = Acorde para abrir { $count }
move-flag = { $count ->
    [one] Marca 1 mina
   *[other] Marca { $count } minas
}
no-move = Ningún número tiene jugada por sí solo. { KEY("N") } recorre los números y { KEY("H") } da una pista.
    .shown = Ningún número tiene jugada por sí solo.

## Brief speech

brief-opened = Abre { $count }
brief-flagged = Puesta
brief-unflagged = Quitada
brief-move-chord = Acorde
brief-move-flag = Marca
brief-no-move = Sin jugada. { KEY("N") } o { KEY("H") }
    .shown = Sin jugada.

## A new board

welcome = Abre una casilla: la primera es segura. Un número cuenta las minas que lo rodean.
new-game-dealt = Nueva partida: { $board }.
board-cleared = Reiniciado: otra vez { $board }, con las mismas minas.
sample-dealt = Partida de ejemplo: { $board }.
daily-dealt = { $board }: Medio sin azar.
shared-board-dealt = Tablero compartido: { $board }.
race-dealt = Una carrera en { $board }: juega y luego envía tu resultado.
board-size = { $width } por { $height }, minas: { $mines }.
opening = { $opened ->
    [one] 1 casilla abierta desde { $place }; { $left } por abrir.
   *[other] { $opened } casillas abiertas desde { $place }; { $left } por abrir.
}
last-game-back = Última partida: { $board }.
game-back = Tu partida ha vuelto: { $board }.
game-imported = Partida importada: { $board }.
played-on = La última jugada se ha deshecho, con { cells } por abrir. La derrota cuenta y no hay récord.
    .shown = La última jugada se ha deshecho. La derrota cuenta y no hay récord.
back-unopened = Aún no hay casillas abiertas.
back-under-way = { cells } por abrir. El reloj sigue con tu próxima jugada.
back-won = Ganada en { $time }.
back-lost = Perdida tras { $time }.
last-game-dropped = Última partida guarda ahora la que acabas de dejar; la anterior ya no está ahí.
    .shown = Se sustituyó la última partida anterior.
game-taken-over = Tu partida ha seguido en otra pestaña o en otro dispositivo, así que aquí se ha detenido. Está en Historial.
no-board = No se encontró un tablero sin azar: hay demasiadas minas para el tamaño. Un botón tras el tablero ofrece uno normal.
    .shown = No se encontró un tablero sin azar: hay demasiadas minas para el tamaño.
no-graded-board = No se encontró un tablero de este tamaño con dificultad { $grade }.
board-ready = { $board } está listo. Un botón tras el tablero lleva a él.
    .shown = { $board } está listo.

## The solver

busy-dealing = Creando un tablero sin azar…
busy-hint = Buscando una pista…
busy-ruling = Comprobando esa jugada…
busy-odds = Calculando las probabilidades…
solver-failed = No se pudo cargar el solucionador, y tu partida sigue igual. Revisa la conexión. Un botón tras el tablero lo reintenta.
    .shown = No se pudo cargar el solucionador, y tu partida sigue igual. Revisa la conexión.
solver-failed-to-judge = No se pudo cargar el solucionador, así que no se sabe qué jugadas fueron al azar.

result-won = Has ganado
result = Resultado
result-best-is = Tu récord: { $time }.
praise-first-win = ¡Tu primera victoria en { $level }!
praise-first-win-of-visit = ¡Tu primera victoria en { $level } de esta visita!
praise-new-best = ¡Nuevo récord, por { $margin }!
praise-in-a-row = ¡{ $wins } victorias seguidas!
praise-cleared = ¡Todas las minas encontradas!
result-lost = Tocaste una mina
result-unit = s
review = Análisis
undo = Deshacer
play-again = Otra vez
replay-damaged = Esa partida guardada está dañada: sus jugadas no encajan con su tablero.

## Lessons and Strict

solver-failed-to-rule = No se pudo cargar el solucionador, y Estricto no abrió nada. Revisa la conexión o desactiva Estricto.
learn = Aprender
busy-lesson = Preparando la lección…
solver-failed-to-teach = No se pudo cargar el solucionador, y la lección lo necesita. Revisa la conexión y reinténtalo.
