"""A virtual handheld for tests and scripts. docs/testing.md shows how to use it."""

from typing import TYPE_CHECKING

from ..common.errors import UserError
from .crashes import GameCrashed

if TYPE_CHECKING:
    from .handheld import Handheld

__all__ = ["GameCrashed", "Handheld", "UserError"]


def __getattr__(name: str) -> object:
    # pytest imports this package in every project, and Blinka is slow and patches itself in.
    if name == "Handheld":
        from .handheld import Handheld

        return Handheld
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
