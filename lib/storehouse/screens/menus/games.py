"""Choosing a solitaire. Each keeps its own game, so changing asks nothing and loses nothing."""

from storehouse.engine.rules import GAMES
from storehouse.screens.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.engine.rules import Rules
    from storehouse.screens.context import Context


class Games(Menu):
    corner = "Winnable deals"

    def __init__(self, context: "Context") -> None:
        super().__init__(context)
        self.fill("Game", "", [self._row(rules) for rules in GAMES])
        self.row = self.session.table.rules.index

    def _row(self, rules: "Rules") -> Row:
        waiting = rules is not self.session.table.rules and self.session.in_progress(rules)
        note = "Your game is waiting" if waiting else rules.about
        return Row(rules.name, lambda: self._play(rules), rules.winnable, note or " ")

    def _play(self, rules: "Rules") -> None:
        session = self.session
        if rules is session.table.rules:
            self.context.back_to_table()
        elif session.has_game(rules):
            self.context.resume_game(rules)
        else:
            self.context.new_game(rules, session.table.redeal)
