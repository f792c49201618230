### Model-translated from ../en. The terms are in glossary.md.

## Puzzles

todays-puzzle = Rompicapo di oggi
daily-solved = Risolto. Domani ce n’è uno nuovo.
by-theme = Per tema
difficulty = Difficoltà
puzzles-open-three = Tris aperto
puzzles-double-threat = Doppia minaccia
puzzles-stacked-threat = Minacce sovrapposte
puzzles-endgame = Finale
puzzles-defence = Unica difesa
puzzles-odd-and-even = Pari e dispari
puzzles-make-four = Quattro in fila
difficulty-easy = Facile
difficulty-medium = Medio
difficulty-hard = Difficile
puzzle-series = { $theme } · { $difficulty }
puzzles-solved = { $solved }/{ $total }
your-own-errors = I tuoi errori
missed-puzzles = Rompicapi sbagliati
puzzles-due = { $due } per oggi

## An exercise

task-make-four = Fai { whole-line } in fila
task-win-in = Vinci in { move-count }
task-win = Vinci la partita
task-defend = Trova l’unica mossa che non perde
task-keep-result = Trova la mossa migliore
task-stay-safe = Trova una mossa sicura
task-improve = Trova una mossa migliore
task-escape = Prova a salvarti
you-are = Tu sei { $symbol }.
judge-failed = Impossibile controllare la mossa
judge-failed-detail = Qualcosa è andato storto. Riprova.
solved = Risolto!
well-done = Ben fatto.
not-quite = Non proprio
no-way-out = Non c’è scampo
about-defence = Tutte le mosse perdono, tranne una. Che cos’ha in mente il computer?
about-win = Il computer si difende meglio che può.
from-your-game = Da una tua partita
about-own-error = Rieccoti in quel momento. Che cosa giocheresti adesso?
about-escape = Il computer risponde sopra ogni tua mossa, e i puntini mostrano a chi vanno le caselle. Riesci a liberarti?
after-move = Dopo la mossa { $number }
about-play-out =
    { $result ->
        [win] Da qui puoi forzare la vittoria. Il computer si difende meglio che può.
        [draw] Con il gioco perfetto è un pareggio. Riesci a tenerlo?
       *[loss] Con il gioco perfetto è persa. Resisti, e guarda come vince il computer.
    }
about-escape-with-pair = Il computer risponde a ogni tua mossa: subito sopra, o nell’altra casella della coppia a due colori. Riesci a liberarti?
about-escape-from-dots = Il computer prende ogni puntino colorato appena si apre, e blocca quando deve. Riesci a liberarti?
about-no-way-out = Bastava rispondere a ogni mossa. Conta a chi vanno le caselle prima che la griglia si riempia.
about-lost-side = Contro il gioco perfetto questa parte non si salva. Cambia parte, e vinci tu.
key-move = La mossa giusta è { $cell }.
key-move-later = Dopo le tue prime mosse, quella decisiva è { $cell }.
key-otherwise = { $better } regge. Se avessi giocato { $played }, il computer avrebbe risposto { $cell }.
key-otherwise-four = { $better } è sicura. Dopo { $played }, per esempio, il computer fa { whole-line } in fila con { $cell }.
key-otherwise-block = { $better } conserva la tua minaccia. Dopo { $played }, per esempio, il computer la blocca in { $cell }.
refuted-by-missed-win = Potevi fare { whole-line } in fila con { $cell }.
refuted-by-four = Dopo { $played }, il computer fa { whole-line } in fila con { $cell }.
refuted-by-reply =
    { $result ->
        [win] Anche { $played } vince, ma ci mette troppo: il computer fa in tempo a giocare { $cell }.
        [loss] Dopo { $played }, il computer risponde { $cell } e ora dovrebbe vincere.
       *[draw] Dopo { $played }, il computer risponde { $cell } e tu non puoi più vincere.
    }
look-for-more = Prova a creare una minaccia, o a renderne una raggiungibile.
start-over = Ricomincia
why-it-works = Perché funziona
next = Avanti
next-lesson = Prossima lezione
skip = Salta
to-the-review = Alla revisione
finish = Fine

## The course

learn = Impara
learn-introduction = Dal primo blocco fino a battere il Maestro. Ogni lezione ti mostra un esempio, e poi tocca a te.
lessons-done = Lezioni fatte: { $done } su { $total }
lessons-invitation = Brevi lezioni ti insegnano le idee che fanno vincere, e ogni volta le provi tu.
start-learning = Inizia il corso
continue-learning = Continua il corso
chapter-basics = Primi passi
chapter-traps = Trappole
chapter-endgame = Aspettare e contare
chapter-whole-game = La partita intera
lesson-done = Fatta
lesson-is-done = Lezione completata!
lesson-example = Esempio
lesson-practice = Esercizio { $step } di { $steps }

lesson-block = Blocca il tris
lesson-block-example = L’avversario ha tre gettoni in fila e gliene manca uno. Metti il tuo sulla spunta per bloccarlo.
lesson-block-practice = Dove farebbe quattro in fila l’avversario? Blocca quella casella.
lesson-block-summary = Prima di ogni mossa, cerca tre gettoni in fila: in orizzontale, in verticale, in diagonale, e anche con un buco.
lesson-threats = Minacce
lesson-threats-example = Una minaccia è una casella vuota che ti darebbe quattro in fila. Il rombo segna la tua: gioca lì.
lesson-threats-practice = Hai una minaccia che puoi raggiungere. Trovala.
lesson-threats-summary = Guarda prima se puoi fare tu quattro in fila. Se puoi vincere, non serve bloccare.
lesson-under-threat = Non giocare sotto
lesson-under-threat-example = Il rombo è la minaccia dell’avversario. Un gettone subito sotto gli permette di raggiungerla, quindi gioca altrove.
lesson-under-threat-practice = Trova le minacce dell’avversario e non giocarci subito sotto.
lesson-under-threat-summary = Ogni gettone apre la casella sopra. Chiediti come potrebbe usarla l’avversario.
lesson-double-threat = Doppia minaccia
lesson-double-threat-example = Una minaccia si può bloccare, due no. Gioca sulla spunta: crei una minaccia su ogni rombo.
lesson-double-threat-practice = Metti tre gettoni in fila, con i due lati liberi.
lesson-double-threat-summary = Con due gettoni in fila e spazio sui due lati, basta una mossa per avere la vittoria in tasca.
lesson-stop-double-threat = Ferma il tris aperto
lesson-stop-double-threat-example = L’avversario ha due gettoni in fila, con spazio sui due lati. Gioca subito lì accanto: tra una mossa sarà troppo tardi.
lesson-stop-double-threat-practice = Dove può creare due minacce con una sola mossa l’avversario? Fermalo.
lesson-stop-double-threat-summary = Non aspettare il tris. Chiediti che cosa può fare l’avversario con il prossimo gettone.
lesson-fork = Forchette
lesson-fork-example = La spunta sta su due delle tue file. Gioca lì, e avrai tre gettoni in ognuna.
lesson-fork-practice = Trova la casella dove si incrociano due delle tue file.
lesson-fork-summary = Una forchetta crea due minacce con una mossa. Cerca le caselle che stanno su due delle tue file.
lesson-stacked-threat = Minacce sovrapposte
lesson-stacked-threat-example = Crea due minacce, una subito sopra l’altra. Bloccare quella sotto apre quella sopra.
lesson-stacked-threat-practice = Crea due minacce, una sopra l’altra.
lesson-stacked-threat-summary = Due minacce sovrapposte vincono sempre, quando la loro colonna si riempie fin lì.
lesson-seven = La forma a sette
lesson-seven-example = Gioca sulla spunta e i tuoi cinque gettoni formano un 7. La barra e la gamba puntano a due caselle, una sopra l’altra.
lesson-seven-practice = Completa un 7. Può essere girato da una parte o dall’altra.
lesson-seven-summary = Un 7 è fatto da tre gettoni in orizzontale e tre in diagonale, con un angolo in comune. È il modo più frequente di sovrapporre due minacce.
lesson-forcing = Mosse forzanti
lesson-forcing-example = Una minaccia va bloccata, quindi sai già la risposta. Segui i numeri: la tua minaccia, il blocco e poi due minacce insieme.
lesson-forcing-practice = Inizia con una minaccia e immagina la griglia dopo il blocco.
lesson-forcing-summary = Finché crei minacce, l’avversario non ha scelta. Pensa a tutta la catena prima di cominciarla.
lesson-odd-threat = Minacce dispari
lesson-odd-threat-example = Hai iniziato tu, quindi se aspetti avrai le righe dispari, qui colorate. La tua minaccia è su una di queste. Non giocare mai subito sotto.
lesson-odd-threat-practice = Hai iniziato tu. Non toccare la tua minaccia dispari e lascia che l’avversario resti senza mosse.
lesson-odd-threat-summary = Chi inizia vuole minacce sulle righe dispari: la più bassa e poi, salendo, una ogni due.
lesson-even-threat = Minacce pari
lesson-even-threat-example = Ha iniziato l’avversario, quindi se aspetti avrai le righe pari, qui colorate. La tua minaccia è su una di queste. Non giocare mai subito sotto.
lesson-even-threat-practice = Ha iniziato l’avversario. Crea una minaccia su una riga pari, e poi aspetta.
lesson-even-threat-summary = Il secondo giocatore vuole minacce sulle righe pari: la più alta e poi, scendendo, una ogni due.
lesson-follow-up = Rispondere sopra
lesson-follow-up-practice = Ora tocca a te. Rispondi sopra ogni mossa, e andrà come dicono i puntini.
lesson-follow-up-summary = Chi risponde a ogni mossa nella stessa colonna prende una casella sì e una no. Se quelle caselle fanno quattro in fila e le altre no, il gioco è fatto.
lesson-first-moves = Le prime mosse
lesson-first-moves-example = Dalla colonna centrale passano più file da quattro che da ogni altra. Contro il gioco perfetto, è l’unica prima mossa che vince.
lesson-first-moves-practice = Resta al centro.
lesson-first-moves-summary = Parti dal centro e lotta per quelle caselle. Se non inizi tu, resta vicino ai gettoni dell’avversario.
lesson-converting = Chiudere la partita
lesson-converting-example = Questa partita è vinta, ma il computer si difende alla perfezione. Segui le spunte e scopri a che serve ogni mossa.
lesson-converting-practice = Stai vincendo. Trova la minaccia decisiva e non sprecarla.
lesson-converting-summary = Non c’è fretta. Controlla le minacce dell’avversario, conserva le tue e conta chi resterà senza mosse.
lesson-master = Battere il Maestro
lesson-master-example = Chi inizia può sempre vincere. Ecco la fine di una partita perfetta contro il Maestro: segui le spunte.
lesson-master-practice = La stessa partita, un po’ prima. Tieni stretta la vittoria a ogni mossa; se sbagli, puoi tornare indietro.
lesson-master-summary = Impari la partita a ritroso, fino a saper vincere dalla griglia vuota. Se una mossa è troppo difficile da trovare, usa «Indizio».
