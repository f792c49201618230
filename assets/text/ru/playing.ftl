### Model-translated from ../en. The terms are in glossary.md.

## The line over the board

name-with-symbol = { $name } ({ $symbol })
to-move = Ходит { $who }
thinking = { $who } думает…
move-is-ready = Твой следующий ход готов: { $columns }
game-won = Конец партии: побеждает игрок { $player }
game-drawn = Поле заполнено. Ничья.
winner = { $name } побеждает!
you-win = Твоя победа!
a-draw = Ничья!
match-winner = { $name } выигрывает матч!
# The twelve opponents, in the instrumental case.
first-win =
    { $opponent-is ->
        [pip] Первая победа над Пипом!
        [nibbles] Первая победа над Хрумиком!
        [clover] Первая победа над Клевером!
        [rex] Первая победа над Рексом!
        [rusty] Первая победа над Рыжиком!
        [bolt] Первая победа над Вольтом!
        [nova] Первая победа над Новой!
       *[other] Первая победа над { $opponent }!
    }
ended-by-line =
    { $length ->
        [3] { $winner } собирает три в ряд.
        [4] { $winner } собирает четыре в ряд.
        [5] { $winner } собирает пять в ряд!
        [6] { $winner } собирает шесть в ряд!
        [7] { $winner } собирает семь в ряд!
       *[other] { $winner } собирает { $length } в ряд!
    }
analysis-is-estimated = В пунктирной рамке — примерные шансы, а не точный расчёт.
analysis-is-help = С анализом партия считается сыгранной с помощью.
ended-by-quit = { $loser } сдаётся, { $winner } побеждает.
ended-by-full-board = Никто не собрал { whole-line }.
how-to-move = Щёлкни по столбцу, нажми его букву или стрелки и Enter.
how-to-move-briefly = Щёлкни по столбцу или нажми его букву.
next-digit = Столбец { $digit }… Нажми следующую цифру или Enter.
computer-is-held = Это прошлая позиция. Нажми «Вернуть» или дай ход компьютеру.
computer-failed = Что-то пошло не так, и компьютер не смог выбрать ход.
earlier-position = Это ход { $number } из { $total }. Нажми «Вернуть» или играй отсюда.
looking-for-hint = Ищем, что посоветовать…
search-failed = Что-то пошло не так, и поиск прервался.
kept-in-games = То, что было открыто, сохранено в разделе «Партии».
match-is-kept = Твой матч сохранён в разделе «Партии».
first-ending-counts = В «Успехах» учитывается первый результат этой партии.
kept-copy = Прежняя игра осталась в разделе «Партии».
left-behind = Та партия окончена, это уже новая. В «Успехах» она не учитывается.
from-position = Новая партия с этой позиции. Ты — игрок { $player }.
from-position-exchanged = Новая партия с этой позиции. Ты — игрок 1, поэтому фишки поменяли цвет.

## Refusals

refused-no-column = Столбца { $column } нет
refused-column-full = Столбец { $column } заполнен
refused-game-over = Партия окончена
refused-computers-turn = В этой позиции ходит компьютер
refused-key = Столбца { $key } нет. Выбери от A до { $last }.
refused-key-on-one-column = Столбца { $key } нет. Выбери A.
refused-key-on-page = { $key } здесь ничего не делает.

## Beside the board

undo = Отменить
redo = Вернуть
hint = Совет
analysis = Анализ
review = Разбор
show-me = Покажи почему
whole-review = Весь разбор
play-again = Ещё раз
next-game = Играть дальше
new-match = Новый матч
quit-game = Сдаться
more = Ещё
mark-threats = Показать угрозы
explore = Изучить
explore-tooltip = Пробовать ходы за обе стороны
back-to-the-game = Назад к партии
back-to-the-review = Назад к разбору
play-computer = С компьютером
play-computer-tooltip = Играть с этой позиции против компьютера
let-computer-move = Дать ход компьютеру
has-won =
    { $wins ->
        [one] { $name }: { $wins } победа
        [few] { $name }: { $wins } победы
       *[many] { $name }: { $wins } побед
    }
previous-move = Предыдущий ход
next-move = Следующий ход
listed-move = Ход { $number }: { $column }
listed-move-with-verdict =
    { $verdict ->
        [best] Ход { $number }: { $column }, лучший
        [mistake] Ход { $number }: { $column }, ошибка
        [blunder] Ход { $number }: { $column }, зевок
       *[good] Ход { $number }: { $column }, неплохой
    }

## For screen readers

column = Столбец { $column }
column-empty = Пусто
column-full = Заполнен. Снизу вверх: { $stack }
column-part-full =
    { $free ->
        [one] { $free } свободная клетка. Снизу вверх: { $stack }
        [few] { $free } свободные клетки. Снизу вверх: { $stack }
       *[many] { $free } свободных клеток. Снизу вверх: { $stack }
    }
cell-empty = { $cell }, пусто
cell-filled = { $cell }, игрок { $player }, { $symbol }
reading-cell = Клетка { $cell }
played = Игрок { $player } ходит на { $cell }.
showing-move = Показан ход { $number }: игрок { $player } ходит на { $cell }.
showing-start = Показано пустое поле.
how-to-move-aloud = Нажми букву столбца или выбери его стрелками влево и вправо и нажми Enter. Стрелки вверх и вниз читают столбец, а F1 покажет все клавиши.
labelled = { $label }: { $value }
heading-aloud = { $heading }.
column-outlook = { $column }: { $outlook }
column-estimate = { $column }: { $outlook }, неточная оценка, место { $place }
