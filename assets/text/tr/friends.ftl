### Model-translated from ../en. The terms are in glossary.md.

play-a-friend = Arkadaşla
friend = Arkadaş
friend-named = { $name } (arkadaş)

## The page

privacy-anywhere = Hesap da serbest sohbet de yok. Şifreli oyun, iroh ağ kitaplığını yapanların işlettiği bir aktarıcıdan geçebilir. Arkadaşın, senin internet adresini öğrenebilir.
privacy-relay = Hesap da serbest sohbet de yok. Şifreli oyun, { $relay } aktarıcısından geçebilir. Arkadaşın, senin internet adresini öğrenebilir.
privacy-local = Hesap da serbest sohbet de yok. Oyun bu ağın dışına çıkmaz. Arkadaşın, senin bu ağdaki adresini öğrenebilir.
add-your-name = Adını ekle
invite-heading = Davet et
invite = Arkadaş davet et
who-begins = Kim başlasın
i-begin = Ben
friend-begins = Arkadaşım
change-the-game = Oyunu değiştir
join-heading = Katıl
join = Katıl
invitation = Davetiye
invitation-hint = Arkadaşının davetiyesini buraya yapıştır
nearby = Bu ağda
nobody-nearby = Burada henüz bekleyen yok.
join-nearby = { $name } ile oyna
making-invitation = Davetiye hazırlanıyor…
waiting-for-friend = Arkadaşın bekleniyor…
send-the-invitation = Bunu bir sohbetten gönder. Arkadaşın kendi Ana Menü'süne yapıştırsın. Bu sayfa açık kaldıkça davetiyeyle bir kişi katılabilir.
invitation-is-local = Hiçbir aktarıcıya ulaşılamadı, bu davetiye yalnızca bu ağda çalışır. Arkadaşın başka yerdeyse internet bağlantını kontrol edip yeniden davet et.
copy-invitation = Davetiyeyi kopyala
invitation-copied = Davetiye kopyalandı. Bir sohbete yapıştır.
joining = Arkadaşın aranıyor…
waiting-for-yes = Arkadaşının evet demesi bekleniyor…
joining-is-slow = Henüz yanıt yok, oyun denemeye devam ediyor. Davetiye hâlâ arkadaşının ekranında mı, ikiniz de internete bağlı mısınız, kontrol et. Biriniz “Yalnızca bu ağ” seçeneğini seçtiyse aynı ağda olmalısınız.
ask-admit = { $name } ile oynar mısın?
ask-admit-detail = Bu kişi bu ağda ama davetiyesi yok. Yalnızca kim olduğunu biliyorsan evet de.

## At the board

link-connecting = { $name } ile bağlantı kuruluyor…
link-connected = { $name } ile bağlantı kuruldu
link-away = { $name } şu an yok
link-trouble = Bağlantıda sorun var
link-closed = Bağlantı yok
link-away-advice = Bağlantı koptu ama hamlelerin kayıtlı. Ağını kontrol et. { $name } “Devam et” düğmesine bassın, ona haber ver.
friend-has-left = { $name } ayrıldı. Sonra yine oynamak için yeni bir davetiye gönder.
your-move = Sıra sende.
move-taken-back = Hamle geri alındı.
link-unsaved = Hamlen kaydedilir kaydedilmez gönderilecek.
refused-friends-turn = Sıra arkadaşında
no-help-against-friend = İpucu, analiz ve inceleme, arkadaşınla oyunun bitince açılır.
offer-draw = Berabere
offer-draw-named = Beraberlik öner
take-back = Geri al
take-back-named = Hamleni geri almak için izin iste
react = Söyle
react-named = Bir şey söyle
accept =
    { $wish ->
        [draw] Kabul et
        [back] İzin ver
       *[rematch] Yine oyna
    }
decline = Hayır, sağ ol
friend-asks =
    { $wish ->
        [draw] { $name } beraberlik öneriyor.
        [back] { $name } hamlesini geri almak istiyor.
       *[rematch] { $name } yine oynamak istiyor.
    }
friend-is-asked =
    { $wish ->
        [draw] Bakalım { $name } beraberliği kabul edecek mi…
        [back] Bakalım { $name } geri almana izin verecek mi…
       *[rematch] Bakalım { $name } yine oynayacak mı…
    }
friend-declined =
    { $wish ->
        [draw] { $name } devam etmek istiyor.
        [back] { $name } hamlenin kalmasını istiyor.
       *[rematch] { $name } “Şimdilik bu kadar” diyor.
    }
game-drawn-by-agreement = Oyun anlaşmayla berabere bitti.
ended-by-agreement = İkiniz de kabul ettiniz.
reaction-hello = Merhaba!
reaction-good-move = İyi hamle!
reaction-oops = Eyvah!
reaction-one-moment = Bir dakika
reaction-good-game = İyi oyundu!
reaction-thanks = Teşekkürler!
reaction-sent = Sen: { $reaction }
reaction-not-sent = Gönderilemedi. Biraz bekle, arkadaşın bağlıyken yine dene.

## Settings

section-friends = Arkadaşla oyun
connect-through = Bağlantı
reach-anywhere = Her yer
reach-local = Yalnızca bu ağ
reach-relay = Kendi aktarıcımla
relay = Aktarıcının adresi
relay-hint = https://relay.example.org
use-relay = Kullan
relay-refused = Aktarıcı adresi https:// ya da http:// ile başlar, içinde boşluk olmaz.
mute-reactions = Rakip ve arkadaşların dediklerini gizle
set-reactions =
    { $state ->
        [on] Rakiplerin ve arkadaşların dedikleri gösteriliyor.
       *[off] Rakiplerin ve arkadaşların dedikleri gizleniyor.
    }

## Trouble

no-invitation = Bu bir davetiye değil. Davetiye, c4game ile başlayan uzun bir sözcüktür.
own-invitation = Bu senin kendi davetiyen. Onu arkadaşına gönder.
invitation-damaged = Davetiyenin bir kısmı eksik ya da değişmiş. Tamamını yeniden kopyala.
invitation-used = Bu davetiye kullanılmış. Arkadaşından yenisini iste.
host-declined = Oyunu kuran kişi hayır dedi. Ondan davetiye isteyebilirsin.
no-network = Ağ kullanılamıyor: { $cause }. Bağlantını ve güvenlik duvarını kontrol edip tekrar dene.
no-key = Bu oyunun anahtarı kayıp, oyun devam edemez. Pes edip arkadaşını yeniden davet et.
friend-other-version = Arkadaşında başka bir Dördü Diz sürümü var. İkinize de en yenisi gerekiyor.
friend-other-rules = Arkadaşın bu sürümün bilmediği kurallar seçmiş. En yeni sürümü yükle ya da klasik oyunu öner.
friend-ignored = Karşı taraf { $cause } gönderdi, bu yok sayıldı. Böyle sürerse pes edip yeniden davet et.
foul-garbled = okunamayan bir şey
foul-illegal = kurala aykırı bir hamle
foul-out-of-turn = sırası gelmeden bir hamle
foul-not-agreed = kabul etmediğin bir şey
foul-history = farklı bir oyun geçmişi
foul-flood = bir anda çok fazla şey
file-bad-remote = arkadaşa gönderilenler ve ondan gelenler, içindeki hamlelere uymuyor
file-bad-key = içindeki bir anahtar 64 onaltılık basamaktan oluşmuyor
setting-not-a-relay = "default", "off" ya da https:// veya http:// ile başlayan bir adres olmalı
