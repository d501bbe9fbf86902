"""Prints each figure with its budget in brackets, and fails if any is over."""

import sys
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count

from ..common.errors import UserError
from ..flash.host import find_micropython
from . import play_figures, runner, screen_figures, search_figures
from .budgets import SIZES
from .tables import print_table


def main() -> list[str]:
    """Returns a line for each figure that is over."""
    find_micropython()
    runner.program()  # once, before the threads would each build it
    with ThreadPoolExecutor(cpu_count()) as pool:  # the work is in other processes
        screens = pool.map(screen_figures.measure, SIZES)
        searches = pool.map(search_figures.measure, search_figures.SAMPLES)
        speed, memory = pool.submit(play_figures.speed), pool.submit(play_figures.memory)

        columns = list(screens)
        rows = [(name, [column[name] for column in columns]) for name in columns[0]]
        over = print_table("by screen", list(map(str, SIZES)), rows)

        times = dict(zip(search_figures.SAMPLES, searches, strict=True))
        over += print_table("searches, ms", search_figures.COLUMNS, search_figures.rows(times))

        play = memory.result() | speed.result()
        play["longest slice of a search, ms"] = search_figures.longest_slice(times)
        return over + print_table("play", ["measured"], [(k, [v]) for k, v in play.items()])


if __name__ == "__main__":
    try:
        sys.exit("\n".join(main()) or 0)
    except (UserError, runner.ScriptError) as error:
        sys.exit(str(error))
