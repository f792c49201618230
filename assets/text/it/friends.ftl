### Model-translated from ../en. The terms are in glossary.md.

play-a-friend = Tra amici
friend = Amico
friend-named = { $name } (online)

## The page

privacy-anywhere = Non ci sono account né chat libera. La partita, cifrata, può passare da un relay dei creatori di iroh, la libreria di rete, e il tuo amico può scoprire il tuo indirizzo internet.
privacy-relay = Non ci sono account né chat libera. La partita, cifrata, può passare dal relay { $relay }, e il tuo amico può scoprire il tuo indirizzo internet.
privacy-local = Non ci sono account né chat libera. La partita resta in questa rete, e il tuo amico può scoprire il tuo indirizzo nella rete.
add-your-name = Scrivi il tuo nome
invite-heading = Invita
invite = Invita un amico
who-begins = Chi inizia
i-begin = Io
friend-begins = Il mio amico
change-the-game = Cambia la partita
join-heading = Entra
join = Entra
invitation = Invito
invitation-hint = Incolla qui l’invito del tuo amico
nearby = In questa rete
nobody-nearby = Qui non c’è ancora nessuno.
join-nearby = Gioca con { $name }
making-invitation = Preparo l’invito…
waiting-for-friend = Aspettiamo il tuo amico…
send-the-invitation = Mandalo con una chat qualsiasi. Il tuo amico lo incolla nel suo Menu. Vale per una sola persona, finché questa pagina resta aperta.
invitation-is-local = Nessun relay risponde, quindi l’invito vale solo in questa rete. Se il tuo amico è altrove, controlla la connessione a internet e invitalo di nuovo.
copy-invitation = Copia l’invito
invitation-copied = Invito copiato. Incollalo in una chat.
joining = Chiamo il tuo amico…
waiting-for-yes = Aspettiamo il sì del tuo amico…
joining-is-slow = Ancora nessuna risposta, ma il gioco continua a provare. Controlla che il tuo amico abbia ancora l’invito sullo schermo e che siate online tutti e due. Se uno di voi ha scelto «Solo questa rete», dovete essere nella stessa rete.
ask-admit = Vuoi giocare con { $name }?
ask-admit-detail = È in questa rete e non ha un invito. Di’ di sì solo se sai chi è.

## At the board

link-connecting = Mi collego con { $name }…
link-connected = In linea con { $name }
link-away = { $name } non c’è
link-trouble = Problemi di connessione
link-closed = Non in linea
link-away-advice = La connessione è caduta, ma le tue mosse sono salve. Controlla la rete e chiedi a { $name } di scegliere «Continua».
friend-has-left = { $name } ha lasciato il gioco. Per giocare ancora, manda un nuovo invito.
your-move = Tocca a te.
move-taken-back = La mossa è stata ritirata.
link-unsaved = La tua mossa partirà appena si potrà salvare.
refused-friends-turn = Tocca al tuo amico
no-help-against-friend = Indizi, analisi e revisione si sbloccano quando finisce la partita con il tuo amico.
offer-draw = Pari
offer-draw-named = Proponi il pareggio
take-back = Ritira
take-back-named = Chiedi di ritirare la tua mossa
react = Parla
react-named = Di’ qualcosa
accept =
    { $wish ->
        [draw] Pareggiamo
        [back] Va bene
       *[rematch] Gioca ancora
    }
decline = No, grazie
friend-asks =
    { $wish ->
        [draw] { $name } propone il pareggio.
        [back] { $name } chiede di ritirare una mossa.
       *[rematch] { $name } vuole giocare ancora.
    }
friend-is-asked =
    { $wish ->
        [draw] Vediamo se { $name } accetta il pareggio…
        [back] Vediamo se { $name } ti fa ritirare la mossa…
       *[rematch] Vediamo se { $name } vuole giocare ancora…
    }
friend-declined =
    { $wish ->
        [draw] { $name } vuole continuare.
        [back] { $name } dice che la mossa resta.
       *[rematch] { $name } per ora si ferma qui.
    }
game-drawn-by-agreement = Pareggio di comune accordo.
ended-by-agreement = L’avete deciso insieme.
reaction-hello = Ciao!
reaction-good-move = Bella mossa!
reaction-oops = Ops!
reaction-one-moment = Un attimo
reaction-good-game = Bella partita!
reaction-thanks = Grazie!
reaction-sent = Hai detto: { $reaction }
reaction-not-sent = Il messaggio non è partito. Aspetta un attimo: il tuo amico deve essere in linea.

## Settings

section-friends = Giocare con un amico
connect-through = Connessione
reach-anywhere = Ovunque
reach-local = Solo questa rete
reach-relay = Con il mio relay
relay = Indirizzo del relay
relay-hint = https://relay.example.org
use-relay = Usalo
relay-refused = L’indirizzo di un relay inizia con https:// o http:// e non ha spazi.
mute-reactions = Nascondi le frasi di avversari e amici
set-reactions =
    { $state ->
        [on] Le frasi di avversari e amici sono visibili.
       *[off] Le frasi di avversari e amici sono nascoste.
    }

## Trouble

no-invitation = Questo non è un invito. Un invito è una parola lunga che inizia con c4game.
own-invitation = Questo è il tuo invito. Mandalo al tuo amico.
invitation-damaged = Un pezzo dell’invito manca o è cambiato. Copialo di nuovo, tutto intero.
invitation-used = Questo invito è già stato usato. Chiedine uno nuovo al tuo amico.
host-declined = Chi ospita la partita ha detto di no. Puoi chiedere un invito.
no-network = Non si può usare la rete: { $cause }. Controlla la connessione e il firewall, e riprova.
no-key = Manca la chiave di questa partita, che quindi non può continuare. Abbandonala e invita di nuovo il tuo amico.
friend-other-version = Il tuo amico ha un’altra versione di Forza 4. Serve l’ultima a tutti e due.
friend-other-rules = Il tuo amico ha scelto regole che questa versione non conosce. Scarica l’ultima, o chiedi la partita classica.
friend-ignored = Il gioco ha ignorato ciò che è arrivato dall’altra parte: { $cause }. Se succede ancora, abbandona e manda un nuovo invito.
foul-garbled = qualcosa di illeggibile
foul-illegal = una mossa non valida
foul-out-of-turn = una mossa fuori turno
foul-not-agreed = qualcosa che non avevi accettato
foul-history = mosse passate diverse
foul-flood = troppe cose insieme
file-bad-remote = i dati scambiati con l’amico non corrispondono alle mosse
file-bad-key = contiene una chiave che non è di 64 cifre esadecimali
setting-not-a-relay = deve essere "default", "off" o un indirizzo che inizia con https:// o http://
