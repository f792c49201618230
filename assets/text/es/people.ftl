### Model-translated from ../en. The terms are in glossary.md.

## The seats

choose-player = Elige al jugador { $player }
choose-an-opponent = ¿Contra quién juegas?
seat-about = { $name }, con { $symbol }.
seat-starts = Empieza
seat-starts-aloud = Empieza la partida.
person-at-keyboard = Elige quién juega
add-a-name = Añadir nombre
add-a-name-for = Añadir un nombre para el jugador { $player }
swap-sides = Cambiar bando
swap-colours = Cambiar color
swap-starter = Quién empieza
computer-opponents = Rivales virtuales

## People

people = Personas
no-name = Sin nombre
whose = Persona
new-person = Nueva persona
change-person = Editar persona
change-named = Editar a { $name }
remove-person = Quitar a esta persona
name = Nombre
symbol = Símbolo
colour = Color
red = Rojo
yellow = Amarillo
orange = Naranja
blue = Azul
pink = Rosa
mint = Menta
look-is-shared = { $name } también tiene este color o símbolo. Cuando se enfrenten, el jugador 2 usará otro.
inherit = Conservar las victorias y los retos de antes
name-refused = No se guardó: { $cause }.
name-missing = Escribe un nombre.
name-taken = Otra persona tiene o tuvo el nombre { $name }. Elige otro.
person-symbol-refused = No se puede usar ese símbolo: { $cause }.
person-symbol-has-no-font = Ninguna fuente de este equipo tiene ese símbolo, así que se dibuja una letra. Tu elección se guarda.
person-saved = Se guardaron los datos de { $name }.
person-removed = { $name } ya no está en la lista. Añade ese nombre otra vez para recuperarlo todo.

## The ladder

try-next = Siguiente
beaten = Le ganaste
not-beaten = Aún por vencer
play-opponent = Desafiar a { $opponent }
pip = Pip
pip-style = Un pollito que construye torres y suele olvidarse de bloquear.
pip-says =
    { $occasion ->
        [blocking] ¡Pío! ¿Eso lo hice yo?
        [blocked] ¡Oye, esa era mi torre!
        [winning] ¡Pío, pío! ¡Tengo cuatro!
        [losing] ¡Me dejaste sin decir ni pío!
       *[greeting] ¡Pío! ¿Hacemos una torre?
    }
nibbles = Migas
nibbles-style = Un ratón que corretea por las filas de abajo y no ve la mitad de tus amenazas.
nibbles-says =
    { $occasion ->
        [blocking] ¡Iiic! ¡Por un bigote!
        [blocked] ¡Ay, mi quesito!
        [winning] ¡Iiic! ¡El queso es mío!
        [losing] ¡Corres más que un gato!
       *[greeting] ¡Iiic! ¿Jugamos un ratín?
    }
momo = Mango
momo-style = Un mono al que le encanta subirse a tus fichas y que suele pasar por alto las diagonales.
momo-says =
    { $occasion ->
        [blocking] ¡Llegué en liana!
        [blocked] ¡Oye! ¡Esa era mi rama!
        [winning] ¡Me quedó monísimo!
        [losing] Me caí del árbol. ¿Otra?
       *[greeting] ¡Uh, uh, ah! ¡A trepar!
    }
clover = Trébol
clover-style = Un conejo que siempre bloquea, pero casi nunca ve venir una diagonal.
clover-says =
    { $occasion ->
        [blocking] ¡Boing! No tan rápido.
        [blocked] ¡Por mis bigotes!
        [winning] ¡Trébol de cuatro hojas!
        [losing] ¡Qué salto! Ni te vi pasar.
       *[greeting] ¡Da un brinco y a jugar!
    }
rex = Rex
rex-style = Un perro que amenaza siempre que puede, y así gasta sus amenazas.
rex-says =
    { $occasion ->
        [blocking] ¡Guau! ¡La atrapé!
        [blocked] Grr. Esa era mi pelota.
        [winning] ¿Quién es un buen perro? ¡Yo!
        [losing] ¡Guau, qué partida! ¿Otra vez?
       *[greeting] ¡Guau! ¡A jugar, a jugar!
    }
bruno = Bruno
bruno-style = Un oso que bloquea en cuanto juntas dos. Puedes distraerlo con un señuelo.
bruno-says =
    { $occasion ->
        [blocking] No, no. En mi cueva, no.
        [blocked] Grumf. Buen ojo.
        [winning] Dulce como la miel.
        [losing] ¡Fabul-oso! Y ahora, mi siesta.
       *[greeting] Ven a jugar, peque.
    }
mitzi = Mitzi
mitzi-style = Una gata que piensa unas jugadas por adelantado, pero nunca cuenta hasta el final.
mitzi-says =
    { $occasion ->
        [blocking] ¿Creías que estaba dormida?
        [blocked] Justo lo que yo quería.
        [winning] Miauravillosa, como siempre.
        [losing] Mmm. Ya puedes acariciarme.
       *[greeting] Bueno, supongo que puedo jugar.
    }
rusty = Rusty
rusty-style = Un zorro que tiende trampas en el centro y te deja los lados.
rusty-says =
    { $occasion ->
        [blocking] A un zorro no se le engaña.
        [blocked] Vaya, qué vista de lince.
        [winning] ¡Zas! ¡Se cerró la trampa!
        [losing] ¡Qué astucia! Me quito el sombrero.
       *[greeting] Confía en mí. Será divertido.
    }
bao = Bao
bao-style = Un panda que cuenta las filas y espera, pero suele conformarse con la segunda mejor jugada.
bao-says =
    { $occasion ->
        [blocking] Con calma, con calma.
        [blocked] Bueno. Puedo esperar.
        [winning] Poco a poco crece el bambú.
        [losing] Valió la pena esperar.
       *[greeting] Sin prisa. Tenemos todo el día.
    }
sage = Sage
sage-style = Un búho que ve muy lejos y prepara el final de la partida.
sage-says =
    { $occasion ->
        [blocking] Yo también leí ese libro.
        [blocked] Una sabia jugada.
        [winning] Cada partida es una lección.
        [losing] ¡Hoy el que aprende es el búho!
       *[greeting] Uh, uh. Muéstrame lo que sabes.
    }
bolt = Bolt
bolt-style = Un robot que casi no falla al final. Tu oportunidad está al principio.
bolt-says =
    { $occasion ->
        [blocking] Amenaza vista. Amenaza borrada.
        [blocked] Bip. Recalculando.
        [winning] Tarea completada. Bip, bup.
        [losing] ¡Error! ¡Error! Bien jugado.
       *[greeting] Bip. Iniciando partida.
    }
nova = Nova
nova-style = Un robot perfecto en 6 por 7, y muy fuerte en cualquier otro tablero.
nova-says =
    { $occasion ->
        [blocking] Eso también estaba previsto.
        [blocked] Correcto.
        [winning] Buen intento. Vuelve pronto.
        [losing] Impecable. Eres una estrella.
       *[greeting] Ya conté las estrellas. ¿Jugamos?
    }

## Progress

progress-hello = ¡Hola!
progress-hello-named = ¡Hola, { $name }!
progress-first-game = Doce rivales quieren conocerte, y el primero es muy fácil de vencer. Por cada uno que venzas, ganas un trofeo.
rating-to-come = Juega contra un rival en 6 por 7, sin pistas y sin deshacer, y aquí verás tu puntuación.
rating-is = Puntuación: { $points }
rating-rose = Puntuación: { $points }, sube { $change }
rating-provisional =
    { $games ->
        [one] Un primer cálculo, con { $games } partida. Se ajusta a medida que juegas.
       *[other] Un primer cálculo, con { $games } partidas. Se ajusta a medida que juegas.
    }
rating-settled =
    { $games ->
        [one] Según { $games } partida contra los rivales en 6 por 7.
       *[other] Según { $games } partidas contra los rivales en 6 por 7.
    }
rating-rule = Cuenta el primer resultado, aunque lo deshagas. Si antes hubo ayuda, la partida no puntúa.
rating-graph = Gráfico de la puntuación, entre { $low } y { $high }
opponents-beaten = Rivales vencidos: { $beaten } de { $total }
weakness-count =
    { $times ->
        [one] Cometiste este error una vez en tus últimas partidas.
       *[other] Es tu error más común: { $times } veces en tus últimas partidas.
    }
weakness-missed-win = Para mejorar: ver cuándo conectas cuatro
advice-missed-win = Antes de cada jugada, mira si puedes conectar cuatro.
weakness-missed-block = Para mejorar: bloquear tres
advice-missed-block = Antes de cada jugada, mira dónde tiene tres tu rival.
weakness-under-threat = Para mejorar: la casilla de encima
advice-under-threat = Cada ficha abre la casilla de encima, así que mira ahí primero.
weakness-allowed-trap = Para mejorar: ver venir las trampas
advice-allowed-trap = Piensa dónde podría tu rival crear dos amenazas a la vez.
weakness-missed-trap = Para mejorar: tender trampas
advice-missed-trap = Busca una jugada que cree dos amenazas a la vez.
practise-it = Practicar
puzzles-and-lessons = Retos y lecciones
puzzle-rating = Puntuación en retos
no-rating-yet = Aún no
puzzles-solved-caption = Retos resueltos
days-in-a-row =
    { $best ->
        [0] Días seguidos
       *[other] Días seguidos (récord: { $best })
    }
lessons-done-caption = Lecciones hechas
head-to-head = Cara a cara
guests-by-side = Jugador 1 vs. Jugador 2
tally = Ganadas: { $wins }, empates: { $draws }, perdidas: { $losses }
tally-details =
    { $helped_wins ->
        [0] Victorias seguidas: { $streak }, récord: { $best_streak }.
       *[other] Victorias seguidas: { $streak }, récord: { $best_streak }. Victorias con ayuda: { $helped_wins }.
    }
statistics-help = Deshacer, las pistas, el análisis y los avisos cuentan como ayuda.
reset-statistics = Reiniciar resultados
statistics-are-reset = Resultados reiniciados.
