"""Game records: reading them as people type them, and writing them."""

import codecs
import textwrap
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import BinaryIO, TypeVar

from storehouse.engine.game import Game
from storehouse.engine.legal import why_not
from storehouse.engine.notation import explain, move_text, parse_move
from storehouse.engine.rules import GAMES, REDEALS, SHUFFLE, Rules
from storehouse.engine.table import Table

from ..common.errors import UserError
from .choices import excerpt, read_deal, read_game, read_redeal
from .fields import NOT_TEXT, Fields, read_fields
from .move_lists import read_moves

LARGEST = 1024 * 1024

# Byte order marks, zero-width spaces and the end-of-file mark of DOS.
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\x1a"))
# East Asian keyboards type a wide twin of each ASCII character.
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}

_T = TypeVar("_T")


@dataclass(frozen=True)
class Record:
    """A deal, and moves that are known to be legal in turn."""

    rules: Rules
    redeal: int
    deal: int
    moves: tuple[int, ...]

    def tables(self) -> Iterator[Table]:
        """The deal and then the position after each move. It is the same Table each time."""
        table = Table()
        table.deal(self.rules, self.redeal, self.deal)
        return tables_from(table, self.moves)

    def text(self) -> str:
        moves = " ".join(map(move_text, self.moves))
        return (
            f"game {self.rules.key}\n"
            f"redeal {REDEALS[self.redeal]}\n"
            f"deal {self.deal}\n"
            f"{textwrap.fill('moves ' + moves, 80)}\n"
        )


def tables_from(table: Table, moves: Iterable[int]) -> Iterator[Table]:
    """The table as it is, and again after each move has been made on it."""
    yield table
    for move in moves:
        table.make(move)
        yield table


def read_record(file: BinaryIO) -> Record:
    """Raises UserError, naming the place and the cause, unless the whole record is good."""
    return decode_record(file.read(LARGEST + 1))


def decode_record(data: bytes) -> Record:
    if len(data) > LARGEST:
        raise UserError("the file is over 1 MB, which is too large for a record")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # What does not decode is a fault only outside the title and the comments.
    text = data.decode("utf-16" if wide else "utf-8", "replace")
    # UTF-16 without its BOM and UTF-32 both decode, to text that is full of zeros.
    for number, line in enumerate(text.splitlines(), 1):
        if "\0" in line:
            raise UserError(f"line {number}: {NOT_TEXT}")
    return parse_record(text)


def parse_record(text: str) -> Record:
    fields = read_fields(text.translate(_UNSEEN | _FULL_WIDTH))
    rules = _field(fields, "game", read_game, GAMES[0])
    redeal = _field(fields, "redeal", read_redeal, SHUFFLE)
    deal = _field(fields, "deal", read_deal, 0)
    if not deal:
        raise UserError("the record names no deal: add a line such as 'deal 1'")
    table = Table()
    table.deal(rules, redeal, deal)
    moves = []
    for count, word in enumerate(read_moves(fields.move_lines), 1):
        try:
            moves.append(_play(table, word))
        except ValueError as error:
            raise UserError(f"move {count}, {excerpt(word)}: {error}") from None
    return Record(rules, redeal, deal, tuple(moves))


def write_record(game: Game) -> str:
    """The game's deal and the moves in force, which leaves out those that were undone."""
    if game.dropped:
        raise UserError(no_longer_kept(game.dropped))
    table = game.table
    moves = tuple(game.move(index) for index in range(game.done))
    return Record(table.rules, table.redeal, table.number, moves).text()


def no_longer_kept(moves: int) -> str:
    """Why a game makes no record."""
    first = "move is" if moves == 1 else f"{moves:,} moves are"
    return f"the game's first {first} no longer kept"


def _field(fields: Fields, key: str, read: Callable[[str], _T], default: _T) -> _T:
    if key not in fields.values:
        return default
    number, value = fields.values[key]
    try:
        return read(value)
    except ValueError as error:
        raise UserError(f"line {number}: {error}") from None


def _play(table: Table, word: str) -> int:
    move = parse_move(table, word)
    if why_not(table, move):
        raise ValueError("the game is already won" if table.is_won() else explain(table, move))
    table.make(move)
    return move
