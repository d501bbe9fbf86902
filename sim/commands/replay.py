"""`storehouse replay`: check a record and show where it leads."""

import argparse
import json
import sys

from storehouse.engine.advice import is_over
from storehouse.engine.moves import FOUNDATION
from storehouse.engine.table import Table

from ..common.errors import UserError
from ..records.positions import describe, position
from ..records.reader import Record, read_record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game record, or - for standard input")
    parser.add_argument(
        "--json", action="store_true", help="print the deal and the position after each move"
    )


def run(arguments: argparse.Namespace) -> int:
    record = _read(arguments.file)
    for table in record.tables():
        if arguments.json:
            print(json.dumps(position(table)))
    if not arguments.json:
        print(describe(table))
        print(_result(table, len(record.moves)))
    return 0


def _read(name: str) -> Record:
    if name == "-":
        return read_record(sys.stdin.buffer)
    with open(name, "rb") as file:
        try:
            return read_record(file)
        except UserError as error:
            raise UserError(f"{name}: {error}") from None


def _result(table: Table, moves: int) -> str:
    count = "1 move" if moves == 1 else f"{moves:,} moves"
    if table.is_won():
        return f"Won in {count}."
    state = "Lost" if is_over(table) else "In play"
    home = sum(table.size[FOUNDATION:])
    return f"{state} after {count}, with {home} of {52 * table.rules.decks} cards on foundations."
