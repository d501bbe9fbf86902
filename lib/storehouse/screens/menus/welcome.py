"""A new player's way in: the front page, and where to go after the lesson."""

from storehouse.display.front_page import FrontPage
from storehouse.engine.rules import GAMES, SHUFFLE
from storehouse.hardware.roles import START, B
from storehouse.screens import routes
from storehouse.screens.menu import Menu, Row, link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.engine.rules import Rules
    from storehouse.screens.context import Context

# A first game is one of these deals, so that it can be won with no wait for a search. Playing
# whatever fits wins each of them, and so do the hints.
FIRST_DEALS = {
    "storehouse": (20001, 20004, 20005, 20007, 20008, 20009, 20011, 20014),
    "double": (20001, 20002, 20003, 20004, 20005, 20006, 20007, 20008),
    "double-tight": (20004, 20017, 20020, 20022, 20024, 20037, 20039, 20045),
}


class Welcome(Menu):
    """For someone who has no save. It stays until they choose something."""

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
        self._deal(GAMES[0])  # for after the lesson
        self.context.open(routes.lesson, True, replace=True)

    def _play(self, rules: "Rules") -> None:
        self._deal(rules)
        self.context.autosave.resume()
        self.context.begin_game(dealt=True)

    def _deal(self, rules: "Rules") -> None:
        number = self.context.handheld.random_deal()
        deals = FIRST_DEALS.get(rules.key, (number,))
        self.session.deal(rules, SHUFFLE, deals[number % len(deals)])


class WhatNext(Menu):
    def __init__(self, context: "Context") -> None:
        rules = context.session.table.rules
        play = "Back to your game" if context.session.in_progress(rules) else "Play " + rules.name
        rows = [
            Row(play, lambda: context.resume_game(rules)),
            link(context, "Puzzles", routes.puzzles),
            link(context, "Challenges", routes.challenges),
        ]
        text = "Puzzles are short, and challenges are whole games. The menu has both, and Hint."
        super().__init__(context, "That is all", text, rows)
