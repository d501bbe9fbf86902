"""The menu that Start opens. Its first page has what a player wants in the middle of a game."""

from storehouse.engine.rules import REDEALS
from storehouse.screens import routes
from storehouse.screens.menu import Menu, Row, link
from storehouse.screens.table_actions import HINT, REDO, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.screens.context import Context

_TITLES = ("This game", "More games", "Options")


class MainMenu(Menu):
    def __init__(self, context: "Context") -> None:
        table = context.session.table
        this_game = [
            Row("Hint", self._hint),
            Row("Undo", lambda: context.back_to_table(UNDO)),
            Row("Redo", lambda: context.back_to_table(REDO)),
            link(context, "Cards left", routes.cards_left),
            Row("Can I still win?", lambda: context.open(routes.can_i_win, replace=True)),
            Row("Restart this deal", lambda: self._deal(table.number)),
            Row("New deal", lambda: self._deal(0)),
        ]
        more_games = [
            link(context, "Puzzles", routes.puzzles),
            link(context, "Challenges", routes.challenges),
            link(context, "Game", routes.games, table.rules.name),
            link(context, "Deal by number", routes.deal_number),
            link(context, "Redeal rule", routes.redeal_rule, REDEALS[table.redeal]),
            link(context, "Statistics", routes.statistics),
        ]
        options = [
            link(context, "Settings", routes.settings),
            link(context, "How to play", routes.how_to_play),
            Row("Teach me", lambda: context.open(routes.lesson, replace=True)),
            Row("Save now", self._save),
            link(context, "Diagnostics", routes.diagnostics),
        ]
        if context.can_quit:
            options.append(Row("Quit", context.quit))
        # With no button for it, Undo leads. Right then keeps a hint two presses from the table.
        self._undo_first = not context.handheld.has_undo_button
        if self._undo_first:
            this_game.insert(0, this_game.pop(1))
            self.legend = b"$1 choose  $2 back  > hint"

        super().__init__(context, rows=this_game + more_games + options)
        self.pages = []
        first = 0
        for group in (this_game, more_games, options):
            self.pages.append(range(first, first + len(group)))
            first += len(group)

    def draw(self) -> None:
        self.title = _TITLES[self.page()]
        super().draw()

    def left_or_right(self, direction: int) -> None:
        if self._undo_first and direction > 0:
            self._hint()
        else:
            super().left_or_right(direction)

    def _hint(self) -> None:
        self.context.back_to_table(HINT)

    def _deal(self, number: int) -> None:
        self.context.ask_for_game(self.session.table.rules, self.session.table.redeal, number)

    def _save(self) -> None:
        saved = self.context.save_everything()
        self.bars.say(b"Saved" if saved else b"Cannot save: see Diagnostics")
