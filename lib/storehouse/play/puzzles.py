"""The puzzles: short endings with every card in view, from the easiest to the hardest.

`make puzzles` writes them in assets/puzzles.txt, a line each:

    2 9D3 KS1 --0 KH1 JD9H/4C/QDJSAS....

First comes the game's index. Each column is its lowest card and its size, in hexadecimal. Then come
the storehouse, the waste and the stock, each with its next card first. Dots make the lines equally
long. Every card that is not named is home.
"""

from micropython import const

from storehouse.engine.cards import ACE, SECOND_DECK, TWO, card_of
from storehouse.engine.moves import FOUNDATION, RESERVE, STOCK, WASTE
from storehouse.engine.rules import GAMES, PASSES, TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.engine.table import Table

PUZZLES = const(40)
PUZZLE_LIST = "puzzles.txt"
# A puzzle is saved as its moves, so there is a limit. The finish makes at most 48 more.
MOST_PUZZLE_MOVES = const(120)
PUZZLE_HISTORY = const(300)  # those, and a hint's winning line


def set_up(table: "Table", words: "list[str]") -> None:
    """Lay out the puzzle whose line has these words, on a new table."""
    rules = table.rules = GAMES[int(words[0])]
    # The last pass of `turn` takes the cards in the order of the first pack, which is set below.
    table.redeal, table.pass_number = TURN, PASSES
    copies = bytearray(SECOND_DECK)  # of each face that is not home
    for column, word in enumerate(words[1:-1]):
        table.size[column] = size = int(word[2], 16)
        table.top[column] = top = _card(word) if size else 0
        for card in range(top, top + size):
            copies[card] += 1

    at = 0
    for pile, text in zip((RESERVE, WASTE, STOCK), words[-1].strip(".").split("/")):
        cards = [_card(text[i : i + 2]) for i in range(0, len(text), 2)]
        table.size[pile] = len(cards)
        if pile != STOCK:
            cards.reverse()
        for card in cards:
            # Twins in the pack are told apart by their deck.
            table.packs[at] = card | SECOND_DECK * (card in list(table.packs[:at]))
            if pile != RESERVE:
                table.in_talon[table.packs[at] >> 4] |= 1 << (card & 15)
            copies[card] += 1
            at += 1

    for suit in range(4):
        for deck in range(rules.decks):
            pile, top = FOUNDATION + 2 * suit + deck, card_of(TWO, suit)
            while top < card_of(ACE, suit) and copies[top + 1] < rules.decks - deck:
                top += 1
            table.top[pile], table.size[pile] = top, (top & 15) - 1
    table.arrange()


def _card(text: str) -> int:
    return card_of(TWO + "23456789TJQKA".index(text[0]), "CDHS".index(text[1]))
