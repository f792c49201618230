### Model-translated from ../en. The terms are in glossary.md.

## Over the columns

outlook-win = { $moves }手で勝ち
outlook-draw = 引分け
outlook-loss = { $moves }手で負け
outlook-won = 勝ち
outlook-lost = 負け
outlook-estimate = 約{ $percent }%
outlook-estimate-stacked =
    { $place }位
    { $percent }%？
outlook-estimate-unplaced = { $percent }%？
outlook-win-stacked =
    { $moves }手で
    勝ち
outlook-loss-stacked =
    { $moves }手で
    負け
outlook-win-short = 勝{ $moves }
outlook-draw-short = 分
outlook-loss-short = 負{ $moves }
outlook-won-short = 勝
outlook-lost-short = 負
# The question mark is half-width, to fit the narrowest columns.
outlook-estimate-short = { $percent }?

## How many discs

whole-line = { $length }つ
one-short =
    { $length ->
        [3] 2つ
       *[4] 3つ
        [5] 4つ
        [6] 5つ
    }

## What a move does

the-computer = コンピューター
your-side = きみ

merit-four =
    { $way ->
        [row] よこに{ whole-line }そろうよ。
        [column] たてに{ whole-line }そろうよ。
       *[diagonal] ななめに{ whole-line }そろうよ。
    }
merit-blocks =
    { $way ->
        [row] よこの{ one-short }を止める手だよ。
        [column] たての{ one-short }を止める手だよ。
       *[diagonal] 見落としやすい、ななめの{ one-short }を止める手だよ。
    }
merit-blocks-in-vain = 1本は止められるけれど、{ $cell }でもう1本がそろってしまうよ。
merit-no-safe-move = 安全な手はもうないよ。この手でも、{ $cell }でそろえられてしまうんだ。
merit-leaves-no-safe-move = 待ちの手だよ。{ $opponent }はどこに置いても、その上のマスで負けてしまうんだ。
merit-prepares = ワナをねらう手だよ。次に{ $cell }に置けば、{ $first }と{ $second }のダブルリーチにつながるんだ。
merit-takes-the-cell =
    { $shape ->
        [stacked] そこを{ $opponent }が取ると、{ $first }と{ $second }のかさねリーチになるところだったよ。下を止めても、上でそろうんだ。
        [single] そこを{ $opponent }が取ると、{ $first }にリーチができて、待つだけで勝てるところだったよ。
       *[double] そこを{ $opponent }が取ると、{ $first }と{ $second }のダブルリーチになるところだったよ。
    }
merit-stops-fork =
    { $shape ->
        [stacked] ワナをつぶす手だよ。{ $opponent }が{ $cell }に置くと、{ $first }と{ $second }のかさねリーチになるところだった。下を止めても、上でそろうんだ。
        [single] 作戦をつぶす手だよ。{ $opponent }が{ $cell }に置くと、{ $first }に勝ちを決めるリーチができるところだった。
       *[double] ワナをつぶす手だよ。{ $opponent }が{ $cell }に置くと、{ $first }と{ $second }のダブルリーチになるところだった。
    }
merit-cuts = { $opponent }がねらっていた、{ $first }から{ $last }のラインを止める手だよ。
merit-builds =
    { $own ->
        [1] まだそろえられるラインを、のばす手だよ。
       *[other] まだそろえられるラインを、一度に{ $own }本のばす手だよ。
    }
merit-spoils = { $opponent }が作りかけたラインを{ $theirs }本止める手だよ。
merit-builds-and-spoils = ラインを{ $own }本のばして、{ $opponent }が作りかけたラインも{ $theirs }本止める手だよ。
merit-blocks-a-gap = すき間をうめる手だよ。すき間のある{ one-short }もリーチで、見落としやすいんだ。
merit-takes-the-start = そこを{ $opponent }が取ると、{ $block }で止めさせてから、{ $fork }で{ $first }と{ $second }のダブルリーチにできるところだったよ。
merit-stops-forcing = ワナを止める手だよ。{ $opponent }が{ $cell }から番号の順に追いこんで、{ $first }と{ $second }のダブルリーチにするところだった。
merit-forces-block = { one-short }にして、{ $cell }で止めさせる手だよ。
merit-threat = { one-short }になって、{ $cell }にリーチができるよ。
merit-only-move = もう、この手しかないよ。
merit-only-safe-move = ほかの手だと、{ $opponent }が{ whole-line }そろえてしまうよ。
merit-middle = ラインがいちばん多く通る、まん中を取る手だよ。

plan-fork = { $first }と{ $second }のダブルリーチだよ。止められるのは1つだけなんだ。
plan-stacked-fork = { $first }で止めさせれば、すぐ上の{ $second }に置いて勝てるんだ。
plan-one-block =
    { $shape ->
        [stacked] まず{ $block }で止めさせる。次に{ $last }に置いて{ $first }で止めさせれば、{ $second }で勝てるんだ。
       *[double] { $block }で止めさせてから{ $last }に置けば、{ $first }と{ $second }のダブルリーチになるんだ。
    }
plan-two-blocks =
    { $shape ->
        [stacked] まず{ $block }で止めさせ、次に{ $next }に置いて{ $reply }で止めさせる。さらに{ $last }に置いて{ $first }で止めさせれば、{ $second }で勝てるんだ。
       *[double] まず{ $block }で止めさせ、次に{ $next }に置いて{ $reply }で止めさせる。そこで{ $last }に置けば、{ $first }と{ $second }のダブルリーチになるんだ。
    }
plan-forcing =
    { $shape ->
        [stacked] 番号の順に見よう。どのリーチも止めるしかないよ。最後に{ $last }に置いて{ $first }で止めさせれば、{ $second }で勝てるんだ。
       *[double] 番号の順に見よう。どのリーチも止めるしかないよ。最後は{ $last }で、{ $first }と{ $second }のダブルリーチになるんだ。
    }
plan-example-two = たとえば番号の順に進むと、{ $first }と{ $second }のダブルリーチになるよ。
plan-example-one = たとえば番号の順に進むと、{ $cell }にリーチができて、{ $loser }はその下に置くしかなくなるよ。
plan-stack =
    { $threats ->
        [made] これで{ $first }と{ $second }のかさねリーチができるよ。列がそこまでうまると、下を止めても上でそろうんだ。
       *[standing] { $first }と{ $second }がかさねリーチになっているよ。列がそこまでうまると、下を止めても上でそろうんだ。
    }
plan-climb = { $first }と{ $second }のかさねリーチに向けて、列をうめる手だよ。下を止めても、上でそろうんだ。
plan-waiting =
    { $threats ->
        [made] { $cell }にリーチができるよ。{ $winner }がほかの所に置いて待てば、{ $loser }はいつか、その下の{ $under }に置くしかなくなるんだ。
        [waiting] 待ちの手だよ。{ $winner }がほかの所に置いて待てば、{ $loser }はいつか、{ $cell }の下の{ $under }に置くしかなくなるんだ。
       *[standing] あとは{ $winner }がほかの所に置いて待てば、{ $loser }はいつか、{ $cell }の下の{ $under }に置くしかなくなるんだ。
    }
plan-waiting-for-either =
    { $threats ->
        [made] これでリーチは{ $first }と{ $second }。{ $winner }がほかの所に置いて待てば、{ $loser }はいつか、どちらかの下に置くしかなくなるんだ。
        [waiting] 待ちの手だよ。{ $winner }が{ $first }と{ $second }の下をさけて待てば、{ $loser }はいつか、どちらかの下に置くしかなくなるんだ。
       *[standing] あとは{ $winner }が{ $first }と{ $second }の下をさけて待てば、{ $loser }はいつか、どちらかの下に置くしかなくなるんだ。
    }
plan-makes-three = そのコマで{ one-short }になるよ。
plan-count-one =
    { $spare ->
        [0] すると安全なマスはもうないから、{ $loser }は{ $cell }の下の{ $under }に置くしかないんだ。
       *[other] すると安全なマスはあと{ $spare }こ。順番に置くと最後は{ $winner }が取るから、{ $loser }は{ $cell }の下の{ $under }に置くしかないんだ。
    }
plan-count-two =
    { $spare ->
        [0] すると安全なマスはもうないから、{ $loser }は{ $first }か{ $second }の下に置くしかないんだ。
       *[other] すると安全なマスはあと{ $spare }こ。順番に置くと最後は{ $winner }が取るから、{ $loser }は{ $first }か{ $second }の下に置くしかないんだ。
    }
plan-follow-up-to-cell =
    { $way ->
        [paired] あとは{ $winner }が、どの手にもあと追いできるよ。ほかの列がうまると、{ $loser }は{ $cell }の下の{ $under }に置くしかないんだ。
       *[top] あとは{ $winner }が、毎回すぐ上にあと追いできるよ。ほかの列がうまると、{ $loser }は{ $cell }の下の{ $under }に置くしかないんだ。
    }
plan-follow-up = あとは{ $winner }が毎回すぐ上にあと追いすれば、点のとおり、マスを1つおきに取れるよ。それでこのラインがそろうんだ。
plan-follow-up-with-pair = あとは{ $winner }が毎回あと追いすれば、点のとおり、マスを1つおきに取れるよ。それでこのラインがそろうんだ。
plan-forecast =
    { $cells ->
        [1] このあと上手に進めると、10回中{ $tenths }回は{ $first }のリーチで勝ちが決まるよ。
       *[other] このあと上手に進めると、10回中{ $tenths }回は{ $first }か{ $second }のリーチで勝ちが決まるよ。
    }
plan-forecast-open = 勝ち方はいろいろあるけれど、多いのは{ $first }か{ $second }のリーチだよ。
plan-dots =
    { $spares ->
        [0] あとは{ $winner }が、色の点に置けるようになったらすぐ取って、リーチは止めればいいんだ。
       *[other] あとは{ $winner }が、色の点に置けるならそこへ、なければ安全なマスへ置いて、リーチは止めればいいんだ。
    }
plan-dots-result =
    { $result ->
        [win] これでかならず勝てるよ。
       *[draw] これならぜったいに負けないよ。
    }

move-played = { $name }が{ $cell }に置くよ。
move-played-later = { $moves }手あとで、{ $name }が{ $cell }に置くよ。
you-play = きみが{ $cell }に置くよ。
you-play-later = { $moves }手あとで、きみが{ $cell }に置くよ。

## Hints

hint-look-win = { whole-line }そろえられるよ。かこんだラインを見てみよう。
hint-look-block = あぶない！かこんだラインを見てみよう。
hint-look-trap = ワナをしかけられるよ。かこんだラインを見てみよう。
hint-look-danger = 相手がワナをねらっているよ。かこんだラインを見てみよう。
hint-look-build = かこんだラインをのばせるよ。
hint-look-candidates = 「？」のマスのどれかが、いい手だよ。
hint-again = もう一度聞けば、答えを教えるよ。
hint-play = { $cell }に置こう。
hint-looks-lost = 負けそうだけれど、この手がいちばん長くねばれるよ。
hint-looks-best = これがいちばんよさそうだよ。
hint-result =
    { $result ->
        [win] これなら勝ちをのがさないよ。
        [draw] これなら引き分けにできるよ。
       *[loss] 相手がかんぺきなら負けだけれど、この手がいちばん長くねばれるよ。
    }
guide-asks = 本当にいい？{ $column }だと、{ $opponent }が{ $cell }で{ whole-line }そろえるよ。それでもよければ、もう一度{ $column }をえらんでね。

## Errors

error-missed-win = { $mover }は勝ちを見のがしたよ。{ $cell }なら{ whole-line }そろっていたんだ。
error-missed-block = { $mover }は止めわすれたよ。{ $opponent }のコマがもう{ one-short }あって、{ $cell }でそろってしまうんだ。
error-under-threat = { $played }に置くと、{ $opponent }がすぐ上の{ $cell }で{ whole-line }そろえられるよ。
error-allowed = { $played }だと、{ $opponent }は{ $cell }に置けば、かならず勝てるんだ。
error-opened-a-win = { $played }だと、{ $opponent }はすぐ上の{ $cell }に置けば、かならず勝てるんだ。
error-missed = { $mover }は、{ $cell }ならかならず勝てたよ。
error-missed-draw = { $mover }は、{ $cell }なら引き分けにできたよ。
error-spent-threat = { $played }だと、{ $cell }のリーチがむだになるよ。{ $opponent }がすぐに止められるからね。
lost-anyway = 相手がかんぺきならどのみち負けだけれど、{ $better }ならもっとねばれたよ。
won-anyway = まだ勝てるけれど、遠回りになるよ。
error-opening =
    { $stakes ->
        [win] { $played }だと勝ちをのがすよ。{ $better }なら勝てるんだ。
       *[draw] { $played }だと、相手がかんぺきなら負けるよ。{ $better }なら引き分けにできるんだ。
    }
error-left-the-cell = これで、{ $opponent }がそのマスを取れるよ。
equal-one = { $cell }もいい手だよ。
equal-two = { $first }と{ $second }もいい手だよ。
equal-many = いい手は、ほかにもいくつかあるよ。
error-turn = { $played }で、勝つ見こみが{ $from }%から{ $to }%に下がったみたい。{ $better }のほうがよさそうだよ。
error-deep =
    { $result ->
        [win] { $played }だと、先は長いけれど、{ $opponent }は{ $reply }からかならず勝てるんだ。
       *[draw] { $played }だと、{ $opponent }は{ $reply }で引き分けにできるんだ。
    }
error-gave-up =
    { $stakes ->
        [win] { $played }だと、かならず勝てる道がなくなるよ。
       *[draw] { $played }だと、相手がかんぺきなら負けてしまうよ。
    }
better-keeps =
    { $stakes ->
        [win] { $cell }なら勝ちをのがさないよ。
        [draw] { $cell }なら引き分けにできるよ。
        [lost] { $cell }ならもっとねばれるよ。
       *[won] { $cell }ならもっと早く勝てるよ。
    }
better-was = { $cell }のほうがよかったよ。
best-answer =
    { $result ->
        [win] { $opponent }は、{ $cell }ならかならず勝てるよ。
       *[draw] { $opponent }は、{ $cell }なら引き分けにできるよ。
    }

## What the marks mean

legend-error = ミス：{ $cell }
legend-better = おすすめ：{ $cell }
legend-played = この手：{ $cell }
legend-keeps =
    { $stakes ->
        [win] 勝てる手：{ $cell }
        [draw] 引き分けの手：{ $cell }
        [lost] ねばれる手：{ $cell }
       *[won] 早く勝てる手：{ $cell }
    }
legend-averted = ふせいだリーチ
legend-spare = 安全なマス
legend-keep-out = リーチのすぐ下
legend-made = きみの手
legend-good = いい手
legend-candidate = ここかも
legend-threat = 置けば{ whole-line }そろう
legend-coming = この先の手
legend-gets = だれが取るか
legend-take = 置けたら取る
legend-paired = 1つずつ
legend-line = { whole-line }のならび
legend-rows = { $symbol }のだん

## The review

verdict-best = ベストの手
verdict-good = まあまあの手
verdict-mistake = ミス
verdict-blunder = 大ミス
verdict-estimated = { $verdict }（予想）
title-missed-win = 勝ちの見のがし
title-missed-block = 止めわすれ
title-under-threat = リーチの下に置いた
title-allowed-trap = ワナをゆるした
title-allowed-waiting = 待って勝つ形を作られた
title-missed-trap = ワナを作りそこねた
title-missed-waiting = 待って勝つ形をのがした
title-spent-threat = リーチをむだにした
title-turn = 勝つ見こみが下がった
title-gave-up =
    { $stakes ->
        [win] 勝ちをのがした
       *[draw] 引き分けをのがした
    }
title-only-win = 勝てるのはこの手だけ
title-only-draw = 引き分けはこの手だけ
title-lost-anyway = もう助かる手はない
title-set-trap = ワナをしかけた
title-set-waiting = 待って勝つ形を作った
title-stopped-trap = ワナを止めた
title-blocked = うまく止めた
title-four = { in-a-row }完成
titled-move = { $number }手目：{ $title }
story-winning-until = { $mover }は{ $number }手目まで勝てる形だったけれど、そこから負けの形になったよ。
story-win-lost = { $mover }は、{ $number }手目ならまだ勝てたよ。そこから先は負けの形だったんだ。
story-draw-lost = { $mover }は、{ $number }手目ならまだ引き分けにできたよ。そこから先は負けの形だったんだ。
story-win-drawn = { $mover }は、{ $number }手目ならまだ勝てたよ。そこから先は引き分けの形だったんだ。
story-winning-throughout = はじめから終わりまで、{ $mover }が勝てる形だったよ。
story-only-moves = 勝てる手が1つしかない場面が、{ $times }回あったんだ。
story-drawn-throughout = はじめから終わりまで引き分けの形。どちらもすきを見せなかったよ。
story-likely = { $mover }が負けたのは、たぶん{ $number }手目のせいだよ。これは予想だけどね。
story-gradual = { $number }手目から、少しずつ差がついていったよ。これは予想だけどね。
story-proven-from = { $number }手目から先は、結果がはっきりわかっているよ。
story-unclear = どの手で勝負が決まったのかは、はっきりしないよ。
story-ended =
    { $how ->
        [block] { $mover }は、{ $number }手目の止めわすれで負けたよ。
        [opened] { $mover }は、{ $number }手目で相手に勝ちをあげてしまったよ。
       *[trap] { $mover }は、{ $number }手目でワナをゆるして負けたよ。
    }
story-in-theory = 相手がかんぺきなら、{ $number }手目からもう負けの形だったんだ。
story-in-doubt = たぶん{ $number }手目が分かれ目だったよ。
moment-decided = 勝負の分かれ目
moment-ended = 最後はこうなった
moment-best = ナイスプレー
moment-missed = のがしたチャンス
reviewing = ゲームをふり返り中…
review-progress = ふり返りの進み具合
moves-reviewed = { $total }手中{ $done }手
review-failed = ふり返りが止まりました
review-failed-detail = うまくいきませんでした。もどって、もう一度ためしてください。
before-first-move = 1手目の前
step-through = 左右キーで1手ずつ見られるよ。
step-of-line = { $label }（{ $step }/{ $steps }）
next-moment = 次の見どころ
graph = どちらが勝ちそうだったかのグラフ
ribbon = かんぺきどうしならどちらが勝つか
graph-and-moves = グラフと手順
graph-estimated = 強い人どうしの勝つ見こみ（予想）
graph-practical = 「{ $level }」どうしの勝つ見こみ
accuracy = せいかくさ{ $percent }%
accuracy-estimated = せいかくさ約{ $percent }%
accuracy-unknown = まよう場面なし
accuracy-of = { $name }：{ $accuracy }
better-move = おすすめの手
longer-fight = ねばる手
what-follows = このあと
try-again = やり直す
play-it-out = 最後までやる
change-sides = 相手と交代
who-gets-which-cell = どのマスをだれが取る？
no-analysis-here = ぶんせきは、ゲームとぶんせきボードでだけ使えます。
