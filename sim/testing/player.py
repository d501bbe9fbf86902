"""Works out which button leads to a given move."""

from typing import TYPE_CHECKING

from storehouse.engine.moves import DRAW, REDEAL, RESERVE, STOCK, source_of

if TYPE_CHECKING:
    from storehouse.app import App


def button_towards(app: "App", move: int) -> str:
    """The next press on a short way to `move`, which must be legal."""
    table, cursor = app.context.shown.table, app.context.cursor
    if move in (DRAW, REDEAL):
        return "B"
    if cursor.move == move:
        return "A"
    source = source_of(move)
    if cursor.pile == source:
        return "DOWN"
    piles = [pile for pile in range(RESERVE + 1) if pile < table.rules.columns or pile >= STOCK]
    rightwards = (piles.index(source) - piles.index(cursor.pile)) % len(piles)
    return "RIGHT" if 2 * rightwards <= len(piles) else "LEFT"
