"""Follows a recording. It takes next to no heap, so nearly all of it is the game's."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App


def measure(app: "App") -> None:
    for line in sys.stdin:
        if line[0] > "9":
            exec(line, {"app": app, "modules": sys.modules})
        else:
            sys.modules["keypad"].events.extend(map(int, line.split()[1:]))
            app.step(int(line.split()[0]))
