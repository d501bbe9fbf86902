"""Carries out a plan, in an order that running it again can repair."""

import errno
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ..common.errors import UserError
from . import manifest, save_file, volumes
from .drive import Drive
from .names import BOOT_OUT, SAVES
from .plan import Plan


def check_writable(root: Path) -> None:
    if not volumes.measure(root).writable:
        raise _read_only(root)


def carry_out(plan: Plan, drive: Drive, command: str) -> None:
    """`command` is what the owner must run again if this stops."""
    try:
        _change(plan, drive)
    except OSError as error:
        if error.errno == errno.EROFS:
            raise _read_only(drive.path) from error
        raise UserError(
            f"the copy to {drive.path} stopped ({error.strerror or error}):"
            f" {command} again to finish"
        ) from error


def closing_words() -> str:
    """What to tell the owner after any change to a drive.

    Windows and macOS hold back some writes until the drive is ejected, and a reset before then
    can damage it. Reading a file back does not show that it has reached the board, because the
    computer may answer from its own memory, so no command says that it has checked its copy.
    """
    return "Eject the drive first, so that the computer finishes writing. Then reset the board."


def _change(plan: Plan, drive: Drive) -> None:
    # Removals leave gaps, so they come before the save file only if it needs their room.
    volume = volumes.measure(drive.path)
    saves_first = volume.clusters(len(plan.saves)) <= volume.free
    if saves_first:
        _make_saves(drive, plan.saves)
    for name in plan.removals:
        _remove(drive, name)
    if not saves_first:
        _make_saves(drive, plan.saves)
    # The manifest comes first, so that it lists each backup before that is made. The top of the
    # drive comes last, so that the owner's program stays in charge until the game is whole.
    writes = dict(plan.writes)
    if manifest.PATH in writes:
        _copy(drive, {manifest.PATH: writes.pop(manifest.PATH)})
    for in_folder in (True, False):
        for name, backup in plan.backups.items():
            if ("/" in name) == in_folder:
                drive.at(name).rename(drive.at(backup))
        _copy(drive, {name: data for name, data in writes.items() if ("/" in name) == in_folder})
    for name, backup in plan.restores.items():
        drive.at(backup).rename(drive.at(name))
    if plan.boot_out:
        _change_ending(drive.at(BOOT_OUT), plan.boot_out)
    for name in plan.last_removals:
        _remove(drive, name)
    _sync_folders(drive, (SAVES, *plan.removals, *plan.last_removals))


def _make_saves(drive: Drive, content: bytes) -> None:
    if content:
        save_file.create(drive.path, content)
        if _read_from_device(drive.at(SAVES)) != content:
            drive.at(SAVES).unlink()  # or the next deploy would take it for the player's
            raise _read_back_wrong(drive.at(SAVES))


def _copy(drive: Drive, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        _make_folder(drive.at(name).parent)
        # A torn manifest would disown the old files. The rest are written in place, since a
        # second copy would need room that a small drive lacks.
        path = drive.at(manifest.DRAFT if name == manifest.PATH else name)
        _write(path, content)
        _remove_sidecar(path)
        if name == manifest.PATH:
            path.replace(drive.at(name))
    _sync_folders(drive, files)
    for name, content in files.items():
        if _read_from_device(drive.at(name)) != content:
            raise _read_back_wrong(drive.at(name))


def _change_ending(path: Path, content: bytes) -> None:
    """The file is never emptied, so a pulled cable leaves the lines that name the board."""
    with path.open("r+b") as file:
        file.write(content)
        file.truncate()
        file.flush()
        os.fsync(file.fileno())
    _remove_sidecar(path)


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


def _remove(drive: Drive, name: str) -> None:
    """Remove a file or an empty folder, and the folders inside lib/ that this leaves empty."""
    root, path = drive.path, Path(drive.spelt(name))
    if (root / path).is_file():
        (root / path).unlink()
    _remove_sidecar(root / path)
    with suppress(OSError):  # a folder that holds anything else stays
        for folder in (path, *path.parents[:-2]):
            if (root / folder).is_dir():
                (root / folder).rmdir()
                _remove_sidecar(root / folder)


def _remove_sidecar(path: Path) -> None:
    """macOS gives each new file a 4 KB `._` twin. Left until the end, they fill a small drive."""
    path.with_name("._" + path.name).unlink(missing_ok=True)


def _sync_folders(drive: Drive, names: Iterable[str]) -> None:
    for folder in {drive.at(each.as_posix()) for name in names for each in Path(name).parents}:
        with suppress(OSError):  # Windows cannot open a folder
            handle = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(handle)
            finally:
                os.close(handle)


def _read_back_wrong(path: Path) -> UserError:
    return UserError(f"{path} read back wrong: eject the drive, reset the board and deploy again")


def _read_only(root: Path) -> UserError:
    return UserError(
        f"{root} is read-only: reset the board while it is plugged in,"
        " or start it in safe mode if its boot.py locks the drive"
    )
