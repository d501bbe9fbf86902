"""`screen` is what was drawn and can be seen."""

from types import SimpleNamespace

import pytest

from handhelds import SIZES
from sim.testing.screen import visible_lines
from sim.virtual.blinka import displayio
from storehouse.display.tiles import BATTERY, CHARACTERS, FIRST_CHARACTER, STAR, TICK, UNSAVED


def text(words, x, y):
    """Letters of 4 by 6, on nothing."""
    palette = displayio.Palette(2)
    palette.make_transparent(0)
    font = displayio.Bitmap(4 * CHARACTERS, 6, 2)
    grid = displayio.TileGrid(
        font, pixel_shader=palette, width=len(words), tile_width=4, tile_height=6, x=x, y=y
    )
    for at, letter in enumerate(words):
        grid[at] = ord(letter) - FIRST_CHARACTER
    return grid


def box(x, y, width, height):
    bitmap, palette = displayio.Bitmap(width, 1, 1), displayio.Palette(1)
    return displayio.TileGrid(bitmap, pixel_shader=palette, height=height, x=x, y=y)


def read(*layers):
    group = displayio.Group()
    for layer in layers:
        group.append(layer)
    return visible_lines(SimpleNamespace(root_group=group, width=100, height=50))


def test_lines_go_from_the_top_and_a_gap_is_one_space():
    assert read(text("low", 0, 20), text("b  c", 40, 0), text(" a", 0, 0)) == ["a b c", "low"]


def test_what_is_covered_hidden_or_off_the_screen_is_left_out():
    hidden = text("hidden", 0, 30)
    hidden.hidden = True
    layers = [text("abcdef", 0, 0), text("gone", 8, 6), box(8, 0, 16, 12), text("X", 12, 0)]
    assert read(*layers, hidden, text("edge", 92, 40)) == ["ab X", "ed"]


def test_text_on_nothing_covers_nothing():
    assert read(text("name", 0, 0), text("       on", 0, 0)) == ["name on"]


def test_suits_and_marks_can_be_read():
    marks = " ".join([chr(BATTERY + 4) + chr(BATTERY + 5), *map(chr, (UNSAVED, TICK, STAR))])
    assert read(text("2{ 10|\x80 ^`", 0, 0), text(marks, 0, 6)) == [
        "2C 10D ↑↓",
        "[##-] [unsaved] ✓ ★",
    ]


@pytest.mark.parametrize("board", SIZES)
def test_the_games_bars_title_and_rows_are_read(handheld, board):
    game = handheld(board, deal=1)
    game.press("B")
    assert "3H" in game.screen[-1]
    game.menu("Settings")
    top = next(i for i, line in enumerate(game.screen) if line.startswith("Settings"))
    assert game.screen.index("Assist guard") > top > 0
