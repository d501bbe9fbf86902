"""Makes the save file in one piece, so that no slot shares an erase unit with another file.

A computer does not say where it puts a file. It hands out free clusters in order, either from
the start of the drive or onward from its last write and then round. The gaps between files
therefore come first or last, and the middle of the free space is all one piece. A filler holds
the first half while the save file is made.
"""

import os
from pathlib import Path

from . import volumes
from .drive import spelt
from .names import FILLER, NEW_SAVES, SAVES

_LARGEST_FILLER = 1 << 20  # some systems write it all out, and a board's flash is slow


def create(root: Path, content: bytes) -> None:
    """Any save that is there is replaced, but only by a whole file."""
    volume = volumes.measure(root)
    spare = max(volume.free - volume.clusters(len(content)), 0)
    try:
        with (root / FILLER).open("wb") as filler:
            filler.truncate(min(spare // 2 * volume.cluster, _LARGEST_FILLER))
            with (root / NEW_SAVES).open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            filler.truncate(0)  # before closing it, which may write it out
        (root / NEW_SAVES).replace(root / spelt(root, SAVES))
    finally:
        for name in (FILLER, NEW_SAVES, "._" + FILLER, "._" + NEW_SAVES, "._" + SAVES):
            (root / name).unlink(missing_ok=True)
