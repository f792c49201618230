### Model-translated from ../en. The terms are in glossary.md.

## Over the columns

outlook-win = Vince in { $moves }
outlook-draw = Pari
outlook-loss = Perde in { $moves }
outlook-won = Vince
outlook-lost = Perde
outlook-estimate = Circa { $percent }%
outlook-estimate-stacked =
    { $place }º
    { $percent }%?
outlook-estimate-unplaced = { $percent }%?
outlook-win-stacked =
    Vince
    in { $moves }
outlook-loss-stacked =
    Perde
    in { $moves }
outlook-win-short = V{ $moves }
# P would be both "pari" and "perde".
outlook-draw-short = =
outlook-loss-short = P{ $moves }
outlook-won-short = V
outlook-lost-short = P
outlook-estimate-short = { $percent }?

## How many discs

whole-line =
    { $length ->
        [3] tre
       *[4] quattro
        [5] cinque
        [6] sei
    }
one-short =
    { $length ->
        [3] due
       *[4] tre
        [5] quattro
        [6] cinque
    }

## What a move does

# It holds its article, so it must not follow a, di, da, in or su.
the-computer = il computer
your-side = tu

opponent-would-have =
    { $opponent-is ->
        [your-side] avresti
       *[other] { $opponent } avrebbe
    }
opponent-can =
    { $opponent-is ->
        [your-side] puoi
       *[other] { $opponent } può
    }
opponent-could =
    { $opponent-is ->
        [your-side] potresti
       *[other] { $opponent } potrebbe
    }
opponent-has =
    { $opponent-is ->
        [your-side] hai
       *[other] { $opponent } ha
    }
opponent-makes =
    { $opponent-is ->
        [your-side] fai
       *[other] { $opponent } fa
    }
theirs-count =
    { $theirs ->
        [one] una
       *[other] { $theirs }
    }
merit-four =
    { $way ->
        [row] Fa { whole-line } in orizzontale.
        [column] Fa { whole-line } in verticale.
       *[diagonal] Fa { whole-line } in diagonale.
    }
merit-blocks =
    { $way ->
        [row] Così si bloccano { one-short } gettoni in orizzontale.
        [column] Così si bloccano { one-short } gettoni in verticale.
       *[diagonal] Così si bloccano { one-short } gettoni in diagonale, dove è facile non vederli.
    }
merit-blocks-in-vain = Blocca una fila, ma { $cell } ne completa un’altra.
merit-no-safe-move = Non restano mosse sicure: dopo questa, un gettone in { $cell } vince.
merit-leaves-no-safe-move = È una mossa d’attesa: ogni mossa che { opponent-can } ancora fare apre una casella vincente.
merit-prepares = Minaccia una trappola: poi { $cell } porterebbe a due minacce, { $first } e { $second }.
merit-takes-the-cell =
    { $shape ->
        [stacked] Altrimenti { opponent-could } giocare lì e creare due minacce sovrapposte, { $first } e { $second }. Bloccarne una apre l’altra.
        [single] Altrimenti { opponent-could } giocare lì, creare una minaccia in { $first } e vincere aspettando.
       *[double] Altrimenti { opponent-could } giocare lì e creare due minacce insieme, { $first } e { $second }.
    }
merit-stops-fork =
    { $shape ->
        [stacked] Sventa una trappola: con { $cell }, { opponent-would-have } avuto due minacce sovrapposte, { $first } e { $second }. Bloccarne una apre l’altra.
        [single] Sventa un piano: con { $cell }, { opponent-would-have } creato una minaccia vincente in { $first }.
       *[double] Sventa una trappola: con { $cell }, { opponent-would-have } avuto due minacce insieme, { $first } e { $second }.
    }
merit-cuts =
    { $opponent-is ->
        [your-side] Blocca la fila da { $first } a { $last }, di cui avevi bisogno.
       *[other] Blocca la fila da { $first } a { $last }, di cui { $opponent } aveva bisogno.
    }
merit-builds =
    { $own ->
        [one] Aggiunge un gettone a una fila ancora aperta.
       *[other] Aggiunge un gettone a { $own } file aperte insieme.
    }
merit-spoils =
    { $theirs ->
        [one] Blocca una fila che { opponent-has } iniziato.
       *[other] Blocca { $theirs } file che { opponent-has } iniziato.
    }
merit-builds-and-spoils =
    { $own ->
        [one] Aggiunge un gettone a una fila aperta e ne blocca { theirs-count } che { opponent-has } iniziato.
       *[other] Aggiunge un gettone a { $own } file aperte e ne blocca { theirs-count } che { opponent-has } iniziato.
    }
merit-blocks-a-gap = Chiude il buco: anche { one-short } gettoni con un buco sono una minaccia, e si nota poco.
merit-takes-the-start = Altrimenti { opponent-could } giocare lì, forzare un blocco in { $block } e poi giocare { $fork } con due minacce, { $first } e { $second }.
merit-stops-forcing = Ferma una trappola: da { $cell }, { opponent-would-have } forzato le mosse numerate, fino a due minacce, { $first } e { $second }.
merit-forces-block = Mette in fila { one-short } gettoni e costringe a bloccare in { $cell }.
merit-threat = Mette in fila { one-short } gettoni, con una minaccia in { $cell }.
merit-only-move = È l’unica mossa rimasta.
merit-only-safe-move = Con ogni altra mossa, { opponent-can } fare { whole-line } in fila.
merit-middle = Prende il centro, dove si incrociano più file.

winner-can =
    { $winner-is ->
        [your-side] tu puoi
       *[other] { $winner } può
    }
winner-will-get =
    { $winner-is ->
        [your-side] l’ultima la prenderai tu
       *[other] { $winner } prenderà l’ultima
    }
loser-must =
    { $loser-is ->
        [your-side] tu dovrai
       *[other] { $loser } dovrà
    }
plan-fork = Crea due minacce insieme, { $first } e { $second }, e se ne può bloccare solo una.
plan-stacked-fork = Costringe a bloccare in { $first }, e questo apre la casella vincente { $second }, subito sopra.
plan-one-block =
    { $shape ->
        [stacked] Costringe a bloccare in { $block }. Poi { $last } forza { $first }, che apre la casella vincente { $second }.
       *[double] Costringe a bloccare in { $block }, e poi { $last } crea due minacce insieme, { $first } e { $second }.
    }
plan-two-blocks =
    { $shape ->
        [stacked] Costringe a bloccare in { $block }. Poi { $next } forza { $reply }, e { $last } forza { $first }, che apre la casella vincente { $second }.
       *[double] Costringe a bloccare in { $block }. Poi { $next } forza { $reply }, e infine { $last } crea due minacce insieme, { $first } e { $second }.
    }
plan-forcing =
    { $shape ->
        [stacked] Segui i numeri: ogni minaccia va bloccata, e alla fine { $last } costringe a bloccare in { $first }, che apre la casella vincente { $second }.
       *[double] Segui i numeri: ogni minaccia va bloccata, e alla fine { $last } crea due minacce insieme, { $first } e { $second }.
    }
plan-example-two = I numeri mostrano un esempio, che porta a due minacce, { $first } e { $second }.
plan-example-one = I numeri mostrano un esempio, che porta a una minaccia in { $cell }: { loser-must } giocarci sotto.
plan-stack =
    { $threats ->
        [made] Così ci sono due minacce sovrapposte, { $first } e { $second }. Quando la colonna si riempie fin lì, bloccarne una apre l’altra.
       *[standing] Ci sono due minacce sovrapposte, { $first } e { $second }. Quando la colonna si riempie fin lì, bloccarne una apre l’altra.
    }
plan-climb = Riempie la colonna verso due minacce sovrapposte, { $first } e { $second }. Bloccare quella sotto apre quella sopra.
plan-waiting =
    { $threats ->
        [made] Crea una minaccia in { $cell }. Ora { winner-can } giocare altrove: alla fine { loser-must } giocare { $under } e aprirla.
        [waiting] È una mossa d’attesa: { winner-can } giocare altrove, e alla fine { loser-must } giocare { $under } e aprire { $cell }.
       *[standing] Poi { winner-can } giocare altrove: alla fine { loser-must } giocare { $under } e aprire { $cell }.
    }
plan-waiting-for-either =
    { $threats ->
        [made] Restano le minacce in { $first } e { $second }. Ora { winner-can } giocare altrove: alla fine { loser-must } aprirne una.
        [waiting] È una mossa d’attesa: { winner-can } stare alla larga da { $first } e { $second }, e alla fine { loser-must } aprirne una.
       *[standing] Poi { winner-can } stare alla larga da { $first } e { $second }: alla fine { loser-must } aprirne una.
    }
plan-makes-three = Mette in fila { one-short } gettoni.
plan-count-one =
    { $spare ->
        [0] Poi non restano caselle sicure, quindi { loser-must } giocare { $under } e aprire { $cell }.
       *[other] Poi restano { $spare } caselle sicure. Giocando a turno, { winner-will-get }, quindi { loser-must } giocare { $under } e aprire { $cell }.
    }
plan-count-two =
    { $spare ->
        [0] Poi non restano caselle sicure, quindi { loser-must } aprire { $first } o { $second }.
       *[other] Poi restano { $spare } caselle sicure. Giocando a turno, { winner-will-get }, quindi { loser-must } aprire { $first } o { $second }.
    }
plan-follow-up-to-cell =
    { $way ->
        [paired] Poi { winner-can } rispondere a ogni mossa. Quando le altre colonne saranno piene, { loser-must } giocare { $under } e aprire { $cell }.
       *[top] Poi { winner-can } rispondere sopra ogni mossa. Quando le altre colonne saranno piene, { loser-must } giocare { $under } e aprire { $cell }.
    }
plan-follow-up = Poi { winner-can } rispondere sopra ogni mossa e prendere una casella sì e una no, come mostrano i puntini. Quelle caselle completano questa fila.
plan-follow-up-with-pair = Poi { winner-can } rispondere a ogni mossa e prendere una casella sì e una no, come mostrano i puntini. Quelle caselle completano questa fila.
plan-forecast =
    { $cells ->
        [1] Poi la vittoria arriva da una minaccia in { $first }, in { $tenths } partite ben giocate su 10.
       *[other] Poi la vittoria arriva da una minaccia in { $first } o { $second }, in { $tenths } partite ben giocate su 10.
    }
plan-forecast-open = La vittoria può arrivare in molti modi, il più delle volte da una minaccia in { $first } o { $second }.
plan-dots =
    { $spares ->
        [0] Poi { winner-can } prendere ogni puntino colorato appena si apre, e bloccare quando serve.
       *[other] Poi { winner-can } prendere ogni puntino colorato appena si apre, o altrimenti una casella sicura, e bloccare quando serve.
    }
plan-dots-result =
    { $result ->
        [win] Così si vince sempre.
       *[draw] Così non si perde mai.
    }

move-played =
    { $name-is ->
        [computer] Il computer gioca { $cell }.
       *[other] { $name } gioca { $cell }.
    }
move-played-later =
    { $moves ->
        [one] Una mossa dopo, { $name } gioca { $cell }.
       *[other] { $moves } mosse dopo, { $name } gioca { $cell }.
    }
you-play = Tu giochi { $cell }.
you-play-later =
    { $moves ->
        [one] Una mossa dopo, tu giochi { $cell }.
       *[other] { $moves } mosse dopo, tu giochi { $cell }.
    }

## Hints

hint-look-win = Puoi fare { whole-line } in fila. Guarda la fila evidenziata.
hint-look-block = Attenzione! Guarda la fila evidenziata.
hint-look-trap = Puoi tendere una trappola. Guarda le file evidenziate.
hint-look-danger = Ti stanno tendendo una trappola. Guarda le file evidenziate.
hint-look-build = Puoi allungare la fila evidenziata.
hint-look-candidates = Una delle caselle con il punto di domanda è una buona mossa.
hint-again = Chiedi ancora per vedere la mossa.
hint-play = Gioca { $cell }.
hint-looks-lost = La partita sembra persa, ma così resisti più a lungo.
hint-looks-best = Sembra la mossa migliore.
hint-result =
    { $result ->
        [win] Così conservi la vittoria.
        [draw] Così tieni il pareggio.
       *[loss] Contro il gioco perfetto la partita è persa, ma così resisti più a lungo.
    }
guide-asks = Pensaci bene! Dopo { $column }, { $opponent } fa { whole-line } in fila con { $cell }. Scegli ancora { $column } per giocarla lo stesso.

## Errors

# These begin a sentence.
mover-has =
    { $mover-is ->
        [your-side] Hai
       *[other] { $mover } ha
    }
mover-could =
    { $mover-is ->
        [your-side] Potevi
       *[other] { $mover } poteva
    }
mover-had =
    { $mover-is ->
        [your-side] Avevi
       *[other] { $mover } aveva
    }
error-missed-win = { mover-has } mancato la vittoria: { $cell } fa { whole-line } in fila.
error-missed-block = { mover-has } dimenticato di bloccare: con { one-short } gettoni in fila, { opponent-can } vincere in { $cell }.
error-under-threat = { $played } apre la casella sopra, { $cell }, dove { opponent-makes } { whole-line } in fila.
error-allowed = Dopo { $played }, { opponent-can } forzare la vittoria con { $cell }.
error-opened-a-win = Dopo { $played }, { opponent-can } forzare la vittoria giocando subito sopra, in { $cell }.
error-missed = { mover-could } forzare la vittoria con { $cell }.
error-missed-draw = { mover-could } tenere il pareggio con { $cell }.
error-spent-threat = { $played } spreca la minaccia in { $cell }: ora { opponent-can } bloccarla facilmente.
lost-anyway = Contro il gioco perfetto era persa comunque, ma con { $better } si resiste di più.
won-anyway = Si vince ancora, ma più tardi.
error-opening =
    { $stakes ->
        [win] { $played } butta via la vittoria. { $better } la conserva.
       *[draw] { $played } perde contro il gioco perfetto. { $better } tiene il pareggio.
    }
error-left-the-cell = Ora { opponent-can } prendere quella casella.
equal-one = Va bene anche { $cell }.
equal-two = Vanno bene anche { $first } e { $second }.
equal-many = Vanno bene anche diverse altre mosse.
error-turn = Dopo { $played }, le probabilità stimate sono scese: prima { $from }%, ora { $to }%. Sembra meglio { $better }.
error-deep =
    { $result ->
        [win] Dopo { $played }, { opponent-can } forzare la vittoria alla lunga, iniziando con { $reply }.
       *[draw] Dopo { $played }, { opponent-can } tenere il pareggio con { $reply }.
    }
error-gave-up =
    { $stakes ->
        [win] Dopo { $played }, la vittoria non si può più forzare.
       *[draw] Dopo { $played }, la partita è persa contro il gioco perfetto.
    }
better-keeps =
    { $stakes ->
        [win] { $cell } conserva la vittoria.
        [draw] { $cell } tiene il pareggio.
        [lost] { $cell } resiste di più.
       *[won] { $cell } vince prima.
    }
better-was = Era meglio { $cell }.
best-answer =
    { $result ->
        [win] Con { $cell }, { opponent-can } forzare la vittoria.
       *[draw] Con { $cell }, { opponent-can } tenere il pareggio.
    }

## What the marks mean

legend-error = Errore: { $cell }
legend-better = Meglio: { $cell }
legend-played = Giocata: { $cell }
legend-keeps =
    { $stakes ->
        [win] Vince ancora: { $cell }
        [draw] Tiene il pari: { $cell }
        [lost] Resiste di più: { $cell }
       *[won] Vince prima: { $cell }
    }
legend-averted = Minaccia evitata
legend-spare = Casella sicura
legend-keep-out = Apre la minaccia
legend-made = Le tue mosse
legend-good = Buona mossa
legend-candidate = Forse qui
legend-threat = Farebbe { $length }
legend-coming = Mossa futura
legend-gets = A chi va la casella
legend-take = Prendila se si apre
legend-paired = Una a testa
legend-line = Fila da { $length }
legend-rows = Righe per { $symbol }

## The review

verdict-best = Mossa migliore
verdict-good = Mossa discreta
verdict-mistake = Errore
verdict-blunder = Errore grave
verdict-estimated = { $verdict } (stima)
title-missed-win = Vittoria mancata
title-missed-block = Blocco mancato
title-under-threat = Casella vincente aperta
title-allowed-trap = Trappola concessa
title-allowed-waiting = Vittoria d’attesa concessa
title-missed-trap = Trappola mancata
title-missed-waiting = Vittoria d’attesa mancata
title-spent-threat = Minaccia sprecata
title-turn = Probabilità in calo
title-gave-up =
    { $stakes ->
        [win] Vittoria sfumata
       *[draw] Pareggio sfumato
    }
title-only-win = L’unica che vince
title-only-draw = L’unica che pareggia
title-lost-anyway = Niente da fare
title-set-trap = Trappola tesa
title-set-waiting = Vittoria d’attesa pronta
title-stopped-trap = Trappola sventata
title-blocked = Blocco trovato
title-four = { in-a-row }
titled-move = Mossa { $number }: { $title }
story-winning-until = { mover-had } la vittoria in mano fino alla mossa { $number }. Da lì in poi la partita era persa.
story-win-lost = { mover-could } ancora vincere alla mossa { $number }. Da lì in poi la partita era persa.
story-draw-lost = { mover-could } ancora pareggiare alla mossa { $number }. Da lì in poi la partita era persa.
story-win-drawn = { mover-could } ancora vincere alla mossa { $number }. Da lì in poi era un pareggio.
story-winning-throughout = { mover-had } la vittoria in mano dall’inizio alla fine.
story-only-moves = Per { $times } volte, una sola mossa conservava la vittoria.
story-drawn-throughout = Pareggio dall’inizio alla fine: nessuno ha regalato niente.
story-likely = { mover-has } probabilmente perso la partita alla mossa { $number }. È una stima.
story-gradual = La partita è sfuggita a poco a poco, dalla mossa { $number } in poi. È una stima.
story-proven-from = Dalla mossa { $number } in poi il risultato è dimostrato.
story-unclear = Non si vede una mossa precisa che abbia deciso la partita.
story-ended =
    { $how ->
        [block] { mover-has } perso per un blocco mancato alla mossa { $number }.
        [opened] { mover-has } perso aprendo una casella vincente alla mossa { $number }.
       *[trap] { mover-has } perso concedendo una trappola alla mossa { $number }.
    }
story-in-theory = Contro il gioco perfetto, era persa già dalla mossa { $number }.
story-in-doubt = Probabilmente la partita è girata alla mossa { $number }.
moment-decided = Dove si è decisa
moment-ended = Com’è finita
moment-best = Bella mossa
moment-missed = Un’occasione persa
reviewing = Rivedo la partita…
review-progress = Avanzamento della revisione
moves-reviewed =
    { $done ->
        [one] { $done } mossa su { $total }
       *[other] { $done } mosse su { $total }
    }
review-failed = La revisione si è fermata
review-failed-detail = Qualcosa è andato storto. Torna indietro e riprova.
before-first-move = Inizio della partita
step-through = Scorri le mosse con le frecce.
step-of-line = { $label }, { $step } di { $steps }
next-moment = Altro momento
graph = Grafico di chi era in vantaggio
ribbon = Chi vince con il gioco perfetto
graph-and-moves = Grafico e mosse
graph-estimated = Probabilità stimate tra giocatori forti
graph-practical = Probabilità al livello { $level }
accuracy = Precisione { $percent }%
accuracy-estimated = Precisione ~{ $percent }%
accuracy-unknown = Nessuna vera scelta
accuracy-of = { $name }: { $accuracy }
better-move = Mossa migliore
longer-fight = Resisti di più
what-follows = Il seguito
try-again = Riprova
play-it-out = Gioca fino in fondo
change-sides = Cambia parte
who-gets-which-cell = A chi vanno le caselle
no-analysis-here = L’analisi c’è solo nelle partite e nella griglia di analisi.
