### Model-translated from ../en. The terms are in glossary.md.

## Terms

app-name = Puissance 4
sentences = { $first } { $second }
figure = { $number }
player = Joueur { $number }
computer = Ordinateur
name-with-level = { $name } ({ $level })
versus = { $one } contre { $two }
size = { $rows } × { $columns }
date =
    { $month ->
        [1] { $day } janv. { $year }, { $time }
        [2] { $day } févr. { $year }, { $time }
        [3] { $day } mars { $year }, { $time }
        [4] { $day } avr. { $year }, { $time }
        [5] { $day } mai { $year }, { $time }
        [6] { $day } juin { $year }, { $time }
        [7] { $day } juil. { $year }, { $time }
        [8] { $day } août { $year }, { $time }
        [9] { $day } sept. { $year }, { $time }
        [10] { $day } oct. { $year }, { $time }
        [11] { $day } nov. { $year }, { $time }
       *[12] { $day } déc. { $year }, { $time }
    }
level-beginner = Débutant
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-master = Maître
# A number with its noun, for any file.
move-count =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
most-characters =
    { $most ->
        [one] { $most } caractère
       *[other] { $most } caractères
    }

## Buttons that several screens have

back = Retour
cancel = Annuler
close = Fermer
dismiss = Masquer
yes = Oui
no = Non
open = Ouvrir

## The Game Menu

game-menu = Menu du jeu
welcome = Bienvenue ! Aligne { whole-line } avant l’autre.
start-game = Jouer
settings = Réglages
instructions = Instructions
credits = Crédits
exit = Quitter
continue = Continuer
continue-detail = { $title }, { move-count }
continue-match = { $title }, match : { $one } à { $two }
two-players = Deux joueurs
on-this-computer = Sur cet ordinateur
on-another-computer = Sur deux ordinateurs
train = S’entraîner
games = Parties
games-about = Revoir et analyser
trophies =
    { $trophies ->
        [one] { $trophies } trophée
       *[other] { $trophies } trophées
    }
streak =
    { $days ->
        [one] { $days } jour de suite
       *[other] { $days } jours de suite
    }
progress = Progrès
open-a-game = Ouvrir une partie

## The next game

players = Joueurs
board-and-match = Grille et match
match = Match
single-game = Une partie
first-to =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
rows = Rangées
fewer-rows = Moins de rangées
more-rows = Plus de rangées
columns = Colonnes
fewer-columns = Moins de colonnes
more-columns = Plus de colonnes
no-line-fits = Impossible d’aligner { whole-line } sur cette grille : il y aura égalité.

## The form for bad arguments

set-up-the-game = Préparer la partie
argument-range = de 1 à { $most }
too-few-arguments = Pas assez d’arguments : { $count } au lieu de 3. Indique les joueurs, les rangées et les colonnes, par exemple 2 6 7.
too-many-arguments = Trop d’arguments : { $count } au lieu de 3. Indique les joueurs, les rangées et les colonnes, par exemple 2 6 7.
bad-players = Pour les joueurs, il faut un nombre entier de 1 à { $most }, pas { $text }.
bad-rows = Pour les rangées, il faut un nombre entier de 1 à { $most }, pas { $text }.
bad-columns = Pour les colonnes, il faut un nombre entier de 1 à { $most }, pas { $text }.

## Settings

who-starts = Qui commence
checker-symbols = Symboles des jetons
both-symbols = { $one } et { $two }
return-to-menu = Retour au Menu du jeu
language = Langue
language-of-system = Celle du système
set-language = Le jeu est en français.
language-has-no-font =
    { $tag ->
        [ja] Aucune police de cet ordinateur n’affiche le japonais. Installes-en une, comme Noto Sans CJK, et relance le jeu.
       *[zh-Hans] Aucune police de cet ordinateur n’affiche le chinois. Installes-en une, comme Noto Sans CJK, et relance le jeu.
    }
section-game = Partie
section-look = Apparence
section-sound = Son
alternate-start = Commencer à tour de rôle avec « Rejouer »
theme = Thème
theme-system = Système
theme-light = Clair
theme-dark = Sombre
theme-high-contrast = Contrasté
board-style = Style de grille
style-classic = Classique
style-chequered = Damier
disc-colours = Couleur des jetons
colours-red-and-yellow = Rouge et jaune
colours-orange-and-blue = Orange et bleu
colours-pink-and-mint = Rose et menthe
plain-discs = Jetons unis, sans symbole
reduced-motion = Moins d’animations
volume = Volume
less-volume = Baisser le volume
more-volume = Monter le volume
mute = Muet

symbols-help = Un caractère par joueur : une lettre, un chiffre ou un émoji.
player-symbol = Symbole du joueur { $player }
symbol-warning = Joueur { $player } : { $cause }. Si tu appliques, les symboles redeviennent O et X.
symbol-warning-with-people = Joueur { $player } : { $cause }.
symbol-refused = Le symbole du joueur { $player } est refusé : { $cause }. Les symboles redeviennent O et X.
symbol-refused-with-people = Le symbole du joueur { $player } est refusé : { $cause }. Chaque profil garde son symbole, et les autres ont O et X.
symbol-has-no-font = Aucune police ici n’a le symbole du joueur { $player } : { $drawn } s’affiche à la place. Ton choix est gardé.
apply = Appliquer

## Confirming a setting

set-first = { $name } commence.
set-alternate-start =
    { $state ->
        [on] On commence à tour de rôle.
       *[off] On ne commence plus à tour de rôle.
    }
set-symbols = Le joueur 1 a { $one } et le joueur 2 a { $two }.
set-seats = Prochaine partie : { $players }.
set-single-game = On joue une partie à la fois.
set-match =
    { $wins ->
        [one] Il faut { $wins } victoire pour gagner le match.
       *[other] Il faut { $wins } victoires pour gagner le match.
    }
set-swapped-colours = Les couleurs sont inversées.
set-plain-discs =
    { $state ->
        [on] Les jetons sont unis.
       *[off] Les jetons montrent leur symbole.
    }
set-size = La grille fait { $size }.
set-style = Style de grille : { $style }.
set-theme = Thème : { $theme }.
set-red-and-yellow = Les jetons sont rouges et jaunes.
set-orange-and-blue = Les jetons sont orange et bleus.
set-pink-and-mint = Les jetons sont roses et menthe.
set-reduced-motion =
    { $state ->
        [on] Les animations sont réduites.
       *[off] Les animations sont normales.
    }
set-volume = Le volume est à { $percent } %.
set-sound =
    { $state ->
        [on] Le son est activé.
       *[off] Le son est coupé.
    }
set-analysis =
    { $state ->
        [on] L’analyse est activée.
       *[off] L’analyse est désactivée.
    }
section-coach = Coach
guide = Alerte avant un coup qui perd aussitôt
guide-help = Pour les débutants. S’il y a une alerte, la partie compte comme jouée avec aide.
row-numbers = Numéros des rangées
rows-from-top = Depuis le haut
rows-from-bottom = Depuis le bas
set-guide =
    { $state ->
        [on] L’alerte est activée.
       *[off] L’alerte est désactivée.
    }
set-rows-from-top = Les rangées sont numérotées depuis le haut.
set-rows-from-bottom = Les rangées sont numérotées depuis le bas.
set-mark-threats =
    { $state ->
        [on] Les menaces sont affichées.
       *[off] Les menaces sont cachées.
    }

## Instructions

how-to-play = Comment jouer
rules-of-play = À tour de rôle, lâchez un jeton dans une colonne. Il tombe dans la case vide la plus basse. Le premier qui aligne au moins quatre de ses jetons gagne aussitôt.
example-row = En rangée
example-column = En colonne
example-diagonal = En diagonale
example-draw = Pleine : égalité
rules-of-draw = Si la grille est pleine et que personne n’a aligné quatre jetons, il y a égalité.
names-of-cells = Les colonnes ont des lettres et les rangées sont numérotées depuis le haut : A1 est la case en haut à gauche.

## Controls

controls = Commandes
control-drop = Lâcher un jeton
control-choose = Choisir une colonne
control-drop-there = Y lâcher le jeton
control-read = Lire case par case
control-quit = Abandonner
control-answer = Répondre à une question
control-step = Parcourir un bilan
control-next = Élément suivant
keys-drop = Clic, lettre ou chiffre
keys-left-right = Gauche et Droite
keys-enter = Entrée ou Espace
keys-up-down = Haut et Bas
keys-quit = Échap ou Q
keys-answer = O ou N
keys-tab = Tab
key-control = Ctrl
key-shift = Maj
key-command = Cmd
key-plus = Plus
key-minus = Moins
with-shortcut = { $label } ({ $keys })
zoom-in = Agrandir
zoom-out = Réduire
zoom-reset = Taille normale
full-screen = Plein écran
shortcuts = Raccourcis
close-window = Fermer la fenêtre

## Credits

credits-version = Puissance 4, version { $version }
credits-licence = Logiciel libre, sous licence { $licence }.
credits-trademark = Connect Four est une marque de Hasbro. Ce projet est indépendant de Hasbro.
credits-research = Recherche
credits-allen-allis = James D. Allen et Victor Allis ont chacun résolu le jeu en 1988, et expliqué les menaces paires et impaires.
credits-tromp = John Tromp a résolu beaucoup d’autres tailles de grille, compté leurs positions, et montré comment faire tenir une grille dans un nombre entier.
credits-pons = Pascal Pons a expliqué comment écrire un solveur rapide, et publié les positions qui testent le nôtre.
credits-steininger = Christophe Steininger a montré comment raccourcir la recherche grâce à des preuves qui n’en demandent aucune.
credits-libraries = Bibliothèques
credits-window = egui et eframe dessinent la fenêtre, avec winit, wgpu, glow et AccessKit. Fluent s’occupe des textes.
credits-files = serde et ron gardent tes réglages et tes parties, avec atomic-write-file, etcetera, encoding_rs et chrono.
credits-others = Et aussi clap, fastrand, gif, iroh, memmap2, png, pollster, pulseaudio, rfd, rodio, skillratings, thiserror, tokio, zbus et les crates unicode.
credits-fonts = Polices
credits-inter = Inter, de Rasmus Andersson et des auteurs du projet Inter, sous licence SIL Open Font License 1.1. Les autres écritures et les émojis viennent des polices de ton système.
credits-languages = Langues
credits-translations = Un modèle de langage a traduit les textes depuis l’anglais : il peut donc y avoir des erreurs.

## Games

no-games = Pas encore de partie. Toutes celles que tu joues sont gardées ici.
reading-games = Lecture de tes parties…
reading-failed = Il y a eu un problème pendant la lecture. Reviens en arrière et réessaie.
listed-quit = { $name } a abandonné, { move-count }
listed-won = { $name } a gagné, { move-count }
listed-drawn = Égalité, { move-count }
listed-unfinished = En cours, { move-count }
listed-date-and-players = { $date } · { $players }
open-named = Ouvrir { $title }
review-named = Bilan : { $title }
rename = Renommer
rename-named = Renommer { $title }
delete = Effacer
delete-named = Effacer { $title }
rename-the-game = Renommer la partie
title = Titre
title-limit = { most-characters } au plus.
save = Enregistrer
renamed = La partie est renommée.
rename-refused = Impossible de renommer la partie : { $cause }.
deleted =
    { $count ->
        [1] La partie est effacée.
        [one] { $count } partie effacée.
       *[other] { $count } parties effacées.
    }
deleted-with-studies = C’est effacé.
no-games-found = Aucune partie trouvée. Essaie avec moins de mots, ou un autre filtre.
search = Chercher
search-hint = Cherche par nom, titre, date ou premiers coups
filter-result = Résultat
filter-any = Tout
filter-won = Gagné
filter-lost = Perdu
filter-drawn = Égalité
filter-unfinished = En cours
filter-everyone = Tous
games-listed =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
studies-listed =
    { $count ->
        [one] { $count } étude
       *[other] { $count } études
    }
games-selected =
    { $selected ->
        [one] { $selected } cochée sur { $count }
       *[other] { $selected } cochées sur { $count }
    }
select-named = Cocher { $title }
select-all = Tout cocher
select-none = Tout décocher
delete-selected = Effacer la sélection

## Sharing

share = Partager
copy-moves = Copier les coups
copy-board = Copier la grille
paste-a-game = Coller une partie
open-a-file = Ouvrir un fichier
export-to-a-file = Exporter vers un fichier
moves-copied = Les coups sont copiés.
board-copied = La grille est copiée.
moves = Coups
moves-example = 4453, DDEC, un lien de solveur ou une grille reçue par message
opened = Partie ouverte : { move-count } en { $size }.
paste-refused = Impossible d’y lire une partie : { $cause }.
open-refused = Impossible d’ouvrir { $file } : { $cause }.
export-the-game = Exporter la partie
export = Exporter
exported = Exporté dans { $file }.
export-refused = Impossible d’écrire { $file } : { $cause }.
file-kind = Partie de Puissance 4
choose-in-dialog = Choisis le fichier dans la fenêtre de ton système.
no-file-chosen = Aucun fichier n’a été choisi.
type-the-path = Taper plutôt le chemin
no-file-dialog = Il n’y a pas de fenêtre pour choisir un fichier : tape son chemin.
file-path = Chemin du fichier
file-path-example = Par exemple ~/partie.ron
file-exists = Un fichier porte déjà ce nom.
replace-it = Le remplacer

## Questions

ask-exit = Quitter Puissance 4 ?
farewell = À bientôt !
farewell-no-move = Aucun coup n’a été joué dans cette partie.
farewell-unsaved = L’enregistrement a échoué : tes derniers changements risquent d’être perdus.
farewell-continue = Ta partie est gardée. Choisis « Continuer » la prochaine fois.
farewell-in-games = Ta partie est gardée dans « Parties ».
ask-quit = Abandonner cette partie ?
ask-quit-detail = { $name } va perdre.
ask-leave-match = Quitter le match ?
ask-leave-match-detail = Le score est de { $one } à { $two }. Tu peux y revenir depuis « Parties ».
ask-delete =
    { $count ->
        [1] Effacer cette partie ?
        [one] Effacer { $count } partie ?
       *[other] Effacer { $count } parties ?
    }
ask-delete-study = Effacer cette étude ?
ask-delete-selection = Effacer la sélection ?
ask-delete-several = Elles disparaîtront pour de bon. Leurs résultats restent dans « Progrès ».
ask-delete-detail = « { $title } » disparaîtra pour de bon.
ask-reset = Effacer les résultats de tout le monde ?
ask-reset-detail = Les victoires, les défaites et les classements des parties reviennent au point de départ. Les parties enregistrées, les défis et les leçons restent.
yes-letter = O
no-letter = N
ask-keys = Tape O pour oui ou N pour non.
ask-again = Il faut taper O pour oui ou N pour non.
