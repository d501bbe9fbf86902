"""Makes the parts of the scene that last. It runs at start-up, and is not kept."""

from displayio import Palette
from micropython import const

from storehouse.display.bars import Bars
from storehouse.display.sheets import CARD_COLOURS, INKS
from storehouse.display.text import Font, rectangle
from storehouse.display.tiles import CLEAR, PAPER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid
    from vectorio import Rectangle

_MESSAGE = const(33)  # the widest, where each button is named by one letter


def felt(palette: Palette, width: int, height: int) -> "Rectangle | TileGrid":
    """A vector shape draws twice as fast as tiles, but PewPew and Wio Terminal have none."""
    try:
        from vectorio import Rectangle
    except ImportError:
        return rectangle(palette, 0, 0, width, height)
    return Rectangle(pixel_shader=palette, width=width, height=height, x=0, y=0)


def card_palette() -> Palette:
    palette = Palette(len(CARD_COLOURS))
    palette.make_transparent(CLEAR)
    for i, colour in enumerate(CARD_COLOURS):
        palette[i] = colour
    return palette


def suit_inks() -> "list[int]":
    """Three strengths of each suit's colour, from the faintest."""
    paper = CARD_COLOURS[PAPER]
    inks = []
    for ink in INKS:
        for thirds in (1, 2, 3):
            colour = 0
            for shift in (0, 8, 16):
                mixed = (ink >> shift & 255) * thirds + (paper >> shift & 255) * (3 - thirds)
                colour |= mixed // 3 << shift
            inks.append(colour)
    return inks


def make_bars(font: Font, width: int, height: int, labels: "tuple[str, ...]") -> Bars:
    # A message redraws the whole footer, so that is no wider than these labels call for.
    needed = _MESSAGE + sum([len(label) - 1 for label in labels if label])
    columns = min(needed, width // font.width)
    return Bars(font, width, height, labels, columns, _legends(labels, columns))


def _legends(labels: "tuple[str, ...]", columns: int) -> "list[bytes]":
    """The table's, for a draw and a redeal: as much as fits with these names for the buttons."""
    undo = "  $3 undo" if labels[2] else ""
    menu = "  $4" if labels[3].lower() == "menu" else "  $4 menu"
    lines = []
    for turn in ("draw", "redeal"):
        start = "$1 play  $2 " + turn
        for legend in (start + undo + menu, start + menu, "$2 " + turn + menu):
            spare = columns - len(legend)
            for i in range(4):
                spare -= legend.count(f"${i + 1}") * (len(labels[i]) - 2)
            if spare + legend.count("  ") >= 0:
                break
        lines.append(bytes(legend if spare >= 0 else legend.replace("  ", " "), "utf-8"))
    return lines
