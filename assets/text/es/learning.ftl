### Model-translated from ../en. The terms are in glossary.md.

## Puzzles

todays-puzzle = El reto de hoy
daily-solved = Resuelto. Mañana habrá otro.
by-theme = Por tema
difficulty = Dificultad
puzzles-open-three = Tres abierto
puzzles-double-threat = Amenaza doble
puzzles-stacked-threat = Amenazas apiladas
puzzles-endgame = Finales
puzzles-defence = Única defensa
puzzles-odd-and-even = Pares e impares
puzzles-make-four = Conecta cuatro
difficulty-easy = Fácil
difficulty-medium = Medio
difficulty-hard = Difícil
puzzle-series = { $theme } · { $difficulty }
puzzles-solved = { $solved }/{ $total }
your-own-errors = Tus errores
missed-puzzles = Retos fallados
puzzles-due = { $due } para hoy

## An exercise

task-make-four = Conecta { whole-line }
task-win-in = Gana en { $moves }
task-win = Gana la partida
task-defend = Busca la única jugada que no pierde
task-keep-result = Busca la mejor jugada
task-stay-safe = Busca una jugada segura
task-improve = Busca una jugada mejor
task-escape = Intenta escapar
you-are = Juegas con { $symbol }.
judge-failed = No se pudo comprobar esa jugada
judge-failed-detail = Algo salió mal. Inténtalo de nuevo.
solved = ¡Resuelto!
well-done = Muy bien.
not-quite = Todavía no
no-way-out = Sin salida
about-defence = Todas las jugadas pierden menos una. ¿Qué planea la máquina?
about-win = La máquina se defiende lo mejor que puede.
from-your-game = De tu partida
about-own-error = Aquí tienes ese momento otra vez. ¿Qué jugarías ahora?
about-escape = La máquina responde encima de cada jugada tuya, y los puntos muestran a quién le toca cada casilla. ¿Puedes escapar?
after-move = Tras la jugada { $number }
about-play-out =
    { $result ->
        [win] Desde aquí puedes forzar la victoria. La máquina se defiende lo mejor que puede.
        [draw] Con el mejor juego, esto es empate. ¿Podrás mantenerlo?
       *[loss] Con el mejor juego, esto está perdido. Aguanta y mira cómo gana la máquina.
    }
about-escape-with-pair = La máquina responde a cada jugada tuya: encima, o en la otra casilla de la pareja de dos colores. ¿Puedes escapar?
about-escape-from-dots = La máquina ocupa cada punto de color en cuanto se abre, y bloquea cuando hace falta. ¿Puedes escapar?
about-no-way-out = Bastó con responder a cada jugada. Calcula a quién le toca cada casilla antes de que se llene el tablero.
about-lost-side = Contra un juego perfecto, este bando no tiene salvación. Cambia de bando y gana tú.
key-move = La jugada clave es { $cell }.
key-move-later = Tras tus primeras jugadas, la clave es { $cell }.
key-otherwise = { $better } aguanta. Si hubieras jugado en { $played }, la máquina habría respondido en { $cell }.
key-otherwise-four = { $better } es segura. Con { $played }, por ejemplo, la máquina conecta { whole-line } en { $cell }.
key-otherwise-block = { $better } conserva tu amenaza. Con { $played }, por ejemplo, la máquina la bloquea en { $cell }.
refuted-by-missed-win = Podías conectar { whole-line } en { $cell }.
refuted-by-four = { $played } deja que la máquina conecte { whole-line } en { $cell }.
refuted-by-reply =
    { $result ->
        [win] { $played } también gana, pero tarda demasiado: la máquina tiene tiempo para { $cell }.
        [loss] Tras { $played }, la máquina responde en { $cell } y ya debería ganar.
       *[draw] Tras { $played }, la máquina responde en { $cell } y tú ya no puedes ganar.
    }
look-for-more = Busca una jugada que cree una amenaza o la deje a tu alcance.
start-over = Reiniciar
why-it-works = ¿Por qué sirve?
next = Siguiente
next-lesson = Próxima lección
skip = Saltar
to-the-review = Ir al repaso
finish = Terminar

## The course

learn = Aprender
learn-introduction = Desde tu primer bloqueo hasta vencer al nivel Maestro. Cada lección te muestra un ejemplo y luego te deja practicar.
lessons-done = Lecciones hechas: { $done } de { $total }
lessons-invitation = Unas lecciones cortas te enseñan las ideas que ganan partidas, y tú las pruebas en el tablero.
start-learning = Empezar el curso
continue-learning = Seguir con el curso
chapter-basics = Primeros pasos
chapter-traps = Trampas
chapter-endgame = Esperar y contar
chapter-whole-game = La partida entera
lesson-done = Hecha
lesson-is-done = ¡Lección completada!
lesson-example = Ejemplo
lesson-practice = Práctica { $step } de { $steps }

lesson-block = Bloquea tres
lesson-block-example = Tu rival tiene tres en línea y solo le falta una. Suelta tu ficha en la marca para bloquear.
lesson-block-practice = ¿Dónde conectaría cuatro tu rival? Bloquea esa casilla.
lesson-block-summary = Antes de cada jugada, busca tres en línea: en horizontal, en vertical, en diagonal y también con un hueco.
lesson-threats = Amenazas
lesson-threats-example = Una amenaza es una casilla vacía con la que conectarías cuatro. El rombo señala la tuya: juega ahí.
lesson-threats-practice = Tienes una amenaza a tu alcance. Encuéntrala.
lesson-threats-summary = Mira primero si tú puedes conectar cuatro. Si puedes ganar, no hace falta bloquear.
lesson-under-threat = No juegues debajo
lesson-under-threat-example = El rombo es la amenaza de tu rival. Si pones una ficha justo debajo, podrá alcanzarla: juega en otro lado.
lesson-under-threat-practice = Busca las amenazas de tu rival y no juegues justo debajo.
lesson-under-threat-summary = Cada ficha abre la casilla de encima. Piensa qué podría hacer tu rival con esa casilla.
lesson-double-threat = Amenaza doble
lesson-double-threat-example = Una amenaza se puede bloquear, pero dos no. Juega en la marca: así creas una amenaza en cada rombo.
lesson-double-threat-practice = Junta tres en una fila, con los dos extremos libres.
lesson-double-threat-summary = Dos fichas seguidas, con espacio a los dos lados, están a una jugada de asegurar la victoria.
lesson-stop-double-threat = Evita un tres abierto
lesson-stop-double-threat-example = Tu rival tiene dos seguidas con espacio a los dos lados. Juega junto a ellas ahora: en la próxima jugada ya será tarde.
lesson-stop-double-threat-practice = ¿Dónde podría tu rival crear dos amenazas con una jugada? Impídelo.
lesson-stop-double-threat-summary = No esperes a que haya tres. Piensa qué podría lograr tu rival con su próxima ficha.
lesson-fork = Horquillas
lesson-fork-example = La marca está en dos de tus líneas. Una ficha ahí junta tres en las dos.
lesson-fork-practice = Busca la casilla donde se cruzan dos de tus líneas.
lesson-fork-summary = Una horquilla crea dos amenazas con una jugada. Busca casillas que estén en dos de tus líneas.
lesson-stacked-threat = Amenazas apiladas
lesson-stacked-threat-example = Crea dos amenazas, una justo encima de la otra. Bloquear la de abajo abre la de arriba.
lesson-stacked-threat-practice = Consigue dos amenazas, una encima de la otra.
lesson-stacked-threat-summary = Dos amenazas apiladas siempre ganan cuando su columna se llena hasta ellas.
lesson-seven = La figura del 7
lesson-seven-example = Juega en la marca y tus cinco fichas formarán un 7. Sus dos trazos apuntan a dos casillas, una encima de la otra.
lesson-seven-practice = Completa un 7. Puede mirar hacia cualquier lado.
lesson-seven-summary = Un 7 es una fila de tres y una diagonal de tres unidas por una esquina. Es la forma más común de apilar dos amenazas.
lesson-forcing = Jugadas que obligan
lesson-forcing-example = Una amenaza hay que bloquearla, así que ya sabes la respuesta. Sigue los números: tu amenaza, el bloqueo y luego dos amenazas a la vez.
lesson-forcing-practice = Empieza con una amenaza e imagina el tablero tras el bloqueo.
lesson-forcing-summary = Mientras creas amenazas, tu rival no puede elegir. Planea toda la cadena antes de empezarla.
lesson-odd-threat = Amenazas impares
lesson-odd-threat-example = Empezaste tú, así que si esperas te tocan las filas impares, aquí coloreadas. Tu amenaza está en una. Nunca juegues justo debajo.
lesson-odd-threat-practice = Empezaste tú. No toques tu amenaza impar y deja que tu rival se quede sin jugadas.
lesson-odd-threat-summary = A quien empieza le convienen las amenazas en filas impares: la de abajo y, desde ahí, una de cada dos.
lesson-even-threat = Amenazas pares
lesson-even-threat-example = Empezó tu rival, así que si esperas te tocan las filas pares, aquí coloreadas. Tu amenaza está en una. Nunca juegues justo debajo.
lesson-even-threat-practice = Empezó tu rival. Consigue una amenaza en una fila par y luego espera.
lesson-even-threat-summary = A quien juega en segundo lugar le convienen las amenazas en filas pares: la de arriba y, desde ahí, una de cada dos.
lesson-follow-up = Responder encima
lesson-follow-up-practice = Ahora te toca a ti. Responde encima de cada jugada y se cumplirá lo que dicen los puntos.
lesson-follow-up-summary = Quien responde siempre en la misma columna ocupa una casilla sí y otra no. Si esas casillas conectan cuatro y las otras no, con eso basta.
lesson-first-moves = Las primeras jugadas
lesson-first-moves-example = Por la columna del centro pasan más líneas de cuatro que por ninguna otra. Contra un juego perfecto, es la única primera jugada que gana.
lesson-first-moves-practice = Quédate en el centro.
lesson-first-moves-summary = Empieza en el centro y lucha por sus casillas. Si no empiezas tú, juega cerca de las fichas de tu rival.
lesson-converting = Rematar la partida
lesson-converting-example = Esta partida está ganada, pero la máquina se defiende a la perfección. Sigue las marcas y mira para qué sirve cada jugada.
lesson-converting-practice = Vas ganando. Busca la amenaza decisiva y no la desperdicies.
lesson-converting-summary = Ve con calma. Vigila las amenazas de tu rival, conserva las tuyas y calcula quién se quedará sin jugadas.
lesson-master = Vence al Maestro
lesson-master-example = Quien empieza siempre puede ganar. Este es el final de una partida perfecta contra el nivel Maestro: sigue las marcas.
lesson-master-practice = La misma partida, desde antes. Conserva la victoria en cada jugada; si fallas, puedes deshacer.
lesson-master-summary = Aprendes la partida de atrás hacia delante, hasta ganar desde el tablero vacío. Usa Pista cuando la razón sea muy difícil de ver.
