"""The format of a save: its layout, and writing a session as a record.

A record is a header and then sections. The header is the same in every version of the format,
so that any release can tell a newer record from a damaged one. A section that is missing or
unknown does no harm.
"""

from micropython import const

from storehouse.engine.game import HISTORY
from storehouse.play.packing import (
    BEFORE_MOVES,
    pack,
    write_numbers,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.play.packing import Bytes
    from storehouse.play.session import Session

VERSION = const(2)
MAGIC = b"STHS"
SECTOR = const(512)
RECORD_SIZE = const(5 * SECTOR)  # at most; a record fills only as many sectors as it needs

# Where the header's fields start.
CHECKSUM_AT = const(4)
VERSION_AT = const(8)
SEQUENCE_AT = const(9)
LENGTH_AT = const(13)
BODY_AT = const(15)

# A section is one of these tags, two bytes of length, and then that many bytes.
PADDING_TAG = const(0)
SETTINGS_TAG = const(1)
STATISTICS_TAG = const(2)
RECENT_TAG = const(3)
GAME_TAG = const(4)
WAITING_TAG = const(5)
MARKS_TAG = const(6)
STAMP_TAG = const(7)
SOLVED_TAG = const(8)
PUZZLE_TAG = const(9)
SECTION_HEADER = const(3)

_ADLER = const(65521)


def encode(
    session: "Session", into: memoryview, sequence: int, stamp: bytes, padded: bool = True
) -> int:
    """Write the session as a record, and return its length.

    The sections that change with every move come first. If `padded`, the others start a sector of
    their own, which then seldom has to be written again.
    """
    statistics, table = session.statistics, session.table
    steady = [(WAITING_TAG, packed) for packed in session.waiting]
    steady += (MARKS_TAG, statistics.marks), (SOLVED_TAG, session.solved), (STAMP_TAG, stamp)
    at = _write_section(into, BODY_AT, SETTINGS_TAG, session.settings)
    for row, figures in enumerate(statistics.rows):
        numbers, start = figures.numbers(), at + SECTION_HEADER
        into[start] = row
        data = bytes(into[start : write_numbers(into, start + 1, numbers)])
        if figures is statistics.figures(table.rules, table.redeal):
            at = _write_section(into, at, STATISTICS_TAG, data)
        elif any(numbers):
            steady.append((STATISTICS_TAG, data))
    at = _write_section(into, at, RECENT_TAG, statistics.recent)
    at = _write_section(into, at, PUZZLE_TAG, session.puzzle.rstrip(b"\0"))

    steady_size = sum([SECTION_HEADER + len(data) for _, data in steady if data])
    room, start = RECORD_SIZE - steady_size, at + SECTION_HEADER
    try:
        end = pack(session.game, session.attempt, into[:room], start, HISTORY)
    except IndexError:  # leave out the oldest moves
        end = pack(session.game, session.attempt, into, start, (room - start - BEFORE_MOVES) // 2)
    at = _write_section(into, at, GAME_TAG, into[start:end])

    if padded and at + steady_size > SECTOR:
        steady_at = 2 * SECTOR if room >= 2 * SECTOR else SECTOR
        for i in range(at, steady_at):
            into[i] = 0
        at = _write_section(into, at, PADDING_TAG, into[at + SECTION_HEADER : steady_at])
    for tag, data in steady:
        at = _write_section(into, at, tag, data)

    into[:CHECKSUM_AT] = MAGIC
    into[VERSION_AT] = VERSION
    _write_int(into, SEQUENCE_AT, sequence, 4)
    _write_int(into, LENGTH_AT, at, 2)
    into[CHECKSUM_AT:VERSION_AT] = checksum(into[:at])
    return at


def checksum(record: memoryview) -> bytes:
    """The Adler-32 of all that follows a record's checksum."""
    low, high = 1, 0
    # Over RECORD_SIZE bytes the sums stay below 2**30, so they are reduced just once.
    for byte in record[VERSION_AT:]:
        low += byte
        high += low
    low %= _ADLER
    high %= _ADLER
    return bytes([low & 0xFF, low >> 8, high & 0xFF, high >> 8])


def read_int(data: memoryview, at: int, width: int) -> int:
    """Little-endian. Bits from 30 up are dropped, because PewPew has no longer integers."""
    value = 0
    for i in range(width):
        value = (value & 0x3FFFFF) << 8 | data[at + width - 1 - i]
    return value


def _write_int(into: memoryview, at: int, value: int, width: int) -> None:
    for i in range(at, at + width):
        into[i] = value & 0xFF
        value >>= 8


def _write_section(into: memoryview, at: int, tag: int, data: "Bytes") -> int:
    """Write a section, unless it is empty, and return where it ends."""
    if not len(data):
        return at
    _write_int(into, at, len(data) << 8 | tag, SECTION_HEADER)
    at += SECTION_HEADER
    into[at : at + len(data)] = data
    return at + len(data)
