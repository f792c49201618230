### Model-translated from ../en. The terms are in glossary.md.

## Their names

in-a-row = { whole-line }子连线
popout = PopOut
swap-rule = 换边规则
swap-after-three = 三手换边
timed = 计时
preset-classic = 经典
preset-fair-start = 公平开局
preset-tournament = 锦标赛
preset-blitz = 快棋
no-clock = 不计时
pace-in-seconds = { $seconds } 秒 + { $increment } 秒
pace-in-minutes = { $minutes } 分 + { $increment } 秒
beside = { $first } · { $second }

## Choosing them

rules = 规则
own-rules = 自定规则
each-rule = 连线、棋钟等
about-classic = 轮流落子，谁先连成四子谁就赢。
about-line = 要把{ whole-line }颗棋子连成一线才算赢。
about-popout = 还可以从最下面一行抽出自己的棋子。
about-swap = 第一颗棋子落下后，后手可以换边，把它变成自己的。
about-swap-after-three = 先手先下三颗棋子，后手再选一边。
about-clock = 谁的时间用完，谁就输。每走一步加几秒。
rules-are-unrated = 这些棋局不计入等级分。
line-length = 连几子获胜
clock = 棋钟
clock-of = { $name }的棋钟
two-clocks = 双方用不同的时间
second-tap = 点两次才落子
second-tap-help = 适合触摸屏：点第一次先看看位置，点第二次才落子。
set-rules = 规则：{ $rules }。
set-clock = 棋钟：{ $pace }。
set-clocks = 玩家一：{ $one }。玩家二：{ $two }。
set-second-tap =
    { $state ->
        [on] 点两次才落子。
       *[off] 点一次就落子。
    }

## Instructions

more-ways = 更多玩法
more-ways-where = 先选“设置棋局”，再选“规则”。
how-lines = 可以比谁先连成三子、四子、五子或六子。连线越长，棋盘也要越大。
how-popout = 轮到你时，可以落子，也可以从最下面一行抽出自己的一颗棋子：点它下面的箭头，或先按 V 再按列的字母。这一列的棋子会往下掉。如果双方同时连成线，抽子的一方赢。
how-popout-draws = 棋盘满了，可以抽子，也可以选择和棋。同一个局面出现第三次，而且都轮到同一方走，也算和棋。
how-swap = 第一颗棋子落下后，后手可以不落子，而是换边，把它变成自己的。所以第一步别下得太好，也别下得太差。
how-swap-after-three = 先手连下三颗棋子，依次是自己的、对方的、自己的。然后后手可以换边，也可以下第四颗。俱乐部里用大棋盘时就这样下。
how-clocks = 从第二步起，轮到你时你的棋钟就会走，每走一步加几秒。谁的时间用完，谁就输。离开棋局时，棋钟会暂停。
example-before-pop =
    { $symbol-is ->
        [text] { $symbol } 抽 B 列……
       *[other] { $symbol }抽 B 列……
    }
example-after-pop = ……就赢了
example-before-swap = 第一步太好……
example-after-swap = ……就被换走了
example-before-three = 开局太好……
example-after-three = ……就被换走了
example-running = 时间快到了
example-waiting = 等待中
control-pop = 在 PopOut 中抽子
keys-pop = 先按 V，再选列
control-swap = 换到先手那一边
keys-swap = X
control-take-draw = 棋盘满时选择和棋
keys-take-draw = Z

## At the board

how-to-pop = 点击一列落子，或点自己棋子下面的箭头抽子。
how-to-open = 第一步别下得太好：对手可以换边，把它变成自己的。
how-to-open-with-three = 第 { $number } 颗，共 3 颗。让双方势均力敌：对手会选一边。
how-to-open-for-the-other = 第 2 颗（共 3 颗）是对方的棋子。让双方势均力敌。
how-to-swap = 你可以落子，也可以换到对手那一边。
how-to-end = 棋盘满了。请抽子，或选择和棋。
pop-which = 抽哪一列？按它的字母，或用方向键和回车键。
tap-again-to-drop = 再点一次 { $column } 列就落子。
tap-again-to-pop = 再点一次箭头，就抽 { $column } 列。
take-over = 换边
take-draw = 选择和棋
pop-column = 抽 { $column } 列
listed-pop = 抽 { $column }
listed-swap = 换边
listed-draw = 和棋
popped = { numbered-player }抽了 { $column } 列。
swapped = { numbered-player }换边了。
took-draw = { numbered-player }选择了和棋。
side-was-taken = { $name }换边了，所以棋子的颜色变了。
side-was-left = { $name }没有换边。
stood-twice = 这个局面出现过。出现第三次就是和棋。
time-left = 还剩 { $time }
time-is-short = { $name }只剩不到十秒了。
refused-no-pops = 只有 PopOut 才能抽子
refused-pop = 只能抽自己的棋子，{ $column } 列最下面没有你的棋子
refused-swap = 只有后手在自己的第一步才能换边
refused-pop-before-swap = 前三步只能落子，不能抽子
refused-draw = 棋盘满了才能选择和棋
game-drawn-by-repetition = 局面重复，和棋。
game-drawn-by-length = 步数到了上限，和棋。
ended-by-repetition = 同一个局面出现了三次。
ended-by-length = 走了 { $moves } 步还没分出胜负。
ended-by-own-pop = { $loser }抽子后，落下的棋子让{ $winner }连成了线。
ended-by-time = { $loser }的时间用完了。
listed-out-of-time = { $name }超时，共 { $moves } 步
other-games = 其他棋局
other-games-help = 这些棋局不计入等级分，也得不到奖杯。

## The coach

the-pop = 抽 { $column } 列
the-swap = 换边
the-draw = 选择和棋
# Those three are verb phrases, so only a cell needs 下. Punctuation must follow each of these.
play-played =
    { $played-is ->
        [the-pop] { $played }
        [the-swap] { $played }
        [the-draw] { $played }
       *[other] 下 { $played }
    }
play-better =
    { $better-is ->
        [the-pop] { $better }
        [the-swap] { $better }
        [the-draw] { $better }
       *[other] 下 { $better }
    }
play-reply =
    { $reply-is ->
        [the-pop] { $reply }
        [the-swap] { $reply }
        [the-draw] { $reply }
       *[other] 下 { $reply }
    }
play-threat =
    { $threat-is ->
        [the-pop] { $threat }
        [the-swap] { $threat }
        [the-draw] { $threat }
       *[other] 下 { $threat }
    }
move-popped = { $name }抽 { $column } 列。
move-swapped = { $name }选择换边。
move-took-draw = { $name }选择和棋。
merit-wins-by-pop = 棋子落下来，连成了{ whole-line }子。
merit-forces =
    { $moves ->
        [1] 这样下一步就一定能赢。
       *[other] 这样再走 { $moves } 步就一定能赢。
    }
merit-parries = 这步棋防住了{ $opponent }的制胜一招：{ play-threat }。
merit-threatens = 这步棋有威胁：接着{ play-threat }，就能赢。
merit-no-safe-move-from-pop = 已经没有安全的走法了：{ $opponent }只要{ play-reply }，就能赢。
merit-even-opening = 这样双方差不多，换边也占不到什么便宜。
merit-can-be-even = 这步之后，开局仍然可以下成势均力敌。
merit-good-swap = 换到的这一边，至少不比另一边差。
merit-kept-side = 不值得换到另一边。
error-losing-pop = 这步{ play-played }，落下的棋子让{ $opponent }连成了{ whole-line }子。
error-allowed-win = 这步{ play-played }，{ $opponent }接着{ play-reply }，就能连成{ whole-line }子。
error-allowed-short-win = 这步{ play-played }，{ $opponent }只要先{ play-reply }，就一定能在 { $moves } 步内获胜。
error-missed-short-win = { $mover }本来只要{ play-better }，就一定能在 { $moves } 步内获胜。
error-uneven-opening = 这步{ play-played }，有一边明显占优，而选哪边由{ $opponent }决定。
error-missed-swap = 另一边更好，{ $mover }本该换边。
error-bad-swap = 那一边更弱，换边反而把好的一边给了{ $opponent }。
error-missed-parry = { $mover }漏挡了：{ $opponent }只要{ play-reply }，就能赢。
guide-doubts = 确定吗？{ $reason }还想这样走，就再选一次。
hint-pop = 抽 { $column } 列。
hint-swap = 换边吧。
hint-take-draw = 选择和棋吧：抽哪一列看起来都不会更好。
hint-look-sides = 你更想要哪一边？
hint-look-pops = 抽子对你有帮助吗？
legend-pop = 抽出的棋子
legend-wrong-pop = 下错：抽 { $column } 列
legend-better-pop = 更好：抽 { $column } 列
title-forced-win = 锁定胜局
title-parried = 防住了制胜一招
title-good-swap = 选对了边
title-losing-pop = 抽子抽输了
title-allowed-win = 给了对手胜机
title-uneven-opening = 开局一边倒
title-missed-swap = 错过换边
title-bad-swap = 选错了边
