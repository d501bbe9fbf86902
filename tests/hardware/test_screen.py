"""The backlight, and the console that must stay off the screen."""

import pytest

from handhelds import BOARDS
from storehouse.play.settings import BRIGHTNESS, SETTINGS


@pytest.mark.parametrize("board", BOARDS)
def test_the_screen_is_never_dark_and_dims_where_it_can(handheld, board):
    device = handheld(board)
    lights = []
    for level in range(len(SETTINGS[BRIGHTNESS].values)):
        device.session.change_setting(BRIGHTNESS, level)
        device.app.context.apply_settings()
        lights.append(device.light)
    device.app.handheld.set_brightness(0)
    lights.insert(0, device.light)
    dims = device.model.has_backlight and device.model.backlight_pwm
    assert device.app.handheld.dimmable == dims
    assert lights == (sorted(set(lights)) if dims else [1] * len(lights))
    assert lights[0] > 16 / 255 and any(device.frame())


def test_the_console_is_not_drawn_between_power_on_and_the_game(handheld):
    device = handheld()
    assert not device.console_was_seen
    device.reload()
    assert not device.console_was_seen


@pytest.mark.parametrize("board", BOARDS)
def test_the_backlight_goes_off_where_it_can_and_comes_back(handheld, board):
    device = handheld(board)
    device.app.handheld.switch_backlight_off()
    assert device.light == (0 if device.model.has_backlight else 1)
    device.app.handheld.set_brightness(0.5)
    assert device.light == (0.5 if device.app.handheld.dimmable else 1)
