"""The games and the redeal rules, as data. A new game is one more row of GAMES."""

from micropython import const

from storehouse.engine.moves import RESERVE, STOCK, WASTE

PASSES = const(3)

SHUFFLE = const(0)
TURN = const(1)
REDEALS = ("shuffle", "turn")

MOST_COLUMNS = const(8)
DEALT_FROM_A_DECK = const(48)  # the Twos start on the foundations

# How many positions a search may look at. These are counts and not times so that every
# machine gives the same verdict; `make bench` turns them into time.
ONE_DECK_LIMIT = const(4000)
TWO_DECK_LIMIT = const(3300)


class Rules:
    """One game's layout, and all that follows from it. Nothing else reasons from the counts.

    index     its place in GAMES. Saves hold it, so it never changes.
    key       its name in records and on the command line
    name      its name in menus
    decks     1 or 2
    columns   1 to 8
    reserve   cards in the storehouse: from none to all that the columns leave
    short     its name on a table with no room for `name`, in at most 6 characters
    about     what it is like, in at most 24
    winnable  how often it can be won, in at most 5. `storehouse solve` measures that.
    limit     positions in a search, if not the usual number
    """

    def __init__(
        self,
        index: int,
        key: str,
        name: str,
        *,
        decks: int,
        columns: int,
        reserve: int,
        short: str = "",
        about: str = "",
        winnable: str = "",
        limit: int = 0,
    ) -> None:
        if not (
            1 <= decks <= 2
            and 1 <= columns <= MOST_COLUMNS
            and 0 <= reserve <= DEALT_FROM_A_DECK * decks - columns
        ):
            raise ValueError("a game has 1-2 decks, 1-8 columns, and cards for its storehouse")
        self.index = index
        self.key = key
        self.name = name
        self.decks = decks
        self.columns = columns
        self.reserve = reserve
        self.short = short or name[:6]
        self.about = about
        self.winnable = winnable
        self.limit = limit or (ONE_DECK_LIMIT if decks == 1 else TWO_DECK_LIMIT)
        # No foundation move or build ever does harm, for no card has a twin that needs its
        # place. The solver's proofs rest on this, so it is worked out and cannot be given.
        self.plays_are_safe = decks == 1
        # The stock's top card may be played without being drawn.
        self.stock_plays = decks == 1
        # The hints weigh one play against another. With all the columns that wins no more.
        self.needs_care = not self.plays_are_safe and columns < MOST_COLUMNS
        self._closed = bytes([RESERVE]) + bytes(range(columns)) + bytes([WASTE])
        self._open = self._closed + bytes([STOCK]) if self.stock_plays else self._closed

    def sources(self, open_stock: bool) -> bytes:
        """The piles that a card can leave, in the order in which moves are looked for."""
        return self._open if open_stock else self._closed


GAMES = (
    Rules(
        0,
        "storehouse",
        "Storehouse",
        decks=1,
        columns=4,
        reserve=13,
        short="Store",
        about="Quick, and mostly luck",
        winnable="38%",
    ),
    Rules(
        1,
        "double",
        "Double Storehouse",
        decks=2,
        columns=8,
        reserve=26,
        short="Double",
        about="Long and easygoing",
        winnable="99%",
    ),
    Rules(
        2,
        "double-tight",
        "Tight Double",
        decks=2,
        columns=4,
        reserve=19,
        short="Tight",
        about="Every choice counts",
        winnable="50%+",
    ),
)
