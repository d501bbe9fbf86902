"""What the game needs of a board, whichever board it is."""

import os
import random
import time

import board
import microcontroller
import supervisor
from micropython import const

from storehouse.hardware.roles import SELECT, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay

    from storehouse.hardware.battery import Battery
    from storehouse.hardware.buttons import Buttons
    from storehouse.hardware.flash import FlashLayout
    from storehouse.hardware.sound import Sound

_RANDOM_DEALS = const(999_999)  # few enough digits to pass on to a friend
_TICKS = const((1 << 29) - 1)  # `supervisor.ticks_ms` wraps past this
_LONGEST_FRAME = const(60_000)
_DIMMEST = 0.07  # the Cardputer's maker never drives its backlight below 16 / 255


class Clock:
    """Times the main loop, in milliseconds."""

    def __init__(self) -> None:
        self.slowest_frame = 0
        self._frame = 0
        self._last = supervisor.ticks_ms()

    def tick(self) -> int:
        """Begin a frame, and return how long ago the last one began."""
        return self._frame + self._lap()

    def rest(self, seconds: float) -> None:
        """End the frame, and sleep."""
        self._frame = self._lap()
        self.slowest_frame = max(self.slowest_frame, self._frame)
        time.sleep(seconds)

    def _lap(self) -> int:
        """A SAMD51's ticks can leap by three days, so a lap longer than any frame counts as 0."""
        now = supervisor.ticks_ms()
        lap = (now - self._last) & _TICKS
        self._last = now
        return lap if lap < _LONGEST_FRAME else 0


class Handheld:
    """`labels` has what the screen calls A, B, the undo button and the menu button.

    `parts` is everything that was opened for this handheld. Each has a `deinit`.
    """

    def __init__(
        self,
        display: "BusDisplay",
        dimmable: bool,
        buttons: "Buttons",
        labels: "tuple[str, ...]",
        sound: "Sound",
        battery: "Battery | None",
        flash_layout: "FlashLayout",
        parts: "list[Any]",
    ) -> None:
        self.board_id = board.board_id
        self.display = display
        self.buttons = buttons
        self.has_undo_button = SELECT in list(buttons.roles)
        self.labels = labels
        self.sound = sound
        self.battery = battery
        self.flash_layout = flash_layout
        self.clock = Clock()
        self._parts = parts
        self._has_backlight = True
        try:
            display.brightness = 0.75 if dimmable else 1
        except RuntimeError:
            self._has_backlight = False
        self.dimmable = dimmable and self._has_backlight

    def set_brightness(self, level: float) -> None:
        """This is never dark. A backlight without PWM is off below 1, so it is set to 1."""
        if self._has_backlight:
            self.display.brightness = max(level, _DIMMEST) if self.dimmable else 1

    def switch_backlight_off(self) -> None:
        """Where the board can. The next `set_brightness` lights it again."""
        if self._has_backlight:
            self.display.brightness = 0

    def swap_a_and_b(self, swapped: bool) -> None:
        if swapped != self.buttons.swapped:
            self.buttons.swap_a_and_b()
            b, a, undo, menu = self.labels
            self.labels = (a, b, undo, "Hold " + a if self.buttons.menu_button == A else menu)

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

    def restart_with(self, script: str) -> None:
        """Restart CircuitPython's interpreter, heap and all, and run a script in restart/.

        When that script ends, code.py runs again. This method does not return.
        """
        supervisor.set_next_code_file(
            f"/lib/storehouse/restart/{script}.py", reload_on_success=True
        )
        supervisor.reload()
        while True:  # until the firmware raises its ReloadException
            time.sleep(1)

    def wait_for_release(self) -> None:
        """Wait for A to come up, so that the press that quits does not reach the next program."""
        self.sound.stop()
        while self.buttons.down & 1 << A:
            time.sleep(0.01)
            self.buttons.drain()

    def close(self) -> None:
        """Give back every pin, for another program. It may be called twice."""
        self.sound.set_volume(0)
        while self._parts:
            self._parts.pop().deinit()
