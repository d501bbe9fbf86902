"""Draws a position. It remembers what it drew last, and touches only what differs."""

from displayio import Group, TileGrid
from micropython import const

from storehouse.display.deck import BACK, REDEAL_SLOT, SLOT, Deck
from storehouse.display.text import OFF_SCREEN, number, put, show
from storehouse.display.tiles import SLOT_TILES
from storehouse.engine.legal import turn_move
from storehouse.engine.moves import PILES, RESERVE, STOCK, count_of, source_of, target_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.engine.table import Table

_NOTHING_DRAWN = const(255)
_SPACE = const(32)


class TableView:
    """`grids` has a grid for each pile.

    A column has `rows` of tiles. Where cards are large its grid has three, and the rest are in
    `lower`, about three to a grid, so that those with nothing to show can be hidden. `labels` are
    the stock's count, the storehouse's and the game's name. A mark is an upper and a lower half,
    so it fits any run.
    """

    def __init__(
        self,
        deck: Deck,
        grids: "dict[int, TileGrid]",
        lower: "list[tuple[TileGrid, ...]]",
        rows: int,
        labels: "list[TileGrid]",
        cursor: "tuple[Group, Group]",
        target: "tuple[Group, Group]",
    ) -> None:
        self.deck = deck
        self.grids = grids
        self.lower = lower
        self.rows = rows
        self.labels = labels
        self.cursor = cursor
        self.target = target
        self.open_stock = False
        self.flying = deck.grid(3)
        show(self.flying, False)
        self._under = deck.grid(3, grids[RESERVE].x - deck.tile_width // 4, grids[RESERVE].y, 1)
        for row in range(3):  # the left half of a back
            self._under[row] = SLOT_TILES + 6 * BACK + 2 * row
        self._top = bytearray(PILES)
        self._size = bytearray(PILES)
        self.forget()
        self.unmark(True)
        self.group = Group()
        below = Group()  # apart, for a group of over 32 layers wants a wide gap in the heap
        for column in lower:
            for grid in column:
                below.append(grid)
        self.group.append(below)
        for grid in labels + [self._under]:
            self.group.append(grid)
        for grid in grids.values():
            self.group.append(grid)
        for half in target + cursor:
            self.group.append(half)
        self.group.append(self.flying)

    def forget(self) -> None:
        """Have the next `draw` take nothing for granted."""
        for pile in range(PILES):
            self._top[pile] = _NOTHING_DRAWN

    def draw(self, table: "Table") -> int:
        """Returns how many piles that took. The stock is always one."""
        count = 0
        for pile in self.grids:
            if (
                pile == STOCK
                or table.top[pile] != self._top[pile]
                or table.size[pile] != self._size[pile]
            ):
                self.draw_pile(table, pile)
                count += 1
        return count

    def draw_pile(self, table: "Table", pile: int) -> None:
        top, size = table.top[pile], table.size[pile]
        if pile == STOCK:
            if not size:
                top = REDEAL_SLOT if turn_move(table) else SLOT
            elif not self.open_stock:
                top = BACK
        self.draw_as(pile, top, size)

    def draw_as(self, pile: int, top: int, size: int) -> None:
        is_new = top != self._top[pile]
        if not is_new and size == self._size[pile]:
            return
        self._top[pile], self._size[pile] = top, size
        if pile < STOCK:
            self.deck.draw(self.grids[pile], top, size, self.rows)
            start = 3
            for grid in self.lower[pile]:
                show(grid, start < size + 2)
                if not grid.hidden:
                    self.deck.draw(grid, top, size, self.rows, start)
                start += 3
        elif is_new:
            self.deck.draw(self.grids[pile], top)
        if pile == RESERVE:
            show(self._under, size > 1)
        if pile in (STOCK, RESERVE):
            label = self.labels[pile == RESERVE]
            number(label, 7 + (size > 9), size)
            if size <= 9:
                put(label, 7, _SPACE)

    def card_y(self, pile: int, count: int, size: int = -1) -> int:
        """Where a pile's last `count` cards begin, as it is drawn or at another size."""
        y = self.grids[pile].y
        if pile >= STOCK:
            return y
        return y + self.deck.offset(self.rows, self._size[pile] if size < 0 else size, count)

    def mark(self, pile: int, move: int) -> None:
        """Frame the cards that a move takes, or else the pile's top card, and their target."""
        self._surround(self.cursor, source_of(move) if move else pile, count_of(move) or 1)
        if move:
            self._surround(self.target, target_of(move), 1)
        else:
            self.unmark(False)

    def unmark(self, cursor_too: bool) -> None:
        for half in range(2):
            show(self.target[half], False)
            if cursor_too:
                show(self.cursor[half], False)

    def cover(self, left: int, top: int, right: int, bottom: int) -> None:
        """Hide the labels that a panel with these edges would slice."""
        for grid in self.labels:
            x, y = grid.x - OFF_SCREEN * grid.hidden, grid.y
            x2, y2 = x + grid.width * grid.tile_width, y + grid.height * grid.tile_height
            clear = x2 <= left or right <= x or y2 <= top or bottom <= y
            show(grid, clear or (left <= x and x2 <= right and top <= y and y2 <= bottom))

    def _surround(self, mark: "tuple[Group, Group]", pile: int, count: int) -> None:
        grid = self.grids[pile]
        upper, lower = mark
        show(upper, True)
        show(lower, True)
        upper.x = lower.x = grid.x
        upper.y = self.card_y(pile, count)
        lower.y = self.card_y(pile, 1) + min(grid.height, 3) * self.deck.tile_height
