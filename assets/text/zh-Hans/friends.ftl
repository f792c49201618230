### Model-translated from ../en. The terms are in glossary.md.

play-a-friend = 和朋友下
friend = 朋友
friend-named = { $name }（朋友）

## The page

privacy-anywhere = 不用账号，也不能自由聊天。棋局加密后，可能会经过网络库 iroh 的开发者运营的中继服务器。朋友可以知道你的 IP 地址。
privacy-relay = 不用账号，也不能自由聊天。棋局加密后，可能会经过中继服务器 { $relay }。朋友可以知道你的 IP 地址。
privacy-local = 不用账号，也不能自由聊天。棋局只在这个局域网里传送，朋友可以知道你的局域网地址。
add-your-name = 填上你的名字
invite-heading = 邀请
invite = 邀请朋友
who-begins = 谁先走
i-begin = 我先
friend-begins = 朋友先
change-the-game = 修改棋局设置
join-heading = 加入
join = 加入
invitation = 邀请码
invitation-hint = 把朋友的邀请码粘贴到这里
nearby = 同一局域网
nobody-nearby = 这里还没有人在等。
join-nearby = 加入{ $name }的棋局
making-invitation = 正在生成邀请码……
waiting-for-friend = 正在等朋友……
send-the-invitation = 用任何聊天软件把它发给朋友，让朋友粘贴到主菜单里。它只能让一个人加入，离开这个页面就会失效。
invitation-is-local = 连不上中继服务器，这个邀请码只能在同一局域网里用。如果朋友在别处，请检查网络，再重新邀请。
copy-invitation = 复制邀请码
invitation-copied = 邀请码已复制，粘贴到聊天里吧。
joining = 正在呼叫朋友……
waiting-for-yes = 正在等朋友同意……
joining-is-slow = 还没有回应，游戏会继续尝试。请确认朋友的屏幕上还显示着邀请码，而且你们都已联网。如果有人选了“仅限局域网”，你们就必须在同一局域网里。
ask-admit = 要和{ $name }来一局吗？
ask-admit-detail = 对方和你在同一局域网里，但没有邀请码。知道对方是谁，才能选“是”。

## At the board

link-connecting = 正在连接{ $name }……
link-connected = 已连上{ $name }
link-away = { $name }掉线了
link-trouble = 连接出了问题
link-closed = 未连接
link-away-advice = 连接断了，不过走过的棋都还在。请检查网络，再请{ $name }点“继续”。
friend-has-left = { $name }离开了。以后想再下，就发一个新的邀请码。
your-move = 轮到你了。
move-taken-back = 已经悔了一步棋。
link-unsaved = 你这步棋一保存好就会发出去。
refused-friends-turn = 现在轮到你的朋友
no-help-against-friend = 和朋友下完这局，才能用提示、分析和复盘。
offer-draw = 求和
offer-draw-named = 提议和棋
take-back = 悔棋
take-back-named = 请求悔一步棋
react = 说话
react-named = 说句话
accept =
    { $wish ->
        [draw] 同意和棋
        [back] 同意悔棋
       *[rematch] 再来一局
    }
decline = 不了，谢谢
friend-asks =
    { $wish ->
        [draw] { $name }提议和棋。
        [back] { $name }想悔一步棋。
       *[rematch] { $name }想再来一局。
    }
friend-is-asked =
    { $wish ->
        [draw] 正在等{ $name }同意和棋……
        [back] 正在等{ $name }同意悔棋……
       *[rematch] 正在等{ $name }同意再来一局……
    }
friend-declined =
    { $wish ->
        [draw] { $name }想接着下。
        [back] { $name }不同意悔棋。
       *[rematch] { $name }想先歇一歇。
    }
game-drawn-by-agreement = 双方同意和棋。
ended-by-agreement = 这是你们商量好的。
reaction-hello = 你好！
reaction-good-move = 好棋！
reaction-oops = 哎呀！
reaction-one-moment = 等一下
reaction-good-game = 这局真精彩！
reaction-thanks = 谢谢！
reaction-sent = 你说：{ $reaction }
reaction-not-sent = 没有发出去。稍等一会儿，确认朋友连上了再发。

## Settings

section-friends = 和朋友下
connect-through = 连接方式
reach-anywhere = 不限网络
reach-local = 仅限局域网
reach-relay = 用自己的中继服务器
relay = 中继服务器地址
relay-hint = https://relay.example.org
use-relay = 使用
relay-refused = 中继服务器地址要以 https:// 或 http:// 开头，不能有空格。
mute-reactions = 隐藏对手和朋友说的话
set-reactions =
    { $state ->
        [on] 会显示对手和朋友说的话。
       *[off] 已隐藏对手和朋友说的话。
    }

## Trouble

no-invitation = 这不是邀请码。邀请码是以 c4game 开头的一长串字符。
own-invitation = 这是你自己的邀请码，把它发给朋友吧。
invitation-damaged = 邀请码不完整，或者被改动了。请重新完整地复制一次。
invitation-used = 这个邀请码已经用过了，再向朋友要一个吧。
host-declined = 对方没有同意。你可以向对方要一个邀请码。
no-network = 无法使用网络：{ $cause }。请检查网络连接和防火墙，再试一次。
no-key = 这局棋的密钥丢了，没法接着下。请点“认输”结束这局，再重新邀请朋友。
friend-other-version = 朋友的四子棋版本和你的不一样。你们都要更新到最新版。
friend-other-rules = 这个版本不支持朋友选的规则。请更新到最新版，或请朋友改用经典规则。
friend-ignored = 对方发来了{ $cause }，已忽略。如果一直这样，请点“认输”结束这局，再重新邀请。
foul-garbled = 读不懂的内容
foul-illegal = 一步不合规则的棋
foul-out-of-turn = 一步抢着走的棋
foul-not-agreed = 你没有同意过的操作
foul-history = 对不上的走棋记录
foul-flood = 一下子处理不完的消息
file-bad-remote = 其中和朋友的通信记录与走法对不上
file-bad-key = 其中有个密钥不是 64 位十六进制数字
setting-not-a-relay = 它必须是 "default"、"off" 或以 https:// 或 http:// 开头的地址
