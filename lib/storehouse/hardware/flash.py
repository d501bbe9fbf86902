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

nvm: "ByteArray | None" = getattr(microcontroller, "nvm", None)
file: "BufferedRandom | None" = None
_held = False
_always_writable = False


def note_if_writable() -> None:
    """Call at start-up. A drive that the owner's boot.py has made writable is never remounted."""
    global _always_writable
    _always_writable = not storage.getmount("/").readonly


def hold(writable: bool) -> bool:
    """Take the drive or give it back. CircuitPython refuses while a computer has it."""
    global _held
    if _always_writable:
        return True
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


def attach(path: str) -> "BufferedRandom":
    global file
    if file is None:
        file = open(path, "r+b")  # noqa: SIM115
    return file


def close() -> None:
    global file
    handle, file = file, None
    if handle is not None:
        try:
            handle.close()
        except OSError:
            pass  # only the file's date is lost
