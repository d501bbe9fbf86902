"""Times the engine alone, and prints the figures as JSON.

Times are milliseconds on an RP2040, estimated by scaling this computer's by a loop whose time
on that chip is known (github.com/shaoziyang/micropython_benchmarks). Each is the best of several
rounds, because other work on the computer only ever adds to it.
"""

import gc
import json

from storehouse.engine.advice import simple_move
from storehouse.engine.game import Game
from storehouse.engine.rules import GAMES, SHUFFLE, TURN
from storehouse.engine.solver import THINKING, Solver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_LOOP_MS = 9577  # a million rounds of `_loop` on an RP2040
_ROUNDS = 7
_HARDEST = 4820  # of the first 10,000 Storehouse deals with `turn`, the one that uses the limit

_now = __import__("time").ticks_us
_in_use = gc.mem_alloc  # type: ignore[attr-defined]


def _loop(p: "list[int]") -> None:
    for i in range(p[0]):  # noqa: B007
        c = p[1] + p[2]  # noqa: F841


def _best(work: "Callable[[], list[int]]") -> "list[float]":
    """`work` returns the microseconds of each of its parts."""
    loops, rounds = [], []
    for _ in range(_ROUNDS):
        start = _now()
        _loop([5000, 12345678, 56781234])
        loops.append(200 * (_now() - start))
        rounds.append(work())
    return [min(times) * _LOOP_MS / min(loops) for times in zip(*rounds)]  # noqa: B905


def _moves(number: int) -> "list[float]":
    game, sources = Game(), GAMES[0].sources(False)

    def play() -> "list[int]":
        game.deal(GAMES[0], SHUFFLE, number)
        times, start = [], _now()
        while move := simple_move(game.table, sources):
            game.play(move)
            times.append(_now() - start)
            start = _now()
        return times

    return _best(play)


def _search(game: int, redeal: int, number: int) -> "tuple[float, float]":
    """The whole search from the deal, and its longest slice."""
    solver = Solver()

    def solve() -> "list[int]":
        solver.table.deal(GAMES[game], redeal, number)
        solver.start()
        times = []
        while solver.verdict == THINKING:
            start = _now()
            solver.step()
            times.append(_now() - start)
        return times

    slices = _best(solve)
    return sum(slices), max(slices)


def _state() -> int:
    gc.collect()
    before = _in_use()
    game = Game()
    game.deal(GAMES[1], SHUFFLE, 1)
    gc.collect()
    return int(_in_use() - before)


def main() -> None:
    state = _state()
    moves = [time for number in range(1, 101) for time in _moves(number)]
    searches = [
        [_search(game, SHUFFLE, number) for number in range(1, deals + 1)]
        for game, deals in enumerate((1000, 20, 40))
    ]
    searches.append([_search(0, TURN, _HARDEST)])
    print(json.dumps({"state": state, "move": sum(moves) / len(moves), "searches": searches}))


main()
