### Model-translated, and not checked by native speakers.

## The copied text

share-won = Démineur, { $board } : gagné en { $time }.
share-lost = Démineur, { $board } : perdu à { $progress } après { $time }.
share-under-way = Démineur, { $board } : en cours, à { $progress }.
share-group = Démineur, { $board } : { $racers ->
    [one] { $racers } participant
   *[other] { $racers } participants
} pour l’instant.
share-row = { $place } { $name } : { $score }
share-own-row = { $place } { $name } (moi) : { $score }
share-invitation-won = Feras-tu mieux que moi ? Voici la même grille :
share-invitation-lost = En viendras-tu à bout ? Voici la même grille :
share-invitation = À toi de jouer :
marked = { $text } ({ $marks })
mark-paused = avec pause
mark-hinted = avec indices
mark-strict = Strict
mark-by-logic = par la seule logique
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
gives-part-of-standings = Le lien donne exactement cette grille, avec une partie du tableau. Le reste manque : il est trop long pour un message.
link-is-local = Il ne fonctionne que sur cet ordinateur.

## A link that gives its board, but not all of its race

table-cut-short = Le classement est perdu, car le lien est abîmé : il est tronqué.
table-changed = Le classement est perdu, car le lien est abîmé : un caractère a changé.
table-impossible = Le classement est perdu, car le lien est abîmé : un score y est impossible.
chat-links-cut = { $links ->
    [one] { $links } lien du texte est abîmé : il est tronqué, et des scores peuvent manquer.
   *[other] { $links } liens du texte sont abîmés : ils sont tronqués, et des scores peuvent manquer.
}
chat-links-changed = { $links ->
    [one] { $links } lien du texte est abîmé : un caractère a changé, et des scores peuvent manquer.
   *[other] { $links } liens du texte sont abîmés : des caractères ont changé, et des scores peuvent manquer.
}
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
racer-is-player = { $name } (vous)
your-name = Votre nom
your-name-placeholder = Facultatif
standings = Classement
standings-heading = Classement.
standings-place = Rang
standings-racer = Nom
standings-result = Temps
standings-row = { $place }, { $name }, { $score }.
standings-repeat = deuxième résultat
score-lost = perdu à { $progress }
series-wins = { $name } { $rounds }
series-note = Manches gagnées dans la série précédente : { $tally }.
this-board = Cette grille
match = Match
this-week = Cette semaine
totals-round = Manche { $round }
totals-sum = Total
totals-partial = Un lien était trop long pour un message : des scores peuvent manquer.
table-full = Le classement est complet et garde les 20 meilleurs.
table-left-out = Hors classement : { $names }.
week-rule = Chaque jour donne un point pour la grille finie, et un par joueur classé derrière.
match-rule = Une manche compte dès que deux personnes l’ont jouée, et la première la gagne.
match-round = Manche { $round } sur { $rounds }.
match-leader = En tête du match : { $names }, avec { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }.
match-leader-so-far = En tête pour l’instant : { $names }, avec { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }.
match-waits = { $count ->
    [1] La manche { $rounds } attend { $names }.
   *[other] Les manches { $rounds } attendent { $names }.
    }
week-leader = En tête de la semaine : { $names }, avec { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
match-note = Le dernier match est allé à { $names }.
week-note = La semaine dernière est allée à { $names }.
also-played = Ont aussi joué : { $names }.
more-names = { $count } de plus
race-earlier-counts = C’est votre premier score qui compte.
race-known-last = Un score avec les mines connues est classé en dernier.
name-taken = { $name } a déjà un score ici. Si c’était vous, il compte à la place de celui-ci. Sinon, prenez un autre nom.
name-claim = C’était moi
name-title = Quel est votre nom ?
name-otherwise = Sinon, votre score part sous le nom { $name }.
names-in-group = Noms du groupe
results-joined = Le classement a changé.
add-table = Ajouter { $names }
played-choose = Touchez votre nom pour voir votre résultat.
played-paste = Vous n’y êtes pas ? Collez le message que vous avez envoyé.
own-message = Votre message
sends-others = Envoie aussi les résultats de { $names }.
link-sends-others = Le lien contient aussi les résultats de { $names }.
send-only-mine = N’envoyer que le mien
sends-only-own = Seuls vos résultats sont envoyés.
send-everyone = Inclure les autres
no-own-result = Ce texte ne contient aucun résultat de cette course. Collez tout le message envoyé, avec son lien.
challenge-first = Jouez cette grille, puis envoyez votre score.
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
challenge-time = Battez { $time }, le temps de { $name } en { $board }.
challenge-progress = Dépassez les { $progress } de { $name } en { $board }.
lead-player = Vous devancez { $name }.
lead-neither = Au coude à coude avec { $name }.
lead-ghost = { $name } vous devance.
race-progress = Vous { $player }, { $name } { $ghost }.
ghost-finished = { $name } a fini, sur { $result }.
race-win = une victoire en { $time }
race-loss = une défaite à { $progress }
duel-won = Vous battez { $rival } de { $margin } : { $better } contre { $worse }.
duel-lost = { $rival } vous bat de { $margin } : { $better } contre { $worse }.
duel-tied = Égalité avec { $rival } : { $better } contre { $worse }.
race-chart = Cases sûres ouvertes
race-chart-description = Avancée des deux joueurs.
race-chart-moment = À { $time } : vous { $player }, { $name } { $ghost }.

## The daily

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
