"""Waiting for a real program to get somewhere."""

import sys
import time


def waiter(seconds, pause):
    """A function that repeats an attempt until it finds something, and ends the script after so many seconds."""

    def wait_for(what, attempt):
        deadline = time.monotonic() + seconds
        while not (found := attempt()):
            if time.monotonic() > deadline:
                sys.exit(f"Gave up waiting for {what}.")
            time.sleep(pause)
        return found

    return wait_for
