### Model-translated from ../en. The terms are in glossary.md.

## Symbols and names

symbol-blank = un symbole ne peut pas être vide
symbol-too-long = un symbole doit être un seul caractère
symbol-reserved = un symbole ne peut pas être +, - ou |, qui servent à dessiner la grille en texte
symbol-same = les deux symboles doivent être différents
name-too-long = un nom a au plus { most-characters }
name-invisible = un nom doit avoir un caractère visible
name-too-many-marks = un nom ne peut pas avoir autant d’accents ou de signes invisibles

## Games as text

notation-not-a-game = ce n’est pas une partie ; écris ses colonnes dans l’ordre, comme 4453 ou DDEC, ou dessine sa grille
notation-from-zero = les colonnes se comptent à partir de 1, et ce texte semble partir de 0 ; si c’est le cas, ajoute une ligne « Columns from 0 »
notation-not-understood = « { $text } » n’est pas compris et pourrait désigner des coups ou des cases ; retire-le ou écris-le comme les autres coups
notation-result-differs = le résultat { $result } ne correspond pas aux coups
notation-too-many-games = il y a plus de { $most } parties ; donnes-en moins à la fois
notation-numbers-or-moves = le 1 et le 2 en début de ligne peuvent être des coups ou leurs numéros ; écris 1. et 2., ou mets tout sur une ligne
notation-pairs-or-moves = chaque paire peut être deux coups, ou un coup avec sa rangée ou son joueur ; donne seulement les colonnes
notation-numbering = dans la liste, le numéro { $entry } manque ou apparaît deux fois
notation-uneven-entry = le numéro { $entry } de la liste a trop de coups, ou pas assez
notation-picture-differs = le dessin de la grille ne correspond pas aux coups ; donne tous les coups, ou seulement le dessin
notation-line-too-long = la ligne { $line } a plus de 10 000 mots
notation-line-length = une ligne gagnante a de 3 à 6 jetons, pas { $length }
notation-unstated-pops = il y a des retraits, donc il faut l’option --popout ou la ligne « Rules: PopOut »
notation-unstated-swap = il y a un échange, donc il faut l’option --swap ou la ligne « Rules: swap »
notation-unstated-swap-after-three = il y a un échange, donc il faut l’option --swap-after-three ou la ligne « Rules: swap after three »
notation-size = une grille a de 1 à { $most } rangées et colonnes, pas { $rows } × { $columns }
board-spaces-lost = les espaces du dessin ont été resserrés ; donne aussi sa ligne « Moves: … »
board-misfit = la rangée « { $text } » ne va pas avec les autres : il y a une case ou une rangée en moins ou en trop
board-too-many-symbols = la grille a plus de symboles que deux sortes de jetons et la case vide : { $symbols }
board-cells =
    le tableau a { $found ->
        [one] { $found } case
       *[other] { $found } cases
    }, mais une grille de { $size } en a { $cells } ; pour une autre taille, ajoute une ligne comme « Size: 8 by 9 »
board-floating = le jeton de la colonne { $column }, rangée { $row } depuis le haut, n’a rien en dessous
board-counts =
    { $ahead } a { $more ->
        [one] { $more } jeton
       *[other] { $more } jetons
    } et { $behind } en a { $fewer }, alors qu’on joue à tour de rôle
board-two-winners = les deux camps ont une ligne gagnante
board-play-after-four = { $winner } a une ligne gagnante, et la partie a continué après
board-no-order = aucune suite de coups ne mène à cette grille
board-order-not-found = aucune suite de coups n’a été trouvée à temps pour cette grille, et il n’y en a peut-être pas
other-side = l’autre camp
move-no-column = au coup { $number }, il n’y a pas de colonne { $column }
move-no-pops = au coup { $number }, « v » est un retrait, qui n’existe que dans PopOut
move-not-own-disc = au coup { $number }, le joueur n’a pas de jeton à lui à retirer dans la colonne { $column }
move-no-swap = au coup { $number }, l’échange est impossible, car il se fait seulement au premier coup du deuxième joueur
move-pop-before-swap = au coup { $number }, on ne peut pas retirer de jeton pendant les trois premiers coups
move-no-draw = au coup { $number }, on ne peut choisir l’égalité que si la grille est pleine
move-column-full = au coup { $number }, la colonne { $column } est pleine
move-after-end = au coup { $number }, la partie est finie depuis le coup { $last }
move-wrong-row = au coup { $number }, un jeton lâché dans la colonne { $column } n’arrive pas à la rangée { $row }
move-out-of-turn = au coup { $number }, ce n’est pas le tour du joueur { $player }
move-not-a-move = au coup { $number }, { $word } n’est pas un coup
move-run-together = au coup { $number }, { $digits } peut se lire de deux façons sur cette grille ; sépare les colonnes par des espaces, ou utilise des lettres
move-needs-letters = au coup { $number }, { $digits } peut se lire de deux façons sur cette grille ; utilise des lettres
move-mixed-styles = au coup { $number }, des chiffres et des lettres sont mélangés ; choisis les uns ou les autres

## Files

system-not-found = ce fichier ou ce dossier n’existe pas
system-permission-denied = accès refusé
system-disk-full = il n’y a plus de place sur le disque
system-read-only = le disque est en lecture seule
file-is-folder = c’est un dossier
file-too-large = il dépasse { $mebibytes } Mio
file-newer = il vient d’une version plus récente de Puissance 4
not-utf-8 = certaines lettres ne sont pas en UTF-8 ; enregistre le fichier en UTF-8
file-unknown-word = la ligne { $line } contient « { $word } », que cette version de Puissance 4 ne connaît pas
file-syntax = la ligne { $line } n’est pas écrite comme il faut
file-lacks-field = il y manque « { $field } »
file-no-settings = il ne contient aucun réglage lisible
file-no-player = il n’y a pas de joueur { $number }
file-too-many-undone = il y a plus de coups annulés que de coups joués
file-unknown-level = le niveau de l’ordinateur est inconnu
file-bad-clocks = ses chronos n’ont pas un temps pour chaque coup
file-bad-match = son match ne se joue pas en 2, 3 ou 5 victoires
file-bad-date = sa date n’est pas de la forme 2026-12-25T09:30:00Z
setting-unknown = ce réglage n’existe pas
setting-unclear = il manque sa valeur, ou un guillemet
setting-repeated = il est redéfini à la ligne { $line }
setting-out-of-range = il faut une valeur de { $least } à { $most }
setting-not-a-clock = il faut "none", ou les secondes au départ et après chaque coup, comme "180+2"
setting-not-a-switch = il faut true ou false
setting-not-one-of = il faut une valeur parmi { $values }

## Warnings over the screen

problem-set-aside = Impossible de lire { $file } : { $cause }. Il a été mis de côté sous le nom { $kept_as }.
problem-left-untouched = Impossible de lire { $file } : { $cause }. Il reste tel quel.
problem-newer = { $file } vient d’une version plus récente de Puissance 4. Il reste tel quel, donc les changements n’y sont pas gardés.
problem-setting = Dans settings.ron, ligne { $line }, le réglage { $field } est ignoré : { $cause }.
problem-name-cut = Dans settings.ron, ligne { $line }, le réglage { $field } est raccourci : { $cause }.
problem-stray-line = Dans settings.ron, du texte est ignoré à la ligne { $line }. Écris chaque réglage comme ceci : rows: 8
problem-relay = Le fichier settings.ron ne dit pas clairement si un relais est permis, donc « Connexion » passe à « Ce réseau seulement ». Tu peux changer cela dans « Réglages ».
problem-both-sides = Dans settings.ron, { $name } est dans les deux camps, donc le joueur 2 n’a pas de nom.
unsaved-refused = Impossible d’enregistrer dans { $folder } : { $cause }. Tu peux continuer à jouer, tout sera enregistré dès que ce sera réglé.
unsaved-stalled = Impossible d’enregistrer : le disque ne répond pas. Tu peux continuer à jouer, tout sera enregistré dès qu’il répondra.
unsaved-no-home = Impossible d’enregistrer : il n’y a pas de dossier personnel. Tu peux continuer à jouer, mais rien ne sera gardé.
crashed-last-time = La dernière fois, Puissance 4 s’est arrêté sans prévenir. Les détails sont dans { $log }.

## When there is no window

crashed =
    Puissance 4 s’est arrêté sans prévenir : { $detail }.
    Ta partie est gardée. Relance le programme pour la continuer.
window-does-not-answer =
    Puissance 4 est déjà ouvert, mais sa fenêtre ne répond pas.
    Ferme cette fenêtre ou arrête le programme, puis réessaie. Le programme ouvert utilise le dossier { $folder }.
no-display =
    Puissance 4 ne peut pas ouvrir sa fenêtre : il n’y a pas d’écran où l’afficher.
    Lance-le depuis une session graphique. Les commandes de --help n’ont pas besoin d’écran.
no-library =
    Puissance 4 ne peut pas ouvrir sa fenêtre : il manque une bibliothèque système.
    Installe-la et réessaie.
no-graphics =
    Puissance 4 ne peut pas ouvrir sa fenêtre : aucun système graphique utilisable n’a été trouvé.
    Installe ou mets à jour ton pilote graphique.
debian-packages = Sur Debian et Ubuntu : sudo apt install { $packages }
system-said =
    { $advice }
    Message du système : { $detail }
