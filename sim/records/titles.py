"""Tells a title from a slip. A misspelt key that was passed over would give another game."""

import difflib
import re
from collections.abc import Collection

from storehouse.engine.rules import GAMES

from .choices import read_deal, read_game, read_redeal
from .move_lists import is_list_of_moves

KEYS = ("game", "redeal", "deal", "moves")

_READERS = {"game": read_game, "redeal": read_redeal, "deal": read_deal}
_FIRST_WORD = re.compile(r"[\W_]*([^\s:=,;]*)[\W_]*(.*)", re.DOTALL)
_LONGEST_VALUE = 3  # words, as in 000 031 999
_ALIKE = 0.7  # difflib's ratio. One slip in four letters gives 0.75.


def key_meant(line: str, given: Collection[str]) -> str | None:
    """The key that a line above the first key may stand for, or None if it is a title.

    `given` is the keys that the record has, which leave less room for doubt.
    """
    parts = _FIRST_WORD.fullmatch(line)
    assert parts
    first, rest = str(parts[1]).lower()[:20], parts[2]
    for key in KEYS:
        if first.startswith(key) and is_value(key, first.removeprefix(key).lstrip("-_.")):
            return key  # its space is missing
    for key in difflib.get_close_matches(first, KEYS, cutoff=_ALIKE):
        if is_value(key, rest) or (key not in given and _could_be_a_value(key, rest.split())):
            return key
    # Under any other word, or none, a value still says what the player meant.
    last = re.split(r"[\s:=]+", line)[-1]
    for key in ("game", "redeal", "moves"):
        if key not in given and _says_more_than_the_default(key, line, rest, last):
            return key
    return None


def is_value(key: str, text: str) -> bool:
    if key == "moves":
        return is_list_of_moves(text)
    try:
        _READERS[key](text)
    except ValueError:
        return False
    return True


def _could_be_a_value(key: str, words: list[str]) -> bool:
    return len(words) <= _LONGEST_VALUE or any(is_value(key, word) for word in words)


def _says_more_than_the_default(key: str, line: str, rest: str, last: str) -> bool:
    if key == "moves":
        # Digits alone are more often a date, or the number of a game.
        return any(is_value(key, text) and re.search("[A-Za-z]", text) for text in (line, rest))
    texts = [text for text in (line, rest, last) if is_value(key, text)]
    if key == "redeal":
        return any(map(read_redeal, texts))
    named = any(rules.name.lower() in line.lower() for rules in GAMES[1:])
    return named or any(read_game(text) is not GAMES[0] for text in texts)
