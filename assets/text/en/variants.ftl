### Other rules, and clocks.

## Their names

in-a-row =
    { $length ->
        [3] Three in a row
       *[4] Four in a row
        [5] Five in a row
        [6] Six in a row
    }
popout = PopOut
swap-rule = Swap rule
swap-after-three = Swap after three
timed = Timed
preset-classic = Classic
preset-fair-start = Fair start
preset-tournament = Tournament
preset-blitz = Blitz
no-clock = No clock
pace-in-seconds = { $seconds } s + { $increment } s
pace-in-minutes = { $minutes } min + { $increment } s
beside = { $first } · { $second }

## Choosing them

rules = Rules
own-rules = Own rules
each-rule = Line, clock and more
about-classic = Drop discs, and be the first to line up four.
about-line = It takes { whole-line } discs in a line to win.
about-popout = You may also pop a disc of your own out of the bottom row.
about-swap = After the first disc, the second player may take that side.
about-swap-after-three = The first player drops three discs, and the second chooses a side.
about-clock = Whoever runs out of time loses. Each move adds some seconds.
rules-are-unrated = These games are kept apart from your rating.
line-length = Discs in a line
clock = Clock
clock-of = Clock for { $name }
two-clocks = A different time for each side
second-tap = Tap twice to move
second-tap-help = For touch screens: the first tap shows the move, and the second makes it.
set-rules = The rules are: { $rules }.
set-clock = The clock is: { $pace }.
set-clocks = Player 1 has: { $one }. Player 2 has: { $two }.
set-second-tap =
    { $state ->
        [on] A move takes two taps.
       *[off] A move takes one tap.
    }

## Instructions

more-ways = More ways to play
more-ways-where = Choose Set up the game, and then Rules.
how-lines = A line can have three, four, five or six discs. Longer lines want a larger board.
how-popout = On your turn, drop a disc, or pop one of your own out of the bottom row: click the arrow under it, or type V and its column. The column falls. If that makes a line for both players, the one who popped wins.
how-popout-draws = On a full board you pop, or take a draw. It is also a draw when a position stands for the third time with the same player to move.
how-swap = After the first disc, the second player may take it over in place of a move. So it pays to begin with a disc that is neither too good nor too bad.
how-swap-after-three = The first player drops three discs: their own, the other side's, and their own. The second player then takes that side, or drops the fourth disc. Clubs play it on large boards.
how-clocks = Your clock runs on your turn, from the second move on, and each move adds some seconds. Whoever runs out loses. The clocks stop when you leave the game.
example-before-pop = { $symbol } pops B…
example-after-pop = …and wins
example-before-swap = A strong first disc…
example-after-swap = …is taken over
example-before-three = A strong start…
example-after-three = …changes sides
example-running = Running out
example-waiting = Waiting
control-pop = In PopOut, pop a disc
keys-pop = V, then its column
control-swap = Take the first player's side
keys-swap = X
control-take-draw = Take a draw on a full board
keys-take-draw = Z

## At the board

how-to-pop = Click a column to drop a disc, or the arrow under a disc of yours to pop it.
how-to-open = Do not begin too well: your opponent may take this disc over.
how-to-open-with-three = Disc { $number } of 3. Keep the sides even: your opponent will choose one.
how-to-open-for-the-other = Disc 2 of 3 is the other side's. Keep the sides even.
how-to-swap = Drop a disc, or take your opponent's side.
how-to-end = The board is full. Pop a disc, or take the draw.
pop-which = Pop which column? Type its letter, or use the arrows and Enter.
tap-again-to-drop = Tap { $column } again to drop the disc.
tap-again-to-pop = Tap the arrow again to pop { $column }.
take-over = Take that side
take-draw = Take the draw
pop-column = Pop column { $column }
listed-pop = pop { $column }
listed-swap = swap
listed-draw = draw
popped = Player { $player } popped column { $column }.
swapped = Player { $player } took the other side.
took-draw = Player { $player } took the draw.
side-was-taken = { $name } took that side, so the colours on the board have changed.
side-was-left = { $name } did not take the other side.
stood-twice = This position has stood before. A third time is a draw.
time-left = { $time } left
time-is-short = { $name } has under ten seconds left.
refused-no-pops = Only PopOut has pops
refused-pop = You can pop only your own disc, and column { $column } has none at the bottom
refused-swap = Only the second player can swap, on their first turn
refused-pop-before-swap = The first three discs are dropped, not popped
refused-draw = You can take a draw only when the board is full
game-drawn-by-repetition = Game is a draw by repetition.
game-drawn-by-length = Game is a draw by length.
ended-by-repetition = The same position stood three times.
ended-by-length = Nobody won in { $moves } moves.
ended-by-own-pop = { $loser } popped, and the discs fell into a line for { $winner }.
ended-by-time = { $loser } ran out of time.
listed-out-of-time =
    { $moves ->
        [one] { $name } ran out of time after { $moves } move
       *[other] { $name } ran out of time after { $moves } moves
    }
other-games = Other games
other-games-help = These earn no rating and no trophies.

## The coach. A move in a sentence is a cell, or one of these three.

the-pop = the pop in { $column }
the-swap = the swap
the-draw = the draw
move-popped =
    { $name-is ->
        [your-side] You pop { $column }.
       *[other] { $name } pops { $column }.
    }
move-swapped =
    { $name-is ->
        [your-side] You take the other side.
       *[other] { $name } takes the other side.
    }
move-took-draw =
    { $name-is ->
        [your-side] You take the draw.
       *[other] { $name } takes the draw.
    }
merit-wins-by-pop = The discs fall into { whole-line } in a row.
merit-forces =
    { $moves ->
        [one] It forces a win with the next move.
       *[other] It forces a win in { $moves } more moves.
    }
merit-parries = It stops { $opponent } from winning with { $threat }.
merit-threatens = It threatens to win with { $threat }.
merit-no-safe-move-from-pop = No safe move is left: { $opponent } can win with { $reply }.
merit-even-opening = It leaves the two sides about even, so a swap gains little.
merit-can-be-even = After it, the two sides can still be balanced.
merit-good-swap = That side is at least as good as the other.
merit-kept-side = The other side is not worth taking.
error-losing-pop = With { $played }, the discs fall into { whole-line } in a row for { $opponent }.
error-allowed-win = After { $played }, { opponent-makes } { whole-line } with { $reply }.
error-allowed-short-win = After { $played }, { $opponent } can force a win in { $moves } moves, beginning with { $reply }.
error-missed-short-win = { mover-first } could have forced a win in { $moves } moves with { $better }.
error-uneven-opening = After { $played }, one side is clearly better, and { $opponent } can choose.
error-missed-swap = The other side was the better one, so { $mover } should have taken it.
error-bad-swap = That side was the weaker one, so the swap leaves { $opponent } the better.
error-missed-parry = { mover-first } missed a block: { $opponent } can win with { $reply }.
guide-doubts = Are you sure? { $reason } Choose it again to play it anyway.
hint-pop = Pop { $column }.
hint-swap = Take the other side.
hint-take-draw = Take the draw: no pop looks better.
hint-look-sides = Which side would you rather have?
hint-look-pops = Does any pop help you?
legend-pop = Pops out
legend-wrong-pop = Wrong: pop { $column }
legend-better-pop = Better: pop { $column }
title-forced-win = Forced a win
title-parried = Stopped a win
title-good-swap = Took the right side
title-losing-pop = Popped into a loss
title-allowed-win = Allowed a win
title-uneven-opening = Lopsided opening
title-missed-swap = Missed the swap
title-bad-swap = Took the wrong side
