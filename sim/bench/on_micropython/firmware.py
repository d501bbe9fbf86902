"""The firmware's modules for desktop MicroPython, all but displayio.

This sits in the measured heap, where a board's firmware would not, so it is small.
"""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MODULES = (
    "analogio", "audiobusio", "audiocore", "audioio", "audiopwmio", "board", "cardputer_keyboard",
    "digitalio", "keypad", "microcontroller", "os", "pwmio", "rp2pio", "storage", "supervisor",
    "sys", "time",
)  # fmt: skip


class Events(list):  # type: ignore[type-arg]
    """A keypad's queue. An event is twice its key's number, plus one if it is a press.

    On a Cardputer this is `sys.stdin` instead, and an event is a character.
    """

    overflowed = False

    def get_into(self, event: "Any") -> bool:
        if not self:
            return False
        event.key_number, event.pressed = self[0] >> 1, self.pop(0) & 1
        return True

    def readinto(self, buffer: bytearray) -> None:
        buffer[0] = self.pop(0)


class Firmware:
    """Stands in for every other module and object. Whatever is asked of it gives one more."""

    events = stdin = serial_bytes_available = Events()
    key_count = 8  # of a shift register
    usb_connected = False
    value = 40_000  # of an analog pin: a full battery
    powered = True
    now = remounts = 0

    def __getattr__(self, name: str) -> "Firmware":
        return self

    def __call__(self, *_: object, **name: "Any") -> "Any":
        made: Any = Firmware()
        made.key_number = made.pressed = made.sample_rate = 0  # or else play would allocate them
        if "pins" in name:
            made.key_count = len(name["pins"])
        return made

    def ticks_ms(self) -> int:
        return self.now

    def remount(self, _: str, readonly: bool) -> None:
        """Every write to the drive starts here."""
        if not self.powered:
            raise RuntimeError
        self.remounts += 1

    def stop(self, _: object = None, loop: bool = False) -> None:
        """What play calls must allocate nothing, as on a board."""

    refresh = play = __setitem__ = stop

    def __len__(self) -> int:
        """As nvm it is erased, and like a board's it takes no heap."""
        return 4096

    def __getitem__(self, index: slice) -> "Any":
        return b"\xff" * (index.stop - index.start)


# One object is every module, since their names do not clash.
board: "Any" = Firmware()
default: "Any" = __import__


def load(name: str, x: object = None, y: object = None, _: object = (), index: int = 0) -> "Any":
    """Import as CircuitPython does: its own modules first, and a collection after any other.

    The arguments are `__import__`'s, under names that the game has put in the heap already.
    """
    if name in _MODULES:
        return board
    count = len(sys.modules)
    module = default(name, x, y, _, index)
    if len(sys.modules) > count:
        gc.collect()
    return module
