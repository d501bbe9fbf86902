"""Makes the save file on the board, where no computer has made it.

A power cut now could damage the drive, so `warn` is called first. The drive must be writable.
"""

import os

from micropython import const

import storehouse.hardware.flash as flash
from storehouse.saves.record import MAGIC, SECTOR
from storehouse.saves.ring import FILLER, RING, size_of, slot_at, slots_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_DRIVE_FULL = const(28)
# Every sector of the FAT that the filler reaches costs several risky erases.
_FILLER_CLUSTERS = const(128)


def remove_filler(warn: "Callable[[bool], None]") -> None:
    """One is left behind if the power went while the ring was being made."""
    if size_of(FILLER) >= 0:
        warn(True)
        os.remove(FILLER)
        os.sync()


def make_ring(slots: int, erase_unit: int, warn: "Callable[[bool], None]") -> None:
    """Any old file is replaced, since making it longer would leave it in two pieces."""
    size, old_size = slot_at(slots, erase_unit), size_of(RING)
    volume = os.statvfs("/")
    cluster, free_clusters = volume[0], volume[3]
    spare = free_clusters + (max(old_size, 0) + cluster - 1) // cluster
    spare -= (size + cluster - 1) // cluster
    if spare < 0:
        raise OSError(_DRIVE_FULL)
    warn(True)
    if old_size >= 0:
        os.remove(RING)
    try:
        # Allocation starts anywhere, and wraps at the end of the drive. Half the room is left
        # for the gaps that lie before the start.
        _create(size, min(spare // 2, _FILLER_CLUSTERS) * cluster)
        _blank_old_records(slots_of(size, erase_unit))
    finally:
        os.sync()


def _create(size: int, filler_size: int) -> None:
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


def _blank_old_records(slots: range) -> None:
    """The space may still hold the records of a ring that the player deleted."""
    file = flash.attach(RING)
    for at in slots:
        file.seek(at)
        if file.read(len(MAGIC)) == MAGIC:
            file.seek(at)
            file.write(bytes(SECTOR))
