"""Whole games of Double, with every assist, and with animation on and off."""

from recorded import Recorded
from recorder import display

from storehouse.engine.rules import GAMES
from storehouse.play.settings import ANIMATION, ASSIST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App


def measure(app: "App") -> None:
    rig = Recorded(app)
    rig.warm_up()
    display.counting = False
    rig.do("app.autosave.allowed = False")
    presses = 0
    for case in range(12):
        rig.set(ASSIST, case % 3)
        rig.set(ANIMATION, case % 2)
        rig.deal(GAMES[1], 1 + case)
        while button := rig.next_button():
            presses += 1
            rig.press(button if presses % 25 else "SELECT")
    rig.end()
