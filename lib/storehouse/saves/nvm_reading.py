"""Reads what nvm holds: a record, and on some chips the patches that follow it."""

from storehouse.saves.decoding import record_in
from storehouse.saves.record import CHECKSUM_AT, LENGTH_AT, MAGIC, RECORD_SIZE, read_int

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray


def read_nvm(nvm: "ByteArray | bytes | None") -> "tuple[bytes, int]":
    """The newest record, which may be damaged or empty, and where the blank bytes begin."""
    if nvm is None or len(nvm) < RECORD_SIZE:
        return b"", 0
    try:
        area = memoryview(nvm[len(nvm) - RECORD_SIZE : len(nvm)])
    except (OSError, RuntimeError):
        return b"", 0
    if not _has_magic(area, 0):
        return b"", 0
    at = read_int(area, LENGTH_AT, 2)
    first = previous = record = area[:at]
    while _has_magic(area, at + 1):
        previous = record
        record, at = _apply(area, at, previous)
    if record is not first and record_in(record) is None:
        # A power cut can spoil only the last patch, because none is written after a bad one.
        record, at = record_in(previous) or first, RECORD_SIZE
    is_blank = not bytes(area[at:]).strip(b"\xff")
    return bytes(record), at if is_blank else RECORD_SIZE  # a copy, so that `area` can be freed


def _has_magic(area: memoryview, at: int) -> bool:
    """Whether there is a whole header here."""
    return at + LENGTH_AT + 2 <= len(area) and bytes(area[at : at + CHECKSUM_AT]) == MAGIC


def _apply(area: memoryview, at: int, old: memoryview) -> "tuple[memoryview, int]":
    """The record that the patch at this place makes of `old`, and where the patch ends."""
    length, new = min(read_int(area, at + 1 + LENGTH_AT, 2), RECORD_SIZE), bytearray()
    while len(new) < length and at < len(area) and at + area[at] + 4 <= len(area):
        end = at + 1 + area[at]
        copy = read_int(area, end, 3)
        new.extend(area[at + 1 : end])
        new.extend(old[copy >> 12 :][: copy & 0xFFF])
        at = end + 3
    return memoryview(new), at if new else RECORD_SIZE  # nothing follows a patch with no step
