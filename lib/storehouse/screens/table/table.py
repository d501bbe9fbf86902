"""The buttons on the table: moving the cursor, playing, drawing and undoing."""

from storehouse.engine.advice import build_move, foundation_move, is_over, space_move
from storehouse.engine.cards import ACE, rank
from storehouse.engine.legal import turn_move
from storehouse.engine.moves import (
    CHAINED,
    DRAW,
    FOUNDATION,
    NO_MOVE,
    STOCK,
    WASTE,
    count_of,
    target_of,
)
from storehouse.hardware.roles import DOWN, LEFT, REPEAT, RIGHT, SELECT, START, A, B
from storehouse.hardware.sound import REFUSED, WON
from storehouse.play.attempt import USED_HINT, USED_SEARCH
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
    from storehouse.screens.context import Context


class TableScreen(Screen):
    """No press here allocates, short of one that opens another screen."""

    legend = b""  # the usual one, which says whether B draws or redeals

    def __init__(self, context: "Context", action: int = NO_ACTION) -> None:
        """It draws `context.shown`, and then does `action`, one of the `table_actions`."""
        self.context = context
        self.session = session = context.shown
        self.cursor = context.cursor
        self.bars = context.scene.bars
        self.dealer = Dealer(session, context.scene, context.handheld.sound)
        self._action = action
        self._table = session.table
        self._keep_drawing = False  # B is still down, and has found nothing yet
        self._was_led = False  # along a winning line, when the cards last stopped

    def enter(self) -> None:
        table, session = self._table, self.session
        self.context.scene.panel.close()
        self.context.scene.show_table(table, session.stock_is_open())
        self.bars.show_game(self.name())
        self._show_time()
        self.settle()
        action = self._action
        if action == HINT and not self.dealer.game_over:
            self.session.note_help(USED_HINT)
            self._show_hint()
        elif action == UNDO:
            self._undo(quietly=False)
        elif action == REDO:
            if not self.dealer.redo():
                self.refuse(b"Nothing to redo")
        elif action in (HINT, CHECK_FOR_END):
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
            self.settle()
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
                self.open_menu()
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

    def name(self) -> str:
        """What the status bar calls the game."""
        challenge = self.session.attempt.challenge
        return f"Challenge {challenge}" if challenge else f"Deal {self._table.number}"

    def open_menu(self) -> None:
        self.context.open(routes.main_menu)

    def _undo(self, quietly: bool) -> None:
        if not self.dealer.undo() and not quietly:
            self.refuse(b"Nothing to undo")

    def _show_hint(self) -> None:
        move, wins = self.session.hint(), self.session.winning_move()
        if move != turn_move(self._table):
            self.point_at(move, b"To win: play @ with $1" if wins else b"Hint: play @ with $1")
            return
        self.cursor.point_at_draw()
        self._show_cursor()
        if move == DRAW:
            self.bars.say(b"To win: draw with $2" if wins else b"Hint: draw with $2")
        else:
            self.bars.say(b"To win: redeal with $2" if wins else b"Hint: redeal with $2")

    def _check_for_end(self) -> None:
        if self.dealer.game_over:
            if self.dealer.just_won():
                self.context.handheld.buttons.drain()  # drop any press from before the win
                self.context.handheld.sound.play(WON)
            self.show_ending()

    def show_ending(self) -> None:
        """Count the game, and open the screen that says how it ended."""
        if self.dealer.just_won() and self.session.settings[ANIMATION]:
            self.context.end_game(routes.celebration)
        else:
            self.context.end_game(routes.won if self._table.is_won() else routes.lost)

    def refuse(self, message: bytes, first_card: int = 0, second_card: int = 0) -> None:
        self.bars.say(message, first_card, second_card)
        self.context.handheld.sound.play(REFUSED)

    def _play(self) -> None:
        pile, move = self.cursor.pile, self.cursor.move
        card = self._table.top[pile]
        if move:
            self.dealer.play(move, True)
        elif self.cursor.points_at_draw:
            self._show_hint()
            self.context.handheld.sound.play(REFUSED)
        elif not card:
            self.refuse(b"There is no card here")
        elif rank(card) == ACE or (pile < STOCK and self._table.size[pile] > 1):
            self.refuse(b"@ waits for @ to go home", card, card - 1)
        else:
            self.refuse(b"Need @ home or @ on column", card - 1, card + 1)

    def _next_choice(self, direction: int) -> None:
        move = self.cursor.next_choice(direction)
        if not move:
            self._show_cursor()  # which has left the stock, if a hint had put it there
            self.bars.say(b"This pile has no move")
        elif target_of(move) >= FOUNDATION:
            self.point_at(move, b"@ to its foundation")
        elif count_of(move) > 1:
            self.point_at(move, b"The run from @ to column %")
        else:
            self.point_at(move, b"@ to column %")

    def _draw(self) -> None:
        move = turn_move(self._table)
        if self._guard_objects():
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
            and not self._guard_objects()
        )
        if self._keep_drawing:
            self.cursor.go_to(WASTE)
            self.dealer.play(DRAW | CHAINED, True)

    def _guard_objects(self) -> bool:
        move = self.context.guard.objection()
        if move and turn_move(self._table) and not self._table.rules.plays_are_safe:
            self.point_at(move, b"$1 plays @, $2 draws anyway")
        elif move:
            self.point_at(move, b"Play @ first: press $1")
        return move != NO_MOVE

    def point_at(self, move: int, message: bytes) -> None:
        """Mark a move. The message may name its highest card and then its column."""
        self.cursor.point_at(move)
        self._show_cursor()
        card = self._table.top[self.cursor.pile] + count_of(move) - 1
        self.bars.say(message, card, target_of(move) + 1)

    def settle(self) -> None:
        """The cards have stopped: bring the cursor and the bars up to date."""
        table, bars, session = self._table, self.bars, self.session
        over, turn = is_over(table), turn_move(table)
        self.cursor.settle()
        if over:
            self.context.scene.table.unmark(True)
        else:
            self._show_cursor()
        bars.show_pass(table.pass_number)
        usual = bars.table_legends[3 if over else 0 if turn == DRAW else 1 if turn else 2]
        bars.set_legend(self.legend or usual)
        # A player who has asked for the way to a win is shown each move of it.
        is_led = session.attempt.help & USED_SEARCH > 0 and session.winning_move() != NO_MOVE
        if is_led:
            self._show_hint()
        elif self._was_led and not over:
            bars.say(b"The winning line has ended")
        self._was_led = is_led

    def _show_cursor(self) -> None:
        cursor = self.cursor
        self.context.scene.table.mark(cursor.pile, cursor.move, cursor.choices > 1)

    def _show_time(self) -> None:
        self.bars.show_time(self.session.attempt.seconds if self.session.settings[CLOCK] else -1)
