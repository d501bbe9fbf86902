"""Prints each step that a script takes, and what it draws. `recording.py` reads the lines.

Importing this, before the game starts, puts `layers` and `painter` in displayio's place.
"""

import json
import sys

import collector
import layers
from firmware import board
from painter import Display


def note(*values: object) -> None:
    print(json.dumps(values))


class _Starting(Display):
    """Until the game first rests, a step is whatever ends in a refresh."""

    starting = "title"  # and then "start", and then empty

    def refresh(self) -> None:
        super().refresh()
        if self.starting:
            note("step", None, 0, self.starting, "", *self.drawn())
            self.starting = "start"

    def drawn(self) -> "tuple[int, int]":
        """The pixels and the microseconds since this was last asked."""
        counts = self.pixels, round(self.microseconds)
        self.pixels, self.microseconds = 0, 0.0
        return counts


def _scanner(interval: float = 0.02, debounce_threshold: int = 1, **_: object) -> object:
    note("scan", 1000 * interval * debounce_threshold)
    return board()


display = _Starting(board.display.width, board.display.height)
board.display = board.DISPLAY = display
board.Keys = board.ShiftRegisterKeys = _scanner
sys.modules["displayio"] = sys.modules["vectorio"] = layers
collector.install()
