"""Plays the session's winning line, until it ends or any button stops it."""

from micropython import const

from storehouse.engine.moves import CHAINED, SHOWN
from storehouse.screens.navigator import Screen
from storehouse.screens.table.dealer import Dealer
from storehouse.screens.table_actions import CHECK_FOR_END

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.screens.context import Context

_BETWEEN_MOVES = const(220)  # milliseconds


class ShowMe(Screen):
    runs_by_itself = True
    can_be_put_away = False

    def __init__(self, context: "Context") -> None:
        self._context = context
        self._dealer = Dealer(context.session, context.scene, context.handheld.sound)
        self._notes = SHOWN
        self._wait = 0

    def enter(self) -> None:
        scene = self._context.scene
        scene.bars.set_legend(b"Showing you: any button stops")
        scene.panel.close()
        scene.table.unmark(True)

    def step(self, elapsed: int, hurry: bool) -> bool:
        context, session = self._context, self._context.session
        if self._dealer.slides.moving:
            self._dealer.step(elapsed, hurry)
        elif hurry or not session.winning_move():
            context.handheld.buttons.forget()
            context.back_to_table(CHECK_FOR_END)
        elif self._wait > 0:
            self._wait -= elapsed
            return False  # a rest, in which the game can be saved
        else:
            self._wait = _BETWEEN_MOVES
            self._dealer.play(session.winning_move() | self._notes, False)
            self._notes = SHOWN | CHAINED  # so that one undo takes them all back
            context.scene.bars.show_pass(session.table.pass_number)
        return True
