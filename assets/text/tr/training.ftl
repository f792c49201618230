### Model-translated from ../en. The terms are in glossary.md.

## The Train page

five-minutes = Beş dakika
to-repeat = Tekrar zamanı
a-few-puzzles = Bulmacalar
rated-puzzles = Puanlı bulmaca
rated-puzzles-about = Senin düzeyinde
puzzle-run = Seri
puzzle-run-about = İlk hataya kadar
best-run = Rekor: { $best }
run-length = Üst üste { $length }
run-is-over = Seri bitti
new-run = Yeni seri
puzzle-rating-is = Bulmaca puanı { $points }
mixed-puzzle = Bulmaca
about-make-four = Dörtlünü tamamlayan kareyi bul.

## The opening course

openings = Açılışlar
moves-learnt = { $done }/{ $total } hamle öğrenildi
openings-introduction = Nova hiç hata yapmaz ama oyuna başlayan onu yenebilir. Bir yolu gör, planını uygula, sonra da ezberden oyna.
learn-a-line = Bir yol öğren
drill = Pekiştir
as-first-player = Sen başlayınca
as-second-player = Rakip başlayınca
knowledge-new = Yeni
knowledge-due = Tekrarla
knowledge-learning = Çalışılıyor
knowledge-known = Öğrenildi
exam = Sınav
exam-about = Sen başla ve üç yanıtının her birinde Nova'yı yardımsız yen.
exam-advice = Önce 30 kadar hamle öğren.
exam-is-passed = Sınavı geçtin!
exam-passed = Geçtin! Nova'nın bütün ana savunmalarını aştın.
defence-open = { $column } savunması: henüz aşılmadı
defence-beaten = { $column } savunması: aşıldı
defences-beaten = { $beaten }/{ $total } ana savunma aşıldı

task-follow-the-line = Akılda tutulacak hamleler
task-to-the-plan = Olası bir devam
task-from-memory = Ezberden oyna
about-from-memory = Kurs burada hangi hamleyi oynuyor? Yol, aynadaki gibi ters olabilir.
about-plan-dots = Açılan her renkli noktayı, yoksa güvenli bir kareyi al. Gerekince engelle, sakın bir tehdidin altına oynama.
about-plan-follow-up = Her hamleye karşılık ver ve noktalarının olduğu kareleri al.
about-plan-forcing = Aynı anda iki tehdidin olana kadar tehdit kurmayı sürdür.
about-plans = Oyunda böyle bir plan bulmak için iki tarafın sırayla oynayıp sütunları doldurduğunu düşün. Önce kimin güvenli hamleleri biter, dörtlüyü tamamlayan kare o zaman kime kalır?
the-plan = İşte plan
remembered = Hatırladın!
also-good = Bu da olur
go-on = Devam et
course-plays = Kursun hamlesi { $cell }.
course-sets-problems = Buna karşı insanlar sık sık yanılır.
detour-fails =
    { $result ->
        [draw] { $played } olmaz: Rakip { $reply } yanıtıyla beraberliği korur.
       *[loss] { $played } olmaz: Rakip { $reply } yanıtıyla eninde sonunda kazanır.
    }
detour-works =
    { $result ->
        [win] { $played } hamlesi de kazandırır.
        [draw] { $played } hamlesi de beraberliği korur.
       *[loss] { $played } hamlesi de oynanabilir.
    }
opening-named = Açılış: { $name }
left-the-course = { $number }. hamlede kurstan sapıldı. Kursun hamlesi { $cell }.
left-the-course-safely = { $number }. hamlede kurstan sapıldı ama zararı olmadı.
course-ended = Kurstaki yol sonuna, yani { $number }. hamleye kadar izlendi.
drill-this-opening = Bu açılışı pekiştir

opening-tower = Kule
opening-tower-idea = Rakip senin pulunun üstüne oynarsa sen de üstüne koy. Ortanın tek numaralı satırları sana kalır. Birinci oyuncunun tehditleri de bu satırlarda kazandırır.
odd-rows-are = Tek numaralı satırlar, alttan birinci, üçüncü ve beşinci satırlardır.
opening-far-corner = Uzak köşe
opening-far-corner-idea = Rakip hemen yanına oynarsa öteki taraftaki köşeye git. Böylece en altta bir dörtlüye başlarsın, rakibin de onu kollamak zorunda kalır.
opening-third-row = Üçüncü satır
opening-third-row-idea = Ortadaki pulunun üstü kapanınca tepeye çık. En çok dizi bu kareden geçer, üstelik kare tek numaralı satırda.
opening-step = Basamak
opening-step-idea = En alt satırda önün kesilince engelin üstüne çık. Ortadaki pulunla birlikte bu, bir çaprazın başlangıcı olur.
opening-lid = Kapak
opening-lid-idea = Ortanın yanında iki pul üst üste gelince üstlerine kapağı koy. Hem yığını durdurur hem de tek numaralı bir satır alırsın.
opening-piggyback = Omuzda
opening-piggyback-idea = Rakip seninle arasında bir boşluk bırakırsa pulunun omzuna çık. Böylece ortaya doğru bir çapraz başlar.
opening-other-wing = Öteki kanat
opening-other-wing-idea = Boşluk dolunca en alt satırın o tarafı kapanır. Öteki kanatta, bu kez kendi boşluğunla yeniden başla.
opening-spine = Omurga
opening-spine-idea = Ortadaki pulunun üstü kapanınca tepeye çık. Dörtlülerin çoğu ortadan geçer, ortayı bırakma.
opening-long-diagonal = Uzun çapraz
opening-long-diagonal-idea = Açık taraf kapanınca ikinci pulunun arkasındaki köşeyi al. Bu iki pul, ortada biten bir çaprazın yarısıdır.
opening-edge = Kenar
opening-edge-idea = Kenardan yanıt Nova için fazla zayıftır ama insanlar oynar. Sen öteki tarafa yayıl.
opening-sidestep = Yan adım
opening-sidestep-idea = Ortadan başlayan kusursuz oynarsa kazanır, sen de işini zorlaştır. Hemen yanına oyna: Rakibin galibiyetini yalnızca iki yanıt korur, ikisi de tuhaf görünür.
opening-hold = Beraberliği koru
opening-hold-idea = Ortanın yanına atılan ilk pul ancak beraberlik getirir. Ortayı sen al, dayan ve ilk hatayı affetme.
opening-punish = Kanadı affetme
opening-punish-idea = Daha dışa atılan ilk pul kaybettirir. Kenardaysa ortayı al. Değilse iç taraftan hemen yanına oyna.

## Progress

by-turn = Başlayana göre
against = { $name } ile
weakness-opening = Buna çalış: ilk hamleler
advice-opening = İlk hamleler oyunun sonucunu belirleyebilir. Açılış kursu nasıl başlanacağını gösterir.
weakness-slow-threat = Buna çalış: bekleyen tehditler
advice-slow-threat = İki taraf yukarıdaki hangi karelere hazırlanıyor, bunlar kimin satırında, bir düşün.
