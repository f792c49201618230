### Model-translated from ../en. The terms are in glossary.md.

## What was read

game-or-board = Ruchy lub plansza
text-too-long-to-show = Tekst jest za długi, żeby go tu pokazać.
read-game = Gra: { count-moves } na planszy { $size }
with-discs =
    { $discs ->
        [1] z { $discs } krążkiem
       *[other] z { $discs } krążkami
    }
read-board = Plansza { $size } { with-discs }
read-study = Szkic na planszy { $size }
opened-board = Otwarto planszę { $size }.
read-from-zero = Kolumny są liczone od 0.
read-reconstructed = Ruchy prowadzące do tej pozycji są odtworzone.
read-player-1 = Gracz 1 to w tekście { $symbol }.
read-turned = Tablica jest obrócona tak, żeby krążki leżały na dole.
notes-left-out = Część notatek lub wariantów pominięto.
which-reading = Można to odczytać na kilka sposobów. Który wybrać?
rows-left-out = Nieczytelne i pominięte: { $count }
bad-row = Wiersz { $line }: { $cause }
i-played = Ja: { $side }
not-my-game = Nie moja
opponents-name = Imię rywala
opponent-refused = Rywal nie może mieć takiego imienia: { $cause }.
add-them = Dodaj do gier
adding-games = Dodaję gry…
games-added =
    { $count ->
        [one] Dodano { $count } grę.
        [few] Dodano { $count } gry.
       *[many] Dodano { $count } gier.
    }
doubles-left-out =
    { $count ->
        [one] { $count } gra już tu była.
        [few] { $count } gry już tu były.
       *[many] { $count } gier już tu było.
    }
adding-stopped = Nie udało się dodać wszystkich gier: { $cause }. Dodane dotąd: { $added }.
too-many-to-export = To za dużo na jeden plik. Zaznacz mniej gier.
copy-study = Kopiuj z wariantami i notatkami
turn-by-counts = Z liczby krążków wynika, że ruch ma { $side }.
turn-only-way = Ta pozycja jest możliwa tylko wtedy, gdy ruch ma { $side }.
turn-by-text = Według tekstu ruch ma { $side }.
turn-by-convention = Przyjęto umownie, że ruch ma { $side }.
turn-by-choice = Zgodnie z twoim wyborem ruch ma { $side }.
columns-from-zero = Kolumny od 0
other-side-moves = Ruch ma druga strona
analyse-it = Analizuj

## The analysis board

analysis-board = Plansza analizy
study = Szkic pozycji
study-from = Szkic { $moves }
study-of = Szkic: { $players }
filter-studies = Szkice
listed-study =
    { $lines ->
        [one] Szkic, { $lines } wariant
        [few] Szkic, { $lines } warianty
       *[many] Szkic, { $lines } wariantów
    }
study-help = Graj za obie strony. Każdy sprawdzony wariant zostaje.
study-help-in-game = Graj za obie strony. Twoja gra się nie zmieni.
set-up = Ustaw
study-saves-itself = Zapisuje się sam
keep-study = Zapisz szkic
study-is-kept = Zapisano na liście „Gry”. Kolejne zmiany zapiszą się same.
promote = Na główny
promote-tooltip = Zrób z tego wariantu główny
delete-line = Usuń
delete-line-named = Usuń ten ruch
delete-line-tooltip = Usuń ten ruch i wszystko po nim
ask-delete-line = Usunąć ten wariant?
ask-delete-line-detail = Zniknie ten ruch, a z nim dalsze ruchy i notatki.
comment = Notatka
comment-on-position = Notatka do tej pozycji
comment-limit = Najwyżej { most-characters }.
comment-refused = Nie zapisano: { $cause }.
move-refused = Nie zapisano ruchu: { $cause }.
study-too-many-moves =
    { $most ->
        [one] szkic może mieć najwyżej { $most } ruch
        [few] szkic może mieć najwyżej { $most } ruchy
       *[many] szkic może mieć najwyżej { $most } ruchów
    }
study-comment-too-long = notatka może mieć najwyżej { most-characters }
study-too-many-comments = notatki w szkicu mogą mieć razem najwyżej { most-characters }
to-the-start = Pierwsza pozycja
set-up-position = Od pozycji { with-discs }
tried-move = Ruch { $number }: { $column }, na próbę
best-line-wins =
    { $moves ->
        [1] Najlepszy wariant: { $name } wygrywa od razu
       *[other] Najlepszy wariant: { $name } wygrywa w { count-moves-locative }
    }
best-line-wins-later = Najlepszy wariant: { $name } wygrywa
best-line-draws = Najlepszy wariant: remis
best-line-estimated = Prawdopodobny wariant: { $name } ma około { $percent }%
best-line-searching = Szukam najlepszego wariantu…
best-line-over = Gra się skończyła.
best-line-failed = Nie znaleziono wariantu.
best-line-move = Najlepszy wariant do ruchu { $number }: { $column }
play-best-move = Zagraj najlepszy ruch
past-games = Pod kolumnami: ile wygranych, remisów i porażek ma { $name } po tym ruchu.
past-games-of-guest = Pod kolumnami: twoje wygrane, remisy i porażki po tym ruchu.
past-games-in-column = Po { $column }: wygrane { $wins }, remisy { $draws }, porażki { $losses }
reconstructed-moves =
    { $moves ->
        [1] Ruch 1 odtworzono z planszy.
       *[other] Ruchy od 1 do { $moves } odtworzono z planszy.
    }
reconstructed-move = Ruch { $number }: { $column }, odtworzony
not-reviewed = Odtworzony
not-reviewed-detail = Nikt nie zagrał tego ruchu, więc przegląd go pomija.

## Setting up

set-up-a-position = Ustaw pozycję
set-up-help = Kliknij, aby dodać krążek. Możesz go przeciągnąć na inne pole albo wyrzucić poza planszę.
set-up-impossible = To jeszcze nie pozycja
set-up-refused = Żadna gra tu nie prowadzi: { $cause }.
brush = Kliknięcie stawia
brush-in-turn = Na zmianę
brush-eraser = Gumka
brush-disc = Krążki gracza { $player }
brush-help = Kolor przemalowuje też kliknięty krążek.
clear-board = Wyczyść
done = Gotowe

## Showing it

copy-emoji = Kopiuj jako emoji
copy-picture = Kopiuj obrazek
save-picture = Zapisz obrazek
save-animation = Zapisz animację
emoji-copied = Skopiowano planszę jako emoji.
picture-copied = Skopiowano obrazek.
drawing-picture = Rysuję…
drawing-failed = Nie udało się narysować obrazka.
drawing-cancelled = Nie zapisano animacji.
picture-to-move = ma ruch
picture-wins = wygrywa
picture-out-of-time = przegrywa na czas
picture-quit = poddaje grę
picture-kind = Obrazek { $format }
farewell-position = Ustawione krążki nie są jeszcze zapisane.
farewell-study = Gra jest zapisana, ale sprawdzone tu warianty nie.
picture-path = ~/plansza.{ $ending }
