"""A record's lines, sorted into its keys. Comments and the title go no further than this."""

import re
from dataclasses import dataclass, field

from ..common.errors import UserError
from .choices import excerpt
from .titles import is_value, key_meant

NOT_TEXT = "this is not text in UTF-8, or in UTF-16 with a BOM"

# `Legal now` ends the text that `run` prints. It follows from the rest, and is not read.
_KEYED = re.compile(
    r"(game|redeal|deal|moves|legal now)(?:\s*[:=,;]|\s|$)(.*)", re.IGNORECASE | re.DOTALL
)
# And this starts it: Storehouse, shuffle, deal 1
_HEADING = re.compile(r"([^,]+),([^,]+),\s*deal\s(.+)", re.IGNORECASE)
_NUMBER_SIGN = re.compile(r"^(deal[\s:=]*)#(?=\s*[0-9])", re.IGNORECASE)


@dataclass
class Fields:
    values: dict[str, tuple[int, str]] = field(default_factory=dict)  # with their line numbers
    move_lines: list[tuple[int, str]] = field(default_factory=list)


def read_fields(text: str) -> Fields:
    lines = [
        (number, line)
        for number, whole in enumerate(text.splitlines(), 1)
        if (line := _without_comment(whole))
    ]
    title, body = _part(lines)
    fields = _read_body(body)
    for number, line in title:
        if key := key_meant(line, fields.values):
            raise UserError(
                f"line {number}: '{excerpt(line)}' may be meant as the key '{key}': "
                f"start it with {key}, or with # if it is a title"
            )
    return fields


def _without_comment(line: str) -> str:
    """Also without the empty cells that a spreadsheet pads its rows with."""
    return _NUMBER_SIGN.sub(r"\1 ", line.strip()).partition("#")[0].strip().rstrip(",;").strip()


def _part(lines: list[tuple[int, str]]) -> tuple[list[tuple[int, str]], list[tuple[int, str]]]:
    """The title's lines, and those from the first key on."""
    last_given = {_split(line)[0]: number for number, line in lines}
    for at, (number, line) in enumerate(lines):
        key, value = _split(line)
        heading = _HEADING.fullmatch(line)
        if heading and "deal" not in last_given and is_value("game", heading[1]):
            keyed = [f"game {heading[1]}", f"redeal {heading[2]}", f"deal {heading[3]}"]
            return lines[:at], [(number, each) for each in keyed] + lines[at + 1 :]
        # "Game of the week" is a title if the game is named further down.
        is_title = key in ("game", "deal") and last_given[key] > number and not is_value(key, value)
        if key and not is_title:
            return lines[:at], lines[at:]
    return lines, []


def _read_body(lines: list[tuple[int, str]]) -> Fields:
    fields, key = Fields(), ""
    for number, line in lines:
        if "\ufffd" in line:
            raise UserError(f"line {number}: {NOT_TEXT}")
        new_key, value = _split(line)
        if new_key in fields.values:
            first = fields.values[new_key][0]
            raise UserError(f"line {number}: '{new_key}' was given on line {first} too")
        if new_key:
            key = new_key
            fields.values[key] = number, value
        elif key != "moves":
            raise UserError(
                f"line {number}: '{excerpt(line)}' does not start with game, redeal, deal or moves"
            )
        if key == "moves":
            fields.move_lines.append((number, value))
    return fields


def _split(line: str) -> tuple[str, str]:
    """The key and its value, or no key and the whole line."""
    keyed = _KEYED.fullmatch(line)
    return (keyed[1].casefold(), keyed[2].strip()) if keyed else ("", line)
