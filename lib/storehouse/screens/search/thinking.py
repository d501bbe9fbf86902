"""A screen that runs the solver a slice at a time, shows its progress, and lets B cancel."""

from micropython import const

from storehouse.hardware.roles import START, B
from storehouse.screens.navigator import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from storehouse.screens.context import Context

# Most searches are over within this many positions, sooner than a panel could be drawn.
_BRIEF = const(400)
_INSTANT = const(160)  # and many are over too soon to be worth a word


class Thinking(Screen):
    """`work` yields after each short slice, with the positions that it has searched so far.

    It ends by going to another screen. `budget` is how many positions fill the bar.
    """

    rest = 0.001
    runs_by_itself = True
    can_be_put_away = False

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
