"""The USB port, and who may write to the drive."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Usb:
    """Stands in for `supervisor.runtime`, `storage.remount` and the mount itself.

    A charger never enumerates, so to a program it is the same as no cable.
    """

    version = 10  # of CircuitPython

    def __init__(self) -> None:
        self.open_for_writing: list[Any] = []
        self.usb_connected = False
        self.board_may_write = False
        self._locked = False

    @property
    def readonly(self) -> bool:
        return not self.board_may_write

    def computer_may_write(self) -> bool:
        return self.usb_connected and not self.board_may_write

    def plug_into_charger(self) -> None:
        self.usb_connected = False

    def plug_into_computer(self, always_locks: bool = False) -> None:
        """CircuitPython 10 locks only a drive that the computer may write to."""
        self.usb_connected = True
        self._locked = always_locks or not self.board_may_write

    def eject(self) -> None:
        self._locked = False

    def unplug(self) -> None:
        """With no Eject first, the drive stays refused until a reset."""
        self.usb_connected = False

    def remount(self, path: str, readonly: bool = False) -> None:
        if path != "/":
            raise OSError(22)
        if self._locked:
            raise RuntimeError("Cannot remount path when visible via USB.")
        if self.version >= 11 and self.open_for_writing:
            raise RuntimeError("Cannot remount while a file is open for writing.")
        self.board_may_write = not readonly
        self._locked = self.computer_may_write()
