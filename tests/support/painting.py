"""Counts how often each pixel is sent to a virtual handheld's panel."""

from PIL import Image, ImageChops

from storehouse.display.text import OFF_SCREEN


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


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def assert_nothing_is_stale(device):
    """What was drawn piece by piece is what drawing everything gives."""
    drawn = bytes(device.frame())
    device.display.repaint()
    assert device.frame() == drawn
