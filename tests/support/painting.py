"""Counts how often each pixel is sent to a virtual handheld's panel, and finds what is where."""

import itertools

from PIL import Image, ImageChops

from sim.virtual import blinka, pictures
from storehouse.display.text import OFF_SCREEN
from storehouse.display.tiles import CHARACTERS

# The boards' screens, and then those of self-built handhelds. 240x280 has rounded corners.
SCREENS = (
    (128, 128), (160, 128), (240, 135), (240, 240), (320, 240), (320, 170), (240, 280), (480, 320),
)  # fmt: skip


def module(device, name):
    """One of `storehouse.display`'s, as the handheld has it."""
    return device.interpreter._load("storehouse.display." + name)


def picture(device):
    device.app.scene.refresh()
    return pictures.image(device.frame(), device.display.width)


def boxes_of(group):
    """Where each layer that shows is on the screen."""
    return [box for _, box in blinka.visible_layers(group)]


def ink_of_letters(group):
    """Every pixel of the screen that a letter in this group inks."""
    for grid, (left, top, right, _) in blinka.visible_layers(group):
        if not hasattr(grid, "bitmap") or grid.bitmap.width != CHARACTERS * grid.tile_width:
            continue
        width, height = grid.tile_width, grid.tile_height
        scale = (right - left) // (grid.width * width)
        sheet = grid.bitmap._image().load()
        for row, column in itertools.product(range(grid.height), range(grid.width)):
            if tile := grid[column, row]:
                for x, y in itertools.product(range(width * scale), range(height * scale)):
                    if sheet[tile * width + x // scale, y // scale]:
                        yield left + column * width * scale + x, top + row * height * scale + y


def boxes_drawn(device, action):
    """The areas, as left, top, right and bottom, that one action and its refresh send."""
    display, panel = device.display, device.panel
    device.app.scene.refresh()
    device.frame()
    boxes = []
    paint, deferred = panel._paint, display.deferred

    def note(data):
        (left, right), (top, bottom) = panel._window.values()
        boxes.append((left, top, right + 1, bottom + 1))
        paint(data)

    panel._paint, display.deferred = note, None
    action()
    device.app.scene.refresh()
    panel._paint, display.deferred = paint, deferred
    return boxes


def pixels_in(boxes):
    return sum((right - left) * (bottom - top) for left, top, right, bottom in boxes)


def times_covered(device, boxes):
    """An image of the screen, each pixel the number of boxes that hold it."""
    counts = Image.new("L", (device.panel.width, device.panel.height))
    for box in boxes:
        one = Image.new("L", counts.size)
        one.paste(1, box)
        counts = ImageChops.add(counts, one)
    return counts


def box_of(grid):
    """Where a grid lies within its group, when it shows."""
    width, height = grid.width * grid.tile_width, grid.height * grid.tile_height
    x = grid.x - OFF_SCREEN * grid.hidden
    return x, grid.y, x + width, grid.y + height


def is_inside(box, outer):
    return outer[0] <= box[0] and outer[1] <= box[1] and box[2] <= outer[2] and box[3] <= outer[3]


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def assert_nothing_is_stale(device):
    """What was drawn piece by piece is what drawing everything gives."""
    drawn = bytes(device.frame())
    device.display.repaint()
    assert device.frame() == drawn
