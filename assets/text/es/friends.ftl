### Model-translated from ../en. The terms are in glossary.md.

play-a-friend = Con amigos
friend = Amigo
friend-named = { $name } (a distancia)

## The page

privacy-anywhere = No hay cuentas ni chat libre. La partida va cifrada y puede pasar por un repetidor de los creadores de iroh, la biblioteca de red. Tu amigo puede conocer tu dirección de internet.
privacy-relay = No hay cuentas ni chat libre. La partida va cifrada y puede pasar por el repetidor { $relay }. Tu amigo puede conocer tu dirección de internet.
privacy-local = No hay cuentas ni chat libre. La partida no sale de esta red, y tu amigo puede conocer tu dirección en ella.
add-your-name = Pon tu nombre
invite-heading = Invitar
invite = Invitar a un amigo
who-begins = Quién empieza
i-begin = Yo
friend-begins = Mi amigo
change-the-game = Cambiar la partida
join-heading = Unirse
join = Unirse
invitation = Invitación
invitation-hint = Pega aquí la invitación de tu amigo
nearby = En esta red
nobody-nearby = Todavía no hay nadie esperando.
join-nearby = Unirse a { $name }
making-invitation = Creando la invitación…
waiting-for-friend = Esperando a tu amigo…
send-the-invitation = Envía esto por cualquier chat. Tu amigo tiene que pegarlo en su Menú. Sirve para una sola persona, mientras esta página siga abierta.
invitation-is-local = Ningún repetidor responde, así que solo funciona en esta red. Si tu amigo está en otro lugar, revisa tu conexión a internet y vuelve a invitarlo.
copy-invitation = Copiar la invitación
invitation-copied = Invitación copiada. Pégala en un chat.
joining = Llamando a tu amigo…
waiting-for-yes = Esperando a que tu amigo diga que sí…
joining-is-slow = Aún no hay respuesta, y el juego sigue intentándolo. Comprueba que tu amigo aún tiene la invitación en pantalla y que hay internet en ambos lados. Si alguien eligió «Solo en esta red», hay que estar en la misma red.
ask-admit = ¿Jugar con { $name }?
ask-admit-detail = Está en esta red y no tiene invitación. Di que sí solo si sabes quién es.

## At the board

link-connecting = Conectando con { $name }…
link-connected = En conexión con { $name }
link-away = { $name } no está
link-trouble = Problemas de conexión
link-closed = Sin conexión
link-away-advice = Se cortó la conexión, pero tus jugadas están guardadas. Revisa tu red y pide a { $name } que elija Continuar.
friend-has-left = { $name } se fue. Para jugar más tarde, envía una invitación nueva.
your-move = Te toca.
move-taken-back = Se deshizo la jugada.
link-unsaved = Tu jugada se enviará en cuanto se pueda guardar.
refused-friends-turn = Le toca a tu amigo
no-help-against-friend = Tendrás pistas, análisis y repaso cuando termine la partida con tu amigo.
offer-draw = Empate
offer-draw-named = Ofrecer un empate
take-back = Deshacer
take-back-named = Pedir deshacer tu jugada
react = Decir
react-named = Decir algo
accept =
    { $wish ->
        [draw] Aceptar empate
        [back] Permitir
       *[rematch] Otra partida
    }
decline = No, gracias
friend-asks =
    { $wish ->
        [draw] { $name } ofrece un empate.
        [back] { $name } pide deshacer una jugada.
       *[rematch] { $name } quiere jugar otra partida.
    }
friend-is-asked =
    { $wish ->
        [draw] Esperando a que { $name } acepte el empate…
        [back] Esperando a que { $name } te deje deshacer…
       *[rematch] Esperando a que { $name } acepte otra partida…
    }
friend-declined =
    { $wish ->
        [draw] { $name } quiere seguir jugando.
        [back] { $name } dice que la jugada se queda.
       *[rematch] { $name } no quiere jugar más por ahora.
    }
game-drawn-by-agreement = Empate de común acuerdo.
ended-by-agreement = Los dos bandos lo aceptaron.
reaction-hello = ¡Hola!
reaction-good-move = ¡Buena jugada!
reaction-oops = ¡Uy!
reaction-one-moment = Un momento
reaction-good-game = ¡Buena partida!
reaction-thanks = ¡Gracias!
reaction-sent = Dijiste: { $reaction }
reaction-not-sent = No se envió. Espera un momento, hasta que tu amigo tenga conexión.

## Settings

section-friends = Jugar con amigos
connect-through = Conexión
reach-anywhere = En cualquier lugar
reach-local = Solo en esta red
reach-relay = Con mi propio repetidor
relay = Dirección del repetidor
relay-hint = https://relay.example.org
use-relay = Usar
relay-refused = La dirección de un repetidor empieza por https:// o http:// y no lleva espacios.
mute-reactions = Ocultar lo que dicen rivales y amigos
set-reactions =
    { $state ->
        [on] Se muestra lo que dicen rivales y amigos.
       *[off] Se oculta lo que dicen rivales y amigos.
    }

## Trouble

no-invitation = Eso no es una invitación. Una invitación es una palabra larga que empieza por c4game.
own-invitation = Esa es tu propia invitación. Envíasela a tu amigo.
invitation-damaged = Una parte de la invitación falta o cambió. Vuelve a copiarla entera.
invitation-used = Esa invitación ya se usó. Pídele otra a tu amigo.
host-declined = La otra persona dijo que no. Puedes pedirle una invitación.
no-network = No se puede usar la red: { $cause }. Revisa la conexión y el firewall, e inténtalo de nuevo.
no-key = Falta la clave de esta partida, así que no puede seguir. Elige Rendirse y vuelve a invitar a tu amigo.
friend-other-version = Tu amigo tiene otra versión de Cuatro en línea. Hace falta la más reciente en ambos equipos.
friend-other-rules = Tu amigo eligió reglas que esta versión no conoce. Instala la más reciente o pídele el juego clásico.
friend-ignored = El otro lado envió { $cause }, y no se tuvo en cuenta. Si sigue pasando, elige Rendirse y vuelve a invitar.
foul-garbled = algo ilegible
foul-illegal = una jugada no permitida
foul-out-of-turn = una jugada fuera de turno
foul-not-agreed = algo que no habías aceptado
foul-history = un historial distinto
foul-flood = demasiadas cosas a la vez
file-bad-remote = lo que se intercambió con el amigo no coincide con sus jugadas
file-bad-key = una de sus claves no tiene 64 dígitos hexadecimales
setting-not-a-relay = debe ser "default", "off" o una dirección que empiece por https:// o http://
