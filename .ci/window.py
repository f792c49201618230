"""Plays the real window: by mouse, through the accessibility tree, and by ear with Orca.

Run it inside a display and a D-Bus session of its own, with the program's path as its argument.
"""

import os
import pty
import re
import subprocess
import sys
import tempfile
import threading
import time
import tty
from contextlib import ExitStack
from pathlib import Path

PROGRAM = sys.argv[1]
PATIENCE_SECONDS = 60

# What a screen reader does when it starts, and without which programs offer no tree.
subprocess.run(
    "dbus-send --session --print-reply --dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Set "
    "string:org.a11y.Status string:IsEnabled variant:boolean:true".split(),
    check=True,
    stdout=subprocess.DEVNULL,
)

import pyatspi  # noqa: E402
from gi.repository import GLib  # noqa: E402

# Orca 45 and later speak these as well as all that Orca 43 speaks.
announcements = []
pyatspi.Registry.registerEventListener(lambda event: announcements.append(str(event.any_data)), "object:announcement")
orca_log = []
spoken = []


def wait_for(what, attempt):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := attempt():
                return found
        except GLib.Error:
            pass  # The tree changed while it was being read.
        time.sleep(0.1)
    sys.exit(f"Gave up waiting for {what}. Orca has said: {spoken}")


def descendants(node):
    for child in node:
        if child is not None:
            yield child
            yield from descendants(child)


def find(name):
    desktop = pyatspi.Registry.getDesktop(0)
    return wait_for(f"'{name}'", lambda: [node for node in descendants(desktop) if node.name == name])[0]


def press(name):
    find(name).queryAction().doAction(0)


def window(title="Connect Four"):
    search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", f"^{title}$"]
    return subprocess.check_output(search, text=True, timeout=PATIENCE_SECONDS).split()[0]


def click(name):
    box = find(name).queryComponent().getExtents(pyatspi.WINDOW_COORDS)
    middle = [str(box.x + box.width // 2), str(box.y + box.height // 2)]
    subprocess.run(["xdotool", "mousemove", "--window", window(), *middle, "sleep", "0.1", "click", "1"], check=True)


def start(cleanup, command, **options):
    process = subprocess.Popen(command, **options)
    cleanup.callback(process.kill)
    return process


def start_orca(cleanup, folder):
    """Orca logs what it sends to the synthesiser. Only to a terminal does it do so a line at a time."""
    reading, writing = pty.openpty()
    tty.setraw(writing)

    def follow():
        for line in open(reading, encoding="utf-8", errors="replace"):
            orca_log.append(line)
            spoken.extend(re.findall(r"SPEECH OUTPUT: '(.*?)'\s*(?:voice=|\{|$)", line))

    threading.Thread(target=follow, daemon=True).start()
    command = ["orca", "--disable=braille", "--user-prefs", folder, "--debug-file", os.ttyname(writing)]
    start(cleanup, command, env={**os.environ, "HOME": folder, "GSETTINGS_BACKEND": "memory"}, stderr=subprocess.DEVNULL)
    wait_for("Orca to start", lambda: any("Starting registry" in line for line in orca_log))


def hear(pattern, key=None):
    """Presses the key, and returns the match in what Orca then says."""
    before = len(spoken) if key else 0
    if key:
        subprocess.run(["xdotool", "key", key], check=True)
    return wait_for(f"Orca to say '{pattern}'", lambda: re.search(pattern, " ".join(spoken[before:])))


def stored_games(home):
    return [subprocess.check_output([PROGRAM, "show", file], text=True) for file in Path(home).glob("games/*.ron")]


def play_by_mouse(home):
    click("Start Game")
    for move, cell in enumerate("A6 B6 A5 C6 A4 A3 B5 D6 C5 E6".split()):
        click(f"Column {cell[0]}")
        find(f"{cell}, player {move % 2 + 1}, {'OX'[move % 2]}")
        time.sleep(0.5)  # Or two clicks in one column would be a double click.
    find("Game over, player 2 wins")
    ending = "Moves: ABACAABDCE\nGame over, player 2 wins\n"
    wait_for("the stored game", lambda: any(game.endswith(ending) for game in stored_games(home)))


def play_through_the_tree():
    press("Play again")
    for move, cell in enumerate(["A6", "B6", "A5", "B5", "A4", "B4"]):
        press(f"Column {cell[0]}")
        find(f"{cell}, player {move % 2 + 1}, {'OX'[move % 2]}")
    wait_for("a column's contents", lambda: find("Column A").description == "3 free. From the bottom: O, O, O")
    press("Column A")
    find("Game over, player 1 wins")
    press("Game Menu")
    press("Set up the game")
    press("Choose player 2")
    press("Mitzi (Medium)")
    find("The next game is Player 1 v Mitzi (Medium).")
    press("Game Menu")
    find("Two players")


def play_by_ear():
    """A whole game against the computer, knowing nothing but what Orca says."""
    # The keys start from the column under the pointer, and else from the middle.
    subprocess.run(["xdotool", "mousemove", "--window", window(), "1", "1"], check=True)
    subprocess.run(["xdotool", "windowfocus", "--sync", window()], check=True)
    hear("Connect Four")
    hear(r"Player 1 \(O\) to move. Type a column's letter", "1")
    hear("H is not a column", "h")
    hear("H is not a column", "h")
    hear("Quit this game.*Player 1 will lose. Press Y for yes", "q")
    hear("Please press Y", "x")
    hear("to move", "n")
    hear("Column D.*Reading D6, empty", "Up")
    hear("Reading D5, empty", "Up")
    hear("Reading D6, empty", "Down")

    free, moves = {column: 6 for column in "ABCDEFG"}, []
    while True:
        column = next(column for column in "AGBFCED" if free[column])
        moves.append(f"Player 1 played {column}{free[column]}")
        free[column] -= 1
        turn = hear(moves[-1] + r"\. (?:.*Player 2 played ([A-G])(\d)\. )?(Player 1 \(O\) to move|Game \w+|[\w ]+ wins)", column.lower())
        if turn[1]:
            assert int(turn[2]) == free[turn[1]], f"a move went unheard: {spoken}"
            moves.append(f"Player 2 played {turn[1]}{turn[2]}")
            free[turn[1]] -= 1
        if not turn[3].endswith("to move"):
            break
    hear("connected four")
    hear("Game Menu", "ctrl+g")
    hear("Settings", "2")
    hear("Player 1 symbol", "2")
    hear("Settings", "Escape")
    hear("Game Menu", "Escape")
    repeated = [move for move in moves if " ".join(spoken).count(move) != 1]
    assert not repeated and not announcements, f"said twice: {repeated}; sent a second way: {announcements}"
    print("Orca said:", *spoken, sep="\n  ")


def speak_other_languages(home):
    """Japanese and Chinese are spoken only if the system's font for them is found."""
    with ExitStack() as cleanup:
        start(cleanup, [PROGRAM], env={**os.environ, "CONNECT_FOUR_HOME": home, "LANGUAGE": "sv:de_AT"})
        window("Vier gewinnt")
        press("Optionen")
        press("Sprache")
        for name, word in [("日本語", "四目ならべ"), ("简体中文", "四子棋")]:
            press(name)
            find(word)


os.environ["LANGUAGE"] = "en"
with ExitStack() as cleanup:
    home = cleanup.enter_context(tempfile.TemporaryDirectory())
    Path(home, "settings.ron").write_text("(muted: true)")
    game = start(cleanup, [PROGRAM], env={**os.environ, "CONNECT_FOUR_HOME": home})
    play_by_mouse(home)
    play_through_the_tree()
    start_orca(cleanup, cleanup.enter_context(tempfile.TemporaryDirectory()))
    play_by_ear()
    hear("Exit Connect Four", "5")
    subprocess.run(["xdotool", "key", "y"], check=True)
    if game.wait(PATIENCE_SECONDS) != 0:
        sys.exit("The program did not exit cleanly.")
    speak_other_languages(home)
print("The real window played a game by mouse, one by its accessibility tree, and one by ear, and changed its language.")
