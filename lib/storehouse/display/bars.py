"""The status bar along the top, and the line of buttons and messages along the bottom."""

from displayio import Group
from micropython import const

from storehouse.display.text import (
    GOLD,
    NIGHT,
    PALE,
    WHITE,
    Font,
    ink,
    number,
    paint,
    put,
    rectangle,
    show,
    write,
    write_centred,
)
from storehouse.display.tiles import BATTERY, SUIT_HALVES, SUITS, UNSAVED
from storehouse.engine.cards import TEN, TWO, rank, suit

_RANKS = b"234567890JQKA"
_SPACE = const(32)
_BUTTON = const(36)  # $
_NUMBER = const(37)  # %
_ZERO = const(48)
_COLON = const(58)
_CARD = const(64)  # @

_ROOMY = const(38)  # this many columns leave room for the word "Pass"
_DEAL_WIDTH = const(14)
_CLOCK_WIDTH = const(8)
_MARKS_WIDTH = const(3)
_WIDEST_MESSAGE = const(33)  # where each button is named by one letter
_MESSAGE_BUFFER = const(64)  # besides the buttons' names
_LONGEST_TIME = const(100 * 3600 - 1)

_TABLE_BUTTONS = (
    (b"$1 play", b"  $2 draw"), (b"$1 play", b"  $2 redeal"),
    (b"$1 play", b""), (b"$1 result", b""),
)  # fmt: skip


class Bars:
    """Two bars of this `height`, whose text keeps `margin` from the screen's sides.

    columns        the footer's width, in letters
    length         the last message's, which was cut if that is more than `columns`
    table_legends  what the buttons do on the table: while there is a card to draw, at a redeal,
                   after the last draw, and once the game is over
    """

    def __init__(
        self,
        font: Font,
        size: "tuple[int, int]",
        height: int,
        margin: int,
        labels: "tuple[str, ...]",
    ) -> None:
        width, footer_y = size[0], size[1] - height
        self.height = height
        self.length = 0
        self._plain = ink(PALE, NIGHT)
        self._bright = ink(GOLD, NIGHT)
        columns = (width - 2 * margin) // font.width
        x, y = (width - columns * font.width + 1) // 2, height - font.height
        self.status = font.grid(ink(WHITE, NIGHT), columns, x, y)
        self._heading = font.grid(self._bright, columns, x, y)
        show(self._heading, False)
        self._pass_end = (columns + 8) // 2 if columns >= _ROOMY else _DEAL_WIDTH + 4
        text = b"Pass 1/3" if columns >= _ROOMY else b"1/3"
        write(self.status, self._pass_end - len(text), text, self._pass_end)

        # A message redraws the whole footer, so that is no wider than these labels call for.
        needed = _WIDEST_MESSAGE + sum([len(label) - 1 for label in labels if label])
        self.columns = min(needed, columns)
        x = (width - self.columns * font.width + 1) // 2
        self.footer = font.grid(self._plain, self.columns, x, footer_y)
        self.top, self.bottom = Group(), Group()
        self.top.append(rectangle(self._plain, 0, 0, width, height))
        self.top.append(self.status)
        self.top.append(self._heading)
        self.bottom.append(rectangle(self._plain, 0, footer_y, width, height))
        self.bottom.append(self.footer)
        self._legend = self._showing = b""
        self._seconds = self._battery = -1
        self._pass_number = 0
        self._unsaved = False
        self.set_labels(labels)

    def set_labels(self, labels: "tuple[str, ...]") -> None:
        """Take these names for A, B, Select and Start. A board with no Select has "" for it."""
        self._labels = [bytes(label, "utf-8") for label in labels]
        self._line = bytearray(_MESSAGE_BUFFER + 2 * sum([len(name) for name in self._labels]))
        undo = b"  $3 undo" if labels[2] else b""
        menu = b"  $4" if labels[3].lower() == "menu" else b"  $4 menu"
        self.table_legends = []
        for first, second in _TABLE_BUTTONS:
            both = first + second
            for legend in (both + undo + menu, both + menu, (second[2:] or first) + menu, menu[2:]):
                if self._spell(legend, 0, 0) <= self.columns:
                    break
            self.table_legends.append(legend)
        self._write(self._legend, 0, 0)
        paint(self.footer, self._plain)

    def set_legend(self, legend: bytes) -> None:
        """Say what the buttons do. This shows whenever no message does."""
        self._legend = legend
        self.restore()

    def restore(self) -> None:
        if self._showing is not self._legend:
            self._write(self._legend, 0, 0)
            paint(self.footer, self._plain)

    def say(self, message: bytes, first: int = 0, second: int = 0) -> None:
        """Show a message. The arguments fill its marks in turn: @ a card, % a number.

        $1 to $4 stand for the board's own names of A, B, Select and Start.
        """
        self._write(message, first, second)
        paint(self.footer, self._bright)

    def show_heading(self, text: str) -> None:
        """Show just this text in the status bar, until the next `show_game`."""
        write_centred(self._heading, 0, text)
        show(self._heading, True)
        show(self.status, False)

    def show_game(self, name: str) -> None:
        write(self.status, 0, bytes(name, "utf-8"), _DEAL_WIDTH)
        show(self.status, True)
        show(self._heading, False)

    def show_pass(self, pass_number: int) -> None:
        if pass_number != self._pass_number:
            self._pass_number = pass_number
            number(self.status, self._pass_end - 2, pass_number)

    def show_time(self, seconds: int) -> None:
        """-1 hides the clock."""
        if seconds == self._seconds:
            return
        self._seconds = seconds
        status = self.status
        at = status.width - _MARKS_WIDTH - 1
        start = at - _CLOCK_WIDTH
        if seconds >= 0:
            seconds = min(seconds, _LONGEST_TIME)
            for _ in range(2 if seconds >= 3600 else 1):
                at = number(status, at, seconds % 60, 2) - 1
                put(status, at, _COLON)
                seconds //= 60
            at = number(status, at, seconds)
        write(status, start, b"", at)

    def show_battery(self, bars: int) -> None:
        """0 to 3, or -1 to hide the mark."""
        if bars != self._battery:
            self._battery = bars
            for half in range(2):
                code = _SPACE if bars < 0 else BATTERY + 2 * bars + half
                put(self.status, self.status.width - 2 + half, code)

    def show_unsaved(self, unsaved: bool) -> None:
        if unsaved != self._unsaved:
            self._unsaved = unsaved
            put(self.status, self.status.width - _MARKS_WIDTH, UNSAVED if unsaved else _SPACE)

    def _write(self, text: bytes, first: int, second: int) -> None:
        self._showing = text
        line = self._line
        length = self.length = self._spell(text, first, second)
        if length > self.columns:
            # Leave out whole items if possible. Two spaces part one from the next.
            length = self.columns
            while length and not (line[length] == line[length + 1] == _SPACE):
                length -= 1
            length = length or self.columns
        start = (self.columns - length) // 2
        write(self.footer, 0, b"", start)
        write(self.footer, start, line, start + length)
        write(self.footer, start + length, b"", self.columns)

    def _spell(self, text: bytes, first: int, second: int) -> int:
        """Copy the text into `_line` with its marks filled in, and return its length."""
        line = self._line
        length = before = 0
        for code in text:
            if before == _BUTTON:
                length -= 1
                for letter in self._labels[code - _ZERO - 1]:
                    line[length] = letter
                    length += 1
                before = 0
                continue
            before = code
            if code == _CARD:
                if rank(first) == TEN:
                    line[length] = _ZERO + 1
                    length += 1
                line[length] = _RANKS[rank(first) - TWO]
                line[length + 1] = SUITS + suit(first)
                length += 2
                code = SUIT_HALVES + suit(first)
                first = second
            elif code == _NUMBER:
                if first > 9:
                    line[length] = _ZERO + first // 10
                    length += 1
                code = _ZERO + first % 10
                first = second
            line[length] = code
            length += 1
        return length
