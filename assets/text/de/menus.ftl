### Model-translated from ../en. The terms are in glossary.md.

## Terms

app-name = Vier gewinnt
sentences = { $first } { $second }
figure = { $number }
player = Spieler { $number }
computer = Computer
name-with-level = { $name } ({ $level })
versus = { $one } gegen { $two }
size = { $rows } × { $columns }
date =
    { $month ->
        [1] { $day }. Jan. { $year }, { $time }
        [2] { $day }. Feb. { $year }, { $time }
        [3] { $day }. März { $year }, { $time }
        [4] { $day }. Apr. { $year }, { $time }
        [5] { $day }. Mai { $year }, { $time }
        [6] { $day }. Juni { $year }, { $time }
        [7] { $day }. Juli { $year }, { $time }
        [8] { $day }. Aug. { $year }, { $time }
        [9] { $day }. Sept. { $year }, { $time }
        [10] { $day }. Okt. { $year }, { $time }
        [11] { $day }. Nov. { $year }, { $time }
       *[12] { $day }. Dez. { $year }, { $time }
    }
level-beginner = Anfänger
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-master = Meister

## Buttons that several screens have

back = Zurück
cancel = Abbrechen
close = Schließen
dismiss = Ausblenden
yes = Ja
no = Nein
open = Öffnen

## The Game Menu

game-menu = Spielmenü
welcome = Hallo! Wer zuerst { whole-count } in einer Linie hat, gewinnt.
start-game = Spiel starten
settings = Optionen
instructions = Anleitung
credits = Infos
exit = Beenden
continue = Fortsetzen
continue-detail =
    { $moves ->
        [one] { $title }, { $moves } Zug
       *[other] { $title }, { $moves } Züge
    }
continue-match = { $title }, Matchstand { $one }:{ $two }
two-players = Zu zweit
on-this-computer = An diesem Computer
on-another-computer = An zwei Computern
train = Trainieren
games = Spiele
games-about = Ansehen, analysieren
trophies =
    { $trophies ->
        [one] { $trophies } Pokal
       *[other] { $trophies } Pokale
    }
streak =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
progress = Fortschritt
open-a-game = Spiel öffnen

## The next game

players = Spieler
board-and-match = Brett und Match
match = Match
single-game = Ein Spiel
first-to =
    { $wins ->
        [one] Bis { $wins } Sieg
       *[other] Bis { $wins } Siege
    }
rows = Reihen
fewer-rows = Weniger Reihen
more-rows = Mehr Reihen
columns = Spalten
fewer-columns = Weniger Spalten
more-columns = Mehr Spalten
no-line-fits = Auf dieses Brett passt kein { whole-line }, also endet das Spiel unentschieden.

## The form for bad arguments

set-up-the-game = Spiel einrichten
argument-range = 1 bis { $most }
too-few-arguments = Zu wenige Argumente: { $count } statt 3. Gib Spieler, Reihen und Spalten an, etwa 2 6 7.
too-many-arguments = Zu viele Argumente: { $count } statt 3. Gib Spieler, Reihen und Spalten an, etwa 2 6 7.
bad-players = Für die Spieler geht nur eine ganze Zahl von 1 bis { $most }, nicht { $text }.
bad-rows = Für die Reihen geht nur eine ganze Zahl von 1 bis { $most }, nicht { $text }.
bad-columns = Für die Spalten geht nur eine ganze Zahl von 1 bis { $most }, nicht { $text }.

## Settings

who-starts = Wer beginnt
checker-symbols = Symbole der Steine
both-symbols = { $one } und { $two }
return-to-menu = Zurück zum Spielmenü
language = Sprache
language-of-system = Systemsprache
set-language = Das Spiel spricht jetzt Deutsch.
language-has-no-font =
    { $tag ->
        [ja] Auf diesem Computer fehlt eine Schrift für Japanisch. Installiere eine, etwa Noto Sans CJK, und starte das Spiel neu.
       *[zh-Hans] Auf diesem Computer fehlt eine Schrift für Chinesisch. Installiere eine, etwa Noto Sans CJK, und starte das Spiel neu.
    }
section-game = Spiel
section-look = Aussehen
section-sound = Ton
alternate-start = Bei „Neues Spiel“ abwechselnd beginnen
theme = Design
theme-system = System
theme-light = Hell
theme-dark = Dunkel
theme-high-contrast = Hoher Kontrast
board-style = Brettmuster
style-classic = Klassisch
style-chequered = Kariert
disc-colours = Steinfarben
colours-red-and-yellow = Rot und Gelb
colours-orange-and-blue = Orange und Blau
colours-pink-and-mint = Rosa und Mint
plain-discs = Steine ohne Symbole
reduced-motion = Weniger Bewegung
volume = Lautstärke
less-volume = Leiser
more-volume = Lauter
mute = Stumm

symbols-help = Ein Zeichen pro Spieler: ein Buchstabe, eine Ziffer oder ein Emoji.
player-symbol = Symbol für Spieler { $player }
symbol-warning = Spieler { $player }: { $cause }. „Anwenden“ setzt beide auf O und X zurück.
symbol-warning-with-people = Spieler { $player }: { $cause }.
symbol-refused = Das Symbol für Spieler { $player } geht nicht: { $cause }. Die Symbole sind wieder O und X.
symbol-refused-with-people = Das Symbol für Spieler { $player } geht nicht: { $cause }. Wer einen Namen hat, behält sein Symbol, und die anderen bekommen O und X.
symbol-has-no-font = Keine Schrift hier hat das Symbol von Spieler { $player }, deshalb siehst du { $drawn }. Deine Wahl bleibt gespeichert.
apply = Anwenden

## Confirming a setting

set-first = { $name } beginnt.
set-alternate-start =
    { $state ->
        [on] Ihr beginnt abwechselnd.
       *[off] Ihr beginnt nicht abwechselnd.
    }
set-symbols = Spieler 1 hat { $one } und Spieler 2 hat { $two }.
set-seats = Nächstes Spiel: { $players }.
set-single-game = Jedes Spiel zählt für sich.
set-match =
    { $wins ->
        [one] Wer zuerst ein Spiel gewinnt, gewinnt das Match.
       *[other] Wer zuerst { $wins } Spiele gewinnt, gewinnt das Match.
    }
set-swapped-colours = Die Farben sind getauscht.
set-plain-discs =
    { $state ->
        [on] Die Steine zeigen keine Symbole.
       *[off] Die Steine zeigen ihre Symbole.
    }
set-size = Das Brett hat die Größe { $size }.
set-style = Das Brettmuster ist „{ $style }“.
set-theme = Das Design ist „{ $theme }“.
set-red-and-yellow = Die Steine sind rot und gelb.
set-orange-and-blue = Die Steine sind orange und blau.
set-pink-and-mint = Die Steine sind rosa und mintgrün.
set-reduced-motion =
    { $state ->
        [on] „Weniger Bewegung“ ist an.
       *[off] „Weniger Bewegung“ ist aus.
    }
set-volume = Die Lautstärke steht auf { $percent } %.
set-sound =
    { $state ->
        [on] Der Ton ist an.
       *[off] Der Ton ist aus.
    }
set-analysis =
    { $state ->
        [on] Die Analyse ist an.
       *[off] Die Analyse ist aus.
    }
section-coach = Trainer
guide = Nachfragen, wenn ein Zug sofort verliert
guide-help = Für Anfänger. Fragt der Trainer nach, zählt das als Hilfe.
row-numbers = Reihen zählen
rows-from-top = Von oben
rows-from-bottom = Von unten
set-guide =
    { $state ->
        [on] Der Trainer fragt nach.
       *[off] Der Trainer fragt nicht nach.
    }
set-rows-from-top = Die Reihen werden von oben gezählt.
set-rows-from-bottom = Die Reihen werden von unten gezählt.
set-mark-threats =
    { $state ->
        [on] Drohungen werden gezeigt.
       *[off] Drohungen werden nicht gezeigt.
    }

## Instructions

how-to-play = So geht’s
rules-of-play = Werft abwechselnd einen Stein in eine Spalte. Er fällt ins unterste leere Feld. Wer zuerst vier oder mehr eigene Steine in einer Linie hat, hat einen Vierer und gewinnt sofort.
example-row = Waagerecht
example-column = Senkrecht
example-diagonal = Schräg
example-draw = Voll: Remis
rules-of-draw = Ist das Brett voll und niemand hat einen Vierer, endet das Spiel unentschieden. Das heißt auch Remis.
names-of-cells = Die Spalten haben Buchstaben, die Reihen werden von oben gezählt: A1 ist das Feld oben links.

## Controls

controls = Steuerung
control-drop = Stein einwerfen
control-choose = Spalte wählen
control-drop-there = Dort einwerfen
control-read = Felder vorlesen
control-quit = Spiel aufgeben
control-answer = Frage beantworten
control-step = Im Rückblick blättern
control-next = Nächster Knopf
keys-drop = Klick, Buchstabe oder Ziffer
keys-left-right = Links und Rechts
keys-enter = Enter oder Leertaste
keys-up-down = Hoch und Runter
keys-quit = Esc oder Q
keys-answer = J oder N
keys-tab = Tab
key-control = Strg
key-shift = Umschalt
key-command = Cmd
key-plus = Plus
key-minus = Minus
with-shortcut = { $label } ({ $keys })
zoom-in = Größer
zoom-out = Kleiner
zoom-reset = Normale Größe
full-screen = Vollbild
shortcuts = Tastenkürzel
close-window = Fenster schließen

## Credits

credits-version = Vier gewinnt { $version }
credits-licence = Freie Software unter der Lizenz { $licence }.
credits-trademark = Connect Four ist eine Marke von Hasbro. Dieses Projekt ist von Hasbro unabhängig.
credits-research = Forschung
credits-allen-allis = James D. Allen und Victor Allis haben das Spiel 1988 unabhängig voneinander gelöst und ungerade und gerade Drohungen erklärt.
credits-tromp = John Tromp hat viele andere Brettgrößen gelöst, ihre Stellungen gezählt und gezeigt, wie ein Brett in eine ganze Zahl passt.
credits-pons = Pascal Pons hat erklärt, wie man ein schnelles Lösungsprogramm schreibt, und die Stellungen veröffentlicht, mit denen wir unseres testen.
credits-steininger = Christophe Steininger hat gezeigt, wie man die Suche mit Beweisen abkürzt, die selbst keine Suche brauchen.
credits-libraries = Bibliotheken
credits-window = egui und eframe zeichnen das Fenster, mit winit, wgpu, glow und AccessKit. Fluent verwaltet die Texte.
credits-files = serde und ron speichern deine Optionen und Spiele, mit atomic-write-file, etcetera, encoding_rs und chrono.
credits-others = Außerdem clap, fastrand, gif, iroh, memmap2, png, pollster, pulseaudio, rfd, rodio, skillratings, thiserror, tokio, zbus und die unicode-Crates.
credits-fonts = Schriften
credits-inter = Inter von Rasmus Andersson und den Inter Project Authors, unter der SIL Open Font License 1.1. Andere Schriftzeichen und Emojis kommen aus den Schriften deines Systems.
credits-languages = Sprachen
credits-translations = Ein Sprachmodell hat die Texte aus dem Englischen übersetzt. Sie können also Fehler enthalten.

## Games

no-games = Noch keine Spiele. Hier wird jedes deiner Spiele gespeichert.
reading-games = Deine Spiele werden geladen …
reading-failed = Beim Laden ist etwas schiefgegangen. Geh zurück und versuch es noch mal.
listed-quit =
    { $moves ->
        [one] { $name } gab auf, { $moves } Zug
       *[other] { $name } gab auf, { $moves } Züge
    }
listed-won =
    { $moves ->
        [one] Sieg für { $name }, { $moves } Zug
       *[other] Sieg für { $name }, { $moves } Züge
    }
listed-drawn =
    { $moves ->
        [one] Unentschieden, { $moves } Zug
       *[other] Unentschieden, { $moves } Züge
    }
listed-unfinished =
    { $moves ->
        [one] Noch offen, { $moves } Zug
       *[other] Noch offen, { $moves } Züge
    }
listed-date-and-players = { $date } · { $players }
open-named = { $title } öffnen
review-named = Rückblick auf { $title }
rename = Umbenennen
rename-named = { $title } umbenennen
delete = Löschen
delete-named = { $title } löschen
rename-the-game = Spiel umbenennen
title = Titel
title-limit = Bis zu { $most } Zeichen.
save = Speichern
renamed = Das Spiel ist umbenannt.
rename-refused = Das Spiel lässt sich nicht umbenennen: { $cause }.
deleted =
    { $count ->
        [one] Das Spiel ist gelöscht.
       *[other] { $count } Spiele sind gelöscht.
    }
deleted-with-studies = Gelöscht.
no-games-found = Kein Spiel passt. Nimm weniger Wörter oder einen anderen Filter.
search = Suche
search-hint = Name, Titel, Datum oder erste Züge suchen
filter-result = Ergebnis
filter-any = Alle
filter-won = Gewonnen
filter-lost = Verloren
filter-drawn = Remis
filter-unfinished = Offen
filter-everyone = Alle
games-listed =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
studies-listed =
    { $count ->
        [one] { $count } Studie
       *[other] { $count } Studien
    }
games-selected = { $selected } von { $count } gewählt
select-named = { $title } wählen
select-all = Alle wählen
select-none = Keins wählen
delete-selected = Auswahl löschen

## Sharing

share = Teilen
copy-moves = Züge kopieren
copy-board = Brett kopieren
paste-a-game = Spiel einfügen
open-a-file = Datei öffnen
export-to-a-file = Als Datei exportieren
moves-copied = Die Züge sind kopiert.
board-copied = Das Brett ist kopiert.
moves = Züge
moves-example = 4453, DDEC, ein Solver-Link oder ein Brett aus einem Chat
opened =
    { $moves ->
        [one] Spiel mit { $moves } Zug auf { $size } geöffnet.
       *[other] Spiel mit { $moves } Zügen auf { $size } geöffnet.
    }
paste-refused = Das lässt sich nicht als Spiel lesen: { $cause }.
open-refused = { $file } lässt sich nicht öffnen: { $cause }.
export-the-game = Spiel exportieren
export = Exportieren
exported = Nach { $file } exportiert.
export-refused = { $file } lässt sich nicht schreiben: { $cause }.
file-kind = Vier-gewinnt-Spiel
choose-in-dialog = Wähle die Datei im Dateifenster deines Systems.
no-file-chosen = Keine Datei gewählt.
type-the-path = Lieber Pfad eingeben
no-file-dialog = Es gibt kein Dateifenster. Gib bitte den Pfad ein.
file-path = Dateipfad
file-path-example = Zum Beispiel ~/spiel.ron
file-exists = Eine Datei mit diesem Namen gibt es schon.
replace-it = Ersetzen

## Questions

ask-exit = „Vier gewinnt“ beenden?
farewell = Bis zum nächsten Mal!
farewell-no-move = In diesem Spiel gab es noch keinen Zug.
farewell-unsaved = Das Speichern hat nicht geklappt. Deine letzten Änderungen gehen vielleicht verloren.
farewell-continue = Dein Spiel ist gespeichert. Wähle nächstes Mal „Fortsetzen“.
farewell-in-games = Dein Spiel ist unter „Spiele“ gespeichert.
ask-quit = Dieses Spiel aufgeben?
ask-quit-detail = Dann verliert { $name }.
ask-leave-match = Das Match verlassen?
ask-leave-match-detail = Es steht { $one }:{ $two }. Unter „Spiele“ kannst du es fortsetzen.
ask-delete =
    { $count ->
        [one] Dieses Spiel löschen?
       *[other] { $count } Spiele löschen?
    }
ask-delete-study = Diese Studie löschen?
ask-delete-selection = Die Auswahl löschen?
ask-delete-several = Sie sind dann für immer weg. Ihre Ergebnisse bleiben unter „Fortschritt“.
ask-delete-detail = „{ $title }“ ist dann für immer weg.
ask-reset = Ergebnisse von allen zurücksetzen?
ask-reset-detail = Alle Siege, Niederlagen und Wertungen aus Spielen beginnen von vorn. Gespeicherte Spiele, Rätsel und Lektionen bleiben.
yes-letter = J
no-letter = N
ask-keys = Drücke J für Ja oder N für Nein.
ask-again = Drücke bitte J für Ja oder N für Nein.
