"""The board's flash, as bytes: nvm, and one open file on a drive that a computer may claim.

The file's handle is never flushed. A flush or a close rewrites the directory, and a power
cut there can lose the whole drive. Collecting a handle closes it too, so this one belongs to
the module, where it outlives a crash of the game.
"""

import microcontroller
import storage
import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedRandom

    from nvm import ByteArray

    from storehouse.hardware.boards import Board

nvm: "ByteArray | None" = getattr(microcontroller, "nvm", None)
file: "BufferedRandom | None" = None
_held = False
_always_writable = False


class FlashLayout:
    """What a Board says of its flash. A copy, because a Board keeps the whole table in the heap."""

    def __init__(self, board: "Board") -> None:
        self.slots = board.slots
        self.erase_unit = board.erase_unit
        self.internal_flash = board.internal_flash
        self.nvm_erases = board.nvm_erases
        self.nvm_patches = board.nvm_patches
        self.flash_cache = board.flash_cache


def note_if_writable() -> None:
    """Call at start-up. A drive that the owner's boot.py has made writable is never remounted."""
    global _always_writable
    _always_writable = not storage.getmount("/").readonly


def take_drive() -> bool:
    """Make the drive writable. CircuitPython refuses while a computer has it."""
    global _held
    if _always_writable or not storage.getmount("/").readonly:
        return True
    _held = True  # first, so that `close` gives the drive back wherever a reload falls
    _held = _remount(readonly=False)
    return _held


def release_drive() -> None:
    """CircuitPython 11 refuses while the file is open, so there the drive is held until `close`."""
    global _held
    if _held and _remount(readonly=True):
        _held = False


def _remount(readonly: bool) -> bool:
    try:
        storage.remount("/", readonly=readonly)
    except RuntimeError:
        return False
    return True


def connected() -> bool:
    """Whether a computer is there. If one has just arrived, this gets out of its way."""
    if supervisor.runtime.usb_connected:
        close()
        return True
    return False


def attach(path: str) -> "BufferedRandom":
    global file
    if file is None:
        file = open(path, "r+b")  # noqa: SIM115
    return file


def close() -> None:
    """Close the file, and give the drive back."""
    global file
    if file is not None:
        try:
            file.close()
        except OSError:
            pass  # only the file's date is lost
        file = None
    release_drive()
