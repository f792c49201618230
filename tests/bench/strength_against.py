"""Master against another build's, at equal time and one thread each.

Each random opening of three discs is played from both seats. Usage: strength_against.py OTHER_PROGRAM ROWS COLUMNS [GAMES] [MILLIS]
"""

import itertools
import random
import statistics
import string
import subprocess
import sys

from program import PROGRAM, Session

rows, columns, games, millis = [int(value) for value in sys.argv[2:] + ["7", "8", "100", "40"][len(sys.argv) - 2 :]]
size = ["--rows", str(rows), "--columns", str(columns)]
master = ["move", "--level", "master", "--millis", millis, "--threads", 1, "--seed", 0, *size]
rng = random.Random(0)
openings = rng.sample(list(map("".join, itertools.product(string.ascii_uppercase[:columns], repeat=3))), games // 2)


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
