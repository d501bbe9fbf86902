"""Which release of the game a drive has, and whether it can read what `restore` writes."""

import re
from pathlib import Path

from ..common.files import read_whole
from ..install.drive import Drive
from ..install.names import GAME

# The first release that reads the save format of today. Raise it when the format changes.
_FIRST_READER = (1, 1)
_VERSION = re.compile(rb"([0-9]{1,4})\.([0-9]{1,4})\.[0-9]{1,4}")


def too_old_release(drive: Drive) -> str | None:
    """The version on the drive, if it cannot read a save that is written today."""
    # A board prefers the source to the bytecode. Both hold the version as plain text.
    name = drive.file(GAME + "__init__.py") or drive.file(GAME + "__init__.mpy")
    found = name and _VERSION.search(read_whole(Path(drive.path, name)))
    if found and (int(found[1]), int(found[2])) < _FIRST_READER:
        return found[0].decode()
    return None
