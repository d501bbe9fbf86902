"""CircuitPython runs this file once, before USB starts. It leaves the drive writable."""

# First, before any branch: at one, the firmware would spend up to 0.4 s painting its console.
try:
    import supervisor  # noqa: F401, I001 (a desktop stops here, short of Blinka's `board`)
    import board

    board.DISPLAY.auto_refresh = False
except (ImportError, AttributeError):
    pass

try:
    from storehouse.hardware.startup import blank_screen, switch_off_unused_usb
except Exception:
    pass  # code.py will say so. A traceback here would make the firmware rewrite boot_out.txt.
else:
    blank_screen()
    switch_off_unused_usb()
