"""The picture that shows while the game loads. It imports little, so as to be quick."""

from displayio import Group, Palette, TileGrid

from storehouse.display.geometry import geometry_for
from storehouse.display.sheets import CARD_COLOURS, INKS, load
from storehouse.display.tiles import FIRST_INK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay


def show_title(display: "BusDisplay") -> None:
    """Draw the title on black. It stays until the display's next `refresh`."""
    bitmap = load(geometry_for(display.width, display.height).title, 16)
    # Where a card has three strengths of one ink, the title has the first three suits' inks.
    colours = CARD_COLOURS[:FIRST_INK] + INKS[:3] + CARD_COLOURS[FIRST_INK + 3 :]
    palette = Palette(len(colours))
    for i, colour in enumerate(colours):
        palette[i] = colour
    group = Group(x=(display.width - bitmap.width) // 2, y=(display.height - bitmap.height) // 2)
    group.append(TileGrid(bitmap, pixel_shader=palette))
    display.auto_refresh = False
    display.root_group = group
    display.refresh()
    # The panel remembers its pixels, so the heap can have the bitmap back before the imports.
    display.root_group = None  # type: ignore[assignment]
