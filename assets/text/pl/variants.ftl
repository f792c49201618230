### Model-translated from ../en. The terms are in glossary.md.

## Their names

in-a-row =
    { $length ->
        [3] Trzy w linii
       *[4] Cztery w linii
        [5] Pięć w linii
        [6] Sześć w linii
    }
popout = PopOut
swap-rule = Przejęcie
swap-after-three = Przejęcie po trzech
timed = Na czas
preset-classic = Klasyka
preset-fair-start = Równy start
preset-tournament = Turniej
preset-blitz = Blitz
no-clock = Bez zegara
pace-in-seconds = { $seconds } s + { $increment } s
pace-in-minutes = { $minutes } min + { $increment } s
beside = { $first } · { $second }

## Choosing them

rules = Zasady
own-rules = Własne zasady
each-rule = Linia, zegar i inne
about-classic = Wrzucaj krążki i ułóż czwórkę szybciej niż rywal.
about-line = Żeby wygrać, trzeba ułożyć w linii { whole-line }.
about-popout = Możesz też wyjąć swój krążek z dolnego rzędu.
about-swap = Drugi gracz może przejąć pierwszy krążek i grać tą stroną.
about-swap-after-three = Pierwszy gracz wrzuca trzy krążki, a drugi wybiera stronę.
about-clock = Komu skończy się czas, ten przegrywa. Każdy ruch dodaje kilka sekund.
rules-are-unrated = Te gry nie liczą się do rankingu.
line-length = Krążki w linii
clock = Zegar
clock-of = Zegar: { $name }
two-clocks = Inny czas dla każdej strony
second-tap = Ruch na dwa dotknięcia
second-tap-help = Do ekranów dotykowych: pierwsze dotknięcie pokazuje ruch, a drugie go wykonuje.
set-rules = Zasady: { $rules }.
set-clock = Zegar: { $pace }.
set-clocks = Gracz 1: { $one }. Gracz 2: { $two }.
set-second-tap =
    { $state ->
        [on] Ruch wymaga dwóch dotknięć.
       *[off] Ruch wymaga jednego dotknięcia.
    }

## Instructions

more-ways = Inne sposoby gry
more-ways-where = Wybierz „Przygotuj grę”, a potem „Zasady”.
how-lines = Linia może mieć trzy, cztery, pięć albo sześć krążków. Do dłuższych linii przyda się większa plansza.
how-popout = W swoim ruchu wrzuć krążek albo wyjmij własny z dolnego rzędu: kliknij strzałkę pod nim lub wpisz V i literę kolumny. Krążki nad nim spadną. Jeśli powstaną wtedy linie obu graczy, wygrywa ten, kto wyjął krążek.
how-popout-draws = Przy pełnej planszy wyjmujesz krążek albo bierzesz remis. Remis jest też wtedy, gdy ta sama pozycja pojawi się trzeci raz, a ruch ma ten sam gracz.
how-swap = Drugi gracz może zamiast ruchu przejąć pierwszy krążek. Dlatego pierwszy ruch nie powinien być ani za dobry, ani za słaby.
how-swap-after-three = Pierwszy gracz wrzuca trzy krążki: swój, rywala i znów swój. Potem drugi gracz przejmuje tę stronę albo wrzuca czwarty krążek. W klubach gra się tak na dużych planszach.
how-clocks = Od drugiego ruchu twój zegar chodzi, gdy jest twoja kolej, a każdy ruch dodaje kilka sekund. Komu skończy się czas, ten przegrywa. Gdy opuszczasz grę, zegary stają.
example-before-pop = { $symbol } wyjmuje z B…
example-after-pop = …i wygrywa
example-before-swap = Mocny pierwszy krążek…
example-after-swap = …zostaje przejęty
example-before-three = Mocny początek…
example-after-three = …zostaje przejęty
example-running = Czas ucieka
example-waiting = Czeka
control-pop = Wyjmij krążek (PopOut)
keys-pop = V, potem kolumna
control-swap = Przejmij stronę pierwszego gracza
keys-swap = X
control-take-draw = Weź remis przy pełnej planszy
keys-take-draw = Z

## At the board

how-to-pop = Kliknij kolumnę, aby wrzucić krążek, albo strzałkę pod swoim krążkiem, aby go wyjąć.
how-to-open = Nie zaczynaj za dobrze: rywal może przejąć ten krążek.
how-to-open-with-three = Krążek { $number } z 3. Wyrównaj szanse stron: rywal wybierze jedną.
how-to-open-for-the-other = Krążek 2 z 3 należy do przeciwnej strony. Wyrównaj szanse stron.
how-to-swap = Wrzuć krążek albo przejmij stronę rywala.
how-to-end = Plansza jest pełna. Wyjmij krążek albo weź remis.
pop-which = Z której kolumny wyjąć? Wpisz literę albo użyj strzałek i Entera.
tap-again-to-drop = Dotknij { $column } jeszcze raz, aby wrzucić krążek.
tap-again-to-pop = Dotknij strzałki jeszcze raz, aby wyjąć z { $column }.
take-over = Przejmij stronę
take-draw = Weź remis
pop-column = Wyjmij z kolumny { $column }
listed-pop = wyjęcie { $column }
listed-swap = przejęcie
listed-draw = remis
popped = Gracz { $player } wyjmuje krążek z kolumny { $column }.
swapped = Gracz { $player } przejmuje przeciwną stronę.
took-draw = Gracz { $player } bierze remis.
side-was-taken = { $name } przejmuje tę stronę, więc krążki zmieniają kolor.
side-was-left = { $name } nie przejmuje przeciwnej strony.
stood-twice = Ta pozycja już była. Trzeci raz oznacza remis.
time-left = zostało { $time }
time-is-short = { $name } ma mniej niż dziesięć sekund.
refused-no-pops = Wyjmować można tylko w PopOut
refused-pop = Możesz wyjąć tylko swój krążek, a na dole kolumny { $column } takiego nie ma
refused-swap = Przejąć stronę może tylko drugi gracz, w swoim pierwszym ruchu
refused-pop-before-swap = Pierwsze trzy krążki się wrzuca, a nie wyjmuje
refused-draw = Remis możesz wziąć tylko przy pełnej planszy
game-drawn-by-repetition = Remis przez powtórzenie pozycji.
game-drawn-by-length = Remis, bo gra trwa za długo.
ended-by-repetition = Ta sama pozycja była trzy razy.
ended-by-length = Nikt nie wygrał w { count-moves-locative }.
ended-by-own-pop = { $loser } wyjmuje krążek, reszta spada i { $winner } ma linię.
ended-by-time = { $loser } nie ma już czasu.
listed-out-of-time = { $name } przegrywa na czas po { count-moves-locative }
other-games = Inne gry
other-games-help = Nie liczą się do rankingu i nie dają pucharów.

## The coach

# These three read the same in the nominative and the accusative, and are used in no other case.
the-pop = wyjęcie z { $column }
the-swap = przejęcie
the-draw = remis
after-played =
    { $played-is ->
        [the-pop] Po tym ruchu ({ $played })
        [the-swap] Po przejęciu
        [the-draw] Po wzięciu remisu
       *[other] Po ruchu { $played }
    }
by-threat =
    { $threat-is ->
        [the-pop] przez { $threat }
        [the-swap] przez { $threat }
        [the-draw] przez { $threat }
       *[other] ruchem { $threat }
    }
by-reply =
    { $reply-is ->
        [the-pop] przez { $reply }
        [the-swap] przez { $reply }
        [the-draw] przez { $reply }
       *[other] ruchem { $reply }
    }
move-popped =
    { $name-is ->
        [your-side] Wyjmujesz krążek z { $column }.
       *[other] { $name } wyjmuje krążek z { $column }.
    }
move-swapped =
    { $name-is ->
        [your-side] Przejmujesz przeciwną stronę.
       *[other] { $name } przejmuje przeciwną stronę.
    }
move-took-draw =
    { $name-is ->
        [your-side] Bierzesz remis.
       *[other] { $name } bierze remis.
    }
merit-wins-by-pop = Krążki spadają i tworzą { whole-line }.
merit-forces =
    { $moves ->
        [1] To wymusza wygraną w następnym ruchu.
       *[other] To wymusza wygraną w { $moves } kolejnych ruchach.
    }
merit-parries =
    { $opponent-is ->
        [your-side] Teraz nie wygrasz { by-threat }.
       *[other] Teraz { $opponent } nie wygra { by-threat }.
    }
merit-threatens = To grozi wygraną { by-threat }.
merit-no-safe-move-from-pop = Nie ma już bezpiecznych ruchów: { opponent-can } wygrać { by-reply }.
merit-even-opening = Szanse stron są mniej więcej równe, więc przejęcie niewiele daje.
merit-can-be-even = Potem wciąż da się wyrównać szanse w debiucie.
merit-good-swap = Ta strona nie jest gorsza od drugiej.
merit-kept-side = Przeciwnej strony nie warto przejmować.
error-losing-pop = { after-played } krążki spadają tak, że { opponent-has } { whole-line }.
error-allowed-win = { after-played } { opponent-makes } { whole-line } { by-reply }.
error-allowed-short-win = { after-played } { opponent-can } wymusić wygraną w { count-moves-locative }. Pierwszy ruch to { $reply }.
error-missed-short-win = { mover-misses } pewną wygraną w { count-moves-locative }. Pierwszy ruch to { $better }.
error-uneven-opening = { after-played } jedna strona jest wyraźnie lepsza, a { opponent-can } wybierać.
error-missed-swap =
    { $mover-is ->
        [your-side] Przeciwna strona była lepsza i warto było ją przejąć.
       *[other] Przeciwna strona była lepsza i warto było ją przejąć, a { $mover } tego nie robi.
    }
error-bad-swap = Ta strona była słabsza, więc po przejęciu { opponent-has } lepszą.
error-missed-parry = { mover-misses } blok: { opponent-can } wygrać { by-reply }.
guide-doubts = Na pewno? { $reason } Jeśli chcesz tak zagrać, wybierz ten ruch jeszcze raz.
hint-pop = Wyjmij krążek z { $column }.
hint-swap = Przejmij przeciwną stronę.
hint-take-draw = Weź remis: żadne wyjęcie nie wygląda lepiej.
hint-look-sides = Którą stroną wolisz grać?
hint-look-pops = Czy pomoże ci jakieś wyjęcie?
legend-pop = Wypada
legend-wrong-pop = Źle: wyjęcie z { $column }
legend-better-pop = Lepiej: wyjmij z { $column }
title-forced-win = Pewna wygrana
title-parried = Udana obrona
title-good-swap = Dobry wybór strony
title-losing-pop = Zgubne wyjęcie
title-allowed-win = Rywal może wygrać
title-uneven-opening = Nierówny początek
title-missed-swap = Pominięte przejęcie
title-bad-swap = Zły wybór strony
