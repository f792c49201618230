### Training: five minutes a day, rated puzzles and the opening course.

## The Train page

five-minutes = Five minutes
# The parts of today's five minutes, which are joined by dots.
to-repeat = Repeat what is due
a-few-puzzles = Puzzles
rated-puzzles = Rated puzzles
rated-puzzles-about = At your level
# Puzzles that get harder until the first miss. It is no streak of days.
puzzle-run = Streak
puzzle-run-about = Until your first miss
best-run = Best: { $best }
run-length = { $length } in a row
run-is-over = The streak is over
new-run = New streak
puzzle-rating-is = Puzzle rating { $points }
mixed-puzzle = Puzzle
about-make-four = Find the cell that completes your line.

## The opening course. A line is a run of moves here, and not a line of four.

openings = Openings
moves-learnt = { $done } of { $total } moves learnt
openings-introduction = Nova never slips, yet whoever starts can beat her. See a line, play out its plan, and then play it from memory.
learn-a-line = Learn a line
drill = Drill
as-first-player = When you start
as-second-player = When you move second
knowledge-new = New
knowledge-due = Due
knowledge-learning = Learning
knowledge-known = Known
exam = The exam
exam-about = Start, and beat Nova without help against each of her three answers.
exam-advice = Learn about 30 moves first.
exam-is-passed = Exam passed!
exam-passed = Passed! You have beaten all of Nova's main defences.
# `$column` is her answer to the middle.
defence-open = Defence { $column }: not yet beaten
defence-beaten = Defence { $column }: beaten
defences-beaten = { $beaten } of { $total } main defences beaten

task-follow-the-line = Moves to remember
task-to-the-plan = One way to go on
task-from-memory = Play it from memory
about-from-memory = Which move does the course play here? The line may be mirrored.
about-plan-dots = Take each coloured dot as it opens, or else a safe cell. Block when you must, and never play under a threat.
about-plan-follow-up = Answer each move, and take the cells with your dots.
about-plan-forcing = Keep making threats until you have two at once.
about-plans = To find such a plan in a game, picture the columns filling up in turn. Who runs out of safe moves first, and who then gets the cell that makes four?
the-plan = This is the plan
remembered = Remembered!
also-good = That works too
go-on = Go on
course-plays = The course plays { $cell }.
course-sets-problems = People often answer this move wrongly.
detour-fails =
    { $result ->
        [draw] Not { $played }: the reply { $reply } would hold a draw.
       *[loss] Not { $played }: the reply { $reply } would win in the end.
    }
detour-works =
    { $result ->
        [win] { $played } wins too.
        [draw] { $played } holds the draw too.
       *[loss] { $played } can be played too.
    }
# In a review, under the opening's name.
opening-named = Opening: { $name }
left-the-course = Left the course at move { $number }, where it plays { $cell }.
left-the-course-safely = Left the course at move { $number }, which cost nothing.
course-ended = Followed the course as far as it goes, to move { $number }.
drill-this-opening = Drill this opening

# Each chapter has a name and an idea. Lines may be mirrored, so none says left or right.
opening-tower = The tower
opening-tower-idea = If the reply sits on your disc, keep stacking. You get the middle's odd rows, and odd rows are where the first player's threats win.
odd-rows-are = Odd rows are the first, third and fifth from the bottom.
opening-far-corner = The far corner
opening-far-corner-idea = If the reply is right beside you, go to the corner on the other side. That begins a four along the bottom, which your opponent must keep an eye on.
opening-third-row = The third row
opening-third-row-idea = When your middle disc is covered, climb on top. No cell lies on more lines than that one, and it is on an odd row.
opening-step = The step
opening-step-idea = When your bottom row is blocked, step onto the blocker. With your middle disc, that begins a diagonal.
opening-lid = The lid
opening-lid-idea = When two discs are stacked beside the middle, put a lid on them. It stops the stack, and gives you an odd row.
opening-piggyback = Piggyback
opening-piggyback-idea = If the reply leaves a gap beside you, sit on top of that disc. That begins a diagonal into the middle.
opening-other-wing = The other wing
opening-other-wing-idea = When the gap is filled, that side of the bottom row is shut. Start again on the other wing, with a gap of your own.
opening-spine = The spine
opening-spine-idea = When your middle disc is covered, climb on top. Most fours cross the middle, so keep fighting for it.
opening-long-diagonal = The long diagonal
opening-long-diagonal-idea = When the open side is shut, take the corner behind your second disc. The two are half of a diagonal that ends in the middle.
opening-edge = The edge
opening-edge-idea = A reply at the edge is too weak for Nova, but people play it. Spread out on the other side.
opening-sidestep = The sidestep
opening-sidestep-idea = A first disc in the middle wins with perfect play, so set problems. Play right beside it: only two answers keep their win, and both look strange.
opening-hold = Hold the draw
opening-hold-idea = A first disc beside the middle only draws. Take the middle yourself, hold on, and punish the first slip.
opening-punish = Punish the wing
opening-punish-idea = A first disc further out loses. If it is at the edge, take the middle. If not, play right beside it, on the inside.

## Progress

by-turn = By who starts
# A row of results, which are the learner's.
against = Against { $name }
weakness-opening = To work on: the first moves
advice-opening = The first moves can decide a game. The opening course shows how to begin.
weakness-slow-threat = To work on: threats that wait
advice-slow-threat = Ask which high cells each side is building towards, and whose rows they are on.
