"""A puzzle on the table. It has a session of its own, and the player's keeps only its moves."""

from storehouse.display.card_order import CardOrder
from storehouse.hardware.roles import REPEAT, A, B
from storehouse.play.lists import line_of
from storehouse.play.puzzles import MOST_PUZZLE_MOVES, PUZZLE_HISTORY, PUZZLE_LIST, set_up
from storehouse.play.session import PUZZLE_MOVES_AT, PUZZLE_SIZE, Session
from storehouse.play.settings import ASSIST, CLOCK, GUARD, NO_ASSIST, OPEN_STOCK
from storehouse.screens import routes
from storehouse.screens.table.table import TableScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.screens.context import Context


class PuzzleTable(TableScreen):
    def __init__(self, context: "Context", action: int) -> None:
        self._player = context.session
        self._number = context.session.puzzle_on_table()
        if context.shown is context.session:
            context.show(_puzzle_session(context.session))
        super().__init__(context, action)
        self._order = CardOrder(context.scene)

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
        self._order.draw(self.session.table)
        if not self.session.game.total and (self._number == 1 or not self._player.solved):
            self.bars.say(b"^ Each pile, next card first")


def _puzzle_session(player: Session) -> Session:
    """The puzzle in hand, with the moves that the player has made in it."""
    session = Session(player.settings, PUZZLE_HISTORY)
    set_up(session.table, line_of(PUZZLE_LIST, player.puzzle_on_table()))
    # An assist would point at the very moves that lose. With one deck the guard's never do.
    has_guard = player.settings[ASSIST] != NO_ASSIST and session.table.rules.plays_are_safe
    session.change_setting(ASSIST, GUARD if has_guard else NO_ASSIST)
    session.change_setting(OPEN_STOCK, 0)
    session.change_setting(CLOCK, 0)
    for at in range(PUZZLE_MOVES_AT, PUZZLE_SIZE, 2):
        if session.game.play(player.puzzle[at] | player.puzzle[at + 1] << 8):
            break  # no move, or else a damaged one
    return session
