"""Text and plain colour made of tiles. Changing such text allocates nothing."""

from displayio import Bitmap, Group, Palette, TileGrid
from micropython import const

from storehouse.display.tiles import CHARACTERS, FIRST_CHARACTER

BACKDROP = const(0x0A1E26)
FRAME = const(0x2C5560)
WHITE = const(0xFAF8EE)
PALE = const(0xB4D4D0)
GOLD = const(0xFFD23C)

OFF_SCREEN = const(2000)  # how far to the right a hidden layer waits

_ZERO = const(48)
_UNKNOWN = const(31)  # the question mark's tile
_LEAD_BYTE = const(0xC0)  # in UTF-8, this and above begin a longer character


class Font:
    """A fixed-width font, for tiles and for Label alike. No firmware font is needed."""

    descent = dx = dy = 0

    def __init__(self, bitmap: Bitmap) -> None:
        self.bitmap = bitmap
        self.width = self.shift_x = bitmap.width // CHARACTERS
        self.height = self.ascent = bitmap.height
        self.tile_index = 0

    def get_bounding_box(self) -> "tuple[int, int]":
        return self.width, self.height

    def get_glyph(self, code: int) -> "Font":
        """Label is done with a glyph before it asks again, so the font stands in for them all."""
        code -= FIRST_CHARACTER
        self.tile_index = code if 0 <= code < CHARACTERS else _UNKNOWN
        return self

    def grid(self, palette: Palette, columns: int, x: int, y: int, rows: int = 1) -> TileGrid:
        return TileGrid(
            self.bitmap,
            pixel_shader=palette,
            width=columns,
            height=rows,
            tile_width=self.width,
            tile_height=self.height,
            x=x,
            y=y,
        )


def ink(colour: int, ground: "int | None" = None) -> Palette:
    palette = Palette(2)
    palette[1] = colour
    if ground is None:
        palette.make_transparent(0)
    else:
        palette[0] = ground
    return palette


def rectangle(palette: Palette, x: int, y: int, width: int, height: int) -> TileGrid:
    """The palette's ground: one row of pixels, repeated."""
    return TileGrid(Bitmap(width, 1, 2), pixel_shader=palette, height=height, x=x, y=y)


def show(layer: "TileGrid | Group", visible: bool) -> None:
    """Setting `hidden` redraws a grid even when it changes nothing, so look first.

    displayio also redraws a hidden grid's place at odd moments, so that is off the screen.
    """
    if layer.hidden == visible:
        layer.hidden = not visible
        layer.x += -OFF_SCREEN if visible else OFF_SCREEN


def paint(grid: TileGrid, palette: Palette) -> None:
    """A palette that is set is redrawn too, even if it is the same."""
    if grid.pixel_shader is not palette:
        grid.pixel_shader = palette


def put(grid: TileGrid, at: int, code: int) -> None:
    """And so is a tile."""
    code -= FIRST_CHARACTER
    if grid[at] != code:
        grid[at] = code


def write(grid: TileGrid, at: int, text: "bytes | bytearray", end: int) -> None:
    """Fill the cells from `at` up to `end` with any UTF-8 at all, cut or padded to fit."""
    for code in text:
        if at == end:
            break
        if code < _LEAD_BYTE:
            # `put` in line, for a panel is some 250 of these.
            code -= FIRST_CHARACTER
            if not 0 <= code < CHARACTERS:
                code = _UNKNOWN
            if grid[at] != code:
                grid[at] = code
            at += 1
    for cell in range(at, end):
        if grid[cell]:
            grid[cell] = 0


def number(grid: TileGrid, end: int, value: int, digits: int = 1) -> int:
    """Write at least this many digits, backwards from `end`, and return where they begin."""
    while value or digits > 0:
        end -= 1
        put(grid, end, _ZERO + value % 10)
        value //= 10
        digits -= 1
    return end


def wrap(text: str, width: int) -> "list[str]":
    """Break lines between words, or inside a word that is too long for one."""
    lines = []
    for rest in text.split("\n"):
        while len(rest) > width:
            cut = rest.rfind(" ", 0, width + 1)
            if cut <= 0:
                cut = width
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip()
        lines.append(rest)
    return lines
