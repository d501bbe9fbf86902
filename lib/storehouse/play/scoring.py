"""The rule by which games are counted, and challenges earn their marks.

A deal counts as played from the player's first move, and as won if they win it before leaving
it for another. Its score is the best that it ended with. Coming back to one of the last 40 deals,
or to a challenge that is won, is practice and changes no figure.
"""

from micropython import const

from storehouse.engine.moves import FOUNDATION
from storehouse.play.attempt import PLAYED, PRACTICE, UNTOUCHED, WON, Attempt
from storehouse.play.challenges import find_challenge
from storehouse.play.statistics import RECENT_DEALS, RECENT_SIZE, STARRED, TICKED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.engine.table import Table
    from storehouse.play.statistics import Figures, Statistics

# Bits for the records that a game broke.
NEW_SCORE = const(1)
NEW_TIME = const(2)
NEW_MOVES = const(4)
NEW_STREAK = const(8)

# A recent deal is three bytes that name it, and a fourth that may be this.
_SAW_SOLUTION = const(127)  # version 1.1 kept a score in that byte, and no score is so high


def recognise_deal(statistics: "Statistics", table: "Table", attempt: Attempt) -> None:
    """Make a new attempt practice if the player has had the deal on the table before."""
    at = _find(table, statistics.recent)
    if at >= 0:
        attempt.standing = PRACTICE
        attempt.saw_solution = statistics.recent[at + RECENT_SIZE - 1] == _SAW_SOLUTION
    elif statistics.marks and statistics.mark_of(attempt.challenge or _challenge_on(table)):
        attempt.standing = PRACTICE


def count_ending(statistics: "Statistics", table: "Table", attempt: Attempt, moves: int) -> int:
    """Count a game as it stands after so many moves, and return the records that it broke.

    Counting the same ending twice changes nothing.
    """
    figures, records = statistics.figures(table.rules, table.redeal), 0
    count_unwinnable(statistics, table, attempt)
    if attempt.was_shown(moves):
        return 0
    if table.is_won() and attempt.started and attempt.challenge:
        had_help = attempt.helped or attempt.saw_solution
        _award(statistics, attempt.challenge, TICKED if had_help else STARRED)
    if attempt.standing in (PLAYED, WON):
        if table.is_won():
            records = _count_win(figures, attempt, moves)
        records |= _count_score(figures, attempt, sum(table.size[FOUNDATION:]))
    return records


def count_unwinnable(statistics: "Statistics", table: "Table", attempt: Attempt) -> None:
    """Count the deal, once, if it was played and is proved unwinnable."""
    if attempt.unwinnable and attempt.standing == PLAYED and not attempt.counted_unwinnable:
        attempt.counted_unwinnable = True
        statistics.figures(table.rules, table.redeal).unwinnable += 1


def leave_deal(statistics: "Statistics", table: "Table", attempt: Attempt) -> None:
    """The player is done with the deal on the table. Played and not won, it is a loss."""
    if attempt.standing == PLAYED:
        statistics.figures(table.rules, table.redeal).streak = 0
    if attempt.standing != UNTOUCHED or attempt.saw_solution:
        recent, at = statistics.recent, _find(table, statistics.recent)
        others = recent if at < 0 else recent[:at] + recent[at + RECENT_SIZE :]
        entry = _name_of(table) + bytes([_SAW_SOLUTION if attempt.saw_solution else 0])
        statistics.recent = (others + entry)[-RECENT_DEALS * RECENT_SIZE :]


def _count_win(figures: "Figures", attempt: Attempt, moves: int) -> int:
    """Winning a retry again is no second win, but it can set a record."""
    first, records = not figures.wins, 0
    if attempt.standing == PLAYED:
        attempt.standing = WON
        figures.wins += 1
        figures.played = max(figures.played, figures.wins)
        figures.streak += 1
        if figures.streak > figures.best_streak:
            figures.best_streak = figures.streak
            records |= NEW_STREAK
    if first or attempt.seconds < figures.best_time:
        figures.best_time = attempt.seconds
        records |= NEW_TIME
    if first or moves < figures.fewest_moves:
        figures.fewest_moves = moves
        records |= NEW_MOVES
    return 0 if first else records  # a first win had no record to break


def _count_score(figures: "Figures", attempt: Attempt, score: int) -> int:
    if score <= attempt.counted_score:
        return 0
    figures.scored_deals += not attempt.counted_score
    figures.score_sum += score - attempt.counted_score
    attempt.counted_score = score
    best, figures.best_score = figures.best_score, max(figures.best_score, score)
    return NEW_SCORE if 0 < best < score else 0


def _award(statistics: "Statistics", challenge: int, mark: int) -> None:
    """A challenge keeps the best mark that it has earned."""
    if mark > statistics.mark_of(challenge):
        before = (statistics.marks + bytes(challenge))[: challenge - 1]
        statistics.marks = before + bytes([mark]) + statistics.marks[challenge:]


def _find(table: "Table", recent: bytes) -> int:
    name = _name_of(table)
    for at in range(0, len(recent), RECENT_SIZE):
        if recent[at : at + len(name)] == name:
            return at
    return -1


def _name_of(table: "Table") -> bytes:
    """Exact for the first million deals. Beyond them, two in a million share a name."""
    number = table.number % 1_048_573
    kind = table.rules.index % 8 << 5 | table.redeal << 4
    return bytes([number & 0xFF, number >> 8 & 0xFF, number >> 16 | kind])


def _challenge_on(table: "Table") -> int:
    """A challenge's deal can also be reached by its deal number."""
    return find_challenge(table.rules, table.redeal, table.number)
