"""Pins, and the buttons, shift register and stick on the other end of them."""

from .models import Model

_STICK_AT_REST = {"JOYSTICK_X": 35008, "JOYSTICK_Y": 33152}  # off centre, as real ones are
_STICK = {
    "LEFT": ("JOYSTICK_X", 0),
    "RIGHT": ("JOYSTICK_X", 65520),
    "UP": ("JOYSTICK_Y", 0),
    "DOWN": ("JOYSTICK_Y", 65520),
}


class Pin:
    """A `board` pin. Blinka passes its `id` on, so that is the pin itself."""

    def __init__(self, wires: "Wires", name: str) -> None:
        self.id = self
        self.name = name
        self.wires = wires
        self.level = 0  # as driven by the chip
        self.pulled_up = self.pulled_down = False
        self.in_use = False
        self.never_reset = False  # a display's pins outlast the program that opened it

    def release(self) -> None:
        self.level = 0
        self.pulled_up = self.pulled_down = self.in_use = self.never_reset = False

    def __repr__(self) -> str:
        return f"board.{self.name}"


def claim(pin: object) -> Pin:
    if not isinstance(pin, Pin):
        raise TypeError(f"pin must be of type Pin, not {type(pin).__name__}")
    if pin.in_use:
        raise ValueError(f"{pin.name} in use")
    pin.in_use = True
    return pin


class Wires:
    def __init__(self, model: Model) -> None:
        self.pins = {name: Pin(self, name) for name in model.pins}
        self.analog = dict(_STICK_AT_REST)
        self.down: set[str] = set()
        self._latched: list[bool] = []
        self.connect(model)

    def connect(self, model: Model) -> None:
        """Solder the buttons and the speaker as `model` has them."""
        self.model = model
        self._button_on = {pin: button for button, pin in model.buttons.items()}

    def reset(self, hard: bool) -> None:
        """Free the pins, as the firmware does when a program ends."""
        for pin in self.pins.values():
            if hard or not pin.never_reset:
                pin.release()

    def set_button(self, button: str, pressed: bool) -> None:
        if pressed:
            self.down.add(button)
        else:
            self.down.discard(button)
        if self.model.stick and button in _STICK:
            self.analog = dict(_STICK_AT_REST)
            self.analog.update(_STICK[held] for held in sorted(self.down) if held in _STICK)

    def read(self, pin: Pin) -> int:
        if pin.name == "BUTTON_OUT":
            return int(bool(self._latched) and self._latched[0])
        if pin.name not in self._button_on:
            return pin.level or pin.pulled_up
        if self._button_on[pin.name] in self.down:
            return int(self.model.pressed_high)
        # A button with no pull the other way floats, and here reads as held for ever.
        return int(not pin.pulled_down if self.model.pressed_high else pin.pulled_up)

    def write(self, pin: Pin, level: int) -> None:
        rising = level and not pin.level
        pin.level = level
        # A 74HC165 follows its inputs while the latch is low, then shifts on each clock.
        if pin.name == "BUTTON_LATCH" and rising:
            self._latched = [button in self.down for button in self.model.shift_register]
        elif pin.name == "BUTTON_CLOCK" and rising:
            self._latched = self._latched[1:]
