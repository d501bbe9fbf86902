"""Reads and checks the `storehouse_board.py` of a self-built handheld. See docs/building.md."""

import board
from micropython import const

from storehouse.hardware.roles import LEFT
from storehouse.hardware.setup_error import SetupError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from storehouse.hardware.boards import Board

_NAMES = ("LEFT", "RIGHT", "UP", "DOWN", "A", "B", "SELECT", "START")  # in the roles' order
_NEEDED = const(6)  # the d-pad, A and B
_SMALLEST_SCREEN = const(128)
_LONGEST_LABEL = const(5)


class Wiring:
    """What the owner's file says. Making one runs the file, and raises SetupError at a mistake.

    `pins` and `roles` have an entry for each button, in the same order.
    """

    def __init__(self, known: "Board") -> None:
        self.display: Any = None
        try:
            file = __import__("storehouse_board")
        except Exception as error:
            raise self.error("it stops with this error:", error)
        display = getattr(file, "display", None)
        if display is None or not hasattr(display, "root_group"):
            raise self.error("set display to your screen's displayio display.")
        self.display = display
        if min(display.width, display.height) < _SMALLEST_SCREEN:
            raise SetupError(
                "The display in storehouse_board.py is not supported: it must be 128x128 or more.",
                display,
            )
        names = self._check_buttons(getattr(file, "buttons", None))
        self.pins = [file.buttons[name] for name in names]
        self.roles = bytes([LEFT + _NAMES.index(name) for name in names])
        self.labels = _labels(names, getattr(file, "labels", {}))
        self.pressed_high = bool(getattr(file, "pressed_high", False))
        self.buzzer = getattr(file, "buzzer", None)
        # The firmware does not say whether a backlight's pin has PWM, and without it anything
        # short of full brightness is dark. So only the owner, or the table, can allow dimming.
        built_in = known.width and display is getattr(board, "DISPLAY", None)
        self.dimmable = bool(getattr(file, "dimmable", built_in and known.dimmable))

    def error(self, advice: str, cause: "Exception | None" = None) -> SetupError:
        return SetupError("Please mend storehouse_board.py: " + advice, self.display, cause)

    def _check_buttons(self, pins: object) -> "list[str]":
        """Returns the names of the buttons that are fitted."""
        if not isinstance(pins, dict):
            raise self.error('set buttons to a dict like {"UP": board.GP2, ...}.')
        for name in pins:
            if name not in _NAMES:
                raise self.error(f"buttons has {name}. The names are {', '.join(_NAMES)}.")
        for name in _NAMES[:_NEEDED]:
            if name not in pins:
                raise self.error(f"buttons needs a pin for {name}.")
        return [name for name in _NAMES if name in pins]


def _labels(fitted: "list[str]", chosen: object) -> "tuple[str, ...]":
    """A bad label is reported and left out, because an older file may use the name otherwise."""
    labels = {"A": "A", "B": "B", "SELECT": "Sel", "START": "Start"}
    if not isinstance(chosen, dict):
        print('storehouse_board.py: labels should be a dict like {"SELECT": "Y", "START": "X"}.')
        chosen = {}
    for name, label in chosen.items():
        if name not in fitted:
            print(f"storehouse_board.py: labels has {name}, which is not in buttons.")
        elif not _can_be_shown(label):
            print(f"storehouse_board.py: the label for {name} must be 1 to 5 ASCII characters.")
        else:
            labels[name] = label
    undo = labels["SELECT"] if "SELECT" in fitted else ""
    menu = labels["START"] if "START" in fitted else "Hold " + (undo or labels["A"])
    return labels["A"], labels["B"], undo, menu


def _can_be_shown(label: object) -> bool:
    if not isinstance(label, str) or not 0 < len(label) <= _LONGEST_LABEL:
        return False
    return min(label) >= " " and max(label) <= "~"
