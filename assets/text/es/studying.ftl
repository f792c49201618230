### Model-translated from ../en. The terms are in glossary.md.

## What was read

game-or-board = Jugadas o un tablero
text-too-long-to-show = El texto es demasiado largo para mostrarlo aquí.
read-game =
    { $moves ->
        [one] Una partida de { $moves } jugada en { $size }
       *[other] Una partida de { $moves } jugadas en { $size }
    }
read-board =
    { $discs ->
        [one] Un tablero de { $size } con { $discs } ficha
       *[other] Un tablero de { $size } con { $discs } fichas
    }
read-study = Un estudio en { $size }
opened-board = Se abrió un tablero de { $size }.
read-from-zero = Las columnas se cuentan desde 0.
read-reconstructed = Las jugadas hasta esta posición se reconstruyeron.
read-player-1 = En el texto, el jugador 1 es { $symbol }.
read-turned = La matriz se giró para que sus fichas queden abajo.
notes-left-out = Se omiten algunos comentarios o variantes.
which-reading = Esto se puede leer de varias formas. ¿Cuál es?
rows-left-out = No se pueden leer y se omiten: { $count }
bad-row = Línea { $line }: { $cause }
i-played = Jugué con { $side }
not-my-game = No es mía
opponents-name = Nombre de tu rival
opponent-refused = Tu rival no puede tener ese nombre: { $cause }.
add-them = Añadir a Partidas
adding-games = Añadiendo las partidas…
games-added =
    { $count ->
        [one] Se ha añadido { $count } partida.
       *[other] Se han añadido { $count } partidas.
    }
doubles-left-out =
    { $count ->
        [one] { $count } partida ya estaba.
       *[other] { $count } partidas ya estaban.
    }
adding-stopped = No se pudieron añadir todas las partidas: { $cause }. Añadidas hasta ahora: { $added }.
too-many-to-export = Es demasiado para un archivo. Selecciona menos partidas.
copy-study = Copiar con variantes y comentarios
turn-by-counts = Por el número de fichas, le toca a { $side }.
turn-only-way = Solo se llega aquí si le toca a { $side }.
turn-by-text = El texto dice que le toca a { $side }.
turn-by-convention = Se supone, por convención, que le toca a { $side }.
turn-by-choice = Elegiste que le toque a { $side }.
columns-from-zero = Columnas desde 0
other-side-moves = Juega el otro bando
analyse-it = Analizar

## The analysis board

analysis-board = Análisis libre
study = Estudio de una posición
study-from = Estudio { $moves }
study-of = Estudio de { $players }
filter-studies = Estudios
listed-study =
    { $lines ->
        [one] Un estudio con { $lines } variante
       *[other] Un estudio con { $lines } variantes
    }
study-help = Juega por los dos bandos. Se guarda cada variante que pruebas.
study-help-in-game = Juega por los dos bandos. Tu partida no cambia.
set-up = Colocar
study-saves-itself = Se guarda solo
keep-study = Guardar estudio
study-is-kept = Guardado en Partidas, igual que cada cambio desde ahora.
promote = Ascender
promote-tooltip = Hacer que esta variante sea la principal
delete-line = Borrar
delete-line-named = Borrar esta jugada
delete-line-tooltip = Borrar esta jugada y todo lo que la sigue
ask-delete-line = ¿Borrar esta variante?
ask-delete-line-detail = Se borra esta jugada, con las jugadas y los comentarios que la siguen.
comment = Comentar
comment-on-position = Comenta esta posición
comment-limit =
    { $most ->
        [one] Hasta { $most } carácter.
       *[other] Hasta { $most } caracteres.
    }
comment-refused = No se guardó: { $cause }.
move-refused = La jugada no se guarda: { $cause }.
study-too-many-moves = un estudio tiene como máximo { $most } jugadas
study-comment-too-long = un comentario tiene como máximo { $most } caracteres
study-too-many-comments = los comentarios de un estudio suman como máximo { $most } caracteres
to-the-start = Posición inicial
set-up-position =
    { $discs ->
        [one] Desde una posición con { $discs } ficha
       *[other] Desde una posición con { $discs } fichas
    }
tried-move = Jugada { $number }: { $column }, de prueba
best-line-wins =
    { $moves ->
        [one] Mejor variante: { $name } gana ya
       *[other] Mejor variante: { $name } gana en { $moves }
    }
best-line-wins-later = Mejor variante: { $name } gana
best-line-draws = Mejor variante: empate
best-line-estimated = Variante probable: aprox. { $percent } % para { $name }
best-line-searching = Buscando la mejor variante…
best-line-over = La partida terminó.
best-line-failed = No se encontró ninguna variante.
best-line-move = Mejor variante hasta la jugada { $number }: { $column }
play-best-move = Hacer la mejor jugada
past-games = Bajo las columnas: las partidas que { $name } ganó, empató y perdió tras esa jugada.
past-games-of-guest = Bajo las columnas: las partidas que ganaste, empataste y perdiste tras esa jugada.
past-games-in-column = Tras { $column }: ganadas { $wins }, empates { $draws }, perdidas { $losses }
reconstructed-moves =
    { $moves ->
        [one] La jugada 1 se reconstruyó a partir de un tablero.
       *[other] Las jugadas 1 a { $moves } se reconstruyeron a partir de un tablero.
    }
reconstructed-move = Jugada { $number }: { $column }, reconstruida
not-reviewed = Reconstruida
not-reviewed-detail = Nadie hizo esta jugada, así que no se repasa.

## Setting up

set-up-a-position = Colocar las fichas
set-up-help = Haz clic para poner una ficha. Arrástrala para moverla, o fuera del tablero para quitarla.
set-up-impossible = Aún no es una posición
set-up-refused = Ninguna partida llega aquí: { $cause }.
brush = Al hacer clic
brush-in-turn = Por turnos
brush-eraser = Quitar
brush-disc = Fichas del jugador { $player }
brush-help = Con un color, el clic también repinta una ficha.
clear-board = Vaciar
done = Listo

## Showing it

copy-emoji = Copiar como emojis
copy-picture = Copiar imagen
save-picture = Guardar imagen
save-animation = Guardar animación
emoji-copied = Tablero copiado como emojis.
picture-copied = Imagen copiada.
drawing-picture = Dibujando…
drawing-failed = No se pudo dibujar la imagen.
drawing-cancelled = La animación no se guardó.
picture-to-move = juega
picture-wins = gana
picture-out-of-time = pierde por tiempo
picture-quit = se rindió
picture-kind = Imagen { $format }
farewell-position = Las fichas que colocaste aún no están guardadas.
farewell-study = Tu partida está guardada, pero las variantes que probaste aquí no.
picture-path = ~/tablero.{ $ending }
