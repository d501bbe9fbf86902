"""Where the piles and their labels go, for any screen and game. A tight heap drops it."""

from micropython import const

from storehouse.engine.moves import FOUNDATION, RESERVE, STOCK, WASTE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.display.geometry import Geometry
    from storehouse.engine.rules import Rules

_FEW_COLUMNS = const(4)  # or fewer leave room for wide cards
_LONGEST_COLUMN = const(14)  # rows, for eleven covered cards and a whole one


class Layout:
    """A table for a screen whose bars, and lines of text, are `line` pixels high.

    `piles` maps a pile to its x, y and rows of tiles, which are `half` wide. `labels` are the
    top centres of the stock's count, the storehouse's and the game's name. The name has `room`,
    a width and a height.
    """

    def __init__(
        self, geometry: "Geometry", width: int, height: int, line: int, rules: "Rules"
    ) -> None:
        third, gap = geometry.third, geometry.gap
        is_wide = rules.columns <= _FEW_COLUMNS
        half = self.half = geometry.wide if is_wide else geometry.narrow
        places = 6 if is_wide else 8
        pitch = width // places
        left = (width - (places - 1) * pitch) // 2 - half
        middle = left + pitch // 2 + half  # of the first two places

        # Above the columns are a whole card and, on a narrow table, the foundations' corners.
        top = line + gap
        columns_y = top + 3 * third + gap + (0 if is_wide else third + gap)
        rows = min((height - line - columns_y) // third, _LONGEST_COLUMN)
        spare = min(height - line - columns_y - rows * third, third)
        columns_y += spare // 2
        x = left + (8 - rules.columns) * pitch // 2  # centred under the foundations
        piles = self.piles = {i: (x + i * pitch, columns_y, rows) for i in range(rules.columns)}

        _place_foundations(piles, rules, left, top, pitch, third)

        if is_wide:
            # The storehouse stands left of the columns, between its count and the stock's.
            x = left - (left > 2)
            y = top + 3 * third + geometry.pen
            below = y + line + 2 * gap + 3 * third + geometry.pen
            piles[STOCK] = x, top, 3
            piles[WASTE] = x + pitch, top, 3
            piles[RESERVE] = middle - half, y + line + 2 * gap, 3
            self.labels = (middle, y), (middle, below), (middle, below + line + gap)
            self.room = 2 * pitch, height - below - 2 * line - gap
        else:
            y = top + third + gap + spare // 4
            piles[STOCK] = left + 2 * pitch + gap, y, 3
            piles[WASTE] = left + 3 * pitch + gap, y, 3
            piles[RESERVE] = left + 5 * pitch - gap, y, 3
            below = y + 3 * third - line
            self.labels = (middle, below), (middle + 6 * pitch, below), (middle, y)
            self.room = 2 * pitch, below - y


def _place_foundations(
    piles: "dict[int, tuple[int, int, int]]",
    rules: "Rules",
    left: int,
    top: int,
    pitch: int,
    third: int,
) -> None:
    is_wide = rules.columns <= _FEW_COLUMNS
    for suit in range(4):
        for deck in range(rules.decks):
            x = left + (2 + suit) * pitch
            if rules.decks == 1:
                place = x, top, 3 if is_wide else 1
            elif is_wide:
                place = x, top + (1 + 6 * deck) * third // 4, 1
            else:
                place = left + (2 * suit + deck) * pitch, top, 1
            piles[FOUNDATION + 2 * suit + deck] = place
