"""The small pictures of the challenge map and the card chart, sized by a letter of the panel."""

from storehouse.display.tiles import CHART_TILES, CLEAR, FIRST_INK, MAP_TILES, PAPER

from .canvas import Canvas
from .colours import BACK, EDGE, GOLD, HAIR, PATTERN, SHADE
from .marks import STARS, TICKS

_GREEN, _BLUE, _RED = range(FIRST_INK, FIRST_INK + 3)


def map_picture(letter_width: int, line: int) -> Canvas:
    """A card's back, a card with a tick and a golden card with a star. Ten span 16 letters."""
    pitch = 16 * letter_width // 10
    width, height = pitch - 1, line - 1
    picture = Canvas(MAP_TILES * pitch, line)
    size = max(size for size in STARS if size <= min(width, height) - 2)
    for i, (edge, fill) in enumerate(((PATTERN, PATTERN), (_GREEN, PAPER), (HAIR, GOLD))):
        picture.paste(_little_card(width, height, edge, fill), i * pitch, 0)
    for y in range(2, height - 2):
        for x in range(2, width - 2):
            across, down = abs(2 * x + 1 - width) // 2, abs(2 * y + 1 - height) // 2
            if across + down == min(width, height) // 2 - 2:
                picture.dot(x, y, PAPER)
    for i, rows, colour in ((1, TICKS[size], _GREEN), (2, STARS[size], EDGE)):
        picture.stamp(i * pitch + (width - size) // 2, (height - len(rows)) // 2, rows, colour)
    return picture


def chart_picture(letter_width: int, line: int) -> Canvas:
    """A symbol for each place, in the order of `storehouse.display.card_chart`'s constants.

    They differ by shape: a tick, a hollow card, a solid one, one that is half full, and a dot.
    """
    pitch, rows = 23 * letter_width // 13, (6 * line // 4 - 1) // 2
    width, height = min(pitch - 1, rows + 2), rows - 1
    picture = Canvas(CHART_TILES * pitch, rows)
    left = (pitch - width) // 2
    tick = TICKS[7 if height >= 8 else 5]
    picture.stamp(left + (width - len(tick[0])) // 2, (height - len(tick) + 1) // 2, tick, _GREEN)
    for i, (edge, fill) in enumerate(((EDGE, PAPER), (_RED, _RED), (BACK, PAPER)), 1):
        picture.paste(_little_card(width, height, edge, fill), i * pitch + left, 0)
    picture.box(3 * pitch + left + 1, height // 2, width - 2, height - height // 2, BACK)
    dot = 2 + height // 9
    picture.box(4 * pitch + left + (width - dot) // 2, (height - dot + 1) // 2, dot, dot, SHADE)
    return picture


def _little_card(width: int, height: int, edge: int, fill: int) -> Canvas:
    card = Canvas(width, height, edge)
    card.box(1, 1, width - 2, height - 2, fill)
    for x in (0, width - 1):
        for y in (0, height - 1):
            card.dot(x, y, CLEAR)
    return card
