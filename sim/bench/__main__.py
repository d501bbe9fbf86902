"""Prints each figure beside its budget, as the table in docs/figures.md."""

import sys
from collections.abc import Iterator

from ..common.errors import UserError
from ..flash.host import find_micropython
from . import panel, runner

_Row = tuple[str, float, float | None, str]
_SIZES = ("pybadge", "pimoroni_picosystem", "pajenicko_picopad")


def _memory() -> Iterator[_Row]:
    for size, board, budget in zip(
        ("160×128", "240×240", "320×240"), _SIZES, (150, 170, 170), strict=True
    ):
        yield f"smallest heap, {size}", runner.smallest_heap(board, budget), budget, "KB"
    garbage = runner.figures("garbage", heap_kb=400, text="200")
    yield "engine state for Double, history included", garbage["engine"], 3072, "B"
    yield "allocated by cursor moves, draws, plays, undo and redo", garbage["allocated"], 0, "B"
    yield "growth of the live heap over 200 games with menu visits", garbage["growth"], 0, "B"


def _panel() -> Iterator[_Row]:
    cases = [(board, game) for board in _SIZES for game in range(3)]
    mean = max(panel.mean_press(board, game, range(1, 3)) for board, game in cases)
    yield "sent to the panel for a press, mean, worst game and screen", mean, 15, "% of a frame"
    largest = max(panel.largest_animation_frame(board, game, 4) for board, game in cases)
    yield "largest animation frame", largest, 25, "% of a frame"
    yield "sent while idle, beyond the clock's digits", panel.idle_beyond_clock("pybadge"), 0, "B"


def _speed() -> Iterator[_Row]:
    starts = [runner.figures("starting", heap_kb=200) for _ in range(40)]
    speed = runner.figures("speed") | {name: min(s[name] for s in starts) for name in starts[0]}
    for what, name, budget in (
        ("from import to the first table", "start_up", None),
        ("opening the menu", "menu", None),
        ("choose and play a move, Storehouse, mean", "move", 1.2),
        ("press to scene, Double, 99th percentile", "press", 16),
        ("Storehouse verdict, median", "verdict", 200),
        ("Storehouse verdict, 99th percentile", "verdict_99", 1000),
        ("finding a winnable deal, Storehouse, median", "find", 1000),
        ("finding a winnable deal, Double, median", "find_double", 3000),
        ("finding a winnable deal, Tight Double, median", "find_tight", 3000),
        ("longest search", "longest_search", 10_000),
        ("longest slice of a search", "slice", 30),
    ):
        yield what, speed[name], budget, "ms, estimated"
    yield "presses for a game with `guard`, mean", speed["presses_guard"], 140, "presses"
    yield "presses for a game with `quick`, mean", speed["presses_quick"], 45, "presses"


def main() -> int:
    find_micropython()
    print("| what | measured | budget | unit |\n|---|--:|--:|---|")
    over = 0
    for section in (_memory, _panel, _speed):
        for what, value, budget, unit in section():
            missed = budget is not None and value > budget
            over += missed
            figure = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
            limit = "" if budget is None else f"{budget:,}"
            print(f"| {what} | {figure}{' OVER' * missed} | {limit} | {unit} |", flush=True)
    return 1 if over else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except UserError as error:
        sys.exit(str(error))
