"""Which release of the game a drive has, and what it will make of a restored save."""

import re

from ..install.drive import Drive
from ..install.names import GAME

# The first release that reads the save format of today. Raise it when the format changes.
_FIRST_READER = (1, 1)
_FIRST_TO_ASK = (1, 3)
_VERSION = re.compile(rb"([0-9]{1,4})\.([0-9]{1,4})\.[0-9]{1,4}")


def fault_of_release(drive: Drive) -> str | None:
    """The drive's release and what it would do wrong, if it is too old for a restored save."""
    # A board prefers the source to the bytecode. Both hold the version as plain text.
    package = drive.read(GAME + "__init__.py") or drive.read(GAME + "__init__.mpy")
    found = _VERSION.search(package or b"")
    if not found:
        return None
    name, release = f"Storehouse {found[0].decode()}", (int(found[1]), int(found[2]))
    if release < _FIRST_READER:
        return f"{name}, which cannot read this save"
    if release < _FIRST_TO_ASK:
        return f"{name}, which would drop such play without asking"
    return None
