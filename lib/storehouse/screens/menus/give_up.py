"""Asks before a game in progress is thrown away. No is marked."""

from storehouse.play.session import COUNTED
from storehouse.screens.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App
    from storehouse.engine.rules import Rules


class GiveUp(Menu):
    def __init__(
        self, app: "App", rules: "Rules", redeal: int, number: int, challenge: int
    ) -> None:
        table = app.session.table
        title, yes = "Give up this game?", "Yes, give up"
        if rules is not table.rules:
            title, text = "Give up the other game?", f"A game of {rules.name} is waiting."
        elif redeal == table.redeal and number == table.number:
            title, yes = "Restart this deal?", "Yes, restart"
            text = "All your moves in it are taken back for good."
        elif app.session.standing == COUNTED:
            text = "It counts as a loss."
        else:
            text = "It is not finished yet."
        answers = [
            Row("No, play on", app.back_to_table),
            Row(yes, lambda: app.new_game(rules, redeal, number, challenge)),
        ]
        super().__init__(app, title, text, answers)
