"""The one table of sizes: for each screen, its cards, its spacing and the names of its art.

To add a screen size, add a row here and run `make art`.
"""


class Geometry:
    """Sizes are in pixels, for a screen of at least `width` by `height`.

    A card is two tiles by three. `wide` and `narrow` are a tile's width on a table with few
    columns and with many, and `third` is its height. `gap` parts rows of piles, and `pen` is
    the cursor's thickness. A font is named for the size of its cell.
    """

    def __init__(
        self,
        name: str,
        width: int,
        height: int,
        wide: int,
        narrow: int,
        third: int,
        gap: int,
        pen: int,
        menu_font: str,
        bar_font: str,
        title: str,
    ) -> None:
        self.name = name
        self.width = width
        self.height = height
        self.wide = wide
        self.narrow = narrow
        self.third = third
        self.gap = gap
        self.pen = pen
        self.menu_font = menu_font
        self.bar_font = bar_font
        self.title = title

    def sheet(self, half: int) -> str:
        """The name of the cards whose tiles are this wide. Both sheets fit one bitmap."""
        return f"cards-{self.name}-{half}"

    def files(self) -> "list[str]":
        """What a board with this screen needs from `assets/art`."""
        sheets = self.sheet(self.wide), self.sheet(self.narrow)
        names = (self.menu_font, self.bar_font, self.title) + sheets
        return [name + ".raw" for name in names[: 4 if self.wide == self.narrow else 5]]


# From the smallest up.
GEOMETRIES = (
    Geometry("tiny", 128, 128, 9, 7, 10, 3, 2, "menu-5x10", "bar-4x8", "title-small"),
    Geometry("small", 160, 128, 12, 9, 10, 3, 2, "menu-6x10", "bar-4x8", "title-small"),
    Geometry("low", 240, 135, 13, 13, 10, 3, 2, "menu-8x10", "bar-6x10", "title-small"),
    Geometry("medium", 240, 240, 18, 14, 16, 5, 2, "menu-8x13", "bar-6x12", "title-large"),
    Geometry("large", 320, 240, 21, 18, 19, 5, 3, "menu-9x15", "bar-7x12", "title-large"),
)


def geometry_for(width: int, height: int) -> Geometry:
    """The largest that fits, or the smallest if none does."""
    best = GEOMETRIES[0]
    for geometry in GEOMETRIES:
        if geometry.width <= width and geometry.height <= height:
            best = geometry
    return best
