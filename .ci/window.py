"""Plays two games in the real window: one by mouse, one through the accessibility tree alone.

Run it inside a display and a D-Bus session of its own, with the program's path as its argument.
"""

import os
import subprocess
import sys
import tempfile
import time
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

announcements = []
pyatspi.Registry.registerEventListener(lambda event: announcements.append(str(event.any_data)), "object:announcement")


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
    sys.exit(f"Gave up waiting for {what}. Announced so far: {announcements}")


def descendants(node):
    for child in node:
        if child is not None:
            yield child
            yield from descendants(child)


def find(name):
    desktop = pyatspi.Registry.getDesktop(0)
    return wait_for(f"'{name}'", lambda: [node for node in descendants(desktop) if node.name == name])[0]


def hear(words):
    wait_for(f"the announcement '{words}'", lambda: any(words in spoken for spoken in announcements))


def press(name):
    find(name).queryAction().doAction(0)


def click(name):
    box = find(name).queryComponent().getExtents(pyatspi.WINDOW_COORDS)
    search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Connect Four$"]
    window = subprocess.check_output(search, text=True, timeout=PATIENCE_SECONDS).split()[0]
    middle = [str(box.x + box.width // 2), str(box.y + box.height // 2)]
    subprocess.run(["xdotool", "mousemove", "--window", window, *middle, "sleep", "0.1", "click", "1"], check=True)


def stored_games(home):
    return [subprocess.check_output([PROGRAM, "show", file], text=True) for file in Path(home).glob("games/*.ron")]


def play_by_mouse(home):
    click("Start Game")
    for letter in "ABACAABDCE":
        click(f"Column {letter}")
    find("Game over, player 2 wins")
    ending = "Moves: ABACAABDCE\nGame over, player 2 wins\n"
    wait_for("the stored game", lambda: any(game.endswith(ending) for game in stored_games(home)))


def play_by_screen_reader():
    press("Play again")
    find("Player 1 (O) to move")
    announcements.clear()
    for move, cell in enumerate(["G6", "G5", "G4", "G3", "G2", "G1", "A6", "B6", "A5", "B5", "A4", "B4"]):
        press(f"Column {cell[0]}")
        hear(f"Player {move % 2 + 1} played {cell}")
    press("Column G")
    hear("Column G is full")
    find("B4, player 2, X")
    wait_for("a column's contents", lambda: find("Column A").description == "3 free. From the bottom: O, O, O")
    press("Column A")
    hear("Game over, player 1 wins")


with tempfile.TemporaryDirectory() as home:
    Path(home, "settings.ron").write_text("(muted: true)")
    game = subprocess.Popen([PROGRAM], env={**os.environ, "CONNECT_FOUR_HOME": home})
    try:
        play_by_mouse(home)
        play_by_screen_reader()
        press("Game Menu")
        press("Exit")
        press("Yes")
        if game.wait(PATIENCE_SECONDS) != 0:
            sys.exit("The program did not exit cleanly.")
    finally:
        game.kill()
print("The real window played a game by mouse and one by its accessibility tree.")
