"""The release build, as the benchmarks talk to it."""

import os
import subprocess
import time
from pathlib import Path

PROGRAM = os.environ.get("CONNECT_FOUR", Path(__file__).parents[2] / "target" / "release" / "connect_four")


class Session:
    """A running `solve` or `move`, asked one position at a time."""

    def __init__(self, *arguments):
        command = [PROGRAM, *map(str, arguments)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(command, **pipes, text=True, bufsize=1)

    def ask(self, position):
        """The answer, and the seconds it took."""
        start = time.perf_counter()
        self.process.stdin.write(position + "\n")
        answer = self.process.stdout.readline()[len(position) :].strip()
        return answer, time.perf_counter() - start

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate()
