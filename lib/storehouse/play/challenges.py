"""The challenges: numbered deals that can all be won, from the easiest to the hardest."""

from micropython import const

from storehouse import ASSETS
from storehouse.engine.rules import GAMES, Rules
from storehouse.play.lists import line_of

CHALLENGES = const(60)

# A line holds a game's index, a redeal rule, a deal, and how many times in a hundred a casual
# player wins it. `make challenges` writes them.
_LIST = "challenges.txt"


def challenge(number: int) -> "tuple[Rules, int, int, int]":
    """The game, redeal rule, deal and ease of a challenge, counting from 1."""
    game, redeal, deal, ease = [int(word) for word in line_of(_LIST, number)]
    return GAMES[game], redeal, deal, ease


def find_challenge(rules: Rules, redeal: int, deal: int) -> int:
    """The number of the challenge that has this deal, or 0."""
    start = f"{rules.index} {redeal} {deal:5d} "
    with open(ASSETS + _LIST) as file:
        for index, line in enumerate(file):
            if line.startswith(start):
                return index + 1
    return 0
