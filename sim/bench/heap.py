"""How small a heap the whole tour fits in."""

from ..saves import read_session
from . import runner
from .recording import Recording, tour


def fits(board: str, heap_kb: int) -> bool:
    """Whether the tour, played again in this heap, ends as it did in a large one.

    A stale word on the C stack sometimes looks like a pointer and keeps a dropped screen. That
    only ever makes a run worse, so each recording has three tries.
    """
    return all(any(_replays(each, heap_kb) for _ in range(3)) for each in reversed(tour(board)))


def _replays(recording: Recording, heap_kb: int) -> bool:
    """The game lives through a save that finds no room, so the save file must agree too."""
    try:
        output, saved = recording.replay("replay", heap_kb)
    except runner.ScriptError:
        return False
    return output.strip() == recording.ended and _held(saved) == _held(recording.saved)


def _held(save: bytes) -> tuple[object, ...]:
    """All but the clock, since a save that had to wait for room is made a little later."""
    session = read_session(save)
    moves = [session.game.move(index) for index in range(session.game.done)]
    return session.table.number, moves, session.settings, session.statistics, session.waiting


def smallest(board: str, budget: int) -> int:
    """Comes down a KB at a time until the tour fails, since a lucky size may fit below that."""
    heap_kb = next((size for size in range(budget, 2 * budget, 10) if fits(board, size)), 0)
    if not heap_kb:
        raise runner.ScriptError(f"on {board}, the tour does not replay in twice its budget")
    while fits(board, heap_kb - 1):
        heap_kb -= 1
    return heap_kb
