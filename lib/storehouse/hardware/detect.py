"""Finds out which board this is and opens its hardware. It runs once and is not kept."""

import os

import board
import keypad

from storehouse.hardware.boards import BOARDS, KEYBOARD, PINS, Board, unknown_board
from storehouse.hardware.buttons import Buttons
from storehouse.hardware.handheld import Handheld
from storehouse.hardware.speaker import open_sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from storehouse.hardware.battery import Battery


def find_board() -> Board:
    if board.board_id in BOARDS:
        return BOARDS[board.board_id]
    volume = os.statvfs("/")
    return unknown_board(volume[0] * min(volume[2], 1 << 14))  # enough to tell, and a small int


def open_handheld(known: Board) -> Handheld:
    """Raises SetupError if the owner has something to put right."""
    parts: list[Any] = []  # all that is opened, for `Handheld.close`
    if "storehouse_board.py" in os.listdir("/"):
        from storehouse.hardware.self_built import open_described

        return open_described(known, parts)
    if not known.width:
        from storehouse.hardware.mistake import SetupError

        raise SetupError(
            "Storehouse does not know the board " + board.board_id + ". Put a storehouse_board.py"
            " on the drive to name its display and buttons: see docs/boards.md."
        )
    buttons = _open_buttons(known, parts)
    sound = open_sound(known, parts)
    battery = open_battery(known, parts)
    return Handheld(board.DISPLAY, known.dimmable, buttons, known.labels, sound, battery, parts)


def scan(driver: "Callable[..., Any]", **options: object) -> "Any":
    """Start a keypad scanner that reports a press 6 to 9 ms after its contacts settle."""
    try:
        return driver(interval=0.003, debounce_threshold=3, **options)
    except TypeError:
        return driver(**options)  # before 9.1, only the slow scan keeps bounces out


def open_battery(known: Board, parts: "list[Any]") -> "Battery | None":
    if not known.battery:
        return None
    try:
        pin = _analog(known.battery, parts)
    except (ImportError, AttributeError, ValueError):
        return None  # the owner's file has the pin, or the firmware cannot read it
    from storehouse.hardware.battery import Battery

    return Battery(pin, known.divider)


def _open_buttons(known: Board, parts: "list[Any]") -> Buttons:
    pins = [getattr(board, name) for name in known.pins.split()]
    if known.driver == PINS:
        keys = scan(keypad.Keys, pins=pins, value_when_pressed=False)
    elif known.driver == KEYBOARD:
        from storehouse.hardware.keyboard import Keyboard

        keys = Keyboard()
    else:
        keys = scan(
            keypad.ShiftRegisterKeys,
            clock=pins[0],
            data=pins[1],
            latch=pins[2],
            key_count=len(known.roles),
            value_when_pressed=True,
        )
    parts.append(keys)
    roles = known.roles if isinstance(known.roles, dict) else dict(enumerate(known.roles))
    stick = None
    if known.stick:
        from storehouse.hardware.stick import Stick

        x, y = known.stick.split()
        stick = Stick(_analog(x, parts), _analog(y, parts))
    return Buttons(keys.events, bytes([roles.get(key, 0) for key in range(keys.key_count)]), stick)


def _analog(name: str, parts: "list[Any]") -> "Any":
    import analogio

    parts.append(analogio.AnalogIn(getattr(board, name)))
    return parts[-1]
