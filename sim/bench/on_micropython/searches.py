"""Searches, each from a row of the menu. A line of input is: row, game, redeal, first, last deal.

The row `Keep` is Keep looking, on those of the deals that offer it.
"""

import sys

from recorded import Recorded
from recorder import display

from storehouse.engine.rules import GAMES
from storehouse.play.settings import WINNABLE_ONLY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App


def measure(app: "App") -> None:
    rig = Recorded(app)
    rig.warm_up()
    rig.set(WINNABLE_ONLY, 1)
    for line in sys.stdin:
        row, *numbers = line.split()
        game, redeal, first, last = map(int, numbers)
        for number in range(first, last + 1):
            display.counting = False
            rig.deal(GAMES[game], number, redeal)
            rig.press("START")
            if row == "Keep":
                rig.choose("Can")
            if any(name.startswith(row) for name in rig.rows()):
                rig.go_to(row)
                display.counting = True
                rig.press("A")
    rig.end()
