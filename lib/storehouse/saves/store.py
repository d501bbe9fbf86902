"""Writes a record: to the next slot of the ring, or to nvm. See docs/saves.md."""

import os

from micropython import const

import storehouse.hardware.flash as flash
from storehouse.saves.record import (
    FILLER,
    RECORD_SIZE,
    RING,
    SECTOR,
    encode,
    is_ring,
    size_of,
    slot_at,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from storehouse.play.session import Session

NOWHERE = const(0)
DRIVE = const(1)
NVM = const(2)

# How a write went. A place is in good order up to SAVED.
READY = const(0)  # there was nothing to write
SAVED = const(1)
REFUSED = const(2)  # a computer has the drive, or was unplugged without an Eject
FAILED = const(3)  # the drive is full, read-only or worn out, or nvm raised an error
WORN = const(4)  # nvm is not worth another try


class Store:
    """`bookmark` is where the ring's newest good record is, the last sequence number, and the
    stamp. `warn` is called before a moment in which a power cut could harm the drive.
    `record` is a buffer to use.
    """

    def __init__(
        self,
        slots: int,
        erase_unit: int,
        bookmark: "tuple[int, int, bytes]",
        warn: "Callable[[], None]",
        record: "memoryview | None" = None,
    ) -> None:
        self.record = record or memoryview(bytearray(RECORD_SIZE))
        self.slots = slots
        self.erase_unit = erase_unit
        self.at, self.sequence, self.stamp = bookmark
        self.warn = warn

    def to_drive(self, session: "Session", write: bool) -> int:
        """Make the ring ready and save in it. Without `write`, only if it had to be made."""
        if flash.connected() or not flash.hold(True):
            return REFUSED
        try:
            if flash.file is None and (
                not is_ring(size_of(RING), self.slots, self.erase_unit) or size_of(FILLER) >= 0
            ):
                from storehouse.saves.ring_file import make_ready

                write |= make_ready(self, session)
            return self._to_ring(session) if write else READY
        except OSError:
            return FAILED
        finally:
            flash.hold(False)

    def to_nvm(self, session: "Session") -> int:
        nvm = flash.nvm
        if nvm is None or len(nvm) < RECORD_SIZE:
            return WORN
        start = len(nvm) - RECORD_SIZE  # other programs mostly use the beginning
        try:
            record = self.record[: self._encode(session)]
            nvm[start : start + len(record)] = record  # one assignment is one erase
            return SAVED if nvm[start : start + len(record)] == record else WORN
        except (OSError, MemoryError, RuntimeError):
            return FAILED

    def write(self, at: int, data: memoryview) -> None:
        """Whole sectors only: the FAT library holds a part of one back, even from os.sync()."""
        file = flash.attach(RING)
        file.seek(at)
        file.write(data)
        os.sync()

    def _encode(self, session: "Session") -> int:
        self.sequence += 1  # even if the write then fails, for it may have left a whole record
        length = encode(session, self.record, self.sequence, self.stamp)
        # Old bytes after the end would make a last sector differ that has not changed.
        self.record[length : length + -length % SECTOR] = bytes(-length % SECTOR)
        return length

    def _to_ring(self, session: "Session") -> int:
        """Write the next slot that reads back right, but never the newest good one."""
        length = self._encode(session)
        data = self.record[: length + -length % SECTOR]
        first = slot_at(0, self.erase_unit)
        step = RECORD_SIZE + first
        slots = (size_of(RING) - first) // step
        for skip in range(1, slots):
            at = slot_at(((self.at - first) // step + skip) % slots, self.erase_unit)
            self.write(at, data[: self._differs(at, data)])
            if not self._differs(at, data):
                self.at = at
                return SAVED
        return FAILED

    def _differs(self, at: int, data: memoryview) -> int:
        """How many bytes of whole sectors must be written for the ring to hold `data` here."""
        file, found = flash.attach(RING), bytearray(SECTOR)
        end = 0
        file.seek(at)
        for start in range(0, len(data), SECTOR):
            file.readinto(found)
            if found != data[start : start + SECTOR]:
                end = start + SECTOR
        return end
