### A game on the board.

## The line over the board

name-with-symbol = { $name } ({ $symbol })
to-move = { $who } to move
thinking = { $who } is thinking…
move-is-ready = Your next move is ready: { $columns }
game-won = Game over, player { $player } wins
game-drawn = Game board is full. Game is a draw.
winner = { $name } wins!
you-win = You win!
a-draw = A draw!
match-winner = { $name } wins the match!
first-win = First win over { $opponent }!
ended-by-line =
    { $length ->
        [3] { $winner } connected three.
        [4] { $winner } connected four.
        [5] { $winner } connected five!
        [6] { $winner } connected six!
        [7] { $winner } connected seven!
       *[other] { $winner } connected { $length }!
    }
analysis-is-estimated = A dashed box is a guess at the chances, with no proof.
analysis-is-help = With this open, the game counts as played with help.
ended-by-quit = { $loser } quit, so { $winner } wins.
ended-by-full-board = Nobody connected { whole-line }.
how-to-move = Click a column, type its letter, or use the arrows and Enter.
how-to-move-briefly = Click a column or type its letter.
next-digit = Column { $digit }… Type the next digit, or press Enter.
computer-is-held = This is an earlier position. Redo, or let the computer move.
computer-failed = Something went wrong, and the computer could not choose a move.
earlier-position = This is move { $number } of { $total }. Redo, or play on from here.
looking-for-hint = Looking for a hint…
search-failed = Something went wrong, and the search has stopped.
# Something else has taken the place of a game or a study.
kept-in-games = What you had open is kept in Games.
match-is-kept = Your match is kept in Games.
# The end of the game was undone, and now it has another result.
first-ending-counts = Only this game's first result counts in Progress.
kept-copy = The game as it was is kept in Games.
left-behind = That game is over, so this is a new one. It does not count in Progress.
from-position = A new game from that position. You are player { $player }.
from-position-exchanged = A new game from that position. You are player 1, so the discs have changed colour.

## Refusals

refused-no-column = There is no column { $column }
refused-column-full = Column { $column } is full
refused-game-over = The game is over
refused-computers-turn = It is the computer's turn in this position
refused-key = { $key } is not a column. Choose A to { $last }.
refused-key-on-one-column = { $key } is not a column. Choose A.
refused-key-on-page = { $key } does nothing here.

## Beside the board

undo = Undo
redo = Redo
hint = Hint
analysis = Analysis
review = Review
# After a loss: shows the move that lost.
show-me = Show me why
whole-review = Whole review
play-again = Play again
next-game = Next game
new-match = New match
quit-game = Quit game
more = More
mark-threats = Mark threats
explore = Explore
explore-tooltip = Try moves for both sides
back-to-the-game = Back to the game
back-to-the-review = Back to the review
play-computer = Play computer
play-computer-tooltip = Play on from here against the computer
let-computer-move = Let the computer move
has-won = { $name } has won { $wins }
previous-move = Previous move
next-move = Next move
listed-move = Move { $number }: { $column }
listed-move-with-verdict =
    { $verdict ->
        [best] Move { $number }: { $column }, best
        [mistake] Move { $number }: { $column }, mistake
        [blunder] Move { $number }: { $column }, blunder
       *[good] Move { $number }: { $column }, fair
    }

## For screen readers

column = Column { $column }
column-empty = Empty
# `$stack` is a list of symbols.
column-full = Full. From the bottom: { $stack }
column-part-full = { $free } free. From the bottom: { $stack }
cell-empty = { $cell }, empty
cell-filled = { $cell }, player { $player }, { $symbol }
reading-cell = Reading { $cell }
played = Player { $player } played { $cell }.
showing-move = Showing move { $number }, where player { $player } played { $cell }.
showing-start = Showing the empty board.
how-to-move-aloud = Type a column's letter, or use Left, Right and Enter. Up and Down read a column, and F1 lists the keys.
labelled = { $label }: { $value }
# A heading that is read out before a sentence, and needs a stop after it.
heading-aloud = { $heading }.
column-outlook = { $column }: { $outlook }
column-estimate = { $column }: { $outlook }, estimated, in place { $place }
