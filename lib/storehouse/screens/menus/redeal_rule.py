"""Choosing the redeal rule, which starts a new deal."""

from storehouse.display.tiles import TICK
from storehouse.engine.rules import SHUFFLE, TURN
from storehouse.screens.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.screens.context import Context


class RedealRule(Menu):
    def __init__(self, context: "Context") -> None:
        table = context.session.table

        def rule(name: str, redeal: int) -> Row:
            if redeal == table.redeal:
                return Row(name, context.back_to_table, chr(TICK))
            return Row(name, lambda: context.ask_for_game(table.rules, redeal))

        text = "When the stock runs out, the waste is used again. Changing how starts a new deal."
        rows = [rule("Shuffle it", SHUFFLE), rule("Turn it over", TURN)]
        super().__init__(context, "Redeal rule", text, rows)
        self.row = table.redeal
