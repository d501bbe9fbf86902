"""Other ways to write one move, such as `3-F`, `3 to 1 x 4` or `waste to foundation`."""

import re

# No move in the notation holds any of these, so they can stand between moves.
BETWEEN = r"""\s,;.:|/>*+"'`()\[\]\-•·–—→‘’“”"""

_NAMES = {
    "draw": "D",
    "storehouse": "R",
    "reserve": "R",
    "waste": "W",
    "stock": "S",
    "foundation": "F",
    "home": "F",
    "column": "",
}
_NAME = re.compile(rf"\b({'|'.join(_NAMES)})\b", re.IGNORECASE | re.ASCII)
_RUN_LENGTH = re.compile(r"(?<=[1-8F])\s*[x×]\s*(?=[0-9])", re.IGNORECASE)
_ARROW = r"(?:[-–—=]{0,2}>|[-–—→]|to)"
_GAP = r"(?:\s+|[:/])"
_NOT_A_LIST_NUMBER = r"(?![.):])"


def _two_parts(source: str, link: str, target: str) -> re.Pattern[str]:
    return re.compile(
        rf"(?<![^{BETWEEN}])({source}){link}({target}(?:x[0-9]+)?)(?![^{BETWEEN}])", re.IGNORECASE
    )


# The surest come first, because a lone digit may also number a list, as in `1 - 3-F` or `1 3 F`.
_TWO_PARTS = (
    _two_parts("[1-8RWS]", _ARROW, "[1-8F]"),
    _two_parts("[1-8RWS]", rf"\s*{_ARROW}\s*", "[1-8F]"),
    _two_parts("[1-8RWS]", _GAP, "F"),
    _two_parts("[RWS]", _GAP, "[1-8]" + _NOT_A_LIST_NUMBER),
    _two_parts("[1-8]", _GAP, "[1-8]" + _NOT_A_LIST_NUMBER),
)


def in_notation(line: str) -> str:
    """The line with each move in it as one word of the notation. The rest is left as it is."""
    line = _NAME.sub(lambda name: _NAMES[name[1].lower()], line)
    line = _RUN_LENGTH.sub("x", line)
    for pattern in _TWO_PARTS:
        line = pattern.sub(r"\1\2", line)
    return line
