### Model-translated from ../en. The terms are in glossary.md.

## Their names

in-a-row =
    { $length ->
        [3] Три в ряд
       *[4] Четыре в ряд
        [5] Пять в ряд
        [6] Шесть в ряд
    }
popout = PopOut
swap-rule = С обменом
swap-after-three = Обмен после трёх
timed = На время
preset-classic = Классика
preset-fair-start = Честный старт
preset-tournament = Турнир
preset-blitz = Блиц
no-clock = Без часов
pace-in-seconds = { $seconds } с + { $increment } с
pace-in-minutes = { $minutes } мин + { $increment } с
beside = { $first } · { $second }

## Choosing them

rules = Правила
own-rules = Свои правила
each-rule = Линия, часы и другое
about-classic = Бросай фишки и собери четвёрку раньше соперника.
about-line =
    { $length ->
        [one] Для победы нужно собрать { $length } фишку в линию.
        [few] Для победы нужно собрать { $length } фишки в линию.
       *[many] Для победы нужно собрать { $length } фишек в линию.
    }
about-popout = Ещё можно вынуть свою фишку из нижнего ряда.
about-swap = Второй игрок может забрать первую фишку себе и играть за эту сторону.
about-swap-after-three = Первый игрок бросает три фишки, а второй выбирает сторону.
about-clock = У кого кончится время, тот проиграл. Каждый ход добавляет несколько секунд.
rules-are-unrated = Эти партии не влияют на рейтинг.
line-length = Фишек в линии
clock = Часы
clock-of = Часы: { $name }
two-clocks = У каждого своё время
second-tap = Ход в два касания
second-tap-help = Для сенсорных экранов: первое касание показывает ход, а второе делает его.
set-rules = Правила: { $rules }.
set-clock = Часы: { $pace }.
set-clocks = Игрок 1: { $one }. Игрок 2: { $two }.
set-second-tap =
    { $state ->
        [on] Ход делается в два касания.
       *[off] Ход делается в одно касание.
    }

## Instructions

more-ways = Как ещё можно играть
more-ways-where = Выбери «Настрой игру», а потом «Правила».
how-lines = В линии может быть три, четыре, пять или шесть фишек. Для длинных линий лучше поле побольше.
how-popout = В свой ход брось фишку или вынь свою из нижнего ряда: щёлкни по стрелке под ней или нажми V и букву столбца. Столбец опустится. Если линия получится у обоих, побеждает тот, кто вынул фишку.
how-popout-draws = Когда поле заполнено, вынь фишку или возьми ничью. Ничья будет и тогда, когда позиция возникнет в третий раз при ходе того же игрока.
how-swap = Вместо своего хода второй игрок может забрать первую фишку себе. Поэтому начинать лучше с хода не слишком сильного и не слишком слабого.
how-swap-after-three = Первый игрок бросает три фишки: свою, чужую и снова свою. Потом второй забирает эту сторону или бросает четвёртую фишку. В клубах так играют на больших полях.
how-clocks = Со второго хода партии часы идут у того, чья очередь ходить. Каждый ход добавляет несколько секунд. У кого кончится время, тот проиграл. Когда ты уходишь из партии, часы стоят.
example-before-pop = { $symbol } вынимает из B…
example-after-pop = …и побеждает
example-before-swap = Сильную первую фишку…
example-after-swap = …забирают
example-before-three = Сильное начало…
example-after-three = …забирают
example-running = Время на исходе
example-waiting = Часы стоят
control-pop = Вынуть фишку в PopOut
keys-pop = V, затем столбец
control-swap = Забрать сторону первого игрока
keys-swap = X
control-take-draw = Взять ничью, если поле заполнено
keys-take-draw = Z

## At the board

how-to-pop = Щёлкни по столбцу, чтобы бросить фишку, или по стрелке под своей, чтобы вынуть.
how-to-open = Не делай слишком сильный ход: соперник может забрать эту фишку.
how-to-open-with-three = Фишка { $number } из 3. Уравняй шансы: сторону выберет соперник.
how-to-open-for-the-other = Фишка 2 из 3 — за другую сторону. Уравняй шансы.
how-to-swap = Брось фишку или забери сторону соперника.
how-to-end = Поле заполнено. Вынь фишку или возьми ничью.
pop-which = Из какого столбца вынуть? Нажми его букву или стрелки и Enter.
tap-again-to-drop = Коснись { $column } ещё раз, чтобы бросить фишку.
tap-again-to-pop = Коснись стрелки ещё раз, чтобы вынуть из { $column }.
take-over = Забрать сторону
take-draw = Взять ничью
pop-column = Вынуть из столбца { $column }
listed-pop = вынуть { $column }
listed-swap = обмен
listed-draw = ничья
popped = Игрок { $player } вынимает фишку из столбца { $column }.
swapped = Игрок { $player } забирает другую сторону.
took-draw = Игрок { $player } берёт ничью.
side-was-taken = { $name } забирает эту сторону, поэтому фишки меняют цвет.
side-was-left = { $name } не забирает другую сторону.
stood-twice = Такая позиция уже была. В третий раз будет ничья.
time-left = Осталось { $time }
time-is-short = { $name }: осталось меньше десяти секунд.
refused-no-pops = Вынимать фишки можно только в PopOut
refused-pop = Вынуть можно только свою фишку, а внизу столбца { $column } её нет
refused-swap = Обмен может сделать только второй игрок своим первым ходом
refused-pop-before-swap = В первые три хода фишки можно только бросать, а не вынимать
refused-draw = Взять ничью можно, только когда поле заполнено
game-drawn-by-repetition = Ничья: позиция повторилась.
game-drawn-by-length = Ничья: партия затянулась.
ended-by-repetition = Одна и та же позиция возникла три раза.
ended-by-length = Никто не выиграл { in-moves }.
ended-by-own-pop = { $loser } вынимает фишку, и линию получает { $winner }.
ended-by-time = { $loser } проигрывает по времени.
listed-out-of-time = { $name }: время вышло, { move-count }
other-games = Другие партии
other-games-help = Они не дают ни рейтинга, ни кубков.

## The coach

# These three are in quotation marks and always follow a form of «ход», so they are never declined.
the-pop = «вынуть из { $column }»
the-swap = «обмен»
the-draw = «ничья»
move-popped =
    { $name-is ->
        [your-side] Ты вынимаешь фишку из { $column }.
       *[other] { $name } вынимает фишку из { $column }.
    }
move-swapped =
    { $name-is ->
        [your-side] Ты забираешь другую сторону.
       *[other] { $name } забирает другую сторону.
    }
move-took-draw =
    { $name-is ->
        [your-side] Ты берёшь ничью.
       *[other] { $name } берёт ничью.
    }
merit-wins-by-pop = Фишки падают и складываются в { whole-line }.
merit-forces =
    { $moves ->
        [1] Это верная победа следующим ходом.
       *[other] Это верная победа ещё через { move-count }.
    }
merit-parries =
    { $opponent-is ->
        [your-side] Теперь ты не выиграешь ходом { $threat }.
       *[other] Теперь { $opponent } не выиграет ходом { $threat }.
    }
merit-threatens = Это угроза выиграть ходом { $threat }.
merit-no-safe-move-from-pop = Безопасных ходов нет: { opponent-can } выиграть ходом { $reply }.
merit-even-opening = Шансы сторон примерно равны, так что обмен мало что даст.
merit-can-be-even = После этого шансы в дебюте ещё можно уравнять.
merit-good-swap = Эта сторона уж точно не хуже другой.
merit-kept-side = Другую сторону забирать не стоит.
error-losing-pop = После хода { $played } фишки падают так, что { opponent-receives } { whole-line }.
error-allowed-win = После хода { $played } { opponent-makes } { whole-line } ходом { $reply }.
error-allowed-short-win = После хода { $played } { opponent-receives } верную победу { in-moves }, начиная с хода { $reply }.
error-missed-short-win = { mover-misses } верную победу { in-moves }: её давал ход { $better }.
error-uneven-opening = После хода { $played } одна сторона явно сильнее, и { opponent-can } выбрать её.
error-missed-swap =
    { $mover-is ->
        [your-side] Другая сторона была лучше, и тебе стоило её забрать.
       *[other] Другая сторона была лучше, и { $mover } зря её не забирает.
    }
error-bad-swap = Эта сторона была слабее, так что после обмена { opponent-receives } лучшую.
error-missed-parry = { mover-does-not-block } угрозу: { opponent-can } выиграть ходом { $reply }.
guide-doubts = Точно? { $reason } Если всё же хочешь так пойти, выбери этот ход ещё раз.
hint-pop = Вынь фишку из { $column }.
hint-swap = Забери другую сторону.
hint-take-draw = Возьми ничью: похоже, лучшего хода нет.
hint-look-sides = За какую сторону лучше играть?
hint-look-pops = Может, стоит вынуть фишку?
legend-pop = Вынимается
legend-wrong-pop = Ошибка: вынуть { $column }
legend-better-pop = Лучше: вынуть { $column }
title-forced-win = Верная победа
title-parried = Угроза отбита
title-good-swap = Верная сторона
title-losing-pop = Зря вынута фишка
title-allowed-win = Победа отдана
title-uneven-opening = Неравное начало
title-missed-swap = Упущен обмен
title-bad-swap = Не та сторона
