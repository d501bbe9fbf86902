"""`storehouse replay`: check a record, or read a save, and show where the game stands."""

import argparse
import json
import sys

from storehouse.engine.advice import is_over
from storehouse.engine.moves import FOUNDATION
from storehouse.engine.table import Table

from ..records.files import Tail, read_game_file, read_record_file
from ..records.positions import describe, position
from ..records.reader import no_longer_kept, tables_from
from . import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a game record, a save or a backup, or - for standard input"
    )
    parser.add_argument(
        "--game", type=options.game, help="which of a save's games (default: the one on the table)"
    )
    output = parser.add_mutually_exclusive_group()
    output.add_argument(
        "--json", action="store_true", help="print the deal and the position after each move"
    )
    output.add_argument("--as-record", action="store_true", help="print the game as a record")


def run(arguments: argparse.Namespace) -> int:
    if arguments.as_record:
        print(read_record_file(arguments.file, arguments.game).text(), end="")
        return 0
    game = read_game_file(arguments.file, arguments.game)
    if isinstance(game, Tail):
        made, tables = game.forgotten + len(game.moves), tables_from(game.start, game.moves)
        mark = {"forgotten": game.forgotten}  # on the line that would be taken for the deal
        why = no_longer_kept(game.forgotten)
        print(f"The replay does not start at the deal, because {why}.", file=sys.stderr)
    else:
        made, tables, mark = len(game.moves), game.tables(), {}
    for table in tables:
        if arguments.json:
            print(json.dumps({**position(table), **mark}))
            mark = {}
    if not arguments.json:
        print(describe(table))
        print(_result(table, made))
    return 0


def _result(table: Table, moves: int) -> str:
    count = "1 move" if moves == 1 else f"{moves:,} moves"
    if table.is_won():
        return f"Won in {count}."
    state = "Lost" if is_over(table) else "In play"
    home = sum(table.size[FOUNDATION:])
    return f"{state} after {count}, with {home} of {52 * table.rules.decks} cards on foundations."
