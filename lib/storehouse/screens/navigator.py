"""What every screen has, and the navigator that knows the way back from it."""

from micropython import const

from storehouse import loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_TRIES = const(4)


class Screen:
    rest = 0.005  # seconds between steps
    runs_by_itself = False  # such as a search. No pause interrupts one.
    can_be_interrupted = True  # it may be closed for a notice, and then made again
    remembered: "tuple[str, ...]" = ()  # the fields that are as they were when it comes back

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


class _Visit:
    """How to make a screen, and the fields that it had when the player last left it."""

    def __init__(self, make: "Callable[[], Screen]") -> None:
        self.make = make
        self.fields: list[tuple[str, object]] = []


class Navigator:
    """Keeps one screen in the heap, and the way back from it to the table.

    A change is only noted when it is asked for, and is carried out by `arrive`.
    """

    def __init__(self, make_table: "Callable[[], Screen]") -> None:
        self.screen = Screen()
        self._stack = [_Visit(make_table)]
        self._make: Callable[[], Screen] | None = None
        self._failures = 0

    def at_table(self) -> bool:
        return len(self._stack) == 1 and not self._make

    def is_changing(self) -> bool:
        return self._make is not None

    def open(self, make: "Callable[[], Screen]", replace: bool) -> None:
        """Go on to a screen. If it is to `replace` the open ones, it leads back to the table."""
        self._remember()
        if replace:
            del self._stack[1:]
        self._stack.append(_Visit(make))
        self._make = make

    def back(self) -> None:
        self._stack.pop()
        self._make = self._stack[-1].make

    def close_all(self, make_table: "Callable[[], Screen]") -> None:
        del self._stack[1:]
        self._make = make_table

    def arrive(self) -> None:
        """Call when no screen's code is running, so that the last one can make room first."""
        if not self._make:
            return
        self._leave()
        loader.unload()
        try:
            self.screen = self._make()
        except MemoryError:
            # The collector can mistake a leftover word on the stack for a pointer, and so keep
            # the last screen's code. By the next step that word is usually gone.
            self._failures += 1
            if self._failures < _TRIES:
                return
            raise
        self._make, self._failures = None, 0
        for name, value in self._stack[-1].fields:
            setattr(self.screen, name, value)
        self.screen.enter()

    def _leave(self) -> None:
        """A separate method, because a local variable would keep the old screen in memory."""
        self.screen.leave()
        self.screen = Screen()

    def _remember(self) -> None:
        if not self._make:  # during a change, the open screen is not the top of the stack
            screen = self.screen
            self._stack[-1].fields = [(name, getattr(screen, name)) for name in screen.remembered]
