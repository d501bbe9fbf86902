"""The game in a file, be it a record, a save or a backup."""

import os
import sys
from dataclasses import dataclass

from storehouse.engine.game import Game
from storehouse.engine.moves import PLAIN
from storehouse.engine.rules import Rules
from storehouse.engine.table import Table

from ..common.errors import UserError
from ..saves import is_save, read_session
from .reader import LARGEST, Record, decode_record, no_longer_kept


@dataclass(frozen=True)
class Tail:
    """The end of a saved game whose first moves were not kept."""

    forgotten: int
    start: Table
    moves: tuple[int, ...]


def read_record_file(name: str | os.PathLike[str], rules: Rules | None = None) -> Record:
    """A game from its deal on. Raises UserError or OSError, with the file's name."""
    found = read_game_file(name, rules)
    if isinstance(found, Tail):
        raise UserError(
            f"{_called(name)}{no_longer_kept(found.forgotten)}, so the save makes no record: "
            "`storehouse restore` can put it in the simulator as it is"
        )
    return found


def read_game_file(name: str | os.PathLike[str], rules: Rules | None = None) -> Record | Tail:
    """`-` is standard input. `rules` picks one of a save's games, if not the one on the table."""
    data = _read(name)
    try:
        if is_save(data):
            return _moves_of(_saved_game(data, rules))
        record = decode_record(data)
        if rules and rules is not record.rules:
            raise UserError(f"this is a record of {record.rules.name}, not of {rules.name}")
    except UserError as error:
        raise UserError(f"{_called(name)}{error}") from None
    return record


def _read(name: str | os.PathLike[str]) -> bytes:
    if name != "-":
        with open(name, "rb") as file:
            return file.read(LARGEST + 1)
    if sys.stdin is None:
        raise UserError("standard input is closed, so there is no record to read")
    return sys.stdin.buffer.read(LARGEST + 1)


def _called(name: str | os.PathLike[str]) -> str:
    return "" if name == "-" else f"{os.fspath(name)}: "


def _saved_game(data: bytes, rules: Rules | None) -> Game:
    session = read_session(data)
    if rules and not session.switch_to(rules):
        raise UserError(f"the save has no game of {rules.name} in progress")
    return session.game


def _moves_of(game: Game) -> Record | Tail:
    table = game.table
    moves = tuple(game.move(index) & PLAIN for index in range(game.done))
    if not game.dropped:
        return Record(table.rules, table.redeal, table.number, moves)
    game.seek(0)
    return Tail(game.dropped, table, moves)
