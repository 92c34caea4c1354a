keys-key = Tecla
keys-action = En el tablero
keys-arrows-name = Flechas
keys-arrows = Mover una casilla
keys-row-ends-name = Inicio, Fin
keys-row-ends = Extremos de la fila; con Ctrl, esquinas
keys-column-ends = Extremos de la columna
keys-open = Abrir, o acorde en un número
keys-flag = Poner o quitar bandera; en un número, marcar sus vecinas si todas deben ser minas
keys-next-move = Número más cercano con jugada
keys-next-number = Número sin resolver siguiente o anterior
keys-around = Leer lo que hay alrededor, o las 5×5 casillas
keys-row = Leer la fila
keys-status = Leer el estado
keys-hint = Pista, y otra vez para la jugada
keys-explain = Explicar las minas en que se basa una pista
keys-odds = Probabilidades, tras una pista que propone adivinar y en Análisis
keys-lesson = La lección del patrón mostrado, o la lista de lecciones; Escape sale
keys-step-name = Coma, punto
keys-step = En Análisis, paso atrás o adelante; Escape sale
keys-pause = Pausar o seguir, también una repetición
keys-list = Mostrar las teclas, desde cualquier parte de la página
keys-new-game = Nuevo juego, desde cualquier parte de la página
key-name = { $key ->
    [Enter] Intro
    [Space] Espacio
    [ArrowUp] Flecha arriba
    [ArrowDown] Flecha abajo
    [ArrowLeft] Flecha izquierda
    [ArrowRight] Flecha derecha
    [Home] Inicio
    [End] Fin
    [PageUp] Re Pág
    [PageDown] Av Pág
   *[other] { $key }
}
key-with-shift = Mayús+{ $key }
key-with-control = Ctrl+{ $key }
keys-up = Mover arriba
keys-down = Mover abajo
keys-left = Mover a la izquierda
keys-right = Mover a la derecha
keys-row-start = Inicio de la fila
keys-row-end = Final de la fila
keys-column-top = Inicio de la columna
keys-column-foot = Final de la columna
keys-open-too = Segunda tecla para abrir
keys-number-after = Siguiente número sin resolver
keys-number-before = Anterior número sin resolver
keys-neighbours = Leer lo que hay alrededor
keys-area = Leer las 5×5 casillas
keys-step-back = En Análisis, paso atrás
keys-step-forward = En Análisis, paso adelante
