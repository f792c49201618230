"""How often Master, at 400 ms and one thread, keeps the result of an opening on 7 by 8.

Usage: CONNECT_FOUR_REFERENCE=FOLDER openings.py
"""

import os
from pathlib import Path

from program import Session

lines = Path(os.environ["CONNECT_FOUR_REFERENCE"], "openings-7-by-8.txt").read_text().splitlines()
kept = []
with Session("move", "--level", "master", "--millis", 400, "--threads", 1, "--seed", 0, "--rows", 7, "--columns", 8) as master:
    for moves, *scores in map(str.split, lines):
        results = [max(-1, min(1, int(score))) for score in scores]
        kept.append(results[ord(master.ask(moves)[0]) - ord("A")] == max(results))
half = len(kept) // 2
print(f"The first half: {sum(kept[:half])} of {half}")
print(f"The second, which no design may look at: {sum(kept[half:])} of {len(kept) - half}")
