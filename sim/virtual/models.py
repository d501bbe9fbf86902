"""The boards as hardware. This is kept apart from the game's own table, so as to check it."""

from dataclasses import dataclass, field

BUTTONS = ("LEFT", "RIGHT", "UP", "DOWN", "A", "B", "SELECT", "START")

_KB = 1024
_MB = 1024 * _KB
_NOT_ON_SAMD51 = frozenset({"audiopwmio", "rp2pio"})
_NOT_ON_RP2 = frozenset({"audioio"})
_NOT_ON_ESP32 = frozenset({"audioio", "audiopwmio", "rp2pio"})
_NOT_ON_PEWPEW = _NOT_ON_SAMD51 | {
    "analogio", "audiobusio", "binascii", "bitmaptools", "errno", "json", "pwmio", "traceback",
    "usb_hid", "usb_midi", "vectorio",
}  # fmt: skip


@dataclass(frozen=True)
class Model:
    id: str
    name: str
    chip: str
    width: int
    height: int
    drive_size: int
    # The pin that each button pulls low, or the shift register's inputs in order, or each
    # button's key on a keyboard that the firmware scans.
    buttons: dict[str, str] = field(default_factory=dict)
    pressed_high: bool = False
    shift_register: tuple[str, ...] = ()
    keyboard: dict[str, int] = field(default_factory=dict)
    stick: bool = False
    # The module that reaches the speaker, with its pins, and the pin that powers it.
    speaker: tuple[str, ...] = ()
    speaker_enable: str = ""
    no_pwm: tuple[str, ...] = ()  # pins whose PWM channel the firmware has taken
    # The pin that measures the battery, and what its voltage is divided by.
    battery: tuple[str, int] = ("", 1)
    battery_drop: float = 0  # volts that are lost before the divider
    other_pins: tuple[str, ...] = ()
    # Without a display of its own, a board is wired as its storehouse_board.py says.
    has_display: bool = True
    has_backlight: bool = True
    backlight_pwm: bool = True
    backlight_on_high: bool = True
    font: tuple[int, int] = (6, 12)
    nvm_size: int = 4 * _KB
    version: tuple[int, int, int] = (10, 2, 1)  # of CircuitPython
    full_build: bool = True
    has_urandom: bool = True
    lacks: frozenset[str] = frozenset()

    @property
    def pins(self) -> set[str]:
        names = {*self.buttons.values(), *self.speaker[1:], *self.other_pins}
        names |= {self.speaker_enable, self.battery[0]}
        if self.shift_register:
            names |= {"BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH"}
        if self.stick:
            names |= {"JOYSTICK_X", "JOYSTICK_Y"}
        return names - {""}

    def has(self, button: str) -> bool:
        on_stick = self.stick and button in BUTTONS[:4]
        return on_stick or button in (*self.buttons, *self.shift_register, *self.keyboard)


def _wired(prefix: str, *names: str) -> dict[str, str]:
    """A d-pad on pins named for its directions, and then A, B, Select and Start."""
    pins = [prefix + direction for direction in BUTTONS[:4]] + list(names)
    return dict(zip(BUTTONS, pins, strict=False))


_ABYX = _wired("SW_", "SW_A", "SW_B", "SW_Y", "SW_X")
_OXZ = _wired("BUTTON_", "BUTTON_O", "BUTTON_X", "BUTTON_Z")
_PICOMO = _wired("SW_", "SW_MID", "SW_TOPL", "SW_TOPR")
_PICO_PINS = (*(f"GP{n}" for n in range(29)), "A0", "A1", "A2", "A3", "LED")

MODELS = {
    model.id: model
    for model in (
        Model(
            "pybadge", "PyBadge", "SAMD51", 160, 128, 2 * _MB,
            shift_register=("B", "A", "START", "SELECT", "RIGHT", "DOWN", "UP", "LEFT"),
            speaker=("audioio", "SPEAKER"), speaker_enable="SPEAKER_ENABLE", battery=("A6", 2),
            nvm_size=8 * _KB, lacks=_NOT_ON_SAMD51,
        ),
        Model(
            "pygamer", "PyGamer", "SAMD51", 160, 128, 8 * _MB,
            shift_register=("B", "A", "START", "SELECT"), stick=True,
            speaker=("audioio", "SPEAKER"), speaker_enable="SPEAKER_ENABLE", battery=("A6", 2),
            nvm_size=8 * _KB, lacks=_NOT_ON_SAMD51,
        ),
        Model(
            "pewpew_m4", "PewPew M4", "SAMD51", 160, 128, 238 * _KB,
            buttons=_OXZ, speaker=("audioio", "SPEAKER"), has_backlight=False, font=(4, 6),
            nvm_size=8 * _KB, full_build=False, lacks=_NOT_ON_PEWPEW,
        ),
        Model(
            "seeeduino_wio_terminal", "Wio Terminal", "SAMD51", 320, 240, 4 * _MB,
            buttons=_wired("SWITCH_", "SWITCH_PRESS", "BUTTON_3", "BUTTON_2", "BUTTON_1"),
            speaker=("pwmio", "BUZZER"), backlight_pwm=False,
            nvm_size=8 * _KB, lacks=_NOT_ON_SAMD51 | {"vectorio", "synthio"},
        ),
        Model(
            "pimoroni_picosystem", "PicoSystem", "RP2040", 240, 240, 15 * _MB,
            buttons=_ABYX, speaker=("audiopwmio", "AUDIO"), battery=("BAT_SENSE", 3),
            lacks=_NOT_ON_RP2,
        ),
        Model(
            "pajenicko_picopad", "Picopad", "RP2040", 320, 240, 490 * _KB,
            buttons=_ABYX, speaker=("audiopwmio", "AUDIO"), lacks=_NOT_ON_RP2,
        ),
        Model(
            "ugame22", "uGame 22", "RP2040", 320, 240, 1 * _MB,
            buttons=_OXZ, speaker=("audiobusio", "I2S_BCLK", "I2S_LRCLK", "I2S_DIN"),
            other_pins=("GAIN",), has_backlight=False, lacks=_NOT_ON_RP2,
        ),
        Model(
            "deshipu_ugame_s3", "uGame S3", "ESP32-S3", 320, 240, 11 * _MB,
            buttons=_OXZ, speaker=("audiobusio", "AUDIO_BCLK", "AUDIO_LRCLK", "AUDIO_DATA"),
            other_pins=("AUDIO_GAIN",), nvm_size=8 * _KB, lacks=_NOT_ON_ESP32,
        ),
        Model(
            "hack_club_sprig", "Sprig", "RP2040", 160, 128, 1 * _MB,
            buttons={role: "BUTTON_" + key for role, key in zip(BUTTONS, "ADWSLKJI", strict=True)},
            speaker=("audiobusio", "AUDIO_BCLK", "AUDIO_LRCLK", "AUDIO_DIN"), lacks=_NOT_ON_RP2,
        ),
        Model(
            "tinycircuits_thumby_color", "Thumby Color", "RP2350", 128, 128, 15 * _MB,
            buttons=_wired("BUTTON_", "BUTTON_A", "BUTTON_B", "BUTTON_BUMPER_LEFT", "BUTTON_MENU"),
            # The speaker's GPIO 23 and the backlight's GPIO 7 are both on PWM channel 3B.
            speaker=("rp2pio", "SPEAKER"), speaker_enable="SPEAKER_ENABLE", no_pwm=("SPEAKER",),
            battery=("VOLTAGE_MONITOR", 2), battery_drop=0.5,  # a full cell reads 3.7 V
            lacks=_NOT_ON_RP2,
        ),
        Model(
            "m5stack_cardputer", "Cardputer", "ESP32-S3", 240, 135, 3776 * _KB,
            # The keys , / ; . (which have arrows on them), Enter, Space, Backspace and Esc.
            keyboard=dict(zip(BUTTONS, (33, 34, 12, 5, 13, 6, 27, 49), strict=True)),
            speaker=("audiobusio", "I2S_BIT_CLOCK", "I2S_WORD_SELECT", "I2S_DATA"),
            battery=("BAT_ADC", 2), nvm_size=8 * _KB, lacks=_NOT_ON_ESP32,
            version=(9, 2, 9),  # the last that reports a held key, which a `run` script may use
        ),
        Model(
            "heiafr_picomo_v2", "PicoMo v2", "RP2040", 240, 280, 1 * _MB,
            buttons=_PICOMO, speaker=("pwmio", "BUZZER"), has_backlight=False, lacks=_NOT_ON_RP2,
        ),
        Model(
            "heiafr_picomo_v3", "PicoMo v3", "RP2040", 240, 280, 1 * _MB,
            buttons=_PICOMO, speaker=("pwmio", "BUZZER"), has_backlight=False, lacks=_NOT_ON_RP2,
        ),
        # A bare Pico. Until its storehouse_board.py has run, it is the one in docs/.
        Model(
            "raspberry_pi_pico", "Raspberry Pi Pico", "RP2040", 240, 240, 1 * _MB,
            buttons=dict(zip(BUTTONS, ("GP2", "GP3", "GP4", "GP5", "GP6", "GP7"), strict=False)),
            speaker=("pwmio", "GP8"), other_pins=_PICO_PINS, has_display=False, lacks=_NOT_ON_RP2,
        ),
    )
}  # fmt: skip
