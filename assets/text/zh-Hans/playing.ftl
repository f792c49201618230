### Model-translated from ../en. The terms are in glossary.md.

## The line over the board

name-with-symbol = { $name }（{ $symbol }）
to-move = 轮到{ $who }
thinking = { $who }正在想……
move-is-ready = 你的下一步已选好：{ $columns }
game-won = 本局结束，{ numbered-player }获胜
game-drawn = 棋盘下满了，和棋。
winner = { $name }赢了！
you-win = 你赢了！
a-draw = 和棋！
match-winner = { $name }赢得了比赛！
first-win = 第一次战胜{ $opponent }！
ended-by-line =
    { $length ->
        [3] { $winner }连成了三子。
        [4] { $winner }连成了四子。
        [5] { $winner }连成了五子！
        [6] { $winner }连成了六子！
        [7] { $winner }连成了七子！
       *[other] { $winner }连成了 { $length } 子！
    }
analysis-is-estimated = 虚线框里的胜算只是估计，不一定准。
analysis-is-help = 开着分析，这局就算用了帮助。
ended-by-quit = { $loser }认输，{ $winner }获胜。
ended-by-full-board = 谁都没有连成{ whole-line }子。
how-to-move = 点击一列、按它的字母，或用方向键和回车键。
how-to-move-briefly = 点击一列，或按它的字母。
next-digit = 第 { $digit }… 列：请按下一个数字，或按回车键。
computer-is-held = 这是之前的局面。可以点“恢复”，或让电脑走。
computer-failed = 出了点问题，电脑没能选出下一步。
earlier-position = 这是第 { $number } 步，共 { $total } 步。可以点“恢复”，或从这里接着下。
looking-for-hint = 正在想提示……
search-failed = 出了点问题，计算中断了。
kept-in-games = 刚才打开的内容已保存在“棋谱”里。
match-is-kept = 比赛已保存在“棋谱”里。
first-ending-counts = “成绩”只记这局第一次结束时的结果。
kept-copy = 原来的棋局已保存在“棋谱”里。
left-behind = 那局已经结束，这是新的一局，不计入“成绩”。
from-position = 从这个局面开始新的一局。你是{ numbered-player }。
from-position-exchanged = 从这个局面开始新的一局。你是玩家一，所以棋子换了颜色。

## Refusals

refused-no-column = 没有 { $column } 列
refused-column-full = { $column } 列已经满了
refused-game-over = 这局已经结束了
refused-computers-turn = 这个局面轮到电脑走
refused-key = 没有 { $key } 这一列。请选 A 到 { $last }。
refused-key-on-one-column = 没有 { $key } 这一列。请选 A。
refused-key-on-page = { $key } 在这里没有作用。

## Beside the board

undo = 悔棋
redo = 恢复
hint = 提示
analysis = 分析
review = 复盘
show-me = 告诉我为什么
whole-review = 完整复盘
play-again = 再来一局
next-game = 下一局
new-match = 新比赛
quit-game = 认输
more = 更多
mark-threats = 标出威胁
explore = 试下
explore-tooltip = 替双方试试各种走法
back-to-the-game = 返回棋局
back-to-the-review = 返回复盘
play-computer = 和电脑下
play-computer-tooltip = 从这里开始和电脑接着下
let-computer-move = 让电脑走
has-won = { $name }已赢 { $wins } 局
previous-move = 上一步
next-move = 下一步
listed-move = 第 { $number } 步：{ $column }
listed-move-with-verdict =
    { $verdict ->
        [best] 第 { $number } 步：{ $column }，最佳走法
        [mistake] 第 { $number } 步：{ $column }，失误
        [blunder] 第 { $number } 步：{ $column }，大失误
       *[good] 第 { $number } 步：{ $column }，还不错
    }

## For screen readers

column = { $column } 列
column-empty = 空
column-full = 已满。从下往上：{ $stack }
column-part-full = 还空 { $free } 格。从下往上：{ $stack }
cell-empty = { $cell }，空
cell-filled = { $cell }，{ numbered-player }，{ $symbol }
reading-cell = 正在朗读 { $cell }
played = { numbered-player }落子在 { $cell }。
showing-move = 正在显示第 { $number } 步，{ numbered-player }落子在 { $cell }。
showing-start = 正在显示空棋盘。
how-to-move-aloud = 按列的字母，或用左右方向键和回车键。上下方向键朗读一列，F1 列出所有按键。
labelled = { $label }：{ $value }
heading-aloud = { $heading }。
column-outlook = { $column }：{ $outlook }
column-estimate = { $column }：{ $outlook }，估计值，排第 { $place }
