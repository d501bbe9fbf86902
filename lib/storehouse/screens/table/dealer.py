"""Carries moves out: makes each one, shows it, and makes those that follow by themselves."""

from storehouse.display.slides import Slides
from storehouse.engine.advice import is_over, safe_move
from storehouse.engine.moves import CHAINED, EXTRA, NO_MOVE, STOCK, WASTE, source_of, target_of
from storehouse.hardware.sound import DRAWN, PLAYED
from storehouse.play.settings import ANIMATION, ASSIST, QUICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.display.scene import Scene
    from storehouse.hardware.sound import Sound
    from storehouse.play.session import Session


class Dealer:
    """While `busy`, call `step`. Presses wait till it is done, so speed changes nothing."""

    def __init__(self, session: "Session", scene: "Scene", sound: "Sound") -> None:
        self.busy = False
        self.game_over = is_over(session.table)  # as of the last time that it was not busy
        self.slides = Slides(scene)
        self._session = session
        self._scene = scene
        self._sound = sound
        self._just_played = False  # and not undone, redone or resumed
        self._automatic_moves = False

    def begin(self, dealt: bool) -> None:
        """Take over a table. A resumed one moves only if the power went during its finish."""
        game = self._session.game
        self.slides.stop()
        self.busy = True
        self.game_over = False
        self._automatic_moves = dealt or (
            game.table.only_columns_left() and game.done == game.total
        )

    def play(self, move: int, by_player: bool) -> None:
        game = self._session.game
        self._session.play(move, by_player)
        move = game.move(game.done - 1)
        self._just_played = self._automatic_moves = True
        self._sound.play(DRAWN if STOCK <= target_of(move) <= WASTE else PLAYED)
        self._show(move, False)

    def undo(self) -> bool:
        """Returns whether there was anything to undo."""
        game, count = self._session.game, self._session.undo()
        if count:
            self._show_jump(game.move(game.done) if count == 1 else NO_MOVE, True)
        return count > 0

    def redo(self) -> bool:
        game, count = self._session.game, self._session.redo()
        if count:
            self._show_jump(game.move(game.done - 1) if count == 1 else NO_MOVE, False)
        return count > 0

    def just_won(self) -> bool:
        """Whether the last move won a game that the player had played for themselves."""
        return self._just_played and self._session.table.is_won() and not self._session.was_shown()

    def step(self, elapsed: int, hurry: bool) -> None:
        if self.slides.moving:
            self.slides.step(elapsed, hurry)
            return
        table = self._session.table
        table.catch_up()  # a new deal is on the screen by now, so there is time to shuffle
        move = self._automatic_move() if self._automatic_moves else NO_MOVE
        if move:
            self.play(move | CHAINED, False)
        else:
            self.busy = False
            self.game_over = is_over(table)

    def _automatic_move(self) -> int:
        session, table = self._session, self._session.table
        if table.only_columns_left():
            return safe_move(table, session.sources())
        if session.settings[ASSIST] != QUICK:
            return NO_MOVE
        move, winning_move = safe_move(table, session.sources()), session.winning_move()
        return NO_MOVE if winning_move and move != winning_move else move  # it would end the line

    def _show_jump(self, move: int, backwards: bool) -> None:
        """A step through the history. Nothing follows from it, or an undo would undo itself."""
        self._just_played = self._automatic_moves = False
        self._sound.play(DRAWN)
        self._show(move, backwards)

    def _show(self, move: int, backwards: bool) -> None:
        self.busy = True
        view, table = self._scene.table, self._session.table
        source, target = source_of(move), target_of(move)
        if not move or not self._session.settings[ANIMATION] or (backwards and target == STOCK):
            view.draw(table)
            return
        view.unmark(False)
        if backwards:
            self.slides.card(table, target, source, False)
        elif target == STOCK:
            self.slides.redeal(table)
        else:
            self.slides.card(table, source, target, source < STOCK and move & EXTRA != 0)
