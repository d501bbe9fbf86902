"""Card sheets, with the tiles in the order that `storehouse.display.tiles` names."""

import math
from dataclasses import replace

from storehouse.display.geometry import Geometry
from storehouse.display.tiles import CARD_TILES, CLEAR, PAPER, SLOT_COLOUR

from .canvas import Canvas, row_bytes
from .colours import BACK, EDGE, FAINT_INK, HALF_INK, INK, PATTERN, SHADE
from .faces import faces
from .letters import Pen
from .suits import draw_suit

_RANKS = "23456789TJQKA"
_COURT = "JQK"
_INKS = (FAINT_INK, HALF_INK, INK)

# By a tile's height: the pen for ranks, the size of the suit beside them, and the corners' radius.
_STYLES = {
    10: (Pen((0, 1, 2, 3, 4), (0, 1, 2, 3, 4, 5, 6), (2, 1)), 7, 1),
    13: (Pen((0, 1, 3, 4, 5), (0, 1, 3, 4, 6, 7, 8), (2, 2)), 9, 2),
    14: (Pen((0, 1, 3, 5, 6), (0, 1, 3, 5, 7, 8, 9), (2, 2)), 11, 2),
    16: (Pen((0, 1, 3, 5, 6), (0, 1, 3, 5, 7, 9, 10), (2, 2)), 11, 2),
    18: (Pen((0, 2, 4, 6, 8), (0, 2, 4, 6, 8, 10, 12), (3, 2)), 14, 3),
}
# Cards of these sizes fall between two portraits. They take the larger, cut at the shoulders.
_PORTRAIT_HEIGHTS = {13: 29, 14: 29, 18: 35}


def card_file(geometry: Geometry, half: int) -> bytes:
    """A screen's wide and narrow sheets have the same shape, to share one bitmap."""
    width, rows = _tightest_shape(geometry)
    sheet, across = Canvas(width, rows * geometry.third), width // half
    for i, tile in enumerate(card_tiles(geometry, half)):
        sheet.paste(tile, i % across * half, i // across * geometry.third)
    return sheet.encode(4, math.ceil(CARD_TILES / across) * geometry.third)


def card_tiles(geometry: Geometry, half: int) -> list[Canvas]:
    return Cards(half, geometry.third).tiles()


def _tightest_shape(geometry: Geometry) -> tuple[int, int]:
    """The width, and rows of tiles, that take least heap. Both tiles must divide the width."""
    step = math.lcm(geometry.wide, geometry.narrow)
    widths = range(step, CARD_TILES * geometry.wide + step, step)
    shapes = [(width, math.ceil(CARD_TILES / (width // geometry.wide))) for width in widths]
    return min(shapes, key=lambda shape: row_bytes(shape[0], 4) * shape[1])


class Cards:
    """Draws cards that are two tiles of `half` wide and three of `third` high."""

    def __init__(self, half: int, third: int) -> None:
        self._pen, self._corner_suit, self._round = _STYLES[third]
        if half <= self._corner_suit:
            self._corner_suit = 5
        self._half, self._third = half, third
        self._width, self._height = 2 * half, 3 * third
        self._margin = max((half - self._pen.width) // 3, 1)
        self._top = (third - self._pen.height + 1) // 2

    def tiles(self) -> list[Canvas]:
        tiles = [Canvas(self._half, self._third)]
        tiles += [self._split(self._ranked(rank))[0] for rank in _RANKS]
        suited = [self._split(self._suited(suit)) for suit in range(4)]
        tiles += [card[1] for card in suited]
        tiles += [tile for card in suited for tile in card[2:]]
        tiles += self._split(self._slot()) + self._split(self.back())
        tiles += self._split(self._redeal_slot())[:4]
        tiles += [self._split(self._edges(cards))[0] for cards in range(2, 6)]
        return tiles + [tile for rank in _COURT for tile in self._split(self._court(rank))[2:]]

    def whole(self, rank: str, suit: int) -> Canvas:
        card = self._court(rank) if rank in _COURT else self._suited(suit)
        card.paste(self._split(self._ranked(rank))[0], 0, 0)
        card.paste(self._split(self._suited(suit))[1], self._half, 0)
        return card

    def _split(self, card: Canvas) -> list[Canvas]:
        half, third = self._half, self._third
        return [card.cut(x * half, y * third, half, third) for y in range(3) for x in range(2)]

    def _rounded(self, card: Canvas, inset: int, colour: int, top: int = 0) -> None:
        radius = max(self._round - inset // 2, 1)
        height = self._height - 2 * inset - top
        for row in range(height):
            cut = max(radius - min(row, height - 1 - row), 0)
            cut = cut if cut in (0, radius) else max(cut - 1, 1)
            card.box(inset + cut, inset + top + row, self._width - 2 * (inset + cut), 1, colour)

    def _blank(self) -> Canvas:
        """The dark line along the top parts a card from the one that it covers."""
        card = Canvas(self._width, self._height)
        self._rounded(card, 0, EDGE)
        self._rounded(card, 0, PAPER, top=1)
        return card

    def _ranked(self, rank: str) -> Canvas:
        card, pen, x = self._blank(), self._pen, self._margin
        if rank != "T":
            pen.write(card, rank, x, self._top, INK)
            return card
        if self._half < 2 * pen.nib[0] + 4:  # no room for two bold figures
            pen = replace(pen, nib=(1, 1))
        nib = pen.nib[0]
        card.box(x, self._top, nib, pen.height, INK)
        x += nib + (nib + 1) // 2
        reach = min(self._half - x - nib, pen.columns[4])
        corner = max(pen.columns[1] * reach // pen.columns[4], 1)
        narrow = replace(pen, columns=(0, corner, reach // 2, reach - corner, reach))
        narrow.write(card, "O", x, self._top, INK)
        return card

    def _suited(self, suit: int) -> Canvas:
        card, small = self._blank(), self._corner_suit
        top = self._top + (self._pen.height - small + 1) // 2
        draw_suit(card, suit, self._width - self._margin - small, top, small, _INKS)
        large = min(
            max(self._width - 2 * self._round - 2, 12), 2 * self._third - 2 * self._round - 2
        )
        large -= large % 2
        top = self._third + (2 * self._third - large) // 2
        draw_suit(card, suit, self._half - large // 2, top, large, _INKS)
        return card

    def _court(self, rank: str) -> Canvas:
        card = self._blank()
        room = 2 * self._third - 2
        face = faces(self._width - 2, _PORTRAIT_HEIGHTS.get(self._third, room))[_COURT.index(rank)]
        face = face.cut(0, 0, face.width, min(face.height, room))
        below = min((2 * self._third - face.height + 1) // 2, self._round + 1)
        card.paste(face, self._half - face.width // 2, self._height - below - face.height)
        return card

    def _slot(self) -> Canvas:
        card = Canvas(self._width, self._height)
        self._rounded(card, 0, SLOT_COLOUR)
        self._rounded(card, (self._round + 1) // 2, CLEAR)
        return card

    def _redeal_slot(self) -> Canvas:
        """A ring, open at the upper right, that ends in an arrowhead, above the last row."""
        card = self._slot()
        radius, thickness = min(self._half * 0.55, self._third * 0.53), self._half / 9
        middle = 2 * self._third - math.ceil(radius + thickness)
        for y in range(self._height):
            for x in range(self._width):
                across, down = x + 0.5 - self._half, y + 0.5 - middle
                on_ring = abs(math.hypot(across, down) - radius) <= thickness
                in_gap = across > 0 and down < -radius / 5
                on_head = across > 0 and abs(down + radius) <= radius * 0.8 - across
                if (on_ring and not in_gap) or on_head:
                    card.dot(x, y, PAPER)
        return card

    def back(self) -> Canvas:
        """A lattice of diamonds inside a white border."""
        card = self._blank()
        border = (self._round + 1) // 2
        self._rounded(card, border, BACK, top=1)
        mesh, inset = 4 + 2 * self._round, 2 * border + 1
        for y in range(inset + 1, self._height - inset):
            for x in range(inset, self._width - inset):
                across = abs(2 * x + 1 - self._width) // 2
                down = abs(y - self._height // 2)
                if (across + down) % mesh == mesh // 2 or (across - down) % mesh == mesh // 2:
                    card.dot(x, y, PATTERN)
        return card

    def _edges(self, cards: int) -> Canvas:
        card = Canvas(self._width, self._height, PAPER)
        for i in range(cards):
            card.box(0, i * self._third // cards, self._width, 1, SHADE)
        return card
