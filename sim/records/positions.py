"""A table as JSON for scripts, and as text for people."""

from array import array
from typing import TypedDict

from storehouse.engine.advice import is_over
from storehouse.engine.legal import MOST_MOVES, list_moves
from storehouse.engine.moves import FOUNDATION, PILES, RESERVE, STOCK, WASTE
from storehouse.engine.notation import card_text, move_text
from storehouse.engine.rules import PASSES, REDEALS
from storehouse.engine.table import Table

Position = TypedDict(
    "Position",
    {
        "reserve": str,
        "stock": str,
        "waste": str,
        "columns": list[str],
        "foundations": str,
        "pass": int,
        "legal": list[str],
    },
)


def position(table: Table) -> Position:
    """The JSON form that docs/records.md describes."""
    moves = array("H", bytes(2 * MOST_MOVES))
    count = list_moves(table, moves)
    return {
        "reserve": _pile(table, RESERVE),
        "stock": _pile(table, STOCK),
        "waste": _pile(table, WASTE),
        "columns": [_pile(table, column) for column in range(table.rules.columns)],
        "foundations": " ".join(card_text(top) for top in table.top[FOUNDATION:PILES] if top),
        "pass": table.pass_number,
        "legal": sorted(move_text(move) for move in moves[:count]),
    }


def describe(table: Table) -> str:
    """The table as the player sees it, with face-down cards only counted."""
    shown = position(table)
    rows = [
        ("foundations", shown["foundations"]),
        ("storehouse", _counted(table, RESERVE)),
        ("stock", _counted(table, STOCK)),
        ("waste", _counted(table, WASTE)),
    ]
    rows += [(f"column {i}", cards or "empty") for i, cards in enumerate(shown["columns"], 1)]
    if not is_over(table):
        rows.append(("legal moves", " ".join(shown["legal"])))
    title = (
        f"{table.rules.name}, redeal {REDEALS[table.redeal]}, deal {table.number}, "
        f"pass {table.pass_number} of {PASSES}"
    )
    return "\n".join([title, *(f"  {name:<13}{value}" for name, value in rows)])


def _pile(table: Table, pile: int) -> str:
    cards = [card_text(table.card_at(pile, depth)) for depth in range(table.size[pile])]
    return " ".join(cards if pile == STOCK else reversed(cards))


def _counted(table: Table, pile: int) -> str:
    size = table.size[pile]
    if not size:
        return "empty"
    count = "1 card" if size == 1 else f"{size} cards"
    return count if pile == STOCK else f"{count}, {card_text(table.top[pile])} on top"
