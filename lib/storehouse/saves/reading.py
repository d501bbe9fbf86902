"""Reads a record into a session. A section that is missing or unknown does no harm."""

from storehouse.play.packing import GAME_AT, LONGEST_WAITING, NOTES_AT
from storehouse.play.session import (
    BEST_STREAK,
    BEST_TIME,
    LONGEST_GAME,
    PLAYED,
    ROW,
    STREAK,
    WINS,
    Session,
)
from storehouse.play.settings import SETTINGS
from storehouse.play.statistics import CLEAN, RECENT_DEALS, RECENT_SIZE
from storehouse.play.unpacking import MOST_CHALLENGES, MOST_COUNTED, get_numbers, require, unpack
from storehouse.saves.record import (
    BODY_AT,
    CHECKSUM_AT,
    GAME_TAG,
    LENGTH_AT,
    MAGIC,
    MARKS_TAG,
    RECENT_TAG,
    RECORD_SIZE,
    SECTION,
    SETTINGS_TAG,
    STAMP_TAG,
    STATISTICS_TAG,
    VERSION,
    VERSION_AT,
    WAITING_TAG,
    checksum,
)


def get(data: memoryview, at: int, width: int) -> int:
    """Read a little-endian number. Bits from 30 up are dropped: a board may lack them."""
    value = 0
    for i in range(width):
        value = (value & 0x3FFFFF) << 8 | data[at + width - 1 - i]
    return value


def whole(data: memoryview) -> "memoryview | None":
    """The undamaged record, of whatever version, that these bytes start with."""
    if len(data) < BODY_AT or bytes(data[:CHECKSUM_AT]) != MAGIC:
        return None
    length = get(data, LENGTH_AT, 2)
    if not BODY_AT <= length <= min(len(data), RECORD_SIZE):
        return None
    return data[:length] if checksum(data[:length]) == bytes(data[CHECKSUM_AT:VERSION_AT]) else None


def sections(record: memoryview) -> "list[tuple[int, memoryview]]":
    """The tag and the bytes of each. Raises ValueError if they do not make up the record."""
    require(record[VERSION_AT] == VERSION)
    found = []
    at = BODY_AT
    while at < len(record):
        start = at + SECTION
        require(start <= len(record))
        end = start + get(record, at + 1, 2)
        require(end <= len(record))
        found.append((record[at], record[start:end]))
        at = end
    return found


def stamp_of(record: memoryview) -> bytes:
    """What `storehouse restore` last wrote in this record's line of descent, if anything."""
    try:
        return bytes(dict(sections(record)).get(STAMP_TAG, b"")[:4])
    except ValueError:
        return b""


def decode(record: memoryview, session: Session, with_game: bool = True) -> bool:
    """Load a whole record into a new session, and return whether it has a game on the table.

    Raises ValueError if the record is no good. The session then has nothing from it.
    """
    if record[VERSION_AT] == 1:
        from storehouse.saves.migration import from_version_1

        found = from_version_1(record)
    else:
        found = sections(record)
    by_tag, empty = dict(found), record[:0]
    rows = [_statistics(data) for tag, data in found if tag == STATISTICS_TAG]
    marks, recent = bytes(by_tag.get(MARKS_TAG, empty)), bytes(by_tag.get(RECENT_TAG, empty))
    require(max(marks + b"\0") <= CLEAN and not len(recent) % RECENT_SIZE)
    game = by_tag.get(GAME_TAG, empty)
    # A later release may have more games, settings, and values for them.
    games = len(session.waiting)
    resumed = with_game and len(game) > 0 and not (len(game) > GAME_AT and game[GAME_AT] >= games)
    require(not resumed or unpack(session, game))

    for i, value in enumerate(by_tag.get(SETTINGS_TAG, empty)[: len(SETTINGS)]):
        if value < len(SETTINGS[i].values):
            session.settings[i] = value
    for at, row in rows:
        for i in range(ROW if at < len(session.statistics) else 0):
            session.statistics[at + i] = row[i]
    session.marks = marks[:MOST_CHALLENGES]
    session.recent = recent[-RECENT_DEALS * RECENT_SIZE :]
    for tag, data in found:  # the rest of a waiting game is checked when it is resumed
        if tag == WAITING_TAG and NOTES_AT < len(data) <= LONGEST_WAITING and data[GAME_AT] < games:
            session.waiting[data[GAME_AT]] = bytes(data)
    session.unsaved = False
    return resumed


def _statistics(data: memoryview) -> "tuple[int, list[int]]":
    """Where a row belongs, and its figures."""
    row = get_numbers(data, 1, ROW)[0]
    require(row[STREAK] <= row[BEST_STREAK] <= row[WINS] <= row[PLAYED])
    require(row[BEST_TIME] <= LONGEST_GAME and max(row) <= MOST_COUNTED)
    return data[0] * ROW, row
