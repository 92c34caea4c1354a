### Model-translated, and not checked by native speakers.

open-file = Ouvrir un fichier
open-file-does = Replay ou grille
save-board = Enregistrer
save-board-does = La grille, en MBF
board-saved = Le téléchargement de { $file } a été lancé.

## A replay from a file

file-won = { $player } a gagné { $board } en { $time }.
file-won-unnamed = Un joueur anonyme a gagné { $board } en { $time }.
file-lost = { $player } a perdu { $board } après { $time }.
file-lost-unnamed = Un joueur anonyme a perdu { $board } après { $time }.
file-rate = { $rate } 3BV/s
review-file = Le replay compte { $steps ->
    [one] { $steps } étape
   *[other] { $steps } étapes
}.
race-it = L’affronter
race-it-warning = Si vous le regardez d’abord, la course dira que vous connaissiez les mines.
gives-file-ghost = Le lien donne exactement cette grille, et le replay comme fantôme à affronter.

## Our own export

import-title = Importer ce fichier ?
import-warning = Il contient des données enregistrées de ce jeu. L’import ajoute ses parties à votre journal.

## A file that gives nothing

file-not-opened = Le navigateur n’a pas pu lire ce fichier. C’est peut-être un dossier, ou il a été déplacé.
file-reader-not-loaded = Le lecteur de fichiers n’a pas pu être chargé. Vérifiez la connexion, puis rouvrez le fichier.
file-reader-stopped = Ce replay n’a pas pu être lu : il est abîmé, ou contient un type d’événement que le lecteur ne connaît pas.
file-empty = Ce fichier est vide.
file-too-large = Ce fichier est trop gros, plus de { $megabytes } Mo.
file-foreign = Ce fichier ne contient ni grille, ni replay, ni export de ce jeu.
file-not-text = Ce fichier n’est ni un replay (AVF, MVF, RMV ou EVF) ni une grille (MBF), et ce n’est pas du texte UTF-8, comme doit l’être un export ou une discussion.
file-unknown-version = Ce fichier est dans une version de { $format } qui ne s’ouvre pas ici.
file-cut-short = Ce fichier { $format } est abîmé : il est tronqué.
file-damaged = Ce fichier { $format } est abîmé : une valeur y est impossible.
file-size = La grille de ce fichier fait { $width }×{ $height }, et ici les côtés vont de 5 à 50.
file-mines = La grille de ce fichier a { $mines } mines, et ici sa taille en admet de 1 à { $most }.
file-too-many-presses = Ce replay a trop de clics, plus de 20 000.
file-first-cell = Ce replay ne suit pas les règles d’ici : sa première case est une mine.
file-ends-early = Ce replay ne suit pas les règles d’ici : ses coups continuent après la fin de la partie.
file-other-ending = Ce replay ne suit pas les règles d’ici : ses coups ne donnent pas le résultat qu’il annonce.
file-unfinished = Ce replay montre une partie inachevée : selon les règles d’ici, ses coups ne gagnent ni ne perdent.
