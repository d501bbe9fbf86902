"""A table with its history: checked play, undo and redo."""

from array import array

from micropython import const

from storehouse.engine.legal import why_not
from storehouse.engine.moves import CHAINED, EXTRA
from storehouse.engine.rules import Rules
from storehouse.engine.table import Table

HISTORY = const(1000)


class Game:
    """The history is a ring of `total` moves. The first `done` stand; the rest are redo."""

    def __init__(self, history: int = HISTORY) -> None:
        """`history` is how many moves are kept."""
        self.table = Table()
        self.done = 0
        self.total = 0
        self.dropped = 0  # moves that fell off the old end of the ring
        self._history = array("H", range(history))

    def deal(self, rules: Rules, redeal: int, number: int, hasty: bool = False) -> None:
        self.table.deal(rules, redeal, number, hasty)
        self.done = self.total = self.dropped = 0

    def move(self, index: int) -> int:
        """A move from the history, with its notes. The oldest one kept is 0."""
        return self._history[(self.dropped + index) % len(self._history)]

    def play(self, move: int) -> int:
        """Play a move and return LEGAL, or change nothing and return why not."""
        reason = why_not(self.table, move)
        if not reason:
            if self.done == len(self._history):
                self.dropped += 1
                self.done -= 1
            self._history[(self.dropped + self.done) % len(self._history)] = self.table.make(
                move & ~EXTRA
            )
            self.total = self.done = self.done + 1
        return reason

    def undo(self) -> int:
        """Take back one press and all that followed from it. Returns how many moves."""
        index = max(self.done - 1, 0)
        while index and self.move(index) & CHAINED:
            index -= 1
        return self.seek(index)

    def redo(self) -> int:
        """Make again what `undo` took back. Returns how many moves."""
        index = min(self.done + 1, self.total)
        while index < self.total and self.move(index) & CHAINED:
            index += 1
        return self.seek(index)

    def seek(self, index: int) -> int:
        """Undo or redo until `index` moves stand. Returns how many that took."""
        distance = abs(index - self.done)
        while self.done > index:
            self.done -= 1
            self.table.unmake(self.move(self.done))
        while self.done < index:
            self.table.make(self.move(self.done))
            self.done += 1
        return distance
