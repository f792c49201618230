### Model-translated from ../en. The terms are in glossary.md.

## The seats

choose-player = Spieler { $player } wählen
choose-an-opponent = Gegen wen spielst du?
seat-about = { $name }, mit { $symbol }.
seat-starts = Beginnt
seat-starts-aloud = Beginnt.
person-at-keyboard = Wähle, wer spielt
add-a-name = Name eingeben
add-a-name-for = Namen für Spieler { $player } eingeben
swap-sides = Seitentausch
swap-colours = Farbtausch
swap-starter = Wer beginnt
computer-opponents = Computergegner

## People

people = Personen
no-name = Ohne Namen
whose = Person
new-person = Neue Person
change-person = Person bearbeiten
change-named = { $name } bearbeiten
remove-person = Person entfernen
name = Name
symbol = Symbol
colour = Farbe
red = Rot
yellow = Gelb
orange = Orange
blue = Blau
pink = Rosa
mint = Mint
look-is-shared = { $name } hat auch diese Farbe oder dieses Symbol. Spielen beide gegeneinander, bekommt Spieler 2 etwas anderes.
inherit = Bisherige Siege und Rätsel behalten
name-refused = Nicht gespeichert: { $cause }.
name-missing = Gib bitte einen Namen ein.
name-taken = Den Namen { $name } hat oder hatte schon jemand. Wähle bitte einen anderen.
person-symbol-refused = Dieses Symbol geht nicht: { $cause }.
person-symbol-has-no-font = Keine Schrift hier hat dieses Symbol, deshalb siehst du einen Buchstaben. Deine Wahl bleibt gespeichert.
person-saved = { $name } ist gespeichert.
person-removed = { $name } wurde entfernt. Lege den Namen neu an, dann ist alles wieder da.

## The ladder

try-next = Jetzt dran
beaten = Besiegt
not-beaten = Noch nicht besiegt
play-opponent = Gegen { $opponent }
pip = Pip
pip-style = Ein Küken, das Türme baut und oft das Blocken vergisst.
pip-says =
    { $occasion ->
        [blocking] Piep! War ich das?
        [blocked] He, das war mein Turm!
        [winning] Piep, piep! Ich hab vier!
        [losing] Ui! Das war das Gelbe vom Ei!
       *[greeting] Piep! Bauen wir einen Turm?
    }
nibbles = Krümel
nibbles-style = Eine Maus, die durch die untersten Reihen huscht und jede zweite Drohung übersieht.
nibbles-says =
    { $occasion ->
        [blocking] Iiek! Gerade noch geschafft!
        [blocked] Ach, so ein Käse.
        [winning] Fiep! Aus die Maus!
        [losing] Du bist flinker als jede Katze!
       *[greeting] Fiep! Wer ist schneller?
    }
momo = Momo
momo-style = Ein Affe, der gern auf deine Steine klettert und schräge Linien oft übersieht.
momo-says =
    { $occasion ->
        [blocking] Schwupp, da bin ich!
        [blocked] He! Das war mein Ast!
        [winning] Affenstark, was?
        [losing] Mich laust der Affe! Noch mal?
       *[greeting] Uh, uh, ah! Rauf mit uns!
    }
clover = Hoppel
clover-style = Ein Hase, der immer blockt, aber schräge Linien selten kommen sieht.
clover-says =
    { $occasion ->
        [blocking] Hopp! Nicht so schnell.
        [blocked] Ach, du dickes Osterei!
        [winning] Ich weiß, wie der Hase läuft!
        [losing] Da schlackern mir die Löffel!
       *[greeting] Hopp, hopp, spiel mit!
    }
rex = Rex
rex-style = Ein Hund, der droht, wann immer er kann, und so seine Drohungen verbraucht.
rex-says =
    { $occasion ->
        [blocking] Wuff! Gefangen!
        [blocked] Grr. Das war mein Ball.
        [winning] Wer ist ein feiner Hund? Ich!
        [losing] Wau! Wirfst du noch mal?
       *[greeting] Wuff! Spielen, spielen, spielen!
    }
bruno = Bruno
bruno-style = Ein Bär, der jeden deiner Zweier blockt. Mit einem Köder lockst du ihn weg.
bruno-says =
    { $occasion ->
        [blocking] Nein, nein. Nicht in meiner Höhle.
        [blocked] Brumm. Gut aufgepasst.
        [winning] Süß wie Honig.
        [losing] Bärenstark! Zeit für ein Nickerchen.
       *[greeting] Na komm, kleines Bärchen.
    }
mitzi = Mitzi
mitzi-style = Eine Katze, die ein paar Züge vorausdenkt, aber nie bis zum Ende zählt.
mitzi-says =
    { $occasion ->
        [blocking] Dachtest du, ich schlafe?
        [blocked] Das wollte ich genau so.
        [winning] Miau. Wie am Schnurrchen.
        [losing] Hm. Du darfst mich jetzt kraulen.
       *[greeting] Na gut. Ein Spielchen vielleicht.
    }
rusty = Rusty
rusty-style = Ein Fuchs, der in der Mitte Fallen stellt und dir die Ränder überlässt.
rusty-says =
    { $occasion ->
        [blocking] Einen Fuchs legst du nicht rein.
        [blocked] Scharfe Augen! Das fuchst mich.
        [winning] Schnapp, die Falle ist zu!
        [losing] Ganz schön ausgefuchst! Hut ab.
       *[greeting] Vertrau mir. Das wird lustig.
    }
bao = Bao
bao-style = Ein Panda, der Reihen zählt und wartet, aber oft nur den zweitbesten Zug nimmt.
bao-says =
    { $occasion ->
        [blocking] Immer mit der Ruhe.
        [blocked] Na ja. Ich kann warten.
        [winning] Gut Ding will Weile haben.
        [losing] Das Warten hat sich gelohnt.
       *[greeting] Keine Eile. Wir haben den ganzen Tag.
    }
sage = Eulalia
sage-style = Eine Eule, die weit vorausdenkt und fürs Endspiel plant.
sage-says =
    { $occasion ->
        [blocking] Das Buch kenne ich auch.
        [blocked] Ein weiser Zug.
        [winning] Aus jedem Spiel lernt man.
        [losing] Da lernt selbst die Eule dazu!
       *[greeting] Schuhu. Zeig, was du kannst.
    }
bolt = Bolt
bolt-style = Ein Roboter, der gegen Ende kaum Fehler macht. Deine Chance liegt am Anfang.
bolt-says =
    { $occasion ->
        [blocking] Gefahr erkannt. Gefahr gebannt.
        [blocked] Biep. Route wird neu berechnet.
        [winning] Auftrag erledigt. Biep, bup.
        [losing] Fehler! Fehler! Gut gespielt.
       *[greeting] Biep. Spiel wird gestartet.
    }
nova = Nova
nova-style = Ein Roboter, der auf 6 × 7 perfekt spielt und auf jedem anderen Brett sehr stark.
nova-says =
    { $occasion ->
        [blocking] Auch das sah ich kommen.
        [blocked] Korrekt.
        [winning] Guter Versuch. Komm bald wieder.
        [losing] Eine Sternstunde. Ich verneige mich.
       *[greeting] Alle Sterne sind gezählt. Wollen wir?
    }

## Progress

progress-hello = Hallo!
progress-hello-named = Hallo, { $name }!
progress-first-game = Zwölf Gegner warten auf dich, und der erste ist ganz harmlos. Für jeden, den du besiegst, gibt es einen Pokal.
rating-to-come = Spiele auf 6 × 7 gegen einen Computergegner, ohne Tipps und ohne Züge zurückzunehmen. Dann steht hier deine Wertung.
rating-is = Wertung { $points }
rating-rose = Wertung { $points }, plus { $change }
rating-provisional =
    { $games ->
        [one] Eine erste Schätzung aus { $games } Spiel. Mit jedem Spiel wird sie genauer.
       *[other] Eine erste Schätzung aus { $games } Spielen. Mit jedem Spiel wird sie genauer.
    }
rating-settled =
    { $games ->
        [one] Aus { $games } Spiel gegen die Computergegner auf 6 × 7.
       *[other] Aus { $games } Spielen gegen die Computergegner auf 6 × 7.
    }
rating-rule = Das erste Ergebnis zählt, auch wenn du es zurücknimmst. Gab es davor Hilfe, bleibt das Spiel ungewertet.
rating-graph = Kurve der Wertung, zwischen { $low } und { $high }
opponents-beaten = { $beaten } von { $total } Gegnern besiegt
weakness-count =
    { $times ->
        [one] Diesen Fehler hast du in deinen letzten Spielen einmal gemacht.
       *[other] Das ist dein häufigster Fehler: { $times }-mal in deinen letzten Spielen.
    }
weakness-missed-win = Zum Üben: eigene Vierer sehen
advice-missed-win = Such vor jedem Zug nach einem eigenen Vierer.
weakness-missed-block = Zum Üben: Dreier blocken
advice-missed-block = Schau vor jedem Zug, wo dein Gegner einen Dreier hat.
weakness-under-threat = Zum Üben: das Feld darüber
advice-under-threat = Jeder Stein öffnet das Feld darüber. Schau also zuerst dorthin.
weakness-allowed-trap = Zum Üben: Fallen kommen sehen
advice-allowed-trap = Frag dich, wo dein Gegner zwei Drohungen auf einmal bauen kann.
weakness-missed-trap = Zum Üben: Fallen stellen
advice-missed-trap = Such einen Zug, der zwei Drohungen auf einmal baut.
practise-it = Jetzt üben
puzzles-and-lessons = Rätsel und Lektionen
puzzle-rating = Rätselwertung
no-rating-yet = Neu
puzzles-solved-caption = Rätsel gelöst
days-in-a-row =
    { $best ->
        [0] Tage in Folge
       *[other] Tage in Folge (Rekord { $best })
    }
lessons-done-caption = Lektionen geschafft
head-to-head = Duelle
guests-by-side = Spieler 1 gegen Spieler 2
tally = { $wins } gewonnen, { $draws } unentschieden, { $losses } verloren
tally-details =
    { $helped_wins ->
        [0] Siege in Folge: { $streak }, Rekord { $best_streak }.
       *[other] Siege in Folge: { $streak }, Rekord { $best_streak }. Siege mit Hilfe: { $helped_wins }.
    }
statistics-help = Als Hilfe zählen zurückgenommene Züge, Tipps, die Analyse und Nachfragen des Trainers.
reset-statistics = Ergebnisse zurücksetzen
statistics-are-reset = Die Ergebnisse sind zurückgesetzt.
