"""Tries random deals until the solver has won one."""

from micropython import const

from storehouse.engine.solver import THINKING, WIN
from storehouse.screens import routes
from storehouse.screens.search.thinking import Thinking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App
    from storehouse.engine.rules import Rules

# About one game played straight through. A deal that resists is dropped, since the
# next one is cheaper than a proof.
_EACH_DEAL = const(340)
_DEALING = const(25)  # what shuffling costs, counted in positions
_ALL_DEALS = const(4500)  # positions before the player is asked whether to look again


class WinnableDeal(Thinking):
    def __init__(self, app: "App", rules: "Rules", redeal: int) -> None:
        super().__init__(app, "Dealing", _ALL_DEALS)
        self._rules = rules
        self._redeal = redeal
        self._number = app.handheld.random_deal()
        self._shuffled = self._solving = False

    def think(self) -> None:
        solver = self.solver
        if self._shuffled:
            solver.table.lay_out()
            solver.start(_EACH_DEAL)
            self._shuffled, self._solving = False, True
        elif self._solving:
            verdict = self.search()
            self._solving = verdict == THINKING
            if verdict == WIN:
                self.app.new_game(self._rules, self._redeal, self._number)
        elif self.spent + _DEALING + _EACH_DEAL <= self.budget:
            self._number += 1
            solver.table.shuffle(self._rules, self._redeal, self._number)
            self.spent += _DEALING
            self._shuffled = True
        else:
            self.app.open(routes.no_deal_found, self._rules, self._redeal, replace=True)
