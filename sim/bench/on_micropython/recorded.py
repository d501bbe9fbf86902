"""A rig that says what it does, for `replay` to follow and for its waits to be added up."""

from recorder import display, note
from rig import Rig

from storehouse.play.settings import TABLE_COLOUR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from storehouse.app import App

_INTERPRETER_MS = 3  # a frame's usual share. It only decides how many frames a slide gets.


class Recorded(Rig):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        display.starting = ""
        note("step", None, 0, "start", "", *display.drawn())
        self.seen: set[str] = set()  # the classes of the screens so far
        self.patience = -1  # how many steps of the next celebration are watched, if not all
        self._elapsed = 10
        self._titled = self._sliding = False
        panel: Any = app.scene.panel
        set_title = panel.set_title

        def watch_title(title: str, right: str = "") -> None:
            self._titled = True  # every new page has one, and a move between rows has none
            set_title(title, right)

        panel.set_title = watch_title

    def step(self, elapsed: int = 0) -> None:
        """By default, as much time passes as the last step would have taken on a board."""
        app = self.app
        before, was_open, self._titled = app.screen, app.scene.panel.is_open, False
        view, chores, colour = app.scene.table, app.chores, app.session.settings[TABLE_COLOUR]
        dealer = getattr(before, "dealer", app.table_screen.dealer)
        line = " ".join(map(str, [elapsed or self._elapsed] + self.events[:]))
        self._sliding = dealer.busy and self._sliding
        rest = round(1000 * app.step(elapsed or self._elapsed))
        self._sliding |= dealer.slides.moving
        name = type(app.screen).__name__
        self.seen.add(name)
        if app.scene.table is not view:
            kind = "game"
        elif app.session.settings[TABLE_COLOUR] != colour:
            kind = "colour"
        elif app.screen is not before or app.scene.panel.is_open != was_open or self._titled:
            kind = "screen"
        elif self._sliding:
            kind = "slide"
        elif name == "Celebrating":
            kind = "celebration"
        elif chores:
            kind = "warm-up"
        else:
            kind = "slice" if rest < 5 else ""
        pixels, microseconds = display.drawn()
        note("step", line, rest, kind, name, pixels, microseconds)
        self._elapsed = rest + (microseconds + pixels // 2) // 1000 + _INTERPRETER_MS

    def settle(self) -> None:
        while self.app.busy():
            if type(self.app.screen).__name__ == "Celebrating":
                self.patience -= 1
                if self.patience == 0:
                    return
            self.step()

    def do(self, code: str) -> None:
        note("do", code)
        super().do(code)

    def press(self, name: str) -> None:
        screen: Any = self.app.screen
        row = screen.rows[screen.row].name if name == "A" and getattr(screen, "rows", None) else ""
        note("press", name, type(screen).__name__, row, self.app.scene.panel.is_open)
        super().press(name)
        note("settled")

    def open(self, route: str) -> None:
        """Go to a screen that no button is sure to reach. It is timed as if one had."""
        self.do("/" + route)
        note("press", "news", type(self.app.screen).__name__, "", False)
        self.settle()
        note("settled")

    def idle(self, milliseconds: int) -> None:
        self.step(milliseconds)
        self.step(1500)  # in which a save that found no room is tried again
        self.step()
        self.settle()

    def end(self) -> None:
        """Say where it ended, for a replay to be checked by."""
        session = self.app.session
        note("ended", session.table.number, session.moves_made(), session.seconds)
