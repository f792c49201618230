### Model-translated from ../en. The terms are in glossary.md.

## Terms

app-name = Четыре в ряд
sentences = { $first } { $second }
figure = { $number }
player = Игрок { $number }
computer = Компьютер
name-with-level = { $name } ({ $level })
versus = { $one } — { $two }
size = { $rows } × { $columns }
date =
    { $month ->
        [1] { $day } янв. { $year }, { $time }
        [2] { $day } февр. { $year }, { $time }
        [3] { $day } марта { $year }, { $time }
        [4] { $day } апр. { $year }, { $time }
        [5] { $day } мая { $year }, { $time }
        [6] { $day } июня { $year }, { $time }
        [7] { $day } июля { $year }, { $time }
        [8] { $day } авг. { $year }, { $time }
        [9] { $day } сент. { $year }, { $time }
        [10] { $day } окт. { $year }, { $time }
        [11] { $day } нояб. { $year }, { $time }
       *[12] { $day } дек. { $year }, { $time }
    }
level-beginner = Новичок
level-easy = Лёгкий
level-medium = Средний
level-hard = Трудный
level-master = Мастер

## Buttons that several screens have

back = Назад
cancel = Отмена
close = Закрыть
dismiss = Скрыть
yes = Да
no = Нет
open = Открыть

## The Game Menu

game-menu = Меню
welcome = Привет! Собери { whole-line } раньше соперника.
start-game = Начать игру
settings = Настройки
instructions = Как играть
credits = Об игре
exit = Выйти
continue = Продолжить
move-count =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
continue-detail = { $title }, { move-count }
continue-match = { $title }, счёт в матче { $one }:{ $two }
two-players = Вдвоём
on-this-computer = На этом компьютере
on-another-computer = На другом компьютере
train = Тренировка
games = Партии
games-about = Просмотр и анализ
trophies =
    { $trophies ->
        [one] { $trophies } кубок
        [few] { $trophies } кубка
        [many] { $trophies } кубков
       *[other] { $trophies } кубка
    }
streak =
    { $days ->
        [one] { $days } день подряд
        [few] { $days } дня подряд
        [many] { $days } дней подряд
       *[other] { $days } дня подряд
    }
progress = Успехи
open-a-game = Открыть партию

## The next game

players = Игроки
board-and-match = Поле и матч
match = Матч
single-game = Одна партия
first-to =
    { $wins ->
        [one] До { $wins } победы
        [few] До { $wins } побед
       *[many] До { $wins } побед
    }
rows = Ряды
fewer-rows = Меньше рядов
more-rows = Больше рядов
columns = Столбцы
fewer-columns = Меньше столбцов
more-columns = Больше столбцов
no-line-fits = На таком поле { whole-line } не собрать, так что будет ничья.

## The form for bad arguments

set-up-the-game = Настрой игру
argument-range = от 1 до { $most }
too-few-arguments = Слишком мало аргументов: { $count } вместо 3. Укажи число игроков, рядов и столбцов, например 2 6 7.
too-many-arguments = Слишком много аргументов: { $count } вместо 3. Укажи число игроков, рядов и столбцов, например 2 6 7.
bad-players = Число игроков должно быть целым, от 1 до { $most }, а не { $text }.
bad-rows = Число рядов должно быть целым, от 1 до { $most }, а не { $text }.
bad-columns = Число столбцов должно быть целым, от 1 до { $most }, а не { $text }.

## Settings

who-starts = Кто начинает
checker-symbols = Значки на фишках
both-symbols = { $one } и { $two }
return-to-menu = Вернуться в меню
language = Язык
language-of-system = Как в системе
set-language = Теперь игра говорит по-русски.
language-has-no-font =
    { $tag ->
        [ja] На этом компьютере нет японского шрифта. Установи его, например Noto Sans CJK, и перезапусти игру.
       *[zh-Hans] На этом компьютере нет китайского шрифта. Установи его, например Noto Sans CJK, и перезапусти игру.
    }
section-game = Игра
section-look = Вид
section-sound = Звук
alternate-start = После «Ещё раз» начинать по очереди
theme = Тема
theme-system = Авто
theme-light = Светлая
theme-dark = Тёмная
theme-high-contrast = Контрастная
board-style = Вид поля
style-classic = Обычный
style-chequered = В клетку
disc-colours = Цвета фишек
colours-red-and-yellow = Красный и жёлтый
colours-orange-and-blue = Оранжевый и синий
colours-pink-and-mint = Розовый и мятный
plain-discs = Фишки без значков
reduced-motion = Меньше анимации
volume = Громкость
less-volume = Тише
more-volume = Громче
mute = Без звука

symbols-help = По одному значку на игрока: буква, цифра или эмодзи.
player-symbol = Значок игрока { $player }
symbol-warning = Игрок { $player }: { $cause }. Если применить, значками снова станут O и X.
symbol-warning-with-people = Игрок { $player }: { $cause }.
symbol-refused = Значок игрока { $player } не подходит: { $cause }. Значками снова стали O и X.
symbol-refused-with-people = Значок игрока { $player } не подходит: { $cause }. У игроков с именем значки остаются, а остальные получают O и X.
symbol-has-no-font = Значка игрока { $player } нет в шрифтах, поэтому вместо него рисуется { $drawn }. Твой выбор сохранён.
apply = Применить

## Confirming a setting

set-first = Начинает { $name }.
set-alternate-start =
    { $state ->
        [on] Игроки начинают по очереди.
       *[off] Игроки больше не начинают по очереди.
    }
set-symbols = Значок игрока 1: { $one }, игрока 2: { $two }.
set-seats = Следующая партия: { $players }.
set-single-game = Играем по одной партии.
set-match =
    { $wins ->
        [one] Матч идёт до { $wins } победы.
        [few] Матч идёт до { $wins } побед.
       *[many] Матч идёт до { $wins } побед.
    }
set-swapped-colours = Игроки поменялись цветами.
set-plain-discs =
    { $state ->
        [on] Фишки без значков.
       *[off] Фишки со значками.
    }
set-size = Размер поля: { $size }.
set-style = Вид поля: «{ $style }».
set-theme = Выбрана тема «{ $theme }».
set-red-and-yellow = Фишки красные и жёлтые.
set-orange-and-blue = Фишки оранжевые и синие.
set-pink-and-mint = Фишки розовые и мятные.
set-reduced-motion =
    { $state ->
        [on] Анимации стало меньше.
       *[off] Анимация снова обычная.
    }
set-volume = Громкость: { $percent }%.
set-sound =
    { $state ->
        [on] Звук включён.
       *[off] Звук выключен.
    }
set-analysis =
    { $state ->
        [on] Анализ включён.
       *[off] Анализ выключен.
    }
section-coach = Тренер
guide = Переспрашивать, если ход сразу проигрывает
guide-help = Для новичков. Если тренер переспросит, партия считается сыгранной с помощью.
row-numbers = Номера рядов
rows-from-top = Сверху вниз
rows-from-bottom = Снизу вверх
set-guide =
    { $state ->
        [on] Тренер будет переспрашивать.
       *[off] Тренер не будет переспрашивать.
    }
set-rows-from-top = Ряды считаются сверху вниз.
set-rows-from-bottom = Ряды считаются снизу вверх.
set-mark-threats =
    { $state ->
        [on] Угрозы отмечаются.
       *[off] Угрозы не отмечаются.
    }

## Instructions

how-to-play = Как играть
rules-of-play = По очереди бросайте фишки в столбцы. Фишка падает в самую нижнюю пустую клетку. Кто первым выстроит в линию четыре свои фишки или больше, тот сразу побеждает.
example-row = В ряду
example-column = В столбце
example-diagonal = По диагонали
example-draw = Мест нет: ничья
rules-of-draw = Если поле заполнено, а четвёрки ни у кого нет, это ничья.
names-of-cells = Столбцы обозначены буквами, а ряды считаются сверху, так что A1 — левая верхняя клетка.

## Controls

controls = Управление
control-drop = Бросить фишку
control-choose = Выбрать столбец
control-drop-there = Бросить в него
control-read = Читать по клеткам
control-quit = Сдаться
control-answer = Ответить на вопрос
control-step = Листать разбор
control-next = Следующая кнопка
keys-drop = Щелчок, буква или цифра столбца
keys-left-right = Влево и вправо
keys-enter = Enter или пробел
keys-up-down = Вверх и вниз
keys-quit = Esc или Q
keys-answer = Д или Н
keys-tab = Tab
key-control = Ctrl
key-shift = Shift
key-command = Cmd
key-plus = Плюс
key-minus = Минус
with-shortcut = { $label } ({ $keys })
zoom-in = Крупнее
zoom-out = Мельче
zoom-reset = Обычный размер
full-screen = Во весь экран
shortcuts = Клавиши
close-window = Закрыть окно

## Credits

credits-version = Четыре в ряд { $version }
credits-licence = Свободная программа, лицензия { $licence }.
credits-trademark = Connect Four — товарный знак Hasbro. Этот проект не связан с Hasbro.
credits-research = Исследования
credits-allen-allis = Джеймс Д. Аллен и Виктор Аллис в 1988 году независимо друг от друга просчитали игру до конца и объяснили чётные и нечётные угрозы.
credits-tromp = Джон Тромп просчитал поля многих других размеров, сосчитал их позиции и показал, как уместить поле в одном целом числе.
credits-pons = Паскаль Понс научил писать быстрый решатель и опубликовал позиции, на которых мы проверяем свой.
credits-steininger = Кристоф Штайнингер показал, как сократить перебор с помощью доказательств, которым перебор не нужен.
credits-libraries = Библиотеки
credits-window = Окно рисуют egui и eframe вместе с winit, wgpu, glow и AccessKit. Тексты хранит Fluent.
credits-files = Твои настройки и партии хранят serde и ron вместе с atomic-write-file, etcetera, encoding_rs и chrono.
credits-others = А ещё clap, fastrand, gif, iroh, memmap2, png, pollster, pulseaudio, rfd, rodio, skillratings, thiserror, tokio, zbus и библиотеки unicode.
credits-fonts = Шрифты
credits-inter = Inter: Расмус Андерссон и авторы проекта Inter, лицензия SIL Open Font License 1.1. Другие письменности и эмодзи берутся из шрифтов твоей системы.
credits-languages = Языки
credits-translations = Переводы с английского сделала языковая модель, поэтому в них могут быть ошибки.

## Games

no-games = Партий пока нет. Здесь будут храниться все твои партии.
reading-games = Загружаем твои партии…
reading-failed = При чтении что-то пошло не так. Вернись назад и попробуй снова.
listed-quit = { $name } сдаётся, { move-count }
listed-won = Победа: { $name }, { move-count }
listed-drawn = Ничья, { move-count }
listed-unfinished = Не доиграна, { move-count }
listed-date-and-players = { $date } · { $players }
open-named = Открыть: { $title }
review-named = Разбор: { $title }
rename = Назвать
rename-named = Назвать по-другому: { $title }
delete = Удалить
delete-named = Удалить: { $title }
rename-the-game = Новое название партии
title = Название
title-limit =
    { $most ->
        [one] Не больше { $most } символа.
        [few] Не больше { $most } символов.
       *[many] Не больше { $most } символов.
    }
save = Сохранить
renamed = У партии новое название.
rename-refused = Не удалось изменить название: { $cause }.
deleted =
    { $count ->
        [1] Партия удалена.
        [one] Удалена { $count } партия.
        [few] Удалены { $count } партии.
       *[many] Удалено { $count } партий.
    }
deleted-with-studies = Удалено.
no-games-found = Таких партий нет. Убери часть слов или выбери другой фильтр.
search = Поиск
search-hint = Имя, название, дата или первые ходы
filter-result = Итог
filter-any = Все
filter-won = Победы
filter-lost = Проигрыши
filter-drawn = Ничьи
filter-unfinished = Не доиграны
filter-everyone = Все игроки
games-listed =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }
studies-listed =
    { $count ->
        [one] { $count } этюд
        [few] { $count } этюда
       *[many] { $count } этюдов
    }
games-selected = Выбрано { $selected } из { $count }
select-named = Выбрать: { $title }
select-all = Выбрать все
select-none = Снять выбор
delete-selected = Удалить выбранные

## Sharing

share = Поделиться
copy-moves = Копировать ходы
copy-board = Копировать поле
paste-a-game = Вставить партию
open-a-file = Открыть файл
export-to-a-file = Сохранить в файл
moves-copied = Ходы скопированы.
board-copied = Поле скопировано.
moves = Ходы
moves-example = 4453, DDEC, ссылка из решателя или поле из чата
opened = Открыта партия на поле { $size }, { move-count }.
paste-refused = Не удалось прочитать партию: { $cause }.
open-refused = Не удалось открыть { $file }: { $cause }.
export-the-game = Сохранить партию в файл
export = Сохранить
exported = Сохранено в { $file }.
export-refused = Не удалось записать { $file }: { $cause }.
file-kind = Партия «Четыре в ряд»
choose-in-dialog = Выбери файл в открывшемся окне.
no-file-chosen = Файл не выбран.
type-the-path = Ввести путь вручную
no-file-dialog = Окна выбора файла нет, поэтому введи путь.
file-path = Путь к файлу
file-path-example = Например, ~/game.ron
file-exists = Файл с таким именем уже есть.
replace-it = Заменить

## Questions

ask-exit = Выйти из игры «Четыре в ряд»?
farewell = До встречи!
farewell-no-move = В этой партии ещё не было ходов.
farewell-unsaved = Сохранить не удалось, и последние изменения могут пропасть.
farewell-continue = Партия сохранена. В следующий раз выбери «Продолжить».
farewell-in-games = Игра сохранена в разделе «Партии».
ask-quit = Сдаться в этой партии?
ask-quit-detail = { $name } проиграет.
ask-leave-match = Выйти из матча?
ask-leave-match-detail = Счёт { $one }:{ $two }. К матчу можно вернуться из раздела «Партии».
ask-delete =
    { $count ->
        [1] Удалить эту партию?
        [one] Удалить { $count } партию?
        [few] Удалить { $count } партии?
       *[many] Удалить { $count } партий?
    }
ask-delete-study = Удалить этот этюд?
ask-delete-selection = Удалить всё выбранное?
ask-delete-several = Они исчезнут навсегда. Результаты останутся в разделе «Успехи».
ask-delete-detail = Запись «{ $title }» исчезнет навсегда.
ask-reset = Сбросить результаты всех игроков?
ask-reset-detail = Все победы, проигрыши и рейтинги за партии сбросятся. Сохранённые партии, задачи и уроки останутся.
yes-letter = Д
no-letter = Н
ask-keys = Нажми Д, если да, или Н, если нет.
ask-again = Пожалуйста, нажми Д (да) или Н (нет).
