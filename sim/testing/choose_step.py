"""The step `choose:NAME`: finds the row of that name, and the presses that lead to it."""

import re
from typing import Any

from storehouse.play.lists import STAGE_SIZE

from ..common.errors import UserError
from ..records.choices import excerpt


def buttons_to_choose(screen: Any, name: str) -> list[str]:
    """The last is A. On a map, the name is as the screen gives it: "13 Tight Double"."""
    if hasattr(screen, "chosen"):
        names = [f"{n} {screen.describe(n)[0].name}" for n in range(1, screen.count + 1)]
        down, right = divmod((row_named(name, names) + 1 - screen.chosen) % len(names), STAGE_SIZE)
        return ["DOWN"] * down + ["RIGHT"] * right + ["A"]
    names = [row.name for row in getattr(screen, "rows", ())]
    if not names:
        raise UserError(f"choose: '{excerpt(name)}' needs an open menu with rows")
    down = (row_named(name, names) - screen.row) % len(names)
    return min(["DOWN"] * down, ["UP"] * (len(names) - down), key=len) + ["A"]


def row_named(wanted: str, names: list[str]) -> int:
    """The row that starts with `wanted`. A whole name wins, and then whole words."""
    start = _plain(wanted)
    for ending in (r"$", r"\b", ""):
        rows = [
            i for i, name in enumerate(names) if re.match(re.escape(start) + ending, _plain(name))
        ]
        if len(rows) == 1:
            return rows[0]
        if rows:
            choices = " or ".join(repr(names[row]) for row in rows)
            raise UserError(f"choose: '{excerpt(wanted)}' could be {choices}")
    choices = ", ".join(map(repr, names))
    raise UserError(f"choose: no row starts with '{excerpt(wanted)}'; this menu has {choices}")


def _plain(name: str) -> str:
    return " ".join(name.replace("_", " ").casefold().split())
