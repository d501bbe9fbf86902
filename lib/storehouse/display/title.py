"""The picture that shows while the game loads. It imports little, so as to be quick."""

from displayio import Group, TileGrid

from storehouse.display.geometry import Frame
from storehouse.display.sheets import load, picture_palette

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay


def show_title(display: "BusDisplay") -> None:
    """Draw the title on black. It stays until the display's next `refresh`."""
    frame = Frame(display.width, display.height)
    bitmap = load(frame.geometry.art("title"), 16)
    x, y = (frame.width - bitmap.width) // 2, (frame.height - bitmap.height) // 2
    group = Group(scale=frame.scale)
    group.append(TileGrid(bitmap, pixel_shader=picture_palette(0), x=x, y=y))
    display.auto_refresh = False
    display.root_group = group
    display.refresh()
    # The screen remembers its pixels, so the heap can have the bitmap back before the imports.
    display.root_group = None  # type: ignore[assignment]
