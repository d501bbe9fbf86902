"""Values for argparse's `type=`, shared by the commands."""

import argparse
import re
import sys
from collections.abc import Callable
from typing import TypeVar

from storehouse.engine.rules import Rules

from ..records.choices import excerpt, read_deal, read_game, read_number, read_redeal

_T = TypeVar("_T")

_MOST_POSITIONS = 999_999_999
# A comma that could mark thousands, and one that more likely does than not: in a range's end.
_THOUSANDS = re.compile(r"(?<![0-9])[0-9]{1,3},[0-9]{3}(?![0-9])")
_THOUSANDS_IN_A_RANGE = re.compile(r"-\s*([0-9]{1,2},[0-9]{3})(?![0-9])")


def game(text: str) -> Rules:
    return _option(read_game, text)


def redeal(text: str) -> int:
    return _option(read_redeal, text)


def deal(text: str) -> int:
    return _option(read_deal, text)


def limit(text: str) -> int:
    if number := read_number(text, _MOST_POSITIONS):
        return number
    raise argparse.ArgumentTypeError(
        f"'{excerpt(text)}' is not a number of positions from 1 to {_MOST_POSITIONS:,}"
    )


def deals(text: str) -> list[range]:
    """Numbers and ranges between commas, as in 1-1000,4320."""
    return _option(_read_ranges, text.replace("–", "-"))


def _read_ranges(text: str) -> list[range]:
    if re.search(r",0[0-9]{2}(?![0-9\s])", text):  # what is left of 10,000 or of 1,050
        raise ValueError("commas separate deals here, so write 10000 and not 10,000")
    if doubt := _THOUSANDS_IN_A_RANGE.search(text):
        raise ValueError(_two_readings(doubt[1]))
    ranges = [_read_range(part.strip()) for part in text.split(",")]
    # A list such as 179,715,720 is too ordinary to refuse, but it is not taken silently.
    if doubt := _THOUSANDS.search(text):
        print(f"storehouse: {_two_readings(doubt[0])}. Taking it as two.", file=sys.stderr)
    return ranges


def _two_readings(text: str) -> str:
    one, two = text.replace(",", ""), text.replace(",", ", ")
    return f"the comma in {text} is ambiguous: write {one} for one number, or '{two}' for two"


def _read_range(text: str) -> range:
    first, dash, last = text.partition("-")
    # Only its leading zero tells the handheld's 000 031 999 from a list with no commas.
    if any(re.fullmatch(r"[1-9][0-9]*(\s+[0-9]+)+", end.strip()) for end in (first, last)):
        raise ValueError(f"'{excerpt(text)}' is ambiguous: use commas between deals, and no spaces")
    if dash and not (first and last):
        raise ValueError(f"'{excerpt(text)}' is not a range: write one like 1-1000")
    numbers = range(read_deal(first), read_deal(last if dash else first) + 1)
    if not numbers:
        raise ValueError(f"the range {excerpt(text)} runs backwards")
    return numbers


def _option(read: Callable[[str], _T], text: str) -> _T:
    try:
        return read(text)
    except ValueError as error:
        # argparse would replace a ValueError's words with its own.
        raise argparse.ArgumentTypeError(str(error)) from None
