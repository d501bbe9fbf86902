"""Carries out a plan, in an order that running it again can repair."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from ..common.errors import UserError
from . import manifest
from .payload import STARTERS
from .plan import Plan


def carry_out(plan: Plan, root: Path) -> None:
    for name in plan.removals:
        _remove(root, name)
    # The owner's program stays in charge until the game is known to be whole.
    _copy(root, {name: data for name, data in plan.writes.items() if name not in STARTERS})
    for name, backup in plan.backups.items():
        (root / name).rename(root / backup)
    _copy(root, {name: data for name, data in plan.writes.items() if name in STARTERS})
    for folder in {(root / name).parent for name in (*plan.removals, *plan.backups)}:
        _sync_folder(folder)


def _copy(root: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        _make_folder((root / name).parent)
        # A torn manifest would disown the old files. The rest are written in place, since a
        # second copy would need room that a small drive lacks.
        path = root / (manifest.DRAFT if name == manifest.PATH else name)
        _write(path, content)
        _remove_sidecar(path)
        if name == manifest.PATH:
            path.replace(root / name)
    for folder in {root / parent for name in files for parent in Path(name).parents}:
        _sync_folder(folder)
    for name, content in files.items():
        if _read_from_device(root / name) != content:
            raise UserError(f"{root / name} read back wrong: reset the board and deploy again")


def _write(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _read_from_device(path: Path) -> bytes:
    with path.open("rb") as file:
        if sys.platform == "linux":  # or the answer comes from the computer's own cache
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        return file.read()


def _make_folder(folder: Path) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent)
        folder.mkdir()
        _remove_sidecar(folder)


def _remove(root: Path, name: str) -> None:
    (root / name).unlink()
    with suppress(OSError):  # a folder that holds anything else stays
        for folder in Path(name).parents[:-2]:
            (root / folder).rmdir()


def _remove_sidecar(path: Path) -> None:
    """macOS gives each new file a 4 KB `._` twin. Left until the end, they fill a small drive."""
    path.with_name("._" + path.name).unlink(missing_ok=True)


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot, and writes through to removable drives anyway
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
