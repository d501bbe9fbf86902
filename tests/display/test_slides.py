"""Slides: how long they last, how many frames they show, and how much a frame draws."""

import pytest

from handhelds import SIZES
from painting import assert_nothing_is_stale, boxes_drawn, pixels_in
from storehouse.engine.cards import card_of
from storehouse.engine.moves import DRAW, REDEAL, RESERVE, STOCK, WASTE, move_of


def begin(device, kind):
    """Make a move on a new deal, and start its slide."""
    device.deal(0, 1, assist=0)
    table, view = device.table, device.app.scene.table
    slides = device.interpreter._load("storehouse.display.slides").Slides(device.app.scene)
    if kind == "redeal":
        while table.size[STOCK]:
            table.make(DRAW)
        view.draw(table)
        table.make(REDEAL)
        slides.redeal(table)
    elif kind == "draw":
        table.make(DRAW)
        slides.card(table, STOCK, WASTE, False)
    else:
        source = RESERVE if kind == "build" else 0
        count = 8 if kind == "run" else 1
        table.top[source] = card_of(3, 1)
        table.top[3] = card_of(3 + count, 1)
        if kind == "run":
            table.size[source] = count
        view.draw(table)
        table.make(move_of(source, 3, count))
        slides.card(table, source, 3, source != RESERVE)
    return slides


@pytest.mark.parametrize(
    ("kind", "steps"), [("draw", 8), ("build", 14), ("fill", 28), ("run", 28), ("redeal", 32)]
)
def test_a_slide_lasts_as_long_as_scripts_expect_unless_hurried(handheld, kind, steps):
    device = handheld()
    for hurry, expected in ((False, steps), (True, 2 if kind in ("fill", "run") else 1)):
        slides, taken = begin(device, kind), 0
        while slides.moving:
            slides.step(10, hurry)
            taken += 1
        assert taken == expected
        device.app.scene.refresh()
        device.assert_cards_on_screen()


@pytest.mark.parametrize("board", SIZES)
def test_slow_frames_still_show_a_slide_and_none_draws_more_than_a_column_and_a_card(
    handheld, board
):
    device = handheld(board)
    for kind in ("draw", "fill", "run"):
        slides, places = begin(device, kind), set()
        view = device.app.scene.table
        row = 2 * view.deck.tile_width * view.deck.tile_height
        while slides.moving:
            drawn = boxes_drawn(device, lambda slides=slides: slides.step(100, False))
            assert pixels_in(drawn) <= (view.rows + 3) * row
            if not view.flying.hidden:
                places.add((view.flying.x, view.flying.y))
        assert len(places) >= 3
        assert_nothing_is_stale(device)
        device.assert_cards_on_screen()
