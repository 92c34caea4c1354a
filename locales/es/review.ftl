### Model-translated, and not checked by native speakers.

result-bbbv = 3BV
result-rate = 3BV/s
result-presses = { $presses ->
    [one] clic
   *[other] clics
}
result-efficiency = eficiencia
more-statistics = Más estadísticas
see-board = Ver tablero
remember-gives = Guarda tu nombre, racha e historial, y funciona sin conexión.
remember-decline = No, gracias
install = Instalar
install-on-ios = Para instalarlo, toca Compartir en el navegador y luego «Añadir a pantalla de inicio».
statistic-bbbv = { $solved } de { $bbbv }
statistic-bbbv-meaning = Lo resuelto, del mínimo de clics que despejan este tablero. 3BV/s es cuántos resolviste por segundo.
statistic-presses-name = Clics
statistic-presses = { $presses }: { $left } izquierdo, { $right } derecho, { $chords } acorde, { $wasted } en vano
statistic-presses-meaning = El izquierdo abre y el derecho marca. Un clic en vano es cualquiera que no cambió nada.
statistic-efficiency-name = Eficiencia
statistic-efficiency-meaning = 3BV resuelto por clic. Una primera casilla que se abrió por ti cuenta como uno. También se llama IOE.
statistic-estimate-name = Tiempo estimado
statistic-estimate-meaning = Lo que habría llevado todo el tablero a este ritmo.

## Controls

replay = Repetición
step = Paso
step-of = { $step } de { $steps }
step-back = Paso atrás
step-forward = Paso adelante
play = Reproducir
pause-replay = Pausar la repetición
leave-review = Salir del análisis
area-reading = Desde la columna { $column }.
neighbours = { $hidden ->
    [0] { $flags } con bandera, 0 ocultas.
    [8] 0 con bandera, 8 ocultas: todas.
   *[other] { $flags } con bandera, { $hidden } sin abrir: { $directions }.
}
neighbours-others = { $cells }.
row-reading = Fila { $row }: { $runs }.
run = { $length ->
    [1] { $start } { $face }
   *[other] de { $start } a { $end } { $face }
}
run-of-numbers = { $length ->
    [1] { $start } es { $face }
   *[other] de { $start } a { $end } son { $face }
}
status-won = Ganada.
status-lost = Perdida.
status-place = Fila { $row }, columna { $column }.
status-counts = { $mines ->
    [one] Queda 1 mina
   *[other] Quedan { $mines } minas
}, { cells } por abrir.
status-too-many-flags = { $flags ->
    [one] Sobra 1 bandera
   *[other] Sobran { $flags } banderas
}, { cells } por abrir.
status-time = { $seconds ->
    [one] 1 segundo.
   *[other] { $seconds } segundos.
}
declined-reviewing = Esto es una repetición. Sal del análisis para jugar.
declined-hint = Una pista necesita una partida en curso.
declined-explain = No hay ninguna pista cuyas minas explicar.
declined-odds = Las probabilidades aparecen con una pista que propone adivinar, y en el análisis.
next-guess = Ir a la apuesta
next-hesitation = Ir a la duda
probabilities = Probabilidades
save-replay = Guardar repetición
speed = Velocidad
speed-half = ½×
speed-real = 1×
speed-double = 2×
speed-quadruple = 4×
speed-by-ear = De oído

## What is said

review-own = { $steps ->
    [one] Repetición de tu partida, de 1 paso.
   *[other] Repetición de tu partida, de { $steps } pasos.
}
    .shown = Tu partida.
review-ghost = { $steps ->
    [one] Repetición de la partida del fantasma, de 1 paso.
   *[other] Repetición de la partida del fantasma, de { $steps } pasos.
}
    .shown = La partida del fantasma.
review-past = { $steps ->
    [one] Repetición de tu partida de { $time }, con 1 paso.
   *[other] Repetición de tu partida de { $time }, con { $steps } pasos.
}
    .shown = Tu partida de { $time }.
review-start = El inicio, antes del primer paso.
review-step = Paso { $step } de { $steps }: { $place }.
    .shown = Paso { $step } de { $steps }.
review-chord = Paso { $step } de { $steps }: acorde en { $place }.
    .shown = Paso { $step } de { $steps }, un acorde.
review-step-won = Con eso se ganó la partida.
review-step-lost = Eso abrió una mina y perdió la partida.
review-playing = Reproduciendo.
review-paused = Repetición en pausa.
review-judging = Buscando las jugadas arriesgadas…
review-guesses = { $count ->
    [0] Ninguna jugada fue al azar.
    [one] 1 jugada arriesgada, marcada en la línea de tiempo.
   *[other] { $count } jugadas arriesgadas, marcadas en la línea de tiempo.
}
review-hesitations = { $count ->
    [one] Hay 1 duda larga marcada.
   *[other] Hay { $count } dudas largas marcadas.
}
review-saved = Se inició la descarga de { $file }.
review-left = De vuelta en tu partida.
