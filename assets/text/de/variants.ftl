### Model-translated from ../en. The terms are in glossary.md.

## Their names

in-a-row =
    { $length ->
        [3] Drei gewinnt
       *[4] Vier gewinnt
        [5] Fünf gewinnt
        [6] Sechs gewinnt
    }
popout = PopOut
swap-rule = Tauschregel
swap-after-three = Tausch nach drei
timed = Mit Uhr
preset-classic = Klassisch
preset-fair-start = Fairer Start
preset-tournament = Turnier
preset-blitz = Blitz
no-clock = Ohne Uhr
pace-in-seconds = { $seconds } s + { $increment } s
pace-in-minutes = { $minutes } min + { $increment } s
beside = { $first } · { $second }

## Choosing them

rules = Regeln
own-rules = Eigene Regeln
each-rule = Linie, Uhr und mehr
about-classic = Wirf Steine ein. Wer zuerst vier in einer Linie hat, gewinnt.
about-line = Zum Sieg brauchst du { whole-count } Steine in einer Linie.
about-popout = Du darfst auch einen eigenen Stein aus der untersten Reihe herausziehen.
about-swap = Nach dem ersten Stein darf der zweite Spieler diese Seite übernehmen.
about-swap-after-three = Der erste Spieler wirft drei Steine ein, der zweite wählt eine Seite.
about-clock = Wer keine Zeit mehr hat, verliert. Jeder Zug bringt ein paar Sekunden.
rules-are-unrated = Diese Spiele zählen nicht für deine Wertung.
line-length = Steine pro Linie
clock = Uhr
clock-of = Uhr für { $name }
two-clocks = Eigene Zeit für jede Seite
second-tap = Pro Zug zweimal tippen
second-tap-help = Für Touchscreens: Das erste Tippen zeigt den Zug, das zweite spielt ihn.
set-rules = Die Regeln: { $rules }.
set-clock = Die Uhr: { $pace }.
set-clocks = Spieler 1: { $one }. Spieler 2: { $two }.
set-second-tap =
    { $state ->
        [on] Für einen Zug tippst du zweimal.
       *[off] Für einen Zug tippst du einmal.
    }

## Instructions

more-ways = Weitere Spielarten
more-ways-where = Wähle „Spiel einrichten“ und dann „Regeln“.
how-lines = Eine Linie kann drei, vier, fünf oder sechs Steine haben. Für längere Linien nimmst du besser ein größeres Brett.
how-popout = Bist du dran, wirfst du einen Stein ein oder ziehst einen eigenen aus der untersten Reihe heraus: Klicke auf den Pfeil darunter oder tippe V und seine Spalte. Die Spalte rutscht nach. Haben dann beide eine Linie, gewinnt, wer herausgezogen hat.
how-popout-draws = Ist das Brett voll, ziehst du einen Stein heraus oder wählst das Unentschieden. Unentschieden ist es auch, wenn dieselbe Stellung zum dritten Mal entsteht und derselbe Spieler dran ist.
how-swap = Der zweite Spieler darf den ersten Stein übernehmen, statt selbst einen einzuwerfen. Beginne also mit einem Stein, der weder zu gut noch zu schlecht ist.
how-swap-after-three = Der erste Spieler wirft drei Steine ein: einen eigenen, einen der Gegenseite und wieder einen eigenen. Der zweite übernimmt dann diese Seite oder wirft den vierten Stein ein. In Vereinen spielt man so auf großen Brettern.
how-clocks = Ab dem zweiten Zug läuft deine Uhr, wenn du dran bist. Jeder Zug bringt ein paar Sekunden dazu. Wer keine Zeit mehr hat, verliert. Verlässt du das Spiel, halten die Uhren an.
example-before-pop = { $symbol } zieht B heraus …
example-after-pop = … und gewinnt
example-before-swap = Ein starker erster Stein …
example-after-swap = … wird übernommen
example-before-three = Ein starker Anfang …
example-after-three = … wechselt die Seite
example-running = Zeit wird knapp
example-waiting = Wartet
control-pop = PopOut: Stein herausziehen
keys-pop = V, dann die Spalte
control-swap = Seite des ersten Spielers übernehmen
keys-swap = X
control-take-draw = Bei vollem Brett Remis wählen
keys-take-draw = Z

## At the board

how-to-pop = Klicke zum Einwerfen auf eine Spalte, zum Herausziehen auf den Pfeil unter deinem Stein.
how-to-open = Beginne nicht zu gut: Dein Gegner darf diesen Stein übernehmen.
how-to-open-with-three = Stein { $number } von 3. Halte die Seiten ausgeglichen: Dein Gegner wählt eine.
how-to-open-for-the-other = Stein 2 von 3 gehört der Gegenseite. Halte die Seiten ausgeglichen.
how-to-swap = Wirf einen Stein ein oder übernimm die Seite deines Gegners.
how-to-end = Das Brett ist voll. Zieh einen Stein heraus oder wähle Remis.
pop-which = Wo herausziehen? Tippe den Buchstaben oder nimm Pfeile und Enter.
tap-again-to-drop = Tippe zum Einwerfen noch mal auf { $column }.
tap-again-to-pop = Tippe noch mal auf den Pfeil unter { $column }.
take-over = Übernehmen
take-draw = Remis wählen
pop-column = In Spalte { $column } herausziehen
listed-pop = { $column } heraus
listed-swap = Tausch
listed-draw = Remis
popped = Spieler { $player } hat in Spalte { $column } einen Stein herausgezogen.
swapped = Spieler { $player } hat die andere Seite übernommen.
took-draw = Spieler { $player } hat das Unentschieden gewählt.
side-was-taken = { $name } hat diese Seite übernommen, deshalb haben die Steine die Farbe gewechselt.
side-was-left = { $name } hat die andere Seite nicht übernommen.
stood-twice = Diese Stellung gab es schon. Beim dritten Mal ist es unentschieden.
time-left = noch { $time }
time-is-short = { $name } hat keine zehn Sekunden mehr.
refused-no-pops = Herausziehen geht nur bei PopOut
refused-pop = Du darfst nur eigene Steine herausziehen, und in Spalte { $column } liegt unten keiner
refused-swap = Tauschen darf nur der zweite Spieler, in seinem ersten Zug
refused-pop-before-swap = Die ersten drei Steine werden eingeworfen, nicht herausgezogen
refused-draw = Remis kannst du nur bei vollem Brett wählen
game-drawn-by-repetition = Unentschieden durch Wiederholung.
game-drawn-by-length = Unentschieden: zu viele Züge.
ended-by-repetition = Dieselbe Stellung gab es dreimal.
ended-by-length = In { $moves } Zügen hat niemand gewonnen.
ended-by-own-pop = { $loser } zog einen Stein heraus. So entstand eine Linie für { $winner }.
ended-by-time = { $loser } hat keine Zeit mehr.
listed-out-of-time =
    { $moves ->
        [one] { $name }: Zeit abgelaufen, { $moves } Zug
       *[other] { $name }: Zeit abgelaufen, { $moves } Züge
    }
other-games = Andere Spiele
other-games-help = Dafür gibt es weder Wertung noch Pokale.

## The coach

# These have no article. The four helpers add the dative one, and `instead` and `cell-first` the nominative.
the-pop = Herausziehen in { $column }
the-swap = Tausch
the-draw = Unentschieden
played-dative =
    { $played-is ->
        [the-pop] dem { $played }
        [the-swap] dem { $played }
        [the-draw] dem { $played }
       *[other] { $played }
    }
better-dative =
    { $better-is ->
        [the-pop] dem { $better }
        [the-swap] dem { $better }
        [the-draw] dem { $better }
       *[other] { $better }
    }
reply-dative =
    { $reply-is ->
        [the-pop] dem { $reply }
        [the-swap] dem { $reply }
        [the-draw] dem { $reply }
       *[other] { $reply }
    }
threat-dative =
    { $threat-is ->
        [the-pop] dem { $threat }
        [the-swap] dem { $threat }
        [the-draw] dem { $threat }
       *[other] { $threat }
    }
cell-dative =
    { $cell-is ->
        [the-pop] dem { $cell }
        [the-swap] dem { $cell }
        [the-draw] dem { $cell }
       *[other] { $cell }
    }
move-popped =
    { $name-is ->
        [your-side] Du ziehst in Spalte { $column } einen Stein heraus.
        [computer] Der Computer zieht in Spalte { $column } einen Stein heraus.
       *[other] { $name } zieht in Spalte { $column } einen Stein heraus.
    }
move-swapped =
    { $name-is ->
        [your-side] Du übernimmst die andere Seite.
        [computer] Der Computer übernimmt die andere Seite.
       *[other] { $name } übernimmt die andere Seite.
    }
move-took-draw =
    { $name-is ->
        [your-side] Du wählst das Unentschieden.
        [computer] Der Computer wählt das Unentschieden.
       *[other] { $name } wählt das Unentschieden.
    }
merit-wins-by-pop = Die Steine rutschen nach und bilden einen { whole-line }.
merit-forces =
    { $moves ->
        [one] Das erzwingt den Sieg im nächsten Zug.
       *[other] Das erzwingt den Sieg in { $moves } weiteren Zügen.
    }
merit-parries = So { can-opponent } nicht mit { threat-dative } gewinnen.
merit-threatens = Jetzt droht ein Sieg mit { threat-dative }.
merit-no-safe-move-from-pop = Es gibt keinen sicheren Zug mehr: Mit { reply-dative } { can-opponent } gewinnen.
merit-even-opening = So stehen beide Seiten etwa gleich, und ein Tausch bringt wenig.
merit-can-be-even = Danach lässt sich die Eröffnung noch ausgleichen.
merit-good-swap = Diese Seite ist mindestens so gut wie die andere.
merit-kept-side = Die andere Seite zu übernehmen, lohnt sich nicht.
error-losing-pop = Nach { played-dative } rutschen die Steine so, dass { $opponent } einen { whole-line } { opponent-has }.
error-allowed-win = Nach { played-dative } { makes-opponent } mit { reply-dative } einen { whole-line }.
error-allowed-short-win = Nach { played-dative } { can-opponent } den Sieg in { n-moves } erzwingen, angefangen mit { reply-dative }.
error-missed-short-win = { mover-would } mit { better-dative } den Sieg in { n-moves } erzwingen können.
error-uneven-opening = Nach { played-dative } steht eine Seite klar besser, und jetzt { can-opponent } wählen.
error-missed-swap = Die andere Seite war die bessere. { mover-would } sie übernehmen sollen.
error-bad-swap = Diese Seite war die schwächere. Nach dem Tausch { opponent-has } { $opponent } also die bessere.
error-missed-parry = { mover-has } nicht geblockt: Mit { reply-dative } { can-opponent } gewinnen.
guide-doubts = Bist du sicher? { $reason } Willst du es trotzdem, wähle den Zug noch mal.
hint-pop = Zieh den Stein in { $column } heraus.
hint-swap = Übernimm die andere Seite.
hint-take-draw = Wähle Remis: Herausziehen sieht nirgends besser aus.
hint-look-sides = Welche Seite hättest du lieber?
hint-look-pops = Hilft es dir, einen Stein herauszuziehen?
legend-pop = Fällt heraus
legend-wrong-pop = Falsch: { $column } heraus
legend-better-pop = Besser: { $column } heraus
title-forced-win = Sieg erzwungen
title-parried = Sieg verhindert
title-good-swap = Richtige Seite gewählt
title-losing-pop = Falsch herausgezogen
title-allowed-win = Sieg zugelassen
title-uneven-opening = Einseitiger Start
title-missed-swap = Tausch verpasst
title-bad-swap = Falsche Seite gewählt
