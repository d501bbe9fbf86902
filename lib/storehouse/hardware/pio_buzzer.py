"""A pulse wave from an RP2's state machine, for a speaker whose PWM channel is taken."""

from array import array

import rp2pio
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

# X counts down from 31, and the pin is high from when it meets Y until it starts again.
_PROGRAM = (
    0xE000,  # set pins, 0
    0xE03F,  # set x, 31
    0x00A4,  # jmp x!=y, 4
    0xE001,  # set pins, 1
    0x0042,  # jmp x--, 2
)
_CYCLES = const(67)  # in one wave
_SET_Y = const(0xE040)
_SILENCE = const(0xA04B)  # mov y, ~null: X never meets that


class PioBuzzer:
    """As much of a `pwmio.PWMOut` as `Sound` uses. Set the frequency, then the duty cycle."""

    def __init__(self, pin: "Pin") -> None:
        self.frequency = 1000
        self.buffer = array("H", [_SILENCE])
        self.output = rp2pio.StateMachine(
            array("H", _PROGRAM), self.frequency * _CYCLES, init=self.buffer, first_set_pin=pin
        )

    @property
    def duty_cycle(self) -> int:
        return 0 if self.buffer[0] == _SILENCE else self.buffer[0] - _SET_Y << 11

    @duty_cycle.setter
    def duty_cycle(self, value: int) -> None:
        self.buffer[0] = _SET_Y + (value >> 11) if value else _SILENCE
        self.output.frequency = self.frequency * _CYCLES
        self.output.run(self.buffer)

    def deinit(self) -> None:
        self.output.deinit()
