"""A panel with a title, some text and rows to choose from, which most screens are."""

from storehouse.display.panel import CHOICE, COLUMNS, LINES, MARKED
from storehouse.display.text import wrap
from storehouse.hardware.roles import DOWN, LEFT, REPEAT, RIGHT, START, UP, A, B
from storehouse.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from storehouse.app import App

    class Rows(Protocol):
        def __len__(self) -> int: ...
        def __getitem__(self, index: int, /) -> "Row": ...


class Row:
    """`value` stands at its right, and `note` on a line below it."""

    value = note = ""  # most have neither, and are the smaller for it

    def __init__(
        self, name: str, action: "Callable[[], object]", value: str = "", note: str = ""
    ) -> None:
        self.name = name
        self.action = action
        if value or note:
            self.value = value
            self.note = note


def link(
    app: "App", name: str, route: "Callable[[App], Screen]", value: str = "", note: str = ""
) -> Row:
    """A row that opens another screen."""
    return Row(name, lambda: app.open(route), value, note)


def clock(seconds: int) -> str:
    minutes, seconds = seconds // 60, seconds % 60
    if minutes < 60:
        return f"{minutes}:{seconds:02d}"
    return f"{minutes // 60}:{minutes % 60:02d}:{seconds:02d}"


class Menu(Screen):
    """Rows that do not fit below the text are shared evenly between pages."""

    legend = b"$1 choose  $2 back  $4 close"
    heading = ""  # at the title's right

    def __init__(self, app: "App", title: str, text: str, rows: "Rows") -> None:
        super().__init__(app)
        self.title = title
        self.rows = rows
        self._lines = wrap(text, COLUMNS) if text else []
        self._height = 2 if rows and rows[0].note else 1
        room = (LINES - len(self._lines)) // self._height
        self._pages = (len(rows) - 1) // room + 1 if rows else 1
        self._count = (len(rows) - 1) // self._pages + 1  # on a page

    def enter(self) -> None:
        super().enter()
        self.panel.open(self.title, len(self._lines) + self._count * self._height)
        for line, text in enumerate(self._lines):
            self.panel.write(line, text)
        self.draw()

    def draw(self) -> None:
        """Draw the title, and the page that holds the marked row."""
        panel, page = self.panel, self.row // (self._count or 1)
        many = self._pages > 1
        panel.set_title(self.title, f"` {page + 1}/{self._pages}" if many else self.heading)
        for index in range(page * self._count, (page + 1) * self._count):
            row = self.rows[index] if index < len(self.rows) else Row("", self.draw)
            line = self._line(index)
            panel.write(line, row.name, row.value, MARKED if index == self.row else CHOICE)
            if self._height > 1:
                panel.write(line + 1, " " + row.note)

    def press(self, press: int) -> None:
        self.bars.restore()
        direction = press & ~REPEAT
        if press == B:
            self.app.back()
        elif press == START:
            self.app.back_to_table()
        elif press == A:
            self.choose()
        elif direction in (LEFT, RIGHT):
            self.across(1 if direction == RIGHT else -1)
        elif direction in (UP, DOWN):
            self.along(1 if direction == DOWN else -1)

    def choose(self) -> None:
        if self.rows:
            self.rows[self.row].action()

    def across(self, direction: int) -> None:
        """Left or Right: another page, if there is one."""
        if self._pages > 1:
            self.row = (self.row // self._count + direction) % self._pages * self._count
            self.draw()

    def along(self, direction: int) -> None:
        """Up or Down."""
        if self.rows:
            before = self.row
            self.row = (before + direction) % len(self.rows)
            if self.row // self._count == before // self._count:
                self.panel.restyle(self._line(before), CHOICE)
                self.panel.restyle(self._line(self.row), MARKED)
            else:
                self.draw()

    def _line(self, row: int) -> int:
        return len(self._lines) + row % self._count * self._height
