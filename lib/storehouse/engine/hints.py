"""The move that a good player would make, judging only by the cards that are face up.

A hint is always a foundation move, a build, a waste card into a space, or a draw. Each of
those uses something up, so following hints cannot go round in a circle.
"""

from storehouse.engine.advice import build_move, foundation_move, safe_move, simple_move, space_move
from storehouse.engine.legal import turn_move
from storehouse.engine.moves import NO_MOVE, RESERVE, WASTE
from storehouse.engine.table import Table


def hint(table: Table, sources: bytes) -> int:
    """NO_MOVE only when the game is over."""
    if not table.rules.needs_care:
        return simple_move(table, sources)
    return (
        safe_move(table, sources) or two_deck_play(table) or space_move(table) or turn_move(table)
    )


def two_deck_play(table: Table) -> int:
    """Join cards up before sending them home: a run goes up as one, ahead of its twins.

    Games are lost with cards in the storehouse, so its card and the moves that empty a
    column for it come before the waste's.
    """
    columns = table.rules.columns
    column_home = NO_MOVE
    for column in range(columns):
        move = build_move(table, column)
        if move:
            return move
        column_home = column_home or foundation_move(table, column)
    waste_build = build_move(table, WASTE)
    return (
        build_move(table, RESERVE)
        or (waste_build if waste_build and _would_carry_more(table) else NO_MOVE)
        or (column_home if table.size[RESERVE] else NO_MOVE)
        or foundation_move(table, RESERVE)
        or waste_build
        or foundation_move(table, WASTE)
        or column_home
    )


def _would_carry_more(table: Table) -> bool:
    """Whether the storehouse's card or a whole column goes on the waste's card."""
    top = table.top
    for column in range(table.rules.columns):
        if top[column] + table.size[column] == top[WASTE]:
            return True
    return top[RESERVE] + 1 == top[WASTE]
