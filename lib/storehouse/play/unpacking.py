"""Reads a packed game back. It trusts nothing: every move is played again, checked."""

from micropython import const

from storehouse.engine.cards import ACE, FACE, TWO
from storehouse.engine.deals import LAST_DEAL
from storehouse.engine.legal import foundation_for
from storehouse.engine.moves import FOUNDATION, PILES, RESERVE, STOCK, WASTE
from storehouse.engine.rules import GAMES, PASSES, SHUFFLE, TURN
from storehouse.play.packing import POSITION_SIZE, PREFIX
from storehouse.play.session import LONGEST_GAME, RETURNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.engine.table import Table
    from storehouse.play.session import Session

    Bytes = bytes | bytearray | memoryview

MOST_CHALLENGES = const(127)
MOST_COUNTED = const(0xFFFFFFF)  # leaves a count room to grow within a board's small integers

_HEADING = const(11)


def require(condition: object) -> None:
    """Raises ValueError: the bytes say something that no game could have led to."""
    if not condition:
        raise ValueError


def get_numbers(data: "Bytes", at: int, count: int) -> "tuple[list[int], int]":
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


def unpack(session: "Session", data: "Bytes") -> bool:
    """Put a packed game on the table. If it is no good, leave an untouched deal there."""
    try:
        _replay(session, data)
    except ValueError:
        session.game.deal(GAMES[0], SHUFFLE, 1)
        session.origin_at = 0
        session.resume(0, 0, 0, 0, 0, 0)
        return False
    return True


def _replay(session: "Session", data: "Bytes") -> None:
    game, table = session.game, session.table
    heading, at = get_numbers(data, 0, _HEADING)
    index, standing, scored, notes, challenge, seconds, shown_at = heading[:7]
    redeal, number, dropped, done = heading[7:]
    require(index < len(GAMES) and redeal <= TURN and 0 < number <= LAST_DEAL)
    require(standing <= RETURNED and scored <= 52 * GAMES[index].decks and notes < 0x80)
    require(challenge <= MOST_CHALLENGES and seconds <= LONGEST_GAME and dropped <= MOST_COUNTED)
    game.deal(GAMES[index], redeal, number)
    game.dropped = session.origin_at = dropped
    if dropped:
        session.origin = bytes(data[at : at + POSITION_SIZE])
        _lay_out(table, session.origin)
        at += POSITION_SIZE
    rest = 1 << 9
    for byte in data[at:]:
        if byte >= PREFIX:
            rest = (byte & 0x30) << 10 | (byte & 15) << 9
            continue
        source, target = byte >> 4, byte & 15
        if target == FOUNDATION:
            target = foundation_for(table, table.top[source]) or target
        if game.play(source | target << 4 | rest):
            raise ValueError
    require(done <= game.total and game.dropped == dropped)
    game.seek(done)
    session.resume(standing, scored, notes, challenge, seconds, shown_at)


def _lay_out(table: "Table", position: bytes) -> None:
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
