"""Keeps the last few builds on disk, because building takes most of a deploy's time."""

import hashlib
import io
import zipfile
from collections.abc import Callable
from contextlib import suppress

from platformdirs import user_cache_path

from ..common.errors import UserError
from ..common.files import write_whole

_KEPT = 8


def cached(inputs: object, make: Callable[[], dict[str, bytes]]) -> dict[str, bytes]:
    """The files that `make` gives. The `repr` of `inputs` must have all that they depend on."""
    folder = user_cache_path("storehouse", appauthor=False)
    path = folder / (hashlib.sha256(repr(inputs).encode()).hexdigest() + ".zip")
    # A zip has a checksum for each file, so a damaged one is only made again.
    with suppress(Exception), zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
    files, packed = make(), io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    with suppress(OSError, UserError):  # a computer with nowhere to keep it builds every time
        folder.mkdir(parents=True, exist_ok=True)
        write_whole(path, packed.getvalue())
        for old in sorted(folder.glob("*.zip"), key=lambda each: each.stat().st_mtime)[:-_KEPT]:
            old.unlink()
    return files
