"""Game records: reading them as people type them, and writing them."""

import codecs
import re
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import BinaryIO, TypeVar

from storehouse.engine.game import HISTORY, Game
from storehouse.engine.legal import why_not
from storehouse.engine.notation import explain, move_text, parse_move
from storehouse.engine.rules import GAMES, REDEALS, SHUFFLE, Rules
from storehouse.engine.table import Table

from ..common.errors import UserError
from ..records.choices import excerpt, read_deal, read_game, read_redeal

LARGEST = 1024 * 1024

_LINE_BREAK = re.compile(r"\r\n|\r|\n")
_KEYED = re.compile(r"(game|redeal|deal|moves)(?:\s*[:=]|\s|$)(.*)", re.IGNORECASE | re.DOTALL)
_MOVE = re.compile(r"[^\s,]+")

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
        yield table
        for move in self.moves:
            table.make(move)
            yield table


def read_record(file: BinaryIO) -> Record:
    """Raises UserError, naming the place and the cause, unless the whole record is good."""
    data = file.read(LARGEST + 1)
    if len(data) > LARGEST:
        raise UserError("the file is over 1 MB, which is too large for a record")
    return parse_record(_decode(data))


def parse_record(text: str) -> Record:
    fields, words = _split(text)
    rules = _field(fields, "game", read_game, GAMES[0])
    redeal = _field(fields, "redeal", read_redeal, SHUFFLE)
    deal = _field(fields, "deal", read_deal, 0)
    if not deal:
        raise UserError("the record names no deal: add a line such as 'deal 1'")
    table = Table()
    table.deal(rules, redeal, deal)
    moves = []
    for count, word in enumerate(words, 1):
        try:
            moves.append(_play(table, word))
        except ValueError as error:
            raise UserError(f"move {count}, {excerpt(word)}: {error}") from None
    return Record(rules, redeal, deal, tuple(moves))


def write_record(game: Game) -> str:
    """The game's deal and the moves in force, which leaves out those that were undone."""
    if game.dropped:
        raise UserError(f"no record: the game is longer than the {HISTORY:,} moves that are kept")
    table = game.table
    moves = " ".join(move_text(game.move(index)) for index in range(game.done))
    return (
        f"game {table.rules.key}\n"
        f"redeal {REDEALS[table.redeal]}\n"
        f"deal {table.number}\n"
        f"{textwrap.fill('moves ' + moves, 80)}\n"
    )


def _decode(data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encoding = "utf-16" if wide else "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        good = data[: error.start].decode(encoding, "replace")
    else:
        # UTF-16 without its BOM and UTF-32 both decode, to text that is full of zeros.
        good, zero, _ = text.partition("\0")
        if not zero:
            return text.removeprefix("\ufeff")
    line = len(_LINE_BREAK.split(good))
    raise UserError(f"line {line}: this is not text in UTF-8, or in UTF-16 with a BOM")


def _split(text: str) -> tuple[dict[str, tuple[int, str]], list[str]]:
    """Each key's line number and value, and the moves as they were written."""
    fields: dict[str, tuple[int, str]] = {}
    words: list[str] = []
    key = ""
    for number, line in enumerate(map(str.strip, _LINE_BREAK.split(text)), 1):
        if not line or line.startswith("#"):
            continue
        if keyed := _KEYED.fullmatch(line):
            key, line = keyed[1].casefold(), keyed[2].strip()
            if key in fields:
                raise UserError(f"line {number}: '{key}' was given on line {fields[key][0]} too")
            fields[key] = number, line
        elif key != "moves":
            raise UserError(
                f"line {number}: '{excerpt(line)}' does not start with game, redeal, deal or moves"
            )
        if key == "moves":
            words += _MOVE.findall(line)
    return fields, words


def _field(
    fields: dict[str, tuple[int, str]], key: str, read: Callable[[str], _T], default: _T
) -> _T:
    if key not in fields:
        return default
    number, value = fields[key]
    try:
        return read(value)
    except ValueError as error:
        raise UserError(f"line {number}: {error}") from None


def _play(table: Table, word: str) -> int:
    if word.startswith("#"):
        raise ValueError("a comment needs a line of its own")
    move = parse_move(table, word)
    if why_not(table, move):
        raise ValueError("the game is already won" if table.is_won() else explain(table, move))
    table.make(move)
    return move
