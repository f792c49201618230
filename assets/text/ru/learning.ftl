### Model-translated from ../en. The terms are in glossary.md.

## Puzzles

todays-puzzle = Задача дня
daily-solved = Решена. Завтра будет новая.
by-theme = По темам
difficulty = Сложность
puzzles-open-three = Открытая тройка
puzzles-double-threat = Двойная угроза
puzzles-stacked-threat = Угроза над угрозой
puzzles-endgame = Концовка
puzzles-defence = Единственная защита
difficulty-easy = Легко
difficulty-medium = Средне
difficulty-hard = Трудно
puzzle-series = { $theme } · { $difficulty }
puzzles-solved = { $solved }/{ $total }
your-own-errors = Твои ошибки
missed-puzzles = Повторение
puzzles-due = На сегодня: { $due }

## An exercise

task-make-four = Собери { whole-line }
task-win-in = Выиграй { in-moves }
task-win = Выиграй партию
task-defend = Найди единственный спасительный ход
task-keep-result = Найди лучший ход
task-stay-safe = Найди безопасный ход
task-improve = Найди ход получше
task-escape = Попробуй спастись
you-are =
    { $symbol-is ->
        [text] Твои фишки: { $symbol }.
       *[other] Твой цвет: { $symbol }.
    }
judge-failed = Не удалось проверить ход
judge-failed-detail = Что-то пошло не так. Попробуй снова.
solved = Решено!
well-done = Молодец!
not-quite = Не совсем
no-way-out = Выхода нет
about-defence = Все ходы, кроме одного, проигрывают. Что задумал компьютер?
about-win = Компьютер защищается изо всех сил.
from-your-game = Из твоей партии
about-own-error = Вот этот момент ещё раз. Как сыграешь теперь?
about-escape = Компьютер отвечает сверху на каждый твой ход, и точки показывают, кому какая клетка достанется. Сможешь вырваться?
about-no-way-out = Достаточно было отвечать на каждый ход. Считай, кому какая клетка достанется, пока поле не заполнилось.
key-move = Верный ход — { $cell }.
key-move-later = После твоих первых ходов всё решает { $cell }.
key-otherwise = Ход { $better } спасает. А на { $played } компьютер ответил бы { $cell }.
key-otherwise-four = Ход { $better } безопасен. А вот после { $played } компьютер соберёт { whole-line } на { $cell }.
key-otherwise-block = Ход { $better } сохраняет угрозу. А вот после { $played } компьютер закроет её на { $cell }.
refuted-by-missed-win = Можно было собрать { whole-line } на { $cell }.
refuted-by-four = После { $played } компьютер соберёт { whole-line } на { $cell }.
refuted-by-reply =
    { $result ->
        [win] Ход { $played } тоже выигрывает, но слишком медленно: компьютер успеет сыграть { $cell }.
        [loss] На { $played } компьютер ответит { $cell } и должен выиграть.
       *[draw] На { $played } компьютер ответит { $cell }, и тебе уже не выиграть.
    }
look-for-more = Ищи ход, который создаёт угрозу или помогает до неё достать.
start-over = Заново
why-it-works = Почему так?
next = Дальше
next-lesson = Следующий урок
skip = Пропустить
to-the-review = К разбору
finish = Готово

## The course

learn = Уроки
learn-introduction = От первой защиты до победы над Мастером. В каждом уроке сначала пример, а потом тренировка.
lessons-done = Пройдено уроков: { $done } из { $total }
lessons-invitation = Короткие уроки научат приёмам, которые приносят победу, и каждый из них ты попробуешь в деле.
start-learning = Начать учиться
continue-learning = Учиться дальше
chapter-basics = Первые шаги
chapter-traps = Ловушки
chapter-endgame = Ждём и считаем
chapter-whole-game = Вся партия
lesson-done = Пройден
lesson-is-done = Урок пройден!
lesson-example = Пример
lesson-practice = Задание { $step } из { $steps }

lesson-block = Закрой тройку
lesson-block-example = У соперника три фишки в линии, не хватает одной. Брось фишку на галочку и закрой линию.
lesson-block-practice = Где соперник может собрать четвёрку? Закрой эту клетку.
lesson-block-summary = Перед каждым ходом ищи тройки: в рядах, в столбцах и по диагонали. Не забудь про тройки с дыркой.
lesson-threats = Угрозы
lesson-threats-example = Угроза — это пустая клетка, которая даст тебе четвёрку. Твоя отмечена ромбиком: ходи туда.
lesson-threats-practice = У тебя есть угроза, до которой можно достать. Найди её.
lesson-threats-summary = Сначала ищи свою четвёрку. Если можно выиграть, защищаться незачем.
lesson-under-threat = Не ходи под угрозу
lesson-under-threat-example = Ромбик — это угроза соперника. Бросишь фишку прямо под неё — и он до неё достанет. Ходи в любое другое место.
lesson-under-threat-practice = Найди угрозы соперника и не ходи прямо под них.
lesson-under-threat-summary = Каждая фишка открывает клетку над собой. Подумай, что эта клетка даст сопернику.
lesson-double-threat = Двойная угроза
lesson-double-threat-example = Одну угрозу закрыть можно, а две — нет. Ходи на галочку: на каждом ромбике появится угроза.
lesson-double-threat-practice = Собери тройку, открытую с обоих концов.
lesson-double-threat-summary = Если две фишки стоят подряд и с обеих сторон есть место, до верной победы всего один ход.
lesson-stop-double-threat = Не допусти открытой тройки
lesson-stop-double-threat-example = У соперника две фишки подряд и место с обеих сторон. Ходи рядом с ними сейчас: через ход будет поздно.
lesson-stop-double-threat-practice = Где соперник может одним ходом создать две угрозы? Помешай ему.
lesson-stop-double-threat-summary = Не жди тройки. Подумай, что даст сопернику его следующая фишка.
lesson-fork = Вилки
lesson-fork-example = Галочка стоит сразу на двух твоих линиях. Одна фишка там даст тройку в обеих.
lesson-fork-practice = Найди клетку, где пересекаются две твои линии.
lesson-fork-summary = Вилка — это две угрозы одним ходом. Ищи клетки, которые лежат сразу на двух твоих линиях.
lesson-stacked-threat = Угроза над угрозой
lesson-stacked-threat-example = Создай две угрозы, одну прямо над другой. Соперник закроет нижнюю — откроется верхняя.
lesson-stacked-threat-practice = Построй угрозу над угрозой.
lesson-stacked-threat-summary = Угроза над угрозой всегда выигрывает, когда столбец дорастает до нижней.
lesson-seven = Семёрка
lesson-seven-example = Ходи на галочку, и пять твоих фишек сложатся в цифру 7. Её перекладина и ножка указывают на две клетки, одну над другой.
lesson-seven-practice = Дострой семёрку. Она может смотреть в любую сторону.
lesson-seven-summary = Семёрка — это тройка в ряду и тройка по диагонали с общим углом. Так чаще всего и строят угрозу над угрозой.
lesson-forcing = Ходы с угрозой
lesson-forcing-example = Угрозу надо закрывать, так что ответ ты знаешь заранее. Следи за номерами: твоя угроза, защита, а потом сразу две угрозы.
lesson-forcing-practice = Начни с угрозы и представь поле после того, как её закроют.
lesson-forcing-summary = Пока ты создаёшь угрозы, у соперника нет выбора. Сначала продумай всю цепочку, а потом начинай.
lesson-odd-threat = Нечётные угрозы
lesson-odd-threat-example = Первый ход был твой. Если выжидать, тебе достанутся нечётные ряды: 1, 3 и 5, они выделены. Твоя угроза — в одном из них. Не ходи прямо под неё.
lesson-odd-threat-practice = Первый ход был твой. Не трогай свою нечётную угрозу и жди, пока у соперника кончатся ходы.
lesson-odd-threat-summary = Первому игроку нужны угрозы в нечётных рядах. Их считают снизу, поэтому дальше в уроках ряды нумеруются так же.
lesson-even-threat = Чётные угрозы
lesson-even-threat-example = Начинал соперник. Если выжидать, тебе достанутся чётные ряды: 2, 4 и 6, они выделены. Твоя угроза — в одном из них. Не ходи прямо под неё.
lesson-even-threat-practice = Начинал соперник. Создай угрозу в чётном ряду и жди.
lesson-even-threat-summary = Второму игроку нужны угрозы в чётных рядах, если считать снизу.
lesson-follow-up = Ответ сверху
lesson-follow-up-practice = Теперь ты. Отвечай сверху на каждый ход, и всё выйдет так, как показывают точки.
lesson-follow-up-summary = Кто отвечает на каждый ход в тот же столбец, получает каждую вторую клетку. Если эти клетки дают четвёрку, а остальные нет, больше ничего и не нужно.
lesson-first-moves = Первые ходы
lesson-first-moves-example = Через центральный столбец идёт больше всего четвёрок. Против идеальной игры выигрывает только первый ход в центр.
lesson-first-moves-practice = Держись центра.
lesson-first-moves-summary = Начинай с центра и борись за клетки в нём. Если начинает соперник, держись ближе к его фишкам.
lesson-converting = Доведи до победы
lesson-converting-example = Позиция выигрышная, но компьютер защищается идеально. Ходи по галочкам и смотри, зачем нужен каждый ход.
lesson-converting-practice = Ты выигрываешь. Найди решающую угрозу и не потеряй её.
lesson-converting-summary = Не спеши. Проверяй угрозы соперника, береги свои и считай, у кого раньше кончатся ходы.
lesson-master = Обыграй Мастера
lesson-master-example = Первый игрок всегда может выиграть. Вот конец идеальной партии против Мастера: ходи по галочкам.
lesson-master-practice = Та же партия, но с более раннего хода. Ни одним ходом не упусти победу. Если ошибёшься, ход можно взять назад.
lesson-master-summary = Учи партию с конца, пока не сможешь выиграть с пустого поля. Если найти ход слишком трудно, поможет «Совет».
