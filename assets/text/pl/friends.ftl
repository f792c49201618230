### Model-translated from ../en. The terms are in glossary.md.

play-a-friend = Ze znajomym
friend = Znajomy
friend-named = { $name } (przez sieć)

## The page

privacy-anywhere = Nie ma tu kont ani swobodnego czatu. Zaszyfrowana gra może iść przez przekaźnik twórców biblioteki sieciowej iroh, a znajomy może poznać twój adres internetowy.
privacy-relay = Nie ma tu kont ani swobodnego czatu. Zaszyfrowana gra może iść przez przekaźnik { $relay }, a znajomy może poznać twój adres internetowy.
privacy-local = Nie ma tu kont ani swobodnego czatu. Gra nie wychodzi poza tę sieć, a znajomy może poznać twój adres w tej sieci.
add-your-name = Dodaj swoje imię
invite-heading = Zaproś
invite = Zaproś znajomego
who-begins = Kto zaczyna
i-begin = Ja
friend-begins = Znajomy
change-the-game = Zmień grę
join-heading = Dołącz
join = Dołącz
invitation = Zaproszenie
invitation-hint = Wklej tu zaproszenie od znajomego
nearby = W tej sieci
nobody-nearby = Nikt tu jeszcze nie czeka.
join-nearby = Dołącz: { $name }
making-invitation = Tworzę zaproszenie…
waiting-for-friend = Czekam na znajomego…
send-the-invitation = Wyślij to dowolnym czatem. Znajomy wkleja to u siebie w menu gry. Zaproszenie wpuści jedną osobę i działa, dopóki ta strona jest otwarta.
invitation-is-local = Żaden przekaźnik nie odpowiada, więc to zadziała tylko w tej sieci. Jeśli znajomy jest gdzie indziej, sprawdź połączenie z internetem i zaproś go jeszcze raz.
copy-invitation = Kopiuj zaproszenie
invitation-copied = Skopiowano zaproszenie. Wklej je na czacie.
joining = Łączę ze znajomym…
waiting-for-yes = Czekam, aż znajomy się zgodzi…
joining-is-slow = Nie ma jeszcze odpowiedzi, ale gra próbuje dalej. Sprawdź, czy znajomy wciąż ma zaproszenie na ekranie i czy oba komputery są w sieci. Jeśli ktoś z was ma wybrane „Tylko ta sieć”, musicie być w tej samej sieci.
ask-admit = { $name } chce zagrać. Zgoda?
ask-admit-detail = Ta osoba jest w tej sieci i nie ma zaproszenia. Zgódź się tylko wtedy, gdy wiesz, kto to.

## At the board

link-connecting = { $name }: łączenie…
link-connected = { $name }: połączono
link-away = { $name } jest poza grą
link-trouble = Kłopot z połączeniem
link-closed = Brak połączenia
link-away-advice = Połączenie zerwane, ale twoje ruchy są zapisane. Sprawdź sieć, a { $name } niech wybierze „Graj dalej”.
friend-has-left = { $name } opuszcza grę. Żeby później znów zagrać, wyślij nowe zaproszenie.
your-move = Twój ruch.
move-taken-back = Ruch został cofnięty.
link-unsaved = Twój ruch zostanie wysłany, gdy tylko da się go zapisać.
refused-friends-turn = Teraz ruch ma znajomy
no-help-against-friend = Porady, analiza i przegląd będą dostępne po grze ze znajomym.
offer-draw = Remis
offer-draw-named = Zaproponuj remis
take-back = Cofnij
take-back-named = Poproś o cofnięcie swojego ruchu
react = Mów
react-named = Powiedz coś
accept =
    { $wish ->
        [draw] Przyjmij remis
        [back] Pozwól
       *[rematch] Rewanż
    }
decline = Nie, dzięki
friend-asks =
    { $wish ->
        [draw] { $name } proponuje remis.
        [back] { $name } prosi o cofnięcie ruchu.
       *[rematch] { $name } proponuje rewanż.
    }
friend-is-asked =
    { $wish ->
        [draw] Czekam, aż { $name } zgodzi się na remis…
        [back] Czekam, aż { $name } zgodzi się na cofnięcie…
       *[rematch] Czekam, aż { $name } zgodzi się na rewanż…
    }
friend-declined =
    { $wish ->
        [draw] { $name } chce grać dalej.
        [back] { $name } mówi, że ruch zostaje.
       *[rematch] { $name } na razie nie chce już grać.
    }
game-drawn-by-agreement = Remis za zgodą graczy.
ended-by-agreement = To wasza wspólna decyzja.
reaction-hello = Cześć!
reaction-good-move = Dobry ruch!
reaction-oops = Ups!
reaction-one-moment = Chwileczkę
reaction-good-game = Fajna gra!
reaction-thanks = Dziękuję!
reaction-sent = Mówisz: { $reaction }
reaction-not-sent = Nie wysłano. Poczekaj chwilę i sprawdź, czy jest połączenie ze znajomym.

## Settings

section-friends = Gra ze znajomym
connect-through = Połączenie
reach-anywhere = Wszędzie
reach-local = Tylko ta sieć
reach-relay = Przez mój przekaźnik
relay = Adres przekaźnika
relay-hint = https://relay.example.org
use-relay = Użyj
relay-refused = Adres przekaźnika zaczyna się od https:// lub http:// i nie ma spacji.
mute-reactions = Ukryj, co mówią rywale i znajomi
set-reactions =
    { $state ->
        [on] Widać, co mówią rywale i znajomi.
       *[off] Nie widać, co mówią rywale i znajomi.
    }

## Trouble

no-invitation = To nie jest zaproszenie. Zaproszenie to długie słowo, które zaczyna się od c4game.
own-invitation = To twoje własne zaproszenie. Wyślij je znajomemu.
invitation-damaged = Zaproszenie jest niepełne lub zmienione. Skopiuj je jeszcze raz w całości.
invitation-used = To zaproszenie jest już wykorzystane. Poproś znajomego o nowe.
host-declined = Druga osoba się nie zgadza. Możesz poprosić ją o zaproszenie.
no-network = Nie można użyć sieci: { $cause }. Sprawdź połączenie oraz zaporę i spróbuj jeszcze raz.
no-key = Brakuje klucza do tej gry, więc nie da się grać dalej. Poddaj ją i zaproś znajomego jeszcze raz.
friend-other-version = Znajomy ma inną wersję Czwórek. Na obu komputerach potrzebna jest najnowsza.
friend-other-rules = Znajomy ma ustawione zasady, których ta wersja nie zna. Pobierz najnowszą albo poproś o klasyczną grę.
friend-ignored = Druga strona przysłała { $cause }. Pominięto to. Jeśli będzie się powtarzać, poddaj grę i zaproś jeszcze raz.
# The fouls are in the accusative.
foul-garbled = coś nieczytelnego
foul-illegal = niedozwolony ruch
foul-out-of-turn = ruch poza kolejką
foul-not-agreed = coś, na co nie było twojej zgody
foul-history = inny przebieg gry
foul-flood = za dużo naraz
file-bad-remote = dane wymienione ze znajomym nie pasują do zapisanych ruchów
file-bad-key = jeden z kluczy nie składa się z 64 cyfr szesnastkowych
setting-not-a-relay = wartością musi być "default", "off" albo adres zaczynający się od https:// lub http://
