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
from storehouse.play.lists import PUZZLE_LIST, line_of
from storehouse.play.session import PUZZLE_MOVES_AT, PUZZLE_SIZE, Session
from storehouse.play.settings import ASSIST, CLOCK, GUARD, NO_ASSIST, OPEN_STOCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.engine.table import Table

PUZZLES = const(40)
MOST_CARDS = const(17)  # off the columns, which the smallest screen can always spell out
# A puzzle is saved as its moves, so there is a limit. The finish makes at most 48 more.
MOST_PUZZLE_MOVES = const(120)
PUZZLE_HISTORY = const(250)  # those, and a hint's winning line


def puzzle_session(player: Session) -> Session:
    """The puzzle in hand, with the moves that the player has made in it."""
    words = line_of(PUZZLE_LIST, player.puzzle_on_table())
    session = Session(player.settings, PUZZLE_HISTORY, counts=False)
    set_up(session.table, words)
    # An assist would point at the very moves that lose. With one deck the guard's never do.
    has_guard = player.settings[ASSIST] != NO_ASSIST and session.table.rules.plays_are_safe
    session.change_setting(ASSIST, GUARD if has_guard else NO_ASSIST)
    session.change_setting(OPEN_STOCK, 0)
    session.change_setting(CLOCK, 0)
    for at in range(PUZZLE_MOVES_AT, PUZZLE_SIZE, 2):
        if session.game.play(player.puzzle[at] | player.puzzle[at + 1] << 8):
            break  # no move, or else a damaged one
    return session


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
