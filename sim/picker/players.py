"""Plays a deal from the face-up cards alone. How that goes says how hard the deal is."""

import random
from collections.abc import Callable
from functools import cache, partial

from storehouse.engine.advice import build_move, foundation_move, space_move
from storehouse.engine.legal import turn_move
from storehouse.engine.rules import SHUFFLE, Rules
from storehouse.engine.table import Table

Player = Callable[[Table, bytes], int]

TRIES = 100
_FILLS_A_SPACE = 0.75


def wins(player: Player, rules: Rules, deal: int, redeal: int = SHUFFLE) -> bool:
    table = Table()
    table.deal(rules, redeal, deal)
    return plays_out(player, table)


def plays_out(player: Player, table: Table) -> bool:
    """Play to the end of the game, and say whether it was won."""
    sources = table.rules.sources(open_stock=False)
    while move := player(table, sources):
        table.make(move)
    return table.is_won()


@cache
def ease(rules: Rules, deal: int) -> int:
    """How many of TRIES games a casual player wins. The same deal always gives the same."""
    player = partial(_casual_move, random.Random(deal))
    return sum(wins(player, rules, deal) for _ in range(TRIES))


def _casual_move(chance: random.Random, table: Table, sources: bytes) -> int:
    """Any foundation move or build, at random. Failing that, a space is usually filled."""
    plays = [
        move
        for source in sources
        for move in (foundation_move(table, source), build_move(table, source))
        if move
    ]
    # Only `random()` is promised to give the same numbers in every version of Python.
    if plays:
        return plays[int(chance.random() * len(plays))]
    space, turn = space_move(table), turn_move(table)
    return space if space and (not turn or chance.random() < _FILLS_A_SPACE) else turn
