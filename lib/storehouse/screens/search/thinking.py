"""The screens that run the solver a slice at a time. They show its progress, and B cancels."""

from micropython import const

from storehouse.engine.advice import is_over
from storehouse.engine.solver import THINKING, WIN
from storehouse.hardware.roles import START, B
from storehouse.play.review import Review
from storehouse.screens import routes
from storehouse.screens.navigator import Screen
from storehouse.screens.table_actions import HINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from storehouse.engine.rules import Rules
    from storehouse.engine.solver import Solver
    from storehouse.screens.context import Context

# Most searches are over within this many positions, sooner than a panel could be drawn.
_BRIEF = const(400)
_INSTANT = const(160)  # and many are over too soon to be worth a word

# For a winnable deal: about one game played straight through. A deal that resists is passed
# over, since trying the next is cheaper than a proof.
_EACH_DEAL = const(340)
_SHUFFLING = const(25)  # what it costs, counted in positions
_ALL_DEALS = const(4500)  # positions before the player is asked whether to look again


class Thinking(Screen):
    """`work` yields after each short slice, with the positions that it has searched so far.

    It ends by going to another screen. `budget` is how many positions fill the bar.
    """

    rest = 0.001
    runs_by_itself = True
    can_be_interrupted = False

    def __init__(self, context: "Context", title: str, work: "Iterator[int]", budget: int) -> None:
        self.context = context
        self._title = title
        self._work = work
        self._budget = budget
        self._spent = 0
        self._has_panel = False

    def step(self, elapsed: int, hurry: bool) -> bool:
        if hurry:
            return False
        scene = self.context.scene
        if self._spent >= _INSTANT:
            scene.bars.set_legend(b"Thinking...  $2 cancel")
        if self._spent >= _BRIEF:
            if not self._has_panel:
                self._has_panel = True
                scene.panel.open(self._title, 1)
            scene.panel.show_progress(0, min(self._spent, self._budget), self._budget)
        for spent in self._work:  # one slice; a board's `next` takes no default
            self._spent = spent
            break
        return True

    def press(self, press: int) -> None:
        if press in (B, START):
            self.context.back_to_table()


class CanIWin(Thinking):
    """Waits for the answer to "Can I still win?" or "Could I have won?", or for a puzzle's hint."""

    def __init__(self, context: "Context", solver: "Solver", keep_looking: bool) -> None:
        is_puzzle = context.session.puzzle_on_table() > 0
        review = Review(context.shown.game, solver, keep_looking, is_puzzle)
        expected = review.budget if is_over(context.shown.table) else review.limit
        super().__init__(context, "Looking for a win", self._search(review, is_puzzle), expected)

    def _search(self, review: Review, is_puzzle: bool) -> "Iterator[int]":
        yield from review.search()
        context, finding = self.context, review.finding
        if not is_puzzle:
            context.open(routes.verdict, finding, replace=True)
        elif finding.verdict == WIN:
            context.shown.set_winning_line(finding.line)
            context.back_to_table(HINT)
        else:
            context.open(routes.puzzle_menu, finding, replace=True)


class WinnableDeal(Thinking):
    """Tries random deals until the solver has won one."""

    def __init__(self, context: "Context", solver: "Solver", rules: "Rules", redeal: int) -> None:
        super().__init__(context, "Finding a deal", self._search(solver, rules, redeal), _ALL_DEALS)

    def _search(self, solver: "Solver", rules: "Rules", redeal: int) -> "Iterator[int]":
        number, spent = self.context.handheld.random_deal(), 0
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
