### Puzzles and the course.

## Puzzles

todays-puzzle = Today's puzzle
daily-solved = Solved. There is a new one tomorrow.
by-theme = By theme
difficulty = How hard
puzzles-open-three = Open three
puzzles-double-threat = Double threat
puzzles-stacked-threat = Stacked threat
puzzles-endgame = Endgame
puzzles-defence = Only defence
puzzles-odd-and-even = Odd and even
puzzles-make-four = Make four
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
puzzle-series = { $theme }, { $difficulty }
puzzles-solved = { $solved }/{ $total }
your-own-errors = Your own errors
missed-puzzles = Missed puzzles
puzzles-due = { $due } due today

## An exercise

task-make-four = Make { whole-line }
task-win-in = Win in { $moves }
task-win = Win the game
task-defend = Find the only move that does not lose
task-keep-result = Find the best move
task-stay-safe = Find a safe move
task-improve = Find a better move
task-escape = Try to escape
you-are = You are { $symbol }.
judge-failed = That move could not be checked
judge-failed-detail = Something went wrong. Please try again.
solved = Solved!
well-done = Well done.
not-quite = Not quite
no-way-out = No way out
about-defence = Every move but one loses. What is the computer planning?
about-win = The computer defends as well as it can.
from-your-game = From your game
about-own-error = Here is that moment again. What would you play now?
about-escape = The computer answers on top of each of your moves, so the dots show who gets which cell. Can you break out?
after-move = After move { $number }
about-play-out =
    { $result ->
        [win] You can force a win from here. The computer defends as well as it can.
        [draw] With best play this is a draw. Can you hold it?
       *[loss] With best play this is lost. Hold out, and see how the computer wins it.
    }
about-escape-with-pair = The computer answers each of your moves: on top of it, or in the other cell of the two-coloured pair. Can you break out?
about-escape-from-dots = The computer takes each coloured dot as it opens, and blocks when it must. Can you break out?
about-no-way-out = Answering every move was enough. Count who gets which cell before the board fills up.
about-lost-side = This side cannot be saved against perfect play. Change sides, and win it yourself.
key-move = { $cell } is the move.
key-move-later = After your first moves, { $cell } decides.
key-otherwise = { $better } holds. Had you played { $played }, the computer would answer { $cell }.
key-otherwise-four = { $better } is safe. { $played }, say, lets the computer make { whole-line } at { $cell }.
key-otherwise-block = { $better } keeps your threat. { $played }, say, lets the computer block it at { $cell }.
refuted-by-missed-win = You could have made { whole-line } at { $cell }.
refuted-by-four = { $played } lets the computer make { whole-line } at { $cell }.
refuted-by-reply =
    { $result ->
        [win] { $played } still wins, but too slowly: the computer has time for { $cell }.
        [loss] After { $played }, the computer answers { $cell }, and should now win.
       *[draw] After { $played }, the computer answers { $cell }, and you have no win left.
    }
look-for-more = Look for a move that makes a threat, or brings one within reach.
start-over = Start over
why-it-works = Why it works
next = Next
next-lesson = Next lesson
skip = Skip
to-the-review = To the review
finish = Finish

## The course

learn = Learn
learn-introduction = From your first block to beating Master. Each lesson shows you an example, and then lets you practise.
lessons-done = { $done } of { $total } lessons done
lessons-invitation = Short lessons teach the ideas that win games, and you play each one out yourself.
start-learning = Start the course
continue-learning = Go on with the course
chapter-basics = First steps
chapter-traps = Traps
chapter-endgame = Waiting and counting
chapter-whole-game = The whole game
lesson-done = Done
lesson-is-done = Lesson done!
lesson-example = Example
lesson-practice = Practice { $step } of { $steps }

# Each lesson has a name, the sentence over its example, the sentence over its practice, and a summary.
lesson-block = Block three
lesson-block-example = Your opponent has three in a line and needs one more. Drop your disc on the tick to block it.
lesson-block-practice = Where would your opponent make four? Block that cell.
lesson-block-summary = Before every move, look for three in a line: across, up and diagonally, and also with a gap.
lesson-threats = Threats
lesson-threats-example = A threat is an empty cell that would give you four. The diamond marks yours, so play there.
lesson-threats-practice = You have a threat that you can reach. Find it.
lesson-threats-summary = Look for your own four first. If you can win, there is no need to block.
lesson-under-threat = Keep out from under
lesson-under-threat-example = The diamond is your opponent's threat. A disc right under it lets them reach it, so play anywhere else.
lesson-under-threat-practice = Find your opponent's threats, and do not play right under one.
lesson-under-threat-summary = Each disc opens the cell above it. Ask what your opponent could do with that cell.
lesson-double-threat = Double threat
lesson-double-threat-example = One threat can be blocked, but not two. Play the tick: it makes a threat at each diamond.
lesson-double-threat-practice = Make three in a row with both ends open.
lesson-double-threat-summary = Two discs in a row, with room on both sides, are one move from a sure win.
lesson-stop-double-threat = Stop an open three
lesson-stop-double-threat-example = Your opponent has two in a row with room on both sides. Play next to them now, as one move later is too late.
lesson-stop-double-threat-practice = Where could your opponent make two threats with one move? Stop it.
lesson-stop-double-threat-summary = Do not wait for three. Ask what your opponent's next disc could make.
lesson-fork = Forks
lesson-fork-example = The tick lies on two of your lines. One disc there makes three in both.
lesson-fork-practice = Find the cell where two of your lines cross.
lesson-fork-summary = A fork makes two threats with one move. Look for cells that belong to two of your lines.
lesson-stacked-threat = Stacked threats
lesson-stacked-threat-example = Make two threats, one right on top of the other. Blocking the lower one opens the upper one.
lesson-stacked-threat-practice = Get two threats on top of each other.
lesson-stacked-threat-summary = Two stacked threats always win once their column fills up to them.
lesson-seven = The seven shape
lesson-seven-example = Play the tick, and your five discs form a 7. Its bar and its leg point at two cells, one on top of the other.
lesson-seven-practice = Complete a 7. It may face either way.
lesson-seven-summary = A 7 is a row of three and a diagonal of three that share a corner. It is the commonest way to stack two threats.
lesson-forcing = Forcing moves
lesson-forcing-example = A threat must be blocked, so you know the reply. Follow the numbers: your threat, the block, and then two threats at once.
lesson-forcing-practice = Start with a threat, and picture the board after the block.
lesson-forcing-summary = While you make threats, your opponent has no choice. Plan the whole chain before you start it.
lesson-odd-threat = Odd threats
lesson-odd-threat-example = You started, so waiting gives you the odd rows, tinted here. Your threat is on one. Never play right under it.
lesson-odd-threat-practice = You started. Leave your odd threat alone, and let your opponent run out of moves.
lesson-odd-threat-summary = The first player wants threats on odd rows: the bottom row, and every second one above it.
lesson-even-threat = Even threats
lesson-even-threat-example = You moved second, so waiting gives you the even rows, tinted here. Your threat is on one. Never play right under it.
lesson-even-threat-practice = You moved second. Get a threat on an even row, and then wait.
lesson-even-threat-summary = The second player wants threats on even rows: the top row, and every second one under it.
lesson-follow-up = Following up
lesson-follow-up-practice = Now you follow up. Answer on top of each move, and the dots come true.
lesson-follow-up-summary = Whoever answers every move in the same column gets every second cell. If those cells make four and the others do not, that is all it takes.
lesson-first-moves = The first moves
lesson-first-moves-example = More fours cross the middle column than any other. Against perfect play, it is the only first move that wins.
lesson-first-moves-practice = Keep to the middle.
lesson-first-moves-summary = Start in the middle, and fight for the cells there. As second player, stay close to your opponent's discs.
lesson-converting = Converting a win
lesson-converting-example = This game is won, but the computer defends perfectly. Follow the ticks, and see what each move is for.
lesson-converting-practice = You are winning. Find the threat that decides, and do not give it away.
lesson-converting-summary = There is no hurry. Check your opponent's threats, keep your own, and count who runs out of moves.
lesson-master = Beating Master
lesson-master-example = The first player can always win. This is the end of a perfect game against Master: follow the ticks.
lesson-master-practice = The same game, from earlier. Keep the win with every move; a slip can be taken back.
lesson-master-summary = You learn the game backwards, until you can win from the empty board. Hint helps where the reason lies too deep.
