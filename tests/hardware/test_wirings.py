"""The ready-made storehouse_board.py files."""

import pytest

from sim import wirings
from sim.common.errors import UserError

# From Waveshare's examples, in the order Left, Right, Up, Down, A, B, Select and Start.
MAKERS = {
    "waveshare-pico-lcd-1.3": (240, (16, 20, 2, 18, 15, 17, 21, 19), ("A", "B", "Y", "X")),
    "waveshare-pico-lcd-1.14": (135, (16, 20, 2, 18, 15, 17, 3), ("A", "B", "Stick", "Hold Stick")),
}


@pytest.mark.parametrize("version", [(9, 0, 5), (10, 2, 1)])
@pytest.mark.parametrize("name", wirings.NAMES)
def test_each_plays_on_its_makers_pins(handheld, name, version):
    files = {"/storehouse_board.py": wirings.read(name)}
    device = handheld("raspberry_pi_pico", files=files, version=version, deal=1, assist="none")
    height, pins, labels = MAKERS[name]
    assert (device.model.width, device.model.height) == (240, height)
    assert list(device.model.buttons.values()) == [f"GP{pin}" for pin in pins]
    screen = {name for name, pin in device.wires.pins.items() if pin.never_reset}
    assert screen == {f"GP{pin}" for pin in range(8, 14)}
    device.press("B B SELECT")
    device.assert_cards_on_screen()
    assert device.moves == ["D"] and device.app.handheld.labels == labels and not device.console


@pytest.mark.parametrize("name", ["", "waveshare", "../__init__.py", "two\nlines"])
def test_an_unknown_name_is_told_the_choices_in_one_line(name):
    with pytest.raises(UserError, match="^[^\n]*choose waveshare-pico-lcd-1.3, "):
        wirings.read(name)
