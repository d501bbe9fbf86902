"""Wins, losses, records, and the marks that challenges earn.

A deal counts as played from the player's first move, and as won if they win it before leaving
it for another. Its score is the best that it ended with. Coming back to one of the last 40 deals,
or to a challenge that is won, is practice and changes no figure.
"""

from micropython import const

from storehouse.engine.rules import GAMES, REDEALS
from storehouse.play.attempt import PLAYED, PRACTICE, UNTOUCHED, WON, Attempt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.engine.rules import Rules
    from storehouse.engine.table import Table

# Bits for the records that a game broke.
NEW_SCORE = const(1)
NEW_TIME = const(2)
NEW_MOVES = const(4)
NEW_STREAK = const(8)

# A challenge's mark, or 0 until it is won.
TICKED = const(1)
STARRED = const(2)  # it was won with no help

# A recent deal is three bytes that name it, and a fourth that may be _SAW_SOLUTION.
RECENT_DEALS = const(40)
RECENT_SIZE = const(4)
_SAW_SOLUTION = const(127)  # version 1.1 kept a score in that byte, and no score is so high


class Figures:
    """One solitaire's statistics under one redeal rule. The times and moves are of wins."""

    # Saves hold them in this order, so a new one goes at the end.
    NAMES = (
        "played", "wins", "streak", "best_streak", "best_time", "fewest_moves",
        "best_score", "scored_deals", "score_sum", "unwinnable",
    )  # fmt: skip

    def __init__(self) -> None:
        self.played = self.wins = self.unwinnable = 0
        self.streak = self.best_streak = 0
        self.best_time = self.fewest_moves = 0
        self.best_score = self.scored_deals = self.score_sum = 0

    def numbers(self) -> "list[int]":
        return [getattr(self, name) for name in self.NAMES]

    def mean_score(self) -> int:
        """0 if no deal has been scored. Version 1.0 counted wins but kept no scores."""
        return (self.score_sum + self.scored_deals // 2) // (self.scored_deals or 1)

    def count_win(self, attempt: Attempt, moves: int) -> int:
        """Returns the records that it broke. Winning a retry again can only set records."""
        first, records = not self.wins, 0
        if attempt.standing == PLAYED:
            attempt.standing = WON
            self.wins += 1
            self.played = max(self.played, self.wins)
            self.streak += 1
            if self.streak > self.best_streak:
                self.best_streak = self.streak
                records |= NEW_STREAK
        if first or attempt.seconds < self.best_time:
            self.best_time = attempt.seconds
            records |= NEW_TIME
        if first or moves < self.fewest_moves:
            self.fewest_moves = moves
            records |= NEW_MOVES
        return 0 if first else records  # a first win had no record to break

    def count_score(self, attempt: Attempt, score: int) -> int:
        """Returns NEW_SCORE if it beat an earlier best."""
        if score <= attempt.counted_score:
            return 0
        self.scored_deals += not attempt.counted_score
        self.score_sum += score - attempt.counted_score
        attempt.counted_score = score
        best, self.best_score = self.best_score, max(self.best_score, score)
        return NEW_SCORE if 0 < best < score else 0

    def count_unwinnable(self, attempt: Attempt) -> None:
        """Count the deal, once, if it was played and is proved unwinnable."""
        if attempt.unwinnable and attempt.standing == PLAYED and not attempt.counted_unwinnable:
            attempt.counted_unwinnable = True
            self.unwinnable += 1


class Statistics:
    """`marks` has a byte for each challenge up to the last one won. `recent` ends with the deal
    that was left last.
    """

    def __init__(self) -> None:
        self.marks = b""
        self.recent = b""
        self.reset()

    def reset(self) -> None:
        """Zero every figure. The challenges keep their marks."""
        self.rows = [Figures() for _ in range(len(GAMES) * len(REDEALS))]

    def figures(self, rules: "Rules", redeal: int) -> Figures:
        return self.rows[rules.index * len(REDEALS) + redeal]

    def mark_of(self, challenge: int) -> int:
        return self.marks[challenge - 1] if 0 < challenge <= len(self.marks) else 0

    def challenges_won(self) -> int:
        return sum([mark > 0 for mark in self.marks])

    def next_challenge(self, after: int, count: int) -> int:
        """The next of `count` challenges that is still to be won, wrapping, or 0 if none is."""
        for number in range(after, after + count):
            if not self.mark_of(number % count + 1):
                return number % count + 1
        return 0

    def award(self, challenge: int, mark: int) -> None:
        """A challenge keeps the best mark that it has earned."""
        if mark > self.mark_of(challenge):
            before = (self.marks + bytes(challenge))[: challenge - 1]
            self.marks = before + bytes([mark]) + self.marks[challenge:]

    def begin(self, table: "Table", challenge: int) -> Attempt:
        """An attempt at the deal that has just been laid on the table."""
        attempt = Attempt(challenge)
        at = self._find_recent(table)
        if at >= 0:
            attempt.standing = PRACTICE
            attempt.saw_solution = self.recent[at + RECENT_SIZE - 1] == _SAW_SOLUTION
        elif self.marks and self.mark_of(challenge or _challenge_on(table)):
            attempt.standing = PRACTICE
        return attempt

    def leave(self, table: "Table", attempt: Attempt) -> None:
        """The player is done with the deal on the table. Played and not won, it is a loss."""
        if attempt.standing == PLAYED:
            self.figures(table.rules, table.redeal).streak = 0
        if attempt.standing != UNTOUCHED or attempt.saw_solution:
            at = self._find_recent(table)
            others = self.recent if at < 0 else self.recent[:at] + self.recent[at + RECENT_SIZE :]
            entry = _name_of(table) + bytes([_SAW_SOLUTION if attempt.saw_solution else 0])
            self.recent = (others + entry)[-RECENT_DEALS * RECENT_SIZE :]

    def _find_recent(self, table: "Table") -> int:
        name = _name_of(table)
        for at in range(0, len(self.recent), RECENT_SIZE):
            if self.recent[at : at + len(name)] == name:
                return at
        return -1


def _name_of(table: "Table") -> bytes:
    """Exact for the first million deals. Beyond them, two in a million share a name."""
    number = table.number % 1_048_573
    kind = table.rules.index % 8 << 5 | table.redeal << 4
    return bytes([number & 0xFF, number >> 8 & 0xFF, number >> 16 | kind])


def _challenge_on(table: "Table") -> int:
    """A challenge's deal can also be reached by its deal number."""
    from storehouse.play.challenges import find_challenge

    return find_challenge(table.rules, table.redeal, table.number)
