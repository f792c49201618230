### Model-translated from ../en. The terms are in glossary.md.

## Terms

app-name = 四子棋
sentences = { $first }{ $second }
figure = { $number }
# A name has no space around it, so this one ends in a Chinese numeral.
player =
    { $number ->
        [1] 玩家一
        [2] 玩家二
       *[other] 玩家 { $number }
    }
numbered-player =
    { $player ->
        [1] 玩家一
        [2] 玩家二
       *[other] 玩家 { $player }
    }
computer = 电脑
name-with-level = { $name }（{ $level }）
versus = { $one }对战{ $two }
size = { $rows } × { $columns }
date = { $year } 年 { $month } 月 { $day } 日 { $time }
level-beginner = 入门
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-master = 大师

## Buttons that several screens have

back = 返回
cancel = 取消
close = 关闭
dismiss = 知道了
yes = 是
no = 否
open = 打开

## The Game Menu

game-menu = 主菜单
welcome = 欢迎！谁先连成{ whole-line }子，谁就赢。
start-game = 开始游戏
settings = 设置
instructions = 玩法说明
credits = 致谢
exit = 退出
continue = 继续
continue-detail = { $title }，已走 { $moves } 步
continue-match = { $title }，比分 { $one } 比 { $two }
two-players = 双人对战
on-this-computer = 在这台电脑上
on-another-computer = 在另一台电脑上
train = 训练
games = 棋谱
games-about = 回放和分析
trophies = { $trophies } 座奖杯
streak = 连续 { $days } 天
progress = 成绩
open-a-game = 打开棋局

## The next game

players = 玩家
board-and-match = 棋盘和比赛
match = 比赛
single-game = 单局
first-to = 先赢 { $wins } 局
rows = 行数
fewer-rows = 减少行数
more-rows = 增加行数
columns = 列数
fewer-columns = 减少列数
more-columns = 增加列数
no-line-fits = 这个棋盘太小，连不成{ whole-line }子，只能下成和棋。

## The form for bad arguments

set-up-the-game = 设置棋局
argument-range = 1 到 { $most }
too-few-arguments = 参数太少：需要 3 个，只有 { $count } 个。请给出玩家人数、行数和列数，比如 2 6 7。
too-many-arguments = 参数太多：需要 3 个，却有 { $count } 个。请给出玩家人数、行数和列数，比如 2 6 7。
bad-players = 玩家人数必须是 1 到 { $most } 的整数，不能是 { $text }。
bad-rows = 行数必须是 1 到 { $most } 的整数，不能是 { $text }。
bad-columns = 列数必须是 1 到 { $most } 的整数，不能是 { $text }。

## Settings

who-starts = 谁先走
checker-symbols = 棋子符号
both-symbols = { $one } 和 { $two }
return-to-menu = 返回主菜单
language = 语言
language-of-system = 跟随系统
set-language = 游戏现在使用简体中文。
language-has-no-font =
    { $tag ->
        [ja] 这台电脑没有日文字体。请安装一种，比如 Noto Sans CJK，再重新打开游戏。
       *[zh-Hans] 这台电脑没有中文字体。请安装一种，比如 Noto Sans CJK，再重新打开游戏。
    }
section-game = 游戏
section-look = 外观
section-sound = 声音
alternate-start = “再来一局”时轮流先走
theme = 主题
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
theme-high-contrast = 高对比度
board-style = 棋盘样式
style-classic = 经典
style-chequered = 方格
disc-colours = 棋子颜色
colours-red-and-yellow = 红和黄
colours-orange-and-blue = 橙和蓝
colours-pink-and-mint = 粉和薄荷绿
plain-discs = 纯色棋子，不带符号
reduced-motion = 减少动画
volume = 音量
less-volume = 调低音量
more-volume = 调高音量
mute = 静音

symbols-help = 每位玩家选一个字符：汉字、字母、数字或表情都行。
player-symbol = { numbered-player }的符号
symbol-warning = { numbered-player }：{ $cause }。应用后，双方的符号会变回 O 和 X。
symbol-warning-with-people = { numbered-player }：{ $cause }。
symbol-refused = { numbered-player }的符号不能用：{ $cause }。符号已变回 O 和 X。
symbol-refused-with-people = { numbered-player }的符号不能用：{ $cause }。有名字的用户保留自己的符号，其他人使用 O 和 X。
symbol-has-no-font = 这里的字体都显示不了{ numbered-player }的符号，先用 { $drawn } 代替。你的选择会保留。
apply = 应用

## Confirming a setting

set-first = { $name }先走。
set-alternate-start =
    { $state ->
        [on] 已开启轮流先走。
       *[off] 已关闭轮流先走。
    }
set-symbols = 玩家一用 { $one }，玩家二用 { $two }。
set-seats = 下一局：{ $players }。
set-single-game = 每次只下一局。
set-match = 谁先赢 { $wins } 局，谁就赢得比赛。
set-swapped-colours = 双方交换了颜色。
set-plain-discs =
    { $state ->
        [on] 棋子不显示符号。
       *[off] 棋子会显示符号。
    }
set-size = 棋盘大小是 { $size }。
set-style = 棋盘样式是“{ $style }”。
set-theme = 主题是“{ $theme }”。
set-red-and-yellow = 棋子是红色和黄色。
set-orange-and-blue = 棋子是橙色和蓝色。
set-pink-and-mint = 棋子是粉色和薄荷绿。
set-reduced-motion =
    { $state ->
        [on] 已开启“减少动画”。
       *[off] 已关闭“减少动画”。
    }
set-volume = 音量是 { $percent }%。
set-sound =
    { $state ->
        [on] 已开启声音。
       *[off] 已关闭声音。
    }
set-analysis =
    { $state ->
        [on] 已开启分析。
       *[off] 已关闭分析。
    }
section-coach = 教练
guide = 落子提醒：要是下了马上会输，先问问我
guide-help = 适合新手。只要提醒过，这局就算用了帮助。
row-numbers = 行号
rows-from-top = 从上往下
rows-from-bottom = 从下往上
set-guide =
    { $state ->
        [on] 已开启落子提醒。
       *[off] 已关闭落子提醒。
    }
set-rows-from-top = 行号从上往下数。
set-rows-from-bottom = 行号从下往上数。
set-mark-threats =
    { $state ->
        [on] 已开启“标出威胁”。
       *[off] 已关闭“标出威胁”。
    }

## Instructions

how-to-play = 怎么玩
rules-of-play = 两人轮流选一列放入棋子，棋子会落到最下面的空格里。谁先把自己的四颗或更多棋子连成一线，谁就赢。
example-row = 横着连
example-column = 竖着连
example-diagonal = 斜着连
example-draw = 下满：和棋
rules-of-draw = 棋盘下满了，还没有人连成四子，就是和棋。
names-of-cells = 列用字母表示，行从上往下数，所以 A1 就是左上角那一格。

## Controls

controls = 操作
control-drop = 落子
control-choose = 选一列
control-drop-there = 在这列落子
control-read = 逐格朗读
control-quit = 认输
control-answer = 回答问题
control-step = 逐步看复盘
control-next = 下一个控件
keys-drop = 点击，或按该列的字母、数字
keys-left-right = 左右方向键
keys-enter = 回车或空格
keys-up-down = 上下方向键
keys-quit = Esc 或 Q
keys-answer = Y 或 N
keys-tab = Tab
key-control = Ctrl
key-shift = Shift
key-command = Cmd
key-plus = 加号
key-minus = 减号
with-shortcut = { $label }（{ $keys }）
zoom-in = 放大
zoom-out = 缩小
zoom-reset = 正常大小
full-screen = 全屏
shortcuts = 快捷键
close-window = 关闭窗口

## Credits

credits-version = 四子棋 { $version }
credits-licence = 自由软件，采用 { $licence } 许可证。
credits-trademark = Connect Four 是 Hasbro 的商标。本项目与 Hasbro 无关。
credits-research = 研究成果
credits-allen-allis = James D. Allen 和 Victor Allis 在 1988 年各自破解了这个游戏，并讲清了奇数威胁和偶数威胁。
credits-tromp = John Tromp 破解了许多其他大小的棋盘，数出了它们各有多少种局面，还给出了用一个整数存下棋盘的方法。
credits-pons = Pascal Pons 讲解了怎样编写快速的求解程序，并公开了我们用来测试的局面。
credits-steininger = Christophe Steininger 展示了怎样用无需搜索的证明来减少搜索。
credits-libraries = 程序库
credits-window = 窗口由 egui 和 eframe 绘制，还用到了 winit、wgpu、glow 和 AccessKit。文字由 Fluent 管理。
credits-files = 你的设置和棋局由 serde 和 ron 保存，还用到了 atomic-write-file、etcetera、encoding_rs 和 chrono。
credits-others = 还有 clap、fastrand、gif、iroh、memmap2、png、pollster、pulseaudio、rfd、rodio、skillratings、thiserror、tokio、zbus 和 unicode 系列程序库。
credits-fonts = 字体
credits-inter = Inter 字体由 Rasmus Andersson 和 Inter Project Authors 设计，采用 SIL Open Font License 1.1 许可证。其他文字和表情来自你的系统字体。
credits-languages = 语言
credits-translations = 译文由语言模型从英文翻译而来，可能会有错误。

## Games

no-games = 还没有棋谱。你下的每一局都会存在这里。
reading-games = 正在读取你的棋谱……
reading-failed = 读取时出了点问题。请返回，再试一次。
listed-quit = { $name }认输，共 { $moves } 步
listed-won = { $name }获胜，共 { $moves } 步
listed-drawn = 和棋，共 { $moves } 步
listed-unfinished = 没下完，已走 { $moves } 步
listed-date-and-players = { $date } · { $players }
open-named = 打开“{ $title }”
review-named = 复盘“{ $title }”
rename = 改名
rename-named = 给“{ $title }”改名
delete = 删除
delete-named = 删除“{ $title }”
rename-the-game = 给棋局改名
title = 标题
title-limit = 最多 { $most } 个字。
save = 保存
renamed = 棋局已改名。
rename-refused = 无法给棋局改名：{ $cause }。
deleted =
    { $count ->
        [1] 已删除这局棋。
       *[other] 已删除 { $count } 局棋。
    }
deleted-with-studies = 已删除。
no-games-found = 没找到棋局。试试少输几个字，或换个筛选条件。
search = 搜索
search-hint = 搜索名字、标题、日期或开头几步
filter-result = 结果
filter-any = 全部
filter-won = 胜
filter-lost = 负
filter-drawn = 和
filter-unfinished = 没下完
filter-everyone = 所有人
games-listed = { $count } 局
studies-listed = { $count } 个研究
games-selected = 已选 { $selected }/{ $count } 局
select-named = 选择“{ $title }”
select-all = 全选
select-none = 全不选
delete-selected = 删除所选

## Sharing

share = 分享
copy-moves = 复制走法
copy-board = 复制棋盘
paste-a-game = 粘贴棋局
open-a-file = 打开文件
export-to-a-file = 导出到文件
moves-copied = 走法已复制。
board-copied = 棋盘已复制。
moves = 走法
moves-example = 4453、DDEC、求解网站的链接或聊天里的棋盘
opened = 已打开棋局：{ $size } 棋盘，共 { $moves } 步。
paste-refused = 读不出棋局：{ $cause }。
open-refused = 无法打开 { $file }：{ $cause }。
export-the-game = 导出棋局
export = 导出
exported = 已导出到 { $file }。
export-refused = 无法写入 { $file }：{ $cause }。
file-kind = 四子棋棋局
choose-in-dialog = 请在系统的对话框里选择文件。
no-file-chosen = 没有选择文件。
type-the-path = 改为输入路径
no-file-dialog = 打不开文件对话框，请输入路径。
file-path = 文件路径
file-path-example = 比如 ~/game.ron
file-exists = 已经有同名的文件了。
replace-it = 替换

## Questions

ask-exit = 要退出四子棋吗？
farewell = 下次再见！
farewell-no-move = 这局还一步都没走。
farewell-unsaved = 保存失败，最近的改动可能会丢失。
farewell-continue = 棋局已保存，下次选“继续”就能接着下。
farewell-in-games = 棋局已保存在“棋谱”里。
ask-quit = 这局要认输吗？
ask-quit-detail = 这局会算{ $name }输。
ask-leave-match = 要离开比赛吗？
ask-leave-match-detail = 现在比分是 { $one } 比 { $two }。以后可以从“棋谱”里接着下。
ask-delete =
    { $count ->
        [1] 要删除这局棋吗？
       *[other] 要删除这 { $count } 局棋吗？
    }
ask-delete-study = 要删除这个研究吗？
ask-delete-selection = 要删除所选的全部内容吗？
ask-delete-several = 删除后就找不回来了。胜负记录仍会留在“成绩”里。
ask-delete-detail = “{ $title }”删除后就找不回来了。
ask-reset = 要清空所有人的战绩吗？
ask-reset-detail = 下棋的胜负记录和等级分都会清空。已保存的棋局、棋题和课程会保留。
yes-letter = Y
no-letter = N
ask-keys = 按 Y 选“是”，按 N 选“否”。
ask-again = 请按 Y 选“是”，或按 N 选“否”。
