"""The model of displayio, against what real firmware was seen to draw and how long it took."""

import importlib

import pytest

from checkout import ROOT

WIRE = 0.3  # microseconds a pixel, on the board that the costs were measured on


@pytest.fixture
def layers(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "sim" / "bench" / "on_micropython")
    return importlib.import_module("layers")


@pytest.fixture
def display(layers):
    display = importlib.import_module("painter").Display(320, 240)
    display.root_group = layers.Group()
    return display


def grid(layers, columns, rows, transparent=False):
    palette = layers.Palette(2)
    if transparent:
        palette.make_transparent(0)
    sheet = layers.Bitmap(20, 10, 2)
    return layers.TileGrid(
        sheet, pixel_shader=palette, width=columns, height=rows, tile_width=10, tile_height=10
    )


def refreshed(display):
    before = display.pixels
    display.refresh()
    return display.pixels - before


@pytest.mark.parametrize(
    ("stack", "microseconds"),
    [("", 0.6), ("shape", 2.8), ("tiles", 5.3), ("shape tiles", 5.3), ("tiles clear", 8.8)],
)
def test_a_pixel_costs_what_was_measured(layers, display, stack, microseconds):
    made = {
        "shape": layers.Rectangle(pixel_shader=layers.Palette(1), width=320, height=240),
        "tiles": grid(layers, 32, 24),
        "clear": grid(layers, 32, 24, transparent=True),
    }
    for name in stack.split():
        display.root_group.append(made[name])
    assert refreshed(display) == 320 * 240
    assert display.microseconds / display.pixels + WIRE == pytest.approx(microseconds, abs=0.15)


def test_dirty_areas_are_the_firmwares(layers, display):
    one, other = grid(layers, 3, 3), grid(layers, 3, 3)
    refreshed(display)
    display.root_group.append(one)
    display.root_group.append(other)
    assert refreshed(display) == 2 * 900  # areas that overlap are not merged
    assert refreshed(display) == 0
    one[0] = one[4] = 0
    assert refreshed(display) == 400  # one box around tiles that were written, changed or not
    one.x = 10
    assert refreshed(display) == 1200  # a short move is one area
    one.x = 200
    assert refreshed(display) == 2 * 900
    one.pixel_shader[1] = 0xFFFFFF
    assert refreshed(display) == 900
    display.root_group.pop()
    display.root_group.pop()
    assert refreshed(display) == 230 * 30  # one box around all that left a group
