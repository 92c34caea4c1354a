### Model-translated, and not checked by native speakers.

result-bbbv = 3BV
result-rate = 3BV/s
result-presses = { $presses ->
    [one] clic
   *[other] clics
}
result-efficiency = efficacité
more-statistics = Plus de statistiques
see-board = Voir la grille
remember-gives = Garde nom, série et historique, et marche hors ligne.
remember-decline = Non merci
install = Installer
install-on-ios = Pour l’installer, touchez Partager dans le navigateur, puis « Sur l’écran d’accueil ».
statistic-bbbv = { $solved } sur { $bbbv }
statistic-bbbv-meaning = La part résolue du minimum de clics qui vide cette grille. 3BV/s est ce que vous en avez résolu par seconde.
statistic-presses-name = Clics
statistic-presses = { $presses } : { $left } gauche, { $right } droit, { $chords } accord, { $wasted } pour rien
statistic-presses-meaning = Le gauche ouvre et le droit marque. Un clic pour rien est un clic qui n’a rien changé.
statistic-efficiency-name = Efficacité
statistic-efficiency-meaning = Le 3BV résolu par clic. Une première case ouverte pour vous compte pour un. On l’appelle aussi IOE.
statistic-estimate-name = Temps estimé
statistic-estimate-meaning = Le temps qu’aurait pris toute la grille à ce rythme.

## Controls

replay = Replay
step = Étape
step-of = { $step } sur { $steps }
step-back = Étape précédente
step-forward = Étape suivante
play = Lire
pause-replay = Mettre le replay en pause
leave-review = Quitter l’analyse
area-reading = Depuis la colonne { $column }.
neighbours = { $hidden ->
    [0] { $flags } avec drapeau, 0 cachée.
    [8] 0 avec drapeau, 8 cachées : tout autour.
   *[other] { $flags } avec drapeau, { $hidden } à découvrir : { $directions }.
}
neighbours-others = { $cells }.
row-reading = Ligne { $row } : { $runs }.
run = { $length ->
    [1] { $start } { $face }
   *[other] { $start } à { $end } { $face }
}
run-of-numbers = { $length ->
    [1] { $start } vaut { $face }
   *[other] { $start } à { $end } valent { $face }
}
status-won = Gagné.
status-lost = Perdu.
status-place = Ligne { $row }, colonne { $column }.
status-counts = Il reste { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
}, et { cells } à ouvrir.
status-too-many-flags = { $flags ->
    [one] { $flags } drapeau
   *[other] { $flags } drapeaux
} de trop, { cells } à ouvrir.
status-time = { $seconds ->
    [one] { $seconds } seconde.
   *[other] { $seconds } secondes.
}
declined-reviewing = Ceci est un replay. Quittez l’analyse pour jouer.
declined-hint = Un indice demande une partie en cours.
declined-explain = Il n’y a pas d’indice dont expliquer les mines.
declined-odds = Les probabilités viennent avec un indice qui propose un pari, et dans l’analyse.
next-guess = Pari suivant
next-hesitation = Hésitation suivante
probabilities = Probabilités
save-replay = Enregistrer le replay
speed = Vitesse
speed-half = ½×
speed-real = 1×
speed-double = 2×
speed-quadruple = 4×
speed-by-ear = À l’oreille

## What is said

review-own = Replay de votre partie, en { $steps ->
    [one] { $steps } étape
   *[other] { $steps } étapes
}.
    .shown = Votre partie.
review-ghost = Replay de la partie du fantôme, en { $steps ->
    [one] { $steps } étape
   *[other] { $steps } étapes
}.
    .shown = La partie du fantôme.
review-past = Replay de votre partie de { $time }, en { $steps ->
    [one] { $steps } étape
   *[other] { $steps } étapes
}.
    .shown = Votre partie de { $time }.
review-start = Le début, avant la première étape.
review-step = Étape { $step } sur { $steps } : { $place }.
    .shown = Étape { $step } sur { $steps }.
review-chord = Étape { $step } sur { $steps } : accord en { $place }.
    .shown = Étape { $step } sur { $steps }, un accord.
review-step-won = Ce coup a gagné la partie.
review-step-lost = Ce coup a ouvert une mine et perdu la partie.
review-playing = Lecture en cours.
review-paused = Replay en pause.
review-judging = Recherche des coups risqués…
review-guesses = { $count ->
    [0] Aucun coup n’était un pari.
    [one] { $count } coup risqué, marqué sur la frise.
   *[other] { $count } coups risqués, marqués sur la frise.
}
review-hesitations = { $count ->
    [one] { $count } longue hésitation est marquée.
   *[other] { $count } longues hésitations sont marquées.
}
review-saved = Le téléchargement de { $file } a été lancé.
review-left = De retour dans votre partie.
