"""The panel: what it shows, and how little it draws."""

import pytest

from handhelds import SIZES
from painting import (
    assert_nothing_is_stale,
    box_of,
    boxes_drawn,
    overlap,
    pixels_in,
    times_covered,
)
from reading import card_at
from sim.virtual import blinka
from storehouse.display.deck import BACK, SLOT
from storehouse.display.panel import CHOICE, COLUMNS, LINES, MARKED
from storehouse.display.tiles import STAR
from storehouse.engine.cards import card_of
from storehouse.engine.rules import GAMES


def show(panel, lines, title="Title"):
    panel.open(title, lines)
    panel.set_title(title, "1/2")
    for line in range(lines):
        panel.write(line, f"Line {line}", "end", CHOICE)


def on_screen(device, box):
    left, top, right, bottom = box
    return max(left, 0), top, min(right, device.display.width), bottom


@pytest.mark.parametrize("board", SIZES)
def test_opening_and_closing_draw_each_pixel_once_through_one_opaque_layer(handheld, board):
    device = handheld(board)
    scene = device.app.scene
    panel, bare = scene.panel, bytes(device.frame())
    for lines in (0, 3, LINES):
        opened = boxes_drawn(device, lambda lines=lines: show(panel, lines))
        edges = on_screen(device, panel.edges)
        layers = list(blinka.visible_layers(panel.group))
        assert not any(layer.pixel_shader.is_transparent(0) for layer, _ in layers)
        pieces = times_covered(device, [box for _, box in layers])
        assert pieces.tobytes() == times_covered(device, [edges]).tobytes()
        assert edges[1] >= scene.bars.height
        assert edges[3] <= device.display.height - scene.bars.height
        assert_nothing_is_stale(device)
        # A label that the panel would slice goes, and comes back, as an area of its own.
        labels = [box_of(label) for label in scene.table.labels if label.hidden]
        for drawn in (opened, boxes_drawn(device, panel.close)):
            counts = times_covered(device, drawn).tobytes()
            assert counts == times_covered(device, [edges, *labels]).tobytes()
        assert device.frame() == bare


@pytest.mark.parametrize("board", SIZES)
def test_no_label_is_sliced(handheld, board):
    device = handheld(board)
    scene = device.app.scene
    for game in range(len(GAMES)):
        scene.set_game(device.rules(game))  # with the last panel still open, but the first time
        for lines in (LINES, *range(LINES + 1)):
            if lines != LINES or not scene.panel.is_open:
                scene.panel.open("Title", lines)
            left, top, right, bottom = edges = scene.panel.edges
            for label in scene.table.labels:
                x1, y1, x2, y2 = box = box_of(label)
                covered = left <= x1 and top <= y1 and x2 <= right and y2 <= bottom
                assert label.hidden == (overlap(box, edges) and not covered)
        scene.panel.open("Title", LINES)
    scene.panel.close()
    assert not any(label.hidden for label in scene.table.labels)


def test_only_what_differs_is_drawn(handheld):
    device = handheld("ugame22")
    panel = device.app.scene.panel
    cell = panel.font.width * panel.font.height
    show(panel, 6)
    panel.restyle(1, MARKED)

    def next_row():
        panel.restyle(1, CHOICE)
        panel.restyle(2, MARKED)

    assert pixels_in(boxes_drawn(device, next_row)) == 2 * (COLUMNS + 2) * cell
    assert not boxes_drawn(device, lambda: panel.write(0, "Line 0", "end", CHOICE))
    assert pixels_in(boxes_drawn(device, lambda: panel.put(0, 5, STAR))) == cell
    assert pixels_in(boxes_drawn(device, lambda: panel.set_title("Title", "2/2"))) == cell
    show(panel, 4)
    assert pixels_in(boxes_drawn(device, lambda: show(panel, 3))) < 2 * (COLUMNS + 2) * cell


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


def test_the_title_is_a_label_from_a_copy_of_the_library_that_nobody_else_gets(handheld):
    device = handheld()
    device.press("START")
    (label,) = (layer for layer in device.app.scene.panel.group if type(layer).__name__ == "Label")
    assert label._text.strip() and label._text.strip() in device.words()
    assert not [name for name in device.interpreter.modules if "display_text" in name]


@pytest.mark.parametrize("board", SIZES)
def test_a_figure_of_cards_fits_its_lines_and_goes_with_the_page(handheld, board):
    device = handheld(board)
    scene = device.app.scene
    panel, figure = scene.panel, device.interpreter._load("storehouse.display.figure")
    line = LINES - figure.lines_needed(scene)
    nine = (card_of(9, 2), 2)
    for piles in ([nine, None, (BACK, 1), None, (SLOT, 1)], [nine] * 5):
        show(panel, LINES)
        figure.show_cards(scene, line, piles)
        scene.refresh()
        boxes = [box for _, box in blinka.visible_layers(panel.picture)]
        assert len(boxes) == len(piles)
        assert card_at(device, *boxes[0][:2])[0] == "TH"
        assert times_covered(device, boxes).getextrema() == (0, 1)
        left, top, right, bottom = on_screen(device, panel.edges)
        top = panel.group.y + panel.lines[line].y
        assert all(left <= b[0] and top <= b[1] and b[2] <= right and b[3] < bottom for b in boxes)
        assert device.words().count("Line") == line
    panel.open("Title", LINES)
    assert not list(blinka.visible_layers(panel.picture))
