"""Naming, reading and writing the user's files."""

import os
from pathlib import Path

from .errors import UserError

_MB = 1024 * 1024
_LARGEST = 64 * _MB  # several times the largest drive that a board has


def user_path(name: str | os.PathLike[str]) -> Path:
    """With `~` expanded as a shell would: in `~mine.sav`, which names no user, it is kept."""
    return Path(os.path.expanduser(name))


def read_whole(path: Path) -> bytes:
    """A file on a board's drive. One too large to be there is refused without being read."""
    size = path.stat().st_size
    if size > _LARGEST:
        raise UserError(
            f"{path} is too large to be a board's file ({size // _MB:,} MB): move it or delete it"
        )
    return path.read_bytes()


def write_whole(path: Path, data: bytes) -> None:
    """All or nothing, so that a full disk cannot spoil the file that was there."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".storehouse-{os.getpid()}.partial")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from error
    finally:
        if draft.is_file():
            draft.unlink()
