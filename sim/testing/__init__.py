"""A virtual handheld for tests and scripts. docs/testing.md shows how to use it."""

import importlib
from typing import TYPE_CHECKING

from ..common.errors import UserError
from .crashes import GameCrashed

if TYPE_CHECKING:
    from .handheld import Handheld

__all__ = ["GameCrashed", "Handheld", "UserError"]


def __getattr__(name: str) -> object:
    # pytest imports this package in every project, and Blinka is slow to import.
    if name == "Handheld":
        _check_const()
        from .handheld import Handheld

        return Handheld
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def _check_const() -> None:
    """The engine is shared with the caller, so unlike Blinka it cannot be kept from a mock."""
    const = getattr(importlib.import_module("micropython"), "const", None)
    if not const or const(1) != 1:
        raise UserError(
            "the module `micropython` is mocked, and the game needs its `const`:"
            " give your mock `const = lambda value: value`"
        )
