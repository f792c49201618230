### Model-translated from ../en. The terms are in glossary.md.

## What was read

game-or-board = Züge oder ein Brett
text-too-long-to-show = Der Text ist zu lang, um ihn hier zu zeigen.
read-game =
    { $moves ->
        [one] Ein Spiel mit { $moves } Zug auf { $size }
       *[other] Ein Spiel mit { $moves } Zügen auf { $size }
    }
read-board =
    { $discs ->
        [one] Ein Brett der Größe { $size } mit { $discs } Stein
       *[other] Ein Brett der Größe { $size } mit { $discs } Steinen
    }
read-study = Eine Studie auf { $size }
opened-board = Brett der Größe { $size } geöffnet.
read-from-zero = Die Spalten werden ab 0 gezählt.
read-reconstructed = Die Züge bis zu dieser Stellung sind nachgestellt.
read-player-1 = Spieler 1 ist im Text { $symbol }.
read-turned = Die Tabelle wurde gedreht, damit die Steine unten liegen.
notes-left-out = Einige Notizen oder Varianten fehlen.
which-reading = Das lässt sich verschieden lesen. Was ist gemeint?
rows-left-out = Nicht lesbar und ausgelassen: { $count }
bad-row = Zeile { $line }: { $cause }
i-played = Ich hatte { $side }
not-my-game = Nicht meins
opponents-name = Gegen wen?
opponent-refused = Dieser Name geht nicht: { $cause }.
add-them = Hinzufügen
adding-games = Die Spiele werden hinzugefügt …
games-added =
    { $count ->
        [one] { $count } Spiel hinzugefügt.
       *[other] { $count } Spiele hinzugefügt.
    }
doubles-left-out =
    { $count ->
        [one] { $count } Spiel war schon da.
       *[other] { $count } Spiele waren schon da.
    }
adding-stopped = Nicht alle Spiele ließen sich hinzufügen: { $cause }. Bisher hinzugefügt: { $added }.
too-many-to-export = Das ist zu viel für eine Datei. Wähle weniger Spiele aus.
copy-study = Mit Varianten und Notizen kopieren
turn-by-counts = Nach der Zahl der Steine ist { $side } dran.
turn-only-way = Hierher führt ein Spiel nur, wenn { $side } dran ist.
turn-by-text = Laut Text ist { $side } dran.
turn-by-convention = Wie üblich wird angenommen, dass { $side } dran ist.
turn-by-choice = Du hast gewählt, dass { $side } dran ist.
columns-from-zero = Spalten ab 0
other-side-moves = Die andere Seite ist dran
analyse-it = Analysieren

## The analysis board

analysis-board = Analysebrett
study = Studie einer Stellung
study-from = Studie { $moves }
study-of = Studie: { $players }
filter-studies = Studien
listed-study =
    { $lines ->
        [one] Studie mit { $lines } Variante
       *[other] Studie mit { $lines } Varianten
    }
study-help = Zieh für beide Seiten. Jede Variante bleibt erhalten.
study-help-in-game = Zieh für beide Seiten. Deinem Spiel passiert nichts.
set-up = Aufbauen
study-saves-itself = Speichert von selbst
keep-study = Studie speichern
study-is-kept = Unter „Spiele“ gespeichert, ab jetzt auch jede Änderung.
promote = Nach oben
promote-tooltip = Diese Variante zur Hauptvariante machen
delete-line = Löschen
delete-line-named = Diesen Zug löschen
delete-line-tooltip = Diesen Zug und alles danach löschen
ask-delete-line = Diese Variante löschen?
ask-delete-line-detail = Dieser Zug verschwindet, mit allen Zügen und Notizen danach.
comment = Notiz
comment-on-position = Notiz zu dieser Stellung
comment-limit = Bis zu { $most } Zeichen.
comment-refused = Nicht gespeichert: { $cause }.
move-refused = Der Zug wird nicht gespeichert: { $cause }.
study-too-many-moves = Eine Studie hat höchstens { $most } Züge
study-comment-too-long = Eine Notiz hat höchstens { $most } Zeichen
study-too-many-comments = Die Notizen einer Studie haben zusammen höchstens { $most } Zeichen
to-the-start = Startstellung
set-up-position =
    { $discs ->
        [one] Ab einer Stellung mit { $discs } Stein
       *[other] Ab einer Stellung mit { $discs } Steinen
    }
tried-move = Zug { $number }: { $column }, ausprobiert
best-line-wins =
    { $moves ->
        [one] Beste Variante: { $name } gewinnt sofort
       *[other] Beste Variante: { $name } gewinnt in { $moves } Zügen
    }
best-line-wins-later = Beste Variante: { $name } gewinnt
best-line-draws = Beste Variante: unentschieden
best-line-estimated = Vermutlich: etwa { $percent } % für { $name }
best-line-searching = Beste Variante wird gesucht …
best-line-over = Das Spiel ist vorbei.
best-line-failed = Keine Variante gefunden.
best-line-move = Beste Variante bis Zug { $number }: { $column }
play-best-move = Besten Zug spielen
past-games = Unter den Spalten: wie oft { $name } nach dem Zug gewann, unentschieden spielte und verlor.
past-games-of-guest = Unter den Spalten: deine Siege, Unentschieden und Niederlagen nach dem Zug.
past-games-in-column = Nach { $column }: { $wins } gewonnen, { $draws } unentschieden, { $losses } verloren
reconstructed-moves =
    { $moves ->
        [one] Zug 1 ist nach einem Brett nachgestellt.
       *[other] Die Züge 1 bis { $moves } sind nach einem Brett nachgestellt.
    }
reconstructed-move = Zug { $number }: { $column }, nachgestellt
not-reviewed = Nachgestellt
not-reviewed-detail = Diesen Zug hat niemand gespielt, deshalb wird er nicht bewertet.

## Setting up

set-up-a-position = Stellung aufbauen
set-up-help = Ein Klick setzt einen Stein. Du kannst ihn verschieben oder vom Brett ziehen.
set-up-impossible = Noch keine Stellung
set-up-refused = Kein Spiel führt hierher: { $cause }.
brush = Beim Klicken
brush-in-turn = Im Wechsel
brush-eraser = Entfernen
brush-disc = Steine von Spieler { $player }
brush-help = Mit einer Farbe färbst du auch Steine um, die du anklickst.
clear-board = Leeren
done = Fertig

## Showing it

copy-emoji = Als Emojis kopieren
copy-picture = Bild kopieren
save-picture = Bild speichern
save-animation = Animation speichern
emoji-copied = Das Brett ist als Emojis kopiert.
picture-copied = Das Bild ist kopiert.
drawing-picture = Bild entsteht …
drawing-failed = Das Bild ließ sich nicht zeichnen.
drawing-cancelled = Die Animation wurde nicht gespeichert.
picture-to-move = ist dran
picture-wins = gewinnt
picture-out-of-time = verliert auf Zeit
picture-quit = gibt auf
picture-kind = { $format }-Bild
farewell-position = Die Steine, die du aufgebaut hast, sind noch nicht gespeichert.
farewell-study = Dein Spiel ist gespeichert, aber nicht die Varianten, die du hier ausprobiert hast.
picture-path = ~/brett.{ $ending }
