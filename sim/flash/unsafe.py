"""A wrong way to save, to show that the power-cut harness can tell."""

from . import firmware  # noqa: F401  (before the game, which imports its stand-ins)

# isort: split
from storehouse.hardware import flash
from storehouse.play.session import Session
from storehouse.saves.ring import RING
from storehouse.saves.store import FAILED, WORKING, Store


class Plain(Store):
    """Open, write, close."""

    def save_to_drive(self, session: Session, warn: object) -> int:
        if not session.unsaved:
            return WORKING
        self._encode(session)
        flash.hold(True)
        try:
            with open(RING, "wb") as file:
                file.write(self._buffer)
        except OSError:
            return FAILED
        finally:
            flash.hold(False)
        return WORKING
