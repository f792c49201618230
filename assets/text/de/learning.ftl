### Model-translated from ../en. The terms are in glossary.md.

## Puzzles

todays-puzzle = Tagesrätsel
daily-solved = Gelöst. Morgen gibt es ein neues.
by-theme = Nach Thema
difficulty = Schwierigkeit
puzzles-open-three = Offener Dreier
puzzles-double-threat = Doppeldrohung
puzzles-stacked-threat = Stapeldrohung
puzzles-endgame = Endspiel
puzzles-defence = Einzige Rettung
puzzles-odd-and-even = Gerade, ungerade
puzzles-make-four = Vierer bilden
difficulty-easy = Leicht
difficulty-medium = Mittel
difficulty-hard = Schwer
puzzle-series = { $theme }, { $difficulty }
puzzles-solved = { $solved }/{ $total }
your-own-errors = Deine Fehler
missed-puzzles = Zweite Chance
puzzles-due = Heute { $due } dran

## An exercise

task-make-four = Bilde einen { whole-line }
task-win-in = Gewinne in { n-moves }
task-win = Gewinne das Spiel
task-defend = Finde den einzigen Zug, der nicht verliert
task-keep-result = Finde den besten Zug
task-stay-safe = Finde einen sicheren Zug
task-improve = Finde einen besseren Zug
task-escape = Such einen Ausweg
you-are = Du hast { $symbol }.
judge-failed = Der Zug ließ sich nicht prüfen
judge-failed-detail = Etwas ist schiefgegangen. Versuch es bitte noch mal.
solved = Gelöst!
well-done = Gut gemacht.
not-quite = Nicht ganz
no-way-out = Kein Ausweg
about-defence = Alle Züge bis auf einen verlieren. Was hat der Computer vor?
about-win = Der Computer wehrt sich, so gut er kann.
from-your-game = Aus deinem Spiel
about-own-error = Hier ist die Szene noch einmal. Was würdest du jetzt spielen?
about-escape = Der Computer legt immer direkt über deinem Stein nach. Die Punkte zeigen, wer welches Feld bekommt. Findest du einen Ausweg?
after-move = Nach Zug { $number }
about-play-out =
    { $result ->
        [win] Von hier aus kannst du den Sieg erzwingen. Der Computer wehrt sich, so gut er kann.
        [draw] Bei bestem Spiel endet das unentschieden. Schaffst du das?
       *[loss] Bei bestem Spiel ist das verloren. Halte durch und schau, wie der Computer gewinnt.
    }
about-escape-with-pair = Der Computer antwortet auf jeden deiner Züge: direkt darüber oder auf dem anderen Feld des zweifarbigen Paars. Findest du einen Ausweg?
about-escape-from-dots = Der Computer besetzt jeden farbigen Punkt, sobald er erreichbar ist, und blockt, wenn er muss. Findest du einen Ausweg?
about-no-way-out = Auf jeden Zug zu antworten, hat gereicht. Zähl ab, wer welches Feld bekommt, bevor das Brett voll wird.
about-lost-side = Gegen perfektes Spiel ist diese Seite nicht zu retten. Wechsle die Seite und gewinne selbst.
key-move = { $cell } ist richtig.
key-move-later = Nach deinen ersten Zügen entscheidet { $cell }.
key-otherwise = { $better } rettet dich. Auf { $played } hätte der Computer mit { $cell } geantwortet.
key-otherwise-four = { $better } ist sicher. Nach { $played } zum Beispiel bildet der Computer auf { $cell } einen { whole-line }.
key-otherwise-block = Mit { $better } bleibt deine Drohung. Nach { $played } zum Beispiel kann der Computer sie auf { $cell } blocken.
refuted-by-missed-win = Auf { $cell } hättest du einen { whole-line } gehabt.
refuted-by-four = Nach { $played } bildet der Computer auf { $cell } einen { whole-line }.
refuted-by-reply =
    { $result ->
        [win] { $played } gewinnt auch, aber zu langsam: Der Computer hat Zeit für { $cell }.
        [loss] Nach { $played } gewinnt wohl der Computer: Er antwortet mit { $cell }.
       *[draw] Nach { $played } ist dein Sieg weg: Der Computer antwortet mit { $cell }.
    }
look-for-more = Such einen Zug, der eine Drohung baut oder eine erreichbar macht.
start-over = Von vorn
why-it-works = Warum klappt’s?
next = Weiter
next-lesson = Nächste Lektion
skip = Überspringen
to-the-review = Zum Rückblick
finish = Fertig

## The course

learn = Lernen
learn-introduction = Vom ersten Block bis zum Sieg gegen den Meister. Jede Lektion zeigt dir ein Beispiel, und dann übst du selbst.
lessons-done = { $done } von { $total } Lektionen geschafft
lessons-invitation = Kurze Lektionen zeigen dir die Tricks zum Gewinnen, und du probierst jeden selbst aus.
start-learning = Kurs starten
continue-learning = Kurs fortsetzen
chapter-basics = Erste Schritte
chapter-traps = Fallen
chapter-endgame = Warten und Zählen
chapter-whole-game = Das ganze Spiel
lesson-done = Fertig
lesson-is-done = Lektion geschafft!
lesson-example = Beispiel
lesson-practice = Übung { $step } von { $steps }

lesson-block = Dreier blocken
lesson-block-example = Dein Gegner hat drei Steine in einer Linie und braucht nur noch einen. Wirf deinen Stein auf den Haken, um zu blocken.
lesson-block-practice = Wo bekäme dein Gegner einen Vierer? Blocke dieses Feld.
lesson-block-summary = Such vor jedem Zug nach drei Steinen in einer Linie: waagerecht, senkrecht und schräg, auch mit Lücke.
lesson-threats = Drohungen
lesson-threats-example = Eine Drohung ist ein leeres Feld, das dir einen Vierer bringen würde. Die Raute zeigt deine. Spiel dorthin!
lesson-threats-practice = Du hast eine Drohung, an die du herankommst. Finde sie.
lesson-threats-summary = Such zuerst deinen eigenen Vierer. Wenn du gewinnen kannst, musst du nicht blocken.
lesson-under-threat = Nie darunter spielen
lesson-under-threat-example = Die Raute ist die Drohung deines Gegners. Spielst du direkt darunter, kommt er an sie heran. Spiel also woanders.
lesson-under-threat-practice = Finde die Drohungen deines Gegners und spiel nicht direkt darunter.
lesson-under-threat-summary = Jeder Stein öffnet das Feld darüber. Frag dich, was dein Gegner mit diesem Feld anfangen kann.
lesson-double-threat = Doppeldrohung
lesson-double-threat-example = Eine Drohung kann man blocken, zwei nicht. Spiel auf den Haken: Dann drohst du auf beiden Rauten.
lesson-double-threat-practice = Bilde einen Dreier, der an beiden Enden offen ist.
lesson-double-threat-summary = Zwei Steine nebeneinander mit Platz auf beiden Seiten: Noch ein Zug, und der Sieg ist sicher.
lesson-stop-double-threat = Offene Dreier verhindern
lesson-stop-double-threat-example = Dein Gegner hat zwei Steine nebeneinander, mit Platz auf beiden Seiten. Spiel jetzt daneben. Einen Zug später ist es zu spät.
lesson-stop-double-threat-practice = Wo könnte dein Gegner mit einem Zug zwei Drohungen bauen? Verhindere das.
lesson-stop-double-threat-summary = Warte nicht auf den Dreier. Frag dich, was der nächste Stein deines Gegners anrichten kann.
lesson-fork = Gabeln
lesson-fork-example = Der Haken liegt auf zwei deiner Linien. Ein Stein dort ergibt in beiden einen Dreier.
lesson-fork-practice = Finde das Feld, auf dem sich zwei deiner Linien kreuzen.
lesson-fork-summary = Eine Gabel baut mit einem Zug zwei Drohungen. Such nach Feldern, die zu zwei deiner Linien gehören.
lesson-stacked-threat = Stapeldrohungen
lesson-stacked-threat-example = Bau zwei Drohungen direkt übereinander. Wer die untere blockt, öffnet die obere.
lesson-stacked-threat-practice = Bau zwei Drohungen übereinander.
lesson-stacked-threat-summary = Eine Stapeldrohung gewinnt immer, sobald ihre Spalte bis dahin gefüllt ist.
lesson-seven = Die Sieben
lesson-seven-example = Spiel auf den Haken, dann bilden deine fünf Steine eine 7. Ihr Dach und ihr Bein zeigen auf zwei Felder übereinander.
lesson-seven-practice = Bau eine 7 fertig. Sie darf auch gespiegelt sein.
lesson-seven-summary = Eine 7 besteht aus einem waagerechten und einem schrägen Dreier mit gemeinsamer Ecke. So entstehen die meisten Stapeldrohungen.
lesson-forcing = Züge erzwingen
lesson-forcing-example = Eine Drohung muss geblockt werden, also kennst du die Antwort. Folge den Zahlen: deine Drohung, der Block und dann zwei Drohungen auf einmal.
lesson-forcing-practice = Beginne mit einer Drohung und stell dir das Brett nach dem Block vor.
lesson-forcing-summary = Solange du drohst, hat dein Gegner keine Wahl. Plane die ganze Kette, bevor du loslegst.
lesson-odd-threat = Ungerade Drohungen
lesson-odd-threat-example = Du hast begonnen, also bekommst du durch Warten die ungeraden Reihen, hier gefärbt. In einer liegt deine Drohung. Spiel nie direkt darunter.
lesson-odd-threat-practice = Du hast begonnen. Lass deine ungerade Drohung in Ruhe, bis deinem Gegner die Züge ausgehen.
lesson-odd-threat-summary = Wer beginnt, braucht Drohungen in ungeraden Reihen: in der untersten und jeder zweiten darüber.
lesson-even-threat = Gerade Drohungen
lesson-even-threat-example = Dein Gegner hat begonnen, also bekommst du durch Warten die geraden Reihen, hier gefärbt. In einer liegt deine Drohung. Spiel nie direkt darunter.
lesson-even-threat-practice = Dein Gegner hat begonnen. Bau eine Drohung in einer geraden Reihe und warte dann.
lesson-even-threat-summary = Wer nicht beginnt, braucht Drohungen in geraden Reihen: in der obersten und jeder zweiten darunter.
lesson-follow-up = Nachlegen
lesson-follow-up-practice = Jetzt legst du nach. Spiel immer direkt über den letzten Stein, dann kommt es so, wie die Punkte zeigen.
lesson-follow-up-summary = Wer auf jeden Zug in derselben Spalte antwortet, bekommt jedes zweite Feld. Ergeben diese Felder einen Vierer und die anderen nicht, reicht das schon.
lesson-first-moves = Die ersten Züge
lesson-first-moves-example = Durch die mittlere Spalte laufen mehr mögliche Vierer als durch jede andere. Gegen perfektes Spiel gewinnt nur, wer dort beginnt.
lesson-first-moves-practice = Bleib in der Mitte.
lesson-first-moves-summary = Beginne in der Mitte und kämpfe um die Felder dort. Beginnt dein Gegner, bleib nah an seinen Steinen.
lesson-converting = Den Sieg sichern
lesson-converting-example = Dieses Spiel kannst du gewinnen, aber der Computer wehrt sich perfekt. Folge den Haken und sieh, wozu jeder Zug gut ist.
lesson-converting-practice = Du kannst gewinnen. Finde die entscheidende Drohung und verschenke sie nicht.
lesson-converting-summary = Lass dir Zeit. Achte auf die Drohungen deines Gegners, behalte deine und zähl ab, wem die Züge ausgehen.
lesson-master = Den Meister besiegen
lesson-master-example = Wer beginnt, kann immer gewinnen. Hier ist das Ende eines perfekten Spiels gegen den Meister: Folge den Haken.
lesson-master-practice = Dasselbe Spiel, ab einem früheren Zug. Halte mit jedem Zug den Sieg fest. Einen Fehler darfst du zurücknehmen.
lesson-master-summary = Du lernst das Spiel von hinten, bis du vom leeren Brett aus gewinnst. Wird es zu knifflig, hilft dir ein Tipp.
