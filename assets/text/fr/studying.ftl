### Model-translated from ../en. The terms are in glossary.md.

## What was read

game-or-board = Des coups ou une grille
text-too-long-to-show = Le texte est trop long pour s’afficher ici.
read-game = Une partie de { move-count } en { $size }
read-board =
    { $discs ->
        [one] Une grille de { $size } avec { $discs } jeton
       *[other] Une grille de { $size } avec { $discs } jetons
    }
read-study = Une étude en { $size }
opened-board = Grille de { $size } ouverte.
read-from-zero = Les colonnes sont comptées à partir de 0.
read-reconstructed = Les coups qui mènent à cette position sont reconstitués.
read-player-1 = Dans le texte, le joueur 1 est { $symbol }.
read-turned = Le tableau est tourné pour que ses jetons reposent en bas.
notes-left-out = Certaines notes ou variantes sont laissées de côté.
which-reading = Ce texte se lit de plusieurs façons. Laquelle est la bonne ?
rows-left-out = Illisibles et laissées de côté : { $count }
bad-row = Ligne { $line } : { $cause }
i-played = J’avais { $side }
not-my-game = Pas la mienne
opponents-name = Nom de ton adversaire
opponent-refused = Ton adversaire ne peut pas porter ce nom : { $cause }.
add-them = Ajouter aux parties
adding-games = Ajout des parties…
games-added =
    { $count ->
        [one] { $count } partie ajoutée.
       *[other] { $count } parties ajoutées.
    }
doubles-left-out =
    { $count ->
        [one] { $count } partie y était déjà.
       *[other] { $count } parties y étaient déjà.
    }
adding-stopped = Impossible d’ajouter toutes les parties : { $cause }. Ajoutées jusqu’ici : { $added }.
too-many-to-export = C’est trop pour un seul fichier. Choisis moins de parties.
copy-study = Copier avec variantes et notes
turn-by-counts = D’après le nombre de jetons, c’est à { $side } de jouer.
turn-only-way = Cette position n’est possible que si c’est à { $side } de jouer.
turn-by-text = D’après le texte, c’est à { $side } de jouer.
turn-by-convention = Par convention, on suppose que c’est à { $side } de jouer.
turn-by-choice = Tu as décidé que c’est à { $side } de jouer.
columns-from-zero = Colonnes depuis 0
other-side-moves = L’autre camp joue
analyse-it = Analyser

## The analysis board

analysis-board = Grille d’analyse
study = Étude d’une position
study-from = Étude { $moves }
study-of = Étude : { $players }
filter-studies = Études
listed-study =
    { $lines ->
        [one] Une étude avec { $lines } variante
       *[other] Une étude avec { $lines } variantes
    }
study-help = Joue pour les deux camps. Chaque variante essayée est gardée.
study-help-in-game = Joue pour les deux camps. Ta partie ne risque rien.
set-up = Placer
study-saves-itself = Tout est enregistré
keep-study = Garder l’étude
study-is-kept = L’étude est gardée dans « Parties », avec tous les changements à venir.
promote = Principale
promote-tooltip = En faire la variante principale
delete-line = Effacer
delete-line-named = Effacer ce coup
delete-line-tooltip = Effacer ce coup et toute la suite
ask-delete-line = Effacer cette variante ?
ask-delete-line-detail = Ce coup disparaîtra, avec les coups et les notes qui le suivent.
comment = Note
comment-on-position = Note sur cette position
comment-limit = { most-characters } au plus.
comment-refused = Pas enregistré : { $cause }.
move-refused = Le coup n’est pas gardé : { $cause }.
study-too-many-moves = une étude a au plus { $most } coups
study-comment-too-long = une note a au plus { most-characters }
study-too-many-comments = les notes d’une étude ont au plus { most-characters } en tout
to-the-start = Position de départ
set-up-position =
    { $discs ->
        [one] Depuis une position à { $discs } jeton
       *[other] Depuis une position à { $discs } jetons
    }
tried-move = Coup { $number } : { $column }, essayé
best-line-wins =
    { $moves ->
        [1] Meilleure variante : { $name } gagne aussitôt
       *[other] Meilleure variante : { $name } gagne en { $moves }
    }
best-line-wins-later = Meilleure variante : { $name } gagne
best-line-draws = Meilleure variante : égalité
best-line-estimated = Variante probable : environ { $percent } % pour { $name }
best-line-searching = Recherche de la meilleure variante…
best-line-over = La partie est finie.
best-line-failed = Aucune variante trouvée.
best-line-move = Meilleure variante jusqu’au coup { $number } : { $column }
play-best-move = Jouer le meilleur coup
past-games = Sous les colonnes : les victoires, égalités et défaites pour { $name } après ce coup.
past-games-of-guest = Sous les colonnes : tes victoires, égalités et défaites après ce coup.
past-games-in-column = Après { $column } : { tally }
reconstructed-moves =
    { $moves ->
        [1] Le coup 1 est reconstitué d’après une grille.
       *[other] Les coups 1 à { $moves } sont reconstitués d’après une grille.
    }
reconstructed-move = Coup { $number } : { $column }, reconstitué
not-reviewed = Reconstitué
not-reviewed-detail = Personne n’a joué ce coup, donc le bilan ne le juge pas.

## Setting up

set-up-a-position = Placer les jetons
set-up-help = Clique pour ajouter un jeton. Fais-le glisser pour le déplacer, ou hors de la grille pour l’enlever.
set-up-impossible = Position impossible
set-up-refused = Aucune partie ne mène ici : { $cause }.
brush = Effet d’un clic
brush-in-turn = Alterner
brush-eraser = Enlever
brush-disc = Jetons du joueur { $player }
brush-help = Une couleur repeint aussi le jeton sur lequel tu cliques.
clear-board = Vider
done = Fini

## Showing it

copy-emoji = Copier en émojis
copy-picture = Copier l’image
save-picture = Garder l’image
save-animation = Garder l’animation
emoji-copied = La grille est copiée en émojis.
picture-copied = L’image est copiée.
drawing-picture = Dessin…
drawing-failed = Impossible de dessiner l’image.
drawing-cancelled = L’animation n’a pas été enregistrée.
picture-to-move = doit jouer
picture-wins = gagne
picture-out-of-time = perd au temps
picture-quit = a abandonné
picture-kind = Image { $format }
farewell-position = Les jetons que tu as placés ne sont pas encore enregistrés.
farewell-study = Ta partie est enregistrée, mais pas les variantes essayées ici.
picture-path = ~/grille.{ $ending }
