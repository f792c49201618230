### Model-translated from ../en. The terms are in glossary.md.

## The line over the board

name-with-symbol = { $name } ({ $symbol })
to-move = Turno de { $who }
thinking = { $who } está pensando…
move-is-ready = Tu próxima jugada está lista: { $columns }
game-won = Fin de la partida: gana el jugador { $player }
game-drawn = El tablero está lleno. Hay empate.
winner = ¡Gana { $name }!
you-win = ¡Ganaste!
a-draw = ¡Empate!
match-winner = ¡{ $name } gana el duelo!
first-win = ¡Primera victoria contra { $opponent }!
ended-by-line =
    { $length ->
        [3] { $winner } conectó tres.
        [4] { $winner } conectó cuatro.
        [5] ¡{ $winner } conectó cinco!
        [6] ¡{ $winner } conectó seis!
        [7] ¡{ $winner } conectó siete!
       *[other] ¡{ $winner } conectó { $length }!
    }
analysis-is-estimated = Un recuadro a rayitas solo estima las posibilidades.
analysis-is-help = Con esto abierto, cuenta como partida con ayuda.
ended-by-quit = { $loser } se rindió, así que gana { $winner }.
ended-by-full-board = Nadie conectó { whole-line }.
how-to-move = Haz clic en una columna, escribe su letra o usa las flechas y Enter.
how-to-move-briefly = Haz clic en una columna o escribe su letra.
next-digit = Columna { $digit }… Escribe la otra cifra o pulsa Enter.
computer-is-held = Es una posición anterior. Elige Rehacer o deja jugar a la máquina.
computer-failed = Algo salió mal y la máquina no pudo elegir una jugada.
earlier-position = Jugada { $number } de { $total }. Elige Rehacer o sigue desde aquí.
looking-for-hint = Buscando una pista…
search-failed = Algo salió mal y la búsqueda se detuvo.
kept-in-games = Lo que tenías abierto queda guardado en Partidas.
match-is-kept = Tu duelo queda guardado en Partidas.
first-ending-counts = En Progreso cuenta el primer resultado de esta partida.
kept-copy = La partida queda en Partidas tal como estaba.
left-behind = Esa partida terminó, así que esta es nueva. No cuenta en Progreso.
from-position = Nueva partida desde esa posición. Eres el jugador { $player }.
from-position-exchanged = Nueva partida desde esa posición. Eres el jugador 1, así que las fichas cambiaron de color.

## Refusals

refused-no-column = No hay columna { $column }
refused-column-full = La columna { $column } está llena
refused-game-over = La partida terminó
refused-computers-turn = En esta posición le toca a la máquina
refused-key = { $key } no es una columna. Elige de la A a la { $last }.
refused-key-on-one-column = { $key } no es una columna. Elige la A.
refused-key-on-page = { $key } no hace nada aquí.

## Beside the board

undo = Deshacer
redo = Rehacer
hint = Pista
analysis = Análisis
review = Repaso
show-me = Dime por qué
whole-review = Repaso completo
play-again = Otra partida
next-game = Siguiente
new-match = Otro duelo
quit-game = Rendirse
more = Más
mark-threats = Ver amenazas
explore = Explorar
explore-tooltip = Prueba jugadas de los dos bandos
back-to-the-game = Volver a la partida
back-to-the-review = Volver al repaso
play-computer = Contra la máquina
play-computer-tooltip = Sigue desde aquí contra la máquina
let-computer-move = Dejar jugar a la máquina
has-won = Victorias de { $name }: { $wins }
previous-move = Jugada anterior
next-move = Jugada siguiente
listed-move = Jugada { $number }: { $column }
listed-move-with-verdict =
    { $verdict ->
        [best] Jugada { $number }: { $column }, la mejor
        [mistake] Jugada { $number }: { $column }, error
        [blunder] Jugada { $number }: { $column }, error grave
       *[good] Jugada { $number }: { $column }, aceptable
    }

## For screen readers

column = Columna { $column }
column-empty = Vacía
column-full = Llena. Desde abajo: { $stack }
column-part-full =
    { $free ->
        [one] { $free } libre. Desde abajo: { $stack }
       *[other] { $free } libres. Desde abajo: { $stack }
    }
cell-empty = { $cell }, vacía
cell-filled = { $cell }, jugador { $player }, { $symbol }
reading-cell = Leyendo { $cell }
played = El jugador { $player } jugó en { $cell }.
showing-move = Se muestra la jugada { $number }: el jugador { $player } jugó en { $cell }.
showing-start = Se muestra el tablero vacío.
how-to-move-aloud = Escribe la letra de una columna, o usa Izquierda, Derecha y Enter. Arriba y Abajo leen una columna, y F1 muestra las teclas.
labelled = { $label }: { $value }
heading-aloud = { $heading }.
column-outlook = { $column }: { $outlook }
column-estimate = { $column }: { $outlook }, estimación, en el puesto { $place }
