### Model-translated from ../en. The terms are in glossary.md.

## Over the columns

outlook-win = Победа за { $moves }
outlook-draw = Ничья
outlook-loss = Проигрыш за { $moves }
outlook-won = Победа
outlook-lost = Проигрыш
outlook-estimate = Около { $percent }%
outlook-estimate-stacked =
    { $place }-й
    { $percent }%?
outlook-estimate-unplaced = { $percent }%?
outlook-win-stacked =
    Победа
    за { $moves }
outlook-loss-stacked =
    Проигр.
    за { $moves }
# Signs, because the usual В and Н would look like the columns B and H.
outlook-win-short = +{ $moves }
outlook-draw-short = { "=" }
outlook-loss-short = −{ $moves }
outlook-won-short = +
outlook-lost-short = −
outlook-estimate-short = { $percent }?

## How many discs

# Accusative, as is one-short.
whole-line =
    { $length ->
        [3] тройку
       *[4] четвёрку
        [5] пятёрку
        [6] шестёрку
    }
one-short =
    { $length ->
        [3] пару
       *[4] тройку
        [5] четвёрку
        [6] пятёрку
    }

## What a move does

the-computer = компьютер
your-side = ты
opponent-makes =
    { $opponent-is ->
        [your-side] ты соберёшь
       *[other] { $opponent } соберёт
    }

opponent-gets =
    { $opponent-is ->
        [your-side] ты получишь
       *[other] { $opponent } получит
    }
winner-can =
    { $winner-is ->
        [your-side] ты можешь
       *[other] { $winner } может
    }
winner-takes =
    { $winner-is ->
        [your-side] займёшь ты
       *[other] займёт { $winner }
    }
# «Придётся» needs the dative, which a name cannot take.
loser-must-open =
    { $loser-is ->
        [your-side] тебе придётся открыть
        [the-computer] компьютеру придётся открыть
       *[other] { $loser } поневоле откроет
    }
loser-must-play-and-open =
    { $loser-is ->
        [your-side] тебе придётся сыграть { $under } и открыть
        [the-computer] компьютеру придётся сыграть { $under } и открыть
       *[other] { $loser } поневоле сыграет { $under } и откроет
    }

merit-four =
    { $way ->
        [row] Этот ход даёт { whole-line } в ряду.
        [column] Этот ход даёт { whole-line } в столбце.
       *[diagonal] Этот ход даёт { whole-line } по диагонали.
    }
merit-blocks =
    { $way ->
        [row] Этот ход закрывает { one-short } в ряду.
        [column] Этот ход закрывает { one-short } в столбце.
       *[diagonal] Этот ход закрывает { one-short } по диагонали, где её легко проглядеть.
    }
merit-blocks-in-vain = Одна линия закрыта, но { $cell } завершает другую.
merit-no-safe-move = Безопасных ходов нет: после этого хода фишка на { $cell } выигрывает.
merit-leaves-no-safe-move =
    { $opponent-is ->
        [your-side] Это выжидательный ход: теперь любой твой ход откроет сопернику победную клетку.
       *[other] Это выжидательный ход: теперь { $opponent } любым ходом откроет сопернику победную клетку.
    }
merit-prepares = Этот ход грозит ловушкой: следующий ход { $cell } приведёт к двум угрозам, { $first } и { $second }.
opponent-can =
    { $opponent-is ->
        [your-side] ты можешь
       *[other] { $opponent } может
    }
merit-takes-the-cell =
    { $shape ->
        [stacked] Иначе { opponent-can } пойти туда и получить угрозу над угрозой, { $first } и { $second }. Закроешь одну — откроется другая.
        [single] Иначе { opponent-can } пойти туда, создать угрозу на { $first } и дождаться победы.
       *[double] Иначе { opponent-can } пойти туда и получить сразу две угрозы, { $first } и { $second }.
    }
merit-stops-fork =
    { $shape ->
        [stacked] Этот ход разрушает ловушку: иначе после { $cell } { opponent-gets } угрозу над угрозой, { $first } и { $second }. Закроешь одну — откроется другая.
        [single] Этот ход срывает план: иначе после { $cell } { opponent-gets } победную угрозу на { $first }.
       *[double] Этот ход разрушает ловушку: иначе после { $cell } { opponent-gets } сразу две угрозы, { $first } и { $second }.
    }
merit-cuts =
    { $opponent-is ->
        [your-side] Этот ход закрывает нужную тебе линию от { $first } до { $last }.
       *[other] Этот ход закрывает линию от { $first } до { $last }, на которую рассчитывает { $opponent }.
    }
own-lines =
    { $own ->
        [1] открытую линию
        [one] сразу { $own } открытую линию
        [few] сразу { $own } открытые линии
       *[many] сразу { $own } открытых линий
    }
merit-builds = Этот ход продолжает { own-lines }.
opponent-builds =
    { $opponent-is ->
        [your-side] ты строишь
       *[other] строит { $opponent }
    }
their-lines =
    { $theirs ->
        [1] линию, которую
        [one] { $theirs } линию, которую
        [few] { $theirs } линии, которые
       *[many] { $theirs } линий, которые
    }
merit-spoils = Этот ход закрывает { their-lines } { opponent-builds }.
merit-builds-and-spoils = Этот ход продолжает { own-lines } и закрывает { their-lines } { opponent-builds }.
merit-blocks-a-gap = Этот ход закрывает { one-short } с дыркой: такую угрозу легко проглядеть.
merit-takes-the-start = Иначе { opponent-can } пойти туда, заставить закрыть { $block } и ходом { $fork } создать две угрозы, { $first } и { $second }.
merit-stops-forcing = Этот ход разрушает ловушку: иначе после { $cell } и вынужденных ходов по номерам { opponent-gets } две угрозы, { $first } и { $second }.
merit-forces-block = Этот ход даёт { one-short } и заставляет закрыть { $cell }.
merit-threat = Этот ход даёт { one-short } с угрозой на { $cell }.
merit-only-move = Других ходов не осталось.
merit-only-safe-move = После любого другого хода { opponent-gets } { whole-line }.
merit-middle = Этот ход занимает центр: через него идёт больше всего линий.

plan-fork = Это сразу две угрозы, { $first } и { $second }, а закрыть можно только одну.
plan-stacked-fork = Этот ход заставляет закрыть { $first }, а прямо над ней откроется победная клетка { $second }.
plan-one-block =
    { $shape ->
        [stacked] Этот ход заставляет закрыть { $block }. Потом { $last } заставляет закрыть { $first }, и открывается победа на { $second }.
       *[double] Этот ход заставляет закрыть { $block }, а потом { $last } создаёт сразу две угрозы, { $first } и { $second }.
    }
plan-two-blocks =
    { $shape ->
        [stacked] Этот ход заставляет закрыть { $block }. После { $next } надо закрыть { $reply }, после { $last } — { $first }, и открывается победа на { $second }.
       *[double] Этот ход заставляет закрыть { $block }. После { $next } надо закрыть { $reply }, а потом { $last } создаёт сразу две угрозы, { $first } и { $second }.
    }
plan-forcing =
    { $shape ->
        [stacked] Следи за номерами: каждую угрозу надо закрывать. В конце { $last } заставляет закрыть { $first }, и открывается победа на { $second }.
       *[double] Следи за номерами: каждую угрозу надо закрывать. В конце { $last } создаёт сразу две угрозы, { $first } и { $second }.
    }
plan-example-two = Один из путей показан номерами. В конце — две угрозы, { $first } и { $second }.
plan-example-one =
    { $loser-is ->
        [your-side] Один из путей показан номерами. В конце — угроза на { $cell }, и тебе придётся сыграть под ней.
        [the-computer] Один из путей показан номерами. В конце — угроза на { $cell }, и компьютеру придётся сыграть под ней.
       *[other] Один из путей показан номерами. В конце — угроза на { $cell }, и { $loser } поневоле сыграет под ней.
    }
plan-stack =
    { $threats ->
        [made] Получается угроза над угрозой, { $first } и { $second }. Когда столбец дорастёт до них, закроешь одну — откроется другая.
       *[standing] Здесь угроза над угрозой, { $first } и { $second }. Когда столбец дорастёт до них, закроешь одну — откроется другая.
    }
plan-climb = Столбец растёт к угрозе над угрозой, { $first } и { $second }. Закроешь нижнюю — откроется верхняя.
plan-waiting =
    { $threats ->
        [made] Этот ход создаёт угрозу на { $cell }. Теперь { winner-can } ходить в других местах, а потом { loser-must-play-and-open } её.
        [waiting] Это выжидательный ход: { winner-can } ходить в других местах, а потом { loser-must-play-and-open } { $cell }.
       *[standing] Дальше { winner-can } ходить в других местах, а потом { loser-must-play-and-open } { $cell }.
    }
plan-waiting-for-either =
    { $threats ->
        [made] Остаются угрозы на { $first } и { $second }. Теперь { winner-can } ходить в других местах, а потом { loser-must-open } одну из них.
        [waiting] Это выжидательный ход: { winner-can } не ходить под { $first } и { $second }, а потом { loser-must-open } одну из них.
       *[standing] Дальше { winner-can } не ходить под { $first } и { $second }, а потом { loser-must-open } одну из них.
    }
plan-makes-three = Эта фишка даёт { one-short }.
spare-cells =
    { $spare ->
        [one] { $spare } безопасная клетка
        [few] { $spare } безопасные клетки
       *[many] { $spare } безопасных клеток
    }
plan-count-one =
    { $spare ->
        [0] Безопасных клеток больше нет, так что { loser-must-play-and-open } { $cell }.
       *[other] В запасе { spare-cells }. Если ходить по очереди, последнюю { winner-takes }, и { loser-must-play-and-open } { $cell }.
    }
plan-count-two =
    { $spare ->
        [0] Безопасных клеток больше нет, так что { loser-must-open } { $first } или { $second }.
       *[other] В запасе { spare-cells }. Если ходить по очереди, последнюю { winner-takes }, и { loser-must-open } { $first } или { $second }.
    }
plan-follow-up-to-cell =
    { $way ->
        [paired] Дальше { winner-can } отвечать на каждый ход. Когда другие столбцы заполнятся, { loser-must-play-and-open } { $cell }.
       *[top] Дальше { winner-can } отвечать сверху на каждый ход. Когда другие столбцы заполнятся, { loser-must-play-and-open } { $cell }.
    }
plan-follow-up = Дальше { winner-can } отвечать сверху на каждый ход и брать каждую вторую клетку: смотри на точки. Так соберётся эта линия.
plan-follow-up-with-pair = Дальше { winner-can } отвечать на каждый ход и брать каждую вторую клетку: смотри на точки. Так соберётся эта линия.
plan-forecast =
    { $cells ->
        [1] Дальше победу приносит угроза на { $first } — в { $tenths } из 10 хорошо сыгранных партий.
       *[other] Дальше победу приносит угроза на { $first } или { $second } — в { $tenths } из 10 хорошо сыгранных партий.
    }
plan-forecast-open = Путей к победе много, но чаще всего её приносит угроза на { $first } или { $second }.
plan-dots =
    { $spares ->
        [0] Дальше { winner-can } занимать каждую цветную точку, как только она откроется, и закрывать угрозы, когда надо.
       *[other] Дальше { winner-can } занимать каждую цветную точку, как только она откроется, а иначе — безопасную клетку, и закрывать угрозы, когда надо.
    }
plan-dots-result =
    { $result ->
        [win] Это верная победа.
       *[draw] Так проиграть невозможно.
    }

move-played = { $name } ходит на { $cell }.
move-played-later =
    { $moves ->
        [1] Через ход { $name } ходит на { $cell }.
        [one] Через { $moves } ход { $name } ходит на { $cell }.
        [few] Через { $moves } хода { $name } ходит на { $cell }.
       *[many] Через { $moves } ходов { $name } ходит на { $cell }.
    }
you-play = Ты ходишь на { $cell }.
you-play-later =
    { $moves ->
        [1] Через ход ты ходишь на { $cell }.
        [one] Через { $moves } ход ты ходишь на { $cell }.
        [few] Через { $moves } хода ты ходишь на { $cell }.
       *[many] Через { $moves } ходов ты ходишь на { $cell }.
    }

## Hints

hint-look-win = Ты можешь собрать { whole-line }. Посмотри на обведённую линию.
hint-look-block = Осторожно! Посмотри на обведённую линию.
hint-look-trap = Можно устроить ловушку. Посмотри на обведённые линии.
hint-look-danger = Тебе готовят ловушку. Посмотри на обведённые линии.
hint-look-build = Обведённую линию можно продолжить.
hint-look-candidates = Хороший ход — в одной из клеток со знаком вопроса.
hint-again = Спроси ещё раз — и увидишь ход.
hint-play = Ходи на { $cell }.
hint-looks-lost = Похоже, партию не спасти, но так ты продержишься дольше всего.
hint-looks-best = Похоже, это лучший ход.
hint-result =
    { $result ->
        [win] Этот ход сохраняет победу.
        [draw] Этот ход удерживает ничью.
       *[loss] При идеальной игре соперника партию не спасти, но так ты продержишься дольше всего.
    }
guide-asks = Точно? После хода в { $column } { $opponent } соберёт { whole-line } на { $cell }. Если всё же хочешь так пойти, выбери { $column } ещё раз.

## Errors

mover-misses =
    { $mover-is ->
        [your-side] Ты упускаешь
       *[other] { $mover } упускает
    }

error-missed-win = { mover-misses } победу: ход { $cell } давал { whole-line }.
mover-does-not-block =
    { $mover-is ->
        [your-side] Ты не закрываешь
       *[other] { $mover } не закрывает
    }
error-missed-block = { mover-does-not-block } { one-short }, и { opponent-can } выиграть на { $cell }.
error-under-threat = Ход { $played } открывает клетку выше, { $cell }, и там { opponent-makes } { whole-line }.
opponent-receives =
    { $opponent-is ->
        [your-side] ты получаешь
       *[other] { $opponent } получает
    }
error-allowed = После { $played } { opponent-receives } верную победу ходом { $cell }.
error-opened-a-win = После { $played } { opponent-receives } верную победу ходом сверху, на { $cell }.
error-missed = { mover-misses } верную победу: её давал ход { $cell }.
error-missed-draw = { mover-misses } ничью: её давал ход { $cell }.
error-spent-threat = Ход { $played } губит угрозу на { $cell }: теперь { opponent-can } просто закрыть её.
lost-anyway = При идеальной игре соперника партию было не спасти, но ход { $better } продлил бы борьбу.
won-anyway = Победа не упущена, но придёт позже.
error-opening =
    { $stakes ->
        [win] Ход { $played } упускает победу, а { $better } её сохраняет.
       *[draw] Ход { $played } проигрывает при идеальной игре соперника, а { $better } удерживает ничью.
    }
error-left-the-cell = Теперь { opponent-can } занять эту клетку.
equal-one = Хорош и ход { $cell }.
equal-two = Хороши и ходы { $first } и { $second }.
equal-many = Есть и ещё несколько хороших ходов.
error-turn = После хода { $played } шансы упали примерно с { $from }% до { $to }%. Похоже, ход { $better } лучше.
error-deep =
    { $result ->
        [win] После хода { $played } { opponent-receives } верную, хоть и нескорую победу, начиная с хода { $reply }.
       *[draw] После хода { $played } { opponent-can } удержать ничью ходом { $reply }.
    }
error-gave-up =
    { $stakes ->
        [win] После хода { $played } верной победы больше нет.
       *[draw] После хода { $played } партию не спасти, если соперник не ошибётся.
    }
better-keeps =
    { $stakes ->
        [win] Ход { $cell } сохраняет победу.
        [draw] Ход { $cell } удерживает ничью.
        [lost] Ход { $cell } продлевает борьбу.
       *[won] Ход { $cell } выигрывает быстрее.
    }
better-was = Лучше был ход { $cell }.
best-answer =
    { $result ->
        [win] Ходом { $cell } { opponent-receives } верную победу.
       *[draw] Ходом { $cell } { opponent-can } удержать ничью.
    }

## What the marks mean

legend-error = Ошибка: { $cell }
legend-better = Лучше: { $cell }
legend-played = Сыграно: { $cell }
legend-keeps =
    { $stakes ->
        [win] К победе: { $cell }
        [draw] Держит ничью: { $cell }
        [lost] Упорнее: { $cell }
       *[won] Победа быстрее: { $cell }
    }
legend-averted = Возможная угроза
legend-spare = Безопасно
legend-keep-out = Откроет угрозу
legend-made = Твои ходы
legend-good = Хороший ход
legend-candidate = Может, сюда
legend-threat = Даст { whole-line }
legend-coming = Будущий ход
legend-gets = Чья будет клетка
legend-take = Займи, если откроется
legend-paired = По одной
legend-line = Линия из { $length }
legend-rows = Ряды: { $symbol }

## The review

verdict-best = Лучший ход
verdict-good = Неплохой ход
verdict-mistake = Ошибка
verdict-blunder = Зевок
verdict-estimated = { $verdict } (примерно)
title-missed-win = Упущена победа
title-missed-block = Угроза не закрыта
title-under-threat = Ход под угрозу
title-allowed-trap = Прямо в ловушку
title-allowed-waiting = Сопернику достаточно ждать
title-missed-trap = Упущена ловушка
title-missed-waiting = Упущена победа выжиданием
title-spent-threat = Потеряна угроза
title-turn = Шансы упали
title-gave-up =
    { $stakes ->
        [win] Потеряна победа
       *[draw] Потеряна ничья
    }
title-only-win = Единственный ход к победе
title-only-draw = Единственный ход к ничьей
title-lost-anyway = Партию уже не спасти
title-set-trap = Ловушка готова
title-set-waiting = Осталось дождаться победы
title-stopped-trap = Ловушка разрушена
title-blocked = Угроза закрыта
title-four = { in-a-row }
titled-move = Ход { $number }: { $title }
mover-heads =
    { $mover-is ->
        [your-side] ты идёшь
       *[other] { $mover } идёт
    }
story-winning-until = До { $number }-го хода { mover-heads } к победе, а дальше — к поражению.
mover-can =
    { $mover-is ->
        [your-side] ты ещё можешь
       *[other] { $mover } ещё может
    }
story-win-lost = На { $number }-м ходу { mover-can } выиграть. Дальше партия уже проиграна.
story-draw-lost = На { $number }-м ходу { mover-can } сделать ничью. Дальше партия уже проиграна.
story-win-drawn = На { $number }-м ходу { mover-can } выиграть. Дальше это уже ничья.
story-winning-throughout = С первого хода до последнего { mover-heads } к победе.
story-only-moves =
    { $times ->
        [one] { $times } раз её сохранял только один ход.
        [few] { $times } раза её сохранял только один ход.
       *[many] { $times } раз её сохранял только один ход.
    }
story-drawn-throughout = Ничья от начала до конца: никто ничего не упустил.
mover-loses =
    { $mover-is ->
        [your-side] Ты проигрываешь
       *[other] { $mover } проигрывает
    }
story-likely = { mover-loses }, похоже, из-за { $number }-го хода. Это лишь оценка.
story-gradual = Начиная с хода { $number } партия понемногу ускользала. Это лишь оценка.
story-proven-from = Начиная с хода { $number } исход партии доказан.
story-unclear = Какой ход решил эту партию, сказать нельзя.
story-ended =
    { $how ->
        [block] { mover-loses }, не закрыв угрозу на { $number }-м ходу.
        [opened] { mover-loses }, открыв сопернику победу на { $number }-м ходу.
       *[trap] { mover-loses }, попав в ловушку на { $number }-м ходу.
    }
story-in-theory = При идеальной игре соперника партия была проиграна ещё с { $number }-го хода.
story-in-doubt = Перелом, вероятно, случился на { $number }-м ходу.
moment-decided = Где всё решилось
moment-ended = Чем всё кончилось
moment-best = Отличный ход
moment-missed = Упущенный шанс
reviewing = Идёт разбор партии…
review-progress = Сколько разобрано
moves-reviewed =
    { $total ->
        [one] { $done } из { $total } хода
        [few] { $done } из { $total } ходов
       *[many] { $done } из { $total } ходов
    }
review-failed = Разбор прервался
review-failed-detail = Что-то пошло не так. Вернись назад и попробуй снова.
before-first-move = До первого хода
step-through = Листай ходы стрелками влево и вправо.
step-of-line = { $label }, { $step } из { $steps }
next-moment = Другой момент
graph = График: кто выигрывал
ribbon = Кто выигрывает при идеальной игре
graph-and-moves = График и ходы
graph-estimated = Примерные шансы у сильных игроков
graph-practical = Шансы на уровне «{ $level }»
accuracy = Точность { $percent }%
accuracy-estimated = Точность ~{ $percent }%
accuracy-unknown = Выбора не было
accuracy-of = { $name }: { $accuracy }
better-move = Как лучше
longer-fight = Упорнее
what-follows = Что дальше
try-again = Ещё попытка
play-it-out = Доиграть
change-sides = Поменяться
who-gets-which-cell = Кому какая клетка
in-moves =
    { $moves ->
        [one] за { $moves } ход
        [few] за { $moves } хода
       *[many] за { $moves } ходов
    }
no-analysis-here = Анализ работает только в партиях и на поле анализа.
