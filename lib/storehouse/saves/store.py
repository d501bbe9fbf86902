"""Where a save goes: the next slot of the ring, or else nvm. See docs/saves.md."""

from micropython import const

import storehouse.hardware.flash as flash
from storehouse.hardware.flash import SECTOR
from storehouse.saves.record import FILLER, RECORD_SIZE, RING, encode, slot_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from storehouse.hardware.boards import Board
    from storehouse.play.session import Session
    from storehouse.saves.recovery import Recovery

NOWHERE = const(0)
DRIVE = const(1)
NVM = const(2)


class Store:
    """`warn` is called before a moment in which a power cut could harm the drive."""

    def __init__(self, board: "Board", warn: "Callable[[], None]") -> None:
        self.record = memoryview(bytearray(RECORD_SIZE))
        self.slots = board.slots
        self.erase_unit = board.erase_unit
        self.at = -1  # where the ring's newest good record is
        self.sequence = 0
        self.stamp = b""
        self.connected = False
        self.refused = False  # a computer has the drive, or was unplugged without an Eject
        self.failed = False  # the drive is full, read-only or worn out
        self.warn = warn
        self.nvm = flash.nvm()
        if self.nvm is not None and len(self.nvm) < RECORD_SIZE:
            self.nvm = None
        self._nvm_failed = False

    def load(self, session: "Session | None", with_game: bool) -> "tuple[Recovery, bool]":
        """Find where to carry on, and restore the session if one is given.

        Returns what was found, and whether that put a game on the table.
        """
        from storehouse.saves.recovery import recover

        found, resumed = recover(self, flash.size(RING), session, with_game)
        self.at = found.at
        self.sequence = found.sequence
        self.stamp = found.stamp
        return found, resumed

    def place(self) -> int:
        """Where the next save would go."""
        if not (self.connected or self.refused or self.failed):
            return DRIVE
        return NOWHERE if self.nvm is None or self._nvm_failed else NVM

    def watch(self) -> None:
        """Call at every step, to get out of a computer's way as soon as it arrives."""
        self.connected = flash.connected()
        if self.connected:
            self.failed = False  # it may be about to make room

    def to_drive(self, session: "Session", write: bool) -> bool:
        """Make the ring ready and save in it. Without `write`, only if it had to be made."""
        self.watch()
        if self.connected or self.failed:
            return False
        self.refused = not flash.hold(True)
        if self.refused:
            return False
        try:
            if flash.file is None:
                if not self.fits(flash.size(RING)) or flash.size(FILLER) >= 0:
                    from storehouse.saves.ring_file import make_ready

                    write |= make_ready(self, session)
                flash.attach(RING)
            self.failed = write and not self._write(session)
        except OSError:
            self.failed = True
        except MemoryError:
            return False  # while a menu is open, perhaps: try again later
        finally:
            flash.hold(False)
        return write and not self.failed

    def to_nvm(self, session: "Session") -> bool:
        nvm = self.nvm
        if nvm is None:
            return False
        start = len(nvm) - RECORD_SIZE  # other programs mostly use the beginning
        self._nvm_failed = True
        try:
            record = self.record[: self._encode(session)]
            nvm[start : start + len(record)] = record  # one assignment is one erase
            if nvm[start : start + len(record)] != record:
                self.nvm = None  # worn out
                return False
        except (OSError, MemoryError, RuntimeError):
            return False
        self._nvm_failed = False
        return True

    def fits(self, size: int) -> bool:
        """Whether a file of this size can be the ring. Another board's may have more slots."""
        spare = size - slot_at(self.slots, self.erase_unit)
        if self.erase_unit > 4096:  # any other size has too little padding
            return not spare
        return spare >= 0 and not spare % (RECORD_SIZE + slot_at(0, self.erase_unit))

    def _encode(self, session: "Session") -> int:
        self.sequence += 1  # even if the write then fails, for it may have left a whole record
        length = encode(session, self.record, self.sequence, self.stamp)
        # Old bytes after the end would make a last sector differ that has not changed.
        self.record[length : length + -length % SECTOR] = bytes(-length % SECTOR)
        return length

    def _write(self, session: "Session") -> bool:
        """Write the next slot that reads back right, but never the newest good one."""
        length = self._encode(session)
        data = self.record[: length + -length % SECTOR]
        first = slot_at(0, self.erase_unit)
        step = RECORD_SIZE + first
        slots = (flash.size(RING) - first) // step
        for skip in range(1, slots):
            at = slot_at(((self.at - first) // step + skip) % slots, self.erase_unit)
            flash.write(at, data[: flash.differs(at, data)])
            if not flash.differs(at, data):
                self.at = at
                return True
        return False
