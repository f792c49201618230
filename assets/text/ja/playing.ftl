### Model-translated from ../en. The terms are in glossary.md.

## The line over the board

name-with-symbol = { $name }（{ $symbol }）
to-move = { $who }の番
thinking = { $who }は考え中…
move-is-ready = 次の手を予約したよ：{ $columns }
game-won = 勝負あり！プレイヤー{ $player }の勝ち
game-drawn = ボードがうまりました。引き分けです。
winner = { $name }の勝ち！
you-win = きみの勝ち！
a-draw = 引き分け！
match-winner = マッチは{ $name }の勝ち！
first-win = { $opponent }にはじめて勝った！
ended-by-line =
    { $length ->
        [3] { $winner }が3つそろえたよ。
        [4] { $winner }が4つそろえたよ。
        [5] { $winner }が5つそろえた！
        [6] { $winner }が6つそろえた！
        [7] { $winner }が7つそろえた！
       *[other] { $winner }が{ $length }こもそろえた！
    }
analysis-is-estimated = 点線のわくは勝つ見こみの予想で、たしかではないよ。
analysis-is-help = これを開くと、このゲームは「お助けあり」になるよ。
ended-by-quit = { $loser }がこうさんして、{ $winner }の勝ち。
ended-by-full-board = どちらも{ whole-line }そろわなかったね。
how-to-move = 列をクリックしよう。文字キーや、矢印キーとEnterも使えるよ。
how-to-move-briefly = 列をクリックするか、列の文字をおそう。
next-digit = 列{ $digit }…次の数字か、Enterをおそう。
computer-is-held = 前の場面だよ。「進める」をおすか、コンピューターにまかせよう。
computer-failed = 問題が起きて、コンピューターが手を決められませんでした。
earlier-position = { $total }手中の{ $number }手目だよ。「進める」をおすか、ここから遊ぼう。
looking-for-hint = ヒントを考え中…
search-failed = 問題が起きて、先読みが止まりました。
kept-in-games = 開いていたものは「きろく」にのこしたよ。
match-is-kept = マッチは「きろく」にのこしたよ。
first-ending-counts = 「せいせき」には、このゲームの最初の結果が入るよ。
kept-copy = 元のゲームは「きろく」にのこしたよ。
left-behind = 元のゲームは終わったので、これは新しいゲーム。「せいせき」には入らないよ。
from-position = その場面から新しいゲームだよ。きみはプレイヤー{ $player }。
from-position-exchanged = その場面から新しいゲームだよ。きみはプレイヤー1だから、コマの色がかわったよ。

## Refusals

refused-no-column = { $column }列はないよ
refused-column-full = { $column }列はいっぱいだよ
refused-game-over = ゲームは終わっているよ
refused-computers-turn = この場面はコンピューターの番だよ
refused-key = { $key }という列はないよ。A～{ $last }からえらんでね。
refused-key-on-one-column = { $key }という列はないよ。Aをえらんでね。
refused-key-on-page = ここでは{ $key }は使えないよ。

## Beside the board

undo = もどす
redo = 進める
hint = ヒント
analysis = ぶんせき
review = ふり返り
show-me = なぜか教えて
whole-review = 全部ふり返る
play-again = もう1回
next-game = 次のゲーム
new-match = 次のマッチ
quit-game = こうさん
more = その他
mark-threats = リーチにしるし
explore = ためす
explore-tooltip = 両方のコマを置いてためす
back-to-the-game = ゲームにもどる
back-to-the-review = ふり返りにもどる
play-computer = ここから対戦
play-computer-tooltip = この場面からコンピューターと対戦する
let-computer-move = コンピューターにまかせる
has-won = { $name }は{ $wins }勝
previous-move = 前の手
next-move = 次の手
listed-move = { $number }手目：{ $column }
listed-move-with-verdict =
    { $verdict ->
        [best] { $number }手目：{ $column }、ベスト
        [mistake] { $number }手目：{ $column }、ミス
        [blunder] { $number }手目：{ $column }、大ミス
       *[good] { $number }手目：{ $column }、まあまあ
    }

## For screen readers

column = { $column }列
column-empty = からっぽ
column-full = いっぱい。下から：{ $stack }
column-part-full = あき{ $free }マス。下から：{ $stack }
cell-empty = { $cell }、あき
cell-filled = { $cell }、プレイヤー{ $player }、{ $symbol }
reading-cell = { $cell }を読み上げ中
played = プレイヤー{ $player }が{ $cell }に置きました。
showing-move = { $number }手目、プレイヤー{ $player }が{ $cell }に置いた場面です。
showing-start = コマを置く前のボードです。
how-to-move-aloud = 列の文字をおすか、左右キーとEnterを使います。上下キーで列を読み上げ、F1でキーの使い方が出ます。
labelled = { $label }：{ $value }
heading-aloud = { $heading }。
column-outlook = { $column }：{ $outlook }
column-estimate = { $column }：{ $outlook }、予想で{ $place }位
