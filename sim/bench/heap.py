"""How small a heap the tour fits in. `python -m sim.bench.heap [SIZE]` shows what fills it."""

import sys

from ..common.errors import UserError
from ..saves import read_session
from . import runner
from .boards import BY_SIZE
from .recording import Recording
from .tour import tour

LIMIT_KB = 175  # on 64-bit MicroPython, which is a little under Picopad's published heap

_ADVICE = """What to try:
- Run `python -m sim.bench.heap {size}` to see what each module costs and where the peak is.
- Let only a screen import the code that it alone needs, so that it stays out of the core.
- Keep long text in a file in assets/, and read it when it is shown.
- Make a large buffer once, at start-up, because later there may be no gap wide enough."""


def failure(size: str, heap_kb: int) -> str:
    """Why the tour cannot be repeated in this heap, or nothing if it can.

    A stale word on the C stack sometimes looks like a pointer and keeps garbage alive. That
    only ever makes a run worse, so each recording has three tries.
    """
    for recording in reversed(tour(size)):  # the short one first
        for _ in range(3):
            if not (why := _replay(recording, heap_kb)):
                break
        else:
            return why
    return ""


def smallest(size: str) -> int:
    """Comes down a KB at a time, because a lucky size may fit below one that fails."""
    fits = _large_enough(size)
    return next(kb for kb in range(fits, 0, -1) if failure(size, kb - 1))


def _large_enough(size: str) -> int:
    for heap_kb in range(LIMIT_KB, 2 * LIMIT_KB, 10):
        if not (why := failure(size, heap_kb)):
            return heap_kb
    raise runner.ScriptError(f"At {size} the tour fails even in a large heap:\n{why}")


def shortfall(size: str) -> str:
    """A report for whoever has made the game too large, or nothing if it fits."""
    if not (why := failure(size, LIMIT_KB)):
        return ""
    needed = max(smallest(size), LIMIT_KB + 1)
    return (
        f"At {size} the game needs {needed} KB, which is {needed - LIMIT_KB} KB more than "
        f"the limit of {LIMIT_KB} KB.\n{why}\n{_ADVICE.format(size=size)}"
    )


def _replay(recording: Recording, heap_kb: int) -> str:
    try:
        _, save = runner.replay(recording, heap_kb)
    except runner.ScriptError as error:
        return str(error)
    if saved_game(save) != saved_game(recording.save_after):
        return "The last save was not made."
    return ""


def saved_game(save: bytes) -> tuple[int, list[int]]:
    """The number and the moves of the deal that is on the table."""
    session = read_session(save)
    return session.table.number, [session.game.move(index) for index in range(session.game.done)]


def explain(size: str = "320x240") -> None:
    if size not in BY_SIZE:
        raise UserError(f"the size is one of {', '.join(BY_SIZE)}")
    costs: dict[str, int] = {}
    peaks: dict[str, int] = {}
    heap_kb = _large_enough(size) + 5  # the measuring takes some too
    for recording in tour(size):
        output, _ = runner.replay(recording, heap_kb, "imports")
        for name, number, cost, in_use in map(str.split, output.splitlines()):
            costs[name] = int(cost)  # the last, since only the first adds the module's names
            where = f"after {recording.steps[int(number) - 1]}" if int(number) else "at start-up"
            peaks[where] = max(peaks.get(where, 0), int(in_use))
    print("Bytes that each module takes, without those that it imports:")
    for name in sorted(costs, key=costs.__getitem__):
        print(f"{costs[name]:9,} {name}")
    print("The most bytes in use:")
    for where in sorted(peaks, key=peaks.__getitem__)[-12:]:
        print(f"{peaks[where]:9,} {where}")


if __name__ == "__main__":
    try:
        explain(*sys.argv[1:2])
    except (UserError, runner.ScriptError) as error:
        sys.exit(str(error))
