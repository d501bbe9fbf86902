"""The Cardputer's keyboard, which the firmware scans and usually types into its console."""

import sys

import cardputer_keyboard
import supervisor
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEY_COUNT = const(56)
_ESC = const(0x1B)
_ESC_KEY = const(49)
# The number of the key that types each character. Esc types a backquote unless Fn is down.
_KEYS = {ord(key): number for key, number in zip(",/;.\n \b`", (33, 34, 12, 5, 13, 6, 27, 49))}
# With Fn, the arrow keys and Del type Esc, "[", perhaps a number, and then one of these.
_KEYS_WITH_FN = {ord(last): number for last, number in zip("DCAB~", (33, 34, 12, 5, 27))}


class Keyboard:
    """As much of a `keypad` scanner as the game uses. `event` is what `events` fills in."""

    def __init__(self) -> None:
        self.key_count = _KEY_COUNT
        # An attached keyboard counts as a connected console. So does a terminal on USB.
        self._was_attached = supervisor.runtime.serial_connected
        self.events: Any
        self.event: Any = None
        if sys.implementation.version[0] < 10:
            cardputer_keyboard.detach_serial()
            self.events = cardputer_keyboard.KEYBOARD.events
        else:
            # Never touch KEYBOARD here: it has no type, and the board stops with a hard fault.
            cardputer_keyboard.attach_serial()
            self.events = TypedKeys()
            self.event = TypedKey()

    def deinit(self) -> None:
        if self._was_attached:
            cardputer_keyboard.attach_serial()
        else:
            cardputer_keyboard.detach_serial()


class TypedKey:
    """Stands in for `keypad.Event`, whose attributes only the firmware can set."""

    def __init__(self) -> None:
        self.key_number = 0
        self.pressed = False


class TypedKeys:
    """Stands in for `keypad.EventQueue`, and reads `sys.stdin`.

    The console is not told when a key comes up, so each character is a press and then a release.
    """

    overflowed = False

    def __init__(self) -> None:
        self._byte = bytearray(1)
        self._down = False

    def __bool__(self) -> bool:
        return self._down or bool(supervisor.runtime.serial_bytes_available)

    def get_into(self, event: TypedKey) -> bool:
        if self._down:
            self._down = event.pressed = False
            return True
        while supervisor.runtime.serial_bytes_available:
            key = self._read_key()
            if key:
                event.key_number = key
                self._down = event.pressed = True
                return True
        return False

    def _read_key(self) -> int:
        """The next key's number, or 0 for one that the game does not use.

        The firmware queues a key's characters all at once, so an Esc with nothing after it is
        the Esc key. One before any character but "[" comes from Alt, which is ignored.
        """
        character = self._read()
        if character != _ESC:
            return _KEYS.get(character, 0)
        character = self._read()
        if character in (0, _ESC):
            return _ESC_KEY
        if character != 0x5B:  # "["
            return _KEYS.get(character, 0)
        character = self._read()
        while 0x30 <= character <= 0x3F:  # digits, and what separates them
            character = self._read()
        return _KEYS_WITH_FN.get(character, 0)

    def _read(self) -> int:
        """The next character, or 0 if none has been typed. It never waits."""
        if not supervisor.runtime.serial_bytes_available:
            return 0
        sys.stdin.readinto(self._byte)  # type: ignore[union-attr]
        return self._byte[0]
