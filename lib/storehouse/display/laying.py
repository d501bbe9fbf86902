"""Makes the table for a game. It runs when the game changes, and a tight heap drops it."""

from displayio import Bitmap, Group, Palette, TileGrid
from micropython import const

from storehouse.display.deck import Deck
from storehouse.display.geometry import geometry_for
from storehouse.display.layout import Layout
from storehouse.display.sheets import load
from storehouse.display.table_view import TableView
from storehouse.display.text import GOLD, Font, wrap, write
from storehouse.engine.moves import STOCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busdisplay import BusDisplay

    from storehouse.engine.rules import Rules

_SMALL = const(10)  # a third of a card's height
_DARK = const(1)
_BRIGHT = const(2)


def lay_table(
    display: "BusDisplay",
    rules: "Rules",
    font: Font,
    palette: Palette,
    palettes: "list[Palette]",
    sheet: Bitmap,
    clear: "Callable[[], None]",
) -> TableView:
    """`palette` is the labels' and `palettes` the suits'. The cards are read into `sheet`.

    `clear` frees the last table, at the moment when this one will take its very place in the heap.
    """
    geometry = geometry_for(display.width, display.height)
    layout = Layout(geometry, display.width, display.height, font.height, rules)
    half, third = layout.half, geometry.third
    deck = Deck(load(geometry.sheet(half), 16, sheet), palettes, half, third)
    columns = layout.room[0] // font.width
    name = wrap(rules.name, columns)
    if len(name) * font.height > layout.room[1] or " ".join(name) != rules.name:
        name = [rules.short]

    clear()
    cursor, target = _marks(deck, geometry.pen)
    grids = {}
    lower = []
    for pile in sorted(layout.piles):
        x, y, rows = layout.piles[pile]
        # Clear tiles are slow to draw, but on a small screen another grid's heap is dearer.
        step = 3 if third > _SMALL else rows
        # A last row by itself is not worth a grid.
        starts = list(range(0, rows - 1 if rows > step + 1 else rows, step)) + [rows]
        parts = [
            deck.grid(starts[i + 1] - starts[i], x, y + starts[i] * third)
            for i in range(len(starts) - 1)
        ]
        grids[pile] = parts[0]
        if pile < STOCK:
            lower.append(tuple(parts[1:]))
    labels = [
        _label(font, palette, lines, layout.labels[i])
        for i, lines in enumerate((["Stock 00"], ["Store 00"], name))
    ]
    return TableView(deck, grids, lower, layout.piles[0][2], labels, cursor, target)


def _label(font: Font, palette: Palette, lines: "list[str]", at: "tuple[int, int]") -> TileGrid:
    columns = max([len(line) for line in lines])
    grid = font.grid(palette, columns, at[0] - columns * font.width // 2, at[1], len(lines))
    for row, line in enumerate(lines):
        start = row * columns + (columns - len(line)) // 2
        write(grid, start, bytes(line, "utf-8"), start + len(line))
    return grid


def _marks(deck: Deck, pen: int) -> "tuple[tuple[Group, Group], tuple[Group, Group]]":
    """The cursor's frame and the target's corners, each a half for a card's top and its bottom.

    A mark is a bright line between dark ones, to show on cloth and on paper without colour.
    It is made of thin pieces, since a clear pixel costs more to draw than a solid one.
    """
    across, down = pen + 2, pen + 1  # the thickness of an upright, and of a bar
    corner = Bitmap(2 * across, 2 * down, 3)
    for y in range(corner.height):
        for x in range(corner.width if y < down else across):
            bright = x and (x <= pen or y < pen)
            corner[y * corner.width + x] = _BRIGHT if bright else _DARK
    palette = Palette(3)
    palette.make_transparent(0)
    palette[_DARK] = 0
    palette[_BRIGHT] = GOLD
    left, width = 1 - across, 2 * (deck.tile_width + across - 1)
    leg = (3 * deck.tile_height - 2) // 2

    cursor, target = (Group(), Group()), (Group(), Group())
    for is_lower in (False, True):
        # The upper bar starts as late as it can, to spare the rank of a covered card.
        y = -1 if is_lower else 1 - pen
        bar = TileGrid(
            corner,
            pixel_shader=palette,
            width=width,
            tile_width=1,
            tile_height=down,
            default_tile=across,
            x=left,
            y=y,
        )
        for x in range(across):
            bar[x] = bar[width - 1 - x] = x
        bar.flip_y = is_lower
        cursor[is_lower].append(bar)
        for is_right in (False, True):
            upright = TileGrid(
                corner,
                pixel_shader=palette,
                height=leg,
                tile_width=across,
                tile_height=1,
                default_tile=2 * down,
                x=left + is_right * (width - across),
                y=y - leg if is_lower else y + down,
            )
            angle = TileGrid(
                corner,
                pixel_shader=palette,
                x=left + is_right * (width - corner.width),
                y=y + is_lower * (down - corner.height),
            )
            upright.flip_x = angle.flip_x = is_right
            angle.flip_y = is_lower
            cursor[is_lower].append(upright)
            target[is_lower].append(angle)
    return cursor, target
