"""Values for argparse's `type=`, shared by the commands."""

import argparse
from collections.abc import Callable
from typing import TypeVar

from storehouse.engine.rules import Rules

from ..records.choices import excerpt, read_deal, read_game, read_redeal

_T = TypeVar("_T")


def game(text: str) -> Rules:
    return _option(read_game, text)


def redeal(text: str) -> int:
    return _option(read_redeal, text)


def deal(text: str) -> int:
    return _option(read_deal, text)


def deals(text: str) -> list[range]:
    """Numbers and ranges between commas, as in 1-1000,4320."""
    return [_option(_read_range, part.strip()) for part in text.split(",")]


def _read_range(text: str) -> range:
    first, dash, last = text.partition("-")
    if len(first) == 3 and first.startswith("0"):  # what is left of 10,000 or of 1,050
        raise ValueError("commas separate deals here, so write 10000 and not 10,000")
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
