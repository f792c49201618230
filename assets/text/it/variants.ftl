### Model-translated from ../en. The terms are in glossary.md.

## Their names

in-a-row =
    { $length ->
        [3] Tre in fila
       *[4] Quattro in fila
        [5] Cinque in fila
        [6] Sei in fila
    }
popout = PopOut
swap-rule = Con scambio
swap-after-three = Scambio dopo tre
timed = A tempo
preset-classic = Classica
preset-fair-start = Inizio equo
preset-tournament = Torneo
preset-blitz = Lampo
no-clock = Senza tempo
pace-in-seconds = { $seconds } s + { $increment } s
pace-in-minutes = { $minutes } min + { $increment } s
beside = { $first } · { $second }

## Choosing them

rules = Regole
own-rules = Su misura
each-rule = Fila, orologio e altro
about-classic = Inserisci i gettoni: vince chi fa prima quattro in fila.
about-line = Per vincere servono { whole-line } gettoni in fila.
about-popout = Puoi anche estrarre un tuo gettone dalla riga più bassa.
about-swap = Dopo il primo gettone, il secondo giocatore può prenderselo.
about-swap-after-three = Il primo giocatore inserisce tre gettoni e il secondo sceglie da che parte stare.
about-clock = Chi finisce il tempo perde. Ogni mossa aggiunge qualche secondo.
rules-are-unrated = Queste partite non contano per il tuo punteggio.
line-length = Gettoni in fila
clock = Orologio
clock-of = Orologio: { $name }
two-clocks = Un tempo diverso per ciascuno
second-tap = Due tocchi per muovere
second-tap-help = Per gli schermi touch: il primo tocco mostra la mossa, il secondo la gioca.
set-rules = Regole: { $rules }.
set-clock = Orologio: { $pace }.
set-clocks = Giocatore 1: { $one }. Giocatore 2: { $two }.
set-second-tap =
    { $state ->
        [on] Per muovere servono due tocchi.
       *[off] Per muovere basta un tocco.
    }

## Instructions

more-ways = Altri modi di giocare
more-ways-where = Scegli «Prepara la partita» e poi «Regole».
how-lines = Una fila può avere tre, quattro, cinque o sei gettoni. Per le file più lunghe è meglio una griglia più grande.
how-popout = Al tuo turno, inserisci un gettone o estraine uno tuo dalla riga più bassa: clicca la freccia sotto, o scrivi V e la sua colonna. La colonna scende. Se così fate una fila tutti e due, vince chi ha estratto.
how-popout-draws = A griglia piena, estrai un gettone o scegli il pareggio. È pareggio anche quando una posizione compare per la terza volta e tocca allo stesso giocatore.
how-swap = Dopo il primo gettone, il secondo giocatore può prenderselo invece di muovere. Quindi conviene iniziare con un gettone né troppo buono né troppo scarso.
how-swap-after-three = Il primo giocatore inserisce tre gettoni: uno suo, uno dell’altra parte e un altro suo. Poi il secondo si prende quella parte o inserisce il quarto. Nei circoli si gioca così su griglie grandi.
how-clocks = Il tuo orologio corre quando tocca a te, dalla seconda mossa in poi, e ogni mossa aggiunge qualche secondo. Chi finisce il tempo perde. Gli orologi si fermano quando esci dalla partita.
example-before-pop = { $symbol } estrae da B…
example-after-pop = …e vince
example-before-swap = Un inizio forte…
example-after-swap = …passa all’altro
example-before-three = Tre gettoni forti…
example-after-three = …passano all’altro
example-running = Agli sgoccioli
example-waiting = In attesa
control-pop = In PopOut, estrai
keys-pop = V, poi la colonna
control-swap = Prenditi la parte del primo giocatore
keys-swap = X
control-take-draw = Pareggia a griglia piena
keys-take-draw = Z

## At the board

how-to-pop = Clicca una colonna per inserire un gettone, o la freccia sotto uno tuo per estrarlo.
how-to-open = Non iniziare troppo bene: l’avversario può prendersi questo gettone.
how-to-open-with-three = Gettone { $number } di 3. Tieni le parti alla pari: l’avversario ne sceglierà una.
how-to-open-for-the-other = Il gettone 2 di 3 è dell’altra parte. Tieni le parti alla pari.
how-to-swap = Inserisci un gettone, o prenditi la parte dell’avversario.
how-to-end = La griglia è piena. Estrai un gettone o scegli il pareggio.
pop-which = Da quale colonna estrai? Scrivi la lettera, o usa le frecce e Invio.
tap-again-to-drop = Tocca ancora { $column } per inserire il gettone.
tap-again-to-pop = Tocca ancora la freccia per estrarre da { $column }.
take-over = Cambia parte
take-draw = Pareggia
pop-column = Estrai dalla colonna { $column }
listed-pop = estrazione da { $column }
listed-swap = scambio
listed-draw = pareggio
popped = Il giocatore { $player } ha estratto dalla colonna { $column }.
swapped = Il giocatore { $player } ha preso l’altra parte.
took-draw = Il giocatore { $player } ha scelto il pareggio.
side-was-taken = { $name } ha preso quella parte, quindi i gettoni hanno cambiato colore.
side-was-left = { $name } non ha preso l’altra parte.
stood-twice = Questa posizione si è già vista. Alla terza volta è pareggio.
time-left = Tempo rimasto: { $time }
time-is-short = { $name } ha meno di dieci secondi.
refused-no-pops = Si estrae solo in PopOut
refused-pop = Puoi estrarre solo un tuo gettone, e in fondo alla colonna { $column } non ne hai
refused-swap = Solo il secondo giocatore può fare lo scambio, al suo primo turno
refused-pop-before-swap = I primi tre gettoni si inseriscono, non si estraggono
refused-draw = Puoi scegliere il pareggio solo a griglia piena
game-drawn-by-repetition = Pareggio per ripetizione.
game-drawn-by-length = Pareggio per troppe mosse.
ended-by-repetition = La stessa posizione è comparsa tre volte.
ended-by-length = Nessuno ha vinto in { move-count }.
ended-by-own-pop = { $loser } ha estratto un gettone, e quelli scesi hanno fatto una fila per { $winner }.
ended-by-time = { $loser } ha finito il tempo.
listed-out-of-time = { $name } ha finito il tempo, { move-count }
other-games = Altre partite
other-games-help = Non danno né punteggio né coppe.

## The coach

# These hold their articles, so they must not follow a, di, da, in or su.
the-pop = l’estrazione da { $column }
the-swap = lo scambio
the-draw = il pareggio
move-popped =
    { $name-is ->
        [your-side] Tu estrai da { $column }.
        [computer] Il computer estrae da { $column }.
       *[other] { $name } estrae da { $column }.
    }
move-swapped =
    { $name-is ->
        [your-side] Ti prendi l’altra parte.
        [computer] Il computer si prende l’altra parte.
       *[other] { $name } si prende l’altra parte.
    }
move-took-draw =
    { $name-is ->
        [your-side] Tu scegli il pareggio.
        [computer] Il computer sceglie il pareggio.
       *[other] { $name } sceglie il pareggio.
    }
merit-wins-by-pop = I gettoni scendono e fanno { whole-line } in fila.
merit-forces =
    { $moves ->
        [one] Forza la vittoria alla prossima mossa.
       *[other] Forza la vittoria entro { $moves } mosse.
    }
merit-parries =
    { $opponent-is ->
        [your-side] Così non puoi vincere con { $threat }.
       *[other] Così { $opponent } non può vincere con { $threat }.
    }
merit-threatens = Minaccia di vincere con { $threat }.
merit-no-safe-move-from-pop = Non restano mosse sicure: { opponent-can } vincere con { $reply }.
merit-even-opening = Lascia le due parti quasi alla pari, quindi lo scambio serve a poco.
merit-can-be-even = Dopo, l’apertura si può ancora equilibrare.
merit-good-swap = Quella parte vale almeno quanto l’altra.
merit-kept-side = Non conviene prendersi l’altra parte.
error-losing-pop = Con { $played }, i gettoni scendono e { opponent-makes } { whole-line } in fila.
error-allowed-win = Dopo { $played }, { opponent-makes } { whole-line } in fila con { $reply }.
error-allowed-short-win = Dopo { $played }, { opponent-can } forzare la vittoria in { move-count }, iniziando con { $reply }.
error-missed-short-win = { mover-could } forzare la vittoria in { move-count } con { $better }.
error-uneven-opening = Dopo { $played }, una parte è in netto vantaggio, e { opponent-can } scegliere.
error-missed-swap =
    { $mover-is ->
        [your-side] L’altra parte era la migliore, quindi avresti dovuto prenderla.
       *[other] L’altra parte era la migliore, quindi { $mover } avrebbe dovuto prenderla.
    }
error-bad-swap = Quella parte era la più debole, quindi dopo lo scambio { opponent-has } la migliore.
error-missed-parry = { mover-has } dimenticato di bloccare: { opponent-can } vincere con { $reply }.
guide-doubts = Pensaci bene! { $reason } Scegli ancora questa mossa per giocarla lo stesso.
hint-pop = Estrai da { $column }.
hint-swap = Prenditi l’altra parte.
hint-take-draw = Scegli il pareggio: nessuna estrazione sembra migliore.
hint-look-sides = Da che parte preferisci stare?
hint-look-pops = C’è un’estrazione che ti aiuta?
legend-pop = Estratto
legend-wrong-pop = Errore: estrarre { $column }
legend-better-pop = Meglio: estrarre { $column }
title-forced-win = Vittoria forzata
title-parried = Vittoria impedita
title-good-swap = Scelta la parte giusta
title-losing-pop = Estrazione perdente
title-allowed-win = Vittoria concessa
title-uneven-opening = Inizio sbilanciato
title-missed-swap = Scambio mancato
title-bad-swap = Scelta la parte sbagliata
