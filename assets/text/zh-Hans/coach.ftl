### Model-translated from ../en. The terms are in glossary.md.

## Over the columns

outlook-win = { $moves } 步胜
outlook-draw = 和棋
outlook-loss = { $moves } 步负
outlook-won = 胜
outlook-lost = 负
outlook-estimate = 约 { $percent }%
outlook-estimate-stacked =
    第 { $place }
    { $percent }%？
outlook-estimate-unplaced = { $percent }%？
outlook-win-stacked =
    { $moves } 步
    胜
outlook-loss-stacked =
    { $moves } 步
    负
outlook-win-short = 胜{ $moves }
outlook-draw-short = 和
outlook-loss-short = 负{ $moves }
outlook-won-short = 胜
outlook-lost-short = 负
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
merit-prepares = 这步棋藏着陷阱：接着下 { $cell }，就能做出 { $first } 和 { $second } 两个威胁。
merit-takes-the-cell =
    { $shape ->
        [stacked] 不然{ $opponent }可以下在这里，做出 { $first } 和 { $second } 上下两个威胁，挡住一个就会让出另一个。
        [single] 不然{ $opponent }可以下在这里，在 { $first } 做出威胁，只要等下去就能赢。
       *[double] 不然{ $opponent }可以下在这里，同时做出 { $first } 和 { $second } 两个威胁。
    }
merit-stops-fork =
    { $shape ->
        [stacked] 这步棋破了陷阱：不然{ $opponent }只要下 { $cell }，就有 { $first } 和 { $second } 上下两个威胁，挡住一个就会让出另一个。
        [single] 这步棋打乱了计划：不然{ $opponent }只要下 { $cell }，就能在 { $first } 做出制胜的威胁。
       *[double] 这步棋破了陷阱：不然{ $opponent }只要下 { $cell }，就同时有 { $first } 和 { $second } 两个威胁。
    }
merit-cuts = 这步棋挡住了从 { $first } 到 { $last } 的线，那正是{ $opponent }需要的。
merit-builds =
    { $own ->
        [1] 这步棋给一条还能连成的线添了一子。
       *[other] 这步棋同时给 { $own } 条还能连成的线添了一子。
    }
merit-spoils = 这步棋挡住了{ $opponent }正在连的 { $theirs } 条线。
merit-builds-and-spoils = 这步棋给 { $own } 条还能连成的线添了一子，又挡住了{ $opponent }正在连的 { $theirs } 条线。
merit-blocks-a-gap = 这步棋堵住了空当：中间有空的{ one-short }子也是威胁，很容易看漏。
merit-takes-the-start = 不然{ $opponent }可以下在这里，逼对方挡 { $block }，再下 { $fork }，做出 { $first } 和 { $second } 两个威胁。
merit-stops-forcing = 这步棋破了陷阱：不然{ $opponent }从 { $cell } 起按数字连续进攻，最后会做出 { $first } 和 { $second } 两个威胁。
merit-forces-block = 这步棋凑成{ one-short }子，逼对方挡 { $cell }。
merit-threat = 这步棋凑成{ one-short }子，在 { $cell } 做出了威胁。
merit-only-move = 只剩这一步可走了。
merit-only-safe-move = 下别的地方，{ $opponent }都能连成{ whole-line }子。
merit-middle = 这步棋占了中间，经过那里的线最多。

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
plan-forecast =
    { $cells ->
        [1] 接下来双方都下得好的话，10 局里有 { $tenths } 局是靠 { $first } 的威胁取胜。
       *[other] 接下来双方都下得好的话，10 局里有 { $tenths } 局是靠 { $first } 或 { $second } 的威胁取胜。
    }
plan-forecast-open = 赢法有很多，最常见的是靠 { $first } 或 { $second } 的威胁。
plan-dots =
    { $spares ->
        [0] 接下来{ $winner }只要见到能下的彩色圆点就占，该挡的时候就挡。
       *[other] 接下来{ $winner }只要见到能下的彩色圆点就占，没有就下安全的格子，该挡的时候就挡。
    }
plan-dots-result =
    { $result ->
        [win] 这样一定能赢。
       *[draw] 这样一定不会输。
    }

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
hint-looks-best = 这步看起来最好。
hint-result =
    { $result ->
        [win] 这样能保住胜势。
        [draw] 这样能守和。
       *[loss] 对方不出错的话，这局会输，不过这样走能撑得最久。
    }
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
error-opened-a-win = 下了 { $played }，{ $opponent }再下它上面的 { $cell } 就赢定了。
error-missed = { $mover }本来下 { $cell } 就赢定了。
error-missed-draw = { $mover }本来下 { $cell } 就能守和。
error-spent-threat = 下 { $played } 浪费了 { $cell } 的威胁：现在{ $opponent }直接挡住就行了。
lost-anyway = 对方不出错的话，这局本来就会输，不过要是{ play-better }，还能撑得更久。
won-anyway = 这局还是能赢，只是要慢一些。
error-opening =
    { $stakes ->
        [win] 下 { $played } 丢了胜势，下 { $better } 才能保住。
       *[draw] 下 { $played }，只要对方不出错，这局就输了。下 { $better } 能守和。
    }
error-left-the-cell = 现在{ $opponent }可以占那一格了。
equal-one = 下 { $cell } 也不错。
equal-two = 下 { $first } 或 { $second } 也不错。
equal-many = 另外还有几步棋也不错。
error-turn = 这步{ play-played }，估计胜算从 { $from }% 降到了 { $to }%。看起来更好的走法是{ play-better }。
error-deep =
    { $result ->
        [win] 这步{ play-played }，{ $opponent }只要先{ play-reply }，就一定能赢，只是要走很多步。
       *[draw] 这步{ play-played }，{ $opponent }只要{ play-reply }，就能守和。
    }
error-gave-up =
    { $stakes ->
        [win] 这步{ play-played }，必胜的机会就没了。
       *[draw] 这步{ play-played }，只要对方不出错，这局就输了。
    }
better-keeps =
    { $stakes ->
        [win] 下 { $cell } 能保住胜势。
        [draw] 下 { $cell } 能守和。
        [lost] 下 { $cell } 能撑得更久。
       *[won] 下 { $cell } 能赢得更快。
    }
better-was = 更好的走法是{ play-cell }。
best-answer =
    { $result ->
        [win] { $opponent }只要{ play-cell }，就赢定了。
       *[draw] { $opponent }只要{ play-cell }，就能守和。
    }

## What the marks mean

legend-error = 下错：{ $cell }
legend-better = 更好：{ $cell }
legend-played = 实战：{ $cell }
legend-keeps =
    { $stakes ->
        [win] 保住胜势：{ $cell }
        [draw] 能守和：{ $cell }
        [lost] 撑得更久：{ $cell }
       *[won] 赢得更快：{ $cell }
    }
legend-averted = 差点出现的威胁
legend-spare = 安全的格子
legend-keep-out = 会让出威胁格
legend-made = 你下的棋
legend-good = 好棋
legend-candidate = 也许在这里
legend-threat = 能连成{ whole-line }子
legend-coming = 后面的走法
legend-gets = 这一格归谁
legend-take = 能下就占
legend-paired = 一人一格
legend-line = { whole-line }子连线
legend-rows = 这些行归：{ $symbol }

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
title-turn = 胜算下降了
title-gave-up =
    { $stakes ->
        [win] 丢了胜势
       *[draw] 没守住和棋
    }
title-only-win = 唯一能赢的一步
title-only-draw = 唯一能和的一步
title-lost-anyway = 怎么下都救不回来
title-set-trap = 设下陷阱
title-set-waiting = 用上等待战术
title-stopped-trap = 破了陷阱
title-blocked = 挡得好
title-four = { in-a-row }
titled-move = 第 { $number } 步：{ $title }
story-winning-until = 第 { $number } 步之前{ $mover }都是胜势，从这一步起就成了败势。
story-win-lost = { $mover }在第 { $number } 步本来还能赢，之后就成了败势。
story-draw-lost = { $mover }在第 { $number } 步本来还能守和，之后就成了败势。
story-win-drawn = { $mover }在第 { $number } 步本来还能赢，之后就成了和棋。
story-winning-throughout = { $mover }从头到尾都是胜势。
story-only-moves = 其中有 { $times } 次，只有一种走法能保住胜势。
story-drawn-throughout = 从头到尾都是和棋，谁也没给对方机会。
story-likely = { $mover }多半是输在第 { $number } 步。这只是估计。
story-gradual = 从第 { $number } 步起，差距一点点拉开。这只是估计。
story-proven-from = 从第 { $number } 步起，结果已经确定。
story-unclear = 说不准是哪一步决定了这局棋。
story-ended =
    { $how ->
        [block] { $mover }在第 { $number } 步漏挡，输了这局。
        [opened] { $mover }在第 { $number } 步让出了赢棋的机会，输了这局。
       *[trap] { $mover }在第 { $number } 步没防住陷阱，输了这局。
    }
story-in-theory = 对方不出错的话，从第 { $number } 步起就已经输定了。
story-in-doubt = 转折点多半在第 { $number } 步。
moment-decided = 胜负关键
moment-ended = 最后的结局
moment-best = 下得漂亮
moment-missed = 溜走的机会
reviewing = 正在复盘……
review-progress = 复盘进度
moves-reviewed = { $done }/{ $total } 步
review-failed = 复盘中断了
review-failed-detail = 出了点问题。请返回，再试一次。
before-first-move = 还没走第一步
step-through = 按左右方向键，一步一步看。
step-of-line = { $label }，{ $step }/{ $steps }
next-moment = 下个关键点
graph = 双方优势变化图
ribbon = 双方都不出错时谁赢
graph-and-moves = 走势图和着法
graph-estimated = 高手对局时的估计胜算
graph-practical = 双方都是“{ $level }”水平时的胜算
accuracy = 准确率 { $percent }%
accuracy-estimated = 准确率约 { $percent }%
accuracy-unknown = 没有选择余地
accuracy-of = { $name }：{ $accuracy }
better-move = 更好的走法
longer-fight = 撑得更久
what-follows = 后续走法
try-again = 再试一次
play-it-out = 接着下完
change-sides = 交换双方
who-gets-which-cell = 哪一格归谁
no-analysis-here = 只有在棋局里和分析棋盘上才能用分析。
