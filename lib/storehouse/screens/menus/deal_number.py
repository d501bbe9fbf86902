"""Choosing a deal by its number, a digit at a time."""

from micropython import const

from storehouse.display.panel import CHOICE
from storehouse.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.screens.context import Context

_DIGITS = const(9)


class DealNumber(Menu):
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
