"""Font sheets: every character in one row."""

from .canvas import Canvas
from .letters import Pen, write_tiny
from .suits import draw_suit

_CHARACTERS = 110
_FIRST = 32
_CLUBS = ord("{")

_PEN_7 = Pen((0, 1, 2, 3, 4), (0, 1, 2, 3, 4, 5, 6, 7, 8), (1, 1))
_PEN_9 = Pen((0, 1, 2, 4, 5), (0, 1, 2, 4, 6, 7, 8, 10, 11), (2, 1))
_PEN_10 = Pen((0, 1, 3, 5, 6), (0, 1, 3, 4, 6, 8, 9, 11, 12), (2, 1))
_PEN_14 = Pen((0, 2, 4, 6, 8), (0, 2, 4, 6, 8, 10, 12, 14, 15), (2, 2))

# The cell's width and height, the capitals' top, the pen, and the size of a suit.
# A menu is 26 cells across and a bar 40, on every screen.
FONTS = {
    "menu-5x10": (5, 10, 2, None, 5),
    "menu-6x10": (6, 10, 1, _PEN_7, 5),
    "menu-8x10": (8, 10, 1, _PEN_7, 7),
    "menu-8x14": (8, 14, 2, _PEN_9, 7),
    "menu-9x15": (9, 15, 2, _PEN_10, 7),
    "bar-4x8": (4, 8, 2, None, 7),
    "bar-6x10": (6, 10, 1, _PEN_7, 7),
    "bar-6x12": (6, 12, 3, _PEN_7, 9),
    "bar-8x14": (8, 14, 2, _PEN_9, 11),
}


def font_sheet(name: str) -> Canvas:
    width, height, top, pen, suit_size = FONTS[name]
    sheet = Canvas(width * _CHARACTERS, height)
    for code in range(_FIRST, _CLUBS):
        x = (code - _FIRST) * width
        if pen:
            pen.write(sheet, chr(code), x + (width - pen.width) // 2, top, 1)
        else:
            write_tiny(sheet, chr(code), x, top)
    y = top + ((pen.height if pen else 5) - suit_size) // 2
    for suit in range(4):
        # A bar's cell is too narrow for a suit, so there it has a second one four codes on.
        pair = Canvas(2 * width, height)
        draw_suit(pair, suit, 1 if pen else 0, y, suit_size, [1])
        for half in range(2):
            x = (_CLUBS + 4 * half + suit - _FIRST) * width
            sheet.paste(pair.cut(half * width, 0, width, height), x, 0)
    return sheet
