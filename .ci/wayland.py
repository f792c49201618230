"""Plays a game under a headless Sway by keyboard, copies it, and pastes another.

Its argument is the program's path.
"""

import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from patience import waiter

PATIENCE_SECONDS = 60
wait_for = waiter(PATIENCE_SECONDS, pause=0.2)


def start(*command):
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
    cleanup.callback(process.wait)
    cleanup.callback(process.kill)


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_SECONDS).stdout


def press(*keys):
    """Each call is a new keyboard, which the window needs a moment to take in."""
    subprocess.run(["wtype", "-s", "500", "-d", "100", *keys, "-s", "300"], check=True)


def is_stored(*texts):
    return any(all(text in game.read_text() for text in texts) for game in folder.glob("games/*.ron"))


with ExitStack() as cleanup:
    folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
    os.environ.pop("DISPLAY", None)
    os.environ.update(XDG_RUNTIME_DIR=str(folder), CONNECT_FOUR_HOME=str(folder), LANGUAGE="en")
    os.environ.update(WLR_BACKENDS="headless", WLR_RENDERER="pixman", WLR_LIBINPUT_NO_DEVICES="1")
    (folder / "config").write_text("xwayland disable\n")
    # Sway refuses to run as root.
    as_user = ["unshare", "--map-user=1000", "--map-group=1000"] if os.geteuid() == 0 else []
    start(*as_user, "sway", "--config", folder / "config")
    os.environ["WAYLAND_DISPLAY"] = wait_for("Sway", lambda: list(folder.glob("wayland-?")))[0].name
    os.environ["SWAYSOCK"] = str(wait_for("its socket", lambda: list(folder.glob("sway-ipc.*")))[0])
    # Without a keyboard that stays, the window would lose the focus, and the clipboard with it.
    start("wtype", "-s", "600000")

    start(sys.argv[1], "2", "6", "7")
    wait_for("the window", lambda: '"Connect Four"' in output_of("swaymsg", "-t", "get_tree"))
    press("abacada")
    wait_for("the won game", lambda: is_stored('"ABACADA"', "Connected"))
    press("-M", "ctrl", "c", "-m", "ctrl")
    wait_for("the copied moves", lambda: output_of("wl-paste").strip() == "ABACADA")

    start("wl-copy", "--foreground", "4 4 5 3")
    wait_for("the clipboard", lambda: output_of("wl-paste").strip() == "4 4 5 3")
    press("-M", "ctrl", "v", "-m", "ctrl")
    press("-k", "Return")
    wait_for("the pasted game", lambda: is_stored('"DDEC"'))
print("A game was played, copied and pasted under Wayland.")
