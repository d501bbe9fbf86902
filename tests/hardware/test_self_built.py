"""Handhelds that a storehouse_board.py describes, and boards that the game does not know."""

import re

import pytest

from checkout import ROOT
from handhelds import STOREHOUSE
from sim.common.errors import UserError
from storehouse.engine.rules import GAMES

EXAMPLE = (ROOT / "docs" / "storehouse_board.py").read_text()
WITHOUT_DIMMING = re.sub("dimmable = .*", "", EXAMPLE)
ON_A_KNOWN_BOARD = """
import board
display = board.DISPLAY
buttons = dict(zip("LEFT RIGHT UP DOWN A B".split(), ({})))
"""


def self_built(handheld, text=EXAMPLE, **changes):
    return handheld("raspberry_pi_pico", files={"/storehouse_board.py": text}, **changes)


def picture_after_a_draw(handheld, text, **changes):
    device = self_built(handheld, text, deal=1, assist="none", **changes)
    device.press("B")
    assert device.moves == ["D"] and device.speaker.heard
    device.assert_cards_on_screen()
    return device.frame()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            "command=board.GP16, chip_select=board.GP17",
            "command=board.GP12, chip_select=board.GP13",
        ),
        (", chip_select=board.GP17", ""),
        ("MOSI=board.GP19", "MOSI=board.GP19, MISO=board.GP0"),
        ('"B": board.GP7', '"B": board.GP27'),
        ("buzzer = board.GP8", "buzzer = board.GP9"),
        ("buzzer = ", "pressed_high = True\nbuzzer = "),
        ("height=240", "height=240, rotation=180"),
    ],
)
def test_it_is_simulated_with_its_own_wiring(handheld, old, new):
    assert old in EXAMPLE
    rewired = picture_after_a_draw(handheld, EXAMPLE.replace(old, new))
    assert rewired == picture_after_a_draw(handheld, EXAMPLE)


def test_a_turned_screen_is_seen_the_way_up_that_it_is_held(handheld):
    plain, given, set_later = (
        picture_after_a_draw(handheld, EXAMPLE.replace("width=240, height=240", size) + more)
        for size, more in (
            ("width=320, height=240", ""),
            ("width=320, height=240, rotation=90", ""),
            ("width=240, height=320", "display.rotation = 270"),
        )
    )
    assert plain == given == set_later


def test_a_display_driver_in_lib_can_be_used(handheld):
    driver = "from busdisplay import BusDisplay\nclass ST7789(BusDisplay): pass"
    text = EXAMPLE.replace("adafruit_st7789", "st7789").replace("(bus, ", "(bus, b'', ")
    files = {"/storehouse_board.py": text, "/lib/st7789.py": driver}
    handheld("raspberry_pi_pico", files=files).assert_cards_on_screen()


def test_it_starts_again_after_a_reload(handheld):
    device = self_built(handheld, deal=1, assist="none")
    device.reload()
    device.press("B")
    assert device.moves == ["D"]
    device.assert_cards_on_screen()


def test_a_backlight_without_pwm_is_never_dimmed_unasked(handheld):
    device = self_built(handheld, WITHOUT_DIMMING, backlight_pwm=False)
    assert device.light == 1 and not device.app.handheld.dimmable
    device.app.handheld.set_brightness(0.05)
    assert device.light == 1


def test_the_owner_can_allow_dimming(handheld):
    assert 0 < self_built(handheld).light < 1


@pytest.mark.parametrize("board", ["seeeduino_wio_terminal", "pimoroni_picosystem"])
def test_on_a_known_board_the_table_supplies_what_the_file_leaves_out(handheld, board):
    plain = handheld(board)
    pins = ", ".join(f"board.{pin}" for pin in plain.model.buttons.values())
    files = {"/storehouse_board.py": ON_A_KNOWN_BOARD.format(pins)}
    device = handheld(board, files=files, deal=1, assist="none")
    device.press("B")
    assert device.words().endswith("Hold A menu") and device.speaker.heard
    assert device.light == plain.light > 0
    assert bool(device.app.handheld.battery) == bool(plain.app.handheld.battery)


def test_the_documented_pico_plays_with_two_buttons(handheld):
    device = self_built(handheld)
    assert device.words().endswith("A play B draw Hold A menu")
    device.deal(STOREHOUSE, 2)
    device.play(until=lambda: len(device.moves) == 10)
    device.assert_cards_on_screen()
    device.hold("A", 600)
    device.press("A")  # the first entry
    assert len(device.moves) == 9
    device.play()
    assert "You won!" in device.words() and device.speaker.heard
    device.power_cycle()
    assert (device.figures().played, device.figures().wins) == (1, 1)


@pytest.mark.parametrize(
    ("width", "height"),
    [(240, 135), (160, 128), (480, 320), (240, 320), (320, 240), (128, 128), (128, 160)],
)
def test_a_self_built_screen_of_another_size_is_filled(handheld, width, height):
    text = EXAMPLE.replace("width=240, height=240", f"width={width}, height={height}")
    device = self_built(handheld, text)
    assert (device.model.width, device.model.height) == (width, height)
    assert len(device.frame()) == 2 * width * height
    for game in range(len(GAMES)):
        device.deal(game, 1)
        device.assert_cards_on_screen()


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ('    "B": board.GP7,\n', "", "buttons needs a pin for B"),
        ('"LEFT"', '"left"', "buttons has left. The names are LEFT, RIGHT"),
        (
            "board.GP7",
            "board.GP6",
            "each button needs a free pin of its own. ... ValueError: GP6 in use",
        ),
        ("board.GP7", "7", "each button needs a free pin of its own. ... TypeError"),
        ("buttons = {", "keys = {", "set buttons to a dict"),
        ("board.GP7", "board.GP77", "it stops with this error: ... line 26 ... AttributeError"),
        ("buzzer = ", "import adafruit_ili9341\nbuzzer = ", "no module named 'adafruit_ili9341'"),
        ("display = ST", "screen = ST", "set display to"),
        ("width=240, height=240", "width=160, height=80", "not supported ... 128x128 or more"),
    ],
)
def test_a_mistake_in_the_owners_file_is_explained(handheld, old, new, advice):
    assert old in EXAMPLE
    device = self_built(handheld, EXAMPLE.replace(old, new), allow_crash=True)
    for shown in (device.words(), " ".join(device.console[-1].split())):
        assert "storehouse_board.py" in shown.replace(" ", "")
        for part in advice.split("..."):
            assert part.replace(" ", "") in shown.replace(" ", "")


def test_a_mistake_before_any_display_exists_goes_to_the_console(handheld):
    device = self_built(handheld, "display = (\n", allow_crash=True)
    assert "Please mend storehouse_board.py" in device.console[-1]
    assert "SyntaxError" in device.console[-1] and not device.running


def test_an_unknown_board_is_told_what_to_do(handheld):
    device = handheld(id="no_such_maker", allow_crash=True)
    for shown in (device.words(), device.console[-1]):
        assert "does not know the board no_such_maker. Put a storehouse_board.py" in shown
    assert len(set(device.frame())) > 2


def test_with_two_buttons_swapped_the_other_one_is_held_for_the_menu(handheld):
    device = self_built(handheld, deal=1, assist="none")
    device.app.handheld.swap_a_and_b(True)
    assert device.app.handheld.labels == ("B", "A", "", "Hold B")
    assert not device.app.handheld.has_undo_button
    device.tap("A")
    device.hold("B", 600)
    device.settle()
    assert device.moves == ["D"] and "Undo" in device.words()


@pytest.mark.parametrize(
    ("more", "labels"),
    [
        ('labels = {"A": "Fire", "UP": "North"}', ("Fire", "B", "", "Hold Fire")),
        ('buttons["SELECT"] = board.GP9; labels = {"SELECT": "Y"}', ("A", "B", "Y", "Hold Y")),
        ('buttons["START"] = board.GP9; labels = {"START": "X", "B": "2"}', ("A", "2", "", "X")),
    ],
)
def test_the_owner_can_name_the_buttons(handheld, more, labels):
    device = self_built(handheld, EXAMPLE + more)
    assert device.app.handheld.labels == labels and not device.console
    assert f"{labels[3]} menu" in device.words()


@pytest.mark.parametrize(
    ("labels", "advice"),
    [
        ('["A"]', "should be a dict"),
        ('{"START": "X"}', "has START, which is not in buttons"),
        ('{"a": "X"}', "has a, which is not in buttons"),
        *((f'{{"A": {bad}}}', "for A must be 1 to 5") for bad in ("1", "''", "'Trigger'", "'é'")),
    ],
)
def test_a_bad_label_is_reported_and_the_game_still_starts(handheld, labels, advice):
    device = self_built(handheld, EXAMPLE + "labels = " + labels)
    assert advice in device.console[0] and device.app.handheld.labels == ("A", "B", "", "Hold A")


SPI = EXAMPLE.partition("display = ")[0]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("import adafruit_displayio_ssd1306", "monochrome or grey display, which is not supported"),
        ("from adafruit_displayio_sh1107 import SH1107", "monochrome"),
        (
            "import board, busio, i2cdisplaybus\n"
            "i2cdisplaybus.I2CDisplayBus(busio.I2C(board.GP1, board.GP0), device_address=60)",
            "I2C display, which is not supported",
        ),
        (
            "import board, i2cdisplaybus; i2cdisplaybus.I2CDisplayBus(board.STEMMA_I2C())",
            "I2C display",
        ),
        (
            SPI + "import busdisplay\n"
            "busdisplay.BusDisplay(bus, b'', width=128, height=128, color_depth=1)",
            "monochrome",
        ),
        ("import adafruit_ssd1680", "e-paper display, which is not supported"),
        ("import epaperdisplay\nclass Mine(epaperdisplay.EPaperDisplay): pass\nMine()", "e-paper"),
        ("import paralleldisplaybus as p; p.ParallelBus()", "the simulator does not support"),
        ("import picodvi; picodvi.Framebuffer(320, 240)", "the simulator does not support"),
    ],
)
def test_a_correct_file_for_an_unsupported_display_is_not_called_a_mistake(handheld, text, kind):
    with pytest.raises(UserError, match=kind) as raised:
        self_built(handheld, text)
    assert "mend" not in str(raised.value)
