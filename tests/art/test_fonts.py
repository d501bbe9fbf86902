"""Every font has every character, and those that are easily confused are unlike."""

import itertools
import string

import pytest

from sim.art.fonts import font_sheet
from storehouse.display import tiles
from storehouse.display.geometry import GEOMETRIES

MENUS = sorted({geometry.art("menu") for geometry in GEOMETRIES})
BARS = sorted({geometry.art("bar") for geometry in GEOMETRIES})


class Glyphs:
    def __init__(self, name):
        self.sheet = font_sheet(name)
        self.width = self.sheet.width // tiles.CHARACTERS

    def __getitem__(self, code):
        """Where the ink is."""
        left = (code - tiles.FIRST_CHARACTER) * self.width
        cell = itertools.product(range(self.width), range(self.sheet.height))
        return frozenset((x, y) for x, y in cell if self.sheet[left + x, y])

    def apart(self, first, second):
        return len(self[ord(first)] ^ self[ord(second)])


@pytest.fixture(params=MENUS + BARS)
def font(request):
    return Glyphs(request.param)


@pytest.mark.parametrize("name", MENUS + BARS)
def test_a_font_is_named_for_its_cell(name):
    sheet = font_sheet(name)
    assert name.endswith(f"-{sheet.width / tiles.CHARACTERS:g}x{sheet.height}")


def test_every_character_is_drawn_and_none_like_another(font):
    codes = [*range(ord("!"), tiles.SUITS), *range(tiles.TICK, tiles.BAR_FULL + 1)]
    assert not font[ord(" ")]
    assert all(font[code] for code in [*codes, tiles.UNSAVED])
    if font.width == 4:  # it has only capitals
        codes = [code for code in codes if chr(code) not in string.ascii_lowercase]
    assert len({font[code] for code in codes}) == len(codes)


def test_figures_are_not_mistaken(font):
    assert font.apart("0", "8") >= 7
    for pair in itertools.combinations("0689BO", 2):
        assert font.apart(*pair) >= 3, pair


def test_figures_and_capitals_do_not_touch_the_next(font):
    for character in string.digits + string.ascii_uppercase:
        assert max(x for x, _ in font[ord(character)]) < font.width - 1, character


def test_the_suits_differ(font):
    suits = {(font[tiles.SUITS + suit], font[tiles.SUIT_HALVES + suit]) for suit in range(4)}
    assert len(suits) == 4


@pytest.mark.parametrize("name", MENUS)
def test_a_menus_suit_takes_one_cell(name):
    font = Glyphs(name)
    assert not any(font[tiles.SUIT_HALVES + suit] for suit in range(4))


def test_a_fuller_battery_has_more_ink(font):
    cells = [len(font[code]) for code in range(tiles.BATTERY, tiles.BATTERY + 8)]
    ink = [left + right for left, right in zip(cells[::2], cells[1::2], strict=True)]
    assert 0 < ink[0] < ink[1] < ink[2] < ink[3]
