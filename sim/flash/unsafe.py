"""Wrong ways to save, to show that the power-cut harness can tell."""

from . import firmware  # noqa: F401  (before the game, which imports its stand-ins)

# isort: split
from storehouse.hardware import flash
from storehouse.hardware.boards import Board
from storehouse.play.session import Session
from storehouse.saves.record import RING
from storehouse.saves.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Plain(Store):
    """Open, write, close."""

    def to_drive(self, session: Session, write: bool) -> bool:
        if not write:
            return False
        self._encode(session)
        flash.hold(True)
        try:
            with open(RING, "wb") as file:
                file.write(self.record)
        except OSError:
            return False
        finally:
            flash.hold(False)
        return True


class Cramped(Store):
    """The real ring, with one sector less of padding."""

    def __init__(self, board: Board, warn: "Callable[[], None]") -> None:
        super().__init__(board, warn)
        self.erase_unit -= 512
