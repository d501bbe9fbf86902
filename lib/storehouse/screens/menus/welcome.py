"""The front page, for someone who has no save. It stays until they choose something."""

from storehouse.display.front_page import FrontPage
from storehouse.engine.rules import GAMES
from storehouse.hardware.roles import START, B
from storehouse.screens import routes
from storehouse.screens.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.engine.rules import Rules
    from storehouse.screens.context import Context


class Welcome(Menu):
    legend = b"^` move  $1 choose"

    def __init__(self, context: "Context") -> None:
        rows = [self._row(rules) for rules in GAMES]
        rows.append(Row("Teach me", self._teach, note="Learn it in a minute"))
        super().__init__(context, rows=rows)
        self._page: FrontPage | None = None
        context.autosave.suspend()  # or switching off and on would skip the welcome

    def enter(self) -> None:
        self.bars.set_legend(self.legend)
        self._page = FrontPage(self.context.scene, [(row.name, row.note) for row in self.rows])
        self._page.mark(self.row)

    def leave(self) -> None:
        if self._page:
            self._page.close()
        self._page = None

    def press(self, press: int) -> None:
        if press not in (B, START):
            super().press(press)

    def left_or_right(self, direction: int) -> None:
        """There is only one page."""

    def up_or_down(self, direction: int) -> None:
        self.row = (self.row + direction) % len(self.rows)
        if self._page:
            self._page.mark(self.row)

    def _row(self, rules: "Rules") -> Row:
        return Row(rules.name, lambda: self._play(rules), note=rules.about)

    def _teach(self) -> None:
        self.context.open(routes.lesson, True, replace=True)

    def _play(self, rules: "Rules") -> None:
        context, table = self.context, self.session.table
        context.autosave.resume()
        if rules is table.rules:
            context.begin_game(dealt=True)
        else:
            context.new_game(rules, table.redeal)
