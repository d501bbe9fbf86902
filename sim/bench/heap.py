"""How small a heap the whole tour fits in."""

from . import runner
from .recording import tour


def fits(board: str, heap_kb: int) -> bool:
    """Whether the tour, played again in this heap, ends as it did in a large one.

    The game lives through some failures to allocate, so its saves must be the same too.
    """
    for each in reversed(tour(board)):
        try:
            after = runner.run("replay", board, heap_kb=heap_kb, text=each.text, save=each.save)
        except runner.ScriptError:
            return False
        if after != ("ended\n", each.saved):
            return False
    return True


def smallest(board: str, budget: int) -> int:
    """Comes down a KB at a time until the tour fails, since a lucky size may fit below that."""
    heap_kb = next(size for size in range(budget, 4 * budget, 10) if fits(board, size))
    while fits(board, heap_kb - 1):
        heap_kb -= 1
    return heap_kb
