### Positions that come in, the analysis board, and pictures that go out.

## What was read

game-or-board = Moves or a board
text-too-long-to-show = The text is too long to show here.
read-game =
    { $moves ->
        [one] A game of { $moves } move on { $size }
       *[other] A game of { $moves } moves on { $size }
    }
read-board =
    { $discs ->
        [one] A board of { $size } with { $discs } disc
       *[other] A board of { $size } with { $discs } discs
    }
read-study = A study on { $size }
opened-board = Opened a board of { $size }.
read-from-zero = Columns are counted from 0.
read-reconstructed = The moves to this position are reconstructed.
read-player-1 = Player 1 is { $symbol } in the text.
read-turned = The array is turned so that its discs rest on the floor.
notes-left-out = Some comments or variations are left out.
which-reading = This can be read in more than one way. Which is it?
rows-left-out =
    { $count ->
        [one] { $count } could not be read, and is left out:
       *[other] { $count } could not be read, and are left out:
    }
bad-row = Line { $line }: { $cause }
i-played = I played { $side }
not-my-game = Not mine
opponents-name = Your opponent's name
opponent-refused = Your opponent cannot have that name: { $cause }.
add-them = Add to Games
adding-games = Adding the games…
games-added =
    { $count ->
        [one] Added { $count } game.
       *[other] Added { $count } games.
    }
doubles-left-out =
    { $count ->
        [one] { $count } game was there already.
       *[other] { $count } games were there already.
    }
adding-stopped = Not all games could be added: { $cause }. Added so far: { $added }.
too-many-to-export = That is too much for one file. Select fewer games.
copy-study = Copy with lines and comments
turn-by-counts = The counts say that { $side } is to move.
turn-only-way = No game leads here unless { $side } is to move.
turn-by-text = The text says that { $side } is to move.
turn-by-convention = Assumed, by convention, that { $side } is to move.
turn-by-choice = You chose that { $side } is to move.
columns-from-zero = Columns from 0
other-side-moves = The other side moves
analyse-it = Analyse

## The analysis board

analysis-board = Analysis board
study = Study of a position
study-from = Study { $moves }
study-of = Study of { $players }
filter-studies = Studies
listed-study =
    { $lines ->
        [one] A study with { $lines } line
       *[other] A study with { $lines } lines
    }
study-help = Move for both sides. Every line that you try is kept.
study-help-in-game = Move for both sides. Your game is safe.
set-up = Set up
study-saves-itself = Saved as you go
keep-study = Save study
study-is-kept = Saved in Games, and so is every change from now on.
promote = Promote
promote-tooltip = Make this line the main one
delete-line = Delete
delete-line-named = Delete this move
delete-line-tooltip = Delete this move and all that follows it
ask-delete-line = Delete this line?
ask-delete-line-detail = This move goes, with the moves and comments after it.
comment = Comment
comment-on-position = Comment on this position
comment-limit = Up to { $most } characters.
comment-refused = Not saved: { $cause }.
move-refused = The move is not kept: { $cause }.
study-too-many-moves = a study has at most { $most } moves
study-comment-too-long = a comment has at most { $most } characters
study-too-many-comments = the comments of a study have at most { $most } characters together
to-the-start = First position
set-up-position =
    { $discs ->
        [one] From a position with { $discs } disc
       *[other] From a position with { $discs } discs
    }
tried-move = Move { $number }: { $column }, tried
best-line-wins =
    { $moves ->
        [one] Best line: { $name } wins at once
       *[other] Best line: { $name } wins in { $moves }
    }
best-line-wins-later = Best line: { $name } wins
best-line-draws = Best line: a draw
best-line-estimated = Likely line: about { $percent }% for { $name }
best-line-searching = Looking for the best line…
best-line-over = The game is over.
best-line-failed = No line was found.
best-line-move = Best line to move { $number }: { $column }
play-best-move = Play the best move
past-games = Under the columns: the games that { $name } won, drew and lost after that move.
past-games-of-guest = Under the columns: the games that you won, drew and lost after that move.
past-games-in-column = After { $column }: won { $wins }, drew { $draws }, lost { $losses }
reconstructed-moves =
    { $moves ->
        [one] Move 1 is reconstructed from a board.
       *[other] Moves 1 to { $moves } are reconstructed from a board.
    }
reconstructed-move = Move { $number }: { $column }, reconstructed
not-reviewed = Reconstructed
not-reviewed-detail = Nobody played this move, so it is not reviewed.

## Setting up

set-up-a-position = Set up a position
set-up-help = Click to add a disc. Drag one to move it, or off the board to remove it.
set-up-impossible = Not a position yet
set-up-refused = No game leads here: { $cause }.
brush = A click puts
brush-in-turn = In turn
brush-eraser = Remove
brush-disc = Discs of player { $player }
brush-help = A colour also repaints a disc that you click.
clear-board = Clear
done = Done

## Showing it

copy-emoji = Copy as emoji
copy-picture = Copy picture
save-picture = Save picture
save-animation = Save animation
emoji-copied = The board is copied as emoji.
picture-copied = The picture is copied.
drawing-picture = Drawing…
drawing-failed = The picture could not be drawn.
drawing-cancelled = The animation was not saved.
picture-to-move = to move
picture-wins = wins
picture-out-of-time = lost on time
picture-quit = quit the game
picture-kind = { $format } picture
farewell-position = The discs that you have set up are not saved yet.
farewell-study = Your game is saved, but the lines that you tried here are not.
picture-path = ~/board.{ $ending }
