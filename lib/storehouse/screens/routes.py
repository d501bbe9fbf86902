"""The way to every screen.

A route imports its screen only when it is taken, yet mypy checks the name and the arguments.
"""

from storehouse import late
from storehouse.engine.rules import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from storehouse.app import App
    from storehouse.engine.rules import Rules
    from storehouse.screens.screen import Screen
    from storehouse.screens.table.table import TableScreen


def table(app: "App") -> "TableScreen":
    # From the bottom up, for a module that is waiting on its imports takes twice the heap.
    import storehouse.display.slides
    import storehouse.screens.table.dealer  # noqa: F401
    from storehouse.screens.table.table import TableScreen

    return TableScreen(app, app.session, app.cursor, app.guard)


def main_menu(app: "App") -> "Screen":
    from storehouse.screens.menus.main import MainMenu

    return MainMenu(app)


def welcome(app: "App") -> "Screen":
    from storehouse.screens.menus.games import Welcome

    return Welcome(app)


def games(app: "App") -> "Screen":
    from storehouse.screens.menus.games import Games

    return Games(app)


def redeal_rule(app: "App") -> "Screen":
    from storehouse.screens.menus.redeal import RedealRule

    return RedealRule(app)


def challenges(app: "App") -> "Screen":
    from storehouse.screens.menus.challenges import Challenges

    return Challenges(app)


def deal_number(app: "App") -> "Screen":
    from storehouse.screens.menus.deal_number import DealNumber

    return DealNumber(app)


def how_to_play(app: "App") -> "Screen":
    from storehouse.screens.menus.how_to_play import HowToPlay

    return HowToPlay(app)


def settings(app: "App") -> "Screen":
    from storehouse.screens.menus.settings import Settings

    return Settings(app)


def statistics(app: "App") -> "Screen":
    from storehouse.screens.menus.statistics import Statistics

    return Statistics(app)


def reset_statistics(app: "App") -> "Screen":
    from storehouse.screens.menus.statistics import Reset

    return Reset(app)


def diagnostics(app: "App") -> "Screen":
    from storehouse.screens.menus.diagnostics import Diagnostics

    return Diagnostics(app)


def newer_save(app: "App") -> "Screen":
    from storehouse.screens.menus.notices import NewerSave

    return NewerSave(app)


def unplugged(app: "App") -> "Screen":
    from storehouse.screens.menus.notices import Unplugged

    return Unplugged(app)


def lesson(app: "App") -> "Screen":
    if late.tight:  # no screen needs more heap than this one
        app.scene.panel.close()
        app.set_game(GAMES[0])
    table(app)  # for its modules, in that order
    from storehouse.screens.table.lesson import Lesson

    return Lesson(app)


def give_up(app: "App", rules: "Rules", redeal: int, number: int, challenge: int) -> "Screen":
    from storehouse.screens.menus.give_up import GiveUp

    return GiveUp(app, rules, redeal, number, challenge)


def celebration(app: "App", records: int) -> "Screen":
    from storehouse.screens.table.celebration import Celebrating

    return Celebrating(app, records)


def won(app: "App", records: int) -> "Screen":
    from storehouse.screens.menus.won import Won

    return Won(app, records)


def lost(app: "App", records: int) -> "Screen":
    from storehouse.screens.menus.lost import Lost

    return Lost(app, records)


def can_i_win(app: "App", effort: int = 1) -> "Screen":
    from storehouse.screens.search.can_i_win import CanIWin

    return CanIWin(app, effort)


def verdict(app: "App", answer: int, effort: int, won_at: int, line: "array[int]") -> "Screen":
    from storehouse.screens.search.verdict import Verdict

    return Verdict(app, answer, effort, won_at, line)


def show_me(app: "App", line: "array[int]") -> "Screen":
    from storehouse.screens.table.show_me import ShowMe

    return ShowMe(app, line)


def winnable_deal(app: "App", rules: "Rules", redeal: int) -> "Screen":
    from storehouse.screens.search.winnable_deal import WinnableDeal

    return WinnableDeal(app, rules, redeal)


def no_deal_found(app: "App", rules: "Rules", redeal: int) -> "Screen":
    from storehouse.screens.menus.notices import NoDealFound

    return NoDealFound(app, rules, redeal)
