"""What `solve` and `autoplay` share: their options, a line for each deal, and a summary."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TypedDict, TypeVar

from storehouse.engine.rules import GAMES, REDEALS, SHUFFLE, Rules

from ..records.choices import GAME_KEYS
from . import batch, options


class Result(TypedDict):
    deal: int
    moves: list[str]


_R = TypeVar("_R", bound=Result)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--game",
        type=options.game,
        default=GAMES[0],
        help=f"{', '.join(GAME_KEYS)} (default: {GAME_KEYS[0]})",
    )
    parser.add_argument(
        "--redeal",
        type=options.redeal,
        default=SHUFFLE,
        help=f"{', '.join(REDEALS)} (default: {REDEALS[SHUFFLE]})",
    )
    parser.add_argument(
        "--deals",
        type=options.deals,
        default="1-100",
        help="numbers and ranges between commas, as in 1-1000,4320 (default: %(default)s)",
    )
    parser.add_argument(
        "--json", action="store_true", help="print one object for each deal, with its moves"
    )


def run(
    arguments: argparse.Namespace,
    work: Callable[[Rules, int, int], _R],
    word_for: Callable[[_R], str],
    summarize: Callable[[Counter[str]], str],
) -> int:
    """`word_for` says how a deal came out, and `summarize` is given the count of each word."""
    counts: Counter[str] = Counter()

    def report(result: _R) -> str:
        word = word_for(result)
        counts[word] += 1
        if arguments.json:
            return json.dumps(result)
        length = f" in {len(result['moves'])} moves" if result["moves"] else ""
        return f"deal {result['deal']}: {word}{length}"

    deals: options.Deals = arguments.deals
    if deals.note:
        print("storehouse:", deals.note, file=sys.stderr)
    batch.for_each_deal(partial(work, arguments.game, arguments.redeal), deals.ranges, report)
    sys.stdout.flush()
    summary = f"{arguments.game.name}, redeal {REDEALS[arguments.redeal]}: {summarize(counts)}"
    # With --json, standard output is kept for the deals' objects.
    print(summary, file=sys.stderr if arguments.json else sys.stdout)
    return 0
