"""Text and plain colour, made of tiles so that changing them allocates nothing."""

from displayio import Bitmap, Group, Palette, TileGrid
from micropython import const

from storehouse.display.tiles import CHARACTERS, FIRST_CHARACTER

try:
    from vectorio import Rectangle
except ImportError:  # PewPew and Wio Terminal
    Rectangle = None  # type: ignore[assignment, misc]

NIGHT = const(0x0A1E26)
WHITE = const(0xFAF8EE)
PALE = const(0xB4D4D0)
GOLD = const(0xFFD23C)
CREAM = const(0xF4EAD0)
WINE = const(0x8C1C2C)
NAVY = const(0x27409B)

OFF_SCREEN = const(2000)  # how far to the right a hidden layer is moved

_ZERO = const(48)
_UNKNOWN = const(31)  # the question mark's tile
_LEAD_BYTE = const(0xC0)  # in UTF-8, this and above begin a longer character


class Font:
    """A fixed-width font, from a picture that has every character in one row."""

    def __init__(self, bitmap: Bitmap) -> None:
        self.bitmap = bitmap
        self.width = bitmap.width // CHARACTERS
        self.height = bitmap.height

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
    """A palette for text. With no `ground`, whatever is behind the letters shows."""
    palette = Palette(2)
    palette[1] = colour
    if ground is None:
        palette.make_transparent(0)
    else:
        palette[0] = ground
    return palette


def rectangle(palette: Palette, x: int, y: int, width: int, height: int) -> TileGrid:
    """A block of the palette's ground colour: one row of pixels, repeated."""
    return TileGrid(Bitmap(width, 1, 2), pixel_shader=palette, height=height, x=x, y=y)


def backdrop(
    palette: Palette, x: int, y: int, width: int, height: int, scale: int
) -> "Rectangle | TileGrid":
    """A `rectangle` that is drawn twice as fast where vectorio can do it, which is at scale 1.

    `empty` a group that holds one before removing it. Then redraw the whole scene, because
    displayio loses track of where it was.
    """
    if Rectangle is None or scale > 1:
        return rectangle(palette, x, y, width, height)
    return Rectangle(pixel_shader=palette, width=width, height=height, x=x, y=y)


def empty(group: Group) -> None:
    """Take every layer out of a group.

    Removing a group with a vectorio shape still in it copies stale words into the parent, and
    the collector may take one for a pointer and keep garbage alive.
    """
    while len(group):
        group.pop()


def show(layer: "TileGrid | Group", visible: bool) -> None:
    """Show or hide a layer. It looks first, because setting `hidden` always causes a redraw.

    A hidden layer is also moved off the screen, because displayio keeps redrawing its place.
    """
    if layer.hidden == visible:
        layer.hidden = not visible
        layer.x += -OFF_SCREEN if visible else OFF_SCREEN


def paint(grid: TileGrid, palette: Palette) -> None:
    """Change a grid's palette. It looks first, because setting one always causes a redraw."""
    if grid.pixel_shader is not palette:
        grid.pixel_shader = palette


def put(grid: TileGrid, at: int, code: int) -> None:
    """Write one character. It looks first, because writing a tile always causes a redraw."""
    code -= FIRST_CHARACTER
    if grid[at] != code:
        grid[at] = code


def write(grid: TileGrid, at: int, text: "bytes | bytearray", end: int) -> None:
    """Fill the cells from `at` up to `end` with any UTF-8 at all, cut or padded to fit."""
    for code in text:
        if at == end:
            break
        if code < _LEAD_BYTE:
            # This repeats `put` to save a call, because a panel has some 250 cells.
            code -= FIRST_CHARACTER
            if not 0 <= code < CHARACTERS:
                code = _UNKNOWN
            if grid[at] != code:
                grid[at] = code
            at += 1
    for cell in range(at, end):
        if grid[cell]:
            grid[cell] = 0


def write_centred(grid: TileGrid, row: int, text: str) -> None:
    """Replace a row of the grid."""
    text = " " * ((grid.width - len(text)) // 2) + text
    write(grid, row * grid.width, bytes(text, "utf-8"), (row + 1) * grid.width)


def number(grid: TileGrid, end: int, value: int, digits: int = 1) -> int:
    """Write a number that ends before the cell `end`, and return the cell where it begins."""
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
