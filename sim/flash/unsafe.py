"""A wrong way to save, to show that the power-cut harness can tell."""

from . import firmware  # noqa: F401  (before the game, which imports its stand-ins)

# isort: split
from storehouse.hardware import flash
from storehouse.play.session import Session
from storehouse.saves.record import encode
from storehouse.saves.ring import RING
from storehouse.saves.store import FAILED, WORKING, Store


def save_plainly(store: Store, session: Session, warn: object) -> None:
    """Open, write, close."""
    store.drive = WORKING
    if not session.unsaved:
        return
    store.sequence += 1
    encode(session, store.buffer, store.sequence, store.stamp)
    flash.take_drive()
    try:
        with open(RING, "wb") as file:
            file.write(store.buffer)
    except OSError:
        store.drive = FAILED
    finally:
        flash.release_drive()
