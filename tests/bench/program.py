"""The release build, as the benchmarks talk to it."""

import os
import select
import subprocess
import time
from pathlib import Path

PROGRAM = os.environ.get("CONNECT_FOUR", Path(__file__).parents[2] / "target" / "release" / "connect_four")


class Session:
    """A running `solve` or `move`, asked one position at a time."""

    def __init__(self, *arguments, program=PROGRAM):
        command = [program, *map(str, arguments)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(command, **pipes, text=True, bufsize=1)

    def ask(self, position, limit=None):
        """The answer, and the seconds it took. After `limit` seconds the program is ended, and the answer is None."""
        start = time.perf_counter()
        self.process.stdin.write(position + "\n")
        if limit and not select.select([self.process.stdout], [], [], limit)[0]:
            self.process.kill()
            return None, limit
        answer = self.process.stdout.readline()[len(position) :].strip()
        return answer, time.perf_counter() - start

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate()
