### Model-translated from ../en. The terms are in glossary.md.

play-a-friend = 友だちと対戦
friend = 友だち
friend-named = { $name }（友だち）

## The page

privacy-anywhere = アカウントも、自由に書けるチャットもありません。ゲームのデータは暗号化され、通信ライブラリirohの開発元のリレーサーバーを通ることがあります。友だちは、こちらのIPアドレスを知ることができます。
privacy-relay = アカウントも、自由に書けるチャットもありません。ゲームのデータは暗号化され、リレーサーバー（{ $relay }）を通ることがあります。友だちは、こちらのIPアドレスを知ることができます。
privacy-local = アカウントも、自由に書けるチャットもありません。ゲームのデータは、このネットワークの外には出ません。友だちは、このネットワークでのこちらのアドレスを知ることができます。
add-your-name = 名前を入れる
invite-heading = さそう
invite = 友だちをさそう
who-begins = 先手
i-begin = 自分
friend-begins = 友だち
change-the-game = ルールをかえる
join-heading = 参加する
join = 参加
invitation = しょうたいコード
invitation-hint = ここにしょうたいコードをはりつけてね
nearby = このネットワーク
nobody-nearby = 待っている人はまだいません。
join-nearby = { $name }と遊ぶ
making-invitation = しょうたいコードを作っています…
waiting-for-friend = 友だちを待っています…
send-the-invitation = これをチャットなどで送って、友だちのゲームの「メニュー」にはりつけてもらおう。このページを開いている間、1人だけ参加できるよ。
invitation-is-local = リレーサーバーにつながらないので、このネットワークの中でしか使えません。友だちがほかの場所にいるときは、インターネットにつながっているかたしかめて、もう一度さそってください。
copy-invitation = しょうたいコードをコピー
invitation-copied = しょうたいコードをコピーしました。チャットにはりつけてください。
joining = 友だちをよんでいます…
waiting-for-yes = 友だちの返事を待っています…
joining-is-slow = まだ返事がないので、よびつづけています。友だちの画面にしょうたいコードが出ているか、2人ともネットにつながっているか、たしかめてください。どちらかが「このネットワークだけ」をえらんでいるときは、同じネットワークにいないとつながりません。
ask-admit = { $name }と遊ぶ？
ask-admit-detail = 同じネットワークにいる人で、しょうたいコードは持っていません。だれなのかわかるときだけ「はい」をえらんでください。

## At the board

link-connecting = { $name }につないでいます…
link-connected = { $name }とつながっています
link-away = { $name }は今いません
link-trouble = 通信がうまくいきません
link-closed = つながっていません
link-away-advice = 通信が切れましたが、ここまでの手はのこっています。ネットワークをたしかめて、{ $name }に「つづきから」をえらんでもらってください。
friend-has-left = { $name }は帰ったよ。また遊ぶときは、新しいしょうたいコードを送ってね。
your-move = きみの番だよ。
move-taken-back = 「待った」で手をもどしたよ。
link-unsaved = ほぞんできたら、すぐにこの手を送ります。
refused-friends-turn = 今は友だちの番だよ
no-help-against-friend = ヒント、ぶんせき、ふり返りは、友だちとのゲームが終わったら使えるよ。
offer-draw = 引分け
offer-draw-named = 引き分けをおねがいする
take-back = 待った
take-back-named = 「待った」をおねがいする
react = 話す
react-named = ひとこと送る
accept =
    { $wish ->
        [draw] 引き分けにする
        [back] いいよ
       *[rematch] もう1回
    }
decline = ことわる
friend-asks =
    { $wish ->
        [draw] { $name }が引き分けにしたいんだって。
        [back] { $name }が「待った」をしたいんだって。
       *[rematch] { $name }がもう1回遊びたいんだって。
    }
friend-is-asked =
    { $wish ->
        [draw] 引き分けでいいか、{ $name }に聞いているよ…
        [back] 「待った」していいか、{ $name }に聞いているよ…
       *[rematch] もう1回遊ぶか、{ $name }に聞いているよ…
    }
friend-declined =
    { $wish ->
        [draw] { $name }はつづけたいんだって。
        [back] { $name }は「待ったなし」だって。
       *[rematch] { $name }は、ここまでにするんだって。
    }
game-drawn-by-agreement = 話し合いで引き分けです。
ended-by-agreement = 2人でそう決めたよ。
reaction-hello = よろしく！
reaction-good-move = いい手だね！
reaction-oops = しまった！
reaction-one-moment = ちょっと待って
reaction-good-game = いい勝負！
reaction-thanks = ありがとう！
reaction-sent = きみ：{ $reaction }
reaction-not-sent = 送れませんでした。少し待って、友だちとつながってから送ってください。

## Settings

section-friends = 友だちと対戦
connect-through = つなぎ方
reach-anywhere = どこでも
reach-local = このネットワークだけ
reach-relay = 自分のリレーサーバー
relay = リレーサーバーのアドレス
relay-hint = https://relay.example.org
use-relay = 使う
relay-refused = リレーサーバーのアドレスは、https://かhttp://で始めて、スペースを入れずに書いてください。
mute-reactions = 相手や友だちのひとことをかくす
set-reactions =
    { $state ->
        [on] 相手や友だちのひとことを出します。
       *[off] 相手や友だちのひとことをかくします。
    }

## Trouble

no-invitation = これはしょうたいコードではありません。コードは、c4gameで始まる長い文字のならびです。
own-invitation = これは自分のしょうたいコードです。友だちに送ってください。
invitation-damaged = しょうたいコードの一部が足りないか、ちがっています。もう一度、全部コピーしてください。
invitation-used = このしょうたいコードは、もう使われています。友だちに新しいものをもらってください。
host-declined = 相手にことわられました。しょうたいコードを送ってもらえるか、聞いてみてください。
no-network = ネットワークが使えません：{ $cause }。通信とファイアウォールをたしかめて、もう一度ためしてください。
no-key = このゲームのかぎがないので、つづけられません。「こうさん」で終わらせて、もう一度友だちをさそってください。
friend-other-version = 友だちの四目ならべは、バージョンがちがいます。2人とも最新版にしてください。
friend-other-rules = 友だちがえらんだルールは、このバージョンでは遊べません。最新版にするか、「定番」のルールにしてもらってください。
friend-ignored = 相手から{ $cause }がとどきましたが、受けつけませんでした。何度も起きるときは、「こうさん」で終わらせて、さそい直してください。
foul-garbled = 読めないデータ
foul-illegal = ルールに合わない手
foul-out-of-turn = 順番をとばした手
foul-not-agreed = こちらがOKしていないこと
foul-history = こちらとくいちがう手順
foul-flood = 一度に多すぎるデータ
file-bad-remote = 友だちとのやりとりが、書かれている手と合いません
file-bad-key = 中のかぎが、64けたの16進数ではありません
setting-not-a-relay = "default"か"off"、またはhttps://かhttp://で始まるアドレスにしてください
