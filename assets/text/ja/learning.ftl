### Model-translated from ../en. The terms are in glossary.md.

## Puzzles

todays-puzzle = 今日のパズル
daily-solved = クリア！明日は新しい問題が出るよ。
by-theme = テーマ別
difficulty = むずかしさ
puzzles-open-three = 両あきの3つ
puzzles-double-threat = ダブルリーチ
puzzles-stacked-threat = かさねリーチ
puzzles-endgame = 終ばん
puzzles-defence = 守りの一手
puzzles-odd-and-even = きすうとぐうすう
puzzles-make-four = 4つそろえる
difficulty-easy = 初級
difficulty-medium = 中級
difficulty-hard = 上級
puzzle-series = { $theme }・{ $difficulty }
puzzles-solved = { $solved }/{ $total }
your-own-errors = 自分のミス
missed-puzzles = まちがえたパズル
puzzles-due = 今日は{ $due }問

## An exercise

task-make-four = { whole-line }そろえよう
task-win-in = { $moves }手で勝とう
task-win = ゲームに勝とう
task-defend = 負けない手は1つだけ。見つけよう
task-keep-result = ベストの手を見つけよう
task-stay-safe = 安全な手を見つけよう
task-improve = もっといい手を見つけよう
task-escape = にげきれるかな
you-are = きみは{ $symbol }だよ。
judge-failed = その手を調べられませんでした
judge-failed-detail = うまくいきませんでした。もう一度ためしてください。
solved = クリア！
well-done = よくできたね。
not-quite = おしい！
no-way-out = にげ道なし
about-defence = 正しい手は1つだけで、ほかは全部負けだよ。コンピューターのねらいは何かな？
about-win = コンピューターは全力で守るよ。
from-your-game = きみのゲームから
about-own-error = あの場面をもう一度。今度はどこに置く？
about-escape = コンピューターは毎回、きみのコマのすぐ上に置くよ。どのマスをだれが取るかは、点のとおり。ぬけ出せるかな？
after-move = { $number }手目のあと
about-play-out =
    { $result ->
        [win] ここからは、正しく置けばかならず勝てるよ。コンピューターは全力で守るよ。
        [draw] おたがいベストをつくせば引き分けだよ。守りきれるかな？
       *[loss] おたがいベストをつくすと負けの場面だよ。ねばりながら、コンピューターの勝ち方を見てみよう。
    }
about-escape-with-pair = コンピューターは毎回、きみのコマのすぐ上か、2色のペアのもう一方のマスに置くよ。ぬけ出せるかな？
about-escape-from-dots = コンピューターは、色の点に置けるようになるとすぐ取って、リーチは止めてくるよ。ぬけ出せるかな？
about-no-way-out = あと追いだけで決まってしまったね。ボードがうまる前に、どのマスをだれが取るか数えよう。
about-lost-side = 相手がかんぺきだと、こちらは助からないんだ。交代して、今度はきみが勝ってみよう。
key-move = 答えは{ $cell }だよ。
key-move-later = 何手か進めたあと、{ $cell }が決め手になるよ。
key-otherwise = { $better }なら守れるよ。もし{ $played }だったら、コンピューターは{ $cell }に置いてくるんだ。
key-otherwise-four = { $better }なら安全。たとえば{ $played }だと、コンピューターが{ $cell }で{ whole-line }そろえてしまうよ。
key-otherwise-block = { $better }ならリーチがのこるよ。たとえば{ $played }だと、コンピューターに{ $cell }で止められてしまうんだ。
refuted-by-missed-win = { $cell }に置けば、{ whole-line }そろっていたよ。
refuted-by-four = { $played }だと、コンピューターが{ $cell }で{ whole-line }そろえてしまうよ。
refuted-by-reply =
    { $result ->
        [win] { $played }でも勝てるけれど、遠回りだよ。コンピューターの{ $cell }が間に合うんだ。
        [loss] { $played }だと、負けそうだよ。コンピューターが{ $cell }に置くからね。
       *[draw] { $played }だと、もう勝てないよ。コンピューターが{ $cell }に置くんだ。
    }
look-for-more = リーチを作る手や、リーチのマスに置けるようにする手をさがそう。
start-over = はじめから
why-it-works = どうして？
next = 次へ
next-lesson = 次のレッスン
skip = とばす
to-the-review = ふり返りへ
finish = おしまい

## The course

learn = 学ぶ
learn-introduction = 止め方のきほんから、名人に勝つまで。どのレッスンも、お手本を見てから練習するよ。
lessons-done = レッスン{ $done }/{ $total }クリア
lessons-invitation = 短いレッスンで、勝つコツがわかるよ。自分でコマを置いておぼえよう。
start-learning = レッスンを始める
continue-learning = レッスンのつづき
chapter-basics = はじめの一歩
chapter-traps = ワナ
chapter-endgame = 待って、数える
chapter-whole-game = はじめから終わりまで
lesson-done = クリア
lesson-is-done = レッスンクリア！
lesson-example = お手本
lesson-practice = 練習{ $step }/{ $steps }

lesson-block = 3つを止めよう
lesson-block-example = 相手のコマが3つならんでいて、あと1つでそろうよ。チェックのマスに置いて止めよう。
lesson-block-practice = 相手はどこに置くと4つそろうかな？そのマスで止めよう。
lesson-block-summary = 置く前にいつも、3つあるラインをさがそう。よこ、たて、ななめ、すき間のある形もわすれずに。
lesson-threats = リーチ
lesson-threats-example = 置けば4つそろうあきマスを「リーチ」というよ。ひし形がきみのリーチ。そこに置こう。
lesson-threats-practice = 今すぐ置けるリーチがあるよ。見つけよう。
lesson-threats-summary = まず、自分が4つそろえられるか見よう。勝てるなら、止めなくていいんだ。
lesson-under-threat = リーチの下はきけん
lesson-under-threat-example = ひし形は相手のリーチだよ。すぐ下に置くと、相手がそこに置けるようになる。ほかの所に置こう。
lesson-under-threat-practice = 相手のリーチを見つけて、そのすぐ下には置かないようにしよう。
lesson-under-threat-summary = コマを置くと、その上のマスに置けるようになるよ。相手がそこで何をできるか考えよう。
lesson-double-threat = ダブルリーチ
lesson-double-threat-example = リーチは1つなら止められるけれど、2つはむり。チェックのマスに置くと、ひし形が両方ともリーチになるよ。
lesson-double-threat-practice = 両はしがあいた形で、3つならべよう。
lesson-double-threat-summary = よこに2つならんで両がわがあいていれば、あと1手で勝ちが決まるよ。
lesson-stop-double-threat = 両あきの3つをふせぐ
lesson-stop-double-threat-example = 相手がよこに2つならべて、両がわがあいているよ。今すぐとなりに置こう。1手あとでは間に合わないんだ。
lesson-stop-double-threat-practice = 相手が1手でリーチを2つ作れるのはどこかな？先に止めよう。
lesson-stop-double-threat-summary = 3つになるまで待っていてはだめ。相手の次のコマで何ができるか考えよう。
lesson-fork = クロスリーチ
lesson-fork-example = チェックのマスには、きみのラインが2本通っているよ。そこに置けば、どちらも3つになるんだ。
lesson-fork-practice = きみのラインが2本交わるマスを見つけよう。
lesson-fork-summary = クロスリーチは、1手でリーチを2つ作るわざ。自分のラインが2本通るマスをさがそう。
lesson-stacked-threat = かさねリーチ
lesson-stacked-threat-example = リーチを2つ、上下にかさねて作ろう。下を止められても、その上に置いて勝てるよ。
lesson-stacked-threat-practice = リーチを2つ、上下にかさねよう。
lesson-stacked-threat-summary = かさねリーチは、列がそこまでうまれば、かならず勝てるよ。
lesson-seven = 7の形
lesson-seven-example = チェックのマスに置くと、5つのコマが「7」の形になるよ。よこの線とななめの線の先で、2つのマスが上下にかさなるんだ。
lesson-seven-practice = 「7」の形を作ろう。向きは反対でもいいよ。
lesson-seven-summary = 「7」は、よこの3つとななめの3つが角でつながった形。かさねリーチで、いちばんよく使う形だよ。
lesson-forcing = 追いこむ手
lesson-forcing-example = リーチは止めるしかないから、相手の手が読めるよ。番号の順に見よう。リーチをかけて、止めさせて、最後はダブルリーチだよ。
lesson-forcing-practice = まずリーチを作ろう。止められたあとのボードを思いうかべてね。
lesson-forcing-summary = リーチをつづけている間、相手は手をえらべないよ。最後まで考えてから始めよう。
lesson-odd-threat = きすうのリーチ
lesson-odd-threat-example = きみは先手だから、待てば、色のついたきすうのだんが取れるよ。きみのリーチもそこにある。すぐ下には置かないでね。
lesson-odd-threat-practice = きみは先手。きすうのリーチはそのままにして、相手の置く所がなくなるのを待とう。
lesson-odd-threat-summary = 先手は、きすうのだんにリーチを作ろう。いちばん下のだんと、そこから1つおきのだんだよ。
lesson-even-threat = ぐうすうのリーチ
lesson-even-threat-example = きみは後手だから、待てば、色のついたぐうすうのだんが取れるよ。きみのリーチもそこにある。すぐ下には置かないでね。
lesson-even-threat-practice = きみは後手。ぐうすうのだんにリーチを作って、あとは待とう。
lesson-even-threat-summary = 後手は、ぐうすうのだんにリーチを作ろう。いちばん上のだんと、そこから1つおきのだんだよ。
lesson-follow-up = あと追い
lesson-follow-up-practice = 今度はきみがあと追いする番。毎回、相手のすぐ上に置けば、点のとおりになるよ。
lesson-follow-up-summary = いつも相手と同じ列に入れると、マスを1つおきに取れるよ。そのマスで4つそろい、相手のマスではそろわないなら、それだけで勝てるんだ。
lesson-first-moves = はじめの手
lesson-first-moves-example = 4つそろうラインがいちばん多く通るのは、まん中の列。かんぺきな相手に勝てる1手目は、ここだけだよ。
lesson-first-moves-practice = まん中をねらおう。
lesson-first-moves-summary = まん中から始めて、そこのマスを取り合おう。後手なら、相手のコマの近くに置こう。
lesson-converting = 勝ちきろう
lesson-converting-example = 勝てる場面だけれど、コンピューターはかんぺきに守るよ。チェックのとおりに置いて、1手ごとのねらいを見てみよう。
lesson-converting-practice = きみが勝てる場面だよ。決め手のリーチを見つけて、むだにしないようにしよう。
lesson-converting-summary = あわてなくていいよ。相手のリーチをたしかめ、自分のリーチをのこして、どちらが先に置く所がなくなるか数えよう。
lesson-master = 名人に勝とう
lesson-master-example = 先手には、かならず勝てる道があるよ。これは名人とのかんぺきなゲームの終わりの場面。チェックのとおりに置こう。
lesson-master-practice = 同じゲームを、もっと前から。勝てる手だけをつづけよう。まちがえても、もどせるよ。
lesson-master-summary = 終わりのほうから順におぼえれば、1手目からでも勝てるようになるよ。むずかしい所では「ヒント」を使おう。
