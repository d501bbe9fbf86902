"""A puzzle on the table. It has a session of its own, and the player's keeps only its moves."""

from storehouse.display.card_order import CardOrder
from storehouse.engine.moves import RESERVE, WASTE
from storehouse.hardware.roles import REPEAT, A, B
from storehouse.play.puzzles import MOST_PUZZLE_MOVES
from storehouse.screens import routes
from storehouse.screens.table.table import TableScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.screens.context import Context


class PuzzleTable(TableScreen):
    def __init__(self, context: "Context", action: int) -> None:
        self._player = context.session
        self._number = context.session.puzzle_on_table()
        super().__init__(context, action)
        self._order = CardOrder(context.scene)
        if self.cursor.pile == RESERVE and not self.session.table.size[RESERVE]:
            self.cursor.go_to(WASTE)

    def enter(self) -> None:
        super().enter()
        while self._order.busy():  # the whole screen is about to be drawn anyway
            self._order.step()

    def step(self, elapsed: int, hurry: bool) -> bool:
        if self._order.busy():
            self._order.step()
        return super().step(elapsed, hurry)

    def busy(self) -> bool:
        return super().busy() or self._order.busy()

    def leave(self) -> None:
        self._order.close()

    def name(self) -> str:
        return f"Puzzle {self._number}"

    def open_menu(self) -> None:
        self.context.open(routes.puzzle_menu, None, replace=True)

    def show_ending(self) -> None:
        if self.session.table.is_won():
            self._player.note_solved()
            self.context.autosave.save_soon()
        self.open_menu()

    def press(self, press: int) -> None:
        is_full = self.session.game.done >= MOST_PUZZLE_MOVES and not self.dealer.game_over
        if is_full and press & ~REPEAT in (A, B):
            self.refuse(b"Too long: undo, or restart")
        else:
            super().press(press)
            self._player.keep_puzzle_moves(self.session.game)

    def settle(self) -> None:
        super().settle()
        self._player.keep_puzzle_moves(self.session.game)
        self._order.lay_out(self.session.table)
        if not self.session.game.total and (self._number == 1 or not self._player.solved):
            self.bars.say(b"^ Each pile, next card first")
