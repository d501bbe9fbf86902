"""Cards left: where each card is, as far as a player with a perfect memory could know."""

from storehouse.display.card_chart import (
    HOME,
    IN_STOCK,
    IN_WASTE,
    ON_TABLE,
    UNSEEN,
    show_card_chart,
)
from storehouse.display.panel import LINES
from storehouse.engine.cards import TWO, rank, suit
from storehouse.engine.moves import FOUNDATION, PILES, RESERVE, STOCK, WASTE
from storehouse.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.engine.table import Table
    from storehouse.screens.context import Context


class CardsLeft(Menu):
    legend = b"$2 back  $4 close"

    def __init__(self, context: "Context") -> None:
        super().__init__(context, "Cards left")

    def enter(self) -> None:
        session, table = self.session, self.session.table
        self.bars.set_legend(self.legend)
        self.panel.open(self.title, LINES)
        self.panel.set_title(self.title, f"{sum(table.size) - session.score()} to go")
        show_card_chart(
            self.context.scene, table.rules.decks, places(table, session.stock_is_open())
        )

    def choose(self) -> None:
        self.context.back_to_table()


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
