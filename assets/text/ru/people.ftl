### Model-translated from ../en. The terms are in glossary.md.

## The seats

choose-player = Выбери игрока { $player }
seat-about = { $name }, фишки: { $symbol }.
seat-starts = 1-й ход
seat-starts-aloud = Начинает партию.
person-at-keyboard = Выбери, кто играет
swap-sides = Смена мест
swap-colours = Смена цвета
swap-starter = Кто начинает
computer-opponents = Компьютерные соперники

## People

people = Люди
guest = Гость
whose = Игрок
new-person = Новый игрок
change-person = Изменить игрока
change-named = Изменить: { $name }
remove-person = Удалить игрока
name = Имя
symbol = Значок
colour = Цвет
red = Красный
yellow = Жёлтый
orange = Оранжевый
blue = Синий
pink = Розовый
mint = Мятный
look-is-shared = { $name } тоже играет этим цветом или значком. В общей партии игрок 2 получит другой.
inherit = Забрать прежние победы и задачи
name-refused = Не сохранено: { $cause }.
name-missing = Пожалуйста, введи имя.
name-taken = Имя { $name } уже есть или было у другого игрока. Выбери другое.
person-symbol-refused = Этот значок не подходит: { $cause }.
person-symbol-has-no-font = Такого значка нет в шрифтах, поэтому рисуется буква. Твой выбор сохранён.
person-saved = Сохранено: { $name }.
person-removed = { $name } больше не в списке. Добавь это имя снова, и всё вернётся.

## The ladder

try-next = Попробуй
beaten = Есть победа
not-beaten = Победы пока нет
play-opponent = Играть: { $opponent }
pip = Пип
pip-style = Цыплёнок. Строит башни и часто забывает закрывать угрозы.
nibbles = Хрумик
nibbles-style = Мышонок. Шныряет по нижним рядам и не замечает половину твоих угроз.
momo = Чичи
momo-style = Обезьянка. Обожает лазить по твоим фишкам и часто не видит диагоналей.
clover = Клевер
clover-style = Кролик. Всегда закрывает угрозы, но редко замечает диагональ заранее.
rex = Рекс
rex-style = Пёс. Угрожает при любой возможности и зря тратит свои угрозы.
bruno = Бруно
bruno-style = Медведь. Закрывает каждую твою пару. Отвлеки его приманкой.
mitzi = Митци
mitzi-style = Кошка. Видит на несколько ходов вперёд, но не считает до конца.
rusty = Рыжик
rusty-style = Лис. Ставит ловушки в центре, а края оставляет тебе.
bao = Бао
bao-style = Панда. Считает ряды и выжидает, но часто выбирает не самый лучший ход.
sage = Софи
sage-style = Сова. Смотрит далеко вперёд и готовится к концу партии.
bolt = Вольт
bolt-style = Робот. Под конец почти не ошибается. Твой шанс — в начале партии.
nova = Нова
nova-style = Робот. На поле 6 × 7 играет идеально, а на любом другом — очень сильно.

## Progress

progress-hello = Привет!
progress-hello-named = Привет, { $name }!
progress-first-game = Тебя ждут двенадцать соперников, и первый совсем не страшный. За каждого побеждённого ты получишь кубок.
rating-to-come = Сыграй с компьютером на поле 6 × 7 без советов и отмены ходов, и здесь появится твой рейтинг.
rating-is = Рейтинг { $points }
rating-rose = Рейтинг { $points }, вырос на { $change }
rating-provisional =
    { $games ->
        [one] Это первая оценка, по { $games } партии. Играй, и она станет точнее.
        [few] Это первая оценка, по { $games } партиям. Играй, и она станет точнее.
       *[many] Это первая оценка, по { $games } партиям. Играй, и она станет точнее.
    }
rating-settled =
    { $games ->
        [one] По { $games } партии с компьютером на поле 6 × 7.
        [few] По { $games } партиям с компьютером на поле 6 × 7.
       *[many] По { $games } партиям с компьютером на поле 6 × 7.
    }
rating-rule = Учитывается первый результат, даже если его отменить. Если до него была помощь, партия не идёт в рейтинг.
rating-graph = График рейтинга, от { $low } до { $high }
opponents-beaten = Побеждено соперников: { $beaten } из { $total }
weakness-count =
    { $times ->
        [1] В твоих последних партиях эта ошибка была один раз.
        [one] Это твоя самая частая ошибка: { $times } раз в последних партиях.
        [few] Это твоя самая частая ошибка: { $times } раза в последних партиях.
       *[many] Это твоя самая частая ошибка: { $times } раз в последних партиях.
    }
weakness-missed-win = Учись замечать свою четвёрку
advice-missed-win = Перед каждым ходом проверь, нельзя ли собрать четвёрку.
weakness-missed-block = Учись закрывать тройки
advice-missed-block = Перед каждым ходом проверь, нет ли у соперника тройки.
weakness-under-threat = Учись смотреть на клетку выше
advice-under-threat = Каждая фишка открывает клетку над собой. Сначала посмотри туда.
weakness-allowed-trap = Учись замечать ловушки заранее
advice-allowed-trap = Подумай, где соперник может создать сразу две угрозы.
weakness-missed-trap = Учись ставить ловушки
advice-missed-trap = Ищи ход, который создаёт сразу две угрозы.
practise-it = Тренироваться
puzzles-and-lessons = Задачи и уроки
puzzle-rating = Рейтинг в задачах
no-rating-yet = Нет
puzzles-solved-caption = Решено задач
days-in-a-row =
    { $best ->
        [0] Дней подряд
       *[other] Дней подряд (рекорд { $best })
    }
lessons-done-caption = Пройдено уроков
head-to-head = Личные встречи
guests-by-side = Игрок 1 — Игрок 2
tally = Побед: { $wins }, ничьих: { $draws }, проигрышей: { $losses }
tally-details =
    { $helped_wins ->
        [0] Побед подряд: { $streak }, рекорд: { $best_streak }.
       *[other] Побед подряд: { $streak }, рекорд: { $best_streak }. Побед с помощью: { $helped_wins }.
    }
statistics-help = Помощь — это отмена хода, совет, анализ или вопрос тренера перед ходом.
reset-statistics = Сбросить результаты
statistics-are-reset = Результаты сброшены.
