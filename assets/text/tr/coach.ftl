### Model-translated from ../en. The terms are in glossary.md.

## Over the columns

outlook-win = { $moves } hamlede galibiyet
# Not "Berabere", which is too wide for a column.
outlook-draw = Eşitlik
outlook-loss = { $moves } hamlede yenilgi
outlook-estimate = Yaklaşık %{ $percent }
outlook-estimate-stacked =
    { $place }.
    %{ $percent }?
outlook-win-stacked =
    Galip
    ({ $moves })
outlook-loss-stacked =
    Yenik
    ({ $moves })
outlook-win-short = G{ $moves }
outlook-draw-short = E
outlook-loss-short = Y{ $moves }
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
two-short =
    { $length ->
        [3] bir pul
       *[4] iki pul
        [5] üç pul
        [6] dört pul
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
opponent-had-taken =
    { $opponent-is ->
        [your-side] alsaydın
       *[other] alsaydı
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
merit-prepares = Tuzak hazırlıyor: Sırada { $cell } var, bu da iki tehdide yol açacak: { $first } ve { $second }.
merit-takes-the-cell =
    { $shape ->
        [stacked] Bu kareyi { $opponent } { opponent-had-taken } üst üste iki tehdit { opponent-would-build }: { $first } ve { $second }. Birini engellemek ötekini açar.
        [single] Bu kareyi { $opponent } { opponent-had-taken } { $first } karesinde tehdit kurup bekleyerek { opponent-would-win }.
       *[double] Bu kareyi { $opponent } { opponent-had-taken } aynı anda iki tehdit { opponent-would-build }: { $first } ve { $second }.
    }
merit-stops-fork =
    { $shape ->
        [stacked] Bir tuzağı bozuyor: { opponent-first }, { $cell } oynayıp üst üste iki tehdit { opponent-would-build }: { $first } ve { $second }. Birini engellemek ötekini açar.
        [single] Bir planı bozuyor: { opponent-first }, { $cell } oynayıp { $first } karesinde kazandıran bir tehdit { opponent-would-build }.
       *[double] Bir tuzağı bozuyor: { opponent-first }, { $cell } oynayıp aynı anda iki tehdit { opponent-would-build }: { $first } ve { $second }.
    }
merit-cuts =
    { $opponent-is ->
        [your-side] Senin başladığın bir diziyi kesiyor.
       *[other] { opponent-first } bir diziye başlamıştı, bu hamle onu kesiyor.
    }
merit-blocks-a-gap = Boşluğu dolduruyor: Arası boş bir { one-short } bile tehdittir ve kolayca gözden kaçar.
merit-takes-the-start = Bu kareyi { $opponent } { opponent-had-taken } rakibi { $block } karesinde engellemeye zorlayıp { $fork } ile iki tehdit { opponent-would-build }: { $first } ve { $second }.
merit-stops-forcing = Bir tuzağı önlüyor: { opponent-first }, { $cell } ile başlayıp numaralı hamleleri zorlayacak, sonunda iki tehdit { opponent-would-build }: { $first } ve { $second }.
merit-forces-block = Bir { one-short } yapıp rakibi { $cell } karesinde engellemeye zorluyor.
merit-threat = Bir { one-short } yapıp { $cell } karesinde tehdit kuruyor.
merit-only-move = Kalan tek hamle bu.
merit-only-safe-move =
    { $opponent-is ->
        [your-side] Öteki hamlelerin hepsinde sen { whole-line } yaparsın.
       *[other] Öteki hamlelerin hepsinde { $opponent } { whole-line } yapar.
    }
merit-middle = Oyunun başında ortaya oynamak iyidir: En çok dizi oradan geçer.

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
mover-left =
    { $mover-is ->
        [your-side] bıraktın
       *[other] bıraktı
    }
# The ending of a verb in "-ebilirdi" or "-abilirdi": "sen" adds an n.
mover-ending =
    { $mover-is ->
        [your-side] n
       *[other] {""}
    }

error-missed-win = { mover-first } galibiyeti { mover-missed }: { $cell } hamlesi { whole-line } yapardı.
error-missed-block = { mover-first } tehdidi gözden { mover-missed }: { opponent-first } { one-short } yapmış, { $cell } karesinde kazanabilir.
error-under-threat = { $played }, üstündeki { $cell } karesini açıyor. { opponent-first } orada { whole-line } yapar.
error-allowed = { $played } yüzünden { $opponent }, { $cell } ile galibiyeti garantileyebilir.
error-opened-a-win = { $played }, üstündeki { $cell } karesini açıyor. { opponent-first } orada galibiyeti garantileyebilir.
error-missed = { mover-first } { $cell } ile galibiyeti garantileyebilirdi{ mover-ending }.
error-spent-threat = { $played } hamlesi, { $cell } karesindeki tehdidi harcıyor: { opponent-first } artık onu kolayca engeller.
lost-anyway = Oyun zaten kaybedilmişti ama { $better } ile mücadele sürerdi.
error-opening = Oyunun başında ortaya yakın oynamak iyidir: En çok dizi oradan geçer.
error-turn = Tahmini şans %{ $from } iken { $played } hamlesinden sonra %{ $to } oldu. Görünüşe göre { $better } hamlesi daha iyi.
error-deep = Daha iyisi { $better } hamlesiydi ama nedeni insanın göremeyeceği kadar karmaşık.

## What the marks mean

legend-error = Yanlış: { $cell }
legend-better = Daha iyi: { $cell }
legend-averted = Önlenen tehdit
legend-spare = Güvenli kare
legend-keep-out = Tehdidi açar
legend-made = Hamlelerin
legend-good = İyi hamle
legend-candidate = Belki burası
legend-threat = { whole-line-first } yapar
legend-coming = Gelecek hamle
legend-gets = Kareyi kim alır
legend-paired = Birer tane
legend-line = { whole-line-first } dizi
legend-rows = Beklerse bu kareleri { $symbol } alır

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
title-turn = Olası dönüm noktası
title-set-trap = Tuzak kuruldu
title-set-waiting = Bekleyip kazanma planı
title-stopped-trap = Tuzak önlendi
title-blocked = Tehdit engellendi
title-four = { in-a-row }
titled-move = { $number }. hamle: { $title }
reviewing = Oyun inceleniyor…
review-progress = İncelemenin durumu
moves-reviewed = { $done }/{ $total } hamle
review-failed = İnceleme durdu
review-failed-detail = Bir sorun çıktı. Geri dönüp tekrar dene.
before-first-move = İlk hamleden önce
step-through = Sol ve Sağ oklarla adım adım gez.
next-moment = Sonraki an
graph = Kimin önde olduğunun grafiği
graph-estimated = Güçlü oyuncular arasında tahmini şans
graph-practical = “{ $level }” düzeyindeki oyuncular arasında şans
accuracy = %{ $percent } isabet
accuracy-estimated = ~%{ $percent } isabet
accuracy-unknown = Hamle yok
accuracy-of = { $name }: { $accuracy }
better-move = Daha iyisi
what-follows = Sonrası
try-again = Tekrar dene
who-gets-which-cell = Hangi kareyi kim alır
no-analysis-here = Analiz yalnızca oyunlarda ve analiz tahtasında açılır.
