### Model-translated from ../en. The terms are in glossary.md.

## The line over the board

name-with-symbol = { $name } ({ $symbol })
to-move = Ruch ma { $who }
thinking = { $who } myśli…
move-is-ready = Twój następny ruch czeka: { $columns }
game-won = Koniec gry, wygrywa gracz { $player }
game-drawn = Plansza jest pełna. Remis.
winner = Wygrywa { $name }!
you-win = Wygrywasz!
a-draw = Remis!
match-winner = { $name } wygrywa mecz!
first-win =
    { $opponent-is ->
        [pip] Pierwsza wygrana z Ćwirkiem!
        [nibbles] Pierwsza wygrana z Chrupką!
        [momo] Pierwsza wygrana z Koko!
        [clover] Pierwsza wygrana z Tuptusiem!
        [rex] Pierwsza wygrana z Reksem!
        [bruno] Pierwsza wygrana z Brunem!
        [mitzi] Pierwsza wygrana z Mitzi!
        [rusty] Pierwsza wygrana z Rudkiem!
        [bao] Pierwsza wygrana z Bao!
        [sage] Pierwsza wygrana z Sofią!
        [bolt] Pierwsza wygrana z Boltem!
        [nova] Pierwsza wygrana z Novą!
       *[other] Pierwsza wygrana z tym rywalem: { $opponent }!
    }
ended-by-line =
    { $length ->
        [3] { $winner } ma trójkę.
        [4] { $winner } ma czwórkę.
        [5] { $winner } ma piątkę!
        [6] { $winner } ma szóstkę!
        [7] { $winner } ma siódemkę!
       *[other] { $winner } ma { $length } w linii!
    }
analysis-is-estimated = Przerywana ramka to tylko szacowane szanse, bez dowodu.
analysis-is-help = Z analizą gra liczy się jako gra z pomocą.
ended-by-quit = { $loser } poddaje grę, wygrywa { $winner }.
ended-by-full-board = Nikt nie ma { whole-line-genitive }.
how-to-move = Kliknij kolumnę, wpisz jej literę albo użyj strzałek i Entera.
how-to-move-briefly = Kliknij kolumnę lub wpisz jej literę.
next-digit = Kolumna { $digit }… Wpisz następną cyfrę albo naciśnij Enter.
computer-is-held = To wcześniejsza pozycja. Ponów ruch albo daj zagrać komputerowi.
computer-failed = Coś poszło nie tak i komputer nie wybrał ruchu.
earlier-position = To ruch { $number } z { $total }. Ponów ruch albo graj od tego miejsca.
looking-for-hint = Szukam porady…
search-failed = Coś poszło nie tak i szukanie zostało przerwane.
kept-in-games = To, co było otwarte, znajdziesz na liście „Gry”.
match-is-kept = Twój mecz znajdziesz na liście „Gry”.
first-ending-counts = Do postępów liczy się pierwszy wynik tej gry.
kept-copy = Poprzednia wersja gry jest na liście „Gry”.
left-behind = Tamta gra się skończyła, więc ta jest nowa. Nie liczy się do postępów.
from-position = Nowa gra od tej pozycji. Grasz jako gracz { $player }.
from-position-exchanged = Nowa gra od tej pozycji. Grasz jako gracz 1, więc krążki zmieniły kolor.

## Refusals

refused-no-column = Nie ma kolumny { $column }
refused-column-full = Kolumna { $column } jest pełna
refused-game-over = Gra się skończyła
refused-computers-turn = W tej pozycji ruch ma komputer
refused-key = { $key } to nie kolumna. Wybierz od A do { $last }.
refused-key-on-one-column = { $key } to nie kolumna. Wybierz A.
refused-key-on-page = { $key } nic tu nie robi.

## Beside the board

undo = Cofnij
redo = Ponów
hint = Porada
analysis = Analiza
review = Przegląd
show-me = Pokaż dlaczego
whole-review = Cały przegląd
play-again = Rewanż
next-game = Kolejna gra
new-match = Nowy mecz
quit-game = Poddaj grę
more = Więcej
mark-threats = Pokaż groźby
explore = Zbadaj
explore-tooltip = Sprawdzaj ruchy obu stron
back-to-the-game = Wróć do gry
back-to-the-review = Wróć do przeglądu
play-computer = Z komputerem
play-computer-tooltip = Graj od tego miejsca z komputerem
let-computer-move = Daj zagrać komputerowi
has-won = { $name }, wygrane: { $wins }
previous-move = Poprzedni ruch
next-move = Następny ruch
listed-move = Ruch { $number }: { $column }
listed-move-with-verdict =
    { $verdict ->
        [best] Ruch { $number }: { $column }, najlepszy
        [mistake] Ruch { $number }: { $column }, błąd
        [blunder] Ruch { $number }: { $column }, duży błąd
       *[good] Ruch { $number }: { $column }, niezły
    }

## For screen readers

column = Kolumna { $column }
column-empty = Pusta
column-full = Pełna. Od dołu: { $stack }
column-part-full =
    { $free ->
        [one] { $free } wolne pole. Od dołu: { $stack }
        [few] { $free } wolne pola. Od dołu: { $stack }
       *[many] { $free } wolnych pól. Od dołu: { $stack }
    }
cell-empty = { $cell }, puste
cell-filled = { $cell }, gracz { $player }, { $symbol }
reading-cell = Czytam { $cell }
played = Gracz { $player } gra { $cell }.
showing-move = Widać ruch { $number }, w którym gracz { $player } gra { $cell }.
showing-start = Widać pustą planszę.
how-to-move-aloud = Wpisz literę kolumny albo użyj strzałek w lewo i w prawo oraz Entera. Strzałki w górę i w dół czytają kolumnę, a F1 podaje listę klawiszy.
labelled = { $label }: { $value }
heading-aloud = { $heading }.
column-outlook = { $column }: { $outlook }
column-estimate = { $column }: { $outlook }, szacunkowo, miejsce { $place }
