"""How many moves earlier than another build's the review of a game on 9 by 9 is proven to its end.

Usage: CONNECT_FOUR_REFERENCE=FOLDER proofs_against.py OTHER_PROGRAM
"""

import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from program import PROGRAM


def review(program, moves):
    """How many of the last moves are proven, how many moves are called errors, and the seconds that it took."""
    start, command = time.perf_counter(), [program, "review", "--json", "--rows", "9", "--columns", "9"]
    reviewed = json.loads(subprocess.run(command, input=moves, text=True, capture_output=True, check=True).stdout)["moves"]
    proven = [move["proven"] for move in reversed(reviewed)] + [False]
    errors = sum(move["verdict"] in ("mistake", "blunder") for move in reviewed)
    return proven.index(False), errors, time.perf_counter() - start


lines = Path(os.environ["CONNECT_FOUR_REFERENCE"], "human-games-9-by-9.tsv").read_text().splitlines()[1:]
both = [[review(program, line.split()[0]) for program in (sys.argv[1], PROGRAM)] for line in lines]
for name, reviews in zip(["The other", "Ours"], zip(*both)):
    proven, errors, seconds = map(statistics.mean, zip(*reviews))
    print(f"{name}: the last {proven:.1f} moves proven, {errors:.2f} errors and {seconds:.1f} s for a game")
