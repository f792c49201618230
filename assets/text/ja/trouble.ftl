### Model-translated from ../en. The terms are in glossary.md.

## Symbols and names

symbol-blank = マークを空白にはできません
symbol-too-long = マークは1文字にしてください
symbol-reserved = 「+」「-」「|」は、文字でボードをかくのに使うので、マークにはできません
symbol-same = 2つのマークは、ちがうものにしてください
name-too-long = 名前は{ $most }文字までです
name-invisible = 名前には、目に見える文字を入れてください
name-too-many-marks = 名前に、アクセント記号や見えない記号が多すぎます

## Games as text

notation-not-a-game = ゲームの書き方になっていません。4453やDDECのように列を順に書くか、ボードを文字でかいてください
notation-from-zero = 列は1から数えますが、これは0から数えているようです。もしそうなら、「Columns from 0」という行を足してください
notation-not-understood = 「{ $text }」が読めません。手かマスかもしれないので、消すか、ほかの手と同じように書いてください
notation-result-differs = 結果の{ $result }が手順と合いません
notation-too-many-games = { $most }ゲームをこえています。何回かに分けて入れてください
notation-numbers-or-moves = 行のはじめの1と2が、手なのか番号なのかわかりません。「1.」「2.」と書くか、1行にまとめてください
notation-pairs-or-moves = それぞれの組が、2つの手なのか、だんやプレイヤーをつけた1つの手なのかわかりません。列だけを書いてください
notation-numbering = 番号つきのリストに、{ $entry }番がないか、2回あります
notation-uneven-entry = 番号つきのリストの{ $entry }番は、手が多すぎるか少なすぎます
notation-picture-differs = ボードの図と手順が合いません。手順を全部書くか、図だけにしてください
notation-line-too-long = { $line }行目の言葉の数が、1万をこえています
notation-line-length = 勝ちになるラインのコマは3～6こで、{ $length }こにはできません
notation-unstated-pops = コマぬきがあるので、--popoutオプションか「Rules: PopOut」という行が必要です
notation-unstated-swap = 入れかえがあるので、--swapオプションか「Rules: swap」という行が必要です
notation-unstated-swap-after-three = 入れかえがあるので、--swap-after-threeオプションか「Rules: swap after three」という行が必要です
notation-size = ボードのだんと列は1～{ $most }で、{ $rows }×{ $columns }にはできません
board-spaces-lost = 図のスペースがつまってしまっています。「Moves: …」の行もいっしょに入れてください
board-misfit = 「{ $text }」の行がほかと合いません。マスか行が、足りないか多すぎます
board-too-many-symbols = ボードに、2種類のコマとあきマスのほかにも記号があります（{ $symbols }）
board-cells = 配列は{ $found }マスですが、{ $size }のボードは{ $cells }マスです。別の大きさなら、「Size: 8 by 9」のような行を足してください
board-floating = { $column }列の上から{ $row }だん目のコマが、ういています
board-counts = かわりばんこに置くはずなのに、{ $ahead }のコマは{ $more }こ、{ $behind }のコマは{ $fewer }こあります
board-two-winners = 両方のラインがそろっています
board-play-after-four = { $winner }のラインがそろったあとも、ゲームがつづいています
board-no-order = どんな順番で置いても、このボードにはなりません
board-order-not-found = このボードになる手順が、時間内に見つかりませんでした。そのような手順はないのかもしれません
other-side = もう一方
move-no-column = { $number }手目、{ $column }列はありません
move-no-pops = { $number }手目、「v」はコマぬきのことで、PopOutでしか使えません
move-not-own-disc = { $number }手目、{ $column }列には、ぬける自分のコマがありません
move-no-swap = { $number }手目、入れかえができるのは後手のさいしょの手だけです
move-pop-before-swap = { $number }手目、はじめの3手はコマをぬけません
move-no-draw = { $number }手目、引き分けにできるのは、ボードがうまったときだけです
move-column-full = { $number }手目、{ $column }列はいっぱいです
move-after-end = { $number }手目、ゲームは{ $last }手目で終わっています
move-wrong-row = { $number }手目、{ $column }列のコマは{ $row }だん目には止まりません
move-out-of-turn = { $number }手目、プレイヤー{ $player }の番ではありません
move-not-a-move = { $number }手目、「{ $word }」は手として読めません
move-run-together = { $number }手目、このボードでは「{ $digits }」が2通りに読めます。列の間にスペースを入れるか、アルファベットで書いてください
move-needs-letters = { $number }手目、このボードでは「{ $digits }」が2通りに読めます。アルファベットで書いてください
move-mixed-styles = { $number }手目、数字とアルファベットがまざっています。どちらかにそろえてください

## Files

system-not-found = そのファイルやフォルダーはありません
system-permission-denied = アクセスがゆるされていません
system-disk-full = ディスクにあきがありません
system-read-only = 書きこみのできないディスクです
file-is-folder = これはフォルダーです
file-too-large = 大きさが{ $mebibytes }MiBをこえています
file-newer = もっと新しいバージョンの四目ならべで作られています
not-utf-8 = UTF-8ではない文字があります。ファイルをUTF-8でほぞんしてください
file-unknown-word = { $line }行目の「{ $word }」は、このバージョンの四目ならべでは読めません
file-syntax = { $line }行目の書き方がちがいます
file-lacks-field = 「{ $field }」がありません
file-no-settings = 読めるせっていがありません
file-no-player = プレイヤー{ $number }はいません
file-too-many-undone = もどした手が、置いた手より多くなっています
file-unknown-level = コンピューターの強さがわかりません
file-bad-clocks = 時計の時間が、1手に1つずつになっていません
file-bad-match = マッチが、先に2勝、3勝、5勝のどれでもありません
file-bad-date = 日づけが、2026-12-25T09:30:00Zのような形ではありません
setting-unknown = そのようなせっていはありません
setting-unclear = あたいがないか、「"」が足りません
setting-repeated = { $line }行目にも同じせっていがあります
setting-out-of-range = { $least }～{ $most }にしてください
setting-not-a-clock = "none"にするか、"180+2"のように、はじめの秒数と1手ごとにふえる秒数を書いてください
setting-not-a-switch = trueかfalseにしてください
setting-not-one-of = { $values }のどれかにしてください

## Warnings over the screen

problem-set-aside = { $file }を読めませんでした：{ $cause }。{ $kept_as }という名前で取っておきました。
problem-left-untouched = { $file }を読めませんでした：{ $cause }。ファイルはそのままにしてあります。
problem-newer = { $file }は、もっと新しいバージョンの四目ならべのものです。そのままにしておくので、かえた所はほぞんされません。
problem-setting = settings.ronの{ $line }行目の{ $field }は、読みとばしました：{ $cause }。
problem-name-cut = settings.ronの{ $line }行目の{ $field }は、短くしました：{ $cause }。
problem-stray-line = settings.ronの{ $line }行目に、読みとばした文字があります。せっていは「rows: 8」のように書いてください。
problem-relay = リレーサーバーを使ってよいかsettings.ronからはわからないので、「つなぎ方」を「このネットワークだけ」にしました。「せってい」でかえられます。
problem-both-sides = settings.ronで{ $name }が両方のプレイヤーになっているので、プレイヤー2は名前なしにしました。
unsaved-refused = { $folder }にほぞんできません：{ $cause }。このまま遊べます。直ったら、すぐに全部ほぞんします。
unsaved-stalled = ほぞんできません：ディスクが反応しません。このまま遊べます。反応したら、すぐに全部ほぞんします。
unsaved-no-home = ほぞんできません：ホームフォルダーがありません。このまま遊べますが、何ものこりません。
crashed-last-time = 前回、四目ならべがとつぜん止まりました。くわしいことは{ $log }に書いてあります。

## When there is no window

crashed =
    四目ならべがとつぜん止まりました：{ $detail }。
    ゲームはのこっています。もう一度起動すると、つづきから遊べます。
window-does-not-answer =
    四目ならべはもう開いていますが、ウィンドウが反応しません。
    そのウィンドウをとじるかプログラムを終わらせて、やり直してください。開いているプログラムは、フォルダー{ $folder }を使っています。
no-display =
    四目ならべのウィンドウを開けません：ディスプレイがありません。
    デスクトップから起動してください。--helpに出るコマンドは、ディスプレイがなくても使えます。
no-library =
    四目ならべのウィンドウを開けません：システムのライブラリが足りません。
    インストールして、もう一度ためしてください。
no-graphics =
    四目ならべのウィンドウを開けません：使えるグラフィックスが見つかりません。
    グラフィックスドライバーをインストールするか、新しくしてください。
debian-packages = DebianやUbuntuでは：sudo apt install { $packages }
system-said =
    { $advice }
    システムからのメッセージ：{ $detail }
