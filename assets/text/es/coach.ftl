### Model-translated from ../en. The terms are in glossary.md.

## Over the columns

outlook-win = Gana en { $moves }
outlook-draw = Empate
outlook-loss = Pierde en { $moves }
outlook-won = Gana
outlook-lost = Pierde
outlook-estimate = Aprox. { $percent } %
outlook-estimate-stacked =
    { $place }.ª
    ¿{ $percent } %?
outlook-estimate-unplaced = ¿{ $percent } %?
outlook-win-stacked =
    Gana
    en { $moves }
outlook-loss-stacked =
    Pierde
    en { $moves }
outlook-win-short = G{ $moves }
outlook-draw-short = E
outlook-loss-short = P{ $moves }
outlook-won-short = G
outlook-lost-short = P
outlook-estimate-short = { $percent }?

## How many discs

whole-line =
    { $length ->
        [3] tres
       *[4] cuatro
        [5] cinco
        [6] seis
    }
one-short =
    { $length ->
        [3] dos
       *[4] tres
        [5] cuatro
        [6] cinco
    }

## What a move does

the-computer = la máquina
your-side = tú

# A subject with its verb, since «tú» takes another form.
opponent-would-have =
    { $opponent-is ->
        [your-side] tú habrías
       *[other] { $opponent } habría
    }
opponent-could =
    { $opponent-is ->
        [your-side] tú podrías
       *[other] { $opponent } podría
    }
opponent-can =
    { $opponent-is ->
        [your-side] tú puedes
       *[other] { $opponent } puede
    }
opponent-has =
    { $opponent-is ->
        [your-side] tú tienes
       *[other] { $opponent } tiene
    }
opponent-had =
    { $opponent-is ->
        [your-side] tú habías
       *[other] { $opponent } había
    }
opponent-makes =
    { $opponent-is ->
        [your-side] tú conectas
       *[other] { $opponent } conecta
    }
winner-can =
    { $winner-is ->
        [your-side] tú puedes
       *[other] { $winner } puede
    }
winner-will-get =
    { $winner-is ->
        [your-side] tú tendrás
       *[other] { $winner } tendrá
    }
loser-must =
    { $loser-is ->
        [your-side] tú tendrás que
       *[other] { $loser } tendrá que
    }
until-loser-must =
    { $loser-is ->
        [your-side] hasta que tú tengas que
       *[other] hasta que { $loser } tenga que
    }
theirs-count =
    { $theirs ->
        [one] otra
       *[other] otras { $theirs }
    }

merit-four =
    { $way ->
        [row] Eso conecta { whole-line } en la fila.
        [column] Eso conecta { whole-line } en la columna.
       *[diagonal] Eso conecta { whole-line } en la diagonal.
    }
merit-blocks =
    { $way ->
        [row] Eso bloquea { one-short } en la fila.
        [column] Eso bloquea { one-short } en la columna.
       *[diagonal] Eso bloquea { one-short } en la diagonal, donde es fácil no verlas.
    }
merit-blocks-in-vain = Eso bloquea una línea, pero { $cell } completa otra.
merit-no-safe-move = No quedan jugadas seguras: después de esta, una ficha en { $cell } gana.
merit-leaves-no-safe-move =
    { $opponent-is ->
        [your-side] Es una jugada de espera: juegues donde juegues, abres una casilla ganadora.
       *[other] Es una jugada de espera: juegue donde juegue, { $opponent } abre una casilla ganadora.
    }
merit-prepares = Eso amenaza con una trampa: después, { $cell } llevaría a dos amenazas, en { $first } y en { $second }.
merit-takes-the-cell =
    { $shape ->
        [stacked] Si no, { opponent-could } jugar ahí y lograr dos amenazas apiladas, en { $first } y en { $second }. Bloquear una abre la otra.
        [single] Si no, { opponent-could } jugar ahí, crear una amenaza en { $first } y ganar con solo esperar.
       *[double] Si no, { opponent-could } jugar ahí y lograr dos amenazas a la vez, en { $first } y en { $second }.
    }
merit-stops-fork =
    { $shape ->
        [stacked] Eso evita una trampa: con { $cell }, { opponent-would-have } tenido dos amenazas apiladas, en { $first } y en { $second }. Bloquear una abre la otra.
        [single] Eso arruina un plan: con { $cell }, { opponent-would-have } creado una amenaza ganadora en { $first }.
       *[double] Eso evita una trampa: con { $cell }, { opponent-would-have } tenido dos amenazas a la vez, en { $first } y en { $second }.
    }
merit-cuts =
    { $opponent-is ->
        [your-side] Eso bloquea la línea de { $first } a { $last }, que tú necesitabas.
       *[other] Eso bloquea la línea de { $first } a { $last }, que { $opponent } necesitaba.
    }
merit-builds =
    { $own ->
        [one] Eso suma una ficha a una línea que sigue abierta.
       *[other] Eso suma una ficha a { $own } líneas abiertas a la vez.
    }
merit-spoils =
    { $theirs ->
        [one] Eso bloquea una línea que { opponent-had } empezado.
       *[other] Eso bloquea { $theirs } líneas que { opponent-had } empezado.
    }
merit-builds-and-spoils =
    { $own ->
        [one] Eso suma una ficha a una línea abierta y bloquea { theirs-count } que { opponent-had } empezado.
       *[other] Eso suma una ficha a { $own } líneas abiertas y bloquea { theirs-count } que { opponent-had } empezado.
    }
merit-blocks-a-gap = Eso tapa el hueco: { one-short } con un hueco también son amenaza, y cuesta verla.
merit-takes-the-start = Si no, { opponent-could } jugar ahí, obligar a bloquear en { $block } y luego crear con { $fork } dos amenazas, en { $first } y en { $second }.
merit-stops-forcing = Eso evita una trampa: desde { $cell }, { opponent-would-have } forzado las jugadas numeradas, hasta tener dos amenazas, en { $first } y en { $second }.
merit-forces-block = Eso junta { one-short } y obliga a bloquear en { $cell }.
merit-threat = Eso junta { one-short }, con una amenaza en { $cell }.
merit-only-move = Es la única jugada que queda.
merit-only-safe-move =
    { $opponent-is ->
        [your-side] Con cualquier otra jugada, tú conectas { whole-line }.
       *[other] Con cualquier otra jugada, { $opponent } conecta { whole-line }.
    }
merit-middle = Eso ocupa el centro, donde se cruzan más líneas.

plan-fork = Eso crea dos amenazas a la vez, en { $first } y en { $second }, y solo se puede bloquear una.
plan-stacked-fork = Eso obliga a bloquear en { $first }, lo que permite ganar en { $second }, justo encima.
plan-one-block =
    { $shape ->
        [stacked] Eso obliga a bloquear en { $block }. Luego { $last } obliga a bloquear en { $first }, lo que permite ganar en { $second }.
       *[double] Eso obliga a bloquear en { $block }, y luego { $last } crea dos amenazas a la vez, en { $first } y en { $second }.
    }
plan-two-blocks =
    { $shape ->
        [stacked] Eso obliga a bloquear en { $block }. Luego { $next } fuerza { $reply }, y después { $last } obliga a bloquear en { $first }, lo que permite ganar en { $second }.
       *[double] Eso obliga a bloquear en { $block }. Luego { $next } fuerza { $reply }, y después { $last } crea dos amenazas a la vez, en { $first } y en { $second }.
    }
plan-forcing =
    { $shape ->
        [stacked] Sigue los números: hay que bloquear cada amenaza, hasta que { $last } obliga a bloquear en { $first }, lo que permite ganar en { $second }.
       *[double] Sigue los números: hay que bloquear cada amenaza, hasta que { $last } crea dos a la vez, en { $first } y en { $second }.
    }
plan-example-two = Los números muestran un camino, que acaba en dos amenazas, en { $first } y en { $second }.
plan-example-one = Los números muestran un camino: acaba con una amenaza en { $cell }, bajo la cual { loser-must } jugar.
plan-stack =
    { $threats ->
        [made] Así quedan dos amenazas apiladas, en { $first } y en { $second }. Cuando la columna llegue hasta ellas, bloquear una abrirá la otra.
       *[standing] Hay dos amenazas apiladas, en { $first } y en { $second }. Cuando la columna llegue hasta ellas, bloquear una abrirá la otra.
    }
plan-climb = Eso va llenando la columna hacia dos amenazas apiladas, en { $first } y en { $second }. Bloquear la de abajo abre la de arriba.
plan-waiting =
    { $threats ->
        [made] Eso crea una amenaza en { $cell }. Ahora { winner-can } jugar en otro lado, { until-loser-must } jugar en { $under } y abrirla.
        [waiting] Es una jugada de espera: { winner-can } jugar en otro lado, { until-loser-must } jugar en { $under } y abrir { $cell }.
       *[standing] Luego { winner-can } jugar en otro lado, { until-loser-must } jugar en { $under } y abrir { $cell }.
    }
plan-waiting-for-either =
    { $threats ->
        [made] Quedan amenazas en { $first } y en { $second }. Ahora { winner-can } jugar en otro lado, { until-loser-must } abrir una.
        [waiting] Es una jugada de espera: { winner-can } jugar lejos de { $first } y de { $second }, { until-loser-must } abrir una.
       *[standing] Luego { winner-can } jugar lejos de { $first } y de { $second }, { until-loser-must } abrir una.
    }
plan-makes-three = Esa ficha junta { one-short }.
plan-count-one =
    { $spare ->
        [0] Ya no quedan casillas seguras, así que { loser-must } jugar en { $under } y abrir { $cell }.
       *[other] Quedan { $spare } casillas seguras. Por turnos, { winner-will-get } la última, así que { loser-must } jugar en { $under } y abrir { $cell }.
    }
plan-count-two =
    { $spare ->
        [0] Ya no quedan casillas seguras, así que { loser-must } abrir { $first } o bien { $second }.
       *[other] Quedan { $spare } casillas seguras. Por turnos, { winner-will-get } la última, así que { loser-must } abrir { $first } o bien { $second }.
    }
plan-follow-up-to-cell =
    { $way ->
        [paired] Luego { winner-can } responder a cada jugada. Cuando se llenen las otras columnas, { loser-must } jugar en { $under } y abrir { $cell }.
       *[top] Luego { winner-can } responder encima de cada jugada. Cuando se llenen las otras columnas, { loser-must } jugar en { $under } y abrir { $cell }.
    }
plan-follow-up = Luego { winner-can } responder siempre encima y ocupar una casilla sí y otra no, como muestran los puntos. Así se completa esta línea.
plan-follow-up-with-pair = Luego { winner-can } responder a cada jugada y ocupar una casilla sí y otra no, como muestran los puntos. Así se completa esta línea.
plan-forecast =
    { $cells ->
        [1] Luego la victoria llega por una amenaza en { $first }, en { $tenths } de cada 10 partidas bien jugadas.
       *[other] Luego la victoria llega por una amenaza en { $first } o en { $second }, en { $tenths } de cada 10 partidas bien jugadas.
    }
plan-forecast-open = La victoria puede llegar de muchas formas, sobre todo por una amenaza en { $first } o en { $second }.
plan-dots =
    { $spares ->
        [0] Luego { winner-can } ocupar cada punto de color en cuanto se abra, y bloquear cuando haga falta.
       *[other] Luego { winner-can } ocupar cada punto de color en cuanto se abra o, si no, una casilla segura, y bloquear cuando haga falta.
    }
plan-dots-result =
    { $result ->
        [win] Así siempre se gana.
       *[draw] Así nunca se pierde.
    }

move-played =
    { $name-is ->
        [computer] La máquina juega en { $cell }.
       *[other] { $name } juega en { $cell }.
    }
move-played-later =
    { $moves ->
        [one] Una jugada después, { $name } juega en { $cell }.
       *[other] { $moves } jugadas después, { $name } juega en { $cell }.
    }
you-play = Juegas en { $cell }.
you-play-later =
    { $moves ->
        [one] Una jugada después, juegas en { $cell }.
       *[other] { $moves } jugadas después, juegas en { $cell }.
    }

## Hints

hint-look-win = Puedes conectar { whole-line }. Mira la línea marcada.
hint-look-block = ¡Cuidado! Mira la línea marcada.
hint-look-trap = Puedes tender una trampa. Mira las líneas marcadas.
hint-look-danger = Te están tendiendo una trampa. Mira las líneas marcadas.
hint-look-build = Puedes avanzar en la línea marcada.
hint-look-candidates = Una de las casillas con interrogación es una buena jugada.
hint-again = Pide otra pista para ver la jugada.
hint-play = Juega en { $cell }.
hint-looks-lost = La partida parece perdida, pero así aguantas más.
hint-looks-best = Parece lo mejor.
hint-result =
    { $result ->
        [win] Así conservas la victoria.
        [draw] Así mantienes el empate.
       *[loss] Contra un juego perfecto la partida está perdida, pero así aguantas más.
    }
guide-asks = ¿Seguro? Si juegas en { $column }, { $opponent } conecta { whole-line } en { $cell }. Para jugar ahí igual, elige { $column } otra vez.

## Errors

# These begin a sentence.
mover-could-have =
    { $mover-is ->
        [your-side] Podías
       *[other] { $mover } podía
    }
mover-left =
    { $mover-is ->
        [your-side] Dejaste
       *[other] { $mover } dejó
    }
mover-was =
    { $mover-is ->
        [your-side] Ibas
       *[other] { $mover } iba
    }
mover-lost =
    { $mover-is ->
        [your-side] Perdiste
       *[other] { $mover } perdió
    }
mover-did-not-block =
    { $mover-is ->
        [your-side] No bloqueaste
       *[other] { $mover } no bloqueó
    }

error-missed-win = { mover-left } escapar la victoria: { by-cell } se conectan { whole-line }.
error-missed-block = { mover-did-not-block }: { opponent-has } { one-short } y la victoria a mano en { $cell }.
error-under-threat = { $played } abre la casilla de encima, { $cell }, donde { opponent-makes } { whole-line }.
error-allowed = Tras { $played }, { opponent-can } forzar la victoria con { $cell }.
error-opened-a-win = Tras { $played }, { opponent-can } forzar la victoria justo encima, con { $cell }.
error-missed = { mover-could-have } forzar la victoria con { $cell }.
error-missed-draw = { mover-could-have } mantener el empate con { $cell }.
error-spent-threat = { $played } desperdicia la amenaza de { $cell }: ahora { opponent-can } bloquearla sin más.
lost-anyway = Contra un juego perfecto ya estaba perdida, pero { by-better } se aguanta más.
won-anyway = La partida sigue ganada, aunque se tarda más.
error-opening =
    { $stakes ->
        [win] { $played } deja escapar la victoria. { $better } la conserva.
       *[draw] { $played } pierde contra un juego perfecto. { $better } mantiene el empate.
    }
error-left-the-cell = Ahora { opponent-can } ocupar esa casilla.
equal-one = También sirve { $cell }.
equal-two = También sirve jugar en { $first } o en { $second }.
equal-many = También sirven varias jugadas más.
error-turn = Tras { $played }, las posibilidades estimadas bajaron del { $from } % al { $to } %. Parece mejor { $better }.
error-deep =
    { $result ->
        [win] Tras { $played }, { opponent-can } forzar la victoria a la larga, empezando por { $reply }.
       *[draw] Tras { $played }, { opponent-can } mantener el empate { by-reply }.
    }
error-gave-up =
    { $stakes ->
        [win] Tras { $played }, ya no se puede forzar la victoria.
       *[draw] Tras { $played }, la partida está perdida contra un juego perfecto.
    }
better-keeps =
    { $stakes ->
        [win] { $cell } conserva la victoria.
        [draw] { $cell } mantiene el empate.
        [lost] { $cell } aguanta más.
       *[won] { $cell } gana antes.
    }
better-was = Era mejor { $cell }.
best-answer =
    { $result ->
        [win] Ahora { opponent-can } forzar la victoria { by-cell }.
       *[draw] Ahora { opponent-can } mantener el empate { by-cell }.
    }

## What the marks mean

legend-error = Mal: { $cell }
legend-better = Mejor: { $cell }
legend-played = Se jugó: { $cell }
legend-keeps =
    { $stakes ->
        [win] Sigue ganando: { $cell }
        [draw] Salva el empate: { $cell }
        [lost] Aguanta más: { $cell }
       *[won] Gana antes: { $cell }
    }
legend-averted = Amenaza evitada
legend-spare = Segura
legend-keep-out = Abre la amenaza
legend-made = Tus jugadas
legend-good = Buena jugada
legend-candidate = Quizá aquí
legend-threat = Conectaría { $length }
legend-coming = Jugada futura
legend-gets = De quién será
legend-take = Tómala si se abre
legend-paired = Una por bando
legend-line = Línea de { $length }
legend-rows = Filas para { $symbol }

## The review

verdict-best = Mejor jugada
verdict-good = Aceptable
verdict-mistake = Error
verdict-blunder = Error grave
verdict-estimated = { $verdict } (estimación)
title-missed-win = Se podía ganar
title-missed-block = Faltó bloquear
title-under-threat = Casilla ganadora abierta
title-allowed-trap = Faltó evitar la trampa
title-allowed-waiting = El rival gana esperando
title-missed-trap = Faltó tender la trampa
title-missed-waiting = Se podía ganar esperando
title-spent-threat = Amenaza desperdiciada
title-turn = Bajan las posibilidades
title-gave-up =
    { $stakes ->
        [win] Se escapó la victoria
       *[draw] Se escapó el empate
    }
title-only-win = La única que gana
title-only-draw = La única que empata
title-lost-anyway = Ya no hay salvación
title-set-trap = Trampa tendida
title-set-waiting = Plan de espera ganador
title-stopped-trap = Trampa evitada
title-blocked = Buen bloqueo
title-four = { in-a-row }
titled-move = Jugada { $number }: { $title }
story-winning-until = { mover-was } ganando hasta la jugada { $number }, y desde ahí, perdiendo.
story-win-lost = { mover-could-have } ganar todavía en la jugada { $number }. Desde ahí, la partida estaba perdida.
story-draw-lost = { mover-could-have } empatar todavía en la jugada { $number }. Desde ahí, la partida estaba perdida.
story-win-drawn = { mover-could-have } ganar todavía en la jugada { $number }. Desde ahí, era un empate.
story-winning-throughout = { mover-was } ganando de principio a fin.
story-only-moves = En { $times } turnos, solo una jugada conservaba la victoria.
story-drawn-throughout = Fue un empate de principio a fin: nadie regaló nada.
story-likely = { mover-lost } la partida probablemente en la jugada { $number }. Es una estimación.
story-gradual = La partida se fue escapando poco a poco desde la jugada { $number }. Es una estimación.
story-proven-from = Desde la jugada { $number }, el resultado está demostrado.
story-unclear = No se ve una jugada concreta que decidiera la partida.
story-ended =
    { $how ->
        [block] { mover-lost } por no bloquear en la jugada { $number }.
        [opened] { mover-lost } por abrir una casilla ganadora en la jugada { $number }.
       *[trap] { mover-lost } por permitir una trampa en la jugada { $number }.
    }
story-in-theory = Contra un juego perfecto, la partida estaba perdida desde la jugada { $number }.
story-in-doubt = Probablemente la partida se torció en la jugada { $number }.
moment-decided = Dónde se decidió
moment-ended = Cómo terminó
moment-best = Bien jugado
moment-missed = Una ocasión perdida
reviewing = Repasando la partida…
review-progress = Avance del repaso
moves-reviewed =
    { $total ->
        [one] { $done } de { $total } jugada
       *[other] { $done } de { $total } jugadas
    }
review-failed = El repaso se detuvo
review-failed-detail = Algo salió mal. Vuelve atrás e inténtalo de nuevo.
before-first-move = Antes de la primera jugada
step-through = Avanza y retrocede con las flechas.
step-of-line = { $label }, { $step } de { $steps }
next-moment = Próximo momento
graph = Gráfico de quién iba ganando
ribbon = Quién gana con juego perfecto
graph-and-moves = Gráfico y jugadas
graph-estimated = Posibilidades estimadas entre jugadores fuertes
graph-practical = Posibilidades en el nivel { $level }
accuracy = { $percent } % de acierto
accuracy-estimated = ~{ $percent } % de acierto
accuracy-unknown = Nada que elegir
accuracy-of = { $name }: { $accuracy }
better-move = Jugada mejor
longer-fight = Aguantar más
what-follows = Lo que sigue
try-again = Reintentar
play-it-out = Jugar hasta el final
change-sides = Cambiar de bando
who-gets-which-cell = Reparto de casillas
no-analysis-here = Solo se puede analizar en las partidas y en Análisis libre.
