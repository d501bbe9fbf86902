"""Time as the game sees it, on a chip whose count of milliseconds can leap."""

import pytest


@pytest.mark.parametrize("leaps", [1, 2, 3])
@pytest.mark.parametrize("moment", ["in a rest", "in a frame"])
def test_a_leap_reaches_neither_the_clock_nor_the_pause(handheld, moment, leaps):
    device = handheld(deal=1, assist="none")
    device.press("B wait:5000")
    display = device.app.handheld.display

    def leap():
        vars(display).pop("refresh", None)
        for _ in range(leaps):
            device.leap()

    if moment == "in a frame":
        vars(display)["refresh"] = leap
    else:
        leap()
    device.press("wait:2000")
    assert "Paused" not in device.words() and "0:07" in device.screen[0]
    assert "refresh" not in vars(display) and device.app.handheld.clock.slowest_frame == 0
    device.press("B wait:2000")
    device.power_cycle()
    assert device.moves == ["D", "D"] and "0:0" in device.screen[0]


def test_a_slow_frame_is_counted_and_noted(handheld):
    device = handheld(deal=1, assist="none")
    device.press("B")
    display = device.app.handheld.display

    def take_nine_seconds():
        del vars(display)["refresh"]
        device.ticks_ahead += 9000

    vars(display)["refresh"] = take_nine_seconds
    device.wait(100)
    assert "0:09" in device.screen[0] and device.app.handheld.clock.slowest_frame == 9000
