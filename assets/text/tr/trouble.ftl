### Model-translated from ../en. The terms are in glossary.md.

## Symbols and names

symbol-blank = simge boş olamaz
symbol-too-long = simge tek karakter olmalı
symbol-reserved = simge +, - ya da | olamaz, çünkü metin tahtası bunlarla çizilir
symbol-same = iki simge farklı olmalı
name-too-long = bir ad en çok { $most } karakter olabilir
name-invisible = adda görünen bir karakter olmalı
name-too-many-marks = bir adda bu kadar çok aksan ya da görünmez işaret olamaz

## Games as text

notation-not-a-game = bu bir oyun değil; sütunları 4453 ya da DDEC gibi sırayla yaz ya da tahtayı çiz
notation-from-zero = sütunlar birden başlar ama bu sıfırdan başlıyor gibi; öyleyse "Columns from 0" satırını ekle
notation-not-understood = "{ $text }" anlaşılamadı, hamle ya da kare olabilir; sil ya da diğer hamleler gibi yaz
notation-result-differs = { $result } sonucu hamlelere uymuyor
notation-too-many-games = { $most } taneden fazla oyun var; bir seferde daha az oyun ver
notation-numbers-or-moves = satır başlarındaki 1 ve 2, hamle de olabilir, sıra numarası da; 1. ve 2. diye yaz ya da tek satır kullan
notation-pairs-or-moves = her çift iki hamle de olabilir, satırı ya da oyuncusu yazılmış tek hamle de; yalnızca sütunları yaz
notation-numbering = numaralı listede { $entry }. madde yok ya da iki kez var
notation-uneven-entry = numaralı listenin { $entry }. maddesinde fazla ya da eksik hamle var
notation-picture-differs = tahtanın resmi hamlelere uymuyor; ya bütün hamleleri ya da yalnızca resmi ver
notation-line-too-long = { $line }. satırda 10.000'den fazla sözcük var
notation-line-length = kazandıran dizide 3 ile 6 arası pul olur, { $length } olamaz
notation-unstated-pops = içinde pul çekme var, bu yüzden --popout seçeneği ya da "Rules: PopOut" satırı gerekir
notation-unstated-swap = içinde takas var, bu yüzden --swap seçeneği ya da "Rules: swap" satırı gerekir
notation-unstated-swap-after-three = içinde takas var, bu yüzden --swap-after-three seçeneği ya da "Rules: swap after three" satırı gerekir
notation-size = tahtanın satır ve sütun sayısı 1 ile { $most } arasında olur, { $rows } × { $columns } olamaz
board-spaces-lost = resimdeki boşluklar birleşmiş; "Moves: …" satırını da ver
board-misfit = "{ $text }" satırı diğerlerine uymuyor: bir kare ya da satır eksik veya fazla
board-too-many-symbols = tahtada iki çeşit pul ve boş kare dışında simgeler de var: { $symbols }
board-cells = tabloda { $found } kare var ama { $size } tahtada { $cells } kare olur; başka boyut için "Size: 8 by 9" gibi bir satır ekle
board-floating = { $column } sütununda, üstten { $row }. satırdaki pulun altı boş
board-counts = { $ahead } için { $more }, { $behind } için { $fewer } pul var, oysa oyuncular sırayla oynar
board-two-winners = iki tarafın da kazandıran dizisi var
board-play-after-four = { $winner } kazandıran bir dizi yapmış ama oyun devam etmiş
board-no-order = hiçbir hamle sırasıyla bu tahta oluşmaz
board-order-not-found = bu tahta için zamanında bir hamle sırası bulunamadı, belki de hiç yok
other-side = öteki taraf
move-no-column = { $number }. hamle, { $column } diye bir sütun yok
move-no-pops = { $number }. hamle, "v" pul çekmek demektir ve yalnızca PopOut oyununda olur
move-not-own-disc = { $number }. hamle, oyuncunun { $column } sütununda çekebileceği kendi pulu yok
move-no-swap = { $number }. hamle, yalnızca ikinci oyuncunun ilk hamlesi takas olabilir
move-pop-before-swap = { $number }. hamle, ilk üç hamlede pul çekilemez
move-no-draw = { $number }. hamle, beraberlik yalnızca tahta doluyken seçilebilir
move-column-full = { $number }. hamle, { $column } sütunu dolu
move-after-end = { $number }. hamle, oyun { $last }. hamlede bitmişti
move-wrong-row = { $number }. hamle, { $column } sütununa atılan pul { $row }. satıra düşmez
move-out-of-turn = { $number }. hamle, sıra { $player }. oyuncuda değil
move-not-a-move = { $number }. hamle, { $word } bir hamle değil
move-run-together = { $number }. hamle, { $digits } bu tahtada iki türlü okunabilir; sütunların arasına boşluk koy ya da harf kullan
move-needs-letters = { $number }. hamle, { $digits } bu tahtada iki türlü okunabilir; harf kullan
move-mixed-styles = { $number }. hamle, sayılarla harfler karışmış; yalnızca birini kullan

## Files

system-not-found = böyle bir dosya ya da klasör yok
system-permission-denied = izin verilmedi
system-disk-full = diskte yer kalmadı
system-read-only = dosya sistemi salt okunur
file-is-folder = bu bir klasör
file-too-large = { $mebibytes } MiB sınırını aşıyor
file-newer = daha yeni bir Dördü Diz sürümüne ait
not-utf-8 = bazı harfleri UTF-8 değil; dosyayı UTF-8 olarak kaydet
file-unknown-word = { $line }. satırda, bu Dördü Diz sürümünün bilmediği "{ $word }" sözcüğü var
file-syntax = { $line }. satır doğru yazılmamış
file-lacks-field = içinde "{ $field }" yok
file-no-settings = içinde okunabilen bir ayar yok
file-no-player = { $number } numaralı bir oyuncu yok
file-too-many-undone = oynanandan daha çok hamle geri alınmış
file-unknown-level = bilgisayarın düzeyi bilinmiyor
file-bad-clocks = saatlerinde her hamle için tek bir süre yok
file-bad-match = içindeki maç 2, 3 ya da 5 galibiyetlik değil
file-bad-date = tarihi 2026-12-25T09:30:00Z biçiminde değil
setting-unknown = böyle bir ayar yok
setting-unclear = değeri ya da bir tırnak işareti eksik
setting-repeated = { $line }. satırda yeniden ayarlanmış
setting-out-of-range = { $least } ile { $most } arasında olmalı
setting-not-a-clock = "none" olmalı ya da "180+2" gibi, baştaki ve her hamlede eklenen saniyeleri vermeli
setting-not-a-switch = true ya da false olmalı
setting-not-one-of = şunlardan biri olmalı: { $values }

## Warnings over the screen

problem-set-aside = { $file } okunamadı: { $cause }. Dosya, { $kept_as } adıyla bir kenara ayrıldı.
problem-left-untouched = { $file } okunamadı: { $cause }. Dosyaya dokunulmadı.
problem-newer = { $file } daha yeni bir Dördü Diz sürümüne ait. Dosyaya dokunulmuyor, bu yüzden değişiklikler kaydedilmiyor.
problem-setting = settings.ron dosyasının { $line }. satırındaki { $field } yok sayıldı: { $cause }.
problem-name-cut = settings.ron dosyasının { $line }. satırındaki { $field } kısaltıldı: { $cause }.
problem-stray-line = settings.ron dosyasının { $line }. satırında yok sayılan bir metin var. Her ayarı şöyle yaz: rows: 8
problem-relay = Aktarıcı kullanılıp kullanılamayacağı settings.ron dosyasından anlaşılmıyor, bu yüzden Bağlantı ayarı "Yalnızca bu ağ" oldu. Bunu Ayarlar sayfasında değiştirebilirsin.
problem-both-sides = settings.ron dosyasında { $name } iki tarafta da var, bu yüzden 2. oyuncu adsız kaldı.
unsaved-refused = { $folder } klasörüne kaydedilemiyor: { $cause }. Oynamaya devam edebilirsin, sorun çözülünce her şey kaydedilir.
unsaved-stalled = Kaydedilemiyor: Disk yanıt vermiyor. Oynamaya devam edebilirsin, yanıt verince her şey kaydedilir.
unsaved-no-home = Kaydedilemiyor: Kullanıcı klasörü yok. Oynamaya devam edebilirsin ama hiçbir şey kaydedilmez.
crashed-last-time = Dördü Diz geçen sefer beklenmedik biçimde kapandı. Ayrıntılar { $log } dosyasında.

## When there is no window

crashed =
    Dördü Diz beklenmedik biçimde kapandı: { $detail }.
    Oyunun kayıtlı. Devam etmek için programı yeniden başlat.
window-does-not-answer =
    Dördü Diz zaten açık ama penceresi yanıt vermiyor.
    Pencereyi kapat ya da programı sonlandır, sonra yeniden dene. Açık olan program { $folder } klasörünü kullanıyor.
no-display =
    Dördü Diz, penceresini açamıyor: Açabileceği bir ekran yok.
    Programı bir masaüstü oturumundan başlat. --help içindeki komutlar ekran gerektirmez.
no-library =
    Dördü Diz, penceresini açamıyor: Bir sistem kitaplığı eksik.
    Onu yükleyip tekrar dene.
no-graphics =
    Dördü Diz, penceresini açamıyor: Kullanılabilir grafik desteği bulunamadı.
    Ekran kartı sürücünü yükle ya da güncelle.
debian-packages = Debian ve Ubuntu'da: sudo apt install { $packages }
system-said =
    { $advice }
    Sistemin iletisi: { $detail }
