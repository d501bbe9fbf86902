"""A game as a few bytes, in which it is saved or waits while another solitaire is on the table.

A packed game is a heading, then a position if its first moves are no longer kept, then a byte
for each move. docs/maintainers/save-format.md has the layout. Unpacking trusts nothing: it deals
again and plays every move through the rules.
"""

from micropython import const

from storehouse.engine.cards import ACE, FACE, TWO
from storehouse.engine.deals import LAST_DEAL
from storehouse.engine.legal import foundation_for
from storehouse.engine.moves import FOUNDATION, PILES, RESERVE, STOCK, WASTE
from storehouse.engine.rules import GAMES, PASSES, TURN
from storehouse.engine.table import Table
from storehouse.play.attempt import LONGEST_TIME, PRACTICE, UNNAMED_HELP, Attempt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from storehouse.engine.game import Game

    Bytes = bytes | bytearray | memoryview

POSITION_SIZE = const(55)
BEFORE_MOVES = const(90)  # the most that a heading and a position take
_WAITING_MOVES = const(80)  # how many a waiting game keeps, at least 60 of them to undo
LONGEST_WAITING = const(640)  # bytes, with a winning line to redo

MOST_CHALLENGES = const(127)
LARGEST_COUNT = const(0xFFFFFFF)  # leaves a count room to grow within a board's small integers

_PREFIX = const(0xC0)  # marks a byte that is no move, since no pile is numbered so high

# An attempt's yes-or-no fields share one number.
_STARTED = const(1)
_HELPED = const(2)
_UNWINNABLE = const(4)
_COUNTED_UNWINNABLE = const(8)
_TAKEN_OVER = const(32)  # 16 was used by version 1.2


class Heading:
    """Which deal a packed game is, and how far it has got.

    `solitaire` is its place in GAMES. `dropped` moves came before those that are kept, and the
    first `done` of the kept ones stand. The rest are there to redo.
    """

    def __init__(
        self, solitaire: int, redeal: int, deal: int, dropped: int, done: int, attempt: Attempt
    ) -> None:
        self.solitaire = solitaire
        self.redeal = redeal
        self.deal = deal
        self.dropped = dropped
        self.done = done
        self.attempt = attempt

    def write(self, into: memoryview, at: int) -> int:
        """Returns where it ends."""
        attempt = self.attempt
        flags = attempt.started * _STARTED | (attempt.help > 0) * _HELPED
        flags |= attempt.unwinnable * _UNWINNABLE | attempt.counted_unwinnable * _COUNTED_UNWINNABLE
        flags |= attempt.taken_over * _TAKEN_OVER
        numbers = (
            self.solitaire, attempt.standing, attempt.counted_score, flags,
            attempt.challenge, attempt.seconds, attempt.first_shown_move,
            self.redeal, self.deal, self.dropped, self.done, attempt.help,
        )  # fmt: skip
        return write_numbers(into, at, numbers)


def read_heading(data: "Bytes") -> "tuple[Heading, int]":
    """A packed game's heading, and where it ends. Raises ValueError if it is no good."""
    numbers, end = read_numbers(data, 0, 12)
    attempt = Attempt()
    (
        solitaire, attempt.standing, attempt.counted_score, flags,
        attempt.challenge, attempt.seconds, attempt.first_shown_move,
        redeal, deal, dropped, done, help,
    ) = numbers  # fmt: skip
    attempt.started, attempt.taken_over = flags & _STARTED > 0, flags & _TAKEN_OVER > 0
    attempt.unwinnable = flags & _UNWINNABLE > 0
    attempt.counted_unwinnable = flags & _COUNTED_UNWINNABLE > 0
    attempt.help = help & 15 or (UNNAMED_HELP if flags & _HELPED else 0)
    require(solitaire < len(GAMES) and redeal <= TURN and 0 < deal <= LAST_DEAL)
    require(attempt.standing <= PRACTICE and attempt.counted_score <= 52 * GAMES[solitaire].decks)
    require(attempt.challenge <= MOST_CHALLENGES and attempt.seconds <= LONGEST_TIME)
    require(dropped <= LARGEST_COUNT)
    return Heading(solitaire, redeal, deal, dropped, done, attempt), end


def pack(
    game: "Game", attempt: Attempt, into: memoryview, at: int, most_moves: int, to_redo: int = 0
) -> int:
    """Write a game, and return where it ends. Raises IndexError if there is no room.

    If it has more than `most_moves`, up to a quarter of those that are kept are moves to redo.
    `to_redo` more of them are kept as well.
    """
    table, done = game.table, game.done
    first = max(min(game.total, done + most_moves // 4) - most_moves, 0)
    end = min(game.total, first + most_moves + to_redo)
    dropped = game.dropped + first
    heading = Heading(table.rules.index, table.redeal, table.number, dropped, done - first, attempt)
    at = heading.write(into, at)
    if dropped:
        into[at : at + POSITION_SIZE] = _position_before(game, first)
        at += POSITION_SIZE
    return write_moves(into, at, game.move, range(first, end))


def pack_to_wait(game: "Game", attempt: Attempt, keep_line: bool) -> bytes:
    """With `keep_line`, every move to redo is kept, if there is room."""
    size = LONGEST_WAITING if keep_line else BEFORE_MOVES + 2 * _WAITING_MOVES
    buffer = memoryview(bytearray(size))
    try:
        end = pack(game, attempt, buffer, 0, _WAITING_MOVES, game.total * keep_line)
    except IndexError:
        end = pack(game, attempt, buffer, 0, _WAITING_MOVES)
    return bytes(buffer[:end])


def with_counts_forgotten(data: bytes) -> bytes:
    """A waiting game, as it is after the statistics are reset."""
    heading, end = read_heading(data)
    heading.attempt.forget_counts()
    buffer = memoryview(bytearray(BEFORE_MOVES))
    return bytes(buffer[: heading.write(buffer, 0)]) + data[end:]


def unpack(game: "Game", data: "Bytes") -> Attempt:
    """Put a packed game on the table. If that raises ValueError, the table needs a new deal."""
    heading, at = read_heading(data)
    table = game.table
    game.deal(GAMES[heading.solitaire], heading.redeal, heading.deal)
    game.dropped = heading.dropped
    if heading.dropped:
        _set_position(table, data[at : at + POSITION_SIZE])
        at += POSITION_SIZE
    count_and_notes = 1 << 9
    for byte in data[at:]:
        if byte >= _PREFIX:
            count_and_notes = (byte & 0x30) << 10 | (byte & 15) << 9
            continue
        source, target = byte >> 4, byte & 15
        if target == FOUNDATION:
            target = foundation_for(table, table.top[source]) or target
        if game.play(source | target << 4 | count_and_notes):
            raise ValueError
    require(heading.done <= game.total and game.dropped == heading.dropped)
    game.seek(heading.done)
    return heading.attempt


def require(condition: object) -> None:
    """Raises ValueError if the bytes say something that no game could have led to."""
    if not condition:
        raise ValueError


def write_numbers(into: memoryview, at: int, numbers: "Sequence[int]") -> int:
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


def read_numbers(data: "Bytes", at: int, count: int) -> "tuple[list[int], int]":
    """The first `count` numbers of a list, zero where it has none, and where the list ends."""
    require(at < len(data))
    numbers = [0] * max(count, data[at])
    for index in range(data[at]):
        for shift in range(0, 35, 7):
            at += 1
            require(at < len(data) and (shift < 28 or data[at] < 4))
            numbers[index] |= (data[at] & 0x7F) << shift
            if data[at] < 0x80:
                break
    return numbers[:count], at + 1


def write_moves(into: memoryview, at: int, move: "Callable[[int], int]", indexes: range) -> int:
    """A byte for each move's piles, after a prefix if its count or notes are not the last one's.

    Playing the move again finds out the rest: which foundation, and what undo needs.
    """
    last_prefix = _PREFIX | 1
    for index in indexes:
        bits = move(index)
        prefix = _PREFIX | bits >> 10 & 0x30 | bits >> 9 & 15
        if prefix != last_prefix:
            into[at] = last_prefix = prefix
            at += 1
        into[at] = (bits & 15) << 4 | min(bits >> 4 & 31, FOUNDATION)
        at += 1
    return at


def _position_before(game: "Game", index: int) -> bytes:
    """Worked out on a copy, so that a save that is interrupted leaves the game as it was."""
    table = Table()
    table.copy(game.table)
    for undone in range(game.done - index):
        table.unmake(game.move(game.done - 1 - undone))
    return bytes([table.pass_number]) + table.top + table.size + bytes(table.in_talon)


def _set_position(table: "Table", position: "Bytes") -> None:
    """Replace a freshly dealt table's position with a later one."""
    require(len(position) == POSITION_SIZE and 0 < position[0] <= PASSES)
    top, size = table.top, table.size
    table.pass_number = position[0]
    for pile in range(PILES):
        # A pile that is not in this game was dealt empty. The waste is the exception.
        in_use = size[pile] or pile == WASTE
        top[pile], size[pile] = position[1 + pile], position[1 + PILES + pile]
        require(top[pile] <= FACE and (in_use or not (top[pile] or size[pile])))
    require(size[RESERVE] <= table.rules.reserve)
    in_talon = 0
    for i in range(len(table.in_talon)):
        at = 1 + 2 * (PILES + i)
        word = position[at] | position[at + 1] << 8
        require(not word & ~table.in_talon[i])
        table.in_talon[i] = word
        in_talon += bin(word).count("1")
    require(in_talon == size[STOCK] + size[WASTE])
    table.arrange()
    _check_cards(table)


def _check_cards(table: "Table") -> None:
    """Each column and foundation is a run, and no card is doubled."""
    top, size, decks = table.top, table.size, table.rules.decks
    for column in range(table.rules.columns):
        if size[column]:
            require(TWO < top[column] & 15 <= ACE + 1 - size[column])
        else:
            require(not top[column] and not size[RESERVE])
    for suit in range(4):
        first = FOUNDATION + 2 * suit
        require(size[first] >= size[first + 1])
        for pile in range(first, first + decks):
            require(1 <= size[pile] <= 13 and top[pile] == suit << 4 | size[pile] + 1)
    require(sum(size) == 52 * decks)
    seen = bytearray(FACE + 1)
    for pile in range(PILES):
        for depth in range(size[pile]):
            seen[table.card_at(pile, depth) & FACE] += 1
    require(max(seen) == decks)
