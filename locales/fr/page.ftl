### Model-translated, and not checked by native speakers.

language-name = Français
title = Démineur
stopped = Le jeu s’est arrêté sur une erreur interne. Rechargez la page pour continuer.
level = Niveau
custom = Perso
no-guessing = Sans hasard
daily = Du jour
race-a-friend = Défier un ami
settings = Options
menu = Menu
more = Plus
may-need-guess = Cette grille peut obliger à deviner.
last-game-kept = « Dernière partie » ramène celle que vous avez quittée.
new-game = Nouveau
mines-left = Mines restantes
clock = Secondes
clock-hidden = –
minefield = Champ de mines
key-help = { KEY("Enter") } ouvre, { KEY("F") } pose un drapeau, { KEY("M") } va au coup suivant, { KEY("N") } au chiffre suivant et { KEY("?") } liste toutes les touches.
key-help-arrows = Les flèches déplacent.
key-help-moved = { $keys } vont en haut, à gauche, en bas et à droite.
skip-to-board = Aller à la grille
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
strict = Strict
messages = Messages

## Offers beside a message

offer-move = Voir le coup
offer-explain-mines = Expliquer les mines
offer-next-mine = Mine suivante
offer-odds = Voir les probabilités
offer-hide-odds = Masquer les probabilités
offer-ordinary = Jouer une grille normale
offer-any-grade = Jouer toute difficulté
offer-awaited-board = Aller à cette grille
offer-retry = Réessayer
offer-basics = Vous débutez ?
offer-reload = Charger la nouvelle version
new-release = Une nouvelle version est sortie : cette page ne peut pas charger ce qui lui manque sans être rechargée. Vous pouvez d’abord finir votre partie.
later-awaited = Un instant : cette partie de la page est encore en chargement.
waiting = Chargement de votre partie…
working = Un instant…
waiting-for-later-part = Votre partie attend le téléchargement du reste de la page. Vérifiez la connexion ou lancez une nouvelle partie.
waiting-for-database = Le stockage de ce navigateur ne répond pas, votre partie n’est donc pas encore revenue. Vous pouvez attendre ou en lancer une nouvelle.
later-failed = Les menus et la sauvegarde n’ont pas été chargés. Continuez à jouer, la page réessaie.

## The quiet controls

copy-link = Copier le lien
played-already = Déjà joué ?
share = Partager
copy-result = Copier le score
clear = Recommencer
clear-does = Avec les mêmes mines
last-game = Dernière partie
last-game-does = La faire revenir
sample = Exemple
sample-does = Une partie entamée
code-field = Code ou lien
code-field-placeholder = Collez un code ou un lien
load = Charger
best-time = Record :
code = Code :
language-failed = { $language } n’a pas pu se charger. Vérifiez la connexion : la page continue d’essayer.
history = Journal
