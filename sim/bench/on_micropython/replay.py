"""Follows a recording. It takes next to no heap, so nearly all of it is the game's."""

import sys

from firmware import Firmware

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App


def measure(app: "App") -> None:
    for line in sys.stdin:
        step(app, line)
    print(app.session.table.number, app.session.moves_made(), app.session.seconds)


def step(app: "App", line: str) -> None:
    """A line is a time and key events, or a slash and a route, or else code."""
    if line[0] == "/":
        name, *redeal = line[1:].split()
        route = getattr(sys.modules["storehouse.screens.routes"], name)
        app.open(route, *(app.session.table.rules, int(redeal[0])) if redeal else ())
    elif line[0] > "9":  # compiling takes heap, so the tour has none of these
        exec(line, {"app": app, "modules": sys.modules})
    else:
        Firmware.events.extend(map(int, line.split()[1:]))
        app.step(int(line.split()[0]))
