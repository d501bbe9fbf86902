"""Works out "Can I still win?". `verdict` gives the answer."""

from micropython import const

from storehouse.engine.solver import LOSS, THINKING, WIN
from storehouse.screens import routes
from storehouse.screens.search.thinking import Thinking
from storehouse.screens.search.verdict import NEVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App

_MOVES_A_SLICE = const(30)


class CanIWin(Thinking):
    """Searches the position. After a no, it halves the history to find where the game went.

    Positions are counted in moves since the deal. All from `_lost` on are lost or past proving,
    and `_won` is the latest with a known win, or -1. `effort` multiplies the usual limit.
    """

    def __init__(self, app: "App", effort: int) -> None:
        game = app.session.game
        super().__init__(app, "Looking", effort * game.table.rules.limit)
        self._effort = effort
        self._won = -1
        self._lost = self._asking = self._now = game.dropped + game.done
        self._at = -1  # the solver's table on its way back to `_asking`; -1 before the copy
        self._solving = False

    def think(self) -> None:
        game, solver = self.session.game, self.solver
        if self._solving:
            verdict = self.search()
            if verdict != THINKING:
                self._solving = False
                self._at = -1
                self._learn(verdict)
        elif self._at < 0:
            solver.table.copy(game.table)
            self._at = self._now
            self.spent += 5
        elif self._at and not self._asking:  # the history may not reach back to the deal
            solver.table.lay_out()
            self._at = 0
        elif self._at > self._asking:
            for _ in range(min(self._at - self._asking, _MOVES_A_SLICE)):
                self._at -= 1
                solver.table.unmake(game.move(self._at - game.dropped))
            self.spent += 5
        else:
            left = max(self.budget - self.spent, 1)
            solver.start(self.budget if self._asking == self._now else left // 4 + 1)
            self._solving = True

    def _learn(self, verdict: int) -> None:
        game, asked = self.session.game, self._asking
        if verdict == WIN:
            self._won = asked
        else:
            self._lost = asked
        first = max(self._won, game.dropped - 1)  # the history has only those after this
        if asked == self._now and verdict != LOSS:
            self._answer(verdict)
        elif verdict == LOSS and not asked:
            self._answer(NEVER)
        elif asked == self._now:
            self._asking = 0  # most lost games were lost at the deal
        elif self._lost - first > 1 and self.spent < self.budget:
            self._asking = (first + self._lost) // 2
        else:
            self._answer(LOSS)

    def _answer(self, answer: int) -> None:
        line = self.solver.line[: self.solver.length if answer == WIN else 0]
        self.app.open(routes.verdict, answer, self._effort, self._won, line, replace=True)
