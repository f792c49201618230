### Model-translated from ../en. The terms are in glossary.md.

## Over the columns

outlook-win = Sieg in { $moves }
outlook-draw = Remis
outlook-loss = Verlust in { $moves }
outlook-won = Sieg
outlook-lost = Verlust
outlook-estimate = Etwa { $percent } %
outlook-estimate-stacked =
    { $place }.
    { $percent } %?
outlook-estimate-unplaced = { $percent } %?
outlook-win-stacked =
    Sieg
    in { $moves }
outlook-loss-stacked =
    Verlust
    in { $moves }
outlook-win-short = S{ $moves }
outlook-draw-short = R
outlook-loss-short = V{ $moves }
outlook-won-short = S
outlook-lost-short = V
outlook-estimate-short = { $percent }?

## How many discs

# `whole-line` and `one-short` are masculine nouns, `whole-count` is a numeral.
whole-line =
    { $length ->
        [3] Dreier
       *[4] Vierer
        [5] Fünfer
        [6] Sechser
    }
whole-count =
    { $length ->
        [3] drei
       *[4] vier
        [5] fünf
        [6] sechs
    }
one-short =
    { $length ->
        [3] Zweier
       *[4] Dreier
        [5] Vierer
        [6] Fünfer
    }

## What a move does

the-computer = der Computer
your-side = du

# Verb and subject, in the order that they have after the first part of a sentence.
would-opponent =
    { $opponent-is ->
        [your-side] hättest du
       *[other] hätte { $opponent }
    }
could-opponent =
    { $opponent-is ->
        [your-side] könntest du
       *[other] könnte { $opponent }
    }
can-opponent =
    { $opponent-is ->
        [your-side] kannst du
       *[other] kann { $opponent }
    }
can-winner =
    { $winner-is ->
        [your-side] kannst du
       *[other] kann { $winner }
    }
gets-winner =
    { $winner-is ->
        [your-side] bekommst du
       *[other] bekommt { $winner }
    }
makes-opponent =
    { $opponent-is ->
        [your-side] bildest du
       *[other] bildet { $opponent }
    }
was-mover =
    { $mover-is ->
        [your-side] warst du
       *[other] war { $mover }
    }
# A verb alone, for a clause that holds its subject elsewhere.
opponent-has =
    { $opponent-is ->
        [your-side] hast
       *[other] hat
    }
loser-must =
    { $loser-is ->
        [your-side] musst
       *[other] muss
    }
theirs-count =
    { $theirs ->
        [one] eine
       *[other] { $theirs }
    }

merit-four =
    { $way ->
        [row] Das ergibt einen { whole-line } in der Reihe.
        [column] Das ergibt einen { whole-line } in der Spalte.
       *[diagonal] Das ergibt einen schrägen { whole-line }.
    }
merit-blocks =
    { $way ->
        [row] Das blockt einen { one-short } in der Reihe.
        [column] Das blockt einen { one-short } in der Spalte.
       *[diagonal] Das blockt einen schrägen { one-short }. Den übersieht man leicht.
    }
merit-blocks-in-vain = Das blockt eine Linie, aber { $cell } macht eine andere voll.
merit-no-safe-move = Es gibt keinen sicheren Zug mehr: Nach diesem gewinnt ein Stein auf { $cell }.
merit-leaves-no-safe-move = Das ist ein Wartezug: Jeder Zug, den { $opponent } noch { opponent-has }, öffnet ein Siegfeld.
merit-prepares = Jetzt droht eine Falle: Als Nächstes würde { $cell } zu zwei Drohungen führen, { $first } und { $second }.
merit-takes-the-cell =
    { $shape ->
        [stacked] Sonst { could-opponent } dort spielen und zwei Drohungen übereinander bauen, { $first } und { $second }. Wer eine blockt, öffnet die andere.
        [single] Sonst { could-opponent } dort spielen, auf { $first } drohen und durch Warten gewinnen.
       *[double] Sonst { could-opponent } dort spielen und zwei Drohungen auf einmal bauen, { $first } und { $second }.
    }
merit-stops-fork =
    { $shape ->
        [stacked] Das verhindert eine Falle: Mit { $cell } { would-opponent } zwei Drohungen übereinander gehabt, { $first } und { $second }. Wer eine blockt, öffnet die andere.
        [single] Das durchkreuzt einen Plan: Mit { $cell } { would-opponent } auf { $first } eine Drohung gehabt, die gewinnt.
       *[double] Das verhindert eine Falle: Mit { $cell } { would-opponent } zwei Drohungen auf einmal gehabt, { $first } und { $second }.
    }
merit-cuts = Das blockt die Linie von { $first } bis { $last }. Die { would-opponent } gebraucht.
merit-builds =
    { $own ->
        [one] Das baut an einer Linie weiter, die noch offen ist.
       *[other] Das baut an { $own } offenen Linien zugleich weiter.
    }
merit-spoils =
    { $theirs ->
        [one] Das blockt eine Linie, die { $opponent } begonnen { opponent-has }.
       *[other] Das blockt { $theirs } Linien, die { $opponent } begonnen { opponent-has }.
    }
merit-builds-and-spoils =
    { $own ->
        [one] Das baut an einer offenen Linie weiter und blockt { theirs-count }, die { $opponent } begonnen { opponent-has }.
       *[other] Das baut an { $own } offenen Linien weiter und blockt { theirs-count }, die { $opponent } begonnen { opponent-has }.
    }
merit-blocks-a-gap = Das füllt die Lücke: Auch ein { one-short } mit Lücke ist eine Drohung, und man übersieht ihn leicht.
merit-takes-the-start = Sonst { could-opponent } dort spielen, einen Block auf { $block } erzwingen und dann mit { $fork } zwei Drohungen bauen, { $first } und { $second }.
merit-stops-forcing = Das verhindert eine Falle: Ab { $cell } { would-opponent } die nummerierten Züge erzwungen und am Ende zwei Drohungen gehabt, { $first } und { $second }.
merit-forces-block = Das ergibt einen { one-short } und erzwingt einen Block auf { $cell }.
merit-threat = Das ergibt einen { one-short } mit Drohung auf { $cell }.
merit-only-move = Ein anderer Zug geht nicht mehr.
merit-only-safe-move = Nach jedem anderen Zug { can-opponent } einen { whole-line } bilden.
merit-middle = Das besetzt die Mitte, wo sich die meisten Linien kreuzen.

plan-fork = Das ergibt zwei Drohungen auf einmal, { $first } und { $second }, und nur eine lässt sich blocken.
plan-stacked-fork = Das erzwingt einen Block auf { $first }, und der öffnet das Siegfeld { $second } direkt darüber.
plan-one-block =
    { $shape ->
        [stacked] Das erzwingt einen Block auf { $block }. Dann erzwingt { $last } einen auf { $first }, und der öffnet das Siegfeld { $second }.
       *[double] Das erzwingt einen Block auf { $block }. Dann ergibt { $last } zwei Drohungen auf einmal, { $first } und { $second }.
    }
plan-two-blocks =
    { $shape ->
        [stacked] Das erzwingt einen Block auf { $block }, danach { $next } einen auf { $reply } und { $last } einen auf { $first }. Der öffnet das Siegfeld { $second }.
       *[double] Das erzwingt einen Block auf { $block }, danach { $next } einen auf { $reply }. Dann ergibt { $last } zwei Drohungen auf einmal, { $first } und { $second }.
    }
plan-forcing =
    { $shape ->
        [stacked] Folge den Zahlen: Jede Drohung muss geblockt werden, bis { $last } einen Block auf { $first } erzwingt. Der öffnet das Siegfeld { $second }.
       *[double] Folge den Zahlen: Jede Drohung muss geblockt werden, bis { $last } zwei Drohungen auf einmal ergibt, { $first } und { $second }.
    }
plan-example-two = Die Zahlen zeigen einen Weg. Er endet mit zwei Drohungen, { $first } und { $second }.
plan-example-one = Die Zahlen zeigen einen Weg. Er endet mit einer Drohung auf { $cell }, unter die { $loser } spielen { loser-must }.
plan-stack =
    { $threats ->
        [made] Das ergibt zwei Drohungen übereinander, { $first } und { $second }. Ist die Spalte bis dahin gefüllt, gilt: Wer eine blockt, öffnet die andere.
       *[standing] Zwei Drohungen liegen übereinander, { $first } und { $second }. Ist die Spalte bis dahin gefüllt, gilt: Wer eine blockt, öffnet die andere.
    }
plan-climb = So wächst die Spalte auf zwei Drohungen zu, die übereinanderliegen: { $first } und { $second }. Wer die untere blockt, öffnet die obere.
plan-waiting =
    { $threats ->
        [made] Das ergibt eine Drohung auf { $cell }. Jetzt { can-winner } woanders spielen, bis { $loser } sie mit { $under } öffnen { loser-must }.
        [waiting] Das ist ein Wartezug: So { can-winner } woanders spielen, bis { $loser } auf { $under } spielen { loser-must }. Das öffnet { $cell }.
       *[standing] Dann { can-winner } woanders spielen, bis { $loser } auf { $under } spielen { loser-must }. Das öffnet { $cell }.
    }
plan-waiting-for-either =
    { $threats ->
        [made] Damit gibt es Drohungen auf { $first } und { $second }. Jetzt { can-winner } woanders spielen, bis { $loser } eine öffnen { loser-must }.
        [waiting] Das ist ein Wartezug: So { can-winner } von { $first } und { $second } wegbleiben, bis { $loser } eins der Felder öffnen { loser-must }.
       *[standing] Dann { can-winner } von { $first } und { $second } wegbleiben, bis { $loser } eins der Felder öffnen { loser-must }.
    }
plan-makes-three = Dieser Stein ergibt einen { one-short }.
plan-count-one =
    { $spare ->
        [0] Dann ist kein sicheres Feld mehr übrig. Also { loser-must } { $loser } auf { $under } spielen und { $cell } öffnen.
       *[other] Dann bleiben { $spare } sichere Felder. Es geht abwechselnd, und das letzte { gets-winner }. Also { loser-must } { $loser } auf { $under } spielen und { $cell } öffnen.
    }
plan-count-two =
    { $spare ->
        [0] Dann ist kein sicheres Feld mehr übrig. Also { loser-must } { $loser } entweder { $first } oder { $second } öffnen.
       *[other] Dann bleiben { $spare } sichere Felder. Es geht abwechselnd, und das letzte { gets-winner }. Also { loser-must } { $loser } entweder { $first } oder { $second } öffnen.
    }
plan-follow-up-to-cell =
    { $way ->
        [paired] Dann { can-winner } auf jeden Zug antworten. Sind die anderen Spalten voll, { loser-must } { $loser } auf { $under } spielen und { $cell } öffnen.
       *[top] Dann { can-winner } nach jedem Zug direkt darüber nachlegen. Sind die anderen Spalten voll, { loser-must } { $loser } auf { $under } spielen und { $cell } öffnen.
    }
plan-follow-up = Dann { can-winner } immer direkt darüber nachlegen und so jedes zweite Feld bekommen, wie die Punkte zeigen. Das macht diese Linie voll.
plan-follow-up-with-pair = Dann { can-winner } auf jeden Zug antworten und so jedes zweite Feld bekommen, wie die Punkte zeigen. Das macht diese Linie voll.
plan-forecast =
    { $cells ->
        [1] In { $tenths } von 10 gut gespielten Spielen bringt dann eine Drohung auf { $first } den Sieg.
       *[other] In { $tenths } von 10 gut gespielten Spielen bringt dann eine Drohung auf { $first } oder { $second } den Sieg.
    }
plan-forecast-open = Viele Wege führen zum Sieg, am häufigsten eine Drohung auf { $first } oder { $second }.
plan-dots =
    { $spares ->
        [0] Dann { can-winner } jeden farbigen Punkt besetzen, sobald er erreichbar ist, und wenn nötig blocken.
       *[other] Dann { can-winner } jeden farbigen Punkt besetzen, sobald er erreichbar ist, sonst ein sicheres Feld, und wenn nötig blocken.
    }
plan-dots-result =
    { $result ->
        [win] Das gewinnt immer.
       *[draw] So verliert man nie.
    }

move-played =
    { $name-is ->
        [computer] Der Computer spielt { $cell }.
       *[other] { $name } spielt { $cell }.
    }
move-played-later =
    { $moves ->
        [one] Einen Zug später spielt { $name } auf { $cell }.
       *[other] { $moves } Züge später spielt { $name } auf { $cell }.
    }
you-play = Du spielst { $cell }.
you-play-later =
    { $moves ->
        [one] Einen Zug später spielst du { $cell }.
       *[other] { $moves } Züge später spielst du { $cell }.
    }

## Hints

hint-look-win = Du kannst einen { whole-line } bilden. Schau auf die umrandete Linie.
hint-look-block = Pass auf! Schau auf die umrandete Linie.
hint-look-trap = Du kannst eine Falle stellen. Schau auf die umrandeten Linien.
hint-look-danger = Dir wird eine Falle gestellt. Schau auf die umrandeten Linien.
hint-look-build = An der umrandeten Linie kannst du weiterbauen.
hint-look-candidates = Eins der Felder mit Fragezeichen ist ein guter Zug.
hint-again = Frag noch mal, dann siehst du den Zug.
hint-play = Spiele { $cell }.
hint-looks-lost = Das Spiel scheint verloren, aber so hältst du am längsten durch.
hint-looks-best = Das sieht am besten aus.
hint-result =
    { $result ->
        [win] So hältst du den Sieg fest.
        [draw] So hältst du das Unentschieden.
       *[loss] Gegen perfektes Spiel verlierst du, aber so hältst du am längsten durch.
    }
guide-asks = Bist du sicher? Nach { $column } bildet { $opponent } auf { $cell } einen { whole-line }. Willst du es trotzdem, wähle { $column } noch mal.

## Errors

# These begin a sentence.
mover-has =
    { $mover-is ->
        [your-side] Du hast
       *[other] { $mover } hat
    }
mover-would =
    { $mover-is ->
        [your-side] Du hättest
       *[other] { $mover } hätte
    }
opponent-first =
    { $opponent-is ->
        [the-computer] Der Computer
       *[other] { $opponent }
    }
cell-first =
    { $cell-is ->
        [the-pop] Das { $cell }
        [the-swap] Der { $cell }
        [the-draw] Das { $cell }
       *[other] { $cell }
    }

error-missed-win = { mover-has } einen Sieg verpasst: { cell-first } ergibt einen { whole-line }.
error-missed-block =
    { $opponent-is ->
        [your-side] { mover-has } nicht geblockt: Du hast einen { one-short } und kannst auf { $cell } gewinnen.
       *[other] { mover-has } nicht geblockt: { opponent-first } hat einen { one-short } und kann auf { $cell } gewinnen.
    }
error-under-threat = { $played } öffnet das Feld darüber, { $cell }. Dort { makes-opponent } einen { whole-line }.
error-allowed = Nach { $played } { can-opponent } mit { $cell } den Sieg erzwingen.
error-opened-a-win = Nach { $played } { can-opponent } direkt darüber mit { $cell } den Sieg erzwingen.
error-missed = { mover-would } mit { $cell } den Sieg erzwingen können.
error-missed-draw = { mover-would } mit { $cell } das Unentschieden halten können.
error-spent-threat = { $played } verschenkt die Drohung auf { $cell }: Jetzt { can-opponent } sie einfach blocken.
lost-anyway = Gegen perfektes Spiel war es ohnehin verloren, aber mit { better-dative } hält man länger durch.
won-anyway = Das gewinnt immer noch, nur später.
error-opening =
    { $stakes ->
        [win] { $played } verschenkt den Sieg. { $better } hält ihn fest.
       *[draw] { $played } verliert gegen perfektes Spiel. { $better } hält das Unentschieden.
    }
error-left-the-cell = Jetzt { can-opponent } dieses Feld besetzen.
equal-one = Auch gut: { $cell }.
equal-two = Auch gut: { $first } und { $second }.
equal-many = Mehrere andere Züge sind auch gut.
error-turn = Nach { played-dative } sanken die geschätzten Chancen von { $from } % auf { $to } %. Mit { better-dative } sieht es besser aus.
error-deep =
    { $result ->
        [win] Nach { played-dative } { can-opponent } auf langem Weg den Sieg erzwingen, angefangen mit { reply-dative }.
       *[draw] Nach { played-dative } { can-opponent } mit { reply-dative } das Unentschieden halten.
    }
error-gave-up =
    { $stakes ->
        [win] Nach { played-dative } lässt sich der Sieg nicht mehr erzwingen.
       *[draw] Nach { played-dative } ist es gegen perfektes Spiel verloren.
    }
better-keeps =
    { $stakes ->
        [win] { $cell } hält den Sieg fest.
        [draw] { $cell } hält das Unentschieden.
        [lost] Mit { $cell } hält man länger durch.
       *[won] { $cell } gewinnt schneller.
    }
better-was =
    { $cell-is ->
        [the-pop] Besser war das { $cell }.
        [the-swap] Besser war der { $cell }.
        [the-draw] Besser war das { $cell }.
       *[other] Besser war { $cell }.
    }
best-answer =
    { $result ->
        [win] Mit { cell-dative } { can-opponent } den Sieg erzwingen.
       *[draw] Mit { cell-dative } { can-opponent } das Unentschieden halten.
    }

## What the marks mean

legend-error = Falsch: { $cell }
legend-better = Besser: { $cell }
legend-played = Gespielt: { $cell }
legend-keeps =
    { $stakes ->
        [win] Hält den Sieg: { $cell }
        [draw] Hält das Remis: { $cell }
        [lost] Hält länger: { $cell }
       *[won] Siegt schneller: { $cell }
    }
legend-averted = Hätte gedroht
legend-spare = Sicheres Feld
legend-keep-out = Öffnet Drohung
legend-made = Deine Züge
legend-good = Guter Zug
legend-candidate = Vielleicht hier
legend-threat = Wäre ein { whole-line }
legend-coming = Späterer Zug
legend-gets = Wer es bekommt
legend-take = Besetzen, wenn erreichbar
legend-paired = Je eins
legend-line = { whole-line }
legend-rows = Reihen für { $symbol }

## The review

verdict-best = Bester Zug
verdict-good = Solider Zug
verdict-mistake = Fehler
verdict-blunder = Patzer
verdict-estimated = { $verdict } (geschätzt)
title-missed-win = Sieg verpasst
title-missed-block = Nicht geblockt
title-under-threat = Siegfeld geöffnet
title-allowed-trap = Falle zugelassen
title-allowed-waiting = Wartesieg zugelassen
title-missed-trap = Falle verpasst
title-missed-waiting = Wartesieg verpasst
title-spent-threat = Drohung verschenkt
title-turn = Chancen gesunken
title-gave-up =
    { $stakes ->
        [win] Sieg verschenkt
       *[draw] Remis verschenkt
    }
title-only-win = Der einzige Siegzug
title-only-draw = Der einzige Zug zum Remis
title-lost-anyway = Nichts mehr zu retten
title-set-trap = Falle gestellt
title-set-waiting = Wartesieg vorbereitet
title-stopped-trap = Falle verhindert
title-blocked = Richtig geblockt
title-four = { in-a-row }
titled-move = Zug { $number }: { $title }
story-winning-until = Bis Zug { $number } { was-mover } auf Siegkurs. Ab da war das Spiel verloren.
story-win-lost = { mover-would } in Zug { $number } noch gewinnen können. Ab da war das Spiel verloren.
story-draw-lost = { mover-would } in Zug { $number } noch das Unentschieden halten können. Ab da war das Spiel verloren.
story-win-drawn = { mover-would } in Zug { $number } noch gewinnen können. Ab da stand es unentschieden.
story-winning-throughout = Von Anfang bis Ende { was-mover } auf Siegkurs.
story-only-moves = { $times }-mal hielt nur ein einziger Zug den Sieg fest.
story-drawn-throughout = Es stand von Anfang bis Ende unentschieden: Niemand hat etwas verschenkt.
story-likely = { mover-has } das Spiel wohl in Zug { $number } verloren. Das ist eine Schätzung.
story-gradual = Das Spiel ging ab Zug { $number } nach und nach verloren. Das ist eine Schätzung.
story-proven-from = Ab Zug { $number } ist das Ergebnis bewiesen.
story-unclear = Es ist kein einzelner Zug zu erkennen, der das Spiel entschieden hat.
story-ended =
    { $how ->
        [block] { mover-has } in Zug { $number } nicht geblockt und so verloren.
        [opened] { mover-has } in Zug { $number } ein Siegfeld geöffnet und so verloren.
       *[trap] { mover-has } in Zug { $number } eine Falle zugelassen und so verloren.
    }
story-in-theory = Gegen perfektes Spiel war es schon seit Zug { $number } verloren.
story-in-doubt = Gekippt ist das Spiel wohl in Zug { $number }.
moment-decided = Die Entscheidung
moment-ended = So ging es aus
moment-best = Gut gespielt
moment-missed = Verpasste Chance
reviewing = Rückblick entsteht …
review-progress = Stand des Rückblicks
moves-reviewed =
    { $total ->
        [one] { $done } von { $total } Zug
       *[other] { $done } von { $total } Zügen
    }
review-failed = Rückblick abgebrochen
review-failed-detail = Etwas ist schiefgegangen. Geh zurück und versuch es noch mal.
before-first-move = Vor dem ersten Zug
step-through = Blättere mit Links und Rechts.
step-of-line = { $label }, { $step } von { $steps }
next-moment = Nächste Szene
graph = Kurve: Wer lag vorn?
ribbon = Wer bei perfektem Spiel gewinnt
graph-and-moves = Kurve und Züge
graph-estimated = Geschätzte Chancen unter starken Spielern
graph-practical = Chancen bei Spielstärke „{ $level }“
accuracy = { $percent } % genau
accuracy-estimated = ~{ $percent } % genau
accuracy-unknown = Keine echte Wahl
accuracy-of = { $name }: { $accuracy }
better-move = Besserer Zug
longer-fight = Länger kämpfen
what-follows = Die Folgen
try-again = Noch mal
play-it-out = Ausspielen
change-sides = Seite wechseln
who-gets-which-cell = Wer bekommt welches Feld
# Dative, after "in".
n-moves =
    { $moves ->
        [one] einem Zug
       *[other] { $moves } Zügen
    }
no-analysis-here = Die Analyse gibt es nur im Spiel und auf dem Analysebrett.
