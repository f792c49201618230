### Model-translated from ../en. The terms are in glossary.md.

## Terms

app-name = Cuatro en línea
sentences = { $first } { $second }
figure = { $number }
player = Jugador { $number }
computer = Máquina
name-with-level = { $name } ({ $level })
versus = { $one } vs. { $two }
size = { $rows } por { $columns }
date =
    { $month ->
        [1] { $day } ene { $year }, { $time }
        [2] { $day } feb { $year }, { $time }
        [3] { $day } mar { $year }, { $time }
        [4] { $day } abr { $year }, { $time }
        [5] { $day } may { $year }, { $time }
        [6] { $day } jun { $year }, { $time }
        [7] { $day } jul { $year }, { $time }
        [8] { $day } ago { $year }, { $time }
        [9] { $day } sep { $year }, { $time }
        [10] { $day } oct { $year }, { $time }
        [11] { $day } nov { $year }, { $time }
       *[12] { $day } dic { $year }, { $time }
    }
level-beginner = Principiante
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-master = Maestro

## Shared buttons

back = Atrás
cancel = Cancelar
close = Cerrar
dismiss = Ocultar
yes = Sí
no = No
open = Abrir

## The Game Menu

game-menu = Menú
welcome = ¡Hola! Conecta { whole-line } antes que tu rival.
start-game = Jugar
settings = Ajustes
instructions = Instrucciones
credits = Créditos
exit = Salir
continue = Continuar
continue-detail =
    { $moves ->
        [one] { $title }, { $moves } jugada
       *[other] { $title }, { $moves } jugadas
    }
continue-match = { $title }, el duelo va { $one } a { $two }
two-players = Dos jugadores
on-this-computer = En este equipo
on-another-computer = En otro equipo
train = Entrenar
games = Partidas
games-about = Ver y analizar
trophies =
    { $trophies ->
        [one] { $trophies } trofeo
       *[other] { $trophies } trofeos
    }
streak =
    { $days ->
        [one] { $days } día seguido
       *[other] { $days } días seguidos
    }
progress = Progreso
open-a-game = Abrir partida

## The next game

players = Jugadores
board-and-match = Tablero y duelo
match = Duelo
single-game = Una partida
first-to =
    { $wins ->
        [one] A { $wins } victoria
       *[other] A { $wins } victorias
    }
rows = Filas
fewer-rows = Menos filas
more-rows = Más filas
columns = Columnas
fewer-columns = Menos columnas
more-columns = Más columnas
no-line-fits = En este tablero no cabe una línea de { whole-line }, así que habrá empate.

## The form for bad arguments

set-up-the-game = Prepara la partida
argument-range = De 1 a { $most }
too-few-arguments = Faltan argumentos: hay { $count } en vez de 3. Indica jugadores, filas y columnas, como 2 6 7.
too-many-arguments = Sobran argumentos: hay { $count } en vez de 3. Indica jugadores, filas y columnas, como 2 6 7.
bad-players = El número de jugadores debe ser un entero de 1 a { $most }, no { $text }.
bad-rows = El número de filas debe ser un entero de 1 a { $most }, no { $text }.
bad-columns = El número de columnas debe ser un entero de 1 a { $most }, no { $text }.

## Settings

who-starts = Quién empieza
checker-symbols = Símbolos de las fichas
both-symbols = { $one } contra { $two }
return-to-menu = Volver al Menú
language = Idioma
language-of-system = El del sistema
set-language = El juego está en español.
language-has-no-font =
    { $tag ->
        [ja] Este equipo no tiene fuentes para el japonés. Instala una, como Noto Sans CJK, y vuelve a abrir el juego.
       *[zh-Hans] Este equipo no tiene fuentes para el chino. Instala una, como Noto Sans CJK, y vuelve a abrir el juego.
    }
section-game = Juego
section-look = Aspecto
section-sound = Sonido
alternate-start = Alternar quién empieza en «Otra partida»
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
theme-high-contrast = Alto contraste
board-style = Estilo del tablero
style-classic = Clásico
style-chequered = A cuadros
disc-colours = Color de las fichas
colours-red-and-yellow = Rojo y amarillo
colours-orange-and-blue = Naranja y azul
colours-pink-and-mint = Rosa y menta
plain-discs = Fichas lisas, sin símbolos
reduced-motion = Menos movimiento
volume = Volumen
less-volume = Bajar el volumen
more-volume = Subir el volumen
mute = Silencio

symbols-help = Un carácter por jugador: una letra, un número o un emoji.
player-symbol = Símbolo del jugador { $player }
symbol-warning = Jugador { $player }: { $cause }. Si lo aplicas, los símbolos vuelven a ser O y X.
symbol-warning-with-people = Jugador { $player }: { $cause }.
symbol-refused = El símbolo del jugador { $player } no sirve: { $cause }. Los símbolos vuelven a ser O y X.
symbol-refused-with-people = El símbolo del jugador { $player } no sirve: { $cause }. Quien tiene nombre conserva su símbolo, y los demás usan O y X.
symbol-has-no-font = Ninguna fuente de este equipo tiene el símbolo del jugador { $player }, así que se dibuja { $drawn }. Tu elección se guarda.
apply = Aplicar

## Confirming a setting

set-first = Empieza { $name }.
set-alternate-start =
    { $state ->
        [on] Los jugadores se turnan para empezar.
       *[off] Los jugadores no se turnan para empezar.
    }
set-symbols = El jugador 1 es { $one } y el jugador 2 es { $two }.
set-seats = Próxima partida: { $players }.
set-single-game = Se juegan partidas sueltas.
set-match =
    { $wins ->
        [one] El duelo es para quien gane { $wins } partida.
       *[other] El duelo es para quien gane antes { $wins } partidas.
    }
set-swapped-colours = Colores intercambiados.
set-plain-discs =
    { $state ->
        [on] Las fichas son lisas.
       *[off] Las fichas muestran sus símbolos.
    }
set-size = El tablero es de { $size }.
set-style = Estilo del tablero: { $style }.
set-theme = Tema: { $theme }.
set-red-and-yellow = Las fichas son rojas y amarillas.
set-orange-and-blue = Las fichas son naranjas y azules.
set-pink-and-mint = Las fichas son de color rosa y menta.
set-reduced-motion =
    { $state ->
        [on] Hay menos movimiento.
       *[off] El movimiento es el normal.
    }
set-volume = Volumen: { $percent } %.
set-sound =
    { $state ->
        [on] Sonido activado.
       *[off] Sonido desactivado.
    }
set-analysis =
    { $state ->
        [on] Análisis activado.
       *[off] Análisis desactivado.
    }
section-coach = Entrenador
guide = Avisar si una jugada pierde enseguida
guide-help = Un aviso para principiantes. Si aparece, cuenta como partida con ayuda.
row-numbers = Números de fila
rows-from-top = Desde arriba
rows-from-bottom = Desde abajo
set-guide =
    { $state ->
        [on] Aviso activado.
       *[off] Aviso desactivado.
    }
set-rows-from-top = Las filas se numeran desde arriba.
set-rows-from-bottom = Las filas se numeran desde abajo.
set-mark-threats =
    { $state ->
        [on] Se muestran las amenazas.
       *[off] No se muestran las amenazas.
    }

## Instructions

how-to-play = Cómo se juega
rules-of-play = Por turnos, cada jugador suelta una ficha en una columna. La ficha cae hasta la casilla vacía más baja. Gana quien primero pone en línea cuatro o más fichas suyas.
example-row = En fila
example-column = En columna
example-diagonal = En diagonal
example-draw = Lleno: empate
rules-of-draw = Si el tablero se llena y nadie conecta cuatro, hay empate.
names-of-cells = Las columnas llevan letras y las filas se numeran desde arriba, así que A1 es la casilla de arriba a la izquierda.

## Controls

controls = Controles
control-drop = Soltar una ficha
control-choose = Elegir columna
control-drop-there = Soltarla ahí
control-read = Leer cada casilla
control-quit = Rendirse
control-answer = Responder preguntas
control-step = Recorrer un repaso
control-next = Siguiente control
keys-drop = Clic, o su letra o número
keys-left-right = Izquierda y Derecha
keys-enter = Enter o Espacio
keys-up-down = Arriba y Abajo
keys-quit = Esc o Q
keys-answer = S o N
keys-tab = Tab
key-control = Ctrl
key-shift = Mayús
key-command = Cmd
key-plus = Más
key-minus = Menos
with-shortcut = { $label } ({ $keys })
zoom-in = Acercar
zoom-out = Alejar
zoom-reset = Tamaño normal
full-screen = Pantalla completa
shortcuts = Atajos
close-window = Cerrar la ventana

## Credits

credits-version = Cuatro en línea { $version }
credits-licence = Software libre, con licencia { $licence }.
credits-trademark = Connect Four es una marca de Hasbro. Este proyecto es independiente de Hasbro.
credits-research = Investigación
credits-allen-allis = James D. Allen y Victor Allis resolvieron el juego por separado en 1988, y explicaron las amenazas pares e impares.
credits-tromp = John Tromp resolvió muchos otros tamaños de tablero, contó sus posiciones y mostró cómo guardar un tablero en un número entero.
credits-pons = Pascal Pons enseñó a escribir un programa que resuelve el juego con rapidez, y publicó las posiciones con las que probamos el nuestro.
credits-steininger = Christophe Steininger mostró cómo acortar la búsqueda con demostraciones que no necesitan buscar.
credits-libraries = Bibliotecas
credits-window = egui y eframe dibujan la ventana, con winit, wgpu, glow y AccessKit. Fluent guarda sus textos.
credits-files = serde y ron guardan tus ajustes y partidas, con atomic-write-file, etcetera, encoding_rs y chrono.
credits-others = También clap, fastrand, gif, iroh, memmap2, png, pollster, pulseaudio, rfd, rodio, skillratings, thiserror, tokio, zbus y los paquetes unicode.
credits-fonts = Fuentes
credits-inter = Inter, de Rasmus Andersson y los Inter Project Authors, con licencia SIL Open Font License 1.1. Las demás escrituras y los emojis vienen de las fuentes de tu sistema.
credits-languages = Idiomas
credits-translations = Un modelo de lenguaje hizo las traducciones del inglés, así que pueden tener errores.

## Games

no-games = Aún no hay partidas. Todas las que juegues se guardarán aquí.
reading-games = Leyendo tus partidas…
reading-failed = Algo salió mal al leer esto. Vuelve atrás e inténtalo de nuevo.
listed-quit =
    { $moves ->
        [one] { $name } se rindió, { $moves } jugada
       *[other] { $name } se rindió, { $moves } jugadas
    }
listed-won =
    { $moves ->
        [one] Ganó { $name }, { $moves } jugada
       *[other] Ganó { $name }, { $moves } jugadas
    }
listed-drawn =
    { $moves ->
        [one] Empate, { $moves } jugada
       *[other] Empate, { $moves } jugadas
    }
listed-unfinished =
    { $moves ->
        [one] Sin terminar, { $moves } jugada
       *[other] Sin terminar, { $moves } jugadas
    }
listed-date-and-players = { $date } · { $players }
open-named = Abrir { $title }
review-named = Repasar { $title }
rename = Renombrar
rename-named = Renombrar { $title }
delete = Borrar
delete-named = Borrar { $title }
rename-the-game = Renombrar la partida
title = Título
title-limit =
    { $most ->
        [one] Hasta { $most } carácter.
       *[other] Hasta { $most } caracteres.
    }
save = Guardar
renamed = Partida renombrada.
rename-refused = No se puede renombrar la partida: { $cause }.
deleted =
    { $count ->
        [one] Se borró la partida.
       *[other] Se borraron { $count } partidas.
    }
deleted-with-studies = Borrado.
no-games-found = Ninguna partida coincide. Prueba con menos palabras u otro filtro.
search = Buscar
search-hint = Busca por nombre, título, fecha o primeras jugadas
filter-result = Resultado
filter-any = Todas
filter-won = Ganadas
filter-lost = Perdidas
filter-drawn = Empates
filter-unfinished = Sin terminar
filter-everyone = Todos
games-listed =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
studies-listed =
    { $count ->
        [one] { $count } estudio
       *[other] { $count } estudios
    }
games-selected = Marcadas: { $selected } de { $count }
select-named = Marcar { $title }
select-all = Marcar todas
select-none = Desmarcar
delete-selected = Borrar marcadas

## Sharing

share = Compartir
copy-moves = Copiar jugadas
copy-board = Copiar tablero
paste-a-game = Pegar partida
open-a-file = Abrir archivo
export-to-a-file = Exportar a un archivo
moves-copied = Jugadas copiadas.
board-copied = Tablero copiado.
moves = Jugadas
moves-example = 4453, DDEC, un enlace de análisis o un tablero de un chat
opened =
    { $moves ->
        [one] Se abrió una partida de { $moves } jugada en { $size }.
       *[other] Se abrió una partida de { $moves } jugadas en { $size }.
    }
paste-refused = Eso no se puede leer como partida: { $cause }.
open-refused = No se puede abrir { $file }: { $cause }.
export-the-game = Exportar la partida
export = Exportar
exported = Se exportó a { $file }.
export-refused = No se puede escribir { $file }: { $cause }.
file-kind = Partida de Cuatro en línea
choose-in-dialog = Elige el archivo en la ventana de tu sistema.
no-file-chosen = No se eligió ningún archivo.
type-the-path = Escribir la ruta
no-file-dialog = No hay ventana para elegir archivos. Escribe la ruta.
file-path = Ruta del archivo
file-path-example = Por ejemplo, ~/partida.ron
file-exists = Ya hay un archivo con ese nombre.
replace-it = Reemplazar

## Questions

ask-exit = ¿Salir de Cuatro en línea?
farewell = Hasta la próxima.
farewell-no-move = En esta partida aún no hay jugadas.
farewell-unsaved = No se pudo guardar, así que podrías perder tus últimos cambios.
farewell-continue = Tu partida queda guardada. La próxima vez, elige Continuar.
farewell-in-games = Tu partida queda guardada en Partidas.
ask-quit = ¿Quieres rendirte?
ask-quit-detail = { $name } perderá.
ask-leave-match = ¿Quieres dejar el duelo?
ask-leave-match-detail = El duelo va { $one } a { $two }. Puedes retomarlo desde Partidas.
ask-delete =
    { $count ->
        [one] ¿Borrar esta partida?
       *[other] ¿Borrar { $count } partidas?
    }
ask-delete-study = ¿Borrar este estudio?
ask-delete-selection = ¿Borrar todo lo marcado?
ask-delete-several = Se borrarán para siempre. Sus resultados seguirán en Progreso.
ask-delete-detail = { $title } se borrará para siempre.
ask-reset = ¿Reiniciar los resultados de todos?
ask-reset-detail = Todas las victorias, derrotas y puntuaciones de las partidas vuelven a su valor inicial. Se conservan las partidas guardadas, los retos y las lecciones.
yes-letter = S
no-letter = N
ask-keys = Pulsa S para sí o N para no.
ask-again = Por favor, pulsa S para sí o N para no.
