"""A panel with a title, some text and rows to choose from, which most screens are."""

from storehouse.display.panel import CHOICE, COLUMNS, LINES, MARKED
from storehouse.display.text import wrap
from storehouse.hardware.roles import DOWN, LEFT, REPEAT, RIGHT, START, UP, A, B
from storehouse.screens.navigator import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from storehouse.screens.context import Context


class Row:
    """`value` stands at its right, and `note` on a line below it."""

    def __init__(
        self, name: str, action: "Callable[[], object]", value: str = "", note: str = ""
    ) -> None:
        self.name = name
        self.action = action
        self.value = value
        self.note = note


def link(
    context: "Context", name: str, route: "Callable[[Context], Screen]", value: str = ""
) -> Row:
    """A row that opens another screen."""
    return Row(name, lambda: context.open(route), value)


def time_text(seconds: int) -> str:
    minutes, seconds = seconds // 60, seconds % 60
    if minutes < 60:
        return f"{minutes}:{seconds:02d}"
    return f"{minutes // 60}:{minutes % 60:02d}:{seconds:02d}"


class Menu(Screen):
    """`row` is the marked row. `pages` has the rows on each page, and `corner` stands at the
    title's right if there is only one.
    """

    legend = b"$1 choose  $2 back  $4 close"
    remembered: "tuple[str, ...]" = ("row",)
    corner = ""
    page_corner = "< {}/{} >"

    def __init__(
        self, context: "Context", title: str = "", text: str = "", rows: "Sequence[Row]" = ()
    ) -> None:
        self.context = context
        self.session = context.session
        self.bars = context.scene.bars
        self.panel = context.scene.panel
        self.fill(title, text, rows)

    def fill(self, title: str, text: str, rows: "Sequence[Row]") -> None:
        """Rows that do not fit below the text are shared evenly between pages."""
        self.title = title
        self.rows = rows
        self.row = 0
        self._text = wrap(text, COLUMNS) if text else []
        self._row_height = 2 if rows and rows[0].note else 1
        room = (LINES - len(self._text)) // self._row_height
        if text.strip() and 0 < len(rows) < room:
            self._text.append("")
        each = _divide_up(len(rows), _divide_up(len(rows), room))
        self.pages = [range(at, min(at + each, len(rows))) for at in range(0, len(rows), each or 1)]

    def enter(self) -> None:
        self.bars.set_legend(self.legend)
        self.panel.open(self.title, len(self._text) + self._page_length() * self._row_height)
        for line, text in enumerate(self._text):
            self.panel.write(line, text)
        self.draw()

    def leave(self) -> None:
        self.panel.clear_picture()  # now, so that the next screen's code can have its heap

    def draw(self) -> None:
        """Draw the title, and the page that holds the marked row."""
        panel, page = self.panel, self.page()
        corner = self.page_corner.format(page + 1, len(self.pages))
        panel.set_title(self.title, corner if len(self.pages) > 1 else self.corner)
        for offset in range(self._page_length()):
            index = self.pages[page][0] + offset
            row = self.rows[index] if index in self.pages[page] else Row("", self.draw)
            line = len(self._text) + offset * self._row_height
            panel.write(line, row.name, row.value, MARKED if index == self.row else CHOICE)
            if self._row_height > 1:
                panel.write(line + 1, " " + row.note)

    def page(self) -> int:
        return sum([self.row > rows[-1] for rows in self.pages])

    def press(self, press: int) -> None:
        self.bars.restore()
        direction = press & ~REPEAT
        if press == B:
            self.context.back()
        elif press == START:
            self.context.back_to_table()
        elif press == A:
            self.choose()
        elif direction in (LEFT, RIGHT):
            self.left_or_right(1 if direction == RIGHT else -1)
        elif direction in (UP, DOWN):
            self.up_or_down(1 if direction == DOWN else -1)

    def choose(self) -> None:
        if self.rows:
            self.rows[self.row].action()

    def left_or_right(self, direction: int) -> None:
        if len(self.pages) > 1:
            self.row = self.pages[(self.page() + direction) % len(self.pages)][0]
            self.draw()

    def up_or_down(self, direction: int) -> None:
        if not self.rows:
            return
        page, line = self.page(), self._marked_line()
        self.row = (self.row + direction) % len(self.rows)
        if self.page() == page:
            self.panel.restyle(line, CHOICE)
            self.panel.restyle(self._marked_line(), MARKED)
        else:
            self.draw()

    def _marked_line(self) -> int:
        return len(self._text) + (self.row - self.pages[self.page()][0]) * self._row_height

    def _page_length(self) -> int:
        return max([len(rows) for rows in self.pages] + [0])


def _divide_up(count: int, by: int) -> int:
    return (count + by - 1) // by if count else 0
