"""Data that the game reads as it needs it: art, fonts, help text and the challenges."""

# `__file__` ends in .py or .mpy, and on Windows its folders are parted by backslashes.
FOLDER = __file__[: __file__.rindex("__init__")]
