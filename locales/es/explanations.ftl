### Model-translated, and not checked by native speakers.

clue = { $number ->
    [0] la casilla vacía de { $cell }
   *[other] el { $number } de { $cell }
}
    .shown = { $cell }
risk-estimated = cerca del { $percent } %

## Where to look

hint-warning = Con una pista, esta partida ya no marca récord. Pulsa { KEY("H") } otra vez para recibirla.
hint-warning-by-touch = Con una pista, esta partida ya no marca récord. Pídela otra vez para recibirla.
no-layout-fits = Ninguna distribución de minas encaja con estos números.
no-number-yet = Aún no hay casillas abiertas, así que no hay números que mirar.
good-start = La primera casilla siempre es segura, y { $cell } es un buen comienzo.
look-at = Mira { $clue }.
look-at-pair = Mira { $one } y { $other }.
look-around = Mira los números que rodean { $clue }.
look-at-mine-count = { $mines ->
    [one] Mira el número de minas: este tablero tiene 1 mina.
   *[other] Mira el número de minas: este tablero tiene { $mines } minas.
}
look-for-guess = Busca una apuesta en la zona que rodea { $clue }.
look-for-guess-inland = Busca una apuesta lejos de los números.

## Reasons

complete = { $mines ->
    [0] { $clue } no toca ninguna mina.
    [one] { $clue } ya toca una mina.
   *[other] { $clue } ya toca { $mines } minas.
}
no-room = { $mines ->
    [one] { $clue } solo tiene 1 vecina oculta.
   *[other] { $clue } solo tiene { $mines } vecinas ocultas.
}
no-room-left = { $mines ->
    [one] { $clue } solo tiene 1 vecina que puede ser mina.
   *[other] { $clue } solo tiene { $mines } vecinas que pueden ser minas.
}
shares = { $heavy } y { $light } comparten las casillas { $directions } del primero.
shares-other-room = El primero solo tiene más sitio { $directions }.
    .shown = { $heavy } solo tiene más sitio en { $mark }.
shares-at-least = El primero tiene ahí al menos { $mines } de sus minas, y eso completa al segundo.
    .shown = { $heavy } tiene al menos { $mines } de sus minas en las casillas { $mark }, y eso completa a { $light }.
shares-at-most = El segundo admite ahí { $mines } como mucho, y el primero necesita sus otras casillas.
    .shown = { $light } admite { $mines } como mucho en las casillas { $mark }, y { $heavy } necesita las otras.
shares-none = El segundo tiene todas sus minas fuera, y el primero necesita sus otras casillas.
    .shown = { $light } tiene todas sus minas fuera de las casillas { $mark }, y { $heavy } necesita las otras.
proved-mines = { $mines ->
    [one] Los números demuestran la mina señalada.
   *[other] Los números demuestran las { $mines } minas señaladas.
}
    .shown = { $mines ->
        [one] { $mark } es una mina demostrada.
       *[other] Cada { $mark } es una mina demostrada.
    }
all-mines-found = { $mines ->
    [one] La única mina ya está localizada.
   *[other] Las { $mines } minas ya están localizadas.
}
counted = Todas las distribuciones que encajan con los números y el total de minas coinciden.
    .shown = Coinciden todas las distribuciones que encajan con los números y el total de minas.
supposed-mine = Una mina en { $cell } lleva a una contradicción.
supposed-safe = Sin mina en { $cell } se llega a una contradicción.
suppose-mine = Supón que { $cell } es una mina.
suppose-safe = Supón que en { $cell } no hay mina.
case-mine = Primer caso: { $cell } es una mina.
case-safe = Segundo caso: en { $cell } no hay mina.
then-mines = Entonces { $clue } necesita minas { $directions }.
    .shown = Entonces { $clue } necesita una mina en cada casilla restante: { $mark }.
then-safe = Entonces { $clue } se completa, sin minas { $directions }.
    .shown = Entonces { $clue } se completa, y sus otras casillas son seguras: { $mark }.
breaks-too-many = Ahora { $clue } toca demasiadas minas.
breaks-too-few = Ahora { $clue } no tiene sitio para sus minas.
count-left = Minas aparte de las señaladas: { $left }.
count-one = { $clue } aún necesita { $need }.
count-take = Cuenta { $clue }.
count-sum = No comparten casillas dudosas, y necesitan { $need } en total.
    .shown = { $clues } no comparten casillas dudosas, y necesitan { $need } en total.
count-too-many = El tablero no tiene tantas minas.
count-no-room = El resto no cabe en las demás casillas.
count-none-elsewhere = No queda ninguna para las demás casillas.
could-be-mine = Podría ser una mina: los números admiten minas en { $places }.
    .shown = Podría ser una mina: los números admiten una en cada { $mark }.

## Conclusions

so-mine = Así que { $cell } es una mina.
so-mines = Así que tiene minas { $directions }.
    .shown = Así que cada { $mark } es una mina.
so-safe = Así que { $cell } es segura.
so-neighbour-safe = Así que su vecina { $direction }, en { $cell }, es segura.
    .shown = Así que { $cell } es segura.
so-wrong-flag = Así que la bandera de { $cell } es errónea.
    .shown = Así que la bandera { $cell } es errónea.
no-safe-cell = Ninguna casilla es segura con certeza.
no-safe-cell-found = Hay demasiadas distribuciones para contarlas, y no se encontró una casilla segura.
best-guess = La mejor apuesta es { $cell }, con un riesgo de { $risk }.
guess-has-flag = Tiene bandera.
safer-cells-help-less = Las casillas más seguras ayudarían menos.

## What can follow

hint-way-to-move = Pide otra pista para ver la jugada.
hint-way-to-mines = { KEY("E") } explica las minas.
hint-way-to-steps = { KEY("E") } da la razón paso a paso.
reason-step = Paso { $step } de { $steps }.
    .shown = { $step }/{ $steps }.
slipped = Desliz { $slips }: no se abrió nada.
hint-way-to-next-mine = { KEY("E") } explica la siguiente.
hint-way-to-odds = { KEY("O") } muestra la probabilidad de cada casilla.
odds-exact = Cada casilla oculta muestra su probabilidad exacta de mina.
odds-estimated = Hay demasiadas distribuciones para contarlas, así que cada casilla oculta muestra una probabilidad estimada de mina.
odds-hidden = Probabilidades ocultas.
odds-dot = Un punto gris es una mina cierta.

## Judging a press

opened-proved-mine = Un error: se podía demostrar que { $cell } era una mina.
    .shown = Un error: se podía demostrar que era una mina.
trusted-wrong-flag = Un error: se podía demostrar que la bandera de { $cell } era errónea.
    .shown = Un error: se podía demostrar que la bandera { $cell } era errónea.
guessed = Una apuesta: { $cell } tenía un riesgo de { $risk }.
    .shown = Una apuesta, con un riesgo de { $risk }.
forced-guess = Una apuesta forzada: no había casillas seguras, y { $cell } tenía un riesgo de { $risk }.
    .shown = Una apuesta forzada, con un riesgo de { $risk }.
was-safe = Pero { $cell } era segura.
was-safest = Ninguna casilla tenía menos riesgo.
was-right-try = Era el intento correcto, y hubo mala suerte.
lowest-risk = El menor riesgo era de { $risk }, en { $cell }.
may-have-been-forced = Había demasiadas distribuciones para saber si era forzada.
hesitated = { $seconds ->
    [one] Esta jugada llevó 1 segundo.
   *[other] Esta jugada llevó { $seconds } segundos.
}

pattern-named = Patrón: { $pattern }. { KEY("L") } abre su lección.
