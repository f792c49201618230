### Model-translated from ../en. The terms are in glossary.md.

## Terms

app-name = 四目ならべ
sentences = { $first }{ $second }
figure = { $number }
player = プレイヤー{ $number }
computer = コンピューター
name-with-level = { $name }（{ $level }）
versus = { $one }対{ $two }
size = { $rows }×{ $columns }
date = { $year }年{ $month }月{ $day }日 { $time }
level-beginner = 入門
level-easy = 初級
level-medium = 中級
level-hard = 上級
level-master = 名人

## Buttons that several screens have

back = もどる
cancel = やめる
close = とじる
dismiss = わかった
yes = はい
no = いいえ
open = 開く

## The Game Menu

game-menu = メニュー
welcome = ようこそ！先に{ whole-line }ならべたら勝ちだよ。
start-game = スタート
settings = せってい
instructions = 遊び方
credits = クレジット
exit = 終わる
continue = つづきから
continue-detail = { $title }、{ $moves }手
continue-match = { $title }、マッチは{ $one }対{ $two }
two-players = 2人で遊ぶ
on-this-computer = このパソコンで
on-another-computer = べつのパソコンと
train = 練習する
games = きろく
games-about = リプレイとぶんせき
trophies = トロフィー{ $trophies }こ
streak = { $days }日れんぞく
progress = せいせき
open-a-game = ゲームを開く

## The next game

players = プレイヤー
board-and-match = ボードとマッチ
match = マッチ
single-game = 1回勝負
first-to = 先に{ $wins }勝
rows = だん
fewer-rows = だんをへらす
more-rows = だんをふやす
columns = 列
fewer-columns = 列をへらす
more-columns = 列をふやす
no-line-fits = このボードでは{ whole-line }ならべられないので、引き分けになります。

## The form for bad arguments

set-up-the-game = ゲームのじゅんび
argument-range = 1～{ $most }
too-few-arguments = 引数が足りません。3こ必要ですが、{ $count }こでした。「2 6 7」のように、人数、だんの数、列の数を書いてください。
too-many-arguments = 引数が多すぎます。3こ必要ですが、{ $count }こでした。「2 6 7」のように、人数、だんの数、列の数を書いてください。
bad-players = 人数は1～{ $most }の整数にしてください。{ $text }は使えません。
bad-rows = だんの数は1～{ $most }の整数にしてください。{ $text }は使えません。
bad-columns = 列の数は1～{ $most }の整数にしてください。{ $text }は使えません。

## Settings

who-starts = どちらが先手？
checker-symbols = コマのマーク
both-symbols = { $one }と{ $two }
return-to-menu = メニューにもどる
language = 言語
language-of-system = システムと同じ
set-language = 日本語になりました。
language-has-no-font =
    { $tag ->
        [ja] このコンピューターには日本語のフォントがありません。Noto Sans CJKなどをインストールして、ゲームを起動し直してください。
       *[zh-Hans] このコンピューターには中国語のフォントがありません。Noto Sans CJKなどをインストールして、ゲームを起動し直してください。
    }
section-game = ゲーム
section-look = 見た目
section-sound = 音
alternate-start = 「もう1回」のたびに先手を交代する
theme = テーマ
theme-system = システム
theme-light = ライト
theme-dark = ダーク
theme-high-contrast = くっきり
board-style = ボードのもよう
style-classic = 定番
style-chequered = チェック
disc-colours = コマの色
colours-red-and-yellow = 赤と黄色
colours-orange-and-blue = オレンジと青
colours-pink-and-mint = ピンクとミント
plain-discs = コマにマークをつけない
reduced-motion = 動きをへらす
volume = 音量
less-volume = 音を小さくする
more-volume = 音を大きくする
mute = 音なし

symbols-help = 1人に1文字ずつ。文字、数字、絵文字が使えます。
player-symbol = プレイヤー{ $player }のマーク
symbol-warning = プレイヤー{ $player }：{ $cause }。このまま決定すると、マークは両方ともOとXにもどります。
symbol-warning-with-people = プレイヤー{ $player }：{ $cause }。
symbol-refused = プレイヤー{ $player }のマークは使えません：{ $cause }。マークをOとXにもどしました。
symbol-refused-with-people = プレイヤー{ $player }のマークは使えません：{ $cause }。名前のある人のマークはそのままで、ほかの人はOとXになります。
symbol-has-no-font = プレイヤー{ $player }のマークを出せるフォントがないので、かわりに{ $drawn }を出します。えらんだマークはのこります。
apply = 決定

## Confirming a setting

set-first = { $name }が先手です。
set-alternate-start =
    { $state ->
        [on] 先手を毎回交代します。
       *[off] 先手を交代しません。
    }
set-symbols = プレイヤー1は{ $one }、プレイヤー2は{ $two }です。
set-seats = 次のゲームは、{ $players }です。
set-single-game = 1回勝負にしました。
set-match = 先に{ $wins }勝したほうが、マッチの勝ちです。
set-swapped-colours = 色をこうかんしました。
set-plain-discs =
    { $state ->
        [on] コマにマークをつけません。
       *[off] コマにマークをつけます。
    }
set-size = ボードを{ $size }にしました。
set-style = ボードのもようを「{ $style }」にしました。
set-theme = テーマを「{ $theme }」にしました。
set-red-and-yellow = コマを赤と黄色にしました。
set-orange-and-blue = コマをオレンジと青にしました。
set-pink-and-mint = コマをピンクとミントにしました。
set-reduced-motion =
    { $state ->
        [on] 動きをへらしました。
       *[off] 動きを元にもどしました。
    }
set-volume = 音量を{ $percent }%にしました。
set-sound =
    { $state ->
        [on] 音を出します。
       *[off] 音を消しました。
    }
set-analysis =
    { $state ->
        [on] ぶんせきはオンです。
       *[off] ぶんせきはオフです。
    }
section-coach = コーチ
guide = うっかりチェック（すぐ負ける手の前に聞く）
guide-help = はじめての人向けです。聞かれたゲームは「お助けあり」になります。
row-numbers = だんの番号
rows-from-top = 上から
rows-from-bottom = 下から
set-guide =
    { $state ->
        [on] うっかりチェックはオンです。
       *[off] うっかりチェックはオフです。
    }
set-rows-from-top = だんを上から数えます。
set-rows-from-bottom = だんを下から数えます。
set-mark-threats =
    { $state ->
        [on] リーチにしるしをつけます。
       *[off] リーチにしるしをつけません。
    }

## Instructions

how-to-play = 遊び方
rules-of-play = かわりばんこに、コマを列に入れよう。コマは、いちばん下のあきマスまで落ちるよ。自分のコマを先に4つ以上ならべたら、その場で勝ち！
example-row = よこ
example-column = たて
example-diagonal = ななめ
example-draw = うまると引き分け
rules-of-draw = だれも4つそろわないままボードがうまったら、引き分けだよ。
names-of-cells = 列にはアルファベット、だんには上から番号がついていて、左上のマスがA1だよ。

## Controls

controls = そうさ
control-drop = コマを入れる
control-choose = 列をえらぶ
control-drop-there = その列に入れる
control-read = 1マスずつ読む
control-quit = こうさんする
control-answer = しつもんに答える
control-step = 1手ずつふり返る
control-next = 次のボタンへ
keys-drop = クリック、列の文字か数字
keys-left-right = 左右キー
keys-enter = Enterかスペース
keys-up-down = 上下キー
keys-quit = EscかQ
keys-answer = YかN
keys-tab = Tab
key-control = Ctrl
key-shift = Shift
key-command = Cmd
key-plus = プラス
key-minus = マイナス
with-shortcut = { $label }（{ $keys }）
zoom-in = 大きくする
zoom-out = 小さくする
zoom-reset = 元の大きさ
full-screen = 全画面
shortcuts = キーそうさ
close-window = ウィンドウをとじる

## Credits

credits-version = 四目ならべ { $version }
credits-licence = フリーソフトウェアです。ライセンスは{ $licence }です。
credits-trademark = Connect FourはHasbroの商標です。このプロジェクトはHasbroとは関係ありません。
credits-research = 研究
credits-allen-allis = James D. AllenさんとVictor Allisさんは、1988年にそれぞれこのゲームをとき明かし、きすうとぐうすうのリーチのしくみを説明しました。
credits-tromp = John Trompさんは、ほかの大きさのボードもたくさんとき明かし、場面の数を数え、ボードを1つの整数で表す方法をしめしました。
credits-pons = Pascal Ponsさんは、速く答えを出すプログラムの書き方を教え、このゲームのテストに使っている場面を公開しました。
credits-steininger = Christophe Steiningerさんは、先を読まなくてもできるしょうめいで、読む量をへらす方法をしめしました。
credits-libraries = ライブラリ
credits-window = 画面は、eguiとeframeが、winit、wgpu、glow、AccessKitを使ってえがいています。言葉はFluentであつかっています。
credits-files = せっていとゲームは、serdeとronが、atomic-write-file、etcetera、encoding_rs、chronoといっしょにほぞんしています。
credits-others = ほかに、clap、fastrand、gif、iroh、memmap2、png、pollster、pulseaudio、rfd、rodio、skillratings、thiserror、tokio、zbus、unicode関係のクレートを使っています。
credits-fonts = フォント
credits-inter = Inter（Rasmus AnderssonさんとInter Project Authors作、SIL Open Font License 1.1）。そのほかの文字と絵文字には、システムのフォントを使っています。
credits-languages = 言語
credits-translations = AI（言語モデル）が英語からほんやくしたので、まちがいがあるかもしれません。

## Games

no-games = まだゲームがないよ。遊んだゲームは、全部ここにのこるよ。
reading-games = きろくを読みこみ中…
reading-failed = うまく読みこめませんでした。もどって、もう一度ためしてください。
listed-quit = { $name }がこうさん、{ $moves }手
listed-won = { $name }の勝ち、{ $moves }手
listed-drawn = 引き分け、{ $moves }手
listed-unfinished = とちゅう、{ $moves }手
listed-date-and-players = { $date }・{ $players }
open-named = 「{ $title }」を開く
review-named = 「{ $title }」をふり返る
rename = 名前変更
rename-named = 「{ $title }」の名前をかえる
delete = 消す
delete-named = 「{ $title }」を消す
rename-the-game = ゲームの名前をかえる
title = ゲーム名
title-limit = { $most }文字まで。
save = ほぞん
renamed = ゲームの名前をかえました。
rename-refused = ゲームの名前をかえられません：{ $cause }。
deleted =
    { $count ->
        [1] ゲームを消しました。
       *[other] ゲームを{ $count }こ消しました。
    }
deleted-with-studies = 消しました。
no-games-found = 見つかりません。言葉をへらすか、しぼりこみをかえてください。
search = さがす
search-hint = 名前、ゲーム名、日づけ、はじめの手でさがす
filter-result = 結果
filter-any = 全部
filter-won = 勝ち
filter-lost = 負け
filter-drawn = 引き分け
filter-unfinished = とちゅう
filter-everyone = みんな
games-listed = { $count }ゲーム
studies-listed = 研究{ $count }こ
games-selected = えらんだ数：{ $selected }/{ $count }
select-named = 「{ $title }」をえらぶ
select-all = 全部えらぶ
select-none = 全部はずす
delete-selected = えらんだ分を消す

## Sharing

share = シェア
copy-moves = 手順をコピー
copy-board = ボードをコピー
paste-a-game = ゲームをはりつけ
open-a-file = ファイルを開く
export-to-a-file = ファイルに書き出す
moves-copied = 手順をコピーしました。
board-copied = ボードをコピーしました。
moves = 手順
moves-example = 4453、DDEC、ソルバーのリンク、チャットのボードなど
opened = { $size }、{ $moves }手のゲームを開きました。
paste-refused = ゲームとして読めません：{ $cause }。
open-refused = { $file }を開けません：{ $cause }。
export-the-game = ゲームを書き出す
export = 書き出す
exported = { $file }に書き出しました。
export-refused = { $file }に書きこめません：{ $cause }。
file-kind = 四目ならべのゲーム
choose-in-dialog = 開いたウィンドウで、ファイルをえらんでください。
no-file-chosen = ファイルはえらばれませんでした。
type-the-path = かわりにパスを入力する
no-file-dialog = ファイルをえらぶ画面が使えないので、パスを入力してください。
file-path = ファイルのパス
file-path-example = 例：~/game.ron
file-exists = 同じ名前のファイルがあります。
replace-it = 上書きする

## Questions

ask-exit = 四目ならべを終わる？
farewell = また遊ぼうね。
farewell-no-move = このゲームは、まだ1手も進んでいないよ。
farewell-unsaved = ほぞんできなかったので、最後にかえた所は消えるかもしれません。
farewell-continue = ゲームはのこしておくよ。次は「つづきから」をえらんでね。
farewell-in-games = ゲームは「きろく」にのこしておくよ。
ask-quit = こうさんする？
ask-quit-detail = { $name }の負けになるよ。
ask-leave-match = マッチをいったんやめる？
ask-leave-match-detail = 今は{ $one }対{ $two }。「きろく」からつづきができるよ。
ask-delete =
    { $count ->
        [1] このゲームを消す？
       *[other] ゲームを{ $count }こ消す？
    }
ask-delete-study = この研究を消す？
ask-delete-selection = えらんだ分を消す？
ask-delete-several = 消すと、元にもどせません。結果は「せいせき」にのこります。
ask-delete-detail = 「{ $title }」を消すと、元にもどせません。
ask-reset = みんなの結果をリセットする？
ask-reset-detail = ゲームの勝ち負けとレートが、全部はじめにもどります。ほぞんしたゲーム、パズル、レッスンはのこります。
yes-letter = Y
no-letter = N
ask-keys = 「はい」はY、「いいえ」はNをおしてね。
ask-again = 「はい」ならY、「いいえ」ならNをおしてください。
