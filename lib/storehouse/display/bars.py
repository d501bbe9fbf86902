"""The status bar along the top, and the line of buttons and messages along the bottom."""

from micropython import const

from storehouse.display.text import (
    BACKDROP,
    GOLD,
    PALE,
    WHITE,
    Font,
    ink,
    number,
    paint,
    put,
    rectangle,
    write,
)
from storehouse.display.tiles import BATTERY, SUIT_HALVES, SUITS, UNSAVED
from storehouse.engine.cards import TEN, TWO, rank, suit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.engine.rules import Rules

_RANKS = b"234567890JQKA"
_SPACE = const(32)
_BUTTON = const(36)  # $
_NUMBER = const(37)  # %
_ZERO = const(48)
_COLON = const(58)
_CARD = const(64)  # @

_ROOMY = const(38)  # columns that leave room for margins, and for the word "Pass"
_DEAL_WIDTH = const(14)
_CLOCK_WIDTH = const(9)
_MARKS_WIDTH = const(3)
_LONGEST_MESSAGE = const(64)  # besides the buttons' names
_LONGEST_TIME = const(1000 * 3600 - 1)


class Bars:
    """`table_legends` are for when a draw is to come, and a redeal.

    The footer has `columns`, and lies on a `ground` as wide as the screen.
    `length` is the last message's, which was cut if that is more than `columns`.
    """

    def __init__(
        self,
        font: Font,
        width: int,
        height: int,
        labels: "tuple[str, ...]",
        columns: int,
        table_legends: "list[bytes]",
    ) -> None:
        self.height = font.height
        self.table_legends = table_legends
        self.length = 0
        self._labels = [bytes(label, "utf-8") for label in labels]
        self._plain = ink(PALE, BACKDROP)
        self._bright = ink(GOLD, BACKDROP)
        self.columns = columns
        y = height - font.height
        self.ground = rectangle(self._plain, 0, y, width, font.height)
        self.footer = font.grid(self._plain, columns, (width - columns * font.width) // 2, y)
        columns = self._end = width // font.width
        # The last cell may hang over the edge.
        self.status = font.grid(ink(WHITE, BACKDROP), (width - 1) // font.width + 1, 0, 0)
        self._line = bytearray(_LONGEST_MESSAGE + sum([len(label) for label in self._labels]))
        self._legend = self._showing = b""
        self._seconds = self._battery = -1
        self._pass_number = 0
        self._unsaved = False
        self._pass_end = (columns + 8) // 2 if columns >= _ROOMY else _DEAL_WIDTH + 4
        text = b"Pass 1/3" if columns >= _ROOMY else b"1/3"
        write(self.status, self._pass_end - len(text), text, self._pass_end)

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

    def show_game(self, rules: "Rules", number: int, challenge: int) -> None:
        text = f"Challenge {challenge}" if challenge else f"Deal {number}"
        at = 1 if self._end >= _ROOMY else 0
        write(self.status, at, bytes(text, "utf-8"), at + _DEAL_WIDTH)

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
        at = self._end - _MARKS_WIDTH - 1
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
                put(self.status, self._end - 2 + half, code)

    def show_unsaved(self, unsaved: bool) -> None:
        if unsaved != self._unsaved:
            self._unsaved = unsaved
            put(self.status, self._end - _MARKS_WIDTH, UNSAVED if unsaved else _SPACE)

    def _write(self, text: bytes, first: int, second: int) -> None:
        self._showing = text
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
        self.length = length
        start = max(self.columns - length, 0) // 2
        end = min(start + length, self.columns)
        write(self.footer, 0, b"", start)
        write(self.footer, start, line, end)
        write(self.footer, end, b"", self.columns)
