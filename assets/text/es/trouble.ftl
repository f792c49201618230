### Model-translated from ../en. The terms are in glossary.md.

## Symbols and names

symbol-blank = un símbolo no puede estar en blanco
symbol-too-long = un símbolo debe ser un solo carácter
symbol-reserved = un símbolo no puede ser +, - ni |, que dibujan el tablero de texto
symbol-same = los dos símbolos deben ser distintos
name-too-long =
    { $most ->
        [one] un nombre tiene como máximo { $most } carácter
       *[other] un nombre tiene como máximo { $most } caracteres
    }
name-invisible = un nombre necesita algún carácter que se vea
name-too-many-marks = un nombre no puede tener tantos acentos o signos invisibles

## Games as text

notation-not-a-game = esto no es una partida; escribe sus columnas en orden, como 4453 o DDEC, o dibuja su tablero
notation-from-zero = las columnas se cuentan desde 1, y aquí parecen contarse desde 0; si es así, añade la línea «Columns from 0»
notation-not-understood = «{ $text }» no se entiende y podría indicar jugadas o casillas; quítalo o escríbelo como las demás jugadas
notation-result-differs = el resultado { $result } no cuadra con las jugadas
notation-too-many-games = hay más de { $most } partidas; pon menos cada vez
notation-numbers-or-moves = el 1 y el 2 que abren las líneas podrían ser jugadas o su numeración; escribe 1. y 2., o usa una sola línea
notation-pairs-or-moves = cada par podría ser dos jugadas, o una con su fila o su jugador; escribe solo las columnas
notation-numbering = en la lista numerada falta el punto { $entry }, o está dos veces
notation-uneven-entry = en el punto { $entry } de la lista numerada sobran o faltan jugadas
notation-picture-differs = el dibujo del tablero no coincide con sus jugadas; ponlas todas, o solo el dibujo
notation-line-too-long = la línea { $line } tiene más de 10 000 palabras
notation-line-length = una línea ganadora tiene de 3 a 6 fichas, no { $length }
notation-unstated-pops = se sacan fichas, así que hace falta la opción --popout o la línea «Rules: PopOut»
notation-unstated-swap = hay un cambio, así que hace falta la opción --swap o la línea «Rules: swap»
notation-unstated-swap-after-three = hay un cambio, así que hace falta la opción --swap-after-three o la línea «Rules: swap after three»
notation-size = un tablero tiene de 1 a { $most } filas y columnas, no { $rows } por { $columns }
board-spaces-lost = los espacios del dibujo se juntaron; pon también su línea «Moves: …»
board-misfit = la fila «{ $text }» no encaja con las demás: falta o sobra una casilla o una fila
board-too-many-symbols = el tablero tiene más símbolos que dos tipos de ficha y la casilla vacía: { $symbols }
board-cells =
    { $found ->
        [one] la matriz tiene { $found } casilla, pero un tablero de { $size } tiene { $cells }; para otro tamaño, añade una línea como «Size: 8 by 9»
       *[other] la matriz tiene { $found } casillas, pero un tablero de { $size } tiene { $cells }; para otro tamaño, añade una línea como «Size: 8 by 9»
    }
board-floating = la ficha de la columna { $column }, fila { $row } desde arriba, no tiene nada debajo
board-counts =
    { $more ->
        [one] { $ahead } tiene { $more } ficha, mientras que { $behind } tiene { $fewer }, pero se juega por turnos
       *[other] { $ahead } tiene { $more } fichas, mientras que { $behind } tiene { $fewer }, pero se juega por turnos
    }
board-two-winners = los dos bandos tienen una línea ganadora
board-play-after-four = { $winner } tiene una línea ganadora, y después se siguió jugando
board-no-order = ningún orden de jugadas lleva a este tablero
board-order-not-found = no se encontró a tiempo un orden de jugadas para este tablero, y quizá no exista
other-side = el otro bando
move-no-column = jugada { $number }, no hay columna { $column }
move-no-pops = jugada { $number }, una «v» es sacar una ficha, y eso solo se hace en PopOut
move-not-own-disc = jugada { $number }, el jugador no tiene una ficha suya que sacar en la columna { $column }
move-no-swap = jugada { $number }, solo la primera jugada del segundo jugador puede ser un cambio
move-pop-before-swap = jugada { $number }, en las tres primeras jugadas no se puede sacar una ficha
move-no-draw = jugada { $number }, solo se puede elegir el empate con el tablero lleno
move-column-full = jugada { $number }, la columna { $column } está llena
move-after-end = jugada { $number }, la partida terminó en la jugada { $last }
move-wrong-row = jugada { $number }, una ficha en la columna { $column } no cae en la fila { $row }
move-out-of-turn = jugada { $number }, no le toca al jugador { $player }
move-not-a-move = jugada { $number }, { $word } no es una jugada
move-run-together = jugada { $number }, { $digits } se puede leer de dos formas en este tablero; separa las columnas con espacios o usa letras
move-needs-letters = jugada { $number }, { $digits } se puede leer de dos formas en este tablero; usa letras
move-mixed-styles = jugada { $number }, se mezclan números y letras; usa solo números o solo letras

## Files

system-not-found = no existe ese archivo o carpeta
system-permission-denied = permiso denegado
system-disk-full = no queda espacio en el disco
system-read-only = el sistema de archivos es de solo lectura
file-is-folder = es una carpeta
file-too-large = ocupa más de { $mebibytes } MiB
file-newer = es de una versión más reciente de Cuatro en línea
not-utf-8 = algunas de sus letras no están en UTF-8; guarda el archivo como UTF-8
file-unknown-word = la línea { $line } contiene «{ $word }», que esta versión de Cuatro en línea no conoce
file-syntax = la línea { $line } no está bien escrita
file-lacks-field = le falta «{ $field }»
file-no-settings = no tiene ningún ajuste que se pueda leer
file-no-player = no hay jugador { $number }
file-too-many-undone = hay más jugadas deshechas que hechas
file-unknown-level = no se conoce el nivel de la máquina
file-bad-clocks = sus relojes no tienen un tiempo por cada jugada
file-bad-match = su duelo no es a 2, 3 o 5 victorias
file-bad-date = su fecha no tiene la forma 2026-12-25T09:30:00Z
setting-unknown = ese ajuste no existe
setting-unclear = falta su valor, o faltan comillas
setting-repeated = se repite en la línea { $line }
setting-out-of-range = debe estar entre { $least } y { $most }
setting-not-a-clock = debe ser "none", o los segundos al empezar y tras cada jugada, como "180+2"
setting-not-a-switch = debe ser true o false
setting-not-one-of = debe ser uno de estos valores: { $values }

## Warnings over the screen

problem-set-aside = No se pudo leer { $file }: { $cause }. Se guardó aparte como { $kept_as }.
problem-left-untouched = No se pudo leer { $file }: { $cause }. Se deja como está.
problem-newer = { $file } es de una versión más reciente de Cuatro en línea. Se deja como está, así que sus cambios no se guardan.
problem-setting = En settings.ron, línea { $line }, se ignora { $field }: { $cause }.
problem-name-cut = En settings.ron, línea { $line }, se recorta { $field }: { $cause }.
problem-stray-line = En settings.ron, la línea { $line } tiene texto que se ignora. Escribe cada ajuste así: rows: 8
problem-relay = En settings.ron no queda claro si se puede usar un repetidor, así que Conexión pasa a «Solo en esta red». Puedes cambiarlo en Ajustes.
problem-both-sides = En settings.ron, { $name } está en los dos bandos, así que el jugador 2 no tiene nombre.
unsaved-refused = No se puede guardar en { $folder }: { $cause }. Puedes seguir jugando, y todo se guardará en cuanto se arregle.
unsaved-stalled = No se puede guardar: el disco no responde. Puedes seguir jugando, y todo se guardará en cuanto responda.
unsaved-no-home = No se puede guardar: no hay carpeta personal. Puedes seguir jugando, pero no se guardará nada.
crashed-last-time = La última vez, Cuatro en línea se cerró de repente. Los detalles están en { $log }.

## When there is no window

crashed =
    Cuatro en línea se cerró de repente: { $detail }.
    Tu partida está guardada. Vuelve a abrir el programa para continuarla.
window-does-not-answer =
    Cuatro en línea ya está abierto, pero su ventana no responde.
    Cierra esa ventana o termina el programa, y vuelve a intentarlo. El programa abierto usa la carpeta { $folder }.
no-display =
    Cuatro en línea no puede abrir su ventana: no hay pantalla donde abrirla.
    Inícialo desde una sesión de escritorio. Los comandos de --help no necesitan pantalla.
no-library =
    Cuatro en línea no puede abrir su ventana: falta una biblioteca del sistema.
    Instálala e inténtalo de nuevo.
no-graphics =
    Cuatro en línea no puede abrir su ventana: no se encontraron gráficos que pueda usar.
    Instala o actualiza el controlador de gráficos.
debian-packages = En Debian y Ubuntu: sudo apt install { $packages }
system-said =
    { $advice }
    El sistema dijo: { $detail }
