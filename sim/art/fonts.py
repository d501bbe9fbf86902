"""Font sheets: every character in one row, in the order that `storehouse.display.tiles` gives."""

from dataclasses import dataclass

from storehouse.display.tiles import BATTERY, CHARACTERS, FIRST_CHARACTER, SUIT_HALVES, SUITS

from .canvas import Canvas
from .letters import Pen
from .marks import battery, joining_marks, small_marks
from .pixel_letters import ALPHABETS, write_pixels
from .suits import draw_suit

# This one only gives the size of the narrowest alphabet, which is all in pixels.
_PEN_6 = Pen((0, 1, 1, 1, 2), (0, 1, 2, 2, 3, 4, 5), (1, 1))
_PEN_7 = Pen((0, 1, 2, 3, 4), (0, 1, 2, 3, 4, 5, 6, 7, 8), (1, 1))
_BOLD_7 = Pen((0, 1, 3, 4, 5), (0, 1, 2, 3, 4, 5, 6, 7, 8), (2, 1))
_BOLD_8 = Pen((0, 1, 2, 3, 4), (0, 1, 2, 3, 5, 6, 7, 8, 9), (2, 1))
_BOLD_9 = Pen((0, 1, 3, 4, 5), (0, 1, 2, 4, 6, 7, 8, 10, 11), (2, 1))
_WIDE_8 = Pen((0, 1, 3, 4, 5), (0, 1, 2, 3, 5, 6, 7, 8, 9), (2, 1))
_WIDE_9 = Pen((0, 1, 3, 5, 6), (0, 1, 2, 4, 6, 7, 8, 9, 10), (2, 1))
_WIDE_10 = Pen((0, 1, 3, 5, 6), (0, 1, 3, 4, 6, 8, 9, 10, 11), (2, 1))


@dataclass(frozen=True)
class _Font:
    width: int
    height: int
    top: int  # of the capitals
    pen: Pen
    suit: int  # its size: one that is wider than a cell runs on into a second


_FONTS = {
    "menu-5x10": _Font(5, 10, 1, _PEN_7, 5),
    "menu-6x10": _Font(6, 10, 1, _PEN_7, 5),
    "menu-8x10": _Font(8, 10, 1, _BOLD_7, 7),
    "menu-8x12": _Font(8, 12, 2, _WIDE_8, 7),
    "menu-8x15": _Font(8, 15, 3, _BOLD_9, 7),
    "menu-8x17": _Font(8, 17, 4, _BOLD_9, 7),
    "menu-10x13": _Font(10, 13, 2, _WIDE_9, 9),
    "menu-10x14": _Font(10, 14, 2, _WIDE_10, 9),
    "bar-4x8": _Font(4, 8, 1, _PEN_6, 7),
    "bar-5x10": _Font(5, 10, 1, _PEN_7, 7),
    "bar-6x10": _Font(6, 10, 1, _PEN_7, 7),
    "bar-6x12": _Font(6, 12, 2, _PEN_7, 9),
    "bar-7x12": _Font(7, 12, 2, _BOLD_8, 9),
}


def font_sheet(name: str) -> Canvas:
    font = _FONTS[name]
    width, top, capital = font.width, font.top, font.pen.height
    sheet = Canvas(width * CHARACTERS, font.height)

    def left(code: int) -> int:
        return (code - FIRST_CHARACTER) * width

    for code in range(FIRST_CHARACTER, SUITS):
        if chr(code) in ALPHABETS.get(width - 1, {}):
            write_pixels(sheet, width - 1, chr(code), left(code), top)
        else:
            font.pen.write(sheet, chr(code), left(code), top, 1)
    for suit in range(4):
        pair = Canvas(2 * width, font.height)
        x = max(2 * width - font.suit, 0) // 3 if font.suit > width else 0
        draw_suit(pair, suit, x, top + (capital - font.suit + 1) // 2, font.suit, [1])
        sheet.paste(pair.cut(0, 0, width, font.height), left(SUITS + suit), 0)
        sheet.paste(pair.cut(width, 0, width, font.height), left(SUIT_HALVES + suit), 0)
    for level in range(4):
        sheet.paste(battery(2 * width, capital, level), left(BATTERY + 2 * level), top)
    marks = small_marks(font.pen.width, capital, width) | joining_marks(width, capital)
    for code, mark in marks.items():
        sheet.paste(mark, left(code), top)
    return sheet
