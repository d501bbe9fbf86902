"""The guard assist: it stops a draw that would pass over a good move."""

from array import array

from micropython import const

from storehouse.engine.advice import build_move, foundation_move, useful_move
from storehouse.engine.moves import NO_MOVE, WASTE
from storehouse.play.session import Session

_AS_A_BUILD = const(128)


class Guard:
    def __init__(self) -> None:
        # For each card, to a foundation and as a build: a bit for each pile that the
        # move has been pointed out from.
        self._pointed = array("H", bytes(2 * 2 * _AS_A_BUILD))
        self._pointed_at = -1  # the session's revision, when a move was last pointed out

    def new_deal(self) -> None:
        for i in range(len(self._pointed)):
            self._pointed[i] = 0

    def objection(self, session: Session) -> int:
        """The move to point at in place of drawing, or NO_MOVE to let the draw through."""
        table, sources = session.table, session.sources()
        if table.rules.plays_are_safe:
            return useful_move(table, sources)
        if self._pointed_at == session.revision:
            return NO_MOVE
        for source in sources:
            move = foundation_move(table, source)
            if move and self._is_news(session, source, 0):
                return move
        for source in sources:
            move = NO_MOVE if foundation_move(table, source) else build_move(table, source)
            if move and self._is_news(session, source, _AS_A_BUILD):
                return move
        return NO_MOVE

    def _is_news(self, session: Session, source: int, kind: int) -> bool:
        table = session.table
        # A waste card keeps its deck, so that passing over one does not hush its twin.
        entry = kind + (table.card_at(WASTE, 0) if source == WASTE else table.top[source])
        if self._pointed[entry] >> source & 1:
            return False
        self._pointed[entry] |= 1 << source
        self._pointed_at = session.revision
        return True
