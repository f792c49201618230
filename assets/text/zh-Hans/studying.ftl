### Model-translated from ../en. The terms are in glossary.md.

## What was read

game-or-board = 走法或棋盘
text-too-long-to-show = 文字太长，这里显示不下。
read-game = 一局棋：{ $size } 棋盘，共 { $moves } 步
read-board = { $size } 棋盘，有 { $discs } 颗棋子
read-study = { $size } 棋盘上的研究
opened-board = 已打开 { $size } 的棋盘。
read-from-zero = 列号从 0 开始数。
read-reconstructed = 走到这个局面的走法是推算出来的。
read-player-1 = 文字里的“{ $symbol }”是玩家一。
read-turned = 数组已转过方向，让棋子落在底部。
notes-left-out = 有些笔记或变化没有收进来。
which-reading = 这段文字有几种读法。是哪一种？
rows-left-out = 读不懂、不会加入的有 { $count } 条：
bad-row = 第 { $line } 行：{ $cause }
i-played = 我是 { $side }
not-my-game = 不是我下的
opponents-name = 对手的名字
opponent-refused = 对手不能用这个名字：{ $cause }。
add-them = 加入棋谱
adding-games = 正在加入棋谱……
games-added = 已加入 { $count } 局。
doubles-left-out = 有 { $count } 局原本就在。
adding-stopped = 没能加入全部棋局：{ $cause }。已加入 { $added } 局。
too-many-to-export = 一个文件放不下这么多，请少选一些。
copy-study = 连同变化和笔记一起复制
turn-by-counts = 从棋子数来看，轮到{ $side }走。
turn-only-way = 只有轮到{ $side }走，才下得出这个局面。
turn-by-text = 文字里写着轮到{ $side }走。
turn-by-convention = 按照惯例，假定轮到{ $side }走。
turn-by-choice = 你选了轮到{ $side }走。
columns-from-zero = 列号从 0 开始
other-side-moves = 轮到另一方走
analyse-it = 分析

## The analysis board

analysis-board = 分析棋盘
study = 局面研究
study-from = 研究 { $moves }
study-of = 研究：{ $players }
filter-studies = 研究
listed-study = 研究，有 { $lines } 种变化
study-help = 双方都由你来走。试过的每种变化都会保留。
study-help-in-game = 双方都由你来走，不影响原来的棋局。
set-up = 摆棋
study-saves-itself = 自动保存
keep-study = 保存研究
study-is-kept = 已保存到“棋谱”，以后的改动也会自动保存。
promote = 设为主线
promote-tooltip = 把这种变化设为主线
delete-line = 删除
delete-line-named = 删除这一步
delete-line-tooltip = 删除这一步和后面的所有走法
ask-delete-line = 要删除这种变化吗？
ask-delete-line-detail = 这一步连同后面的走法和笔记都会删除。
comment = 笔记
comment-on-position = 给这个局面写笔记
comment-limit = 最多 { $most } 个字。
comment-refused = 没有保存：{ $cause }。
move-refused = 这一步没有保留：{ $cause }。
study-too-many-moves = 一份研究最多 { $most } 步
study-comment-too-long = 一条笔记最多 { $most } 个字
study-too-many-comments = 一份研究的笔记加起来最多 { $most } 个字
to-the-start = 起始局面
set-up-position = 从有 { $discs } 颗棋子的局面开始
tried-move = 第 { $number } 步：{ $column }，试下
best-line-wins =
    { $moves ->
        [1] 最佳变化：{ $name }马上就赢
       *[other] 最佳变化：{ $name }再走 { $moves } 步获胜
    }
best-line-wins-later = 最佳变化：{ $name }获胜
best-line-draws = 最佳变化：和棋
best-line-estimated = 可能的变化：{ $name }胜算约 { $percent }%
best-line-searching = 正在寻找最佳变化……
best-line-over = 这局已经结束了。
best-line-failed = 没有找到变化。
best-line-move = 沿最佳变化走到第 { $number } 步：{ $column }
play-best-move = 走最好的一步
past-games = 每列下方：{ $name }走这一步后胜、和、负的局数。
past-games-of-guest = 每列下方：你走这一步后胜、和、负的局数。
past-games-in-column = 下 { $column } 列之后：{ $wins } 胜 { $draws } 和 { $losses } 负
reconstructed-moves =
    { $moves ->
        [1] 第 1 步是根据棋盘推算的。
       *[other] 第 1 到 { $moves } 步是根据棋盘推算的。
    }
reconstructed-move = 第 { $number } 步：{ $column }，推算
not-reviewed = 推算的走法
not-reviewed-detail = 这一步不是谁真正下过的，所以不复盘。

## Setting up

set-up-a-position = 摆一个局面
set-up-help = 点击可以添加棋子。拖动可以移动棋子，拖出棋盘就能拿掉。
set-up-impossible = 局面还不成立
set-up-refused = 下不出这个局面：{ $cause }。
brush = 点击时
brush-in-turn = 轮流放
brush-eraser = 拿掉
brush-disc = { numbered-player }的棋子
brush-help = 选了颜色，点击已有的棋子还能给它换色。
clear-board = 清空
done = 完成

## Showing it

copy-emoji = 复制成表情
copy-picture = 复制图片
save-picture = 保存图片
save-animation = 保存动图
emoji-copied = 棋盘已复制成表情。
picture-copied = 图片已复制。
drawing-picture = 正在画……
drawing-failed = 图片没能画出来。
drawing-cancelled = 动图没有保存。
picture-to-move = 走棋
picture-wins = 获胜
picture-out-of-time = 超时输了
picture-quit = 认输
picture-kind = { $format } 图片
farewell-position = 你摆的棋子还没有保存。
farewell-study = 棋局已保存，但你在这里试下的变化没有保存。
picture-path = ~/棋盘.{ $ending }
