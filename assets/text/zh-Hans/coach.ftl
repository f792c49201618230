### Model-translated from ../en. The terms are in glossary.md.

## Over the columns

outlook-win = { $moves } 步胜
outlook-draw = 和棋
outlook-loss = { $moves } 步负
outlook-estimate = 约 { $percent }%
outlook-estimate-stacked =
    第 { $place }
    { $percent }%？
outlook-win-stacked =
    { $moves } 步
    胜
outlook-loss-stacked =
    { $moves } 步
    负
outlook-win-short = 胜{ $moves }
outlook-draw-short = 和
outlook-loss-short = 负{ $moves }
outlook-estimate-short = { $percent }?

## How many discs

# Bare numerals: 子 or 颗 follows them.
whole-line =
    { $length ->
        [3] 三
       *[4] 四
        [5] 五
        [6] 六
    }
one-short =
    { $length ->
        [3] 两
       *[4] 三
        [5] 四
        [6] 五
    }
two-short =
    { $length ->
        [3] 一
       *[4] 两
        [5] 三
        [6] 四
    }

## What a move does

the-computer = 电脑
your-side = 你

merit-four =
    { $way ->
        [row] 这步棋横着连成了{ whole-line }子。
        [column] 这步棋竖着连成了{ whole-line }子。
       *[diagonal] 这步棋斜着连成了{ whole-line }子。
    }
merit-blocks =
    { $way ->
        [row] 这步棋挡住了横着的{ one-short }子。
        [column] 这步棋挡住了竖着的{ one-short }子。
       *[diagonal] 这步棋挡住了斜着的{ one-short }子，斜线很容易看漏。
    }
merit-blocks-in-vain = 挡住了一条线，可 { $cell } 还能连成另一条。
merit-no-safe-move = 已经没有安全的走法了，下了这步，对方就能在 { $cell } 获胜。
merit-leaves-no-safe-move = 这是一步等待棋：{ $opponent }不管下哪里，都会让出一个制胜的格子。
merit-prepares = 这步棋在准备陷阱：接着下 { $cell }，就能做出 { $first } 和 { $second } 两个威胁。
merit-takes-the-cell =
    { $shape ->
        [stacked] 要是{ $opponent }占了这一格，就有 { $first } 和 { $second } 上下两个威胁，挡住一个就会让出另一个。
        [single] 要是{ $opponent }占了这一格，就在 { $first } 有了威胁，只要等下去就能赢。
       *[double] 要是{ $opponent }占了这一格，就同时有 { $first } 和 { $second } 两个威胁。
    }
merit-stops-fork =
    { $shape ->
        [stacked] 这步棋破了陷阱：不然{ $opponent }只要下 { $cell }，就有 { $first } 和 { $second } 上下两个威胁，挡住一个就会让出另一个。
        [single] 这步棋打乱了计划：不然{ $opponent }只要下 { $cell }，就能在 { $first } 做出制胜的威胁。
       *[double] 这步棋破了陷阱：不然{ $opponent }只要下 { $cell }，就同时有 { $first } 和 { $second } 两个威胁。
    }
merit-cuts = 这步棋切断了{ $opponent }正在连的一条线。
merit-blocks-a-gap = 这步棋堵住了空当：中间有空的{ one-short }子也是威胁，很容易看漏。
merit-takes-the-start = 要是{ $opponent }占了这一格，就能逼对方挡 { $block }，再下 { $fork }，做出 { $first } 和 { $second } 两个威胁。
merit-stops-forcing = 这步棋破了陷阱：不然{ $opponent }从 { $cell } 起按数字连续进攻，最后会做出 { $first } 和 { $second } 两个威胁。
merit-forces-block = 这步棋凑成{ one-short }子，逼对方挡 { $cell }。
merit-threat = 这步棋凑成{ one-short }子，在 { $cell } 做出了威胁。
merit-only-move = 只剩这一步可走了。
merit-only-safe-move = 下别的地方，{ $opponent }都能连成{ whole-line }子。
merit-middle = 开局下中间好：经过那里的线最多。

plan-fork = 这步棋同时做出 { $first } 和 { $second } 两个威胁，对方只能挡住一个。
plan-stacked-fork = 这步棋逼对方挡 { $first }，一挡就让出了正上方制胜的 { $second }。
plan-one-block =
    { $shape ->
        [stacked] 这步棋逼对方挡 { $block }。再下 { $last } 逼对方挡 { $first }，就能在 { $second } 获胜。
       *[double] 这步棋逼对方挡 { $block }，再下 { $last }，就同时有 { $first } 和 { $second } 两个威胁。
    }
plan-two-blocks =
    { $shape ->
        [stacked] 这步棋逼对方挡 { $block }。接着下 { $next } 逼对方挡 { $reply }，再下 { $last } 逼对方挡 { $first }，就能在 { $second } 获胜。
       *[double] 这步棋逼对方挡 { $block }。接着下 { $next } 逼对方挡 { $reply }，再下 { $last }，就同时有 { $first } 和 { $second } 两个威胁。
    }
plan-forcing =
    { $shape ->
        [stacked] 顺着数字看：每个威胁都非挡不可，最后下 { $last } 逼对方挡 { $first }，就能在 { $second } 获胜。
       *[double] 顺着数字看：每个威胁都非挡不可，最后下 { $last }，就同时有 { $first } 和 { $second } 两个威胁。
    }
plan-example-two = 数字标出了一种走法，最后做出 { $first } 和 { $second } 两个威胁。
plan-example-one = 数字标出了一种走法，最后在 { $cell } 做出威胁，{ $loser }只能下在它正下方。
plan-stack =
    { $threats ->
        [made] 这就做出了 { $first } 和 { $second } 上下两个威胁。等这一列填到那里，挡住一个就会让出另一个。
       *[standing] { $first } 和 { $second } 是上下两个威胁。等这一列填到那里，挡住一个就会让出另一个。
    }
plan-climb = 这步棋把这一列垫高，靠近 { $first } 和 { $second } 上下两个威胁。挡住下面的，就会让出上面的。
plan-waiting =
    { $threats ->
        [made] 这步棋在 { $cell } 做出了威胁。现在{ $winner }可以下别处，直到{ $loser }不得不下 { $under }，把它让出来。
        [waiting] 这是一步等待棋：{ $winner }可以下别处，直到{ $loser }不得不下 { $under }，让出 { $cell }。
       *[standing] 接下来{ $winner }可以下别处，直到{ $loser }不得不下 { $under }，让出 { $cell }。
    }
plan-waiting-for-either =
    { $threats ->
        [made] 这样 { $first } 和 { $second } 都有了威胁。现在{ $winner }可以下别处，直到{ $loser }不得不让出其中一个。
        [waiting] 这是一步等待棋：{ $winner }可以先不碰 { $first } 和 { $second }，直到{ $loser }不得不让出其中一个。
       *[standing] 接下来{ $winner }可以先不碰 { $first } 和 { $second }，直到{ $loser }不得不让出其中一个。
    }
plan-makes-three = 这步棋凑成了{ one-short }子。
plan-count-one =
    { $spare ->
        [0] 这样就没有安全的格子了，{ $loser }只能下 { $under }，让出 { $cell }。
       *[other] 这样还剩 { $spare } 个安全的格子。轮流下，最后一个归{ $winner }，{ $loser }就只能下 { $under }，让出 { $cell }。
    }
plan-count-two =
    { $spare ->
        [0] 这样就没有安全的格子了，{ $loser }只能让出 { $first } 或 { $second }。
       *[other] 这样还剩 { $spare } 个安全的格子。轮流下，最后一个归{ $winner }，{ $loser }就只能让出 { $first } 或 { $second }。
    }
plan-follow-up-to-cell =
    { $way ->
        [paired] 接下来{ $winner }每一步都有棋可应。等别的列都满了，{ $loser }只能下 { $under }，让出 { $cell }。
       *[top] 接下来{ $winner }每一步都可以跟着下在上面。等别的列都满了，{ $loser }只能下 { $under }，让出 { $cell }。
    }
plan-follow-up = 接下来{ $winner }每一步都跟着下在上面，就能像圆点标的那样，隔一格占一格，连成这条线。
plan-follow-up-with-pair = 接下来{ $winner }每一步都有棋可应，能像圆点标的那样，隔一格占一格，连成这条线。

move-played = { $name }落子在 { $cell }。
move-played-later = { $moves } 步之后，{ $name }落子在 { $cell }。
you-play = 你落子在 { $cell }。
you-play-later = { $moves } 步之后，你落子在 { $cell }。

## Hints

hint-look-win = 你能连成{ whole-line }子。看看框出来的那条线。
hint-look-block = 小心！看看框出来的那条线。
hint-look-trap = 你可以设个陷阱。看看框出来的几条线。
hint-look-danger = 对手在给你设陷阱。看看框出来的几条线。
hint-look-build = 框出来的那条线，你可以接着连。
hint-look-candidates = 带问号的格子里，有一个是好棋。
hint-again = 再问一次，就告诉你怎么走。
hint-play = 下 { $cell }。
hint-looks-lost = 这局看来要输，不过这样走能撑得最久。
guide-asks = 确定吗？下了 { $column } 列，{ $opponent }就能在 { $cell } 连成{ whole-line }子。还想这样下，就再选一次 { $column } 列。

## Errors

# The pop, the swap and the draw are verb phrases, so only a cell needs 下 and a space.
play-cell =
    { $cell-is ->
        [the-pop] { $cell }
        [the-swap] { $cell }
        [the-draw] { $cell }
       *[other] 下 { $cell }
    }
error-missed-win = { $mover }错过了赢棋的机会：只要{ play-cell }，就能连成{ whole-line }子。
error-missed-block = { $mover }漏挡了：{ $opponent }已有{ one-short }子，下 { $cell } 就能赢。
error-under-threat = 下 { $played } 让出了上面的 { $cell }，{ $opponent }在那里就能连成{ whole-line }子。
error-allowed = 下了 { $played }，{ $opponent }再下 { $cell } 就赢定了。
error-opened-a-win = 下 { $played } 让出了上面的 { $cell }，{ $opponent }只要下在那里就赢定了。
error-missed = { $mover }本来下 { $cell } 就赢定了。
error-spent-threat = 下 { $played } 浪费了 { $cell } 的威胁：现在{ $opponent }直接挡住就行了。
lost-anyway = 这局本来就输定了，不过下 { $better } 还能再撑一撑。
error-opening = 开局最好下在靠中间的地方，经过那里的线最多。
error-turn = 这步{ play-played }，估计胜算从 { $from }% 降到了 { $to }%。看起来更好的走法是{ play-better }。
error-deep = 更好的走法是{ play-better }，只是道理太深，人很难看出来。

## What the marks mean

legend-error = 下错：{ $cell }
legend-better = 更好：{ $cell }
legend-averted = 差点出现的威胁
legend-spare = 安全的格子
legend-keep-out = 会让出威胁格
legend-made = 你下的棋
legend-good = 好棋
legend-candidate = 也许在这里
legend-threat = 能连成{ whole-line }子
legend-coming = 后面的走法
legend-gets = 这一格归谁
legend-paired = 一人一格
legend-line = { whole-line }子连线
legend-rows = 这里的空格归等待的一方：{ $symbol }

## The review

verdict-best = 最佳走法
verdict-good = 还不错
verdict-mistake = 失误
verdict-blunder = 大失误
verdict-estimated = { $verdict }（估计）
title-missed-win = 错过赢棋
title-missed-block = 漏挡了
title-under-threat = 让出制胜的格子
title-allowed-trap = 没防住陷阱
title-allowed-waiting = 没防住等待战术
title-missed-trap = 错过设陷阱的机会
title-missed-waiting = 错过等待战术
title-spent-threat = 浪费了威胁
title-turn = 可能是转折点
title-set-trap = 设下陷阱
title-set-waiting = 用上等待战术
title-stopped-trap = 破了陷阱
title-blocked = 挡得好
title-four = { in-a-row }
titled-move = 第 { $number } 步：{ $title }
reviewing = 正在复盘……
review-progress = 复盘进度
moves-reviewed = { $done }/{ $total } 步
review-failed = 复盘中断了
review-failed-detail = 出了点问题。请返回，再试一次。
before-first-move = 还没走第一步
step-through = 按左右方向键，一步一步看。
next-moment = 下个关键点
graph = 双方优势变化图
graph-estimated = 高手对局时的估计胜算
graph-practical = 双方都是“{ $level }”水平时的胜算
accuracy = 准确率 { $percent }%
accuracy-estimated = 准确率约 { $percent }%
accuracy-unknown = 没走过棋
accuracy-of = { $name }：{ $accuracy }
better-move = 更好的走法
what-follows = 后续走法
try-again = 再试一次
who-gets-which-cell = 哪一格归谁
no-analysis-here = 只有在棋局里和分析棋盘上才能用分析。
