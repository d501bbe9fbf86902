"""A game, a redeal rule and a deal number as people write them, in records and in options.

Each reader raises ValueError with a line that says what would do instead.
"""

import re

from storehouse.engine.deals import LAST_DEAL
from storehouse.engine.rules import GAMES, REDEALS, Rules

GAME_KEYS = tuple(rules.key for rules in GAMES)

_NUMBER = re.compile(r"[0-9]+|[0-9]{1,3}(,[0-9]{3})+")
_LONGEST_QUOTE = 24


def read_game(text: str) -> Rules:
    return GAMES[_choose(text, "game", GAME_KEYS)]


def read_redeal(text: str) -> int:
    return _choose(text, "redeal rule", REDEALS)


def read_deal(text: str) -> int:
    if _NUMBER.fullmatch(text.strip()):
        digits = text.strip().replace(",", "").lstrip("0")
        # By length first, because int() raises an error of its own on a very long number.
        if 0 < len(digits) <= len(str(LAST_DEAL)) and int(digits) <= LAST_DEAL:
            return int(digits)
    raise ValueError(f"'{excerpt(text)}' is not a deal: they are numbered 1 to {LAST_DEAL:,}")


def excerpt(text: str) -> str:
    """Someone's words made fit for a message: short, and with nothing a terminal would obey."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:_LONGEST_QUOTE])
    return shown + "..." if len(text) > _LONGEST_QUOTE else shown


def _choose(text: str, what: str, names: tuple[str, ...]) -> int:
    name = text.strip().lower()
    if name not in names:
        choices = f"{', '.join(names[:-1])} or {names[-1]}"
        raise ValueError(f"'{excerpt(text)}' is not a {what}: choose {choices}")
    return names.index(name)
