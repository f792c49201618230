### Model-translated from ../en. The terms are in glossary.md.

## The seats

choose-player = { $player }. oyuncuyu seç
seat-about = { $name }, pulu { $symbol }.
seat-starts = Başlar
seat-starts-aloud = İlk o başlar.
person-at-keyboard = Oynayacak kişiyi seç
swap-sides = Yer değiştir
swap-colours = Renk değiştir
swap-starter = Kim başlasın
computer-opponents = Sanal rakipler

## People

people = Kişiler
guest = Misafir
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
nibbles = Fındık
nibbles-style = En alt satırlarda koşturan bir fare. Tehditlerinin yarısını görmez.
momo = Zıpzıp
momo-style = Pullarının üstüne tırmanmaya bayılan bir maymun. Çaprazları sık sık kaçırır.
clover = Yonca
clover-style = Hep engelleyen bir tavşan. Ama çaprazdan geleni pek göremez.
rex = Rex
rex-style = Her fırsatta tehdit kuran bir köpek. Bu yüzden tehditlerini çabuk harcar.
bruno = Bruno
bruno-style = Yaptığın her ikiliyi engelleyen bir ayı. Yem atıp onu uzaklaştırabilirsin.
mitzi = Mitzi
mitzi-style = Birkaç hamle ilerisini gören bir kedi. Ama sonuna kadar hiç saymaz.
rusty = Rusty
rusty-style = Ortada tuzak kuran bir tilki. Kenarları sana bırakır.
bao = Bao
bao-style = Satırları sayıp bekleyen bir panda. Ama sık sık ikinci en iyi hamleyle yetinir.
sage = Bilge
sage-style = Çok ilerisini gören bir baykuş. Planını oyun sonuna göre yapar.
bolt = Bolt
bolt-style = Oyunun sonlarında pek hata yapmayan bir robot. Şansın açılışta.
nova = Nova
nova-style = 6 × 7 tahtada kusursuz, öteki bütün tahtalarda çok güçlü bir robot.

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
