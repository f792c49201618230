### Model-translated from ../en. The terms are in glossary.md.

## Over the columns

outlook-win = Gagne en { $moves }
outlook-draw = Égalité
outlook-loss = Perd en { $moves }
outlook-won = Gagne
outlook-lost = Perd
outlook-estimate = Environ { $percent } %
outlook-estimate-stacked =
    { $place ->
        [1] 1er
       *[other] { $place }e
    }
    { $percent } % ?
outlook-estimate-unplaced = { $percent } % ?
outlook-win-stacked =
    Gagne
    en { $moves }
outlook-loss-stacked =
    Perd
    en { $moves }
outlook-win-short = G{ $moves }
outlook-draw-short = É
outlook-loss-short = P{ $moves }
outlook-won-short = G
outlook-lost-short = P
outlook-estimate-short = { $percent } ?

## How many discs

# These include the noun, which French needs after the number.
whole-line =
    { $length ->
        [3] trois jetons
       *[4] quatre jetons
        [5] cinq jetons
        [6] six jetons
    }
one-short =
    { $length ->
        [3] deux jetons
       *[4] trois jetons
        [5] quatre jetons
        [6] cinq jetons
    }

## What a move does

the-computer = l’ordinateur
your-side = tu

# A subject with its verb, which changes for "tu".
opponent-would-have =
    { $opponent-is ->
        [your-side] tu aurais
       *[other] { $opponent } aurait
    }
opponent-could =
    { $opponent-is ->
        [your-side] tu pourrais
       *[other] { $opponent } pourrait
    }
opponent-can =
    { $opponent-is ->
        [your-side] tu peux
       *[other] { $opponent } peut
    }
opponent-has =
    { $opponent-is ->
        [your-side] tu as
       *[other] { $opponent } a
    }
opponent-makes =
    { $opponent-is ->
        [your-side] tu alignes
       *[other] { $opponent } aligne
    }
winner-can =
    { $winner-is ->
        [your-side] tu peux
       *[other] { $winner } peut
    }
winner-will-have =
    { $winner-is ->
        [your-side] tu auras
       *[other] { $winner } aura
    }
loser-must =
    { $loser-is ->
        [your-side] tu dois
       *[other] { $loser } doit
    }
loser-will-have-to =
    { $loser-is ->
        [your-side] tu devras
       *[other] { $loser } devra
    }
by-opponent =
    { $opponent-is ->
        [your-side] par toi
       *[other] par { $opponent }
    }
theirs-begun =
    { $theirs ->
        [1] une autre, commencée { by-opponent }
       *[other] { $theirs } autres, commencées { by-opponent }
    }

merit-four =
    { $way ->
        [row] Ça aligne { whole-line } dans la rangée.
        [column] Ça aligne { whole-line } dans la colonne.
       *[diagonal] Ça aligne { whole-line } en diagonale.
    }
merit-blocks =
    { $way ->
        [row] Ça bloque { one-short } dans la rangée.
        [column] Ça bloque { one-short } dans la colonne.
       *[diagonal] Ça bloque { one-short } en diagonale, là où on les remarque moins.
    }
merit-blocks-in-vain = Ça bloque une ligne, mais { $cell } en complète une autre.
merit-no-safe-move = Il ne reste aucun coup sûr : après celui-ci, un jeton en { $cell } gagne.
merit-leaves-no-safe-move =
    { $opponent-is ->
        [your-side] C’est un coup d’attente : tous les coups qui te restent ouvrent une case gagnante.
       *[other] C’est un coup d’attente : tous les coups qui restent à { $opponent } ouvrent une case gagnante.
    }
merit-prepares = Ça menace de tendre un piège : { $cell } mènerait ensuite à deux menaces, { $first } et { $second }.
merit-takes-the-cell =
    { $shape ->
        [stacked] Sinon, { opponent-could } y jouer et créer deux menaces empilées, { $first } et { $second }. Bloquer l’une ouvre l’autre.
        [single] Sinon, { opponent-could } y jouer, créer une menace en { $first }, puis attendre pour gagner.
       *[double] Sinon, { opponent-could } y jouer et créer deux menaces à la fois, { $first } et { $second }.
    }
merit-stops-fork =
    { $shape ->
        [stacked] Ça déjoue un piège : avec { $cell }, { opponent-would-have } eu deux menaces empilées, { $first } et { $second }. Bloquer l’une ouvre l’autre.
        [single] Ça déjoue un plan : avec { $cell }, { opponent-would-have } créé une menace gagnante en { $first }.
       *[double] Ça déjoue un piège : avec { $cell }, { opponent-would-have } eu deux menaces à la fois, { $first } et { $second }.
    }
merit-cuts =
    { $opponent-is ->
        [your-side] Ça bloque la ligne entre { $first } et { $last }, dont tu avais besoin.
       *[other] Ça bloque la ligne entre { $first } et { $last }, dont { $opponent } avait besoin.
    }
merit-builds =
    { $own ->
        [1] Ça ajoute un jeton à une ligne encore ouverte.
       *[other] Ça ajoute un jeton à { $own } lignes ouvertes à la fois.
    }
merit-spoils =
    { $theirs ->
        [1] Ça bloque une ligne commencée { by-opponent }.
       *[other] Ça bloque { $theirs } lignes commencées { by-opponent }.
    }
merit-builds-and-spoils =
    { $own ->
        [1] Ça ajoute un jeton à une ligne ouverte et en bloque { theirs-begun }.
       *[other] Ça ajoute un jeton à { $own } lignes ouvertes et en bloque { theirs-begun }.
    }
merit-blocks-a-gap = Ça bouche le trou : { one-short } avec un trou, c’est aussi une menace, et on la voit mal.
merit-takes-the-start = Sinon, { opponent-could } y jouer, forcer un blocage en { $block }, puis jouer { $fork } pour créer deux menaces, { $first } et { $second }.
merit-stops-forcing = Ça déjoue un piège : avec { $cell }, { opponent-would-have } forcé les coups numérotés, jusqu’à deux menaces, { $first } et { $second }.
merit-forces-block = Ça aligne { one-short } et force à bloquer en { $cell }.
merit-threat = Ça aligne { one-short }, avec une menace en { $cell }.
merit-only-move = C’est le seul coup qui reste.
merit-only-safe-move =
    { $opponent-is ->
        [your-side] Tout autre coup te laisse aligner { whole-line }.
       *[other] Tout autre coup laisse { $opponent } aligner { whole-line }.
    }
merit-middle = Ça prend le milieu, où passent le plus de lignes.

plan-fork = Ça crée deux menaces à la fois, { $first } et { $second }, et on ne peut en bloquer qu’une.
plan-stacked-fork = Ça force à bloquer en { $first }, ce qui ouvre la case gagnante { $second }, juste au-dessus.
plan-one-block =
    { $shape ->
        [stacked] Ça force à bloquer en { $block }. Puis { $last } force à bloquer en { $first }, ce qui ouvre la case gagnante { $second }.
       *[double] Ça force à bloquer en { $block }, puis { $last } crée deux menaces à la fois, { $first } et { $second }.
    }
plan-two-blocks =
    { $shape ->
        [stacked] Ça force à bloquer en { $block }. Puis { $next } force { $reply }, et { $last } force à bloquer en { $first }, ce qui ouvre la case gagnante { $second }.
       *[double] Ça force à bloquer en { $block }. Puis { $next } force { $reply }, et enfin { $last } crée deux menaces à la fois, { $first } et { $second }.
    }
plan-forcing =
    { $shape ->
        [stacked] Suis les numéros : chaque menace doit être bloquée. À la fin, { $last } force à bloquer en { $first }, ce qui ouvre la case gagnante { $second }.
       *[double] Suis les numéros : chaque menace doit être bloquée. À la fin, { $last } crée deux menaces à la fois, { $first } et { $second }.
    }
plan-example-two = Les numéros montrent un exemple, qui finit par deux menaces, { $first } et { $second }.
plan-example-one = Les numéros montrent un exemple : à la fin, { loser-must } jouer sous une menace en { $cell }.
plan-stack =
    { $threats ->
        [made] Ça fait deux menaces empilées, { $first } et { $second }. Quand la colonne sera remplie jusque-là, bloquer l’une ouvrira l’autre.
       *[standing] Il y a deux menaces empilées, { $first } et { $second }. Quand la colonne sera remplie jusque-là, bloquer l’une ouvrira l’autre.
    }
plan-climb = Ça fait monter la colonne vers deux menaces empilées, { $first } et { $second }. Bloquer celle du bas ouvre celle du haut.
plan-waiting =
    { $threats ->
        [made] Ça crée une menace en { $cell }. Ensuite, { winner-can } jouer ailleurs, et à la fin { loser-will-have-to } l’ouvrir en jouant { $under }.
        [waiting] C’est un coup d’attente : { winner-can } jouer ailleurs, et à la fin { loser-will-have-to } jouer { $under } et ouvrir { $cell }.
       *[standing] Ensuite, { winner-can } jouer ailleurs, et à la fin { loser-will-have-to } jouer { $under } et ouvrir { $cell }.
    }
plan-waiting-for-either =
    { $threats ->
        [made] Ça laisse des menaces en { $first } et { $second }. Ensuite, { winner-can } jouer ailleurs, et à la fin { loser-will-have-to } en ouvrir une.
        [waiting] C’est un coup d’attente : { winner-can } laisser de côté { $first } et { $second }, et à la fin { loser-will-have-to } en ouvrir une.
       *[standing] Ensuite, { winner-can } laisser de côté { $first } et { $second }, et à la fin { loser-will-have-to } en ouvrir une.
    }
plan-makes-three = Ce coup aligne { one-short }.
# `$spare` is even, so it is never 1.
plan-count-one =
    { $spare ->
        [0] Il ne reste alors aucune case sûre : { loser-must } jouer { $under } et ouvrir { $cell }.
       *[other] Il reste alors { $spare } cases sûres, à jouer à tour de rôle : { winner-will-have } la dernière, donc { loser-will-have-to } jouer { $under } et ouvrir { $cell }.
    }
plan-count-two =
    { $spare ->
        [0] Il ne reste alors aucune case sûre : { loser-must } ouvrir { $first } ou { $second }.
       *[other] Il reste alors { $spare } cases sûres, à jouer à tour de rôle : { winner-will-have } la dernière, donc { loser-will-have-to } ouvrir { $first } ou { $second }.
    }
plan-follow-up-to-cell =
    { $way ->
        [paired] Ensuite, { winner-can } répondre à chaque coup. Une fois les autres colonnes pleines, { loser-will-have-to } jouer { $under } et ouvrir { $cell }.
       *[top] Ensuite, { winner-can } répondre par-dessus chaque coup. Une fois les autres colonnes pleines, { loser-will-have-to } jouer { $under } et ouvrir { $cell }.
    }
plan-follow-up = Ensuite, { winner-can } répondre par-dessus chaque coup et avoir une case sur deux : regarde les points. Ces cases complètent la ligne.
plan-follow-up-with-pair = Ensuite, { winner-can } répondre à chaque coup et avoir une case sur deux : regarde les points. Ces cases complètent la ligne.
plan-forecast =
    { $cells ->
        [1] Quand on joue bien, la victoire vient ensuite d’une menace en { $first }, { $tenths } fois sur 10.
       *[other] Quand on joue bien, la victoire vient ensuite d’une menace en { $first } ou { $second }, { $tenths } fois sur 10.
    }
plan-forecast-open = La victoire peut venir de bien des façons, le plus souvent d’une menace en { $first } ou { $second }.
plan-dots =
    { $spares ->
        [0] Ensuite, { winner-can } prendre chaque point coloré dès que sa case s’ouvre, et bloquer au besoin.
       *[other] Ensuite, { winner-can } prendre chaque point coloré dès que sa case s’ouvre, ou sinon une case sûre, et bloquer au besoin.
    }
plan-dots-result =
    { $result ->
        [win] Ça gagne toujours.
       *[draw] Ça ne perd jamais.
    }

move-played =
    { $name-is ->
        [computer] L’ordinateur joue { $cell }.
       *[other] { $name } joue { $cell }.
    }
move-played-later =
    { $moves ->
        [1] Un coup plus tard, { $name } joue { $cell }.
       *[other] { $moves } coups plus tard, { $name } joue { $cell }.
    }
you-play = Tu joues { $cell }.
you-play-later =
    { $moves ->
        [1] Un coup plus tard, tu joues { $cell }.
       *[other] { $moves } coups plus tard, tu joues { $cell }.
    }

## Hints

hint-look-win = Tu peux aligner { whole-line }. Regarde la ligne entourée.
hint-look-block = Attention ! Regarde la ligne entourée.
hint-look-trap = Tu peux tendre un piège. Regarde les lignes entourées.
hint-look-danger = On te tend un piège. Regarde les lignes entourées.
hint-look-build = Tu peux continuer la ligne entourée.
hint-look-candidates = Une des cases marquées d’un « ? » est un bon coup.
hint-again = Redemande pour voir le coup.
hint-play = Joue { $cell }.
hint-looks-lost = La partie semble perdue, mais ce coup résiste le plus longtemps.
hint-looks-best = Ce coup semble le meilleur.
hint-result =
    { $result ->
        [win] Ça garde la victoire.
        [draw] Ça préserve l’égalité.
       *[loss] Contre un jeu parfait, la partie est perdue, mais ce coup résiste le plus longtemps.
    }
guide-asks = Vraiment ? Après { $column }, { $opponent } aligne { whole-line } en { $cell }. Choisis encore { $column } pour y jouer quand même.

## Errors

# Those with "first" begin a sentence.
mover-has-first =
    { $mover-is ->
        [your-side] Tu as
       *[other] { $mover } a
    }
mover-could-have-first =
    { $mover-is ->
        [your-side] Tu aurais pu
       *[other] { $mover } aurait pu
    }
mover-could-first =
    { $mover-is ->
        [your-side] Tu pouvais
       *[other] { $mover } pouvait
    }
mover-had-first =
    { $mover-is ->
        [your-side] Tu avais
       *[other] { $mover } avait
    }

error-missed-win = { mover-has-first } raté une victoire : { $cell } aligne { whole-line }.
error-missed-block = { mover-has-first } oublié de bloquer : avec { one-short } sur une ligne, { opponent-can } gagner en { $cell }.
error-under-threat = { $played } ouvre la case du dessus, { $cell }, où { opponent-makes } { whole-line }.
error-allowed = Après { $played }, { opponent-can } forcer la victoire avec { $cell }.
error-opened-a-win = Après { $played }, { opponent-can } forcer la victoire juste au-dessus, avec { $cell }.
error-missed = { mover-could-have-first } forcer la victoire avec { $cell }.
error-missed-draw = { mover-could-have-first } préserver l’égalité avec { $cell }.
error-spent-threat = { $played } gâche la menace en { $cell } : maintenant, { opponent-can } simplement la bloquer.
lost-anyway = Contre un jeu parfait, c’était déjà perdu, mais { $better } résiste plus longtemps.
won-anyway = Ça gagne encore, mais moins vite.
error-opening =
    { $stakes ->
        [win] { $played } laisse filer la victoire. { $better } la garde.
       *[draw] { $played } perd contre un jeu parfait. { $better } préserve l’égalité.
    }
error-left-the-cell = Maintenant, { opponent-can } prendre cette case.
equal-one = Autre bon coup : { $cell }.
equal-two = Autres bons coups : { $first } et { $second }.
equal-many = Plusieurs autres coups sont bons aussi.
error-turn = Après { $played }, les chances estimées sont tombées de { $from } % à { $to } %. Il semble préférable de choisir { $better }.
error-deep =
    { $result ->
        [win] Après { $played }, { opponent-can } forcer la victoire à la longue, en commençant par { $reply }.
       *[draw] Après { $played }, { opponent-can } préserver l’égalité avec { $reply }.
    }
error-gave-up =
    { $stakes ->
        [win] Après { $played }, on ne peut plus forcer la victoire.
       *[draw] Après { $played }, la partie est perdue contre un jeu parfait.
    }
better-keeps =
    { $stakes ->
        [win] { $cell } garde la victoire.
        [draw] { $cell } préserve l’égalité.
        [lost] { $cell } résiste plus longtemps.
       *[won] { $cell } gagne plus vite.
    }
better-was = Mieux valait choisir { $cell }.
best-answer =
    { $result ->
        [win] Avec { $cell }, { opponent-can } forcer la victoire.
       *[draw] Avec { $cell }, { opponent-can } préserver l’égalité.
    }

## What the marks mean

legend-error = Erreur : { $cell }
legend-better = Mieux : { $cell }
legend-played = Joué : { $cell }
legend-keeps =
    { $stakes ->
        [win] Garde la victoire : { $cell }
        [draw] Garde l’égalité : { $cell }
        [lost] Résiste mieux : { $cell }
       *[won] Gagne plus vite : { $cell }
    }
legend-averted = Menace évitée
legend-spare = Case sûre
legend-keep-out = Ouvre la menace
legend-made = Tes coups
legend-good = Bon coup
legend-candidate = Peut-être ici
legend-threat = Pour en aligner { $length }
legend-coming = Coup à venir
legend-gets = Qui aura la case
legend-take = À prendre si elle s’ouvre
legend-paired = Une chacun
legend-line = Ligne de { $length }
legend-rows = Rangées pour { $symbol }

## The review

verdict-best = Meilleur coup
verdict-good = Coup correct
verdict-mistake = Erreur
verdict-blunder = Gaffe
verdict-estimated = { $verdict } (estimation)
title-missed-win = Victoire ratée
title-missed-block = Blocage oublié
title-under-threat = Case gagnante ouverte
title-allowed-trap = Piège non évité
title-allowed-waiting = Attente gagnante offerte
title-missed-trap = Piège manqué
title-missed-waiting = Attente gagnante manquée
title-spent-threat = Menace gâchée
title-turn = Chances en baisse
title-gave-up =
    { $stakes ->
        [win] Victoire envolée
       *[draw] Égalité envolée
    }
title-only-win = Le seul coup gagnant
title-only-draw = Seul coup pour l’égalité
title-lost-anyway = Plus rien à faire
title-set-trap = Piège tendu
title-set-waiting = Attente gagnante préparée
title-stopped-trap = Piège déjoué
title-blocked = Bien bloqué
title-four = { in-a-row }
titled-move = Coup { $number } : { $title }
story-winning-until = { mover-had-first } la victoire en main jusqu’au coup { $number }. Ensuite, c’était perdu.
story-win-lost = { mover-could-first } encore gagner au coup { $number }. Ensuite, c’était perdu.
story-draw-lost = { mover-could-first } encore obtenir l’égalité au coup { $number }. Ensuite, c’était perdu.
story-win-drawn = { mover-could-first } encore gagner au coup { $number }. Ensuite, c’était l’égalité.
story-winning-throughout = { mover-had-first } la victoire en main du début à la fin.
story-only-moves = À { $times } reprises, un seul coup gardait la victoire.
story-drawn-throughout = Égalité du début à la fin : personne n’a fait de cadeau.
story-likely = { mover-has-first } sans doute perdu la partie au coup { $number }. C’est une estimation.
story-gradual = La partie a basculé peu à peu, à partir du coup { $number }. C’est une estimation.
story-proven-from = À partir du coup { $number }, le résultat est prouvé.
story-unclear = On ne voit pas de coup précis qui ait décidé de la partie.
story-ended =
    { $how ->
        [block] { mover-has-first } perdu en oubliant de bloquer au coup { $number }.
        [opened] { mover-has-first } perdu en ouvrant une case gagnante au coup { $number }.
       *[trap] { mover-has-first } perdu en tombant dans un piège au coup { $number }.
    }
story-in-theory = Contre un jeu parfait, c’était perdu depuis le coup { $number }.
story-in-doubt = La partie a sans doute basculé au coup { $number }.
moment-decided = Là où tout s’est joué
moment-ended = Comment ça a fini
moment-best = Bien joué
moment-missed = Une occasion manquée
reviewing = Bilan en cours…
review-progress = Avancement du bilan
moves-reviewed =
    { $done ->
        [one] { $done } coup sur { $total }
       *[other] { $done } coups sur { $total }
    }
review-failed = Le bilan s’est arrêté
review-failed-detail = Il y a eu un problème. Reviens en arrière et réessaie.
before-first-move = Avant le premier coup
step-through = Avance et recule avec les flèches.
step-of-line = { $label }, { $step } sur { $steps }
next-moment = Moment suivant
graph = Courbe montrant qui menait
ribbon = Qui gagne avec un jeu parfait
graph-and-moves = Courbe et coups
graph-estimated = Chances estimées entre joueurs forts
graph-practical = Chances au niveau { $level }
accuracy = Précision { $percent } %
accuracy-estimated = Précision ~{ $percent } %
accuracy-unknown = Aucun vrai choix
accuracy-of = { $name } : { $accuracy }
better-move = Meilleur coup
longer-fight = Mieux résister
what-follows = La suite
try-again = Réessayer
play-it-out = Jouer la suite
change-sides = Changer de camp
who-gets-which-cell = Qui aura quelle case
no-analysis-here = L’analyse ne marche que dans les parties et sur la grille d’analyse.
