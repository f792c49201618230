### The coach. A number of moves to a win or loss counts the winner's moves.

## Over the columns. A guess must not pass for a proof.

outlook-win = Win in { $moves }
outlook-draw = Draw
outlook-loss = Loss in { $moves }
outlook-won = Win
outlook-lost = Loss
outlook-estimate = About { $percent }%
outlook-estimate-stacked =
    { $place ->
        [1] 1st
        [2] 2nd
       *[3] 3rd
    }
    { $percent }%?
outlook-estimate-unplaced = { $percent }%?
outlook-win-stacked =
    Win
    in { $moves }
outlook-loss-stacked =
    Loss
    in { $moves }
outlook-win-short = W{ $moves }
outlook-draw-short = D
outlook-loss-short = L{ $moves }
outlook-won-short = W
outlook-lost-short = L
outlook-estimate-short = { $percent }?

## How many discs: a whole line of `$length`, and one short of it.

whole-line =
    { $length ->
        [3] three
       *[4] four
        [5] five
        [6] six
    }
one-short =
    { $length ->
        [3] two
       *[4] three
        [5] four
        [6] five
    }

## What a move does. Each follows a sentence that names the move. A name never begins one, since in
## an exercise it is one of these two. English verbs are chosen to fit "you" as well. Other languages
## can choose by `$opponent-is` and its like, which hold the id of the message that an argument is.

the-computer = the computer
your-side = you
mover-first =
    { $mover-is ->
        [your-side] You
       *[other] { $mover }
    }
mover-was =
    { $mover-is ->
        [your-side] You were
       *[other] { $mover } was
    }
opponent-makes =
    { $opponent-is ->
        [your-side] you make
       *[other] { $opponent } makes
    }
opponent-has =
    { $opponent-is ->
        [your-side] you have
       *[other] { $opponent } has
    }

merit-four =
    { $way ->
        [row] It makes { whole-line } in the row.
        [column] It makes { whole-line } in the column.
       *[diagonal] It makes { whole-line } on the diagonal.
    }
merit-blocks =
    { $way ->
        [row] It blocks { one-short } in the row.
        [column] It blocks { one-short } in the column.
       *[diagonal] It blocks { one-short } on the diagonal, where they are easy to overlook.
    }
merit-blocks-in-vain = It blocks one line, but { $cell } makes another.
merit-no-safe-move = No safe move is left: after this one, a disc at { $cell } wins.
merit-leaves-no-safe-move = It is a waiting move: every move that is left for { $opponent } opens a winning cell.
merit-prepares = It threatens a trap: { $cell } next would lead to two threats, { $first } and { $second }.
merit-takes-the-cell =
    { $shape ->
        [stacked] Otherwise { $opponent } could play there, for two threats on top of each other, { $first } and { $second }. Blocking one opens the other.
        [single] Otherwise { $opponent } could play there, make a threat at { $first }, and win by waiting for it.
       *[double] Otherwise { $opponent } could play there, for two threats at once, { $first } and { $second }.
    }
merit-stops-fork =
    { $shape ->
        [stacked] It spoils a trap: with { $cell }, { $opponent } would have had two threats on top of each other, { $first } and { $second }. Blocking one opens the other.
        [single] It spoils a plan: with { $cell }, { $opponent } would have made a winning threat at { $first }.
       *[double] It spoils a trap: with { $cell }, { $opponent } would have had two threats at once, { $first } and { $second }.
    }
merit-cuts = It blocks the line from { $first } to { $last }, which { $opponent } needed.
merit-builds =
    { $own ->
        [one] It adds a disc to a line that is still open.
       *[other] It adds a disc to { $own } open lines at once.
    }
merit-spoils =
    { $theirs ->
        [one] It blocks a line that { opponent-has } begun.
       *[other] It blocks { $theirs } lines that { opponent-has } begun.
    }
merit-builds-and-spoils =
    { $own ->
        [one] It adds a disc to one open line, and blocks { $theirs } that { opponent-has } begun.
       *[other] It adds a disc to { $own } open lines, and blocks { $theirs } that { opponent-has } begun.
    }
merit-blocks-a-gap = It fills the gap: { one-short } with a gap is a threat too, and easy to overlook.
merit-takes-the-start = Otherwise { $opponent } could play there, force a block at { $block }, and then play { $fork } for two threats, { $first } and { $second }.
merit-stops-forcing = It stops a trap: from { $cell }, { $opponent } would have forced the numbered moves, ending in two threats, { $first } and { $second }.
merit-forces-block = It makes { one-short }, and forces a block at { $cell }.
merit-threat = It makes { one-short }, with a threat at { $cell }.
merit-only-move = It is the only move left.
merit-only-safe-move = Every other move lets { $opponent } make { whole-line }.
merit-middle = It takes the middle, where the most lines cross.

plan-fork = It makes two threats at once, { $first } and { $second }, and only one can be blocked.
plan-stacked-fork = It forces a block at { $first }, and that opens the win at { $second } right above it.
plan-one-block =
    { $shape ->
        [stacked] It forces a block at { $block }. Then { $last } forces one at { $first }, which opens the win at { $second }.
       *[double] It forces a block at { $block }, and then { $last } makes two threats at once, { $first } and { $second }.
    }
plan-two-blocks =
    { $shape ->
        [stacked] It forces a block at { $block }. Then { $next } forces { $reply }, and { $last } forces a block at { $first }, which opens the win at { $second }.
       *[double] It forces a block at { $block }. Then { $next } forces { $reply }, and then { $last } makes two threats at once, { $first } and { $second }.
    }
plan-forcing =
    { $shape ->
        [stacked] Follow the numbers: each threat must be blocked, until { $last } forces a block at { $first }, which opens the win at { $second }.
       *[double] Follow the numbers: each threat must be blocked, until { $last } makes two threats at once, { $first } and { $second }.
    }
plan-example-two = One way is numbered, and ends in two threats, { $first } and { $second }.
plan-example-one = One way is numbered, and ends in a threat at { $cell } that { $loser } must play under.
plan-stack =
    { $threats ->
        [made] That puts two threats on top of each other, { $first } and { $second }. Once the column fills up to them, blocking one opens the other.
       *[standing] Two threats are on top of each other, { $first } and { $second }. Once the column fills up to them, blocking one opens the other.
    }
plan-climb = It fills the column towards two threats on top of each other, { $first } and { $second }. Blocking the lower one opens the upper one.
plan-waiting =
    { $threats ->
        [made] It makes a threat at { $cell }. Now { $winner } can play elsewhere, until { $loser } must play { $under } and open it.
        [waiting] It is a waiting move: { $winner } can play elsewhere, until { $loser } must play { $under } and open { $cell }.
       *[standing] Then { $winner } can play elsewhere, until { $loser } must play { $under } and open { $cell }.
    }
plan-waiting-for-either =
    { $threats ->
        [made] That leaves threats at { $first } and { $second }. Now { $winner } can play elsewhere, until { $loser } must open one.
        [waiting] It is a waiting move: { $winner } can keep away from { $first } and { $second }, until { $loser } must open one.
       *[standing] Then { $winner } can keep away from { $first } and { $second }, until { $loser } must open one.
    }
plan-makes-three = That disc makes { one-short }.
# `$spare` is even, and the loser is to move.
plan-count-one =
    { $spare ->
        [0] Then no safe cell is left, so { $loser } must play { $under } and open { $cell }.
       *[other] Then { $spare } safe cells are left. Taking turns, { $winner } will get the last, so { $loser } must play { $under } and open { $cell }.
    }
plan-count-two =
    { $spare ->
        [0] Then no safe cell is left, so { $loser } must open { $first } or { $second }.
       *[other] Then { $spare } safe cells are left. Taking turns, { $winner } will get the last, so { $loser } must open { $first } or { $second }.
    }
plan-follow-up-to-cell =
    { $way ->
        [paired] Then { $winner } can answer every move. When the other columns are full, { $loser } must play { $under } and open { $cell }.
       *[top] Then { $winner } can answer on top of every move. When the other columns are full, { $loser } must play { $under } and open { $cell }.
    }
plan-follow-up = Then { $winner } can answer on top of each move and get every second cell, as the dots show. Those complete this line.
plan-follow-up-with-pair = Then { $winner } can answer each move and get every second cell, as the dots show. Those complete this line.
plan-forecast =
    { $cells ->
        [1] The win then comes from a threat at { $first }, in { $tenths } of 10 well-played games.
       *[other] The win then comes from a threat at { $first } or { $second }, in { $tenths } of 10 well-played games.
    }
plan-forecast-open = The win can come in many ways, most often from a threat at { $first } or { $second }.
plan-dots =
    { $spares ->
        [0] Then { $winner } can take each coloured dot as it opens, and block when needed.
       *[other] Then { $winner } can take each coloured dot as it opens, or else a safe cell, and block when needed.
    }
plan-dots-result =
    { $result ->
        [win] That always wins.
       *[draw] That never loses.
    }

move-played = { $name } plays { $cell }.
move-played-later =
    { $moves ->
        [one] One move later, { $name } plays { $cell }.
       *[other] { $moves } moves later, { $name } plays { $cell }.
    }
you-play = You play { $cell }.
you-play-later =
    { $moves ->
        [one] One move later, you play { $cell }.
       *[other] { $moves } moves later, you play { $cell }.
    }

## Hints

hint-look-win = You can make { whole-line }. Look along the outlined line.
hint-look-block = Watch out! Look along the outlined line.
hint-look-trap = You can set a trap. Look at the outlined lines.
hint-look-danger = A trap is being set for you. Look at the outlined lines.
hint-look-build = You can build on the outlined line.
hint-look-candidates = One of the cells with a question mark is a good move.
hint-again = Ask again to see the move.
hint-play = Play { $cell }.
hint-looks-lost = The game looks lost, but this holds out longest.
hint-looks-best = It looks best.
hint-result =
    { $result ->
        [win] It keeps the win.
        [draw] It holds the draw.
       *[loss] Against perfect play the game is lost, but this holds out longest.
    }
guide-asks = Are you sure? After { $column }, { $opponent } makes { whole-line } at { $cell }. Choose { $column } again to play it anyway.

## Errors. The `review` command prints these too.

error-missed-win = { mover-first } missed a win: { $cell } makes { whole-line } in a row.
error-missed-block = { mover-first } missed a block: { opponent-has } { one-short } and can win at { $cell }.
error-under-threat = { $played } opens the cell above it, { $cell }, where { opponent-makes } { whole-line }.
error-allowed = After { $played }, { $opponent } can force a win with { $cell }.
error-opened-a-win = After { $played }, { $opponent } can force a win on top of it, with { $cell }.
error-missed = { mover-first } could have forced a win with { $cell }.
error-missed-draw = { mover-first } could have held a draw with { $cell }.
error-spent-threat = { $played } gives up the threat at { $cell }: now { $opponent } can simply block it.
lost-anyway = Against perfect play it was lost anyway, but { $better } holds out longer.
won-anyway = The win is still there, but takes longer.
error-opening =
    { $stakes ->
        [win] { $played } gives up the win. { $better } keeps it.
       *[draw] { $played } loses against perfect play. { $better } holds the draw.
    }
error-left-the-cell = Now { $opponent } can take that cell.
equal-one = Also good: { $cell }.
equal-two = Also good: { $first } and { $second }.
equal-many = Several other moves are good too.
error-turn = After { $played }, the estimated chances fell from { $from }% to { $to }%. It looks better to play { $better }.
error-deep =
    { $result ->
        [win] After { $played }, { $opponent } can force a long win, beginning with { $reply }.
       *[draw] After { $played }, { $opponent } can hold a draw with { $reply }.
    }
error-gave-up =
    { $stakes ->
        [win] After { $played }, the forced win is gone.
       *[draw] After { $played }, the game is lost against perfect play.
    }
better-keeps =
    { $stakes ->
        [win] { $cell } keeps the win.
        [draw] { $cell } holds the draw.
        [lost] { $cell } holds out longer.
       *[won] { $cell } wins sooner.
    }
better-was = Better was { $cell }.
best-answer =
    { $result ->
        [win] With { $cell }, { $opponent } can force a win.
       *[draw] With { $cell }, { $opponent } can hold a draw.
    }

## What the marks mean

legend-error = Wrong: { $cell }
legend-better = Better: { $cell }
legend-played = Played: { $cell }
legend-keeps =
    { $stakes ->
        [win] Keeps the win: { $cell }
        [draw] Holds the draw: { $cell }
        [lost] Holds out longer: { $cell }
       *[won] Wins sooner: { $cell }
    }
legend-averted = Would-be threat
legend-spare = Safe cell
legend-keep-out = Opens the threat
legend-made = Your moves
legend-good = Good move
legend-candidate = Maybe here
legend-threat = Would make { whole-line }
legend-coming = Move to come
legend-gets = Who gets the cell
legend-take = Take it if it opens
legend-paired = One each
legend-line = Line of { whole-line }
legend-rows = Rows of { $symbol }

## The review

verdict-best = Best move
verdict-good = Fair move
verdict-mistake = Mistake
verdict-blunder = Blunder
verdict-estimated = { $verdict } (estimate)
title-missed-win = Missed win
title-missed-block = Missed block
title-under-threat = Opened a winning cell
title-allowed-trap = Allowed a trap
title-allowed-waiting = Allowed a waiting win
title-missed-trap = Missed a trap
title-missed-waiting = Missed a waiting win
title-spent-threat = Gave up a threat
title-turn = The chances fell
title-gave-up =
    { $stakes ->
        [win] Gave up the win
       *[draw] Gave up the draw
    }
title-only-win = The only move that wins
title-only-draw = The only move that draws
title-lost-anyway = Nothing saves the game
title-set-trap = Set a trap
title-set-waiting = Set up a waiting win
title-stopped-trap = Stopped a trap
title-blocked = Found the block
title-four = { in-a-row }
titled-move = Move { $number }: { $title }
story-winning-until = { mover-was } winning until move { $number }, and losing from there on.
story-win-lost = { mover-first } could still have won at move { $number }. From there on it was lost.
story-draw-lost = { mover-first } could still have drawn at move { $number }. From there on it was lost.
story-win-drawn = { mover-first } could still have won at move { $number }. From there on it was a draw.
story-winning-throughout = { mover-was } winning from start to finish.
story-only-moves = At { $times } turns, only one move kept the win.
story-drawn-throughout = It was a draw from start to finish: nobody gave anything away.
story-likely = { mover-first } probably lost it at move { $number }. That is an estimate.
story-gradual = The game slipped away little by little, from move { $number } on. That is an estimate.
story-proven-from = From move { $number } on, the result is proven.
story-unclear = No one move is known to have decided this game.
story-ended =
    { $how ->
        [block] { mover-first } lost to a missed block at move { $number }.
        [opened] { mover-first } lost by opening a win at move { $number }.
       *[trap] { mover-first } lost by allowing a trap at move { $number }.
    }
story-in-theory = Against perfect play, it had been lost since move { $number }.
story-in-doubt = The game probably turned at move { $number }.
moment-decided = Where it was decided
moment-ended = How it ended
moment-best = Well played
moment-missed = A chance that slipped
reviewing = Reviewing the game…
review-progress = Review progress
moves-reviewed =
    { $total ->
        [one] { $done } of { $total } move
       *[other] { $done } of { $total } moves
    }
review-failed = The review has stopped
review-failed-detail = Something went wrong. Go back, and try again.
before-first-move = Before the first move
step-through = Step through with Left and Right.
step-of-line = { $label }, { $step } of { $steps }
next-moment = Next moment
graph = Graph of who was winning
ribbon = Who wins with perfect play
graph-and-moves = Graph and moves
graph-estimated = Estimated chances between strong players
graph-practical = Chances between { $level } players
accuracy = { $percent }% accurate
accuracy-estimated = ~{ $percent }% accurate
accuracy-unknown = No real choices
accuracy-of = { $name }: { $accuracy }
better-move = Better move
longer-fight = Longer fight
what-follows = What follows
try-again = Try again
play-it-out = Play it out
change-sides = Change sides
who-gets-which-cell = Who gets which cell
no-analysis-here = Analysis is only for games and the analysis board.
