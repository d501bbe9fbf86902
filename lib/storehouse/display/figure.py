"""Small piles of cards at the foot of the panel, to show what its words mean."""

from micropython import const

from storehouse.display.panel import COLUMNS
from storehouse.display.text import put

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from storehouse.display.scene import Scene

_MOST_LINES = const(5)  # a pile may also reach into the margin below them
_ARROW = const(62)  # >


def lines_needed(scene: "Scene") -> int:
    """How many of the panel's lines the cards take."""
    return min((4 * scene.deck.tile_height - 1) // scene.font.height + 1, _MOST_LINES)


def show_cards(scene: "Scene", line: int, piles: "Sequence[tuple[int, int] | None]") -> None:
    """Lay piles on a strip of cloth, from `line` down, until the panel is next opened or closed.

    A pile is a top card, or BACK or SLOT, and a size of 1 or 2. None is an arrow.
    """
    panel, deck, font = scene.panel, scene.deck, scene.font
    widths = [2 * deck.tile_width if pile else font.width for pile in piles]
    spare = COLUMNS * font.width - sum(widths)
    gap = min(spare // max(len(piles) - 1, 1), font.width)
    x = panel.left + (spare - gap * (len(piles) - 1)) // 2
    rows = 2 + max([max(pile[1], 1) for pile in piles if pile])
    y = (panel.clear_from(line, scene.cloth) + panel.bottom - rows * deck.tile_height) // 2
    for i, pile in enumerate(piles):
        if pile:
            grid = deck.grid(2 + max(pile[1], 1), x, y)
            deck.draw(grid, pile[0], max(pile[1], 1), 4)
        else:
            grid = font.grid(scene.cloth, 1, x, y + (3 * deck.tile_height - font.height) // 2)
            put(grid, 0, _ARROW)
        panel.picture.append(grid)
        x += widths[i] + gap
