"""Reads the cards on a virtual handheld's screen from its pixels."""

import functools

from sim.art.cards import card_tiles
from sim.virtual import pictures
from storehouse.display.geometry import geometry_for
from storehouse.display.tiles import FIRST_INK, RANK_TILES, SUIT_TILES
from storehouse.engine.moves import STOCK

_SOLID_INK = FIRST_INK + 2


@functools.cache
def _corners(geometry, half):
    """Where the solid ink is in each rank's corner, and in each suit's."""
    inked = [
        {i for i, colour in enumerate(tile.pixels) if colour == _SOLID_INK}
        for tile in card_tiles(geometry, half)
    ]
    ranks = dict(zip("23456789TJQKA", inked[RANK_TILES:], strict=False))
    return ranks, dict(zip("CDHS", inked[SUIT_TILES:], strict=False))


def card_at(device, x, y, pixels=None):
    """The card whose top left corner is here in the scene, like "9H", and its ink. Else None."""
    pixels = pixels or pictures.pixels(device.frame())
    scene, width = device.app.scene, device.display.width
    half, third = scene.table.deck.tile_width, scene.table.deck.tile_height

    def read(left, shapes):
        places = [(y + i // half) * width + left + i % half for i in range(half * third)]
        tile = [pixels[scene.scale * place] for place in places]
        for name, shape in shapes.items():
            ink = tile[min(shape)]
            if {i for i, pixel in enumerate(tile) if pixel == ink} == shape:
                return name, ink
        return None

    ranks, suits = _corners(geometry_for(width, device.display.height), half)
    rank, suit = read(x, ranks), read(x + half, suits)
    return (rank[0] + suit[0], suit[1]) if rank and suit else None


def cards_shown(device):
    """For each pile, the card that can be read on top. A column has its far end first."""
    view, table = device.app.scene.table, device.table
    pixels = pictures.pixels(device.frame())
    shown = {}
    for pile, grid in view.grids.items():
        ends = [card_at(device, grid.x, grid.y, pixels)]
        if pile < STOCK and table.size[pile] > 1:
            ends.append(card_at(device, grid.x, view.card_y(pile, 1), pixels))
        shown[pile] = [end[0] for end in ends if end]
    return shown
