"""How full a lithium cell is, from its voltage. Voltages are in millivolts."""

import supervisor
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from analogio import AnalogIn

_REFERENCE = const(3300)
_BAR = const(200)  # each bar is this much above the last
_SLACK = const(40)  # how far past its limit a bar comes back, so that it does not flicker
# With no cell, the pin reads nothing or follows the charger up and down. A cell does neither.
_DEAD = const(2700)
_JUMP = const(250)
_STEADY = const(10)  # readings in a row, before one is believed again
_EVERY = const(500)  # milliseconds


class Battery:
    """`pin` has the voltage divided by `divider`. Under `low`, there are no bars."""

    def __init__(self, pin: "AnalogIn", divider: int, low: int) -> None:
        self._pin = pin
        self._divider = divider
        self._low = low
        self._level = self._read()
        # How many more steady readings are needed. One low reading must not raise the alarm.
        self._doubt = _STEADY if self._level < low else 0
        self._wait = 0
        self._bars = -1

    def step(self, elapsed: int) -> int:
        """Bars from 0, which is low, to 3. -1 if there seems to be no battery."""
        self._wait -= elapsed
        if self._wait > 0:
            return self._bars
        self._wait = _EVERY
        reading = self._read()
        if reading < _DEAD or abs(reading - self._level) > _JUMP:
            self._level = reading
            self._doubt = _STEADY
        elif self._doubt:
            self._doubt -= 1
        self._level += (reading - self._level + 4) // 8  # a running mean, to smooth out noise
        bars = (self._level - self._low) // _BAR + 1
        if bars > self._bars >= 0:
            bars = max((self._level - _SLACK - self._low) // _BAR + 1, self._bars)
        # On a computer the cell is charging, or absent, and cannot run out.
        least = 1 if supervisor.runtime.usb_connected else 0
        self._bars = -1 if self._doubt else max(least, min(bars, 3))
        return self._bars

    def _read(self) -> int:
        return self._pin.value * _REFERENCE * self._divider >> 16
