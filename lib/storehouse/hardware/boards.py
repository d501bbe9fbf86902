"""The one table of boards, by `board.board_id`. It imports no hardware, so a desktop can read it.

Pins go by their names in `board`. Several names share one string, because CircuitPython
never frees a short string that it has loaded, but does free a long one.
"""

from micropython import const

from storehouse.hardware.roles import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B

SAMD51 = const(1)
RP2 = const(2)  # RP2040 and RP2350
ESP32 = const(3)

# The drivers that read buttons.
PINS = const(1)  # a pin each, pressed low
SHIFT_REGISTER = const(2)  # its pins are the clock, the data and the latch
KEYBOARD = const(3)  # the Cardputer's, which the firmware scans


class Board:
    """One handheld.

    labels: what the screen calls A, B, the undo button and the menu button.
    driver, pins: how the buttons are read.
    roles: the role of each key, by the driver's key number. Without Start, holding Select
        opens the menu.
    stick: the pins of an analog stick that serves as the d-pad.
    sound: the module that drives the speaker, then its pins.
    amplifier: a pin that powers the speaker while it is high.
    gain: a pin that sets the amplifier's gain, and whether it is pulled "up" or held "low".
    dimmable: False where the backlight has no pin, or one without PWM.
    battery, divider: a pin that measures the battery, and what its voltage is divided by.
    battery_low: the millivolts, as measured, below which the battery is nearly empty.
    slots, erase_unit: the size of the ring of saves, and of the flash's erase unit.
    internal_flash: the drive is in the microcontroller's own flash, which wears ten times as fast.
    oldest: the first CircuitPython that has what the game needs on this board.
    """

    def __init__(
        self,
        name: str,
        chip: int,
        width: int,
        height: int,
        *,
        labels: str,
        slots: int,
        driver: int = PINS,
        pins: str = "",
        roles: "dict[int, int] | tuple[int, ...]" = (LEFT, RIGHT, UP, DOWN, A, B, SELECT, START),
        stick: str = "",
        sound: str = "",
        amplifier: str = "",
        gain: str = "",
        dimmable: bool = True,
        battery: str = "",
        divider: int = 2,
        battery_low: int = 3500,
        erase_unit: int = 4096,
        internal_flash: bool = False,
        oldest: "tuple[int, int]" = (9, 0),
    ) -> None:
        self.name = name
        self.chip = chip
        self.width = width
        self.height = height
        self.labels = tuple(labels.split(", "))
        self.slots = slots
        self.driver = driver
        self.pins = pins
        self.roles = roles
        self.stick = stick
        self.sound = sound
        self.amplifier = amplifier
        self.gain = gain
        self.dimmable = dimmable
        self.battery = battery
        self.divider = divider
        self.battery_low = battery_low
        self.erase_unit = erase_unit
        self.internal_flash = internal_flash
        self.oldest = oldest
        self.nvm_erases = 10_000 if chip == SAMD51 else 100_000
        self.nvm_patches = chip == RP2  # its nvm takes a write onto blank bytes with no erase
        # A SAMD51 writes to an external flash chip through a cache.
        self.flash_cache = chip == SAMD51 and not internal_flash


def unknown_board(drive_bytes: int, chip: int = SAMD51) -> Board:
    """A self-built handheld's entry. Its owner's file names the screen and the buttons.

    A chip that is not known is taken for the kind that wears soonest. A small drive is most likely
    inside the chip, where erase units are larger and wear ten times as fast.
    """
    if drive_bytes < 400_000:
        return Board("", chip, 0, 0, labels="", slots=7, erase_unit=8192, internal_flash=True)
    return Board("", chip, 0, 0, labels="", slots=20)


_ADAFRUIT = "A, B, Sel, Start"
_REGISTER = "BUTTON_CLOCK BUTTON_OUT BUTTON_LATCH"
_ABYX = "A, B, Y, X"
_SW = "SW_LEFT SW_RIGHT SW_UP SW_DOWN SW_A SW_B SW_Y SW_X"
_OXZ = "O, X, Z, Hold Z"
_BUTTON = "BUTTON_LEFT BUTTON_RIGHT BUTTON_UP BUTTON_DOWN BUTTON_O BUTTON_X BUTTON_Z"
_PICOMO_LABELS = "Mid, L, R, Hold R"
_PICOMO_PINS = "SW_LEFT SW_RIGHT SW_UP SW_DOWN SW_MID SW_TOPL SW_TOPR"

BOARDS = {
    "pybadge": Board(
        "PyBadge", SAMD51, 160, 128, labels=_ADAFRUIT, slots=24,
        driver=SHIFT_REGISTER, pins=_REGISTER, roles=(B, A, START, SELECT, RIGHT, DOWN, UP, LEFT),
        sound="audioio SPEAKER", amplifier="SPEAKER_ENABLE", battery="A6",
    ),
    "pygamer": Board(
        "PyGamer", SAMD51, 160, 128, labels=_ADAFRUIT, slots=32,
        driver=SHIFT_REGISTER, pins=_REGISTER, roles=(B, A, START, SELECT),
        stick="JOYSTICK_X JOYSTICK_Y",
        sound="audioio SPEAKER", amplifier="SPEAKER_ENABLE", battery="A6",
    ),
    "pewpew_m4": Board(
        "PewPew M4", SAMD51, 160, 128, labels=_OXZ, slots=7, erase_unit=8192, internal_flash=True,
        pins=_BUTTON, sound="audioio SPEAKER", dimmable=False,
    ),
    "seeeduino_wio_terminal": Board(
        "Wio Terminal", SAMD51, 320, 240, labels="Stick, 3, 2, 1", slots=32,
        pins="SWITCH_LEFT SWITCH_RIGHT SWITCH_UP SWITCH_DOWN SWITCH_PRESS"
        " BUTTON_3 BUTTON_2 BUTTON_1",
        sound="pwmio BUZZER", dimmable=False,
    ),
    "pimoroni_picosystem": Board(
        "PicoSystem", RP2, 240, 240, labels=_ABYX, slots=32,
        pins=_SW, sound="audiopwmio AUDIO", battery="BAT_SENSE", divider=3,
    ),
    "pajenicko_picopad": Board(
        "Picopad", RP2, 320, 240, labels=_ABYX, slots=20,
        pins=_SW, sound="audiopwmio AUDIO",
    ),
    "ugame22": Board(
        "uGame 22", RP2, 320, 240, labels=_OXZ, slots=24,
        pins=_BUTTON, sound="audiobusio I2S_BCLK I2S_LRCLK I2S_DIN", gain="GAIN up",
        dimmable=False,
    ),
    "deshipu_ugame_s3": Board(
        "uGame S3", ESP32, 320, 240, labels=_OXZ, slots=32, oldest=(10, 2),
        pins=_BUTTON, sound="audiobusio AUDIO_BCLK AUDIO_LRCLK AUDIO_DATA", gain="AUDIO_GAIN low",
    ),
    "hack_club_sprig": Board(
        "Sprig", RP2, 160, 128, labels="L, K, J, I", slots=24,
        pins="BUTTON_A BUTTON_D BUTTON_W BUTTON_S BUTTON_L BUTTON_K BUTTON_J BUTTON_I",
        sound="audiobusio AUDIO_BCLK AUDIO_LRCLK AUDIO_DIN",
    ),
    "tinycircuits_thumby_color": Board(
        "Thumby Color", RP2, 128, 128, labels="A, B, LB, Menu", slots=32, oldest=(10, 2),
        pins="BUTTON_LEFT BUTTON_RIGHT BUTTON_UP BUTTON_DOWN BUTTON_A BUTTON_B"
        " BUTTON_BUMPER_LEFT BUTTON_MENU",
        # The backlight has the PWM channel that this speaker is on.
        sound="rp2pio SPEAKER", amplifier="SPEAKER_ENABLE", battery="VOLTAGE_MONITOR",
        battery_low=3000,  # its maker takes 3.7 V for full, and 2.9 V for empty
    ),
    "m5stack_cardputer": Board(
        "Cardputer", ESP32, 240, 135, labels="Enter, Space, Del, Esc", slots=32, oldest=(9, 2),
        driver=KEYBOARD,
        roles={33: LEFT, 34: RIGHT, 12: UP, 5: DOWN, 13: A, 6: B, 27: SELECT, 49: START},
        sound="audiobusio I2S_BIT_CLOCK I2S_WORD_SELECT I2S_DATA", battery="BAT_ADC",
    ),
    "heiafr_picomo_v2": Board(
        "PicoMo v2", RP2, 240, 280, labels=_PICOMO_LABELS, slots=24,
        pins=_PICOMO_PINS, sound="pwmio BUZZER", dimmable=False,
    ),
    "heiafr_picomo_v3": Board(
        "PicoMo v3", RP2, 240, 280, labels=_PICOMO_LABELS, slots=24,
        pins=_PICOMO_PINS, sound="pwmio BUZZER", dimmable=False,
    ),
}  # fmt: skip
