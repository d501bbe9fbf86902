"""Draws a position. It remembers what it drew last, and touches only what differs."""

from displayio import Group, TileGrid
from micropython import const

from storehouse.display.deck import BACK, REDEAL_SLOT, SLOT, Deck
from storehouse.display.text import number, show, write
from storehouse.engine.legal import turn_move
from storehouse.engine.moves import (
    FOUNDATION,
    PILES,
    RESERVE,
    STOCK,
    count_of,
    source_of,
    target_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.engine.table import Table

_NOTHING_DRAWN = const(255)


class TableView:
    """The table's layers, which `build_table` fills in, for columns of `rows` of tiles.

    grids      a grid for each pile
    lower      for each column, the grids that continue it, which are hidden while it is short
    counts     for a pile, a label's grid and the cells for its count. FOUNDATION has the score.
    under      the edge of a card that shows from under the storehouse's top one
    flying     the card that is sliding
    cursor, target   each an upper and a lower half, so that they fit any run
    run_sides  the part of the cursor's sides that only a run needs, drawn with `side_tile`
    choices    the mark that Up and Down offer other moves
    """

    def __init__(self, deck: Deck, rows: int) -> None:
        self.deck = deck
        self.rows = rows
        self.open_stock = False
        self.group = Group()
        self.grids: dict[int, TileGrid] = {}
        self.lower: list[list[TileGrid]] = []
        self.counts: dict[int, tuple[TileGrid, int, int]] = {}
        self.under = deck.grid(3, width=1)
        self.flying = deck.grid(3)
        show(self.flying, False)
        self.cursor = Group(), Group()
        self.target = Group(), Group()
        self.run_sides = Group()
        self.side_tile = 0
        self.choices = Group()
        self._top = bytearray(PILES)
        self._size = bytearray(PILES)
        self.forget()

    def forget(self) -> None:
        """Make the next `draw` draw every pile."""
        for pile in range(PILES):
            self._top[pile] = _NOTHING_DRAWN

    def draw(self, table: "Table") -> int:
        """Returns how many piles were drawn. The stock always counts as one."""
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
        """Draw a pile with this top card and size, whatever the position has there."""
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
            return
        if is_new:
            self.deck.draw(self.grids[pile], top)
        if pile == RESERVE:
            show(self.under, size > 1)
        elif pile >= FOUNDATION:
            pile, size = FOUNDATION, 0
            for each in range(FOUNDATION, PILES):
                size += self._size[each]
        if pile in self.counts:
            label, start, end = self.counts[pile]
            write(label, start, b"", number(label, end, size))

    def card_y(self, pile: int, count: int, size: int = -1) -> int:
        """Where a pile's last `count` cards begin, as it is drawn or at another size."""
        y = self.grids[pile].y
        if pile >= STOCK:
            return y
        return y + self.deck.offset(self.rows, self._size[pile] if size < 0 else size, count)

    def mark(self, pile: int, move: int, has_choices: bool = False) -> None:
        """Frame the cards that a move takes, or else the pile's top card, and mark their target."""
        self._surround(self.cursor, source_of(move) if move else pile, count_of(move) or 1)
        upper, lower = self.cursor
        extra = lower.y - upper.y - 3 * self.deck.tile_height  # how much longer than one card
        _place(self.choices, has_choices, lower.x, lower.y)
        _place(self.run_sides, extra > 0, lower.x, lower.y)
        if extra > 0:
            for i in range(2):
                side: TileGrid = self.run_sides[i]  # type: ignore[assignment]
                for y in range(side.height):
                    tile = self.side_tile + (y < side.height - extra)  # the next tile is clear
                    if side[y] != tile:
                        side[y] = tile
        if move:
            self._surround(self.target, target_of(move), 1)
        else:
            self.unmark(False)

    def unmark(self, cursor_too: bool) -> None:
        """Hide the target's corners and, if asked, the cursor."""
        for half in range(2):
            show(self.target[half], False)
            if cursor_too:
                show(self.cursor[half], False)
        if cursor_too:
            show(self.run_sides, False)
            show(self.choices, False)

    def _surround(self, mark: "tuple[Group, Group]", pile: int, count: int) -> None:
        grid = self.grids[pile]
        height = min(grid.height, 3) * self.deck.tile_height
        # Where only a card's rank and suit show, the mark stands back so as not to touch them.
        margin = 2 if grid.height == 1 else 0
        _place(mark[0], True, grid.x, self.card_y(pile, count) - margin)
        _place(mark[1], True, grid.x, self.card_y(pile, 1) + height + margin // 2)


def _place(group: Group, visible: bool, x: int, y: int) -> None:
    show(group, visible)
    if visible:
        group.x, group.y = x, y
