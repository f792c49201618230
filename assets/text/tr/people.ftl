### Model-translated from ../en. The terms are in glossary.md.

## The seats

choose-player = { $player }. oyuncuyu seç
choose-an-opponent = Kiminle oynayacaksın?
seat-about = { $name }, pulu { $symbol }.
seat-starts = Başlar
seat-starts-aloud = İlk o başlar.
person-at-keyboard = Oynayacak kişiyi seç
add-a-name = Ad ekle
add-a-name-for = Oyuncu { $player } için ad ekle
swap-sides = Yer değiştir
swap-colours = Renk değiştir
swap-starter = Kim başlasın
computer-opponents = Sanal rakipler

## People

people = Kişiler
no-name = Adsız
whose = Kişi
new-person = Yeni kişi
change-person = Kişiyi düzenle
change-named = Düzenle: { $name }
remove-person = Bu kişiyi kaldır
name = Ad
symbol = Simge
colour = Renk
red = Kırmızı
yellow = Sarı
orange = Turuncu
blue = Mavi
pink = Pembe
mint = Yeşil
look-is-shared = { $name } ile rengin ya da simgen aynı. Karşılaşırsanız 2. oyuncununki değişir.
inherit = Önceki galibiyetler ve bulmacalar kalsın
name-refused = Kaydedilmedi: { $cause }.
name-missing = Lütfen bir ad yaz.
name-taken = { $name } adını başkası kullanıyor ya da kullanmış. Lütfen başka bir ad seç.
person-symbol-refused = Bu simge kullanılamaz: { $cause }.
person-symbol-has-no-font = Bu simge buradaki yazı tiplerinde yok, yerine bir harf çiziliyor. Seçimin saklandı.
person-saved = { $name } kaydedildi.
person-removed = { $name } kaldırıldı. Aynı adı yeniden eklersen her şey geri gelir.

## The ladder

try-next = Sıradaki
beaten = Yendin
not-beaten = Henüz yenmedin
play-opponent = { $opponent } ile oyna
pip = Cikcik
pip-style = Kule yapmayı seven bir civciv. Engellemeyi sık sık unutur.
pip-says =
    { $occasion ->
        [blocking] Cik! Bunu ben mi yaptım?
        [blocked] Hey, o benim kulemdi!
        [winning] Cik cik! Dört oldu!
        [losing] Vay! Nasıl yaptın bunu?
       *[greeting] Cik! Hadi kule yapalım!
    }
nibbles = Fındık
nibbles-style = En alt satırlarda koşturan bir fare. Tehditlerinin yarısını görmez.
nibbles-says =
    { $occasion ->
        [blocking] Viyk! Kıl payı yetiştim!
        [blocked] Ah, gitti peynirim.
        [winning] Viyk! Peynir benim!
        [losing] Kediden bile hızlısın!
       *[greeting] Viyk! Hadi yarışalım!
    }
momo = Zıpzıp
momo-style = Pullarının üstüne tırmanmaya bayılan bir maymun. Çaprazları sık sık kaçırır.
momo-says =
    { $occasion ->
        [blocking] Daldan dala, yetiştim!
        [blocked] Hey! O benim dalımdı!
        [winning] Bütün muzlar benim!
        [losing] Pat diye düştüm. Bir daha?
       *[greeting] U-u-a-a! Hadi tırmanalım!
    }
clover = Yonca
clover-style = Hep engelleyen bir tavşan. Ama çaprazdan geleni pek göremez.
clover-says =
    { $occasion ->
        [blocking] Hop! Dur bakalım.
        [blocked] Ah, bıyıklarım aşkına!
        [winning] İşte dört yapraklı yonca!
        [losing] Bir zıpladın, beni geçtin!
       *[greeting] Hopla gel, oynayalım!
    }
rex = Rex
rex-style = Her fırsatta tehdit kuran bir köpek. Bu yüzden tehditlerini çabuk harcar.
rex-says =
    { $occasion ->
        [blocking] Hav! Yakaladım!
        [blocked] Hırr. Topumu aldın.
        [winning] Kimmiş akıllı köpek? Ben!
        [losing] Harikaydı! Yine atar mısın?
       *[greeting] Hav hav! Oyun, oyun, oyun!
    }
bruno = Bruno
bruno-style = Yaptığın her ikiliyi engelleyen bir ayı. Yem atıp onu uzaklaştırabilirsin.
bruno-says =
    { $occasion ->
        [blocking] Yok, yok. Benim inimde olmaz.
        [blocked] Hımm. İyi gördün.
        [winning] Bal gibi de kazandım.
        [losing] İyi oynadın. Şimdi kış uykusu.
       *[greeting] Gel bakalım, yavrucuk.
    }
mitzi = Mitzi
mitzi-style = Birkaç hamle ilerisini gören bir kedi. Ama sonuna kadar hiç saymaz.
mitzi-says =
    { $occasion ->
        [blocking] Uyuyorum mu sandın?
        [blocked] Ben de öyle olsun istemiştim.
        [winning] Her zamanki gibi mırrkemmel.
        [losing] Hıh. Şimdi beni sevebilirsin.
       *[greeting] Eh, biraz oynayayım bari.
    }
rusty = Rusty
rusty-style = Ortada tuzak kuran bir tilki. Kenarları sana bırakır.
rusty-says =
    { $occasion ->
        [blocking] Tilkiyi kandıramazsın.
        [blocked] Gözün keskinmiş, dostum.
        [winning] Şak! Tuzak kapandı!
        [losing] Asıl tilki senmişsin!
       *[greeting] Güven bana. Çok eğleneceğiz.
    }
bao = Bao
bao-style = Satırları sayıp bekleyen bir panda. Ama sık sık ikinci en iyi hamleyle yetinir.
bao-says =
    { $occasion ->
        [blocking] Usul usul, tatlı tatlı.
        [blocked] Olsun. Ben beklerim.
        [winning] Sabreden panda bambuya ermiş.
        [losing] Beklediğime değdi.
       *[greeting] Acele yok. Bütün gün bizim.
    }
sage = Bilge
sage-style = Çok ilerisini gören bir baykuş. Planını oyun sonuna göre yapar.
sage-says =
    { $occasion ->
        [blocking] O kitabı ben de okudum.
        [blocked] Bilgece bir hamle.
        [winning] Her oyun bir derstir.
        [losing] Boynuz kulağı geçti!
       *[greeting] Huu huu. Göster bildiklerini.
    }
bolt = Bolt
bolt-style = Oyunun sonlarında pek hata yapmayan bir robot. Şansın açılışta.
bolt-says =
    { $occasion ->
        [blocking] Tehdit bulundu. Tehdit silindi.
        [blocked] Bip. Yeni plan yapılıyor.
        [winning] Görev tamam. Bip bop.
        [losing] Hata! Hata! İyi oynadın.
       *[greeting] Bip. Oyun başlatılıyor.
    }
nova = Nova
nova-style = 6 × 7 tahtada kusursuz, öteki bütün tahtalarda çok güçlü bir robot.
nova-says =
    { $occasion ->
        [blocking] Bu da öngörülmüştü.
        [blocked] Doğru.
        [winning] İyi denemeydi. Yine gel.
        [losing] Kusursuz. Tebrik ederim.
       *[greeting] Bütün yıldızları saydım. Başlayalım mı?
    }

## Progress

progress-hello = Merhaba!
progress-hello-named = Merhaba { $name }!
progress-first-game = On iki rakip seninle tanışmayı bekliyor, ilki de çok uysal. Yendiğin her rakip sana bir kupa kazandırır.
rating-to-come = 6 × 7 tahtada bir rakiple, ipucu ve geri alma kullanmadan oyna. Puanın burada görünecek.
rating-is = Puan { $points }
rating-rose = Puan { $points }, { $change } arttı
rating-provisional = { $games } oyuna göre ilk tahmin. Oynadıkça netleşir.
rating-settled = 6 × 7 tahtada rakiplerle oynadığın { $games } oyuna göre.
rating-rule = Geri alsan da oyunun ilk sonucu sayılır. Öncesinde yardım aldıysan oyun, puanını etkilemez.
rating-graph = Puan grafiği, { $low } ile { $high } arası
opponents-beaten = Yendiğin rakipler: { $beaten }/{ $total }
weakness-count =
    { $times ->
        [1] Son oyunlarında bu hatayı bir kez yaptın.
       *[other] En sık yaptığın hata bu: son oyunlarında { $times } kez.
    }
weakness-missed-win = Buna çalış: kendi dörtlünü görmek
advice-missed-win = Her hamleden önce dörtlü yapabiliyor musun, bak.
weakness-missed-block = Buna çalış: üçlüyü engellemek
advice-missed-block = Her hamleden önce rakibinin üçlüsü var mı, bak.
weakness-under-threat = Buna çalış: üstteki kare
advice-under-threat = Her pul, üstündeki kareyi açar. Önce oraya bak.
weakness-allowed-trap = Buna çalış: tuzakları önceden görmek
advice-allowed-trap = Rakibin nerede aynı anda iki tehdit kurabilir, bir düşün.
weakness-missed-trap = Buna çalış: tuzak kurmak
advice-missed-trap = Aynı anda iki tehdit kuran bir hamle ara.
practise-it = Alıştırma yap
puzzles-and-lessons = Bulmacalar ve dersler
puzzle-rating = Bulmaca puanı
no-rating-yet = Yeni
puzzles-solved-caption = Çözülen bulmaca
days-in-a-row =
    { $best ->
        [0] Günlük seri
       *[other] Günlük seri (rekor { $best })
    }
lessons-done-caption = Biten ders
head-to-head = Karşılaşmalar
guests-by-side = Oyuncu 1 – Oyuncu 2
tally = { $wins } galibiyet, { $draws } beraberlik, { $losses } yenilgi
tally-details =
    { $helped_wins ->
        [0] Galibiyet serisi: { $streak }, rekor { $best_streak }.
       *[other] Galibiyet serisi: { $streak }, rekor { $best_streak }. Yardımlı galibiyet: { $helped_wins }.
    }
statistics-help = Geri alma, ipucu, analiz ve uyarı yardım sayılır.
reset-statistics = Tüm sonuçları sıfırla
statistics-are-reset = Sonuçlar sıfırlandı.
