### Model-translated from ../en. The terms are in glossary.md.

## The Train page

five-minutes = Cinque minuti
to-repeat = Ripasso di oggi
a-few-puzzles = Rompicapi
rated-puzzles = Rompicapi a punti
rated-puzzles-about = Al tuo livello
puzzle-run = Serie
puzzle-run-about = Fino al primo errore
best-run = Record: { $best }
run-length = { $length } di fila
run-is-over = La serie è finita
new-run = Nuova serie
puzzle-rating-is = Punteggio: { $points }
mixed-puzzle = Rompicapo
about-make-four = Trova la casella che completa la tua fila.

## The opening course

openings = Aperture
moves-learnt = Mosse imparate: { $done } su { $total }
openings-introduction = Nova non sbaglia mai, eppure chi inizia può batterla. Guarda una variante, porta a termine il suo piano e poi giocala a memoria.
learn-a-line = Nuova variante
drill = Ripassa
as-first-player = Se inizi tu
as-second-player = Se inizia l’avversario
knowledge-new = Nuova
knowledge-due = Da ripassare
knowledge-learning = In corso
knowledge-known = Imparata
exam = L’esame
exam-about = Inizia tu, e batti Nova senza aiuti contro ognuna delle sue tre risposte.
exam-advice = Prima impara una trentina di mosse.
exam-is-passed = Esame superato!
exam-passed = Superato! Hai battuto tutte le difese principali di Nova.
defence-open = Difesa { $column }: da battere
defence-beaten = Difesa { $column }: battuta
defences-beaten = Difese battute: { $beaten } su { $total }

task-follow-the-line = Mosse da ricordare
task-to-the-plan = Un modo per proseguire
task-from-memory = Giocala a memoria
about-from-memory = Che mossa gioca qui il corso? La variante può essere allo specchio.
about-plan-dots = Prendi ogni puntino colorato appena si apre, o altrimenti una casella sicura. Blocca quando devi, e non giocare mai sotto una minaccia.
about-plan-follow-up = Rispondi a ogni mossa e prendi le caselle con i tuoi puntini.
about-plan-forcing = Continua a creare minacce finché non ne hai due insieme.
about-plans = Per trovare un piano così in partita, immagina i giocatori che riempiono a turno le colonne. Chi finisce per primo le mosse sicure, e a chi tocca poi la casella che fa quattro in fila?
the-plan = Ecco il piano
remembered = Che memoria!
also-good = Va bene anche così
go-on = Continua
course-plays = Il corso gioca { $cell }.
course-sets-problems = Contro questa mossa si sbaglia spesso.
detour-fails =
    { $result ->
        [draw] Non { $played }: l’avversario risponderebbe { $reply } e terrebbe il pareggio.
       *[loss] Non { $played }: l’avversario risponderebbe { $reply } e alla fine vincerebbe.
    }
detour-works =
    { $result ->
        [win] Vince anche { $played }.
        [draw] Anche { $played } tiene il pareggio.
       *[loss] Si può giocare anche { $played }.
    }
opening-named = Apertura: { $name }
left-the-course = Fuori dal corso alla mossa { $number }, dove il corso gioca { $cell }.
left-the-course-safely = Fuori dal corso alla mossa { $number }, senza danni.
course-ended = Corso seguito fino in fondo, alla mossa { $number }.
drill-this-opening = Ripassa questa apertura

opening-tower = La torre
opening-tower-idea = Se ti rispondono sopra il tuo gettone, continua a impilare. Avrai le righe dispari del centro, ed è sulle righe dispari che vincono le minacce di chi inizia.
odd-rows-are = Le righe dispari sono la prima, la terza e la quinta dal basso.
opening-far-corner = L’angolo lontano
opening-far-corner-idea = Se ti rispondono proprio accanto, vai nell’angolo dal lato opposto. Così inizi una fila in basso, che l’avversario dovrà tenere d’occhio.
opening-third-row = La terza riga
opening-third-row-idea = Se coprono il tuo gettone al centro, sali ancora sopra. Da nessuna casella passano più file, ed è su una riga dispari.
opening-step = Lo scalino
opening-step-idea = Se ti bloccano la riga in basso, sali sul gettone che blocca. Con il tuo gettone al centro, inizi così una diagonale.
opening-lid = Il coperchio
opening-lid-idea = Se accanto al centro ci sono due gettoni impilati, mettici un coperchio. Fermi la pila e ti prendi una riga dispari.
opening-piggyback = A cavalluccio
opening-piggyback-idea = Se la risposta lascia un buco accanto a te, sali su quel gettone. Così inizi una diagonale verso il centro.
opening-other-wing = L’altra ala
opening-other-wing-idea = Se riempiono il buco, quel lato della riga in basso è chiuso. Riparti sull’altra ala, lasciando tu un buco.
opening-spine = La spina dorsale
opening-spine-idea = Se coprono il tuo gettone al centro, sali ancora sopra. La maggior parte delle file passa dal centro, quindi continua a lottare per averlo.
opening-long-diagonal = La diagonale lunga
opening-long-diagonal-idea = Se chiudono il lato aperto, prendi l’angolo dietro il tuo secondo gettone. I due sono metà di una diagonale che finisce al centro.
opening-edge = Il bordo
opening-edge-idea = Una risposta sul bordo è troppo debole per Nova, ma le persone la giocano. Allargati dall’altro lato.
opening-sidestep = Il passo di lato
opening-sidestep-idea = Se l’avversario parte dal centro e non sbaglia, perdi: quindi mettilo in difficoltà. Gioca proprio accanto: solo due risposte gli conservano la vittoria, e sembrano entrambe strane.
opening-hold = Tieni il pareggio
opening-hold-idea = Un primo gettone accanto al centro pareggia soltanto. Prendi tu il centro, resisti e sfrutta il primo errore.
opening-punish = Punisci l’ala
opening-punish-idea = Un primo gettone più lontano dal centro perde. Se è sul bordo, prendi il centro. Altrimenti giocagli accanto, verso l’interno.

## Progress

by-turn = In base a chi inizia
against = Contro { $name }
weakness-opening = Da allenare: le prime mosse
advice-opening = Le prime mosse possono decidere una partita. Il corso di aperture ti mostra come partire.
weakness-slow-threat = Da allenare: le minacce in attesa
advice-slow-threat = Chiediti a quali caselle in alto punta ogni parte, e a chi vanno quelle righe.
