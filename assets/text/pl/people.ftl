### Model-translated from ../en. The terms are in glossary.md.

## The seats

choose-player = Wybierz gracza { $player }
choose-an-opponent = Z kim zagrasz?
seat-about = { $name }, symbol { $symbol }.
seat-starts = Zaczyna
seat-starts-aloud = Zaczyna grę.
person-at-keyboard = Wybierz, kto gra
add-a-name = Dodaj imię
add-a-name-for = Dodaj imię gracza { $player }
swap-sides = Zamień strony
swap-colours = Zamień kolory
swap-starter = Kto zaczyna
computer-opponents = Rywale komputerowi

## People

people = Osoby
no-name = Bez imienia
whose = Osoba
new-person = Nowa osoba
change-person = Edytuj osobę
change-named = Edytuj: { $name }
remove-person = Usuń tę osobę
name = Imię
symbol = Symbol
colour = Kolor
red = Czerwony
yellow = Żółty
orange = Pomarańczowy
blue = Błękitny
pink = Różowy
mint = Miętowy
look-is-shared = { $name } też ma ten kolor lub symbol. We wspólnej grze gracz 2 dostanie inny.
inherit = Zachowaj wcześniejsze wygrane i zagadki
name-refused = Nie zapisano: { $cause }.
name-missing = Wpisz imię.
name-taken = Imię { $name } jest lub było już zajęte. Wybierz inne.
person-symbol-refused = Tego symbolu nie można użyć: { $cause }.
person-symbol-has-no-font = Żadna czcionka nie ma tu tego symbolu, więc widać literę. Twój wybór jest zapisany.
person-saved = Zapisano: { $name }.
person-removed = Usunięto: { $name }. Dodaj to imię jeszcze raz, a wszystko wróci.

## The ladder

try-next = Spróbuj
beaten = Zaliczone
not-beaten = Do pokonania
play-opponent =
    { $opponent-is ->
        [pip] Graj z Ćwirkiem
        [nibbles] Graj z Chrupką
        [momo] Graj z Koko
        [clover] Graj z Tuptusiem
        [rex] Graj z Reksem
        [bruno] Graj z Brunem
        [mitzi] Graj z Mitzi
        [rusty] Graj z Rudkiem
        [bao] Graj z Bao
        [sage] Graj z Sofią
        [bolt] Graj z Boltem
        [nova] Graj z Novą
       *[other] Zagraj: { $opponent }
    }
pip = Ćwirek
pip-style = Kurczaczek, który buduje wieże i często zapomina o blokowaniu.
pip-says =
    { $occasion ->
        [blocking] Ćwir! To moja sprawka?
        [blocked] Ej, to była moja wieża!
        [winning] Ćwir! Mam cztery!
        [losing] O kurczę! Jak ty to robisz?
       *[greeting] Ćwir! Budujemy wieżę?
    }
nibbles = Chrupka
nibbles-style = Myszka, która biega po najniższych rzędach i nie widzi połowy twoich gróźb.
nibbles-says =
    { $occasion ->
        [blocking] Pisk! W ostatniej chwili!
        [blocked] Och, a niech to ser!
        [winning] Pisk! Serek dla mnie!
        [losing] Śmigasz szybciej niż kot!
       *[greeting] Pisk! Ścigamy się?
    }
momo = Koko
momo-style = Małpka, która uwielbia wspinać się na twoje krążki i często przegapia ukosy.
momo-says =
    { $occasion ->
        [blocking] Hyc z liany i jestem!
        [blocked] Ej! To była moja gałąź!
        [winning] Mam banana od ucha do ucha!
        [losing] Bęc na ziemię! Jeszcze raz?
       *[greeting] U-u-a-a! Do góry!
    }
clover = Tuptuś
clover-style = Królik, który zawsze blokuje, ale rzadko w porę dostrzega ukos.
clover-says =
    { $occasion ->
        [blocking] Kic! Nie tak szybko.
        [blocked] O, na moje wąsiki!
        [winning] Czterolistna koniczynka!
        [losing] Ale sus! Aż mi uszy opadły.
       *[greeting] Kic, kic! Wskakuj do gry!
    }
rex = Reks
rex-style = Pies, który grozi, kiedy tylko może, i przez to marnuje swoje groźby.
rex-says =
    { $occasion ->
        [blocking] Hau! Złapałem!
        [blocked] Wrr. To moja piłka.
        [winning] Kto jest dobrym pieskiem? Ja!
        [losing] Ale zabawa! Rzucisz jeszcze raz?
       *[greeting] Hau! Bawmy się, bawmy!
    }
bruno = Bruno
bruno-style = Miś, który blokuje każdą twoją dwójkę. Da się go odciągnąć przynętą.
bruno-says =
    { $occasion ->
        [blocking] Nie, nie. Nie w mojej gawrze.
        [blocked] Mrum. Masz dobre oko.
        [winning] Słodkie jak miód.
        [losing] Ładna gra. Pora na drzemkę.
       *[greeting] Chodź no tu, niedźwiadku.
    }
mitzi = Mitzi
mitzi-style = Kotka, która patrzy kilka ruchów naprzód, ale nigdy nie liczy do końca.
mitzi-says =
    { $occasion ->
        [blocking] Myślisz, że ja śpię?
        [blocked] Właśnie tak miauo być.
        [winning] Mrrristrzowsko, jak zawsze.
        [losing] Hm. Możesz mnie pogłaskać.
       *[greeting] No dobrze, mogę zagrać.
    }
rusty = Rudek
rusty-style = Lis, który zastawia pułapki na środku, a boki zostawia tobie.
rusty-says =
    { $occasion ->
        [blocking] Lisa nie przechytrzysz.
        [blocked] No, no. Sokoli wzrok.
        [winning] Kłap! Pułapka zamknięta!
        [losing] Co za spryt! Kłaniam się kitą.
       *[greeting] Zaufaj mi. Będzie wesoło.
    }
bao = Bao
bao-style = Panda, która liczy rzędy i czeka, ale często wybiera trochę gorszy ruch.
bao-says =
    { $occasion ->
        [blocking] Tylko spokojnie.
        [blocked] No cóż. Poczekam.
        [winning] Powolutku rośnie bambus.
        [losing] Warto było czekać.
       *[greeting] Bez pośpiechu. Mamy cały dzień.
    }
sage = Sofia
sage-style = Sowa, która patrzy daleko naprzód i planuje końcówkę.
sage-says =
    { $occasion ->
        [blocking] Też czytałam tę książkę.
        [blocked] Mądry ruch.
        [winning] Każda gra to lekcja.
        [losing] Dziś to sowa się uczy!
       *[greeting] Hu, hu. Pokaż, co umiesz.
    }
bolt = Bolt
bolt-style = Robot, który pod koniec gry prawie się nie myli. Szukaj szansy na początku.
bolt-says =
    { $occasion ->
        [blocking] Groźba wykryta. Groźba usunięta.
        [blocked] Bip. Obliczam nowy plan.
        [winning] Zadanie wykonane. Bip, bup.
        [losing] Błąd! Błąd! Dobra gra.
       *[greeting] Bip. Uruchamiam grę.
    }
nova = Nova
nova-style = Robot, który na planszy 6 × 7 gra idealnie, a na każdej innej bardzo dobrze.
nova-says =
    { $occasion ->
        [blocking] To też było do przewidzenia.
        [blocked] Słusznie.
        [winning] Było nieźle. Wróć niedługo.
        [losing] Bezbłędnie. Chylę czoła.
       *[greeting] Gwiazdy już policzone. Zagramy?
    }

## Progress

progress-hello = Cześć!
progress-hello-named = Cześć, { $name }!
progress-first-game = Czeka na ciebie dwunastu rywali, a pierwszy jest całkiem niegroźny. Za pokonanie każdego dostaniesz puchar.
rating-to-come = Zagraj z komputerem na planszy 6 × 7, bez porad i cofania, a zobaczysz tu swój ranking.
rating-is = Ranking { $points }
rating-rose = Ranking { $points }, w górę o { $change }
after-games =
    { $games ->
        [1] { $games } grze
       *[other] { $games } grach
    }
rating-provisional = Wstępna ocena, po { after-games }. Z każdą grą będzie dokładniejsza.
rating-settled = Po { after-games } z komputerem na planszy 6 × 7.
rating-rule = Liczy się pierwszy wynik, nawet jeśli go cofniesz. Jeśli wcześniej była pomoc, gra nie wpływa na ranking.
rating-graph = Wykres rankingu, od { $low } do { $high }
opponents-beaten = Pokonani rywale: { $beaten } z { $total }
weakness-count =
    { $times ->
        [1] W ostatnich grach ten błąd zdarzył ci się raz.
       *[other] To twój najczęstszy błąd: { $times } razy w ostatnich grach.
    }
weakness-missed-win = Poćwicz: szukanie swojej czwórki
advice-missed-win = Przed każdym ruchem sprawdź, czy możesz ułożyć czwórkę.
weakness-missed-block = Poćwicz: blokowanie trójek
advice-missed-block = Przed każdym ruchem sprawdź, gdzie rywal ma trójkę.
weakness-under-threat = Poćwicz: patrzenie o pole wyżej
advice-under-threat = Każdy krążek otwiera pole nad sobą, więc najpierw spójrz tam.
weakness-allowed-trap = Poćwicz: przewidywanie pułapek
advice-allowed-trap = Pomyśl, gdzie rywal może stworzyć dwie groźby naraz.
weakness-missed-trap = Poćwicz: zastawianie pułapek
advice-missed-trap = Szukaj ruchu, który tworzy dwie groźby naraz.
practise-it = Poćwicz to
puzzles-and-lessons = Zagadki i lekcje
puzzle-rating = Ranking zagadek
no-rating-yet = Brak
puzzles-solved-caption = Rozwiązane zagadki
days-in-a-row =
    { $best ->
        [0] Dni z rzędu
       *[other] Dni z rzędu (rekord { $best })
    }
lessons-done-caption = Zaliczone lekcje
head-to-head = Pojedynki
guests-by-side = Gracz 1 – Gracz 2
tally = Wygrane { $wins }, remisy { $draws }, porażki { $losses }
tally-details =
    { $helped_wins ->
        [0] Wygrane z rzędu: { $streak }, rekord: { $best_streak }.
       *[other] Wygrane z rzędu: { $streak }, rekord: { $best_streak }. Wygrane z pomocą: { $helped_wins }.
    }
statistics-help = Pomoc to cofanie, porada, analiza lub ostrzeżenie.
reset-statistics = Wyzeruj wyniki
statistics-are-reset = Wyniki są wyzerowane.
