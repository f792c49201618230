### Model-translated from ../en. The terms are in glossary.md.

## The Train page

five-minutes = 每天五分钟
to-repeat = 复习
a-few-puzzles = 棋题
rated-puzzles = 计分棋题
rated-puzzles-about = 适合你的水平
puzzle-run = 连对挑战
puzzle-run-about = 答错一题就结束
best-run = 最多连对 { $best } 题
run-length = 连对 { $length } 题
run-is-over = 连对结束了
new-run = 再挑战一次
puzzle-rating-is = 棋题等级分 { $points }
mixed-puzzle = 棋题
about-make-four = 找出能让你连成一线的那一格。

## The opening course

openings = 开局
moves-learnt = 已学 { $done }/{ $total } 步
openings-introduction = 诺娃从不出错，可先手还是能赢她。先看一路变化，照着计划下完，再凭记忆下一遍。
learn-a-line = 学一路变化
drill = 练习
as-first-player = 你是先手时
as-second-player = 你是后手时
knowledge-new = 还没学
knowledge-due = 该复习
knowledge-learning = 正在学
knowledge-known = 已掌握
exam = 考试
exam-about = 你先走，不用帮助，把诺娃的三种应法各赢一次。
exam-advice = 建议先学会 30 步左右。
exam-is-passed = 考试通过！
exam-passed = 通过！诺娃的主要防守都被你攻破了。
defence-open = { $column } 列防守：还没攻破
defence-beaten = { $column } 列防守：已攻破
defences-beaten = 已攻破 { $beaten }/{ $total } 种主要防守

task-follow-the-line = 记住这几步
task-to-the-plan = 接下来的一种走法
task-from-memory = 凭记忆下
about-from-memory = 教程在这里下哪一步？变化可能是左右翻转的。
about-plan-dots = 见到能下的彩色圆点就占，没有就下安全的格子。该挡就挡，千万别下在威胁的正下方。
about-plan-follow-up = 每一步都跟着应，占住有你圆点的格子。
about-plan-forcing = 不停地做威胁，直到同时有两个。
about-plans = 想在对局里找到这样的计划，就想象双方轮流把各列填满：谁先没有安全的棋可下？能连成四子的那一格又会归谁？
the-plan = 这就是计划
remembered = 记住了！
also-good = 这样也行
go-on = 继续
course-plays = 教程下的是 { $cell }。
course-sets-problems = 碰到这步棋，很多人会应错。
detour-fails =
    { $result ->
        [draw] 别下 { $played }：对方应 { $reply } 就能守和。
       *[loss] 别下 { $played }：对方应 { $reply }，最后就能赢你。
    }
detour-works =
    { $result ->
        [win] 下 { $played } 也能赢。
        [draw] 下 { $played } 也能守和。
       *[loss] 下 { $played } 也可以。
    }
opening-named = 开局：{ $name }
left-the-course = 第 { $number } 步偏离了教程，教程下的是 { $cell }。
left-the-course-safely = 第 { $number } 步偏离了教程，但没有损失。
course-ended = 一直照着教程走到了头，也就是第 { $number } 步。
drill-this-opening = 练习这个开局

opening-tower = 高塔
opening-tower-idea = 对手下在你的棋子上面，你就接着往上叠。中间一列的奇数行会归你，而先手的威胁正是在奇数行才能赢。
odd-rows-are = 奇数行是从下往上数的第 1、3、5 行。
opening-far-corner = 远角
opening-far-corner-idea = 对手紧挨着你下，你就去另一边的角上。这样最下面一行就有了一条线的开头，对手得一直提防。
opening-third-row = 第三行
opening-third-row-idea = 中间的棋子被压住了，就再爬到上面去。经过那一格的线最多，而且它在奇数行。
opening-step = 台阶
opening-step-idea = 最下面一行被挡住了，就踩到挡你的棋子上。它和你中间的棋子一起，就是一条斜线的开头。
opening-lid = 盖盖子
opening-lid-idea = 紧挨中间的一列叠了两颗棋子，就给它们盖上盖子。既不让它再往上长，又占到了奇数行。
opening-piggyback = 叠罗汉
opening-piggyback-idea = 对手和你隔一格下，你就骑到那颗棋子上。这是一条通向中间的斜线的开头。
opening-other-wing = 另一翼
opening-other-wing-idea = 空当被填上，最下面一行的这一边就堵死了。换到另一翼重新来，自己也留一个空当。
opening-spine = 脊梁
opening-spine-idea = 中间的棋子被压住了，就再爬到上面去。大多数四子连线都经过中间，所以要一直争。
opening-long-diagonal = 长斜线
opening-long-diagonal-idea = 空着的一边被堵住了，就占你第二颗棋子后面的角。这两颗棋子是半条斜线，一直通到中间。
opening-edge = 边线
opening-edge-idea = 应在边上太弱，诺娃不会这样下，可是有人会。你就往另一边展开。
opening-sidestep = 侧步
opening-sidestep-idea = 先手下中间又不出错，你就会输，所以要给对手出难题。紧挨着它下：对手只有两种应法能保住胜势，而且看着都很怪。
opening-hold = 守住和棋
opening-hold-idea = 第一颗棋子下在中间旁边，只能和棋。你来占中间，稳稳守住，对手一失误就抓住。
opening-punish = 惩罚偏招
opening-punish-idea = 第一颗棋子下得再偏就会输。它在最边上，你就占中间；不在最边上，就紧挨着它下在内侧。

## Progress

by-turn = 先手和后手
against = 对战{ $name }
weakness-opening = 要多练：开头几步
advice-opening = 开头几步就可能决定胜负。开局教程会教你怎么起步。
weakness-slow-threat = 要多练：埋伏着的威胁
advice-slow-threat = 想一想，双方各在瞄准高处的哪些格子，那些格子又在谁的行上。
