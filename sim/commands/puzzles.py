"""`storehouse puzzles`: the handheld's list, with a way to win each."""

import argparse
import json

from storehouse.engine.moves import RESERVE, STOCK, WASTE
from storehouse.engine.notation import move_text
from storehouse.engine.rules import GAMES
from storehouse.engine.solver import Solver
from storehouse.engine.table import Table
from storehouse.play.lists import PUZZLE_LIST, line_of
from storehouse.play.puzzles import PUZZLES, set_up

from ..records.positions import position
from .solve import search


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--json",
        action="store_true",
        help="print one object for each, with its position and the moves of a win",
    )


def run(arguments: argparse.Namespace) -> int:
    width = max(len(rules.name) for rules in GAMES)
    solver = Solver()
    for number in range(1, PUZZLES + 1):
        table = puzzle(number)
        solver.table.copy(table)
        moves = [move_text(move) for move in search(solver)]
        if arguments.json:
            row = {"number": number, "game": table.rules.key, "position": position(table)}
            print(json.dumps({**row, "moves": moves}))
        else:
            cards = sum(table.size[pile] for pile in (RESERVE, STOCK, WASTE))
            what = f"{table.rules.name:{width}}  {cards:2} cards in the storehouse, stock and waste"
            print(f"{number:3}  {what}: can be won in {len(moves)} moves")
    return 0


def puzzle(number: int) -> Table:
    table = Table()
    set_up(table, line_of(PUZZLE_LIST, number))
    return table
