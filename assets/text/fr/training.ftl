### Model-translated from ../en. The terms are in glossary.md.

## The Train page

five-minutes = Cinq minutes
to-repeat = Révisions du jour
a-few-puzzles = Défis
rated-puzzles = Défis classés
rated-puzzles-about = À ton niveau
puzzle-run = Série
puzzle-run-about = Jusqu’au premier raté
best-run = Record : { $best }
run-length = { $length } de suite
run-is-over = La série est finie
new-run = Nouvelle série
puzzle-rating-is = Classement : { $points }
mixed-puzzle = Défi
about-make-four = Trouve la case qui complète ta ligne.

## The opening course

openings = Ouvertures
moves-learnt = Coups appris : { $done } sur { $total }
openings-introduction = Nova ne se trompe jamais, mais si tu commences, tu peux la battre. Découvre une variante, mène son plan au bout, puis rejoue-la de mémoire.
learn-a-line = Nouvelle variante
drill = Réviser
as-first-player = Quand tu commences
as-second-player = Quand l’autre commence
knowledge-new = Nouveau
knowledge-due = À réviser
knowledge-learning = En cours
knowledge-known = Acquis
exam = L’examen
exam-about = Commence, et bats Nova sans aide contre chacune de ses trois réponses.
exam-advice = Apprends d’abord une trentaine de coups.
exam-is-passed = Examen réussi !
exam-passed = Réussi ! Tu as battu toutes les grandes défenses de Nova.
defence-open = Défense { $column } : à battre
defence-beaten = Défense { $column } : battue
defences-beaten = Défenses battues : { $beaten } sur { $total }

task-follow-the-line = Des coups à retenir
task-to-the-plan = Une suite possible
task-from-memory = Joue de mémoire
about-from-memory = Quel coup le cours joue-t-il ici ? La variante peut être en miroir.
about-plan-dots = Prends chaque point coloré dès que sa case s’ouvre, ou sinon une case sûre. Bloque quand il le faut, et ne joue jamais sous une menace.
about-plan-follow-up = Réponds à chaque coup, et prends les cases marquées de tes points.
about-plan-forcing = Enchaîne les menaces jusqu’à en avoir deux à la fois.
about-plans = Pour trouver un tel plan en partie, imagine que vous remplissez les colonnes à tour de rôle. Qui manquera d’abord de coups sûrs, et qui aura alors la case gagnante ?
the-plan = Voici le plan
remembered = Bien retenu !
also-good = Ça marche aussi
go-on = Continuer
course-plays = Le cours joue { $cell }.
course-sets-problems = On se trompe souvent face à ce coup.
detour-fails =
    { $result ->
        [draw] Pas { $played } : ton adversaire répondrait { $reply } et préserverait l’égalité.
       *[loss] Pas { $played } : ton adversaire répondrait { $reply } et finirait par gagner.
    }
detour-works =
    { $result ->
        [win] { $played } gagne aussi.
        [draw] { $played } préserve aussi l’égalité.
       *[loss] { $played } se joue aussi.
    }
opening-named = Ouverture : { $name }
left-the-course = Cours quitté au coup { $number }, où il joue { $cell }.
left-the-course-safely = Cours quitté au coup { $number }, sans rien y perdre.
course-ended = Cours suivi jusqu’au bout, au coup { $number }.
drill-this-opening = Réviser cette ouverture

opening-tower = La tour
opening-tower-idea = Si on répond sur ton jeton, continue d’empiler. Tu obtiens les rangées impaires du milieu, et c’est sur les rangées impaires que gagnent les menaces du premier joueur.
odd-rows-are = Les rangées impaires sont la première, la troisième et la cinquième en partant du bas.
opening-far-corner = Le coin opposé
opening-far-corner-idea = Si on répond juste à côté de toi, va dans le coin de l’autre côté. Ça commence une ligne en bas, que ton adversaire devra surveiller.
opening-third-row = La 3e rangée
opening-third-row-idea = Quand ton jeton du milieu est recouvert, grimpe par-dessus. Aucune case n’est sur plus de lignes, et sa rangée est impaire.
opening-step = La marche
opening-step-idea = Quand ta rangée du bas est bloquée, monte sur le jeton qui bloque. Avec ton jeton du milieu, ça commence une diagonale.
opening-lid = Le couvercle
opening-lid-idea = Quand deux jetons sont empilés à côté du milieu, pose un couvercle dessus. Ça arrête la pile et te donne une rangée impaire.
opening-piggyback = À dada
opening-piggyback-idea = Si la réponse laisse un trou à côté de toi, grimpe sur ce jeton. Ça commence une diagonale vers le milieu.
opening-other-wing = L’autre aile
opening-other-wing-idea = Quand le trou est bouché, ce côté de la rangée du bas est fermé. Repars sur l’autre aile, en laissant un trou à ton tour.
opening-spine = Le pilier
opening-spine-idea = Quand ton jeton du milieu est recouvert, grimpe par-dessus. La plupart des lignes passent par le milieu, alors continue de te battre pour lui.
opening-long-diagonal = La grande diagonale
opening-long-diagonal-idea = Quand on ferme le côté ouvert, prends le coin derrière ton deuxième jeton. À eux deux, ils font la moitié d’une diagonale qui finit au milieu.
opening-edge = Le bord
opening-edge-idea = Répondre au bord est trop faible pour Nova, mais les humains le font. Déploie-toi de l’autre côté.
opening-sidestep = Le pas de côté
opening-sidestep-idea = Si l’autre commence au milieu et joue parfaitement, tu perds : complique-lui la tâche. Joue juste à côté : seules deux réponses gardent sa victoire, et elles ont l’air bizarres.
opening-hold = Tenir l’égalité
opening-hold-idea = Un premier jeton à côté du milieu ne donne que l’égalité. Prends le milieu, tiens bon, et profite de la première erreur.
opening-punish = Punir l’aile
opening-punish-idea = Un premier jeton plus loin du milieu perd. S’il est au bord, prends le milieu. Sinon, joue juste à côté, vers l’intérieur.

## Progress

by-turn = Selon qui commence
against = Contre { $name }
weakness-opening = À travailler : les premiers coups
advice-opening = Les premiers coups peuvent décider d’une partie. Le cours d’ouvertures te montre comment commencer.
weakness-slow-threat = À travailler : les menaces qui attendent
advice-slow-threat = Demande-toi quelles cases du haut chaque camp vise, et à qui reviennent leurs rangées.
