### Model-translated from ../en. The terms are in glossary.md.

## The seats

choose-player = Scegli il giocatore { $player }
choose-an-opponent = Contro chi giochi?
seat-about = { $name }, con { $symbol }.
seat-starts = Inizia
seat-starts-aloud = Fa la prima mossa.
person-at-keyboard = Scegli chi gioca
add-a-name = Aggiungi un nome
add-a-name-for = Aggiungi un nome per il giocatore { $player }
swap-sides = Scambia posti
swap-colours = Scambia colori
swap-starter = Chi inizia
computer-opponents = Contro il computer

## People

people = Persone
no-name = Senza nome
whose = Persona
new-person = Nuova persona
change-person = Modifica persona
change-named = Modifica { $name }
remove-person = Togli questa persona
name = Nome
symbol = Simbolo
colour = Colore
red = Rosso
yellow = Giallo
orange = Arancione
blue = Blu
pink = Rosa
mint = Menta
look-is-shared = Anche { $name } ha questo colore o simbolo. Se giocate insieme, il giocatore 2 ne avrà un altro.
inherit = Tieni le vittorie e i rompicapi di prima
name-refused = Non salvato: { $cause }.
name-missing = Scrivi un nome.
name-taken = Il nome { $name } è o era di un’altra persona. Scegline un altro.
person-symbol-refused = Questo simbolo non si può usare: { $cause }.
person-symbol-has-no-font = Qui nessun font ha questo simbolo, quindi vedrai una lettera. La tua scelta resta salvata.
person-saved = Dati salvati: { $name }.
person-removed = { $name } non è più nell’elenco. Aggiungi di nuovo questo nome per riavere tutto.

## The ladder

try-next = Da provare
beaten = Hai vinto
not-beaten = Ancora da battere
play-opponent = Sfida { $opponent }
pip = Pio
pip-style = Un pulcino che costruisce torri e spesso si scorda di bloccare.
pip-says =
    { $occasion ->
        [blocking] Pio! Sono stato io?
        [blocked] Ehi, era la mia torre!
        [winning] Pio pio! Ne ho quattro!
        [losing] Uau! Ma come hai fatto?
       *[greeting] Pio! Facciamo una torre?
    }
nibbles = Squit
nibbles-style = Un topolino che zampetta sulle righe più basse e non vede metà delle tue minacce.
nibbles-says =
    { $occasion ->
        [blocking] Squit! Per un baffo!
        [blocked] Oh, per mille croste!
        [winning] Squit! Il formaggio è mio!
        [losing] Sei più veloce di un gatto!
       *[greeting] Squit! Facciamo a gara?
    }
momo = Mango
momo-style = Una scimmietta che adora salire sui tuoi gettoni e spesso non vede le diagonali.
momo-says =
    { $occasion ->
        [blocking] Un colpo di liana, ed eccomi!
        [blocked] Ehi! Quello era il mio ramo!
        [winning] Banane per tutti!
        [losing] Che capitombolo! Ancora?
       *[greeting] Uh uh ah! Si sale!
    }
clover = Fiocco
clover-style = Un coniglio che blocca sempre, ma di rado vede arrivare una diagonale.
clover-says =
    { $occasion ->
        [blocking] Hop! Non così in fretta.
        [blocked] Per mille carote!
        [winning] Una vittoria coi fiocchi!
        [losing] Che salto! Mi hai superato!
       *[greeting] Fai un salto qui, si gioca!
    }
rex = Rex
rex-style = Un cane che minaccia appena può, e così spreca le sue minacce.
rex-says =
    { $occasion ->
        [blocking] Bau! Presa!
        [blocked] Grr. Era la mia pallina.
        [winning] Chi è un bravo cane? Io!
        [losing] Che bello! Me la rilanci?
       *[greeting] Bau! Si gioca, si gioca!
    }
bruno = Bruno
bruno-style = Un orso che blocca ogni tua coppia di gettoni. Distrailo con un’esca.
bruno-says =
    { $occasion ->
        [blocking] No, no. Non nella mia tana.
        [blocked] Grunf. Che occhio.
        [winning] Dolce come il miele.
        [losing] Bella partita. Ora vado in letargo.
       *[greeting] Vieni qui, batuffolo.
    }
mitzi = Mitzi
mitzi-style = Una gatta che guarda qualche mossa avanti, ma non conta mai fino in fondo.
mitzi-says =
    { $occasion ->
        [blocking] Credevi che dormissi?
        [blocked] Era proprio quello che volevo.
        [winning] Miao-ravigliosa, come sempre.
        [losing] Mmh. Ora puoi accarezzarmi.
       *[greeting] E va bene, potrei anche giocare.
    }
rusty = Rusty
rusty-style = Una volpe che tende trappole al centro e ti lascia i lati.
rusty-says =
    { $occasion ->
        [blocking] Non si imbroglia una volpe.
        [blocked] Che occhio di lince.
        [winning] Zac! Scatta la trappola!
        [losing] La vera volpe sei tu!
       *[greeting] Fidati di me. Ci divertiremo.
    }
bao = Bao
bao-style = Un panda che conta le righe e aspetta, ma spesso si accontenta di una mossa meno buona.
bao-says =
    { $occasion ->
        [blocking] Con calma, con calma.
        [blocked] Pazienza. So aspettare.
        [winning] Chi va piano va lontano.
        [losing] Valeva la pena di aspettare.
       *[greeting] Niente fretta. C’è tutto il giorno.
    }
sage = Sage
sage-style = Un gufo che guarda lontano e si prepara per il finale.
sage-says =
    { $occasion ->
        [blocking] Ho letto anch’io quel libro.
        [blocked] Una mossa saggia.
        [winning] Ogni partita è una lezione.
        [losing] Oggi a scuola ci va il gufo!
       *[greeting] Uh-uh. Mostrami che cosa sai.
    }
bolt = Bolt
bolt-style = Un robot che verso la fine non sbaglia quasi mai. La tua occasione è all’inizio.
bolt-says =
    { $occasion ->
        [blocking] Minaccia trovata. Minaccia rimossa.
        [blocked] Bip. Ricalcolo in corso.
        [winning] Missione compiuta. Bip bop.
        [losing] Errore! Errore! Bella partita.
       *[greeting] Bip. Avvio della partita.
    }
nova = Nova
nova-style = Un robot perfetto sulla griglia 6 × 7, e fortissimo su tutte le altre.
nova-says =
    { $occasion ->
        [blocking] Anche questo era previsto.
        [blocked] Esatto.
        [winning] Bel tentativo. Torna presto.
        [losing] Impeccabile. Mi inchino.
       *[greeting] Ho contato tutte le stelle. Giochiamo?
    }

## Progress

progress-hello = Ciao!
progress-hello-named = Ciao, { $name }!
progress-first-game = Dodici avversari ti aspettano, e il primo è buono buono. Per ognuno che batti vinci una coppa.
rating-to-come = Sfida un avversario sulla griglia 6 × 7, senza indizi e senza annullare mosse, e qui vedrai il tuo punteggio.
rating-is = Punteggio { $points }
rating-rose = Punteggio { $points }, { $change } in più
rating-provisional =
    { $games ->
        [one] Una prima stima, dopo { $games } partita. Giocando diventa più precisa.
       *[other] Una prima stima, dopo { $games } partite. Giocando diventa più precisa.
    }
rating-settled =
    { $games ->
        [one] Dopo { $games } partita contro gli avversari sulla griglia 6 × 7.
       *[other] Dopo { $games } partite contro gli avversari sulla griglia 6 × 7.
    }
rating-rule = Conta il primo risultato, anche se lo annulli. Se prima usi un aiuto, la partita non vale per il punteggio.
rating-graph = Grafico del punteggio, tra { $low } e { $high }
opponents-beaten = Avversari battuti: { $beaten } su { $total }
weakness-count =
    { $times ->
        [one] Nelle ultime partite hai fatto questo errore una volta.
       *[other] È il tuo errore più frequente: { $times } volte nelle ultime partite.
    }
weakness-missed-win = Da allenare: vedere i tuoi quattro in fila
advice-missed-win = Prima di ogni mossa, guarda se puoi fare quattro in fila.
weakness-missed-block = Da allenare: bloccare i tris
advice-missed-block = Prima di ogni mossa, guarda dove l’avversario ha tre in fila.
weakness-under-threat = Da allenare: la casella sopra
advice-under-threat = Ogni gettone apre la casella sopra, quindi guarda prima lì.
weakness-allowed-trap = Da allenare: prevedere le trappole
advice-allowed-trap = Chiediti dove l’avversario può creare due minacce insieme.
weakness-missed-trap = Da allenare: tendere trappole
advice-missed-trap = Cerca una mossa che crea due minacce insieme.
practise-it = Allenati
puzzles-and-lessons = Rompicapi e lezioni
puzzle-rating = Punteggio rompicapi
no-rating-yet = Nessuno
puzzles-solved-caption = Rompicapi risolti
days-in-a-row =
    { $best ->
        [0] Giorni di fila
       *[other] Giorni di fila (record { $best })
    }
lessons-done-caption = Lezioni fatte
head-to-head = Testa a testa
guests-by-side = Giocatore 1 vs Giocatore 2
tally = Vinte { $wins }, pari { $draws }, perse { $losses }
tally-details =
    { $helped_wins ->
        [0] Vittorie di fila: { $streak }, record { $best_streak }.
       *[other] Vittorie di fila: { $streak }, record { $best_streak }. Vittorie con aiuto: { $helped_wins }.
    }
statistics-help = Contano come aiuto «Annulla», «Indizio», «Analisi» e gli avvisi della guida.
reset-statistics = Cancella i risultati
statistics-are-reset = Risultati cancellati.
