"""Shows a move that has already been made, as a card sliding across the table.

Each frame redraws two places: the source and the card, the card's old and new places, or
the card and its target.
"""

from micropython import const

from storehouse.display.deck import BACK, SLOT
from storehouse.display.text import show
from storehouse.engine.moves import RESERVE, STOCK, WASTE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.display.scene import Scene
    from storehouse.engine.table import Table

# In milliseconds.
_SLIDE = const(140)
_SHORT_SLIDE = const(80)  # between the stock and the waste
_LONGEST_STEP = const(24)  # so that a slow screen still shows several frames, and not a jump

_REDEAL_CARDS = const(4)


class Slides:
    def __init__(self, scene: "Scene") -> None:
        self.moving = False
        self._scene = scene
        self._table: Table | None = None
        self._source = self._target = self._time = self._backs = 0
        self._from_y = 0
        self._fill = False

    def card(self, table: "Table", source: int, target: int, filled: bool) -> None:
        """Slide the target's top card there. If `filled`, the storehouse's card follows."""
        self.stop()
        self.moving = True
        self._table = table
        self._source, self._target = source, target
        self._fill = filled
        self._time = 0

    def redeal(self, table: "Table", count: int = _REDEAL_CARDS) -> None:
        """Slide a few backs from the waste to the stock, to stand for them all."""
        self.card(table, WASTE, STOCK, False)
        self._backs = count

    def stop(self) -> None:
        self.moving = False
        self._backs = 0
        show(self._scene.table.flying, False)

    def step(self, elapsed: int, hurry: bool) -> None:
        """Draw the next frame. With `hurry`, go straight to the end of this card's slide."""
        view, table = self._scene.table, self._table
        if not (table and self.moving):
            return
        source, target = self._source, self._target
        in_talon = STOCK <= source <= WASTE and STOCK <= target <= WASTE
        whole = _SHORT_SLIDE if in_talon else _SLIDE
        self._time += min(elapsed, _LONGEST_STEP)
        left = whole - self._time
        if left > 0 and not hurry:
            if view.flying.hidden:
                self._lift(table)
            x, y = view.grids[target].x, view.card_y(target, 1, table.size[target])
            if left <= _LONGEST_STEP and y - view.card_y(target, 1) > view.deck.tile_height:
                view.draw_pile(table, target)  # drawing a run takes a whole frame
            else:
                # Fast at first and slowing as it lands: what is left shrinks as a square.
                left, whole = left * left, whole * whole
                view.flying.x = x + (view.grids[source].x - x) * left // whole
                view.flying.y = y + (self._from_y - y) * left // whole
        elif self._fill:
            view.draw_as(source, SLOT, 0)
            view.draw_pile(table, target)
            self.card(table, RESERVE, source, False)
        elif self._backs > 1 and not hurry:
            view.draw_as(STOCK, BACK, table.size[STOCK] // self._backs)
            self.redeal(table, self._backs - 1)
        else:
            self.stop()
            view.draw(table)

    def _lift(self, table: "Table") -> None:
        """Show the card that slides, and its pile without it."""
        view, source = self._scene.table, self._source
        self._from_y = view.card_y(source, 1)
        view.deck.draw(view.flying, BACK if self._backs else table.top[self._target])
        show(view.flying, True)
        if self._backs > 1:
            view.draw_as(source, BACK, table.size[STOCK] - table.size[STOCK] // self._backs)
        elif self._fill:
            view.draw_as(source, SLOT, 0)
        else:
            view.draw_pile(table, source)
