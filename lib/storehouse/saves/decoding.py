"""Checks a record, and loads it into a session. Any of its bytes may be wrong."""

from storehouse.engine.rules import GAMES
from storehouse.play.attempt import LONGEST_TIME
from storehouse.play.lists import STARRED, TICKED
from storehouse.play.packing import (
    LARGEST_COUNT,
    LONGEST_WAITING,
    MOST_CHALLENGES,
    read_heading,
    read_numbers,
    require,
)
from storehouse.play.puzzles import PUZZLES
from storehouse.play.session import PUZZLE_SIZE
from storehouse.play.settings import known_settings
from storehouse.play.statistics import RECENT_DEALS, RECENT_SIZE, Figures, Statistics
from storehouse.saves.record import (
    BODY_AT,
    CHECKSUM_AT,
    GAME_TAG,
    LENGTH_AT,
    MAGIC,
    MARKS_TAG,
    PUZZLE_TAG,
    RECENT_TAG,
    RECORD_SIZE,
    SECTION_HEADER,
    SETTINGS_TAG,
    SOLVED_TAG,
    STAMP_TAG,
    STATISTICS_TAG,
    VERSION,
    VERSION_AT,
    WAITING_TAG,
    checksum,
    read_int,
)
from storehouse.saves.restore_level import EVERYTHING, PLAYER, WITHOUT_GAME, WITHOUT_PUZZLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.play.session import Session

    Sections = list[tuple[int, memoryview]]  # the tag and the bytes of each


def record_in(data: memoryview) -> "memoryview | None":
    """The undamaged record, of whatever version, that these bytes start with."""
    if len(data) < BODY_AT or bytes(data[:CHECKSUM_AT]) != MAGIC:
        return None
    length = read_int(data, LENGTH_AT, 2)
    if not BODY_AT <= length <= min(len(data), RECORD_SIZE):
        return None
    return data[:length] if checksum(data[:length]) == bytes(data[CHECKSUM_AT:VERSION_AT]) else None


def sections_of(record: memoryview) -> "Sections":
    """Raises ValueError if the record is of another version, or is not made up of sections."""
    require(record[VERSION_AT] == VERSION)
    sections = []
    at = BODY_AT
    while at < len(record):
        start = at + SECTION_HEADER
        require(start <= len(record))
        end = start + read_int(record, at + 1, 2)
        require(end <= len(record))
        sections.append((record[at], record[start:end]))
        at = end
    return sections


def decode(sections: "Sections", session: "Session", level: int = EVERYTHING) -> bool:
    """Load a record's sections into a new session, and return whether that put a game on the table.

    `level` is one of `restore_level`. Raises ValueError if the sections are no good. The session
    then has nothing from them.
    """
    by_tag, nothing = dict(sections), memoryview(b"")
    statistics, waiting = Statistics(), [b""] * len(GAMES)
    marks, recent = bytes(by_tag.get(MARKS_TAG, nothing)), bytes(by_tag.get(RECENT_TAG, nothing))
    require(max(marks + b"\0") <= STARRED and not len(recent) % RECENT_SIZE)
    statistics.marks = marks[:MOST_CHALLENGES]
    statistics.recent = recent[-RECENT_DEALS * RECENT_SIZE :]
    for tag, data in sections:
        if tag == STATISTICS_TAG:
            figures = _read_figures(data)
            if data[0] < len(statistics.rows):  # a later release may have more solitaires
                statistics.rows[data[0]] = figures
        elif tag == WAITING_TAG and len(data) <= LONGEST_WAITING:
            try:  # its moves are checked when it is resumed
                waiting[read_heading(data)[0].solitaire] = bytes(data)
            except ValueError:
                pass  # it should not cost the player their other games
    solved, puzzle = bytes(by_tag.get(SOLVED_TAG, nothing)), bytes(by_tag.get(PUZZLE_TAG, nothing))
    require(max(solved + b"\0") <= TICKED and max(puzzle[1:2] + b"\0") <= 1)
    # Its moves are checked when it is taken up. A later release may have more puzzles.
    if len(puzzle) > PUZZLE_SIZE or puzzle[:1] > bytes([PUZZLES]) or level == WITHOUT_PUZZLE:
        puzzle = b""
    game = by_tag.get(GAME_TAG, nothing)
    if level >= WITHOUT_GAME:
        waiting[level - WITHOUT_GAME] = b""
    resumed = _is_wanted(game, level)
    if resumed:
        require(session.resume(game))
    elif waiting[0] and level < WITHOUT_GAME:  # or a new deal of the first solitaire would end it
        resumed, waiting[0] = session.resume(waiting[0]), b""
    session.restore(known_settings(by_tag.get(SETTINGS_TAG, nothing)), statistics, waiting)
    session.restore_puzzles(solved[:MOST_CHALLENGES], puzzle)
    return resumed


def load_record(record: memoryview, session: "Session", level: int = EVERYTHING) -> bool:
    """As `decode`, for a record of any released version."""
    if record[VERSION_AT] == 1:
        from storehouse.saves.migration import from_version_1

        return decode(from_version_1(record), session, level)
    return decode(sections_of(record), session, level)


def stamp_of(record: memoryview) -> bytes:
    """The random bytes that `storehouse restore` wrote, which every later save carries on."""
    try:
        return bytes(dict(sections_of(record)).get(STAMP_TAG, b"")[:4])
    except ValueError:
        return b""


def _is_wanted(game: memoryview, level: int) -> bool:
    """Whether the saved game goes on the table: not if it is dropped, or is a later release's."""
    if level == PLAYER or not len(game):
        return False
    solitaire = read_numbers(game, 0, 1)[0][0]
    return solitaire < len(GAMES) and level != WITHOUT_GAME + solitaire


def _read_figures(data: memoryview) -> Figures:
    figures = Figures()
    for name, number in zip(Figures.NAMES, read_numbers(data, 1, len(Figures.NAMES))[0]):
        require(number <= LARGEST_COUNT)
        setattr(figures, name, number)
    require(figures.streak <= figures.best_streak <= figures.wins <= figures.played)
    require(figures.best_time <= LONGEST_TIME)
    return figures
