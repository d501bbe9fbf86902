"""The buttons on the table: moving the cursor, playing, drawing and undoing."""

from storehouse.engine.advice import build_move, foundation_move, is_over, space_move
from storehouse.engine.cards import ACE, rank
from storehouse.engine.legal import turn_move
from storehouse.engine.moves import (
    CHAINED,
    DRAW,
    FOUNDATION,
    NO_MOVE,
    REDEAL,
    STOCK,
    WASTE,
    count_of,
    target_of,
)
from storehouse.hardware.roles import DOWN, LEFT, REPEAT, RIGHT, SELECT, START, A, B
from storehouse.hardware.sound import REFUSED, WON
from storehouse.play.attempt import USED_HINT
from storehouse.play.settings import ANIMATION, ASSIST, CLOCK, QUICK
from storehouse.screens import routes
from storehouse.screens.navigator import Screen
from storehouse.screens.table.dealer import Dealer
from storehouse.screens.table_actions import (
    CHECK_FOR_END,
    HINT,
    NO_ACTION,
    REDO,
    START_DEALT,
    START_RESUMED,
    UNDO,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.play.cursor import Cursor
    from storehouse.play.session import Session
    from storehouse.screens.context import Context


class TableScreen(Screen):
    """No press here allocates, short of one that opens another screen."""

    legend = b""  # the usual one, which says whether B draws or redeals

    def __init__(
        self,
        context: "Context",
        session: "Session",
        cursor: "Cursor",
        action: int = NO_ACTION,
    ) -> None:
        """`action` is one of the `table_actions`, to do once it is drawn."""
        self.context = context
        self.session = session
        self.cursor = cursor
        self.bars = context.scene.bars
        self.dealer = Dealer(session, context.scene, context.handheld.sound)
        self._action = action
        self._table = session.table
        self._keep_drawing = False  # B is still down, and has found nothing yet

    def enter(self) -> None:
        table, session = self._table, self.session
        self.context.scene.panel.close()
        self.context.scene.show_table(table, session.stock_is_open())
        self.bars.show_game(table.number, session.attempt.challenge)
        self._show_time()
        self._settle()
        action = self._action
        if action == HINT:
            self._show_hint()
        elif action == UNDO:
            self._undo(quietly=False)
        elif action == REDO:
            if not self.dealer.redo():
                self.refuse(b"Nothing to redo")
        elif action == CHECK_FOR_END:
            self._check_for_end()
        elif action in (START_DEALT, START_RESUMED):
            self.dealer.begin(dealt=action == START_DEALT)

    def step(self, elapsed: int, hurry: bool) -> bool:
        dealer = self.dealer
        if not dealer.game_over:
            self.session.tick(elapsed)
            self._show_time()
        if not dealer.busy:
            return False
        dealer.step(elapsed, hurry)
        if not dealer.busy:
            self._settle()
            self._check_for_end()
        return True

    def busy(self) -> bool:
        return self.dealer.busy

    def press(self, press: int) -> None:
        button = press & ~REPEAT
        if press == B | REPEAT:
            self._draw_again()
        else:
            self._keep_drawing = False
            self.bars.restore()
            if button == START:
                self.context.autosave.menu_opened()
                self.context.open(routes.main_menu)
            elif button == SELECT:
                self._undo(quietly=press != button)
            elif self.dealer.game_over:
                self._check_for_end()
            elif button == B:
                self._draw()
            elif button == A:
                self._play()
            elif button in (LEFT, RIGHT):
                self.cursor.step(1 if button == RIGHT else -1)
                self._show_cursor()
            else:
                self._next_choice(1 if button == DOWN else -1)
        if self.dealer.busy and not self.dealer.slides.moving:
            self.step(0, False)  # with animation off, finish in this same frame

    def _undo(self, quietly: bool) -> None:
        if not self.dealer.undo() and not quietly:
            self.refuse(b"Nothing to undo")

    def _show_hint(self) -> None:
        if self.dealer.game_over:
            self._check_for_end()
            return
        self.session.note_help(USED_HINT)
        move, wins = self.session.hint(), self.session.winning_move()
        if move == DRAW:
            self._point_at(move, b"To win: draw with $2" if wins else b"Hint: draw with $2")
        elif move == REDEAL:
            self._point_at(move, b"To win: redeal with $2" if wins else b"Hint: redeal with $2")
        else:
            self._point_at(move, b"To win: play @ with $1" if wins else b"Hint: play @ with $1")

    def _check_for_end(self) -> None:
        """If the game is over, count it and show how it ended."""
        if not self.dealer.game_over:
            return
        context = self.context
        route = routes.won if self._table.is_won() else routes.lost
        if self.dealer.just_won():
            context.handheld.buttons.drain()  # drop any press from before the win
            context.handheld.sound.play(WON)
            if self.session.settings[ANIMATION]:
                route = routes.celebration
        context.end_game(route)

    def refuse(self, message: bytes, first_card: int = 0, second_card: int = 0) -> None:
        self.bars.say(message, first_card, second_card)
        self.context.handheld.sound.play(REFUSED)

    def _play(self) -> None:
        pile, move = self.cursor.pile, self.cursor.move
        card = self._table.top[pile]
        if move:
            self.dealer.play(move, True)
        elif not card:
            self.refuse(b"There is no card here")
        elif rank(card) == ACE or (pile < STOCK and self._table.size[pile] > 1):
            self.refuse(b"@ waits for @ to go home", card, card - 1)
        else:
            self.refuse(b"No fit: it goes on @ or @", card - 1, card + 1)

    def _next_choice(self, direction: int) -> None:
        move = self.cursor.next_choice(direction)
        if not move:
            self.bars.say(b"This pile has no move")
        elif target_of(move) >= FOUNDATION:
            self._point_at(move, b"@ to its foundation")
        elif count_of(move) > 1:
            self._point_at(move, b"The run from @ to column %")
        else:
            self._point_at(move, b"@ to column %")

    def _draw(self) -> None:
        move = turn_move(self._table)
        if self.guard_objects():
            self.context.handheld.sound.play(REFUSED)
        elif move:
            self._keep_drawing = move == DRAW and self.session.settings[ASSIST] == QUICK
            self.cursor.go_to(WASTE)
            self.dealer.play(move, True)
        else:
            self.refuse(b"Nothing to draw: play a card")

    def _draw_again(self) -> None:
        """B is held: draw on, unless the last draw turned up something to play."""
        game, table = self.session.game, self._table
        self._keep_drawing = (
            self._keep_drawing
            and table.size[STOCK] > 0
            and target_of(game.move(game.done - 1)) == WASTE
            and not (foundation_move(table, WASTE) or build_move(table, WASTE) or space_move(table))
            and not self.guard_objects()
        )
        if self._keep_drawing:
            self.cursor.go_to(WASTE)
            self.dealer.play(DRAW | CHAINED, True)

    def guard_objects(self) -> bool:
        move = self.context.guard.objection()
        if move and turn_move(self._table) and not self._table.rules.plays_are_safe:
            self._point_at(move, b"$1 plays @, $2 draws anyway")
        elif move:
            self._point_at(move, b"Play @ first: press $1")
        return move != NO_MOVE

    def _point_at(self, move: int, message: bytes) -> None:
        """Mark a move. The message may name its highest card and then its column."""
        self.cursor.point_at(move)
        self._show_cursor()
        card = self._table.top[self.cursor.pile] + count_of(move) - 1
        self.bars.say(message, card, target_of(move) + 1)

    def _settle(self) -> None:
        """The cards have stopped: bring the cursor and the bars up to date."""
        table, bars = self._table, self.bars
        self.cursor.settle()
        if is_over(table):
            self.context.scene.table.unmark(True)
        else:
            self._show_cursor()
        bars.show_pass(table.pass_number)
        bars.set_legend(self.legend or bars.table_legends[turn_move(table) == REDEAL])

    def _show_cursor(self) -> None:
        cursor = self.cursor
        self.context.scene.table.mark(cursor.pile, cursor.move, cursor.choices > 1)

    def _show_time(self) -> None:
        self.bars.show_time(self.session.attempt.seconds if self.session.settings[CLOCK] else -1)
