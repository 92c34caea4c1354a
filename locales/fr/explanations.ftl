### Model-translated, and not checked by native speakers.

clue = { $number ->
    [0] la case vide en { $cell }
   *[other] le { $number } en { $cell }
}
    .shown = le { $number } { $cell }
clue-again = { $which ->
    [first] le premier { $number }
    [second] le second { $number }
   *[only] le { $number }
}
    .shown = { $cell }
risk-estimated = { $percent } % environ

## Where to look

hint-warning = Avec un indice, cette partie n’établira plus de record. Appuyez encore sur { KEY("H") } pour en avoir un.
hint-warning-by-touch = Avec un indice, cette partie n’établira plus de record. Redemandez pour en avoir un.
no-layout-fits = Aucune façon de placer les mines ne correspond à ces chiffres.
no-number-yet = Aucune case n’est encore ouverte, il n’y a donc pas de chiffre à regarder.
good-start = La première case est toujours sûre, et { $cell } est un bon début.
look-at = Regardez { $clue }.
look-at-pair = Regardez { $one } et { $other }.
look-around = Regardez les chiffres qui entourent { $clue }.
look-at-mine-count = Regardez le nombre de mines : cette grille a { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
}.
look-for-guess = Cherchez un pari dans la zone qui entoure { $clue }.
look-for-guess-inland = Cherchez un pari loin des chiffres.

## Reasons

complete = { $mines ->
    [0] { $clue } ne touche aucune mine.
    [one] { $clue } touche déjà { $mines } mine.
   *[other] { $clue } touche déjà { $mines } mines.
}
still-needs = { $clue } touche déjà { $found ->
    [one] { $found } mine
   *[other] { $found } mines
}, et il lui en faut encore { $need }.
no-room = { $clue } n’a que { $mines ->
    [one] { $mines } voisine cachée
   *[other] { $mines } voisines cachées
}.
no-room-left = { $clue } n’a que { $mines ->
    [one] { $mines } voisine qui peut être une mine
   *[other] { $mines } voisines qui peuvent être des mines
}.
no-other-room = { $clue } n’a plus que { $count ->
    [one] { $count } autre case
   *[other] { $count } autres cases
}.
shares = { $heavy } partage ses cases { $directions } avec { $light }.
shares-all = { $heavy } a forcément { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
} dans les cases communes.
    .shown = { $heavy } a forcément { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    } dans les cases { $mark }.
shares-at-least = { $heavy } n’a que { $count ->
    [one] { $count } autre case
   *[other] { $count } autres cases
} ({ $directions }), il y a donc au moins { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
} dans les cases communes.
    .shown = { $heavy } n’a que { $count ->
        [one] { $count } autre case
       *[other] { $count } autres cases
    } ({ $other }), il y a donc au moins { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    } dans les cases { $mark }.
shares-enough = C’est tout ce que demande { $light }.
shares-at-most = { $light } n’admet que { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
} dans les cases communes.
    .shown = { $light } n’admet que { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    } dans les cases { $mark }.
shares-none = { $light } n’en admet plus dans les cases communes.
    .shown = { $light } n’en admet plus dans les cases { $mark }.
shares-needs-rest = { $heavy } en demande { $need }, et n’a que { $count ->
    [one] { $count } autre case
   *[other] { $count } autres cases
}.
along-wall = Un 2 ne peut partager qu’une mine avec le 1 voisin, l’autre est donc dans sa troisième case.
proved-mines = { $mines ->
    [one] Les chiffres prouvent { $mines } mine signalée.
   *[other] Les chiffres prouvent les { $mines } mines signalées.
}
    .shown = { $mines ->
        [one] { $mark } est une mine prouvée.
       *[other] Chaque { $mark } est une mine prouvée.
    }
proved-safe = Les cases signalées sûres ne peuvent pas avoir de mine.
    .shown = Il ne peut pas y avoir de mine en { $mark }.
all-mines-found = { $mines ->
    [one] Il y a { $mines } mine, et elle est localisée.
   *[other] Les { $mines } mines sont toutes localisées.
}
counted = Toutes les façons de placer les mines qui respectent les chiffres concordent.
supposed-mine = Une mine en { $cell } mène à une impasse.
supposed-safe = Sans mine en { $cell }, on arrive à une impasse.
suppose-mine = Supposez que { $cell } soit une mine.
suppose-safe = Supposez que { $cell } soit sans mine.
case-mine = Premier cas : { $cell } est une mine.
case-safe = Second cas : { $cell } est sans mine.
then-mines = Alors { $clue } demande des mines { $directions }.
    .shown = Sans { $other }, { $clue } demande une mine dans chaque case qui lui reste : { $mark }.
then-safe = Alors { $clue } a toutes ses mines, et aucune { $directions }.
    .shown = Alors { $clue } a toutes ses mines, et le reste autour est sûr : { $mark }.
breaks-too-many = Or { $clue } touche alors trop de mines.
breaks-too-few = Or { $clue } n’a plus de place pour ses mines.
count-left = Mines en plus de celles signalées : { $left }.
count-one = { $clue } en veut encore { $need }
count-sum = Ces chiffres touchent des cases différentes, et demandent encore { $need ->
    [one] { $need } mine
   *[other] { $need } mines
} en tout.
count-too-many = La grille n’a pas autant de mines.
count-no-room = Le reste ne tient pas dans les autres cases.
count-none-elsewhere = Il n’en reste aucune pour les autres cases.
could-be-mine = Ce pourrait être une mine : les chiffres en permettent en { $places }.
    .shown = Ce pourrait être une mine : les chiffres en permettent une à chaque { $mark }.

## Conclusions

so-mine = Donc { $cell } est une mine.
so-mines = Il a donc des mines { $directions }.
    .shown = Donc chaque { $mark } est une mine.
so-safe = Donc { $cell } est sûre.
so-all-safe = Donc chaque { $mark } est sûre.
so-neighbour-safe = Donc sa voisine { $direction }, en { $cell }, est sûre.
    .shown = Donc { $cell } est sûre.
so-wrong-flag = Donc le drapeau en { $cell } est erroné.
    .shown = Donc le drapeau { $cell } est erroné.
no-safe-cell = Aucune case n’est sûre avec certitude.
no-safe-cell-found = Il y a trop de possibilités pour les compter, et aucune case sûre n’a été trouvée.
best-guess = Le meilleur pari est { $cell }, avec un risque de { $risk }.
guess-has-flag = Elle porte un drapeau.
safer-cells-help-less = Les cases plus sûres aideraient moins.

## What can follow

hint-way-to-move = Redemandez pour voir le coup.
hint-way-to-mines = { KEY("E") } explique les mines.
hint-way-to-steps = { KEY("E") } donne la raison pas à pas.
reason-step = Étape { $step } sur { $steps }.
    .shown = { $step }/{ $steps }.
slipped = Non ouverte ({ $slips } jusqu’ici).
held-back = Ce pourrait être une mine, la case reste donc fermée.
held-back-flag = Aucun chiffre ne montre que c’est une mine, donc pas de drapeau ici.
your-turn = À vous.
your-turn-to-flag = Posez un drapeau là où il y a forcément une mine.
your-turn-to-open = Ouvrez à côté une case forcément sûre.
hint-way-to-next-mine = { KEY("E") } explique la suivante.
hint-way-to-odds = { KEY("O") } montre la probabilité de chaque case.
odds-exact = Chaque case cachée montre sa probabilité exacte d’être une mine.
odds-estimated = Il y a trop de possibilités pour les compter, chaque case cachée montre donc une probabilité estimée.
odds-hidden = Probabilités masquées.
odds-dot = Un point gris est une mine certaine.

## Judging a press

opened-proved-mine = Une erreur : les chiffres montraient que { $cell } était une mine.
    .shown = Une erreur : les chiffres montraient que c’était une mine.
trusted-wrong-flag = Une erreur : les chiffres montraient que le drapeau en { $cell } était erroné.
    .shown = Une erreur : les chiffres montraient que le drapeau { $cell } était erroné.
guessed = Un pari : { $cell } avait un risque de { $risk }.
    .shown = Un pari, avec un risque de { $risk }.
forced-guess = Un pari forcé : aucune case n’était sûre, et { $cell } avait un risque de { $risk }.
    .shown = Un pari forcé, avec un risque de { $risk }.
was-safe = Mais { $cell } était sûre.
was-safest = Aucune case n’était moins risquée.
was-right-try = C’était le bon essai, sans la chance.
lowest-risk = Le plus faible risque était de { $risk }, pour { $cell }.
may-have-been-forced = Il y avait trop de possibilités pour savoir s’il était forcé.
hesitated = Ce coup a pris { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
}.
verdict-mistake = Cela pouvait se déduire.
verdict-needless-guess = C’était un pari, alors qu’une case sûre pouvait se déduire.
verdict-forced-guess = Pas de chance : il fallait deviner.
verdict-guess = C’était un pari, et peut-être juste de la malchance.

pattern-named = Motif : { $pattern }. { KEY("L") } ouvre sa leçon.
