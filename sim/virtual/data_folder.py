"""The folder on this computer that keeps a virtual board's flash: CIRCUITPY/ and nvm.bin."""

import errno
from pathlib import Path

import filelock

from ..common.errors import UserError
from ..common.files import read_whole

_DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class DataFolder:
    """One simulator has it at a time. The system frees the lock if that one is killed."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._drive = path / "CIRCUITPY"
        self._nvm = path / "nvm.bin"
        self._partial = path / ".partial"
        self._lock = filelock.FileLock(path / ".lock", timeout=0, thread_local=False)

    @property
    def is_open(self) -> bool:
        return self._lock.is_locked

    def open(self) -> tuple[dict[str, bytearray], bytes]:
        """Take the folder, and return the drive's files and nvm."""
        try:
            self._drive.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
            for leftover in self._path.glob(".*partial"):
                leftover.unlink()
            self._check_writable()
            files = {
                "/" + path.relative_to(self._drive).as_posix(): bytearray(read_whole(path))
                for path in self._drive.rglob("*")
                if path.is_file()
            }
            return files, read_whole(self._nvm) if self._nvm.is_file() else b""
        except filelock.Timeout:
            raise UserError(
                f"another simulator is using {self._path}: close it, or choose another --data"
            ) from None
        except UserError:
            self.close()
            raise
        except OSError as error:
            self.close()
            raise UserError(f"cannot keep saves in {self._path}: {error.strerror}") from error

    def close(self) -> None:
        self._lock.release()

    def keep(self, name: str, data: bytes | None) -> None:
        """Replace one of the drive's files, or with None remove it."""
        if data is None:
            (self._drive / name[1:]).unlink(missing_ok=True)
        else:
            self._replace(self._drive / name[1:], data)

    def keep_nvm(self, data: bytes) -> None:
        self._replace(self._nvm, data)

    def _replace(self, path: Path, data: bytes) -> None:
        """Whole or not at all. The board's program gets the OSError, as from its own flash."""
        try:
            self._partial.write_bytes(data)
            self._partial.replace(path)
        finally:
            self._partial.unlink(missing_ok=True)

    def _check_writable(self) -> None:
        try:
            self._replace(self._partial, b"")
        except OSError as error:
            if error.errno not in _DISK_FULL:  # that may pass, and the game says "Cannot save"
                raise
