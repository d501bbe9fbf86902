"""The pictures that one screen each has: caption, front page, challenge map and card chart."""

import itertools

import pytest

from painting import (
    assert_nothing_is_stale,
    boxes_drawn,
    boxes_of,
    is_inside,
    module,
    overlap,
    picture,
    times_covered,
)
from storehouse.display.panel import LINES
from storehouse.engine.cards import card_of
from storehouse.engine.moves import RESERVE, STOCK, WASTE, move_of

STAGES = [(f"Stage {i}x", 10) for i in range(6)]
CHOICES = [(f"Choice {i}", f"Note {i} is twenty-four long"[:24].strip()) for i in range(5)]


def lines_of(device, first, end):
    """The box that these lines of the panel fill, with the two pixels that a frame may add."""
    scene = device.app.scene
    top, bottom = scene.panel.lines[first].y - 2, scene.panel.lines[end - 1].y + scene.font.height
    return [edge * scene.scale for edge in (0, top, scene.width, bottom)]


@pytest.mark.parametrize("game", [0, 2])
def test_a_caption_covers_no_card_mark_or_count_and_slices_no_label(sized, game):
    sized.deal(game, 1)
    scene, table = sized.app.scene, sized.table
    view = scene.table
    for column in range(4):
        table.top[column], table.size[column] = card_of(5, column), 2
    view.draw(table)
    bare = picture(sized)
    caption = module(sized, "caption").Caption(scene)
    drawn = boxes_drawn(sized, lambda: caption.show("word " * 30))
    assert times_covered(sized, drawn).getextrema() == (0, 1)
    assert [line.endswith("word word") for line in sized.screen].count(True) == 3
    top = min(box[1] for box in drawn) // scene.scale
    assert max(box[3] for box in drawn) == (scene.height - scene.bars.height) * scene.scale
    for pile in (0, RESERVE):
        view.mark(pile, move_of(pile, 1, 2 if pile < STOCK else 1), True)
        scene.refresh()
        marks = [*view.cursor, *view.target, view.choices]
        assert all(box[3] <= top * scene.scale for mark in marks for box in boxes_of(mark))
    for layer in view.group:
        if getattr(layer, "bitmap", None) is scene.small_font.bitmap:
            bottom = layer.y + layer.height * layer.tile_height
            matters = layer in [view.counts[pile][0] for pile in (STOCK, WASTE, RESERVE)]
            assert bottom <= top or (layer.y >= top and not matters)
    caption.close()
    caption.close()
    assert "word" not in sized.words() and not len(scene.overlay)
    caption.show("Again")
    assert picture(sized) != bare and "Again" in sized.screen
    assert_nothing_is_stale(sized)


@pytest.mark.parametrize("count", [4, 5])
def test_the_front_page_has_the_name_cards_choices_and_one_note(sized, count):
    scene = sized.app.scene
    bare, footer = picture(sized), sized.screen[-1]
    page = module(sized, "front_page").FrontPage(scene, CHOICES[:count])
    names = [name for name, _ in CHOICES[:count]]
    for index in (0, count - 1):
        page.mark(index)
        scene.refresh()
        assert sized.screen[0] == "STOREHOUSE"
        assert sized.screen[-count - 2 :] == [*names, CHOICES[index][1], footer]
    boxes = boxes_of(scene.overlay)
    room = 0, 0, sized.display.width, (scene.height - scene.bars.height) * scene.scale
    assert all(is_inside(box, room) for box in boxes)
    cards = [
        box for box in boxes if box[2] - box[0] == 2 * scene.table.deck.tile_width * scene.scale
    ]
    assert len(cards) >= 5
    assert_nothing_is_stale(sized)
    page.close()
    assert picture(sized) == bare and not len(scene.overlay)


def test_the_map_shows_each_mark_and_frames_the_chosen_one(sized):
    scene, maps = sized.app.scene, module(sized, "map")
    bare = picture(sized)
    marks = [i * i % 7 % 3 for i in range(60)]
    scene.panel.open("Challenges", LINES)
    shown = maps.MapPicture(scene, STAGES, marks)
    *rows, frame = scene.panel.picture
    assert [row[i] for row in rows for i in range(row.width)] == marks
    for index in (0, 9, 10, 59):
        shown.mark(index)
        scene.refresh()
        row = rows[index // 10]
        assert (frame.x, frame.y) == (row.x + index % 10 * row.tile_width, row.y)
        room = lines_of(sized, 0, maps.MAP_LINES)
        assert all(is_inside(box, room) for box in boxes_of(scene.panel.picture))
    assert [line for line in sized.screen if line.startswith("Stage")] == [n for n, _ in STAGES]
    assert_nothing_is_stale(sized)
    scene.panel.close()
    assert picture(sized) == bare


@pytest.mark.parametrize("stages", [[*STAGES, ("More", 1)], [("Long", 11)]])
def test_a_map_that_would_not_fit_is_refused(handheld, stages):
    device = handheld()
    with pytest.raises(ValueError, match="room for 6 stages of 10"):
        module(device, "map").MapPicture(device.app.scene, stages, [0] * 61)


@pytest.mark.parametrize("decks", [1, 2])
def test_the_chart_has_every_card_under_its_rank_and_a_key(sized, decks):
    scene, chart = sized.app.scene, module(sized, "card_chart")
    places = bytearray(i * i % 11 % 5 for i in range(52 * decks))
    scene.panel.open("Cards left", LINES)
    chart.show_card_chart(scene, decks, places)
    scene.refresh()
    suits = [grid for grid in scene.panel.picture if grid.width == 13]
    assert [grid[i] for grid in suits for i in range(13 * decks)] == list(places)
    ranks, *rest = sized.screen[sized.screen.index("Cards left") + 1 : -1]
    assert ranks.replace(" ", "") == "2345678910JQKA"
    assert rest == [*"CDHS", "Home Table Waste", "Stock Not seen yet"]
    boxes = boxes_of(scene.panel.picture)
    assert all(is_inside(box, lines_of(sized, 0, LINES)) for box in boxes)
    assert not any(overlap(*pair) for pair in itertools.combinations(boxes, 2))
    scene.panel.open("Menu", LINES)
    assert not boxes_of(scene.panel.picture)
