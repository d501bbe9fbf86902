"""The rule by which games are counted, and challenges earn their marks.

A deal counts as played from the player's first move, and as won if they win it before leaving
it for another. Its score is the best that it ended with. Playing a won deal again, or coming
back to one of the last 40 deals or to a challenge that is won, is practice and changes no figure.
"""

from micropython import const

from storehouse.engine.moves import FOUNDATION
from storehouse.play.attempt import PLAYED, PRACTICE, UNTOUCHED, WON, Attempt
from storehouse.play.challenges import find_challenge
from storehouse.play.lists import STARRED, TICKED, mark_of, with_mark
from storehouse.play.statistics import RECENT_DEALS, RECENT_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.engine.table import Table
    from storehouse.play.statistics import Figures, Statistics

# Bits for the records that a game broke.
NEW_SCORE = const(1)
NEW_TIME = const(2)
NEW_MOVES = const(4)
NEW_STREAK = const(8)


def recognise_deal(statistics: "Statistics", table: "Table", attempt: Attempt) -> None:
    """Make a new attempt practice if the player has had the deal on the table before."""
    marks = statistics.marks
    if _find(table, statistics.recent) >= 0 or (
        marks and mark_of(marks, attempt.challenge or _challenge_on(table))
    ):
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
        mark = TICKED if attempt.help else STARRED
        statistics.marks = with_mark(statistics.marks, attempt.challenge, mark)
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
    if attempt.standing != UNTOUCHED:
        recent, at = statistics.recent, _find(table, statistics.recent)
        others = recent if at < 0 else recent[:at] + recent[at + RECENT_SIZE :]
        entry = _name_of(table) + b"\0"  # earlier releases used the last byte
        statistics.recent = (others + entry)[-RECENT_DEALS * RECENT_SIZE :]


def _count_win(figures: "Figures", attempt: Attempt, moves: int) -> int:
    """Undoing a win and winning again is no second win. A first win has no record to break."""
    records = 0
    if attempt.standing == PLAYED:
        attempt.standing = WON
        figures.wins += 1
        figures.played = max(figures.played, figures.wins)
        figures.streak += 1
        if figures.streak > figures.best_streak:
            records |= NEW_STREAK if figures.best_streak else 0
            figures.best_streak = figures.streak
    if not attempt.taken_over:
        records |= NEW_TIME if attempt.seconds < figures.best_time else 0
        records |= NEW_MOVES if moves < figures.fewest_moves else 0
        figures.best_time = min(figures.best_time or attempt.seconds, attempt.seconds)
        figures.fewest_moves = min(figures.fewest_moves or moves, moves)
    return records


def _count_score(figures: "Figures", attempt: Attempt, score: int) -> int:
    if score <= attempt.counted_score:
        return 0
    figures.scored_deals += not attempt.counted_score
    figures.score_sum += score - attempt.counted_score
    attempt.counted_score = score
    best, figures.best_score = figures.best_score, max(figures.best_score, score)
    return NEW_SCORE if 0 < best < score else 0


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
