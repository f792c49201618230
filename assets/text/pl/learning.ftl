### Model-translated from ../en. The terms are in glossary.md.

## Puzzles

todays-puzzle = Zagadka na dziś
daily-solved = Rozwiązana. Jutro będzie nowa.
by-theme = Tematy
difficulty = Trudność
puzzles-open-three = Otwarta trójka
puzzles-double-threat = Podwójna groźba
puzzles-stacked-threat = Piętrowa groźba
puzzles-endgame = Końcówka
puzzles-defence = Jedyna obrona
puzzles-odd-and-even = Parzystość
puzzles-make-four = Ułóż czwórkę
difficulty-easy = Łatwe
difficulty-medium = Średnie
difficulty-hard = Trudne
puzzle-series = { $theme } · { $difficulty }
puzzles-solved = { $solved }/{ $total }
your-own-errors = Twoje błędy
missed-puzzles = Do powtórki
puzzles-due = Na dziś: { $due }

## An exercise

task-make-four = Ułóż { whole-line }
task-win-in = Wygraj w { count-moves-locative }
task-win = Wygraj tę grę
task-defend = Znajdź jedyny ruch, który nie przegrywa
task-keep-result = Znajdź najlepszy ruch
task-stay-safe = Znajdź bezpieczny ruch
task-improve = Znajdź lepszy ruch
task-escape = Spróbuj się wymknąć
you-are = Grasz jako { $symbol }.
judge-failed = Nie udało się sprawdzić ruchu
judge-failed-detail = Coś poszło nie tak. Spróbuj jeszcze raz.
solved = Udało się!
well-done = Brawo!
not-quite = Nie całkiem
no-way-out = Bez wyjścia
about-defence = Tylko jeden ruch nie przegrywa. Co planuje komputer?
about-win = Komputer broni się najlepiej, jak umie.
from-your-game = Z twojej gry
about-own-error = Wracamy do tej chwili. Co zagrasz tym razem?
about-escape = Komputer po każdym twoim ruchu gra na wierzch, więc kropki pokazują, kto dostanie które pole. Zdołasz się wymknąć?
after-move = Po { $number }. ruchu
about-play-out =
    { $result ->
        [win] Możesz tu wymusić wygraną. Komputer broni się najlepiej, jak umie.
        [draw] Przy najlepszej grze to remis. Zdołasz go utrzymać?
       *[loss] Przy najlepszej grze to przegrana. Broń się i zobacz, jak komputer to wygrywa.
    }
about-escape-with-pair = Komputer odpowiada na każdy twój ruch: na wierzch albo na drugie pole dwukolorowej pary. Zdołasz się wymknąć?
about-escape-from-dots = Komputer zajmuje każdą kolorową kropkę, gdy tylko się da, i blokuje, gdy musi. Zdołasz się wymknąć?
about-no-way-out = Wystarczyło odpowiadać na każdy ruch. Zanim plansza się zapełni, policz, kto dostanie które pole.
about-lost-side = Przy idealnej grze rywala tej strony nie da się uratować. Zmień stronę i teraz ty wygraj.
key-move = Właściwy ruch to { $cell }.
key-move-later = Po twoich pierwszych ruchach rozstrzyga { $cell }.
key-otherwise = { $better } to dobra obrona. Na { $played } komputer odpowiedziałby { $cell }.
key-otherwise-four = { $better } to bezpieczny ruch. Ale na przykład po { $played } komputer ułoży { whole-line } na { $cell }.
key-otherwise-block = { $better } zachowuje twoją groźbę. Ale na przykład po { $played } komputer zablokuje ją na { $cell }.
refuted-by-missed-win = Można było ułożyć { whole-line } na { $cell }.
refuted-by-four = Po { $played } komputer ułoży { whole-line } na { $cell }.
refuted-by-reply =
    { $result ->
        [win] { $played } też wygrywa, ale za wolno: komputer zdąży zagrać { $cell }.
        [loss] Na { $played } komputer odpowiada { $cell } i powinien już wygrać.
       *[draw] Na { $played } komputer odpowiada { $cell } i nie masz już wygranej.
    }
look-for-more = Poszukaj ruchu, który tworzy groźbę albo pozwala jej dosięgnąć.
start-over = Od nowa
why-it-works = Dlaczego?
next = Dalej
next-lesson = Kolejna lekcja
skip = Pomiń
to-the-review = Do przeglądu
finish = Zakończ

## The course

learn = Nauka
learn-introduction = Od pierwszego bloku do pokonania Mistrza. W każdej lekcji najpierw jest przykład, a potem ćwiczenia.
lessons-done = Zaliczone lekcje: { $done } z { $total }
lessons-invitation = Krótkie lekcje uczą sposobów na wygraną, a każdy z nich wypróbujesz na planszy.
start-learning = Zacznij kurs
continue-learning = Kontynuuj kurs
chapter-basics = Pierwsze kroki
chapter-traps = Pułapki
chapter-endgame = Czekanie i liczenie
chapter-whole-game = Cała gra
lesson-done = Zaliczona
lesson-is-done = Lekcja zaliczona!
lesson-example = Przykład
lesson-practice = Ćwiczenie { $step } z { $steps }

lesson-block = Blokuj trójkę
lesson-block-example = Rywal ma trzy krążki w linii i brakuje mu jednego. Zablokuj go: wrzuć krążek na pole z ptaszkiem.
lesson-block-practice = Gdzie rywal może ułożyć czwórkę? Zablokuj to pole.
lesson-block-summary = Przed każdym ruchem szukaj trójek: w rzędzie, w kolumnie i na ukos, także tych z luką.
lesson-threats = Groźby
lesson-threats-example = Groźba to puste pole, które da ci czwórkę. Twoja jest oznaczona rombem, więc zagraj tam.
lesson-threats-practice = Masz groźbę, której możesz dosięgnąć. Znajdź ją.
lesson-threats-summary = Najpierw szukaj swojej czwórki. Jeśli możesz wygrać, nie musisz blokować.
lesson-under-threat = Nie graj tuż pod groźbą
lesson-under-threat-example = Romb to groźba rywala. Krążek tuż pod nią pozwoli mu jej dosięgnąć, więc zagraj gdzie indziej.
lesson-under-threat-practice = Znajdź groźby rywala i nie graj tuż pod żadną z nich.
lesson-under-threat-summary = Każdy krążek otwiera pole nad sobą. Pomyśl, co rywal może z tym polem zrobić.
lesson-double-threat = Podwójna groźba
lesson-double-threat-example = Jedną groźbę da się zablokować, ale dwóch już nie. Zagraj na pole z ptaszkiem: każdy romb stanie się groźbą.
lesson-double-threat-practice = Ułóż w rzędzie trójkę otwartą z obu stron.
lesson-double-threat-summary = Dwa krążki w rzędzie, z wolnym miejscem po obu stronach, są o ruch od pewnej wygranej.
lesson-stop-double-threat = Nie dopuść do otwartej trójki
lesson-stop-double-threat-example = Rywal ma dwa krążki w rzędzie i miejsce po obu stronach. Zagraj obok nich teraz, bo w następnym ruchu będzie już za późno.
lesson-stop-double-threat-practice = Gdzie rywal może jednym ruchem stworzyć dwie groźby? Nie pozwól na to.
lesson-stop-double-threat-summary = Nie czekaj na trójkę. Pomyśl, co może dać rywalowi następny krążek.
lesson-fork = Widełki
lesson-fork-example = Pole z ptaszkiem leży na dwóch twoich liniach. Jeden krążek da tam trójkę w obu.
lesson-fork-practice = Znajdź pole, na którym krzyżują się dwie twoje linie.
lesson-fork-summary = Widełki to dwie groźby stworzone jednym ruchem. Szukaj pól, które należą do dwóch twoich linii.
lesson-stacked-threat = Piętrowe groźby
lesson-stacked-threat-example = Stwórz dwie groźby, jedną tuż nad drugą. Blok dolnej otwiera górną.
lesson-stacked-threat-practice = Stwórz dwie groźby, jedną nad drugą.
lesson-stacked-threat-summary = Piętrowa groźba zawsze wygrywa, gdy kolumna zapełni się aż do niej.
lesson-seven = Kształt siódemki
lesson-seven-example = Zagraj na pole z ptaszkiem, a pięć twoich krążków utworzy cyfrę 7. Jej daszek i nóżka wskazują dwa pola, jedno nad drugim.
lesson-seven-practice = Dokończ cyfrę 7. Może być zwrócona w dowolną stronę.
lesson-seven-summary = Cyfra 7 to trójka w rzędzie i trójka na ukos ze wspólnym rogiem. To najczęstszy sposób na piętrową groźbę.
lesson-forcing = Ruchy wymuszające
lesson-forcing-example = Groźbę trzeba zablokować, więc znasz odpowiedź. Śledź numery: twoja groźba, blok, a potem dwie groźby naraz.
lesson-forcing-practice = Zacznij od groźby i wyobraź sobie planszę po bloku.
lesson-forcing-summary = Dopóki grozisz, rywal nie ma wyboru. Zanim zaczniesz, zaplanuj cały łańcuch ruchów.
lesson-odd-threat = Groźby nieparzyste
lesson-odd-threat-example = Pierwszy ruch był twój, więc czekanie daje ci rzędy nieparzyste, tu podświetlone. W jednym z nich masz groźbę. Nigdy nie graj tuż pod nią.
lesson-odd-threat-practice = Pierwszy ruch był twój. Nie ruszaj swojej nieparzystej groźby i czekaj, aż rywalowi skończą się ruchy.
lesson-odd-threat-summary = Pierwszy gracz chce mieć groźby w rzędach nieparzystych: w dolnym i w co drugim nad nim.
lesson-even-threat = Groźby parzyste
lesson-even-threat-example = Zaczął rywal, więc czekanie daje ci rzędy parzyste, tu podświetlone. W jednym z nich masz groźbę. Nigdy nie graj tuż pod nią.
lesson-even-threat-practice = Zaczął rywal. Stwórz groźbę w parzystym rzędzie, a potem czekaj.
lesson-even-threat-summary = Drugi gracz chce mieć groźby w rzędach parzystych: w górnym i w co drugim pod nim.
lesson-follow-up = Gra na wierzch
lesson-follow-up-practice = Teraz ty graj na wierzch. Kładź krążek na każdym krążku rywala, a będzie tak, jak pokazują kropki.
lesson-follow-up-summary = Kto na każdy ruch odpowiada w tej samej kolumnie, dostaje co drugie pole. Jeśli te pola dają czwórkę, a pozostałe nie, to wystarczy.
lesson-first-moves = Pierwsze ruchy
lesson-first-moves-example = Przez środkową kolumnę przechodzi najwięcej czwórek. Gdy rywal gra idealnie, wygrasz tylko wtedy, gdy zaczniesz właśnie tam.
lesson-first-moves-practice = Trzymaj się środka.
lesson-first-moves-summary = Zaczynaj na środku i walcz tam o pola. Gdy zaczyna rywal, trzymaj się blisko jego krążków.
lesson-converting = Od przewagi do wygranej
lesson-converting-example = Ta gra jest wygrana, ale komputer broni się idealnie. Graj na pola z ptaszkiem i patrz, po co jest każdy ruch.
lesson-converting-practice = Wygrywasz. Znajdź groźbę, która rozstrzyga, i nie zmarnuj jej.
lesson-converting-summary = Nie spiesz się. Sprawdzaj groźby rywala, pilnuj swoich i licz, komu skończą się ruchy.
lesson-master = Pokonaj Mistrza
lesson-master-example = Pierwszy gracz zawsze może wygrać. To końcówka idealnej gry z Mistrzem: graj na pola z ptaszkiem.
lesson-master-practice = Ta sama gra, ale od wcześniejszego ruchu. Ani na chwilę nie wypuść wygranej. Błąd możesz cofnąć.
lesson-master-summary = Uczysz się tej gry od końca, aż wygrasz od pustej planszy. Gdy ruch jest za trudny, pomoże „Porada”.
