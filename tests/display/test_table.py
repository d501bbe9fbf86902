"""The table, checked on the panel's pixels: every layout, on every size of screen."""

import itertools
import random
import re

import pytest

from handhelds import SIZES
from painting import box_of, boxes_drawn, boxes_of, overlap, picture, pixels_in
from reading import card_at
from sim.virtual import blinka, pictures
from storehouse.display.geometry import Frame, Layout, geometry_for
from storehouse.display.scene import CLOTHS
from storehouse.engine.cards import ACE, TWO, card_of
from storehouse.engine.moves import DRAW, FOUNDATION, RESERVE, STOCK, WASTE, move_of
from storehouse.engine.rules import GAMES, MOST_COLUMNS, Rules
from storehouse.play.settings import SETTINGS, TABLE_COLOUR
from tables import sample

LAYOUTS = list(itertools.product((1, 2), range(1, MOST_COLUMNS + 1)))
TABLE_COLOURS = range(len(SETTINGS[TABLE_COLOUR].values))


def set_table(device, rules):
    device.module("screens.routes")._set_table(device.app.context, rules)


def lay(device, rules):
    scene = device.app.scene
    device.table.deal(rules, 0, 1)
    set_table(device, rules)
    scene.table.draw(device.table)
    scene.refresh()
    return scene.table


def set_runs(device, length):
    table, scene = device.table, device.app.scene
    for column in range(table.rules.columns):
        table.top[column], table.size[column] = card_of(ACE + 1 - length, column % 4), length
    scene.table.draw(table)
    scene.table.mark(length % table.rules.columns, 0)
    scene.refresh()


def assert_nothing_overlaps(device):
    scene = device.app.scene
    view, bar = scene.table, scene.bars.height
    labels = [
        layer for layer in view.group if getattr(layer, "bitmap", 0) is scene.small_font.bitmap
    ]
    assert len(labels) == 5
    grids = [*view.grids.values(), *itertools.chain(*view.lower), *labels]
    boxes = [box_of(grid) for grid in grids]
    for left, top, right, bottom in boxes:
        assert left >= 0 and right <= scene.width
        assert top >= bar and bottom <= scene.height - bar
    assert not [pair for pair in itertools.combinations(boxes, 2) if overlap(*pair)]


def grey(device):
    return pictures.image(device.frame(), device.display.width).convert("L")


def test_both_ends_of_every_run_can_be_read_and_the_game_is_named(sized):
    device = sized
    for rules in map(device.rules, range(len(GAMES))):
        lay(device, rules)
        for length in range(1, 13):
            set_runs(device, length)
            if length in sample((2, 5, 6, 12), range(13)):
                device.assert_cards_on_screen()
        assert_nothing_overlaps(device)
        words = device.words().split()
        assert rules.short in words or set(rules.name.split()) <= set(words)
        assert rules.index or "Storehouse" in words  # its short name is the storehouse's label


def test_every_layout_that_the_rules_allow_can_be_read(sized):
    device = sized
    rules_class = type(device.rules(0))
    read = [(1, 5), *random.Random(device.display.height).sample(LAYOUTS, sample(2, len(LAYOUTS)))]
    for decks, columns in LAYOUTS:
        reserve = (13, 0, 48 * decks - columns)[columns % 3 - 2]
        name = "Wide" if columns % 2 else "An Unaccountably Long Name"
        lay(device, rules_class(3, "wide", name, decks=decks, columns=columns, reserve=reserve))
        assert_nothing_overlaps(device)
        if (decks, columns) in read:
            device.assert_cards_on_screen()
            set_runs(device, 12)
            device.assert_cards_on_screen()
            assert {str(device.table.size[STOCK]), str(reserve)} <= set(device.words().split())
    lay(device, device.rules(0))  # a game that can be saved, as the handheld is switched off


def label(view, pile):
    grid, start, end = view.counts[pile]
    return "".join(chr(32 + grid[at]) for at in range(start, end)).strip()


def test_the_counts_and_the_score_follow_the_position(sized):
    table = sized.table
    for rules in map(sized.rules, range(len(GAMES))):
        view, stock = lay(sized, rules), table.size[STOCK]
        for drawn in range(stock + 1):
            view.draw(table)
            assert (label(view, STOCK), label(view, WASTE)) == (str(stock - drawn), str(drawn))
            if drawn < stock:
                table.make(DRAW)
        for size in (13, 1):
            for pile in view.grids.keys() & range(FOUNDATION, FOUNDATION + 8):
                table.size[pile] = size
            view.draw(table)
            sized.app.scene.refresh()
            assert re.search(rf"\b{4 * size * rules.decks} (of \d+ )?home", sized.words())


def test_the_waste_stands_apart_from_the_foundations_and_off_their_tray(sized):
    scene = sized.app.scene
    for rules in map(sized.rules, range(len(GAMES))):
        view = lay(sized, rules)
        view.unmark(True)
        waste, first, second = (box_of(view.grids[p]) for p in (WASTE, FOUNDATION, FOUNDATION + 2))
        assert first[0] - waste[2] >= 2 * (second[0] - first[2])
        image, y = picture(sized).convert("L"), (first[1] + 4) * scene.scale
        cloth, tray = (image.getpixel((box[2] * scene.scale, y)) for box in (waste, first))
        assert abs(cloth - tray) > 20


@pytest.mark.parametrize(
    "size", [(128, 160), (135, 240), (170, 320), (280, 240), (480, 272), (800, 480)]
)
def test_a_screen_of_another_shape_has_room_for_every_pile(size):
    frame = Frame(*size)
    geometry, line, size = frame.geometry, frame.bar, (frame.width, frame.height)
    for decks, columns in LAYOUTS:
        rules = Rules(3, "odd", "Odd", decks=decks, columns=columns, reserve=13)
        layout = Layout(frame, rules)
        boxes = [
            (x, y, x + 2 * layout.half, y + rows * geometry.third)
            for x, y, rows in layout.piles.values()
        ]
        assert len(boxes) == columns + 3 + 4 * decks
        assert all(box[0] >= 0 and box[2] <= size[0] and box[3] <= size[1] - line for box in boxes)
        assert not any(overlap(*pair) for pair in itertools.combinations(boxes, 2))
        assert layout.piles[0][2] >= 5  # for both ends of a run, and the edges between


def test_the_cards_fill_a_good_part_of_any_screen(sized):
    scene = sized.app.scene
    deck = scene.table.deck
    assert 6 * 2 * deck.tile_width > 0.6 * scene.width
    assert 3 * deck.tile_height > scene.height / 6


def test_each_of_the_court_has_a_face_of_its_own_and_the_rest_share_a_pip(handheld):
    device = handheld()
    scene = device.app.scene
    left, top, right, bottom = box_of(scene.table.grids[WASTE])
    below_corners = (left, top + scene.table.deck.tile_height, right, bottom)
    seen = []
    for rank in range(TWO, ACE + 1):
        scene.table.draw_as(WASTE, card_of(rank, 2), 1)
        scene.refresh()
        seen.append(grey(device).crop(below_corners).tobytes())
    assert [seen.count(each) for each in seen] == [10] * 9 + [1, 1, 1, 10]


def test_suits_have_four_colours_or_two_and_are_read_by_shape_either_way(handheld):
    device = handheld()

    def inks():
        grids = [device.app.scene.table.grids[FOUNDATION + 2 * suit] for suit in range(4)]
        found = [card_at(device, grid.x, grid.y) for grid in grids]
        assert [name for name, _ in found] == ["2C", "2D", "2H", "2S"]
        return [ink for _, ink in found]

    assert len(set(inks())) == 4
    device.menu("Settings", "Suit colours")
    device.press("START")
    clubs, diamonds, hearts, spades = inks()
    assert clubs == spades != hearts == diamonds


@pytest.mark.parametrize("board", ["pybadge", "pewpew_m4"])  # with vectorio, and without
def test_each_table_colour_is_another_and_is_drawn_in_one_pass(handheld, board):
    device = handheld(board)
    scene, width, height = device.app.scene, device.display.width, device.display.height
    assert len(CLOTHS) == 3 * len(TABLE_COLOURS)
    seen = []
    for colour in reversed(TABLE_COLOURS):
        drawn = boxes_drawn(device, lambda colour=colour: scene.set_colours(0, colour))
        assert drawn == [(0, 0, width, height)]
        seen.append(pictures.image(device.frame(), width).getpixel((width - 9, height - 12)))
    assert len(set(seen)) == len(seen)
    assert min(map(max, seen)) < 48  # one is dark
    assert not boxes_drawn(device, lambda: scene.set_colours(0, 0))


@pytest.mark.parametrize("board", SIZES)
def test_the_cursor_is_clear_without_colour_on_every_cloth_and_among_cards(handheld, board):
    device = handheld(board)
    scene = device.app.scene
    view = lay(device, max(map(device.rules, range(len(GAMES))), key=lambda rules: rules.columns))
    set_runs(device, 3)
    for colour, pile in itertools.product(TABLE_COLOURS, (WASTE, 2)):
        scene.set_colours(0, colour)
        view.mark(pile, 0)
        scene.refresh()
        image, x = grey(device), view.grids[pile].x
        y = view.card_y(pile, 1) + view.deck.tile_height
        pen = geometry_for(*image.size).pen
        outer, *line, inner = (image.getpixel((at, y)) for at in range(x - pen - 1, x + 1))
        assert min(line) - max(outer, inner) > 180
        assert min(line) - image.getpixel((0, scene.bars.height)) > 120


def test_a_runs_frame_is_unbroken_and_the_target_is_only_corners(sized):
    scene = sized.app.scene
    view = lay(sized, sized.rules(0))

    def bright_rows(pile):
        image, x = picture(sized).convert("L"), view.grids[pile].x - 1
        rows = range(view.grids[pile].y - 2, scene.height - scene.bars.height)
        return [y for y in rows if image.getpixel((x * scene.scale, y * scene.scale)) > 180]

    for length in (12, 2, 7, 1):
        set_runs(sized, length)
        view.mark(0, move_of(0, 2, length))
        top, bottom = view.grids[0].y, view.card_y(0, 1) + 3 * view.deck.tile_height
        rows = bright_rows(0)
        assert rows == list(range(rows[0], rows[-1] + 1))
        assert top - 2 <= rows[0] <= top and bottom - 1 <= rows[-1] <= bottom + 2
        assert 0 < len(bright_rows(2)) < 3 * view.deck.tile_height / 2


def test_the_mark_for_other_choices_follows_the_cursor_and_hides_no_rank(sized):
    view = lay(sized, sized.rules(1))
    for pile in (RESERVE, WASTE, 0, 7):
        view.mark(pile, 0)
        without = picture(sized)
        assert not boxes_of(view.choices)
        view.mark(pile, 0, True)
        assert picture(sized) != without
        (box,) = boxes_of(view.choices)
        assert overlap([edge // sized.app.scene.scale for edge in box], box_of(view.grids[pile]))
        sized.assert_cards_on_screen()
    view.unmark(True)
    assert not boxes_of(view.choices)


@pytest.mark.parametrize("board", SIZES)
def test_moving_the_marks_draws_less_than_two_cards(handheld, board):
    device = handheld(board)
    view = device.app.scene.table
    view.mark(RESERVE, move_of(RESERVE, 3))
    drawn = boxes_drawn(device, lambda: view.mark(1, move_of(1, FOUNDATION)))
    card = 6 * view.deck.tile_width * view.deck.tile_height
    assert 0 < pixels_in(drawn) < max(2 * card, 1400)
    assert not boxes_drawn(device, lambda: view.mark(1, move_of(1, FOUNDATION)))
    assert not boxes_drawn(device, lambda: view.draw(device.table))


def test_a_change_of_game_draws_the_screen_once_and_no_hidden_layer_after(handheld):
    device = handheld()
    for game in reversed(range(len(GAMES))):
        drawn = boxes_drawn(device, lambda game=game: lay(device, device.rules(game)))
        assert drawn == [(0, 0, device.display.width, device.display.height)]
        assert not boxes_drawn(device, lambda game=game: set_table(device, device.rules(game)))


def test_a_short_column_leaves_no_clear_tiles_to_draw_through(handheld):
    device = handheld("pimoroni_picosystem")
    view = device.app.scene.table
    for length in (*range(1, 13), 1):
        set_runs(device, length)
        shown = blinka.visible_grids(device.display.root_group)
        assert all(any(tiles) for grid, _, _, tiles in shown if grid.bitmap is view.deck.sheet)
    assert len(list(blinka.visible_grids(device.display.root_group))) < 40
