### Model-translated from ../en. The terms are in glossary.md.

## The seats

choose-player = Choisir le joueur { $player }
seat-about = { $name }, avec { $symbol }.
seat-starts = Commence
seat-starts-aloud = Joue en premier.
person-at-keyboard = Choisis qui joue
swap-sides = Autre camp
swap-colours = Autre couleur
swap-starter = Qui commence
computer-opponents = Contre l’ordinateur

## People

people = Profils
guest = Invité
whose = Profil
new-person = Nouveau profil
change-person = Modifier un profil
change-named = Modifier { $name }
remove-person = Enlever ce profil
name = Nom
symbol = Symbole
colour = Couleur
red = Rouge
yellow = Jaune
orange = Orange
blue = Bleu
pink = Rose
mint = Menthe
look-is-shared = { $name } a aussi cette couleur ou ce symbole. Si vous jouez ensemble, le joueur 2 en changera.
inherit = Garder les victoires et les défis d’avant
name-refused = Pas enregistré : { $cause }.
name-missing = Tape un nom.
name-taken = Quelqu’un d’autre porte ou a porté le nom { $name }. Choisis-en un autre.
person-symbol-refused = Impossible d’utiliser ce symbole : { $cause }.
person-symbol-has-no-font = Aucune police ici n’a ce symbole : une lettre s’affiche à la place. Ton choix est gardé.
person-saved = Profil enregistré : { $name }.
person-removed = Profil enlevé : { $name }. Ajoute de nouveau ce nom pour tout retrouver.

## The ladder

try-next = À essayer
beaten = Gagné
not-beaten = Encore à battre
play-opponent = Affronter { $opponent }
pip = Piou
pip-style = Un poussin qui construit des tours, et oublie souvent de bloquer.
nibbles = Grignote
nibbles-style = Une souris qui trottine dans les rangées du bas, et rate la moitié de tes menaces.
momo = Coco
momo-style = Un singe qui adore grimper sur tes jetons, et oublie souvent les diagonales.
clover = Trèfle
clover-style = Un lapin qui bloque toujours, mais voit rarement venir une diagonale.
rex = Rex
rex-style = Un chien qui menace dès qu’il peut, et gâche ainsi ses menaces.
bruno = Bruno
bruno-style = Un ours qui bloque dès que tu alignes deux jetons. Attire-le ailleurs !
mitzi = Mitzi
mitzi-style = Un chat qui prévoit quelques coups, mais ne compte jamais jusqu’au bout.
rusty = Rusty
rusty-style = Un renard qui tend des pièges au milieu, et te laisse les côtés.
bao = Bao
bao-style = Un panda qui compte les rangées et attend, mais se contente souvent d’un coup moins bon.
sage = Sage
sage-style = Une chouette qui voit loin, et prépare la fin de partie.
bolt = Bolt
bolt-style = Un robot presque infaillible en fin de partie. Tente ta chance au début.
nova = Nova
nova-style = Un robot parfait en 6 × 7, et très fort sur toutes les autres grilles.

## Progress

progress-hello = Salut !
progress-hello-named = Salut, { $name } !
progress-first-game = Douze adversaires t’attendent, et le premier est tout gentil. Pour chaque adversaire battu, tu gagnes un trophée.
rating-to-come = Affronte un adversaire en 6 × 7, sans indice et sans annuler, et ton classement s’affichera ici.
rating-is = Classement { $points }
rating-rose = Classement { $points }, en hausse de { $change }
rating-provisional =
    { $games ->
        [one] Une première estimation, après { $games } partie. Joue encore pour la préciser.
       *[other] Une première estimation, après { $games } parties. Joue encore pour la préciser.
    }
rating-settled =
    { $games ->
        [one] D’après { $games } partie contre les adversaires en 6 × 7.
       *[other] D’après { $games } parties contre les adversaires en 6 × 7.
    }
rating-rule = Le premier résultat compte, même si tu l’annules. S’il y a eu une aide avant, la partie est hors classement.
rating-graph = Courbe du classement, entre { $low } et { $high }
opponents-beaten =
    { $beaten ->
        [one] { $beaten } adversaire battu sur { $total }
       *[other] { $beaten } adversaires battus sur { $total }
    }
weakness-count =
    { $times ->
        [1] Tu as fait cette erreur une fois dans tes dernières parties.
       *[other] C’est ton erreur la plus fréquente : { $times } fois dans tes dernières parties.
    }
weakness-missed-win = À travailler : voir tes coups gagnants
advice-missed-win = Avant chaque coup, regarde si tu peux aligner quatre jetons.
weakness-missed-block = À travailler : bloquer un trio
advice-missed-block = Avant chaque coup, regarde où ton adversaire a trois jetons alignés.
weakness-under-threat = À travailler : la case du dessus
advice-under-threat = Chaque jeton ouvre la case du dessus, alors regarde-la d’abord.
weakness-allowed-trap = À travailler : voir venir les pièges
advice-allowed-trap = Demande-toi où ton adversaire pourrait créer deux menaces à la fois.
weakness-missed-trap = À travailler : tendre des pièges
advice-missed-trap = Cherche un coup qui crée deux menaces à la fois.
practise-it = S’entraîner
puzzles-and-lessons = Défis et leçons
puzzle-rating = Classement des défis
no-rating-yet = Aucun
puzzles-solved-caption = Défis réussis
days-in-a-row =
    { $best ->
        [0] Jours de suite
       *[other] Jours de suite (record : { $best })
    }
lessons-done-caption = Leçons finies
head-to-head = Face-à-face
guests-by-side = Joueur 1 contre Joueur 2
tally =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $draws ->
        [one] { $draws } égalité
       *[other] { $draws } égalités
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
tally-details =
    { $helped_wins ->
        [0] Victoires de suite : { $streak }, record : { $best_streak }.
       *[other] Victoires de suite : { $streak }, record : { $best_streak }. Victoires avec aide : { $helped_wins }.
    }
statistics-help = Une aide, c’est un coup annulé, un indice, l’analyse ou une alerte.
reset-statistics = Effacer les résultats
statistics-are-reset = Les résultats sont effacés.
