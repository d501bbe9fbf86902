"""The challenges: numbered deals that can all be won, in rising difficulty.

Saves mark a challenge by its number, so the list only ever grows at its end.
"""

from micropython import const

from storehouse.assets import FOLDER
from storehouse.engine.rules import GAMES, Rules

COUNT = const(60)
_THIRD = const((COUNT + 2) // 3)

# A line holds a game's index, a redeal rule and a deal. All the lines are of one length.
# They are kept in thirds, for a small heap may have no gap as wide as the whole list.
with open(FOLDER + "challenges.txt", "rb") as file:
    _LENGTH = len(file.readline())  # a checkout may have changed the line endings
    file.seek(0)
    _THIRDS = [file.read(_THIRD * _LENGTH) for _ in range(3)]


def challenge(number: int) -> tuple[Rules, int, int]:
    """The game, redeal rule and deal of a challenge from 1 to COUNT."""
    at = (number - 1) % _THIRD * _LENGTH
    game, redeal, deal = _THIRDS[(number - 1) // _THIRD][at : at + _LENGTH].split()
    return GAMES[int(game)], int(redeal), int(deal)
