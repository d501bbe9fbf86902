"""Turns a version 1 record into today's sections, which are then checked like any others."""

from micropython import const

from storehouse.engine.moves import PILES, SHOWN
from storehouse.engine.rules import GAMES, REDEALS
from storehouse.play.attempt import WON, Attempt
from storehouse.play.packing import (
    BEFORE_MOVES,
    POSITION_SIZE,
    Heading,
    require,
    write_moves,
    write_numbers,
)
from storehouse.play.settings import VOLUME
from storehouse.saves.record import BODY_AT, GAME_TAG, SETTINGS_TAG, STATISTICS_TAG, read_int

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.saves.decoding import Sections

_ROWS_AT = const(22)
_ROWS = const(6)
_ROW_SIZE = const(18)
_HEADING_SIZE = const(17)
_SOUND_ON = const(2)  # the volume that version 1's only loudness has become


def from_version_1(record: memoryview) -> "Sections":
    require(len(record) > _ROWS_AT and record[_ROWS_AT] <= _ROWS)
    game_at = _ROWS_AT + 1 + record[_ROWS_AT] * _ROW_SIZE
    require(len(record) >= game_at + _HEADING_SIZE)
    settings = bytearray(record[BODY_AT:_ROWS_AT])
    settings[VOLUME] = _SOUND_ON if settings[VOLUME] else 0
    sections = [(SETTINGS_TAG, memoryview(settings)), (GAME_TAG, _game(record[game_at:]))]
    for row in range(record[_ROWS_AT]):
        sections.append((STATISTICS_TAG, _figures(record[_ROWS_AT + 1 + row * _ROW_SIZE :], row)))
    return sections


def _figures(data: memoryview, row: int) -> memoryview:
    numbers = [read_int(data, at, 3) for at in range(0, _ROW_SIZE, 3)]
    # It kept no scores. A win says what the best one was, and the mean has to start afresh.
    wins = numbers[1]
    numbers.append(52 * GAMES[row // len(REDEALS)].decks if wins else 0)
    into = memoryview(bytearray(2 * _ROW_SIZE))
    into[0] = row
    return into[: write_numbers(into, 1, numbers)]


def _game(data: memoryview) -> memoryview:
    solitaire, redeal, deal = data[0], data[1], read_int(data, 2, 4)
    dropped, done, total = read_int(data, 10, 3), read_int(data, 13, 2), read_int(data, 15, 2)
    moves_at = _HEADING_SIZE + (POSITION_SIZE if dropped else 0)
    require(solitaire < _ROWS // len(REDEALS) and len(data) == moves_at + 2 * total)

    def move(index: int) -> int:
        return read_int(data, moves_at + 2 * index, 2)

    attempt = Attempt()
    attempt.seconds, attempt.standing, attempt.started = read_int(data, 6, 3), data[9], total > 0
    require(attempt.standing <= WON)
    for index in range(total):
        if move(index) & SHOWN and not attempt.first_shown_move:
            attempt.first_shown_move = dropped + index + 1

    into = memoryview(bytearray(BEFORE_MOVES + 2 * total))
    at = Heading(solitaire, redeal, deal, dropped, done, attempt).write(into, 0)
    if dropped:
        into[at : at + POSITION_SIZE] = data[_HEADING_SIZE:moves_at]
        for pile in range(PILES):  # it had each pile's top card beside its size
            into[at + 1 + pile] = data[_HEADING_SIZE + 1 + 2 * pile]
            into[at + 1 + PILES + pile] = data[_HEADING_SIZE + 2 + 2 * pile]
        at += POSITION_SIZE
    return into[: write_moves(into, at, move, range(total))]
