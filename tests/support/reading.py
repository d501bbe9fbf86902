"""Reads a virtual handheld's screen: words from its tiles and Labels, cards from its pixels."""

import functools

from sim.art import cards
from sim.virtual import blinka
from sim.virtual import pictures as images
from storehouse.display.layout import CARD_SIZES
from storehouse.engine.moves import STOCK

_CHARACTERS = 99
_SUITS = str.maketrans("{|}~", "CDHS", "\x7f\x80\x81\x82")


def words(device):
    """All the text on the screen from the top down, with suits as letters."""
    rows = {}
    app = device.app
    covered = list(app.scene.table.group) if app and len(app.scene.overlay) else []
    for grid, x, y, tiles in blinka.visible_grids(device.display.root_group):
        if grid.bitmap.width == _CHARACTERS * grid.tile_width and grid not in covered:
            for i, tile in enumerate(tiles):
                row = rows.setdefault(y + i // grid.width * grid.tile_height, {})
                at = x + i % grid.width * grid.tile_width
                row[at] = chr(32 + tile) if tile else row.get(at, " ")
    lines = ("".join(text for _, text in sorted(row.items())) for _, row in sorted(rows.items()))
    return " ".join(" ".join(lines).translate(_SUITS).split())


@functools.cache
def _corners(size, half):
    """Where the solid ink is in each rank's corner, and in each suit's."""
    tiles = cards._Cards(size, half, CARD_SIZES[size][2]).tiles()
    inked = [{i for i, colour in enumerate(tile.pixels) if colour == cards.INK} for tile in tiles]
    return dict(zip("23456789TJQKA", inked[2:15], strict=True)), dict(
        zip("CDHS", inked[15:19], strict=True)
    )


def card_at(device, x, y):
    """The card whose top left corner is here, like "9H", and its ink. Else None."""
    view, pixels = device.app.scene.table, images.pixels(device.frame())
    half, third = view.deck.tile_width, view.deck.tile_height

    def read(left, shapes):
        tile = [
            pixels[(y + i // half) * device.model.width + left + i % half]
            for i in range(half * third)
        ]
        for name, shape in shapes.items():
            ink = tile[min(shape)]
            if {i for i, pixel in enumerate(tile) if pixel == ink} == shape:
                return name, ink
        return None

    ranks, suits = _corners(view.size, half)
    rank, suit = read(x, ranks), read(x + half, suits)
    return (rank[0] + suit[0], suit[1]) if rank and suit else None


def cards_shown(device):
    """For each pile, the card that can be read on top. A column has its far end first."""
    view, table = device.app.scene.table, device.table
    shown = {}
    for pile, grid in view.grids.items():
        ends = [card_at(device, grid.x, grid.y)]
        if pile < STOCK and table.size[pile] > 1:
            ends.append(card_at(device, grid.x, view.card_y(pile, 1)))
        shown[pile] = [end[0] for end in ends if end]
    return shown
