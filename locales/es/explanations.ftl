### Model-translated, and not checked by native speakers.

clue = { $number ->
    [0] la casilla vacía de { $cell }
   *[other] el { $number } de { $cell }
}
    .shown = el { $number } { $cell }
clue-again = { $which ->
    [first] el primer { $number }
    [second] el segundo { $number }
   *[only] el { $number }
}
    .shown = { $cell }
risk-estimated = cerca del { $percent } %

## Where to look

hint-warning = Con una pista, esta partida ya no marca récord. Pulsa { KEY("H") } otra vez para recibirla.
hint-warning-by-touch = Con una pista, esta partida ya no marca récord. Pídela otra vez para recibirla.
no-layout-fits = No hay forma de colocar las minas que encaje con estos números.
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
still-needs = { $clue } ya toca { $found ->
    [one] 1 mina
   *[other] { $found } minas
}, y necesita { $need } más.
no-room = { $mines ->
    [one] { $clue } solo tiene 1 vecina oculta.
   *[other] { $clue } solo tiene { $mines } vecinas ocultas.
}
no-room-left = { $mines ->
    [one] { $clue } solo tiene 1 vecina que puede ser mina.
   *[other] { $clue } solo tiene { $mines } vecinas que pueden ser minas.
}
no-other-room = { $clue } solo tiene { $count ->
    [one] 1 casilla
   *[other] { $count } casillas
} más.
shares = { $heavy } y { $light } comparten las casillas { $directions } del primero.
shares-all = { $heavy } debe tener { $mines ->
    [one] 1 mina
   *[other] { $mines } minas
} en las casillas compartidas.
    .shown = { $heavy } debe tener { $mines ->
        [one] 1 mina
       *[other] { $mines } minas
    } en las casillas { $mark }.
shares-at-least = { $heavy } solo tiene { $count ->
    [one] 1 casilla
   *[other] { $count } casillas
} más ({ $directions }), así que hay al menos { $mines ->
    [one] 1 mina
   *[other] { $mines } minas
} en las casillas compartidas.
    .shown = { $heavy } solo tiene { $count ->
        [one] 1 casilla
       *[other] { $count } casillas
    } más ({ $other }), así que hay al menos { $mines ->
        [one] 1 mina
       *[other] { $mines } minas
    } en las casillas { $mark }.
shares-enough = Es todo lo que necesita { $light }.
shares-at-most = { $light } solo admite { $mines ->
    [one] 1 mina
   *[other] { $mines } minas
} en las casillas compartidas.
    .shown = { $light } solo admite { $mines ->
        [one] 1 mina
       *[other] { $mines } minas
    } en las casillas { $mark }.
shares-none = { $light } no admite ninguna más en las casillas compartidas.
    .shown = { $light } no admite ninguna más en las casillas { $mark }.
shares-needs-rest = { $heavy } necesita { $need }, y solo tiene { $count ->
    [one] 1 casilla
   *[other] { $count } casillas
} más.
along-wall = Un 2 solo puede compartir una mina con el 1 de al lado, así que la otra está en su tercera casilla.
proved-mines = { $mines ->
    [one] Los números demuestran la mina señalada.
   *[other] Los números demuestran las { $mines } minas señaladas.
}
    .shown = { $mines ->
        [one] { $mark } es una mina demostrada.
       *[other] Cada { $mark } es una mina demostrada.
    }
proved-safe = En las casillas señaladas como seguras no puede haber minas.
    .shown = En { $mark } no puede haber minas.
all-mines-found = { $mines ->
    [one] La única mina ya está localizada.
   *[other] Las { $mines } minas ya están localizadas.
}
counted = Todas las formas de colocar las minas que encajan con los números coinciden.
supposed-mine = Una mina en { $cell } lleva a una contradicción.
supposed-safe = Sin mina en { $cell } se llega a una contradicción.
suppose-mine = Supón que { $cell } es una mina.
suppose-safe = Supón que en { $cell } no hay mina.
case-mine = Primer caso: { $cell } es una mina.
case-safe = Segundo caso: en { $cell } no hay mina.
then-mines = Entonces { $clue } necesita minas { $directions }.
    .shown = Sin { $other }, { $clue } necesita una mina en cada casilla que le queda: { $mark }.
then-safe = Entonces { $clue } tiene todas sus minas, y ninguna { $directions }.
    .shown = Entonces { $clue } tiene todas sus minas, y el resto a su alrededor es seguro: { $mark }.
breaks-too-many = Ahora { $clue } toca demasiadas minas.
breaks-too-few = Ahora { $clue } no tiene sitio para sus minas.
count-left = Minas aparte de las señaladas: { $left }.
count-one = { $clue } aún necesita { $need }
count-sum = Estos números tocan casillas distintas, y aún necesitan { $need ->
    [one] 1 mina
   *[other] { $need } minas
} en total.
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
so-all-safe = Así que cada { $mark } es segura.
so-neighbour-safe = Así que su vecina { $direction }, en { $cell }, es segura.
    .shown = Así que { $cell } es segura.
so-wrong-flag = Así que la bandera de { $cell } es errónea.
    .shown = Así que la bandera { $cell } es errónea.
no-safe-cell = Ninguna casilla es segura con certeza.
no-safe-cell-found = Hay demasiadas posibilidades para contarlas, y no se encontró una casilla segura.
best-guess = La mejor apuesta es { $cell }, con un riesgo de { $risk }.
guess-has-flag = Tiene bandera.
safer-cells-help-less = Las casillas más seguras ayudarían menos.

## What can follow

hint-way-to-move = Pide otra pista para ver la jugada.
hint-way-to-mines = { KEY("E") } explica las minas.
hint-way-to-steps = { KEY("E") } da la razón paso a paso.
reason-step = Paso { $step } de { $steps }.
    .shown = { $step }/{ $steps }.
slipped = No se abrió (van { $slips }).
held-back = Esa podría ser una mina, así que no se abre.
held-back-flag = Ningún número indica que sea una mina, así que no lleva bandera.
your-turn = Te toca.
your-turn-to-flag = Pon una bandera donde tiene que haber una mina.
your-turn-to-open = Abre a su lado una casilla que tenga que ser segura.
hint-way-to-next-mine = { KEY("E") } explica la siguiente.
hint-way-to-odds = { KEY("O") } muestra la probabilidad de cada casilla.
odds-exact = Cada casilla oculta muestra su probabilidad exacta de mina.
odds-estimated = Hay demasiadas posibilidades para contarlas, así que cada casilla oculta muestra una probabilidad estimada de mina.
odds-hidden = Probabilidades ocultas.
odds-dot = Un punto gris es una mina cierta.

## Judging a press

opened-proved-mine = Un error: los números indicaban que { $cell } era una mina.
    .shown = Un error: los números indicaban que era una mina.
trusted-wrong-flag = Un error: los números indicaban que la bandera de { $cell } era errónea.
    .shown = Un error: los números indicaban que la bandera { $cell } era errónea.
guessed = Una apuesta: { $cell } tenía un riesgo de { $risk }.
    .shown = Una apuesta, con un riesgo de { $risk }.
forced-guess = Una apuesta forzada: no había casillas seguras, y { $cell } tenía un riesgo de { $risk }.
    .shown = Una apuesta forzada, con un riesgo de { $risk }.
was-safe = Pero { $cell } era segura.
was-safest = Ninguna casilla tenía menos riesgo.
was-right-try = Era el intento correcto, y hubo mala suerte.
lowest-risk = El menor riesgo era de { $risk }, en { $cell }.
may-have-been-forced = Había demasiadas posibilidades para saber si era forzada.
hesitated = { $seconds ->
    [one] Esta jugada llevó 1 segundo.
   *[other] Esta jugada llevó { $seconds } segundos.
}
verdict-mistake = Esto se podía haber deducido.
verdict-needless-guess = Fue al azar, pero se podía deducir una casilla segura.
verdict-forced-guess = Mala suerte: había que adivinar.
verdict-guess = Fue al azar, y quizá solo mala suerte.

pattern-named = Patrón: { $pattern }. { KEY("L") } abre su lección.
