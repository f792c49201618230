### Model-translated from ../en. The terms are in glossary.md.

## What was read

game-or-board = 手順かボード
text-too-long-to-show = 長すぎて、ここには出せません。
read-game = { $size }、{ $moves }手のゲーム
read-board = コマが{ $discs }こある、{ $size }のボード
read-study = { $size }の研究
opened-board = { $size }のボードを開きました。
read-from-zero = 列は0から数えています。
read-reconstructed = この場面までの手順は、さいげんしたものです。
read-player-1 = テキストの{ $symbol }がプレイヤー1です。
read-turned = コマが下に来るように、配列の向きをかえました。
notes-left-out = メモや別の手順の一部は入りません。
which-reading = 読み方がいくつかあります。どれですか？
rows-left-out = 読めないのでとばすもの：{ $count }
bad-row = { $line }行目：{ $cause }
i-played = 自分は{ $side }
not-my-game = 自分のではない
opponents-name = 相手の名前
opponent-refused = その名前は使えません：{ $cause }。
add-them = きろくに入れる
adding-games = きろくに入れています…
games-added = { $count }ゲームを入れました。
doubles-left-out = { $count }ゲームはもう入っていました。
adding-stopped = 全部は入れられませんでした：{ $cause }。入れた数：{ $added }。
too-many-to-export = 1つのファイルには多すぎます。えらぶ数をへらしてください。
copy-study = 別の手順やメモごとコピー
turn-by-counts = コマの数から見て、{ $side }の番です。
turn-only-way = この場面になるのは、{ $side }の番のときだけです。
turn-by-text = テキストには、{ $side }の番と書いてあります。
turn-by-convention = よくある決まりに合わせて、{ $side }の番としました。
turn-by-choice = えらんだとおり、{ $side }の番にしました。
columns-from-zero = 列を0から数える
other-side-moves = もう一方の番にする
analyse-it = ぶんせき

## The analysis board

analysis-board = ぶんせきボード
study = 場面の研究
study-from = 研究：{ $moves }
study-of = { $players }の研究
filter-studies = 研究
listed-study = 手順が{ $lines }通りある研究
study-help = 両方のコマを置けるよ。ためした手順は全部のこるよ。
study-help-in-game = 両方のコマを置けるよ。元のゲームはそのまま。
set-up = 場面作り
study-saves-itself = 自動でほぞん
keep-study = 研究をほぞん
study-is-kept = 「きろく」にほぞんしました。このあとも自動でほぞんします。
promote = メインに
promote-tooltip = この手順をメインにする
delete-line = 消す
delete-line-named = この手を消す
delete-line-tooltip = この手から先を全部消す
ask-delete-line = この手順を消す？
ask-delete-line-detail = この手と、そのあとの手やメモが消えます。
comment = メモ
comment-on-position = この場面のメモ
comment-limit = { $most }文字まで。
comment-refused = ほぞんできません：{ $cause }。
move-refused = この手はのこせません：{ $cause }。
study-too-many-moves = 1つの研究は{ $most }手までです
study-comment-too-long = メモは{ $most }文字までです
study-too-many-comments = 1つの研究のメモは、合わせて{ $most }文字までです
to-the-start = はじめの場面
set-up-position = コマが{ $discs }こある場面から
tried-move = { $number }手目：{ $column }、ためした手
best-line-wins =
    { $moves ->
        [1] ベストの手順：{ $name }がすぐ勝ち
       *[other] ベストの手順：{ $name }が{ $moves }手で勝ち
    }
best-line-wins-later = ベストの手順：{ $name }の勝ち
best-line-draws = ベストの手順：引き分け
best-line-estimated = 予想の手順：{ $name }が約{ $percent }%
best-line-searching = ベストの手順を考え中…
best-line-over = ゲームは終わっています。
best-line-failed = 手順が見つかりません。
best-line-move = ベストの手順の{ $number }手目まで：{ $column }
play-best-move = ベストの手で進める
past-games = 列の下の数：その手のあとの、{ $name }の勝ち、引き分け、負け。
past-games-of-guest = 列の下の数：その手のあとの、きみの勝ち、引き分け、負け。
past-games-in-column = { $column }のあと：{ $wins }勝{ $losses }敗{ $draws }引き分け
reconstructed-moves =
    { $moves ->
        [1] 1手目は、ボードからさいげんした手です。
       *[other] 1～{ $moves }手目は、ボードからさいげんした手です。
    }
reconstructed-move = { $number }手目：{ $column }、さいげんした手
not-reviewed = さいげんした手
not-reviewed-detail = だれかが本当に置いた手ではないので、ふり返りはしません。

## Setting up

set-up-a-position = 場面を作る
set-up-help = クリックでコマを置くよ。ドラッグで動かせて、ボードの外に出すと消えるよ。
set-up-impossible = まだ使えない場面
set-up-refused = ゲームではこの場面になりません：{ $cause }。
brush = クリックで置くコマ
brush-in-turn = 順番に
brush-eraser = 消す
brush-disc = プレイヤー{ $player }のコマ
brush-help = 色をえらんでコマをクリックすると、ぬりかえられるよ。
clear-board = 全部消す
done = できた

## Showing it

copy-emoji = 絵文字でコピー
copy-picture = 絵をコピー
save-picture = 絵をほぞん
save-animation = アニメをほぞん
emoji-copied = ボードを絵文字でコピーしました。
picture-copied = 絵をコピーしました。
drawing-picture = 絵を作成中…
drawing-failed = 絵を作れませんでした。
drawing-cancelled = アニメはほぞんしませんでした。
picture-to-move = の番
picture-wins = の勝ち
picture-out-of-time = の時間切れ負け
picture-quit = のこうさん
picture-kind = { $format }画像
farewell-position = ならべたコマは、まだほぞんしていません。
farewell-study = ゲームはほぞんしてありますが、ここでためした手順はのこりません。
picture-path = ~/board.{ $ending }
