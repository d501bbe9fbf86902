"""The figures that depend on the size of the screen."""

from collections.abc import Iterable

from . import budgets, heap, runner, waits
from .budgets import Size
from .estimate import Wait, time_steps
from .recording import tour
from .tables import Figure


def measure(size: Size) -> dict[str, Figure]:
    first, resumed = tour(size.board)
    time_steps(first, rounds=6)
    time_steps(resumed, rounds=30)
    sent = runner.figures("sending", size.board, instrument="recorder", text="2")
    return {
        "from `code.py` to the title picture, ms": _worst(waits.title(resumed), budgets.TITLE_MS),
        "from `code.py` to a resumed table, ms": _worst(waits.start(resumed), budgets.START_MS),
        "longest step of the warm-up after that, ms": _worst(waits.warm_up(resumed), None),
        "opening or closing a screen, or turning its page, ms": _worst(
            [*waits.screens(first), *waits.screens(resumed)], size.screen_ms
        ),
        "the same, if it changes the solitaire, ms": _worst(
            waits.screens(first, "game"), size.screen_ms
        ),
        "changing the table's colour, ms": _worst(waits.screens(first, "colour"), None),
        "moving one row in a menu, ms": _worst(waits.rows(first), size.row_ms),
        "moving the cursor, ms": _worst(waits.cursor(first), budgets.CURSOR_MS),
        "longest frame of a slide, ms": _worst(waits.slide_frames(first), size.frame_ms),
        "longest frame of the celebration, ms": _worst(
            waits.celebration_frames(resumed), size.frame_ms
        ),
        "longest step with a save in it, ms": _worst(waits.saves(first), None),
        "fewest frames in a slide": Figure(min(waits.frames_in_a_slide(first))),
        "sent for a press, mean of the worst game, % of a frame": Figure(
            sent["press"], budgets.PRESS_PERCENT
        ),
        "largest animation frame, % of a frame": Figure(sent["frame"], budgets.FRAME_PERCENT),
        "sent while idle, beyond the clock's digits, B": Figure(sent["idle"], 0),
        "smallest heap, KB": Figure(heap.smallest(size.board, budgets.HEAP_KB), budgets.HEAP_KB),
    }


def _worst(each: Iterable[Wait], budget: int | None) -> Figure:
    worst = max(each)
    return Figure(worst.milliseconds, budget, worst.what)
