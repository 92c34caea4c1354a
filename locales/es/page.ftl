### Model-translated, and not checked by native speakers.

language-name = Español
title = Buscaminas
stopped = El juego se ha detenido por un fallo propio. Recarga la página para seguir jugando.
level = Nivel
custom = Propio
no-guessing = Sin azar
daily = Diario
race-a-friend = Retar a alguien
settings = Ajustes
menu = Menú
more = Más
may-need-guess = Este tablero puede obligar a adivinar.
last-game-kept = «Última partida» recupera la que dejaste.
new-game = Nuevo
mines-left = Minas restantes
clock = Segundos
clock-hidden = –
minefield = Campo de minas
key-help = { KEY("Enter") } abre, { KEY("F") } pone una bandera, { KEY("M") } va a la siguiente jugada, { KEY("N") } al siguiente número y { KEY("?") } muestra todas las teclas.
key-help-arrows = Las flechas mueven.
key-help-moved = { $keys } mueven arriba, a la izquierda, abajo y a la derecha.
skip-to-board = Ir al tablero
touch-reader = ¿Usas un lector de pantalla táctil? Preguntar antes de abrir
touch-reader-on = Ahora cada casilla pregunta qué hacer y dice dónde está. Puedes desactivarlo en Ajustes.
tap-to-flag = Bandera
switch-on = Sí
switch-off = No
hint = Pista
pause = Pausa
paused-title = En pausa
resume = Seguir
fit = Ajustar
strict = Estricto
messages = Mensajes

## Offers beside a message

offer-move = Ver la jugada
offer-explain-mines = Explicar las minas
offer-next-mine = Siguiente mina
offer-odds = Ver probabilidades
offer-hide-odds = Ocultar probabilidades
offer-ordinary = Jugar un tablero normal
offer-any-grade = Jugar cualquier dificultad
offer-awaited-board = Ir a ese tablero
offer-retry = Reintentar
offer-basics = ¿Empiezas?
offer-reload = Cargar la nueva versión
new-release = Hay una nueva versión, y esta página no puede cargar lo que le falta hasta que la recargues. Puedes terminar antes tu partida.
later-awaited = Un momento: esa parte de la página aún se está cargando.
waiting = Cargando tu partida…
working = Un momento…
waiting-for-later-part = Tu partida espera a que se descargue el resto de la página. Revisa la conexión o empieza una partida nueva.
waiting-for-database = El almacenamiento del navegador no responde, así que tu partida aún no ha vuelto. Puedes esperar o empezar una nueva.
later-failed = Los menús y el guardado no se han cargado. Sigue jugando mientras la página lo reintenta.

## The quiet controls

copy-link = Copiar enlace
played-already = ¿Ya jugaste?
share = Compartir
copy-result = Copiar resultado
clear = Reiniciar
clear-does = Con las mismas minas
last-game = Última partida
last-game-does = Recupérala
sample = Ejemplo
sample-does = Una partida empezada
code-field = Código o enlace
code-field-placeholder = Pega un código o enlace
load = Cargar
best-time = Récord:
code = Código:
language-failed = No se pudo cargar { $language }. Revisa la conexión: la página sigue intentándolo.
history = Historial
