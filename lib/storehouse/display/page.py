"""A screenful of text, for when the game cannot run. It needs no scene, and little heap."""

from displayio import Group

from storehouse.display.geometry import geometry_for
from storehouse.display.sheets import load
from storehouse.display.text import WHITE, Font, ink, wrap, write

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay


def show_page(display: "BusDisplay", text: str, last_lines: str) -> None:
    """`last_lines` go at the bottom, and are kept when the text has to be cut."""
    font = Font(load(geometry_for(display.width, display.height).menu_font, 2))
    columns, rows = display.width // font.width, display.height // font.height
    last = wrap(last_lines, columns) if last_lines else []
    lines = (wrap(text, columns) + [""] * rows)[: rows - len(last)] + last
    # The ground is black, as is a screen where nothing is drawn.
    x, y = display.width % font.width // 2, display.height % font.height // 2
    page = font.grid(ink(WHITE, 0), columns, x, y, rows)
    for row in range(rows):
        write(page, row * columns, bytes(lines[row], "utf-8"), (row + 1) * columns)
    root = Group()
    root.append(page)
    display.auto_refresh = False
    display.root_group = root
    display.refresh()
