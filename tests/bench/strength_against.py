"""Master against another build's, at equal time and one thread each.

Each opening of three random discs is played from both seats. With --even, they are those that this build offers before a swap.

Usage: strength_against.py OTHER_PROGRAM ROWS COLUMNS [GAMES] [MILLIS] [--even]
"""

import itertools
import random
import statistics
import string
import subprocess
import sys

from program import PROGRAM, Session

is_even = sys.argv[-1] == "--even" and sys.argv.pop()
rows, columns, games, millis = [int(value) for value in sys.argv[2:] + ["7", "8", "100", "40"][len(sys.argv) - 2 :]]
size = ["--rows", str(rows), "--columns", str(columns)]
master = ["move", "--level", "master", "--millis", millis, "--threads", 1, "--seed", 0, *size]
rng = random.Random(0)
starts = list(map("".join, itertools.product(string.ascii_uppercase[:columns], repeat=3)))
if is_even:
    with Session(*master, "--swap-after-three") as placer:
        pairs = sorted({start[:2] for start in starts})
        starts = [pair + placer.ask(pair)[0] for pair in pairs]
openings = list(itertools.islice(itertools.cycle(rng.sample(starts, len(starts))), games // 2))


def last_move_won(moves):
    solved = subprocess.run([PROGRAM, "show", "-", *size], input=moves, text=True, capture_output=True, check=True)
    return " wins" in solved.stdout


points, times = 0, ([], [])
with Session(*master) as ours, Session(*master, program=sys.argv[1]) as theirs:
    for number in range(games):
        moves = openings[number // 2]
        while True:
            side = (len(moves) + number) % 2
            column, seconds = [ours, theirs][side].ask(moves)
            if column == "error":
                break
            moves += column
            times[side].append(seconds)
        points += side if last_move_won(moves) else 0.5
print(f"{rows} by {columns}, {millis} ms a move: {points} of {games}")
for name, seconds in zip(["Ours", "The other"], times):
    print(f"  {name}: mean {1000 * statistics.mean(seconds):.0f} ms, slowest {1000 * max(seconds):.0f} ms")
