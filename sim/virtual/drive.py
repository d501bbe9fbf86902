"""The CIRCUITPY drive, nvm and USB, at the level of files. This outlasts a power cycle.

`sim.flash` models what lies beneath, with the real FAT library. Here a write is lost
unless it was synced, and a cut in the middle of a sync tears it.
"""

import errno
from collections.abc import Callable
from pathlib import Path
from typing import Self

from .data_folder import DataFolder
from .models import Model

_CLUSTER = 512
_GAME_FILES = 140 * 1024  # the space that the game itself takes, roughly

# STILL_LOCKED is a computer that was unplugged, or sleeps, with the drive not ejected.
USB_STATES = ("absent", "charger", "computer", "locked", "ejected")
ABSENT, CHARGER, COMPUTER, STILL_LOCKED, EJECTED = USB_STATES


class PowerCut(BaseException):
    """Ends the board's program. No `except Exception` catches it."""


class Drive:
    """With a `folder`, whatever reaches the flash is kept there too, and `close` lets go of it."""

    def __init__(self, model: Model, folder: Path | None = None) -> None:
        self.files: dict[str, bytearray] = {}
        self.nvm = bytearray(b"\xff") * model.nvm_size
        self.nvm_error: Exception | None = None  # what a write to nvm raises
        self.usb = ABSENT
        self.capacity = model.drive_size - _GAME_FILES
        self.writable_by_board = False
        self.powered = False
        self.syncs = self.nvm_writes = self.nvm_erases = 0
        # Called half way through a sync or a write to nvm. It may cut the power or plug in USB.
        self.in_mid_save: Callable[[], None] | None = None
        self.open_for_writing: set[File] = set()
        self._model = model
        self._unsynced: list[tuple[str, int, bytes]] = []
        self._folder = DataFolder(folder) if folder else None
        self._attach()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._folder:
            self._folder.close()

    def power(self, on: bool) -> None:
        if on:
            self._attach()
        self.powered = on
        self.writable_by_board = False
        self.forget_unsynced()
        self.usb = {STILL_LOCKED: ABSENT, EJECTED: COMPUTER}.get(self.usb, self.usb)

    def forget_unsynced(self) -> None:
        """A program has ended. Its files are no longer open."""
        self._unsynced.clear()
        self.open_for_writing.clear()

    @property
    def usb_connected(self) -> bool:
        return self.usb in (COMPUTER, EJECTED)

    def plug(self) -> None:
        self.usb = COMPUTER

    def unplug(self) -> None:
        self.usb = STILL_LOCKED if self.usb in (COMPUTER, STILL_LOCKED) else ABSENT

    def eject(self) -> None:
        self.usb = {COMPUTER: EJECTED, STILL_LOCKED: ABSENT}.get(self.usb, self.usb)

    def put(self, name: str, data: bytes) -> None:
        """Write a whole file, as a computer would."""
        if self._folder:
            self._folder.keep(name, data)
        self.files[name] = bytearray(data)

    def put_nvm(self, data: bytes) -> None:
        """Replace all of nvm, which no computer can."""
        if self._folder:
            self._folder.keep_nvm(data)
        self.nvm[:] = data

    # The rest is what the firmware does for the board's program.

    def remount(self, path: str, readonly: bool = False) -> None:
        if path != "/":
            raise OSError(errno.EINVAL, "Invalid argument")
        if self.usb in (COMPUTER, STILL_LOCKED) and not self.writable_by_board:
            raise RuntimeError("Cannot remount path when visible via USB.")
        if self._model.version >= (11,) and self.open_for_writing:
            raise RuntimeError("Cannot remount while a file is open for writing.")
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

    def rename(self, name: str, new_name: str) -> None:
        self._check_writable()
        self.size(name)
        if self.powered:
            self.put(new_name, bytes(self.files[name]))
            self.remove(name)

    def extend(self, name: str, size: int) -> None:
        """Grow a file as a seek does: as far as there is room, over whatever the flash holds."""
        room = self._free() + -self.size(name) % _CLUSTER
        if self.powered:
            self.files[name] += b"\xff" * min(size - self.size(name), room)
            self._unsynced.append((name, 0, b""))

    def write(self, name: str, at: int, data: bytes) -> None:
        if at + len(data) - len(self.files[name]) > self._free() + -self.size(name) % _CLUSTER:
            raise OSError(errno.ENOSPC, "No space left on device")
        self._unsynced.append((name, at, data))

    def sync(self) -> None:
        writes = [write for write in self._unsynced if write[0] in self.files]
        self._unsynced.clear()
        if not self.powered or not writes:
            return
        self.syncs += 1
        for name, at, data in writes:
            file = self.files[name]
            file.extend(b"\xff" * (at - len(file)))
            torn = len(data.rstrip(b"\xff\0")) // 2  # inside the record, not in its padding
            file[at : at + len(data)] = data[:torn].ljust(len(data), b"\xff")
            if data:
                self._interrupt()
            file[at : at + len(data)] = data
        for name in {name for name, _, _ in writes}:
            self._keep(name)

    def write_nvm(self, where: slice, data: bytes) -> None:
        if len(range(*where.indices(len(self.nvm)))) != len(data):
            raise ValueError("Slice and value different lengths.")
        if self.nvm_error:
            raise self.nvm_error
        if not self.powered:
            return
        before, after = self.nvm.copy(), self.nvm.copy()
        after[where] = data
        # An RP2040 or RP2350 writes onto blank bytes with no erase.
        erases = not self._model.chip.startswith("RP") or bool(before[where].strip(b"\xff"))
        torn = where.indices(len(after))[0] + len(data.rstrip(b"\xff")) // 2
        self.nvm[:] = (after[:torn] + (b"" if erases else before[torn:])).ljust(len(after), b"\xff")
        self._interrupt()
        self.nvm[:] = before  # in case the folder cannot be written to
        self.put_nvm(bytes(after))
        self.nvm_writes += 1
        self.nvm_erases += erases

    def _interrupt(self) -> None:
        interrupt, self.in_mid_save = self.in_mid_save, None
        if interrupt:
            interrupt()

    def _free(self) -> int:
        used = sum(len(data) + -len(data) % _CLUSTER for data in self.files.values())
        return max(self.capacity - used, 0)

    def _check_writable(self) -> None:
        if not self.writable_by_board:
            raise OSError(errno.EROFS, "Read-only filesystem")

    def _attach(self) -> None:
        if self._folder and not self._folder.is_open:
            self.files, kept = self._folder.open()
            self.nvm[: len(kept)] = kept[: len(self.nvm)]

    def _keep(self, name: str) -> None:
        # A filler is large, and gone again before the program next rests.
        if self._folder and not name.endswith(".tmp"):
            self._folder.keep(name, bytes(self.files[name]) if name in self.files else None)


class File:
    """A binary file with only the methods that a board's has."""

    def __init__(self, drive: Drive, name: str, writable: bool) -> None:
        self._drive = drive
        self._name = name
        self._at = self._written_to = 0
        if writable:
            drive.open_for_writing.add(self)

    @property
    def _writable(self) -> bool:
        return self in self._drive.open_for_writing

    def __enter__(self) -> "File":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def seek(self, at: int, whence: int = 0) -> int:
        at += (0, self._at, self._drive.size(self._name))[whence]
        if self._writable and at > self._drive.size(self._name):
            self._drive.extend(self._name, at)
        self._at = min(at, max(self._drive.size(self._name), self._written_to))
        return self._at

    def tell(self) -> int:
        return self._at

    def read(self, size: int = -1) -> bytes:
        end = None if size < 0 else self._at + size
        data = bytes(self._drive.files[self._name][self._at : end])
        self._at += len(data)
        return data

    def readinto(self, buffer: bytearray | memoryview) -> int:
        memory = memoryview(buffer).cast("B")
        data = self.read(len(memory))
        memory[: len(data)] = data
        return len(data)

    def write(self, data: bytes | memoryview) -> int:
        if not self._writable:
            raise OSError(errno.EACCES, "Permission denied")
        self._drive.write(self._name, self._at, bytes(data))
        self._at += len(data)
        self._written_to = max(self._written_to, self._at)
        return len(data)

    def flush(self) -> None:
        self._drive.sync()

    def close(self) -> None:
        if self._writable:
            self._drive.open_for_writing.remove(self)
            self._drive.sync()
