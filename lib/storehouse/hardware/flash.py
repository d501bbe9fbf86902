"""Bytes to and from the board's flash: one file on the drive, and nvm.

The file's handle is never flushed. A flush or a close rewrites the directory, and a power
cut there can lose the whole drive. So does a handle that is collected, which is why this
one belongs to the module and outlives a crash of the game.
"""

import os

import microcontroller
import storage
import supervisor
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedRandom

    from nvm import ByteArray

SECTOR = const(512)

file: "BufferedRandom | None" = None
_held = False


def hold(writable: bool) -> bool:
    """Take the drive or give it back. CircuitPython refuses while a computer has it."""
    global _held
    try:
        storage.remount("/", readonly=not writable)
    except RuntimeError:
        return False
    _held = writable
    return True


def connected() -> bool:
    """Whether a computer is there. If one has just arrived, this gets out of its way."""
    if _held:  # it came in the middle of a write
        hold(False)
    if supervisor.runtime.usb_connected:
        close()
        return True
    return False


def size(path: str) -> int:
    """A file's size, or -1 if there is none."""
    try:
        return os.stat(path)[6]
    except OSError:
        return -1


def attach(path: str) -> None:
    global file
    if file is None:
        file = open(path, "r+b")  # noqa: SIM115


def close() -> None:
    global file
    handle, file = file, None
    if handle is not None:
        try:
            handle.close()
        except OSError:
            pass  # only the file's date is lost


def write(at: int, data: memoryview) -> None:
    """Whole sectors only: the FAT library holds a part of one back, even from os.sync()."""
    assert file is not None
    file.seek(at)
    file.write(data)
    os.sync()


def differs(at: int, data: memoryview) -> int:
    """How many bytes of whole sectors would have to be written for the file to hold `data`."""
    assert file is not None
    found = bytearray(SECTOR)
    end = 0
    file.seek(at)
    for start in range(0, len(data), SECTOR):
        file.readinto(found)
        if found != data[start : start + SECTOR]:
            end = start + SECTOR
    return end


def nvm() -> "ByteArray | None":
    return getattr(microcontroller, "nvm", None)
