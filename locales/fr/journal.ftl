### Model-translated, and not checked by native speakers.

## History

history-level = Niveau
history-wins = Victoires
history-losses = Défaites
history-abandoned = Abandons
history-streak = Série
history-win-rate = Taux de victoire
history-best-streak = Meilleure série
history-best-time = Record
history-average-time = Temps moyen
history-best-rate = Meilleur 3BV/s
history-best-without-flags = Record sans drapeaux
history-mistakes = Perdues sur erreur
history-guesses = Perdues sur pari
history-no-figure = –
history-chart = Temps des victoires
history-chart-win = Victoire { $number }
history-chart-description = Temps des dernières victoires, de la plus ancienne à la plus récente : { $times }.
history-best-games = Meilleurs temps
history-latest-games = Dernières parties
history-more = Voir plus de parties
history-repeat = Partie rejouée : seule votre première partie sur cette grille compte.
history-no-games = Pas encore de partie à ce niveau.
history-details = Détails
history-won = Gagnée en { $time }
history-played-on = Continuée jusqu’à { $progress }
history-lost = Perdue à { $progress }
history-left = Abandonnée à { $progress }
history-under-way = En cours, à { $progress }
history-replay-game = Replay { $time }
history-resume-game = Reprendre la partie à { $progress }
history-lifetime = Ceci dure jusqu’à la fermeture de la page. Mémoriser sur cet appareil, dans Options, le conserve.
history-reset = Effacer ce niveau
history-reset-title = Effacer { $level } ?
history-reset-warning = Ses parties, meilleurs temps et replays sont retirés de cet appareil. Les parties du jour restent listées, avec votre série. Importer un export antérieur ramène les parties.
history-reset-answer = Effacer
history-is-reset = Le journal du niveau { $level } est effacé.

## Remember on this device

remember = Mémoriser sur cet appareil
remember-about = Garde vos options, votre journal et votre partie dans ce navigateur.
remember-works-offline = La page fonctionne hors ligne.
remember-on = Cet appareil mémorise maintenant vos parties.
forget-title = Ne plus mémoriser ?
forget-warning = Vos records, votre journal, vos parties enregistrées et la copie hors ligne seront supprimés de cet appareil. Pour les garder, annulez et utilisez d’abord Exporter.
forget-answer = Supprimer et désactiver
forgotten = Tout ce que ce jeu gardait sur l’appareil est supprimé.
forgotten-elsewhere = Mémoriser sur cet appareil est désactivé : ses données ont été supprimées ailleurs.
storage-refused = Rien ne peut être mémorisé : le stockage de ce navigateur est bloqué ou plein.
storage-not-saved = Non enregistré : le stockage de ce navigateur est bloqué ou plein. Vous pouvez continuer, et Exporter, dans Options, conserve vos parties.
storage-newer = Non enregistré : le journal de cet appareil vient d’une version plus récente. Vous pouvez continuer, et Exporter, dans Options, conserve ces parties.
storage-damaged-records = { $records ->
    [one] { $records } enregistrement est abîmé et a été mis de côté.
   *[other] { $records } enregistrements sont abîmés et ont été mis de côté.
} Le reste de votre journal est intact.
storage-no-offline-copy = La page ne fonctionnera pas encore hors ligne : sa copie demande https, une connexion et de l’espace libre.
stored-settings-unreadable = Les options enregistrées sont illisibles.
stored-history-unreadable = Le journal enregistré par la première version est illisible, et reste tel quel.
stored-game-unreadable = La partie enregistrée par la première version est illisible, et reste telle quelle.

## Export and import

export = Exporter
import = Importer
exported = Le téléchargement de { $file } a été lancé.
exported-in-part = Le téléchargement de { $file } a été lancé. Il manque au fichier ce qui n’a pas été lu sur cet appareil.
imported = Importé.
import-added = { $games ->
    [one] { $games } partie a été ajoutée.
   *[other] { $games } parties ont été ajoutées.
}
import-updated = { $games ->
    [one] { $games } partie a été mise à jour.
   *[other] { $games } parties ont été mises à jour.
}
import-old-counts = Le décompte de { $games ->
    [one] { $games } partie
   *[other] { $games } parties
} de la première version a été repris.
import-old-counts-left = Les totaux de la première version ne s’additionnent pas : ceux d’ici restent. Les meilleurs temps des deux sont gardés.
import-progress = Importation : { $percent } %…
import-storing = Enregistrement des parties…
import-not-stored = Le stockage de ce navigateur est bloqué ou manque de place.
storage-warning = Non enregistré sur cet appareil
import-settings = Ses options sont reprises, sauf celles que vous aviez changées ici.
import-damaged = { $records ->
    [one] { $records } enregistrement abîmé a été omis.
   *[other] { $records } enregistrements abîmés ont été omis.
}
import-nothing-new = Il ne contenait rien qui ne soit déjà ici.
import-refused = Rien n’a été importé.
not-remembered = Cela dure jusqu’à la fermeture de la page, sauf si vous activez Mémoriser sur cet appareil.
data-not-opened = Le fichier n’a pas pu être ouvert.
data-too-large = Le fichier est trop gros, plus de { $megabytes } Mo.
data-foreign = Les données ne viennent pas de ce jeu, ou leur début est abîmé.
data-not-text = Le fichier n’est pas du texte UTF-8. Si un éditeur l’a enregistré, réenregistrez-le en UTF-8.
data-newer = Les données viennent d’une version plus récente (format { $version }).
data-cut-short = Les données sont abîmées : elles sont tronquées.
data-changed = Les données sont abîmées : elles ont été coupées ou modifiées.
data-line = Les données sont abîmées : la ligne { $line } est impossible.
