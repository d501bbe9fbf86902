"""`storehouse challenges`: the handheld's list, with a way to win each."""

import argparse
import json

from storehouse.engine.rules import GAMES, REDEALS
from storehouse.play.challenges import CHALLENGES, challenge

from .solve import solve


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--json", action="store_true", help="print one object for each, with the moves of a win"
    )


def run(arguments: argparse.Namespace) -> int:
    width = max(len(rules.name) for rules in GAMES)
    for number in range(1, CHALLENGES + 1):
        rules, redeal, deal, _ = challenge(number)
        # Each was picked for being within the handheld's own search, so no wins are stored.
        moves = solve(rules, redeal, deal)["moves"]
        if arguments.json:
            row = {"number": number, "game": rules.key, "redeal": REDEALS[redeal], "deal": deal}
            print(json.dumps({**row, "moves": moves}))
        else:
            where = f"{rules.name:{width}}  {REDEALS[redeal]}, deal {deal}"
            print(f"{number:3}  {where}: can be won in {len(moves)} moves")
    return 0
