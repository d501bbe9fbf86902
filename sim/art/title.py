"""The title picture: an arch of cards over the game's name."""

from storehouse.display.tiles import CLEAR, FIRST_INK, PAPER

from .canvas import Canvas
from .cards import Cards
from .colours import EDGE, FAINT_INK, GOLD, HAIR, HALF_INK, INK, PATTERN
from .letters import Pen

_THIN = Pen((0, 1, 2, 3, 4), (0, 1, 2, 3, 4, 5, 6), (1, 1))

# Half a card and a third of one, and the pen for the name. Each pixel costs start-up time.
_STYLES = {
    "title-small": (9, 10, Pen((0, 1, 3, 5, 6), (0, 1, 3, 4, 6, 8, 9), (2, 2))),
    "title-large": (14, 16, Pen((0, 2, 5, 8, 10), (0, 2, 5, 7, 9, 12, 14), (3, 3))),
}


def title_picture(name: str) -> Canvas:
    half, third, pen = _STYLES[name]
    cards, step = Cards(half, third), third // 5
    hand = [_inked(cards.back(), 0)]
    for rank, suit in (("J", 0), ("Q", 2), ("K", 1), ("A", 3)):
        hand.append(_inked(cards.whole(rank, suit), suit))
    pitch = half + 1 + half // 14
    name_top = 3 * third + 4 * step + 1
    below = name_top + pen.height + step + 2
    picture = Canvas(10 * pitch, below + _THIN.height)
    for i, (card, drop) in enumerate(zip(hand, (3, 1, 0, 1, 3), strict=True)):
        picture.paste(card, (2 * i + 1) * pitch - half, drop * step)
    for i, letter in enumerate("STOREHOUSE"):
        x = i * pitch + (pitch - pen.width) // 2
        pen.write(picture, letter, x, name_top + 1, HAIR)
        pen.write(picture, letter, x, name_top, GOLD)
    for i, letter in enumerate("SOLITAIRE"):
        _THIN.write(picture, letter, 5 * pitch + (i - 4) * (half - 1) - 2, below, PATTERN)
    return picture


def _inked(card: Canvas, suit: int) -> Canvas:
    """The title's palette has one strength of each suit's ink, and for spades the edge's."""
    ink = FIRST_INK + suit if suit < 3 else EDGE
    change = {FAINT_INK: PAPER, HALF_INK: ink, INK: ink}
    card.pixels[:] = bytes(change.get(colour, colour) for colour in card.pixels)
    card.box(0, 0, card.width, 1, CLEAR)  # no card lies under it, so it needs no dark edge
    return card
