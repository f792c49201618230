### Who plays, and how they are getting on.

## The seats

choose-player = Choose player { $player }
seat-about = { $name }, with { $symbol }.
seat-starts = Starts
seat-starts-aloud = Starts first.
person-at-keyboard = Choose who plays
swap-sides = Swap sides
swap-colours = Swap colours
swap-starter = Who starts
computer-opponents = Computer opponents

## People

people = People
guest = Guest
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

rung = Rung { $rung }
ladder-introduction = Each is a little stronger than the one before, and has a habit that you can use against them.
try-next = Try next
beaten = Beaten
not-beaten = Not beaten yet
play-opponent = Play { $opponent }
pip = Pip
pip-style = A chick who builds towers, and often forgets to block.
nibbles = Nibbles
nibbles-style = A mouse who scurries along the lowest rows, and misses half of your threats.
momo = Momo
momo-style = A monkey who loves to climb on your discs, and often overlooks a diagonal.
clover = Clover
clover-style = A rabbit who always blocks, but seldom sees a diagonal coming.
rex = Rex
rex-style = A dog who threatens whenever he can, and so uses his threats up.
bruno = Bruno
bruno-style = A bear who blocks every two that you make. A decoy draws him away.
mitzi = Mitzi
mitzi-style = A cat who looks a few moves ahead, but never counts to the end.
rusty = Rusty
rusty-style = A fox who sets traps in the middle, and leaves you the sides.
bao = Bao
bao-style = A panda who counts the rows and waits, but often settles for a second-best move.
sage = Sage
sage-style = An owl who looks far ahead, and plans for the endgame.
bolt = Bolt
bolt-style = A robot who hardly errs late in the game. Your chance is in the opening.
nova = Nova
nova-style = A robot who is perfect on 6 by 7, and very strong on every other board.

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
