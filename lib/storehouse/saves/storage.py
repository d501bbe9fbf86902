"""Saves a session on a board: in the ring on its drive, or else in nvm.

A `warn` is called with True before a power cut could harm the drive, and with False after.
"""

import os

import storehouse.hardware.flash as flash
from storehouse.saves.record import RECORD_SIZE, SECTOR, encode
from storehouse.saves.ring import FILLER, RING, is_ring, size_of, slot_at, slots_of
from storehouse.saves.store import FAILED, REFUSED, UNUSABLE, WORKING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from storehouse.hardware.flash import FlashLayout
    from storehouse.play.session import Session
    from storehouse.saves.store import Store


def save_to_drive(store: "Store", session: "Session", warn: "Callable[[bool], None]") -> None:
    """`store.drive` says how it went. If the ring is ready and nothing changed, that is all."""
    if flash.connected() or not flash.take_drive():
        store.drive = REFUSED
        return
    try:
        store.drive, changed = WORKING, session.unsaved
        if flash.file is None and needs_setting_up(store.layout):
            if size_of(RING) >= 0 and not has_ring(store.layout):
                save_to_nvm(store, session)  # the old file may hold this game's only copy
            set_up(store.layout, warn)
            changed = True
        if changed and not _write_next_slot(store, session):
            store.drive = FAILED
    except OSError:
        store.drive = FAILED
    finally:
        flash.release_drive()


def save_to_nvm(store: "Store", session: "Session") -> None:
    """`store.nvm` says how it went."""
    nvm = flash.nvm
    if nvm is None or store.nvm == UNUSABLE:
        return
    start = len(nvm) - RECORD_SIZE  # other programs mostly use the beginning
    record = store.buffer[: _encode(store, session)]
    try:
        nvm[start : start + len(record)] = record  # one assignment is one erase
        store.nvm = WORKING if nvm[start : start + len(record)] == record else UNUSABLE
    except (OSError, MemoryError, RuntimeError):
        store.nvm = FAILED


def has_ring(layout: "FlashLayout") -> bool:
    """Whether the drive has a save file that this board can use as it is."""
    size, own_size = size_of(RING), slot_at(layout.slots, layout.erase_unit)
    # Another board's longer ring will do, unless it was padded for smaller erase units.
    fits = size == own_size if layout.internal_flash else size >= own_size
    return fits and is_ring(size, layout.erase_unit)


def needs_setting_up(layout: "FlashLayout") -> bool:
    return not has_ring(layout) or size_of(FILLER) >= 0


def set_up(layout: "FlashLayout", warn: "Callable[[bool], None]") -> None:
    """Make the ring, or tidy up after a start that was cut short. The drive must be writable."""
    from storehouse.saves.ring_file import make_ring, remove_filler

    try:
        remove_filler(warn)
        if not has_ring(layout):
            make_ring(layout.slots, layout.erase_unit, warn)
    finally:
        warn(False)


def _encode(store: "Store", session: "Session") -> int:
    store.sequence += 1  # even if the write then fails, because it may leave a whole record
    return encode(session, store.buffer, store.sequence, store.stamp)


def _write_next_slot(store: "Store", session: "Session") -> bool:
    """Try each slot in turn until one reads back right, but never the newest good one."""
    # Whole sectors only: the FAT library holds a part of one back, even from os.sync().
    length = _encode(store, session)
    data = store.buffer[: length + -length % SECTOR]
    data[length:] = bytes(len(data) - length)  # or an unchanged last sector would differ
    file, slots = flash.attach(RING), slots_of(size_of(RING), store.layout.erase_unit)
    newest = (store.newest_at - slots[0]) // (RECORD_SIZE + slots[0])
    for ahead in range(1, len(slots)):
        at = slots[(newest + ahead) % len(slots)]
        changed = _differs(at, data)
        file.seek(at)
        file.write(data[:changed])
        os.sync()
        if not _differs(at, data):
            store.newest_at = at
            return True
    return False


def _differs(at: int, data: memoryview) -> int:
    """How many bytes of whole sectors must be written for the ring to hold `data` here."""
    file, sector = flash.attach(RING), bytearray(SECTOR)
    end = 0
    file.seek(at)
    for start in range(0, len(data), SECTOR):
        file.readinto(sector)
        if sector != data[start : start + SECTOR]:
            end = start + SECTOR
    return end
