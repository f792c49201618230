### Who plays, and how they are getting on.

## The seats

choose-player = Choose player { $player }
choose-an-opponent = Who will you play?
seat-about = { $name }, with { $symbol }.
seat-starts = Starts
seat-starts-aloud = Starts first.
person-at-keyboard = Choose who plays
add-a-name = Add a name
add-a-name-for = Add a name for player { $player }
swap-sides = Swap sides
swap-colours = Swap colours
swap-starter = Who starts
computer-opponents = Computer opponents

## People

people = People
no-name = No name
whose = Person
new-person = New person
change-person = Change a person
change-named = Change { $name }
remove-person = Remove this person
name = Name
symbol = Symbol
colour = Colour
red = Red
yellow = Yellow
orange = Orange
blue = Blue
pink = Pink
mint = Mint
look-is-shared = { $name } has this colour or symbol too. When they meet, player 2 gets another.
inherit = Keep the wins and puzzles from before
name-refused = Not saved: { $cause }.
name-missing = Please type a name.
name-taken = Someone else has or had the name { $name }. Please choose another.
person-symbol-refused = That symbol cannot be used: { $cause }.
person-symbol-has-no-font = No font here has that symbol, so a letter is drawn. Your choice is kept.
person-saved = { $name } is saved.
person-removed = { $name } is removed. Add that name again to bring everything back.

## The ladder

try-next = Try next
beaten = Beaten
not-beaten = Not beaten yet
play-opponent = Play { $opponent }
# Each `-says` is in that animal's own voice, and short: when it has blocked you, when you have blocked it,
# when it has won or lost, and at the start. Make a joke of the language's own, and never give a hint.
pip = Pip
pip-style = A chick who builds towers, and often forgets to block.
pip-says =
    { $occasion ->
        [blocking] Peep! Did I do that?
        [blocked] Hey, that was my tower!
        [winning] Peep peep! I got four!
        [losing] Wow! How did you do that?
       *[greeting] Peep! Let's build a tower!
    }
nibbles = Nibbles
nibbles-style = A mouse who scurries along the lowest rows, and misses half of your threats.
nibbles-says =
    { $occasion ->
        [blocking] Eek! Just in time!
        [blocked] Oh, crumbs.
        [winning] Squeak! Cheese for me!
        [losing] You are quicker than a cat!
       *[greeting] Squeak! Race you!
    }
momo = Momo
momo-style = A monkey who loves to climb on your discs, and often overlooks a diagonal.
momo-says =
    { $occasion ->
        [blocking] Swung in just in time!
        [blocked] Hey! That was my branch!
        [winning] Top banana!
        [losing] Down I tumble. Again?
       *[greeting] Ooh ooh! Up we go!
    }
clover = Clover
clover-style = A rabbit who always blocks, but seldom sees a diagonal coming.
clover-says =
    { $occasion ->
        [blocking] Hop! Not so fast.
        [blocked] Oh, my whiskers!
        [winning] Lucky me, four leaves!
        [losing] You hopped right past me!
       *[greeting] Hop in, let's play!
    }
rex = Rex
rex-style = A dog who threatens whenever he can, and so uses his threats up.
rex-says =
    { $occasion ->
        [blocking] Woof! Caught it!
        [blocked] Grr. You took my ball.
        [winning] Who's a good dog? Me!
        [losing] Good game! Throw it again?
       *[greeting] Woof! Play, play, play!
    }
bruno = Bruno
bruno-style = A bear who blocks every two that you make. A decoy draws him away.
bruno-says =
    { $occasion ->
        [blocking] No, no. Not in my cave.
        [blocked] Hmph. Well spotted.
        [winning] Sweet as honey.
        [losing] Well played. Time for a nap.
       *[greeting] Come along, little cub.
    }
mitzi = Mitzi
mitzi-style = A cat who looks a few moves ahead, but never counts to the end.
mitzi-says =
    { $occasion ->
        [blocking] Did you think I was asleep?
        [blocked] I meant that to happen.
        [winning] Purrfect, as usual.
        [losing] Hm. I was only half awake.
       *[greeting] I suppose I could play.
    }
rusty = Rusty
rusty-style = A fox who sets traps in the middle, and leaves you the sides.
rusty-says =
    { $occasion ->
        [blocking] You can't fool a fox.
        [blocked] Sharp eyes, my friend.
        [winning] Snap goes the trap!
        [losing] Outfoxed! I tip my tail to you.
       *[greeting] Trust me. This will be fun.
    }
bao = Bao
bao-style = A panda who counts the rows and waits, but often settles for a second-best move.
bao-says =
    { $occasion ->
        [blocking] Gently does it.
        [blocked] Ah well. I can wait.
        [winning] Slowly, slowly, and there it is.
        [losing] That was worth waiting for.
       *[greeting] No hurry. We have all day.
    }
sage = Sage
sage-style = An owl who looks far ahead, and plans for the endgame.
sage-says =
    { $occasion ->
        [blocking] I have read that book too.
        [blocked] A wise move.
        [winning] Every game is a lesson.
        [losing] The pupil teaches the owl!
       *[greeting] Hoo. Show me what you know.
    }
bolt = Bolt
bolt-style = A robot who hardly errs late in the game. Your chance is in the opening.
bolt-says =
    { $occasion ->
        [blocking] Threat found. Threat removed.
        [blocked] Beep. Making a new plan.
        [winning] Task complete. Beep boop.
        [losing] Error! Error! Well played.
       *[greeting] Beep. Starting game.
    }
nova = Nova
nova-style = A robot who is perfect on 6 by 7, and very strong on every other board.
nova-says =
    { $occasion ->
        [blocking] That, too, was foreseen.
        [blocked] Correct.
        [winning] A good try. Come back soon.
        [losing] Flawless. I salute you.
       *[greeting] I have counted every star. Shall we?
    }

## Progress

progress-hello = Hello!
progress-hello-named = Hello, { $name }!
progress-first-game = Twelve opponents are waiting to meet you, and the first is very gentle. Each one that you beat earns you a trophy.
rating-to-come = Play an opponent on 6 by 7, without hints or undo, and your rating will show here.
rating-is = Rating { $points }
rating-rose = Rating { $points }, up { $change }
rating-provisional =
    { $games ->
        [one] A first guess, from { $games } game. It settles as you play.
       *[other] A first guess, from { $games } games. It settles as you play.
    }
rating-settled = From { $games } games against the opponents on 6 by 7.
rating-rule = A game's first result counts, even if you undo it. Help before that result leaves the game unrated.
rating-graph = Graph of the rating, between { $low } and { $high }
opponents-beaten = { $beaten } of { $total } opponents beaten
weakness-count =
    { $times ->
        [one] You made this error once in your latest games.
       *[other] This is your commonest error: { $times } times in your latest games.
    }
weakness-missed-win = To work on: spotting your own four
advice-missed-win = Before each move, look for a four of your own.
weakness-missed-block = To work on: blocking three
advice-missed-block = Before each move, look where your opponent has three.
weakness-under-threat = To work on: the cell above
advice-under-threat = Each disc opens the cell above it, so look there first.
weakness-allowed-trap = To work on: seeing traps coming
advice-allowed-trap = Ask where your opponent could make two threats at once.
weakness-missed-trap = To work on: setting traps
advice-missed-trap = Look for a move that makes two threats at once.
practise-it = Practise it
puzzles-and-lessons = Puzzles and lessons
puzzle-rating = Puzzle rating
no-rating-yet = New
puzzles-solved-caption = Puzzles solved
days-in-a-row =
    { $best ->
        [0] Days in a row
       *[other] Days in a row (best { $best })
    }
lessons-done-caption = Lessons done
head-to-head = Head to head
guests-by-side = Player 1 v Player 2
tally = Won { $wins }, drew { $draws }, lost { $losses }
tally-details =
    { $helped_wins ->
        [0] Wins in a row: { $streak }, best { $best_streak }.
       *[other] Wins in a row: { $streak }, best { $best_streak }. Wins with help: { $helped_wins }.
    }
# The guide is the setting that asks before a losing move.
statistics-help = Help is undo, a hint, analysis or a question from the guide.
reset-statistics = Reset all results
statistics-are-reset = The results are reset.
