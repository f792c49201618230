### Model-translated from ../en. The terms are in glossary.md.

## The Train page

five-minutes = Cinco minutos
to-repeat = Repetir lo pendiente
a-few-puzzles = Retos
rated-puzzles = Retos puntuados
rated-puzzles-about = A tu nivel
puzzle-run = Racha
puzzle-run-about = Hasta el primer fallo
best-run = Récord: { $best }
run-length =
    { $length ->
        [one] { $length } acierto
       *[other] { $length } seguidos
    }
run-is-over = Se acabó la racha
new-run = Otra racha
puzzle-rating-is = Puntuación: { $points }
mixed-puzzle = Reto
about-make-four = Busca la casilla que completa tu línea.

## The opening course

openings = Aperturas
moves-learnt = { $done } de { $total } jugadas aprendidas
openings-introduction = Nova nunca falla, pero quien empieza puede vencerla. Mira una variante, lleva su plan hasta el final y luego juégala de memoria.
learn-a-line = Aprender variante
drill = Practicar
as-first-player = Si empiezas tú
as-second-player = Si empieza tu rival
knowledge-new = Nueva
knowledge-due = Pendiente
knowledge-learning = En curso
knowledge-known = Aprendida
exam = El examen
exam-about = Empieza tú y vence a Nova sin ayuda contra cada una de sus tres respuestas.
exam-advice = Aprende antes unas 30 jugadas.
exam-is-passed = ¡Examen aprobado!
exam-passed = ¡Aprobaste! Superaste todas las defensas principales de Nova.
defence-open = Defensa { $column }: por superar
defence-beaten = Defensa { $column }: superada
defences-beaten = { $beaten } de { $total } defensas superadas

task-follow-the-line = Jugadas para recordar
task-to-the-plan = Una forma de seguir
task-from-memory = Juégala de memoria
about-from-memory = ¿Qué jugada enseña el curso aquí? La variante puede estar en espejo.
about-plan-dots = Ocupa cada punto de color en cuanto se abra o, si no, una casilla segura. Bloquea cuando haga falta y nunca juegues debajo de una amenaza.
about-plan-follow-up = Responde a cada jugada y ocupa las casillas con tus puntos.
about-plan-forcing = Sigue creando amenazas hasta tener dos a la vez.
about-plans = Para dar con un plan así en una partida, imagina que las columnas se llenan por turnos. ¿Quién se queda antes sin jugadas seguras, y quién se lleva entonces la casilla que conecta cuatro?
the-plan = Este es el plan
remembered = ¡Buena memoria!
also-good = Eso también sirve
go-on = Seguir
course-plays = El curso juega en { $cell }.
course-sets-problems = Mucha gente falla al responder.
detour-fails =
    { $result ->
        [draw] Evita { $played }: tu rival respondería { $reply } y mantendría el empate.
       *[loss] Evita { $played }: tu rival respondería { $reply } y acabaría ganando.
    }
detour-works =
    { $result ->
        [win] { $played } también gana.
        [draw] { $played } también mantiene el empate.
       *[loss] También se puede jugar en { $played }.
    }
opening-named = Apertura: { $name }
left-the-course = Se apartó del curso en la jugada { $number }, donde este juega en { $cell }.
left-the-course-safely = Se apartó del curso en la jugada { $number }, sin perder nada.
course-ended = Siguió el curso hasta su final, en la jugada { $number }.
drill-this-opening = Practicar esta apertura

opening-tower = La torre
opening-tower-idea = Si te responden encima de tu ficha, sigue apilando. Te tocan las filas impares del centro, y en las filas impares ganan las amenazas de quien empieza.
odd-rows-are = Las filas impares son la primera, la tercera y la quinta desde abajo.
opening-far-corner = La esquina lejana
opening-far-corner-idea = Si te responden justo al lado, ve a la esquina del lado contrario. Así empiezas una línea en la fila de abajo, y tu rival tendrá que vigilarla.
opening-third-row = La tercera fila
opening-third-row-idea = Si tapan tu ficha del centro, súbete encima. Por ninguna casilla pasan más líneas, y está en una fila impar.
opening-step = El peldaño
opening-step-idea = Si te bloquean la fila de abajo, súbete a la ficha que bloquea. Con tu ficha del centro, eso empieza una diagonal.
opening-lid = La tapa
opening-lid-idea = Si hay dos fichas apiladas junto al centro, ponles una tapa. Así frenas la pila y consigues una fila impar.
opening-piggyback = A caballito
opening-piggyback-idea = Si la respuesta deja un hueco a tu lado, súbete a esa ficha. Eso empieza una diagonal hacia el centro.
opening-other-wing = La otra ala
opening-other-wing-idea = Si tapan el hueco, ese lado de la fila de abajo queda cerrado. Vuelve a empezar en la otra ala, dejando tú un hueco.
opening-spine = El espinazo
opening-spine-idea = Si tapan tu ficha del centro, súbete encima. La mayoría de las líneas cruzan el centro, así que sigue luchando por él.
opening-long-diagonal = La gran diagonal
opening-long-diagonal-idea = Si cierran el lado abierto, ocupa la esquina que hay detrás de tu segunda ficha. Las dos son la mitad de una diagonal que acaba en el centro.
opening-edge = El borde
opening-edge-idea = Responder en el borde es demasiado flojo para Nova, pero la gente lo hace. Extiéndete por el otro lado.
opening-sidestep = El paso al lado
opening-sidestep-idea = Si tu rival empieza en el centro y no falla, pierdes, así que pónselo difícil. Juega justo al lado: solo dos respuestas conservan su victoria, y las dos parecen raras.
opening-hold = Salva el empate
opening-hold-idea = Una primera ficha junto al centro solo empata. Ocupa tú el centro, aguanta y castiga el primer fallo.
opening-punish = Castiga el ala
opening-punish-idea = Una primera ficha más lejos del centro pierde. Si está en el borde, ocupa el centro. Si no, juega justo a su lado, por dentro.

## Progress

by-turn = Según quién empieza
against = Contra { $name }
weakness-opening = Para mejorar: las primeras jugadas
advice-opening = Las primeras jugadas pueden decidir una partida. El curso de aperturas te enseña a empezar.
weakness-slow-threat = Para mejorar: amenazas que esperan
advice-slow-threat = Piensa a qué casillas altas apunta cada bando, y a quién le tocan esas filas.
