### Model-translated from ../en. The terms are in glossary.md.

## Over the columns

outlook-win = { $moves } hamlede galibiyet
# Not "Berabere", which is too wide for a column.
outlook-draw = Eşitlik
outlook-loss = { $moves } hamlede yenilgi
outlook-won = Galip
outlook-lost = Yenik
outlook-estimate = Yaklaşık %{ $percent }
outlook-estimate-stacked =
    { $place }.
    %{ $percent }?
outlook-estimate-unplaced = %{ $percent }?
outlook-win-stacked =
    Galip
    ({ $moves })
outlook-loss-stacked =
    Yenik
    ({ $moves })
outlook-win-short = G{ $moves }
outlook-draw-short = E
outlook-loss-short = Y{ $moves }
outlook-won-short = G
outlook-lost-short = Y
outlook-estimate-short = { $percent }?

## How many discs

whole-line =
    { $length ->
        [3] üçlü
       *[4] dörtlü
        [5] beşli
        [6] altılı
    }
whole-line-first =
    { $length ->
        [3] Üçlü
       *[4] Dörtlü
        [5] Beşli
        [6] Altılı
    }
one-short =
    { $length ->
        [3] ikili
       *[4] üçlü
        [5] dörtlü
        [6] beşli
    }
one-short-accusative =
    { $length ->
        [3] ikiliyi
       *[4] üçlüyü
        [5] dörtlüyü
        [6] beşliyi
    }

## What a move does

the-computer = bilgisayar
your-side = sen

# The `-first` forms begin a sentence. The verbs agree with "sen" or with a third person.
opponent-first =
    { $opponent-is ->
        [your-side] Sen
        [the-computer] Bilgisayar
       *[other] { $opponent }
    }
opponent-would-build =
    { $opponent-is ->
        [your-side] kuracaktın
       *[other] kuracaktı
    }
opponent-would-win =
    { $opponent-is ->
        [your-side] kazanacaktın
       *[other] kazanacaktı
    }

merit-four =
    { $way ->
        [row] Bu hamle satırda { whole-line } yapıyor.
        [column] Bu hamle sütunda { whole-line } yapıyor.
       *[diagonal] Bu hamle çaprazda { whole-line } yapıyor.
    }
merit-blocks =
    { $way ->
        [row] Satırdaki { one-short-accusative } engelliyor.
        [column] Sütundaki { one-short-accusative } engelliyor.
       *[diagonal] Çaprazdaki { one-short-accusative } engelliyor. Çaprazlar kolayca gözden kaçar.
    }
merit-blocks-in-vain = Bir diziyi engelliyor ama { $cell } başka bir diziyi tamamlıyor.
merit-no-safe-move = Güvenli hamle kalmadı: bu hamleden sonra { $cell } karesine oynayan kazanır.
merit-leaves-no-safe-move =
    { $opponent-is ->
        [your-side] Bu bir bekleme hamlesi: Nereye oynarsan oyna, rakibine kazandıran bir kare açılacak.
       *[other] Bu bir bekleme hamlesi: { opponent-first } nereye oynarsa oynasın, rakibine kazandıran bir kare açılacak.
    }
merit-prepares = Tuzak tehdidi var: Sıradaki { $cell } hamlesi iki tehdide yol açar: { $first } ve { $second }.
opponent-past-ending =
    { $opponent-is ->
        [your-side] n
       *[other] {""}
    }
merit-takes-the-cell =
    { $shape ->
        [stacked] Yoksa { $opponent } oraya oynayıp üst üste iki tehdit kurabilirdi{ opponent-past-ending }: { $first } ve { $second }. Birini engellemek ötekini açar.
        [single] Yoksa { $opponent } oraya oynayıp { $first } karesinde tehdit kurabilir, sonra da bekleyerek kazanabilirdi{ opponent-past-ending }.
       *[double] Yoksa { $opponent } oraya oynayıp aynı anda iki tehdit kurabilirdi{ opponent-past-ending }: { $first } ve { $second }.
    }
merit-stops-fork =
    { $shape ->
        [stacked] Bir tuzağı bozuyor: { opponent-first }, { $cell } oynayıp üst üste iki tehdit { opponent-would-build }: { $first } ve { $second }. Birini engellemek ötekini açar.
        [single] Bir planı bozuyor: { opponent-first }, { $cell } oynayıp { $first } karesinde kazandıran bir tehdit { opponent-would-build }.
       *[double] Bir tuzağı bozuyor: { opponent-first }, { $cell } oynayıp aynı anda iki tehdit { opponent-would-build }: { $first } ve { $second }.
    }
merit-cuts =
    { $opponent-is ->
        [your-side] Sana gereken, { $first } ile { $last } arasındaki diziyi engelliyor.
       *[other] { opponent-first } için gereken, { $first } ile { $last } arasındaki diziyi engelliyor.
    }
merit-builds =
    { $own ->
        [one] Hâlâ açık olan bir diziye pul ekliyor.
       *[other] Aynı anda { $own } açık diziye pul ekliyor.
    }
their-lines =
    { $theirs ->
        [one] bir diziyi
       *[other] { $theirs } diziyi
    }
merit-spoils =
    { $opponent-is ->
        [your-side] Senin başladığın { their-lines } engelliyor.
       *[other] { opponent-first } tarafından başlatılan { their-lines } engelliyor.
    }
merit-spoils-too =
    { $opponent-is ->
        [your-side] Senin başladığın { their-lines } de engelliyor.
       *[other] { opponent-first } tarafından başlatılan { their-lines } de engelliyor.
    }
merit-builds-and-spoils = { merit-builds } { merit-spoils-too }
merit-blocks-a-gap = Boşluğu dolduruyor: Arası boş bir { one-short } bile tehdittir ve kolayca gözden kaçar.
merit-takes-the-start = Yoksa { $opponent } oraya oynayıp rakibi { $block } karesinde engellemeye zorlayabilir, sonra { $fork } ile iki tehdit kurabilirdi{ opponent-past-ending }: { $first } ve { $second }.
merit-stops-forcing = Bir tuzağı önlüyor: { opponent-first }, { $cell } ile başlayıp numaralı hamleleri zorlayacak, sonunda iki tehdit { opponent-would-build }: { $first } ve { $second }.
merit-forces-block = Bir { one-short } yapıp rakibi { $cell } karesinde engellemeye zorluyor.
merit-threat = Bir { one-short } yapıp { $cell } karesinde tehdit kuruyor.
merit-only-move = Kalan tek hamle bu.
merit-only-safe-move =
    { $opponent-is ->
        [your-side] Öteki hamlelerin hepsinde sen { whole-line } yaparsın.
       *[other] Öteki hamlelerin hepsinde { $opponent } { whole-line } yapar.
    }
merit-middle = Ortayı alıyor: En çok dizi oradan geçer.

winner-first =
    { $winner-is ->
        [your-side] Sen
        [the-computer] Bilgisayar
       *[other] { $winner }
    }
winner-can-play =
    { $winner-is ->
        [your-side] oynayabilirsin
       *[other] oynayabilir
    }
winner-can-stay =
    { $winner-is ->
        [your-side] durabilirsin
       *[other] durabilir
    }
winner-can-take =
    { $winner-is ->
        [your-side] alabilirsin
       *[other] alabilir
    }
winner-can-answer =
    { $winner-is ->
        [your-side] karşılık verebilirsin
       *[other] karşılık verebilir
    }
winner-will-take =
    { $winner-is ->
        [your-side] alacaksın
       *[other] alacak
    }
loser-must =
    { $loser-is ->
        [your-side] zorunda kalacaksın
       *[other] zorunda kalacak
    }
loser-must-open = { $loser }, { $under } karesine oynayıp { $cell } karesini açmak { loser-must }

plan-fork = Aynı anda iki tehdit kuruyor: { $first } ve { $second }. Yalnızca biri engellenebilir.
plan-stacked-fork = Rakibi { $first } karesinde engellemeye zorluyor. Bu da hemen üstünde, kazandıran { $second } karesini açıyor.
plan-one-block =
    { $shape ->
        [stacked] Rakibi { $block } karesinde engellemeye zorluyor. Sonra { $last } oynayıp { $first } hamlesine zorluyor, bu da kazandıran { $second } karesini açıyor.
       *[double] Rakibi { $block } karesinde engellemeye zorluyor. Sonra { $last } aynı anda iki tehdit kuruyor: { $first } ve { $second }.
    }
plan-two-blocks =
    { $shape ->
        [stacked] Rakibi { $block } karesinde engellemeye, sonra { $next } oynayıp { $reply } hamlesine, { $last } oynayıp { $first } hamlesine zorluyor. Bu da kazandıran { $second } karesini açıyor.
       *[double] Rakibi { $block } karesinde engellemeye, sonra { $next } oynayıp { $reply } hamlesine zorluyor. Ardından { $last } aynı anda iki tehdit kuruyor: { $first } ve { $second }.
    }
plan-forcing =
    { $shape ->
        [stacked] Numaraları izle: Her tehdidi engellemek şart. Sonunda { $last }, rakibi { $first } hamlesine zorluyor, bu da kazandıran { $second } karesini açıyor.
       *[double] Numaraları izle: Her tehdidi engellemek şart. Sonunda { $last } aynı anda iki tehdit kuruyor: { $first } ve { $second }.
    }
plan-example-two = Numaralar yollardan birini gösteriyor. Sonunda iki tehdit var: { $first } ve { $second }.
plan-example-one = Numaralar yollardan birini gösteriyor. Sonunda { $loser }, { $cell } karesindeki tehdidin altına oynamak { loser-must }.
plan-stack =
    { $threats ->
        [made] Böylece üst üste iki tehdit oluyor: { $first } ve { $second }. Sütun oraya kadar dolunca birini engellemek ötekini açar.
       *[standing] Üst üste iki tehdit var: { $first } ve { $second }. Sütun oraya kadar dolunca birini engellemek ötekini açar.
    }
plan-climb = Sütunu üst üste duran iki tehdide doğru dolduruyor: { $first } ve { $second }. Alttakini engellemek üsttekini açar.
plan-waiting =
    { $threats ->
        [made] { $cell } karesinde tehdit kuruyor. Artık { $winner } başka yerlere { winner-can-play }. Sonunda { $loser }, { $under } karesine oynayıp onu açmak { loser-must }.
        [waiting] Bu bir bekleme hamlesi: { winner-first } başka yerlere { winner-can-play }. Sonunda { loser-must-open }.
       *[standing] Sonra { $winner } başka yerlere { winner-can-play }. En sonunda { loser-must-open }.
    }
plan-waiting-for-either =
    { $threats ->
        [made] Böylece { $first } ve { $second } karelerinde tehdit oluyor. Artık { $winner } başka yerlere { winner-can-play }. Sonunda { $loser } birini açmak { loser-must }.
        [waiting] Bu bir bekleme hamlesi: { winner-first }, { $first } ve { $second } karelerinden uzak { winner-can-stay }. Sonunda { $loser } birini açmak { loser-must }.
       *[standing] Sonra { $winner }, { $first } ve { $second } karelerinden uzak { winner-can-stay }. En sonunda { $loser } birini açmak { loser-must }.
    }
plan-makes-three = Bu pul { one-short } yapıyor.
plan-count-one =
    { $spare ->
        [0] Geriye güvenli kare kalmıyor, yani { loser-must-open }.
       *[other] Geriye { $spare } güvenli kare kalıyor. Sırayla oynanınca sonuncuyu { $winner } { winner-will-take }. Böylece { loser-must-open }.
    }
plan-count-two =
    { $spare ->
        [0] Geriye güvenli kare kalmıyor, yani { $loser }, { $first } ya da { $second } karesini açmak { loser-must }.
       *[other] Geriye { $spare } güvenli kare kalıyor. Sırayla oynanınca sonuncuyu { $winner } { winner-will-take }. Böylece { $loser }, { $first } ya da { $second } karesini açmak { loser-must }.
    }
plan-follow-up-to-cell =
    { $way ->
        [paired] Sonra { $winner } her hamleye { winner-can-answer }. Öteki sütunlar dolunca { loser-must-open }.
       *[top] Sonra { $winner } her hamlenin üstüne { winner-can-play }. Öteki sütunlar dolunca { loser-must-open }.
    }
plan-follow-up = Sonra { $winner } her hamlenin üstüne oynayıp her iki kareden birini { winner-can-take }. Noktaların gösterdiği bu kareler diziyi tamamlar.
plan-follow-up-with-pair = Sonra { $winner } her hamleye karşılık verip her iki kareden birini { winner-can-take }. Noktaların gösterdiği bu kareler diziyi tamamlar.
plan-forecast =
    { $cells ->
        [1] Sonra, iyi oynanan 10 oyundan { $tenths } tanesinde galibiyeti { $first } karesindeki tehdit getirir.
       *[other] Sonra, iyi oynanan 10 oyundan { $tenths } tanesinde galibiyeti { $first } ya da { $second } karesindeki tehdit getirir.
    }
plan-forecast-open = Galibiyet birçok yoldan gelebilir, en çok da { $first } ya da { $second } karesindeki tehditten.
plan-dots =
    { $spares ->
        [0] Sonra { $winner } gerektiğinde engelleyip her renkli noktayı açılır açılmaz { winner-can-take }.
       *[other] Sonra { $winner } gerektiğinde engelleyip açılan her renkli noktayı, yoksa güvenli bir kareyi { winner-can-take }.
    }
plan-dots-result =
    { $result ->
        [win] Bu her zaman kazandırır.
       *[draw] Bu asla kaybettirmez.
    }

move-played = { $name }, { $cell } karesine oynuyor.
move-played-later =
    { $moves ->
        [1] Bir hamle sonra { $name }, { $cell } karesine oynuyor.
       *[other] { $moves } hamle sonra { $name }, { $cell } karesine oynuyor.
    }
you-play = { $cell } karesine oynuyorsun.
you-play-later =
    { $moves ->
        [1] Bir hamle sonra { $cell } karesine oynuyorsun.
       *[other] { $moves } hamle sonra { $cell } karesine oynuyorsun.
    }

## Hints

hint-look-win = { whole-line-first } yapabilirsin. Çerçeveli diziye bak.
hint-look-block = Dikkat! Çerçeveli diziye bak.
hint-look-trap = Tuzak kurabilirsin. Çerçeveli dizilere bak.
hint-look-danger = Sana tuzak kuruluyor. Çerçeveli dizilere bak.
hint-look-build = Çerçeveli diziyi büyütebilirsin.
hint-look-candidates = Soru işaretli karelerden biri iyi bir hamle.
hint-again = Hamleyi görmek için tekrar sor.
hint-play = { $cell } karesine oyna.
hint-looks-lost = Oyun kaybedilmiş gibi ama en uzun böyle dayanırsın.
hint-looks-best = En iyisi bu gibi.
hint-result =
    { $result ->
        [win] Galibiyeti koruyor.
        [draw] Beraberliği koruyor.
       *[loss] Rakip kusursuz oynarsa oyun kurtulmaz ama en uzun böyle dayanırsın.
    }
guide-asks = Emin misin? { $column } sütununa oynarsan { $opponent }, { $cell } karesinde { whole-line } yapar. Yine de istiyorsan { $column } sütununu tekrar seç.

## Errors

mover-missed =
    { $mover-is ->
        [your-side] kaçırdın
       *[other] kaçırdı
    }
mover-first =
    { $mover-is ->
        [your-side] Sen
       *[other] { $mover }
    }
opponent-makes =
    { $opponent-is ->
        [your-side] yaparsın
       *[other] yapar
    }
# The ending of a verb in the past tense: "sen" adds an n.
mover-ending =
    { $mover-is ->
        [your-side] n
       *[other] {""}
    }

error-missed-win = { mover-first } galibiyeti { mover-missed }: { $cell } hamlesi { whole-line } yapardı.
# The ending of a verb in "-ir" or "-er".
opponent-ending =
    { $opponent-is ->
        [your-side] sin
       *[other] {""}
    }
error-missed-block = { mover-first } tehdidi gözden { mover-missed }: { opponent-first } bir { one-short } yaptı{ opponent-past-ending }, { $cell } karesinde kazanabilir{ opponent-ending }.
error-under-threat = { $played }, üstündeki { $cell } karesini açıyor. { opponent-first } orada { whole-line } { opponent-makes }.
error-allowed = { $played } hamlesinden sonra { $opponent }, { $cell } ile galibiyeti garantileyebilir{ opponent-ending }.
error-opened-a-win = { $played } hamlesinden sonra { $opponent }, hemen üstündeki { $cell } ile galibiyeti garantileyebilir{ opponent-ending }.
error-missed = { mover-first } { $cell } ile galibiyeti garantileyebilirdi{ mover-ending }.
error-missed-draw = { mover-first } { $cell } ile beraberliği koruyabilirdi{ mover-ending }.
error-spent-threat = { $played } hamlesi, { $cell } karesindeki tehdidi harcıyor: { opponent-first } artık onu kolayca engeller{ opponent-ending }.
lost-anyway = Kusursuz bir rakibe karşı oyun zaten kaybedilmişti ama { $better } ile mücadele daha uzun sürerdi.
won-anyway = Galibiyet kaçmadı ama gecikti.
error-opening =
    { $stakes ->
        [win] { $played } galibiyeti kaçırıyor, { $better } ise koruyor.
       *[draw] { $played } kusursuz bir rakibe karşı kaybettiriyor. { $better } beraberliği koruyor.
    }
error-left-the-cell = Artık bu kareyi { $opponent } alabilir{ opponent-ending }.
equal-one = { $cell } hamlesi de iyi.
equal-two = { $first } ve { $second } hamleleri de iyi.
equal-many = Birkaç iyi hamle daha var.
error-turn = Tahmini şans %{ $from } iken { $played } hamlesinden sonra %{ $to } oldu. Görünüşe göre { $better } hamlesi daha iyi.
error-deep =
    { $result ->
        [win] { opponent-first }, { $played } hamlesinden sonra { $reply } ile başlayıp uzun da sürse kesin kazanabilir{ opponent-ending }.
       *[draw] { opponent-first }, { $played } hamlesinden sonra { $reply } ile beraberliği koruyabilir{ opponent-ending }.
    }
error-gave-up =
    { $stakes ->
        [win] Kesin galibiyet, { $played } hamlesiyle elden gidiyor.
       *[draw] Rakip kusursuz oynarsa { $played } hamlesinden sonra oyun kurtulmaz.
    }
better-keeps =
    { $stakes ->
        [win] { $cell } galibiyeti koruyor.
        [draw] { $cell } beraberliği koruyor.
        [lost] { $cell } daha uzun dayanıyor.
       *[won] { $cell } daha çabuk kazandırıyor.
    }
better-was = Daha iyisi { $cell } hamlesiydi.
best-answer =
    { $result ->
        [win] { opponent-first }, { $cell } ile galibiyeti garantileyebilir{ opponent-ending }.
       *[draw] { opponent-first }, { $cell } ile beraberliği koruyabilir{ opponent-ending }.
    }

## What the marks mean

legend-error = Yanlış: { $cell }
legend-better = Daha iyi: { $cell }
legend-played = Oynanan: { $cell }
legend-keeps =
    { $stakes ->
        [win] Galibiyeti korur: { $cell }
        [draw] Beraberliği korur: { $cell }
        [lost] Daha çok dayanır: { $cell }
       *[won] Çabuk kazanır: { $cell }
    }
legend-averted = Önlenen tehdit
legend-spare = Güvenli kare
legend-keep-out = Tehdidi açar
legend-made = Hamlelerin
legend-good = İyi hamle
legend-candidate = Belki burası
legend-threat = { whole-line-first } yapar
legend-coming = Gelecek hamle
legend-gets = Kareyi kim alır
legend-take = Açılırsa al
legend-paired = Birer tane
legend-line = { whole-line-first } dizi
legend-rows = { $symbol } satırları

## The review

verdict-best = En iyi hamle
verdict-good = Fena değil
verdict-mistake = Hata
verdict-blunder = Büyük hata
verdict-estimated = { $verdict } (tahmin)
title-missed-win = Galibiyet kaçtı
title-missed-block = Tehdit gözden kaçtı
title-under-threat = Kazandıran kare açıldı
title-allowed-trap = Tuzağa izin verildi
title-allowed-waiting = Rakip bekleyip kazanabilir
title-missed-trap = Tuzak fırsatı kaçtı
title-missed-waiting = Bekleme fırsatı kaçtı
title-spent-threat = Tehdit harcandı
title-turn = Şans azaldı
title-gave-up =
    { $stakes ->
        [win] Galibiyet elden gitti
       *[draw] Beraberlik elden gitti
    }
title-only-win = Kazandıran tek hamle
title-only-draw = Beraberlik için tek hamle
title-lost-anyway = Oyun artık kurtulmaz
title-set-trap = Tuzak kuruldu
title-set-waiting = Bekleyip kazanma planı
title-stopped-trap = Tuzak önlendi
title-blocked = Tehdit engellendi
title-four = { in-a-row }
titled-move = { $number }. hamle: { $title }
story-winning-until = { mover-first }, { $number }. hamleye kadar kazanıyordu{ mover-ending }, sonrasında ise kaybediyordu{ mover-ending }.
story-win-lost = { mover-first }, { $number }. hamlede hâlâ kazanabilirdi{ mover-ending }. Sonrasında oyun kaybedilmişti.
story-draw-lost = { mover-first }, { $number }. hamlede hâlâ berabere kalabilirdi{ mover-ending }. Sonrasında oyun kaybedilmişti.
story-win-drawn = { mover-first }, { $number }. hamlede hâlâ kazanabilirdi{ mover-ending }. Sonrasında oyun berabereydi.
story-winning-throughout = { mover-first } baştan sona kazanan taraftı{ mover-ending }.
story-only-moves = { $times } kez, galibiyeti koruyan tek bir hamle vardı.
story-drawn-throughout = Oyun baştan sona berabereydi: Kimse açık vermedi.
story-likely = { mover-first } oyunu büyük olasılıkla { $number }. hamlede kaybetti{ mover-ending }. Bu bir tahmin.
story-gradual = Oyun { $number }. hamleden başlayarak yavaş yavaş elden gitti. Bu bir tahmin.
story-proven-from = { $number }. hamleden itibaren sonuç kanıtlanmış durumda.
story-unclear = Bu oyunu belirleyen tek bir hamle görünmüyor.
story-ended =
    { $how ->
        [block] { mover-first }, { $number }. hamlede tehdidi gözden kaçırıp kaybetti{ mover-ending }.
        [opened] { mover-first }, { $number }. hamlede rakibe galibiyet yolunu açıp kaybetti{ mover-ending }.
       *[trap] { mover-first }, { $number }. hamlede tuzağa düşüp kaybetti{ mover-ending }.
    }
story-in-theory = Kusursuz bir rakibe karşı oyun daha { $number }. hamlede kaybedilmişti.
story-in-doubt = Oyun muhtemelen { $number }. hamlede döndü.
moment-decided = Dönüm noktası
moment-ended = Nasıl bitti
moment-best = Güzel hamle
moment-missed = Kaçan fırsat
reviewing = Oyun inceleniyor…
review-progress = İncelemenin durumu
moves-reviewed = { $done }/{ $total } hamle
review-failed = İnceleme durdu
review-failed-detail = Bir sorun çıktı. Geri dönüp tekrar dene.
before-first-move = İlk hamleden önce
step-through = Sol ve Sağ oklarla adım adım gez.
step-of-line = { $label }, { $step }/{ $steps }
next-moment = Sonraki an
graph = Kimin önde olduğunun grafiği
ribbon = Kusursuz oyunda kim kazanır
graph-and-moves = Grafik ve hamleler
graph-estimated = Güçlü oyuncular arasında tahmini şans
graph-practical = “{ $level }” düzeyindeki oyuncular arasında şans
accuracy = %{ $percent } isabet
accuracy-estimated = ~%{ $percent } isabet
accuracy-unknown = Seçenek yoktu
accuracy-of = { $name }: { $accuracy }
better-move = Daha iyisi
longer-fight = Uzun direniş
what-follows = Sonrası
try-again = Tekrar dene
play-it-out = Oynayıp bitir
change-sides = Taraf değiştir
who-gets-which-cell = Hangi kareyi kim alır
no-analysis-here = Analiz yalnızca oyunlarda ve analiz tahtasında açılır.
