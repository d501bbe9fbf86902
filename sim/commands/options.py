"""Values for argparse's `type=`, shared by the commands."""

import argparse
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from storehouse.engine.rules import Rules

from ..records.choices import excerpt, read_deal, read_game, read_number, read_redeal

_T = TypeVar("_T")

_MOST_POSITIONS = 999_999_999
_MAYBE_THOUSANDS = re.compile(r"(?<![0-9])[0-9]{1,3},[0-9]{3}(?![0-9])")
_SURELY_THOUSANDS = re.compile(r",0[0-9]{2}(?![0-9\s])")  # as in 10,000 or 1,050
_NO_THOUSANDS = "commas separate deals here, so write 10000 and not 10,000"


@dataclass(frozen=True)
class Deals:
    ranges: list[range]
    note: str  # for the user, if a comma could have been meant to mark thousands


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


def deals(text: str) -> Deals:
    """Numbers and ranges between commas, as in 1-1000,4320."""
    return _option(_read_deals, text.replace("–", "-"))


def _read_deals(text: str) -> Deals:
    if _SURELY_THOUSANDS.search(text):
        raise ValueError(_NO_THOUSANDS)
    doubt = _MAYBE_THOUSANDS.search(text)
    try:
        ranges = [_read_range(part.strip()) for part in text.split(",")]
    except ValueError as error:
        raise ValueError(f"{error}: {_NO_THOUSANDS}" if doubt else error) from None
    if not doubt:
        return Deals(ranges, "")
    one, two = doubt[0].replace(",", ""), doubt[0].replace(",", ", ")
    return Deals(
        ranges,
        f"the comma in {doubt[0]} is ambiguous, and was taken to separate two deals."
        f" Write {one} for one number, or '{two}' for two.",
    )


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
