"""A board of each screen size, and the budgets that depend on the size."""

from dataclasses import dataclass

from ..virtual.models import MODELS

HEAP_KB = 175  # on 64-bit MicroPython: a little under Picopad's published heap
START_MS = 1500
TITLE_MS = 400
CURSOR_MS = 50
FEWEST_FRAMES = 3  # of a slide
PRESS_PERCENT = 15
FRAME_PERCENT = 25


@dataclass(frozen=True)
class Size:
    board: str
    screen_ms: int
    row_ms: int
    frame_ms: int

    def __str__(self) -> str:
        return f"{MODELS[self.board].width}×{MODELS[self.board].height}"


SIZES = (
    Size("tinycircuits_thumby_color", 200, 60, 25),
    Size("pybadge", 200, 60, 25),
    Size("m5stack_cardputer", 300, 75, 40),
    Size("pimoroni_picosystem", 300, 75, 40),
    Size("pajenicko_picopad", 400, 100, 60),
)
