"""The guard assist: it stops a draw that would pass over a good move."""

from array import array

from micropython import const

from storehouse.engine.advice import build_move, foundation_move, useful_move
from storehouse.engine.legal import turn_move
from storehouse.engine.moves import NO_MOVE, WASTE
from storehouse.play.session import Session
from storehouse.play.settings import ASSIST, NO_ASSIST

_AS_A_BUILD = const(128)  # added to a card, whose own number stands for its foundation move


class Guard:
    """With one deck it insists. With two, it points each move out once and a second B draws."""

    def __init__(self, session: Session) -> None:
        # For each card and kind of move, a bit for each pile that it was pointed out on.
        # The range only sets the length: copying a buffer of zeros would leave a gap in the heap.
        self._pointed_out = array("H", range(2 * _AS_A_BUILD))
        self.new_deal(session)

    def new_deal(self, session: Session) -> None:
        self._session = session
        self._revision = -1  # the session's, at the last objection
        for i in range(len(self._pointed_out)):
            self._pointed_out[i] = 0

    def objection(self) -> int:
        """The move to point at in place of drawing, or NO_MOVE to let the draw through."""
        session, table = self._session, self._session.table
        if session.settings[ASSIST] == NO_ASSIST:
            return NO_MOVE
        if session.winning_move() and session.winning_move() == turn_move(table):
            return NO_MOVE
        if table.rules.plays_are_safe:
            move = useful_move(table, session.sources())
        else:
            move = NO_MOVE if self._revision == session.revision else self._unmentioned_move()
        if move:
            self._revision = session.revision
        return move

    def _unmentioned_move(self) -> int:
        table, sources = self._session.table, self._session.sources()
        for source in sources:
            move = foundation_move(table, source)
            if move and self._mention(source, 0):
                return move
        for source in sources:
            move = NO_MOVE if foundation_move(table, source) else build_move(table, source)
            if move and self._mention(source, _AS_A_BUILD):
                return move
        return NO_MOVE

    def _mention(self, source: int, kind: int) -> bool:
        """Note that this pile's card is pointed out. False if it has been before."""
        table = self._session.table
        # A waste card keeps its deck, so that passing over one does not hide its twin's move.
        entry = kind + (table.card_at(WASTE, 0) if source == WASTE else table.top[source])
        if self._pointed_out[entry] >> source & 1:
            return False
        self._pointed_out[entry] |= 1 << source
        return True
