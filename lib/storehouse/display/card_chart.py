"""A chart on the panel of where every card is: a row for each suit of each deck, and a key."""

from displayio import TileGrid
from micropython import const

from storehouse.display.panel import CHOICE, COLUMNS, LINES
from storehouse.display.sheets import INKS, load, picture_palette
from storehouse.display.text import CREAM, NIGHT, ink, put, write
from storehouse.display.tiles import CHART_TILES, SUIT_HALVES, SUITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from displayio import Bitmap, Palette

    from storehouse.display.scene import Scene

# Where a card can be. These are also the tiles of the chart's picture.
HOME = const(0)
ON_TABLE = const(1)
IN_WASTE = const(2)
IN_STOCK = const(3)  # and seen in an earlier pass
UNSEEN = const(4)

_SHADED = const(0xE2D2A8)  # the ground of every other suit
_RANKS = const(13)
_CHART_LINES = const(6)  # between the ranks and the key
# For each place in turn: its name in the key, its line, and the column where its symbol goes.
_KEY = (("Home", 7, 0), ("Table", 7, 8), ("Waste", 7, 17), ("Stock", 8, 0), ("Not seen yet", 8, 8))


def show_card_chart(scene: "Scene", decks: int, places: "Sequence[int]") -> None:
    """Draw on a panel that is open with all its lines, until it is next opened or closed.

    A card's place is `places[(suit * decks + copy) * 13 + rank - 2]`.
    """
    panel, font = scene.panel, scene.font
    sheet, palette = load(f"chart-{font.width}x{font.height}", 16), picture_palette(CREAM)
    pitch = sheet.width // CHART_TILES
    left = panel.left + COLUMNS * font.width - _RANKS * pitch
    key = [""] * LINES
    for place, (name, line, column) in enumerate(_KEY):
        key[line] += " " * (column + 2 - len(key[line])) + name
        y = panel.lines[line].y + (font.height - sheet.height) // 2
        _add_symbols(scene, sheet, palette, [place], panel.left + column * font.width, y)
    for line in range(LINES):
        panel.write(line, key[line], "", CHOICE)

    small, black = scene.small_font, ink(NIGHT, CREAM)
    for i, rank in enumerate(b"2 3 4 5 6 7 8 9 10 J Q K A".split()):
        x = left + i * pitch + (pitch - len(rank) * small.width + 1) // 2
        grid = small.grid(black, len(rank), x, panel.lines[1].y - small.height - 1)
        write(grid, 0, rank, len(rank))
        panel.picture.append(grid)

    room = _CHART_LINES * font.height // 4  # for each suit
    shaded = picture_palette(_SHADED)
    for suit in range(4):
        middle = panel.lines[1].y - 1 + suit * room + room // 2
        pip = small.grid(ink(INKS[suit], CREAM), 2, 0, middle - small.height // 2)
        pip.x = left - 2 * small.width - 2
        put(pip, 0, SUITS + suit)
        put(pip, 1, SUIT_HALVES + suit)
        panel.picture.append(pip)
        rows = places[suit * decks * _RANKS : (suit + 1) * decks * _RANKS]
        y = middle - decks * sheet.height // 2
        _add_symbols(scene, sheet, palette if suit % 2 else shaded, rows, left, y)


def _add_symbols(
    scene: "Scene", sheet: "Bitmap", palette: "Palette", places: "Sequence[int]", x: int, y: int
) -> None:
    """Thirteen to a row."""
    grid = TileGrid(
        sheet,
        pixel_shader=palette,
        width=min(len(places), _RANKS),
        height=max(len(places) // _RANKS, 1),
        tile_width=sheet.width // CHART_TILES,
        x=x,
        y=y,
    )
    for i, place in enumerate(places):
        grid[i] = place
    scene.panel.picture.append(grid)
