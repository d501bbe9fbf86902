"""Finds the save to carry on from, in any board's ring or in nvm. Computers use it too."""

from micropython import const

from storehouse.play.session import Session
from storehouse.saves.reading import decode, get, stamp_of, whole
from storehouse.saves.record import (
    BODY_AT,
    CHECKSUM_AT,
    FILLER,
    MAGIC,
    RECORD_SIZE,
    RING,
    SEQUENCE_AT,
    VERSION,
    VERSION_AT,
    is_ring,
    size_of,
    slot_at,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedIOBase

    from nvm import ByteArray

IN_NVM = const(-1)  # in place of an offset in the ring


def slots_in(size: int, erase_unit: int) -> "list[int]":
    """Where a file of this size has its slots. The size says which board's padding it has."""
    anywhere = [0]  # a bare record, or a ring that was cut short
    for unit in (4096, 8192, erase_unit):  # 24 slots of the first are as long as 14 of the second
        first = slot_at(0, unit)
        step = slot_at(1, unit) - first
        slots = list(range(first, size, step))
        if slots and not (size - first) % step:
            return slots
        anywhere += slots
    return list(set(anywhere))


def recover(
    session: "Session | None",
    with_game: bool,
    slots: int,
    erase_unit: int,
    nvm: "ByteArray | None",
    record: memoryview,
) -> "tuple[Recovery, bool, bool]":
    """On a board: what it holds, whether that put a game on the table, and if its ring is fit."""
    size = size_of(RING)
    ready = is_ring(size, slots, erase_unit) and size_of(FILLER) < 0
    try:
        file = open(RING, "rb")  # noqa: SIM115
    except OSError:
        file = None
    try:
        found = Recovery(file, slots_in(size, erase_unit), nvm, record)
        return found, bool(session and found.load(session, with_game)), ready
    finally:
        if file is not None:
            file.close()


class Recovery:
    """What a ring and nvm hold. Either may be None. `record` is a buffer to read into.

    found: there is a whole record. newer: the newest is in a later release's format.
    sequence, stamp: what the next record carries on from.
    at: where the ring's newest whole record is, or -1.
    """

    def __init__(
        self,
        file: "BufferedIOBase | None",
        slots: "list[int]",
        nvm: "ByteArray | bytes | None",
        record: memoryview,
    ) -> None:
        self._file = file
        self.nvm = nvm
        self.record = record
        self._last: tuple[int, memoryview | None] | None = None
        self.found = self.newer = False
        self.sequence, self.stamp, self.at = 0, b"", -1
        claims = []
        head = record[:BODY_AT]
        for at in slots + [IN_NVM]:
            if self._fill(at, head) and bytes(head[:CHECKSUM_AT]) == MAGIC:
                claims.append((get(head, SEQUENCE_AT, 4), at))
        claims.sort(reverse=True)
        self.slots = [at for _, at in claims]
        self._survey()

    def load(self, session: Session, with_game: bool) -> "bool | None":
        """Load the newest good record, and return whether it had a game. None if there is none."""
        for at in self.slots:
            record = self.read(at)
            if record is not None:
                try:
                    return decode(record, session, with_game)
                except ValueError:
                    pass
        return None

    def read(self, at: int) -> "memoryview | None":
        """The whole record in a place, if there is one. It lasts until the next is read."""
        if self._last is None or self._last[0] != at:
            self._last = at, whole(self.record) if self._fill(at, self.record) else None
        return self._last[1]

    def _survey(self) -> None:
        """Look at the records from the newest down to the ring's first whole one."""
        nvm_stamp = None
        for at in self.slots:
            record = self.read(at)
            if record is None:
                continue
            if not self.found:
                self.found = True
                self.sequence = get(record, SEQUENCE_AT, 4)
                self.newer = record[VERSION_AT] > VERSION
            if at == IN_NVM:
                self.stamp = nvm_stamp = stamp_of(record)
                continue
            self.at = at
            self.stamp = stamp_of(record) or self.stamp
            # A computer cannot see nvm, so it stamps what it restores. Later saves keep the
            # stamp, and one without it is from before, whatever its number.
            if nvm_stamp is not None and nvm_stamp != self.stamp:
                self.slots.remove(IN_NVM)
            return

    def _fill(self, at: int, into: memoryview) -> bool:
        try:
            if at == IN_NVM:
                if self.nvm is None or len(self.nvm) < RECORD_SIZE:
                    return False
                start = len(self.nvm) - RECORD_SIZE
                into[:] = self.nvm[start : start + len(into)]
                return True
            if self._file is None:
                return False
            self._file.seek(at)
            size = self._file.readinto(into)
        except (OSError, RuntimeError):
            return False
        if size < len(into):
            into[size:] = bytes(len(into) - size)  # or an earlier record could make it whole
        return True
