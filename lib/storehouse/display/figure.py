"""Small piles of cards on the panel, to show what its words mean. A tight heap drops it."""

from micropython import const

from storehouse.display.panel import COLUMNS, PLAIN
from storehouse.display.text import BACKDROP, GOLD, ink, put

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from storehouse.display.scene import Scene

_MOST_LINES = const(5)  # a pile may reach a pixel into the panel's margin
_ARROW = const(62)  # >


def lines_needed(scene: "Scene") -> int:
    """How many of the panel's lines the cards take."""
    return min((4 * scene.table.deck.tile_height - 1) // scene.panel.font.height + 1, _MOST_LINES)


def show_cards(scene: "Scene", line: int, piles: "Sequence[tuple[int, int] | None]") -> None:
    """Blank the lines from `line`, and draw piles there till the panel is opened or closed.

    A pile is a top card, or BACK or SLOT, and a size of 1 or 2. None is an arrow.
    """
    panel, deck = scene.panel, scene.table.deck
    font = panel.font
    for i in range(line, line + lines_needed(scene)):
        panel.write(i, "", "", PLAIN)
    widths = [2 * deck.tile_width if pile else font.width for pile in piles]
    spare = (COLUMNS + 2) * font.width - sum(widths)
    gap = min(spare // (len(piles) + 1), font.width)
    x = (spare - gap * (len(piles) - 1)) // 2
    rows = 2 + max([max(pile[1], 1) for pile in piles if pile])
    y = panel.lines[line].y
    y += max(lines_needed(scene) * font.height - rows * deck.tile_height, 0) // 2
    for i, pile in enumerate(piles):
        if pile:
            grid = deck.grid(2 + max(pile[1], 1), x, y)
            deck.draw(grid, pile[0], max(pile[1], 1), 4)
        else:
            middle = y + (3 * deck.tile_height - font.height) // 2
            grid = font.grid(ink(GOLD, BACKDROP), 1, x, middle)
            put(grid, 0, _ARROW)
        panel.picture.append(grid)
        x += widths[i] + gap
