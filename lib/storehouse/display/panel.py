"""A sheet of paper over the table, with a title and lines of text.

It is as wide as the screen and always the same height, so it never leaves part of a card showing.
It is made of opaque strips that do not overlap. So each pixel is drawn once, and from one screen
to the next only what differs is drawn.
"""

from displayio import Bitmap, Group, Palette, TileGrid
from micropython import const

from storehouse.display.text import (
    CREAM,
    GOLD,
    NAVY,
    NIGHT,
    WHITE,
    WINE,
    Font,
    ink,
    paint,
    put,
    write,
)
from storehouse.display.tiles import BAR_EMPTY, BAR_FULL, RULE

COLUMNS = const(25)
LINES = const(9)  # below the title

# A line's style.
PLAIN = const(0)
CHOICE = const(1)
MARKED = const(2)
ORNAMENT = const(3)  # faint, for rules

_EXTRA_FOOT = const(5)  # more pixels below the lines than above, for the help's cards
_SEPIA = const(0x54442C)
_TAN = const(0xC0A470)


class Panel:
    """It reaches from `top` down to `bottom`, and its text begins at `left`.

    `picture` is for whatever a screen lays over the lines. `open` and `close` clear it.
    """

    def __init__(self, font: Font, width: int, top: int, bottom: int) -> None:
        self.is_open = False
        self.font = font
        self.top, self.bottom = top, bottom
        self.left = (width - COLUMNS * font.width + 1) // 2
        self.group = Group()
        self.picture = Group()
        self.group.append(self.picture)
        self._styles = (
            ink(_SEPIA, CREAM),
            ink(NIGHT, CREAM),
            ink(WHITE, NAVY),
            ink(_TAN, CREAM),
        )
        self._first = 0  # how many lines are left blank above the screen's line 0
        # A line runs to both edges of the screen, with this many blank cells at each end.
        self._margin = max((self.left - 1) // font.width + 1, 0)
        x, cells = self.left - self._margin * font.width, COLUMNS + 2 * self._margin

        paper, band = self._styles[PLAIN], ink(WHITE, WINE)
        spare = bottom - top - (LINES + 1) * font.height
        pad = max(min(spare // 5, font.height // 3), 2)
        y = top + font.height + 2 * pad  # where the title's band ends
        first = y + max((spare - 2 * pad - _EXTRA_FOOT) // 2, 1)  # where the lines begin
        self.lines = [font.grid(paper, cells, x, first + i * font.height) for i in range(LINES)]
        self._title = font.grid(band, cells, x, top + pad + 1)
        self._sheet = Group()
        for grid in self.lines + [self._title]:
            self._sheet.append(grid)
        # Plain strips fill the gaps. They share one row of pixels.
        row, last = Bitmap(width, 1, 2), first + LINES * font.height
        for palette, start, end in (
            (ink(0, GOLD), top, top + 1),
            (band, top + 1, top + 1 + pad),
            (band, y - pad + 1, y),
            (paper, y, first),
            (paper, last, bottom),
        ):
            strip = TileGrid(row, pixel_shader=palette, height=end - start, y=start)
            self._sheet.append(strip)
        self._foot = strip

    def open(self, title: str, lines: int) -> None:
        """Make room for this many lines. They keep their last words, so write every one.

        A few lines are centred on the sheet, above an ornament.
        """
        if not self.is_open:
            self.is_open = True
            self.group.insert(0, self._sheet)
        self.clear_picture()
        self.set_title(title)
        has_ornament = lines < LINES - 1
        first = self._first = (LINES - lines - has_ornament) // 2
        for line in range(-first, LINES - first):
            if line == LINES - first - 1 and has_ornament:
                rule = chr(RULE) * 5  # on each side of the four suits
                self.write(line, f"   {rule} {{ | }} ~ {rule}", "", ORNAMENT)
            elif not 0 <= line < lines:
                self.write(line, "", "", CHOICE)  # the commonest style, so the least to redraw
        paint(self._foot, self._styles[PLAIN])

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self.group.pop(0)
            self.clear_picture()

    def clear_picture(self) -> None:
        # Emptying the group would make a changed area of its own, to be drawn a second time.
        self.group.pop()
        self.picture = Group()
        self.group.append(self.picture)

    def set_title(self, title: str, right: str = "") -> None:
        self._fill(self._title, title, right)

    def write(self, line: int, text: str, right: str = "", style: int = PLAIN) -> None:
        """Replace a line. `right` goes at its end, and whatever does not fit is cut."""
        self._fill(self.lines[self._first + line], text, right)
        self.restyle(line, style)

    def show_progress(self, line: int, done: int, total: int) -> None:
        """Make a line a progress bar."""
        for column in range(COLUMNS):
            self.put(line, column, BAR_FULL if column * total < done * COLUMNS else BAR_EMPTY)
        self.restyle(line, PLAIN)

    def restyle(self, line: int, style: int) -> None:
        paint(self.lines[self._first + line], self._styles[style])

    def put(self, line: int, column: int, code: int) -> None:
        put(self.lines[self._first + line], self._margin + column, code)

    def clear_from(self, line: int, ground: Palette) -> int:
        """Blank the sheet from this line down, in another colour, and return where that begins."""
        for grid in self.lines[self._first + line :]:
            self._fill(grid, "", "")
            paint(grid, ground)
        paint(self._foot, ground)
        return self.lines[self._first + line].y

    def _fill(self, grid: TileGrid, text: str, right: str) -> None:
        end = self._margin + COLUMNS
        middle = max(end - len(right), self._margin)
        write(grid, self._margin, bytes(text, "utf-8"), middle)
        write(grid, middle, bytes(right, "utf-8"), end)
