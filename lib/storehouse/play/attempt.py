"""The player's attempt at one deal: its clock, the help that it had, and how it is counted."""

from micropython import const

# How a deal stands in the statistics. Undoing, retrying and switching off leave this alone,
# so they cannot count it twice. Saves hold these numbers.
UNTOUCHED = const(0)  # it will count from the player's first move
PLAYED = const(1)
WON = const(2)
PRACTICE = const(3)  # the player has had this deal before, so it changes no figure

# Bits for the help that the player has had since the deal was last started. Saves hold these too.
UNNAMED_HELP = const(1)  # from a save that does not say which
USED_UNDO = const(2)
USED_HINT = const(4)
USED_SEARCH = const(8)

LONGEST_TIME = const(359_999)  # 99:59:59


class Attempt:
    """Everything about a game but its cards and moves. The Session that holds one changes it."""

    def __init__(self, challenge: int = 0) -> None:
        self.challenge = challenge  # its number, if the deal was chosen as one
        self.standing = UNTOUCHED
        self.counted_score = 0  # what the statistics have for this deal so far
        self.unwinnable = False  # the solver has proved that the deal could never be won
        self.counted_unwinnable = False
        self.restart()

    def restart(self) -> None:
        """Go back to the deal. What is known about the deal itself stays."""
        self.started = False  # the player has made a move, so the clock runs
        self.help = 0
        self.taken_over = False  # its first moves were not played here, but read from a record
        self.seconds = 0
        # The number, from 1, of the first move that "Show me" played, or 0. The move's own
        # mark would not do, because the history forgets its oldest moves.
        self.first_shown_move = 0
        self._milliseconds = 0

    def tick(self, elapsed: int) -> None:
        self._milliseconds += elapsed
        self.seconds = min(self.seconds + self._milliseconds // 1000, LONGEST_TIME)
        self._milliseconds %= 1000

    def was_shown(self, moves: int) -> bool:
        """Whether "Show me" played any of the first so many moves."""
        return 0 < self.first_shown_move <= moves

    def forget_counts(self) -> None:
        """The statistics were reset. An unfinished deal counts again from its next move."""
        self.standing = UNTOUCHED if self.standing <= PLAYED else PRACTICE
        self.counted_score = 0
        self.counted_unwinnable = False
