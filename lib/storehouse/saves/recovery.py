"""Finds the save to carry on from, in any board's ring or in nvm. Computers use it too."""

from micropython import const

from storehouse.saves.decoding import load_record, record_in, stamp_of
from storehouse.saves.nvm_reading import read_nvm
from storehouse.saves.record import (
    BODY_AT,
    CHECKSUM_AT,
    MAGIC,
    SEQUENCE_AT,
    VERSION,
    VERSION_AT,
    read_int,
)
from storehouse.saves.ring import is_ring, slots_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedIOBase

    from nvm import ByteArray

    from storehouse.play.session import Session

IN_NVM = const(-1)  # in place of an offset in the ring


def slots_in(size: int, erase_unit: int) -> "list[int]":
    """Where a file of this size may have records. The size says which board's padding it has."""
    anywhere = [0]  # a bare record, or a ring that was cut short
    for unit in (4096, 8192, erase_unit):  # 24 slots of the first are as long as 14 of the second
        if is_ring(size, unit):
            return list(slots_of(size, unit))
        anywhere += slots_of(size, unit)
    return list(set(anywhere))


class Recovery:
    """What a ring and nvm hold. Either may be None. `buffer` is for reading a record into.

    slots: the places that claim to hold a record, the newest first.
    found: there is a whole record. newer: the newest is in a later release's format.
    sequence, stamp: what the next record carries on from.
    at: where the ring's newest whole record is, or -1.
    restored: a computer has put a save in the ring without seeing the later play in nvm.
    nvm_used: once `load` has taken nvm's record, how many bytes are in use there.
    """

    def __init__(
        self,
        file: "BufferedIOBase | None",
        slots: "list[int]",
        nvm: "ByteArray | bytes | None",
        buffer: memoryview,
    ) -> None:
        self._file = file
        self._nvm_record, self._nvm_end = read_nvm(nvm)
        self._buffer = buffer
        self._last_read: tuple[int, memoryview | None] | None = None
        self.found = self.newer = self.restored = False
        self.nvm_used = 0
        self.sequence, self.stamp, self.at = 0, b"", -1
        claims = []
        header = buffer[:BODY_AT]
        for at in slots + [IN_NVM]:
            if self._fill(at, header) and bytes(header[:CHECKSUM_AT]) == MAGIC:
                claims.append((-read_int(header, SEQUENCE_AT, 4), at))
        self.slots = [at for _, at in sorted(claims)]  # nvm wins a tie
        self._survey()

    def load(self, session: "Session", level: int) -> "bool | None":
        """Load the newest good record, and return whether it had a game. None if there is none."""
        for at in self.slots:
            record = self.read(at)
            if record is not None:
                try:
                    resumed = load_record(record, session, level)
                except ValueError:
                    continue
                self.nvm_used = self._nvm_end if at == IN_NVM else 0
                return resumed
        return None

    def read(self, at: int) -> "memoryview | None":
        """The whole record in a place, if there is one. It lasts until the next is read."""
        if self._last_read is None or self._last_read[0] != at:
            self._last_read = at, record_in(self._buffer) if self._fill(at, self._buffer) else None
        return self._last_read[1]

    def _survey(self) -> None:
        """Look at the records from the newest down to the ring's first whole one."""
        nvm_stamp = None
        for at in self.slots:
            record = self.read(at)
            if record is None:
                continue
            if not self.found:
                self.found = True
                self.sequence = read_int(record, SEQUENCE_AT, 4)
                self.newer = record[VERSION_AT] > VERSION
            if at == IN_NVM:
                self.stamp = nvm_stamp = stamp_of(record)
                continue
            self.at = at
            self.stamp = stamp_of(record) or self.stamp
            # A computer cannot see nvm, so what it restores has a new stamp, and the number of the
            # newest record that it replaced. Later saves keep the stamp.
            if nvm_stamp is not None and nvm_stamp != self.stamp:
                self.restored = self.sequence > read_int(record, SEQUENCE_AT, 4)
                if not self.restored:
                    self.slots.remove(IN_NVM)
            return

    def _fill(self, at: int, into: memoryview) -> bool:
        if at == IN_NVM:
            size = min(len(into), len(self._nvm_record))
            into[:size] = self._nvm_record[:size]
        elif self._file is None:
            return False
        else:
            try:
                self._file.seek(at)
                size = self._file.readinto(into)
            except OSError:
                return False
        if size < len(into):
            into[size:] = bytes(len(into) - size)  # or an earlier record could make it whole
        return True
