"""Start-up time, memory and idle CPU of the menu beside an empty eframe window, in turns.

eframe maps its window once the first frame is drawn, so that is the moment timed. Needs X11, xev,
and a build with the feature `maintain`.
"""

import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from program import PROGRAM

ROUNDS, IDLE_SECONDS = 9, 1


def cpu_ticks(process):
    return sum(map(int, Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]))


def measure(arguments):
    watcher = subprocess.Popen(["stdbuf", "-oL", "xev", "-root", "-event", "substructure"], stdout=subprocess.PIPE)
    time.sleep(0.2)
    with tempfile.TemporaryDirectory() as home:
        start = time.perf_counter()
        process = subprocess.Popen([PROGRAM, *arguments], env={**os.environ, "CONNECT_FOUR_HOME": home})
        next(line for line in watcher.stdout if line.startswith(b"MapNotify"))
        milliseconds = 1000 * (time.perf_counter() - start)
        time.sleep(1)
        before = cpu_ticks(process)
        time.sleep(IDLE_SECONDS)
        idle = cpu_ticks(process) - before
        pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
        for started in (process, watcher):
            started.kill()
            started.wait()
    return milliseconds, pages * os.sysconf("SC_PAGE_SIZE") / 2**20, idle


rounds = [(measure([]), measure(["maintain", "empty-window"])) for _ in range(ROUNDS)]
for index, name in enumerate(["ms to the first frame", "MiB resident"]):
    game, empty = (statistics.median(pair[side][index] for pair in rounds) for side in (0, 1))
    print(f"{name}: game {game:.0f}, empty window {empty:.0f}, ratio {game / empty:.2f}")
print(f"CPU ticks in {ROUNDS * IDLE_SECONDS} idle seconds: {sum(game[2] for game, _ in rounds)}")
