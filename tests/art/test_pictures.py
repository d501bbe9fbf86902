"""The committed art is current, complete and frugal."""

import itertools
import re

import pytest

from sim.art.cards import card_tiles
from sim.art.colours import GOLD, INK, SKIN
from sim.art.pictures import FOLDER, pictures
from sim.art.symbols import chart_picture, map_picture
from storehouse.display import tiles
from storehouse.display.geometry import GEOMETRIES, geometry_for
from storehouse.display.sheets import CARD_COLOURS, INKS

SHEETS = [(each, half) for each in GEOMETRIES for half in sorted({each.wide, each.narrow})]
each_sheet = pytest.mark.parametrize(
    ("geometry", "half"), SHEETS, ids=[geometry.sheet(half) for geometry, half in SHEETS]
)
each_geometry = pytest.mark.parametrize("geometry", GEOMETRIES, ids=lambda each: each.name)


def size_of(name):
    head = (FOLDER / f"{name}.raw").read_bytes()
    return int.from_bytes(head[:2]), int.from_bytes(head[2:4])


def test_the_committed_files_are_what_make_art_draws():
    assert {path.name: path.read_bytes() for path in FOLDER.iterdir()} == pictures()


def test_every_file_is_needed_by_some_screen():
    needed = {name for geometry in GEOMETRIES for name in geometry.files()}
    assert needed == {path.name for path in FOLDER.iterdir()}


@pytest.mark.parametrize(
    ("width", "height", "name"),
    [(each.width, each.height, each.name) for each in GEOMETRIES]
    + [(128, 160, "tiny"), (220, 176, "small"), (280, 240, "medium"), (240, 320, "tall")]
    + [(480, 320, "middling"), (480, 272, "low"), (96, 64, "tiny")],
)
def test_a_screen_gets_the_largest_art_that_fits(width, height, name):
    assert geometry_for(width, height).name == name


@each_geometry
def test_text_and_the_title_fit_the_screen(geometry):
    menu_width, menu_height = size_of(geometry.art("menu"))
    bar_width, bar_height = size_of(geometry.art("bar"))
    assert 25 * menu_width // tiles.CHARACTERS <= geometry.width
    assert 11 * menu_height + 2 * bar_height <= geometry.height
    columns = geometry.width * tiles.CHARACTERS // bar_width
    assert columns >= (32 if geometry.width < 160 else 40)
    width, height = size_of(geometry.art("title"))
    assert width <= geometry.width and height <= geometry.height


@each_sheet
def test_a_sheet_fits_its_screens_one_bitmap_with_little_to_spare(geometry, half):
    width, height = size_of(geometry.sheet(half))
    assert (width, height) == size_of(geometry.sheet(geometry.wide))
    assert width % half == height % geometry.third == 0
    assert len(card_tiles(geometry, half)) == tiles.CARD_TILES
    room = width // half * (height // geometry.third)
    assert tiles.CARD_TILES <= room <= (1.1 * tiles.CARD_TILES if half == geometry.wide else 255)


@each_sheet
def test_ranks_and_suits_differ_by_shape_alone(geometry, half):
    sheet = card_tiles(geometry, half)
    for first, count in ((tiles.RANK_TILES, 13), (tiles.SUIT_TILES, 4)):
        shapes = [
            {i for i, colour in enumerate(tile.pixels) if colour == INK}
            for tile in sheet[first : first + count]
        ]
        assert min(len(a ^ b) for a, b in itertools.combinations(shapes, 2)) >= 3


@each_sheet
def test_a_small_club_has_a_waist_and_a_spade_has_none(geometry, half):
    """In two colours they have the same ink, so the gaps between a club's leaves must show."""

    def has_waist(tile):
        rows = [tile.pixels[y * half : (y + 1) * half].count(INK) for y in range(tile.height)]
        rows = rows[: rows.index(max(rows))]
        return any(below < above for above, below in itertools.pairwise(rows))

    def has_holes(tile):
        rows = [tile.pixels[y * half : (y + 1) * half] for y in range(tile.height // 2 + 1)]
        return any(len(re.findall(bytes([INK]) + b"+", row)) > 1 for row in rows)

    sheet = card_tiles(geometry, half)
    club, spade = sheet[tiles.SUIT_TILES], sheet[tiles.SUIT_TILES + 3]
    assert has_waist(club) or has_holes(club)
    assert not (has_waist(spade) or has_holes(spade))


@each_geometry
def test_the_symbols_of_the_map_and_the_chart_differ_without_colour(geometry):
    colours = [*CARD_COLOURS[: tiles.FIRST_INK], *INKS[:3], *CARD_COLOURS[tiles.FIRST_INK + 3 :]]
    colours[tiles.CLEAR] = 0xFFFFFF
    is_dark = [sum(colour.to_bytes(3)) < 3 * 160 for colour in colours]
    for draw, count in ((map_picture, tiles.MAP_TILES), (chart_picture, tiles.CHART_TILES)):
        sheet = draw(*geometry.menu)
        width = sheet.width // count
        symbols = [sheet.cut(i * width, 0, width, sheet.height).pixels for i in range(count)]
        shapes = [{i for i, colour in enumerate(each) if is_dark[colour]} for each in symbols]
        assert min(len(a ^ b) for a, b in itertools.combinations(shapes, 2)) >= 8


@each_sheet
def test_the_court_has_three_faces_in_their_suits_ink(geometry, half):
    sheet = card_tiles(geometry, half)
    faces = {
        b"".join(tile.pixels for tile in sheet[at : at + 4])
        for at in range(tiles.FACE_TILES, tiles.CARD_TILES, 4)
    }
    assert len(faces) == 3
    assert all({SKIN, GOLD, INK} <= set(face) for face in faces)
