"""Works out which button leads to a given move.

The benchmark runs this file on MicroPython too, so it imports nothing but the game.
"""

from storehouse.engine.moves import DRAW, REDEAL, RESERVE, STOCK, source_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App


def button_towards(app: "App", move: int) -> str:
    """The next press on a short way to `move`, which must be legal.

    It steers with the directions alone, because a move that the guard points out counts as help.
    """
    table, cursor = app.session.table, app.context.cursor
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
