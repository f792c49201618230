"""Master against OpenSpiel's MCTS with random rollouts, at equal time and one thread each.

Each random two-move opening is played from both seats. Usage: mcts.py SIDE [GAMES] [MILLIS]
"""

import random
import sys
import time

import pyspiel

from program import Session

side, games, millis = [int(value) for value in sys.argv[1:] + ["10", "40", "100"][len(sys.argv) - 1 :]]
game = pyspiel.load_game("connect_four", {"rows": side, "columns": side})
rng = random.Random(0)
openings = [[rng.randrange(side), rng.randrange(side)] for _ in range(games)]


def mcts_move(state, seed):
    bot = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(1, seed),
        uct_c=2.0,
        max_simulations=10**9,
        max_memory_mb=1000,
        solve=True,
        seed=seed,
        verbose=False,
        max_wall_clock_time=millis / 1000,
    )
    start = time.perf_counter()
    return bot.step(state), time.perf_counter() - start


points, our_times, their_times = 0, [], []
options = ["--level", "master", "--millis", millis, "--threads", 1, "--rows", side, "--columns", side]
with Session("move", *options, "--seed", 0) as master:
    for number in range(games):
        state, seat = game.new_initial_state(), number % 2
        for column in openings[number // 2]:
            state.apply_action(column)
        while not state.is_terminal():
            if state.current_player() == seat:
                letter, seconds = master.ask("".join(chr(ord("A") + column) for column in state.history()))
                state.apply_action(ord(letter) - ord("A"))
                our_times.append(seconds)
            else:
                column, seconds = mcts_move(state, rng.randrange(2**31))
                state.apply_action(column)
                their_times.append(seconds)
        points += (state.returns()[seat] + 1) / 2
print(f"{side} by {side}, {millis} ms a move: Master scores {points} of {games}, {100 * points / games:.1f}%")
for name, times in [("Master", our_times), ("MCTS", their_times)]:
    print(f"  {name}: mean {1000 * sum(times) / len(times):.0f} ms, slowest {1000 * max(times):.0f} ms")
