"""Knows each file that an earlier release installed, by its name and its content.

A drive's manifest may be lost, or replaced by the one in a zip, and those of 1.0 and 1.1 give only
the names of the game's files. Each line of `released.txt` is a path and its digests.
"""

import functools
from pathlib import Path

from .manifest import digest


def includes(name: str, content: bytes) -> bool:
    # A checkout on Windows may have given the text files CRLF line ends.
    return digest(content.replace(b"\r\n", b"\n")) in _digests().get(name.lower(), ())


@functools.cache
def _digests() -> dict[str, list[str]]:
    lines = Path(__file__).with_suffix(".txt").read_text(encoding="ascii").splitlines()
    return {name.lower(): digests for name, *digests in map(str.split, lines)}
