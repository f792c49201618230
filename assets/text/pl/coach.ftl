### Model-translated from ../en. The terms are in glossary.md.

## Over the columns

outlook-win = Wygrana w { $moves }
outlook-draw = Remis
outlook-loss = Porażka w { $moves }
outlook-won = Wygrana
outlook-lost = Porażka
outlook-estimate = Około { $percent }%
outlook-estimate-stacked =
    { $place }.
    { $percent }%?
outlook-estimate-unplaced = { $percent }%?
outlook-win-stacked =
    Wygrana
    w { $moves }
outlook-loss-stacked =
    Porażka
    w { $moves }
outlook-win-short = W{ $moves }
outlook-draw-short = R
outlook-loss-short = P{ $moves }
outlook-won-short = W
outlook-lost-short = P
outlook-estimate-short = { $percent }?

## How many discs

# In the accusative, unless the id names another case.
whole-line =
    { $length ->
        [3] trójkę
       *[4] czwórkę
        [5] piątkę
        [6] szóstkę
    }
whole-line-genitive =
    { $length ->
        [3] trójki
       *[4] czwórki
        [5] piątki
        [6] szóstki
    }
one-short =
    { $length ->
        [3] dwójkę
       *[4] trójkę
        [5] czwórkę
        [6] piątkę
    }

## What a move does

the-computer = komputer
your-side = ty
opponent-makes =
    { $opponent-is ->
        [your-side] ułożysz
       *[other] { $opponent } ułoży
    }

# "Would have" is a present "can" after "otherwise", since the conditional shows gender.
opponent-can =
    { $opponent-is ->
        [your-side] możesz
       *[other] { $opponent } może
    }
opponent-has =
    { $opponent-is ->
        [your-side] masz
       *[other] { $opponent } ma
    }
winner-can =
    { $winner-is ->
        [your-side] możesz
       *[other] { $winner } może
    }
winner-takes =
    { $winner-is ->
        [your-side] zajmiesz ty
       *[other] zajmie { $winner }
    }
loser-must =
    { $loser-is ->
        [your-side] musisz
       *[other] { $loser } musi
    }

merit-four =
    { $way ->
        [row] To daje { whole-line } w rzędzie.
        [column] To daje { whole-line } w kolumnie.
       *[diagonal] To daje { whole-line } na ukos.
    }
merit-blocks =
    { $way ->
        [row] To blokuje { one-short } w rzędzie.
        [column] To blokuje { one-short } w kolumnie.
       *[diagonal] To blokuje { one-short } na ukos, a taką łatwo przeoczyć.
    }
merit-blocks-in-vain = To blokuje jedną linię, ale { $cell } kończy drugą.
merit-no-safe-move = Nie ma już bezpiecznych ruchów: po tym ruchu wygrywa krążek na { $cell }.
merit-leaves-no-safe-move = To ruch wyczekujący: każdy ruch, jaki { opponent-can } teraz zrobić, otwiera wygrywające pole.
merit-prepares = To grozi pułapką: następny ruch, { $cell }, prowadzi do dwóch gróźb, { $first } i { $second }.
merit-takes-the-cell =
    { $shape ->
        [stacked] Inaczej { opponent-can } tam zagrać i mieć dwie groźby jedna nad drugą, { $first } i { $second }. Blok jednej otwiera drugą.
        [single] Inaczej { opponent-can } tam zagrać, stworzyć groźbę na { $first } i doczekać się wygranej.
       *[double] Inaczej { opponent-can } tam zagrać i mieć dwie groźby naraz, { $first } i { $second }.
    }
merit-stops-fork =
    { $shape ->
        [stacked] To psuje pułapkę: inaczej { opponent-can } zagrać { $cell } i mieć dwie groźby jedna nad drugą, { $first } i { $second }. Blok jednej otwiera drugą.
        [single] To psuje plan: inaczej { opponent-can } zagrać { $cell } i mieć wygrywającą groźbę na { $first }.
       *[double] To psuje pułapkę: inaczej { opponent-can } zagrać { $cell } i mieć dwie groźby naraz, { $first } i { $second }.
    }
merit-cuts =
    { $opponent-is ->
        [your-side] To blokuje linię od { $first } do { $last }, której potrzebujesz.
       *[other] To blokuje linię od { $first } do { $last }, której potrzebuje { $opponent }.
    }
merit-builds =
    { $own ->
        [1] To dokłada krążek do linii, która wciąż jest otwarta.
       *[other] To dokłada krążek do { $own } otwartych linii naraz.
    }
opponent-builds =
    { $opponent-is ->
        [your-side] budujesz
       *[other] buduje { $opponent }
    }
their-lines =
    { $theirs ->
        [one] linię, którą
        [few] { $theirs } linie, które
       *[many] { $theirs } linii, które
    }
merit-spoils = To blokuje { their-lines } { opponent-builds }.
merit-builds-and-spoils =
    { $own ->
        [1] To dokłada krążek do otwartej linii i blokuje { their-lines } { opponent-builds }.
       *[other] To dokłada krążek do { $own } otwartych linii i blokuje { their-lines } { opponent-builds }.
    }
merit-blocks-a-gap = To blokuje { one-short } z luką: taka też grozi wygraną, a łatwo ją przeoczyć.
merit-takes-the-start = Inaczej { opponent-can } tam zagrać, wymusić blok na { $block }, a potem ruchem { $fork } stworzyć dwie groźby, { $first } i { $second }.
merit-stops-forcing = To psuje pułapkę: inaczej { opponent-can } zacząć od { $cell }, wymusić ruchy z numerami i mieć dwie groźby, { $first } i { $second }.
merit-forces-block = To daje { one-short } i wymusza blok na { $cell }.
merit-threat = To daje { one-short } z groźbą na { $cell }.
merit-only-move = Innego ruchu już nie ma.
merit-only-safe-move = Po każdym innym ruchu { opponent-can } ułożyć { whole-line }.
merit-middle = To zajmuje środek, gdzie krzyżuje się najwięcej linii.

plan-fork = To tworzy dwie groźby naraz, { $first } i { $second }, a zablokować da się tylko jedną.
plan-stacked-fork = To wymusza blok na { $first }, a to otwiera wygraną o pole wyżej, na { $second }.
plan-one-block =
    { $shape ->
        [stacked] To wymusza blok na { $block }. Potem { $last } wymusza blok na { $first }, a to otwiera wygraną na { $second }.
       *[double] To wymusza blok na { $block }, a potem { $last } tworzy dwie groźby naraz, { $first } i { $second }.
    }
plan-two-blocks =
    { $shape ->
        [stacked] To wymusza blok na { $block }. Potem { $next } wymusza { $reply }, a { $last } wymusza blok na { $first }, który otwiera wygraną na { $second }.
       *[double] To wymusza blok na { $block }. Potem { $next } wymusza { $reply }, a { $last } tworzy dwie groźby naraz, { $first } i { $second }.
    }
plan-forcing =
    { $shape ->
        [stacked] Śledź numery: każdą groźbę trzeba blokować, aż { $last } wymusi blok na { $first }, który otworzy wygraną na { $second }.
       *[double] Śledź numery: każdą groźbę trzeba blokować, aż { $last } stworzy dwie groźby naraz, { $first } i { $second }.
    }
plan-example-two = Numery pokazują jeden ze sposobów. Na końcu są dwie groźby, { $first } i { $second }.
plan-example-one = Numery pokazują jeden ze sposobów. Na końcu jest groźba na { $cell } i { loser-must } zagrać tuż pod nią.
plan-stack =
    { $threats ->
        [made] Tak powstają dwie groźby jedna nad drugą, { $first } i { $second }. Gdy kolumna do nich dojdzie, blok jednej otworzy drugą.
       *[standing] Dwie groźby są jedna nad drugą, { $first } i { $second }. Gdy kolumna do nich dojdzie, blok jednej otworzy drugą.
    }
plan-climb = Kolumna rośnie, a wyżej czekają dwie groźby jedna nad drugą, { $first } i { $second }. Blok dolnej otwiera górną.
loser-must-stressed =
    { $loser-is ->
        [your-side] ty musisz
       *[other] { $loser } musi
    }
plan-waiting =
    { $threats ->
        [made] To tworzy groźbę na { $cell }. Teraz { winner-can } grać gdzie indziej, a { loser-must-stressed } w końcu zagrać { $under } i ją otworzyć.
        [waiting] To ruch wyczekujący: { winner-can } grać gdzie indziej, a { loser-must-stressed } w końcu zagrać { $under } i otworzyć { $cell }.
       *[standing] Potem { winner-can } grać gdzie indziej, a { loser-must-stressed } w końcu zagrać { $under } i otworzyć { $cell }.
    }
plan-waiting-for-either =
    { $threats ->
        [made] Są więc groźby na { $first } i { $second }. Teraz { winner-can } grać gdzie indziej, a { loser-must-stressed } w końcu jedną otworzyć.
        [waiting] To ruch wyczekujący: { winner-can } omijać { $first } i { $second }, a { loser-must-stressed } w końcu otworzyć jedno z tych pól.
       *[standing] Potem { winner-can } omijać { $first } i { $second }, a { loser-must-stressed } w końcu otworzyć jedno z tych pól.
    }
plan-makes-three = Ten krążek daje { one-short }.
safe-cells-left =
    { $spare ->
        [one] zostaje { $spare } bezpieczne pole
        [few] zostają { $spare } bezpieczne pola
       *[many] zostaje { $spare } bezpiecznych pól
    }
plan-count-one =
    { $spare ->
        [0] Potem nie ma już bezpiecznych pól, więc { loser-must } zagrać { $under } i otworzyć { $cell }.
       *[other] Potem { safe-cells-left }. Przy grze na zmianę ostatnie z nich { winner-takes }, więc { loser-must } zagrać { $under } i otworzyć { $cell }.
    }
plan-count-two =
    { $spare ->
        [0] Potem nie ma już bezpiecznych pól, więc { loser-must } otworzyć { $first } albo { $second }.
       *[other] Potem { safe-cells-left }. Przy grze na zmianę ostatnie z nich { winner-takes }, więc { loser-must } otworzyć { $first } albo { $second }.
    }
plan-follow-up-to-cell =
    { $way ->
        [paired] Potem { winner-can } odpowiedzieć na każdy ruch. Gdy inne kolumny są już pełne, { loser-must } zagrać { $under } i otworzyć { $cell }.
       *[top] Potem { winner-can } po każdym ruchu grać na wierzch. Gdy inne kolumny są już pełne, { loser-must } zagrać { $under } i otworzyć { $cell }.
    }
plan-follow-up = Potem { winner-can } po każdym ruchu grać na wierzch i brać co drugie pole, jak pokazują kropki. Te pola uzupełnią zaznaczoną linię.
plan-follow-up-with-pair = Potem { winner-can } odpowiadać na każdy ruch i brać co drugie pole, jak pokazują kropki. Te pola uzupełnią zaznaczoną linię.
plan-forecast =
    { $cells ->
        [1] Wygraną daje potem groźba na { $first }: tak jest w { $tenths } na 10 dobrze rozegranych gier.
       *[other] Wygraną daje potem groźba na { $first } albo { $second }: tak jest w { $tenths } na 10 dobrze rozegranych gier.
    }
plan-forecast-open = Wygrać można na wiele sposobów, najczęściej dzięki groźbie na { $first } albo { $second }.
plan-dots =
    { $spares ->
        [0] Potem { winner-can } zajmować każdą kolorową kropkę, gdy tylko się da, i blokować, gdy trzeba.
       *[other] Potem { winner-can } zajmować każdą kolorową kropkę, gdy tylko się da, a w przeciwnym razie bezpieczne pole, i blokować, gdy trzeba.
    }
plan-dots-result =
    { $result ->
        [win] Tak zawsze się wygrywa.
       *[draw] Tak nie da się przegrać.
    }

count-moves =
    { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }
# After "w" and "po".
count-moves-locative =
    { $moves ->
        [1] { $moves } ruchu
       *[other] { $moves } ruchach
    }
move-played = { $name } gra { $cell }.
move-played-later =
    { $moves ->
        [1] Ruch później { $name } gra { $cell }.
       *[other] { count-moves } później { $name } gra { $cell }.
    }
you-play = Grasz { $cell }.
you-play-later =
    { $moves ->
        [1] Ruch później grasz { $cell }.
       *[other] { count-moves } później grasz { $cell }.
    }

## Hints

hint-look-win = Możesz ułożyć { whole-line }. Spójrz na zaznaczoną linię.
hint-look-block = Uwaga! Spójrz na zaznaczoną linię.
hint-look-trap = Możesz zastawić pułapkę. Spójrz na zaznaczone linie.
hint-look-danger = Rywal szykuje pułapkę. Spójrz na zaznaczone linie.
hint-look-build = Możesz rozbudować zaznaczoną linię.
hint-look-candidates = Jedno z pól ze znakiem zapytania to dobry ruch.
hint-again = Poproś jeszcze raz, a zobaczysz ruch.
hint-play = Zagraj { $cell }.
hint-looks-lost = Gra wygląda na przegraną, ale tak obronisz się najdłużej.
hint-looks-best = Ten ruch wygląda najlepiej.
hint-result =
    { $result ->
        [win] To utrzymuje wygraną.
        [draw] To utrzymuje remis.
       *[loss] Przy idealnej grze rywala to przegrana, ale tak obronisz się najdłużej.
    }
guide-asks = Na pewno? Po ruchu { $column } { $opponent } ułoży { whole-line } na { $cell }. Jeśli chcesz tak zagrać, wybierz { $column } jeszcze raz.

## Errors

# It begins a sentence, as `mover-loses` does.
mover-misses =
    { $mover-is ->
        [your-side] Przegapiasz
       *[other] { $mover } przegapia
    }

error-missed-win = { mover-misses } wygraną: { $cell } daje { whole-line }.
opponent-can-too =
    { $opponent-is ->
        [your-side] możesz
       *[other] może
    }
error-missed-block = { mover-misses } blok: { opponent-has } { one-short } i { opponent-can-too } wygrać na { $cell }.
error-under-threat = { $played } otwiera pole wyżej, { $cell }, a tam { opponent-makes } { whole-line }.
error-allowed = Po ruchu { $played } { opponent-can } wymusić wygraną, grając { $cell }.
error-opened-a-win = Po ruchu { $played } { opponent-can } wymusić wygraną, grając na wierzch, na { $cell }.
error-missed = { mover-misses } pewną wygraną: dawał ją ruch { $cell }.
error-missed-draw = { mover-misses } remis: ratował go ruch { $cell }.
error-spent-threat = { $played } marnuje groźbę na { $cell }: teraz { opponent-can } ją po prostu zablokować.
lost-anyway = Przy idealnej grze rywala to i tak przegrana, ale { $better } pozwala bronić się dłużej.
won-anyway = To nadal wygrana, tylko później.
error-opening =
    { $stakes ->
        [win] { $played } wypuszcza wygraną. { $better } ją utrzymuje.
       *[draw] { $played } przegrywa przy idealnej grze rywala. { $better } utrzymuje remis.
    }
error-left-the-cell = Teraz { opponent-can } zająć to pole.
equal-one = Dobre jest też { $cell }.
equal-two = Dobre są też { $first } i { $second }.
equal-many = Jest też kilka innych dobrych ruchów.
error-turn = { after-played } szacowane szanse spadły z { $from }% do { $to }%. Lepiej wygląda { $better }.
error-deep =
    { $result ->
        [win] { after-played } { opponent-can } wymusić wygraną, choć nieprędko. Pierwszy ruch to { $reply }.
       *[draw] { after-played } { opponent-can } utrzymać remis { by-reply }.
    }
error-gave-up =
    { $stakes ->
        [win] { after-played } pewna wygrana przepada.
       *[draw] { after-played } gra jest przegrana, jeśli rywal zagra idealnie.
    }
better-keeps =
    { $stakes ->
        [win] { $cell } utrzymuje wygraną.
        [draw] { $cell } utrzymuje remis.
        [lost] { $cell } pozwala bronić się dłużej.
       *[won] { $cell } wygrywa szybciej.
    }
better-was = Lepiej było wybrać { $cell }.
best-answer =
    { $result ->
        [win] Wybierając { $cell }, { opponent-can } wymusić wygraną.
       *[draw] Wybierając { $cell }, { opponent-can } utrzymać remis.
    }

## What the marks mean

legend-error = Źle: { $cell }
legend-better = Lepiej: { $cell }
legend-played = Zagrano: { $cell }
legend-keeps =
    { $stakes ->
        [win] Wygrywa: { $cell }
        [draw] Ratuje remis: { $cell }
        [lost] Dłuższa obrona: { $cell }
       *[won] Wygrywa szybciej: { $cell }
    }
legend-averted = Niedoszła groźba
legend-spare = Bezpieczne
legend-keep-out = Otwiera groźbę
legend-made = Twoje ruchy
legend-good = Dobry ruch
legend-candidate = Może tutaj
legend-threat = Da { whole-line }
legend-coming = Przyszły ruch
legend-gets = Kto dostanie pole
legend-take = Zajmij, gdy się otworzy
legend-paired = Po jednym
legend-line = Linia { whole-line-genitive }
legend-rows = Rzędy: { $symbol }

## The review

verdict-best = Najlepszy ruch
verdict-good = Niezły ruch
verdict-mistake = Błąd
verdict-blunder = Duży błąd
verdict-estimated = { $verdict } (szacunkowo)
title-missed-win = Wygrana ucieka
title-missed-block = Brak bloku
title-under-threat = Otwarcie pola do wygranej
title-allowed-trap = Wejście w pułapkę
title-allowed-waiting = Rywal może wygrać, czekając
title-missed-trap = Pominięta pułapka
title-missed-waiting = Można było wygrać, czekając
title-spent-threat = Zmarnowana groźba
title-turn = Szanse spadły
title-gave-up =
    { $stakes ->
        [win] Wypuszczona wygrana
       *[draw] Wypuszczony remis
    }
title-only-win = Tylko ten ruch wygrywa
title-only-draw = Tylko ten ruch remisuje
title-lost-anyway = Nie ma już ratunku
title-set-trap = Pułapka zastawiona
title-set-waiting = Teraz wystarczy czekać
title-stopped-trap = Pułapka rozbrojona
title-blocked = Udany blok
title-four = { in-a-row }
titled-move = Ruch { $number }: { $title }
mover-has =
    { $mover-is ->
        [your-side] masz
       *[other] { $mover } ma
    }
story-winning-until = Do { $number }. ruchu { mover-has } wygraną pozycję, a potem już przegraną.
mover-can =
    { $mover-is ->
        [your-side] możesz
       *[other] { $mover } może
    }
story-win-lost = Jeszcze w { $number }. ruchu { mover-can } wygrać. Potem gra jest już przegrana.
story-draw-lost = Jeszcze w { $number }. ruchu { mover-can } zremisować. Potem gra jest już przegrana.
story-win-drawn = Jeszcze w { $number }. ruchu { mover-can } wygrać. Potem to już remis.
story-winning-throughout = Od początku do końca { mover-has } wygraną pozycję.
story-only-moves = { $times } razy tylko jeden ruch pozwalał ją utrzymać.
story-drawn-throughout = Remis od początku do końca: nikt niczego nie oddał.
mover-loses =
    { $mover-is ->
        [your-side] Przegrywasz
       *[other] { $mover } przegrywa
    }
story-likely = { mover-loses } zapewne przez { $number }. ruch. To tylko szacunek.
story-gradual = Od { $number }. ruchu gra wymykała się krok po kroku. To tylko szacunek.
story-proven-from = Od { $number }. ruchu wynik jest udowodniony.
story-unclear = Nie widać jednego ruchu, który rozstrzygnął tę grę.
story-ended =
    { $how ->
        [block] { mover-loses } przez brak bloku w { $number }. ruchu.
        [opened] { mover-loses }, otwierając rywalowi wygraną w { $number }. ruchu.
       *[trap] { mover-loses }, wpadając w pułapkę w { $number }. ruchu.
    }
story-in-theory = Przy idealnej grze rywala była to przegrana już od { $number }. ruchu.
story-in-doubt = Losy gry odwróciły się zapewne w { $number }. ruchu.
moment-decided = Decydujący moment
moment-ended = Jak to się skończyło
moment-best = Dobrze zagrane
moment-missed = Stracona szansa
reviewing = Trwa przegląd gry…
review-progress = Postęp przeglądu
moves-reviewed =
    { $total ->
        [1] { $done } z { $total } ruchu
       *[other] { $done } z { $total } ruchów
    }
review-failed = Przegląd przerwany
review-failed-detail = Coś poszło nie tak. Wróć i spróbuj jeszcze raz.
before-first-move = Przed pierwszym ruchem
step-through = Przewijaj strzałkami w lewo i w prawo.
step-of-line = { $label }, { $step } z { $steps }
next-moment = Kolejny moment
graph = Wykres: kto miał przewagę
ribbon = Kto wygrywa przy idealnej grze
graph-and-moves = Wykres i ruchy
graph-estimated = Szacowane szanse w grze silnych graczy
graph-practical = Szanse na poziomie: { $level }
accuracy = dokładność { $percent }%
accuracy-estimated = dokładność ~{ $percent }%
accuracy-unknown = Nie było wyboru
accuracy-of = { $name }: { $accuracy }
better-move = Lepszy ruch
longer-fight = Dłuższa obrona
what-follows = Co dalej
try-again = Jeszcze raz
play-it-out = Dograj
change-sides = Zmień stronę
who-gets-which-cell = Kto dostanie które pole
no-analysis-here = Analiza działa tylko w grze i na planszy analizy.
