### What can go wrong. A message in lower case is a cause, which follows a colon in another.

## Symbols and names

symbol-blank = a symbol cannot be blank
symbol-too-long = a symbol must be one character
symbol-reserved = a symbol cannot be +, - or |, which draw the text board
symbol-same = the two symbols must differ
name-too-long =
    { $most ->
        [one] a name has at most { $most } character
       *[other] a name has at most { $most } characters
    }
name-invisible = a name needs a character that can be seen
name-too-many-marks = a name cannot have so many accents or invisible marks

## Games as text. The commands print these too.

notation-not-a-game = this is not a game; write its columns in order, such as 4453 or DDEC, or draw its board
notation-from-zero = columns count from 1, and this seems to count from 0; if it does, add a line "Columns from 0"
notation-not-understood = "{ $text }" was not understood, and could be moves or cells; remove it, or write it like the other moves
notation-result-differs = the result { $result } does not fit the moves
notation-too-many-games = there are more than { $most } games; give fewer at a time
notation-numbers-or-moves = the 1 and 2 that begin the lines could be moves or number them; write 1. and 2., or use one line
notation-pairs-or-moves = each pair could be two moves, or one move with its row or player; list the columns alone
notation-numbering = the numbered list has no entry { $entry }, or has it twice
notation-uneven-entry = entry { $entry } of the numbered list has too many or too few moves
notation-picture-differs = the picture of the board does not match its moves; give them all, or the picture alone
notation-line-too-long = line { $line } has more than 10,000 words
notation-line-length = a winning line has 3 to 6 discs, not { $length }
notation-unstated-pops = it has pops, so it needs the option --popout or the line "Rules: PopOut"
notation-unstated-swap = it has a swap, so it needs the option --swap or the line "Rules: swap"
notation-unstated-swap-after-three = it has a swap, so it needs the option --swap-after-three or the line "Rules: swap after three"
notation-size = a board has 1 to { $most } rows and columns, not { $rows } by { $columns }
board-spaces-lost = the spaces in the picture were squeezed together; give its line "Moves: …" too
board-misfit = the row "{ $text }" does not fit the others: a cell or a row is missing, or there is one too many
board-too-many-symbols = the board has more than two kinds of disc and an empty cell: { $symbols }
board-cells = the array has { $found } cells, but a board of { $size } has { $cells }; for another size, add a line such as "Size: 8 by 9"
board-floating = the disc in column { $column }, row { $row } from the top, has nothing under it
board-counts = { $ahead } has { $more } discs and { $behind } has { $fewer }, but players take turns
board-two-winners = both sides have a winning line
board-play-after-four = { $winner } has a winning line, and play went on after it
board-no-order = no order of moves leads to this board
board-order-not-found = no order of moves was found for this board in time, and there may be none
other-side = the other side
move-no-column = move { $number }, there is no column { $column }
move-no-pops = move { $number }, a "v" is a pop, which only PopOut has
move-not-own-disc = move { $number }, the player has no disc of their own to pop in column { $column }
move-no-swap = move { $number }, only the second player's first move can be a swap
move-pop-before-swap = move { $number }, none of the first three moves can be a pop
move-no-draw = move { $number }, a draw can be taken only on a full board
move-column-full = move { $number }, column { $column } is full
move-after-end = move { $number }, the game ended at move { $last }
move-wrong-row = move { $number }, a disc in column { $column } does not land in row { $row }
move-out-of-turn = move { $number }, it is not the turn of player { $player }
move-not-a-move = move { $number }, { $word } is not a move
move-run-together = move { $number }, { $digits } can be read in two ways on this board; put spaces between columns, or use letters
move-needs-letters = move { $number }, { $digits } can be read in two ways on this board; use letters
move-mixed-styles = move { $number }, numbers and letters are mixed; use one or the other

## Files

system-not-found = no such file or directory
system-permission-denied = permission denied
system-disk-full = no space left on device
system-read-only = read-only file system
file-is-folder = it is a folder
file-too-large = it is larger than { $mebibytes } MiB
file-newer = it is from a newer version of Connect Four
not-utf-8 = some of its letters are not in UTF-8; save the file as UTF-8
file-unknown-word = line { $line } has "{ $word }", which this version of Connect Four does not know
file-syntax = line { $line } is not written as it should be
file-lacks-field = it has no "{ $field }"
file-no-settings = it has no setting that can be read
file-no-player = there is no player { $number }
file-too-many-undone = more moves are undone than were played
file-unknown-level = the computer's level is unknown
file-bad-clocks = its clocks do not have one time for each move
file-bad-match = its match is not first to 2, 3 or 5
file-bad-date = its date is not like 2026-12-25T09:30:00Z
setting-unknown = there is no such setting
setting-unclear = its value is missing, or a quotation mark is
setting-repeated = it is set again on line { $line }
setting-out-of-range = it must be from { $least } to { $most }
setting-not-a-clock = it must be "none", or the seconds at the start and after each move, such as "180+2"
setting-not-a-switch = it must be true or false
setting-not-one-of = it must be one of { $values }

## Warnings over the screen

problem-set-aside = { $file } could not be read: { $cause }. It was set aside as { $kept_as }.
problem-left-untouched = { $file } could not be read: { $cause }. It is left untouched.
problem-newer = { $file } is from a newer version of Connect Four. It is left untouched, so changes to it are not kept.
problem-setting = In settings.ron, line { $line }, { $field } is ignored: { $cause }.
problem-name-cut = In settings.ron, line { $line }, { $field } is cut down: { $cause }.
problem-stray-line = In settings.ron, line { $line } has text that is ignored. Write each setting like this: rows: 8
# "Connect" and "This network only" are connect-through and reach-local.
problem-relay = It is not clear from settings.ron whether a relay may be used, so "Connect" is set to "This network only". You can change that in Settings.
problem-both-sides = In settings.ron, { $name } is on both sides, so player 2 has no name.
unsaved-refused = Cannot save in { $folder }: { $cause }. You can play on, and it is all saved as soon as that is put right.
unsaved-stalled = Cannot save: the disk does not answer. You can play on, and it is all saved as soon as it does.
unsaved-no-home = Cannot save: there is no home folder. You can play on, but nothing is kept.
crashed-last-time = Connect Four stopped unexpectedly last time. The details are in { $log }.

## When there is no window

crashed =
    Connect Four stopped unexpectedly: { $detail }.
    Your game is kept. Start the program again to continue it.
window-does-not-answer =
    Connect Four is already open, but its window does not answer.
    Close that window or end the program, and try again. The open program is using the folder { $folder }.
no-display =
    Connect Four cannot open its window: there is no display to open it on.
    Start it from a desktop session. The commands in --help need no display.
no-library =
    Connect Four cannot open its window: a system library is missing.
    Install it and try again.
no-graphics =
    Connect Four cannot open its window: no usable graphics were found.
    Install or update your graphics driver.
debian-packages = On Debian and Ubuntu: sudo apt install { $packages }
system-said =
    { $advice }
    The system said: { $detail }
