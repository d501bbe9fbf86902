"""The step `play:MOVE`: checks that the buttons can make a move now, and presses them."""

import copy
from collections.abc import Callable
from typing import TYPE_CHECKING

from storehouse.engine.advice import is_over, useful_move
from storehouse.engine.game import Game
from storehouse.engine.legal import MOST_FROM_A_PILE
from storehouse.engine.moves import (
    CHAINED,
    DRAW,
    FOUNDATION,
    PILES,
    REDEAL,
    STOCK,
    source_of,
    target_of,
)
from storehouse.engine.notation import explain, move_text, parse_move
from storehouse.play.settings import ASSIST

from ..common.errors import UserError
from .player import button_towards

if TYPE_CHECKING:
    from storehouse.app import App

_MOST_PRESSES = PILES + MOST_FROM_A_PILE  # to reach the pile, and then its last move
_NOT_AT_TABLE = "a menu or another screen is open: go back to the table first"


class MovePlayer:
    """`press` taps a button, waits for the cards to stop, and returns the running game.

    The quick assist and the automatic finish make some moves by themselves. A script may name
    those or leave them out, so that the moves of a record or of `solve` work as they are.
    """

    def __init__(self, press: Callable[[str], "App"]) -> None:
        self._press = press
        self._history: list[int] = []
        self._named: list[str] = []  # the automatic moves at its end that the script has named

    def play(self, app: "App", text: str) -> None:
        __tracebackhide__ = True
        game = app.context.shown.game
        made = game.dropped + game.done
        move = parse_move(game.table, text)
        if reason := _obstacle(app, move):
            if self._take_as_made(game, text):
                return
            raise UserError(f"play:{text}, as move {made + 1}: {reason}")
        for _ in range(_MOST_PRESSES):
            app = self._press(button_towards(app, move))
            if game.dropped + game.done != made:
                return
            if not app.navigator.at_table():
                raise UserError(f"play:{text}, as move {made + 1}: {_NOT_AT_TABLE}")
        raise RuntimeError(f"the buttons did not lead to the legal move {text}")

    def _take_as_made(self, game: Game, text: str) -> bool:
        """Whether the game has just made this move by itself. Each can be named once."""
        history = [game.move(index) for index in range(game.done)]
        if history != self._history:
            self._history, self._named = history, []
        first = len(history)
        while first and _is_automatic(history[first - 1]):
            first -= 1
        named = [*self._named, text]
        if game.table.is_won():  # a script may have its own way of sending the last cards home
            was_made = _are_legal_from(game, first, named)
        else:
            was_made = named.count(text) <= [move_text(m) for m in history[first:]].count(text)
        if was_made:
            self._named = named
        return was_made


def _obstacle(app: "App", move: int) -> str:
    """Why the buttons cannot make this move now. Empty if they can."""
    session = app.context.shown
    table = session.table
    if is_over(table):
        return "the game has been won" if table.is_won() else "the game has been lost"
    if not app.navigator.at_table():
        return _NOT_AT_TABLE
    if reason := explain(table, move):
        return reason
    if move not in (DRAW, REDEAL):
        if source_of(move) == STOCK and not session.stock_is_open():
            return "the stock is face down: draw the card first, or switch Open stock on"
    elif session.settings[ASSIST] and table.rules.plays_are_safe:
        owed = useful_move(table, session.sources())
        if owed and session.winning_move() != move:
            return f"the guard wants {move_text(owed)} first: play that, or use the assist none"
    return ""


def _is_automatic(move: int) -> bool:
    return bool(move & CHAINED) and target_of(move) >= FOUNDATION


def _are_legal_from(game: Game, index: int, moves: list[str]) -> bool:
    earlier = copy.deepcopy(game)
    earlier.seek(index)
    return not any(earlier.play(parse_move(earlier.table, text)) for text in moves)
