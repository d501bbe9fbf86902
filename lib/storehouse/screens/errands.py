"""What a screen may ask the table to do, once it has closed: `app.back_to_table(hint)`.

These are apart from the screens, because a function keeps its own module in the heap.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from storehouse.screens.table.table import TableScreen


def hint(table: "TableScreen") -> None:
    table.show_hint()


def undo(table: "TableScreen") -> None:
    table.undo()


def redo(table: "TableScreen") -> None:
    table.redo()


def go_back(moves: int) -> "Callable[[TableScreen], None]":
    return lambda table: table.go_back(moves)
