"""Times `solve --no-book` on one thread beside another build, in turns. Each keeps its table through a set.

A set is one of Pascal Pons', or a size such as 6x10. Of a size, it takes the first positions that the other build
solves within 10 s: the reference's middle games on 6 by 10, and elsewhere random ones with 32 to 42 empty cells.

Usage: CONNECT_FOUR_REFERENCE=FOLDER speed_against.py OTHER_PROGRAM [SET:COUNT ...]
"""

import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

from program import PROGRAM, Session

OTHER = sys.argv[1]
REFERENCE = Path(os.environ["CONNECT_FOUR_REFERENCE"])
SOLVE = ["solve", "--no-book", "--threads", "1"]
ROUNDS = 5
LIMIT = 10


def standard(name, count):
    lines = (REFERENCE / "pons" / f"Test_{name}").read_text().splitlines()[:count]

    def seconds(program):
        start = time.perf_counter()
        done = subprocess.run([program, *SOLVE], input="\n".join(lines), text=True, capture_output=True, check=True)
        assert done.stdout.splitlines() == lines, "a score is wrong"
        return time.perf_counter() - start

    return map(statistics.median, zip(*[(seconds(OTHER), seconds(PROGRAM)) for _ in range(ROUNDS)]))


def random_positions(rows, columns, size):
    """Six random moves, and then Easy on both sides."""
    rng = random.Random(0)
    with Session("move", "--level", "easy", "--seed", 0, *size) as player:
        while True:
            moves = "".join(chr(ord("A") + rng.randrange(columns)) for _ in range(6))
            discs = rows * columns - rng.randint(32, 42)
            while len(moves) <= discs and (column := player.ask(moves)[0]) != "error":
                moves += column
            if len(moves) > discs:
                yield moves[:discs], None


def wide(name, count):
    rows, columns = map(int, name.split("x"))
    size = ["--rows", rows, "--columns", columns]
    if name == "6x10":
        positions = map(str.split, (REFERENCE / "middle-games-6-by-10.txt").read_text().splitlines())
    else:
        positions = random_positions(rows, columns, size)
    other, times = Session(*SOLVE, *size, program=OTHER), []
    with Session(*SOLVE, *size) as ours:
        for moves, score in positions:
            expected, their_seconds = other.ask(moves, LIMIT)
            if expected is None:
                other = Session(*SOLVE, *size, program=OTHER)
                continue
            answer, our_seconds = ours.ask(moves)
            assert answer == expected == (score or answer), f"a score is wrong after {moves}"
            times.append((their_seconds, our_seconds))
            if len(times) == count:
                break
    other.process.communicate()
    return map(sum, zip(*times))


print("set\tpositions\tother\tours\tratio")
for choice in sys.argv[2:] or ["L2_R2:1000", "L1_R2:200", "L1_R3:20", "6x10:100", "8x8:25", "7x9:25"]:
    name, count = choice.split(":")
    theirs, ours = (standard if name.startswith("L") else wide)(name, int(count))
    print(f"{name}\t{count}\t{theirs:.2f} s\t{ours:.2f} s\t{theirs / ours:.2f}", flush=True)
