### Model-translated, and not checked by native speakers.

## A game's figures

figure-zini = ZiNi
figure-zini-meaning = Les clics qu’il faut à une recherche gloutonne pour cette grille, avec drapeaux et accords.
figure-throughput = Rendement
figure-throughput-meaning = Le 3BV résolu par clic utile, qui a ouvert une case sûre ou marqué une mine.
figure-correctness = Justesse
figure-correctness-meaning = La part des clics qui ont été utiles.
figure-rqp = RQP
figure-rqp-meaning = Le temps divisé par le 3BV/s. Plus il est bas, mieux c’est.
figure-stnb = STNB
figure-stnb-meaning = La vitesse rapportée au 3BV de la grille, sur une même échelle pour les trois niveaux. Plus il est haut, mieux c’est.
figure-clicks = Clics par seconde
figure-clicks-meaning = Chaque clic compte, utile ou non.
figure-path = Longueur du trajet
figure-path-meaning = La distance parcourue par la souris sur la grille, en pixels à 16 par case.
figure-openings = Ouvertures
figure-openings-meaning = Les zones de cases vides, qu’un seul clic ouvre chacune.
figure-islands = Îles
figure-islands-meaning = Les groupes de chiffres qu’aucune ouverture ne découvre.
figures-awaited = Calcul du reste…
figures-failed = Certains chiffres n’ont pas pu être chargés. Vérifiez la connexion, puis rouvrez ceci.

## History's figures and list

history-mean = Moyenne des { $wins } dernières
history-untimed = Les temps omettent les victoires qui ne comptent pas pour un record, comme celles des grilles partagées.
history-best-by-bbbv = Record pour chaque 3BV
history-bbbv = 3BV { $bbbv }
history-efficiency = { $percent } d’efficacité
list-title = Parties
list-order = Trier par
list-date = Date
list-time = Temps
list-reversed = Inverser
list-outcome = Issue
list-any = Toutes
list-won = Gagnée
list-lost = Perdue
list-unfinished = Inachevée
list-without-flags = Sans drapeaux
list-count = Parties dans la liste : { $games }.
list-save = Enregistrer en CSV
list-saved = Le téléchargement de { $file } a été lancé.

## The list as a file

list-date-in-utc = Date (UTC)
list-seconds = Temps (s)
list-efficiency-in-percent = Efficacité (%)
list-clicks = Clics
list-board = Grille
list-note = Remarque
list-yes = Oui
list-no = Non

## Where the time goes

waits-title = Où passe le temps
waits-too-few = Trop peu de parties : il faut { $needed } victoires sans indice à ce niveau, et vous en avez { $wins }.
waits-awaited = Examen de vos dernières victoires…
waits-failed = Le solveur n’a pas pu être chargé. Vérifiez la connexion, puis rouvrez le Journal.
waits-about = L’attente avant un coup, sur vos { $wins } dernières victoires.
waits-need = Le coup demandait
waits-median = Attente médiane
waits-moves = Coups
waits-costliest = Le plus de temps perdu par rapport à votre rythme habituel : { $need }.
waits-practise = S’entraîner : { $lesson }
need-one-number = Un chiffre
need-other-pair = Autre paire
need-deep-step = Étape profonde
need-guess = Un pari
