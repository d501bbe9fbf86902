"""Runs the celebration of a win, until it ends or any button is pressed."""

from storehouse.display.celebration import Celebration
from storehouse.screens import routes
from storehouse.screens.navigator import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.screens.context import Context


class Celebrating(Screen):
    runs_by_itself = True
    can_be_interrupted = False

    def __init__(self, context: "Context", records: int) -> None:
        self._context = context
        self._records = records
        self._celebration = Celebration(context.scene)

    def enter(self) -> None:
        self._context.scene.bars.set_legend(b"You won! Press any button")

    def leave(self) -> None:
        self._celebration.close()

    def step(self, elapsed: int, hurry: bool) -> bool:
        if hurry or not self._celebration.step(elapsed):
            self._context.handheld.buttons.forget()
            self._context.open(routes.won, self._records, replace=True)
        return True
