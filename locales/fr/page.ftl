### Model-translated, and not checked by native speakers.

language-name = Français
title = Démineur
stopped = Le jeu s’est arrêté sur une erreur interne. Rechargez la page pour continuer.
level = Niveau
custom = Perso
no-guessing = Sans hasard
daily = Du jour
settings = Options
menu = Menu
new-game = Nouveau
mines-left = Mines restantes
clock = Secondes
clock-hidden = –
minefield = Champ de mines
key-help = Les flèches déplacent, Entrée ouvre, F pose un drapeau, N va au chiffre suivant et ? liste toutes les touches.
touch-reader = Vous utilisez un lecteur d’écran tactile ? Demander avant d’ouvrir
touch-reader-on = Chaque case demande maintenant quoi faire et donne sa position. Cela se désactive dans Options.
tap-to-flag = Marquer
switch-on = Oui
switch-off = Non
hint = Indice
pause = Pause
paused-title = En pause
resume = Reprendre
fit = Ajuster
messages = Messages

## Offers beside a message

offer-move = Voir le coup
offer-explain-mines = Expliquer les mines
offer-next-mine = Mine suivante
offer-odds = Voir les probabilités
offer-hide-odds = Masquer les probabilités
offer-ordinary = Jouer une grille normale
offer-awaited-board = Aller à cette grille
offer-retry = Réessayer
offer-remember = Garder sur cet appareil
offer-reload = Charger la nouvelle version
new-release = Une nouvelle version est sortie : cette page ne peut pas charger ce qui lui manque sans être rechargée. Vous pouvez d’abord finir votre partie.

## The quiet controls

more-controls = Autres commandes
copy-link = Copier le lien
copy-link-does = Partager cette grille
copy-result = Copier le score
copy-result-does = Partager votre avancée
clear = Recommencer
clear-does = Avec les mêmes mines
last-game = Dernière partie
last-game-does = La faire revenir
sample = Exemple
sample-does = Une partie entamée
code-field = Code ou lien
code-field-placeholder = Collez un code ou un lien
load = Charger
text-to-copy = Texte à copier
best-time = Record :
no-best-time = aucun
code = Code :

## Dialogs

close = Fermer
cancel = Annuler
keys = Touches
ask-title = { $face }, { $place }
ask-open = Ouvrir
ask-flag = Poser un drapeau
ask-remove-flag = Retirer le drapeau
ask-chord = Accord
ask-flag-around = Marquer ses mines
ask-next-move = Coup suivant
ask-around = Autour
ask-next-number = Chiffre suivant
ask-status = État
custom-title = Grille personnalisée
custom-width = Largeur
custom-height = Hauteur
custom-mines = Mines
custom-range = De { $least } à { $most }
custom-bad-width = La largeur doit être un nombre entier de { $least } à { $most }.
custom-bad-height = La hauteur doit être un nombre entier de { $least } à { $most }.
custom-bad-mines = Le nombre de mines doit être un entier de { $least } à { $most }.
custom-density = Densité : { $density } %
custom-no-density = Densité : –
custom-guesses-likely = À cette densité, il faudra sans doute deviner.

## Settings

settings-look = Apparence
settings-clock = Chrono
settings-touch = Tactile et lecteurs d’écran
settings-quick = Jeu rapide
settings-data = Vos données
language = Langue
language-of-browser = Celle du navigateur
language-about = Sauf l’anglais, les langues sont traduites par un modèle et n’ont pas été relues par des locuteurs natifs.
language-failed = La langue { $language } n’a pas pu être chargée, le jeu continue donc en anglais. Vérifiez la connexion.
theme = Thème
theme-system = Système
theme-light = Clair
theme-dark = Sombre
theme-classic = Classique
cell-size = Taille des cases
cell-size-auto = Taille automatique
pixels = { $pixels } px
hold-time = Durée de l’appui long
milliseconds = { $millis } ms
precise-clock = Chrono précis
hide-clock = Masquer le chrono
ask-before-opening = Demander avant d’ouvrir
coordinates = Coordonnées dans le nom des cases
brief-speech = Annonces brèves
sound = Son
flag-from-number = Marquer depuis un chiffre
dim-finished = Estomper les chiffres résolus
question-marks = Points d’interrogation
chord-with-both-buttons = Accord seulement avec les deux boutons
keys-at-pointer = Touches sous le pointeur
actions-on-left = Actions à gauche, sur téléphone
theme-about = « Système » suit le mode clair ou sombre de votre appareil.
cell-size-about = Le mode auto choisit la taille adaptée à l’écran.
precise-clock-about = Affiche les centièmes de seconde.
hide-clock-about = N’affiche le temps qu’à la fin de la partie.
hold-time-about = La durée d’un appui long.
ask-before-opening-about = Toucher une case demande quoi en faire.
coordinates-about = Le lecteur d’écran annonce la ligne et la colonne de chaque case.
brief-speech-about = Le lecteur d’écran répond plus brièvement à chaque coup.
sound-about = De brefs sons pour les coups, les chiffres et la fin de partie.
flag-from-number-about = Appuyer sur un chiffre marque ses voisines si elles sont toutes minées.
dim-finished-about = Estompe les chiffres qui n’ont plus de voisine cachée.
question-marks-about = Marquer à nouveau un drapeau le change en point d’interrogation.
chord-with-both-buttons-about = Un clic gauche sur un chiffre n’ouvre rien autour.
keys-at-pointer-about = Espace ouvre la case sous la souris, et F la marque.
actions-on-left-about = Place les boutons sous votre pouce gauche.
