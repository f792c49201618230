### Model-translated from ../en. The terms are in glossary.md.

## Over the columns

outlook-win = Wygrana w { $moves }
outlook-draw = Remis
outlook-loss = Porażka w { $moves }
outlook-estimate = Około { $percent }%
outlook-estimate-stacked =
    { $place }.
    { $percent }%?
outlook-win-stacked =
    Wygrana
    w { $moves }
outlook-loss-stacked =
    Porażka
    w { $moves }
outlook-win-short = W{ $moves }
outlook-draw-short = R
outlook-loss-short = P{ $moves }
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
two-short =
    { $length ->
        [3] jeden krążek
       *[4] dwa krążki
        [5] trzy krążki
        [6] cztery krążki
    }

## What a move does

the-computer = komputer
your-side = ty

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
merit-prepares = To szykuje pułapkę: następny ruch, { $cell }, prowadzi do dwóch gróźb, { $first } i { $second }.
merit-takes-the-cell =
    { $shape ->
        [stacked] Inaczej { opponent-can } zająć to pole i mieć dwie groźby jedna nad drugą, { $first } i { $second }. Blok jednej otwiera drugą.
        [single] Inaczej { opponent-can } zająć to pole, mieć groźbę na { $first } i wygrać, czekając na nią.
       *[double] Inaczej { opponent-can } zająć to pole i mieć dwie groźby naraz, { $first } i { $second }.
    }
merit-stops-fork =
    { $shape ->
        [stacked] To psuje pułapkę: inaczej { opponent-can } zagrać { $cell } i mieć dwie groźby jedna nad drugą, { $first } i { $second }. Blok jednej otwiera drugą.
        [single] To psuje plan: inaczej { opponent-can } zagrać { $cell } i mieć wygrywającą groźbę na { $first }.
       *[double] To psuje pułapkę: inaczej { opponent-can } zagrać { $cell } i mieć dwie groźby naraz, { $first } i { $second }.
    }
merit-cuts =
    { $opponent-is ->
        [your-side] To przecina linię, którą budujesz.
       *[other] To przecina linię, którą buduje { $opponent }.
    }
merit-blocks-a-gap = To blokuje { one-short } z luką: taka też grozi wygraną, a łatwo ją przeoczyć.
merit-takes-the-start = Inaczej { opponent-can } zająć to pole, wymusić blok na { $block }, a potem zagrać { $fork } i mieć dwie groźby, { $first } i { $second }.
merit-stops-forcing = To psuje pułapkę: inaczej { opponent-can } zacząć od { $cell }, wymusić ruchy z numerami i mieć dwie groźby, { $first } i { $second }.
merit-forces-block = To daje { one-short } i wymusza blok na { $cell }.
merit-threat = To daje { one-short } z groźbą na { $cell }.
merit-only-move = Innego ruchu już nie ma.
merit-only-safe-move = Po każdym innym ruchu { opponent-can } ułożyć { whole-line }.
merit-middle = Na początku warto grać na środku: tam krzyżuje się najwięcej linii.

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
guide-asks = Na pewno? Po ruchu { $column } { $opponent } ułoży { whole-line } na { $cell }. Jeśli chcesz tak zagrać, wybierz { $column } jeszcze raz.

## Errors

# These two begin a sentence.
mover-misses =
    { $mover-is ->
        [your-side] Przegapiasz
       *[other] { $mover } przegapia
    }
mover-leaves =
    { $mover-is ->
        [your-side] Zostawiasz
       *[other] { $mover } zostawia
    }
mover-must =
    { $mover-is ->
        [your-side] musisz
       *[other] { $mover } musi
    }
mover-does-not-block =
    { $mover-is ->
        [your-side] ty nie blokujesz jej
       *[other] { $mover } nie blokuje jej
    }
lines-cross =
    { $lines ->
        [one] krzyżuje się { $lines } linia
        [few] krzyżują się { $lines } linie
       *[many] krzyżuje się { $lines } linii
    }

error-missed-win = { mover-misses } wygraną: { $cell } daje { whole-line }.
error-missed-block = { mover-misses } blok: { opponent-has } { one-short } i może wygrać na { $cell }.
error-under-threat = { $played } otwiera pole wyżej, { $cell }, a tam { $opponent } ułoży { whole-line }.
error-allowed = Po ruchu { $played } { opponent-can } wymusić wygraną, grając { $cell }.
error-opened-a-win = { $played } otwiera pole wyżej, { $cell }, a tam { opponent-can } wymusić wygraną.
error-missed = { mover-misses } pewną wygraną: dawał ją ruch { $cell }.
error-spent-threat = { $played } marnuje groźbę na { $cell }: teraz { opponent-can } ją po prostu zablokować.
lost-anyway = Gra i tak była przegrana, ale ruch { $better } pozwalał walczyć dalej.
error-opening = Na początku warto grać blisko środka, gdzie krzyżuje się najwięcej linii.
error-turn = { after-played } szacowane szanse spadły z { $from }% do { $to }%. Lepiej wygląda { $better }.
error-deep = Lepiej było wybrać { $better }, ale człowiek nie zdoła dostrzec dlaczego.

## What the marks mean

legend-error = Źle: { $cell }
legend-better = Lepiej: { $cell }
legend-averted = Niedoszła groźba
legend-spare = Bezpieczne
legend-keep-out = Otwiera groźbę
legend-made = Twoje ruchy
legend-good = Dobry ruch
legend-candidate = Może tutaj
legend-threat = Da { whole-line }
legend-coming = Przyszły ruch
legend-gets = Kto dostanie pole
legend-paired = Po jednym
legend-line = Linia { whole-line-genitive }
legend-rows = { $symbol } czeka i dostanie te pola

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
title-turn = Zapewne punkt zwrotny
title-set-trap = Pułapka zastawiona
title-set-waiting = Teraz wystarczy czekać
title-stopped-trap = Pułapka rozbrojona
title-blocked = Udany blok
title-four = { in-a-row }
titled-move = Ruch { $number }: { $title }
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
next-moment = Kolejny moment
graph = Wykres: kto miał przewagę
graph-estimated = Szacowane szanse w grze silnych graczy
graph-practical = Szanse na poziomie: { $level }
accuracy = dokładność { $percent }%
accuracy-estimated = dokładność ~{ $percent }%
accuracy-unknown = Brak ruchów
accuracy-of = { $name }: { $accuracy }
better-move = Lepszy ruch
what-follows = Co dalej
try-again = Jeszcze raz
who-gets-which-cell = Kto dostanie które pole
no-analysis-here = Analiza działa tylko w grze i na planszy analizy.
