### Model-translated from ../en. The terms are in glossary.md.

## Puzzles

todays-puzzle = 今日棋题
daily-solved = 解出来了！明天还有新题。
by-theme = 按主题练
difficulty = 难度
puzzles-open-three = 活三
puzzles-double-threat = 双重威胁
puzzles-stacked-threat = 上下威胁
puzzles-endgame = 残局
puzzles-defence = 唯一防守
puzzles-odd-and-even = 奇数和偶数
puzzles-make-four = 连成四子
difficulty-easy = 简单
difficulty-medium = 中等
difficulty-hard = 困难
puzzle-series = { $theme }（{ $difficulty }）
puzzles-solved = { $solved }/{ $total }
your-own-errors = 你下错的棋
missed-puzzles = 错题本
puzzles-due = 今天要练 { $due } 题

## An exercise

task-make-four = 连成{ whole-line }子
task-win-in = { $moves } 步取胜
task-win = 赢下这局
task-defend = 找出唯一不会输的一步
task-keep-result = 找出最佳走法
task-stay-safe = 找一步安全的棋
task-improve = 找一步更好的棋
task-escape = 试着突围
you-are = 你的棋子：{ $symbol }。
judge-failed = 没能检查这步棋
judge-failed-detail = 出了点问题，请再试一次。
solved = 解出来了！
well-done = 真棒！
not-quite = 还差一点
no-way-out = 无路可逃
about-defence = 只有一步棋不会输。电脑在打什么主意？
about-win = 电脑会尽全力防守。
from-your-game = 来自你的棋局
about-own-error = 再回到这一步。这次你会怎么下？
about-escape = 你每下一步，电脑都跟着下在上面，圆点标出了哪一格归谁。你能突围吗？
after-move = 第 { $number } 步之后
about-play-out =
    { $result ->
        [win] 从这里开始，你有必胜的走法。电脑会尽全力防守。
        [draw] 双方都不出错就是和棋。你守得住吗？
       *[loss] 双方都不出错的话，这局会输。尽量撑住，看看电脑是怎么赢的。
    }
about-escape-with-pair = 你每下一步，电脑都会应一步：下在它上面，或者下在那对双色格子的另一格。你能突围吗？
about-escape-from-dots = 电脑见到能下的彩色圆点就占，该挡的时候就挡。你能突围吗？
about-no-way-out = 电脑只要步步跟着下就够了。要趁棋盘还没下满，先数数哪一格归谁。
about-lost-side = 只要对方不出错，这一边就救不回来。交换双方，换你来赢吧。
key-move = 答案就是 { $cell }。
key-move-later = 走完开头几步，{ $cell } 是决胜的一步。
key-otherwise = 下 { $better } 守得住。要是你下 { $played }，电脑就会下 { $cell }。
key-otherwise-four = 下 { $better } 很安全。要是换成 { $played }，电脑就能在 { $cell } 连成{ whole-line }子。
key-otherwise-block = 下 { $better } 能保住你的威胁。要是换成 { $played }，电脑就能在 { $cell } 挡住它。
refuted-by-missed-win = 你本来可以在 { $cell } 连成{ whole-line }子。
refuted-by-four = 下了 { $played }，电脑就能在 { $cell } 连成{ whole-line }子。
refuted-by-reply =
    { $result ->
        [win] 下 { $played } 也能赢，但是太慢了：电脑来得及下 { $cell }。
        [loss] 下了 { $played }，你多半要输：电脑会下 { $cell }。
       *[draw] 下了 { $played }，你就赢不了了：电脑会下 { $cell }。
    }
look-for-more = 找一步能做出威胁的棋，或者让已有的威胁够得着。
start-over = 从头再来
why-it-works = 为什么这样下
next = 下一题
next-lesson = 下一课
skip = 跳过
to-the-review = 返回复盘
finish = 完成

## The course

learn = 学棋
learn-introduction = 从第一次挡棋，一直学到战胜大师。每一课都是先看例题，再做练习。
lessons-done = 已学完 { $done }/{ $total } 课
lessons-invitation = 每课都很短，教你一个赢棋的窍门，再让你亲手下一遍。
start-learning = 开始上课
continue-learning = 继续上课
chapter-basics = 入门
chapter-traps = 陷阱
chapter-endgame = 等一等，数一数
chapter-whole-game = 下好整局棋
lesson-done = 已学完
lesson-is-done = 这一课学完了！
lesson-example = 例题
lesson-practice = 练习 { $step }/{ $steps }

lesson-block = 挡住三子
lesson-block-example = 对手一条线上已有三子，只差一子了。下在打钩的地方，挡住它。
lesson-block-practice = 对手在哪里能连成四子？挡住那一格。
lesson-block-summary = 每次落子前，都找找有没有三子在一条线上：横的、竖的、斜的，还有中间空一格的。
lesson-threats = 威胁
lesson-threats-example = 能让你连成四子的空格，就叫威胁。菱形标出了你的威胁，就下在那里吧。
lesson-threats-practice = 你有一个够得着的威胁，把它找出来。
lesson-threats-summary = 先看自己能不能连成四子。能赢就不用挡了。
lesson-under-threat = 别给对手垫脚
lesson-under-threat-example = 菱形是对手的威胁。你要是下在它正下方，对手就够得着了，所以要下别处。
lesson-under-threat-practice = 找出对手的威胁，别下在它们正下方。
lesson-under-threat-summary = 每下一子都会让出它上面的格子。想一想，对手占了那一格会怎么样。
lesson-double-threat = 双重威胁
lesson-double-threat-example = 一个威胁挡得住，两个就挡不住了。下在打钩的地方，两个菱形就都成了威胁。
lesson-double-threat-practice = 连成两头都空着的三子，这叫活三。
lesson-double-threat-summary = 两子横着相连，两边又都有空位，再下一步就赢定了。
lesson-stop-double-threat = 防住活三
lesson-stop-double-threat-example = 对手有两子相连，两边都有空位。现在就挨着它们下，晚一步就来不及了。
lesson-stop-double-threat-practice = 对手下在哪里能一步做出两个威胁？快防住。
lesson-stop-double-threat-summary = 别等对手连成三子。想一想，对手再下一子能做出什么。
lesson-fork = 交叉进攻
lesson-fork-example = 打钩的格子同时在你的两条线上。在那里下一子，两条线就都有三子了。
lesson-fork-practice = 找出你的两条线交叉的那一格。
lesson-fork-summary = 交叉进攻能一步做出两个威胁。多找找同时在你两条线上的格子。
lesson-stacked-threat = 上下威胁
lesson-stacked-threat-example = 做出一上一下紧挨着的两个威胁。对手挡住下面的，就会让出上面的。
lesson-stacked-threat-practice = 做出上下紧挨着的两个威胁。
lesson-stacked-threat-summary = 有了上下威胁，只要这一列填到那里，就一定能赢。
lesson-seven = 7 字形
lesson-seven-example = 下在打钩的地方，你的五颗棋子就排成了 7 字。它的一横和一撇，正好指向上下紧挨着的两格。
lesson-seven-practice = 摆出一个 7 字，朝哪边都行。
lesson-seven-summary = 横着三子、斜着三子，共用拐角的一子，就是 7 字形。这是做出上下威胁最常见的办法。
lesson-forcing = 连续进攻
lesson-forcing-example = 威胁非挡不可，所以你知道对手会下哪里。顺着数字看：你制造威胁，对手挡，你再同时做出两个威胁。
lesson-forcing-practice = 先制造一个威胁，想象一下对手挡完以后的棋盘。
lesson-forcing-summary = 只要你不停地制造威胁，对手就没得选。先想好整串走法，再动手。
lesson-odd-threat = 奇数威胁
lesson-odd-threat-example = 你是先手，等下去就能得到奇数行，也就是涂了色的这几行。你的威胁就在奇数行，千万别下在它正下方。
lesson-odd-threat-practice = 你是先手。别碰你的奇数威胁，等对手没棋可走。
lesson-odd-threat-summary = 先手要把威胁做在奇数行：从最下面一行起，往上每隔一行就是。
lesson-even-threat = 偶数威胁
lesson-even-threat-example = 你是后手，等下去就能得到偶数行，也就是涂了色的这几行。你的威胁就在偶数行，千万别下在它正下方。
lesson-even-threat-practice = 你是后手。在偶数行做出一个威胁，然后耐心等。
lesson-even-threat-summary = 后手要把威胁做在偶数行：从最上面一行起，往下每隔一行就是。
lesson-follow-up = 跟着下
lesson-follow-up-practice = 现在换你跟着下。每一步都下在对手棋子的正上方，棋子就会落在圆点标的位置。
lesson-follow-up-summary = 每一步都跟着下在同一列，就能隔一格占一格。只要这些格子能连成四子，对手的格子又连不成，就赢了。
lesson-first-moves = 开头几步
lesson-first-moves-example = 经过中间一列的四子连线最多。如果对手从不出错，第一步只有下中间才能赢。
lesson-first-moves-practice = 守住中间。
lesson-first-moves-summary = 从中间开始，多抢中间的格子。当后手时，要贴着对手的棋子下。
lesson-converting = 把优势变成胜利
lesson-converting-example = 这局已经能赢了，但电脑的防守不会出错。照着打钩的地方下，看看每一步有什么用。
lesson-converting-practice = 你已经能赢了。找出决定胜负的威胁，别把它浪费掉。
lesson-converting-summary = 不用着急。看清对手的威胁，保住自己的威胁，再数数谁先没棋可走。
lesson-master = 战胜大师
lesson-master-example = 先手总有办法赢。这是和大师下的一局棋，一步都没走错。现在只剩最后几步，照着打钩的地方下吧。
lesson-master-practice = 还是这局棋，这次从更早的地方开始。每一步都要保住胜局，下错了可以重来。
lesson-master-summary = 从后往前学这局棋，直到从空棋盘开始也能赢。遇到道理太深的地方，就点“提示”。
