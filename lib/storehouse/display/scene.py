"""The whole screen, from the back: cloth, table, status bar, overlay, footer and panel."""

from displayio import Group
from micropython import const

from storehouse.display.bars import Bars
from storehouse.display.deck import Deck
from storehouse.display.panel import Panel
from storehouse.display.table_view import TableView
from storehouse.display.text import WHITE, Font, backdrop, empty, ink
from storehouse.display.tiles import FIRST_INK, SLOT_COLOUR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from storehouse.display.sheets import Art
    from storehouse.engine.rules import Rules
    from storehouse.engine.table import Table

# For each table colour: the cloth, the foundations' tray, and an empty place's outline.
CLOTHS = (
    0x146848, 0x0A422E, 0x48987A,
    0x204C84, 0x142E56, 0x5484C0,
    0x702438, 0x481422, 0xA8586C,
    0x202024, 0x3C3C44, 0x64646E,
)  # fmt: skip

_TABLE = const(1)  # its place among the root's layers


class Scene:
    """`overlay` is for whatever lies or moves over the table.

    Draw within `width` and `height`. On a very large display, all is then magnified by `scale`.
    """

    def __init__(self, display: "BusDisplay", art: "Art", labels: "tuple[str, ...]") -> None:
        frame = art.frame
        width, height = self.width, self.height = frame.width, frame.height
        self.scale = frame.scale
        self.sheet = art.cards
        self.font = Font(art.menu_font)
        self.small_font = Font(art.bar_font)
        self.display = display
        top = frame.below if frame.is_tall else frame.bar
        self.panel = Panel(self.font, width, top, height - frame.bar)
        self.bars = Bars(self.small_font, (width, height), frame.bar, frame.margin, labels)
        self.overlay = Group()
        self.cloth = ink(WHITE, 0)
        self.tray = ink(WHITE, 0)
        self.suits = art.suits
        self._inks = art.inks
        self._colour = -1
        self.draw_all = True  # whether the next refresh draws the whole screen
        self.panel_is_drawn = False  # as of the last refresh
        self.set_colours(0, 0)
        self.rules: Rules | None = None
        self.for_puzzle = False  # the table leaves room at its foot for the order of the cards
        self._table: TableView | None = None
        self._root = Group(scale=frame.scale)
        self._root.append(backdrop(self.cloth, 0, 0, width, height, frame.scale))
        for layer in (Group(), self.bars.top, self.overlay, self.bars.bottom, self.panel.group):
            self._root.append(layer)
        display.auto_refresh = False

    @property
    def table(self) -> TableView:
        """Each solitaire has its own, which `build_table` makes."""
        assert self._table
        return self._table

    def new_table(
        self, rules: "Rules", for_puzzle: bool, tile: "tuple[int, int]", rows: int
    ) -> TableView:
        """An empty table for `build_table` to fill in, with this size of tile and of column."""
        self.rules, self.for_puzzle = rules, for_puzzle
        self.deck = Deck(self.sheet, self.suits, *tile)
        self._table = TableView(self.deck, rows)
        self._root[_TABLE] = self._table.group
        self.draw_all = True
        return self._table

    def clear_table(self) -> None:
        """Take the table away. Its `deck` stays, for drawing cards elsewhere."""
        if self._table:
            empty(self._table.group)
        self._table = self.rules = None

    def show_table(self, table: "Table", open_stock: bool) -> None:
        """Bring up a position, usually as the panel closes."""
        view = self.table
        view.open_stock = open_stock
        piles = view.draw(table) * 6 * view.deck.tile_width * view.deck.tile_height
        # Cards where the panel was are drawn twice, which may come to more than drawing it all.
        uncovered = self.width * (self.panel.top + self.bars.height)
        self.draw_all |= piles > uncovered

    def set_colours(self, two_colours: int, table_colour: int) -> None:
        if table_colour != self._colour:
            self._colour = table_colour
            self.cloth[0] = CLOTHS[3 * table_colour]
            self.tray[0] = CLOTHS[3 * table_colour + 1]
            self.draw_all = True
        for suit in range(4):
            palette = self.suits[suit]
            palette[SLOT_COLOUR] = CLOTHS[3 * table_colour + 2]
            # With two colours, clubs borrow the spades' ink and diamonds the hearts'.
            start = 3 * (max(suit, 3 - suit) if two_colours else suit)
            for i in range(3):
                palette[FIRST_INK + i] = self._inks[start + i]

    def refresh(self) -> None:
        if self.scale > 1 and self.panel.is_open and not self.panel_is_drawn:
            self.draw_all = True  # because displayio draws a magnified layer twice when it is added
        self.panel_is_drawn = self.panel.is_open
        if self.draw_all:
            # A new root is drawn as one area. Otherwise each changed layer is an area of its own.
            self.draw_all = False
            self.display.root_group = Group()
            self.display.root_group = self._root
        self.display.refresh()

    def warn(self, risky: bool) -> None:
        """Say at once that a power cut could do harm, or take that message down."""
        if risky:
            self.bars.say(b"Setting up: keep the power on")
            self.refresh()
        else:
            self.bars.restore()
