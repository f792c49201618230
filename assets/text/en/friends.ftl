### Playing a friend on another computer.

play-a-friend = Play a friend
friend = Friend
friend-named = { $name } (friend)

## The page

privacy-anywhere = There is no account and no free chat. A relay run by the makers of iroh, the network library, may carry the encrypted game, and your friend can learn your internet address.
privacy-relay = There is no account and no free chat. The relay { $relay } may carry the encrypted game, and your friend can learn your internet address.
privacy-local = There is no account and no free chat. The game stays on this network, and your friend can learn your address on it.
add-your-name = Add your name
invite-heading = Invite
invite = Invite a friend
who-begins = Who starts
i-begin = I do
friend-begins = My friend
change-the-game = Change the game
join-heading = Join
join = Join
invitation = Invitation
invitation-hint = Paste your friend's invitation here
nearby = On this network
nobody-nearby = Nobody is waiting here yet.
join-nearby = Join { $name }
making-invitation = Making an invitation…
waiting-for-friend = Waiting for your friend…
send-the-invitation = Send this through any chat. Your friend pastes it into their Game Menu. It lets one guest in, for as long as this page stays open.
invitation-is-local = No relay could be reached, so this works only on this network. If your friend is somewhere else, check your internet connection and invite again.
copy-invitation = Copy the invitation
invitation-copied = The invitation is copied. Paste it into a chat.
joining = Calling your friend…
waiting-for-yes = Waiting for your friend to say yes…
joining-is-slow = There is no answer yet, and the game keeps trying. Check that your friend still has the invitation on their screen, and that you are both online. If either of you has chosen "This network only", you must be on the same network.
ask-admit = Play with { $name }?
ask-admit-detail = They are on this network, and have no invitation. Say yes only if you know who it is.

## At the board

link-connecting = Connecting to { $name }…
link-connected = Connected to { $name }
link-away = { $name } is away
link-trouble = Trouble with the connection
link-closed = Not connected
link-away-advice = The connection is lost, but your moves are kept. Check your network, and ask { $name } to choose Continue.
friend-has-left = { $name } has left. To play again later, send a new invitation.
your-move = It is your move.
move-taken-back = The move was taken back.
link-unsaved = Your move is sent as soon as it can be saved.
refused-friends-turn = It is your friend's turn
no-help-against-friend = Hints, analysis and the review open when the game with your friend is over.
offer-draw = Draw
offer-draw-named = Offer a draw
take-back = Take back
take-back-named = Ask to take back your move
react = Say
react-named = Say something
accept =
    { $wish ->
        [draw] Accept draw
        [back] Allow it
       *[rematch] Play again
    }
decline = No, thanks
friend-asks =
    { $wish ->
        [draw] { $name } offers a draw.
        [back] { $name } asks to take a move back.
       *[rematch] { $name } would like to play again.
    }
friend-is-asked =
    { $wish ->
        [draw] Waiting for { $name } to agree to a draw…
        [back] Waiting for { $name } to agree to the take-back…
       *[rematch] Waiting for { $name } to play again…
    }
friend-declined =
    { $wish ->
        [draw] { $name } wants to play on.
        [back] { $name } says that the move stands.
       *[rematch] { $name } has had enough for now.
    }
game-drawn-by-agreement = Game is a draw by agreement.
ended-by-agreement = You both agreed to it.
reaction-hello = Hello!
reaction-good-move = Good move!
reaction-oops = Oops!
reaction-one-moment = One moment
reaction-good-game = Good game!
reaction-thanks = Thank you!
reaction-sent = You said: { $reaction }
reaction-not-sent = That was not sent. Wait a moment, and until your friend is connected.

## Settings

section-friends = Playing a friend
connect-through = Connect
reach-anywhere = Anywhere
reach-local = This network only
reach-relay = Through my own relay
relay = The relay's address
relay-hint = https://relay.example.org
use-relay = Use it
relay-refused = A relay's address begins with https:// or http://, and has no spaces.
mute-reactions = Hide what opponents and friends say
set-reactions =
    { $state ->
        [on] What opponents and friends say is shown.
       *[off] What opponents and friends say is hidden.
    }

## Trouble

no-invitation = That is not an invitation. One is a long word that begins with c4game.
own-invitation = That is your own invitation. Send it to your friend.
invitation-damaged = Part of the invitation is missing or changed. Copy all of it again.
invitation-used = That invitation has been used. Ask your friend for a new one.
host-declined = The host said no. You can ask them for an invitation.
no-network = The network cannot be used: { $cause }. Check your connection and firewall, and try again.
no-key = The key to this game is missing, so it cannot go on. Quit it, and invite your friend again.
friend-other-version = Your friend has another version of Connect Four. You both need the latest.
friend-other-rules = Your friend has chosen rules that this version does not know. Get the latest, or ask for the classic game.
friend-ignored = The other side sent { $cause }, which was ignored. If it goes on, quit and invite again.
foul-garbled = something unreadable
foul-illegal = an illegal move
foul-out-of-turn = a move out of turn
foul-not-agreed = something that you had not agreed to
foul-history = a different past
foul-flood = too much at once
file-bad-remote = what it has exchanged with the friend does not match its moves
file-bad-key = a key in it is not 64 hexadecimal digits
setting-not-a-relay = it must be "default", "off" or an address that begins with https:// or http://
