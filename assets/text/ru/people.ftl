### Model-translated from ../en. The terms are in glossary.md.

## The seats

choose-player = Выбери игрока { $player }
choose-an-opponent = С кем сыграешь?
seat-about = { $name }, фишки: { $symbol }.
seat-starts = 1-й ход
seat-starts-aloud = Начинает партию.
person-at-keyboard = Выбери, кто играет
add-a-name = Добавить имя
add-a-name-for = Добавить имя игрока { $player }
swap-sides = Смена мест
swap-colours = Смена цвета
swap-starter = Кто начинает
computer-opponents = Компьютерные соперники

## People

people = Люди
no-name = Без имени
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
pip-says =
    { $occasion ->
        [blocking] Цып! Ой, это я?
        [blocked] Эй, это была моя башня!
        [winning] Цып-цып-ура! У меня четыре!
        [losing] Ух ты! Как это у тебя вышло?
       *[greeting] Цып-цып! Построим башню?
    }
nibbles = Хрумик
nibbles-style = Мышонок. Шныряет по нижним рядам и не замечает половину твоих угроз.
nibbles-says =
    { $occasion ->
        [blocking] Пи! Еле успел!
        [blocked] Эх, уплыл мой сыр.
        [winning] Пи! Сыр достаётся мне!
        [losing] Да ты быстрее кошки!
       *[greeting] Пи! Давай наперегонки!
    }
momo = Чичи
momo-style = Обезьянка. Обожает лазить по твоим фишкам и часто не видит диагоналей.
momo-says =
    { $occasion ->
        [blocking] Прыг с лианы, и я тут!
        [blocked] Эй! Это моя ветка!
        [winning] Ура! Все бананы мои!
        [losing] Шлёп с пальмы! Ещё разок?
       *[greeting] У-у-а-а! Полезли наверх!
    }
clover = Клевер
clover-style = Кролик. Всегда закрывает угрозы, но редко замечает диагональ заранее.
clover-says =
    { $occasion ->
        [blocking] Прыг! Не пущу.
        [blocked] Ох, ушки мои, ушки!
        [winning] Ура! Морковка моя!
        [losing] Ну и прыть у тебя!
       *[greeting] Прыг-скок, давай играть!
    }
rex = Рекс
rex-style = Пёс. Угрожает при любой возможности и зря тратит свои угрозы.
rex-says =
    { $occasion ->
        [blocking] Гав! Поймал!
        [blocked] Р-р-р. Это мой мячик.
        [winning] Кто хороший пёс? Я!
        [losing] Здорово! Бросишь ещё?
       *[greeting] Гав! Играть, играть, играть!
    }
bruno = Бруно
bruno-style = Медведь. Закрывает каждую твою пару. Отвлеки его приманкой.
bruno-says =
    { $occasion ->
        [blocking] Нет уж. Не в моей берлоге.
        [blocked] Хм. Глаз у тебя зоркий.
        [winning] Сладко, как мёд.
        [losing] Славная игра. Пора в спячку.
       *[greeting] Ну, иди сюда, медвежонок.
    }
mitzi = Митци
mitzi-style = Кошка. Видит на несколько ходов вперёд, но не считает до конца.
mitzi-says =
    { $occasion ->
        [blocking] Думаешь, я сплю?
        [blocked] Я так и задумала.
        [winning] Замурчательно, как всегда.
        [losing] Хм. Можешь меня погладить.
       *[greeting] Так и быть, поиграю.
    }
rusty = Рыжик
rusty-style = Лис. Ставит ловушки в центре, а края оставляет тебе.
rusty-says =
    { $occasion ->
        [blocking] Старого лиса не проведёшь.
        [blocked] Ишь, всё-то ты видишь.
        [winning] Щёлк! Ловушка захлопнулась!
        [losing] Вот это хитрость! Снимаю шляпу.
       *[greeting] Доверься мне. Будет весело.
    }
bao = Бао
bao-style = Панда. Считает ряды и выжидает, но часто выбирает не самый лучший ход.
bao-says =
    { $occasion ->
        [blocking] Тихонько, полегоньку.
        [blocked] Ну что ж. Я подожду.
        [winning] Тише едешь — дальше будешь.
        [losing] Этого стоило ждать.
       *[greeting] Не спеши. У нас весь день впереди.
    }
sage = Софи
sage-style = Сова. Смотрит далеко вперёд и готовится к концу партии.
sage-says =
    { $occasion ->
        [blocking] Я тоже читала эту книгу.
        [blocked] Мудрый ход.
        [winning] Каждая партия — урок.
        [losing] Век живи — век учись!
       *[greeting] Угу. Покажи, что умеешь.
    }
bolt = Вольт
bolt-style = Робот. Под конец почти не ошибается. Твой шанс — в начале партии.
bolt-says =
    { $occasion ->
        [blocking] Угроза найдена. Угроза устранена.
        [blocked] Бип. Строю новый план.
        [winning] Задача выполнена. Бип-буп.
        [losing] Сбой! Сбой! Отличная игра.
       *[greeting] Бип. Запускаю игру.
    }
nova = Нова
nova-style = Робот. На поле 6 × 7 играет идеально, а на любом другом — очень сильно.
nova-says =
    { $occasion ->
        [blocking] И это было предсказано.
        [blocked] Верно.
        [winning] Хорошая попытка. Приходи ещё.
        [losing] Безупречно. Это твой звёздный час.
       *[greeting] Все звёзды сосчитаны. Начнём?
    }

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
