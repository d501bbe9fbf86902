"""From a first start, visits every screen and wins Double. It leaves three games in its save.

Up to `_without_buttons` no press depends on a random deal, so firmware can be given the same ones.
The input is `screens.plain_routes`, as JSON.
"""

import json
import sys

from recorded import Recorded

from storehouse.play.settings import SETTINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App

_FULL_TRAIL = 90  # steps into the celebration, when there is most of it to clear away


def measure(app: "App") -> None:
    rig = Recorded(app)
    _first_minute(rig)
    rig.menu("Challenges")
    rig.tap("RIGHT LEFT")
    rig.choose("2 Storehouse")
    _lose(rig)
    rig.menu("Challenges", "5 Tight")
    _search(rig)
    rig.menu("Challenges", "3 Double")
    rig.menu("Challenges", "1 Double")
    rig.play_out(150)
    _browse(rig)
    rig.patience = _FULL_TRAIL
    rig.play_out()
    assert app.session.table.is_won()
    rig.press("A")
    rig.choose("Statistics")
    rig.tap("B")
    rig.menu("Undo")
    for _ in range(3):
        rig.press("SELECT")
    rig.idle(2000)
    _without_buttons(rig)
    rig.end()


def _first_minute(rig: Recorded) -> None:
    rig.warm_up()
    rig.choose("Teach me")
    rig.tap("A A  A A  A RIGHT A  A B  A A  A B  A SELECT  A")
    rig.choose("Storehouse")


def _deal(rig: Recorded, number: int) -> None:
    """By the buttons, from a deal that was not random."""
    rig.menu("Deal by number")
    now = rig.app.session.table.number
    while now != number:
        turns = (number - now) % 10
        rig.tap(("UP " * turns if turns <= 5 else "DOWN " * (10 - turns)) + "LEFT")
        now, number = now // 10, number // 10
    rig.press("A")
    if not rig.app.at_table():
        rig.choose("Yes")


def _lose(rig: Recorded) -> None:
    rig.menu("Can I still win?", "Show me")
    assert rig.app.session.table.is_won()
    rig.choose("Play this deal again")
    _deal(rig, 179)
    rig.play_out()
    rig.choose("Could I have won?")
    rig.menu("Undo")
    rig.play_out()
    rig.choose("Retry")
    rig.menu("Teach me")
    rig.tap("A START")


def _search(rig: Recorded) -> None:
    _deal(rig, 3)
    rig.play_out(20)
    rig.menu("Can I still win?")
    rig.go_to("Keep looking")
    rig.press("B")


def _browse(rig: Recorded) -> None:
    rig.tap("RIGHT " * 11 + "UP DOWN " * 12 + "A LEFT")  # several, for firmware to be timed on
    for name in ("Hint", "Undo", "Redo", "Save now"):
        rig.menu(name)
    for name in ("New deal", "Restart this deal"):
        rig.menu(name, "No")
    rig.menu("Redeal rule", "Turn it over", "No")
    rig.menu("Game", "Storehouse")
    rig.menu("Game", "Tight Double")
    rig.menu("Game", "Double")
    rig.menu("Teach me")
    rig.tap("A START")
    rig.menu("How to play")
    rig.tap("RIGHT " * 12 + "B")
    rig.choose("Statistics")
    rig.tap("RIGHT RIGHT")
    rig.choose("Reset", "No")
    rig.press("B")
    rig.choose("Diagnostics")
    rig.tap("B B")
    rig.choose("Settings")
    for setting in SETTINGS:
        if setting.name in rig.rows():
            rig.go_to(setting.name)
            rig.tap("RIGHT LEFT")
    rig.press("START")
    rig.idle(60_000)  # pauses
    rig.press("A")


def _without_buttons(rig: Recorded) -> None:
    routes = json.loads(sys.stdin.read())
    unseen = sorted(route for route in routes if routes[route] not in rig.seen)
    for route in unseen + ["no_deal_found 0"]:
        rig.open(route)
        rig.close_menus()
    rig.menu("Settings", "Winnable only")
    rig.menu("Game", "Storehouse")
    rig.menu("New deal")
    if not rig.app.at_table():
        rig.choose("Yes")
    rig.play_out(20)
    rig.menu("Game", "Double")
    rig.idle(2000)
