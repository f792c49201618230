### Model-translated from ../en. The terms are in glossary.md.

## Their names

in-a-row =
    { $length ->
        [3] Trois à la suite
       *[4] Quatre à la suite
        [5] Cinq à la suite
        [6] Six à la suite
    }
popout = PopOut
swap-rule = Échange
swap-after-three = Échange après trois
timed = Chrono
preset-classic = Classique
preset-fair-start = Départ équitable
preset-tournament = Tournoi
preset-blitz = Blitz
no-clock = Sans chrono
pace-in-seconds = { $seconds } s + { $increment } s
pace-in-minutes = { $minutes } min + { $increment } s
beside = { $first } · { $second }

## Choosing them

rules = Règles
own-rules = Sur mesure
each-rule = Ligne, chrono et plus
about-classic = Lâche tes jetons et alignes-en quatre avant l’autre.
about-line = Il faut aligner { whole-line } pour gagner.
about-popout = Tu peux aussi retirer un de tes jetons de la rangée du bas.
about-swap = Après le premier jeton, le deuxième joueur peut prendre ce camp.
about-swap-after-three = Le premier joueur lâche trois jetons, et le deuxième choisit son camp.
about-clock = Si ton temps est écoulé, tu perds. Chaque coup ajoute quelques secondes.
rules-are-unrated = Ces parties ne comptent pas pour ton classement.
line-length = Jetons à aligner
clock = Chrono
clock-of = Chrono pour { $name }
two-clocks = Un temps différent pour chaque camp
second-tap = Toucher deux fois pour jouer
second-tap-help = Pour les écrans tactiles : touche une fois pour voir le coup, une deuxième pour le jouer.
set-rules = Règles : { $rules }.
set-clock = Chrono : { $pace }.
set-clocks = Joueur 1 : { $one }. Joueur 2 : { $two }.
set-second-tap =
    { $state ->
        [on] Il faut toucher deux fois pour jouer.
       *[off] Il suffit de toucher une fois pour jouer.
    }

## Instructions

more-ways = D’autres façons de jouer
more-ways-where = Choisis « Préparer la partie », puis « Règles ».
how-lines = Une ligne peut avoir trois, quatre, cinq ou six jetons. Pour les longues lignes, mieux vaut une plus grande grille.
how-popout = À ton tour, lâche un jeton, ou retire un des tiens de la rangée du bas : clique sur la flèche en dessous, ou tape V puis sa colonne. La colonne descend. Si ça fait une ligne pour les deux joueurs, celui qui a retiré le jeton gagne.
how-popout-draws = Quand la grille est pleine, tu retires un jeton ou tu choisis l’égalité. Il y a aussi égalité quand une position apparaît pour la troisième fois et que c’est au même joueur de jouer.
how-swap = Après le premier jeton, le deuxième joueur peut le prendre pour lui au lieu de jouer. Mieux vaut donc commencer par un coup ni trop bon ni trop mauvais.
how-swap-after-three = Le premier joueur lâche trois jetons : un à lui, un de l’autre camp, puis un à lui. Le deuxième prend alors ce camp, ou lâche le quatrième jeton. En club, on joue ainsi sur de grandes grilles.
how-clocks = Ton chrono tourne pendant ton tour, à partir du deuxième coup, et chaque coup ajoute quelques secondes. Si ton temps est écoulé, tu perds. Les chronos s’arrêtent quand tu sors de la partie.
example-before-pop = { $symbol } retire en B…
example-after-pop = … et gagne
example-before-swap = Un bon premier jeton…
example-after-swap = … change de camp
example-before-three = Un bon début…
example-after-three = … change de camp
example-running = Bientôt fini
example-waiting = En attente
control-pop = Retirer un jeton (PopOut)
keys-pop = V, puis sa colonne
control-swap = Prendre le camp du premier joueur
keys-swap = X
control-take-draw = Choisir l’égalité (grille pleine)
keys-take-draw = Z

## At the board

how-to-pop = Clique sur une colonne pour lâcher un jeton, ou sur la flèche sous un des tiens pour le retirer.
how-to-open = Ne commence pas trop bien : ton adversaire peut te prendre ce jeton.
how-to-open-with-three = Jeton { $number } sur 3. Équilibre les camps : ton adversaire en choisira un.
how-to-open-for-the-other = Le jeton 2 sur 3 est à l’autre camp. Équilibre les camps.
how-to-swap = Lâche un jeton, ou prends le camp de ton adversaire.
how-to-end = La grille est pleine. Retire un jeton, ou choisis l’égalité.
pop-which = Retirer de quelle colonne ? Tape sa lettre, ou utilise les flèches et Entrée.
tap-again-to-drop = Touche encore { $column } pour lâcher le jeton.
tap-again-to-pop = Touche encore la flèche pour retirer en { $column }.
take-over = Prendre ce camp
take-draw = Choisir l’égalité
pop-column = Retirer de la colonne { $column }
listed-pop = retrait { $column }
listed-swap = échange
listed-draw = égalité
popped = Le joueur { $player } a retiré son jeton de la colonne { $column }.
swapped = Le joueur { $player } a pris l’autre camp.
took-draw = Le joueur { $player } a choisi l’égalité.
side-was-taken = { $name } a pris ce camp, donc les jetons ont changé de couleur.
side-was-left = { $name } n’a pas pris l’autre camp.
stood-twice = Position déjà vue. À la troisième fois, il y a égalité.
time-left = Il reste { $time }
time-is-short = Il reste moins de dix secondes à { $name }.
refused-no-pops = On ne retire des jetons que dans PopOut
refused-pop = Tu ne peux retirer que tes jetons, et tu n’en as pas en bas de la colonne { $column }
refused-swap = Seul le deuxième joueur peut échanger, à son premier tour
refused-pop-before-swap = On ne peut pas retirer de jeton pendant les trois premiers coups
refused-draw = Tu ne peux choisir l’égalité que si la grille est pleine
game-drawn-by-repetition = Égalité par répétition.
game-drawn-by-length = Partie trop longue : égalité.
ended-by-repetition = La même position est apparue trois fois.
ended-by-length = Personne n’a gagné en { move-count }.
ended-by-own-pop = { $loser } a retiré un jeton, ce qui a formé une ligne pour { $winner }.
ended-by-time = { $loser } n’a plus de temps.
listed-out-of-time = { $name } a perdu au temps, { move-count }
other-games = Autres parties
other-games-help = Elles ne rapportent ni classement ni trophée.

## The coach

the-pop = le retrait en { $column }
the-swap = l’échange
the-draw = l’égalité
move-popped =
    { $name-is ->
        [your-side] Tu retires ton jeton en { $column }.
        [computer] L’ordinateur retire son jeton en { $column }.
       *[other] { $name } retire son jeton en { $column }.
    }
move-swapped =
    { $name-is ->
        [your-side] Tu prends l’autre camp.
        [computer] L’ordinateur prend l’autre camp.
       *[other] { $name } prend l’autre camp.
    }
move-took-draw =
    { $name-is ->
        [your-side] Tu choisis l’égalité.
        [computer] L’ordinateur choisit l’égalité.
       *[other] { $name } choisit l’égalité.
    }
merit-wins-by-pop = La colonne descend et aligne { whole-line }.
merit-forces =
    { $moves ->
        [1] Ça force la victoire au prochain coup.
       *[other] Ça force la victoire d’ici { $moves } coups.
    }
merit-parries =
    { $opponent-is ->
        [your-side] Ça t’empêche de gagner avec { $threat }.
       *[other] Ça empêche { $opponent } de gagner avec { $threat }.
    }
merit-threatens = Ça menace de gagner avec { $threat }.
merit-no-safe-move-from-pop = Il ne reste aucun coup sûr : { opponent-can } gagner avec { $reply }.
merit-even-opening = Les deux camps se valent à peu près, donc l’échange apporte peu.
merit-can-be-even = Ensuite, on peut encore équilibrer l’ouverture.
merit-good-swap = Ce camp est au moins aussi bon que l’autre.
merit-kept-side = L’autre camp ne vaut pas la peine d’être pris.
error-losing-pop = Avec { $played }, la colonne descend et { opponent-makes } { whole-line }.
error-allowed-win = Après { $played }, { opponent-makes } { whole-line } avec { $reply }.
error-allowed-short-win = Après { $played }, { opponent-can } forcer la victoire en { move-count }, en commençant par { $reply }.
error-missed-short-win = { mover-could-have-first } forcer la victoire en { move-count } avec { $better }.
error-uneven-opening = Après { $played }, un camp est nettement meilleur, et { opponent-can } choisir.
error-missed-swap =
    { $mover-is ->
        [your-side] L’autre camp était le meilleur : tu aurais dû le prendre.
       *[other] L’autre camp était le meilleur : { $mover } aurait dû le prendre.
    }
error-bad-swap = Ce camp était le plus faible : après l’échange, { opponent-has } le meilleur.
error-missed-parry = { mover-has-first } oublié de bloquer : { opponent-can } gagner avec { $reply }.
guide-doubts = Vraiment ? { $reason } Choisis encore ce coup pour le jouer quand même.
hint-pop = Retire ton jeton en { $column }.
hint-swap = Prends l’autre camp.
hint-take-draw = Choisis l’égalité : aucun retrait ne semble meilleur.
hint-look-sides = Quel camp préfères-tu ?
hint-look-pops = Un retrait peut-il t’aider ?
legend-pop = Retrait
legend-wrong-pop = Erreur : retrait { $column }
legend-better-pop = Mieux : retrait { $column }
title-forced-win = Victoire forcée
title-parried = Défaite évitée
title-good-swap = Bon camp choisi
title-losing-pop = Retrait perdant
title-allowed-win = Victoire offerte
title-uneven-opening = Début déséquilibré
title-missed-swap = Échange manqué
title-bad-swap = Mauvais camp choisi
