### Model-translated from ../en. The terms are in glossary.md.

## Symbols and names

symbol-blank = Ein Symbol darf nicht leer sein
symbol-too-long = Ein Symbol muss genau ein Zeichen sein
symbol-reserved = Die Zeichen +, - und | werden für das Textbrett gebraucht
symbol-same = Die beiden Symbole müssen verschieden sein
name-too-long = Ein Name hat höchstens { $most } Zeichen
name-invisible = Ein Name braucht ein Zeichen, das man sehen kann
name-too-many-marks = Ein Name darf nicht so viele Akzente oder unsichtbare Zeichen haben

## Games as text

notation-not-a-game = Das ist kein Spiel. Schreib die Spalten nacheinander auf, etwa 4453 oder DDEC, oder zeichne das Brett
notation-from-zero = Spalten zählen ab 1, hier aber wohl ab 0. Wenn das stimmt, ergänze die Zeile „Columns from 0“
notation-not-understood = „{ $text }“ ist unklar und könnte Züge oder Felder meinen. Entferne es oder schreibe es wie die anderen Züge
notation-result-differs = Das Ergebnis { $result } passt nicht zu den Zügen
notation-too-many-games = Es sind mehr als { $most } Spiele. Nimm weniger auf einmal
notation-numbers-or-moves = Die 1 und die 2 am Zeilenanfang könnten Züge oder Nummern sein. Schreib 1. und 2. oder alles in eine Zeile
notation-pairs-or-moves = Jedes Paar könnte für zwei Züge stehen oder für einen Zug mit Reihe oder Spieler. Nenne nur die Spalten
notation-numbering = In der nummerierten Liste fehlt Eintrag { $entry }, oder er ist doppelt
notation-uneven-entry = Eintrag { $entry } der nummerierten Liste hat zu viele oder zu wenige Züge
notation-picture-differs = Das Bild des Bretts passt nicht zu den Zügen. Gib alle Züge an oder nur das Bild
notation-line-too-long = Zeile { $line } hat mehr als 10.000 Wörter
notation-line-length = Eine Siegeslinie hat 3 bis 6 Steine, nicht { $length }
notation-unstated-pops = Hier werden Steine herausgezogen. Dafür braucht es die Option --popout oder die Zeile „Rules: PopOut“
notation-unstated-swap = Hier wird getauscht. Dafür braucht es die Option --swap oder die Zeile „Rules: swap“
notation-unstated-swap-after-three = Hier wird getauscht. Dafür braucht es die Option --swap-after-three oder die Zeile „Rules: swap after three“
notation-size = Ein Brett hat 1 bis { $most } Reihen und Spalten, nicht { $rows } × { $columns }
board-spaces-lost = Die Leerzeichen im Bild wurden zusammengeschoben. Gib auch seine Zeile „Moves: …“ an
board-misfit = Die Reihe „{ $text }“ passt nicht zu den anderen: Ein Feld oder eine Reihe fehlt oder ist zu viel
board-too-many-symbols = Das Brett hat mehr Zeichen als zwei für Steine und eins für leere Felder: { $symbols }
board-cells =
    { $found ->
        [one] Die Tabelle hat ein Feld
       *[other] Die Tabelle hat { $found } Felder
    }, aber ein Brett der Größe { $size } hat { $cells }. Ergänze für eine andere Größe eine Zeile wie „Size: 8 by 9“
board-floating = Unter dem Stein in Spalte { $column }, Reihe { $row } von oben, liegt nichts
board-counts =
    { $more ->
        [one] Es wird abwechselnd gespielt, aber { $ahead } hat einen Stein und { $behind } hat { $fewer }
       *[other] Es wird abwechselnd gespielt, aber { $ahead } hat { $more } Steine und { $behind } hat { $fewer }
    }
board-two-winners = Beide Seiten haben eine Siegeslinie
board-play-after-four = Obwohl { $winner } eine Siegeslinie hat, wurde weitergespielt
board-no-order = Keine Zugfolge führt zu diesem Brett
board-order-not-found = Für dieses Brett wurde nicht rechtzeitig eine Zugfolge gefunden. Vielleicht gibt es keine
other-side = die andere Seite
move-no-column = Zug { $number }: Es gibt keine Spalte { $column }
move-no-pops = Zug { $number }: Ein „v“ heißt Herausziehen, und das gibt es nur bei PopOut
move-not-own-disc = Zug { $number }: Der Spieler hat in Spalte { $column } keinen eigenen Stein zum Herausziehen
move-no-swap = Zug { $number }: Nur der erste Zug des zweiten Spielers kann ein Tausch sein
move-pop-before-swap = Zug { $number }: In den ersten drei Zügen darf kein Stein herausgezogen werden
move-no-draw = Zug { $number }: Ein Unentschieden kann man nur bei vollem Brett wählen
move-column-full = Zug { $number }: Spalte { $column } ist voll
move-after-end = Zug { $number }: Das Spiel war mit Zug { $last } zu Ende
move-wrong-row = Zug { $number }: Ein Stein in Spalte { $column } landet nicht in Reihe { $row }
move-out-of-turn = Zug { $number }: Spieler { $player } ist nicht dran
move-not-a-move = Zug { $number }: { $word } ist kein Zug
move-run-together = Zug { $number }: { $digits } lässt sich auf diesem Brett auf zwei Arten lesen. Setz Leerzeichen zwischen die Spalten oder nimm Buchstaben
move-needs-letters = Zug { $number }: { $digits } lässt sich auf diesem Brett auf zwei Arten lesen. Nimm Buchstaben
move-mixed-styles = Zug { $number }: Zahlen und Buchstaben sind gemischt. Nimm nur eins von beiden

## Files

system-not-found = Datei oder Ordner nicht gefunden
system-permission-denied = Zugriff verweigert
system-disk-full = Der Speicher ist voll
system-read-only = Das Dateisystem ist schreibgeschützt
file-is-folder = Das ist ein Ordner
file-too-large = Die Datei ist größer als { $mebibytes } MiB
file-newer = Die Datei stammt aus einer neueren Version von „Vier gewinnt“
not-utf-8 = Manche Buchstaben sind nicht in UTF-8. Speichere die Datei als UTF-8
file-unknown-word = In Zeile { $line } steht „{ $word }“, und das kennt diese Version von „Vier gewinnt“ nicht
file-syntax = Zeile { $line } ist nicht richtig geschrieben
file-lacks-field = Darin fehlt „{ $field }“
file-no-settings = Darin steht keine lesbare Option
file-no-player = Es gibt keinen Spieler { $number }
file-too-many-undone = Es sind mehr Züge zurückgenommen, als gespielt wurden
file-unknown-level = Die Spielstärke des Computers ist unbekannt
file-bad-clocks = Die Uhren haben nicht für jeden Zug genau eine Zeit
file-bad-match = Das Match geht nicht bis 2, 3 oder 5 Siege
file-bad-date = Das Datum hat nicht die Form 2026-12-25T09:30:00Z
setting-unknown = Diese Option gibt es nicht
setting-unclear = Der Wert oder ein Anführungszeichen fehlt
setting-repeated = Der Wert wird in Zeile { $line } noch mal gesetzt
setting-out-of-range = Erlaubt sind Werte von { $least } bis { $most }
setting-not-a-clock = Erlaubt sind "none" oder die Sekunden am Anfang und nach jedem Zug, etwa "180+2"
setting-not-a-switch = Der Wert muss true oder false sein
setting-not-one-of = Erlaubt sind nur { $values }

## Warnings over the screen

problem-set-aside = { $file } ließ sich nicht lesen: { $cause }. Die Datei wurde als { $kept_as } beiseitegelegt.
problem-left-untouched = { $file } ließ sich nicht lesen: { $cause }. Die Datei bleibt unverändert.
problem-newer = { $file } stammt aus einer neueren Version von „Vier gewinnt“. Die Datei bleibt, wie sie ist, und Änderungen daran werden nicht gespeichert.
problem-setting = In settings.ron, Zeile { $line }, wird { $field } ignoriert: { $cause }.
problem-name-cut = In settings.ron, Zeile { $line }, wird { $field } gekürzt: { $cause }.
problem-stray-line = In settings.ron steht in Zeile { $line } Text, der ignoriert wird. Schreib jede Option so: rows: 8
problem-relay = Aus settings.ron geht nicht klar hervor, ob ein Relay erlaubt ist. Darum steht „Verbinden“ auf „Nur dieses Netzwerk“. Das kannst du unter „Optionen“ ändern.
problem-both-sides = In settings.ron steht { $name } auf beiden Seiten, also hat Spieler 2 keinen Namen.
unsaved-refused = Speichern in { $folder } geht nicht: { $cause }. Du kannst weiterspielen. Sobald das behoben ist, wird alles gespeichert.
unsaved-stalled = Speichern geht nicht: Das Laufwerk antwortet nicht. Du kannst weiterspielen. Sobald es antwortet, wird alles gespeichert.
unsaved-no-home = Speichern geht nicht: Es gibt keinen persönlichen Ordner. Du kannst weiterspielen, aber nichts wird gespeichert.
crashed-last-time = „Vier gewinnt“ ist beim letzten Mal abgestürzt. Näheres steht in { $log }.

## When there is no window

crashed =
    „Vier gewinnt“ ist abgestürzt: { $detail }.
    Dein Spiel ist gespeichert. Starte das Programm neu, um weiterzuspielen.
window-does-not-answer =
    „Vier gewinnt“ ist schon offen, aber das Fenster antwortet nicht.
    Schließe es oder beende das Programm und versuch es noch mal. Das laufende Programm nutzt den Ordner { $folder }.
no-display =
    „Vier gewinnt“ kann sein Fenster nicht öffnen: Es gibt keinen Bildschirm dafür.
    Starte es aus einer Desktop-Sitzung. Die Befehle in --help brauchen keinen Bildschirm.
no-library =
    „Vier gewinnt“ kann sein Fenster nicht öffnen: Eine Systembibliothek fehlt.
    Installiere sie und versuch es noch mal.
no-graphics =
    „Vier gewinnt“ kann sein Fenster nicht öffnen: Es wurde keine nutzbare Grafik gefunden.
    Installiere oder aktualisiere deinen Grafiktreiber.
debian-packages = Unter Debian und Ubuntu: sudo apt install { $packages }
system-said =
    { $advice }
    Das System meldet: { $detail }
