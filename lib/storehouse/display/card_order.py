"""A puzzle's storehouse, stock and waste, spelt out along the foot of the table."""

from displayio import Group
from micropython import const

from storehouse.display.text import show, write_centred
from storehouse.engine.cards import FACE
from storehouse.engine.moves import RESERVE, STOCK, WASTE
from storehouse.play.puzzles import MOST_CARDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from storehouse.display.scene import Scene
    from storehouse.engine.table import Table

ORDER_ROWS = const(3)
_PILES = (RESERVE, STOCK, WASTE)
_OWN_ROW = const(99)
# The ways to lay the cards out, from the clearest: the pixels between cards, and how many cards
# must fit beside a pile's name. The last has room for any puzzle on the smallest screen.
_WAYS = ((3, _OWN_ROW), (1, _OWN_ROW), (3, 1), (2, 1), (1, 1), (0, 1), (0, 0))


class CardOrder:
    """Each pile's name and then its cards, the next one first, running on from row to row."""

    def __init__(self, scene: "Scene") -> None:
        self._scene = scene
        self._group = Group()
        self._names = []
        for name in ("Store", "Stock", "Waste"):
            grid = scene.small_font.grid(scene.cloth, len(name), 0, 0)
            write_centred(grid, 0, name)
            self._names.append(grid)
        self._cards = [scene.deck.grid(1) for _ in range(MOST_CARDS)]
        for grid in self._names + self._cards:
            self._group.append(grid)
        scene.overlay.append(self._group)

    def draw(self, table: "Table") -> None:
        for gap, beside in _WAYS:
            if self._lay_out(table, gap, beside, False) <= ORDER_ROWS:
                break
        self._lay_out(table, gap, beside, True)

    def close(self) -> None:
        self._scene.overlay.remove(self._group)
        self._scene.draw_all = True  # which is less than these rows and the next screen apart

    def _lay_out(self, table: "Table", gap: int, beside: int, for_real: bool) -> int:
        """Returns how many rows it takes. Nothing is drawn unless it is `for_real`."""
        deck, width = self._scene.deck, self._scene.width
        left = x = 2 * gap if gap > 1 else 0
        row = used = 0
        for i in range(len(_PILES)):
            pile, name = _PILES[i], self._names[i]
            if for_real:
                show(name, table.size[pile] > 0)
            for depth in range(-1 if table.size[pile] else 0, table.size[pile]):
                grid = name if depth < 0 else self._cards[used]
                # The last column of a letter is blank, and the smallest screen needs that pixel.
                size = grid.width * grid.tile_width - (depth < 0)
                cards = (gap + 2 * deck.tile_width) * beside if depth < 0 else 0
                if x > left and x + size + cards > width:
                    x = left
                    row += 1
                if for_real:
                    if depth >= 0:
                        deck.draw(grid, table.card_at(pile, depth) & FACE)
                    self._place(grid, x, row)
                x += size + gap
                used += depth >= 0
        if for_real:
            for spare in range(used, MOST_CARDS):
                show(self._cards[spare], False)
        return row + 1

    def _place(self, grid: "TileGrid", x: int, row: int) -> None:
        scene = self._scene
        pitch = scene.deck.tile_height + 1
        show(grid, True)
        grid.x = x
        top = scene.height - scene.bars.height - (ORDER_ROWS - row) * pitch
        grid.y = top + (pitch - grid.tile_height) // 2
