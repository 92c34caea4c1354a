keys-key = Touche
keys-action = Sur la grille
keys-arrows-name = Flèches
keys-arrows = Se déplacer d’une case
keys-row-ends-name = Début, Fin
keys-row-ends = Bouts de la ligne ; avec Ctrl, les coins
keys-column-ends = Bouts de la colonne
keys-open = Ouvrir, ou accord sur un chiffre
keys-flag = Poser ou retirer un drapeau ; sur un chiffre, marquer ses voisines si toutes sont forcément des mines
keys-next-move = Chiffre le plus proche qui donne un coup
keys-next-number = Chiffre non résolu suivant ou précédent
keys-around = Lire ce qui est autour, ou les 5×5 cases
keys-row = Lire la ligne
keys-status = Lire l’état
keys-hint = Indice, et une seconde fois pour le coup
keys-explain = Expliquer les mines sur lesquelles repose un indice
keys-odds = Probabilités, après un indice qui propose un pari et dans Analyse
keys-lesson = La leçon du motif affiché, ou la liste des leçons ; Échap quitte
keys-step-name = Virgule, point
keys-step = Dans Analyse, étape précédente ou suivante ; Échap quitte
keys-pause = Pause ou reprise, d’un replay aussi
keys-list = Lister les touches, partout sur la page
keys-new-game = Nouvelle partie, partout sur la page
key-name = { $key ->
    [Enter] Entrée
    [Space] Espace
    [ArrowUp] Flèche haut
    [ArrowDown] Flèche bas
    [ArrowLeft] Flèche gauche
    [ArrowRight] Flèche droite
    [Home] Début
    [End] Fin
    [PageUp] Page préc.
    [PageDown] Page suiv.
   *[other] { $key }
}
key-with-shift = Maj+{ $key }
key-with-control = Ctrl+{ $key }
keys-up = Monter
keys-down = Descendre
keys-left = Aller à gauche
keys-right = Aller à droite
keys-row-start = Début de la ligne
keys-row-end = Fin de la ligne
keys-column-top = Haut de la colonne
keys-column-foot = Bas de la colonne
keys-open-too = Seconde touche pour ouvrir
keys-number-after = Chiffre non résolu suivant
keys-number-before = Chiffre non résolu précédent
keys-neighbours = Lire ce qui est autour
keys-area = Lire les 5×5 cases
keys-step-back = Dans Analyse, étape précédente
keys-step-forward = Dans Analyse, étape suivante
