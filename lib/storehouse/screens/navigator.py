"""Loads a screen, drops it, and keeps the way back."""

from storehouse import late

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from storehouse.app import App
    from storehouse.screens.routes import Route
    from storehouse.screens.screen import Screen

    Task = Callable[[], object]


class Navigator:
    """Only one screen but the table is ever in the heap. The way back is routes and rows."""

    def __init__(self, app: "App", table: "Screen", resident: "list[str]") -> None:
        self.screen = table
        self.route: Route | None = None  # the one that `arrive` will take
        self.task: Task | None = None  # and what it will do on the way
        self._app = app
        self._table = table
        self._resident = resident
        self._way: list[tuple[Route, int]] = []  # from the table up to the present screen
        self._left = False  # a screen has closed, and its modules are still loaded

    def open(self, route: "Route", replace: bool) -> None:
        if self._way:
            here = self._way.pop()[0]
            if not replace:
                self._way.append((here, self.screen.row))
        self._way.append((route, -1))
        self.route = route

    def back(self) -> None:
        if len(self._way) > 1:
            self._way.pop()
            self.route = self._way[-1][0]
        else:
            self.close()

    def close(self, task: "Task | None" = None) -> None:
        """Go straight back to the table. A `task` is done first, once this screen has gone."""
        self._way.clear()
        self.route = None
        if task and self.screen is not self._table:
            self.task = task
            return
        self.task = None
        self._leave()
        if task:
            task()
        self._table.enter()

    def make_room(self, task: "Task") -> None:
        """Drop the screen for a task that needs its heap, and then make it afresh."""
        self.route, self.task = self._way.pop()[0], task
        self._way.append((self.route, self.screen.row))

    def arrive(self) -> None:
        """Call when no screen's code is running, so that the last one can be dropped first."""
        route, task = self.route, self.task
        if route or task:
            self.route = self.task = None
            self._leave()
        if self._left:
            self._left = False
            late.drop(self._resident)
        if task:
            task()
        if route:
            row = self._way[-1][1]
            self.screen = route(self._app)
            if row >= 0:
                self.screen.row = row
        if route or task:
            self.screen.enter()

    def _leave(self) -> None:
        self.screen.leave()
        self.screen = self._table
        self._left = True
