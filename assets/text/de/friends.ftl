### Model-translated from ../en. The terms are in glossary.md.

play-a-friend = Freunde
friend = Freund
friend-named = { $name } (Freund)

## The page

privacy-anywhere = Es gibt kein Konto und keinen freien Chat. Das verschlüsselte Spiel kann über ein Relay der Macher der Netzwerkbibliothek iroh laufen, und dein Freund kann deine Internetadresse erfahren.
privacy-relay = Es gibt kein Konto und keinen freien Chat. Das verschlüsselte Spiel kann über das Relay { $relay } laufen, und dein Freund kann deine Internetadresse erfahren.
privacy-local = Es gibt kein Konto und keinen freien Chat. Das Spiel bleibt in diesem Netzwerk, und dein Freund kann deine Adresse darin erfahren.
add-your-name = Namen eingeben
invite-heading = Einladen
invite = Freund einladen
who-begins = Wer beginnt
i-begin = Ich
friend-begins = Mein Freund
change-the-game = Spiel ändern
join-heading = Mitspielen
join = Mitspielen
invitation = Einladung
invitation-hint = Füge hier die Einladung ein
nearby = In diesem Netzwerk
nobody-nearby = Hier wartet noch niemand.
join-nearby = Mit { $name } spielen
making-invitation = Einladung wird erstellt …
waiting-for-friend = Warten auf deinen Freund …
send-the-invitation = Schick das über einen beliebigen Chat. Dein Freund fügt es in seinem Spielmenü ein. Es gilt für einen Gast, solange diese Seite offen bleibt.
invitation-is-local = Kein Relay war erreichbar, deshalb klappt das nur in diesem Netzwerk. Ist dein Freund woanders, prüfe deine Internetverbindung und lade ihn neu ein.
copy-invitation = Einladung kopieren
invitation-copied = Die Einladung ist kopiert. Füge sie in einen Chat ein.
joining = Dein Freund wird gerufen …
waiting-for-yes = Warten, bis dein Freund Ja sagt …
joining-is-slow = Noch keine Antwort, das Spiel versucht es weiter. Hat dein Freund die Einladung noch auf dem Bildschirm? Seid ihr beide online? Wenn jemand von euch „Nur dieses Netzwerk“ gewählt hat, müsst ihr im selben Netzwerk sein.
ask-admit = Mit { $name } spielen?
ask-admit-detail = Diese Person ist in diesem Netzwerk und hat keine Einladung. Sag nur Ja, wenn du weißt, wer das ist.

## At the board

link-connecting = Verbinde mit { $name } …
link-connected = Mit { $name } verbunden
link-away = { $name } ist nicht da
link-trouble = Probleme mit der Verbindung
link-closed = Nicht verbunden
link-away-advice = Die Verbindung ist weg, aber deine Züge bleiben erhalten. Prüfe dein Netzwerk und bitte { $name }, „Fortsetzen“ zu wählen.
friend-has-left = { $name } ist gegangen. Wollt ihr später wieder spielen, schick eine neue Einladung.
your-move = Du bist dran.
move-taken-back = Der Zug wurde zurückgenommen.
link-unsaved = Dein Zug wird gesendet, sobald er sich speichern lässt.
refused-friends-turn = Dein Freund ist dran
no-help-against-friend = Tipps, Analyse und Rückblick gibt es, wenn das Spiel mit deinem Freund vorbei ist.
offer-draw = Remis
offer-draw-named = Remis (Unentschieden) anbieten
take-back = Zurücknehmen
take-back-named = Fragen, ob du deinen Zug zurücknehmen darfst
react = Sagen
react-named = Etwas sagen
accept =
    { $wish ->
        [draw] Annehmen
        [back] Erlauben
       *[rematch] Neues Spiel
    }
decline = Nein, danke
friend-asks =
    { $wish ->
        [draw] { $name } bietet ein Unentschieden an.
        [back] { $name } möchte einen Zug zurücknehmen.
       *[rematch] { $name } möchte noch mal spielen.
    }
friend-is-asked =
    { $wish ->
        [draw] Mal sehen, ob { $name } das Unentschieden annimmt …
        [back] Mal sehen, ob { $name } das Zurücknehmen erlaubt …
       *[rematch] Mal sehen, ob { $name } noch mal spielt …
    }
friend-declined =
    { $wish ->
        [draw] { $name } möchte weiterspielen.
        [back] { $name } sagt: Der Zug gilt.
       *[rematch] { $name } hat erst mal genug.
    }
game-drawn-by-agreement = Das Spiel endet unentschieden.
ended-by-agreement = Ihr habt euch darauf geeinigt.
reaction-hello = Hallo!
reaction-good-move = Guter Zug!
reaction-oops = Hoppla!
reaction-one-moment = Einen Moment
reaction-good-game = Gut gespielt!
reaction-thanks = Danke!
reaction-sent = Du hast gesagt: { $reaction }
reaction-not-sent = Das wurde nicht gesendet. Warte kurz. Dein Freund muss außerdem verbunden sein.

## Settings

section-friends = Mit Freunden spielen
connect-through = Verbinden
reach-anywhere = Überall
reach-local = Nur dieses Netzwerk
reach-relay = Über mein eigenes Relay
relay = Adresse des Relays
relay-hint = https://relay.example.org
use-relay = Nutzen
relay-refused = Eine Relay-Adresse beginnt mit https:// oder http:// und hat keine Leerzeichen.
mute-reactions = Ausblenden, was Gegner und Freunde sagen
set-reactions =
    { $state ->
        [on] Was Gegner und Freunde sagen, wird angezeigt.
       *[off] Was Gegner und Freunde sagen, wird ausgeblendet.
    }

## Trouble

no-invitation = Das ist keine Einladung. Eine Einladung ist ein langes Wort, das mit c4game beginnt.
own-invitation = Das ist deine eigene Einladung. Schick sie deinem Freund.
invitation-damaged = Ein Teil der Einladung fehlt oder ist verändert. Kopiere sie noch mal ganz.
invitation-used = Diese Einladung wurde schon benutzt. Bitte deinen Freund um eine neue.
host-declined = Die andere Seite hat Nein gesagt. Du kannst sie um eine Einladung bitten.
no-network = Das Netzwerk lässt sich nicht nutzen: { $cause }. Prüfe Verbindung und Firewall und versuch es noch mal.
no-key = Der Schlüssel zu diesem Spiel fehlt, deshalb geht es nicht weiter. Gib das Spiel auf und lade deinen Freund neu ein.
friend-other-version = Dein Freund hat eine andere Version von „Vier gewinnt“. Ihr braucht beide die neueste.
friend-other-rules = Dein Freund hat Regeln gewählt, die diese Version nicht kennt. Hol dir die neueste oder bitte um das klassische Spiel.
friend-ignored = Die andere Seite hat { $cause } gesendet. Das wurde ignoriert. Geht das so weiter, gib auf und lade deinen Freund neu ein.
# The fouls are accusative.
foul-garbled = etwas Unlesbares
foul-illegal = einen verbotenen Zug
foul-out-of-turn = einen Zug zur falschen Zeit
foul-not-agreed = etwas ohne deine Zustimmung
foul-history = einen anderen Spielverlauf
foul-flood = zu viel auf einmal
file-bad-remote = Was mit dem Freund ausgetauscht wurde, passt nicht zu den Zügen
file-bad-key = Ein Schlüssel darin besteht nicht aus 64 Hexadezimalziffern
setting-not-a-relay = Der Wert muss "default", "off" oder eine Adresse mit https:// oder http:// am Anfang sein
