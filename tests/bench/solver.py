"""Times `solve --no-book` beside BitBully on Pascal Pons' sets, each side keeping its table.

Usage: CONNECT_FOUR_REFERENCE=FOLDER solver.py [SET:COUNT ...]
"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

import bitbully

from program import PROGRAM

ROUNDS = 3


def ours(lines, threads):
    """Includes starting the process and allocating its table."""
    start = time.perf_counter()
    command = [PROGRAM, "solve", "--no-book", "--threads", str(threads)]
    output = subprocess.run(command, input="\n".join(lines), text=True, capture_output=True, check=True).stdout
    seconds = time.perf_counter() - start
    assert output.splitlines() == lines, "a score is wrong"
    return seconds


def theirs(lines):
    solver = bitbully.BitBully(opening_book=None)
    boards = [bitbully.Board([int(digit) - 1 for digit in line.split()[0]]) for line in lines]
    start = time.perf_counter()
    for board in boards:
        solver.mtdf(board)
    return time.perf_counter() - start


print("set\tpositions\tBitBully\tone thread\tratio\ttwo threads\tgain")
for choice in sys.argv[1:] or ["L1_R1:1000", "L2_R2:1000", "L1_R2:50", "L1_R3:5"]:
    name, count = choice.split(":")
    text = Path(os.environ["CONNECT_FOUR_REFERENCE"], "pons", f"Test_{name}").read_text()
    lines = text.splitlines()[: int(count)]
    rounds = [(theirs(lines), ours(lines, 1), ours(lines, 2)) for _ in range(ROUNDS)]
    peer, one, two = map(statistics.median, zip(*rounds))
    print(f"{name}\t{count}\t{peer:.2f} s\t{one:.3f} s\t{peer / one:.1f}\t{two:.3f} s\t{one / two:.2f}", flush=True)
