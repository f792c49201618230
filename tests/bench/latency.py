"""Times `solve --all` on every position of games between levels, half with a random opening.

Each game gets a new process, so its table starts empty. Usage: latency.py [GAMES]
"""

import random
import sys
from contextlib import ExitStack

from program import Session

rng = random.Random(0)
times = []
with ExitStack() as stack:
    players = [stack.enter_context(Session("move", "--level", level, "--seed", 0)) for level in ["easy", "medium", "hard"]]
    for number in range(int(sys.argv[1]) if len(sys.argv) > 1 else 100):
        moves = "".join(rng.choices("ABCDEFG", k=6 if number % 2 else 1))
        pair = rng.choices(players, k=2)
        while (column := pair[len(moves) % 2].ask(moves)[0]) != "error":
            moves += column
        with Session("solve", "--all") as solver:
            times += [solver.ask(moves[:length])[1] for length in range(len(moves))]
times.sort()
quick = sum(seconds <= 0.1 for seconds in times)
print(f"{len(times)} positions, {100 * quick / len(times):.2f}% within 0.1 s; the slowest {times[-1]:.2f} s")
print(f"99% within {times[len(times) * 99 // 100]:.2f} s, 99.9% within {times[len(times) * 999 // 1000]:.2f} s")
