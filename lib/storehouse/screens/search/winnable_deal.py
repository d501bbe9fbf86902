"""Tries random deals until the solver has won one."""

from micropython import const

from storehouse.engine.solver import THINKING, WIN, Solver
from storehouse.screens import routes
from storehouse.screens.search.thinking import Thinking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from storehouse.engine.rules import Rules
    from storehouse.screens.context import Context

# About one game played straight through. A deal that resists is passed over, since trying the
# next is cheaper than a proof.
_EACH_DEAL = const(340)
_SHUFFLING = const(25)  # what it costs, counted in positions
_ALL_DEALS = const(4500)  # positions before the player is asked whether to look again


class WinnableDeal(Thinking):
    def __init__(self, context: "Context", rules: "Rules", redeal: int) -> None:
        super().__init__(context, "Dealing", self._search(rules, redeal), _ALL_DEALS)

    def _search(self, rules: "Rules", redeal: int) -> "Iterator[int]":
        solver, number, spent = Solver(), self.context.handheld.random_deal(), 0
        while spent + _SHUFFLING + _EACH_DEAL <= _ALL_DEALS:
            number += 1
            solver.table.shuffle(rules, redeal, number)
            spent += _SHUFFLING
            yield spent
            solver.table.lay_out()
            solver.start(_EACH_DEAL)
            while solver.step() == THINKING:
                yield spent + solver.positions
            if solver.verdict == WIN:
                self.context.new_game(rules, redeal, number)
                return
            spent += solver.positions
            yield spent
        self.context.open(routes.no_deal_found, rules, redeal, replace=True)
