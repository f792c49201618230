"""Checks other line lengths against OpenSpiel: how random games end, and who wins their endgames."""

import random
import subprocess
import sys
from functools import cache

import pyspiel

PROGRAM = sys.argv[1] if len(sys.argv) > 1 else "target/release/connect_four"
STATUS = {1: "Game over, player 1 wins", -1: "Game over, player 2 wins", 0: "Game board is full. Game is a draw."}
ENDGAME_CELLS = 9


def ask(command, options, text):
    return subprocess.run([PROGRAM, command, *options], input=text, text=True, capture_output=True, check=True).stdout


def letters(state):
    return "".join(chr(ord("A") + column) for column in state.history())


def result(start):
    """For the player to move, with nothing but OpenSpiel's rules."""
    states = {}

    @cache
    def value(key):
        state, best = states[key], -1
        for column in state.legal_actions():
            child = state.child(column)
            states[str(child)] = child
            best = max(best, child.returns()[state.current_player()] if child.is_terminal() else -value(str(child)))
        return best

    states[str(start)] = start
    return value(str(start))


rng, games, endgames = random.Random(1), 0, 0
for _ in range(1500):
    most = rng.choice([6, 6, 20])
    line, rows, columns = rng.randint(3, 6), rng.randint(1, most), rng.randint(1, most)
    options = ["--line", str(line), "--rows", str(rows), "--columns", str(columns)]
    state = pyspiel.load_game("connect_four", {"rows": rows, "columns": columns, "x_in_row": line}).new_initial_state()
    while not state.is_terminal():
        if rows * columns - len(state.history()) == ENDGAME_CELLS:
            score = int(ask("solve", options, letters(state) + "\n").split()[-1])
            assert (score > 0) - (score < 0) == result(state), (options, letters(state))
            endgames += 1
        state.apply_action(rng.choice(state.legal_actions()))
    assert ask("show", options, "Moves: " + letters(state)).splitlines()[-1] == STATUS[state.returns()[0]], (options, letters(state))
    games += 1
print(f"{games} endings and {endgames} endgames agree")
