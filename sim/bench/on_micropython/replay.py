"""Runs code.py, and presses its buttons as a recording says. It is in the measured heap.

micropython -m replay BOARD WIDTH HEIGHT, in the drive's folder. Each line of input is a step:
the class of the screen that should follow, the milliseconds that it lasts at least, and a time
and a number for each of its events.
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
    yield from _settle()
    for line in sys.stdin:
        screen, milliseconds, *events = line.split()
        number += 1
        began = board.now
        while events or board.now < began + int(milliseconds):
            if events and board.now >= began + int(events[0]):
                Firmware.events.append(int(events[1]))
                del events[:2]
            yield
        yield from _settle()
        if type(modules["storehouse.main"].app.navigator.screen).__name__ != screen:
            _stop(f"Step {number} did not lead to {screen}.")
    _stop("")


def _settle() -> "Iterator[None]":
    while modules["storehouse.main"].app.busy():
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
