### Model-translated, and not checked by native speakers.

language-name = Español
title = Buscaminas
stopped = El juego se ha detenido por un fallo propio. Recarga la página para seguir jugando.
level = Nivel
custom = Propio
no-guessing = Sin azar
daily = Diario
settings = Ajustes
menu = Menú
new-game = Nuevo
mines-left = Minas restantes
clock = Segundos
clock-hidden = –
minefield = Campo de minas
key-help = Las flechas mueven, Intro abre, F pone una bandera, N va al siguiente número y ? muestra todas las teclas.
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
messages = Mensajes

## Offers beside a message

offer-move = Ver la jugada
offer-explain-mines = Explicar las minas
offer-next-mine = Siguiente mina
offer-odds = Ver probabilidades
offer-hide-odds = Ocultar probabilidades
offer-ordinary = Jugar un tablero normal
offer-awaited-board = Ir a ese tablero
offer-retry = Reintentar
offer-remember = Guardar en este dispositivo
offer-reload = Cargar la nueva versión
new-release = Hay una nueva versión, y esta página no puede cargar lo que le falta hasta que la recargues. Puedes terminar antes tu partida.

## The quiet controls

more-controls = Más controles
copy-link = Copiar enlace
copy-link-does = Comparte este tablero
copy-result = Copiar resultado
copy-result-does = Comparte tu avance
clear = Reiniciar
clear-does = Con las mismas minas
last-game = Última partida
last-game-does = Recupérala
sample = Ejemplo
sample-does = Una partida empezada
code-field = Código o enlace
code-field-placeholder = Pega un código o enlace
load = Cargar
text-to-copy = Texto para copiar
best-time = Récord:
no-best-time = ninguno
code = Código:

## Dialogs

close = Cerrar
cancel = Cancelar
keys = Teclas
ask-title = { $face }, { $place }
ask-open = Abrir
ask-flag = Poner bandera
ask-remove-flag = Quitar bandera
ask-chord = Acorde
ask-flag-around = Marcar sus minas
ask-next-move = Siguiente jugada
ask-around = Alrededor
ask-next-number = Siguiente número
ask-status = Estado
custom-title = Tablero propio
custom-width = Ancho
custom-height = Alto
custom-mines = Minas
custom-range = De { $least } a { $most }
custom-bad-width = El ancho debe ser un número entero de { $least } a { $most }.
custom-bad-height = El alto debe ser un número entero de { $least } a { $most }.
custom-bad-mines = Las minas deben ser un número entero de { $least } a { $most }.
custom-density = Densidad: { $density } %
custom-no-density = Densidad: –
custom-guesses-likely = Con esta densidad es probable que haya que adivinar.

## Settings

settings-look = Aspecto
settings-clock = Reloj
settings-touch = Pantalla táctil y lectores
settings-quick = Juego rápido
settings-data = Tus datos
language = Idioma
language-of-browser = El del navegador
language-about = Salvo el inglés, los idiomas los ha traducido un modelo y no los han revisado hablantes nativos.
language-failed = No se pudo cargar el idioma { $language }, así que el juego sigue en inglés. Revisa la conexión.
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
theme-classic = Clásico
cell-size = Tamaño de casilla
cell-size-auto = Tamaño automático
pixels = { $pixels } px
hold-time = Pulsación larga
milliseconds = { $millis } ms
precise-clock = Reloj preciso
hide-clock = Ocultar el reloj
ask-before-opening = Preguntar antes de abrir
coordinates = Coordenadas en cada casilla
brief-speech = Avisos breves
sound = Sonido
flag-from-number = Marcar desde un número
dim-finished = Atenuar números resueltos
question-marks = Interrogantes
chord-with-both-buttons = Acorde solo con ambos botones
keys-at-pointer = Teclas donde está el puntero
actions-on-left = Acciones a la izquierda, en el móvil
theme-about = «Sistema» sigue el modo claro u oscuro de tu dispositivo.
cell-size-about = El modo automático elige el tamaño que mejor cabe en la pantalla.
precise-clock-about = Muestra las centésimas de segundo.
hide-clock-about = Muestra el tiempo solo al terminar la partida.
hold-time-about = Cuánto debe durar una pulsación larga.
ask-before-opening-about = Al tocar una casilla, pregunta qué hacer con ella.
coordinates-about = El lector de pantalla dice la fila y la columna de cada casilla.
brief-speech-about = El lector de pantalla da respuestas más cortas a cada jugada.
sound-about = Tonos breves para las jugadas, los números y el final.
flag-from-number-about = Pulsar un número marca sus vecinas si todas tienen que ser minas.
dim-finished-about = Atenúa los números que ya no tienen vecinas ocultas.
question-marks-about = Marcar de nuevo una bandera la convierte en interrogación.
chord-with-both-buttons-about = Un clic izquierdo en un número no abre nada a su alrededor.
keys-at-pointer-about = Espacio abre la casilla bajo el ratón, y F la marca.
actions-on-left-about = Pone los botones bajo el pulgar izquierdo.
