"""The way to every screen.

A route imports its screen only when it is taken, yet mypy checks the name and the arguments.
"""

from storehouse import loader
from storehouse.engine.rules import GAMES
from storehouse.screens.table_actions import NO_ACTION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.engine.rules import Rules
    from storehouse.engine.solver import Solver
    from storehouse.play.review import Finding
    from storehouse.screens.context import Context
    from storehouse.screens.navigator import Screen


def table(context: "Context", action: int = NO_ACTION) -> "Screen":
    if context.session.puzzle_on_table():
        return puzzle_table(context, action)
    _set_table(context, context.session.table.rules)
    from storehouse.screens.table.table import TableScreen

    return TableScreen(context, action)


def puzzle_table(context: "Context", action: int) -> "Screen":
    if context.shown is context.session:
        _set_up_puzzle(context)
        loader.unload()
    _set_table(context, context.shown.table.rules, for_puzzle=True)
    from storehouse.screens.table.puzzle import PuzzleTable

    return PuzzleTable(context, action)


def puzzle_menu(context: "Context", finding: "Finding | None") -> "Screen":
    from storehouse.screens.menus.puzzle import PuzzleMenu

    return PuzzleMenu(context, finding)


def main_menu(context: "Context") -> "Screen":
    from storehouse.screens.menus.main import MainMenu

    return MainMenu(context)


def welcome(context: "Context") -> "Screen":
    _set_table(context, GAMES[0])  # for its deck of cards
    context.scene.clear_table()
    from storehouse.screens.menus.welcome import Welcome

    return Welcome(context)


def what_next(context: "Context") -> "Screen":
    from storehouse.screens.menus.welcome import WhatNext

    return WhatNext(context)


def games(context: "Context") -> "Screen":
    from storehouse.screens.menus.choosing import Games

    return Games(context)


def redeal_rule(context: "Context") -> "Screen":
    from storehouse.screens.menus.choosing import RedealRule

    return RedealRule(context)


def deal_number(context: "Context") -> "Screen":
    from storehouse.screens.menus.choosing import DealNumber

    return DealNumber(context)


def give_up(context: "Context", rules: "Rules", redeal: int, deal: int, challenge: int) -> "Screen":
    from storehouse.screens.menus.choosing import GiveUp

    return GiveUp(context, rules, redeal, deal, challenge)


def challenges(context: "Context") -> "Screen":
    from storehouse.screens.menus.maps import Challenges

    return Challenges(context)


def puzzles(context: "Context") -> "Screen":
    from storehouse.screens.menus.maps import Puzzles

    return Puzzles(context)


def cards_left(context: "Context") -> "Screen":
    from storehouse.screens.menus.cards_left import CardsLeft

    return CardsLeft(context)


def how_to_play(context: "Context") -> "Screen":
    from storehouse.screens.menus.how_to_play import HowToPlay

    return HowToPlay(context)


def settings(context: "Context") -> "Screen":
    from storehouse.screens.menus.settings import Settings

    return Settings(context)


def statistics(context: "Context") -> "Screen":
    from storehouse.screens.menus.statistics import Statistics

    return Statistics(context)


def reset_statistics(context: "Context") -> "Screen":
    from storehouse.screens.menus.statistics import ResetStatistics

    return ResetStatistics(context)


def diagnostics(context: "Context") -> "Screen":
    from storehouse.screens.menus.diagnostics import Diagnostics

    return Diagnostics(context)


def newer_save(context: "Context") -> "Screen":
    _set_table(context, context.session.table.rules)
    context.scene.show_table(context.session.table, context.session.stock_is_open())
    from storehouse.screens.menus.notices import NewerSave

    return NewerSave(context)


def unplugged(context: "Context") -> "Screen":
    from storehouse.screens.menus.notices import Unplugged

    return Unplugged(context)


def won(context: "Context", records: int) -> "Screen":
    from storehouse.screens.menus.won import Won

    return Won(context, records)


def lost(context: "Context", records: int) -> "Screen":
    session = context.session
    is_in_doubt = session.table.rules.plays_are_safe and not session.attempt.unwinnable
    solver = _new_solver() if is_in_doubt else None
    from storehouse.screens.menus.lost import Lost

    return Lost(context, records, solver)


def lesson(context: "Context", from_welcome: bool = False, two_decks: bool = False) -> "Screen":
    rules = GAMES[2 if two_decks else 0]
    _set_table(context, rules)
    from storehouse.screens.table.lesson import Lesson

    return Lesson(context, from_welcome, rules)


def celebration(context: "Context", records: int) -> "Screen":
    from storehouse.screens.table.celebration import Celebrating

    return Celebrating(context, records)


def show_me(context: "Context") -> "Screen":
    from storehouse.screens.table.show_me import ShowMe

    return ShowMe(context)


def can_i_win(context: "Context", keep_looking: bool = False) -> "Screen":
    solver = _new_solver()
    from storehouse.screens.search.thinking import CanIWin

    return CanIWin(context, solver, keep_looking)


def verdict(context: "Context", finding: "Finding") -> "Screen":
    from storehouse.screens.search.verdict import Verdict

    return Verdict(context, finding)


def winnable_deal(context: "Context", rules: "Rules", redeal: int) -> "Screen":
    solver = _new_solver()
    from storehouse.screens.search.thinking import WinnableDeal

    return WinnableDeal(context, solver, rules, redeal)


def no_deal_found(context: "Context", rules: "Rules", redeal: int) -> "Screen":
    from storehouse.screens.menus.notices import NoDealFound

    return NoDealFound(context, rules, redeal)


def _set_table(context: "Context", rules: "Rules", for_puzzle: bool = False) -> None:
    """Call before importing a screen that shows this solitaire, so that the two never add up."""
    if rules is not context.scene.rules or for_puzzle != context.scene.for_puzzle:
        context.scene.clear_table()
        _build_table(context, rules, for_puzzle)
        loader.unload()


# These are separate functions, because a local variable would keep their code in memory.


def _build_table(context: "Context", rules: "Rules", for_puzzle: bool) -> None:
    from storehouse.display.build_table import build_table

    build_table(context.scene, rules, for_puzzle)


def _set_up_puzzle(context: "Context") -> None:
    from storehouse.play.puzzles import puzzle_session

    context.show(puzzle_session(context.session))


def _new_solver() -> "Solver":
    """Call before importing a screen, whose code may leave no gap wide enough for the buffers."""
    from storehouse.engine.solver import Solver

    return Solver()
