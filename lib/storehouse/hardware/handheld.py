"""What the game needs of a board, whichever board it is."""

import os
import random

import board
import microcontroller
import supervisor
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay

    from storehouse.hardware.battery import Battery
    from storehouse.hardware.buttons import Buttons
    from storehouse.hardware.sound import Sound

_RANDOM_DEALS = const(999_999)  # few enough digits to pass on to a friend


class Handheld:
    """`parts` is everything that was opened for the others, and has a `deinit`."""

    def __init__(
        self,
        display: "BusDisplay",
        dimmable: bool,
        buttons: "Buttons",
        labels: "tuple[str, ...]",
        sound: "Sound",
        battery: "Battery | None",
        parts: "list[Any]",
    ) -> None:
        self.board_id = board.board_id
        self.display = display
        self.dimmable = dimmable
        self.buttons = buttons
        self.labels = labels
        self.sound = sound
        self.battery = battery
        self.parts = parts
        try:
            display.brightness = 0.75 if dimmable else 1
        except RuntimeError:
            self.dimmable = False  # it has no backlight pin

    def set_brightness(self, level: float) -> None:
        """Never dark. A backlight without PWM is off at anything but 1, so it is left there."""
        if self.dimmable:
            self.display.brightness = max(level, 0.02)

    def random_deal(self) -> int:
        # `random` may start from the same seed at every power-on, so stir in the chip's
        # own generator, or failing that the sensor noise and the time since power-on.
        try:
            noise = os.urandom(3)
            seed = noise[0] << 16 | noise[1] << 8 | noise[2]
        except NotImplementedError:
            seed = int((microcontroller.cpu.temperature or 0) * 4096)
        return 1 + (seed ^ supervisor.ticks_ms() ^ random.getrandbits(24)) % _RANDOM_DEALS

    def restart(self) -> None:
        """As the reset button does: nothing runs after it, not even a `finally`."""
        microcontroller.reset()

    def close(self) -> None:
        """Give back every pin and the backlight, for another program. It may be called twice."""
        self.sound.set_volume(0)
        self.set_brightness(1)
        while self.parts:
            self.parts.pop().deinit()
