link-too-long = Ese enlace es demasiado largo, más de 64 kB.
chat-too-long = Ese texto es demasiado largo, más de 1 MB. Pega solo el final del chat.
link-not-a-board = Eso no contiene ningún tablero: no tiene su código ni su enlace.
link-cut-short = Ese enlace está dañado: está cortado.
link-wrong-character = Ese enlace está dañado: tiene un carácter erróneo o le falta uno.
link-check = Ese enlace está dañado: sus caracteres de control no coinciden, así que alguno cambió.
link-extra-characters = Ese enlace está dañado: tiene caracteres de más pegados al final.
link-first-cell = Ese enlace está dañado: su primera casilla queda fuera del tablero.
link-mines = Ese enlace está dañado: sus minas no encajan con su número de minas o su primera casilla.
link-mine-count = Ese enlace está dañado: su número de minas es imposible, pues este tamaño admite de 1 a { $most }.
link-size = Ese enlace está dañado: su tamaño es imposible, pues los lados van de 5 a 50.
link-newer = Ese enlace es de una versión más nueva (formato { $version }) o está dañado. Recarga entre partidas para actualizar.
took-last-board = Ese texto también tiene enlaces a otros tableros, que se han omitido.
daily-done = El de hoy está hecho
daily-ready = El tablero de hoy ya está listo.
todays-board = Tablero de hoy
daily-not-yet = El tablero de ese día aún no ha salido.
file-reading = Leyendo el archivo…

## Another program's link

unplayable-size = Ese tablero no se puede jugar aquí, pues los lados van de 5 a 50.
unplayable-mines = Ese tablero no se puede jugar aquí, pues su tamaño admite de 1 a { $most } minas.
foreign-seed = Eso es una semilla de Mines de Tatham, que solo ese programa puede convertir en un tablero. Abre allí una casilla y envía el ID de la partida.
foreign-position = Eso es una posición, que no se puede jugar aquí. Envía su tablero como enlace, archivo MBF o repetición.
foreign-raw-replay = Eso es una repetición RAWVF, que no se puede abrir aquí. Envía el archivo AVF, RMV, MVF o EVF.
