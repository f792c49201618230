### Model-translated from ../en. The terms are in glossary.md.

## The seats

choose-player = プレイヤー{ $player }をえらぶ
choose-an-opponent = だれと対戦する？
seat-about = { $name }、コマは{ $symbol }。
seat-starts = 先手
seat-starts-aloud = 先手です。
person-at-keyboard = 遊ぶ人をえらぶ
add-a-name = 名前をつける
add-a-name-for = プレイヤー{ $player }に名前をつける
swap-sides = せきをこうかん
swap-colours = 色をこうかん
swap-starter = 先手を交代
computer-opponents = コンピューターの相手

## People

people = メンバー
no-name = 名前なし
whose = メンバー
new-person = 新メンバー
change-person = メンバーのせってい
change-named = { $name }のせってい
remove-person = このメンバーをはずす
name = 名前
symbol = マーク
colour = 色
red = 赤
yellow = 黄色
orange = オレンジ
blue = 青
pink = ピンク
mint = ミント
look-is-shared = { $name }と色かマークが同じです。2人が対戦するときは、プレイヤー2が別のものになります。
inherit = これまでの勝ちとパズルを引きつぐ
name-refused = ほぞんできません：{ $cause }。
name-missing = 名前を入れてね。
name-taken = 「{ $name }」は、ほかの人が使っているか、前に使っていた名前です。別の名前にしてください。
person-symbol-refused = そのマークは使えません：{ $cause }。
person-symbol-has-no-font = そのマークを出せるフォントがないので、かわりの文字を出します。えらんだマークはのこります。
person-saved = { $name }をほぞんしました。
person-removed = { $name }をはずしました。同じ名前をまた入れると、全部元にもどります。

## The ladder

try-next = 次はこれ
beaten = 勝った
not-beaten = まだ勝っていない
play-opponent = { $opponent }と対戦
pip = ピップ
pip-style = コマをつみ上げるのがすきなヒヨコ。止めるのをよくわすれる。
pip-says =
    { $occasion ->
        [blocking] ピヨ？止めちゃった？
        [blocked] あっ、ぼくのタワーが！
        [winning] ピヨピヨ！4つできた！
        [losing] すごい！どうやったの？
       *[greeting] ピヨ！タワーを作ろう！
    }
nibbles = チュータ
nibbles-style = 下のだんをちょろちょろ走るネズミ。きみのリーチを半分は見落とす。
nibbles-says =
    { $occasion ->
        [blocking] チュッ！ぎりぎりセーフ！
        [blocked] チューいしてたのに！
        [winning] チーズはいただきでチュー！
        [losing] ネコよりすばやいでチュー！
       *[greeting] きょうそうでチュー！
    }
momo = モモ
momo-style = きみのコマに登るのが大すきなサル。ななめをよく見落とす。
momo-says =
    { $occasion ->
        [blocking] ウキッ！間に合った！
        [blocked] あっ、ぼくのえだなのに！
        [winning] 勝ってウッキウキ！
        [losing] サルも木から落ちる…
       *[greeting] ウッキー！登るぞー！
    }
clover = ヨツバ
clover-style = リーチはかならず止めるウサギ。でも、ななめのねらいにはなかなか気づかない。
clover-says =
    { $occasion ->
        [blocking] ぴょん！そうはさせないよ。
        [blocked] 耳がしょんぼりだぴょん。
        [winning] やった！四つ葉のクローバー！
        [losing] とびこされたぴょん！
       *[greeting] いっしょに遊ぶぴょん！
    }
rex = レックス
rex-style = すぐリーチをかけたがるイヌ。そのせいでリーチを使いきってしまう。
rex-says =
    { $occasion ->
        [blocking] ワン！キャッチ！
        [blocked] ウー、ぼくのボール…
        [winning] ぼくがナンバーワン！
        [losing] ワンダフル！もう1回！
       *[greeting] ワン！遊ぼう、遊ぼう！
    }
bruno = ブルーノ
bruno-style = 2つならべると、かならず止めにくるクマ。おとりに引っかかる。
bruno-says =
    { $occasion ->
        [blocking] おっと、ここは通さんぞ。
        [blocked] むむ、これはクマった。
        [winning] うむ、はちみつの味じゃ。
        [losing] おみごと。さて、昼ねじゃ。
       *[greeting] おいで、こぐまちゃん。
    }
mitzi = ミッツィ
mitzi-style = 何手か先を読むネコ。でも、最後までは数えない。
mitzi-says =
    { $occasion ->
        [blocking] ねてると思ったかニャ？
        [blocked] わ、わざとだニャ。
        [winning] 今日もかんぺきだニャ。
        [losing] ふん。なでてもいいニャ。
       *[greeting] 遊んであげてもいいニャ。
    }
rusty = ラスティ
rusty-style = まん中にワナをしかけるキツネ。はしのほうはがらあき。
rusty-says =
    { $occasion ->
        [blocking] キツネは化かせないよ。
        [blocked] おや、するどいね。
        [winning] コンコン！かかったね！
        [losing] コンなはずでは！おみごと！
       *[greeting] だましたりしないよ、コン。
    }
bao = バオ
bao-style = だんを数えてじっと待つパンダ。2番目にいい手ですませることも多い。
bao-says =
    { $occasion ->
        [blocking] まあまあ、のんびりね。
        [blocked] いいよ、ササ食べて待つから。
        [winning] ゆっくり、ゆっくり、ほらね。
        [losing] 待ったかいがあったなあ。
       *[greeting] あわてない、あわてない。
    }
sage = セージ
sage-style = ずっと先まで読むフクロウ。終ばんの作戦も立てている。
sage-says =
    { $occasion ->
        [blocking] その本なら、わしも読んだ。
        [blocked] ホー、かしこい手じゃ。
        [winning] どの勝負も勉強じゃよ。
        [losing] ホホー！わしが教わるとは！
       *[greeting] ホー。うでまえを見せてごらん。
    }
bolt = ボルト
bolt-style = 終ばんは、ほとんどまちがえないロボット。チャンスは、はじめのうち。
bolt-says =
    { $occasion ->
        [blocking] リーチ発見。ブロック。
        [blocked] ピピッ。作戦ヘンコウ。
        [winning] ミッションクリア。ピポパ。
        [losing] エラー！エラー！オミゴト。
       *[greeting] ピピッ。ゲームスタート。
    }
nova = ノヴァ
nova-style = 6×7ではかんぺきなロボット。ほかのボードでも、とても強い。
nova-says =
    { $occasion ->
        [blocking] それも、見えていました。
        [blocked] せいかいです。
        [winning] いい勝負でした。またどうぞ。
        [losing] かんぺきです。まいりました。
       *[greeting] 星は数え終えました。さあ勝負。
    }

## Progress

progress-hello = こんにちは！
progress-hello-named = こんにちは、{ $name }！
progress-first-game = 12人の相手がきみを待っているよ。はじめの相手は、とってもやさしいんだ。1人に勝つたびに、トロフィーがもらえるよ。
rating-to-come = 「ヒント」や「もどす」を使わずに6×7でコンピューターと対戦すると、ここにレートが出るよ。
rating-is = レート{ $points }
rating-rose = レート{ $points }（{ $change }アップ）
rating-provisional = { $games }ゲームから出した、かりのレートだよ。遊ぶほどたしかになるよ。
rating-settled = 6×7でコンピューターと戦った{ $games }ゲームから計算。
rating-rule = もどしても、最初の結果で数えます。その前にお助けがあると、レートには入りません。
rating-graph = レートのグラフ、{ $low }から{ $high }まで
opponents-beaten = { $total }人中{ $beaten }人に勝った
weakness-count =
    { $times ->
        [1] 最近のゲームで、このミスが1回あったよ。
       *[other] いちばん多いミスだよ。最近のゲームで{ $times }回あったんだ。
    }
weakness-missed-win = 目標：自分のリーチに気づく
advice-missed-win = 置く前にいつも、4つそろう所がないかさがそう。
weakness-missed-block = 目標：3つを止める
advice-missed-block = 置く前にいつも、相手のコマが3つある所をさがそう。
weakness-under-threat = 目標：上のマスを見る
advice-under-threat = コマを置くと、その上のマスに置けるようになるよ。先にそこを見よう。
weakness-allowed-trap = 目標：ワナを見やぶる
advice-allowed-trap = 相手がダブルリーチを作れる所はないか、考えよう。
weakness-missed-trap = 目標：ワナをしかける
advice-missed-trap = ダブルリーチになる手をさがそう。
practise-it = 練習する
puzzles-and-lessons = パズルとレッスン
puzzle-rating = パズルのレート
no-rating-yet = まだなし
puzzles-solved-caption = クリアしたパズル
days-in-a-row =
    { $best ->
        [0] つづけた日数
       *[other] つづけた日数（最高{ $best }日）
    }
lessons-done-caption = クリアしたレッスン
head-to-head = 対戦せいせき
guests-by-side = プレイヤー1対プレイヤー2
tally = { $wins }勝{ $losses }敗{ $draws }引き分け
tally-details =
    { $helped_wins ->
        [0] 今の連勝：{ $streak }、最高：{ $best_streak }。
       *[other] 今の連勝：{ $streak }、最高：{ $best_streak }。お助けありの勝ち：{ $helped_wins }。
    }
statistics-help = お助けとは、「もどす」「ヒント」「ぶんせき」と、うっかりチェックで聞かれることです。
reset-statistics = 結果を全部リセット
statistics-are-reset = 結果をリセットしました。
