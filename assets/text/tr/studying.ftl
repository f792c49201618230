### Model-translated from ../en. The terms are in glossary.md.

## What was read

game-or-board = Hamleler ya da tahta
text-too-long-to-show = Metin burada gösterilemeyecek kadar uzun.
read-game = { $size } tahtada { $moves } hamlelik bir oyun
read-board = { $size } boyutunda, { $discs } pullu bir tahta
read-study = { $size } tahtada bir çalışma
opened-board = { $size } boyutunda bir tahta açıldı.
read-from-zero = Sütunlar sıfırdan sayılıyor.
read-reconstructed = Bu konuma götüren hamleler tahtadan türetildi.
read-player-1 = Metinde 1. oyuncunun simgesi: { $symbol }.
read-turned = Tablo, pullar tabana oturacak biçimde döndürüldü.
notes-left-out = Bazı yorumlar ya da yan yollar alınmadı.
which-reading = Bu birkaç şekilde okunabilir. Hangisi?
rows-left-out = Okunamayan ve atlanan: { $count }
bad-row = Satır { $line }: { $cause }
i-played = Ben: { $side }
not-my-game = Benim değil
opponents-name = Rakibinin adı
opponent-refused = Rakibin bu adı alamaz: { $cause }.
add-them = Oyunlara ekle
adding-games = Oyunlar ekleniyor…
games-added = { $count } oyun eklendi.
doubles-left-out = { $count } oyun zaten vardı.
adding-stopped = Oyunların hepsi eklenemedi: { $cause }. Şu ana dek eklenen: { $added }.
too-many-to-export = Bu, tek dosya için çok fazla. Daha az oyun seç.
copy-study = Yollar ve yorumlarla kopyala
turn-by-counts = Pul sayılarına göre şimdi { $side } oynayacak.
turn-only-way = Bu konum ancak şimdi { $side } oynayacaksa oluşabilir.
turn-by-text = Metne göre şimdi { $side } oynayacak.
turn-by-convention = Alışıldığı gibi, şimdi { $side } oynayacak diye varsayıldı.
turn-by-choice = Senin seçimine göre şimdi { $side } oynayacak.
columns-from-zero = Sütunlar sıfırdan
other-side-moves = Öteki taraf oynasın
analyse-it = Analiz et

## The analysis board

analysis-board = Analiz tahtası
study = Konum çalışması
study-from = Çalışma { $moves }
study-of = Çalışma: { $players }
filter-studies = Çalışma
listed-study = İçinde { $lines } yol olan çalışma
study-help = İki taraf için de oyna. Denediğin her yol saklanır.
study-help-in-game = İki taraf için de oyna. Oyunun bozulmaz.
set-up = Düzenle
study-saves-itself = Otomatik kaydediliyor
keep-study = Kaydet
study-is-kept = Oyunlar sayfasına kaydedildi. Artık her değişiklik de kaydedilecek.
promote = Öne al
promote-tooltip = Bu yolu ana yol yap
delete-line = Sil
delete-line-named = Bu hamleyi sil
delete-line-tooltip = Bu hamleyi ve sonraki her şeyi sil
ask-delete-line = Bu yol silinsin mi?
ask-delete-line-detail = Bu hamle, sonraki hamleler ve yorumlarla birlikte silinir.
comment = Yorum
comment-on-position = Bu konuma yorum yaz
comment-limit = En çok { $most } karakter.
comment-refused = Kaydedilmedi: { $cause }.
move-refused = Hamle kaydedilmedi: { $cause }.
study-too-many-moves = bir çalışmada en çok { $most } hamle olabilir
study-comment-too-long = bir yorum en çok { $most } karakter olabilir
study-too-many-comments = bir çalışmanın yorumları toplam en çok { $most } karakter olabilir
to-the-start = İlk konum
set-up-position = { $discs } pullu bir konumdan
tried-move = { $number }. hamle: { $column }, denendi
best-line-wins =
    { $moves ->
        [1] En iyi yol: { $name } hemen kazanır
       *[other] En iyi yol: { $name }, { $moves } hamlede kazanır
    }
best-line-wins-later = En iyi yol: { $name } kazanır
best-line-draws = En iyi yol: beraberlik
best-line-estimated = Olası yol: { $name } için yaklaşık %{ $percent }
best-line-searching = En iyi yol aranıyor…
best-line-over = Oyun bitti.
best-line-failed = Yol bulunamadı.
best-line-move = En iyi yolda { $number }. hamle: { $column }
play-best-move = En iyi hamleyi oyna
past-games = Sütunların altında: { $name } o hamleden sonra kaç kez kazandı, berabere kaldı, kaybetti.
past-games-of-guest = Sütunların altında: O hamleden sonra kaç kez kazandın, berabere kaldın, kaybettin.
past-games-in-column = { $column } hamlesinden sonra: { $wins } galibiyet, { $draws } beraberlik, { $losses } yenilgi
reconstructed-moves =
    { $moves ->
        [1] İlk hamle bir tahtadan türetildi.
       *[other] İlk { $moves } hamle bir tahtadan türetildi.
    }
reconstructed-move = { $number }. hamle: { $column }, türetildi
not-reviewed = Türetilmiş
not-reviewed-detail = Bu hamleyi kimse oynamadı, o yüzden incelenmiyor.

## Setting up

set-up-a-position = Konumu düzenle
set-up-help = Pul eklemek için tıkla. Taşımak için sürükle, silmek için tahtanın dışına at.
set-up-impossible = Henüz geçerli değil
set-up-refused = Hiçbir oyun bu konuma varmaz: { $cause }.
brush = Tıklayınca
brush-in-turn = Sırayla
brush-eraser = Sil
brush-disc = { $player }. oyuncunun pulları
brush-help = Renk seçersen tıkladığın pul da o renge boyanır.
clear-board = Temizle
done = Bitti

## Showing it

copy-emoji = Emojiyle kopyala
copy-picture = Resmi kopyala
save-picture = Resmi kaydet
save-animation = Animasyonu kaydet
emoji-copied = Tahta emoji olarak kopyalandı.
picture-copied = Resim kopyalandı.
drawing-picture = Çiziliyor…
drawing-failed = Resim çizilemedi.
drawing-cancelled = Animasyon kaydedilmedi.
picture-to-move = oynayacak
picture-wins = kazandı
picture-out-of-time = süreden kaybetti
picture-quit = pes etti
picture-kind = { $format } resmi
farewell-position = Dizdiğin pullar henüz kaydedilmedi.
farewell-study = Oyunun kaydedildi ama burada denediğin yollar kaydedilmedi.
picture-path = ~/tahta.{ $ending }
