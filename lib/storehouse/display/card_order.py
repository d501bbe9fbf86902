"""A puzzle's storehouse, stock and waste, spelt out along the foot of the table."""

from array import array

from displayio import Group
from micropython import const

from storehouse.display.text import show, write_centred
from storehouse.engine.cards import FACE
from storehouse.engine.moves import RESERVE, STOCK, WASTE
from storehouse.play.puzzles import MOST_CARDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.display.scene import Scene
    from storehouse.engine.table import Table

ORDER_ROWS = const(3)
_PILES = (RESERVE, STOCK, WASTE)
_NAMES = const(3)
_PIECES = const(_NAMES + MOST_CARDS)
_EACH_STEP = const(4)  # pieces. All at once would keep a press waiting for a tenth of a second.
_HIDDEN = const(255)  # as a piece's row
_OWN_ROW = const(99)
# The ways to lay the cards out, from the clearest: the pixels between cards, and how many cards
# must fit beside a pile's name. The last has room for any puzzle on the smallest screen.
_WAYS = ((3, _OWN_ROW), (1, _OWN_ROW), (3, 1), (2, 1), (1, 1), (0, 1), (0, 0))


class CardOrder:
    """Each pile's name and then its cards, the next one first, running on from row to row.

    Its pieces are the three names, and then the cards. After `lay_out`, call `step` while `busy`.
    """

    def __init__(self, scene: "Scene") -> None:
        self._scene = scene
        self._group = Group()
        self._pieces = []
        for name in ("Store", "Stock", "Waste"):
            grid = scene.small_font.grid(scene.cloth, len(name), 0, 0)
            write_centred(grid, 0, name)
            self._pieces.append(grid)
        self._pieces += [scene.deck.grid(1) for _ in range(MOST_CARDS)]
        for grid in self._pieces:
            self._group.append(grid)
        scene.overlay.append(self._group)
        self._x = array("H", range(_PIECES))
        self._row = bytearray(_PIECES)
        self._face = bytearray(_PIECES)
        self._drawn = _PIECES

    def lay_out(self, table: "Table") -> None:
        self._drawn = 0
        for gap, beside in _WAYS:
            if self._fits(table, gap, beside):
                break

    def busy(self) -> bool:
        return self._drawn < _PIECES

    def step(self) -> None:
        scene = self._scene
        pitch = scene.deck.tile_height + 1
        top = scene.height - scene.bars.height - ORDER_ROWS * pitch
        first, self._drawn = self._drawn, min(self._drawn + _EACH_STEP, _PIECES)
        for i in range(first, self._drawn):
            grid = self._pieces[i]
            show(grid, self._row[i] != _HIDDEN)
            if not grid.hidden:
                grid.x = self._x[i]
                grid.y = top + self._row[i] * pitch + (pitch - grid.tile_height) // 2
                if i >= _NAMES:
                    scene.deck.draw(grid, self._face[i])

    def close(self) -> None:
        self._scene.overlay.remove(self._group)
        self._scene.draw_all = True  # which is less than these rows and the next screen apart

    def _fits(self, table: "Table", gap: int, beside: int) -> bool:
        """Give every piece a place, and return whether the rows are enough."""
        width, card_width = self._scene.width, 2 * self._scene.deck.tile_width
        left = x = 2 * gap if gap > 1 else 0
        row, card = 0, _NAMES
        for piece in range(_PIECES):
            self._row[piece] = _HIDDEN
        for name in range(_NAMES):
            pile = _PILES[name]
            for depth in range(-1 if table.size[pile] else 0, table.size[pile]):
                if depth < 0:
                    # A letter's last column is blank, and the smallest screen needs that pixel.
                    piece, size = name, self._pieces[name].width * self._scene.small_font.width - 1
                    needed = size + (gap + card_width) * beside
                else:
                    piece, size, needed = card, card_width, card_width
                    self._face[card] = table.card_at(pile, depth) & FACE
                    card += 1
                if x > left and x + needed > width:
                    x, row = left, row + 1
                self._x[piece], self._row[piece] = x, row
                x += size + gap
        return row < ORDER_ROWS
