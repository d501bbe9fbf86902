"""The challenges: numbered deals that can all be won, in rising difficulty.

Saves mark a challenge by its number, so the list only ever grows at its end.
"""

from micropython import const

from storehouse.assets import FOLDER
from storehouse.engine.rules import GAMES, Rules

COUNT = const(60)

# A line holds a game's index, a redeal rule and a deal. All the lines are of one length.
with open(FOLDER + "challenges.txt", "rb") as file:
    _LINES = file.read()


def challenge(number: int) -> tuple[Rules, int, int]:
    """The game, redeal rule and deal of a challenge from 1 to COUNT."""
    length = len(_LINES) // COUNT  # a checkout may have changed the line endings
    game, redeal, deal = _LINES[(number - 1) * length : number * length].split()
    return GAMES[int(game)], int(redeal), int(deal)
