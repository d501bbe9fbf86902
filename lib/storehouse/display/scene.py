"""The whole screen, from the back: the felt, the table, the two bars and the panel."""

import gc

from displayio import Group
from micropython import const

from storehouse.display import bars, deck, table_view  # noqa: F401  (these outlast their makers)
from storehouse.display.panel import Panel
from storehouse.display.text import WHITE, Font, ink
from storehouse.display.tiles import FIRST_INK, SLOT_COLOUR
from storehouse.engine.rules import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from storehouse.display.table_view import TableView
    from storehouse.engine.rules import Rules
    from storehouse.engine.table import Table

# For each value of the setting: the cloth, and an empty place's outline on it.
CLOTHS = (0x11593F, 0x3E8C6A, 0x1C4478, 0x4C7CB8, 0x641E30, 0xA05064, 0x202024, 0x5C5C66)

_TABLE = const(1)  # among the root's layers


class Scene:
    """`overlay` is for whatever moves over the table."""

    def __init__(self, display: "BusDisplay", labels: "tuple[str, ...]") -> None:
        from storehouse.display.geometry import geometry_for
        from storehouse.display.parts import card_palette, felt, make_bars, suit_inks
        from storehouse.display.sheets import load

        width, height = display.width, display.height
        geometry = geometry_for(width, height)
        # The largest things first, while the heap has the widest gaps.
        self._sheet = load(geometry.sheet(geometry.wide), 16, blank=True)
        font = self.font = Font(load(geometry.menu_font, 2))
        self._font = Font(load(geometry.bar_font, 2))
        self.display = display
        bar, pen = self._font.height, geometry.pen - 1
        self.panel = Panel(font, width, height, bar, pen, self._cover)
        self.bars = make_bars(self._font, width, height, labels)
        self.overlay = Group()
        self._cloth = ink(WHITE, 0)
        self._palettes = [card_palette() for _ in range(4)]
        self._inks = suit_inks()
        self._colour = -1
        self._whole = True  # everything is to be drawn
        self.set_colours(0, 0)
        self.rules: Rules | None = None
        self._table: TableView | None = None
        self._root = Group()
        self._root.append(felt(self._cloth, width, height))
        for layer in (Group(), self.overlay, self.bars.ground, self.bars.footer, self.bars.status):
            self._root.append(layer)
        self._root.append(self.panel.group)
        display.auto_refresh = False

    @property
    def table(self) -> "TableView":
        """Another for each game. Laying one takes time, so none is laid until it is wanted."""
        return self._table or self.set_game(GAMES[0])

    def set_game(self, rules: "Rules") -> "TableView":
        if rules is self.rules and self._table:
            return self._table
        from storehouse.display.laying import lay_table

        self._table = lay_table(
            self.display, rules, self._font, self._cloth, self._palettes, self._sheet, self._clear
        )
        self.rules = rules
        self._root[_TABLE] = self._table.group
        self._whole = True
        self._cover()
        return self._table

    def show_table(self, table: "Table", open_stock: bool) -> None:
        """Bring up any position of any game, as a panel goes."""
        view = self.set_game(table.rules)
        view.open_stock = open_stock
        piles = view.draw(table) * 6 * view.deck.tile_width * view.deck.tile_height
        # Cards where the panel was are drawn twice, which may come to more than drawing it all.
        self._whole |= self.panel.area + piles > self.display.width * self.display.height

    def set_colours(self, two_colours: int, table_colour: int) -> None:
        if table_colour != self._colour:
            self._colour = table_colour
            self._cloth[0] = CLOTHS[2 * table_colour]
            self._whole = True
        for suit in range(4):
            palette = self._palettes[suit]
            palette[SLOT_COLOUR] = CLOTHS[2 * table_colour + 1]
            # With two colours, clubs borrow the spades' ink and diamonds the hearts'.
            start = 3 * (max(suit, 3 - suit) if two_colours else suit)
            for i in range(3):
                palette[FIRST_INK + i] = self._inks[start + i]

    def refresh(self) -> None:
        if self._whole:
            # A new root is drawn as one area, and not layer by layer, each over the last.
            self._whole = False
            self.display.root_group = Group()
            self.display.root_group = self._root
        self.display.refresh()

    def warn(self) -> None:
        """Say at once that a power cut could do harm."""
        self.bars.say(b"Setting up: keep the power on")
        self.refresh()

    def _clear(self) -> None:
        if self._table:
            self._root[_TABLE] = Group()
            self._table = None
            gc.collect()

    def _cover(self) -> None:
        self.table.cover(*self.panel.edges)
