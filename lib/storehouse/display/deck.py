"""Draws cards from a small sheet of tiles.

A card is two tiles wide and three high. Every pile shows one suit, so the sheet has a
single ink, and a pile takes its colour from the palette that its grid is given.
"""

from displayio import Bitmap, Palette, TileGrid
from micropython import const

from storehouse.display.text import paint
from storehouse.display.tiles import (
    BACK_TILES,
    EDGE_TILES,
    FACE_TILES,
    PIP_TILES,
    RANK_TILES,
    REDEAL_TILES,
    SLOT_TILES,
    SUIT_TILES,
)
from storehouse.engine.cards import ACE, TEN, TWO, rank, suit

# What a pile can show besides a card. No card has any of these numbers.
SLOT = const(0)
BACK = const(1)
REDEAL_SLOT = const(15)

_MOST_EDGES = const(5)


class Deck:
    """A sheet of tiles, with a palette for each suit."""

    def __init__(self, sheet: Bitmap, palettes: "list[Palette]", width: int, height: int) -> None:
        self.sheet = sheet
        self.palettes = palettes
        self.tile_width = width
        self.tile_height = height

    def grid(self, rows: int, x: int = 0, y: int = 0, width: int = 2) -> TileGrid:
        return TileGrid(
            self.sheet,
            pixel_shader=self.palettes[0],
            width=width,
            height=rows,
            tile_width=self.tile_width,
            tile_height=self.tile_height,
            x=x,
            y=y,
        )

    def draw(self, grid: TileGrid, top: int, size: int = 1, rows: int = 3, start: int = 0) -> None:
        """Draw a run of `size` cards that ends with `top`, or one of the other pictures.

        A run that is too long for `rows` shows only the edges of its middle cards. The grid
        takes as many rows as it has room for, from the row `start` down.
        """
        is_face = BACK < top != REDEAL_SLOT
        if is_face:
            paint(grid, self.palettes[suit(top)])
        covered = min(size - 1, rows - 3) if is_face else 0  # in rows
        for at in range(grid.height):
            row = start + at
            left = right = 0
            if row > covered + 2:
                pass
            elif top == BACK:
                left = BACK_TILES + 2 * row
            elif not is_face:
                left = (REDEAL_TILES if top == REDEAL_SLOT and row < 2 else SLOT_TILES) + 2 * row
            elif row > covered:
                left = 2 * (row - covered - 1)
                if TEN < rank(top) < ACE:
                    left += FACE_TILES + 4 * (rank(top) - TEN - 1)
                else:
                    left += PIP_TILES + 4 * suit(top)
            else:
                depth = size - 1 if not row else 0  # of this row's highest card
                here = 1
                if 0 < row < covered:
                    depth = (size - 2) * (covered - row) // (covered - 1)
                    here = depth - (size - 2) * (covered - row - 1) // (covered - 1)
                if here > 1:
                    left = right = EDGE_TILES + min(here, _MOST_EDGES) - 2
                else:
                    left = RANK_TILES + rank(top) - TWO + depth
                    right = SUIT_TILES + suit(top)
            if left and not right:
                right = left + 1
            # Look first, because writing a tile always causes a redraw.
            if grid[2 * at] != left:
                grid[2 * at] = left
            if grid[2 * at + 1] != right:
                grid[2 * at + 1] = right

    def offset(self, rows: int, size: int, count: int) -> int:
        """How far down a drawn run its last `count` cards begin, in pixels."""
        spare = rows - 3
        above = max(size - count, 0)
        if size - 1 <= spare or not above:
            return above * self.tile_height
        return self.tile_height + (above - 1) * (spare - 1) * self.tile_height // (size - 2)
