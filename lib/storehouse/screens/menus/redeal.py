"""Choosing the redeal rule, which starts a new deal."""

from storehouse.engine.rules import SHUFFLE, TURN
from storehouse.screens.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App


class RedealRule(Menu):
    def __init__(self, app: "App") -> None:
        session = app.session
        table = session.table

        def way(name: str, redeal: int) -> Row:
            if redeal == table.redeal:
                return Row(name, app.back_to_table, "now")
            return Row(name, lambda: app.new_game(table.rules, redeal, ask=session.in_progress()))

        text = "When the stock runs out, the waste is used again."
        super().__init__(
            app, "Redeal rule", text, [way("Shuffle it", SHUFFLE), way("Turn it over", TURN)]
        )
        self.row = table.redeal
