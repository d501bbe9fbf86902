"""Which pile the player is on, and which of its moves is marked. It never plays one."""

from array import array

from storehouse.engine.legal import MOST_FROM_A_PILE, list_moves_from
from storehouse.engine.moves import DRAW, NO_MOVE, REDEAL, RESERVE, STOCK, WASTE, source_of
from storehouse.play.session import Session
from storehouse.play.settings import ASSIST, QUICK


class Cursor:
    """`choices` is how many moves the pile has, and `move` is the marked one or NO_MOVE.

    `points_at_draw` says that a hint has put it on the stock, with no move marked.
    """

    def __init__(self, session: Session) -> None:
        self.pile = RESERVE
        self.move = NO_MOVE
        self.choices = 0
        self.points_at_draw = False
        self._session = session
        self._moves = array("H", bytes(2 * MOST_FROM_A_PILE))

    def new_deal(self, session: Session) -> None:
        self._session = session
        self.pile = RESERVE

    def go_to(self, pile: int) -> None:
        self.pile = pile
        self.points_at_draw = False
        self.choices = list_moves_from(self._session.table, pile, self._moves)
        self.move = self._moves[0] if self.choices else NO_MOVE

    def point_at(self, move: int) -> None:
        """Mark a move. For a draw or a redeal, go to the waste."""
        if move in (NO_MOVE, DRAW, REDEAL):
            self.go_to(WASTE)
        else:
            self.go_to(source_of(move))
            self.move = move

    def point_at_draw(self) -> None:
        self.pile = STOCK
        self.move = NO_MOVE
        self.choices = 0
        self.points_at_draw = True

    def step(self, direction: int) -> None:
        """Go to the next pile. Their numbers run in the order of the screen, wrapping."""
        pile = start = self.pile
        playable_only = self._session.settings[ASSIST] == QUICK
        for _ in range(RESERVE + 1):
            pile = (pile + direction) % (RESERVE + 1)
            if self._can_visit(pile):
                self.go_to(pile)
                if self.move or not playable_only:
                    return
        self._stay_on(start)

    def next_choice(self, direction: int) -> int:
        """The pile's next destination or run length, wrapping."""
        if self.points_at_draw:
            self._stay_on(STOCK)
            return self.move
        for i in range(self.choices):
            if self._moves[i] == self.move:
                return self._moves[(i + direction) % self.choices]
        return NO_MOVE

    def settle(self) -> None:
        """Catch up with a changed table."""
        session = self._session
        if session.settings[ASSIST] == QUICK:
            self.point_at(session.hint())
        else:
            self._stay_on(self.pile)

    def _stay_on(self, pile: int) -> None:
        self.go_to(pile if self._can_visit(pile) else WASTE)

    def _can_visit(self, pile: int) -> bool:
        if pile == STOCK:
            return self._session.stock_is_open()
        return pile > STOCK or pile < self._session.table.rules.columns
