"""The buttons on the table: moving the cursor, playing, drawing and undoing."""

from storehouse.engine.advice import build_move, foundation_move, is_over, space_move
from storehouse.engine.cards import ACE, rank
from storehouse.engine.hints import hint
from storehouse.engine.legal import turn_move
from storehouse.engine.moves import (
    CHAINED,
    DRAW,
    FOUNDATION,
    NO_MOVE,
    REDEAL,
    RESERVE,
    STOCK,
    WASTE,
    count_of,
    target_of,
)
from storehouse.hardware.roles import DOWN, LEFT, REPEAT, RIGHT, SELECT, START, A, B
from storehouse.hardware.sound import REFUSED, WON
from storehouse.play.settings import ANIMATION, ASSIST, CLOCK, QUICK
from storehouse.screens import routes
from storehouse.screens.screen import Screen
from storehouse.screens.table.dealer import Dealer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from storehouse.app import App
    from storehouse.play.cursor import Cursor
    from storehouse.play.guard import Guard
    from storehouse.play.session import Session


class TableScreen(Screen):
    """No press here allocates, short of one that opens another screen."""

    def __init__(self, app: "App", session: "Session", cursor: "Cursor", guard: "Guard") -> None:
        super().__init__(app)
        self.session = session
        self.cursor = cursor
        self.dealer = Dealer(session, app.scene, app.handheld.sound)
        self._guard = guard
        self._table = session.table
        self._scene = app.scene
        self._sound = app.handheld.sound
        self._buttons = app.handheld.buttons
        self._may_repeat = False  # B is still down, and has found nothing yet

    def lay_table(self, dealt: bool) -> None:
        """Show a game that was just dealt, or one resumed from a save."""
        self._guard.new_deal()
        self.cursor.pile = RESERVE
        self.dealer.begin(dealt)
        self.enter()

    def draw(self) -> None:
        table, session = self._table, self.session
        self._scene.show_table(table, session.sources()[-1] == STOCK)
        self.bars.show_game(table.rules, table.number, session.challenge)
        self.bars.show_pass(table.pass_number)
        self.bars.show_time(session.seconds if session.settings[CLOCK] else -1)

    def enter(self, then: "Callable[[TableScreen], None] | None" = None) -> None:
        self._may_repeat = False
        self.panel.close()
        self.draw()
        self._settle()
        if then:
            then(self)

    def step(self, elapsed: int, hurry: bool) -> bool:
        dealer, session = self.dealer, self.session
        if not dealer.over:
            session.tick(elapsed)
            self.bars.show_time(session.seconds if session.settings[CLOCK] else -1)
        if not dealer.busy:
            return False
        dealer.step(elapsed, hurry)
        if not dealer.busy:
            self._settle()
            if dealer.over:
                self._end_game()
        return True

    def busy(self) -> bool:
        return self.dealer.busy

    def pause(self, paused: bool) -> None:
        super().pause(paused)
        if paused:
            self.panel.open("Paused", 1)
            self.panel.write(0, "The clock has stopped.")
        else:
            self.panel.close()

    def press(self, press: int) -> None:
        dealer, cursor = self.dealer, self.cursor
        button = press & ~REPEAT
        if press == B | REPEAT:
            self._draw_again()
        else:
            self._may_repeat = False
            self.bars.restore()
            if button == START:
                self.app.save_soon(for_menu=True)
                self.app.open(routes.main_menu)
            elif button == SELECT:
                self.undo(press != button)
            elif dealer.over:
                self._end_game()
            elif button == B:
                self._draw_card()
            elif button == A:
                self._play()
            elif button in (LEFT, RIGHT):
                cursor.step(1 if button == RIGHT else -1)
                self._scene.table.mark(cursor.pile, cursor.move)
            else:
                self._cycle(1 if button == DOWN else -1)
        if dealer.busy and not dealer.slides.moving:
            self.step(0, False)  # with animation off, finish in this same frame

    def undo(self, quietly: bool = False) -> None:
        game = self.session.game
        count = game.undo()
        if count:
            self.dealer.jumped(game.move(game.done) if count == 1 else NO_MOVE, True)
        elif not quietly:
            self._refuse(b"Nothing to undo")

    def redo(self) -> None:
        game = self.session.game
        count = game.redo()
        if count:
            self.dealer.jumped(game.move(game.done - 1) if count == 1 else NO_MOVE, False)
        else:
            self._refuse(b"Nothing to redo")

    def go_back(self, moves: int) -> None:
        """Undo until the game is this many moves from its deal."""
        game = self.session.game
        game.seek(moves - game.dropped)
        self.dealer.jumped(NO_MOVE, True)

    def show_hint(self) -> None:
        move = hint(self._table, self.session.sources())
        if not move:
            self._end_game()
            return
        self.session.note_help()
        if move in (DRAW, REDEAL):
            self.cursor.go_to(WASTE)
            self._scene.table.mark(WASTE, self.cursor.move)
            self.bars.say(b"Hint: draw with $2" if move == DRAW else b"Hint: redeal with $2")
        else:
            self._point_at(move, b"Hint: play @ with $1")

    def _end_game(self) -> None:
        from storehouse.play.statistics import end_game

        records = end_game(self.session)
        route = routes.won if self._table.is_won() else routes.lost
        if self.dealer.fresh_win:
            self.dealer.fresh_win = False
            self._buttons.drain()  # presses meant for the last cards must not answer this
            self._sound.play(WON)
            if self.session.settings[ANIMATION]:
                route = routes.celebration
        self.app.save_soon()
        self.app.open(route, records)

    def _play(self) -> None:
        pile = self.cursor.pile
        card = self._table.top[pile]
        highest = card + self._table.size[pile] - 1 if pile < STOCK else card
        if self.cursor.move:
            self.dealer.play(self.cursor.move, True)
        elif not card:
            self._refuse(b"There is no card here")
        elif rank(highest) == ACE:
            self._refuse(b"@ waits for @ to go home", card, card - 1)
        else:
            self._refuse(b"No fit: it goes on @ or @", card - 1, highest + 1)

    def _cycle(self, direction: int) -> None:
        move = self.cursor.neighbour(direction)
        if not move:
            self.bars.say(b"This pile has no move")
        elif target_of(move) >= FOUNDATION:
            self._point_at(move, b"@ to its foundation")
        elif count_of(move) > 1:
            self._point_at(move, b"The run from @ to column %")
        else:
            self._point_at(move, b"@ to column %")

    def _draw_card(self) -> None:
        move = turn_move(self._table)
        if self._guard_objects():
            self._sound.play(REFUSED)
        elif move:
            self._may_repeat = move == DRAW and self.session.settings[ASSIST] == QUICK
            self.cursor.pile = WASTE
            self.dealer.play(move, True)
        else:
            self._refuse(b"Nothing to draw: play a card")

    def _draw_again(self) -> None:
        """B is held: draw on, unless the last draw turned up something to play."""
        game, table = self.session.game, self._table
        self._may_repeat = (
            self._may_repeat
            and table.size[STOCK] > 0
            and target_of(game.move(game.done - 1)) == WASTE
            and not (foundation_move(table, WASTE) or build_move(table, WASTE) or space_move(table))
            and not self._guard_objects()
        )
        if self._may_repeat:
            self.cursor.pile = WASTE
            self.dealer.play(DRAW | CHAINED, True)

    def _guard_objects(self) -> bool:
        session, table = self.session, self._table
        move = self._guard.objection(session) if session.settings[ASSIST] else NO_MOVE
        if move and turn_move(table) and not table.rules.plays_are_safe:
            self._point_at(move, b"$1 plays @, $2 draws anyway")
        elif move:
            self._point_at(move, b"Play @ first: press $1")
        return move != NO_MOVE

    def _point_at(self, move: int, message: bytes) -> None:
        """Mark a move. The message may name its highest card and then its column."""
        self.cursor.point_at(move)
        self._scene.table.mark(self.cursor.pile, move)
        card = self._table.top[self.cursor.pile] + count_of(move) - 1
        self.bars.say(message, card, target_of(move) + 1)

    def _refuse(self, message: bytes, first: int = 0, second: int = 0) -> None:
        self.bars.say(message, first, second)
        self._sound.play(REFUSED)

    def _settle(self) -> None:
        """The cards have stopped: bring the cursor and the bars up to date."""
        table, bars = self._table, self.bars
        self.cursor.settle()
        if is_over(table):
            self._scene.table.unmark(True)
        else:
            self._scene.table.mark(self.cursor.pile, self.cursor.move)
        bars.show_pass(table.pass_number)
        bars.set_legend(self.legend or bars.table_legends[turn_move(table) == REDEAL])
