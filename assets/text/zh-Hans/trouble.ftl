### Model-translated from ../en. The terms are in glossary.md.

## Symbols and names

symbol-blank = 符号不能是空白
symbol-too-long = 符号只能是一个字符
symbol-reserved = 符号不能是 +、- 或 |，它们要用来画文字棋盘
symbol-same = 两个符号不能一样
name-too-long = 名字最多 { $most } 个字
name-invisible = 名字里至少要有一个看得见的字
name-too-many-marks = 名字里不能有这么多声调符号或看不见的符号

## Games as text

notation-not-a-game = 这不是棋局；请按顺序写出每步的列，比如 4453 或 DDEC，或者画出棋盘
notation-from-zero = 列号应从 1 开始，这里却像是从 0 开始；如果真是这样，请加一行“Columns from 0”
notation-not-understood = 看不懂“{ $text }”，它可能是走法或格子；请删掉，或照其他走法的样子来写
notation-result-differs = 结果 { $result } 和走法对不上
notation-too-many-games = 棋局超过了 { $most } 局，请分几次加入
notation-numbers-or-moves = 行首的 1 和 2 分不清是走法还是序号；请写成“1.”和“2.”，或都写在一行
notation-pairs-or-moves = 每一对既可能是两步棋，也可能是一步棋加上行号或玩家；请只写列
notation-numbering = 编号列表里缺少第 { $entry } 项，或者它出现了两次
notation-uneven-entry = 编号列表第 { $entry } 项的步数太多或太少
notation-picture-differs = 棋盘图和走法对不上；请给出全部走法，或只给棋盘图
notation-line-too-long = 第 { $line } 行超过了 10000 个词
notation-line-length = 获胜的连线要有 3 到 6 颗棋子，不能是 { $length } 颗
notation-unstated-pops = 里面有抽子，需要加上选项 --popout 或一行“Rules: PopOut”
notation-unstated-swap = 里面有换边，需要加上选项 --swap 或一行“Rules: swap”
notation-unstated-swap-after-three = 里面有换边，需要加上选项 --swap-after-three 或一行“Rules: swap after three”
notation-size = 棋盘的行数和列数都要在 1 到 { $most } 之间，不能是 { $rows } × { $columns }
board-spaces-lost = 棋盘图里的空格被挤掉了；请把“Moves: …”那一行也一起给出
board-misfit = “{ $text }”这一行和其他行对不上：少了或多了一格或一行
board-too-many-symbols = 棋盘上除了两种棋子和空格，还有别的符号（{ $symbols }）
board-cells = 数组有 { $found } 格，但 { $size } 的棋盘有 { $cells } 格；如果是别的大小，请加一行，比如“Size: 8 by 9”
board-floating = { $column } 列从上往下第 { $row } 行的棋子悬空了
board-counts = { $ahead }有 { $more } 颗棋子，{ $behind }有 { $fewer } 颗，可双方应该轮流下
board-two-winners = 双方都有获胜的连线
board-play-after-four = { $winner }已经连线获胜，棋却还在接着下
board-no-order = 不管按什么顺序，都下不成这样
board-order-not-found = 没能及时找到下成这样的顺序，也可能根本没有
other-side = 另一方
move-no-column = 第 { $number } 步，没有 { $column } 这一列
move-no-pops = 第 { $number } 步，“v”表示抽子，只有 PopOut 才能抽子
move-not-own-disc = 第 { $number } 步，玩家在 { $column } 列没有自己的棋子可抽
move-no-swap = 第 { $number } 步，只有后手的第一步才能换边
move-pop-before-swap = 第 { $number } 步，前三步不能抽子
move-no-draw = 第 { $number } 步，棋盘满了才能选择和棋
move-column-full = 第 { $number } 步，{ $column } 列已经满了
move-after-end = 第 { $number } 步，棋局在第 { $last } 步就结束了
move-wrong-row = 第 { $number } 步，{ $column } 列的棋子不会落在第 { $row } 行
move-out-of-turn = 第 { $number } 步，还没轮到{ numbered-player }
move-not-a-move = 第 { $number } 步，“{ $word }”不是一步棋
move-run-together = 第 { $number } 步，{ $digits } 在这个棋盘上有两种读法；请用空格隔开各列，或改用字母
move-needs-letters = 第 { $number } 步，{ $digits } 在这个棋盘上有两种读法；请改用字母
move-mixed-styles = 第 { $number } 步，数字和字母混在一起了；请只用一种

## Files

system-not-found = 没有这个文件或文件夹
system-permission-denied = 没有权限
system-disk-full = 磁盘空间不足
system-read-only = 文件系统是只读的
file-is-folder = 这是一个文件夹
file-too-large = 它超过了 { $mebibytes } MiB
file-newer = 它来自更新版本的四子棋
not-utf-8 = 有些文字不是 UTF-8 编码；请把文件保存为 UTF-8
file-unknown-word = 第 { $line } 行有“{ $word }”，这个版本的四子棋不认识它
file-syntax = 第 { $line } 行的格式不对
file-lacks-field = 里面缺少“{ $field }”
file-no-settings = 里面没有能读取的设置
file-no-player = 没有 { $number } 号玩家
file-too-many-undone = 悔棋的步数比走过的还多
file-unknown-level = 认不出电脑的级别
file-bad-clocks = 棋钟记录的时间和步数对不上
file-bad-match = 比赛不是先赢 2、3 或 5 局的赛制
file-bad-date = 日期不是 2026-12-25T09:30:00Z 这样的格式
setting-unknown = 没有这项设置
setting-unclear = 缺少设置值，或少了引号
setting-repeated = 第 { $line } 行又设置了一次
setting-out-of-range = 它必须在 { $least } 到 { $most } 之间
setting-not-a-clock = 它必须是 "none"，或开局的秒数和每步加的秒数，比如 "180+2"
setting-not-a-switch = 它必须是 true 或 false
setting-not-one-of = 它必须是 { $values } 中的一个

## Warnings over the screen

problem-set-aside = 无法读取 { $file }：{ $cause }。已把它改名为 { $kept_as } 保留。
problem-left-untouched = 无法读取 { $file }：{ $cause }。文件保持原样。
problem-newer = { $file } 来自更新版本的四子棋。文件会保持原样，所以对它的改动不会保存。
problem-setting = settings.ron 第 { $line } 行的 { $field } 已被忽略：{ $cause }。
problem-name-cut = settings.ron 第 { $line } 行的 { $field } 已被截短：{ $cause }。
problem-stray-line = settings.ron 第 { $line } 行有文字被忽略了。每项设置请这样写：rows: 8
problem-relay = 从 settings.ron 看不出能否使用中继服务器，所以“连接方式”已设为“仅限局域网”。你可以在“设置”里更改。
problem-both-sides = settings.ron 里双方都是{ $name }，所以玩家二改为未命名。
unsaved-refused = 无法保存到 { $folder }：{ $cause }。你可以接着玩，问题一解决就会全部保存。
unsaved-stalled = 无法保存：磁盘没有响应。你可以接着玩，磁盘一响应就会全部保存。
unsaved-no-home = 无法保存：找不到主文件夹。你可以接着玩，但什么都不会保存。
crashed-last-time = 四子棋上次意外停止了。详细情况记在 { $log } 里。

## When there is no window

crashed =
    四子棋意外停止了：{ $detail }。
    你的棋局已保存。重新打开程序就能接着下。
window-does-not-answer =
    四子棋已经打开，但窗口没有响应。
    请关闭那个窗口或结束程序，然后再试一次。已打开的程序正在使用文件夹 { $folder }。
no-display =
    四子棋无法打开窗口：没有可用的显示环境。
    请从桌面环境启动。--help 里列出的命令不需要显示环境。
no-library =
    四子棋无法打开窗口：缺少一个系统库。
    请安装后再试一次。
no-graphics =
    四子棋无法打开窗口：没有找到可用的图形设备。
    请安装或更新显卡驱动。
debian-packages = 在 Debian 和 Ubuntu 上：sudo apt install { $packages }
system-said =
    { $advice }
    系统消息：{ $detail }
