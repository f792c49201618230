### Model-translated from ../en. The terms are in glossary.md.

## What was read

game-or-board = Mosse o una griglia
text-too-long-to-show = Il testo è troppo lungo per mostrarlo qui.
read-game = Una partita di { move-count } su griglia { $size }
read-board =
    { $discs ->
        [one] Una griglia { $size } con { $discs } gettone
       *[other] Una griglia { $size } con { $discs } gettoni
    }
read-study = Uno studio su griglia { $size }
opened-board = Aperta una griglia { $size }.
read-from-zero = Le colonne sono contate da 0.
read-reconstructed = Le mosse fino a questa posizione sono ricostruite.
read-player-1 = Nel testo, il giocatore 1 è { $symbol }.
read-turned = La matrice è stata girata perché i gettoni poggino sul fondo.
notes-left-out = Alcuni commenti o varianti restano fuori.
which-reading = Si può leggere in più modi. Qual è quello giusto?
rows-left-out = Illeggibili e tralasciate: { $count }
bad-row = Riga { $line }: { $cause }
i-played = Io ero { $side }
not-my-game = Non è mia
opponents-name = Nome dell’avversario
opponent-refused = L’avversario non può avere questo nome: { $cause }.
add-them = Aggiungi a Partite
adding-games = Aggiungo le partite…
games-added =
    { $count ->
        [one] Aggiunta { $count } partita.
       *[other] Aggiunte { $count } partite.
    }
doubles-left-out =
    { $count ->
        [one] { $count } partita c’era già.
       *[other] { $count } partite c’erano già.
    }
adding-stopped = Impossibile aggiungere tutte le partite: { $cause }. Aggiunte finora: { $added }.
too-many-to-export = È troppo per un solo file. Seleziona meno partite.
copy-study = Copia con varianti e commenti
turn-by-counts = In base al numero di gettoni, muove { $side }.
turn-only-way = Si può arrivare qui solo se ora muove { $side }.
turn-by-text = Il testo dice che muove { $side }.
turn-by-convention = Per convenzione, si suppone che muova { $side }.
turn-by-choice = Hai deciso che muove { $side }.
columns-from-zero = Colonne da 0
other-side-moves = Muove l’altra parte
analyse-it = Analizza

## The analysis board

analysis-board = Griglia di analisi
study = Studio di una posizione
study-from = Studio { $moves }
study-of = Studio: { $players }
filter-studies = Studi
listed-study =
    { $lines ->
        [one] Uno studio con { $lines } variante
       *[other] Uno studio con { $lines } varianti
    }
study-help = Muovi per tutti e due. Ogni variante che provi resta.
study-help-in-game = Muovi per tutti e due. La partita è al sicuro.
set-up = Disponi
study-saves-itself = Si salva da solo
keep-study = Salva studio
study-is-kept = Salvato in «Partite», come ogni modifica d’ora in poi.
promote = Promuovi
promote-tooltip = Rendi principale questa variante
delete-line = Elimina
delete-line-named = Elimina questa mossa
delete-line-tooltip = Elimina questa mossa e tutto il seguito
ask-delete-line = Vuoi eliminare la variante?
ask-delete-line-detail = Questa mossa sparirà, con le mosse e i commenti che la seguono.
comment = Commento
comment-on-position = Commenta questa posizione
comment-limit = Al massimo { character-count }.
comment-refused = Non salvato: { $cause }.
move-refused = La mossa non è stata salvata: { $cause }.
study-too-many-moves = uno studio ha al massimo { $most } mosse
study-comment-too-long = un commento ha al massimo { character-count }
study-too-many-comments = i commenti di uno studio hanno al massimo { character-count } in tutto
to-the-start = Posizione iniziale
set-up-position =
    { $discs ->
        [one] Da una posizione con { $discs } gettone
       *[other] Da una posizione con { $discs } gettoni
    }
tried-move = Mossa { $number }: { $column }, provata
best-line-wins =
    { $moves ->
        [one] Variante migliore: { $name } vince subito
       *[other] Variante migliore: { $name } vince in { $moves }
    }
best-line-wins-later = Variante migliore: { $name } vince
best-line-draws = Variante migliore: pari
best-line-estimated = Variante probabile: circa { $percent }% per { $name }
best-line-searching = Cerco la variante migliore…
best-line-over = La partita è finita.
best-line-failed = Nessuna variante trovata.
best-line-move = Variante migliore fino alla mossa { $number }: { $column }
play-best-move = Gioca la mossa migliore
past-games = Sotto le colonne: le partite che { $name } ha vinto, pareggiato e perso dopo quella mossa.
past-games-of-guest = Sotto le colonne: le partite che hai vinto, pareggiato e perso dopo quella mossa.
past-games-in-column = Dopo { $column }: vinte { $wins }, pari { $draws }, perse { $losses }
reconstructed-moves =
    { $moves ->
        [one] La mossa 1 è ricostruita da una griglia.
       *[other] Le mosse da 1 a { $moves } sono ricostruite da una griglia.
    }
reconstructed-move = Mossa { $number }: { $column }, ricostruita
not-reviewed = Ricostruita
not-reviewed-detail = Nessuno ha giocato questa mossa, quindi non viene rivista.

## Setting up

set-up-a-position = Disponi i gettoni
set-up-help = Clicca per aggiungere un gettone. Trascinalo per spostarlo, o fuori dalla griglia per toglierlo.
set-up-impossible = Posizione non valida
set-up-refused = Nessuna partita porta qui: { $cause }.
brush = Un clic mette
brush-in-turn = A turno
brush-eraser = Togli
brush-disc = Gettoni del giocatore { $player }
brush-help = Con un colore puoi anche ridipingere il gettone che clicchi.
clear-board = Svuota
done = Fatto

## Showing it

copy-emoji = Copia come emoji
copy-picture = Copia immagine
save-picture = Salva immagine
save-animation = Salva animazione
emoji-copied = Griglia copiata come emoji.
picture-copied = Immagine copiata.
drawing-picture = Sto disegnando…
drawing-failed = Impossibile disegnare l’immagine.
drawing-cancelled = L’animazione non è stata salvata.
picture-to-move = muove
picture-wins = vince
picture-out-of-time = perde per il tempo
picture-quit = ha abbandonato
picture-kind = Immagine { $format }
farewell-position = I gettoni che hai disposto non sono ancora salvati.
farewell-study = La partita è salvata, ma le varianti che hai provato qui no.
picture-path = ~/griglia.{ $ending }
