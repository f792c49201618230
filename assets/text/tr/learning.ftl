### Model-translated from ../en. The terms are in glossary.md.

## Puzzles

todays-puzzle = Günlük bulmaca
daily-solved = Çözüldü. Yarın yenisi var.
by-theme = Konuya göre
difficulty = Zorluk
puzzles-open-three = Açık üçlü
puzzles-double-threat = Çifte tehdit
puzzles-stacked-threat = Üst üste tehdit
puzzles-endgame = Oyun sonu
puzzles-defence = Tek savunma
puzzles-odd-and-even = Tek ve çift
puzzles-make-four = Dörtlü yap
difficulty-easy = Kolay
difficulty-medium = Orta
difficulty-hard = Zor
puzzle-series = { $theme } · { $difficulty }
puzzles-solved = { $solved }/{ $total }
your-own-errors = Kendi hataların
missed-puzzles = Çözemediklerin
puzzles-due = Bugün { $due } tane

## An exercise

task-make-four = { whole-line-first } yap
task-win-in = { $moves } hamlede kazan
task-win = Oyunu kazan
task-defend = Kaybettirmeyen tek hamleyi bul
task-keep-result = En iyi hamleyi bul
task-stay-safe = Güvenli bir hamle bul
task-improve = Daha iyi bir hamle bul
task-escape = Kurtulmaya çalış
you-are = Senin pulun: { $symbol }.
judge-failed = Bu hamle kontrol edilemedi
judge-failed-detail = Bir sorun çıktı. Lütfen tekrar dene.
solved = Çözdün!
well-done = Aferin.
not-quite = Tam olmadı
no-way-out = Kaçış yok
about-defence = Biri dışında her hamle kaybettiriyor. Bilgisayar ne planlıyor?
about-win = Bilgisayar elinden gelen en iyi savunmayı yapıyor.
from-your-game = Senin oyunundan
about-own-error = Yine aynı konumdasın. Bu kez ne oynarsın?
about-escape = Bilgisayar hep senin pulunun üstüne oynuyor. Noktalar hangi kareyi kimin alacağını gösteriyor. Kurtulabilir misin?
after-move = { $number }. hamleden sonra
about-play-out =
    { $result ->
        [win] Buradan galibiyeti garantileyebilirsin. Bilgisayar elinden gelen en iyi savunmayı yapıyor.
        [draw] En iyi oyunla burası berabere. Beraberliği koruyabilir misin?
       *[loss] En iyi oyunla burası kaybediliyor. Diren ve bilgisayarın nasıl kazandığını gör.
    }
about-escape-with-pair = Bilgisayar her hamlene karşılık veriyor: ya üstüne ya da iki renkli çiftin öteki karesine oynuyor. Kurtulabilir misin?
about-escape-from-dots = Bilgisayar her renkli noktayı açılır açılmaz alıyor, gerekince de engelliyor. Kurtulabilir misin?
about-no-way-out = Her hamleye karşılık vermek yetti. Tahta dolmadan hangi kareyi kimin alacağını say.
about-lost-side = Kusursuz bir rakibe karşı bu taraf kurtulamaz. Taraf değiştir, bu kez sen kazan.
key-move = Doğru hamle { $cell }.
key-move-later = İlk hamlelerinden sonra işi { $cell } bitiriyor.
key-otherwise = { $better } seni kurtarıyor. { $played } oynasaydın bilgisayar { $cell } ile karşılık verirdi.
key-otherwise-four = { $better } güvenli. Örneğin { $played } oynasaydın bilgisayar { $cell } karesinde { whole-line } yapardı.
key-otherwise-block = { $better } tehdidini koruyor. Örneğin { $played } oynasaydın bilgisayar onu { $cell } karesinde engellerdi.
refuted-by-missed-win = { $cell } karesinde { whole-line } yapabilirdin.
refuted-by-four = { $played } oynarsan bilgisayar { $cell } karesinde { whole-line } yapar.
refuted-by-reply =
    { $result ->
        [win] { $played } oynarsan yine kazanırsın ama çok uzun sürer: Bilgisayar { $cell } oynamaya vakit bulur.
        [loss] { $played } oynarsan büyük olasılıkla kaybedersin: Bilgisayar { $cell } ile karşılık verir.
       *[draw] { $played } oynarsan galibiyeti kaçırırsın: Bilgisayar { $cell } ile karşılık verir.
    }
look-for-more = Tehdit kuran ya da bir tehdide ulaşmanı sağlayan bir hamle ara.
start-over = Baştan başla
why-it-works = Neden böyle?
next = Sonraki
next-lesson = Sonraki ders
skip = Atla
to-the-review = İncelemeye git
finish = Bitir

## The course

learn = Öğren
learn-introduction = İlk engellemeden Usta'yı yenmeye kadar. Her derste önce bir örnek görür, sonra alıştırma yaparsın.
lessons-done = { $done }/{ $total } ders bitti
lessons-invitation = Kısa dersler oyun kazandıran fikirleri öğretir. Hepsini kendin oynayarak denersin.
start-learning = Derslere başla
continue-learning = Derslere devam et
chapter-basics = İlk adımlar
chapter-traps = Tuzaklar
chapter-endgame = Beklemek ve saymak
chapter-whole-game = Oyunun tamamı
lesson-done = Bitti
lesson-is-done = Ders tamamlandı!
lesson-example = Örnek
lesson-practice = Alıştırma { $step }/{ $steps }

lesson-block = Üçlüyü engelle
lesson-block-example = Rakibin üç pul dizmiş, bir pulu eksik. Engellemek için pulunu tikli kareye at.
lesson-block-practice = Rakibin nerede dörtlü yapabilir? O kareye oynayıp engelle.
lesson-block-summary = Her hamleden önce üçlüleri ara: yatay, dikey, çapraz, bir de arası boş olanları.
lesson-threats = Tehditler
lesson-threats-example = Tehdit, sana dörtlü yaptıracak boş karedir. Karo işareti seninkini gösteriyor, oraya oyna.
lesson-threats-practice = Ulaşabileceğin bir tehdidin var. Onu bul.
lesson-threats-summary = Önce kendi dörtlünü ara. Kazanabiliyorsan engellemene gerek yok.
lesson-under-threat = Altına oynama
lesson-under-threat-example = Karo, rakibinin tehdidi. Hemen altına pul atarsan rakibin oraya ulaşır. Başka bir yere oyna.
lesson-under-threat-practice = Rakibinin tehditlerini bul, hiçbirinin hemen altına oynama.
lesson-under-threat-summary = Her pul, üstündeki kareyi açar. Rakibin o kareyle ne yapabilir, bir düşün.
lesson-double-threat = Çifte tehdit
lesson-double-threat-example = Bir tehdit engellenebilir ama ikisi birden engellenemez. Tikli kareye oyna: İki karoda da tehdit kurarsın.
lesson-double-threat-practice = İki ucu da açık bir üçlü yap.
lesson-double-threat-summary = Yan yana iki pulun iki yanında da yer varsa galibiyeti garantilemeye bir hamle kalmıştır.
lesson-stop-double-threat = Açık üçlüyü önle
lesson-stop-double-threat-example = Rakibinin yan yana iki pulu var, iki yanı da boş. Hemen yanlarına oyna, bir hamle sonra çok geç olur.
lesson-stop-double-threat-practice = Rakibin nerede tek hamleyle iki tehdit kurabilir? Bunu önle.
lesson-stop-double-threat-summary = Üçlüyü bekleme. Rakibin sonraki puluyla ne yapabilir, bir düşün.
lesson-fork = Çatallar
lesson-fork-example = Dizilerinden ikisi tikli kareden geçiyor. Oraya atacağın tek pul ikisini de üçlü yapar.
lesson-fork-practice = Dizilerinden ikisinin kesiştiği kareyi bul.
lesson-fork-summary = Çatal, tek hamleyle iki tehdit kurar. Kendi dizilerinden ikisinin kesiştiği kareleri ara.
lesson-stacked-threat = Üst üste tehditler
lesson-stacked-threat-example = Biri ötekinin hemen üstünde iki tehdit kur. Alttakini engellemek üsttekini açar.
lesson-stacked-threat-practice = Üst üste iki tehdit kur.
lesson-stacked-threat-summary = Üst üste iki tehdit, sütun oraya kadar dolunca her zaman kazandırır.
lesson-seven = Yedi şekli
lesson-seven-example = Tikli kareye oyna, beş pulun 7 şeklini alsın. Şeklin tepesi ve bacağı, üst üste iki kareyi gösterir.
lesson-seven-practice = 7 şeklini tamamla. Sağa da sola da bakabilir.
lesson-seven-summary = 7 şekli, bir köşede birleşen yatay bir üçlü ile çapraz bir üçlüdür. Üst üste iki tehdit en çok böyle kurulur.
lesson-forcing = Zorlayan hamleler
lesson-forcing-example = Rakibin, tehdidini engellemek zorunda, yani ne oynayacağını bilirsin. Numaraları izle: tehdidin, engelleme, sonra aynı anda iki tehdit.
lesson-forcing-practice = Bir tehditle başla ve tahtanın engellemeden sonraki hâlini düşün.
lesson-forcing-summary = Sen tehdit kurdukça rakibinin başka seçeneği olmaz. Başlamadan önce bütün zinciri planla.
lesson-odd-threat = Tek numaralı satırda tehdit
lesson-odd-threat-example = Sen başladın, beklersen burada boyalı olan tek numaralı satırlar sana kalır. Tehdidin bunlardan birinde. Sakın hemen altına oynama.
lesson-odd-threat-practice = Sen başladın. Tek numaralı satırdaki tehdidine dokunma, rakibinin hamleleri tükensin.
lesson-odd-threat-summary = Birinci oyuncuya tek numaralı satırlarda tehdit gerekir: en alt satırda ve oradan yukarı birer atlayarak.
lesson-even-threat = Çift numaralı satırda tehdit
lesson-even-threat-example = İkinci oyuncusun, beklersen burada boyalı olan çift numaralı satırlar sana kalır. Tehdidin bunlardan birinde. Sakın hemen altına oynama.
lesson-even-threat-practice = İkinci oyuncusun. Çift numaralı bir satırda tehdit kur, sonra bekle.
lesson-even-threat-summary = İkinci oyuncuya çift numaralı satırlarda tehdit gerekir: en üst satırda ve oradan aşağı birer atlayarak.
lesson-follow-up = Takip etmek
lesson-follow-up-practice = Şimdi sen takip et. Her hamlenin üstüne oyna, her şey noktaların gösterdiği gibi olsun.
lesson-follow-up-summary = Her hamleye aynı sütunda karşılık veren, her iki kareden birini alır. Bu kareler dörtlü yapıyor, ötekiler yapmıyorsa bu kadarı yeter.
lesson-first-moves = İlk hamleler
lesson-first-moves-example = En çok dörtlü orta sütundan geçer. Kusursuz bir rakibe karşı kazandıran tek ilk hamle de oradadır.
lesson-first-moves-practice = Ortadan ayrılma.
lesson-first-moves-summary = Ortadan başla, oradaki kareleri kapmaya çalış. İkinci oyuncuysan rakibinin pullarına yakın dur.
lesson-converting = Oyunu bitirmek
lesson-converting-example = Bu oyunda galibiyet elinde ama bilgisayar kusursuz savunuyor. Tikleri izle, her hamlenin ne işe yaradığını gör.
lesson-converting-practice = Kazanıyorsun. İşi bitirecek tehdidi bul ve onu harcama.
lesson-converting-summary = Acele yok. Rakibinin tehditlerine bak, kendininkileri koru, kimin hamleleri önce bitecek diye say.
lesson-master = Usta'yı yenmek
lesson-master-example = Birinci oyuncu her zaman kazanabilir. Bu, Usta'ya karşı kusursuz bir oyunun sonu: Tikleri izle.
lesson-master-practice = Aynı oyun, daha öncesinden. Hiçbir hamlede galibiyeti kaçırma. Yanılırsan geri alabilirsin.
lesson-master-summary = Oyunu sondan başa doğru öğrenirsin, sonunda boş tahtadan başlayıp kazanırsın. Nedenini görmek zorsa İpucu yardım eder.
