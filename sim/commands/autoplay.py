"""`storehouse autoplay`: follow the handheld's own hints, over many deals."""

import argparse
from collections import Counter

from storehouse.engine.hints import hint
from storehouse.engine.notation import move_text
from storehouse.engine.rules import Rules
from storehouse.engine.table import Table

from . import batch, many_deals


class Outcome(many_deals.Result):
    won: bool


def add_arguments(parser: argparse.ArgumentParser) -> None:
    many_deals.add_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    return many_deals.run(arguments, play, _word_for, _summary)


def _word_for(outcome: Outcome) -> str:
    return "won" if outcome["won"] else "lost"


def _summary(counts: Counter[str]) -> str:
    return (
        f"{counts['won']:,} won, {counts['lost']:,} lost. "
        f"Won by the hints: {batch.rate(counts['won'], counts.total())}"
    )


def play(rules: Rules, redeal: int, deal: int) -> Outcome:
    table = Table()
    table.deal(rules, redeal, deal)
    moves = []
    while move := hint(table, rules.sources(open_stock=False)):
        table.make(move)
        moves.append(move_text(move))
    return {"deal": deal, "won": table.is_won(), "moves": moves}
