"""Launches the real program again and again on one folder, in namespaces with no network.

Run it inside a display of its own, with the program's path as its argument.
"""

import os
import re
import signal
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from isolation import arguments_once_isolated
from patience import waiter

PROGRAM = os.path.abspath(arguments_once_isolated()[0])
PATIENCE_SECONDS = 60
wait_for = waiter(PATIENCE_SECONDS, pause=0.1)
os.environ["PATH"] += ":/usr/sbin:/sbin"
os.environ["LANGUAGE"] = "en"


def xdotool(*arguments):
    return subprocess.run(["xdotool", *arguments], capture_output=True, text=True, timeout=PATIENCE_SECONDS).stdout.split()


def windows():
    return xdotool("search", "--onlyvisible", "--name", "^Connect Four$")


def has_the_focus():
    return xdotool("getactivewindow") == windows() != []


def start(cleanup, command, **options):
    process = subprocess.Popen(command, **options)
    cleanup.callback(process.wait)
    cleanup.callback(process.kill)
    return process


def open_window(cleanup, *arguments):
    process = start(cleanup, [PROGRAM, *arguments])
    wait_for("the window", has_the_focus)
    time.sleep(1)
    return process


def launch(*arguments, **options):
    return subprocess.run([PROGRAM, *arguments], capture_output=True, text=True, timeout=PATIENCE_SECONDS, **options)


def games(home):
    return [file.read_text() for file in home.glob("games/*.ron")]


def has_games(home, *moves):
    return sorted(re.search(r'moves: "(\w*)"', game)[1] for game in games(home)) == sorted(moves)


def hands_over(cleanup, home):
    open_window(cleanup, "2", "6", "7")
    xdotool("type", "dd")
    wait_for("the moves", lambda: has_games(home, "DD"))
    xdotool("windowminimize", "--sync", *windows())
    assert launch("--open", "/dev/stdin", input="1 2 3").returncode == 0
    wait_for("the window to come forward", has_the_focus)
    wait_for("both games", lambda: has_games(home, "DD", "ABC"))
    invited = launch("--invite", "--relay", "off")
    assert invited.returncode == 0 and re.fullmatch(r"c4game\w+\n", invited.stdout), invited
    assert len(windows()) == 1


def starts_once_at_the_same_moment(cleanup, home):
    launches = [start(cleanup, [PROGRAM]) for _ in range(4)]
    wait_for("all but one to exit", lambda: [it.poll() for it in launches].count(0) == 3)
    assert len(wait_for("the window", windows)) == 1


def starts_once_on_a_read_only_folder(cleanup, home):
    subprocess.run(["mount", "-t", "tmpfs", "-o", "ro", "none", home], check=True)
    cleanup.callback(subprocess.run, ["umount", home])
    open_window(cleanup)
    assert launch("2", "6", "7").returncode == 0 and len(windows()) == 1


def says_that_a_window_is_stuck_and_starts_after_a_crash(cleanup, home):
    window = open_window(cleanup)
    window.send_signal(signal.SIGSTOP)
    refused = launch(env={name: value for name, value in os.environ.items() if name != "DISPLAY"})
    assert refused.returncode == 1 and "its window does not answer" in refused.stderr, refused
    window.kill()
    wait_for("the window to go", lambda: not windows())
    open_window(cleanup)
    assert launch().returncode == 0


def closes_on_sigterm_with_its_clock(cleanup, home):
    (home / "settings.ron").write_text('(muted: true, player_2_clock: "600+0")')
    window = open_window(cleanup)
    xdotool("type", "--delay", "300", "1d")
    wait_for("the move", lambda: has_games(home, "D"))
    xdotool("windowminimize", "--sync", *windows())
    time.sleep(2.5)
    window.terminate()
    assert window.wait(PATIENCE_SECONDS) == 0
    assert int(re.search(r"milliseconds_spent: (\d+)", games(home)[0])[1]) >= 2500


subprocess.run("ip link set lo up".split(), check=True)
with ExitStack() as desktop:
    start(desktop, ["openbox"], stderr=subprocess.DEVNULL)
    wait_for("the window manager", lambda: xdotool("get_num_desktops"))
    for trial in (
        hands_over,
        starts_once_at_the_same_moment,
        starts_once_on_a_read_only_folder,
        says_that_a_window_is_stuck_and_starts_after_a_crash,
        closes_on_sigterm_with_its_clock,
    ):
        with ExitStack() as cleanup:
            home = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
            os.environ["CONNECT_FOUR_HOME"] = str(home)
            trial(cleanup, home)
        wait_for("the window to go", lambda: not windows())
        print("The real program", trial.__name__.replace("_", " "), flush=True)
