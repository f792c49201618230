### Model-translated from ../en. The terms are in glossary.md.

## Terms

app-name = Czwórki
sentences = { $first } { $second }
figure = { $number }
player = Gracz { $number }
computer = Komputer
name-with-level = { $name } ({ $level })
versus = { $one } – { $two }
size = { $rows } × { $columns }
date =
    { $month ->
        [1] { $day } sty { $year }, { $time }
        [2] { $day } lut { $year }, { $time }
        [3] { $day } mar { $year }, { $time }
        [4] { $day } kwi { $year }, { $time }
        [5] { $day } maja { $year }, { $time }
        [6] { $day } cze { $year }, { $time }
        [7] { $day } lip { $year }, { $time }
        [8] { $day } sie { $year }, { $time }
        [9] { $day } wrz { $year }, { $time }
        [10] { $day } paź { $year }, { $time }
        [11] { $day } lis { $year }, { $time }
       *[12] { $day } gru { $year }, { $time }
    }
level-beginner = Nowicjusz
level-easy = Łatwy
level-medium = Średni
level-hard = Trudny
level-master = Mistrz

## Buttons that several screens have

back = Wróć
cancel = Anuluj
close = Zamknij
dismiss = Ukryj
yes = Tak
no = Nie
open = Otwórz

## The Game Menu

game-menu = Menu gry
welcome = Cześć! Ułóż { whole-line } szybciej niż rywal.
start-game = Zacznij grę
settings = Ustawienia
instructions = Instrukcja
credits = Autorzy
exit = Wyjdź
continue = Graj dalej
continue-detail = { $title }, { count-moves }
continue-match = { $title }, w meczu { $one }:{ $two }
two-players = Dwie osoby
on-this-computer = Na tym komputerze
on-another-computer = Na innym komputerze
train = Trenuj
games = Gry
games-about = Powtórki i analiza
trophies =
    { $trophies ->
        [one] { $trophies } puchar
        [few] { $trophies } puchary
        [many] { $trophies } pucharów
       *[other] { $trophies } pucharu
    }
streak =
    { $days ->
        [one] { $days } dzień z rzędu
        [few] { $days } dni z rzędu
        [many] { $days } dni z rzędu
       *[other] { $days } dnia z rzędu
    }
progress = Postępy
open-a-game = Otwórz grę

## The next game

players = Gracze
board-and-match = Plansza i mecz
match = Mecz
single-game = Jedna gra
first-to =
    { $wins ->
        [1] Do { $wins } wygranej
       *[other] Do { $wins } wygranych
    }
rows = Rzędy
fewer-rows = Mniej rzędów
more-rows = Więcej rzędów
columns = Kolumny
fewer-columns = Mniej kolumn
more-columns = Więcej kolumn
no-line-fits = Na tej planszy nie da się ułożyć { whole-line-genitive }, więc będzie remis.

## The form for bad arguments

set-up-the-game = Przygotuj grę
argument-range = od 1 do { $most }
too-few-arguments = Za mało argumentów: { $count } zamiast 3. Podaj liczbę graczy, rzędów i kolumn, np. 2 6 7.
too-many-arguments = Za dużo argumentów: { $count } zamiast 3. Podaj liczbę graczy, rzędów i kolumn, np. 2 6 7.
bad-players = Liczba graczy musi być całkowita, od 1 do { $most }, a nie { $text }.
bad-rows = Liczba rzędów musi być całkowita, od 1 do { $most }, a nie { $text }.
bad-columns = Liczba kolumn musi być całkowita, od 1 do { $most }, a nie { $text }.

## Settings

who-starts = Kto zaczyna
checker-symbols = Symbole krążków
both-symbols = { $one } i { $two }
return-to-menu = Wróć do menu gry
language = Język
language-of-system = Jak w systemie
set-language = Gra mówi teraz po polsku.
language-has-no-font =
    { $tag ->
        [ja] Na tym komputerze nie ma japońskiej czcionki. Zainstaluj np. Noto Sans CJK i uruchom grę ponownie.
       *[zh-Hans] Na tym komputerze nie ma chińskiej czcionki. Zainstaluj np. Noto Sans CJK i uruchom grę ponownie.
    }
section-game = Gra
section-look = Wygląd
section-sound = Dźwięk
alternate-start = W rewanżach zaczynamy na zmianę
theme = Motyw
theme-system = System
theme-light = Jasny
theme-dark = Ciemny
theme-high-contrast = Duży kontrast
board-style = Styl planszy
style-classic = Klasyczny
style-chequered = W kratkę
disc-colours = Kolory krążków
colours-red-and-yellow = Czerwony i żółty
colours-orange-and-blue = Pomarańcz i błękit
colours-pink-and-mint = Różowy i miętowy
plain-discs = Gładkie krążki, bez symboli
reduced-motion = Mniej animacji
volume = Głośność
less-volume = Ciszej
more-volume = Głośniej
mute = Wycisz

symbols-help = Po jednym znaku dla gracza: litera, cyfra albo emoji.
player-symbol = Symbol gracza { $player }
symbol-warning = Gracz { $player }: { $cause }. Jeśli to zastosujesz, wrócą symbole O i X.
symbol-warning-with-people = Gracz { $player }: { $cause }.
symbol-refused = Symbol gracza { $player } nie pasuje: { $cause }. Wracają symbole O i X.
symbol-refused-with-people = Symbol gracza { $player } nie pasuje: { $cause }. Osoby z imieniem zachowują swoje symbole, a pozostali dostają O i X.
symbol-has-no-font = Żadna czcionka nie ma tu symbolu gracza { $player }, więc widać { $drawn }. Twój wybór jest zapisany.
apply = Zastosuj

## Confirming a setting

set-first = Zaczyna { $name }.
set-alternate-start =
    { $state ->
        [on] Zaczynanie na zmianę jest włączone.
       *[off] Zaczynanie na zmianę jest wyłączone.
    }
set-symbols = Gracz 1 to { $one }, a gracz 2 to { $two }.
set-seats = Następna gra: { $players }.
set-single-game = Gramy pojedyncze gry, bez meczu.
set-match =
    { $wins ->
        [1] Mecz trwa do { $wins } wygranej.
       *[other] Mecz trwa do { $wins } wygranych.
    }
set-swapped-colours = Kolory są zamienione.
set-plain-discs =
    { $state ->
        [on] Krążki są gładkie.
       *[off] Krążki mają symbole.
    }
set-size = Plansza ma rozmiar { $size }.
set-style = Styl planszy: { $style }.
set-theme = Motyw: { $theme }.
set-red-and-yellow = Krążki są czerwone i żółte.
set-orange-and-blue = Krążki są pomarańczowe i błękitne.
set-pink-and-mint = Krążki są różowe i miętowe.
set-reduced-motion =
    { $state ->
        [on] Animacji jest mniej.
       *[off] Wszystkie animacje są włączone.
    }
set-volume = Głośność: { $percent }%.
set-sound =
    { $state ->
        [on] Dźwięk jest włączony.
       *[off] Dźwięk jest wyłączony.
    }
set-analysis =
    { $state ->
        [on] Analiza jest włączona.
       *[off] Analiza jest wyłączona.
    }
section-coach = Trener
guide = Ostrzegaj przed ruchem, który od razu przegrywa
guide-help = Dla początkujących. Po ostrzeżeniu gra liczy się jako gra z pomocą.
row-numbers = Numery rzędów
rows-from-top = Od góry
rows-from-bottom = Od dołu
set-guide =
    { $state ->
        [on] Ostrzeżenia są włączone.
       *[off] Ostrzeżenia są wyłączone.
    }
set-rows-from-top = Rzędy liczymy od góry.
set-rows-from-bottom = Rzędy liczymy od dołu.
set-mark-threats =
    { $state ->
        [on] Pokazywanie gróźb jest włączone.
       *[off] Pokazywanie gróźb jest wyłączone.
    }

## Instructions

how-to-play = Jak grać
rules-of-play = Na zmianę wrzucajcie krążki do kolumn. Krążek spada na najniższe puste pole. Kto pierwszy ułoży w linii co najmniej cztery swoje krążki, od razu wygrywa.
example-row = W rzędzie
example-column = W kolumnie
example-diagonal = Na ukos
example-draw = Pełno: remis
rules-of-draw = Jeśli plansza się zapełni, a nikt nie ma czwórki, jest remis.
names-of-cells = Kolumny mają litery, a rzędy liczymy od góry, więc A1 to lewe górne pole.

## Controls

controls = Sterowanie
control-drop = Wrzuć krążek
control-choose = Wybierz kolumnę
control-drop-there = Wrzuć go tam
control-read = Czytaj pole po polu
control-quit = Poddaj grę
control-answer = Odpowiedz na pytanie
control-step = Przewijaj przegląd
control-next = Następny element
keys-drop = Kliknięcie, litera lub cyfra
keys-left-right = W lewo i w prawo
keys-enter = Enter lub spacja
keys-up-down = W górę i w dół
keys-quit = Esc lub Q
keys-answer = T lub N
keys-tab = Tab
key-control = Ctrl
key-shift = Shift
key-command = Cmd
key-plus = Plus
key-minus = Minus
with-shortcut = { $label } ({ $keys })
zoom-in = Powiększ
zoom-out = Pomniejsz
zoom-reset = Zwykły rozmiar
full-screen = Pełny ekran
shortcuts = Skróty
close-window = Zamknij okno

## Credits

credits-version = Czwórki { $version }
credits-licence = Wolne oprogramowanie na licencji { $licence }.
credits-trademark = Connect Four to znak towarowy firmy Hasbro. Ten projekt jest od niej niezależny.
credits-research = Badania
credits-allen-allis = James D. Allen i Victor Allis niezależnie od siebie rozwiązali tę grę w 1988 roku i objaśnili groźby nieparzyste i parzyste.
credits-tromp = John Tromp rozwiązał grę na wielu innych planszach, policzył ich pozycje i pokazał, jak zmieścić planszę w liczbie całkowitej.
credits-pons = Pascal Pons pokazał, jak napisać szybki program rozwiązujący tę grę, i opublikował pozycje, na których sprawdzamy nasz.
credits-steininger = Christophe Steininger pokazał, jak skrócić przeszukiwanie dzięki dowodom, które go nie wymagają.
credits-libraries = Biblioteki
credits-window = Okno rysują egui i eframe, a pomagają im winit, wgpu, glow i AccessKit. Teksty przechowuje Fluent.
credits-files = Twoje ustawienia i gry zapisują serde i ron, a pomagają im atomic-write-file, etcetera, encoding_rs i chrono.
credits-others = A także clap, fastrand, gif, iroh, memmap2, png, pollster, pulseaudio, rfd, rodio, skillratings, thiserror, tokio, zbus i biblioteki unicode.
credits-fonts = Czcionki
credits-inter = Inter (Rasmus Andersson i Inter Project Authors), na licencji SIL Open Font License 1.1. Inne pisma i emoji pochodzą z czcionek twojego systemu.
credits-languages = Języki
credits-translations = Teksty przetłumaczył z angielskiego model językowy, więc mogą się w nich trafić błędy.

## Games

no-games = Nie ma jeszcze gier. Trafi tu każda twoja gra.
reading-games = Wczytuję twoje gry…
reading-failed = Coś poszło nie tak przy wczytywaniu. Wróć i spróbuj jeszcze raz.
listed-quit = { $name } poddaje grę, { count-moves }
listed-won = Wygrywa { $name }, { count-moves }
listed-drawn = Remis, { count-moves }
listed-unfinished = W toku, { count-moves }
listed-date-and-players = { $date } · { $players }
open-named = Otwórz: { $title }
review-named = Przegląd: { $title }
rename = Nazwij
rename-named = Zmień tytuł: { $title }
delete = Usuń
delete-named = Usuń: { $title }
rename-the-game = Zmień tytuł gry
title = Tytuł
most-characters =
    { $most ->
        [one] { $most } znak
        [few] { $most } znaki
       *[many] { $most } znaków
    }
title-limit = Najwyżej { most-characters }.
save = Zapisz
renamed = Gra ma nowy tytuł.
rename-refused = Nie można zmienić tytułu: { $cause }.
deleted =
    { $count ->
        [one] Usunięto grę.
        [few] Usunięto { $count } gry.
       *[many] Usunięto { $count } gier.
    }
deleted-with-studies = Usunięto.
no-games-found = Żadna gra nie pasuje. Wpisz mniej słów albo zmień filtr.
search = Szukaj
search-hint = Imię, tytuł, data lub pierwsze ruchy
filter-result = Wynik
filter-any = Wszystkie
filter-won = Wygrane
filter-lost = Porażki
filter-drawn = Remisy
filter-unfinished = W toku
filter-everyone = Wszyscy
games-listed =
    { $count ->
        [one] { $count } gra
        [few] { $count } gry
       *[many] { $count } gier
    }
studies-listed =
    { $count ->
        [one] { $count } szkic
        [few] { $count } szkice
       *[many] { $count } szkiców
    }
games-selected = Wybrano { $selected } z { $count }
select-named = Zaznacz: { $title }
select-all = Zaznacz wszystkie
select-none = Odznacz
delete-selected = Usuń zaznaczone

## Sharing

share = Udostępnij
copy-moves = Kopiuj ruchy
copy-board = Kopiuj planszę
paste-a-game = Wklej grę
open-a-file = Otwórz plik
export-to-a-file = Eksportuj do pliku
moves-copied = Skopiowano ruchy.
board-copied = Skopiowano planszę.
moves = Ruchy
moves-example = 4453, DDEC, link z solvera lub plansza z czatu
opened = Otwarto grę: { count-moves } na planszy { $size }.
paste-refused = Nie można odczytać tego jako gry: { $cause }.
open-refused = Nie można otworzyć pliku { $file }: { $cause }.
export-the-game = Eksportuj grę
export = Eksportuj
exported = Wyeksportowano do pliku { $file }.
export-refused = Nie można zapisać pliku { $file }: { $cause }.
file-kind = Gra w Czwórki
choose-in-dialog = Wybierz plik w oknie systemowym.
no-file-chosen = Nie wybrano pliku.
type-the-path = Albo wpisz ścieżkę
no-file-dialog = Nie ma okna wyboru pliku, więc wpisz ścieżkę.
file-path = Ścieżka pliku
file-path-example = Np. ~/gra.ron
file-exists = Plik o tej nazwie już istnieje.
replace-it = Zastąp go

## Questions

ask-exit = Wyjść z Czwórek?
farewell = Do zobaczenia!
farewell-no-move = W tej grze nie było jeszcze ruchu.
farewell-unsaved = Zapis się nie udał, więc ostatnie zmiany mogą przepaść.
farewell-continue = Gra jest zapisana. Następnym razem wybierz „Graj dalej”.
farewell-in-games = Tę grę znajdziesz na liście „Gry”.
ask-quit = Poddać tę grę?
ask-quit-detail = { $name } przegra.
ask-leave-match = Wyjść z meczu?
ask-leave-match-detail = Jest { $one }:{ $two }. Możesz wrócić do meczu z listy „Gry”.
ask-delete =
    { $count ->
        [one] Usunąć tę grę?
        [few] Usunąć { $count } gry?
       *[many] Usunąć { $count } gier?
    }
ask-delete-study = Usunąć ten szkic?
ask-delete-selection = Usunąć wszystkie wybrane?
ask-delete-several = Znikną na zawsze. Ich wyniki zostaną na stronie „Postępy”.
ask-delete-detail = Gra „{ $title }” zniknie na zawsze.
ask-reset = Wyzerować wyniki wszystkich osób?
ask-reset-detail = Wszystkie wygrane, porażki i rankingi z gier będą liczone od nowa. Zapisane gry, zagadki i lekcje zostaną.
yes-letter = T
no-letter = N
ask-keys = Naciśnij T (tak) lub N (nie).
ask-again = Trzeba nacisnąć T (tak) lub N (nie).
