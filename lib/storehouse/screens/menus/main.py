"""The menu that Start opens, with what players use most at the top."""

from storehouse.engine.rules import REDEALS
from storehouse.screens import routes
from storehouse.screens.errands import hint, redo, undo
from storehouse.screens.menu import Menu, Row, link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App


class MainMenu(Menu):
    def __init__(self, app: "App") -> None:
        table = app.session.table
        self._autosave = app.autosave
        rows = [
            Row("Hint", lambda: app.back_to_table(hint)),
            Row("Undo", lambda: app.back_to_table(undo)),
            Row("Redo", lambda: app.back_to_table(redo)),
            link(app, "Can I still win?", routes.can_i_win),
            Row("New deal", lambda: self._deal(0, 0)),
            link(app, "Game", routes.games, table.rules.name),
            link(app, "Challenges", routes.challenges),
            link(app, "How to play", routes.how_to_play),
            Row("Restart this deal", lambda: self._deal(table.number, self.session.challenge)),
            link(app, "Deal by number", routes.deal_number),
            link(app, "Redeal rule", routes.redeal_rule, REDEALS[table.redeal]),
            link(app, "Statistics", routes.statistics),
            link(app, "Settings", routes.settings),
            Row("Teach me", lambda: app.open(routes.lesson, replace=True)),
            Row("Save now", self._save),
            link(app, "Diagnostics", routes.diagnostics),
        ]
        if app.quit:
            rows.append(Row("Quit", app.stop))
        # With no button for it, Undo leads. Right then keeps a hint two presses from the table.
        self._undo_first = not app.handheld.labels[2]
        if self._undo_first:
            rows[0], rows[1] = rows[1], rows[0]
            self.legend = b"$1 choose  $2 back  > hint"
        super().__init__(app, "Menu", "", rows)

    def across(self, direction: int) -> None:
        if self._undo_first and direction > 0:
            self.app.back_to_table(hint)
        else:
            super().across(direction)

    def _deal(self, number: int, challenge: int) -> None:
        table = self.session.table
        self.app.new_game(table.rules, table.redeal, number, challenge, self.session.in_progress())

    def _save(self) -> None:
        self.bars.say(b"Saved" if self._autosave.save(True) else b"Cannot save: see Diagnostics")
