"""A game as a few bytes, to wait in or to be saved in. docs/saves.md has the layout."""

from micropython import const

from storehouse.engine.moves import FOUNDATION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from storehouse.play.session import Session

# A packed game starts with a list of numbers. Those up to the notes take one byte each.
GAME_AT = const(1)
STANDING_AT = const(2)
SCORED_AT = const(3)
NOTES_AT = const(4)

POSITION_SIZE = const(55)
BEFORE_MOVES = const(90)  # no heading and position are longer
KEPT_MOVES = const(80)  # by a waiting game, and at least 60 of them are to undo
LONGEST_WAITING = const(BEFORE_MOVES + 2 * KEPT_MOVES)
PREFIX = const(0xC0)  # no pile is numbered so high


def put_numbers(into: memoryview, at: int, numbers: "Sequence[int]") -> int:
    """Write how many there are and then each, seven bits to a byte. Returns where they end."""
    into[at] = len(numbers)
    for number in numbers:
        while number > 0x7F:
            at += 1
            into[at] = number & 0x7F | 0x80
            number >>= 7
        at += 1
        into[at] = number
    return at + 1


def put_moves(into: memoryview, at: int, move: "Callable[[int], int]", numbers: range) -> int:
    """A byte for each move's piles, after a prefix if its count or notes are not the last one's.

    Playing the move again finds out the rest: which foundation, and what undo needs.
    """
    before = PREFIX | 1
    for index in numbers:
        bits = move(index)
        prefix = PREFIX | bits >> 10 & 0x30 | bits >> 9 & 15
        if prefix != before:
            into[at] = before = prefix
            at += 1
        into[at] = (bits & 15) << 4 | min(bits >> 4 & 31, FOUNDATION)
        at += 1
    return at


def pack(session: "Session", into: memoryview, at: int, limit: int) -> int:
    """Write the game with up to `limit` moves of its history, and return where it ends.

    If not all are kept, redo gets a quarter. Raises IndexError if there is no room.
    """
    game, table = session.game, session.table
    done = game.done
    first = max(min(game.total, done + limit // 4) - limit, 0)
    dropped = game.dropped + first
    heading = (
        table.rules.index,
        session.standing,
        session.scored,
        session.notes,
        session.challenge,
        session.seconds,
        session.shown_at,
        table.redeal,
        table.number,
        dropped,
        done - first,
    )
    at = put_numbers(into, at, heading)
    if dropped:
        position = session.origin
        if dropped != session.origin_at:
            game.seek(first)
            position = bytes([table.pass_number]) + table.top + table.size + bytes(table.in_talon)
            game.seek(done)
        into[at : at + POSITION_SIZE] = position
        at += POSITION_SIZE
    return put_moves(into, at, game.move, range(first, min(game.total, first + limit)))
