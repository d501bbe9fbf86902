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
        self.over = is_over(session.table)  # as of the last time that it was not busy
        self.fresh_win = False  # just played out, and not reached by a redo or a resume
        self.slides = Slides(scene)
        self._session = session
        self._scene = scene
        self._sound = sound
        self._follow_up = False

    def begin(self, dealt: bool) -> None:
        """Take over a table. A resumed one moves only if the power went during its finish."""
        game = self._session.game
        self.slides.stop()
        self.fresh_win = self.over = False
        self._follow_up = dealt or (game.table.only_columns_left() and game.done == game.total)
        self.busy = True

    def play(self, move: int, own: bool, follow_up: bool = True) -> None:
        self._session.play(move, own)
        game = self._session.game
        move = game.move(game.done - 1)
        self._follow_up = follow_up
        self.fresh_win = game.table.is_won()
        self._sound.play(DRAWN if STOCK <= target_of(move) <= WASTE else PLAYED)
        self._display(move, False)

    def jumped(self, move: int, backwards: bool) -> None:
        """Show a step through the history, as a slide if it was one move. Nothing follows."""
        if backwards:
            self._session.note_help()
        self._session.changed()
        self._follow_up = self.fresh_win = False
        self._sound.play(DRAWN)
        self._display(move, backwards)

    def step(self, elapsed: int, hurry: bool) -> None:
        if self.slides.moving:
            self.slides.step(elapsed, hurry)
            return
        session = self._session
        table = session.table
        table.catch_up()  # a new deal is on the screen by now
        move = NO_MOVE
        if self._follow_up and (session.settings[ASSIST] == QUICK or table.only_columns_left()):
            move = safe_move(table, session.sources())
        if move:
            self.play(move | CHAINED, False)
        else:
            self.busy = False
            self.over = is_over(table)

    def _display(self, move: int, backwards: bool) -> None:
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
