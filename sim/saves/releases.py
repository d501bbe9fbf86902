"""Which release of the game a drive has, and whether it can read what `restore` writes."""

import re

from ..install.drive import Drive
from ..install.names import GAME

# The first release that reads the save format of today. Raise it when the format changes.
_FIRST_READER = (1, 1)
_VERSION = re.compile(rb"([0-9]{1,4})\.([0-9]{1,4})\.[0-9]{1,4}")


def too_old_release(drive: Drive) -> str | None:
    """The version on the drive, if it cannot read a save that is written today."""
    # A board prefers the source to the bytecode. Both hold the version as plain text.
    package = drive.read(GAME + "__init__.py") or drive.read(GAME + "__init__.mpy")
    found = _VERSION.search(package or b"")
    if found and (int(found[1]), int(found[2])) < _FIRST_READER:
        return found[0].decode()
    return None
