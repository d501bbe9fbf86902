"""Makes the ring of saves on the board, where no computer has. This is the risky moment."""

import os

from micropython import const

import storehouse.hardware.flash as flash
from storehouse.saves.record import FILLER, MAGIC, RING, SECTOR, is_ring, size_of, slot_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.play.session import Session
    from storehouse.saves.store import Store

_DRIVE_FULL = const(28)
# Every sector of the FAT that the filler reaches costs several risky erases.
_FILLER_CLUSTERS = const(128)


def make_ready(store: "Store", session: "Session | None") -> bool:
    """Call with the drive writable. Returns whether the ring is new, or raises OSError."""
    if size_of(FILLER) >= 0:
        store.warn()
        os.remove(FILLER)
        os.sync()
    old_size = size_of(RING)
    if is_ring(old_size, store.slots, store.erase_unit):
        return False
    size = slot_at(store.slots, store.erase_unit)
    volume = os.statvfs("/")
    cluster = volume[0]
    spare = (
        volume[3] + (max(old_size, 0) + cluster - 1) // cluster - (size + cluster - 1) // cluster
    )
    if spare < 0:
        raise OSError(_DRIVE_FULL)
    store.warn()
    if old_size >= 0:
        # Making another board's ring longer would leave it in two pieces.
        if session is not None:
            store.to_nvm(session)  # it may hold the only copy of this game
        os.remove(RING)
    # Allocation starts anywhere, and wraps at the end of the drive. Half the room is left
    # for the gaps that lie before the start.
    try:
        _create(store, size, min(spare // 2, _FILLER_CLUSTERS) * cluster)
    finally:
        os.sync()
    return True


def _create(store: "Store", size: int, filler_size: int) -> None:
    # A new file would take the gaps between the others, and share erase units with them.
    # The filler takes those first. Seeking claims the space without writing to it.
    try:
        with open(FILLER, "wb") as filler, open(RING, "wb") as ring:
            filler.seek(filler_size)
            ring.seek(size)
    finally:
        os.remove(FILLER)
    if size_of(RING) != size:  # the count of free space misses what a computer wrote
        os.remove(RING)
        raise OSError(_DRIVE_FULL)
    # The space may still hold the records of a ring that the player deleted.
    file = flash.attach(RING)
    magic = bytearray(len(MAGIC))
    for slot in range(store.slots):
        at = slot_at(slot, store.erase_unit)
        file.seek(at)
        file.readinto(magic)
        if magic == MAGIC:
            store.write(at, memoryview(bytes(SECTOR)))
