"""Finding the board's display, and handing it back as it was."""

import board
import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay


class DisplayState:
    """How a display was set up before the game used it. `display` may be None."""

    def __init__(self, display: "BusDisplay | None") -> None:
        self._display = display
        if display:
            self._root_group = display.root_group
            self._auto_refresh = display.auto_refresh
            try:
                self._brightness = display.brightness
            except RuntimeError:
                self._brightness = 1.0  # it has no backlight pin

    def deinit(self) -> None:
        """Put the display back as it was."""
        display = self._display
        if not display:
            return
        display.root_group = self._root_group
        if not self._auto_refresh:
            display.refresh()  # or the game's last picture would stay
        display.auto_refresh = self._auto_refresh
        try:
            display.brightness = self._brightness
            # Where a low pin lights the backlight, the firmware reads back 1 minus what was
            # set. There this line undoes that, and anywhere else it changes nothing.
            display.brightness = display.brightness
        except RuntimeError:
            pass  # it has no backlight pin


def any_display() -> "BusDisplay | None":
    # `runtime.display` came with CircuitPython 9.2.5, and knows of self-built displays too.
    return getattr(supervisor.runtime, "display", None) or getattr(board, "DISPLAY", None)
