"""Drops the save in nvm, once the player has chosen a restored one in its place."""

import storehouse.hardware.flash as flash
from storehouse.saves.record import RECORD_SIZE


def clear_nvm() -> None:
    assert flash.nvm is not None
    start = len(flash.nvm) - RECORD_SIZE
    try:
        flash.nvm[start : start + 1] = b"\0"  # a record is known by its first bytes
    except (OSError, MemoryError, RuntimeError):
        pass  # the player is then asked again
