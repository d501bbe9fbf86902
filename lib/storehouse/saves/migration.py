"""Turns a version 1 record into today's sections, which are then checked like any others."""

from micropython import const

from storehouse.engine.moves import PILES, SHOWN
from storehouse.engine.rules import GAMES
from storehouse.play.packing import BEFORE_MOVES, POSITION_SIZE, put_moves, put_numbers
from storehouse.play.session import CREDITED, STARTED, WINS
from storehouse.play.settings import VOLUME
from storehouse.play.unpacking import require
from storehouse.saves.reading import get
from storehouse.saves.record import BODY_AT, GAME_TAG, SETTINGS_TAG, STATISTICS_TAG

_ROWS_AT = const(22)
_ROWS = const(6)
_ROW_SIZE = const(18)
_HEADING_SIZE = const(17)
_SOUND_ON = const(2)  # the volume that the one loudness has become


def from_version_1(record: memoryview) -> "list[tuple[int, memoryview]]":
    require(len(record) > _ROWS_AT and record[_ROWS_AT] <= _ROWS)
    at = _ROWS_AT + 1 + record[_ROWS_AT] * _ROW_SIZE
    require(len(record) >= at + _HEADING_SIZE)
    settings = bytearray(record[BODY_AT:_ROWS_AT])
    settings[VOLUME] = _SOUND_ON if settings[VOLUME] else 0
    found = [(SETTINGS_TAG, memoryview(settings)), (GAME_TAG, _game(record[at:]))]
    for row in range(record[_ROWS_AT]):
        found.append((STATISTICS_TAG, _statistics(record[_ROWS_AT + 1 + row * _ROW_SIZE :], row)))
    return found


def _statistics(data: memoryview, row: int) -> memoryview:
    numbers = [get(data, at, 3) for at in range(0, _ROW_SIZE, 3)]
    # A win says what the best score was. The mean has to start afresh.
    numbers.append(52 * GAMES[row // 2].decks if numbers[WINS] else 0)
    into = memoryview(bytearray(2 * _ROW_SIZE))
    into[0] = row
    return into[: put_numbers(into, 1, numbers)]


def _game(data: memoryview) -> memoryview:
    index, redeal, number = data[0], data[1], get(data, 2, 4)
    seconds, standing, dropped = get(data, 6, 3), data[9], get(data, 10, 3)
    done, total = get(data, 13, 2), get(data, 15, 2)
    moves = data[_HEADING_SIZE + (POSITION_SIZE if dropped else 0) :]
    require(index < _ROWS // 2 and standing <= CREDITED and len(moves) == 2 * total)
    require(len(data) >= _HEADING_SIZE + (POSITION_SIZE if dropped else 0))

    def move(index: int) -> int:
        return moves[2 * index] | moves[2 * index + 1] << 8

    shown_at = 0
    for i in range(total):
        if move(i) & SHOWN and not shown_at:
            shown_at = dropped + i + 1
    notes = STARTED if total else 0
    heading = (index, standing, 0, notes, 0, seconds, shown_at, redeal, number, dropped, done)
    into = memoryview(bytearray(BEFORE_MOVES + len(moves)))
    at = put_numbers(into, 0, heading)
    if dropped:
        into[at : at + POSITION_SIZE] = data[_HEADING_SIZE : _HEADING_SIZE + POSITION_SIZE]
        for pile in range(PILES):  # it had each pile's top card beside its size
            into[at + 1 + pile] = data[_HEADING_SIZE + 1 + 2 * pile]
            into[at + 1 + PILES + pile] = data[_HEADING_SIZE + 2 + 2 * pile]
        at += POSITION_SIZE
    return into[: put_moves(into, at, move, range(total))]
