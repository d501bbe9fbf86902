"""What every screen has, and the stack that knows the way back from it."""

from storehouse import loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Screen:
    rest = 0.005  # seconds between steps
    runs_by_itself = False  # such as a search. Neither a pause nor news interrupts one.

    def enter(self) -> None:
        """Draw it, for the first time or on coming back to it."""

    def leave(self) -> None:
        """Put away whatever the next screen would not draw over."""

    def step(self, elapsed: int, hurry: bool) -> bool:
        """Return True while something moves. Presses wait till then, and set `hurry`."""
        return False

    def busy(self) -> bool:
        """Whether it will change with no further press."""
        return self.runs_by_itself

    def press(self, press: int) -> None:
        """Act on a button, as in `hardware.roles`."""


class Navigator:
    """The screens that are open over the table. Each is kept as it was left until it is closed.

    The table itself is made afresh each time, since the session and the cursor hold its state.
    A change is only noted when it is asked for, and is carried out by `arrive`.
    """

    def __init__(self) -> None:
        self.screen = Screen()
        self._stack: list[Screen] = []
        self._next: Callable[[], Screen] | None = None
        self._next_is_table = False

    def at_table(self) -> bool:
        return not self._stack and not self._next

    def is_changing(self) -> bool:
        return self._next is not None

    def busy(self) -> bool:
        return self.is_changing() or self.screen.busy()

    def open(self, make: "Callable[[], Screen]", replace: bool) -> None:
        """Put a screen on top of this one or, to `replace` them, in place of all that are open."""
        if replace:
            self._stack.clear()
        self._next, self._next_is_table = make, False

    def back(self) -> bool:
        """Close this screen. Returns False, having done nothing, if only the table is below it."""
        if len(self._stack) < 2:
            return False
        self._stack.pop()
        self.open(self._stack.pop, False)
        return True

    def close_all(self, make_table: "Callable[[], Screen]") -> None:
        self.open(make_table, True)
        self._next_is_table = True

    def arrive(self) -> None:
        """Call when no screen's code is running, so that the last one can make room first."""
        make, self._next = self._next, None
        if make:
            self.screen.leave()
            self.screen = Screen()
            loader.unload_unused()
            self.screen = make()
            if not self._next_is_table:
                self._stack.append(self.screen)
            self.screen.enter()
