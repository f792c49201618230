### Model-translated from ../en. The terms are in glossary.md.

## The line over the board

name-with-symbol = { $name } ({ $symbol })
to-move = Muove { $who }
thinking = { $who } sta pensando…
move-is-ready = La tua prossima mossa è pronta: { $columns }
game-won = Partita finita, vince il giocatore { $player }
game-drawn = La griglia è piena. È pareggio.
winner = Vince { $name }!
you-win = Hai vinto!
a-draw = Pareggio!
match-winner = { $name } vince la sfida!
first-win = Prima vittoria contro { $opponent }!
ended-by-line =
    { $length ->
        [3] { $winner } ha fatto tre in fila.
        [4] { $winner } ha fatto quattro in fila.
        [5] { $winner } ha fatto cinque in fila!
        [6] { $winner } ha fatto sei in fila!
        [7] { $winner } ha fatto sette in fila!
       *[other] { $winner } ha fatto { $length } in fila!
    }
analysis-is-estimated = Un riquadro tratteggiato è solo una stima, non una certezza.
analysis-is-help = Con l’analisi, la partita conta come giocata con aiuto.
ended-by-quit = { $loser } ha abbandonato: vince { $winner }.
ended-by-full-board = Nessuno ha fatto { whole-line } in fila.
how-to-move = Clicca una colonna, scrivi la sua lettera o usa le frecce e Invio.
how-to-move-briefly = Clicca una colonna o scrivi la sua lettera.
next-digit = Colonna { $digit }… Scrivi la prossima cifra, o premi Invio.
computer-is-held = È una posizione precedente. Scegli «Rifai» o fai muovere il computer.
computer-failed = Qualcosa è andato storto e il computer non ha potuto scegliere una mossa.
earlier-position = È la mossa { $number } di { $total }. Scegli «Rifai» o continua da qui.
looking-for-hint = Cerco un indizio…
search-failed = Qualcosa è andato storto e la ricerca si è fermata.
kept-in-games = Quello che avevi aperto è salvato in «Partite».
match-is-kept = La sfida è salvata in «Partite».
first-ending-counts = In «Progressi» conta il primo risultato di questa partita.
kept-copy = La partita com’era è salvata in «Partite».
left-behind = Quella partita è finita, quindi questa è nuova. Non conta in «Progressi».
from-position = Una nuova partita da quella posizione. Sei il giocatore { $player }.
from-position-exchanged = Una nuova partita da quella posizione. Sei il giocatore 1, quindi i gettoni hanno cambiato colore.

## Refusals

refused-no-column = La colonna { $column } non c’è
refused-column-full = La colonna { $column } è piena
refused-game-over = La partita è finita
refused-computers-turn = In questa posizione tocca al computer
refused-key = { $key } non è una colonna. Scegli tra A e { $last }.
refused-key-on-one-column = { $key } non è una colonna. Scegli A.
refused-key-on-page = { $key } qui non fa nulla.

## Beside the board

undo = Annulla
redo = Rifai
hint = Indizio
analysis = Analisi
review = Rivedi
show-me = Dimmi perché
whole-review = Rivedi tutto
play-again = Gioca ancora
next-game = Altra partita
new-match = Nuova sfida
quit-game = Abbandona
more = Altro
mark-threats = Segna minacce
explore = Esplora
explore-tooltip = Prova mosse per tutte e due le parti
back-to-the-game = Torna alla partita
back-to-the-review = Torna alla revisione
play-computer = Sfida il computer
play-computer-tooltip = Continua da qui contro il computer
let-computer-move = Fai muovere il computer
has-won =
    { $wins ->
        [one] { $name } ha vinto { $wins } partita
       *[other] { $name } ha vinto { $wins } partite
    }
previous-move = Mossa precedente
next-move = Mossa seguente
listed-move = Mossa { $number }: { $column }
listed-move-with-verdict =
    { $verdict ->
        [best] Mossa { $number }: { $column }, migliore
        [mistake] Mossa { $number }: { $column }, errore
        [blunder] Mossa { $number }: { $column }, errore grave
       *[good] Mossa { $number }: { $column }, discreta
    }

## For screen readers

column = Colonna { $column }
column-empty = Vuota
column-full = Piena. Dal basso: { $stack }
column-part-full =
    { $free ->
        [one] { $free } casella libera. Dal basso: { $stack }
       *[other] { $free } caselle libere. Dal basso: { $stack }
    }
cell-empty = { $cell }, vuota
cell-filled = { $cell }, giocatore { $player }, { $symbol }
reading-cell = Leggo { $cell }
played = Il giocatore { $player } ha giocato { $cell }.
showing-move = Ecco la mossa { $number }: il giocatore { $player } ha giocato { $cell }.
showing-start = Ecco la griglia vuota.
how-to-move-aloud = Scrivi la lettera di una colonna, o usa Sinistra, Destra e Invio. Su e Giù leggono una colonna, e F1 elenca i tasti.
labelled = { $label }: { $value }
heading-aloud = { $heading }.
column-outlook = { $column }: { $outlook }
column-estimate = { $column }: { $outlook }, stima, posto numero { $place }
