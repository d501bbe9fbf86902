"""Can this position be won? A depth-first search that runs in slices and never guesses."""

from array import array

from micropython import const

from storehouse.engine.advice import build_move, foundation_move, safe_move, space_move, useful_move
from storehouse.engine.hints import two_deck_play
from storehouse.engine.legal import MOST_FROM_A_PILE, list_moves_from, turn_move
from storehouse.engine.moves import DRAW, NO_MOVE, RESERVE, STOCK, WASTE, count_of, target_of
from storehouse.engine.rules import ONE_DECK_LIMIT, TWO_DECK_LIMIT
from storehouse.engine.table import Table

THINKING = const(0)
WIN = const(1)
LOSS = const(2)
UNKNOWN = const(3)

# The usual `Rules.limit`, by the number of decks.
LIMITS = (0, ONE_DECK_LIMIT, TWO_DECK_LIMIT)

# The work in one call of `step`. A draw is one unit, and looking over the table costs more.
_SLICE = const(16)
# Tight Double's 221 draws and redeals, every card played twice, and some to spare. A search
# that would go deeper can still find a win, but no longer claims a loss.
_DEEPEST = const(448)
_NO_OTHER_CHOICE = const(255)

# Where plays can do harm, one wrong early choice can hold a depth-first search for ever. So it
# starts again every so often, each time preferring the second choice in other places.
_FIRST_ATTEMPT = const(1200)
_LATER_ATTEMPT = const(330)
# Those places repeat after this many attempts, which only a raised limit reaches. So each
# round has its own, and starts with one long attempt, as the proof of a loss needs.
_ROUND = const(42)

_MEMORIES = const(31)  # a prime, so that every word of a key has a say in its slot
_KEY = const(8)  # words that hold one position exactly
_HALF = const((_MEMORIES + 1) // 2 * _KEY)


class Solver:
    """Set `table` up, call `start`, then call `step` until it stops returning THINKING.

    After a WIN, the first `length` moves of `line` are the way there. A LOSS is a proof:
    every move that could matter was tried. The search leaves `table` wherever it ended.
    """

    def __init__(self) -> None:
        # The largest first, and from ranges, which need no second buffer.
        self.line = array("H", range(_DEEPEST))
        # The even slots and the odd, since a small heap seldom has two gaps as wide as the line.
        self._memory = array("i", range(_HALF)), array("i", range(_HALF))
        self.table = Table()
        self.length = 0
        self.positions = 0
        self.verdict = UNKNOWN
        self._limit = 0
        self._work = 0
        self._attempt = 0
        self._attempt_end = 0
        self._complete = True
        self._forced = 0  # moves at the start of the line that have no other choice left
        self._tried = bytearray(_DEEPEST)  # choices used up, at each depth
        self._moves = array("H", bytes(2 * MOST_FROM_A_PILE))
        self._key = array("i", bytes(4 * _KEY))

    def start(self, limit: int = 0, variation: int = 0) -> None:
        """Begin a search of at most `limit` positions, or of the game's usual number.

        With two decks, each `variation` tries the moves in another order.
        """
        rules = self.table.rules
        self._limit = limit or rules.limit
        self.length = self.positions = 0
        self._begin_attempt(variation, self._limit if rules.plays_are_safe else _FIRST_ATTEMPT)
        self.verdict = WIN if self.table.is_won() else THINKING

    def step(self) -> int:
        self._work = 0
        while self.verdict == THINKING and self._work < _SLICE:
            pass_number = self.table.pass_number
            if self.positions >= self._limit:
                self.verdict = UNKNOWN
            elif self.positions < self._attempt_end:
                self._visit()
            elif self.length:
                self._back_up(True)
            elif (self._attempt + 1) % _ROUND:
                self._begin_attempt(self._attempt + 1, _LATER_ATTEMPT)
            else:
                self._begin_attempt(self._attempt + 1, self.positions // 2)
            self._work += 1 if pass_number == self.table.pass_number else 4
        return self.verdict

    def _begin_attempt(self, attempt: int, positions: int) -> None:
        self._attempt = attempt
        self._attempt_end = self.positions + positions
        self._complete = True
        self._forced = self._tried[0] = 0
        for slot in range(_MEMORIES):
            self._memory[slot & 1][slot // 2 * _KEY] = 0

    def _visit(self) -> None:
        """Go down the next untried choice, or back up if there is none."""
        depth = self.length
        if self._tried[depth] == _NO_OTHER_CHOICE:
            move = NO_MOVE
        else:
            self.positions += 1
            move = self._next_choice(depth)
            if depth == self._forced and self._tried[depth] == _NO_OTHER_CHOICE:
                self._forced = depth + 1
        if move and depth == _DEEPEST - 1:
            self._complete = False
        elif move:
            self.line[depth] = self.table.make(move)
            self.length = depth + 1
            self._tried[depth + 1] = 0
            if move != DRAW and self.table.is_won():
                self.verdict = WIN
            return
        if depth > self._forced:
            self._back_up(False)
        else:
            self.verdict = LOSS if self._complete else UNKNOWN

    def _back_up(self, past_choices: bool) -> None:
        """Take back a few moves, stopping at a position that has choices left."""
        self._work += 1
        for _ in range(4):
            self.length -= 1
            self.table.unmake(self.line[self.length])
            if not self.length:
                return
            if not past_choices and self._tried[self.length] != _NO_OTHER_CHOICE:
                return

    def _next_choice(self, depth: int) -> int:
        table = self.table
        tried = self._tried[depth]
        sources = table.rules.sources(False)  # drawing and then playing equals a stock play
        self._tried[depth] = _NO_OTHER_CHOICE
        # Whatever could be played before a draw has been tried there. Only the waste is new.
        if (
            depth
            and self.line[depth - 1] == DRAW
            and not (foundation_move(table, WASTE) or build_move(table, WASTE) or space_move(table))
        ):
            return turn_move(table)
        self._work += table.rules.decks * table.rules.columns // 4
        if table.rules.plays_are_safe:
            # Then the one choice is whether to fill a space.
            if tried:
                return turn_move(table)
            move = useful_move(table, sources)
            if move:
                return move
            move = space_move(table)
            if not move:
                return turn_move(table)
            if self._met_before():
                return NO_MOVE
            self._tried[depth] = 1
            return move
        move = NO_MOVE if tried else safe_move(table, sources)
        if move:
            return move
        first = two_deck_play(table) or space_move(table)
        if not first:
            # Shifting runs about would expose no new card, so it can wait until after the draw.
            return turn_move(table)
        if not tried and self._met_before():
            return NO_MOVE
        self._tried[depth] = tried + 1
        # Later attempts swap the first two choices at about one depth in ten.
        attempt = self._attempt
        period = 41 + attempt // _ROUND * 2
        if attempt and tried < 2 and (depth + 3) * (attempt * 13 + 5) % period < period // 10:
            second = self._alternative(first, 1)
            if second:
                return first if tried else second
        return self._alternative(first, tried) if tried else first

    def _alternative(self, first: int, wanted: int) -> int:
        """The `wanted`th move other than `first`, counting from 1. The draw leads."""
        table = self.table
        move = turn_move(table)
        if move and move != first:
            wanted -= 1
            if not wanted:
                return move
        # Listing the moves takes as long as one or two more positions would.
        self.positions += table.rules.columns // 4
        self._work += table.rules.columns // 2
        space = 0
        while space < STOCK and table.size[space]:
            space += 1
        for source in table.rules.sources(False):
            for i in range(list_moves_from(table, source, self._moves)):
                move = self._moves[i]
                target = target_of(move)
                # One space is as good as another, and a whole column gains nothing by one.
                if not table.size[target] and (
                    target != space or (source < STOCK and count_of(move) == table.size[source])
                ):
                    continue
                if move != first:
                    wanted -= 1
                    if not wanted:
                        return move
        return NO_MOVE

    def _met_before(self) -> bool:
        """Look the position up, and remember it. Forgetting one only repeats work.

        The key is the position itself and not a hash, so that a match is certain. The
        foundations are left out because they hold exactly the cards that are nowhere else.
        """
        table, key = self.table, self._key
        top, size = table.top, table.size
        # The storehouse's size has five bits at the low end and two at the high end.
        key[0] = ((table.pass_number << 7 | size[STOCK]) << 7 | size[WASTE]) << 5
        key[0] |= size[RESERVE] & 31 | size[RESERVE] >> 5 << 21
        key[1] = key[2] = key[3] = 0
        for column in range(table.rules.columns):
            word = 1 + column // 3
            key[word] = key[word] << 10 | size[column] << 6 | top[column]
        slot = 0
        for suit in range(4):
            key[4 + suit] = table.in_talon[suit] << 15 | table.in_talon[suit + 4]
            slot = slot * 10 + key[suit] % 1021 + key[4 + suit] % 1019
        slot %= _MEMORIES
        memory = self._memory[slot & 1]
        at = slot // 2 * _KEY
        same = True
        for word in range(_KEY):
            if memory[at + word] != key[word]:
                memory[at + word] = key[word]
                same = False
        return same
