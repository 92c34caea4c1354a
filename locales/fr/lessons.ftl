### Model-translated, and not checked by native speakers.

learn-pauses-game = Une leçon met votre partie en pause, et elle n’établira alors pas de record.
learn-done = faite
lesson = Leçon
lesson-basics = Les bases
lesson-basics-about = Toutes les règles, en une minute
lesson-mistakes = Mes erreurs
lesson-mistakes-about = Réessayez là où vous avez perdu
lesson-replay-step = Votre position
lesson-patterns = Motifs
lesson-started = Leçon : { $title }.
lesson-left-for-review = De retour dans le replay.
lesson-example = Exemple
mark-safe = la case sûre
mark-mine = la mine signalée
mark-guess = le pari signalé
mark-wrong-flag = barré
mark-shared = communes
mark-if-mine = mine supposée
mark-if-safe = case supposée sûre
offer-first-step = Voir pourquoi
offer-next-step = Étape suivante
offer-previous-step = Étape précédente
pattern-corner = Les coins
pattern-one-one = 1-1
pattern-one-two = 1-2
pattern-one-two-one = 1-2-1
pattern-one-two-two-one = 1-2-2-1
pattern-reduction = Réduire un chiffre
pattern-mine-count = Compter les mines
pattern-suppose = Supposer
pattern-guess = Choisir un pari
pattern-lesson = Leçon : { $pattern }
text-to-copy = Texte à copier
lesson-solved = { $solved } sur { $of }
lesson-solved-more = Résolues : { $solved }
lesson-next = Suivant
lesson-try-again = Réessayer
lesson-more = S’entraîner
lesson-next-lesson = Leçon suivante
lesson-first-game = Jouer une partie guidée
leave-lesson = Quitter la leçon
try-position = Essayer la position
try-position-before = Avant ce coup
try-position-shown = Telle qu’affichée

## The patterns, by the names that players use


idea-corner = Un 1 dans un coin ne touche qu’une case cachée, qui est forcément sa mine.
idea-one-one = Quand un 1 touche toutes les cases cachées d’un autre, ils partagent une mine, et ses autres cases sont sûres.
idea-one-two = Un 2 à côté d’un 1 ne peut partager qu’une mine avec lui, donc la dernière case du 2 est une mine.
idea-one-two-one = Dans un 1-2-1 le long d’un mur, les mines sont face aux 1, et la case face au 2 est sûre.
idea-one-two-two-one = Dans un 1-2-2-1 le long d’un mur, les mines sont face aux 2, et les cases face aux 1 sont sûres.
idea-reduction = Ôtez d’un chiffre ses drapeaux : un 3 avec deux drapeaux agit comme un 1. Cherchez alors 1-1 ou 1-2.
idea-mine-count = Vers la fin, le compteur aide. Si les chiffres épuisent les mines restantes, les autres cases sont sûres.
idea-suppose = Quand les paires ne disent rien, supposez une mine et suivez les chiffres. Si l’un d’eux est contredit, la case est sûre.
idea-guess = Quand rien n’est certain, comparez les risques. Une mine parmi beaucoup de cases vaut mieux qu’une sur deux.

## The first lesson. $way is how the player presses.

basics-aim = Certaines cases cachent une mine. Ouvrez toutes les autres pour gagner.
basics-open = { $way ->
    [touch] Touchez { $cell } pour l’ouvrir.
    [tap-to-flag] Faites un appui long sur { $cell } pour l’ouvrir.
    [keys] Appuyez sur { KEY("Enter") } pour ouvrir { $cell }.
    [asking] Appuyez sur { $cell } et choisissez Ouvrir.
   *[mouse] Cliquez sur { $cell } pour l’ouvrir.
}
basics-number = Un chiffre compte les mines des huit cases autour. { $clue } ne touche qu’une case cachée, donc { $cell } est une mine.
basics-flag = { $way ->
    [touch] Faites un appui long dessus pour y poser un drapeau.
    [tap-to-flag] Touchez-la pour y poser un drapeau.
    [keys] Allez-y avec les flèches, et appuyez sur { KEY("F") } pour y poser un drapeau.
    [asking] Appuyez dessus et choisissez Poser un drapeau.
   *[mouse] Faites un clic droit dessus pour y poser un drapeau.
}
basics-complete = { $clue } a son unique mine marquée, donc { $cell } est sûre.
basics-chord = { $way ->
    [touch] Touchez ce chiffre pour ouvrir le reste autour. C’est un accord.
    [tap-to-flag] Faites un appui long sur ce chiffre pour ouvrir le reste autour. C’est un accord.
    [keys] Allez sur ce chiffre et appuyez sur { KEY("Enter") } pour ouvrir le reste autour. C’est un accord.
    [asking] Appuyez sur ce chiffre et choisissez Accord pour ouvrir le reste autour.
    [both-buttons] Cliquez sur ce chiffre avec les deux boutons pour ouvrir le reste autour. C’est un accord.
   *[mouse] Cliquez sur ce chiffre pour ouvrir le reste autour. C’est un accord.
}
basics-finish = Il reste une case sûre. Trouvez un autre 1 qui touche votre drapeau, et ouvrez la case cachée à côté. { KEY("M") } mène à ce 1.
    .shown = Il reste une case sûre. Trouvez un autre 1 qui touche votre drapeau, et ouvrez la case cachée à côté.
basics-done = Gagné : toutes les cases sûres sont ouvertes. Ce sont toutes les règles. Un bouton après la grille lance une partie sans hasard.
    .shown = Gagné : toutes les cases sûres sont ouvertes. Ce sont toutes les règles.
basics-not-that = Pas tout à fait.

## Practice

lesson-now-flag = { $way ->
    [touch] Faites un appui long sur une mine signalée pour y poser un drapeau.
    [tap-to-flag] Touchez une mine signalée pour y poser un drapeau.
    [keys] Appuyez sur { KEY("F") } sur une mine signalée pour y poser un drapeau.
    [asking] Appuyez sur une mine signalée et choisissez Poser un drapeau.
   *[mouse] Faites un clic droit sur une mine signalée pour y poser un drapeau.
}
lesson-now-open = Ouvrez maintenant une case sûre signalée.
lesson-find-a-move = Ouvrez une case forcément sûre, ou marquez-en une forcément minée. { KEY("N") } parcourt les chiffres, et { KEY("H") } montre la réponse.
    .shown = Ouvrez une case forcément sûre, ou marquez-en une forcément minée.
lesson-find-a-guess = Aucune case n’est sûre avec certitude. Ouvrez la moins risquée.
lesson-right = Exact.
lesson-not-counted = Cela ne compte pas, car la réponse a été montrée.
lesson-progress = Vous en êtes à { $solved } sur { $of }.
lesson-complete = La leçon est terminée.
lesson-disproved = Les chiffres prouvent le contraire.
lesson-unproved = Les chiffres ne le prouvent pas.
lesson-may-be-a-mine = Les mines pourraient être comme sur la grille, avec une en { $place }.
    .shown = Les mines pourraient être ainsi, avec une à cet endroit.
lesson-may-be-safe = Les mines pourraient être comme sur la grille, sans aucune en { $place }.
    .shown = Les mines pourraient être ainsi, sans aucune à cet endroit.
lesson-no-layout = Il y a trop de possibilités pour en trouver une qui le montre.
lesson-mines-near = { $count ->
    [one] Sa mine voisine est en { $places }.
   *[other] Ses mines voisines sont en { $places }.
}
lesson-riskier = Cette case a un risque de { $risk }, et le plus faible est de { $lowest }.
lesson-enter-goes-on = { KEY("Enter") } pour continuer.
lesson-enter-tries-again = { KEY("Enter") } pour réessayer.
mistakes-found = { $games ->
    [one] { $games } de vos dernières défaites avait un meilleur coup. La voici, inversée ou tournée.
   *[other] { $games } de vos dernières défaites avaient un meilleur coup. Les voici, inversées ou tournées.
}
mistakes-costliest = Le motif qui vous a le plus coûté est { $pattern }, avec { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}.

declined-no-mistakes = Rien à réessayer : aucune de vos dernières défaites n’avait de meilleur coup.
declined-no-losses = Vous n’avez pas encore de partie perdue à étudier.
declined-losses-not-kept = Les coups de vos défaites n’ont pas été gardés : il n’y a rien à travailler.
lesson-flag-is-beside = C’est une mine, mais le coup manqué est ailleurs.
declined-no-position = Il n’y a pas de position à essayer avant l’ouverture de la première case.
declined-flag-is-proved = Ce drapeau est juste, et fait partie de l’exercice.
declined-answered = Cette position a sa réponse. Les boutons après la grille permettent de continuer.
declined-lesson-over = C’était la dernière position.
