### Model-translated, and not checked by native speakers.

## A game's figures

figure-zini = ZiNi
figure-zini-meaning = Los clics que una búsqueda voraz necesita para este tablero, con banderas y acordes.
figure-throughput = Rendimiento
figure-throughput-meaning = 3BV resuelto por clic útil: el que abrió una casilla segura o marcó una mina.
figure-correctness = Corrección
figure-correctness-meaning = La proporción de clics que fueron útiles.
figure-rqp = RQP
figure-rqp-meaning = El tiempo dividido por 3BV/s. Cuanto menos, mejor.
figure-stnb = STNB
figure-stnb-meaning = La velocidad según el 3BV del tablero, en una misma escala para los tres niveles. Cuanto más, mejor.
figure-clicks = Clics por segundo
figure-clicks-meaning = Cuenta cada clic, sea útil o no.
figure-path = Recorrido
figure-path-meaning = Lo que se movió el ratón sobre el tablero, en píxeles a 16 por casilla.
figure-openings = Aperturas
figure-openings-meaning = Zonas de casillas vacías, que se abren con un clic cada una.
figure-islands = Islas
figure-islands-meaning = Grupos de números que ninguna apertura descubre.
figures-awaited = Calculando el resto…
figures-failed = Algunas cifras no se cargaron. Revisa la conexión y abre esto de nuevo.

## History's figures and list

history-mean = Media de las últimas { $wins }
history-untimed = Los tiempos omiten las victorias que no cuentan como récord, como las de tableros compartidos.
history-best-by-bbbv = Récord para cada 3BV
history-bbbv = 3BV { $bbbv }
history-efficiency = { $percent } de eficiencia
list-title = Partidas
list-order = Ordenar por
list-date = Fecha
list-time = Tiempo
list-reversed = Invertir
list-outcome = Desenlace
list-any = Todas
list-won = Ganada
list-lost = Perdida
list-unfinished = Sin terminar
list-without-flags = Sin banderas
list-count = Partidas en la lista: { $games }.
list-save = Guardar como CSV
list-saved = Se inició la descarga de { $file }.

## The list as a file

list-date-in-utc = Fecha (UTC)
list-seconds = Tiempo (s)
list-efficiency-in-percent = Eficiencia (%)
list-clicks = Clics
list-board = Tablero
list-note = Nota
list-yes = Sí
list-no = No

## Where the time goes

waits-title = Adónde se va el tiempo
waits-too-few = Aún hay pocas partidas: hacen falta { $needed } victorias sin pista en este nivel, y tienes { $wins }.
waits-awaited = Repasando tus últimas victorias…
waits-failed = El solucionador no se cargó. Revisa la conexión y abre Historial de nuevo.
waits-about = La espera antes de una jugada, en tus últimas { $wins } victorias.
waits-need = La jugada pedía
waits-median = Espera mediana
waits-moves = Jugadas
waits-costliest = Donde más tiempo pierdes frente a tu ritmo habitual: { $need }.
waits-practise = Practicar: { $lesson }
need-one-number = Un número
need-other-pair = Otro par
need-deep-step = Un paso profundo
need-guess = Una apuesta
