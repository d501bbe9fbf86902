"""A save record, and writing a session as one. See docs/saves.md.

The envelope is the same in every format version, so that any release can tell a newer
record from a damaged one. So is the place of each record in the ring.
"""

import os

from micropython import const

from storehouse.engine.game import HISTORY
from storehouse.play.packing import BEFORE_MOVES, pack, put_numbers
from storehouse.play.session import ROW, Session

RING = "/storehouse.sav"
FILLER = "/storehouse.tmp"

VERSION = const(2)
MAGIC = b"STHS"
SECTOR = const(512)
RECORD_SIZE = const(2560)  # five sectors; a record fills only as many as it needs

CHECKSUM_AT = const(4)
VERSION_AT = const(8)
SEQUENCE_AT = const(9)
LENGTH_AT = const(13)
BODY_AT = const(15)

# The body is sections: one of these tags, two bytes of length, and then that many bytes.
PADDING_TAG = const(0)
SETTINGS_TAG = const(1)
STATISTICS_TAG = const(2)
RECENT_TAG = const(3)
GAME_TAG = const(4)
WAITING_TAG = const(5)
MARKS_TAG = const(6)
STAMP_TAG = const(7)
SECTION = const(3)

_ADLER = const(65521)


def slot_at(slot: int, erase_unit: int) -> int:
    """Where a slot starts in the ring. A ring of n slots ends where slot n would start.

    Files are not aligned to erase units. This padding either side of a slot keeps everything
    else out of its units, wherever the file starts.
    """
    padding = erase_unit - SECTOR
    return padding + slot * (RECORD_SIZE + padding)


def is_ring(size: int, slots: int, erase_unit: int) -> bool:
    """Whether a board can save in a file of this size. Another board's may have more slots."""
    spare = size - slot_at(slots, erase_unit)
    if erase_unit > 4096:  # any other size has too little padding
        return not spare
    return spare >= 0 and not spare % (RECORD_SIZE + slot_at(0, erase_unit))


def size_of(path: str) -> int:
    """A file's size, or -1 if there is none."""
    try:
        return os.stat(path)[6]
    except OSError:
        return -1


def put(into: memoryview, at: int, value: int, width: int) -> None:
    """Write a little-endian number."""
    for i in range(at, at + width):
        into[i] = value & 0xFF
        value >>= 8


def checksum(data: memoryview) -> bytes:
    """The Adler-32 of all that follows a record's checksum."""
    low, high = 1, 0
    # Over RECORD_SIZE bytes the sums stay below 2**30, so they are reduced just once.
    for byte in data[VERSION_AT:]:
        low += byte
        high += low
    low %= _ADLER
    high %= _ADLER
    return bytes([low & 0xFF, low >> 8, high & 0xFF, high >> 8])


def encode(session: Session, into: memoryview, sequence: int, stamp: bytes) -> int:
    """Write the session as a record, and return its length."""
    steady = [(WAITING_TAG, data) for data in session.waiting]
    steady += (MARKS_TAG, session.marks), (STAMP_TAG, stamp)
    at = _section(into, BODY_AT, SETTINGS_TAG, session.settings)
    for row in range(0, len(session.statistics), ROW):
        into[at + SECTION] = row // ROW
        end = put_numbers(into, at + SECTION + 1, session.statistics[row : row + ROW])
        data = bytes(into[at + SECTION : end])
        if row == session.row_of(session.table.rules, session.table.redeal):
            at = _section(into, at, STATISTICS_TAG, data)
        elif any(data[2:]):
            steady.append((STATISTICS_TAG, data))
    at = _section(into, at, RECENT_TAG, session.recent)
    room = RECORD_SIZE - sum([SECTION + len(data) for _, data in steady if data])
    try:
        end = pack(session, into[:room], at + SECTION, HISTORY)
    except IndexError:  # the oldest moves give way
        end = pack(session, into, at + SECTION, (room - at - SECTION - BEFORE_MOVES) // 2)
    at = _section(into, at, GAME_TAG, into[at + SECTION : end])
    if at + RECORD_SIZE - room > SECTOR:
        # What seldom changes starts a sector, which then seldom has to be written.
        start = 2 * SECTOR if room >= 2 * SECTOR else SECTOR
        for i in range(at, start):
            into[i] = 0
        at = _section(into, at, PADDING_TAG, into[at + SECTION : start])
    for tag, data in steady:
        at = _section(into, at, tag, data)

    into[:CHECKSUM_AT] = MAGIC
    into[VERSION_AT] = VERSION
    put(into, SEQUENCE_AT, sequence, 4)
    put(into, LENGTH_AT, at, 2)
    into[CHECKSUM_AT:VERSION_AT] = checksum(into[:at])
    return at


def _section(into: memoryview, at: int, tag: int, data: "bytes | bytearray | memoryview") -> int:
    """Write a section, unless it is empty, and return where it ends."""
    if not len(data):
        return at
    put(into, at, len(data) << 8 | tag, SECTION)
    at += SECTION
    into[at : at + len(data)] = data
    return at + len(data)
