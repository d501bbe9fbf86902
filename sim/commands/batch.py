"""Works through many deals: on every core, in order, and only a little ahead of the reader."""

import itertools
import math
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from typing import TypeVar

from tqdm import tqdm

from ..common.errors import UserError
from ..common.terminal import unescaped

_T = TypeVar("_T")

_WORTH_MORE_CORES = 200  # deals; below this, starting the processes takes longer than the work
_CHUNK = 16  # few enough that stopping never waits long for the chunks under way
_Z_95 = 1.959964

# Its monitor is a thread, and a process with threads cannot safely fork its workers.
tqdm.monitor_interval = 0


def for_each_deal(
    work: Callable[[int], _T], deals: Sequence[range], report: Callable[[_T], str]
) -> None:
    """Print what `report` makes of each deal's result. `work` must be fit to pickle."""
    total = sum(map(len, deals))
    numbers = itertools.chain.from_iterable(deals)
    cores = _cores() if total >= _WORTH_MORE_CORES else 1
    results = in_parallel(work, numbers, cores) if cores > 1 else (work(n) for n in numbers)
    bar = tqdm(
        total=total,
        unit=" deals",
        leave=False,
        disable=None,  # unless it is on a terminal
        file=unescaped(sys.stderr),
        dynamic_ncols=True,
    )
    # Drawing the bar again under every line is slow, and needed only if they share a screen.
    shares_screen = sys.stdout.isatty()
    with closing(results), bar:
        for result in results:
            if shares_screen:
                bar.clear()
            print(report(result))
            if shares_screen:
                bar.refresh()
            bar.update()


def in_parallel(
    work: Callable[[int], _T], numbers: Iterable[int], cores: int
) -> Generator[_T, None, None]:
    """Like `map`. The pool's own `map` would queue up all of a billion deals first."""
    # If we are killed, a process of Python's own tidies the pool away, and need not say so.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    pool = ProcessPoolExecutor(cores, initializer=_start_worker)
    waiting: deque[Future[list[_T]]] = deque()
    try:
        for chunk in _chunks(iter(numbers)):
            waiting.append(pool.submit(_work_through, work, chunk))
            if len(waiting) > 4 * cores:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    except BrokenProcessPool:
        raise UserError("a worker process was stopped, so the results are incomplete") from None
    finally:
        pool.shutdown(cancel_futures=True)


def rate(successes: int, trials: int) -> str:
    """A percentage with Wilson's interval, which stays sound near 0% and 100%."""
    share = successes / trials
    spread = _Z_95**2 / trials
    middle = (share + spread / 2) / (1 + spread)
    reach = math.sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread)
    low, high = max(0.0, middle - reach), min(1.0, middle + reach)
    return f"{share:.1%} (95% interval {low:.1%} to {high:.1%})"


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # the most that Windows can wait for


def _chunks(numbers: Iterator[int]) -> Iterator[list[int]]:
    while chunk := list(itertools.islice(numbers, _CHUNK)):
        yield chunk


def _work_through(work: Callable[[int], _T], numbers: list[int]) -> list[_T]:
    return [work(number) for number in numbers]


def _start_worker() -> None:
    # Ctrl-C reaches every process, and only the parent should act on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """A parent that is killed cannot shut the pool down, and its workers would wait for ever."""
    parent = multiprocessing.parent_process()
    if parent:
        parent.join()
        os._exit(1)
