"""CircuitPython runs this file at power-on. The game is in lib/storehouse."""

# First, before any branch: at one, the firmware would spend up to 0.4 s painting its console.
try:
    import supervisor  # noqa: F401, I001 (a desktop stops here, short of Blinka's `board`)
    import board

    board.DISPLAY.auto_refresh = False
except (ImportError, AttributeError):
    pass

# On a desktop this file hides the standard library's `code`, so importing it does nothing.
if __name__ == "__main__":
    from storehouse.main import run

    run()
