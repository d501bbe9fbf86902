"""The steps of a script, as `run --press` and `Handheld.press` take them."""

import re
from dataclasses import dataclass

from ..common.errors import UserError
from ..records.choices import excerpt
from ..records.spellings import in_notation
from ..virtual.models import BUTTONS

EVENTS = ("plug", "unplug", "eject", "reload")
FORMS = f"{', '.join(BUTTONS + EVENTS)}, play:MOVE, choose:NAME, hold:B:1500 or wait:MS"

# A comma parts steps too, unless it is in a name, as in choose:Yes,_restart.
_BETWEEN = re.compile(r"\s|,(?!_)")
_TIME = r"(?P<time>[0-9]{1,9})"
_BUTTON = f"(?P<what>{'|'.join(BUTTONS)})"
_MOVE = re.compile(r"D|[1-8SWR][1-8F](X(1[0-2]|[1-9]))?")
_PATTERNS = {
    "tap": _BUTTON,
    "hold": f"hold:{_BUTTON}:{_TIME}",
    "wait": f"wait:{_TIME}",
    "choose": "choose:(?P<what>.*[^_].*)",
    **{event: event for event in EVENTS},
}


@dataclass(frozen=True)
class Step:
    action: str
    what: str = ""  # a button, a move, or the name of a row
    milliseconds: int = 0


def parse(script: str) -> list[Step]:
    return [_parse_step(word) for word in _BETWEEN.split(script) if word]


def _parse_step(word: str) -> Step:
    if word.lower().startswith("play:"):
        return Step("play", _read_move(word))
    for action, pattern in _PATTERNS.items():
        if found := re.fullmatch(pattern, word, re.IGNORECASE | re.ASCII):
            parts = found.groupdict()
            what = parts.get("what", "")
            return Step(
                action, what if action == "choose" else what.upper(), int(parts.get("time", 0))
            )
    raise UserError(f"the step '{excerpt(word)}' is not {FORMS}")


def _read_move(word: str) -> str:
    """As a record would have it, such as 31x4."""
    move = in_notation(word.partition(":")[2]).upper()
    if not _MOVE.fullmatch(move):
        raise UserError(f"the step '{excerpt(word)}' is not a move, like play:D or play:31x4")
    return move.replace("X", "x").removesuffix("x1")
