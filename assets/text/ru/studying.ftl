### Model-translated from ../en. The terms are in glossary.md.

## What was read

game-or-board = Ходы или поле
text-too-long-to-show = Текст слишком длинный и сюда не помещается.
read-game = Партия на поле { $size }, { move-count }
read-board =
    { $discs ->
        [one] Поле { $size }, { $discs } фишка
        [few] Поле { $size }, { $discs } фишки
       *[many] Поле { $size }, { $discs } фишек
    }
read-study = Этюд на поле { $size }
opened-board = Открыто поле { $size }.
read-from-zero = Столбцы считаются с 0.
read-reconstructed = Ходы до этой позиции восстановлены.
read-player-1 = Игрок 1 в тексте — это { $symbol }.
read-turned = Массив повёрнут так, чтобы фишки лежали внизу.
notes-left-out = Часть заметок или вариантов пропущена.
which-reading = Это можно прочитать по-разному. Как верно?
rows-left-out = Пропущено из-за ошибок: { $count }
bad-row = Строка { $line }: { $cause }
i-played = Я: { $side }
not-my-game = Не моя
opponents-name = Имя соперника
opponent-refused = Такое имя соперника не подходит: { $cause }.
add-them = Добавить
adding-games = Добавляем партии…
games-added =
    { $count ->
        [one] Добавлена { $count } партия.
        [few] Добавлены { $count } партии.
       *[many] Добавлено { $count } партий.
    }
doubles-left-out =
    { $count ->
        [one] { $count } партия уже была.
        [few] { $count } партии уже были.
       *[many] { $count } партий уже было.
    }
adding-stopped = Не удалось добавить все партии: { $cause }. Уже добавлено: { $added }.
too-many-to-export = Для одного файла это слишком много. Выбери меньше партий.
copy-study = Копировать с вариантами и заметками
turn-by-counts = Судя по числу фишек, ходит { $side }.
turn-only-way = Такая позиция возможна, только если ходит { $side }.
turn-by-text = В тексте сказано, что ходит { $side }.
turn-by-convention = Считаем, как принято, что ходит { $side }.
turn-by-choice = По твоему выбору ходит { $side }.
columns-from-zero = Столбцы с 0
other-side-moves = Ходит другая сторона
analyse-it = Анализ

## The analysis board

analysis-board = Поле анализа
study = Этюд по позиции
study-from = Этюд { $moves }
study-of = Этюд: { $players }
filter-studies = Этюды
listed-study =
    { $lines ->
        [one] Этюд, { $lines } вариант
        [few] Этюд, { $lines } варианта
       *[many] Этюд, { $lines } вариантов
    }
study-help = Ходи за обе стороны. Все варианты сохраняются.
study-help-in-game = Ходи за обе стороны. Твоя партия не изменится.
set-up = Позиция
study-saves-itself = Автосохранение
keep-study = Сохранить этюд
study-is-kept = Этюд в разделе «Партии». Изменения сохранятся сами.
promote = В главные
promote-tooltip = Сделать этот вариант главным
delete-line = Удалить
delete-line-named = Удалить этот ход
delete-line-tooltip = Удалить этот ход и всё после него
ask-delete-line = Удалить этот вариант?
ask-delete-line-detail = Исчезнет этот ход, а с ним все ходы и заметки после него.
comment = Заметка
comment-on-position = Заметка к этой позиции
comment-limit = Не больше { most-characters }.
comment-refused = Не сохранено: { $cause }.
move-refused = Ход не сохранён: { $cause }.
most-characters =
    { $most ->
        [one] { $most } символа
        [few] { $most } символов
       *[many] { $most } символов
    }
study-too-many-moves =
    { $most ->
        [one] в этюде может быть не больше { $most } хода
        [few] в этюде может быть не больше { $most } ходов
       *[many] в этюде может быть не больше { $most } ходов
    }
study-comment-too-long = в заметке может быть не больше { most-characters }
study-too-many-comments = во всех заметках этюда вместе может быть не больше { most-characters }
to-the-start = В начало
set-up-position =
    { $discs ->
        [one] С позиции из { $discs } фишки
        [few] С позиции из { $discs } фишек
       *[many] С позиции из { $discs } фишек
    }
tried-move = Ход { $number }: { $column }, пробный
best-line-wins =
    { $moves ->
        [1] Лучший вариант: { $name } побеждает сразу
       *[other] Лучший вариант: { $name } побеждает { in-moves }
    }
best-line-wins-later = Лучший вариант: { $name } побеждает
best-line-draws = Лучший вариант: ничья
best-line-estimated = Вероятный вариант: { $name }, около { $percent }%
best-line-searching = Ищем лучший вариант…
best-line-over = Партия окончена.
best-line-failed = Вариант не найден.
best-line-move = Лучший вариант до хода { $number }: { $column }
play-best-move = Сделать лучший ход
past-games = Под столбцами — как { $name } играет после этого хода: победы, ничьи и проигрыши.
past-games-of-guest = Под столбцами — твои победы, ничьи и проигрыши после этого хода.
past-games-in-column = После хода { $column } побед: { $wins }, ничьих: { $draws }, проигрышей: { $losses }
reconstructed-moves =
    { $moves ->
        [1] Ход 1 восстановлен по позиции.
       *[other] Ходы с 1 по { $moves } восстановлены по позиции.
    }
reconstructed-move = Ход { $number }: { $column }, восстановлен
not-reviewed = Восстановлен
not-reviewed-detail = Этот ход никто не делал, поэтому разбора нет.

## Setting up

set-up-a-position = Расставь позицию
set-up-help = Щёлкни, чтобы добавить фишку. Её можно перетащить, а чтобы убрать — утащи за поле.
set-up-impossible = Пока не позиция
set-up-refused = В партии так не бывает: { $cause }.
brush = Щелчок ставит
brush-in-turn = По очереди
brush-eraser = Ластик
brush-disc = Фишки игрока { $player }
brush-help = Если выбран цвет, щелчок по фишке перекрасит её.
clear-board = Очистить
done = Готово

## Showing it

copy-emoji = Копировать эмодзи
copy-picture = Копировать картинку
save-picture = Сохранить картинку
save-animation = Сохранить анимацию
emoji-copied = Поле скопировано в виде эмодзи.
picture-copied = Картинка скопирована.
drawing-picture = Рисуем…
drawing-failed = Не удалось нарисовать картинку.
drawing-cancelled = Анимация не сохранена.
picture-to-move = ходит
picture-wins = побеждает
picture-out-of-time = проигрывает по времени
picture-quit = сдаётся
picture-kind = Картинка { $format }
farewell-position = Расставленные фишки ещё не сохранены.
farewell-study = Партия сохранена, а твои пробные варианты — нет.
picture-path = ~/поле.{ $ending }
