### Model-translated from ../en. The terms are in glossary.md.

## The seats

choose-player = Choisir le joueur { $player }
choose-an-opponent = Contre qui joues-tu ?
seat-about = { $name }, avec { $symbol }.
seat-starts = Commence
seat-starts-aloud = Joue en premier.
person-at-keyboard = Choisis qui joue
add-a-name = Ajouter un nom
add-a-name-for = Ajouter un nom pour le joueur { $player }
swap-sides = Autre camp
swap-colours = Autre couleur
swap-starter = Qui commence
computer-opponents = Contre l’ordinateur

## People

people = Profils
no-name = Sans nom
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
pip-says =
    { $occasion ->
        [blocking] Piou ! C’est moi qui ai fait ça ?
        [blocked] Hé, c’était ma tour !
        [winning] Piou piou ! J’en ai quatre !
        [losing] Waouh ! Tu me cloues le bec !
       *[greeting] Piou ! On fait une tour ?
    }
nibbles = Grignote
nibbles-style = Une souris qui trottine dans les rangées du bas, et rate la moitié de tes menaces.
nibbles-says =
    { $occasion ->
        [blocking] Hiii ! Juste à temps !
        [blocked] Bon, pas de quoi en faire un fromage.
        [winning] Couic ! À moi le fromage !
        [losing] Tu es plus rapide qu’un chat !
       *[greeting] Couic ! On fait la course ?
    }
momo = Coco
momo-style = Un singe qui adore grimper sur tes jetons, et oublie souvent les diagonales.
momo-says =
    { $occasion ->
        [blocking] Un coup de liane, et me voilà !
        [blocked] Hé ! C’était ma branche !
        [winning] Youpi ! J’ai la banane !
        [losing] Patatras ! On recommence ?
       *[greeting] Ouh ouh ! On grimpe ?
    }
clover = Trèfle
clover-style = Un lapin qui bloque toujours, mais voit rarement venir une diagonale.
clover-says =
    { $occasion ->
        [blocking] Hop ! Pas si vite.
        [blocked] Nom d’une carotte !
        [winning] Un trèfle à quatre feuilles !
        [losing] Mes carottes sont cuites !
       *[greeting] Hop, hop ! Viens jouer !
    }
rex = Rex
rex-style = Un chien qui menace dès qu’il peut, et gâche ainsi ses menaces.
rex-says =
    { $occasion ->
        [blocking] Ouaf ! Attrapé !
        [blocked] Grr. Tu as pris ma balle.
        [winning] C’est qui le bon chien ? C’est moi !
        [losing] Nom d’un chien ! Tu relances ?
       *[greeting] Ouaf ! On joue, on joue, on joue !
    }
bruno = Bruno
bruno-style = Un ours qui bloque dès que tu alignes deux jetons. Attire-le ailleurs !
bruno-says =
    { $occasion ->
        [blocking] Non, non. Pas dans ma tanière.
        [blocked] Groumpf. Bien vu.
        [winning] Doux comme du miel.
        [losing] Bien joué. C’est l’heure de la sieste.
       *[greeting] Viens donc, petite boule de poils.
    }
mitzi = Mitzi
mitzi-style = Un chat qui prévoit quelques coups, mais ne compte jamais jusqu’au bout.
mitzi-says =
    { $occasion ->
        [blocking] Tu croyais que je dormais ?
        [blocked] C’est ce que je voulais.
        [winning] Chat-pristi, j’ai du talent !
        [losing] Hum. Tu peux me caresser.
       *[greeting] Bon. Je veux bien jouer.
    }
rusty = Rusty
rusty-style = Un renard qui tend des pièges au milieu, et te laisse les côtés.
rusty-says =
    { $occasion ->
        [blocking] On ne trompe pas un renard.
        [blocked] Quel œil de lynx !
        [winning] Clac ! Le piège se referme !
        [losing] Quelle ruse ! Chapeau bas.
       *[greeting] Fais-moi confiance. On va rire.
    }
bao = Bao
bao-style = Un panda qui compte les rangées et attend, mais se contente souvent d’un coup moins bon.
bao-says =
    { $occasion ->
        [blocking] Tout doux, tout doux.
        [blocked] Tant pis. J’ai le temps.
        [winning] Petit à petit, le bambou grandit.
        [losing] Ça valait la peine d’attendre.
       *[greeting] Rien ne presse. On a la journée.
    }
sage = Sage
sage-style = Une chouette qui voit loin, et prépare la fin de partie.
sage-says =
    { $occasion ->
        [blocking] J’ai lu ce livre, moi aussi.
        [blocked] Voilà un coup fort sage.
        [winning] Chaque partie est une leçon.
        [losing] Chouette ! L’élève me dépasse !
       *[greeting] Hou hou. Montre ce que tu sais.
    }
bolt = Bolt
bolt-style = Un robot presque infaillible en fin de partie. Tente ta chance au début.
bolt-says =
    { $occasion ->
        [blocking] Menace détectée. Menace effacée.
        [blocked] Bip. Nouveau plan en cours.
        [winning] Mission accomplie. Bip boup.
        [losing] Erreur ! Erreur ! Bien joué.
       *[greeting] Bip. Lancement de la partie.
    }
nova = Nova
nova-style = Un robot parfait en 6 × 7, et très fort sur toutes les autres grilles.
nova-says =
    { $occasion ->
        [blocking] Cela aussi était prévu.
        [blocked] Exact.
        [winning] Bel essai. Reviens vite.
        [losing] Impeccable. Je m’incline.
       *[greeting] J’ai compté les étoiles. On joue ?
    }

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
