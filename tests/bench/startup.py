"""Start-up time, memory and idle CPU of the menu beside another build's, in turns.

Usage: startup.py OTHER_PROGRAM [STORED_FOLDER]. eframe maps its window once the first frame is drawn,
so that is the moment timed. Needs X11 and xev.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from program import PROGRAM

ROUNDS, IDLE_SECONDS = 15, 1


def cpu_ticks(process):
    return sum(map(int, Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]))


def measure(program):
    watcher = subprocess.Popen(["stdbuf", "-oL", "xev", "-root", "-event", "substructure"], stdout=subprocess.PIPE)
    time.sleep(0.2)
    with tempfile.TemporaryDirectory() as home:
        for stored in sys.argv[2:]:
            shutil.copytree(stored, home, dirs_exist_ok=True)
        start = time.perf_counter()
        process = subprocess.Popen([program], env={**os.environ, "CONNECT_FOUR_HOME": home})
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


if len(sys.argv) < 2:
    sys.exit(__doc__)
rounds = [(measure(PROGRAM), measure(sys.argv[1])) for _ in range(ROUNDS)]
for index, name in enumerate(["ms to the first frame", "MiB resident"]):
    this, other = (statistics.median(pair[side][index] for pair in rounds) for side in (0, 1))
    print(f"{name}: this {this:.0f}, other {other:.0f}, ratio {this / other:.2f}")
this, other = (sum(pair[side][2] for pair in rounds) for side in (0, 1))
print(f"CPU ticks in {ROUNDS * IDLE_SECONDS} idle seconds: this {this}, other {other}")
