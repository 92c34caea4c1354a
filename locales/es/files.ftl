### Model-translated, and not checked by native speakers.

open-file = Abrir archivo
open-file-does = Repetición o tablero
save-board = Guardar tablero
save-board-does = Como archivo MBF
board-saved = Se inició la descarga de { $file }.

## A replay from a file

file-won = { $player } ganó { $board } en { $time }.
file-won-unnamed = Alguien sin nombre ganó { $board } en { $time }.
file-lost = { $player } perdió { $board } tras { $time }.
file-lost-unnamed = Alguien sin nombre perdió { $board } tras { $time }.
file-rate = { $rate } 3BV/s
review-file = { $steps ->
    [one] La repetición tiene 1 paso.
   *[other] La repetición tiene { $steps } pasos.
}
race-it = Competir
race-it-warning = Si la ves antes, la carrera dirá que conocías las minas.
gives-file-ghost = El enlace da justo este tablero, y la repetición como fantasma rival.

## Our own export

import-title = ¿Importar este archivo?
import-warning = Contiene datos guardados de este juego. Al importarlo, sus partidas se suman a tu historial.

## A file that gives nothing

file-not-opened = El navegador no pudo leer ese archivo. Puede que sea una carpeta o que se haya movido.
file-reader-not-loaded = No se pudo cargar el lector de archivos. Revisa la conexión y abre el archivo de nuevo.
file-reader-stopped = No se pudo leer esa repetición: está dañada o tiene un tipo de evento que el lector no conoce.
file-empty = Ese archivo está vacío.
file-too-large = Ese archivo es demasiado grande, más de { $megabytes } MB.
file-foreign = Ese archivo no contiene ningún tablero, repetición ni exportación de este juego.
file-not-text = Ese archivo no es una repetición (AVF, MVF, RMV o EVF) ni un tablero (MBF), y tampoco es texto UTF-8, como debe serlo una exportación o un chat.
file-unknown-version = Ese archivo usa una versión de { $format } que no se puede abrir aquí.
file-cut-short = Ese archivo { $format } está dañado: está cortado.
file-damaged = Ese archivo { $format } está dañado: tiene un valor imposible.
file-size = El tablero de ese archivo mide { $width }×{ $height }, y aquí los lados van de 5 a 50.
file-mines = El tablero de ese archivo tiene { $mines } minas, y aquí su tamaño admite de 1 a { $most }.
file-too-many-presses = Esa repetición tiene demasiados clics, más de 20 000.
file-first-cell = Esa repetición no sigue las reglas de aquí: su primera casilla es una mina.
file-ends-early = Esa repetición no sigue las reglas de aquí: sus jugadas siguen tras el final de la partida.
file-other-ending = Esa repetición no sigue las reglas de aquí: sus jugadas no dan el resultado que indica.
file-unfinished = Esa repetición es de una partida sin terminar: con las reglas de aquí, sus jugadas ni ganan ni pierden.
