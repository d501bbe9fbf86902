"""`storehouse solve`: the handheld's own search, over many deals."""

import argparse
from collections import Counter
from functools import partial

from storehouse.engine.notation import move_text
from storehouse.engine.rules import GAMES, Rules
from storehouse.engine.solver import LOSS, THINKING, UNKNOWN, WIN, Solver

from . import batch, many_deals, options

_VERDICTS = {WIN: "win", LOSS: "loss", UNKNOWN: "unknown"}


class Solution(many_deals.Result):
    verdict: str
    positions: int


def add_arguments(parser: argparse.ArgumentParser) -> None:
    many_deals.add_arguments(parser)
    usual = ", ".join(f"{rules.limit} for {rules.key}" for rules in GAMES)
    parser.add_argument(
        "--limit",
        type=options.limit,
        default=0,
        metavar="N",
        help=f"positions to search in each deal (default: {usual}; Keep looking is ten times that)",
    )


def run(arguments: argparse.Namespace) -> int:
    work = partial(solve, limit=arguments.limit)
    return many_deals.run(arguments, work, lambda solution: solution["verdict"], _summary)


def _summary(counts: Counter[str]) -> str:
    return (
        f"{counts['win']:,} win, {counts['loss']:,} loss, {counts['unknown']:,} unknown. "
        f"{'Proved winnable' if counts['unknown'] else 'Winnable'}: "
        f"{batch.rate(counts['win'], counts.total())}"
    )


def solve(rules: Rules, redeal: int, deal: int, limit: int = 0) -> Solution:
    solver = Solver()
    solver.table.deal(rules, redeal, deal)
    line = search(solver, limit)
    return {
        "deal": deal,
        "verdict": _VERDICTS[solver.verdict],
        "moves": [move_text(move) for move in line],
        "positions": solver.positions,
    }


def search(solver: Solver, limit: int = 0) -> list[int]:
    """Search the solver's table to the end. Returns the moves of a win, if it finds one."""
    solver.start(limit)
    while solver.step() == THINKING:
        pass
    return list(solver.line[: solver.length if solver.verdict == WIN else 0])
