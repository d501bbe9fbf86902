"""Plays the winning line that the solver found, until any button stops it."""

from micropython import const

from storehouse.engine.moves import CHAINED, PLAIN, SHOWN
from storehouse.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from storehouse.app import App

_BETWEEN_MOVES = const(220)


class ShowMe(Screen):
    legend = b"Showing you: any button stops"
    can_wait = False

    def __init__(self, app: "App", line: "array[int]") -> None:
        super().__init__(app)
        self._dealer = app.table_screen.dealer
        self._view = app.scene.table
        self._buttons = app.handheld.buttons
        self._line = line
        self._index = self._wait = 0

    def enter(self) -> None:
        super().enter()
        self.panel.close()
        self._view.unmark(True)

    def step(self, elapsed: int, hurry: bool) -> bool:
        dealer, index = self._dealer, self._index
        self.app.idle = 0
        if dealer.slides.moving:
            dealer.step(elapsed, hurry)
        elif hurry or index == len(self._line):
            self._buttons.forget()
            self.app.back_to_table()
        elif self._wait > 0:
            self._wait -= elapsed
            return False  # a rest, in which the game can be saved
        else:
            self._index += 1
            self._wait = _BETWEEN_MOVES
            move = self._line[index] & PLAIN | SHOWN | (CHAINED if index else 0)
            dealer.play(move, False, follow_up=False)
            self.bars.show_pass(self.session.table.pass_number)
        return True

    def busy(self) -> bool:
        return True
