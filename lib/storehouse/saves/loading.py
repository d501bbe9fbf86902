"""Loads the newest good save when a board starts."""

import storehouse.hardware.flash as flash
from storehouse.saves.record import RECORD_SIZE
from storehouse.saves.recovery import Recovery, slots_in
from storehouse.saves.restore_level import NOTHING
from storehouse.saves.ring import RING, size_of
from storehouse.saves.storage import needs_setting_up
from storehouse.saves.store import REFUSED, UNUSABLE, WORKING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.play.session import Session
    from storehouse.saves.store import Store


def load_save(store: "Store", session: "Session", restore_level: int) -> bool:
    """Restore the newest good save, and return whether that put a game on the table."""
    store.drive = REFUSED if needs_setting_up(store.layout) else WORKING
    store.nvm = WORKING if flash.nvm is not None and len(flash.nvm) >= RECORD_SIZE else UNUSABLE
    try:
        file = open(RING, "rb")  # noqa: SIM115
    except OSError:
        file = None
    try:
        slots = slots_in(size_of(RING), store.layout.erase_unit)
        saves = Recovery(file, slots, flash.nvm, store.buffer)
        store.found, store.newer = saves.found, saves.newer
        store.newest_at, store.sequence, store.stamp = saves.at, saves.sequence, saves.stamp
        if restore_level == NOTHING:
            return False
        resumed = saves.load(session, restore_level)
        store.restored, store.nvm_used = saves.restored, saves.nvm_used
        return bool(resumed)
    finally:
        if file is not None:
            file.close()
