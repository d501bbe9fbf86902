"""A position, and how a move changes it and is taken back."""

from array import array

from micropython import const

from storehouse.engine.cards import FACE, NO_CARD, SECOND_DECK, TWO, card_of
from storehouse.engine.deals import LAST_DEAL, PACK, PACKS_SIZE, shuffle_packs
from storehouse.engine.moves import EXTRA, FOUNDATION, PILES, RESERVE, STOCK, WASTE
from storehouse.engine.rules import DEALT_FROM_A_DECK, GAMES, PASSES, SHUFFLE, TURN, Rules

_TALON = const(95)  # the largest stock: two decks, one column and no storehouse


class Table:
    """Where every card is. No method but the constructor allocates.

    A column or a foundation is a run in one suit, so its `top` face and its `size` say
    everything about it. The storehouse is the first `size[RESERVE]` cards of the first
    pack. The waste and the stock together are the talon: they share one array, the
    waste growing from its start and the stock shrinking towards its end.
    """

    def __init__(self) -> None:
        self.rules = GAMES[0]
        self.redeal = SHUFFLE
        self.number = 1
        self.pass_number = 1
        self.top = bytearray(PILES)
        self.size = bytearray(PILES)
        # Which cards are in the talon: a word for each suit of each deck, a bit a rank.
        self.in_talon = array("H", bytes(16))
        self._talon = bytearray(_TALON)
        self.packs = bytearray(PACKS_SIZE)  # each pass's order of the cards
        self._hasty = False

    def deal(self, rules: Rules, redeal: int, number: int, hasty: bool = False) -> None:
        """A `hasty` deal leaves the later passes to `catch_up`, which the first redeal calls."""
        self.shuffle(rules, redeal, number, hasty)
        self.lay_out()

    def shuffle(self, rules: Rules, redeal: int, number: int, hasty: bool = False) -> None:
        """The first half of a deal. A search takes the two in separate slices."""
        if not 1 <= number <= LAST_DEAL:
            raise ValueError("deals are numbered 1 to 999,999,999")
        self.rules = rules
        self.redeal = redeal
        self.number = number
        self._hasty = hasty
        shuffle_packs(self.packs, number, rules.decks, 1 if hasty else PASSES)

    def catch_up(self) -> None:
        if self._hasty:
            self.shuffle(self.rules, self.redeal, self.number)

    def lay_out(self) -> None:
        self.pass_number = 1
        top, size = self.top, self.size
        rules, packs = self.rules, self.packs
        for pile in range(PILES):
            top[pile] = size[pile] = 0
        for suit in range(4):
            self.in_talon[suit] = self.in_talon[suit + 4] = 0
            for deck in range(rules.decks):
                top[FOUNDATION + 2 * suit + deck] = card_of(TWO, suit)
                size[FOUNDATION + 2 * suit + deck] = 1
        dealt = rules.reserve + rules.columns
        for column in range(rules.columns):
            top[column] = packs[dealt - 1 - column] & FACE
            size[column] = 1
        for i in range(dealt, DEALT_FROM_A_DECK * rules.decks):
            self.in_talon[packs[i] >> 4] |= 1 << (packs[i] & 15)
        size[RESERVE] = rules.reserve
        size[STOCK] = DEALT_FROM_A_DECK * rules.decks - dealt
        self.arrange()

    def copy(self, other: "Table") -> None:
        """Take on the other table's deal and position."""
        self.rules = other.rules
        self.redeal = other.redeal
        self.number = other.number
        self.pass_number = other.pass_number
        self._hasty = other._hasty
        # Loops, because `a[:] = b` allocates a slice on CircuitPython 9.
        for i in range(PACKS_SIZE):
            self.packs[i] = other.packs[i]
        for i in range(PILES):
            self.top[i] = other.top[i]
            self.size[i] = other.size[i]
        for i in range(len(self.in_talon)):
            self.in_talon[i] = other.in_talon[i]
        self.arrange()

    def arrange(self) -> None:
        """Lay the talon's cards out in this pass's order, the waste's before the stock's."""
        packs, talon = self.packs, self._talon
        in_talon = self.in_talon
        start = 0 if self.redeal == TURN else (self.pass_number - 1) * PACK
        if start:
            self.catch_up()
        waste_end = self.size[WASTE]
        at = 0
        for i in range(start, start + DEALT_FROM_A_DECK * self.rules.decks):
            card = packs[i]
            if in_talon[card >> 4] >> (card & 15) & 1:
                if at == waste_end:
                    at = _TALON - self.size[STOCK]
                talon[at] = card
                at += 1
        self._turn_up()

    def card_at(self, pile: int, depth: int) -> int:
        """The card that lies `depth` below the top of a pile."""
        if pile == STOCK:
            return self._talon[_TALON - self.size[STOCK] + depth]
        if pile == WASTE:
            return self._talon[self.size[WASTE] - 1 - depth]
        if pile == RESERVE:
            return self.packs[self.size[RESERVE] - 1 - depth]
        return self.top[pile] + (depth if pile < STOCK else -depth)

    def only_columns_left(self) -> bool:
        """From here, foundation moves alone always win."""
        size = self.size
        return not (size[STOCK] or size[WASTE] or size[RESERVE])

    def is_won(self) -> bool:
        if not self.only_columns_left():
            return False
        for column in range(self.rules.columns):
            if self.size[column]:
                return False
        return True

    def make(self, move: int) -> int:
        """Make a legal move, unchecked. Returns it as `unmake` needs it."""
        # This is the search's inner loop, so the move is unpacked in line.
        source = move & 15
        target = move >> 4 & 31
        top, size = self.top, self.size
        if target == STOCK:
            self._turn_talon(WASTE, STOCK, 1)
            return move
        count = move >> 9 & 15
        left = size[source] - count
        top[target] = top[source]
        size[target] += count
        size[source] = left
        if source < STOCK:
            if left:
                top[source] += count
                return move
            top[source] = top[RESERVE]
            if not size[RESERVE]:
                return move
            size[source] = 1
            size[RESERVE] -= 1
            move |= EXTRA
        elif target == WASTE:
            self._talon[size[WASTE] - 1] = self._talon[_TALON - 1 - left]
        elif source != RESERVE:
            card = self._talon[left if source == WASTE else _TALON - 1 - left]
            self.in_talon[card >> 4] ^= 1 << (card & 15)
            if card & SECOND_DECK:
                move |= EXTRA
        self._turn_up()
        return move

    def unmake(self, move: int) -> None:
        """Take back the last move, given as `make` returned it."""
        source = move & 15
        target = move >> 4 & 31
        top, size = self.top, self.size
        if target == STOCK:
            self._turn_talon(STOCK, WASTE, -1)
            return
        count = move >> 9 & 15
        card = top[target]
        size[target] -= count
        if target == WASTE:
            card = self._talon[size[WASTE]]
        elif target >= FOUNDATION:
            top[target] = card - 1
        else:
            top[target] = card + count if size[target] else NO_CARD
        if source < STOCK:
            if move & EXTRA:
                size[source] = 0
                size[RESERVE] += 1
            top[source] = card
        elif source != RESERVE:
            if move & EXTRA:
                card |= SECOND_DECK
            self._talon[size[WASTE] if source == WASTE else _TALON - 1 - size[STOCK]] = card
            self.in_talon[card >> 4] |= 1 << (card & 15)
        size[source] += count
        self._turn_up()

    def _turn_talon(self, full: int, empty: int, passes: int) -> None:
        self.size[empty] = self.size[full]
        self.size[full] = 0
        self.pass_number += passes
        self.arrange()

    def _turn_up(self) -> None:
        """Bring `top` up to date for the three piles that are not runs."""
        top, size = self.top, self.size
        talon = self._talon
        top[STOCK] = talon[_TALON - size[STOCK]] & FACE if size[STOCK] else NO_CARD
        top[WASTE] = talon[size[WASTE] - 1] & FACE if size[WASTE] else NO_CARD
        top[RESERVE] = self.packs[size[RESERVE] - 1] & FACE if size[RESERVE] else NO_CARD
