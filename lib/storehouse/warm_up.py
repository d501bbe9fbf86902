"""Where the heap has room, loads the code that screens share, so that no press waits for it."""

import gc
import sys

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import ModuleType

_SPARE = const(20_000)  # bytes to leave for a screen, a search and a save


def warm_up(resident: "set[str]") -> "Iterator[None]":
    """Each turn loads one module, and names it among those that stay."""
    for module in _shared():
        resident.update([name for name in sys.modules if sys.modules[name] is module])
        if gc.mem_free() < _SPARE:
            return
        yield


def _shared() -> "Iterator[ModuleType]":
    """The most wanted first. Each follows those that it imports, or it would keep copies."""
    import storehouse.screens.menus

    yield storehouse.screens.menus
    import storehouse.screens.menu

    yield storehouse.screens.menu
    import storehouse.screens.errands

    yield storehouse.screens.errands
    import storehouse.play.statistics

    yield storehouse.play.statistics
    import storehouse.play.figures

    yield storehouse.play.figures
    import storehouse.display.figure

    yield storehouse.display.figure
    import storehouse.play.challenges

    yield storehouse.play.challenges
    import storehouse.play.waiting

    yield storehouse.play.waiting
    import storehouse.engine.solver

    yield storehouse.engine.solver
    import storehouse.screens.search

    yield storehouse.screens.search
    import storehouse.screens.search.thinking

    yield storehouse.screens.search.thinking
