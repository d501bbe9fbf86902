"""The ways in which people really open a screen all run in the simulator."""

import pytest

from sim.common.errors import UserError

DRIVER = """
from busdisplay import BusDisplay
try:
    from typing import Any
except ImportError:
    pass
class Screen(BusDisplay):
    def __init__(self, bus, *, bgr: bool = False, **options: Any):
        super().__init__(bus, bytearray(b"\\x01\\x80\\x96") + b"\\x36\\x01\\xc8", **options)
"""
WIRING = """
import board, busio, digitalio, displayio, fourwire, microcontroller, pwmio, time
from driver import Screen
displayio.release_displays()
spi = busio.SPI(clock=board.GP10, MOSI=board.GP11)
# before
bus = fourwire.FourWire(spi, command=board.GP12, chip_select=board.GP13, reset=board.GP14)
display = Screen(bus, width=160, height=128, bgr=True)
# after
buttons = dict(LEFT=board.GP2, RIGHT=board.GP3, UP=board.GP4, DOWN=board.GP5, A=board.GP6)
buttons["B"] = board.GP7
"""
STYLES = [
    ("# after", "light = pwmio.PWMOut(board.GP15, frequency=5000, duty_cycle=40000)"),
    ("# before", "light = pwmio.PWMOut(pin=board.GP8, frequency=100_000)\nlight.duty_cycle = 9"),
    ("# after", "with pwmio.PWMOut(board.GP2, duty_cycle=2**15):\n time.sleep(0.1)"),
    ("# after", "light = digitalio.DigitalInOut(board.GP15)\nlight.switch_to_output(True)"),
    ("# after", "light = digitalio.DigitalInOut(microcontroller.pin.GPIO15)"),
    ("# after", "digitalio.DigitalInOut(board.SMPS_MODE).direction = digitalio.Direction.OUTPUT"),
    ("# after", "display.root_group = displayio.Group()\ndisplay.refresh()"),
    ("# after", "display.root_group = displayio.CIRCUITPYTHON_TERMINAL"),
    ("# after", "bus.send(0x36, b'\\x60')\nbus.send(0x21, b'')"),
    ("# after", "touch = busio.SPI(board.GP18, board.GP19, board.GP16)"),
    ("# after", "i2c = busio.I2C(scl=board.GP1, sda=board.GP0, frequency=400_000)"),
    ("# before", "while not spi.try_lock(): pass\nspi.configure(baudrate=24_000_000)\n"
                 "assert spi.frequency == 24_000_000\nspi.unlock()"),
    ("# before", "spi.deinit()\nspi = busio.SPI(board.GP10, board.GP11, None)"),
    ("# before", "import math, os, struct, terminalio\nos.getenv('TURN', 0), time.monotonic()"),
    ("# before", "microcontroller.cpu.frequency = 200_000_000"),
    ("# before", "from adafruit_display_text import label"),
    ("chip_select=board.GP13", "chip_select=None, baudrate=40_000_000, polarity=1, phase=1"),
    ("board.GP14", "board.GP26_A0"),
    ("bgr=True", "rotation=270, colstart=2, rowstart=1, auto_refresh=False, color_depth=16"),
    ("bgr=True", "backlight_pin=board.GP15, brightness=0.5, backlight_pwm_frequency=500"),
    ("bgr=True", "backlight_pin=board.GP15, backlight_on_high=False, brightness=0"),
    ("bgr=True", "native_frames_per_second=90, reverse_bytes_in_word=True"),
]  # fmt: skip
OLD_NAMES = [
    ("fourwire.FourWire", "displayio.FourWire", "fourwire.FourWire"),
    ("bus = fourwire.", "from displayio import FourWire\nbus = ", "fourwire.FourWire"),
    ("from driver import Screen", "Screen = displayio.Display", "busdisplay.BusDisplay"),
]


def wired(handheld, old, new, **options):
    assert old in WIRING
    text = WIRING.replace(old, new)
    if "displayio.Display" in new:
        text = text.replace("(bus, ", "(bus, b'', ").replace(", bgr=True", "")
    files = {"/storehouse_board.py": text, "/lib/driver.py": DRIVER}
    return handheld("raspberry_pi_pico", files=files, deal=1, assist="none", **options)


@pytest.mark.parametrize(("old", "new"), STYLES)
def test_it_plays_and_plays_again_after_a_reload(handheld, old, new):
    device = wired(handheld, old, new)
    device.reload()
    device.press("B")
    device.assert_cards_on_screen()
    assert device.moves == ["D"] and not device.console
    assert not device.speaker.heard and not device.speaker.droning


@pytest.mark.parametrize(("old", "new", "replacement"), OLD_NAMES)
def test_an_old_name_works_on_9_and_is_explained_on_10(handheld, old, new, replacement):
    wired(handheld, old, new, version=(9, 2, 9)).assert_cards_on_screen()
    with pytest.raises(UserError, match=f"10 removed displayio.* use {replacement}$"):
        wired(handheld, old, new)


@pytest.mark.parametrize(
    ("line", "lack"),
    [
        ("import sdcardio", "sdcardio"),
        ("import terminalio; terminalio.FONT.get_glyph(65)", "get_glyph"),
        ("busio.UART(board.GP0, board.GP1)", "busio.UART"),
        ("from displayio import OnDiskBitmap", "displayio.OnDiskBitmap"),
    ],
)
def test_the_owner_is_not_blamed_for_what_the_simulator_lacks(handheld, line, lack):
    with pytest.raises(UserError, match=f"^storehouse_board.py needs {lack}, which the simulator"):
        wired(handheld, "# after", line)
