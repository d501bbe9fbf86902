"""Opens a handheld that its owner describes in `storehouse_board.py`. See docs/boards.md."""

import board
import keypad
from micropython import const

from storehouse.hardware.buttons import Buttons
from storehouse.hardware.detect import open_battery, scan
from storehouse.hardware.handheld import Handheld
from storehouse.hardware.mistake import SetupError
from storehouse.hardware.roles import LEFT
from storehouse.hardware.sound import Sound
from storehouse.hardware.speaker import open_sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from storehouse.hardware.boards import Board

_NAMES = ("LEFT", "RIGHT", "UP", "DOWN", "A", "B", "SELECT", "START")  # in the roles' order
_NEEDED = const(6)  # the d-pad, A and B
_SMALLEST = const(128)


def open_described(known: "Board", parts: "list[Any]") -> Handheld:
    try:
        wiring = __import__("storehouse_board")
    except Exception as error:
        raise _mistake("it stops with this error:", None, error)
    display = getattr(wiring, "display", None)
    if display is None or not hasattr(display, "root_group"):
        raise _mistake("set display to your screen's displayio display.", None)
    if min(display.width, display.height) < _SMALLEST:
        raise _mistake("the display must be 128x128 or more.", display)
    buttons = _open_buttons(wiring, display, parts)
    undo = "Sel" if "SELECT" in wiring.buttons else ""
    menu = "Start" if "START" in wiring.buttons else "Hold " + (undo or "A")
    # The firmware does not say whether a backlight's pin has PWM, and without it anything
    # short of full brightness is dark. So only the owner, or the table, can allow dimming.
    built_in = known.width and display is getattr(board, "DISPLAY", None)
    dimmable = bool(getattr(wiring, "dimmable", built_in and known.dimmable))
    sound = _buzzer(wiring, parts) or open_sound(known, parts)
    battery = open_battery(known, parts)
    return Handheld(display, dimmable, buttons, ("A", "B", undo, menu), sound, battery, parts)


def _open_buttons(wiring: "Any", display: "Any", parts: "list[Any]") -> Buttons:
    pins = getattr(wiring, "buttons", None)
    if not isinstance(pins, dict):
        raise _mistake('set buttons to a dict like {"UP": board.GP2, ...}.', display)
    for name in pins:
        if name not in _NAMES:
            raise _mistake(f"buttons has {name}. The names are {', '.join(_NAMES)}.", display)
    for name in _NAMES[:_NEEDED]:
        if name not in pins:
            raise _mistake(f"buttons needs a pin for {name}.", display)
    names = [name for name in _NAMES if name in pins]
    try:
        keys = scan(
            keypad.Keys,
            pins=[pins[name] for name in names],
            value_when_pressed=bool(getattr(wiring, "pressed_high", False)),
        )
    except (TypeError, ValueError) as error:
        raise _mistake("each button needs a free pin of its own.", display, error)
    parts.append(keys)
    return Buttons(keys.events, bytes([LEFT + _NAMES.index(name) for name in names]))


def _buzzer(wiring: "Any", parts: "list[Any]") -> "Sound | None":
    if not hasattr(wiring, "buzzer"):
        return None
    try:
        import pwmio

        parts.append(pwmio.PWMOut(wiring.buzzer, variable_frequency=True))
        return Sound(parts[-1])
    except (ImportError, TypeError, ValueError, RuntimeError) as error:
        print("No sound: check buzzer in storehouse_board.py:", repr(error))
        return None


def _mistake(advice: str, display: "Any", cause: "Exception | None" = None) -> SetupError:
    return SetupError("Please mend storehouse_board.py: " + advice, display, cause)
