"""Every size and place: which art a screen gets, and where the piles go on it.

To add a screen size, add a row to GEOMETRIES and run `make art`.
"""

from micropython import const

from storehouse.engine.moves import FOUNDATION, RESERVE, STOCK, WASTE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.engine.rules import Rules

_FEW_COLUMNS = const(4)  # up to this many leave room for wide cards
_LONGEST_COLUMN = const(14)  # in rows of tiles: eleven covered cards and a whole one
_PANEL_LINES = const(10)  # with the title
_PANEL_PADDING = const(8)  # the least, in pixels


class Geometry:
    """The art and spacing for a screen of at least `width` by `height` pixels.

    wide, narrow  half a card's width, on a table with few columns and with many
    third         a third of a card's height
    pen           the cursor's thickness
    menu, bar     the width and height of a letter on the panel, and in the bars
    title         "small" or "large"
    corner        the radius of the screen's corners, where they are rounded
    """

    def __init__(
        self,
        name: str,
        width: int,
        height: int,
        wide: int,
        narrow: int,
        third: int,
        pen: int,
        menu: "tuple[int, int]",
        bar: "tuple[int, int]",
        title: str,
        corner: int = 0,
    ) -> None:
        self.name = name
        self.width = width
        self.height = height
        self.wide = wide
        self.narrow = narrow
        self.third = third
        self.pen = pen
        self.menu = menu
        self.bar = bar
        self.title = title
        self.corner = corner

    def sheet(self, half: int) -> str:
        """The name of the cards whose tiles are this wide. Both sheets fit one bitmap."""
        return f"cards-{half}x{self.third}-{self.wide}"

    def art(self, kind: str) -> str:
        """The name of the "title", the "bar" or "menu" font, or the "map" or "chart" symbols."""
        if kind == "title":
            return "title-" + self.title
        width, height = self.bar if kind == "bar" else self.menu
        return f"{kind}-{width}x{height}"

    def files(self) -> "list[str]":
        """What a board with this screen needs from `assets/art`."""
        names = [self.art(kind) for kind in ("title", "bar", "menu", "map", "chart")]
        names += [self.sheet(half) for half in sorted({self.wide, self.narrow})]
        return [name + ".raw" for name in names]


# From the smallest up.
GEOMETRIES = (
    Geometry("tiny", 128, 128, 9, 7, 10, 2, (5, 10), (4, 8), "small"),
    Geometry("small", 160, 128, 11, 9, 10, 2, (6, 10), (4, 8), "small"),
    Geometry("low", 240, 135, 13, 13, 10, 2, (8, 10), (5, 10), "small"),
    Geometry("middling", 240, 160, 14, 14, 13, 2, (8, 12), (5, 10), "small"),
    Geometry("wide", 320, 170, 17, 17, 14, 2, (10, 13), (6, 10), "large"),
    Geometry("medium", 240, 240, 16, 14, 16, 2, (8, 15), (6, 12), "large"),
    Geometry("tall", 240, 280, 16, 14, 16, 2, (8, 17), (5, 10), "large", corner=40),
    Geometry("large", 320, 240, 18, 18, 18, 3, (10, 14), (7, 12), "large"),
)


def scale_for(width: int, height: int) -> int:
    """A very large screen magnifies a smaller one's art, because larger art would fill the heap."""
    return max(min(width // 240, height // 135), 1)


def geometry_for(width: int, height: int) -> Geometry:
    """The largest that fits once it is magnified, or the smallest if none does."""
    scale = scale_for(width, height)
    best = GEOMETRIES[0]
    for geometry in GEOMETRIES:
        if geometry.width * scale <= width and geometry.height * scale <= height:
            best = geometry
    return best


class Frame:
    """How a screen is divided, whatever the game. Sizes are before magnifying by `scale`.

    bar        the height of the status bar, and of the footer
    margin     how far the bars' text keeps from the screen's sides
    top        where the first row of cards begins
    below      where it ends, with its cursor
    is_tall    whether the panel fits below that row. Otherwise it fills the space between the bars.
    """

    def __init__(self, width: int, height: int) -> None:
        geometry = self.geometry = geometry_for(width, height)
        self.scale = scale_for(width, height)
        self.width, self.height = width // self.scale, height // self.scale
        self.bar = geometry.bar[1] + 1 + geometry.corner // 5
        self.margin = max(geometry.bar[0] // 2, 2 * geometry.corner // 5)
        self.top = self.bar + geometry.third // 5
        self.below = self.top + 3 * geometry.third + geometry.pen
        room = self.height - self.bar - self.below
        self.is_tall = room >= _PANEL_LINES * geometry.menu[1] + _PANEL_PADDING


class Layout:
    """Where one game's piles go.

    The first row has the stock and the waste, and then the foundations on a tray. With few
    columns, these stand under the foundations and the storehouse is at their left. With many,
    they take the whole width and the storehouse joins the first row.

    piles   maps a pile to its x, y and rows of tiles
    half    a tile's width
    pitch   from one column to the next
    tray    its left and bottom. It reaches the status bar and the screen's right edge.
    has_label_row   whether there is a line of text between the foundations and the columns
    """

    def __init__(self, frame: Frame, rules: "Rules", spare_rows: int = 0) -> None:
        """The columns leave `spare_rows` of tiles free below them, with a pixel between rows."""
        geometry, width, top = frame.geometry, frame.width, frame.top
        third, line = geometry.third, geometry.bar[1]
        self.is_wide = rules.columns <= _FEW_COLUMNS
        self.has_label_row = frame.is_tall or not self.is_wide
        half = self.half = geometry.wide if self.is_wide else geometry.narrow
        tray_bottom = frame.below + line * self.has_label_row
        columns_y = tray_bottom + (third // 4 if self.has_label_row else 1)

        if self.is_wide:
            # What the six cards leave is shared out, with a double share after the waste.
            left = (width - 12 * half) // 8
            pitch = 2 * half + left
            foundations_x = width - 4 * pitch
            columns_x = foundations_x + (_FEW_COLUMNS - rules.columns) * pitch // 2
            # The storehouse is below the stock's label, which has two lines on a tall screen.
            label = 2 * line + third // 2 if frame.is_tall else line + third // 4
            reserve = max(left, half // 4 + 2), frame.below + label
        else:
            pitch = width // 8
            left = (width - 7 * pitch) // 2 - half
            foundations_x = left + 4 * pitch
            columns_x = left + (8 - rules.columns) * pitch // 2
            reserve = left + 5 * pitch // 2, top
        self.pitch = pitch
        self.tray = foundations_x - max(left, geometry.pen + 1), tray_bottom

        bottom = frame.height - frame.bar - spare_rows * (third + 1)
        rows = min((bottom - columns_y) // third, _LONGEST_COLUMN)
        piles = {i: (columns_x + i * pitch, columns_y, rows) for i in range(rules.columns)}
        piles[STOCK] = left, top, 3
        piles[WASTE] = left + pitch, top, 3
        piles[RESERVE] = reserve[0], reserve[1], 3
        for suit in range(4):
            x = foundations_x + suit * pitch
            if rules.decks == 1:
                piles[FOUNDATION + 2 * suit] = x, top, 3
            else:  # two foundations share a place, and each shows only the top of its card
                piles[FOUNDATION + 2 * suit] = x, top + third // 4, 1
                piles[FOUNDATION + 2 * suit + 1] = x, top + 7 * third // 4, 1
        self.piles = piles
