"""Opens a board's sound output. It runs once and is not kept."""

from array import array

import board
import digitalio
from micropython import const

from storehouse.hardware.boards import ESP32
from storehouse.hardware.sound import BLIP, Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from storehouse.hardware.boards import Board

# Before 10.3 an ESP32 plays nothing of a sample that does not loop. So there the blip is
# followed by enough silence for a slow frame to pass before it would come round again.
_LOOPED = const(8 * 256)


def open_sound(known: "Board", parts: "list[Any]") -> Sound:
    """A board whose speaker will not open plays in silence."""
    if not known.sound:
        return Sound()
    try:
        return _open(known, parts)
    except (ImportError, AttributeError, ValueError, RuntimeError, OSError) as error:
        print("No sound:", repr(error))
        return Sound()


def _open(known: "Board", parts: "list[Any]") -> Sound:
    names = known.sound.split()
    module = __import__(names[0])
    pins = [getattr(board, name) for name in names[1:]]
    amplifier = None
    if known.amplifier:
        amplifier = _digital(known.amplifier, parts)
        amplifier.switch_to_output(False)
    if known.gain:
        name, way = known.gain.split()
        if way == "up":
            _digital(name, parts).switch_to_input(digitalio.Pull.UP)
        else:
            _digital(name, parts).switch_to_output(False)
    if names[0] == "pwmio":
        parts.append(module.PWMOut(pins[0], variable_frequency=True))
        return Sound(parts[-1], amplifier=amplifier)
    if names[0] == "rp2pio":
        from storehouse.hardware.pio_buzzer import PioBuzzer

        parts.append(PioBuzzer(pins[0]))
        return Sound(parts[-1], amplifier=amplifier)
    from audiocore import RawSample

    buffer = array("h", bytes(2 * (_LOOPED if known.chip == ESP32 else BLIP)))
    sample = RawSample(buffer, sample_rate=8000)
    if names[0] == "audiobusio":
        output = module.I2SOut(*pins)
    elif names[0] == "audiopwmio":
        output = module.PWMAudioOut(*pins)
    else:
        output = module.AudioOut(*pins)
    parts.append(output)
    # The firmware allocates at its first play. Let that be now, of silence, and not at a press.
    output.play(sample)
    output.stop()
    return Sound(output, sample, buffer, amplifier)


def _digital(name: str, parts: "list[Any]") -> digitalio.DigitalInOut:
    pin = digitalio.DigitalInOut(getattr(board, name))
    parts.append(pin)
    return pin
