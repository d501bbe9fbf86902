"""Imports a copy of Blinka that only the simulator can see.

The simulator changes Blinka's classes, and it may run among somebody else's tests, which may use
Blinka themselves or have mocked it. With two copies, neither side affects the other.
"""

import importlib.metadata
import os
import sys
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import contextmanager
from typing import TypeVar

_T = TypeVar("_T")

_DISTRIBUTIONS = ("adafruit-blinka", "adafruit-blinka-displayio")
# What the simulator imports from those, and what that imports in turn.
_PACKAGES = {
    "adafruit_blinka", "adafruit_platformdetect", "busdisplay", "busio", "circuitpython_typing",
    "digitalio", "displayio", "fourwire", "i2cdisplaybus", "keypad", "microcontroller",
    "micropython", "paralleldisplaybus", "vectorio",
}  # fmt: skip


@contextmanager
def private_blinka() -> Iterator[None]:
    """Inside this, `import` loads Blinka afresh. Afterwards all is as it was before."""
    folders = [str(importlib.metadata.distribution(n).locate_file("")) for n in _DISTRIBUTIONS]
    with (
        _set_aside(sys.modules, lambda name: name.partition(".")[0] in _PACKAGES),
        _set_aside(os.environ, lambda name: name.startswith("BLINKA_")),
    ):
        os.environ["BLINKA_OS_AGNOSTIC"] = "1"  # so that it does not look for real hardware
        sys.path[:0] = folders  # ahead of any stub file with one of its names
        try:
            yield
        finally:
            del sys.path[: len(folders)]


@contextmanager
def _set_aside(entries: MutableMapping[str, _T], matches: Callable[[str], bool]) -> Iterator[None]:
    """Take the matching entries out, and afterwards put them back in place of any new ones."""

    def take_out() -> dict[str, _T]:
        return {name: entries.pop(name) for name in list(entries) if matches(name)}

    theirs = take_out()
    try:
        yield
    finally:
        take_out()
        entries.update(theirs)
