### Model-translated from ../en. The terms are in glossary.md.

## Puzzles

todays-puzzle = Le défi du jour
daily-solved = Réussi ! Un nouveau t’attend demain.
by-theme = Par thème
difficulty = Difficulté
puzzles-open-three = Trio ouvert
puzzles-double-threat = Double menace
puzzles-stacked-threat = Menaces empilées
puzzles-endgame = Fin de partie
puzzles-defence = Seule défense
puzzles-odd-and-even = Pair et impair
puzzles-make-four = Aligner quatre
difficulty-easy = Facile
difficulty-medium = Moyen
difficulty-hard = Difficile
puzzle-series = { $theme } · { $difficulty }
puzzles-solved = { $solved }/{ $total }
your-own-errors = Tes erreurs
missed-puzzles = Défis ratés
puzzles-due = { $due } aujourd’hui

## An exercise

task-make-four = Aligne { whole-line }
task-win-in = Gagne en { move-count }
task-win = Gagne la partie
task-defend = Trouve le seul coup qui ne perd pas
task-keep-result = Trouve le meilleur coup
task-stay-safe = Trouve un coup sûr
task-improve = Trouve un meilleur coup
task-escape = Essaie de t’en sortir
you-are = Tu joues avec { $symbol }.
judge-failed = Impossible de vérifier ce coup
judge-failed-detail = Il y a eu un problème. Réessaie.
solved = Réussi !
well-done = Bravo !
not-quite = Pas tout à fait
no-way-out = Sans issue
about-defence = Tous les coups perdent, sauf un. Que prépare l’ordinateur ?
about-win = L’ordinateur se défend de son mieux.
from-your-game = Tiré de ta partie
about-own-error = Te revoilà à ce moment de la partie. Que jouerais-tu cette fois ?
about-escape = L’ordinateur répond par-dessus chacun de tes coups : les points montrent qui aura quelle case. Peux-tu t’en sortir ?
after-move = Après le coup { $number }
about-play-out =
    { $result ->
        [win] D’ici, tu peux forcer la victoire. L’ordinateur se défend de son mieux.
        [draw] Avec un jeu parfait, c’est l’égalité. Sauras-tu la préserver ?
       *[loss] Avec un jeu parfait, c’est perdu. Résiste, et regarde comment l’ordinateur gagne.
    }
about-escape-with-pair = L’ordinateur répond à chacun de tes coups : par-dessus, ou dans l’autre case de la paire bicolore. Peux-tu t’en sortir ?
about-escape-from-dots = L’ordinateur prend chaque point coloré dès que sa case s’ouvre, et bloque quand il le faut. Peux-tu t’en sortir ?
about-no-way-out = Il suffisait de répondre à chaque coup. Compte qui aura quelle case avant que la grille se remplisse.
about-lost-side = Contre un jeu parfait, rien ne sauve ce camp. Change de camp, et à toi de gagner.
key-move = Le bon coup est { $cell }.
key-move-later = Après tes premiers coups, { $cell } est décisif.
key-otherwise = { $better } tient bon. Si tu avais joué { $played }, l’ordinateur aurait répondu { $cell }.
key-otherwise-four = { $better } est un coup sûr. { $played }, par exemple, laisse l’ordinateur aligner { whole-line } en { $cell }.
key-otherwise-block = { $better } garde ta menace. { $played }, par exemple, laisse l’ordinateur la bloquer en { $cell }.
refuted-by-missed-win = Tu pouvais aligner { whole-line } en { $cell }.
refuted-by-four = { $played } laisse l’ordinateur aligner { whole-line } en { $cell }.
refuted-by-reply =
    { $result ->
        [win] { $played } gagne aussi, mais trop lentement : l’ordinateur a le temps de jouer { $cell }.
        [loss] Après { $played }, l’ordinateur répond { $cell } et devrait gagner.
       *[draw] Après { $played }, l’ordinateur répond { $cell } et tu ne peux plus gagner.
    }
look-for-more = Cherche un coup qui crée une menace, ou qui permet d’en atteindre une.
start-over = Recommencer
why-it-works = Pourquoi ?
next = Suivant
next-lesson = Leçon suivante
skip = Passer
to-the-review = Voir le bilan
finish = Terminer

## The course

learn = Apprendre
learn-introduction = De ton premier blocage à ta victoire contre le Maître. Chaque leçon te montre un exemple, puis c’est à toi de t’entraîner.
lessons-done =
    { $done ->
        [one] { $done } leçon finie sur { $total }
       *[other] { $done } leçons finies sur { $total }
    }
lessons-invitation = De courtes leçons t’apprennent les astuces qui font gagner, et tu les essaies toi-même.
start-learning = Commencer le cours
continue-learning = Continuer le cours
chapter-basics = Premiers pas
chapter-traps = Pièges
chapter-endgame = Attendre et compter
chapter-whole-game = La partie entière
lesson-done = Finie
lesson-is-done = Leçon terminée !
lesson-example = Exemple
lesson-practice = Exercice { $step } sur { $steps }

lesson-block = Bloquer un trio
lesson-block-example = Ton adversaire a aligné trois jetons, et il ne lui en manque qu’un. Lâche ton jeton sur la coche pour bloquer.
lesson-block-practice = Où ton adversaire peut-il aligner quatre jetons ? Bloque cette case.
lesson-block-summary = Avant chaque coup, cherche trois jetons alignés : en rangée, en colonne, en diagonale, et même avec un trou.
lesson-threats = Les menaces
lesson-threats-example = Une menace, c’est une case vide où tu alignerais quatre jetons. Le losange montre la tienne : joue là.
lesson-threats-practice = Tu as une menace que tu peux atteindre. Trouve-la.
lesson-threats-summary = Regarde d’abord si tu peux aligner quatre jetons. Si tu peux gagner, pas besoin de bloquer.
lesson-under-threat = Jamais en dessous
lesson-under-threat-example = Le losange est la menace de ton adversaire. Un jeton juste en dessous lui permet de l’atteindre, alors joue ailleurs.
lesson-under-threat-practice = Trouve les menaces de ton adversaire, et ne joue pas juste en dessous.
lesson-under-threat-summary = Chaque jeton ouvre la case du dessus. Demande-toi ce que ton adversaire pourrait en faire.
lesson-double-threat = Double menace
lesson-double-threat-example = On peut bloquer une menace, mais pas deux. Joue sur la coche : ça crée une menace sur chaque losange.
lesson-double-threat-practice = Aligne trois jetons, avec une case libre à chaque bout.
lesson-double-threat-summary = Deux jetons côte à côte et de la place des deux côtés : un coup de plus, et la victoire est assurée.
lesson-stop-double-threat = Empêcher un trio ouvert
lesson-stop-double-threat-example = Ton adversaire a deux jetons alignés et de la place des deux côtés. Joue à côté tout de suite : au prochain coup, ce sera trop tard.
lesson-stop-double-threat-practice = Où ton adversaire pourrait-il créer deux menaces en un seul coup ? Ne le laisse pas faire.
lesson-stop-double-threat-summary = N’attends pas le troisième jeton. Demande-toi ce que ton adversaire peut faire au prochain coup.
lesson-fork = Les fourchettes
lesson-fork-example = La coche est sur deux de tes lignes. Joue là, et tu auras trois jetons sur chacune.
lesson-fork-practice = Trouve la case où deux de tes lignes se croisent.
lesson-fork-summary = Une fourchette crée deux menaces en un seul coup. Cherche les cases qui sont sur deux de tes lignes.
lesson-stacked-threat = Menaces empilées
lesson-stacked-threat-example = Crée deux menaces, l’une juste au-dessus de l’autre. Bloquer celle du bas ouvre celle du haut.
lesson-stacked-threat-practice = Empile deux menaces l’une sur l’autre.
lesson-stacked-threat-summary = Deux menaces empilées gagnent toujours, une fois leur colonne remplie jusqu’à elles.
lesson-seven = La forme en 7
lesson-seven-example = Joue sur la coche, et tes cinq jetons dessinent un 7. Sa barre et sa jambe visent deux cases, l’une au-dessus de l’autre.
lesson-seven-practice = Complète un 7. Il peut être tourné dans un sens ou dans l’autre.
lesson-seven-summary = Un 7, c’est trois jetons en rangée et trois en diagonale, avec un coin en commun. C’est la façon la plus courante d’empiler deux menaces.
lesson-forcing = Coups forçants
lesson-forcing-example = Une menace doit être bloquée, donc tu connais la réponse. Suis les numéros : ta menace, le blocage, puis deux menaces à la fois.
lesson-forcing-practice = Commence par une menace, et imagine la grille après le blocage.
lesson-forcing-summary = Tant que tu crées des menaces, ton adversaire n’a pas le choix. Prévois toute la suite avant de te lancer.
lesson-odd-threat = Menaces impaires
lesson-odd-threat-example = Tu as commencé : si tu attends, tu auras les rangées impaires, colorées ici. Ta menace est sur l’une d’elles. Ne joue jamais juste dessous.
lesson-odd-threat-practice = Tu as commencé. Ne touche pas à ta menace impaire, et laisse ton adversaire épuiser ses coups.
lesson-odd-threat-summary = Le premier joueur veut des menaces sur les rangées impaires : celle du bas, puis une sur deux en montant.
lesson-even-threat = Menaces paires
lesson-even-threat-example = Tu as joué en deuxième : si tu attends, tu auras les rangées paires, colorées ici. Ta menace est sur l’une d’elles. Ne joue jamais juste dessous.
lesson-even-threat-practice = Tu as joué en deuxième. Crée une menace sur une rangée paire, puis attends.
lesson-even-threat-summary = Le deuxième joueur veut des menaces sur les rangées paires : celle du haut, puis une sur deux en descendant.
lesson-follow-up = Répondre par-dessus
lesson-follow-up-practice = À toi, maintenant ! Réponds par-dessus chaque coup, et tout se passera comme le montrent les points.
lesson-follow-up-summary = En répondant à chaque coup dans la même colonne, tu as une case sur deux. Si tes cases forment une ligne de quatre, et pas celles de ton adversaire, c’est gagné.
lesson-first-moves = Les premiers coups
lesson-first-moves-example = C’est par la colonne du milieu que passent le plus de lignes de quatre. Contre un jeu parfait, c’est le seul premier coup qui gagne.
lesson-first-moves-practice = Reste au milieu.
lesson-first-moves-summary = Commence au milieu, et bats-toi pour ces cases. Si tu joues en deuxième, reste près des jetons de ton adversaire.
lesson-converting = Finir en beauté
lesson-converting-example = Cette partie est gagnante, mais l’ordinateur se défend parfaitement. Suis les coches, et regarde à quoi sert chaque coup.
lesson-converting-practice = La victoire est à ta portée. Trouve la menace décisive, et ne la gâche pas.
lesson-converting-summary = Rien ne presse. Surveille les menaces de ton adversaire, garde les tiennes, et compte qui sera à court de coups.
lesson-master = Battre le Maître
lesson-master-example = Le premier joueur peut toujours gagner. Voici la fin d’une partie parfaite contre le Maître : suis les coches.
lesson-master-practice = La même partie, un peu plus tôt. Garde la victoire en main à chaque coup. Si tu te trompes, tu peux reprendre ton coup.
lesson-master-summary = Tu apprends la partie en commençant par la fin, jusqu’à savoir gagner depuis la grille vide. « Indice » t’aide quand c’est trop dur à voir.
