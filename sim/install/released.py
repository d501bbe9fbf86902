"""Knows each file that an earlier release installed, by its name and its content.

A drive's manifest may be lost, or replaced by the one in a zip, and those of 1.0 and 1.1 give only
the names of the game's files. Each line of `released.txt` is a path and its digests.
"""

import functools
from collections.abc import Iterable
from pathlib import Path

from .manifest import digest

LIST = Path(__file__).with_suffix(".txt")


def includes(name: str, content: bytes) -> bool:
    return _digest(content) in _digests().get(name.lower(), ())


def add(files: Iterable[tuple[str, bytes]]) -> None:
    """Every digest that the list has already stays."""
    found = _read()
    for name, content in files:
        found.setdefault(name, set()).add(_digest(content))
    lines = (" ".join((name, *sorted(found[name]))) + "\n" for name in sorted(found))
    LIST.write_text("".join(lines), encoding="ascii", newline="\n")
    _digests.cache_clear()


def _digest(content: bytes) -> str:
    # A checkout on Windows may have given the text files CRLF line ends.
    return digest(content.replace(b"\r\n", b"\n"))


@functools.cache
def _digests() -> dict[str, set[str]]:
    return {name.lower(): digests for name, digests in _read().items()}


def _read() -> dict[str, set[str]]:
    lines = LIST.read_text(encoding="ascii").splitlines()
    return {name: set(digests) for name, *digests in map(str.split, lines)}
