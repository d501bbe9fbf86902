"""The title is drawn in the middle of a black screen, and holds no heap afterwards."""

import pytest
from PIL import Image

from handhelds import SIZES
from sim.art.title import title_picture
from sim.virtual import pictures
from storehouse.display.geometry import geometry_for


@pytest.mark.parametrize("board", SIZES)
def test_the_title_is_shown_whole_and_let_go(handheld, board):
    device = handheld(board, lazy=False)
    width, height = device.panel.width, device.panel.height
    device.interpreter._load("storehouse.display.title").show_title(device.display)
    assert device.display.root_group is None
    assert not device.display.auto_refresh

    title = title_picture(geometry_for(width, height).art("title"))
    expected = Image.new("L", (width, height))
    corner = (width - title.width) // 2, (height - title.height) // 2
    expected.paste(Image.frombytes("L", (title.width, title.height), bytes(title.pixels)), corner)
    # Each of the picture's colours is one colour of its own on the panel, and the ground is black.
    pairs = set(zip(expected.tobytes(), pictures.pixels(device.frame()), strict=True))
    assert len(pairs) == len(dict(pairs)) == len({shown for _, shown in pairs})
    assert (0, 0) in pairs
