"""Where a board keeps its saves: in the ring on its drive, or else in nvm."""

import os

from micropython import const

import storehouse.hardware.flash as flash
from storehouse.saves.record import RECORD_SIZE, SECTOR, encode
from storehouse.saves.restore_level import EVERYTHING, NOTHING
from storehouse.saves.ring import FILLER, RING, is_ring, size_of, slot_at, slots_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from storehouse.hardware.boards import Board
    from storehouse.play.session import Session

# The state of the drive, or of nvm, as the last write found it.
WORKING = const(0)
REFUSED = const(1)  # a computer has the drive, or was unplugged without an Eject
FAILED = const(2)  # the drive is full, read-only or worn out, or nvm raised an error
UNUSABLE = const(3)  # there is no nvm, or it is worn out


class Store:
    """After `load`, `found` says that there was a save, and `newer` that a later release made it.

    A `warn` is called with True before a power cut could harm the drive, and with False after.
    """

    def __init__(self, board: "Board") -> None:
        # Made now, because a heap that is nearly full may never have a gap this wide again.
        self._buffer = memoryview(bytearray(RECORD_SIZE))
        self.found = self.newer = False
        self.newest_at = -1  # where the ring's newest good record is
        self.sequence = 0
        self._stamp = b""
        self._slots = board.slots
        self._erase_unit = board.erase_unit
        self._internal_flash = board.internal_flash

    def load(self, session: "Session", restore_level: int) -> bool:
        """Restore the newest good save, and return whether that put a game on the table."""
        from storehouse.saves.recovery import Recovery, slots_in

        try:
            file = open(RING, "rb")  # noqa: SIM115
        except OSError:
            file = None
        try:
            saves = Recovery(
                file, slots_in(size_of(RING), self._erase_unit), flash.nvm, self._buffer
            )
            self.found, self.newer = saves.found, saves.newer
            self.newest_at, self.sequence, self._stamp = saves.at, saves.sequence, saves.stamp
            if restore_level == NOTHING:
                return False
            return bool(saves.load(session, with_game=restore_level == EVERYTHING))
        finally:
            if file is not None:
                file.close()

    def has_ring(self) -> bool:
        """Whether the drive has a save file that this board can use as it is."""
        size, own_size = size_of(RING), slot_at(self._slots, self._erase_unit)
        # Another board's longer ring will do, unless it was padded for smaller erase units.
        fits = size == own_size if self._internal_flash else size >= own_size
        return fits and is_ring(size, self._erase_unit)

    def needs_setting_up(self) -> bool:
        return not self.has_ring() or size_of(FILLER) >= 0

    def set_up(self, warn: "Callable[[bool], None]") -> None:
        """Make the ring, or tidy up after a start that was cut short. Raises OSError.

        Call it with the drive writable.
        """
        from storehouse.saves.ring_file import make_ring, remove_filler

        try:
            remove_filler(warn)
            if not self.has_ring():
                make_ring(self._slots, self._erase_unit, warn)
        finally:
            warn(False)

    def save_to_drive(self, session: "Session", warn: "Callable[[bool], None]") -> int:
        """Returns the drive's state. If the ring is ready and nothing changed, that is all."""
        if flash.connected() or not flash.hold(True):
            return REFUSED
        try:
            changed = session.unsaved
            if flash.file is None and self.needs_setting_up():
                if size_of(RING) >= 0 and not self.has_ring():
                    self.save_to_nvm(session)  # the old file may hold this game's only copy
                self.set_up(warn)
                changed = True
            return self._write_next_slot(session) if changed else WORKING
        except OSError:
            return FAILED
        finally:
            flash.hold(False)

    def has_nvm(self) -> bool:
        return flash.nvm is not None and len(flash.nvm) >= RECORD_SIZE

    def save_to_nvm(self, session: "Session") -> int:
        """Returns nvm's state."""
        nvm = flash.nvm
        if nvm is None or not self.has_nvm():
            return UNUSABLE
        start = len(nvm) - RECORD_SIZE  # other programs mostly use the beginning
        try:
            record = self._buffer[: self._encode(session)]
            nvm[start : start + len(record)] = record  # one assignment is one erase
            return WORKING if nvm[start : start + len(record)] == record else UNUSABLE
        except (OSError, MemoryError, RuntimeError):
            return FAILED

    def _encode(self, session: "Session") -> int:
        self.sequence += 1  # even if the write then fails, because it may leave a whole record
        return encode(session, self._buffer, self.sequence, self._stamp)

    def _write_next_slot(self, session: "Session") -> int:
        """Try each slot in turn until one reads back right, but never the newest good one."""
        # Whole sectors only: the FAT library holds a part of one back, even from os.sync().
        length = self._encode(session)
        data = self._buffer[: length + -length % SECTOR]
        data[length:] = bytes(len(data) - length)  # or an unchanged last sector would differ
        file, slots = flash.attach(RING), slots_of(size_of(RING), self._erase_unit)
        newest = (self.newest_at - slots[0]) // (RECORD_SIZE + slots[0])
        for ahead in range(1, len(slots)):
            at = slots[(newest + ahead) % len(slots)]
            changed = self._differs(at, data)
            file.seek(at)
            file.write(data[:changed])
            os.sync()
            if not self._differs(at, data):
                self.newest_at = at
                return WORKING
        return FAILED

    def _differs(self, at: int, data: memoryview) -> int:
        """How many bytes of whole sectors must be written for the ring to hold `data` here."""
        file, sector = flash.attach(RING), bytearray(SECTOR)
        end = 0
        file.seek(at)
        for start in range(0, len(data), SECTOR):
            file.readinto(sector)
            if sector != data[start : start + SECTOR]:
                end = start + SECTOR
        return end
