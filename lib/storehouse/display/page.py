"""A screenful of text, for when the game cannot run. It needs no scene, and little heap."""

from displayio import Group
from micropython import const

from storehouse.display.geometry import Frame
from storehouse.display.sheets import load
from storehouse.display.text import GOLD, WHITE, Font, ink, wrap, write

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

_ROOMY = const(15)  # this many lines leave room for a headline of twice the size


def show_page(display: "BusDisplay", text: str, last_lines: str) -> None:
    """`last_lines` go at the bottom, and are kept when the text has to be cut."""
    frame = Frame(display.width, display.height)
    font = Font(load(frame.geometry.art("menu"), 2))
    margin = max(frame.geometry.corner // 3, 1)
    columns = (frame.width - 2 * margin) // font.width
    rows = (frame.height - 2 * margin) // font.height
    x, y = (frame.width - columns * font.width + 1) // 2, (frame.height - rows * font.height) // 2
    # The page has no ground of its own, because a screen is black where nothing is drawn.
    root = Group(scale=frame.scale)
    try:
        from storehouse.display.headline import headline

        size = 2 if rows >= _ROOMY else 1
        root.append(headline(font, "Storehouse", GOLD, size, frame.width // 2, y))
        rows -= size
        y += size * font.height
    except Exception:
        pass  # the library may be missing, damaged or too old, or the heap may be full
    last = wrap(last_lines, columns) if last_lines else []
    lines = (wrap(text, columns) + [""] * rows)[: rows - len(last)] + last
    page = font.grid(ink(WHITE, 0), columns, x, y, rows)
    for row in range(rows):
        write(page, row * columns, bytes(lines[row], "utf-8"), (row + 1) * columns)
    root.append(page)
    display.auto_refresh = False
    display.root_group = root
    display.refresh()
