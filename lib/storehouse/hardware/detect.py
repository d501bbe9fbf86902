"""Finds out which board this is, and opens its hardware."""

import os
from array import array

import board
import digitalio
import keypad
from micropython import const

import storehouse.hardware.flash as flash
from storehouse.hardware.boards import (
    BOARDS,
    ESP32,
    KEYBOARD,
    PINS,
    RP2,
    SAMD51,
    Board,
    unknown_board,
)
from storehouse.hardware.buttons import Buttons
from storehouse.hardware.handheld import Handheld
from storehouse.hardware.screen import DisplayState
from storehouse.hardware.sound import BLIP, I2S_RATE, Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from storehouse.hardware.battery import Battery

# Before 10.3 an ESP32 plays nothing of a sample that does not loop. So there the blip is
# followed by enough silence for a slow frame to pass before it would come round again.
_LOOPED = const(8 * 256)


def find_board() -> Board:
    if board.board_id in BOARDS:
        return BOARDS[board.board_id]
    volume = os.statvfs("/")
    # Counting no more blocks than this keeps the size a small integer, and still tells enough.
    return unknown_board(volume[0] * min(volume[2], 1 << 14), _chip())


def _chip() -> int:
    try:
        import rp2pio  # noqa: F401 (every RP2040 and RP2350 has it, and no other chip)
    except ImportError:
        return SAMD51
    return RP2


def open_handheld(known: Board) -> Handheld:
    """Raises SetupError if the owner has something to put right."""
    flash.note_if_writable()
    parts: list[Any] = []  # all that is opened, for `Handheld.close`
    if "storehouse_board.py" in [name.lower() for name in os.listdir("/")]:  # FAT ignores case
        return _open_self_built(known, parts)
    if not known.width:
        raise _setup_error(
            "Storehouse does not know the board " + board.board_id + ". Put a storehouse_board.py"
            " on the drive to name its display and buttons: see docs/building.md."
        )
    try:
        buttons = _open_buttons(known, parts)
    except ValueError as error:
        advice = "Storehouse needs the buttons: your program must deinit them."
        raise _setup_error(advice, error)
    sound = _open_sound(known, parts)
    battery = _open_battery(known, parts)
    layout = flash.FlashLayout(known)
    return Handheld(
        board.DISPLAY, known.dimmable, buttons, known.labels, sound, battery, layout, parts
    )


def _setup_error(advice: str, cause: "Exception | None" = None) -> Exception:
    from storehouse.hardware.setup_error import SetupError  # which few starts need

    return SetupError(advice, None, cause)


def _open_self_built(known: Board, parts: "list[Any]") -> Handheld:
    """The owner's file comes first, and the table supplies what it leaves out."""
    from storehouse.hardware.self_built import Wiring

    wiring = Wiring(known)
    parts.append(DisplayState(wiring.display))  # the owner's program may use this display too
    try:
        keys = _start_scanner(keypad.Keys, pins=wiring.pins, value_when_pressed=wiring.pressed_high)
    except (TypeError, ValueError) as error:
        raise wiring.error("each button needs a free pin of its own.", error)
    parts.append(keys)
    buttons = Buttons(keys.events, wiring.roles)
    sound = _open_buzzer(wiring.buzzer, parts) or _open_sound(known, parts)
    battery = _open_battery(known, parts)
    layout = flash.FlashLayout(known)
    return Handheld(
        wiring.display, wiring.dimmable, buttons, wiring.labels, sound, battery, layout, parts
    )


def _open_buttons(known: Board, parts: "list[Any]") -> Buttons:
    pins = [getattr(board, name) for name in known.pins.split()]
    event = None
    if known.driver == PINS:
        keys = _start_scanner(keypad.Keys, pins=pins, value_when_pressed=False)
    elif known.driver == KEYBOARD:
        from storehouse.hardware.keyboard import Keyboard

        keys = Keyboard()
        event = keys.event
    else:
        keys = _start_scanner(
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
        stick = Stick(_open_analog(x, parts), _open_analog(y, parts))
    role_of_key = bytes([roles.get(key, 0) for key in range(keys.key_count)])
    return Buttons(keys.events, role_of_key, stick, event)


def _start_scanner(driver: "Callable[..., Any]", **options: object) -> "Any":
    """Start a keypad scanner that reports a press 6 to 9 ms after its contacts settle."""
    try:
        return driver(interval=0.003, debounce_threshold=3, **options)
    except TypeError:
        return driver(**options)  # before 9.1, only the slow scan keeps bounces out


def _open_battery(known: Board, parts: "list[Any]") -> "Battery | None":
    if not known.battery:
        return None
    try:
        pin = _open_analog(known.battery, parts)
    except (ImportError, AttributeError, ValueError):
        return None  # the owner's file has the pin, or the firmware cannot read it
    from storehouse.hardware.battery import Battery

    return Battery(pin, known.divider, known.battery_low)


def _open_buzzer(pin: "Any", parts: "list[Any]") -> "Sound | None":
    if pin is None:
        return None
    try:
        import pwmio

        parts.append(pwmio.PWMOut(pin, variable_frequency=True))
        return Sound(parts[-1])
    except (ImportError, TypeError, ValueError, RuntimeError) as error:
        print("No sound: check buzzer in storehouse_board.py:", repr(error))
        return None


def _open_sound(known: Board, parts: "list[Any]") -> Sound:
    """A board whose speaker will not open plays in silence."""
    if not known.sound:
        return Sound()
    try:
        return _open_speaker(known, parts)
    except (ImportError, AttributeError, ValueError, RuntimeError, OSError) as error:
        print("No sound:", repr(error))
        return Sound()


def _open_speaker(known: Board, parts: "list[Any]") -> Sound:
    names = known.sound.split()
    module = __import__(names[0])
    pins = [getattr(board, name) for name in names[1:]]
    amplifier = None
    if known.amplifier:
        amplifier = _open_digital(known.amplifier, parts)
        amplifier.switch_to_output(False)
    if known.gain:
        name, way = known.gain.split()
        if way == "up":
            _open_digital(name, parts).switch_to_input(digitalio.Pull.UP)
        else:
            _open_digital(name, parts).switch_to_output(False)
    if names[0] == "pwmio":
        parts.append(module.PWMOut(pins[0], variable_frequency=True))
        return Sound(parts[-1], amplifier=amplifier)
    if names[0] == "rp2pio":
        from storehouse.hardware.pio_buzzer import PioBuzzer

        parts.append(PioBuzzer(pins[0]))
        return Sound(parts[-1], amplifier=amplifier)
    from audiocore import RawSample

    buffer = array("h", bytes(2 * (_LOOPED if known.chip == ESP32 else BLIP)))
    sample = RawSample(buffer, sample_rate=I2S_RATE)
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
    return Sound(output, sample, buffer, amplifier, names[0] == "audiobusio")


def _open_analog(name: str, parts: "list[Any]") -> "Any":
    import analogio

    parts.append(analogio.AnalogIn(getattr(board, name)))
    return parts[-1]


def _open_digital(name: str, parts: "list[Any]") -> digitalio.DigitalInOut:
    pin = digitalio.DigitalInOut(getattr(board, name))
    parts.append(pin)
    return pin
