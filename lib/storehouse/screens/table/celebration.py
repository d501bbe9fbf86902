"""Runs the celebration of a win, until it ends or any button is pressed."""

from storehouse import late
from storehouse.display.celebration import Celebration
from storehouse.screens import routes
from storehouse.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from storehouse.app import App


class Celebrating(Screen):
    legend = b"You won! Press any button"
    can_wait = False

    def __init__(self, app: "App", records: int) -> None:
        super().__init__(app)
        self._records = records
        self._buttons = app.handheld.buttons
        self._result: Callable[[App, int], Screen] = routes.won
        if not late.tight:  # a press that cuts the show short has the cards to clear as well
            from storehouse.screens.menus.won import Won

            self._result = Won
        self._show = Celebration(app.scene)

    def leave(self) -> None:
        self._show.close()

    def step(self, elapsed: int, hurry: bool) -> bool:
        if hurry or not self._show.step(elapsed):
            self._buttons.forget()
            self.app.open(self._result, self._records, replace=True)
        return True

    def busy(self) -> bool:
        return True
