### Model-translated from ../en. The terms are in glossary.md.

## The Train page

five-minutes = Pięć minut
to-repeat = Powtórka
a-few-puzzles = Zagadki
rated-puzzles = Na ranking
rated-puzzles-about = Zagadki na twoją miarę
puzzle-run = Seria
puzzle-run-about = Do pierwszego błędu
best-run = Rekord: { $best }
run-length = { $length } z rzędu
run-is-over = Koniec serii
new-run = Nowa seria
puzzle-rating-is = Ranking zagadek: { $points }
mixed-puzzle = Zagadka
about-make-four = Znajdź pole, które dokończy twoją linię.

## The opening course

openings = Debiuty
moves-learnt = Poznane ruchy: { $done } z { $total }
openings-introduction = Nova nigdy się nie myli, a jednak ten, kto zaczyna, może ją pokonać. Poznaj wariant, rozegraj jego plan, a potem zagraj go z pamięci.
learn-a-line = Nowy wariant
drill = Ćwicz
as-first-player = Gdy zaczynasz
as-second-player = Gdy zaczyna rywal
knowledge-new = Nowe
knowledge-due = Powtórz
knowledge-learning = W nauce
knowledge-known = Umiesz
exam = Egzamin
exam-about = Zacznij i bez pomocy pokonaj Novę po każdej z jej trzech odpowiedzi.
exam-advice = Najpierw naucz się około 30 ruchów.
exam-is-passed = Egzamin zdany!
exam-passed = Zdane! Wszystkie główne obrony Novy pokonane.
defence-open = Obrona { $column }: jeszcze niepokonana
defence-beaten = Obrona { $column }: pokonana
defences-beaten = Pokonane główne obrony: { $beaten } z { $total }

task-follow-the-line = Ruchy do zapamiętania
task-to-the-plan = Możliwy dalszy ciąg
task-from-memory = Zagraj z pamięci
about-from-memory = Jaki ruch podaje tu kurs? Wariant może być w lustrzanym odbiciu.
about-plan-dots = Zajmuj każdą kolorową kropkę, gdy tylko się da, a w przeciwnym razie bezpieczne pole. Blokuj, gdy musisz, i nigdy nie graj tuż pod groźbą.
about-plan-follow-up = Odpowiadaj na każdy ruch i zajmuj pola ze swoimi kropkami.
about-plan-forcing = Twórz groźbę za groźbą, aż będą dwie naraz.
about-plans = Aby znaleźć taki plan w grze, wyobraź sobie, jak gracze na zmianę zapełniają kolumny. Komu pierwszemu zabraknie bezpiecznych ruchów i kto dostanie wtedy pole dające czwórkę?
the-plan = Oto plan
remembered = Pamiętasz!
also-good = Tak też można
go-on = Dalej
course-plays = Kurs podaje { $cell }.
course-sets-problems = Po tym ruchu ludzie często się mylą.
detour-fails =
    { $result ->
        [draw] Nie { $played }: rywal odpowie { $reply } i utrzyma remis.
       *[loss] Nie { $played }: rywal odpowie { $reply } i w końcu wygra.
    }
detour-works =
    { $result ->
        [win] { $played } też wygrywa.
        [draw] { $played } też utrzymuje remis.
       *[loss] Można też zagrać { $played }.
    }
opening-named = Debiut: { $name }
left-the-course = Gra odbiega od kursu w { $number }. ruchu: kurs podaje { $cell }.
left-the-course-safely = Odejście od kursu w { $number }. ruchu nic nie kosztowało.
course-ended = Zgodnie z kursem do końca wariantu, czyli do { $number }. ruchu.
drill-this-opening = Ćwicz ten debiut

opening-tower = Wieża
opening-tower-idea = Gdy rywal kładzie krążek na twoim, buduj dalej w górę. Dostaniesz nieparzyste rzędy środka, a właśnie w nieparzystych wygrywają groźby pierwszego gracza.
odd-rows-are = Rzędy nieparzyste to pierwszy, trzeci i piąty od dołu.
opening-far-corner = Daleki róg
opening-far-corner-idea = Gdy rywal gra tuż obok ciebie, idź do rogu po drugiej stronie. Tak zaczynasz czwórkę na dole, której rywal musi pilnować.
opening-third-row = Trzeci rząd
opening-third-row-idea = Gdy rywal przykryje twój środkowy krążek, wejdź na wierzch. Przez żadne pole nie biegnie więcej linii, a do tego leży ono w nieparzystym rzędzie.
opening-step = Schodek
opening-step-idea = Gdy rywal zablokuje ci dolny rząd, stań na jego krążku. Razem z twoim środkowym krążkiem to początek ukosu.
opening-lid = Pokrywka
opening-lid-idea = Gdy obok środka stoją dwa krążki jeden na drugim, nakryj je pokrywką. Zatrzymasz stos i dostaniesz nieparzysty rząd.
opening-piggyback = Na barana
opening-piggyback-idea = Gdy rywal gra o jedno puste pole od ciebie, wskocz na jego krążek. Tak zaczynasz ukos w stronę środka.
opening-other-wing = Drugie skrzydło
opening-other-wing-idea = Gdy luka się zapełni, ta strona dolnego rzędu jest zamknięta. Zacznij od nowa na drugim skrzydle, z własną luką.
opening-spine = Kręgosłup
opening-spine-idea = Gdy rywal przykryje twój środkowy krążek, wejdź na wierzch. Większość czwórek biegnie przez środek, więc walcz o niego dalej.
opening-long-diagonal = Długi ukos
opening-long-diagonal-idea = Gdy rywal zamknie otwartą stronę, zajmij róg za swoim drugim krążkiem. Te dwa to połowa ukosu, który kończy się na środku.
opening-edge = Brzeg
opening-edge-idea = Odpowiedź na brzegu jest za słaba dla Novy, ale ludzie tak grają. Rozwiń się po drugiej stronie.
opening-sidestep = Krok w bok
opening-sidestep-idea = Kto zaczyna od środka i gra idealnie, ten wygrywa, więc utrudniaj mu życie. Zagraj tuż obok: tylko dwie odpowiedzi utrzymują jego wygraną i obie wyglądają dziwnie.
opening-hold = Utrzymaj remis
opening-hold-idea = Pierwszy krążek obok środka daje tylko remis. Zajmij środek, trzymaj się i wykorzystaj pierwszy błąd.
opening-punish = Kara za skrzydło
opening-punish-idea = Pierwszy krążek dalej od środka przegrywa. Jeśli jest na brzegu, zajmij środek. Jeśli nie, zagraj tuż obok niego, od strony środka.

## Progress

by-turn = Kto zaczyna
against = Rywal: { $name }
weakness-opening = Poćwicz: pierwsze ruchy
advice-opening = Pierwsze ruchy mogą rozstrzygnąć grę. Kurs debiutów pokazuje, jak zaczynać.
weakness-slow-threat = Poćwicz: groźby, które czekają
advice-slow-threat = Pomyśl, do których wysokich pól zmierza każda ze stron i w czyich rzędach one leżą.
