### Model-translated, and not checked by native speakers.

clue = { $number ->
    [0] la case vide en { $cell }
   *[other] le { $number } en { $cell }
}
    .shown = { $cell }
mark-safe = la case sûre
mark-mine = la mine signalée
mark-guess = le pari signalé
mark-wrong-flag = barré
risk-estimated = { $percent } % environ

## Where to look

hint-warning = Avec un indice, cette partie n’établira plus de record. Appuyez encore sur { KEY("H") } pour en avoir un.
hint-warning-by-touch = Avec un indice, cette partie n’établira plus de record. Redemandez pour en avoir un.
no-layout-fits = Aucune disposition des mines ne correspond à ces chiffres.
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
no-room = { $clue } n’a que { $mines ->
    [one] { $mines } voisine cachée
   *[other] { $mines } voisines cachées
}.
no-room-left = { $clue } n’a que { $mines ->
    [one] { $mines } voisine qui peut être une mine
   *[other] { $mines } voisines qui peuvent être des mines
}.
shares-all = { $mines ->
    [one] { $heavy } doit partager { $mines } mine, la seule que touche { $light }.
   *[other] { $heavy } doit partager les { $mines } mines que touche { $light }.
}
shares-last = { $mines ->
    [one] { $heavy } doit partager { $mines } mine, la dernière que touche { $light }.
   *[other] { $heavy } doit partager les { $mines } dernières mines que touche { $light }.
}
shares-too-few = { $mines ->
    [0] { $heavy } ne peut partager aucune mine avec { $light }.
    [one] { $heavy } ne peut partager que { $mines } mine avec { $light }.
   *[other] { $heavy } ne peut partager que { $mines } mines avec { $light }.
}
shares-too-few-more = { $mines ->
    [0] { $heavy } ne peut plus partager de mine avec { $light }, qui a déjà toutes les siennes.
    [one] { $heavy } ne peut plus partager que { $mines } mine avec { $light }.
   *[other] { $heavy } ne peut plus partager que { $mines } mines avec { $light }.
}
proved-mines = { $mines ->
    [one] Les chiffres prouvent { $mines } mine signalée.
   *[other] Les chiffres prouvent les { $mines } mines signalées.
}
    .shown = { $mines ->
        [one] { $mark } est une mine prouvée.
       *[other] Chaque { $mark } est une mine prouvée.
    }
all-mines-found = { $mines ->
    [one] Il y a { $mines } mine, et elle est localisée.
   *[other] Les { $mines } mines sont toutes localisées.
}
mines-unflagged = Il reste { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
}.
counted = Toutes les dispositions qui respectent les chiffres et le nombre de mines concordent.
    .shown = Toutes les dispositions qui respectent les chiffres et le nombre de mines concordent.

## Conclusions

so-mine = Donc { $cell } est une mine.
so-mines = Il a donc des mines { $directions }.
    .shown = Donc chaque { $mark } est une mine.
so-safe = Donc { $cell } est sûre.
so-neighbour-safe = Donc sa voisine { $direction }, en { $cell }, est sûre.
    .shown = Donc { $cell } est sûre.
so-wrong-flag = Donc le drapeau en { $cell } est erroné.
    .shown = Donc le drapeau { $cell } est erroné.
no-safe-cell = Aucune case n’est sûre avec certitude.
no-safe-cell-found = Il y a trop de dispositions pour les compter, et aucune case sûre n’a été trouvée.
best-guess = Le meilleur pari est { $cell }, avec un risque de { $risk }.
guess-has-flag = Elle porte un drapeau.
safer-cells-help-less = Les cases plus sûres aideraient moins.

## What can follow

hint-way-to-move = Redemandez pour voir le coup.
hint-way-to-mines = { KEY("E") } explique les mines.
hint-way-to-next-mine = { KEY("E") } explique la suivante.
hint-way-to-odds = { KEY("O") } montre la probabilité de chaque case.
odds-exact = Chaque case cachée montre sa probabilité exacte d’être une mine.
odds-estimated = Il y a trop de dispositions pour les compter, chaque case cachée montre donc une probabilité estimée.
odds-hidden = Probabilités masquées.

## Judging a press

opened-proved-mine = Une erreur : on pouvait prouver que { $cell } était une mine.
    .shown = Une erreur : on pouvait prouver que c’était une mine.
trusted-wrong-flag = Une erreur : on pouvait prouver que le drapeau en { $cell } était erroné.
    .shown = Une erreur : on pouvait prouver que le drapeau { $cell } était erroné.
guessed = Un pari : { $cell } avait un risque de { $risk }.
    .shown = Un pari, avec un risque de { $risk }.
forced-guess = Un pari forcé : aucune case n’était sûre, et { $cell } avait un risque de { $risk }.
    .shown = Un pari forcé, avec un risque de { $risk }.
was-safe = Mais { $cell } était sûre.
was-safest = Aucune case n’était moins risquée.
lowest-risk = Le plus faible risque était de { $risk }, pour { $cell }.
may-have-been-forced = Il y avait trop de dispositions pour savoir s’il était forcé.
hesitated = Ce coup a pris { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
}.

learn = Leçons
pattern-corner = Les coins
pattern-one-one = 1-1
pattern-one-two = 1-2
pattern-one-two-one = 1-2-1
pattern-one-two-two-one = 1-2-2-1
pattern-reduction = Réduire un chiffre
pattern-mine-count = Compter les mines
pattern-guess = Choisir un pari
pattern-named = Motif : { $pattern }. { KEY("L") } ouvre sa leçon.
pattern-lesson = Leçon : { $pattern }
busy-lesson = Préparation de la leçon…
solver-failed-to-teach = Le solveur n’a pas pu être chargé, et la leçon en a besoin. Vérifiez la connexion, puis réessayez.
