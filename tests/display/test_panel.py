"""The panel: what it shows, and how little it draws."""

import pytest

from painting import (
    assert_nothing_is_stale,
    boxes_drawn,
    boxes_of,
    is_inside,
    module,
    picture,
    pixels_in,
    times_covered,
)
from reading import card_at
from sim.virtual import blinka
from storehouse.display.deck import BACK, SLOT
from storehouse.display.panel import CHOICE, COLUMNS, LINES, MARKED, ORNAMENT, PLAIN
from storehouse.display.tiles import FIRST_CHARACTER, STAR
from storehouse.engine.cards import card_of
from storehouse.engine.moves import FOUNDATION, RESERVE, WASTE, move_of
from storehouse.engine.rules import GAMES


def show(panel, lines, title="Title"):
    panel.open(title, lines)
    panel.set_title(title, "1/2")
    for line in range(lines):
        panel.write(line, f"Line {line}", "end", CHOICE)


def sheet_of(device):
    scene = device.app.scene
    return 0, scene.panel.top * scene.scale, device.display.width, scene.panel.bottom * scene.scale


def test_opening_and_closing_draw_each_pixel_once_through_one_opaque_layer(sized):
    panel, bare = sized.app.scene.panel, bytes(sized.frame())
    once = times_covered(sized, [sheet_of(sized)]).tobytes()
    for lines in (0, 3, LINES):
        opened = boxes_drawn(sized, lambda lines=lines: show(panel, lines))
        layers = list(blinka.visible_layers(panel.group))
        assert not any(layer.pixel_shader.is_transparent(0) for layer, _ in layers)
        assert times_covered(sized, boxes_of(panel.group)).tobytes() == once
        assert_nothing_is_stale(sized)
        if sized.app.scene.scale > 1:
            assert opened == [(0, 0, sized.display.width, sized.display.height)]
        else:
            assert times_covered(sized, opened).tobytes() == once
        assert boxes_drawn(sized, panel.close) == [sheet_of(sized)]
        assert sized.frame() == bare


def test_the_panel_slices_no_card_label_or_mark_in_any_game(sized):
    scene, sheet = sized.app.scene, sheet_of(sized)
    assert scene.panel.bottom == scene.height - scene.bars.height
    assert (scene.panel.top == scene.bars.height) == (scene.height < 240)
    for game in range(len(GAMES)):
        sized.deal(game, 1)
        for source, target in ((WASTE, 0), (RESERVE, FOUNDATION + 1), (0, FOUNDATION)):
            if target in scene.table.grids:
                scene.table.mark(source, move_of(source, target), True)
            scene.refresh()
            _tray, *boxes = boxes_of(scene.table.group)
            assert not [box for box in boxes if box[1] < sheet[1] < box[3] and box[1] >= 0]


@pytest.mark.parametrize("lines", range(LINES + 1))
def test_a_few_lines_are_centred_above_an_ornament(handheld, lines):
    device = handheld()
    panel = device.app.scene.panel
    show(panel, LINES)
    show(panel, lines)
    device.app.scene.refresh()
    _status, _title, *shown, _footer = device.screen
    assert shown[:lines] == [f"Line {line} end" for line in range(lines)]
    assert shown[lines:] == ["───── C D H S ─────"] * (lines < LINES - 1)
    if lines:
        letter_l = ord("L") - FIRST_CHARACTER
        used = [i for i, grid in enumerate(panel.lines) if letter_l in grid._tiles]
        assert abs(used[0] - (LINES - 1 - used[-1])) <= 2


def test_the_styles_differ_and_the_marked_row_stands_out_without_colour(handheld):
    device = handheld()
    panel, seen = device.app.scene.panel, {}
    show(panel, LINES)
    for style in (PLAIN, CHOICE, MARKED, ORNAMENT):
        panel.restyle(0, style)
        seen[style] = picture(device)
    assert len({image.tobytes() for image in seen.values()}) == len(seen)
    grounds = [
        seen[style].convert("L").getpixel((0, panel.lines[0].y)) for style in (CHOICE, MARKED)
    ]
    assert grounds[0] - grounds[1] > 120


def test_a_progress_bar_draws_only_its_new_cells(handheld):
    device = handheld()
    panel = device.app.scene.panel
    show(panel, 2)
    for done, full in ((0, 0), (1, 1), (50, 13), (100, COLUMNS), (900, COLUMNS), (40, 10)):
        panel.show_progress(1, done, 100)
        device.app.scene.refresh()
        assert device.screen[3] == "=" * full + "." * (COLUMNS - full)
    drawn = boxes_drawn(device, lambda: panel.show_progress(1, 44, 100))
    assert pixels_in(drawn) == panel.font.width * panel.font.height


def test_only_what_differs_is_drawn(handheld):
    device = handheld("ugame22")
    panel = device.app.scene.panel
    cell = panel.font.width * panel.font.height
    line = device.display.width * panel.font.height
    show(panel, 6)
    panel.restyle(1, MARKED)

    def next_row():
        panel.restyle(1, CHOICE)
        panel.restyle(2, MARKED)

    assert pixels_in(boxes_drawn(device, next_row)) == 2 * line
    assert not boxes_drawn(device, lambda: panel.write(0, "Line 0", "end", CHOICE))
    assert pixels_in(boxes_drawn(device, lambda: panel.put(0, 5, STAR))) == cell
    assert pixels_in(boxes_drawn(device, lambda: panel.set_title("Title", "2/2"))) == cell
    show(panel, 4)
    assert pixels_in(boxes_drawn(device, lambda: show(panel, 3))) < 2 * line


def test_a_new_title_draws_each_letter_that_differs_once(handheld):
    device = handheld("ugame22")
    panel = device.app.scene.panel
    panel.open("Menu", 2)
    for title, cells in (("Mend", 1), ("Menagerie", 6), ("Men", 6), ("Man", 1)):
        drawn = boxes_drawn(device, lambda title=title: panel.set_title(title))
        assert pixels_in(drawn) == cells * panel.font.width * panel.font.height
        assert title in device.screen
        assert_nothing_is_stale(device)


def test_one_panel_after_another_leaves_nothing_behind(handheld):
    device = handheld("ugame22", lazy=False)
    panel = device.app.scene.panel
    for lines, title in ((LINES, "A long title"), (2, "Short"), (5, "Longer than both"), (5, "A")):
        show(panel, lines, title)
        device.app.scene.refresh()
        assert_nothing_is_stale(device)
        words = device.words()
        assert f"{title} 1/2" in words and words.count("Line") == lines


def test_any_text_is_cut_to_fit(handheld):
    device = handheld("tinycircuits_thumby_color")
    panel = device.app.scene.panel
    panel.open("é" + "t" * 40, 3)
    panel.write(0, "a" * 40, "end")
    panel.write(1, f"caf\xe9\t{chr(STAR)}")
    panel.write(2, "b" * COLUMNS)
    device.app.scene.refresh()
    assert device.screen[1:5] == ["?" + "t" * 24, "a" * 22 + "end", "caf??★", "b" * COLUMNS]


def test_a_figure_of_cards_fits_its_lines_and_goes_with_the_page(sized):
    scene = sized.app.scene
    panel, figure = scene.panel, module(sized, "figure")
    line = LINES - figure.lines_needed(scene)
    left, _, right, bottom = sheet_of(sized)
    room = left, panel.lines[line].y * scene.scale, right, bottom
    show(panel, LINES)
    bare = picture(sized)
    nine = (card_of(9, 2), 2)
    for piles in ([nine, None, (BACK, 1), None, (SLOT, 1)], [nine] * 5):
        show(panel, LINES)
        figure.show_cards(scene, line, piles)
        scene.refresh()
        boxes = boxes_of(panel.picture)
        assert len(boxes) == len(piles)
        assert card_at(sized, panel.picture[0].x, panel.picture[0].y)[0] == "TH"
        assert times_covered(sized, boxes).getextrema() == (0, 1)
        assert all(is_inside(box, room) for box in boxes)
        assert sized.words().count("Line") == line
    show(panel, LINES)
    assert picture(sized) == bare
