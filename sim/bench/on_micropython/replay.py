"""Runs code.py, and presses its buttons as a recording says. It is in the measured heap.

micropython -m replay BOARD WIDTH HEIGHT, in the drive's folder. Each line of input is a step:
a key number (or -1), the milliseconds to wait, and the class of the screen that should follow.
"""

import sys

from firmware import Firmware, board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

modules: "Any" = sys.modules
number = 0  # of the step in hand, or 0 during start-up


def sleep(seconds: float) -> None:
    """Stands in for `time.sleep`, which ends each turn of the game's loop."""
    board.now += max(round(seconds * 1000), 1)
    if not modules["storehouse.main"].app:
        _stop(f"The game crashed at step {number}.")
    next(_steps)


def _follow() -> "Iterator[None]":
    global number
    yield from _settle(0)
    for line in sys.stdin:
        key, milliseconds, screen = line.split()
        number += 1
        if int(key) >= 0:
            for pressed in (1, 0):
                Firmware.events.append(2 * int(key) + pressed)
                yield
        yield from _settle(int(milliseconds))
        if type(modules["storehouse.main"].app.screen).__name__ != screen:
            _stop(f"Step {number} did not lead to {screen}.")
    _stop("")


def _settle(milliseconds: int) -> "Iterator[None]":
    until = board.now + milliseconds
    while board.now < until or modules["storehouse.main"].app.busy():
        yield


def _stop(complaint: str) -> None:
    """As if the power went, so that the game cannot save on its way out."""
    board.powered = False
    if complaint:
        print(complaint)
    sys.exit(1 if complaint else 0)


def run() -> None:
    __import__("wiring")
    del modules["wiring"]
    __import__("builtins").execfile("/code.py")
    _stop("The game ended before the recording did.")


_steps = _follow()
board.sleep = sleep
if __name__ == "__main__":
    run()
