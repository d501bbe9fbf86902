"""The LCD panel, at the far end of an SPI bus: it sees only the bytes that are sent."""

import struct

from .wires import Pin

_COLUMNS, _ROWS, _PIXELS = 0x2A, 0x2B, 0x2C


class Panel:
    """Has the methods of `busio.SPI`. `frame` is RGB565, high byte first."""

    def __init__(self, width: int, height: int) -> None:
        self.bytes_sent = 0
        self._data_command: Pin | None = None
        self._chip_select: Pin | None = None
        self._locked = False
        self._command = 0
        self.resize(width, height)

    def resize(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.frame = bytearray(2 * width * height)
        self._window = {_COLUMNS: (0, width - 1), _ROWS: (0, height - 1)}

    def connect(self, data_command: Pin, chip_select: Pin | None) -> None:
        """A panel with no chip select is always selected."""
        self._data_command = data_command
        self._chip_select = chip_select

    def try_lock(self) -> bool:
        was_locked, self._locked = self._locked, True
        return not was_locked

    def unlock(self) -> None:
        self._locked = False

    def configure(self, **_: int) -> None:
        """The panel takes any speed."""

    def deinit(self) -> None:
        """There is nothing to give back."""

    def write(self, data: bytes) -> None:
        if not self._locked:
            raise RuntimeError("Function requires lock")
        if not (data and self._data_command) or (self._chip_select and self._chip_select.level):
            return
        self.bytes_sent += len(data)
        if not self._data_command.level:
            self._command = data[0]
        elif self._command in self._window:
            self._window[self._command] = struct.unpack(">HH", data)
        elif self._command == _PIXELS:
            self._paint(data)

    def _paint(self, data: bytes) -> None:
        (left, right), (top, bottom) = self._window[_COLUMNS], self._window[_ROWS]
        stride = 2 * (right - left + 1)
        visible = max(2 * (min(right + 1, self.width) - left), 0)
        for row in range(min(bottom + 1, self.height) - top):
            at = 2 * ((top + row) * self.width + left)
            self.frame[at : at + visible] = data[row * stride : row * stride + visible]
