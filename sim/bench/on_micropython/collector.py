"""Stands in for `gc` in a heap too large to be like a board's, where collecting is slow."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

collections = 0


def collect() -> None:
    global collections
    collections += 1


def mem_free() -> int:
    return 55_000  # about what an RP2040 has left


def install() -> None:
    modules: Any = sys.modules
    modules["gc"] = modules["firmware"].gc = modules[__name__]
