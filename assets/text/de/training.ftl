### Model-translated from ../en. The terms are in glossary.md.

## The Train page

five-minutes = Fünf Minuten
to-repeat = Wiederholen
a-few-puzzles = Rätsel
rated-puzzles = Wertungsrätsel
rated-puzzles-about = Passend für dich
puzzle-run = Serie
puzzle-run-about = Bis zum ersten Fehler
best-run = Rekord: { $best }
run-length = { $length } in Folge
run-is-over = Die Serie ist vorbei
new-run = Neue Serie
puzzle-rating-is = Rätselwertung { $points }
mixed-puzzle = Rätsel
about-make-four = Finde das Feld, das deine Linie voll macht.

## The opening course

openings = Eröffnungen
moves-learnt = { $done } von { $total } Zügen gelernt
openings-introduction = Nova macht nie Fehler. Doch wer beginnt, kann sie besiegen. Sieh dir eine Variante an, setz ihren Plan um und spiel sie dann auswendig.
learn-a-line = Variante lernen
drill = Üben
as-first-player = Wenn du beginnst
as-second-player = Wenn du nicht beginnst
knowledge-new = Neu
knowledge-due = Fällig
knowledge-learning = In Arbeit
knowledge-known = Sitzt
exam = Die Prüfung
exam-about = Beginne und besiege Nova ohne Hilfe, gegen jede ihrer drei Antworten.
exam-advice = Lerne vorher etwa 30 Züge.
exam-is-passed = Prüfung bestanden!
exam-passed = Bestanden! Du hast alle Hauptverteidigungen von Nova geknackt.
defence-open = Verteidigung { $column }: noch offen
defence-beaten = Verteidigung { $column }: geknackt
defences-beaten = { $beaten } von { $total } Verteidigungen geknackt

task-follow-the-line = Züge zum Merken
task-to-the-plan = So kann es weitergehen
task-from-memory = Spiel es auswendig
about-from-memory = Welchen Zug spielt der Kurs hier? Die Variante kann gespiegelt sein.
about-plan-dots = Besetze jeden farbigen Punkt, sobald er erreichbar ist, sonst ein sicheres Feld. Blocke, wenn du musst, und spiel nie unter eine Drohung.
about-plan-follow-up = Antworte auf jeden Zug und besetze die Felder mit deinen Punkten.
about-plan-forcing = Drohe immer weiter, bis du zwei Drohungen auf einmal hast.
about-plans = So findest du solche Pläne im Spiel: Stell dir vor, wie ihr abwechselnd die Spalten füllt. Wem gehen zuerst die sicheren Züge aus, und wer bekommt dann das Feld zum Vierer?
the-plan = Das ist der Plan
remembered = Gut gemerkt!
also-good = Das geht auch
go-on = Weiter
course-plays = Der Kurs spielt { $cell }.
course-sets-problems = Darauf antworten viele falsch.
detour-fails =
    { $result ->
        [draw] Nicht { $played }: Dein Gegner würde mit { $reply } das Unentschieden halten.
       *[loss] Nicht { $played }: Dein Gegner würde mit { $reply } am Ende gewinnen.
    }
detour-works =
    { $result ->
        [win] { $played } gewinnt auch.
        [draw] { $played } hält das Unentschieden auch.
       *[loss] { $played } geht auch.
    }
opening-named = Eröffnung: { $name }
left-the-course = In Zug { $number } vom Kurs abgewichen: Er spielt dort { $cell }.
left-the-course-safely = In Zug { $number } vom Kurs abgewichen, ohne Schaden.
course-ended = Dem Kurs bis zu seinem Ende in Zug { $number } gefolgt.
drill-this-opening = Diese Eröffnung üben

opening-tower = Der Turm
opening-tower-idea = Landet die Antwort auf deinem Stein, staple weiter. Du bekommst die ungeraden Reihen der Mitte, und in ungeraden Reihen gewinnen die Drohungen des ersten Spielers.
odd-rows-are = Ungerade sind die erste, dritte und fünfte Reihe von unten.
opening-far-corner = Die ferne Ecke
opening-far-corner-idea = Landet die Antwort direkt neben dir, geh in die Ecke auf der anderen Seite. So beginnst du unten einen Vierer, den dein Gegner im Auge behalten muss.
opening-third-row = Die dritte Reihe
opening-third-row-idea = Wird dein Stein in der Mitte zugedeckt, klettere obendrauf. Kein Feld liegt auf mehr Linien, und seine Reihe ist ungerade.
opening-step = Die Treppe
opening-step-idea = Wird deine unterste Reihe geblockt, steig auf den Blockstein. Mit deinem Stein in der Mitte beginnt so eine schräge Linie.
opening-lid = Der Deckel
opening-lid-idea = Liegen neben der Mitte zwei Steine aufeinander, setz einen Deckel drauf. Das stoppt den Stapel und bringt dir eine ungerade Reihe.
opening-piggyback = Huckepack
opening-piggyback-idea = Lässt die Antwort eine Lücke neben dir, setz dich auf diesen Stein. So beginnt eine schräge Linie zur Mitte.
opening-other-wing = Der andere Flügel
opening-other-wing-idea = Wird die Lücke gefüllt, ist diese Seite der untersten Reihe dicht. Fang auf dem anderen Flügel neu an, mit einer eigenen Lücke.
opening-spine = Das Rückgrat
opening-spine-idea = Wird dein Stein in der Mitte zugedeckt, klettere obendrauf. Die meisten Vierer laufen durch die Mitte, also kämpfe weiter um sie.
opening-long-diagonal = Die lange Schräge
opening-long-diagonal-idea = Wird die offene Seite dichtgemacht, nimm die Ecke hinter deinem zweiten Stein. Die beiden sind die Hälfte einer schrägen Linie, die in der Mitte endet.
opening-edge = Der Rand
opening-edge-idea = Eine Antwort am Rand ist Nova zu schwach, aber Menschen spielen sie. Breite dich auf der anderen Seite aus.
opening-sidestep = Der Seitenschritt
opening-sidestep-idea = Beginnt dein Gegner in der Mitte und spielt perfekt, verlierst du. Mach es ihm also schwer und spiel direkt daneben: Nur zwei Antworten halten seinen Sieg fest, und beide sehen seltsam aus.
opening-hold = Remis halten
opening-hold-idea = Ein erster Stein neben der Mitte reicht nur zum Unentschieden. Nimm selbst die Mitte, halte durch und nutze den ersten Fehler.
opening-punish = Konter am Flügel
opening-punish-idea = Ein erster Stein weiter außen verliert. Liegt er am Rand, nimm die Mitte. Sonst spiel direkt daneben, zur Mitte hin.

## Progress

by-turn = Je nachdem, wer beginnt
against = Gegen { $name }
weakness-opening = Zum Üben: die ersten Züge
advice-opening = Schon die ersten Züge können ein Spiel entscheiden. Der Eröffnungskurs zeigt dir, wie du beginnst.
weakness-slow-threat = Zum Üben: lauernde Drohungen
advice-slow-threat = Frag dich, auf welche hohen Felder jede Seite hinbaut und wem deren Reihen gehören.
