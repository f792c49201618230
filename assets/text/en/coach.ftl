### The coach. A number of moves to a win or loss counts the winner's moves.

## Over the columns. A guess must not pass for a proof.

outlook-win = Win in { $moves }
outlook-draw = Draw
outlook-loss = Loss in { $moves }
outlook-estimate =
    { $result ->
        [win] Good?
        [loss] Bad?
       *[draw] Even?
    }
outlook-win-stacked =
    Win
    in { $moves }
outlook-loss-stacked =
    Loss
    in { $moves }
outlook-win-short = W{ $moves }
outlook-draw-short = D
outlook-loss-short = L{ $moves }
outlook-estimate-short =
    { $result ->
        [win] +?
        [loss] −?
       *[draw] =?
    }

## Hints

hint-try = Try column { $column }.
hint-makes-four =
    { $way ->
        [row] Makes four in the row.
        [column] Makes four in the column.
       *[diagonal] Makes four on the diagonal.
    }
hint-blocks =
    { $way ->
        [row] Blocks three in the row.
        [column] Blocks three in the column.
       *[diagonal] Blocks three on the diagonal.
    }
hint-blocks-in-vain =
    { $way ->
        [row] Blocks three in the row, but { $cell } wins for them too.
        [column] Blocks three in the column, but { $cell } wins for them too.
       *[diagonal] Blocks three on the diagonal, but { $cell } wins for them too.
    }
hint-stacks-threats = Makes two threats on top of each other.
hint-forks = Makes two threats at once.
hint-forces-block = Makes three and forces a block.
hint-stops-fork = Stops two threats at once before they are made.
# The board numbers its rows from the top, so the words count from the bottom.
hint-threat-on-own-row =
    { $parity ->
        [odd] Makes an odd threat at { $cell } ({ NUMBER($row, type: "ordinal") ->
                [one] { $row }st
                [two] { $row }nd
                [few] { $row }rd
               *[other] { $row }th
            } row from the bottom).
       *[even] Makes an even threat at { $cell } ({ NUMBER($row, type: "ordinal") ->
                [one] { $row }st
                [two] { $row }nd
                [few] { $row }rd
               *[other] { $row }th
            } row from the bottom).
    }
hint-threat = Makes three, with a threat at { $cell }.
hint-only-move = The only move left.
hint-only-safe-move = The only move that does not lose at once.
hint-centre = Takes the centre, where the most lines cross.
hint-stops-two =
    { $way ->
        [row] Stops their two in the row.
        [column] Stops their two in the column.
       *[diagonal] Stops their two on the diagonal.
    }
hint-makes-two =
    { $way ->
        [row] Makes two, with room for four, in the row.
        [column] Makes two, with room for four, in the column.
       *[diagonal] Makes two, with room for four, on the diagonal.
    }
hint-keeps-win = Waits, and keeps the win.
hint-keeps-draw = Keeps the game level.
hint-holds-out = Holds out the longest.
hint-best-chances = Leaves the best chances.
forecast-win = Win in { $moves } with best play.
forecast-draw = Draw with best play.
forecast-loss = Loss in { $moves } with best play.
forecast-estimate = This is an estimate.

## Errors. The `review` command prints these too.

error-missed-win = { $mover } missed a win: { $cell } makes four in a row.
error-missed-block = { $mover } missed a block: { $opponent } has three and can win at { $cell }.
error-under-threat = { $mover } played right under { $cell }, where { $opponent } makes four.
error-spent-threat =
    { $parity ->
        [odd] { $mover } gave up an odd threat at { $cell } ({ NUMBER($row, type: "ordinal") ->
                [one] { $row }st
                [two] { $row }nd
                [few] { $row }rd
               *[other] { $row }th
            } row from the bottom): now { $opponent } simply blocks it.
       *[even] { $mover } gave up an even threat at { $cell } ({ NUMBER($row, type: "ordinal") ->
                [one] { $row }st
                [two] { $row }nd
                [few] { $row }rd
               *[other] { $row }th
            } row from the bottom): now { $opponent } simply blocks it.
    }
error-left-centre =
    { $best_lines ->
        [one] It is too far from the centre: { $best } is part of { $best_lines } line of four, but { $played } of only { $played_lines }.
       *[other] It is too far from the centre: { $best } is part of { $best_lines } lines of four, but { $played } of only { $played_lines }.
    }
error-hastens-loss = Column { $column } brings the loss closer for { $mover }.
error-changes-result =
    { $change ->
        [win-to-draw] Column { $column } turns a win into a draw for { $mover }.
        [win-to-loss] Column { $column } turns a win into a loss for { $mover }.
       *[draw-to-loss] Column { $column } turns a draw into a loss for { $mover }.
    }
error-seems-to-change-result =
    { $change ->
        [win-to-draw] Column { $column } seems to turn a win into an open game for { $mover }.
        [win-to-loss] Column { $column } seems to turn a win into a loss for { $mover }.
       *[draw-to-loss] Column { $column } seems to turn an open game into a loss for { $mover }.
    }
allowed-fork =
    { $shape ->
        [open-three] Column { $column } lets { $opponent } play { $reply } and make three in a row, open at both { $first } and { $second }.
        [stacked] Column { $column } lets { $opponent } play { $reply } and make two threats on top of each other, at { $first } and { $second }.
       *[double] Column { $column } lets { $opponent } play { $reply } and make two threats at once, at { $first } and { $second }.
    }
allowed-forced-fork =
    { $shape ->
        [open-three] Column { $column } lets { $opponent } play { $reply } and force one block after another, ending in three in a row, open at both { $first } and { $second }.
        [stacked] Column { $column } lets { $opponent } play { $reply } and force one block after another, ending in two threats on top of each other, at { $first } and { $second }.
       *[double] Column { $column } lets { $opponent } play { $reply } and force one block after another, ending in two threats at once, at { $first } and { $second }.
    }
# Always two moves or more.
allowed-slow-fork =
    { $shape ->
        [open-three] Column { $column } lets { $opponent } play { $reply } and build up to three in a row, open at both { $first } and { $second }, in { $moves } moves with best play.
        [stacked] Column { $column } lets { $opponent } play { $reply } and build up to two threats on top of each other, at { $first } and { $second }, in { $moves } moves with best play.
       *[double] Column { $column } lets { $opponent } play { $reply } and build up to two threats at once, at { $first } and { $second }, in { $moves } moves with best play.
    }
allowed-waiting = Column { $column } lets { $opponent } win by waiting. With best play, { $mover } runs out of safe moves and has to play under { $cell }.
allowed-waiting-on-own-row =
    { $parity ->
        [odd] Column { $column } lets { $opponent } win by waiting with an odd threat at { $cell } ({ NUMBER($row, type: "ordinal") ->
                [one] { $row }st
                [two] { $row }nd
                [few] { $row }rd
               *[other] { $row }th
            } row from the bottom). With best play, { $mover } runs out of safe moves and has to play under it.
       *[even] Column { $column } lets { $opponent } win by waiting with an even threat at { $cell } ({ NUMBER($row, type: "ordinal") ->
                [one] { $row }st
                [two] { $row }nd
                [few] { $row }rd
               *[other] { $row }th
            } row from the bottom). With best play, { $mover } runs out of safe moves and has to play under it.
    }
missed-fork =
    { $shape ->
        [open-three] { $mover } missed a chance: column { $column } would make three in a row, open at both { $first } and { $second }.
        [stacked] { $mover } missed a chance: column { $column } would make two threats on top of each other, at { $first } and { $second }.
       *[double] { $mover } missed a chance: column { $column } would make two threats at once, at { $first } and { $second }.
    }
missed-forced-fork =
    { $shape ->
        [open-three] { $mover } missed a chance: column { $column } would force one block after another, ending in three in a row, open at both { $first } and { $second }.
        [stacked] { $mover } missed a chance: column { $column } would force one block after another, ending in two threats on top of each other, at { $first } and { $second }.
       *[double] { $mover } missed a chance: column { $column } would force one block after another, ending in two threats at once, at { $first } and { $second }.
    }
# Always two moves or more.
missed-slow-fork =
    { $shape ->
        [open-three] { $mover } missed a chance: column { $column } would build up to three in a row, open at both { $first } and { $second }, in { $moves } moves with best play.
        [stacked] { $mover } missed a chance: column { $column } would build up to two threats on top of each other, at { $first } and { $second }, in { $moves } moves with best play.
       *[double] { $mover } missed a chance: column { $column } would build up to two threats at once, at { $first } and { $second }, in { $moves } moves with best play.
    }
missed-waiting = { $mover } missed a chance: column { $column } would win by waiting. With best play, { $opponent } runs out of safe moves and has to play under { $cell }.
missed-waiting-on-own-row =
    { $parity ->
        [odd] { $mover } missed a chance: column { $column } would win by waiting with an odd threat at { $cell } ({ NUMBER($row, type: "ordinal") ->
                [one] { $row }st
                [two] { $row }nd
                [few] { $row }rd
               *[other] { $row }th
            } row from the bottom). With best play, { $opponent } runs out of safe moves and has to play under it.
       *[even] { $mover } missed a chance: column { $column } would win by waiting with an even threat at { $cell } ({ NUMBER($row, type: "ordinal") ->
                [one] { $row }st
                [two] { $row }nd
                [few] { $row }rd
               *[other] { $row }th
            } row from the bottom). With best play, { $opponent } runs out of safe moves and has to play under it.
    }
instead-win = Column { $column } would win in { $moves }.
instead-draw = Column { $column } would keep the draw.
instead-loss =
    { $moves ->
        [one] Column { $column } would last { $moves } move.
       *[other] Column { $column } would last { $moves } moves.
    }
instead-estimate = Column { $column } looks better.

## The review

verdict-best = Best move
verdict-good = Good move
verdict-mistake = Mistake
verdict-blunder = Blunder
verdict-hastening = Same result, but sooner
verdict-estimated = { $verdict } (estimate)
verdict-as-sentence = { $verdict }.
decided = This decided the game.
seems-decided = This seems to have decided the game.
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
reviewed-move = Move { $number }: { $name } plays { $column }
better-line = If { $name } had played { $column }
punishing-line = Best play after { $column }
line-step = Step { $step } of { $steps }. Go on with Left and Right.
deciding-moment = Deciding moment: move { $number }
last-turning-point = Last turning point: move { $number }
loss-sped-up = The loss sped up: move { $number }
no-errors = No error changed the result.
graph = Graph of who was winning
accuracy = { $percent }% accurate
accuracy-estimated = ~{ $percent }% accurate
accuracy-unknown = No moves
accuracy-of = { $name }: { $accuracy }
next-error = Next error
better-move = Better move
what-follows = What follows
try-again = Try again
comment-already-lost = Against perfect play the game was already lost.
comment-ends-game = This ends the game.
comment-looks-best = No move looks better.
comment-looks-good = Column { $column } looks a little better.
comment-best =
    { $result ->
        [win] No move does better. With best play: a win in { $moves }.
        [loss] No move does better. With best play: a loss in { $moves }.
       *[draw] No move does better. With best play: a draw.
    }
comment-good =
    { $result ->
        [win] The result stays the same: a win in { $moves }. After column { $column } it is a win in { $best_moves }.
       *[loss] The result stays the same: a loss in { $moves }. After column { $column } it is a loss in { $best_moves }.
    }

## Puzzles

todays-puzzle = Today's puzzle
daily-puzzle = Daily puzzle
daily-solved = Solved. There is a new one tomorrow.
daily-task = { $task }. { $difficulty }.
by-theme = By theme
puzzles-open-three = Open three
puzzles-double-threat = Double threat
puzzles-stacked-threat = Stacked threat
puzzles-endgame = Endgame
puzzles-defence = Only defence
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
puzzle-series = { $theme }, { $difficulty }
puzzles-solved = { $solved }/{ $total }
from-your-games = From your games
from-your-games-help = Review a game, and each of your errors becomes a puzzle here.
your-own-errors = Your own errors

## An exercise

task-make-four = Make four
task-win = Win in { $moves }
task-defend = Find the only move that does not lose
task-improve = Find a better move
task-find-best = Find the best move
you-are = You are { $symbol }.
judge-thinking = The computer is thinking…
judge-failed = That move could not be checked
judge-failed-detail = Something went wrong. Please try again.
solved = Solved!
well-done = Well done.
not-quite = Not quite
step-then-try = Step through what follows, then try again.
about-defence = Every move but one loses. Look for what your opponent is planning.
about-win = The computer defends as well as it can. Any move that wins as quickly counts.
from-your-game = From your game
about-own-error = You went wrong here. Can you find something better?
why-not = Why not
why-it-works = Why it works
merit-of-column = Column { $column }: { $merit }
start-over = Start over
next = Next
skip = Skip
to-the-review = To the review
finish = Finish
# These two stand for `$opponent` and `$mover` in the messages that begin with `allowed`.
the-computer = the computer
your-side = your side
refuted-by-four = Column { $column } lets the computer make four at { $cell }.
refuted-by-block = Column { $column } lets the computer block your threat at { $cell }.
refuted-as-slow =
    { $moves ->
        [one] Column { $column } wins too, but it takes { $moves } move from here. There is a quicker way.
       *[other] Column { $column } wins too, but it takes { $moves } moves from here. There is a quicker way.
    }
refuted-by-draw = After column { $column }, the computer can hold the draw.
refuted-by-loss = After column { $column }, the computer can win in { $moves }.
refuted-by-estimate = Column { $column } seems to give the computer the better game.

## Lessons

lesson-centre = The centre
lesson-centre-text = More lines of four pass through the middle column than through any other. On an empty board, only one first move wins against perfect play. Find it.
lesson-double-threat = Double threat
lesson-double-threat-text = A threat is an empty cell that would give you four; here a diamond marks it. One threat can be blocked. Make two with one move, and your opponent cannot block both.
lesson-stacked-threat = Stacked threat
lesson-stacked-threat-text = Make two threats, one right on top of the other. When your opponent blocks the lower one, you drop your disc on theirs and win.
lesson-odd-threat = Odd threat
lesson-odd-threat-text = When the board fills up, whoever started gets the odd rows: the 1st, 3rd and 5th from the bottom. You started, and have a threat on one: the diamond. Never play under it. Wait, and your opponent must.
lesson-even-threat = Even threat
lesson-even-threat-text = Whoever moves second gets the even rows: the 2nd, 4th and 6th from the bottom. This time that is you. Never play under your threat, the diamond, and let your opponent run out of safe moves.
