### Model-translated from ../en. The terms are in glossary.md.

## Symbols and names

symbol-blank = un simbolo non può essere vuoto
symbol-too-long = un simbolo deve essere un solo carattere
symbol-reserved = un simbolo non può essere +, - o |, che disegnano la griglia di testo
symbol-same = i due simboli devono essere diversi
name-too-long = un nome ha al massimo { character-count }
name-invisible = un nome deve avere un carattere visibile
name-too-many-marks = un nome non può avere così tanti accenti o segni invisibili

## Games as text

notation-not-a-game = questa non è una partita; scrivi le colonne in ordine, come 4453 o DDEC, oppure disegna la griglia
notation-from-zero = le colonne si contano da 1, ma qui sembrano partire da 0; se è così, aggiungi la riga "Columns from 0"
notation-not-understood = "{ $text }" non è chiaro e potrebbe indicare mosse o caselle; toglilo o scrivilo come le altre mosse
notation-result-differs = il risultato { $result } non corrisponde alle mosse
notation-too-many-games = ci sono più di { $most } partite; inseriscine meno alla volta
notation-numbers-or-moves = l’1 e il 2 a inizio riga possono essere mosse o numeri d’ordine; scrivi 1. e 2., o usa una riga sola
notation-pairs-or-moves = ogni coppia può indicare due mosse, o una mossa con la sua riga o il suo giocatore; elenca solo le colonne
notation-numbering = nell’elenco numerato la voce { $entry } manca o compare due volte
notation-uneven-entry = la voce { $entry } dell’elenco numerato ha troppe o troppo poche mosse
notation-picture-differs = il disegno della griglia non corrisponde alle mosse; inseriscile tutte, o lascia solo il disegno
notation-line-too-long = la riga { $line } ha più di 10.000 parole
notation-line-length = una fila vincente ha da 3 a 6 gettoni, non { $length }
notation-unstated-pops = contiene estrazioni, quindi serve l’opzione --popout o la riga "Rules: PopOut"
notation-unstated-swap = contiene uno scambio, quindi serve l’opzione --swap o la riga "Rules: swap"
notation-unstated-swap-after-three = contiene uno scambio, quindi serve l’opzione --swap-after-three o la riga "Rules: swap after three"
notation-size = una griglia ha da 1 a { $most } righe e colonne, non { $rows } × { $columns }
board-spaces-lost = gli spazi del disegno sono stati compressi; inserisci anche la sua riga "Moves: …"
board-misfit = la riga "{ $text }" non corrisponde alle altre: c’è una casella o una riga in meno o in più
board-too-many-symbols = la griglia ha più di due tipi di gettone, oltre alla casella vuota: { $symbols }
board-cells = le caselle della matrice sono { $found }, ma una griglia { $size } ne ha { $cells }; per un’altra misura, aggiungi una riga come "Size: 8 by 9"
board-floating = il gettone nella colonna { $column }, riga { $row } dall’alto, non ha niente sotto
board-counts = { $ahead } ha { $more } gettoni e { $behind } ne ha { $fewer }, ma si gioca a turno
board-two-winners = tutte e due le parti hanno una fila vincente
board-play-after-four = { $winner } ha una fila vincente, ma la partita è andata avanti
board-no-order = nessun ordine di mosse porta a questa griglia
board-order-not-found = non si è trovato in tempo un ordine di mosse per questa griglia, e forse non esiste
other-side = l’altra parte
move-no-column = mossa { $number }, la colonna { $column } non c’è
move-no-pops = mossa { $number }, una "v" è un’estrazione, che esiste solo in PopOut
move-not-own-disc = mossa { $number }, il giocatore non ha un suo gettone da estrarre nella colonna { $column }
move-no-swap = mossa { $number }, solo la prima mossa del secondo giocatore può essere uno scambio
move-pop-before-swap = mossa { $number }, nelle prime tre mosse non si può estrarre un gettone
move-no-draw = mossa { $number }, si può scegliere il pareggio solo a griglia piena
move-column-full = mossa { $number }, la colonna { $column } è piena
move-after-end = mossa { $number }, la partita è finita alla mossa { $last }
move-wrong-row = mossa { $number }, un gettone nella colonna { $column } non si ferma nella riga { $row }
move-out-of-turn = mossa { $number }, non tocca al giocatore { $player }
move-not-a-move = mossa { $number }, { $word } non è una mossa
move-run-together = mossa { $number }, su questa griglia { $digits } si può leggere in due modi; separa le colonne con spazi, o usa le lettere
move-needs-letters = mossa { $number }, su questa griglia { $digits } si può leggere in due modi; usa le lettere
move-mixed-styles = mossa { $number }, ci sono numeri e lettere insieme; usa solo gli uni o le altre

## Files

system-not-found = il file o la cartella non esiste
system-permission-denied = permesso negato
system-disk-full = non c’è più spazio sul disco
system-read-only = il disco è di sola lettura
file-is-folder = è una cartella
file-too-large = supera { $mebibytes } MiB
file-newer = viene da una versione più recente di Forza 4
not-utf-8 = alcune lettere non sono in UTF-8; salva il file come UTF-8
file-unknown-word = la riga { $line } contiene «{ $word }», che questa versione di Forza 4 non conosce
file-syntax = la riga { $line } non è scritta come si deve
file-lacks-field = manca «{ $field }»
file-no-settings = non contiene opzioni leggibili
file-no-player = il giocatore { $number } non esiste
file-too-many-undone = le mosse annullate sono più di quelle giocate
file-unknown-level = il livello del computer è sconosciuto
file-bad-clocks = gli orologi non hanno un tempo per ogni mossa
file-bad-match = la sfida non si vince a 2, 3 o 5
file-bad-date = la data non è scritta come 2026-12-25T09:30:00Z
setting-unknown = questa opzione non esiste
setting-unclear = manca il valore, o mancano delle virgolette
setting-repeated = compare di nuovo alla riga { $line }
setting-out-of-range = deve essere tra { $least } e { $most }
setting-not-a-clock = deve essere "none", oppure i secondi all’inizio e dopo ogni mossa, come "180+2"
setting-not-a-switch = deve essere true o false
setting-not-one-of = deve avere uno di questi valori: { $values }

## Warnings over the screen

problem-set-aside = Impossibile leggere { $file }: { $cause }. Il file è stato messo da parte come { $kept_as }.
problem-left-untouched = Impossibile leggere { $file }: { $cause }. Il file resta com’è.
problem-newer = Il file { $file } viene da una versione più recente di Forza 4. Resta com’è, quindi le modifiche non vengono salvate.
problem-setting = In settings.ron, riga { $line }, l’opzione { $field } viene ignorata: { $cause }.
problem-name-cut = In settings.ron, riga { $line }, il valore di { $field } viene accorciato: { $cause }.
problem-stray-line = In settings.ron, la riga { $line } ha del testo che viene ignorato. Scrivi ogni opzione così: rows: 8
problem-relay = Da settings.ron non è chiaro se si può usare un relay, quindi «Connessione» passa a «Solo questa rete». Puoi cambiarla in «Opzioni».
problem-both-sides = In settings.ron, { $name } è da entrambe le parti, quindi il giocatore 2 non ha un nome.
unsaved-refused = Impossibile salvare in { $folder }: { $cause }. Continua pure a giocare: tutto verrà salvato appena il problema sarà risolto.
unsaved-stalled = Impossibile salvare: il disco non risponde. Continua pure a giocare: tutto verrà salvato appena risponde.
unsaved-no-home = Impossibile salvare: manca la cartella personale. Puoi continuare a giocare, ma non verrà salvato niente.
crashed-last-time = L’ultima volta Forza 4 si è chiuso all’improvviso. I dettagli sono in { $log }.

## When there is no window

crashed =
    Forza 4 si è chiuso all’improvviso: { $detail }.
    La partita è salvata. Riavvia il programma per continuarla.
window-does-not-answer =
    Forza 4 è già aperto, ma la sua finestra non risponde.
    Chiudi quella finestra o termina il programma, e riprova. Il programma aperto usa la cartella { $folder }.
no-display =
    Forza 4 non può aprire la sua finestra: non c’è uno schermo su cui aprirla.
    Avvialo da una sessione desktop. Ai comandi in --help non serve uno schermo.
no-library =
    Forza 4 non può aprire la sua finestra: manca una libreria di sistema.
    Installala e riprova.
no-graphics =
    Forza 4 non può aprire la sua finestra: non trova una grafica utilizzabile.
    Installa o aggiorna il driver della scheda grafica.
debian-packages = Su Debian e Ubuntu: sudo apt install { $packages }
system-said =
    { $advice }
    Messaggio del sistema: { $detail }
