"""Loads a screen, drops it, and keeps the way back."""

from storehouse import late
from storehouse.screens import routes
from storehouse.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from storehouse.app import App
    from storehouse.screens.table.table import TableScreen

    Route = Callable[[], Screen]  # one of `routes`, with its arguments
    Task = Callable[[], object]


class Navigator:
    """One screen is in the heap at a time, and the table too unless the heap is tight.

    The way back is routes and rows. Nothing changes until `arrive`.
    """

    def __init__(self, app: "App") -> None:
        self.screen = self._nowhere = Screen(app)
        self.table: TableScreen | None = None
        self.route: Route | None = None  # the one that `arrive` will take
        self.task: Task | None = None  # and what it will do on the way
        self._app = app
        self._way: list[tuple[Route, int]] = []  # from the table up to the present screen

    def table_screen(self) -> "TableScreen":
        self.table = self.table or routes.table(self._app)
        return self.table

    def open(self, route: "Route", replace: bool) -> None:
        if self._way:
            here = self._way.pop()[0]
            if not replace:
                self._way.append((here, self.screen.row))
        self._way.append((route, -1))
        self.route = route

    def back(self) -> bool:
        """Returns False if the way back is only to the table."""
        del self._way[-1:]
        self.route = self._way[-1][0] if self._way else None
        return bool(self._way)

    def close(self, task: "Task") -> None:
        """Go straight back to the table. The task draws it, once the open screen has gone."""
        self._way.clear()
        self.route = None
        if self.screen is self.table:
            task()
        else:
            self.task = task

    def make_room(self, task: "Task") -> None:
        """Drop the screen for a task that needs its heap, and then make it afresh."""
        self.task = task
        if self._way:
            self.route = self._way.pop()[0]
            self._way.append((self.route, self.screen.row))
        else:
            self.table = None

    def arrive(self) -> None:
        """Call when no screen's code is running, so that the last one can be dropped first."""
        route, task = self.route, self.task
        if not (route or task):
            return
        self._leave()
        late.drop(self._app.resident)
        if task:
            task()
        if route:
            row = self._way[-1][1]
            self.screen = self._make(route)
            if row >= 0:
                self.screen.row = row
            self.screen.enter()
        else:
            self.screen = self.table_screen()

    def _make(self, route: "Route") -> Screen:
        try:
            return route()
        except MemoryError:  # the last title's letters may lie in the way of a wide block
            self.screen.panel.close()
        late.drop(self._app.resident)
        return route()

    def _leave(self) -> None:
        self.screen.leave()
        self.screen = self._nowhere
        if late.tight and self.route:
            self.table = None
        if not self.route:
            self.screen.panel.close()  # now, for a title takes heap
        self.route = self.task = None
