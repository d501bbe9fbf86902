"""Storehouse and Double Storehouse solitaire for CircuitPython handhelds."""

__version__ = "1.3.0"

# The folder of art, fonts, help text and challenges. `__file__` ends in .py or .mpy, and on
# Windows its folders are parted by backslashes.
ASSETS = __file__[: __file__.rindex("__init__")] + "assets/"
