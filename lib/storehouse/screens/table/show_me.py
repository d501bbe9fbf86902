"""Plays the session's winning line, until it ends or any button stops it."""

from micropython import const

from storehouse.engine.moves import CHAINED, SHOWN
from storehouse.screens.table.table import TableScreen
from storehouse.screens.table_actions import CHECK_FOR_END

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.screens.context import Context

_BETWEEN_MOVES = const(220)  # milliseconds


class ShowMe(TableScreen):
    runs_by_itself = True
    can_be_interrupted = False

    def __init__(self, context: "Context") -> None:
        super().__init__(context)
        self._notes = SHOWN
        self._wait = 0

    def enter(self) -> None:
        scene = self.context.scene
        scene.bars.set_legend(b"Showing you: any button stops")
        scene.panel.close()
        scene.table.unmark(True)

    def busy(self) -> bool:
        return True

    def step(self, elapsed: int, hurry: bool) -> bool:
        context, session = self.context, self.session
        if self.dealer.slides.moving:
            self.dealer.step(elapsed, hurry)
        elif hurry or not session.winning_move():
            context.handheld.buttons.forget()
            context.back_to_table(CHECK_FOR_END)
        elif self._wait > 0:
            self._wait -= elapsed
            return False  # a rest, in which the game can be saved
        else:
            self._wait = _BETWEEN_MOVES
            self.dealer.play(session.winning_move() | self._notes, False)
            self._notes = SHOWN | CHAINED  # so that one undo takes them all back
            context.scene.bars.show_pass(session.table.pass_number)
        return True
