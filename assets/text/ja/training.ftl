### Model-translated from ../en. The terms are in glossary.md.

## The Train page

five-minutes = 5分練習
to-repeat = おさらい
a-few-puzzles = パズル
rated-puzzles = レートパズル
rated-puzzles-about = きみに合った問題
puzzle-run = れんぞくクリア
puzzle-run-about = まちがえるまで
best-run = 最高：{ $best }問
run-length = { $length }問れんぞく
run-is-over = れんぞくはここまで
new-run = もう1回
puzzle-rating-is = パズルのレート：{ $points }
mixed-puzzle = パズル
about-make-four = ラインがそろうマスを見つけよう。

## The opening course

openings = 定石
moves-learnt = { $total }手中{ $done }手おぼえた
openings-introduction = ノヴァはミスをしない。それでも、先手なら勝てるんだ。定石（はじめのいい手順）を見て、作戦をためしたら、今度は見ないで置いてみよう。
learn-a-line = 手順をおぼえる
drill = とっくん
as-first-player = 先手のとき
as-second-player = 後手のとき
knowledge-new = まだ
knowledge-due = おさらい
knowledge-learning = 練習中
knowledge-known = おぼえた
exam = テスト
exam-about = 先手で、お助けなしでノヴァに勝とう。ノヴァの守り方は3つ。全部やぶれるかな？
exam-advice = まず30手くらいおぼえよう。
exam-is-passed = テストごうかく！
exam-passed = ごうかく！ノヴァのおもな守りを全部やぶったよ。
defence-open = { $column }の守り：まだやぶっていない
defence-beaten = { $column }の守り：やぶった
defences-beaten = おもな守り{ $total }つのうち{ $beaten }つをやぶった

task-follow-the-line = この手順をおぼえよう
task-to-the-plan = つづけ方の一例
task-from-memory = 思い出して置こう
about-from-memory = 定石では、ここでどこに置くかな？左右が反対のこともあるよ。
about-plan-dots = 色の点に置けるならそこへ、なければ安全なマスへ置こう。相手のリーチは止めて、リーチのすぐ下には置かないでね。
about-plan-follow-up = 毎回あと追いして、きみの点があるマスを取ろう。
about-plan-forcing = ダブルリーチになるまで、リーチをつづけよう。
about-plans = ゲームでこんな作戦を見つけるには、2人が交代で列をうめていくところを思いうかべよう。安全な手が先になくなるのはどっち？4つそろうマスを取るのはどっち？
the-plan = これが作戦だよ
remembered = おぼえていたね！
also-good = それもいい手
go-on = つづける
course-plays = 定石は{ $cell }だよ。
course-sets-problems = この手には、まちがえる人が多いんだ。
detour-fails =
    { $result ->
        [draw] { $played }だと、相手は{ $reply }で引き分けにできるよ。
       *[loss] { $played }だと、相手は{ $reply }に置いて、最後には勝ってしまうよ。
    }
detour-works =
    { $result ->
        [win] { $played }でも勝てるよ。
        [draw] { $played }でも引き分けにできるよ。
       *[loss] { $played }に置いてもいいよ。
    }
opening-named = 定石：{ $name }
left-the-course = { $number }手目で定石からはずれたよ。定石は{ $cell }なんだ。
left-the-course-safely = { $number }手目で定石からはずれたけれど、そんはしていないよ。
course-ended = 定石が終わる{ $number }手目まで、そのとおりに進んだよ。
drill-this-opening = この定石をとっくん

opening-tower = タワー
opening-tower-idea = 相手がきみのコマの上に置いたら、どんどんつみ上げよう。まん中の、きすうのだんが取れるよ。先手のリーチは、きすうのだんで勝ちになるんだ。
odd-rows-are = きすうのだんは、下から1、3、5だん目だよ。
opening-far-corner = 遠いすみ
opening-far-corner-idea = 相手がすぐとなりに置いたら、反対がわのすみに置こう。いちばん下のだんでラインができはじめて、相手は目をはなせなくなるよ。
opening-third-row = 3だん目
opening-third-row-idea = まん中のコマの上に置かれたら、さらにその上に乗ろう。ラインがいちばん多く通るマスで、しかもきすうのだんだよ。
opening-step = かいだん
opening-step-idea = いちばん下のだんを止められたら、止めたコマの上に乗ろう。まん中のコマと合わせて、ななめのラインができはじめるよ。
opening-lid = ふた
opening-lid-idea = まん中のとなりにコマが2つかさなったら、上からふたをしよう。それ以上のびなくなるし、きすうのだんも取れるよ。
opening-piggyback = おんぶ
opening-piggyback-idea = 相手が1マスあけて置いたら、そのコマの上に乗ろう。まん中へ向かう、ななめのラインができはじめるよ。
opening-other-wing = 反対サイド
opening-other-wing-idea = すき間がうまったら、いちばん下のだんのそちらがわは行き止まり。反対がわで、今度はきみが1マスあけて置こう。
opening-spine = せぼね
opening-spine-idea = まん中のコマの上に置かれたら、さらにその上に乗ろう。ラインの多くはまん中を通るから、ゆずらないでね。
opening-long-diagonal = 長いななめ
opening-long-diagonal-idea = あいていたがわを止められたら、2つ目のコマの後ろのすみを取ろう。その2つで、まん中までつづくななめのラインの半分になるよ。
opening-edge = はしっこ
opening-edge-idea = はしに置く手は弱いから、ノヴァは使わない。でも、人はよく置くよ。反対がわに広げていこう。
opening-sidestep = サイドステップ
opening-sidestep-idea = まん中からかんぺきに進められると負けるから、相手をまよわせよう。すぐとなりに置けば、相手が勝てる手は2つだけ。どちらも意外な手なんだ。
opening-hold = 引き分けを守る
opening-hold-idea = 1手目がまん中のとなりなら、引き分けどまり。きみがまん中を取ってねばり、相手のミスを見のがさないようにしよう。
opening-punish = 外がわはチャンス
opening-punish-idea = 1手目がもっと外なら、先手の負け。はしならまん中を取ろう。はしでなければ、そのコマのすぐ内がわに置こう。

## Progress

by-turn = 先手と後手
against = 相手：{ $name }
weakness-opening = 目標：はじめの数手
advice-opening = はじめの数手で勝負が決まることもあるよ。定石コースで、はじめ方をおぼえよう。
weakness-slow-threat = 目標：あとできくリーチ
advice-slow-threat = おたがい上のほうのどのマスをねらっているか、そこはどちらのだんか、考えよう。
