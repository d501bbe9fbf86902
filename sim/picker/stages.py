"""What each stretch of the challenges asks of a deal, and the search for such deals."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from storehouse.engine.advice import simple_move
from storehouse.engine.hints import hint
from storehouse.engine.rules import SHUFFLE, Rules

from ..commands.solve import solve
from ..common.errors import UserError
from ..records.choices import read_game
from .players import ease, wins

LAST_TRIED = 99_999


@dataclass(frozen=True)
class Stage:
    simple_play_wins: bool
    hints_win: bool
    ease: range
    deals: dict[str, int]  # how many, by game


@dataclass(frozen=True)
class Pick:
    rules: Rules
    deal: int
    ease: int


# The hints are simple play in the first two games, so only Tight Double can part them.
STAGES = (
    Stage(True, True, range(90, 101), {"storehouse": 2, "double": 2, "double-tight": 2}),
    Stage(True, True, range(65, 90), {"storehouse": 2, "double": 2, "double-tight": 2}),
    Stage(False, True, range(50, 65), {"double-tight": 7}),
    Stage(False, True, range(35, 50), {"double-tight": 7}),
    Stage(False, False, range(20, 35), {"storehouse": 5, "double": 1, "double-tight": 5}),
    Stage(False, False, range(8, 20), {"storehouse": 3, "double-tight": 7}),
    Stage(False, False, range(8), {"storehouse": 2, "double": 4, "double-tight": 7}),
)


def pick(stage: Stage) -> list[Pick]:
    """The lowest-numbered deals that suit the stage, the easiest first."""
    picks = [
        found
        for key, count in stage.deals.items()
        for found in itertools.islice(_suitable(stage, read_game(key)), count)
    ]
    return sorted(picks, key=lambda found: (-found.ease, found.deal))


def _suitable(stage: Stage, rules: Rules) -> Iterator[Pick]:
    for deal in range(1, LAST_TRIED + 1):
        if (
            _simple_play_wins(rules, deal) == stage.simple_play_wins
            and _can_be_shown(rules, deal)
            and wins(hint, rules, deal) == stage.hints_win
            and ease(rules, deal) in stage.ease
        ):
            yield Pick(rules, deal, ease(rules, deal))
    raise UserError(f"too few deals of {rules.name} up to {LAST_TRIED:,} suit {stage}")


@cache
def _simple_play_wins(rules: Rules, deal: int) -> bool:
    return wins(simple_move, rules, deal)


@cache
def _can_be_shown(rules: Rules, deal: int) -> bool:
    """The handheld's own search finds a win, so a player who is stuck can be shown one."""
    return solve(rules, SHUFFLE, deal)["verdict"] == "win"
