"""The whole screen, from the back: the felt, the table, the two bars and the panel."""

from displayio import Group
from micropython import const

from storehouse.display.bars import Bars
from storehouse.display.panel import Panel
from storehouse.display.table_view import TableView
from storehouse.display.text import WHITE, Font, ink
from storehouse.display.tiles import FIRST_INK, SLOT_COLOUR
from storehouse.engine.rules import GAMES, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay
    from displayio import Bitmap

# For each value of the setting: the cloth, and an empty place's outline on it.
CLOTHS = (0x11593F, 0x3E8C6A, 0x1C4478, 0x4C7CB8, 0x641E30, 0xA05064, 0x202024, 0x5C5C66)

_TABLE = const(1)  # among the root's layers


class Scene:
    """`overlay` is for whatever moves over the table. `table` is another for each game."""

    def __init__(
        self, display: "BusDisplay", labels: "tuple[str, ...]", rules: Rules = GAMES[0]
    ) -> None:
        from storehouse.display.geometry import geometry_for
        from storehouse.display.parts import card_palette, felt, legends, suit_inks, title_label
        from storehouse.display.sheets import load

        width, height = display.width, display.height
        geometry = geometry_for(width, height)
        font = self.font = Font(load(geometry.menu_font, 2))
        title = title_label(font)
        self.display = display
        self.panel = Panel(font, title, width, height, geometry.pen - 1, self._cover)
        self._font = Font(load(geometry.bar_font, 2))
        self.bars = Bars(
            self._font, width, height, labels, legends(labels, width // self._font.width)
        )
        self.overlay = Group()
        self._cloth = ink(WHITE, 0)
        self._palettes = [card_palette() for _ in range(4)]
        self._inks = suit_inks()
        self._colour = -1
        self._whole = True  # everything is to be drawn
        self.set_colours(0, 0)
        self._rules = rules
        self.table = self._lay(None)
        self._root = Group()
        self._root.append(felt(self._cloth, width, height))
        for layer in (self.table.group, self.overlay, self.bars.status, self.bars.footer):
            self._root.append(layer)
        self._root.append(self.panel.group)
        display.auto_refresh = False

    def set_game(self, rules: Rules) -> None:
        if rules is not self._rules:
            self._rules = rules
            sheet = self.table.deck.sheet
            self._root.pop(_TABLE)
            del self.table  # so that the next can have its room
            self.table = self._lay(sheet)
            self._root.insert(_TABLE, self.table.group)
            self._cover()
            self._whole = True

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

    def _lay(self, sheet: "Bitmap | None") -> TableView:
        from storehouse.display.laying import lay_table

        return lay_table(self.display, self._rules, self._font, self._cloth, self._palettes, sheet)

    def _cover(self) -> None:
        self.table.cover(*self.panel.edges)
