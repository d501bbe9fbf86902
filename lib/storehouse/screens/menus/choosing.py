"""Choosing what to play: the solitaire, the redeal rule or the deal."""

from micropython import const

from storehouse.display.panel import CHOICE
from storehouse.display.tiles import TICK
from storehouse.engine.rules import GAMES, SHUFFLE, TURN
from storehouse.play.attempt import PLAYED
from storehouse.screens.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.engine.rules import Rules
    from storehouse.screens.context import Context

_DIGITS = const(9)  # of a deal's number


class Games(Menu):
    """Each solitaire keeps its own game, so changing asks nothing and loses nothing."""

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


class RedealRule(Menu):
    """Changing the rule starts a new deal."""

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


class DealNumber(Menu):
    """The number is typed a digit at a time."""

    remembered = ("number", "digit")
    legend = b"<> place  $1 deal  $2 back"

    def __init__(self, context: "Context") -> None:
        text = "The same number always deals the same cards." + "\n" * 4
        super().__init__(context, "Deal by number", text)
        self.number = self.session.table.number
        self.digit = 0  # the one that Up and Down change, from the right

    def draw(self) -> None:
        digits = f"{self.number:09d}"
        indent = " " * (17 - self.digit - self.digit // 3)
        self.panel.write(3, indent + "^")
        self.panel.write(4, f"       {digits[:3]} {digits[3:6]} {digits[6:]}", "", CHOICE)
        self.panel.write(5, indent + "`")

    def left_or_right(self, direction: int) -> None:
        self.digit = (self.digit - direction) % _DIGITS
        self.draw()

    def up_or_down(self, direction: int) -> None:
        unit = 1
        for _ in range(self.digit):
            unit *= 10
        digit = self.number // unit % 10
        self.number += ((digit - direction) % 10 - digit) * unit
        self.draw()

    def choose(self) -> None:
        table = self.session.table
        if self.number:
            self.context.ask_for_game(table.rules, table.redeal, self.number)
        else:
            self.bars.say(b"Deals start at number 1")


class GiveUp(Menu):
    """Asks before the choice throws away a game in progress. No is marked."""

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
