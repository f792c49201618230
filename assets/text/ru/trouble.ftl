### Model-translated from ../en. The terms are in glossary.md.

## Symbols and names

symbol-blank = значок не может быть пустым
symbol-too-long = значок должен быть одним символом
symbol-reserved = значком не может быть +, - или |, ведь из них рисуется поле в тексте
symbol-same = значки должны быть разными
name-too-long = в имени может быть не больше { most-characters }
name-invisible = в имени нужен хотя бы один видимый символ
name-too-many-marks = в имени слишком много надстрочных или невидимых знаков

## Games as text

notation-not-a-game = это не партия; запиши столбцы по порядку, например 4453 или DDEC, или нарисуй поле
notation-from-zero = столбцы считаются с 1, а здесь, похоже, с 0; если так, добавь строку «Columns from 0»
notation-not-understood = фрагмент «{ $text }» непонятен: это могут быть ходы или клетки; убери его или запиши как остальные ходы
notation-result-differs = результат { $result } не сходится с ходами
notation-too-many-games = партий больше, чем { $most }; добавляй их по частям
notation-numbers-or-moves = 1 и 2 в начале строк могут быть и ходами, и их номерами; напиши 1. и 2. или запиши всё в одну строку
notation-pairs-or-moves = каждая пара может быть и двумя ходами, и одним ходом с рядом или игроком; оставь только столбцы
notation-numbering = в нумерованном списке нет пункта { $entry } или он встречается дважды
notation-uneven-entry = в пункте { $entry } нумерованного списка слишком много или слишком мало ходов
notation-picture-differs = рисунок поля не совпадает с ходами; укажи все ходы или оставь только рисунок
notation-line-too-long = в строке { $line } больше 10 000 слов
notation-line-length = в победной линии от 3 до 6 фишек, а не { $length }
notation-unstated-pops = здесь вынимают фишки, поэтому нужен параметр --popout или строка «Rules: PopOut»
notation-unstated-swap = здесь есть обмен, поэтому нужен параметр --swap или строка «Rules: swap»
notation-unstated-swap-after-three = здесь есть обмен, поэтому нужен параметр --swap-after-three или строка «Rules: swap after three»
notation-size = рядов и столбцов на поле может быть от 1 до { $most }, а не { $rows } × { $columns }
board-spaces-lost = пробелы в рисунке слиплись; добавь и его строку «Moves: …»
board-misfit = ряд «{ $text }» не сходится с остальными: не хватает клетки или ряда либо есть лишние
board-too-many-symbols = на поле есть не только два вида фишек и пустые клетки: { $symbols }
board-cells = клеток в массиве — { $found }, а на поле { $size } их { $cells }; для другого размера добавь строку вроде «Size: 8 by 9»
board-floating = под фишкой в столбце { $column }, в ряду { $row } сверху, ничего нет
board-counts = число фишек не сходится ({ $ahead } — { $more }, { $behind } — { $fewer }), ведь ходят по очереди
board-two-winners = победная линия есть у обеих сторон
board-play-after-four = линия собрана и { $winner } уже побеждает, а игра идёт дальше
board-no-order = никакой порядок ходов не даёт такую позицию
board-order-not-found = порядок ходов для этой позиции не удалось найти вовремя, а может, его и нет
other-side = другая сторона
move-no-column = ход { $number } — столбца { $column } нет
move-no-pops = ход { $number } — «v» значит «вынуть», а это бывает только в PopOut
move-not-own-disc = ход { $number } — в столбце { $column } у игрока нет своей фишки, которую можно вынуть
move-no-swap = ход { $number } — обмен возможен только первым ходом второго игрока
move-pop-before-swap = ход { $number } — в первые три хода вынимать фишки нельзя
move-no-draw = ход { $number } — взять ничью можно, только когда поле заполнено
move-column-full = ход { $number } — столбец { $column } заполнен
move-after-end = ход { $number } — партия закончилась на { $last }-м ходу
move-wrong-row = ход { $number } — фишка в столбце { $column } не попадает в ряд { $row }
move-out-of-turn = ход { $number } — сейчас не очередь игрока { $player }
move-not-a-move = ход { $number } — { $word } не похоже на ход
move-run-together = ход { $number } — на этом поле { $digits } можно прочитать двумя способами; раздели столбцы пробелами или пиши буквами
move-needs-letters = ход { $number } — на этом поле { $digits } можно прочитать двумя способами; пиши буквами
move-mixed-styles = ход { $number } — цифры и буквы перемешаны; выбери что-то одно

## Files

system-not-found = нет такого файла или папки
system-permission-denied = нет доступа
system-disk-full = на диске нет места
system-read-only = файловая система доступна только для чтения
file-is-folder = это папка
file-too-large = он больше { $mebibytes } МиБ
file-newer = он из более новой версии игры «Четыре в ряд»
not-utf-8 = часть букв не в кодировке UTF-8; сохрани файл в UTF-8
file-unknown-word = в строке { $line } есть слово «{ $word }», которого эта версия игры «Четыре в ряд» не знает
file-syntax = строка { $line } записана неправильно
file-lacks-field = в нём нет «{ $field }»
file-no-settings = в нём нет ни одной понятной настройки
file-no-player = игрока { $number } нет
file-too-many-undone = отменено больше ходов, чем сделано
file-unknown-level = уровень компьютера неизвестен
file-bad-clocks = на каждый ход должно быть по одному показанию часов
file-bad-match = матч в нём не до 2, 3 или 5 побед
file-bad-date = дата в нём не похожа на 2026-12-25T09:30:00Z
setting-unknown = такой настройки нет
setting-unclear = не хватает значения или кавычки
setting-repeated = она задана ещё раз в строке { $line }
setting-out-of-range = нужно число от { $least } до { $most }
setting-not-a-clock = нужно "none" или секунды в начале и за каждый ход, например "180+2"
setting-not-a-switch = нужно true или false
setting-not-one-of = нужно одно из значений { $values }

## Warnings over the screen

problem-set-aside = Не удалось прочитать файл { $file }: { $cause }. Он отложен под именем { $kept_as }.
problem-left-untouched = Не удалось прочитать файл { $file }: { $cause }. Он оставлен как есть.
problem-newer = Файл { $file } — из более новой версии игры «Четыре в ряд». Он оставлен как есть, поэтому изменения в нём не сохранятся.
problem-setting = В settings.ron, в строке { $line }, настройка { $field } пропущена: { $cause }.
problem-name-cut = В settings.ron, в строке { $line }, значение { $field } укорочено: { $cause }.
problem-stray-line = В settings.ron, в строке { $line }, пропущен непонятный текст. Пиши каждую настройку так: rows: 8
problem-relay = Из settings.ron неясно, можно ли использовать ретранслятор, поэтому в пункте «Связь» выбрано «Только эта сеть». Это можно изменить в «Настройках».
problem-both-sides = В settings.ron { $name } играет за обе стороны, поэтому игрок 2 будет без имени.
unsaved-refused = Не удаётся сохранить в { $folder }: { $cause }. Можно играть дальше: всё сохранится, как только это исправят.
unsaved-stalled = Не удаётся сохранить: диск не отвечает. Можно играть дальше: всё сохранится, как только он ответит.
unsaved-no-home = Не удаётся сохранить: нет домашней папки. Можно играть дальше, но ничего не сохранится.
crashed-last-time = В прошлый раз игра «Четыре в ряд» неожиданно закрылась. Подробности — в { $log }.

## When there is no window

crashed =
    Игра «Четыре в ряд» неожиданно закрылась: { $detail }.
    Твоя партия сохранена. Запусти программу снова, чтобы продолжить.
window-does-not-answer =
    Игра «Четыре в ряд» уже открыта, но её окно не отвечает.
    Закрой это окно или заверши программу и попробуй снова. Запущенная программа использует папку { $folder }.
no-display =
    Игра «Четыре в ряд» не может открыть окно: для него нет экрана.
    Запусти её с рабочего стола. Командам из --help экран не нужен.
no-library =
    Игра «Четыре в ряд» не может открыть окно: не хватает системной библиотеки.
    Установи её и попробуй снова.
no-graphics =
    Игра «Четыре в ряд» не может открыть окно: не найдена подходящая графика.
    Установи или обнови драйвер видеокарты.
debian-packages = В Debian и Ubuntu: sudo apt install { $packages }
system-said =
    { $advice }
    Ответ системы: { $detail }
