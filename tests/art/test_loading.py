"""The loader, on a model of each layout that CircuitPython's Bitmap has had."""

import importlib.util
import sys
import types

import pytest

from sim.art.cards import card_tiles
from sim.art.fonts import font_sheet
from sim.art.title import title_picture
from storehouse.display.geometry import GEOMETRIES


class Bitmap(bytearray):
    """Pixels fill each unit from its high bits, and a unit is little-endian."""

    unit = 0  # bytes

    def __init__(self, width, height, colours):
        self.width, self.height = width, height
        self.bits = (colours - 1).bit_length()
        self.stride = (width * self.bits + 31) // 32 * 4
        super().__init__(self.stride * height)
        self.memory = memoryview(self)

    def _place(self, index):
        y, x = divmod(index, self.width)
        unit, bit = divmod(x * self.bits, 8 * self.unit)
        byte, shift = divmod(8 * self.unit - bit - self.bits, 8)
        return y * self.stride + unit * self.unit + byte, shift, (1 << self.bits) - 1

    def __getitem__(self, index):
        at, shift, mask = self._place(index)
        return self.memory[at] >> shift & mask

    def __setitem__(self, index, colour):
        at, shift, mask = self._place(index)
        self.memory[at] = self.memory[at] & ~(mask << shift) | colour << shift

    def cut(self, x, y, width, height):
        rows, columns = range(y, y + height), range(x, x + width)
        return bytes(self[row * self.width + column] for row in rows for column in columns)


@pytest.fixture(params=[4, 1], ids=["before 9.2", "from 9.2"])
def load(request, monkeypatch):
    monkeypatch.setattr(Bitmap, "unit", request.param)
    monkeypatch.setitem(
        sys.modules, "displayio", types.SimpleNamespace(Bitmap=Bitmap, Palette=None)
    )
    spec = importlib.util.find_spec("storehouse.display.sheets")
    spec = importlib.util.spec_from_file_location("sheets", spec.origin)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module.load


@pytest.mark.parametrize("geometry", GEOMETRIES, ids=lambda each: each.name)
def test_pictures_load_as_drawn(load, geometry):
    for name, colours, drawn in (
        (geometry.art("menu"), 2, font_sheet(geometry.art("menu"))),
        (geometry.art("bar"), 2, font_sheet(geometry.art("bar"))),
        (geometry.art("title"), 16, title_picture(geometry.art("title"))),
    ):
        bitmap = load(name, colours)
        assert (bitmap.width, bitmap.height) == (drawn.width, drawn.height)
        assert bitmap.cut(0, 0, drawn.width, drawn.height) == drawn.pixels


@pytest.mark.parametrize("geometry", GEOMETRIES, ids=lambda each: each.name)
def test_wide_and_narrow_cards_take_turns_in_one_bitmap(load, geometry):
    bitmap, third = load(geometry.sheet(geometry.narrow), 16), geometry.third
    for half in (geometry.wide, geometry.narrow):
        assert load(geometry.sheet(half), 16, bitmap) is bitmap
        for i, tile in enumerate(card_tiles(geometry, half)):
            row, column = divmod(i, bitmap.width // half)
            assert bitmap.cut(column * half, row * third, half, third) == tile.pixels
