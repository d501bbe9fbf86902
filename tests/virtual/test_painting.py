"""The quick painter against Blinka's own, a Bitmap's memory, and pictures of the panel."""

import io
import random
import struct

import pytest
from PIL import Image, ImageSequence

from sim.virtual import blinka, pictures

displayio = blinka.displayio


def random_palette(chance, size):
    palette = displayio.Palette(size)
    for index in range(size):
        palette[index] = chance.getrandbits(24)
    palette.make_transparent(0)
    return palette


def random_grid(chance):
    colours = chance.choice((2, 4, 16, 256))
    bitmap = blinka.Bitmap(15, 8, colours)
    memory = memoryview(bitmap)
    memory[:] = chance.randbytes(len(memory))
    palette = random_palette(chance, colours)
    grid = displayio.TileGrid(
        bitmap, pixel_shader=palette, width=3, height=2, tile_width=5, tile_height=4
    )
    for index in range(6):
        grid[index] = chance.randrange(6)
    grid.flip_x, grid.flip_y, grid.transpose_xy = (chance.random() < 0.3 for _ in range(3))
    return grid


def random_rectangle(chance):
    palette = random_palette(chance, 3)
    return blinka.vectorio.Rectangle(pixel_shader=palette, width=9, height=14, color_index=2)


def change(chance, root):
    group = chance.choice(list(root))
    layer = chance.choice(list(group))
    match chance.randrange(8):
        case 0:
            layer.x, layer.y = chance.randrange(-8, 30), chance.randrange(-8, 20)
        case 1:
            layer.hidden = not layer.hidden
        case 2:
            layer.pixel_shader[1] = chance.getrandbits(24)
        case 3:
            group.x = chance.randrange(10)
        case 4 if isinstance(layer, displayio.TileGrid):
            layer[chance.randrange(6)] = chance.randrange(6)
        case 5:
            group.remove(layer)
            group.append(random_grid(chance))
        case 6:
            group.hidden = not group.hidden
        case 7 if isinstance(layer, displayio.TileGrid):
            layer.bitmap.fill(1)


@pytest.mark.parametrize("seed", range(4))
def test_it_paints_as_blinka_does_and_misses_no_change(bare, seed):
    chance = random.Random(seed)
    device = bare("", width=48, height=32)
    root = displayio.Group()
    for scale in (1, 2, 1):
        root.append(displayio.Group(scale=scale))
        root[-1].append(random_grid(chance))
        root[-1].append(random_rectangle(chance) if scale == 1 else random_grid(chance))
    device.display.root_group = root
    seen = set()
    for _ in range(40):
        change(chance, root)
        for _ in range(chance.randint(1, 3)):  # a third finds it clean without looking
            device.display.refresh()
        frame = device.frame()
        device.display.repaint_by_blinka()
        assert device.frame() == frame
        seen.add(frame)
    assert len(seen) > 5


def test_it_paints_the_game_as_blinka_does(handheld):
    device = handheld("tinycircuits_thumby_color", deal=1)
    for step in ("B", "START"):
        device.press(step)
        frame = device.frame()
        device.display.repaint_by_blinka()
        assert device.frame() == frame


@pytest.mark.parametrize(
    ("version", "colours", "row"),
    [
        ((9, 2, 0), 16, "10 00 00 00 f0 00 00 00"),
        ((9, 1, 4), 16, "00 00 00 10 00 00 00 f0"),
        ((9, 1, 4), 256, "01 00 00 00 00 00 00 00 0f 00 00 00"),
    ],
)
def test_a_bitmaps_memory_is_laid_out_as_a_boards(bare, version, colours, row):
    code = f"""
import displayio
bitmap = displayio.Bitmap(9, 1, {colours})
bitmap[0], bitmap[8] = 1, 15
print(bytes(memoryview(bitmap)).hex(" "))
"""
    assert bare(code, version=version).console == [row]


@pytest.mark.parametrize("colours", [2, 4, 16, 256])
def test_fill_is_right_at_every_depth(colours):
    bitmap = blinka.Bitmap(9, 2, colours)
    bitmap.fill(1)
    assert [bitmap[index] for index in range(18)] == [1] * 18


def test_a_png_has_every_colour_as_a_panel_shows_it():
    frame = struct.pack(">65536H", *range(65536))
    expected = bytearray()
    for pixel in range(65536):
        red, green, blue = pixel >> 11, pixel >> 5 & 63, pixel & 31
        expected += bytes((red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2))
    picture = Image.open(io.BytesIO(pictures.png(frame, 512)))
    assert picture.size == (512, 128) and picture.tobytes() == expected


def test_a_gif_keeps_its_frames_colours_and_times():
    chance = random.Random(1)
    colours = [chance.randbytes(2) for _ in range(60)]
    frames = [(b"".join(chance.choices(colours, k=200)), time) for time in (50, 1200, 300)]
    played = ImageSequence.Iterator(Image.open(io.BytesIO(pictures.gif(frames, 20))))
    assert [(each.convert("RGB").tobytes(), each.info["duration"]) for each in played] == [
        (pictures.image(frame, 20).tobytes(), time) for frame, time in frames
    ]
