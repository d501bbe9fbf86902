"""Repeats a recording as `replay` does, and prints a line of figures after each step.

They are the bytes that the game allocated, how often it wrote to the drive, and the bytes that
are left in use after a collection.
"""

import gc

import replay
from firmware import board

# All that was ever allocated, less what was given straight back, such as a large call's frame.
_total = __import__("micropython").mem_current
_in_use = gc.mem_alloc  # type: ignore[attr-defined]
_woke = _allocated = 0


def sleep(seconds: float) -> None:
    global _woke, _allocated
    _allocated += _total() - _woke
    number = replay.number
    try:
        replay.sleep(seconds)
    finally:
        if replay.number != number or not board.powered:
            gc.collect()
            print(_allocated, board.remounts, _in_use())
            _allocated = board.remounts = 0
    _woke = _total()


for code in range(128):
    chr(code)  # or else the heap would seem to grow, as each one is kept from its first use
board.sleep = sleep
replay.run()
