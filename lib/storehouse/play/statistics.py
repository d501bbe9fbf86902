"""Keeps the score: wins, losses, records and the challenges' marks. Each deal counts once."""

from micropython import const

from storehouse.engine.rules import Rules
from storehouse.play.packing import NOTES_AT, STANDING_AT
from storehouse.play.session import (
    BEST_SCORE,
    BEST_STREAK,
    BEST_TIME,
    COUNTED,
    CREDITED,
    FEWEST_MOVES,
    HELPED,
    HOPELESS,
    HOPELESS_COUNTED,
    PLAYED,
    RETURNED,
    SCORES,
    SCORES_SUM,
    STARTED,
    STREAK,
    UNCOUNTED,
    UNWINNABLE,
    WINS,
    Session,
)

# The records that `end_game` reports.
NEW_SCORE = const(1)
NEW_TIME = const(2)
NEW_MOVES = const(4)
NEW_STREAK = const(8)

# A challenge's mark.
WON = const(1)
CLEAN = const(2)  # with no undo, hint or verdict

# A recent deal is three bytes that name it, then its score and whether it was hopeless.
RECENT_DEALS = const(40)
RECENT_SIZE = const(4)
_HOPELESS = const(0x80)


def end_game(session: Session) -> int:
    """Count the game as it stands, and return the records that this broke. Safe to repeat."""
    table, numbers = session.table, session.statistics
    row = session.row_of(table.rules, table.redeal)
    won = table.is_won() and not session.was_shown()
    if won and session.notes & STARTED and session.challenge:
        _mark(session, WON if session.notes & HELPED else CLEAN)
    if session.standing in (UNCOUNTED, RETURNED):
        return 0
    before = bytes(numbers)
    records = _count_win(session, row) if won else 0
    if session.standing == CREDITED:
        records |= _count_score(session, row, 52 * table.rules.decks)
    elif not session.was_shown():
        records |= _count_score(session, row, session.score())
    _count_hopeless(session)
    session.unsaved |= bytes(numbers) != before
    return records


def never_winnable(session: Session) -> None:
    """The solver has proved that the deal on the table could not be won."""
    session.unsaved |= not session.notes & HOPELESS
    session.notes |= HOPELESS
    _count_hopeless(session)


def reset(session: Session) -> None:
    """Zero every figure. A game in progress counts afresh, and the challenges keep their marks."""
    for i in range(len(session.statistics)):
        session.statistics[i] = 0
    session.recent = b""
    _stand(session, UNCOUNTED, 0, session.notes & ~HOPELESS_COUNTED)
    for i, data in enumerate(session.waiting):
        if data:
            heading = bytes([UNCOUNTED, 0, data[NOTES_AT] & ~HOPELESS_COUNTED])
            session.waiting[i] = data[:STANDING_AT] + heading + data[NOTES_AT + 1 :]
    session.unsaved = True


def change_deal(session: Session, rules: Rules, redeal: int, number: int, challenge: int) -> None:
    """Before a deal: unless it is a retry, settle up and look it up."""
    table = session.table
    if (rules, redeal, number) != (table.rules, table.redeal, table.number):
        leave(session)
    elif table.is_won():
        end_game(session)
    if session.standing != UNCOUNTED:
        return
    name, recent, full = _name(rules, redeal, number), session.recent, 52 * rules.decks
    for at in range(0, len(recent), RECENT_SIZE):
        if recent[at : at + len(name)] == name:
            outcome = recent[at + len(name)]
            scored = min(outcome & ~_HOPELESS, full)
            notes = HOPELESS | HOPELESS_COUNTED if outcome & _HOPELESS else 0
            _stand(session, CREDITED if scored == full else RETURNED, scored, notes)
            session.recent = recent[:at] + recent[at + RECENT_SIZE :]
            return
    # However long ago a challenge was won, its mark remembers.
    if (
        session.challenge_mark(challenge)
        and session.statistics[session.row_of(rules, redeal) + WINS]
    ):
        _stand(session, CREDITED, full, 0)


def leave(session: Session) -> None:
    """Be done with the deal on the table. If it was played and not won, that is a loss."""
    table = session.table
    end_game(session)
    if session.standing == COUNTED:
        session.statistics[session.row_of(table.rules, table.redeal) + STREAK] = 0
    if session.standing != UNCOUNTED:
        outcome = session.scored | (_HOPELESS if session.notes & HOPELESS_COUNTED else 0)
        entry = _name(table.rules, table.redeal, table.number) + bytes([outcome])
        session.recent = (session.recent + entry)[-RECENT_DEALS * RECENT_SIZE :]
    session.resume(UNCOUNTED, 0, 0, 0, 0, 0)


def _stand(session: Session, standing: int, scored: int, notes: int) -> None:
    session.resume(standing, scored, notes, session.challenge, session.seconds, session.shown_at)


def _name(rules: Rules, redeal: int, number: int) -> bytes:
    """Exact for the first million deals. Beyond them, two in a million share a name."""
    number %= 1_048_573
    return bytes(
        [number & 0xFF, number >> 8 & 0xFF, number >> 16 | rules.index % 8 << 5 | redeal << 4]
    )


def _count_win(session: Session, row: int) -> int:
    numbers, records = session.statistics, 0
    first = not numbers[row + WINS]
    if session.standing == COUNTED:
        session.standing = CREDITED
        numbers[row + WINS] += 1
        numbers[row + PLAYED] = max(numbers[row + PLAYED], numbers[row + WINS])
        numbers[row + STREAK] += 1
        if numbers[row + STREAK] > numbers[row + BEST_STREAK]:
            numbers[row + BEST_STREAK] = numbers[row + STREAK]
            records = 0 if first else NEW_STREAK  # one win is not yet a streak
    if first or session.seconds < numbers[row + BEST_TIME]:
        numbers[row + BEST_TIME] = session.seconds
        records |= NEW_TIME
    if first or session.moves_made() < numbers[row + FEWEST_MOVES]:
        numbers[row + FEWEST_MOVES] = session.moves_made()
        records |= NEW_MOVES
    return records


def _count_score(session: Session, row: int, score: int) -> int:
    """A deal has one score, the best that it has ended with."""
    numbers = session.statistics
    if score <= session.scored:
        return 0
    numbers[row + SCORES] += not session.scored
    numbers[row + SCORES_SUM] += score - session.scored
    session.scored = score
    if score <= numbers[row + BEST_SCORE]:
        return 0
    numbers[row + BEST_SCORE] = score
    return NEW_SCORE


def _count_hopeless(session: Session) -> None:
    proved = session.notes & (HOPELESS | HOPELESS_COUNTED) == HOPELESS
    if proved and session.standing in (COUNTED, RETURNED):
        session.notes |= HOPELESS_COUNTED
        session.statistics[
            session.row_of(session.table.rules, session.table.redeal) + UNWINNABLE
        ] += 1


def _mark(session: Session, mark: int) -> None:
    number = session.challenge
    if mark > session.challenge_mark(number):
        marks = session.marks + bytes(number)
        session.marks = marks[: number - 1] + bytes([mark]) + session.marks[number:]
        session.unsaved = True
