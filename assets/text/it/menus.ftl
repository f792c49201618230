### Model-translated from ../en. The terms are in glossary.md.

## Terms

app-name = Forza 4
sentences = { $first } { $second }
figure = { $number }
player = Giocatore { $number }
computer = Computer
name-with-level = { $name } ({ $level })
versus = { $one } vs { $two }
size = { $rows } × { $columns }
date =
    { $month ->
        [1] { $day } gen { $year }, { $time }
        [2] { $day } feb { $year }, { $time }
        [3] { $day } mar { $year }, { $time }
        [4] { $day } apr { $year }, { $time }
        [5] { $day } mag { $year }, { $time }
        [6] { $day } giu { $year }, { $time }
        [7] { $day } lug { $year }, { $time }
        [8] { $day } ago { $year }, { $time }
        [9] { $day } set { $year }, { $time }
        [10] { $day } ott { $year }, { $time }
        [11] { $day } nov { $year }, { $time }
       *[12] { $day } dic { $year }, { $time }
    }
level-beginner = Principiante
level-easy = Facile
level-medium = Medio
level-hard = Difficile
level-master = Maestro

## Buttons that several screens have

back = Indietro
cancel = Annulla
close = Chiudi
dismiss = Nascondi
yes = Sì
no = No
open = Apri

## The Game Menu

game-menu = Menu
welcome = Ciao! Vince chi fa prima { whole-line } in fila.
start-game = Gioca
settings = Opzioni
instructions = Istruzioni
credits = Crediti
exit = Esci
continue = Continua
continue-detail = { $title }, { move-count }
move-count =
    { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }
continue-match = { $title }, sfida: { $one } a { $two }
two-players = Due giocatori
on-this-computer = Su questo computer
on-another-computer = Su un altro computer
train = Allenati
games = Partite
games-about = Rivedi e analizza
trophies =
    { $trophies ->
        [one] { $trophies } coppa
       *[other] { $trophies } coppe
    }
streak =
    { $days ->
        [one] { $days } giorno di fila
       *[other] { $days } giorni di fila
    }
progress = Progressi
open-a-game = Apri partita

## The next game

players = Giocatori
board-and-match = Griglia e sfida
match = Sfida
single-game = Partita unica
first-to = Si vince a { $wins }
rows = Righe
fewer-rows = Meno righe
more-rows = Più righe
columns = Colonne
fewer-columns = Meno colonne
more-columns = Più colonne
no-line-fits = In questa griglia non ci sta una fila da { whole-line }, quindi sarà un pareggio.

## The form for bad arguments

set-up-the-game = Prepara la partita
argument-range = Da 1 a { $most }
too-few-arguments = Troppo pochi argomenti: { $count } invece di 3. Indica giocatori, righe e colonne, per esempio 2 6 7.
too-many-arguments = Troppi argomenti: { $count } invece di 3. Indica giocatori, righe e colonne, per esempio 2 6 7.
bad-players = Per i giocatori serve un numero intero da 1 a { $most }, non { $text }.
bad-rows = Per le righe serve un numero intero da 1 a { $most }, non { $text }.
bad-columns = Per le colonne serve un numero intero da 1 a { $most }, non { $text }.

## Settings

who-starts = Chi inizia
checker-symbols = Simboli dei gettoni
both-symbols = { $one } e { $two }
return-to-menu = Torna al Menu
language = Lingua
language-of-system = Come il sistema
set-language = Il gioco parla italiano.
language-has-no-font =
    { $tag ->
        [ja] Su questo computer non c’è un font per il giapponese. Installane uno, come Noto Sans CJK, e riavvia il gioco.
       *[zh-Hans] Su questo computer non c’è un font per il cinese. Installane uno, come Noto Sans CJK, e riavvia il gioco.
    }
section-game = Partita
section-look = Aspetto
section-sound = Suoni
alternate-start = Con «Gioca ancora» si inizia a turno
theme = Tema
theme-system = Sistema
theme-light = Chiaro
theme-dark = Scuro
theme-high-contrast = Alto contrasto
board-style = Stile griglia
style-classic = Classico
style-chequered = A scacchi
disc-colours = Colori gettoni
colours-red-and-yellow = Rosso e giallo
colours-orange-and-blue = Arancione e blu
colours-pink-and-mint = Rosa e menta
plain-discs = Gettoni semplici, senza simboli
reduced-motion = Animazioni ridotte
volume = Volume
less-volume = Abbassa il volume
more-volume = Alza il volume
mute = Muto

symbols-help = Un carattere per giocatore: una lettera, una cifra o un’emoji.
player-symbol = Simbolo giocatore { $player }
symbol-warning = Giocatore { $player }: { $cause }. Se applichi, i simboli tornano O e X.
symbol-warning-with-people = Giocatore { $player }: { $cause }.
symbol-refused = Il simbolo del giocatore { $player } non va bene: { $cause }. I simboli tornano O e X.
symbol-refused-with-people = Il simbolo del giocatore { $player } non va bene: { $cause }. Chi ha un nome tiene il suo simbolo, e gli altri hanno O e X.
symbol-has-no-font = Qui nessun font ha il simbolo del giocatore { $player }, quindi vedrai { $drawn }. La tua scelta resta salvata.
apply = Applica

## Confirming a setting

set-first = Inizia { $name }.
set-alternate-start =
    { $state ->
        [on] Si inizia a turno.
       *[off] Non si inizia più a turno.
    }
set-symbols = Il giocatore 1 è { $one } e il giocatore 2 è { $two }.
set-seats = Prossima partita: { $players }.
set-single-game = Si gioca una partita alla volta.
set-match = Vince la sfida chi arriva prima a { $wins } vittorie.
set-swapped-colours = I colori sono stati scambiati.
set-plain-discs =
    { $state ->
        [on] I gettoni sono senza simboli.
       *[off] I gettoni mostrano i simboli.
    }
set-size = La griglia è { $size }.
set-style = Stile della griglia: { $style }.
set-theme = Tema: { $theme }.
set-red-and-yellow = I gettoni sono rossi e gialli.
set-orange-and-blue = I gettoni sono arancioni e blu.
set-pink-and-mint = I gettoni sono rosa e color menta.
set-reduced-motion =
    { $state ->
        [on] Le animazioni sono ridotte.
       *[off] Le animazioni sono normali.
    }
set-volume = Volume: { $percent }%.
set-sound =
    { $state ->
        [on] I suoni sono accesi.
       *[off] I suoni sono spenti.
    }
set-analysis =
    { $state ->
        [on] L’analisi è attiva.
       *[off] L’analisi non è attiva.
    }
section-coach = Allenatore
guide = Guida: avvisa se una mossa perde subito
guide-help = Una guida per chi comincia. Se ti avvisa, la partita conta come giocata con aiuto.
row-numbers = Numeri di riga
rows-from-top = Dall’alto
rows-from-bottom = Dal basso
set-guide =
    { $state ->
        [on] La guida è attiva.
       *[off] La guida non è attiva.
    }
set-rows-from-top = Le righe sono numerate dall’alto.
set-rows-from-bottom = Le righe sono numerate dal basso.
set-mark-threats =
    { $state ->
        [on] Le minacce vengono segnate.
       *[off] Le minacce non vengono segnate.
    }

## Instructions

how-to-play = Come si gioca
rules-of-play = A turno, inserite un gettone in una colonna: cade nella casella vuota più in basso. Chi mette in fila quattro o più dei suoi gettoni vince subito.
example-row = Orizzontale
example-column = Verticale
example-diagonal = Diagonale
example-draw = Piena: pareggio
rules-of-draw = Se la griglia si riempie e nessuno ha quattro in fila, è pareggio.
names-of-cells = Le colonne hanno una lettera e le righe sono numerate dall’alto: A1 è la casella in alto a sinistra.

## Controls

controls = Comandi
control-drop = Inserisci gettone
control-choose = Scegli una colonna
control-drop-there = Inseriscilo lì
control-read = Leggi le caselle
control-quit = Abbandona
control-answer = Rispondi a una domanda
control-step = Scorri la revisione
control-next = Comando seguente
keys-drop = Clic, o la sua lettera o cifra
keys-left-right = Sinistra e Destra
keys-enter = Invio o Spazio
keys-up-down = Su e Giù
keys-quit = Esc o Q
keys-answer = S o N
keys-tab = Tab
key-control = Ctrl
key-shift = Maiusc
key-command = Cmd
key-plus = Più
key-minus = Meno
with-shortcut = { $label } ({ $keys })
zoom-in = Ingrandisci
zoom-out = Riduci
zoom-reset = Misura normale
full-screen = Schermo intero
shortcuts = Scorciatoie
close-window = Chiudi la finestra

## Credits

credits-version = Forza 4, versione { $version }
credits-licence = Software libero, con licenza { $licence }.
credits-trademark = Connect Four è un marchio di Hasbro. Questo progetto è indipendente da Hasbro.
credits-research = Ricerca
credits-allen-allis = James D. Allen e Victor Allis hanno risolto il gioco nel 1988, ognuno per conto suo, e spiegato le minacce pari e dispari.
credits-tromp = John Tromp ha risolto griglie di molte altre misure, ne ha contato le posizioni e ha mostrato come far stare una griglia in un numero intero.
credits-pons = Pascal Pons ha insegnato a scrivere un risolutore veloce e ha pubblicato le posizioni con cui proviamo il nostro.
credits-steininger = Christophe Steininger ha mostrato come accorciare la ricerca con dimostrazioni che non ne hanno bisogno.
credits-libraries = Librerie
credits-window = egui ed eframe disegnano la finestra, con winit, wgpu, glow e AccessKit. Fluent ne contiene i testi.
credits-files = serde e ron conservano le tue opzioni e le tue partite, con atomic-write-file, etcetera, encoding_rs e chrono.
credits-others = E poi clap, fastrand, gif, iroh, memmap2, png, pollster, pulseaudio, rfd, rodio, skillratings, thiserror, tokio, zbus e i crate unicode.
credits-fonts = Font
credits-inter = Inter, di Rasmus Andersson e degli Inter Project Authors, con licenza SIL Open Font License 1.1. Le altre scritture e le emoji vengono dai font del tuo sistema.
credits-languages = Lingue
credits-translations = Le traduzioni dall’inglese sono di un modello linguistico, quindi possono contenere errori.

## Games

no-games = Ancora nessuna partita. Qui trovi tutte quelle che giochi.
reading-games = Leggo le tue partite…
reading-failed = Qualcosa è andato storto nella lettura. Torna indietro e riprova.
listed-quit = { $name } ha abbandonato, { move-count }
listed-won = { $name } ha vinto, { move-count }
listed-drawn = Pareggio, { move-count }
listed-unfinished = Da finire, { move-count }
listed-date-and-players = { $date } · { $players }
open-named = Apri { $title }
review-named = Rivedi { $title }
rename = Rinomina
rename-named = Rinomina { $title }
delete = Elimina
delete-named = Elimina { $title }
rename-the-game = Rinomina la partita
title = Titolo
title-limit = Al massimo { character-count }.
character-count =
    { $most ->
        [one] { $most } carattere
       *[other] { $most } caratteri
    }
save = Salva
renamed = Partita rinominata.
rename-refused = Impossibile rinominare la partita: { $cause }.
deleted =
    { $count ->
        [one] Partita eliminata.
       *[other] { $count } partite eliminate.
    }
deleted-with-studies = Eliminato.
no-games-found = Nessuna partita trovata. Prova con meno parole o un altro filtro.
search = Cerca
search-hint = Cerca per nome, titolo, data o prime mosse
filter-result = Risultato
filter-any = Tutte
filter-won = Vinte
filter-lost = Perse
filter-drawn = Pari
filter-unfinished = Da finire
filter-everyone = Tutti
games-listed =
    { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }
studies-listed =
    { $count ->
        [one] { $count } studio
       *[other] { $count } studi
    }
games-selected = Selezione: { $selected } su { $count }
select-named = Seleziona { $title }
select-all = Seleziona tutte
select-none = Deseleziona
delete-selected = Elimina selezionate

## Sharing

share = Condividi
copy-moves = Copia mosse
copy-board = Copia griglia
paste-a-game = Incolla partita
open-a-file = Apri un file
export-to-a-file = Esporta in un file
moves-copied = Mosse copiate.
board-copied = Griglia copiata.
moves = Mosse
moves-example = 4453, DDEC, il link di un risolutore o una griglia da una chat
opened = Aperta una partita di { move-count } su griglia { $size }.
paste-refused = Non si riesce a leggerlo come partita: { $cause }.
open-refused = Impossibile aprire { $file }: { $cause }.
export-the-game = Esporta la partita
export = Esporta
exported = Esportazione fatta: { $file }.
export-refused = Impossibile scrivere { $file }: { $cause }.
file-kind = Partita di Forza 4
choose-in-dialog = Scegli il file nella finestra del sistema.
no-file-chosen = Nessun file scelto.
type-the-path = Scrivi tu il percorso
no-file-dialog = Manca la finestra dei file: scrivi il percorso.
file-path = Percorso
file-path-example = Per esempio ~/partita.ron
file-exists = C’è già un file con questo nome.
replace-it = Sostituiscilo

## Questions

ask-exit = Vuoi uscire da Forza 4?
farewell = Alla prossima!
farewell-no-move = In questa partita non ci sono ancora mosse.
farewell-unsaved = Il salvataggio non è riuscito: potresti perdere le ultime modifiche.
farewell-continue = La partita è salvata. La prossima volta scegli «Continua».
farewell-in-games = La partita è salvata in «Partite».
ask-quit = Vuoi abbandonare la partita?
ask-quit-detail = { $name } perderà.
ask-leave-match = Vuoi uscire dalla sfida?
ask-leave-match-detail = Il risultato è { $one } a { $two }. Puoi riprendere la sfida da «Partite».
ask-delete =
    { $count ->
        [one] Vuoi eliminare questa partita?
       *[other] Vuoi eliminare { $count } partite?
    }
ask-delete-study = Vuoi eliminare questo studio?
ask-delete-selection = Vuoi eliminare la selezione?
ask-delete-several = Spariranno per sempre. I risultati restano in «Progressi».
ask-delete-detail = «{ $title }» sparirà per sempre.
ask-reset = Vuoi cancellare i risultati di tutti?
ask-reset-detail = Vittorie, sconfitte e punteggi delle partite tornano come all’inizio. Partite salvate, rompicapi e lezioni restano.
yes-letter = S
no-letter = N
ask-keys = Premi S per sì o N per no.
ask-again = Per favore, premi S per sì o N per no.
