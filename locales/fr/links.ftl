link-too-long = Ce lien est trop long, plus de 64 ko.
chat-too-long = Ce texte est trop long, plus de 1 Mo. Ne collez que la fin de la discussion.
link-not-a-board = Cela ne contient aucune grille : ni code, ni lien de grille.
link-cut-short = Ce lien est abîmé : il est tronqué.
link-wrong-character = Ce lien est abîmé : un caractère est faux ou manque.
link-check = Ce lien est abîmé : ses caractères de contrôle ne correspondent pas, un caractère a donc changé.
link-extra-characters = Ce lien est abîmé : des caractères en trop sont collés à sa fin.
link-first-cell = Ce lien est abîmé : sa première case est hors de la grille.
link-mines = Ce lien est abîmé : ses mines ne correspondent pas à leur nombre ou à sa première case.
link-mine-count = Ce lien est abîmé : son nombre de mines est impossible, car cette taille en admet de 1 à { $most }.
link-size = Ce lien est abîmé : sa taille est impossible, car les côtés vont de 5 à 50.
link-newer = Ce lien vient d’une version plus récente (format { $version }), ou il est abîmé. Rechargez entre deux parties pour mettre à jour.
took-last-board = Ce texte contient aussi des liens vers d’autres grilles, laissés de côté.
daily-done = Celle du jour est faite
daily-ready = La grille du jour est prête.
todays-board = Grille du jour
daily-not-yet = La grille de ce jour-là n’est pas encore sortie.
file-reading = Lecture du fichier…

## Another program's link

unplayable-size = Cette grille ne se joue pas ici, car les côtés vont de 5 à 50.
unplayable-mines = Cette grille ne se joue pas ici, car sa taille admet de 1 à { $most } mines.
foreign-seed = C’est une graine de Mines de Tatham, dont seul ce programme peut faire une grille. Ouvrez-y une case, puis envoyez l’ID de la partie.
foreign-position = C’est une position, qui ne se joue pas ici. Envoyez plutôt sa grille en lien, en fichier MBF ou en replay.
foreign-raw-replay = C’est un replay RAWVF, qui ne s’ouvre pas ici. Envoyez plutôt le fichier AVF, RMV, MVF ou EVF.
