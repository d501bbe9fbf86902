"""A game, a redeal rule and a deal number as people write them, in records and in options.

Each reader raises ValueError with a line that says what would do instead.
"""

import re

from storehouse.engine.deals import LAST_DEAL
from storehouse.engine.rules import GAMES, REDEALS, Rules

GAME_KEYS = tuple(rules.key for rules in GAMES)

_NUMBER = re.compile(r"[0-9]+|[0-9]{1,3}(,[0-9]{3})+|[0-9]{1,3}(\s[0-9]{3})+")
_LONGEST_QUOTE = 24


def read_game(text: str) -> Rules:
    """By its id, or by its name in the menu."""
    for rules in GAMES:
        if _words(text) in (_words(rules.key), _words(rules.name)):
            return rules
    raise _not_one_of(GAME_KEYS, "game", text)


def read_redeal(text: str) -> int:
    if _words(text) not in REDEALS:
        raise _not_one_of(REDEALS, "redeal rule", text)
    return REDEALS.index(_words(text))


def read_deal(text: str) -> int:
    if number := read_number(text, LAST_DEAL):
        return number
    raise ValueError(f"'{excerpt(text)}' is not a deal: they are numbered 1 to {LAST_DEAL:,}")


def read_number(text: str, largest: int) -> int | None:
    """From 1 to `largest`, as 31999, 31,999 or the handheld's 000 031 999."""
    if _NUMBER.fullmatch(_bare(text)):
        digits = re.sub("[^0-9]", "", text).lstrip("0")
        # By length first, because int() raises an error of its own on a very long number.
        if 0 < len(digits) <= len(str(largest)) and int(digits) <= largest:
            return int(digits)
    return None


def excerpt(text: str) -> str:
    """Someone's words made fit for a message: short, and with any unseen character spelt out."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:_LONGEST_QUOTE])
    return shown + "..." if len(text) > _LONGEST_QUOTE else shown


def _bare(text: str) -> str:
    """Without quotes around it, or a stop after it."""
    return text.strip().rstrip(".,;").strip("\"'‘’“”").strip()


def _words(text: str) -> str:
    return " ".join(re.split(r"[\s_\-–]+", _bare(text).lower()))


def _not_one_of(names: tuple[str, ...], what: str, text: str) -> ValueError:
    choices = f"{', '.join(names[:-1])} or {names[-1]}"
    return ValueError(f"'{excerpt(text)}' is not a {what}: choose {choices}")
