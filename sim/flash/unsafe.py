"""A wrong way to save, to show that the power-cut harness can tell."""

from . import firmware  # noqa: F401  (before the game, which imports its stand-ins)

# isort: split
from storehouse.hardware import flash
from storehouse.play.session import Session
from storehouse.saves.record import RING
from storehouse.saves.store import FAILED, READY, SAVED, Store


class Plain(Store):
    """Open, write, close."""

    def to_drive(self, session: Session, write: bool) -> int:
        if not write:
            return READY
        self._encode(session)
        flash.hold(True)
        try:
            with open(RING, "wb") as file:
                file.write(self.record)
        except OSError:
            return FAILED
        finally:
            flash.hold(False)
        return SAVED
