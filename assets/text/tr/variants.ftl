### Model-translated from ../en. The terms are in glossary.md.

## Their names

in-a-row = { whole-line-first } dizi
popout = PopOut
swap-rule = Takas kuralı
swap-after-three = Üç pulda takas
timed = Süreli
preset-classic = Klasik
preset-fair-start = Adil açılış
preset-tournament = Turnuva
preset-blitz = Hızlı
no-clock = Saatsiz
pace-in-seconds = { $seconds } sn + { $increment } sn
pace-in-minutes = { $minutes } dk + { $increment } sn
beside = { $first } · { $second }

## Choosing them

rules = Kurallar
own-rules = Özel kurallar
each-rule = Dizi, saat ve fazlası
about-classic = Pul at. Önce dörtlü yapan kazanır.
about-line = Kazanmak için { whole-line } dizi yapmak gerekir.
about-popout = En alt satırdan kendi pulunu da çekebilirsin.
about-swap = İlk puldan sonra ikinci oyuncu o tarafı devralabilir.
about-swap-after-three = İlk oyuncu üç pul atar, ikinci oyuncu tarafını seçer.
about-clock = Süresi biten kaybeder. Her hamle birkaç saniye ekler.
rules-are-unrated = Bu oyunlar puanını etkilemez.
line-length = Dizideki pul sayısı
clock = Saat
clock-of = { $name } için saat
two-clocks = İki tarafa ayrı süre
second-tap = Hamle için iki kez dokun
second-tap-help = Dokunmatik ekranlar için: İlk dokunuş hamleyi gösterir, ikincisi oynar.
set-rules = Kurallar: { $rules }.
set-clock = Saat: { $pace }.
set-clocks = Oyuncu 1: { $one }. Oyuncu 2: { $two }.
set-second-tap =
    { $state ->
        [on] Hamle iki dokunuşla yapılır.
       *[off] Hamle tek dokunuşla yapılır.
    }

## Instructions

more-ways = Başka oyun türleri
more-ways-where = Önce “Oyunu kur”, sonra “Kurallar” düğmesini seç.
how-lines = Bir dizi üç, dört, beş ya da altı pullu olabilir. Uzun diziler daha büyük tahta ister.
how-popout = Sıra sendeyken pul at ya da en alt satırdan kendi pulunu çek: Altındaki oka tıkla ya da V ile sütunun harfini yaz. Sütun aşağı kayar. İki oyuncunun da dizisi tamamlanırsa pulu çeken kazanır.
how-popout-draws = Tahta doluysa ya pul çekersin ya da beraberliği seçersin. Aynı konum, sıra aynı oyuncudayken üçüncü kez oluşursa da oyun berabere biter.
how-swap = İlk puldan sonra ikinci oyuncu, hamle yapmak yerine o pulu devralabilir. Bu yüzden ne çok iyi ne de çok kötü bir pulla başlamak en iyisidir.
how-swap-after-three = İlk oyuncu üç pul atar: kendi pulunu, karşı tarafınkini ve yine kendi pulunu. Sonra ikinci oyuncu o tarafı devralır ya da dördüncü pulu atar. Kulüplerde büyük tahtalarda böyle oynanır.
how-clocks = İkinci hamleden itibaren, sıra sendeyken saatin işler. Her hamle birkaç saniye ekler. Süresi biten kaybeder. Oyundan ayrılırsan saatler durur.
example-before-pop = { $symbol }, B'den çeker…
example-after-pop = …ve kazanır
example-before-swap = Güçlü bir ilk pul…
example-after-swap = …devralınır
example-before-three = Güçlü bir başlangıç…
example-after-three = …el değiştirir
example-running = Süre bitiyor
example-waiting = Bekliyor
control-pop = PopOut oyununda pul çek
keys-pop = V, sonra sütunu
control-swap = İlk oyuncunun tarafını devral
keys-swap = X
control-take-draw = Dolu tahtada beraberliği seç
keys-take-draw = Z

## At the board

how-to-pop = Pul atmak için sütuna, çekmek için kendi pulunun altındaki oka tıkla.
how-to-open = Fazla iyi bir hamleyle başlama: Rakibin bu pulu devralabilir.
how-to-open-with-three = Pul { $number }/3. Tarafları denk tut: Rakibin birini seçecek.
how-to-open-for-the-other = Pul 2/3 karşı tarafın. Tarafları denk tut.
how-to-swap = Pul at ya da rakibinin tarafını devral.
how-to-end = Tahta doldu. Pul çek ya da beraberliği seç.
pop-which = Hangi sütundan çekeceksin? Harfini yaz ya da okları ve Enter'ı kullan.
tap-again-to-drop = Pulu atmak için { $column } sütununa yine dokun.
tap-again-to-pop = { $column } sütunundan çekmek için oka yine dokun.
take-over = Bu tarafı devral
take-draw = Beraberliği seç
pop-column = { $column } sütunundan çek
listed-pop = { $column } sütunundan çekme
listed-swap = takas
listed-draw = beraberlik
popped = Oyuncu { $player }, { $column } sütunundan pul çekti.
swapped = Oyuncu { $player } karşı tarafı devraldı.
took-draw = Oyuncu { $player } beraberliği seçti.
side-was-taken = { $name } o tarafı devraldı, bu yüzden tahtadaki renkler değişti.
side-was-left = { $name } karşı tarafı devralmadı.
stood-twice = Bu konum daha önce de oluştu. Üçüncüde oyun berabere biter.
time-left = { $time } kaldı
time-is-short = { $name } için on saniyeden az kaldı.
refused-no-pops = Yalnızca PopOut oyununda pul çekilir
refused-pop = Yalnızca kendi pulunu çekebilirsin, { $column } sütununun en altında pulun yok
refused-swap = Yalnızca ikinci oyuncu, ilk hamlesinde takas yapabilir
refused-pop-before-swap = İlk üç hamlede pul çekilmez, atılır
refused-draw = Beraberliği yalnızca tahta doluyken seçebilirsin
game-drawn-by-repetition = Konum tekrarlandı, oyun berabere.
game-drawn-by-length = Oyun çok uzadı, berabere.
ended-by-repetition = Aynı konum üç kez oluştu.
ended-by-length = { $moves } hamlede kimse kazanamadı.
ended-by-own-pop = { $loser } pul çekti, düşen pullar { $winner } için bir dizi tamamladı.
ended-by-time = { $loser } için süre doldu.
listed-out-of-time = { $name } için süre doldu, { $moves } hamle
other-games = Öteki oyunlar
other-games-help = Bunlar puan da kupa da kazandırmaz.

## The coach

# Each of these, like a cell, can stand before "hamlesi". None begins a sentence.
the-pop = { $column } sütunundan çekme
the-swap = takas
the-draw = beraberlik
move-popped =
    { $name-is ->
        [your-side] { $column } sütunundan pul çekiyorsun.
       *[other] { $name }, { $column } sütunundan pul çekiyor.
    }
move-swapped =
    { $name-is ->
        [your-side] Karşı tarafı devralıyorsun.
       *[other] { $name } karşı tarafı devralıyor.
    }
move-took-draw =
    { $name-is ->
        [your-side] Beraberliği seçiyorsun.
       *[other] { $name } beraberliği seçiyor.
    }
merit-wins-by-pop = Düşen pullar { whole-line } yapıyor.
merit-forces =
    { $moves ->
        [1] Galibiyeti garantiliyor: Sonraki hamlede kazanacak.
       *[other] Galibiyeti garantiliyor: { $moves } hamle sonra kazanacak.
    }
merit-parries = { opponent-first }, { $threat } hamlesiyle { opponent-would-win }. Bu onu önlüyor.
merit-threatens = Böylece { $threat } hamlesiyle kazanma tehdidi kuruyor.
merit-no-safe-move-from-pop = Güvenli hamle kalmadı: { opponent-first }, { $reply } hamlesiyle kazanabilir{ opponent-ending }.
merit-even-opening = İki taraf aşağı yukarı denk kalıyor, takas pek bir şey kazandırmaz.
merit-can-be-even = Bundan sonra açılış hâlâ dengelenebilir.
merit-good-swap = Bu taraf en az öteki kadar iyi.
merit-kept-side = Karşı tarafı devralmaya değmez.
error-losing-pop =
    { $opponent-is ->
        [your-side] Düşen pullar, { $played } hamlesi yüzünden senin için { whole-line } yapıyor.
       *[other] Düşen pullar, { $played } hamlesi yüzünden { $opponent } için { whole-line } yapıyor.
    }
error-allowed-win = { opponent-first }, { $played } hamlesinden sonra { $reply } hamlesiyle { whole-line } { opponent-makes }.
error-allowed-short-win = { opponent-first }, { $played } hamlesinden sonra { $reply } ile başlayıp { $moves } hamlede kesin kazanabilir{ opponent-ending }.
error-missed-short-win = { mover-first }, { $better } ile başlayıp { $moves } hamlede kesin kazanabilirdi{ mover-ending }.
error-uneven-opening = Bir taraf { $played } hamlesinden sonra açıkça üstün. Üstelik tarafı { $opponent } seçebilir{ opponent-ending }.
error-missed-swap = Karşı taraf daha iyiydi, { $mover } onu devralmalıydı{ mover-ending }.
error-bad-swap = O taraf daha zayıftı, bu yüzden takasla iyi tarafı { $opponent } aldı{ opponent-past-ending }.
error-missed-parry = { mover-first } tehdidi gözden { mover-missed }: { opponent-first }, { $reply } hamlesiyle kazanabilir{ opponent-ending }.
guide-doubts = Emin misin? { $reason } Yine de istiyorsan tekrar seç.
hint-pop = { $column } sütunundan pul çek.
hint-swap = Karşı tarafı devral.
hint-take-draw = Beraberliği seç: Hiçbir çekme daha iyi görünmüyor.
hint-look-sides = Hangi tarafta olmak isterdin?
hint-look-pops = Pul çekmek işine yarar mı?
legend-pop = Çekilen pul
legend-wrong-pop = Yanlış: { $column } çekmek
legend-better-pop = Daha iyi: { $column } çekmek
title-forced-win = Galibiyet garanti
title-parried = Yenilgi önlendi
title-good-swap = Doğru taraf seçildi
title-losing-pop = Çekilen pul kaybettirdi
title-allowed-win = Rakip kazanabilir
title-uneven-opening = Dengesiz açılış
title-missed-swap = Takas fırsatı kaçtı
title-bad-swap = Yanlış taraf seçildi
