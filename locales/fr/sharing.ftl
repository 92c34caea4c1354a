### Model-translated, and not checked by native speakers.

## The copied text

share-won = Démineur, { $board } : gagné en { $time }.
share-lost = Démineur, { $board } : perdu à { $progress } après { $time }.
share-under-way = Démineur, { $board } : en cours, à { $progress }.
share-group = Démineur, { $board } : { $racers ->
    [one] { $racers } participant
   *[other] { $racers } participants
} pour l’instant.
share-place = { $place }.
share-row = { $place } { $name } : { $score }
share-own-row = { $place } { $name } (moi) : { $score }
share-race-my-ghost = Affrontez mon fantôme :
marked = { $text } ({ $marks })
mark-paused = avec pause
mark-hinted = avec indices
mark-brought-back = partie reprise
mark-mines-known = mines connues
mark-played-on = a continué
mark-next-move-key = touche du coup suivant

## Copying

link-copied = Lien copié.
result-copied = Score copié.
clipboard-refused = Le presse-papiers n’est pas disponible : copiez le texte sélectionné.
gives-other-mines = Tant qu’aucune case n’est ouverte, le lien donne d’autres mines.
gives-board = Le lien donne exactement cette grille.
gives-standings = Le lien donne exactement cette grille, avec le classement.
gives-board-and-ghost = Vos amis reçoivent exactement cette grille, le classement et votre partie à affronter.
gives-board-without-ghost = Le lien donne exactement cette grille, avec le classement. Le fantôme est omis : il est trop long pour un lien.
link-is-local = Il ne fonctionne que sur cet ordinateur.

## A link that gives no board

link-too-long = Ce lien est abîmé : il est trop long, plus de 64 ko.
chat-too-long = Ce texte est trop long, plus de 1 Mo. Ne collez que la fin de la discussion.
link-not-a-board = Ce lien est abîmé : il ne commence pas par le code d’une grille.
link-cut-short = Ce lien est abîmé : il est tronqué.
link-wrong-character = Ce lien est abîmé : un caractère est faux ou manque.
link-check = Ce lien est abîmé : ses caractères de contrôle ne correspondent pas, un caractère a donc changé.
link-extra-characters = Ce lien est abîmé : des caractères en trop sont collés à sa fin.
link-first-cell = Ce lien est abîmé : sa première case est hors de la grille.
link-mines = Ce lien est abîmé : ses mines ne correspondent pas à leur nombre ou à sa première case.
link-mine-count = Ce lien est abîmé : son nombre de mines est impossible, car cette taille en admet de 1 à { $most }.
link-size = Ce lien est abîmé : sa taille est impossible, car les côtés vont de 5 à 50.
link-newer = Ce lien vient d’une version plus récente (format { $version }), ou il est abîmé. Rechargez entre deux parties pour mettre à jour.

## A link that gives its board, but not all of its race

table-cut-short = Le classement est perdu, car le lien est abîmé : il est tronqué.
table-changed = Le classement est perdu, car le lien est abîmé : un caractère a changé.
table-impossible = Le classement est perdu, car le lien est abîmé : un score y est impossible.
ghost-lost = Le fantôme est perdu, car le replay du lien est abîmé.
ghost-cut-short = Il est tronqué.
ghost-changed = Un de ses caractères a changé.
ghost-too-many-presses = Il a trop de clics, plus de 20 000.
ghost-off-board = Il contient un coup impossible, hors de la grille.
ghost-time = Il contient un temps impossible.
ghost-first-cell = Il contient un coup impossible, sur une autre première case.
ghost-after-the-end = Il contient un coup impossible, après la fin de la partie.
ghost-no-result = Ses coups ne gagnent ni ne perdent.
ghost-answered = Le score auquel il répond est impossible.

## A race

race = Course
racer-player = Vous
racer-ghost = Fantôme
racer-unnamed = Anonyme { $number }
racer-is-player = { $name } (vous)
rival-unnamed = le fantôme
your-name = Votre nom
your-name-placeholder = Facultatif
share = Partager
standings = Classement
standings-heading = Classement.
standings-place = Rang
standings-racer = Nom
standings-result = Temps
standings-row = { $place }, { $name }, { $score }.
score-lost = perdu à { $progress }
series-round = Manche { $round }.
series-score = Manche { $round }. Manches déjà gagnées : { $tally }.
series-wins = { $name } { $rounds }
took-last-board = Ce texte contient des liens vers plusieurs grilles, et voici la dernière.
results-joined = Les scores ont rejoint le classement.
already-played = Déjà joué ? Donnez votre nom, puis collez la discussion dans « Plus » pour voir votre place.
challenge-first = Jouez cette grille, puis envoyez votre score. Tous ceux qui appuient sur Revanche ont la même.
race-only-result = Votre score est le seul pour l’instant. Envoyez-le aux autres.
race-unplaced = Votre score n’est pas parmi les 20 meilleurs.
race-ahead = { $margin } devant { $rival }
race-behind = { $margin } derrière { $rival }
race-level = À égalité avec { $rival }
race-rank = Place { $place } sur { $racers }
race-time-differs = Le temps à battre est { $time } : une course démarre au deuxième coup.
race-place = { $place ->
    [1] Vous êtes en première place sur { $racers }.
    [2] Vous êtes en deuxième place sur { $racers }.
    [3] Vous êtes en troisième place sur { $racers }.
   *[other] Vous êtes au rang { $place } sur { $racers }.
}
rematch = Revanche
watch-ghost = Voir le fantôme
ghost-shows-mines = Le replay du fantôme montre les mines.
spoiler-title = Voir d’abord le fantôme ?
spoiler-warning = Son replay montre les mines. Vous pourrez quand même faire la course, et votre score dira que vous les connaissiez.
spoiler-answer = Voir quand même
challenge-time = Battez { $time } en { $board }.
challenge-progress = Dépassez { $progress } en { $board }.
lead-player = Vous êtes en tête.
lead-neither = Au coude à coude.
lead-ghost = Le fantôme est en tête.
race-progress = Vous { $player }, fantôme { $ghost }.
ghost-finished = Le fantôme a fini, sur { $result }.
race-win = une victoire en { $time }
race-loss = une défaite à { $progress }
duel-won = Vous battez { $rival } de { $margin } : { $better } contre { $worse }.
duel-lost = { $rival } vous bat de { $margin } : { $better } contre { $worse }.
duel-lost-to-ghost = Le fantôme vous bat de { $margin } : { $better } contre { $worse }.
duel-tied = Égalité avec { $rival } : { $better } contre { $worse }.
race-chart = Cases sûres ouvertes
race-chart-description = Avancée des deux joueurs.
race-chart-moment = À { $time } : vous { $player }, fantôme { $ghost }.

## The daily

daily-done = Celle du jour est faite
daily-week = Les sept derniers jours
daily-streak = { $days ->
    [0] Pas encore de série
    [one] Série de { $days } jour
   *[other] { $days } jours de suite
}
daily-next = La prochaine arrive dans { $hours } h { $minutes } min.
daily-unplayed = { $board }, non jouée
daily-won = { $board }, gagnée
daily-lost = { $board }, perdue
