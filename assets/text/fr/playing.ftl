### Model-translated from ../en. The terms are in glossary.md.

## The line over the board

name-with-symbol = { $name } ({ $symbol })
to-move = À { $who } de jouer
thinking = { $who } réfléchit…
move-is-ready = Ton prochain coup est prêt : { $columns }
game-won = Partie finie, le joueur { $player } gagne
game-drawn = La grille est pleine. Égalité !
winner = { $name } gagne !
you-win = Tu gagnes !
a-draw = Égalité !
match-winner = { $name } gagne le match !
first-win = Première victoire contre { $opponent } !
ended-by-line =
    { $length ->
        [3] { $winner } a aligné trois jetons.
        [4] { $winner } a aligné quatre jetons.
        [5] { $winner } a aligné cinq jetons !
        [6] { $winner } a aligné six jetons !
        [7] { $winner } a aligné sept jetons !
       *[other] { $winner } a aligné { $length } jetons !
    }
analysis-is-estimated = En pointillés, les chances sont estimées, pas prouvées.
analysis-is-help = Avec l’analyse, la partie compte comme jouée avec aide.
ended-by-quit = { $loser } a abandonné, donc { $winner } gagne.
ended-by-full-board = Personne n’a aligné { whole-line }.
how-to-move = Clique sur une colonne, tape sa lettre, ou utilise les flèches et Entrée.
how-to-move-briefly = Clique sur une colonne ou tape sa lettre.
next-digit = Colonne { $digit }… Tape le chiffre suivant, ou appuie sur Entrée.
computer-is-held = C’est une position précédente. Choisis « Refaire », ou laisse jouer l’ordinateur.
computer-failed = Il y a eu un problème : l’ordinateur n’a pas pu choisir de coup.
earlier-position = Coup { $number } sur { $total }. Choisis « Refaire », ou joue à partir d’ici.
looking-for-hint = Recherche d’un indice…
search-failed = Il y a eu un problème : la recherche s’est arrêtée.
kept-in-games = Ce qui était ouvert est gardé dans « Parties ».
match-is-kept = Ton match est gardé dans « Parties ».
first-ending-counts = Dans « Progrès », seul le premier résultat de cette partie compte.
kept-copy = La partie d’avant est gardée dans « Parties ».
left-behind = L’autre partie est finie, en voici une nouvelle. Elle ne compte pas dans « Progrès ».
from-position = Nouvelle partie depuis cette position. Tu es le joueur { $player }.
from-position-exchanged = Nouvelle partie depuis cette position. Tu es le joueur 1, donc les jetons ont changé de couleur.

## Refusals

refused-no-column = Il n’y a pas de colonne { $column }
refused-column-full = La colonne { $column } est pleine
refused-game-over = La partie est finie
refused-computers-turn = Dans cette position, c’est à l’ordinateur de jouer
refused-key = { $key } n’est pas une colonne. Choisis de A à { $last }.
refused-key-on-one-column = { $key } n’est pas une colonne. Choisis A.
refused-key-on-page = { $key } ne fait rien ici.

## Beside the board

undo = Annuler
redo = Refaire
hint = Indice
analysis = Analyse
review = Bilan
show-me = Explique-moi
whole-review = Bilan complet
play-again = Rejouer
next-game = Partie suivante
new-match = Autre match
quit-game = Abandonner
more = Plus
mark-threats = Voir les menaces
explore = Explorer
explore-tooltip = Essayer des coups pour les deux camps
back-to-the-game = Retour à la partie
back-to-the-review = Retour au bilan
play-computer = Affronter l’ordi
play-computer-tooltip = Continuer d’ici contre l’ordinateur
let-computer-move = Laisser jouer l’ordinateur
has-won =
    { $wins ->
        [one] { $name } a { $wins } victoire
       *[other] { $name } a { $wins } victoires
    }
previous-move = Coup précédent
next-move = Coup suivant
listed-move = Coup { $number } : { $column }
listed-move-with-verdict =
    { $verdict ->
        [best] Coup { $number } : { $column }, le meilleur
        [mistake] Coup { $number } : { $column }, erreur
        [blunder] Coup { $number } : { $column }, gaffe
       *[good] Coup { $number } : { $column }, correct
    }

## For screen readers

column = Colonne { $column }
column-empty = Vide
column-full = Pleine. Depuis le bas : { $stack }
column-part-full =
    { $free ->
        [one] { $free } case libre. Depuis le bas : { $stack }
       *[other] { $free } cases libres. Depuis le bas : { $stack }
    }
cell-empty = { $cell }, vide
cell-filled = { $cell }, joueur { $player }, { $symbol }
reading-cell = Lecture : { $cell }
played = Le joueur { $player } a joué { $cell }.
showing-move = Voici le coup { $number }, où le joueur { $player } a joué { $cell }.
showing-start = Voici la grille vide.
how-to-move-aloud = Tape la lettre d’une colonne, ou utilise Gauche, Droite et Entrée. Haut et Bas lisent une colonne, et F1 donne la liste des touches.
labelled = { $label } : { $value }
heading-aloud = { $heading }.
column-outlook = { $column } : { $outlook }
column-estimate = { $column } : { $outlook }, estimation, au rang { $place }
