### Model-translated from ../en. The terms are in glossary.md.

## Their names

in-a-row = { $length }つならべ
popout = PopOut
swap-rule = 入れかえあり
swap-after-three = 3手で入れかえ
timed = 時計あり
preset-classic = 定番
preset-fair-start = 公平スタート
preset-tournament = 大会ルール
preset-blitz = 早うち
no-clock = 時計なし
pace-in-seconds = { $seconds }秒＋{ $increment }秒
pace-in-minutes = { $minutes }分＋{ $increment }秒
beside = { $first }・{ $second }

## Choosing them

rules = ルール
own-rules = 自分ルール
each-rule = ならべる数、時計など
about-classic = コマを入れて、先に4つならべよう。
about-line = コマを{ whole-line }ならべたら勝ち。
about-popout = いちばん下のだんから、自分のコマをぬくこともできるよ。
about-swap = 1手目のあと、後手はそのコマをもらってもいいよ。
about-swap-after-three = 先手がコマを3つ入れて、後手がすきなほうの側をえらぶよ。
about-clock = 時間がなくなったら負け。1手ごとに何秒かふえるよ。
rules-are-unrated = このルールのゲームでは、レートはかわらないよ。
line-length = ならべる数
clock = 時計
clock-of = { $name }の時計
two-clocks = 2人の時間を別々にする
second-tap = 2回タップして置く
second-tap-help = タッチ画面向けです。1回目で手をたしかめて、2回目で決めます。
set-rules = ルールを「{ $rules }」にしました。
set-clock = 時計を「{ $pace }」にしました。
set-clocks = プレイヤー1は「{ $one }」、プレイヤー2は「{ $two }」です。
set-second-tap =
    { $state ->
        [on] 2回タップして置きます。
       *[off] 1回のタップで置きます。
    }

## Instructions

more-ways = いろいろな遊び方
more-ways-where = 「ゲームのじゅんび」をひらいて、「ルール」をえらぼう。
how-lines = ならべる数は、3つ、4つ、5つ、6つからえらべるよ。数が多いときは、大きいボードがおすすめ。
how-popout = 自分の番には、コマを入れるか、いちばん下のだんから自分のコマをぬくよ。ぬくときは、コマの下の矢印をクリックするか、Vと列の文字をおそう。ぬくと、その列のコマが下に落ちる。2人同時にそろったら、ぬいた人の勝ちだよ。
how-popout-draws = ボードがうまったら、コマをぬくか、引き分けにするかをえらぶよ。同じ人の番で同じ場面が3回出たときも、引き分けだよ。
how-swap = 1手目のあと、後手は自分で置くかわりに、そのコマをもらってもいいよ。だから1手目は、よすぎず、悪すぎない所に置くのがコツ。
how-swap-after-three = 先手が、自分のコマ、相手のコマ、自分のコマの順に3つ入れるよ。後手は、先手側をもらうか、4つ目のコマを入れるよ。クラブでは、大きなボードでこうして遊ぶんだ。
how-clocks = 2手目からは、自分の番の間、時計が動くよ。1手ごとに何秒かふえて、時間がなくなったら負け。ゲームからはなれると、時計は止まるよ。
example-before-pop = { $symbol }がB列をぬくと…
example-after-pop = …勝ち！
example-before-swap = 強い1手目は…
example-after-swap = …相手のものに
example-before-three = 強い3手は…
example-after-three = …相手のものに
example-running = のこりわずか
example-waiting = 待ち
control-pop = PopOutでコマをぬく
keys-pop = Vのあと列の文字
control-swap = 先手側をもらう
keys-swap = X
control-take-draw = ボードがうまったら引き分けにする
keys-take-draw = Z

## At the board

how-to-pop = 列をクリックして入れるか、自分のコマの下の矢印をクリックしてぬこう。
how-to-open = よすぎる手に注意。このコマは相手のものになるかも。
how-to-open-with-three = 3つのうち{ $number }つ目。相手がすきなほうをえらぶから、五分五分にしよう。
how-to-open-for-the-other = 3つのうち2つ目は、相手の側のコマ。五分五分にしよう。
how-to-swap = コマを入れるか、相手の側をもらおう。
how-to-end = ボードがうまったよ。コマをぬくか、引き分けにしよう。
pop-which = どの列をぬく？列の文字か、矢印キーとEnterをおそう。
tap-again-to-drop = もう一度{ $column }をタップすると入るよ。
tap-again-to-pop = もう一度矢印をタップすると、{ $column }列をぬくよ。
take-over = 入れかえる
take-draw = 引き分けにする
pop-column = { $column }列のコマをぬく
listed-pop = { $column }ぬき
listed-swap = 入れかえ
listed-draw = 引き分け
popped = プレイヤー{ $player }が{ $column }列のコマをぬきました。
swapped = プレイヤー{ $player }が相手の側をもらいました。
took-draw = プレイヤー{ $player }が引き分けにしました。
side-was-taken = { $name }が入れかえをしたので、コマの色がかわったよ。
side-was-left = { $name }は入れかえをしなかったよ。
stood-twice = この場面は2回目だよ。3回目で引き分けになるよ。
time-left = のこり{ $time }
time-is-short = { $name }の時間が、のこり10秒を切ったよ。
refused-no-pops = コマをぬけるのはPopOutだけだよ
refused-pop = ぬけるのは自分のコマだけ。{ $column }列のいちばん下にはないよ
refused-swap = 入れかえができるのは、後手のさいしょの番だけだよ
refused-pop-before-swap = はじめの3手は、コマをぬけないよ
refused-draw = 引き分けにできるのは、ボードがうまったときだけだよ
game-drawn-by-repetition = くり返しで引き分けです。
game-drawn-by-length = 長くなったので引き分けです。
ended-by-repetition = 同じ場面が3回出たよ。
ended-by-length = { $moves }手でも勝負がつかなかったね。
ended-by-own-pop = { $loser }がぬいたらコマが落ちて、{ $winner }のラインがそろったよ。
ended-by-time = { $loser }の時間切れ。
listed-out-of-time = { $name }が時間切れ、{ $moves }手
other-games = そのほかのゲーム
other-games-help = レートはかわらず、トロフィーももらえないよ。

## The coach

the-pop = { $column }列のコマぬき
the-swap = 入れかえ
the-draw = 引き分け
move-popped = { $name }が{ $column }列のコマをぬくよ。
move-swapped = { $name }が相手の側をもらうよ。
move-took-draw = { $name }が引き分けにするよ。
merit-wins-by-pop = コマが落ちて、{ whole-line }そろうよ。
merit-forces =
    { $moves ->
        [1] 次の手で、かならず勝てるよ。
       *[other] あと{ $moves }手で、かならず勝てるよ。
    }
merit-parries = { $opponent }が{ $threat }で勝つのを止める手だよ。
merit-threatens = 次に{ $threat }で勝つのがねらいだよ。
merit-no-safe-move-from-pop = 安全な手はもうないよ。{ $opponent }は{ $reply }で勝てるんだ。
merit-even-opening = これならだいたい五分五分で、入れかえをしても、あまりとくはないよ。
merit-can-be-even = このあとでも、まだ五分五分にできるよ。
merit-good-swap = 入れかえても、そんはないよ。
merit-kept-side = 先手側は、もらうほどよくないよ。
error-losing-pop = { $played }だと、上のコマが落ちて、{ $opponent }のコマが{ whole-line }そろってしまうよ。
error-allowed-win = { $played }だと、{ $opponent }が{ $reply }で{ whole-line }そろえるよ。
error-allowed-short-win = { $played }だと、{ $opponent }は{ $reply }から{ $moves }手でかならず勝てるんだ。
error-missed-short-win = { $mover }は、{ $better }なら{ $moves }手でかならず勝てたよ。
error-uneven-opening = { $played }だと、一方がはっきり有利で、{ $opponent }がすきなほうをえらべるよ。
error-missed-swap = 先手側のほうが有利だったから、{ $mover }は入れかえればよかったね。
error-bad-swap = 先手側は弱かったから、入れかえると{ $opponent }が有利になるよ。
error-missed-parry = { $mover }は止めわすれたよ。{ $opponent }は{ $reply }で勝てるんだ。
guide-doubts = 本当にいい？{ $reason }それでもよければ、もう一度えらんでね。
hint-pop = { $column }列をぬこう。
hint-swap = 相手の側をもらおう。
hint-take-draw = 引き分けにしよう。どれをぬいても、よくなりそうにないよ。
hint-look-sides = どちらの側がとくかな？
hint-look-pops = ぬくとよくなるコマはあるかな？
legend-pop = ぬくコマ
legend-wrong-pop = ミス：{ $column }ぬき
legend-better-pop = おすすめ：{ $column }ぬき
title-forced-win = 勝ちを決めた
title-parried = 相手の勝ちを止めた
title-good-swap = いい入れかえ
title-losing-pop = ぬいて負けた
title-allowed-win = 勝ちをゆるした
title-uneven-opening = 差がつく1手目
title-missed-swap = 入れかえの見のがし
title-bad-swap = 入れかえでそんした
