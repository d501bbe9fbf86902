"""Prints each figure with its budget in brackets, and fails if any is over."""

import sys
from concurrent.futures import ProcessPoolExecutor

from ..common.errors import UserError
from . import engine, heap, play, runner
from .boards import BY_SIZE
from .tables import Figure, print_table


def _by_screen(size: str) -> dict[str, Figure]:
    smallest = heap.smallest(size)
    return {
        "smallest heap, KB": Figure(smallest, heap.LIMIT_KB),
        f"spare of the {heap.LIMIT_KB} KB": Figure(heap.LIMIT_KB - smallest),
    } | play.pixels(size)


def _playing() -> dict[str, Figure]:
    return {
        "allocated by a press on the table, B": play.allocation(presses=400),
        "growth of the heap over 200 games, B": play.growth(games=200),
        "presses for a game with `guard`, mean": Figure(play.presses("guard", deals=100), 140),
        "presses for a game with `quick`, mean": Figure(play.presses("quick", deals=100), 45),
    }


def main() -> list[str]:
    """Returns a line for each figure that is over."""
    runner.program(linked=True)  # once, before each process would build its own
    with ProcessPoolExecutor() as pool:
        playing, columns = pool.submit(_playing), pool.map(_by_screen, BY_SIZE)
        over = print_table("by screen", dict(zip(BY_SIZE, columns, strict=True)))
        over += print_table("play", {"measured": playing.result()})
    return over + print_table("engine", {"measured": engine.measure()})


if __name__ == "__main__":
    try:
        sys.exit("\n".join(main()) or 0)
    except (UserError, runner.ScriptError) as error:
        sys.exit(str(error))
