### Model-translated, and not checked by native speakers.

## Names

face-hidden = cachée
face-flag = drapeau
face-clear = vide
face-mine = mine
face-exploded = mine explosée
face-wrong-flag = drapeau erroné
badge-clue = indice : regardez ici
badge-safe = indice : sûre
badge-mine = indice : mine
badge-guess = indice : meilleur pari
badge-shared = indice : commune
badge-if-mine = supposée minée
badge-if-safe = supposée sûre
badge-wrong-flag = indice : drapeau erroné
cell-question = point d’interrogation
cell-chance = mine à { $percent } %
cell-chance-estimated = mine à { $percent } % environ
cell-estimate = ~{ $percent }
place = ligne { $row }, colonne { $column }
up-left = en haut à gauche
up = en haut
up-right = en haut à droite
left = à gauche
right = à droite
down-left = en bas à gauche
down = en bas
down-right = en bas à droite
between-sentences = { " " }
stop-between-sentences = { ". " }
list = { $list }, { $item }
list-and = { $list } et { $item }
list-of-places = { $list } et { $item }
decimal = { $whole },{ $fraction }
seconds = { $seconds } s
percent = { $percent } %
cells = { $cells ->
    [one] { $cells } case
   *[other] { $cells } cases
}
beginner = Débutant
intermediate = Moyen
expert = Expert
custom-board = Perso { $width }×{ $height } avec { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
}
no-guess-board = { $level } sans hasard
graded-board = { $level } ({ $grade })
grade-any = Au choix
grade-easy = Facile
grade-medium = Moyenne
grade-hard = Difficile
grade-fiendish = Diabolique
daily-board = Grille du jour, { $day } { $month } { $year }
daily-in-short = Du jour, { $day } { $month }
months = janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.

## Answers to a press

opened-one = { $mines ->
    [0] Aucune mine autour
    [one] { $mines } mine autour
   *[other] { $mines } mines autour
}
opened-around = Ouvert : { $cells }
neighbour-is = { $direction }, { $face }
opened-many = { $count ->
    [one] { $count } case ouverte, encore { $left }
   *[other] { $count } cases ouvertes, encore { $left }
}
flagged = Drapeau posé, il reste { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
}
flagged-too-many = Drapeau posé, { $flags ->
    [one] { $flags } drapeau
   *[other] { $flags } drapeaux
} de trop
unflagged = Drapeau retiré, il reste { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
}
unflagged-too-many = Drapeau retiré, { $flags ->
    [one] { $flags } drapeau
   *[other] { $flags } drapeaux
} de trop
flagged-around = Drapeau posé { $directions }
mines-to-go = il reste { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
}
flags-too-many = { $flags ->
    [one] { $flags } drapeau de trop
   *[other] { $flags } drapeaux de trop
}
questioned = Point d’interrogation
unquestioned = Point d’interrogation retiré
no-flags-complete = Il a tous ses drapeaux, un accord ouvre donc le reste
no-flags-nothing-hidden = Rien n’est caché autour
no-flags-too-many = Il a trop de drapeaux
no-flags-undecided = Incertain : encore { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
} parmi { $hidden } cases cachées
refused-flagged = Il y a un drapeau ; retirez-le d’abord
refused-open = Déjà ouverte
refused-flag-count = Il lui faut { $needs ->
    [one] { $needs } drapeau
   *[other] { $needs } drapeaux
}, il en a { $has }
refused-nothing-to-open = Plus rien à ouvrir ici
refused-over = La partie est finie. { KEY("F2") } en lance une nouvelle
    .shown = La partie est finie.
declined-dealing = La grille est en préparation
declined-waiting = La grille n’est pas encore chargée.
back-would-leave = Un autre retour quittera le jeu.
declined-paused = En pause.
declined-hold-to-chord = Appui long pour un accord
declined-tap-to-chord = Touchez pour un accord
declined-pause = Rien à mettre en pause : le chrono ne tourne pas.
declined-no-hidden-cell = Il ne reste aucune case cachée.
declined-no-code = Saisissez ou collez d’abord un code ou un lien.
declined-already-on-board = Cette partie est déjà sur la grille.
paused = En pause. Une partie mise en pause n’établit pas de record.
resumed = La partie reprend.
best-time-forfeited = Cette partie n’établira plus de record.
    .shown = Plus de record possible.

## The end of a game

won = Gagné en { $time } !
won-best = C’est votre record en { $board }.
    .shown = Votre record !
uncounted-cleared = Cela ne compte pas comme record : la grille a été recommencée.
    .shown = Pas de record : grille recommencée.
uncounted-sample = Cela ne compte pas comme record : c’est l’exemple.
    .shown = Pas de record : c’est l’exemple.
uncounted-daily = Cela ne compte pas comme record : c’est la grille du jour.
    .shown = Pas de record : c’est la grille du jour.
uncounted-shared = Cela ne compte pas comme record : c’est une grille partagée.
    .shown = Pas de record : grille partagée.
uncounted-paused = Cela ne compte pas comme record : la partie a été mise en pause.
    .shown = Pas de record : partie mise en pause.
uncounted-hinted = Cela ne compte pas comme record : il y a eu un indice.
    .shown = Pas de record : il y a eu un indice.
uncounted-strict = Cela ne compte pas comme record : Strict était activé.
    .shown = Pas de record : Strict était activé.
by-logic = Gagné par la seule logique.
guided = Ici, vous ne pouvez pas perdre. Une lettre marque le chiffre à regarder, et les coins comptent comme voisins.
guided-kept = Votre autre partie attend sous « Dernière partie ».
uncounted-brought-back = Cela ne compte pas comme record : la partie a été reprise.
    .shown = Pas de record : partie reprise.
uncounted-mines-known = Cela ne compte pas comme record : les mines étaient connues.
    .shown = Pas de record : mines connues.
uncounted-played-on = Cela ne compte pas comme record : vous avez continué après une défaite.
    .shown = Vous avez continué, mais la défaite reste.
uncounted-custom = Cela ne compte pas comme record : les temps d’une grille personnalisée sont dans Journal.
    .shown = Les temps d’une grille perso sont dans Journal.
uncounted-first-cell = Cela ne compte pas comme record : la première case a suffi.
    .shown = Pas de record : la première case a suffi.
lost = { $count ->
    [one] Perdu : mine en { $places }.
   *[other] Perdu : mines en { $places }.
}
lost-wrong-flags = { $count ->
    [one] Drapeau erroné en { $places }.
   *[other] Drapeaux erronés en { $places }.
}

## Moving about and reading the board

edge-top = Bord supérieur
edge-bottom = Bord inférieur
edge-left = Bord gauche
edge-right = Bord droit
edge-first-cell = Coin supérieur gauche
edge-last-cell = Coin inférieur droit
edge-only-number = C’est le seul qui reste.
move-chord = Accord pour en ouvrir { $count }
move-flag = Marquez { $count ->
    [one] { $count } mine
   *[other] { $count } mines
}
no-move = Aucun chiffre ne donne un coup à lui seul. { KEY("N") } parcourt les chiffres, et { KEY("H") } donne un indice.
    .shown = Aucun chiffre ne donne un coup à lui seul.

## Brief speech

brief-opened = Ouvert { $count }
brief-flagged = Posé
brief-unflagged = Retiré
brief-move-chord = Accord
brief-move-flag = Marquez
brief-no-move = Aucun coup. { KEY("N") } ou { KEY("H") }
    .shown = Aucun coup.

## A new board

welcome = Ouvrez une case : la première est sûre. Un chiffre compte les mines autour.
new-game-dealt = Nouvelle partie : { $board }.
board-cleared = On recommence : { $board }, avec les mêmes mines.
sample-dealt = Partie d’exemple : { $board }.
daily-dealt = { $board } : Moyen sans hasard.
shared-board-dealt = Grille partagée : { $board }.
race-dealt = Une course en { $board } : jouez, puis envoyez votre résultat.
board-size = { $width } sur { $height }, mines : { $mines }.
opening = { $opened ->
    [one] { $opened } case ouverte
   *[other] { $opened } cases ouvertes
} depuis { $place } ; encore { $left }.
last-game-back = Dernière partie : { $board }.
game-back = Votre partie est de retour : { $board }.
game-imported = Partie importée : { $board }.
played-on = Le dernier coup est annulé, avec { cells } à ouvrir. La défaite reste, et il n’y a pas de record.
    .shown = Le dernier coup est annulé. La défaite reste, et il n’y a pas de record.
back-unopened = Aucune case n’est encore ouverte.
back-under-way = Encore { cells }. Le chrono repart à votre prochain coup.
back-won = Gagné en { $time }.
back-lost = Perdu après { $time }.
last-game-dropped = Dernière partie contient maintenant celle que vous quittez ; la précédente n’y est plus.
    .shown = L’ancienne dernière partie est remplacée.
game-taken-over = Votre partie a continué dans un autre onglet ou sur un autre appareil, elle s’arrête donc ici. Elle est dans Journal.
no-board = Aucune grille sans hasard trouvée : il y a trop de mines pour cette taille. Un bouton après la grille en propose une normale.
    .shown = Aucune grille sans hasard trouvée : trop de mines pour cette taille.
no-graded-board = Aucune grille de cette taille n’a été trouvée en difficulté { $grade }.
board-ready = La grille est prête : { $board }. Un bouton après la grille y mène.
    .shown = La grille est prête : { $board }.

## The solver

busy-dealing = Préparation d’une grille sans hasard…
busy-hint = Recherche d’un indice…
busy-ruling = Vérification de ce coup…
busy-odds = Calcul des probabilités…
solver-failed = Le solveur n’a pas pu être chargé, et votre partie est intacte. Vérifiez la connexion. Un bouton après la grille permet de réessayer.
    .shown = Le solveur n’a pas pu être chargé, et votre partie est intacte. Vérifiez la connexion.
solver-failed-to-judge = Le solveur n’a pas pu être chargé, il ne peut donc pas dire quels coups étaient des paris.

result-won = Gagné
result = Résultat
result-best-is = Votre record : { $time }.
praise-first-win = Votre première victoire en { $level } !
praise-first-win-of-visit = Première victoire en { $level } de cette visite !
praise-new-best = Nouveau record, de { $margin } !
praise-in-a-row = { $wins } victoires de suite !
praise-cleared = Toutes les mines trouvées !
result-lost = Vous avez touché une mine
result-unit = s
review = Analyse
undo = Annuler
play-again = Rejouer
replay-damaged = Cette partie enregistrée est abîmée : ses coups ne correspondent pas à sa grille.

## Lessons and Strict

solver-failed-to-rule = Le solveur n’a pas pu être chargé : Strict n’a rien ouvert. Vérifiez la connexion, ou désactivez Strict.
learn = Leçons
busy-lesson = Préparation de la leçon…
solver-failed-to-teach = Le solveur n’a pas pu être chargé, et la leçon en a besoin. Vérifiez la connexion, puis réessayez.
