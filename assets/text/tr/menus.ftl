### Model-translated from ../en. The terms are in glossary.md.

## Terms

app-name = Dördü Diz
sentences = { $first } { $second }
figure = { $number }
player = Oyuncu { $number }
computer = Bilgisayar
name-with-level = { $name } ({ $level })
versus = { $one } – { $two }
size = { $rows } × { $columns }
date =
    { $month ->
        [1] { $day } Oca { $year }, { $time }
        [2] { $day } Şub { $year }, { $time }
        [3] { $day } Mar { $year }, { $time }
        [4] { $day } Nis { $year }, { $time }
        [5] { $day } May { $year }, { $time }
        [6] { $day } Haz { $year }, { $time }
        [7] { $day } Tem { $year }, { $time }
        [8] { $day } Ağu { $year }, { $time }
        [9] { $day } Eyl { $year }, { $time }
        [10] { $day } Eki { $year }, { $time }
        [11] { $day } Kas { $year }, { $time }
       *[12] { $day } Ara { $year }, { $time }
    }
level-beginner = Acemi
level-easy = Kolay
level-medium = Orta
level-hard = Zor
level-master = Usta

## Buttons that several screens have

back = Geri
cancel = Vazgeç
close = Kapat
dismiss = Tamam
yes = Evet
no = Hayır
open = Aç

## The Game Menu

game-menu = Ana Menü
welcome = Hoş geldin! Önce { whole-line } yapan kazanır.
start-game = Oyuna başla
settings = Ayarlar
instructions = Rehber
credits = Hakkında
exit = Çıkış
continue = Devam et
continue-detail = { $title }, { $moves } hamle
continue-match = { $title }, maç skoru { $one }-{ $two }
two-players = İki oyuncu
on-this-computer = Bu bilgisayarda
on-another-computer = Başka bilgisayarda
train = Antrenman yap
games = Oyunlar
games-about = İzle ve analiz et
trophies = { $trophies } kupa
streak = { $days } gün üst üste
progress = Gelişim
open-a-game = Oyun aç

## The next game

players = Oyuncular
board-and-match = Tahta ve maç
match = Maç
single-game = Tek oyun
first-to = { $wins } galibiyet
rows = Satır
fewer-rows = Satırları azalt
more-rows = Satırları artır
columns = Sütun
fewer-columns = Sütunları azalt
more-columns = Sütunları artır
no-line-fits = Bu tahtaya { whole-line } sığmıyor, oyun berabere bitecek.

## The form for bad arguments

set-up-the-game = Oyunu kur
argument-range = 1 ile { $most } arası
too-few-arguments = Eksik değer var: 3 yerine { $count }. Oyuncu, satır ve sütun sayısını yaz, örneğin 2 6 7.
too-many-arguments = Fazla değer var: 3 yerine { $count }. Oyuncu, satır ve sütun sayısını yaz, örneğin 2 6 7.
bad-players = Oyuncu sayısı 1 ile { $most } arasında bir tam sayı olmalı, { $text } olamaz.
bad-rows = Satır sayısı 1 ile { $most } arasında bir tam sayı olmalı, { $text } olamaz.
bad-columns = Sütun sayısı 1 ile { $most } arasında bir tam sayı olmalı, { $text } olamaz.

## Settings

who-starts = İlk kim başlasın
checker-symbols = Pul simgeleri
both-symbols = { $one } ve { $two }
return-to-menu = Ana Menü'ye dön
language = Dil
language-of-system = Sistem dili
set-language = Oyun artık Türkçe.
language-has-no-font =
    { $tag ->
        [ja] Bu bilgisayarda Japonca yazı tipi yok. Noto Sans CJK gibi bir tane yükleyip oyunu yeniden başlat.
       *[zh-Hans] Bu bilgisayarda Çince yazı tipi yok. Noto Sans CJK gibi bir tane yükleyip oyunu yeniden başlat.
    }
section-game = Oyun
section-look = Görünüm
section-sound = Ses
alternate-start = “Yine oyna” deyince sırayla başla
theme = Tema
theme-system = Sistem
theme-light = Açık
theme-dark = Koyu
theme-high-contrast = Yüksek kontrast
board-style = Tahta stili
style-classic = Klasik
style-chequered = Damalı
disc-colours = Pul renkleri
colours-red-and-yellow = Kırmızı ve sarı
colours-orange-and-blue = Turuncu ve mavi
colours-pink-and-mint = Pembe ve yeşil
plain-discs = Simgesiz, düz pullar
reduced-motion = Daha az hareket
volume = Ses düzeyi
less-volume = Sesi azalt
more-volume = Sesi artır
mute = Sessiz

symbols-help = Her oyuncu için tek karakter: harf, rakam ya da emoji.
player-symbol = { $player }. oyuncunun simgesi
symbol-warning = Oyuncu { $player }: { $cause }. Uygularsan simgeler yine O ve X olur.
symbol-warning-with-people = Oyuncu { $player }: { $cause }.
symbol-refused = { $player }. oyuncunun simgesi kabul edilmedi: { $cause }. Simgeler yine O ve X oldu.
symbol-refused-with-people = { $player }. oyuncunun simgesi kabul edilmedi: { $cause }. Adı olan herkesin simgesi aynı kalır, diğerleri O ve X alır.
symbol-has-no-font = { $player }. oyuncunun simgesi buradaki yazı tiplerinde yok, yerine { $drawn } çiziliyor. Seçimin saklandı.
apply = Uygula

## Confirming a setting

set-first = İlk { $name } başlıyor.
set-alternate-start =
    { $state ->
        [on] Sırayla başlama açık.
       *[off] Sırayla başlama kapalı.
    }
set-symbols = 1. oyuncunun simgesi { $one }, 2. oyuncununki { $two }.
set-seats = Sonraki oyun: { $players }.
set-single-game = Oyunlar tek tek oynanacak.
set-match = İlk önce { $wins } oyun kazanan, maçı alır.
set-swapped-colours = Renkler yer değiştirdi.
set-plain-discs =
    { $state ->
        [on] Pullar simgesiz.
       *[off] Pulların simgeleri görünüyor.
    }
set-size = Tahta boyutu: { $size }.
set-style = Tahta stili: { $style }.
set-theme = Tema: { $theme }.
set-red-and-yellow = Pullar kırmızı ve sarı.
set-orange-and-blue = Pullar turuncu ve mavi.
set-pink-and-mint = Pullar pembe ve yeşil.
set-reduced-motion =
    { $state ->
        [on] Hareketler azaltıldı.
       *[off] Hareketler normale döndü.
    }
set-volume = Ses düzeyi %{ $percent }.
set-sound =
    { $state ->
        [on] Ses açık.
       *[off] Ses kapalı.
    }
set-analysis =
    { $state ->
        [on] Analiz açık.
       *[off] Analiz kapalı.
    }
section-coach = Koç
guide = Hemen kaybettiren hamleden önce uyar
guide-help = Yeni başlayanlar için. Uyarı çıkarsa oyun yardımlı sayılır.
row-numbers = Satır numaraları
rows-from-top = Üstten
rows-from-bottom = Alttan
set-guide =
    { $state ->
        [on] Uyarı açık.
       *[off] Uyarı kapalı.
    }
set-rows-from-top = Satırlar üstten numaralanıyor.
set-rows-from-bottom = Satırlar alttan numaralanıyor.
set-mark-threats =
    { $state ->
        [on] Tehditler gösteriliyor.
       *[off] Tehditler gösterilmiyor.
    }

## Instructions

how-to-play = Oyunun kuralları
rules-of-play = Sırayla bir sütuna pul atın. Pul en alttaki boş kareye düşer. Kendi pullarından dört ya da daha fazlasını ilk dizen hemen kazanır.
example-row = Satırda
example-column = Sütunda
example-diagonal = Çaprazda
example-draw = Dolu: berabere
rules-of-draw = Tahta dolar da kimse dörtlü yapamazsa oyun berabere biter.
names-of-cells = Sütunların harfi vardır, satırlar üstten numaralanır. Yani A1 sol üstteki karedir.

## Controls

controls = Kontroller
control-drop = Pul at
control-choose = Sütun seç
control-drop-there = Oraya at
control-read = Kare kare oku
control-quit = Pes et
control-answer = Soruyu yanıtla
control-step = İncelemede gez
control-next = Sonraki öğe
keys-drop = Tıkla, harfini ya da rakamını yaz
keys-left-right = Sol ve Sağ ok
keys-enter = Enter ya da Boşluk
keys-up-down = Yukarı ve Aşağı
keys-quit = Esc ya da Q
keys-answer = E ya da H
keys-tab = Tab
key-control = Ctrl
key-shift = Shift
key-command = Cmd
key-plus = Artı
key-minus = Eksi
with-shortcut = { $label } ({ $keys })
zoom-in = Büyüt
zoom-out = Küçült
zoom-reset = Normal boyut
full-screen = Tam ekran
shortcuts = Kısayollar
close-window = Pencereyi kapat

## Credits

credits-version = Dördü Diz { $version }
credits-licence = { $licence } lisanslı özgür yazılım.
credits-trademark = Connect Four, Hasbro'nun ticari markasıdır. Bu proje Hasbro'dan bağımsızdır.
credits-research = Araştırmalar
credits-allen-allis = James D. Allen ve Victor Allis 1988'de oyunu ayrı ayrı çözdü, tek ve çift numaralı satırlardaki tehditleri açıkladı.
credits-tromp = John Tromp başka birçok tahta boyutunu çözdü, konumlarını saydı ve bir tahtanın tek bir tam sayıya nasıl sığdırılacağını gösterdi.
credits-pons = Pascal Pons hızlı bir çözücünün nasıl yazılacağını öğretti, bizimkini sınayan konumları yayımladı.
credits-steininger = Christophe Steininger, arama gerektirmeyen kanıtlarla aramanın nasıl kısaltılacağını gösterdi.
credits-libraries = Kitaplıklar
credits-window = Pencereyi egui ve eframe; winit, wgpu, glow ve AccessKit ile birlikte çizer. Metinleri Fluent tutar.
credits-files = Ayarlarını ve oyunlarını serde ve ron; atomic-write-file, etcetera, encoding_rs ve chrono ile birlikte saklar.
credits-others = Ayrıca clap, fastrand, gif, iroh, memmap2, png, pollster, pulseaudio, rfd, rodio, skillratings, thiserror, tokio, zbus ve unicode paketleri.
credits-fonts = Yazı tipleri
credits-inter = Inter: Rasmus Andersson ve Inter Project Authors, SIL Open Font License 1.1 lisansıyla. Öteki alfabeler ve emojiler sisteminin yazı tiplerinden gelir.
credits-languages = Diller
credits-translations = İngilizceden çevirileri bir dil modeli yaptı, bu yüzden hatalar olabilir.

## Games

no-games = Henüz oyun yok. Oynadığın her oyun burada saklanır.
reading-games = Oyunların okunuyor…
reading-failed = Okunurken bir sorun çıktı. Geri dönüp tekrar dene.
listed-quit = { $name } pes etti, { $moves } hamle
listed-won = { $name } kazandı, { $moves } hamle
listed-drawn = Berabere, { $moves } hamle
listed-unfinished = Bitmedi, { $moves } hamle
listed-date-and-players = { $date } · { $players }
open-named = Aç: { $title }
review-named = İncele: { $title }
rename = Adlandır
rename-named = Adlandır: { $title }
delete = Sil
delete-named = Sil: { $title }
rename-the-game = Oyunun adını değiştir
title = Başlık
title-limit = En çok { $most } karakter.
save = Kaydet
renamed = Oyunun adı değişti.
rename-refused = Oyunun adı değiştirilemiyor: { $cause }.
deleted =
    { $count ->
        [1] Oyun silindi.
       *[other] { $count } oyun silindi.
    }
deleted-with-studies = Silindi.
no-games-found = Uyan oyun yok. Daha az sözcük ya da başka bir filtre dene.
search = Ara
search-hint = Ad, başlık, tarih ya da ilk hamlelerle ara
filter-result = Sonuç
filter-any = Tümü
filter-won = Galip
filter-lost = Yenik
filter-drawn = Berabere
filter-unfinished = Bitmemiş
filter-everyone = Herkes
games-listed = { $count } oyun
studies-listed = { $count } çalışma
games-selected = { $selected }/{ $count } seçildi
select-named = Seç: { $title }
select-all = Tümünü seç
select-none = Seçimi kaldır
delete-selected = Seçilenleri sil

## Sharing

share = Paylaş
copy-moves = Hamleleri kopyala
copy-board = Tahtayı kopyala
paste-a-game = Oyun yapıştır
open-a-file = Dosya aç
export-to-a-file = Dosyaya aktar
moves-copied = Hamleler kopyalandı.
board-copied = Tahta kopyalandı.
moves = Hamleler
moves-example = 4453, DDEC, çözücü bağlantısı ya da sohbetten bir tahta
opened = { $size } tahtada { $moves } hamlelik bir oyun açıldı.
paste-refused = Bu, oyun olarak okunamıyor: { $cause }.
open-refused = { $file } açılamıyor: { $cause }.
export-the-game = Oyunu dışa aktar
export = Aktar
exported = { $file } dosyasına aktarıldı.
export-refused = { $file } yazılamıyor: { $cause }.
file-kind = Dördü Diz oyunu
choose-in-dialog = Açılan sistem penceresinde dosyayı seç.
no-file-chosen = Dosya seçilmedi.
type-the-path = Dosya yolunu kendin yaz
no-file-dialog = Dosya seçme penceresi yok, lütfen yolu yaz.
file-path = Dosya yolu
file-path-example = Örneğin ~/oyun.ron
file-exists = Bu adda bir dosya zaten var.
replace-it = Üzerine yaz

## Questions

ask-exit = Dördü Diz kapatılsın mı?
farewell = Görüşmek üzere.
farewell-no-move = Bu oyunda hiç hamle yapılmadı.
farewell-unsaved = Kaydedilemedi, son değişikliklerin kaybolabilir.
farewell-continue = Oyunun kaydedildi. Bir dahaki sefere “Devam et” düğmesine bas.
farewell-in-games = Oyunun, Oyunlar sayfasında kayıtlı.
ask-quit = Pes ediyor musun?
ask-quit-detail = { $name } kaybedecek.
ask-leave-match = Maçtan çıkıyor musun?
ask-leave-match-detail = Skor { $one }-{ $two }. Oyunlar sayfasından maça dönebilirsin.
ask-delete =
    { $count ->
        [1] Bu oyun silinsin mi?
       *[other] { $count } oyun silinsin mi?
    }
ask-delete-study = Bu çalışma silinsin mi?
ask-delete-selection = Seçilenler silinsin mi?
ask-delete-several = Temelli silinecekler. Sonuçları Gelişim sayfasında kalır.
ask-delete-detail = { $title } temelli silinecek.
ask-reset = Herkesin sonuçları sıfırlansın mı?
ask-reset-detail = Oyunlardan gelen bütün galibiyetler, yenilgiler ve puanlar başa döner. Kayıtlı oyunlar, bulmacalar ve dersler kalır.
yes-letter = E
no-letter = H
ask-keys = Evet için E, hayır için H tuşuna bas.
ask-again = Lütfen evet için E, hayır için H tuşuna bas.
