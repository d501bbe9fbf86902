"""Has the firmware take its flash cache while there is still memory outside Python's heap.

Some boards take it at their first write. If it cannot be had, every write goes through one
scratch sector, and wears that out.
"""

import os

import storehouse.hardware.flash as flash
from storehouse.saves.record import CHECKSUM_AT, MAGIC, SECTOR, SEQUENCE_AT, read_int
from storehouse.saves.ring import RING, size_of, slot_at, slots_of
from storehouse.saves.storage import has_ring, needs_setting_up, set_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from storehouse.hardware.flash import FlashLayout


def claim_cache(layout: "FlashLayout", warn: "Callable[[bool], None]") -> None:
    """Call before the heap grows. It writes one sector of the ring again, just as it is."""
    if flash.connected() or not flash.take_drive():
        return
    try:
        # Another board's ring has to be read before it is replaced, so it is left for now.
        if size_of(RING) < 0 or has_ring(layout):
            if needs_setting_up(layout):
                set_up(layout, warn)
            _rewrite_oldest(slots_of(slot_at(layout.slots, layout.erase_unit), layout.erase_unit))
    except OSError:
        pass  # the first save meets the same fault, and deals with it
    finally:
        flash.release_drive()


def _rewrite_oldest(slots: range) -> None:
    """The oldest slot is the one whose loss in a power cut would matter least."""
    file, sector = flash.attach(RING), memoryview(bytearray(SECTOR))

    def sequence_at(at: int) -> int:
        file.seek(at)
        file.readinto(sector[: SEQUENCE_AT + 4])
        return read_int(sector, SEQUENCE_AT, 4) if bytes(sector[:CHECKSUM_AT]) == MAGIC else -1

    def write(at: int) -> None:
        file.seek(at)
        file.write(sector)
        os.sync()

    oldest = min(slots, key=sequence_at)
    file.seek(oldest)
    file.readinto(sector)
    if sector[0] == 0xFF:  # blank flash is written with no need of the cache
        sector[0] = 0
        write(oldest)
    write(oldest)
