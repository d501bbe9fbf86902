"""The Cardputer's keyboard. It types into the console, unless a program has detached it."""

from typing import Any

from . import blinka
from .wires import Wires

_CTRL_C = b"\x03"
_QUEUE = 20  # events
_TYPE_AHEAD = 31  # characters
# What each of the 56 keys types, by its number. Shift, Ctrl, Alt, Opt and Fn type nothing.
_CHARACTERS = b"\0zcbm. \0sfhk;\rqetuo[\\13579_\b\0\0xvn,/\0adgjl'\twryip]`24680="


class HardFault(BaseException):
    """Ends the board's program, as safe mode does."""


class Keyboard:
    def __init__(self, wires: Wires) -> None:
        self.attached = True
        self.typed = bytearray()  # what waits to be read from `sys.stdin`
        self.interrupted = False
        self.events = blinka.keypad.EventQueue(_QUEUE)
        self._wires = wires
        self._down: set[str] = set()

    def module(self) -> "_Module":
        return _Module(self, self._wires.model.version)

    def set_key(self, key_number: int, pressed: bool) -> None:
        if not self.attached:
            self.events.keypad_eventqueue_record(key_number, pressed)
        elif pressed:
            self.type(_CHARACTERS[key_number : key_number + 1].strip(b"\0"))

    def type(self, characters: bytes) -> None:
        """What one key types, as it may with Fn, Alt or Ctrl down."""
        self.interrupted |= characters == _CTRL_C
        self.typed += characters
        del self.typed[_TYPE_AHEAD:]

    def scan(self) -> None:
        for button in sorted(self._down ^ self._wires.down):
            self.set_key(self._wires.model.keyboard[button], button in self._wires.down)
        self._down = set(self._wires.down)

    def readinto(self, buffer: bytearray) -> int:
        """As `sys.stdin` does it."""
        size = len(buffer)
        if size > len(self.typed):
            raise RuntimeError("a board would wait here until a key was pressed")
        buffer[:] = self.typed[:size].replace(b"\r", b"\n")
        del self.typed[:size]
        return size


class _Module:
    """`cardputer_keyboard`."""

    def __init__(self, keyboard: Keyboard, version: tuple[int, int, int]) -> None:
        self._keyboard = keyboard
        self._version = version

    @property
    def KEYBOARD(self) -> Any:
        if self._version >= (10,):
            raise HardFault("CircuitPython 10 never gives KEYBOARD a type")
        return self._keyboard

    def attach_serial(self) -> None:
        self._keyboard.attached = True

    def detach_serial(self) -> None:
        self._keyboard.attached = False
