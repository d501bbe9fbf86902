"""A box over the table, with a title and lines of text.

There is one, and it hangs from the same place whatever its height. It is made of opaque pieces
that lie side by side, so a pixel is drawn once, and only where a screen differs from the last.
"""

from displayio import Group
from micropython import const

from storehouse.display.text import (
    BACKDROP,
    FRAME,
    GOLD,
    PALE,
    WHITE,
    Font,
    ink,
    paint,
    put,
    rectangle,
    show,
    write,
)
from storehouse.display.tiles import FIRST_CHARACTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from adafruit_display_text.label import Label

COLUMNS = const(25)
LINES = const(9)  # below the title

# A line's style.
PLAIN = const(0)
CHOICE = const(1)
MARKED = const(2)

_CELLS = const(COLUMNS + 2)  # with the margins, which may hang over a small screen's edges
_NOWHERE = (0, 0, 0, 0)


class Letters(Group):
    """A Label's, for a fixed-width font. A letter that it replaced would be drawn twice."""

    def __setitem__(self, index: int, letter: "Any") -> None:
        put(self[index], 0, FIRST_CHARACTER + letter[0])  # type: ignore[arg-type]


class Panel:
    """`edges` are its left, top, right and bottom. `moved` is called when they change.

    `picture` is for whatever a screen lays over the lines, till the next `open` or `close`.
    """

    def __init__(
        self,
        font: Font,
        width: int,
        height: int,
        bar: int,
        pen: int,
        moved: "Callable[[], None]",
    ) -> None:
        self.is_open = False
        self.edges = _NOWHERE
        self.area = 0  # in pixels, when it was last open
        self.font = font
        self._pen = pen
        self._moved = moved
        self._styles = (ink(PALE, BACKDROP), ink(WHITE, BACKDROP), ink(BACKDROP, GOLD))
        self._frame = ink(WHITE, FRAME)
        self._title: Label | None = None
        self._text = ""

        plain, inside, top = self._styles[PLAIN], _CELLS * font.width, font.height + 2 * pen
        self.lines = [font.grid(plain, _CELLS, 0, top + i * font.height) for i in range(LINES)]
        self._strips = [
            rectangle(self._frame, 0, 0, inside, pen),
            rectangle(plain, 0, top - pen, inside, pen),
        ]
        self._rest = self._strips[0]  # of the title's line, once there is one
        # What leaves one group is redrawn as one area, so pieces that come and go have their own.
        self.picture, self._band = Group(), Group()
        self._border = (Group(), Group(), Group())  # the left side, the right side and the foot
        y = height - bar - (LINES + 1) * font.height - 4 * pen  # low, where there are fewest cards
        # A sliver of table between it and the status bar would look like a fault.
        self.group = Group(x=(width - inside) // 2, y=y if y > bar + 2 * font.height else bar)
        for group in self._border + (self._band,):
            self.group.append(group)
        for grid in self._strips + self.lines:
            show(grid, False)
            self.group.append(grid)
        self.group.append(self.picture)
        self.group.hidden = True

    def prepare(self) -> "Label":
        """Load the library that writes titles. That is slow, so it waits until it is asked for."""
        if self._title is None:
            from storehouse.display.heading import title_label

            title = self._title = title_label(self.font)
            title.y = self.font.height + self._pen
            self.group.insert(len(self._border) + 1, title)
        return self._title

    def open(self, title: str, lines: int) -> None:
        """Show this many lines. They keep their last words, so write every one."""
        pen, inside = self._pen, _CELLS * self.font.width
        height = (lines + 1) * self.font.height + 4 * pen
        x, y = self.group.x, self.group.y
        self.area = inside * height
        if self._resize(lines, (x - pen, y, x + inside + pen, y + height)):
            left, right, foot = self._border
            left.append(rectangle(self._frame, -pen, 0, pen, height))
            right.append(rectangle(self._frame, inside, 0, pen, height))
            foot.append(rectangle(self._styles[PLAIN], 0, height - 2 * pen, inside, pen))
            foot.append(rectangle(self._frame, 0, height - pen, inside, pen))
        self.set_title(title)

    def close(self) -> None:
        if self._resize(-1, _NOWHERE):
            self._name("")
            _empty(self._band)

    def set_title(self, title: str, right: str = "") -> None:
        title = " " + title[: COLUMNS - len(right)]
        # The band runs on from the first title. A longer one lies over it, and a shorter is padded.
        band = self._rest
        if not len(self._band) or band.width <= len(right):
            x = len(title) * self.font.width
            band = self._rest = self.font.grid(self._frame, _CELLS - len(title), x, self._pen)
            _empty(self._band)
            self._band.append(band)
        self._name(title + " " * (_CELLS - band.width - len(title)))
        write(band, 0, bytes(" " * (band.width - 1 - len(right)) + right, "utf-8"), band.width)

    def write(self, line: int, text: str, right: str = "", style: int = PLAIN) -> None:
        """Replace a line. `right` goes at its end, and whatever does not fit is cut."""
        end = COLUMNS + 1 - len(right)
        write(self.lines[line], 1, bytes(text, "utf-8"), end)
        if right:
            write(self.lines[line], end, bytes(right, "utf-8"), COLUMNS + 1)
        self.restyle(line, style)

    def restyle(self, line: int, style: int) -> None:
        paint(self.lines[line], self._styles[style])

    def put(self, line: int, column: int, code: int) -> None:
        put(self.lines[line], 1 + column, code)

    def _name(self, title: str) -> None:
        if title != self._text:
            self.prepare().text = self._text = title

    def _resize(self, lines: int, edges: "tuple[int, int, int, int]") -> bool:
        """Returns whether that is a change, which leaves no border. No `lines` at all is -1."""
        _empty(self.picture)
        if edges == self.edges:
            return False
        self.edges = edges
        self.is_open = lines >= 0
        self.group.hidden = lines < 0  # or every strip of the table is put to each of its pieces
        for grid in self._strips:
            show(grid, self.is_open)
        for i in range(LINES):
            show(self.lines[i], i < lines)
        for group in self._border:
            _empty(group)
        self._moved()
        return True


def _empty(group: Group) -> None:
    while len(group):
        group.pop()
