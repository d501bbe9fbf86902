"""What `boot.py` does, and how to find a screen before the board is known."""

import board
import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay


def any_display() -> "BusDisplay | None":
    # `runtime.display` came with CircuitPython 9.2.5, and knows of self-built displays too.
    return getattr(supervisor.runtime, "display", None) or getattr(board, "DISPLAY", None)


def blank_screen() -> None:
    """Keep the console off the screen. CircuitPython puts it back after `boot.py`."""
    try:
        supervisor.status_bar.display = False
    except NotImplementedError:
        pass  # firmware with no terminalio has no text to hide
    display = any_display()
    if display:
        display.root_group = None  # type: ignore[assignment]
        display.refresh()


def switch_off_unused_usb() -> None:
    """The drive and the serial console stay on."""
    for name in ("usb_hid", "usb_midi"):
        try:
            __import__(name).disable()
        except ImportError:
            pass
