### The menus, pages and dialogs.

## Terms

app-name = Connect Four
# Two whole sentences, one after the other.
sentences = { $first } { $second }
figure = { $number }
player = Player { $number }
computer = Computer
name-with-level = { $name } ({ $level })
versus = { $one } v { $two }
size = { $rows } by { $columns }
date =
    { $month ->
        [1] { $day } Jan { $year }, { $time }
        [2] { $day } Feb { $year }, { $time }
        [3] { $day } Mar { $year }, { $time }
        [4] { $day } Apr { $year }, { $time }
        [5] { $day } May { $year }, { $time }
        [6] { $day } Jun { $year }, { $time }
        [7] { $day } Jul { $year }, { $time }
        [8] { $day } Aug { $year }, { $time }
        [9] { $day } Sep { $year }, { $time }
        [10] { $day } Oct { $year }, { $time }
        [11] { $day } Nov { $year }, { $time }
       *[12] { $day } Dec { $year }, { $time }
    }
level-beginner = Beginner
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-master = Master

## Buttons that several screens have

back = Back
cancel = Cancel
close = Close
dismiss = Dismiss
yes = Yes
no = No
open = Open

## The Game Menu

game-menu = Game Menu
welcome = Welcome! Be the first to line up { whole-line }.
start-game = Start Game
settings = Settings
instructions = Instructions
credits = Credits
exit = Exit
continue = Continue
continue-detail =
    { $moves ->
        [one] { $title }, { $moves } move
       *[other] { $title }, { $moves } moves
    }
continue-match = { $title }, match score { $one } to { $two }
two-players = Two players
on-this-computer = On this computer
on-another-computer = On another computer
# The page with the lessons and the puzzles. A verb.
train = Train
games = Games
# Under Games, in two or three words.
games-about = Replay and analyse
trophies =
    { $trophies ->
        [one] { $trophies } trophy
       *[other] { $trophies } trophies
    }
streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
progress = Progress
open-a-game = Open a game

## The next game

players = Players
board-and-match = Board and match
match = Match
single-game = Single game
first-to = First to { $wins }
rows = Rows
fewer-rows = Decrease rows
more-rows = Increase rows
columns = Columns
fewer-columns = Decrease columns
more-columns = Increase columns
no-line-fits = No line of { whole-line } fits on this board, so the game will be a draw.

## The form for bad arguments

set-up-the-game = Set up the game
argument-range = 1 to { $most }
too-few-arguments = Too few arguments: { $count } instead of 3. Give players, rows and columns, such as 2 6 7.
too-many-arguments = Too many arguments: { $count } instead of 3. Give players, rows and columns, such as 2 6 7.
bad-players = Players must be a whole number from 1 to { $most }, not { $text }.
bad-rows = Rows must be a whole number from 1 to { $most }, not { $text }.
bad-columns = Columns must be a whole number from 1 to { $most }, not { $text }.

## Settings

who-starts = Who starts first
checker-symbols = Checker symbols
both-symbols = { $one } and { $two }
return-to-menu = Return to Game Menu
language = Language
language-of-system = As the system
set-language = The game speaks English.
language-has-no-font =
    { $tag ->
        [ja] No font on this computer has Japanese. Install one, such as Noto Sans CJK, and start the game again.
       *[zh-Hans] No font on this computer has Chinese. Install one, such as Noto Sans CJK, and start the game again.
    }
section-game = Game
section-look = Look
section-sound = Sound
alternate-start = Take turns to start on Play again
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
theme-high-contrast = High contrast
board-style = Board style
style-classic = Classic
style-chequered = Chequered
disc-colours = Disc colours
colours-red-and-yellow = Red and yellow
colours-orange-and-blue = Orange and blue
colours-pink-and-mint = Pink and mint
plain-discs = Plain discs, without symbols
reduced-motion = Reduced motion
volume = Volume
less-volume = Decrease volume
more-volume = Increase volume
mute = Mute

symbols-help = One character for each player: a letter, a digit or an emoji.
player-symbol = Player { $player } symbol
symbol-warning = Player { $player }: { $cause }. Applying this resets both to O and X.
symbol-warning-with-people = Player { $player }: { $cause }.
symbol-refused = Player { $player }'s symbol was refused: { $cause }. The symbols are reset to O and X.
symbol-refused-with-people = Player { $player }'s symbol was refused: { $cause }. Everyone with a name keeps their symbol, and the others get O and X.
symbol-has-no-font = No font here has the symbol of player { $player }, so { $drawn } is drawn. Your choice is kept.
apply = Apply

## Confirming a setting

set-first = { $name } starts first.
set-alternate-start =
    { $state ->
        [on] Taking turns to start is on.
       *[off] Taking turns to start is off.
    }
set-symbols = Player 1 is { $one } and player 2 is { $two }.
set-seats = The next game is { $players }.
set-single-game = Games are played one at a time.
set-match = The first to win { $wins } games wins the match.
set-swapped-colours = The colours are swapped.
set-plain-discs =
    { $state ->
        [on] The discs are plain.
       *[off] The discs show their symbols.
    }
set-size = The board is { $size }.
set-style = The board style is { $style }.
set-theme = The theme is { $theme }.
set-red-and-yellow = The discs are red and yellow.
set-orange-and-blue = The discs are orange and blue.
set-pink-and-mint = The discs are pink and mint.
set-reduced-motion =
    { $state ->
        [on] Reduced motion is on.
       *[off] Reduced motion is off.
    }
set-volume = The volume is { $percent }%.
set-sound =
    { $state ->
        [on] Sound is on.
       *[off] Sound is off.
    }
set-analysis =
    { $state ->
        [on] Analysis is on.
       *[off] Analysis is off.
    }
section-coach = Coach
guide = Ask before a move that loses at once
guide-help = A guide for beginners. When it asks, the game counts as played with help.
row-numbers = Row numbers
rows-from-top = From the top
rows-from-bottom = From the bottom
set-guide =
    { $state ->
        [on] The guide is on.
       *[off] The guide is off.
    }
set-rows-from-top = Rows are numbered from the top.
set-rows-from-bottom = Rows are numbered from the bottom.
set-mark-threats =
    { $state ->
        [on] Marking threats is on.
       *[off] Marking threats is off.
    }

## Instructions

how-to-play = How to play
rules-of-play = Take turns to drop a disc into a column. It falls to the lowest empty cell. The first to line up four or more of their own discs wins at once.
example-row = In a row
example-column = In a column
example-diagonal = On a diagonal
example-draw = Full: a draw
rules-of-draw = If the board fills up and nobody has four, the game is a draw.
names-of-cells = Columns have letters and rows are numbered from the top, so A1 is the top left cell.

## Controls

controls = Controls
control-drop = Drop a disc
control-choose = Choose a column
control-drop-there = Drop it there
control-read = Read cell by cell
control-quit = Quit the game
control-answer = Answer a question
control-step = Step through a review
control-next = Next control
keys-drop = Click, or its letter or digit
keys-left-right = Left and Right
keys-enter = Enter or Space
keys-up-down = Up and Down
keys-quit = Esc or Q
keys-answer = Y or N
keys-tab = Tab
key-control = Ctrl
key-shift = Shift
key-command = Cmd
key-plus = Plus
key-minus = Minus
with-shortcut = { $label } ({ $keys })
zoom-in = Zoom in
zoom-out = Zoom out
zoom-reset = Normal size
full-screen = Full screen
shortcuts = Shortcuts
close-window = Close the window

## Credits

credits-version = Connect Four { $version }
credits-licence = Free software, under the licence { $licence }.
credits-trademark = Connect Four is a trademark of Hasbro. This project is independent of Hasbro.
credits-research = Research
credits-allen-allis = James D. Allen and Victor Allis each solved the game in 1988, and explained odd and even threats.
credits-tromp = John Tromp solved many other board sizes, counted their positions, and showed how to fit a board in an integer.
credits-pons = Pascal Pons taught how to write a fast solver, and published the positions that test ours.
credits-steininger = Christophe Steininger showed how to cut the search with proofs that need no searching.
credits-libraries = Libraries
credits-window = egui and eframe draw the window, with winit, wgpu, glow and AccessKit. Fluent holds its words.
credits-files = serde and ron keep your settings and games, with atomic-write-file, etcetera, encoding_rs and chrono.
credits-others = Also clap, fastrand, gif, iroh, memmap2, png, pollster, pulseaudio, rfd, rodio, skillratings, thiserror, tokio, zbus and the unicode crates.
credits-fonts = Fonts
credits-inter = Inter, by Rasmus Andersson and the Inter Project Authors, under the SIL Open Font License 1.1. Other scripts and emoji come from your system's fonts.
credits-languages = Languages
credits-translations = A language model made the translations from English, so they may have mistakes.

## Games

no-games = No games yet. Every game you play is kept here.
reading-games = Reading your games…
reading-failed = Something went wrong while this was read. Go back, and try again.
listed-quit =
    { $moves ->
        [one] { $name } quit, { $moves } move
       *[other] { $name } quit, { $moves } moves
    }
listed-won =
    { $moves ->
        [one] { $name } won, { $moves } move
       *[other] { $name } won, { $moves } moves
    }
listed-drawn =
    { $moves ->
        [one] Draw, { $moves } move
       *[other] Draw, { $moves } moves
    }
listed-unfinished =
    { $moves ->
        [one] Unfinished, { $moves } move
       *[other] Unfinished, { $moves } moves
    }
listed-date-and-players = { $date } · { $players }
open-named = Open { $title }
review-named = Review { $title }
rename = Rename
rename-named = Rename { $title }
delete = Delete
delete-named = Delete { $title }
rename-the-game = Rename the game
title = Title
title-limit =
    { $most ->
        [one] Up to { $most } character.
       *[other] Up to { $most } characters.
    }
save = Save
renamed = The game is renamed.
rename-refused = Cannot rename the game: { $cause }.
deleted =
    { $count ->
        [one] Deleted the game.
       *[other] Deleted { $count } games.
    }
deleted-with-studies = Deleted.
no-games-found = No game fits. Try fewer words, or another filter.
search = Search
search-hint = Search by name, title, date or first moves
filter-result = Result
filter-any = All
filter-won = Won
filter-lost = Lost
filter-drawn = Drawn
filter-unfinished = Unfinished
filter-everyone = Everyone
games-listed =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
studies-listed =
    { $count ->
        [one] { $count } study
       *[other] { $count } studies
    }
games-selected = { $selected } of { $count } selected
select-named = Select { $title }
select-all = Select all
select-none = Select none
delete-selected = Delete selected

## Sharing

share = Share
copy-moves = Copy moves
copy-board = Copy board
paste-a-game = Paste a game
open-a-file = Open a file
export-to-a-file = Export to a file
moves-copied = The moves are copied.
board-copied = The board is copied.
moves = Moves
moves-example = 4453, DDEC, a solver's link, or a board from a chat
opened =
    { $moves ->
        [one] Opened a game of { $moves } move on { $size }.
       *[other] Opened a game of { $moves } moves on { $size }.
    }
paste-refused = Cannot read that as a game: { $cause }.
open-refused = Cannot open { $file }: { $cause }.
export-the-game = Export the game
export = Export
exported = Exported to { $file }.
export-refused = Cannot write { $file }: { $cause }.
file-kind = Connect Four game
choose-in-dialog = Choose the file in your system's dialog.
no-file-chosen = No file was chosen.
type-the-path = Type the path instead
no-file-dialog = With no file dialog, please type the path.
file-path = File path
file-path-example = Such as ~/game.ron
file-exists = A file of that name exists.
replace-it = Replace it

## Questions

ask-exit = Exit Connect Four?
farewell = See you next time.
farewell-no-move = No move has been made in this game.
farewell-unsaved = Saving has failed, so your latest changes may be lost.
farewell-continue = Your game is kept. Choose Continue next time.
farewell-in-games = Your game is kept in Games.
ask-quit = Quit this game?
ask-quit-detail = { $name } will lose.
# Before a new game takes the place of a match that nobody has won yet.
ask-leave-match = Leave the match?
ask-leave-match-detail = The score is { $one } to { $two }. You can come back to it from Games.
ask-delete =
    { $count ->
        [one] Delete this game?
       *[other] Delete { $count } games?
    }
ask-delete-study = Delete this study?
ask-delete-selection = Delete all that you selected?
ask-delete-several = They will be gone for good. Their results stay in Progress.
ask-delete-detail = { $title } will be gone for good.
ask-reset = Reset everyone's results?
ask-reset-detail = All wins, losses and ratings from games go back to the start. Saved games, puzzles and lessons stay.
# The letters that answer a question. Y and N always do too, unless one is given the other meaning here.
yes-letter = Y
no-letter = N
ask-keys = Press Y for yes or N for no.
ask-again = Please press Y for yes or N for no.
