"""Has the firmware take its flash cache while there is still memory outside Python's heap.

Some boards take it at their first write. If it cannot be had, every write goes through one
scratch sector, and wears that out.
"""

import storehouse.hardware.flash as flash
from storehouse.saves.record import (
    CHECKSUM_AT,
    FILLER,
    LENGTH_AT,
    MAGIC,
    RING,
    SECTOR,
    SEQUENCE_AT,
    is_ring,
    size_of,
    slot_at,
)
from storehouse.saves.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from storehouse.hardware.boards import Board


def claim_cache(board: "Board", warn: "Callable[[], None]") -> None:
    """Call before the heap grows. `warn` comes first if the ring has yet to be made."""
    if not board.flash_cache or flash.connected() or not flash.hold(True):
        return
    try:
        store = Store(board.slots, board.erase_unit, (-1, 0, b""), warn)
        size = size_of(RING)
        if size >= 0 and not is_ring(size, board.slots, board.erase_unit):
            return  # another board's ring has to be read before it is replaced
        if size < 0 or size_of(FILLER) >= 0:
            from storehouse.saves.ring_file import make_ready

            make_ready(store, None)
        _rewrite_oldest(store)
    except OSError:
        pass  # the first save meets the same fault, and deals with it
    finally:
        flash.hold(False)


def _rewrite_oldest(store: Store) -> None:
    """Write a sector again as it is, in the slot whose loss would matter least."""
    file, sector = flash.attach(RING), store.record[:SECTOR]
    ages = []
    for slot in range(store.slots):
        file.seek(slot_at(slot, store.erase_unit))
        file.readinto(sector[:LENGTH_AT])
        sequence = [sector[LENGTH_AT - 1 - i] for i in range(LENGTH_AT - SEQUENCE_AT)]
        ages.append((sequence if bytes(sector[:CHECKSUM_AT]) == MAGIC else [], slot))
    at = slot_at(min(ages)[1], store.erase_unit)
    file.seek(at)
    file.readinto(sector)
    if sector[0] == 0xFF:  # blank flash is written with no need of the cache
        sector[0] = 0
        store.write(at, sector)
    store.write(at, sector)
