"""What `boot.py` does."""

import board
import supervisor


def blank_screen() -> None:
    """Keep the console off the screen. CircuitPython puts it back after `boot.py`."""
    try:
        supervisor.status_bar.display = False
    except NotImplementedError:
        pass  # firmware with no terminalio has no text to hide
    display = getattr(board, "DISPLAY", None)
    if display:
        display.root_group = None
        display.refresh()


def switch_off_unused_usb() -> None:
    """The drive and the serial console stay on."""
    for name in ("usb_hid", "usb_midi"):
        try:
            __import__(name).disable()
        except ImportError:
            pass
