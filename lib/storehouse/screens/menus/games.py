"""Choosing a solitaire, from the menu or at the very first start."""

from storehouse.engine.rules import GAMES
from storehouse.hardware.roles import START, A, B
from storehouse.screens import routes
from storehouse.screens.menu import Menu, Row, link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App
    from storehouse.engine.rules import Rules


class Games(Menu):
    """Each solitaire keeps its own game, so changing asks nothing and loses nothing."""

    heading = "can be won"

    def __init__(self, app: "App") -> None:
        super().__init__(app, "Game", "", _rows(app))
        self.row = app.session.table.rules.index


class Welcome(Menu):
    heading = "can be won"
    legend = b"^` move  $1 choose"

    def __init__(self, app: "App") -> None:
        teach = link(app, "Teach me", routes.lesson, note="Goal: every card home")
        super().__init__(app, "Welcome!", "", _rows(app) + [teach])

    def press(self, press: int) -> None:
        super().press(press)
        if press in (A, B, START):
            self.app.save_soon()  # whoever has a save is not welcomed again


def _rows(app: "App") -> "list[Row]":
    return [_row(app, rules) for rules in GAMES]


def _row(app: "App", rules: "Rules") -> Row:
    session = app.session
    waiting = rules is not session.table.rules and session.in_progress(rules)

    def play() -> None:
        if waiting:
            app.resume_game(rules)
        elif rules is session.table.rules:
            app.back_to_table()
        else:
            app.new_game(rules, session.table.redeal)

    note = "Your game is waiting" if waiting else rules.about
    return Row(rules.name, play, rules.winnable, note or " ")
