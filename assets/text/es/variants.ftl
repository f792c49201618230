### Model-translated from ../en. The terms are in glossary.md.

## Their names

in-a-row =
    { $length ->
        [3] Tres en línea
       *[4] Cuatro en línea
        [5] Cinco en línea
        [6] Seis en línea
    }
popout = PopOut
swap-rule = Con cambio
swap-after-three = Cambio tras tres
timed = Con reloj
preset-classic = Clásico
preset-fair-start = Inicio justo
preset-tournament = Torneo
preset-blitz = Rápido
no-clock = Sin reloj
pace-in-seconds = { $seconds } s + { $increment } s
pace-in-minutes = { $minutes } min + { $increment } s
beside = { $first } · { $second }

## Choosing them

rules = Reglas
own-rules = A tu medida
each-rule = Línea, reloj y más
about-classic = Suelta fichas y conecta cuatro antes que tu rival.
about-line = Para ganar hacen falta { whole-line } fichas en línea.
about-popout = También puedes sacar una ficha tuya de la fila de abajo.
about-swap = Tras la primera ficha, el segundo jugador puede quedarse con ese bando.
about-swap-after-three = El primer jugador suelta tres fichas y el segundo elige bando.
about-clock = Pierde quien se queda sin tiempo. Cada jugada suma unos segundos.
rules-are-unrated = Estas partidas no cuentan para tu puntuación.
line-length = Fichas en línea
clock = Reloj
clock-of = Reloj de { $name }
two-clocks = Un tiempo distinto para cada bando
second-tap = Tocar dos veces para jugar
second-tap-help = Para pantallas táctiles: el primer toque muestra la jugada y el segundo la hace.
set-rules = Reglas: { $rules }.
set-clock = Reloj: { $pace }.
set-clocks = Jugador 1: { $one }. Jugador 2: { $two }.
set-second-tap =
    { $state ->
        [on] Se juega con dos toques.
       *[off] Se juega con un toque.
    }

## Instructions

more-ways = Más formas de jugar
more-ways-where = Elige «Prepara la partida» y luego «Reglas».
how-lines = Una línea puede ser de tres, cuatro, cinco o seis fichas. Las más largas piden un tablero más grande.
how-popout = En tu turno, suelta una ficha o saca una tuya de la fila de abajo: haz clic en la flecha que tiene debajo, o escribe V y su columna. Las fichas de encima caen. Si así se forma una línea para cada jugador, gana quien sacó la ficha.
how-popout-draws = Con el tablero lleno, sacas una ficha o eliges el empate. También hay empate si una posición aparece por tercera vez y le toca al mismo jugador.
how-swap = Tras la primera ficha, el segundo jugador puede quedarse con ella en vez de jugar. Por eso conviene empezar con una ficha ni muy buena ni muy mala.
how-swap-after-three = El primer jugador suelta tres fichas: una suya, una del otro bando y otra suya. Luego el segundo se queda con ese bando o suelta la cuarta. En los clubes se juega así en tableros grandes.
how-clocks = Tu reloj corre en tu turno, desde la segunda jugada, y cada jugada suma unos segundos. Pierde quien se queda sin tiempo. Los relojes se detienen si sales de la partida.
example-before-pop = { $symbol } saca de B…
example-after-pop = … y gana
example-before-swap = Una buena primera ficha…
example-after-swap = … cambia de dueño
example-before-three = Un buen comienzo…
example-after-three = … cambia de dueño
example-running = Se acaba
example-waiting = En espera
control-pop = En PopOut, sacar una ficha
keys-pop = V y luego su columna
control-swap = Quedarse con el bando del primer jugador
keys-swap = X
control-take-draw = Empatar con el tablero lleno
keys-take-draw = Z

## At the board

how-to-pop = Haz clic en una columna para soltar ficha, o en la flecha bajo una tuya para sacarla.
how-to-open = No empieces demasiado bien: tu rival puede quedarse con esta ficha.
how-to-open-with-three = Ficha { $number } de 3. Deja los bandos igualados: tu rival elegirá uno.
how-to-open-for-the-other = La ficha 2 de 3 es del otro bando. Deja los bandos igualados.
how-to-swap = Suelta una ficha o quédate con el bando de tu rival.
how-to-end = El tablero está lleno. Saca una ficha o elige el empate.
pop-which = ¿De qué columna sacas? Escribe su letra o usa las flechas y Enter.
tap-again-to-drop = Toca { $column } otra vez para soltar la ficha.
tap-again-to-pop = Toca la flecha otra vez para sacar de { $column }.
take-over = Tomar ese bando
take-draw = Empatar
pop-column = Sacar de la columna { $column }
listed-pop = saca { $column }
listed-swap = cambio
listed-draw = empate
popped = El jugador { $player } sacó una ficha de la columna { $column }.
swapped = El jugador { $player } se quedó con el otro bando.
took-draw = El jugador { $player } eligió el empate.
side-was-taken = { $name } se quedó con ese bando, así que las fichas cambiaron de color.
side-was-left = { $name } no se quedó con el otro bando.
stood-twice = Esta posición ya apareció antes. A la tercera, es empate.
time-left = Tiempo restante: { $time }
time-is-short = A { $name } le quedan menos de diez segundos.
refused-no-pops = Solo se sacan fichas en PopOut
refused-pop = Solo puedes sacar fichas tuyas, y no tienes ninguna en la base de la columna { $column }
refused-swap = Solo el segundo jugador puede cambiar de bando, en su primer turno
refused-pop-before-swap = Las tres primeras fichas se sueltan, no se sacan
refused-draw = Solo puedes elegir el empate con el tablero lleno
game-drawn-by-repetition = Empate por repetición.
game-drawn-by-length = Empate por límite de jugadas.
ended-by-repetition = La misma posición apareció tres veces.
ended-by-length = Nadie ganó en { $moves } jugadas.
ended-by-own-pop = { $loser } sacó una ficha, y las demás formaron al caer una línea para { $winner }.
ended-by-time = { $loser } se quedó sin tiempo.
listed-out-of-time =
    { $moves ->
        [one] { $name } perdió por tiempo, { $moves } jugada
       *[other] { $name } perdió por tiempo, { $moves } jugadas
    }
other-games = Otras partidas
other-games-help = No dan puntuación ni trofeos.

## The coach

the-pop = sacar la ficha de { $column }
the-swap = el cambio
the-draw = el empate

# `the-pop` is an infinitive, so it takes «al» where the other moves take «con».
by-cell =
    { $cell-is ->
        [the-pop] al { $cell }
       *[other] con { $cell }
    }
by-threat =
    { $threat-is ->
        [the-pop] al { $threat }
       *[other] con { $threat }
    }
by-reply =
    { $reply-is ->
        [the-pop] al { $reply }
       *[other] con { $reply }
    }
by-better =
    { $better-is ->
        [the-pop] al { $better }
       *[other] con { $better }
    }
by-played =
    { $played-is ->
        [the-pop] Al { $played }
       *[other] Con { $played }
    }

move-popped =
    { $name-is ->
        [your-side] Sacas la ficha de { $column }.
        [computer] La máquina saca la ficha de { $column }.
       *[other] { $name } saca la ficha de { $column }.
    }
move-swapped =
    { $name-is ->
        [your-side] Te quedas con el otro bando.
        [computer] La máquina se queda con el otro bando.
       *[other] { $name } se queda con el otro bando.
    }
move-took-draw =
    { $name-is ->
        [your-side] Eliges el empate.
        [computer] La máquina elige el empate.
       *[other] { $name } elige el empate.
    }
merit-wins-by-pop = Las fichas caen y quedan { whole-line } en línea.
merit-forces =
    { $moves ->
        [one] Eso fuerza la victoria en la próxima jugada.
       *[other] Eso fuerza la victoria en { $moves } jugadas más.
    }
merit-parries =
    { $opponent-is ->
        [your-side] Eso impide que ganes { by-threat }.
       *[other] Eso impide que { $opponent } gane { by-threat }.
    }
merit-threatens = Eso amenaza con ganar { by-threat }.
merit-no-safe-move-from-pop = No quedan jugadas seguras: { opponent-can } ganar { by-reply }.
merit-even-opening = Eso deja los dos bandos casi iguales, así que el cambio sirve de poco.
merit-can-be-even = Después aún se puede igualar la apertura.
merit-good-swap = Ese bando es tan bueno como el otro, o mejor.
merit-kept-side = No vale la pena quedarse con el otro bando.
error-losing-pop = { by-played }, las fichas caen y { opponent-makes } { whole-line }.
error-allowed-win = No conviene { $played }: { opponent-makes } { whole-line } { by-reply }.
error-allowed-short-win =
    { $moves ->
        [one] No conviene { $played }: { opponent-can } ganar en { $moves } jugada, { by-reply }.
       *[other] No conviene { $played }: { opponent-can } forzar la victoria en { $moves } jugadas, empezando por { $reply }.
    }
error-missed-short-win =
    { $moves ->
        [one] { mover-could-have } ganar en { $moves } jugada { by-better }.
       *[other] { mover-could-have } forzar la victoria en { $moves } jugadas { by-better }.
    }
error-uneven-opening = Tras { $played }, un bando es claramente mejor, y { opponent-can } elegir.
error-missed-swap =
    { $mover-is ->
        [your-side] El otro bando era mejor, así que debiste quedarte con él.
       *[other] El otro bando era mejor, así que { $mover } debió quedarse con él.
    }
error-bad-swap = Ese bando era el más débil, así que tras el cambio { opponent-has } el mejor.
error-missed-parry = { mover-did-not-block }: { opponent-can } ganar { by-reply }.
guide-doubts = ¿Seguro? { $reason } Para hacer esa jugada igual, elígela otra vez.
hint-pop = Saca la ficha de { $column }.
hint-swap = Quédate con el otro bando.
hint-take-draw = Elige el empate: sacar una ficha no parece mejor.
hint-look-sides = ¿Qué bando prefieres?
hint-look-pops = ¿Te sirve sacar alguna ficha?
legend-pop = Se saca
legend-wrong-pop = Mal: sacar de { $column }
legend-better-pop = Mejor: sacar de { $column }
title-forced-win = Victoria forzada
title-parried = Derrota evitada
title-good-swap = Bando bien elegido
title-losing-pop = Ficha mal sacada
title-allowed-win = Victoria regalada
title-uneven-opening = Apertura desigual
title-missed-swap = Faltó el cambio
title-bad-swap = Bando mal elegido
