"""The challenges: numbered deals that can all be won, from the easiest to the hardest.

Saves mark a challenge by its number, so the list only ever grows at its end.
"""

from micropython import const

from storehouse import ASSETS
from storehouse.engine.rules import GAMES, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.play.statistics import Statistics

COUNT = const(60)

STAGE_SIZE = const(10)
STAGES = ("Porch", "Pantry", "Cellar", "Granary", "Loft", "Vault")

# A line holds a game's index, a redeal rule, a deal and its ease. `make challenges` writes them.
_LIST = ASSETS + "challenges.txt"


def challenge(number: int) -> "tuple[Rules, int, int]":
    """The game, redeal rule and deal of a challenge from 1 to COUNT."""
    game, redeal, deal, _ = _line(number)
    return GAMES[game], redeal, deal


def ease_of(number: int) -> int:
    """How many times in a hundred a casual player wins this challenge."""
    return _line(number)[3]


def find_challenge(rules: Rules, redeal: int, deal: int) -> int:
    """The number of the challenge that has this deal, or 0."""
    start = f"{rules.index} {redeal} {deal:5d} "
    with open(_LIST) as file:
        for index, line in enumerate(file):
            if line.startswith(start):
                return index + 1
    return 0


def count_won(statistics: "Statistics") -> int:
    return sum([mark > 0 for mark in statistics.marks])


def next_to_win(statistics: "Statistics", after: int) -> int:
    """The next challenge that is still to be won, wrapping, or 0 if there is none."""
    for number in range(after, after + COUNT):
        if not statistics.mark_of(number % COUNT + 1):
            return number % COUNT + 1
    return 0


def _line(number: int) -> "list[int]":
    with open(_LIST, "rb") as file:
        file.seek(len(file.readline()) * (number - 1))  # every line is as long as the first
        return [int(word) for word in file.readline().split()]
