"""A screen that runs the solver a slice at a time, shows progress, and lets B cancel."""

from micropython import const

from storehouse.display.panel import COLUMNS
from storehouse.engine.solver import Solver
from storehouse.hardware.roles import START, B
from storehouse.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App

# Most searches are over within this many positions, sooner than a panel could be drawn.
_BRIEF = const(400)
_INSTANT = const(160)  # and many too soon to be worth a word


class Thinking(Screen):
    """A subclass does one short piece of work in `think`, and adds to `spent`."""

    rest = 0.001
    legend = b"Thinking...  $2 cancel"
    can_wait = False

    def __init__(self, app: "App", title: str, budget: int) -> None:
        super().__init__(app)
        self.solver = Solver()
        self.title = title
        self.spent = 0
        self.budget = budget
        self._count = -1  # marks of progress; -1 until the panel is up

    def enter(self) -> None:
        """The last screen stays until the search has lasted."""

    def think(self) -> None:
        raise NotImplementedError

    def search(self) -> int:
        """Run a slice of the search that was started, and return its verdict so far."""
        solver = self.solver
        before = solver.positions
        verdict = solver.step()
        self.spent += solver.positions - before
        return verdict

    def step(self, elapsed: int, hurry: bool) -> bool:
        if hurry:
            return False
        self.app.idle = 0
        if self.spent >= _INSTANT:
            self.bars.set_legend(self.legend)
        if self.spent < _BRIEF:
            self.think()
        elif self._count < 0:
            self._count = 0
            self.panel.open(self.title, 1)
            self.panel.write(0, "")
        elif self._count <= min(self.spent * COLUMNS // self.budget, COLUMNS - 1):
            self.panel.put(0, self._count, ord("="))
            self._count += 1
        else:
            self.think()
        return True

    def busy(self) -> bool:
        return True

    def press(self, press: int) -> None:
        if press in (B, START):
            self.app.back_to_table()
