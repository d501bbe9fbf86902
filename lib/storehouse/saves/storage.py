"""Saves a session on a board: in the ring on its drive, or else in nvm.

A `warn` is called with True before a power cut could harm the drive, and with False after.
"""

import os

import storehouse.hardware.flash as flash
from storehouse.saves.patches import patch_between
from storehouse.saves.record import LENGTH_AT, RECORD_SIZE, SECTOR, encode, read_int
from storehouse.saves.ring import FILLER, RING, is_ring, size_of, slot_at, slots_of
from storehouse.saves.store import FAILED, REFUSED, UNUSABLE, WORKING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from storehouse.hardware.flash import FlashLayout
    from storehouse.play.session import Session
    from storehouse.saves.store import Store


def save_to_drive(store: "Store", session: "Session", warn: "Callable[[bool], None]") -> None:
    """`store.drive` says how it went. A ring that is up to date is left alone."""
    if flash.connected() or not flash.take_drive():
        store.drive = REFUSED
        return
    try:
        store.drive, changed = WORKING, session.unsaved or store.nvm_used > 0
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
    """Write a whole record, which erases nvm. `store.nvm` says how it went."""
    if store.nvm != UNUSABLE:
        length = _encode(store, session, padded=False)
        for at in range(length, RECORD_SIZE):
            store.buffer[at] = 0xFF  # blank, for patches
        store.nvm = _write_nvm(store, 0, store.buffer, length)


def patch_nvm(store: "Store", session: "Session") -> bool:
    """Save with no erase, if nvm holds the last save and has room. Returns whether it did."""
    at, buffer = store.nvm_used, store.buffer
    if not (at and store.layout.nvm_patches):
        return False
    store.nvm_used = 0
    try:
        old = bytes(buffer[: read_int(buffer, LENGTH_AT, 2)])
        patch = patch_between(old, bytes(buffer[: _encode(store, session, padded=False)]))
    except MemoryError:
        return False  # a whole record needs no such copies
    return at + len(patch) <= RECORD_SIZE and _write_nvm(store, at, patch, len(patch)) == WORKING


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


def _encode(store: "Store", session: "Session", padded: bool) -> int:
    store.nvm_used = 0
    store.sequence += 1  # even if the write then fails, because it may leave a whole record
    return encode(session, store.buffer, store.sequence, store.stamp, padded)


def _write_nvm(store: "Store", at: int, data: "memoryview | bytearray", used: int) -> int:
    """Write `data`, check the first `used` bytes of it, and return nvm's state."""
    nvm = flash.nvm
    assert nvm is not None
    start = len(nvm) - RECORD_SIZE + at  # other programs mostly use the beginning
    try:
        nvm[start : start + len(data)] = data  # one assignment is at most one erase
        try:
            if nvm[start : start + used] != data[:used]:
                return UNUSABLE
        except MemoryError:
            pass  # it was written, and writing it again every second would wear nvm out
    except (OSError, RuntimeError):
        return FAILED
    store.nvm_used = at + used
    return WORKING


def _write_next_slot(store: "Store", session: "Session") -> bool:
    """Try each slot in turn until one reads back right, but never the newest good one."""
    # Whole sectors only: the FAT library holds a part of one back, even from os.sync().
    length = _encode(store, session, padded=True)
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
