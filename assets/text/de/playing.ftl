### Model-translated from ../en. The terms are in glossary.md.

## The line over the board

name-with-symbol = { $name } ({ $symbol })
to-move = { $who } ist dran
thinking = { $who } überlegt …
move-is-ready = Dein nächster Zug steht bereit: { $columns }
game-won = Spiel vorbei, Spieler { $player } gewinnt
game-drawn = Das Brett ist voll. Unentschieden!
winner = { $name } gewinnt!
you-win = Du gewinnst!
a-draw = Unentschieden!
match-winner = { $name } gewinnt das Match!
first-win = Erster Sieg gegen { $opponent }!
ended-by-line =
    { $length ->
        [3] { $winner } hat drei in einer Linie.
        [4] { $winner } hat vier in einer Linie.
        [5] { $winner } hat fünf in einer Linie!
        [6] { $winner } hat sechs in einer Linie!
        [7] { $winner } hat sieben in einer Linie!
       *[other] { $winner } hat { $length } in einer Linie!
    }
analysis-is-estimated = Ein gestrichelter Kasten schätzt die Chancen nur, ohne Beweis.
analysis-is-help = Mit offener Analyse zählt das als Spiel mit Hilfe.
ended-by-quit = { $loser } gibt auf, also gewinnt { $winner }.
ended-by-full-board = Niemand hat einen { whole-line }.
how-to-move = Klicke auf eine Spalte, tippe ihren Buchstaben oder nimm Pfeile und Enter.
how-to-move-briefly = Spalte anklicken oder Buchstaben tippen.
next-digit = Spalte { $digit } … Tippe die nächste Ziffer oder drücke Enter.
computer-is-held = Das ist eine frühere Stellung. Wähle „Vor“ oder lass den Computer ziehen.
computer-failed = Etwas ist schiefgegangen, und der Computer konnte keinen Zug wählen.
earlier-position = Das ist Zug { $number } von { $total }. Wähle „Vor“ oder spiel hier weiter.
looking-for-hint = Tipp wird gesucht …
search-failed = Etwas ist schiefgegangen, und die Suche wurde abgebrochen.
kept-in-games = Was du offen hattest, ist unter „Spiele“ gespeichert.
match-is-kept = Dein Match ist unter „Spiele“ gespeichert.
first-ending-counts = Für „Fortschritt“ zählt das erste Ergebnis dieses Spiels.
kept-copy = Das bisherige Spiel ist unter „Spiele“ gespeichert.
left-behind = Das Spiel war vorbei, also ist dies ein neues. Es zählt nicht für „Fortschritt“.
from-position = Ein neues Spiel ab dieser Stellung. Du bist Spieler { $player }.
from-position-exchanged = Ein neues Spiel ab dieser Stellung. Du bist Spieler 1, deshalb haben die Steine die Farbe gewechselt.

## Refusals

refused-no-column = Es gibt keine Spalte { $column }
refused-column-full = Spalte { $column } ist voll
refused-game-over = Das Spiel ist vorbei
refused-computers-turn = In dieser Stellung ist der Computer dran
refused-key = { $key } ist keine Spalte. Wähle A bis { $last }.
refused-key-on-one-column = { $key } ist keine Spalte. Wähle A.
refused-key-on-page = { $key } bewirkt hier nichts.

## Beside the board

undo = Rückgängig
redo = Vor
hint = Tipp
analysis = Analyse
review = Rückblick
show-me = Zeig mir, warum
whole-review = Ganzer Rückblick
play-again = Neues Spiel
next-game = Nächstes Spiel
new-match = Neues Match
quit-game = Aufgeben
more = Mehr
mark-threats = Drohungen zeigen
explore = Erkunden
explore-tooltip = Züge für beide Seiten ausprobieren
back-to-the-game = Zurück zum Spiel
back-to-the-review = Zurück zum Rückblick
play-computer = Gegen Computer
play-computer-tooltip = Ab hier gegen den Computer weiterspielen
let-computer-move = Computer ziehen lassen
has-won =
    { $wins ->
        [one] { $name } hat einen Sieg
       *[other] { $name } hat { $wins } Siege
    }
previous-move = Voriger Zug
next-move = Nächster Zug
listed-move = Zug { $number }: { $column }
listed-move-with-verdict =
    { $verdict ->
        [best] Zug { $number }: { $column }, bester Zug
        [mistake] Zug { $number }: { $column }, Fehler
        [blunder] Zug { $number }: { $column }, Patzer
       *[good] Zug { $number }: { $column }, solider Zug
    }

## For screen readers

column = Spalte { $column }
column-empty = Leer
column-full = Voll. Von unten: { $stack }
column-part-full = { $free } frei. Von unten: { $stack }
cell-empty = { $cell }, leer
cell-filled = { $cell }, Spieler { $player }, { $symbol }
reading-cell = { $cell } wird vorgelesen
played = Spieler { $player } hat { $cell } gespielt.
showing-move = Gezeigt wird Zug { $number }: Spieler { $player } hat { $cell } gespielt.
showing-start = Gezeigt wird das leere Brett.
how-to-move-aloud = Tippe den Buchstaben einer Spalte oder nimm Links, Rechts und Enter. Hoch und Runter lesen eine Spalte vor, F1 nennt alle Tasten.
labelled = { $label }: { $value }
heading-aloud = { $heading }.
column-outlook = { $column }: { $outlook }
column-estimate = { $column }: { $outlook }, geschätzt, auf Platz { $place }
