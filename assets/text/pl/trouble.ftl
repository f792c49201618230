### Model-translated from ../en. The terms are in glossary.md.

## Symbols and names

symbol-blank = symbol nie może być pusty
symbol-too-long = symbol musi być jednym znakiem
symbol-reserved = symbolem nie może być +, - ani |, bo te znaki rysują planszę tekstową
symbol-same = symbole muszą się różnić
name-too-long = imię może mieć najwyżej { most-characters }
name-invisible = imię musi mieć choć jeden widoczny znak
name-too-many-marks = imię nie może mieć tylu akcentów ani niewidocznych znaków

## Games as text

notation-not-a-game = to nie jest gra; wpisz po kolei kolumny, np. 4453 lub DDEC, albo narysuj planszę
notation-from-zero = kolumny liczy się od 1, a tu chyba od 0; jeśli tak, dodaj wiersz „Columns from 0”
notation-not-understood = fragment „{ $text }” jest niejasny i może oznaczać ruchy lub pola; usuń go albo zapisz jak pozostałe ruchy
notation-result-differs = wynik { $result } nie pasuje do ruchów
notation-too-many-games = gier jest więcej niż { $most }; podaj mniej naraz
notation-numbers-or-moves = 1 i 2 na początku wierszy mogą być ruchami albo ich numerami; napisz 1. i 2. lub użyj jednego wiersza
notation-pairs-or-moves = każda para może być dwoma ruchami albo jednym ruchem z rzędem lub graczem; podaj same kolumny
notation-numbering = na numerowanej liście punktu { $entry } nie ma albo jest dwa razy
notation-uneven-entry = punkt { $entry } numerowanej listy ma za dużo lub za mało ruchów
notation-picture-differs = obrazek planszy nie pasuje do ruchów; podaj wszystkie ruchy albo sam obrazek
notation-line-too-long = wiersz { $line } ma ponad 10 000 słów
notation-line-length = wygrywająca linia ma od 3 do 6 krążków, a nie { $length }
notation-unstated-pops = w grze są wyjęcia, więc potrzebna jest opcja --popout lub wiersz „Rules: PopOut”
notation-unstated-swap = w grze jest przejęcie, więc potrzebna jest opcja --swap lub wiersz „Rules: swap”
notation-unstated-swap-after-three = w grze jest przejęcie, więc potrzebna jest opcja --swap-after-three lub wiersz „Rules: swap after three”
notation-size = plansza ma od 1 do { $most } rzędów i kolumn, a nie { $rows } × { $columns }
count-cells =
    { $cells ->
        [one] { $cells } pole
        [few] { $cells } pola
       *[many] { $cells } pól
    }
board-spaces-lost = spacje w obrazku zlały się ze sobą; podaj też jego wiersz „Moves: …”
board-misfit = rząd „{ $text }” nie pasuje do pozostałych: brakuje pola lub rzędu albo jest o jeden za dużo
board-too-many-symbols = na planszy jest coś więcej niż dwa rodzaje krążków i puste pola: { $symbols }
board-cells = plansza { $size } ma { count-cells }, a tablica ma ich { $found }; dla innego rozmiaru dodaj wiersz, np. „Size: 8 by 9”
board-floating = krążek w kolumnie { $column }, w rzędzie { $row } od góry, wisi w powietrzu
more-discs =
    { $more ->
        [one] { $more } krążek
        [few] { $more } krążki
       *[many] { $more } krążków
    }
board-counts = { $ahead } ma { more-discs }, a { $behind } ma { $fewer }, choć gra się na zmianę
board-two-winners = obie strony mają wygrywającą linię
board-play-after-four = { $winner } ma wygrywającą linię, a gra toczyła się dalej
board-no-order = żadna kolejność ruchów nie prowadzi do tej planszy
board-order-not-found = nie udało się na czas znaleźć kolejności ruchów dla tej planszy i może jej wcale nie być
other-side = druga strona
move-no-column = w ruchu { $number } jest kolumna { $column }, a takiej nie ma
move-no-pops = w ruchu { $number } „v” oznacza wyjęcie, a to jest tylko w PopOut
move-not-own-disc = w ruchu { $number } gracz nie ma w kolumnie { $column } swojego krążka do wyjęcia
move-no-swap = ruch { $number } to przejęcie, a może nim być tylko pierwszy ruch drugiego gracza
move-pop-before-swap = ruch { $number } to wyjęcie, a nie może nim być żaden z trzech pierwszych ruchów
move-no-draw = ruch { $number } to remis, a można go wziąć tylko przy pełnej planszy
move-column-full = w ruchu { $number } kolumna { $column } jest pełna
move-after-end = jest ruch { $number }, a gra skończyła się na ruchu { $last }
move-wrong-row = w ruchu { $number } krążek w kolumnie { $column } nie spada do rzędu { $row }
move-out-of-turn = ruch { $number } nie należy do gracza { $player }
move-not-a-move = zamiast ruchu { $number } jest { $word }, a to nie ruch
move-run-together = w ruchu { $number } zapis { $digits } można na tej planszy odczytać na dwa sposoby; oddziel kolumny spacjami albo użyj liter
move-needs-letters = w ruchu { $number } zapis { $digits } można na tej planszy odczytać na dwa sposoby; użyj liter
move-mixed-styles = w ruchu { $number } liczby mieszają się z literami; używaj tylko jednych albo drugich

## Files

system-not-found = nie ma takiego pliku ani folderu
system-permission-denied = brak uprawnień
system-disk-full = brak miejsca na dysku
system-read-only = system plików jest tylko do odczytu
file-is-folder = to jest folder
file-too-large = plik ma ponad { $mebibytes } MiB
file-newer = plik pochodzi z nowszej wersji Czwórek
not-utf-8 = niektóre litery nie są w UTF-8; zapisz plik jako UTF-8
file-unknown-word = w wierszu { $line } jest słowo „{ $word }”, którego ta wersja Czwórek nie zna
file-syntax = wiersz { $line } jest źle zapisany
file-lacks-field = brakuje wpisu „{ $field }”
file-no-settings = żadnego ustawienia nie da się odczytać
file-no-player = nie ma gracza { $number }
file-too-many-undone = cofniętych ruchów jest więcej niż zagranych
file-unknown-level = poziom komputera jest nieznany
file-bad-clocks = zegary nie mają po jednym czasie na każdy ruch
file-bad-match = mecz nie jest do 2, 3 ani 5 wygranych
file-bad-date = data nie ma postaci 2026-12-25T09:30:00Z
setting-unknown = nie ma takiego ustawienia
setting-unclear = brakuje wartości albo cudzysłowu
setting-repeated = powtarza się w wierszu { $line }
setting-out-of-range = wartość musi wynosić od { $least } do { $most }
setting-not-a-clock = wartością musi być "none" albo liczba sekund na start i po każdym ruchu, np. "180+2"
setting-not-a-switch = wartością musi być true lub false
setting-not-one-of = dozwolone wartości to { $values }

## Warnings over the screen

problem-set-aside = Nie udało się odczytać pliku { $file }: { $cause }. Odłożono go jako { $kept_as }.
problem-left-untouched = Nie udało się odczytać pliku { $file }: { $cause }. Plik zostaje bez zmian.
problem-newer = Plik { $file } pochodzi z nowszej wersji Czwórek. Zostaje nietknięty, więc zmiany się w nim nie zapiszą.
problem-setting = W settings.ron, w wierszu { $line }, pominięto ustawienie { $field }: { $cause }.
problem-name-cut = W settings.ron, w wierszu { $line }, skrócono { $field }: { $cause }.
problem-stray-line = W settings.ron pominięto tekst w wierszu { $line }. Każde ustawienie zapisuj tak: rows: 8
problem-relay = Z settings.ron nie wynika jasno, czy wolno użyć przekaźnika, więc „Połączenie” ustawiono na „Tylko ta sieć”. Możesz to zmienić w Ustawieniach.
problem-both-sides = W settings.ron { $name } jest po obu stronach, więc gracz 2 nie ma imienia.
unsaved-refused = Nie można zapisać w folderze { $folder }: { $cause }. Możesz grać dalej, a wszystko się zapisze, gdy kłopot zniknie.
unsaved-stalled = Nie można zapisać: dysk nie odpowiada. Możesz grać dalej, a wszystko się zapisze, gdy odpowie.
unsaved-no-home = Nie można zapisać: brak folderu domowego. Możesz grać dalej, ale nic się nie zapisze.
crashed-last-time = Ostatnio Czwórki nagle przestały działać. Szczegóły są w pliku { $log }.

## When there is no window

crashed =
    Czwórki nagle przestały działać: { $detail }.
    Twoja gra jest zapisana. Uruchom program ponownie, aby grać dalej.
window-does-not-answer =
    Czwórki są już uruchomione, ale ich okno nie odpowiada.
    Zamknij to okno lub zakończ program i spróbuj ponownie. Uruchomiony program używa folderu { $folder }.
no-display =
    Czwórki nie mogą otworzyć okna: brak ekranu, na którym można je pokazać.
    Uruchom je w sesji graficznej. Polecenia z --help nie potrzebują ekranu.
no-library =
    Czwórki nie mogą otworzyć okna: brakuje biblioteki systemowej.
    Zainstaluj ją i spróbuj jeszcze raz.
no-graphics =
    Czwórki nie mogą otworzyć okna: nie znaleziono działającej grafiki.
    Zainstaluj lub zaktualizuj sterownik karty graficznej.
debian-packages = W Debianie i Ubuntu: sudo apt install { $packages }
system-said =
    { $advice }
    Komunikat systemu: { $detail }
