### Model-translated from ../en. The terms are in glossary.md.

## The line over the board

name-with-symbol = { $name } ({ $symbol })
to-move = Sıra: { $who }
thinking = { $who } düşünüyor…
move-is-ready = Sonraki hamlen hazır: { $columns }
game-won = Oyun bitti, Oyuncu { $player } kazandı
game-drawn = Tahta doldu. Oyun berabere.
winner = { $name } kazandı!
you-win = Kazandın!
a-draw = Berabere!
match-winner = Maçı { $name } kazandı!
first-win = { $opponent } karşısında ilk galibiyet!
ended-by-line =
    { $length ->
        [3] { $winner } üç pul dizdi.
        [4] { $winner } dört pul dizdi.
        [5] { $winner } beş pul dizdi!
        [6] { $winner } altı pul dizdi!
        [7] { $winner } yedi pul dizdi!
       *[other] { $winner } tam { $length } pul dizdi!
    }
analysis-is-estimated = Kesik çizgili kutu bir şans tahminidir, kesin değildir.
analysis-is-help = Bu açıkken oyun yardımlı sayılır.
ended-by-quit = { $loser } pes etti, { $winner } kazandı.
ended-by-full-board = Kimse { whole-line } yapamadı.
how-to-move = Bir sütuna tıkla, harfini yaz ya da okları ve Enter'ı kullan.
how-to-move-briefly = Bir sütuna tıkla ya da harfini yaz.
next-digit = Sütun { $digit }… Sonraki rakamı yaz ya da Enter'a bas.
computer-is-held = Bu eski bir konum. İleri al ya da bırak, bilgisayar oynasın.
computer-failed = Bir sorun çıktı, bilgisayar hamle seçemedi.
earlier-position = Hamle { $number }/{ $total }. İleri al ya da buradan devam et.
looking-for-hint = İpucu aranıyor…
search-failed = Bir sorun çıktı, arama durdu.
kept-in-games = Az önce açık olanı Oyunlar sayfasında bulabilirsin.
match-is-kept = Maçın, Oyunlar sayfasında kayıtlı.
first-ending-counts = Gelişim sayfasında bu oyunun ilk sonucu sayılır.
kept-copy = Oyunun eski hâli Oyunlar sayfasında kayıtlı.
left-behind = O oyun bitti, bu yeni bir oyun. Gelişim sayfasında sayılmaz.
from-position = O konumdan yeni bir oyun. Sen { $player }. oyuncusun.
from-position-exchanged = O konumdan yeni bir oyun. Sen 1. oyuncusun, bu yüzden pulların rengi değişti.

## Refusals

refused-no-column = { $column } diye bir sütun yok
refused-column-full = { $column } sütunu dolu
refused-game-over = Oyun bitti
refused-computers-turn = Bu konumda sıra bilgisayarda
refused-key = { $key } bir sütun değil. A ile { $last } arasından seç.
refused-key-on-one-column = { $key } bir sütun değil. A sütununu seç.
refused-key-on-page = { $key } burada bir işe yaramaz.

## Beside the board

undo = Geri al
redo = İleri al
hint = İpucu
analysis = Analiz
review = İncele
show-me = Nedenini göster
whole-review = Tümünü incele
play-again = Yine oyna
next-game = Sonraki oyun
new-match = Yeni maç
quit-game = Pes et
more = Diğer
mark-threats = Tehditleri göster
explore = Keşfet
explore-tooltip = İki taraf için de hamle dene
back-to-the-game = Oyuna dön
back-to-the-review = İncelemeye dön
play-computer = Bilgisayarla oyna
play-computer-tooltip = Buradan bilgisayara karşı devam et
let-computer-move = Bilgisayar oynasın
has-won = { $name }, { $wins } oyun kazandı
previous-move = Önceki hamle
next-move = Sonraki hamle
listed-move = { $number }. hamle: { $column }
listed-move-with-verdict =
    { $verdict ->
        [best] { $number }. hamle: { $column }, en iyi
        [mistake] { $number }. hamle: { $column }, hata
        [blunder] { $number }. hamle: { $column }, büyük hata
       *[good] { $number }. hamle: { $column }, fena değil
    }

## For screen readers

column = { $column } sütunu
column-empty = Boş
column-full = Dolu. Alttan başlayarak: { $stack }
column-part-full = { $free } kare boş. Alttan başlayarak: { $stack }
cell-empty = { $cell }, boş
cell-filled = { $cell }, oyuncu { $player }, { $symbol }
reading-cell = Okunan kare: { $cell }
played = Oyuncu { $player }, { $cell } karesine oynadı.
showing-move = { $number }. hamle gösteriliyor: Oyuncu { $player }, { $cell } karesine oynadı.
showing-start = Boş tahta gösteriliyor.
how-to-move-aloud = Sütunun harfini yaz ya da Sol, Sağ ve Enter tuşlarını kullan. Yukarı ve Aşağı sütunu okur, F1 tuşları listeler.
labelled = { $label }: { $value }
heading-aloud = { $heading }.
column-outlook = { $column }: { $outlook }
column-estimate = { $column }: { $outlook }, tahmini, { $place }. sırada
