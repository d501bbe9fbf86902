"""The battery's bars, from the voltage at each board's divider."""

import itertools
import random

import pytest

from handhelds import BOARDS
from sim.virtual.models import MODELS

WITH_DIVIDERS = [board for board in BOARDS if MODELS[board].battery[0]]


def readings(device, volts):
    """The bars after each of these voltages, half a second apart."""
    bars = []
    for device.battery_volts in volts:
        bars.append(device.app.handheld.battery.step(500))
    return bars


def changes(bars):
    return [value for value, _ in itertools.groupby(bars)]


@pytest.mark.parametrize("board", BOARDS)
def test_only_a_board_with_a_divider_has_a_battery(handheld, board):
    assert bool(handheld(board).app.handheld.battery) == (board in WITH_DIVIDERS)


@pytest.mark.parametrize("board", WITH_DIVIDERS)
def test_a_noisy_discharge_loses_each_bar_once(handheld, board):
    noise = random.Random(1)
    volts = [4.1 - step / 2000 for step in range(1600)]
    bars = readings(handheld(board), [each + noise.uniform(-0.06, 0.06) for each in volts])
    assert changes(bars) == [3, 2, 1, 0]
    assert volts[bars.index(0)] == pytest.approx(3.5, abs=0.04)


@pytest.mark.parametrize(("measured", "bars"), [(3.7, 3), (3.5, 3), (3.1, 1), (2.95, 0)])
def test_thumby_color_is_read_on_its_makers_scale(handheld, measured, bars):
    device = handheld("tinycircuits_thumby_color")
    assert readings(device, [measured + device.model.battery_drop] * 40)[-1] == bars


def test_charging_brings_the_bars_back(handheld):
    device = handheld()
    assert readings(device, [3.3] * 40)[-1] == 0
    assert changes(readings(device, [3.3 + step / 200 for step in range(180)])) == [0, 1, 2, 3]


@pytest.mark.parametrize(
    "volts",
    [[0], [1.2], [4.2], [4.2, 3.3], [4.2, 4.2, 3.4, 3.2, 3.1, 3.0], [4.0] * 30 + [3.0]],
    ids=["nothing", "floating", "charger", "hunting", "sawtooth", "glitch"],
)
def test_no_battery_gives_no_warning(handheld, volts):
    assert 0 not in readings(handheld(), volts * 100)


def test_one_low_reading_at_power_on_is_not_believed(handheld):
    device = handheld()
    device.battery_volts = 3.3
    device.power_cycle()
    assert changes(readings(device, [3.3] * 20)) == [-1, 0]


def test_a_computer_is_never_low(handheld):
    device = handheld(usb="computer")
    assert 0 not in readings(device, [3.3] * 40)
    device.unplug()
    assert readings(device, [3.3]) == [0]
