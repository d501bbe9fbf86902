"""Follows a recording as `replay` does, and prints what each step costs the interpreter.

Import it before the game starts. A desktop's files and collections are nothing like a board's,
so they are counted, and their time is left out.
"""

import gc
import io
import sys

import collector
import replay
from firmware import board
from timing import loop_microseconds, microseconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from storehouse.app import App

vfs = __import__("vfs")

_LOOKUPS, _BYTES, _ERASES = range(3)
_SECTOR = 512
_counts = [0, 0, 0]
_started = 0


def _aside(count: int, work: "Any", *arguments: object) -> "Any":
    global _started
    before = microseconds()
    _counts[count] += 1
    try:
        return work(*arguments)
    finally:
        _started += microseconds() - before


def _lap() -> None:
    print(microseconds() - _started, collector.collections, *_counts)
    _begin()


def _begin() -> None:
    global _started
    collector.collections = _counts[0] = _counts[1] = _counts[2] = 0
    _started = microseconds()


class _SaveFile:
    """Too large to hold in memory. A read takes at least a sector."""

    def __init__(self) -> None:
        self._file = open("/storehouse.sav", "r+b")  # noqa: SIM115

    def seek(self, at: int) -> None:
        _aside(_BYTES, self._file.seek, at)

    def readinto(self, buffer: bytearray) -> "Any":
        _counts[_BYTES] += max(len(buffer), _SECTOR)
        return _aside(_BYTES, self._file.readinto, buffer)

    def read(self, length: int) -> "Any":
        _counts[_BYTES] += max(length, _SECTOR)
        return _aside(_BYTES, self._file.read, length)

    def write(self, data: bytes) -> None:
        # A file is not aligned to the flash, so two sectors may lie in two erase units.
        _counts[_ERASES] += min(len(data) // _SECTOR, 2)
        _aside(_BYTES, self._file.write, data)

    def close(self) -> None:
        pass


class _Drive:
    """The drive's folder. Files are read whole and then served from memory."""

    def __init__(self) -> None:
        self._folder = vfs.VfsPosix(".")
        self._folder.mount(False, False)
        self.ilistdir = self._folder.ilistdir

    def mount(self, *_: object) -> None:
        pass

    def stat(self, path: str) -> "Any":
        return _aside(_LOOKUPS, self._folder.stat, path)

    def open(self, path: str, mode: str) -> "Any":
        return _aside(_LOOKUPS, self._open, path, mode)

    def _open(self, path: str, mode: str) -> "Any":
        if path.endswith(".sav"):
            return _save
        with self._folder.open(path, "rb") as file:
            data = file.read(self._folder.stat(path)[6])
        if "b" not in mode:
            return io.StringIO(str(data, "utf-8"))
        _counts[_BYTES] += len(data)
        return io.BytesIO(data)


def measure(app: "App") -> None:
    _lap()
    del board.display.refresh
    for count, line in enumerate(sys.stdin):
        if not count % 100:
            gc.collect()  # here, so that none falls inside a step
        if not line[0].isdigit():
            replay.step(app, line)
            continue
        elapsed, *events = map(int, line.split())
        board.events.extend(events)
        _begin()
        app.step(elapsed)
        _lap()
    print("loop", loop_microseconds())
    print("ended ", end="")
    replay.measure(app)


_drive, _save = _Drive(), _SaveFile()
vfs.umount("/")
vfs.mount(_drive, "/")
collector.install()
board.display.refresh = _lap
print("loop", loop_microseconds())
_begin()
