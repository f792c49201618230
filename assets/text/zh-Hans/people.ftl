### Model-translated from ../en. The terms are in glossary.md.

## The seats

choose-player = 选择{ numbered-player }
choose-an-opponent = 你想和谁下？
seat-about = { $name }，棋子：{ $symbol }。
seat-starts = 先手
seat-starts-aloud = 先走。
person-at-keyboard = 选择谁来下
add-a-name = 添加名字
add-a-name-for = 给{ numbered-player }添加名字
swap-sides = 交换座位
swap-colours = 交换颜色
swap-starter = 谁先走
computer-opponents = 电脑对手

## People

people = 用户
no-name = 没有名字
whose = 用户
new-person = 新用户
change-person = 修改用户
change-named = 修改{ $name }的资料
remove-person = 移除这个用户
name = 名字
symbol = 符号
colour = 颜色
red = 红色
yellow = 黄色
orange = 橙色
blue = 蓝色
pink = 粉色
mint = 薄荷绿
look-is-shared = { $name }也用这个颜色或符号。两人对战时，玩家二会换一个。
inherit = 保留之前的战绩和棋题记录
name-refused = 没有保存：{ $cause }。
name-missing = 请输入名字。
name-taken = “{ $name }”这个名字有人用过了，换一个吧。
person-symbol-refused = 这个符号不能用：{ $cause }。
person-symbol-has-no-font = 这里的字体都显示不了这个符号，先用字母代替。你的选择会保留。
person-saved = 已保存{ $name }的资料。
person-removed = 已移除{ $name }。再添加这个名字，所有记录就会回来。

## The ladder

try-next = 下个挑战
beaten = 已战胜
not-beaten = 还没战胜
play-opponent = 挑战{ $opponent }
pip = 皮皮
pip-style = 爱搭高塔的小鸡，常常忘了挡。
pip-says =
    { $occasion ->
        [blocking] 叽？是我挡住的吗？
        [blocked] 哎呀，那是我的高塔！
        [winning] 叽叽！我连成四个啦！
        [losing] 哇！你真叽灵！
       *[greeting] 叽叽！一起搭高塔吧！
    }
nibbles = 吱吱
nibbles-style = 总在最下面几行跑来跑去的小老鼠，你的威胁它有一半看不见。
nibbles-says =
    { $occasion ->
        [blocking] 吱！差点来不及！
        [blocked] 哎呀，到嘴的米没了。
        [winning] 吱吱！这回鼠我最棒！
        [losing] 你比猫还快！
       *[greeting] 吱！来比比谁快！
    }
momo = 毛毛
momo-style = 爱往你的棋子上爬的小猴，常常看漏斜线。
momo-says =
    { $occasion ->
        [blocking] 荡个秋千，正好赶上！
        [blocked] 喂！那是我的树枝！
        [winning] 嘿嘿，我是美猴王！
        [losing] 摔了个跟头。再来？
       *[greeting] 嘿嘿，一起往上爬！
    }
clover = 朵朵
clover-style = 每次都会挡的小兔，却很少能提前防住斜线。
clover-says =
    { $occasion ->
        [blocking] 蹦！没那么容易。
        [blocked] 哎呀，我的胡萝卜！
        [winning] 今天真是扬眉兔气！
        [losing] 你一下就蹦到前面啦！
       *[greeting] 蹦蹦跳跳，来玩吧！
    }
rex = 雷克斯
rex-style = 一有机会就制造威胁的小狗，结果把威胁都用光了。
rex-says =
    { $occasion ->
        [blocking] 汪！接住啦！
        [blocked] 呜，你抢了我的球。
        [winning] 谁是好狗狗？是我！
        [losing] 真好玩！再扔一次？
       *[greeting] 汪汪！陪我玩，陪我玩！
    }
bruno = 布鲁诺
bruno-style = 一见你连两子就来挡的大熊，声东击西就能把它引开。
bruno-says =
    { $occasion ->
        [blocking] 不行，这是我的山洞。
        [blocked] 哼哼，眼力不错。
        [winning] 像蜂蜜一样甜。
        [losing] 真是小英熊！我去打个盹。
       *[greeting] 过来吧，小熊崽。
    }
mitzi = 米琪
mitzi-style = 能提前想几步的小猫，但从来不算到最后。
mitzi-says =
    { $occasion ->
        [blocking] 你以为我睡着了？
        [blocked] 本喵是故意的。
        [winning] 喵不可言，一向如此。
        [losing] 哼，准你摸摸我。
       *[greeting] 好吧，本喵陪你玩玩。
    }
rusty = 阿火
rusty-style = 爱在中间设陷阱的狐狸，两边都留给了你。
rusty-says =
    { $occasion ->
        [blocking] 狐狸可没那么好骗。
        [blocked] 好眼力，朋友。
        [winning] 咔嚓！中计啦！
        [losing] 是我狐涂了，佩服！
       *[greeting] 相信我，可好玩了。
    }
bao = 包包
bao-style = 会数着行数耐心等的熊猫，但常常不挑最好的那一步。
bao-says =
    { $occasion ->
        [blocking] 轻轻地，慢慢来。
        [blocked] 没事，我边吃竹子边等。
        [winning] 慢慢来，我胸有成竹。
        [losing] 这一局，等得值。
       *[greeting] 不着急，有一整天呢。
    }
sage = 慧慧
sage-style = 看得很远的猫头鹰，早早就为残局做打算。
sage-says =
    { $occasion ->
        [blocking] 那本书我也读过。
        [blocked] 这一步很有智慧。
        [winning] 每一局都是一堂课。
        [losing] 青出于蓝啊！
       *[greeting] 咕咕，让我看看你的本事。
    }
bolt = 闪电
bolt-style = 下到后面几乎不出错的机器人，你的机会在开局。
bolt-says =
    { $occasion ->
        [blocking] 发现威胁。威胁已清除。
        [blocked] 哔。正在重新规划。
        [winning] 任务完成。哔啵。
        [losing] 故障！故障！下得漂亮。
       *[greeting] 哔。棋局启动。
    }
nova = 诺娃
nova-style = 在 6 × 7 棋盘上从不出错的机器人，换了别的棋盘也非常厉害。
nova-says =
    { $occasion ->
        [blocking] 这一步，也在预料之中。
        [blocked] 正确。
        [winning] 下得不错，欢迎再来。
        [losing] 无懈可击，向你致敬。
       *[greeting] 星星都数完了。开始吧？
    }

## Progress

progress-hello = 你好！
progress-hello-named = 你好，{ $name }！
progress-first-game = 十二位对手正等着你，第一位很好对付。每战胜一位，就能得到一座奖杯。
rating-to-come = 在 6 × 7 棋盘上和电脑对手下一局，不用提示也不悔棋，这里就会显示你的等级分。
rating-is = 等级分 { $points }
rating-rose = 等级分 { $points }，涨了 { $change } 分
rating-provisional = 这是根据 { $games } 局棋初步估计的，多下几局会更准。
rating-settled = 根据在 6 × 7 棋盘上和电脑对手下的 { $games } 局棋算出。
rating-rule = 每局只算第一次的结果，悔棋也不会改变。在那之前用了帮助，这局就不计等级分。
rating-graph = 等级分变化图，范围是 { $low } 到 { $high }
opponents-beaten = 已战胜 { $beaten }/{ $total } 位对手
weakness-count =
    { $times ->
        [1] 最近几局里，这个错误你犯过一次。
       *[other] 这是你最常犯的错误：最近几局里有 { $times } 次。
    }
weakness-missed-win = 要多练：发现赢棋的机会
advice-missed-win = 每次落子前，先看看自己能不能连成四子。
weakness-missed-block = 要多练：挡住三子
advice-missed-block = 每次落子前，先看看对手哪里已有三子。
weakness-under-threat = 要多练：留意上面一格
advice-under-threat = 每下一子都会让出它上面的格子，所以先看看那一格。
weakness-allowed-trap = 要多练：提前发现陷阱
advice-allowed-trap = 想一想，对手下在哪里能同时做出两个威胁。
weakness-missed-trap = 要多练：设陷阱
advice-missed-trap = 找一步能同时做出两个威胁的棋。
practise-it = 练一练
puzzles-and-lessons = 棋题和课程
puzzle-rating = 棋题等级分
no-rating-yet = 暂无
puzzles-solved-caption = 已解棋题
days-in-a-row =
    { $best ->
        [0] 连续天数
       *[other] 连续天数（最长 { $best } 天）
    }
lessons-done-caption = 已学课程
head-to-head = 对战记录
guests-by-side = 玩家一对战玩家二
tally = { $wins } 胜 { $draws } 和 { $losses } 负
tally-details =
    { $helped_wins ->
        [0] 目前连胜 { $streak } 局，最多连胜 { $best_streak } 局。
       *[other] 目前连胜 { $streak } 局，最多连胜 { $best_streak } 局。靠帮助赢了 { $helped_wins } 局。
    }
statistics-help = 悔棋、提示、分析和落子提醒都算帮助。
reset-statistics = 清空所有战绩
statistics-are-reset = 战绩已清空。
