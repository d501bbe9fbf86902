"""A list of moves as people write one down: in a row, in a column, numbered or bulleted."""

import re
from collections.abc import Iterable

from ..common.errors import UserError
from .spellings import BETWEEN, in_notation

_WORD = re.compile(rf"([^{BETWEEN}]+)([.):]?)")
_MOVE = re.compile(r"D|[1-8RWS][1-8F](X[0-9]+)?", re.IGNORECASE)
_NUMBER = re.compile(r"[0-9]{1,6}")
_LINKS = ("and", "then")


def read_moves(lines: Iterable[tuple[int, str]]) -> list[str]:
    """The moves on these numbered lines, as written and not yet checked."""
    words = [
        (number, place, word, mark)
        for number, line in lines
        for place, (word, mark) in enumerate(_WORD.findall(in_notation(line)))
        if word.lower() not in _LINKS
    ]
    texts = [word for _, _, word, _ in words]
    if [text.lower() for text in texts] == ["none"]:
        return []
    # `12` is a move as well as a number, but `1` is not, so the start tells which is meant.
    if len(texts) > 1 and texts[0].lstrip("0") == "1" and _MOVE.fullmatch(texts[1]):
        return _without_numbers(words)
    return texts


def is_list_of_moves(text: str) -> bool:
    words = [word for word, _ in _WORD.findall(text)]
    return bool(words) and all(map(_MOVE.fullmatch, words))


def _without_numbers(words: list[tuple[int, int, str, str]]) -> list[str]:
    """Numbers are marked as the first one is, as in `1.`, or else they start their lines."""
    moves: list[str] = []
    first_mark = words[0][3]
    items, after_number = 0, False
    for line, place, word, mark in words:
        in_place = mark == first_mark if first_mark else not place
        if not (in_place and _NUMBER.fullmatch(word)) or (after_number and place):
            moves.append(word)
            after_number = False
        # A list may count its items or its moves. Markdown numbers every item 1.
        elif int(word) in (1, items + 1, len(moves) + 1) and not after_number:
            items += 1
            after_number = True
        else:
            raise UserError(f"line {line}: a move is missing or misnumbered before number {word}")
    if after_number:
        raise UserError(f"line {line}: the list ends with a number that has no move")
    return moves
