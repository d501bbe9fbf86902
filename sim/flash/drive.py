"""The CIRCUITPY drive: MicroPython's FAT library, with CircuitPython's write protection."""

import vfs  # type: ignore[import-not-found]

from .disk import SECTOR, Disk
from .usb import Usb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_READ_ONLY = 30
_FOLDER = 0x4000
# `contents` reads this much from the end of a file: all of a small one, and two erase
# units' worth of one that only takes up space.
TAIL = 16384


class _WrittenFile:
    """A file that is in a list for as long as it is open."""

    def __init__(self, file: "Any", open_files: "list[Any]") -> None:
        self._file = file
        self._open_files = open_files
        open_files.append(self)

    def __getattr__(self, name: str) -> "Any":
        return getattr(self._file, name)

    def __enter__(self) -> "_WrittenFile":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self in self._open_files:
            self._open_files.remove(self)
        self._file.close()


class Drive:
    """What is mounted at "/". `fat` is the same volume unprotected, as a computer has it."""

    def __init__(self, disk: Disk, usb: Usb) -> None:
        self.fat = vfs.VfsFat(disk)
        self.stuck_read_only = False
        self._disk = disk
        self._usb = usb

    def __getattr__(self, name: str) -> "Any":
        return getattr(self.fat, name)

    # As on a board, a handle that is already open is not checked again.
    def open(self, path: str, mode: str) -> "Any":
        if mode in ("r", "rb"):
            return self.fat.open(path, mode)
        self._check_writable()
        return _WrittenFile(self.fat.open(path, mode), self._usb.open_for_writing)

    def umount(self) -> None:
        """Cut the power, then run the files' finalisers while their volume still exists."""
        self._disk.power.on = False
        for file in list(self._usb.open_for_writing):
            file.close()

    def remove(self, path: str) -> None:
        self._check_writable()
        self.fat.remove(path)

    def _check_writable(self) -> None:
        if self.stuck_read_only or not self._usb.board_may_write:
            raise OSError(_READ_ONLY)

    def free(self) -> int:
        volume = self.fat.statvfs("/")
        return int(volume[0] * volume[3])

    def add(self, path: str, size: int) -> None:
        """Make a file whose last TAIL bytes are its own name, over and over."""
        tail = min(size, TAIL)
        with self.fat.open(path, "wb") as file:
            file.seek(size - tail)
            file.write((path.encode() * tail)[:tail])

    def contents(self, folder: str = "") -> "dict[str, tuple[int, bytes]]":
        """The size and the tail of every file."""
        found = {}
        for name, kind, _, size in list(self.fat.ilistdir(folder or "/")):
            path = folder + "/" + name
            if kind == _FOLDER:
                found.update(self.contents(path))
            else:
                with self.fat.open(path, "rb") as file:
                    file.seek(max(size - TAIL, 0))
                    found[path] = (size, file.read(TAIL))
        return found

    def sectors_of(self, path: str) -> "list[int]":
        """Where a file lies, found by watching it being read."""
        sectors = []
        with self.fat.open(path, "rb") as file:
            while file.read(SECTOR):
                sectors.append(self._disk.last_read)
        return sectors
