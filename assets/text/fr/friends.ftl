### Model-translated from ../en. The terms are in glossary.md.

play-a-friend = Entre amis
friend = Ami
friend-named = { $name } (à distance)

## The page

privacy-anywhere = Il n’y a ni compte ni discussion libre. La partie, chiffrée, peut passer par un relais des créateurs d’iroh, la bibliothèque réseau, et ton ami peut connaître ton adresse IP.
privacy-relay = Il n’y a ni compte ni discussion libre. La partie, chiffrée, peut passer par le relais { $relay }, et ton ami peut connaître ton adresse IP.
privacy-local = Il n’y a ni compte ni discussion libre. La partie reste sur ce réseau, et ton ami peut connaître ton adresse sur ce réseau.
add-your-name = Ajouter ton nom
invite-heading = Inviter
invite = Inviter un ami
who-begins = Qui commence
i-begin = Moi
friend-begins = Mon ami
change-the-game = Modifier la partie
join-heading = Rejoindre
join = Rejoindre
invitation = Invitation
invitation-hint = Colle ici l’invitation de ton ami
nearby = Sur ce réseau
nobody-nearby = Personne n’attend ici pour l’instant.
join-nearby = Rejoindre { $name }
making-invitation = Création de l’invitation…
waiting-for-friend = On attend ton ami…
send-the-invitation = Envoie ceci par message. Ton ami le colle dans son Menu du jeu. L’invitation vaut pour une seule personne, tant que cette page reste ouverte.
invitation-is-local = Aucun relais ne répond, donc ça ne marche que sur ce réseau. Si ton ami est ailleurs, vérifie ta connexion à Internet et refais une invitation.
copy-invitation = Copier l’invitation
invitation-copied = L’invitation est copiée. Colle-la dans un message.
joining = On appelle ton ami…
waiting-for-yes = On attend que ton ami dise oui…
joining-is-slow = Pas encore de réponse, mais le jeu continue d’essayer. Vérifie que ton ami a toujours l’invitation à l’écran, et que vous avez Internet tous les deux. Si l’un de vous a choisi « Ce réseau seulement », vous devez être sur le même réseau.
ask-admit = Jouer avec { $name } ?
ask-admit-detail = Cette personne est sur ce réseau et n’a pas d’invitation. Dis oui seulement si tu sais qui c’est.

## At the board

link-connecting = Connexion avec { $name }…
link-connected = En ligne avec { $name }
link-away = { $name } n’est plus là
link-trouble = Problème de connexion
link-closed = Hors ligne
link-away-advice = La connexion est coupée, mais tes coups sont gardés. Vérifie ton réseau, et demande à { $name } de choisir « Continuer ».
friend-has-left = { $name } a quitté le jeu. Pour rejouer plus tard, envoie une nouvelle invitation.
your-move = À toi de jouer.
move-taken-back = Le coup a été repris.
link-unsaved = Ton coup partira dès qu’il pourra être enregistré.
refused-friends-turn = C’est au tour de ton ami
no-help-against-friend = Les indices, l’analyse et le bilan seront disponibles à la fin de la partie avec ton ami.
offer-draw = Égalité
offer-draw-named = Proposer l’égalité
take-back = Reprendre
take-back-named = Demander à reprendre ton coup
react = Dire
react-named = Dire quelque chose
accept =
    { $wish ->
        [draw] Accepter
        [back] D’accord
       *[rematch] Rejouer
    }
decline = Non merci
friend-asks =
    { $wish ->
        [draw] { $name } propose l’égalité.
        [back] { $name } demande à reprendre un coup.
       *[rematch] { $name } aimerait rejouer.
    }
friend-is-asked =
    { $wish ->
        [draw] On attend de voir si { $name } accepte l’égalité…
        [back] On attend de voir si { $name } te laisse reprendre ton coup…
       *[rematch] On attend de voir si { $name } veut rejouer…
    }
friend-declined =
    { $wish ->
        [draw] { $name } veut continuer.
        [back] { $name } refuse : ce qui est joué est joué.
       *[rematch] { $name } préfère s’arrêter là.
    }
game-drawn-by-agreement = Égalité d’un commun accord.
ended-by-agreement = Vous l’avez décidé ensemble.
reaction-hello = Salut !
reaction-good-move = Bien joué !
reaction-oops = Oups !
reaction-one-moment = Un instant
reaction-good-game = Belle partie !
reaction-thanks = Merci !
reaction-sent = Tu as dit : { $reaction }
reaction-not-sent = Ton message n’est pas parti. Attends un peu : il faut que ton ami soit en ligne.

## Settings

section-friends = Jouer entre amis
connect-through = Connexion
reach-anywhere = Partout
reach-local = Ce réseau seulement
reach-relay = Par mon propre relais
relay = Adresse du relais
relay-hint = https://relay.example.org
use-relay = Utiliser
relay-refused = L’adresse d’un relais commence par https:// ou http://, et n’a pas d’espace.
mute-reactions = Cacher ce que disent adversaires et amis
set-reactions =
    { $state ->
        [on] Ce que disent les adversaires et les amis est affiché.
       *[off] Ce que disent les adversaires et les amis est caché.
    }

## Trouble

no-invitation = Ce n’est pas une invitation. Une invitation est un long mot qui commence par c4game.
own-invitation = C’est ta propre invitation. Envoie-la à ton ami.
invitation-damaged = Un bout de l’invitation manque ou a changé. Copie-la de nouveau en entier.
invitation-used = Cette invitation a déjà servi. Demandes-en une autre à ton ami.
host-declined = Cette personne a dit non. Tu peux lui demander une invitation.
no-network = Impossible d’utiliser le réseau : { $cause }. Vérifie ta connexion et ton pare-feu, puis réessaie.
no-key = La clé de cette partie a disparu, donc elle ne peut pas continuer. Abandonne-la et réinvite ton ami.
friend-other-version = Ton ami a une autre version de Puissance 4. Il vous faut la dernière à tous les deux.
friend-other-rules = Ton ami a choisi des règles que cette version ne connaît pas. Installe la dernière, ou demande une partie classique.
friend-ignored = L’autre ordinateur a envoyé { $cause }, et le jeu n’en a pas tenu compte. Si ça continue, abandonne et refais une invitation.
foul-garbled = quelque chose d’illisible
foul-illegal = un coup interdit
foul-out-of-turn = un coup hors de son tour
foul-not-agreed = quelque chose que tu n’avais pas accepté
foul-history = une autre version de la partie
foul-flood = trop de choses à la fois
file-bad-remote = ses échanges avec l’ami ne correspondent pas à ses coups
file-bad-key = une de ses clés ne fait pas 64 chiffres hexadécimaux
setting-not-a-relay = il faut "default", "off" ou une adresse qui commence par https:// ou http://
