"""Cards left: where each card is, as far as a player with a perfect memory could know."""

from storehouse.display.card_chart import (
    HOME,
    IN_STOCK,
    IN_WASTE,
    ON_TABLE,
    UNSEEN,
    show_card_chart,
)
from storehouse.display.panel import CHOICE, COLUMNS, LINES, PLAIN
from storehouse.display.text import wrap
from storehouse.display.tiles import SUITS
from storehouse.engine.cards import TWO, rank, suit
from storehouse.engine.moves import FOUNDATION, PILES, RESERVE, STOCK, WASTE
from storehouse.engine.rules import TURN
from storehouse.hardware.roles import LEFT, REPEAT, RIGHT, START, A, B
from storehouse.screens.navigator import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.engine.table import Table
    from storehouse.screens.context import Context

_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")


class CardsLeft(Screen):
    """The chart is page 0, and the order of the cards follows it."""

    remembered = ("shown",)

    def __init__(self, context: "Context") -> None:
        self.context = context
        self.shown = 0  # the page

    def enter(self) -> None:
        self.context.scene.bars.set_legend(b"<> page  $2 back  $4 close")
        self._draw()

    def leave(self) -> None:
        self.context.scene.panel.clear_picture()

    def press(self, press: int) -> None:
        self.context.scene.bars.restore()
        direction = press & ~REPEAT
        if press == B:
            self.context.back()
        elif press in (A, START):
            self.context.back_to_table()
        elif direction in (LEFT, RIGHT):
            self.shown = (self.shown + (1 if direction == RIGHT else -1)) % self._page_count()
            self._draw()

    def _draw(self) -> None:
        session, panel = self.context.session, self.context.scene.panel
        table = session.table
        panel.open("Cards left", LINES)
        if self.shown:
            panel.set_title("In order", f"{self.shown + 1}/{self._page_count()}")
            lines = order_of(table)[(self.shown - 1) * LINES :] + [""] * LINES
            for i in range(LINES):
                panel.write(i, lines[i], "", PLAIN if lines[i].endswith(":") else CHOICE)
        else:
            panel.set_title("Cards left", f"{sum(table.size) - session.score()} to go")
            chart = places(table, session.stock_is_open())
            show_card_chart(self.context.scene, table.rules.decks, chart)

    def _page_count(self) -> int:
        return 1 + (len(order_of(self.context.session.table)) + LINES - 1) // LINES


def order_of(table: "Table") -> "list[str]":
    """Lines that spell out the waste, and the stock too if it was turned over and not shuffled."""
    piles = [(WASTE, "The waste, from its top:" if table.size[WASTE] else "The waste is empty.")]
    if table.redeal == TURN and table.pass_number > 1 and table.size[STOCK]:
        piles.append((STOCK, "The stock, from its top:"))
    lines = []
    for pile, heading in piles:
        cards = [table.card_at(pile, depth) for depth in range(table.size[pile])]
        names = " ".join([_RANKS[rank(card) - TWO] + chr(SUITS + suit(card)) for card in cards])
        lines += [heading] + (wrap(names, COLUMNS) if cards else [])
    return lines


def places(table: "Table", stock_is_open: bool) -> bytearray:
    """Each card's place, as `show_card_chart` takes them. Only cards that have been face up count.

    Of two twins, the one that is found first takes the first row, whichever deck it is from.
    """
    decks = table.rules.decks
    found = bytearray(bytes([UNSEEN]) * (52 * decks))

    def note(pile: int, count: int, place: int) -> None:
        for depth in range(min(count, table.size[pile])):
            card = table.card_at(pile, depth)
            at = suit(card) * decks * 13 + rank(card) - TWO
            found[at if found[at] == UNSEEN else at + 13] = place

    for pile in range(FOUNDATION, PILES):
        note(pile, table.size[pile], HOME)
    for column in range(table.rules.columns):
        note(column, table.size[column], ON_TABLE)
    note(RESERVE, 1, ON_TABLE)
    note(WASTE, table.size[WASTE], IN_WASTE)
    # After a redeal, every card in the stock has been through the waste.
    note(STOCK, table.size[STOCK] if table.pass_number > 1 else int(stock_is_open), IN_STOCK)
    return found
