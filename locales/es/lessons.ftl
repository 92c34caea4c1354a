### Model-translated, and not checked by native speakers.

learn-pauses-game = Una lección pausa tu partida, que ya no marcará récord.
learn-done = hecha
lesson = Lección
lesson-basics = Lo básico
lesson-basics-about = Todas las reglas, en un minuto
lesson-mistakes = Mis errores
lesson-mistakes-about = Reintenta donde perdiste
lesson-replay-step = Tu posición
lesson-patterns = Patrones
lesson-started = Lección: { $title }.
lesson-left-for-review = De vuelta en la repetición.
lesson-example = Ejemplo
mark-safe = la casilla segura
mark-mine = la mina señalada
mark-guess = la apuesta señalada
mark-wrong-flag = tachada
mark-shared = compartidas
mark-if-mine = mina supuesta
mark-if-safe = casilla supuesta segura
offer-first-step = Ver por qué
offer-next-step = Siguiente paso
offer-previous-step = Paso anterior
pattern-corner = Esquinas
pattern-one-one = 1-1
pattern-one-two = 1-2
pattern-one-two-one = 1-2-1
pattern-one-two-two-one = 1-2-2-1
pattern-reduction = Reducir un número
pattern-mine-count = Contar las minas
pattern-suppose = Suponer
pattern-guess = Elegir una apuesta
pattern-lesson = Lección: { $pattern }
text-to-copy = Texto para copiar
lesson-solved = { $solved } de { $of }
lesson-solved-more = Resueltas: { $solved }
lesson-next = Siguiente
lesson-try-again = Reintentar
lesson-more = Practicar más
lesson-next-lesson = Otra lección
lesson-first-game = Jugar una partida guiada
leave-lesson = Dejar la lección
try-position = Probar la posición
try-position-before = Antes de esta jugada
try-position-shown = Tal como se ve

## The patterns, by the names that players use


idea-corner = Un 1 en una esquina toca una sola casilla oculta, que tiene que ser su mina.
idea-one-one = Si un 1 toca todas las casillas ocultas de otro, comparten una mina, y sus demás casillas son seguras.
idea-one-two = Un 2 junto a un 1 solo puede compartir una mina con él, así que la última casilla del 2 es una mina.
idea-one-two-one = En un 1-2-1 junto a una pared, las minas están frente a los unos, y la casilla frente al 2 es segura.
idea-one-two-two-one = En un 1-2-2-1 junto a una pared, las minas están frente a los doses, y las casillas frente a los unos son seguras.
idea-reduction = Resta a un número sus banderas: un 3 con dos banderas actúa como un 1. Luego busca 1-1 o 1-2.
idea-mine-count = Al final, el contador ayuda. Si los números agotan las minas que quedan, las demás casillas son seguras.
idea-suppose = Si las parejas no dicen nada, supón una mina en una casilla y sigue los números. Si uno falla, la casilla es segura.
idea-guess = Si no hay certezas, compara los riesgos. Una mina entre muchas casillas es mejor que una entre dos.

## The first lesson. $way is how the player presses.

basics-aim = Algunas casillas esconden una mina. Abre todas las demás para ganar.
basics-open = { $way ->
    [touch] Toca { $cell } para abrirla.
    [tap-to-flag] Mantén pulsada { $cell } para abrirla.
    [keys] Pulsa { KEY("Enter") } para abrir { $cell }.
    [asking] Pulsa { $cell } y elige Abrir.
   *[mouse] Haz clic en { $cell } para abrirla.
}
basics-number = Un número cuenta las minas de las ocho casillas que lo rodean. { $clue } solo toca una casilla oculta, así que { $cell } es una mina.
basics-flag = { $way ->
    [touch] Mantenla pulsada para ponerle una bandera.
    [tap-to-flag] Tócala para ponerle una bandera.
    [keys] Ve hasta ella con las flechas y pulsa { KEY("F") } para ponerle una bandera.
    [asking] Púlsala y elige Poner bandera.
   *[mouse] Haz clic derecho en ella para ponerle una bandera.
}
basics-complete = { $clue } ya tiene marcada su única mina, así que { $cell } es segura.
basics-chord = { $way ->
    [touch] Toca ese número para abrir el resto a su alrededor. Eso es un acorde.
    [tap-to-flag] Mantén pulsado ese número para abrir el resto a su alrededor. Eso es un acorde.
    [keys] Ve a ese número y pulsa { KEY("Enter") } para abrir el resto a su alrededor. Eso es un acorde.
    [asking] Pulsa ese número y elige Acorde para abrir el resto a su alrededor.
    [both-buttons] Haz clic con ambos botones en ese número para abrir el resto a su alrededor. Eso es un acorde.
   *[mouse] Haz clic en ese número para abrir el resto a su alrededor. Eso es un acorde.
}
basics-finish = Queda una casilla segura. Busca otro 1 que toque tu bandera y abre la casilla oculta a su lado. { KEY("M") } te lleva a ese 1.
    .shown = Queda una casilla segura. Busca otro 1 que toque tu bandera y abre la casilla oculta a su lado.
basics-done = Has ganado: todas las casillas seguras están abiertas. No hay más reglas. Un botón tras el tablero empieza una partida sin azar.
    .shown = Has ganado: todas las casillas seguras están abiertas. No hay más reglas.
basics-not-that = No del todo.

## Practice

lesson-now-flag = { $way ->
    [touch] Ahora mantén pulsada una mina señalada para ponerle bandera.
    [tap-to-flag] Ahora toca una mina señalada para ponerle bandera.
    [keys] Ahora pulsa { KEY("F") } sobre una mina señalada para ponerle bandera.
    [asking] Ahora pulsa una mina señalada y elige Poner bandera.
   *[mouse] Ahora haz clic derecho en una mina señalada para ponerle bandera.
}
lesson-now-open = Ahora abre una casilla segura señalada.
lesson-find-a-move = Abre una casilla que deba ser segura o marca una que deba ser mina. { KEY("N") } recorre los números y { KEY("H") } muestra la respuesta.
    .shown = Abre una casilla que deba ser segura o marca una que deba ser mina.
lesson-find-a-guess = Ninguna casilla es segura con certeza. Abre la de menor riesgo.
lesson-right = Correcto.
lesson-not-counted = No cuenta, porque se mostró la respuesta.
lesson-progress = Llevas { $solved } de { $of }.
lesson-complete = Con eso completas la lección.
lesson-disproved = Los números demuestran lo contrario.
lesson-unproved = Los números no demuestran eso.
lesson-may-be-a-mine = Las minas podrían estar como muestra el tablero, con una en { $place }.
    .shown = Las minas podrían estar así, con una ahí.
lesson-may-be-safe = Las minas podrían estar como muestra el tablero, sin ninguna en { $place }.
    .shown = Las minas podrían estar así, sin ninguna ahí.
lesson-no-layout = Hay demasiadas posibilidades para encontrar una que lo muestre.
lesson-mines-near = { $count ->
    [one] Su mina cercana está en { $places }.
   *[other] Sus minas cercanas están en { $places }.
}
lesson-riskier = Esa casilla tiene un riesgo de { $risk }, y el menor es de { $lowest }.
lesson-enter-goes-on = { KEY("Enter") } continúa.
lesson-enter-tries-again = { KEY("Enter") } lo reintenta.
mistakes-found = { $games ->
    [one] En 1 de tus últimas derrotas había una jugada mejor. Aquí está, reflejada o girada.
   *[other] En { $games } de tus últimas derrotas había una jugada mejor. Aquí están, reflejadas o giradas.
}
mistakes-costliest = { $games ->
    [one] El patrón que más te costó es { $pattern }, con 1 partida.
   *[other] El patrón que más te costó es { $pattern }, con { $games } partidas.
}

declined-no-mistakes = No hay nada que reintentar: en tus últimas derrotas no había una jugada mejor.
declined-no-losses = Aún no tienes partidas perdidas de las que aprender.
declined-losses-not-kept = No se guardaron las jugadas de tus derrotas, así que no hay nada que practicar.
lesson-flag-is-beside = Es una mina, pero la jugada que se te escapó está en otro sitio.
declined-no-position = No hay posición que probar antes de abrir la primera casilla.
declined-flag-is-proved = Esa bandera es correcta y forma parte del ejercicio.
declined-answered = Esta posición ya está respondida. Los botones tras el tablero continúan.
declined-lesson-over = Era la última posición.
