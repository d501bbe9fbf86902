"""Each solitaire's own game, which waits packed while another is on the table."""

from storehouse.engine.rules import SHUFFLE, Rules
from storehouse.play.packing import KEPT_MOVES, LONGEST_WAITING, pack
from storehouse.play.session import UNCOUNTED, Session


def switch(session: Session, rules: Rules) -> bool:
    """Put the present game by and resume this solitaire's. If it has none, the caller deals."""
    if rules is session.table.rules:
        return True
    return bool(session.waiting[rules.index]) and make_way(session, rules)


def make_way(session: Session, rules: Rules) -> bool:
    """Put the present game by. Resume this solitaire's and return True, or else a deal is due."""
    present = session.table.rules.index
    if session.table.is_won():
        from storehouse.play.statistics import leave

        leave(session)
        session.waiting[present] = b""
    else:
        packed = memoryview(bytearray(LONGEST_WAITING))
        session.waiting[present] = bytes(packed[: pack(session, packed, 0, KEPT_MOVES)])
    data = session.waiting[rules.index]
    if data:
        from storehouse.play.unpacking import unpack

        session.waiting[rules.index] = b""
        if unpack(session, data):
            return True
        session.game.deal(rules, SHUFFLE, 1)  # or the next deal would put another game by
    session.resume(UNCOUNTED, 0, 0, 0, 0, 0)
    return False
