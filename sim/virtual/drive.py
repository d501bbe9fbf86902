"""The CIRCUITPY drive, nvm and USB, at the level of files. This outlasts a power cycle.

`sim.flash` models what lies beneath, with the real FAT library. Here a write is lost
unless it was synced, and a cut in the middle of a sync tears it.
"""

import errno
import os
from collections.abc import Callable
from pathlib import Path

from ..common.errors import UserError
from .models import Model

_CLUSTER = 512
_GAME_FILES = 140 * 1024  # the space that the game itself takes, roughly

ABSENT, CHARGER, COMPUTER, STILL_LOCKED = USB_STATES = ("absent", "charger", "computer", "locked")


class PowerCut(BaseException):
    """Ends the board's program. No `except Exception` catches it."""


class Drive:
    """With a `folder`, whatever reaches the flash is kept there too."""

    def __init__(self, model: Model, folder: Path | None = None) -> None:
        self.files: dict[str, bytearray] = {}
        self.nvm = bytearray(b"\xff") * model.nvm_size
        self.usb = ABSENT
        self.capacity = model.drive_size - _GAME_FILES
        self.writable_by_board = False
        self.powered = False
        self.syncs = self.nvm_writes = 0
        # Called half way through writing out a sync. It may cut the power or plug in USB.
        self.in_mid_save: Callable[[], None] | None = None
        self._unsynced: list[tuple[str, int, bytes]] = []
        self._folder = folder
        if folder:
            self._attach(folder)

    def power(self, on: bool) -> None:
        self.powered = on
        self.writable_by_board = False
        self._unsynced.clear()
        if self.usb == STILL_LOCKED:
            self.usb = ABSENT

    def remount(self, path: str, readonly: bool = False) -> None:
        if path != "/":
            raise OSError(errno.EINVAL, "Invalid argument")
        if self.usb in (COMPUTER, STILL_LOCKED) and not self.writable_by_board:
            raise RuntimeError("Cannot remount path when visible via USB.")
        self.writable_by_board = not readonly

    def open(self, name: str, mode: str) -> "File":
        if mode not in ("rb", "wb", "r+b"):
            raise ValueError(f"the simulator's drive has no mode {mode!r}")
        if mode != "rb":
            self._check_writable()
        if mode == "wb" and self.powered:
            self.files[name] = bytearray()
        self.size(name)
        return File(self, name, mode != "rb")

    def size(self, name: str) -> int:
        if name not in self.files:
            raise OSError(errno.ENOENT, "No such file/directory")
        return len(self.files[name])

    def statvfs(self, _: str) -> tuple[int, ...]:
        free = self._free() // _CLUSTER
        total = (self.capacity + _GAME_FILES) // _CLUSTER
        return (_CLUSTER, _CLUSTER, total, free, free, 0, 0, 0, 0, 255)

    def remove(self, name: str) -> None:
        self._check_writable()
        self.size(name)
        if self.powered:
            del self.files[name]
            self._keep(name)

    def write(self, name: str, at: int, data: bytes) -> None:
        if at + len(data) - len(self.files[name]) > self._free() + -self.size(name) % _CLUSTER:
            raise OSError(errno.ENOSPC, "No space left on device")
        self._unsynced.append((name, at, data))

    def sync(self) -> None:
        writes, self._unsynced = self._unsynced, []
        if not self.powered or not writes:
            return
        self.syncs += 1
        for name, at, data in writes:
            file = self.files[name]
            file.extend(b"\xff" * (at - len(file)))
            torn = len(data) // 8
            file[at : at + len(data)] = data[:torn].ljust(len(data), b"\xff")
            if self.in_mid_save:
                interrupt, self.in_mid_save = self.in_mid_save, None
                interrupt()
            file[at : at + len(data)] = data
        for name in {name for name, _, _ in writes}:
            self._keep(name)

    def write_nvm(self, where: slice, data: bytes) -> None:
        if len(range(*where.indices(len(self.nvm)))) != len(data):
            raise ValueError("Slice and value different lengths.")
        if self.powered:
            self.nvm[where] = data
            self.nvm_writes += 1
            if self._folder:
                _replace(self._folder / "nvm.bin", self.nvm)

    def _free(self) -> int:
        used = sum(len(data) + -len(data) % _CLUSTER for data in self.files.values())
        return max(self.capacity - used, 0)

    def _check_writable(self) -> None:
        if not self.writable_by_board:
            raise OSError(errno.EROFS, "Read-only filesystem")

    def _attach(self, folder: Path) -> None:
        try:
            (folder / "CIRCUITPY").mkdir(parents=True, exist_ok=True)
            for path in (folder / "CIRCUITPY").iterdir():
                if path.is_file():
                    self.files["/" + path.name] = bytearray(path.read_bytes())
            if (folder / "nvm.bin").is_file():
                kept = (folder / "nvm.bin").read_bytes()[: len(self.nvm)]
                self.nvm[: len(kept)] = kept
            _replace(folder / "nvm.bin", self.nvm)  # find out now if nothing can be kept
        except OSError as error:
            raise UserError(f"cannot keep saves in {folder}: {error.strerror}") from error

    def _keep(self, name: str) -> None:
        # The filler is as large as the drive, and gone again before the program next rests.
        if self._folder and not name.endswith(".tmp") and name in self.files:
            _replace(self._folder / "CIRCUITPY" / name[1:], self.files[name])
        elif self._folder:
            (self._folder / "CIRCUITPY" / name[1:]).unlink(missing_ok=True)


def _replace(path: Path, data: bytearray) -> None:
    partial = path.parents[path.parent.name == "CIRCUITPY"] / f".{os.getpid()}.partial"
    partial.write_bytes(data)
    partial.replace(path)


class File:
    """A binary file with only the methods that a board's has."""

    def __init__(self, drive: Drive, name: str, writable: bool) -> None:
        self._drive = drive
        self._name = name
        self._writable = writable
        self._at = 0

    def __enter__(self) -> "File":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def seek(self, at: int) -> int:
        self._at = at
        return at

    def readinto(self, buffer: bytearray | memoryview) -> int:
        data = self._drive.files[self._name][self._at : self._at + len(buffer)]
        buffer[: len(data)] = data
        self._at += len(data)
        return len(data)

    def write(self, data: bytes | memoryview) -> int:
        if not self._writable:
            raise OSError(errno.EACCES, "Permission denied")
        self._drive.write(self._name, self._at, bytes(data))
        self._at += len(data)
        return len(data)

    def close(self) -> None:
        if self._writable:
            self._writable = False
            self._drive.sync()
