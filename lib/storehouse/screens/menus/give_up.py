"""Asks before a game in progress is thrown away. No is marked."""

from storehouse.play.attempt import PLAYED
from storehouse.screens.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.engine.rules import Rules
    from storehouse.screens.context import Context


class GiveUp(Menu):
    def __init__(
        self, context: "Context", rules: "Rules", redeal: int, deal: int, challenge: int
    ) -> None:
        table = context.session.table
        title, yes = "Give up this game?", "Yes, give up"
        if rules is not table.rules:
            title, text = "Give up the other game?", f"A game of {rules.name} is waiting."
        elif redeal == table.redeal and deal == table.number:
            title, yes = "Restart this deal?", "Yes, restart"
            text = "All your moves in it are taken back for good."
        elif context.session.attempt.standing == PLAYED:
            text = "It counts as a loss."
        else:
            text = "It is not finished yet."
        answers = [
            Row("No, play on", context.back_to_table),
            Row(yes, lambda: context.new_game(rules, redeal, deal, challenge)),
        ]
        super().__init__(context, title, text, answers)
