"""A board of each screen size, and the budgets that depend on the size."""

from dataclasses import dataclass

from ..virtual.models import MODELS

START_MS = 1500
TITLE_MS = 400
CURSOR_MS = 50
FEWEST_FRAMES = 3  # of a slide
PRESS_PERCENT = 15
FRAME_PERCENT = 25


@dataclass(frozen=True)
class Size:
    board: str
    heap_kb: int  # on 64-bit MicroPython
    screen_ms: int
    row_ms: int
    frame_ms: int

    def __str__(self) -> str:
        return f"{MODELS[self.board].width}×{MODELS[self.board].height}"


SIZES = (
    Size("tinycircuits_thumby_color", 150, 200, 60, 25),
    Size("pybadge", 150, 200, 60, 25),
    Size("m5stack_cardputer", 160, 300, 75, 40),
    Size("pimoroni_picosystem", 160, 300, 75, 40),
    Size("pajenicko_picopad", 160, 400, 100, 60),
)
