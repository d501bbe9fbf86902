"""The show after a win keeps to a slide's budget, ends, and leaves nothing behind."""

import pytest

from handhelds import SIZES
from painting import assert_nothing_is_stale, boxes_drawn, pixels_in
from storehouse.engine.rules import GAMES


def start(device, game=0):
    device.deal(game, 1)
    return device.interpreter._load("storehouse.display.celebration").Celebration(device.app.scene)


def frames(device, show):
    """Play it on a board that keeps up, and give the pixels that each frame sends."""
    scene, dirty = device.app.scene, device.display.deferred
    device.frame()
    while show.step(30):
        scene.refresh()
        yield pixels_in(dirty)
        dirty.clear()


@pytest.mark.parametrize("board", SIZES)
def test_it_keeps_moving_and_no_frame_draws_more_than_a_slides(handheld, board):
    device = handheld(board)
    width, height = device.panel.width, device.panel.height
    widest = 0
    for game in range(len(GAMES)):
        show, deck = start(device, game), device.app.scene.table.deck
        widest = max(widest, 6 * deck.tile_width * deck.tile_height)
        pixels = list(frames(device, show))
        show.close()
        assert 5_000 < 30 * len(pixels) < 10_000
        assert pixels.count(0) < len(pixels) // 20
        assert max(pixels) <= min(3 * widest, width * height // 4)


@pytest.mark.parametrize("after", [0, 20, 180, 250, 1000])
def test_closing_it_at_any_point_leaves_the_table_as_it_was(handheld, after):
    device = handheld()
    show, scene = start(device), device.app.scene
    before = device.frame()
    going = True
    for _ in range(after):
        going = going and show.step(30)
    scene.refresh()
    assert (device.frame() != before) == (after > 0 and going)
    drawn = boxes_drawn(device, show.close)
    assert pixels_in(drawn) < device.panel.width * device.panel.height // 3
    assert device.frame() == before
    assert not len(scene.overlay)
    assert_nothing_is_stale(device)


def test_a_fast_board_waits_for_each_frame_and_a_slow_one_skips_none(handheld):
    device, steps = handheld(), {}
    for elapsed in (10, 30, 500):
        show, steps[elapsed] = start(device), 1
        while show.step(elapsed):
            steps[elapsed] += 1
        show.close()
    assert steps[10] == 3 * steps[30] == 3 * steps[500]
