"""The layout of the save file: a ring of slots, each of which holds a record.

It is the same in every release, so that any of them finds every record.
"""

import os

from storehouse.saves.record import RECORD_SIZE, SECTOR

RING = "/storehouse.sav"
FILLER = "/storehouse.tmp"  # there only while the board makes the ring


def slot_at(slot: int, erase_unit: int) -> int:
    """Where a slot starts in the ring. A ring of n slots ends where slot n would start.

    Files are not aligned to erase units. This padding either side of a slot keeps everything
    else out of its units, wherever the file starts.
    """
    padding = erase_unit - SECTOR
    return padding + slot * (RECORD_SIZE + padding)


def slots_of(size: int, erase_unit: int) -> range:
    """Where each slot starts in a ring of this size."""
    first = slot_at(0, erase_unit)
    return range(first, size, slot_at(1, erase_unit) - first)


def is_ring(size: int, erase_unit: int) -> bool:
    """Whether a file of this size is a whole number of slots, padded for this erase unit."""
    count = len(slots_of(size, erase_unit))
    return count > 0 and size == slot_at(count, erase_unit)


def size_of(path: str) -> int:
    """A file's size, or -1 if there is none."""
    try:
        return os.stat(path)[6]
    except OSError:
        return -1
